using System;

namespace RoutePlannerSupport;

/// <summary>Stands for <c>Throwable.class</c>, which unlike <see cref="Exception"/> also covers errors.</summary>
[JavaName("java.lang.Throwable")]
public abstract class Throwable : Exception;

/// <summary>An unchecked exception of no more specific kind.</summary>
[JavaName("java.lang.RuntimeException")]
public class RuntimeException(string? message = null, Exception? cause = null) : SystemException(message, cause);

/// <summary>A failure that Java's <c>catch (Exception e)</c> does not catch.</summary>
[JavaName("java.lang.Error")]
public class ErrorException(string? message = null, Exception? cause = null) : Exception(message, cause);

/// <summary>A failed assertion.</summary>
[JavaName("java.lang.AssertionError")]
public class AssertionError(string? message = null, Exception? cause = null) : ErrorException(message, cause)
{
    public AssertionError(object? detail)
        : this(JavaText.Of(detail), detail as Exception)
    {
    }
}

/// <summary>An element was asked for where there is none.</summary>
[JavaName("java.util.NoSuchElementException")]
public class NoSuchElementException(string? message = null, Exception? cause = null) : RuntimeException(message, cause);

/// <summary>A collection changed while it was being iterated.</summary>
[JavaName("java.util.ConcurrentModificationException")]
public class ConcurrentModificationException(string? message = null, Exception? cause = null)
    : RuntimeException(message, cause);

/// <summary>An index out of range. Unlike <see cref="IndexOutOfRangeException"/>, it can be derived from.</summary>
[JavaName("java.lang.IndexOutOfBoundsException")]
public class IndexOutOfBoundsException(string? message = null, Exception? cause = null)
    : RuntimeException(message, cause)
{
    public IndexOutOfBoundsException(long index)
        : this(JavaText.Of($"Index out of range: {index}"))
    {
    }
}

/// <summary>An array index out of range.</summary>
[JavaName("java.lang.ArrayIndexOutOfBoundsException")]
public class ArrayIndexOutOfBoundsException(string? message = null, Exception? cause = null)
    : IndexOutOfBoundsException(message, cause)
{
    public ArrayIndexOutOfBoundsException(int index)
        : this(JavaText.Of($"Array index out of range: {index}"))
    {
    }
}

/// <summary>A string index out of range.</summary>
[JavaName("java.lang.StringIndexOutOfBoundsException")]
public class StringIndexOutOfBoundsException(string? message = null, Exception? cause = null)
    : IndexOutOfBoundsException(message, cause)
{
    public StringIndexOutOfBoundsException(int index)
        : this(JavaText.Of($"String index out of range: {index}"))
    {
    }
}
