namespace Support;

/// <summary>Tells apart constructors whose Java parameter types are one type in C#.</summary>
public readonly struct Overload2;

/// <inheritdoc cref="Overload2"/>
public readonly struct Overload3;
