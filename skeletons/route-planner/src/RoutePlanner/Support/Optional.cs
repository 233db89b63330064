using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace RoutePlannerSupport;

/// <summary>A value that may be absent.</summary>
[JavaName("java.util.Optional")]
public sealed class Optional<T> : IRetypable
{
    internal static readonly Optional<T> None = new(default);

    private readonly T? _value;

    internal Optional(T? value) => _value = value;

    public bool IsPresent => _value is not null;

    public bool IsEmpty => _value is null;

    internal string ClassName { get; init; } = "Optional";

    public T Get() => _value ?? throw new NoSuchElementException("No value present");

    public T OrElse(T fallback) => _value ?? fallback;

    public T OrElseGet(Func<T> fallback) => _value ?? fallback();

    public T OrElseThrow(Func<Exception> error) => _value ?? throw error();

    public Optional<T> Or(Func<Optional<T>> fallback) => IsPresent ? this : fallback().NotNull();

    public Optional<T> Filter(Func<T, bool> condition) => _value is not null && condition(_value) ? this : None;

    public Optional<TResult> Map<TResult>(Func<T, TResult> convert) =>
        Optional.OfNullable(_value is null ? default : convert(_value));

    public Optional<TResult> FlatMap<TResult>(Func<T, Optional<TResult>> convert) =>
        _value is null ? Optional<TResult>.None : convert(_value).NotNull();

    public void IfPresent(Action<T> action, Action? otherwise = null)
    {
        if (_value is not null)
        {
            action(_value);
        }
        else
        {
            otherwise?.Invoke();
        }
    }

    public IEnumerable<T> AsEnumerable() => _value is null ? [] : [_value];

    public override bool Equals(object? obj) =>
        obj is Optional<T> same ? Equality.AreEqual(_value, same._value)
        : obj.IsGeneric(typeof(Optional<>)) && Equality.AreEqual(_value, Views.Cast<Optional<object>>(obj)._value);

    public override int GetHashCode() => Equality.Hash(_value);

    public override string ToString() => IsPresent ? JavaText.Of($"{ClassName}[{_value}]") : ClassName + ".empty";

    object IRetypable.Retype(Type target) =>
        typeof(Optional<T>).GetMethod(nameof(As))!.MakeGenericMethod(target.GenericTypeArguments)
        .Invoke(this, BindingFlags.DoNotWrapExceptions, null, null, null)!;

    public Optional<TOther> As<TOther>() => Map(value => Views.Cast<TOther>(value));
}

/// <summary>Makes optional values.</summary>
public static class Optional
{
    public static Optional<T> Empty<T>() => Optional<T>.None;

    public static Optional<T> Of<T>(T value) => new(value.NotNull());

    public static Optional<T> OfNullable<T>(T? value) => value is null ? Optional<T>.None : new(value);
}
