using System;
using System.Collections.Generic;
using System.IO;
using System.Numerics;
using System.Reflection;
using System.Text;
using System.Threading;

namespace RoutePlannerSupport;

/// <summary>What Java's <c>Class</c> says about a type.</summary>
public static class Classes
{
    private static readonly Dictionary<Type, (string Primitive, string Box, char Code)> Primitives = new()
    {
        [typeof(bool)] = ("boolean", "Boolean", 'Z'),
        [typeof(sbyte)] = ("byte", "Byte", 'B'),
        [typeof(char)] = ("char", "Character", 'C'),
        [typeof(short)] = ("short", "Short", 'S'),
        [typeof(int)] = ("int", "Integer", 'I'),
        [typeof(long)] = ("long", "Long", 'J'),
        [typeof(float)] = ("float", "Float", 'F'),
        [typeof(double)] = ("double", "Double", 'D'),
        [typeof(void)] = ("void", "Void", 'V'),
    };

    private static readonly Dictionary<Type, string> LibraryNames = new()
    {
        [typeof(object)] = "java.lang.Object",
        [typeof(string)] = "java.lang.String",
        [typeof(StringBuilder)] = "java.lang.StringBuilder",
        [typeof(ValueType)] = "java.lang.Number",
        [typeof(Type)] = "java.lang.Class",
        [typeof(Action)] = "java.lang.Runnable",
        [typeof(IComparable<>)] = "java.lang.Comparable",
        [typeof(IEnumerable<>)] = "java.lang.Iterable",
        [typeof(ICollection<>)] = "java.util.Collection",
        [typeof(IList<>)] = "java.util.List",
        [typeof(ISet<>)] = "java.util.Set",
        [typeof(IDictionary<,>)] = "java.util.Map",
        [typeof(List<>)] = "java.util.ArrayList",
        [typeof(HashSet<>)] = "java.util.HashSet",
        [typeof(Guid)] = "java.util.UUID",
        [typeof(BigInteger)] = "java.math.BigInteger",
        [typeof(Exception)] = "java.lang.Exception",
        [typeof(ArgumentException)] = "java.lang.IllegalArgumentException",
        [typeof(ArgumentNullException)] = "java.lang.NullPointerException",
        [typeof(ArgumentOutOfRangeException)] = "java.lang.IndexOutOfBoundsException",
        [typeof(ArithmeticException)] = "java.lang.ArithmeticException",
        [typeof(ArrayTypeMismatchException)] = "java.lang.ArrayStoreException",
        [typeof(IndexOutOfRangeException)] = "java.lang.ArrayIndexOutOfBoundsException",
        [typeof(InvalidCastException)] = "java.lang.ClassCastException",
        [typeof(InvalidOperationException)] = "java.lang.IllegalStateException",
        [typeof(IOException)] = "java.io.IOException",
        [typeof(EndOfStreamException)] = "java.io.EOFException",
        [typeof(FileNotFoundException)] = "java.io.FileNotFoundException",
        [typeof(NotSupportedException)] = "java.lang.UnsupportedOperationException",
        [typeof(NullReferenceException)] = "java.lang.NullPointerException",
        [typeof(OutOfMemoryException)] = "java.lang.OutOfMemoryError",
        [typeof(OverflowException)] = "java.lang.NegativeArraySizeException",
        [typeof(ThreadInterruptedException)] = "java.lang.InterruptedException",
        [typeof(TimeoutException)] = "java.util.concurrent.TimeoutException",
    };

    /// <summary>The type that equals the class literal of an object's class.</summary>
    public static Type GetClass(this object? value) => Equality.Unwrap(value.NotNull()) switch
    {
        Type => typeof(Type),
        DivideByZeroException => typeof(ArithmeticException),
        ArgumentNullException => typeof(NullReferenceException),
        var source => Erase(source!.GetType()) is var type && type.IsPrimitive
            ? typeof(Nullable<>).MakeGenericType(type)
            : type,
    };

    /// <summary>Drops type arguments, which Java's classes do not have. Only a primitive's box stays nullable.</summary>
    public static Type Erase(Type type) =>
        Nullable.GetUnderlyingType(type) is { } inner ? (inner.IsPrimitive ? type : inner)
        : type.IsGenericType ? type.GetGenericTypeDefinition()
        : type;

    public static string ClassName(this Type type)
    {
        type = Erase(type);
        if (type.GetElementType() is { } element)
        {
            return element.IsArray ? "[" + element.ClassName()
                : element.IsPrimitive ? "[" + Primitives[element].Code
                : $"[L{element.ClassName()};";
        }

        if (Primitives.TryGetValue(Nullable.GetUnderlyingType(type) ?? type, out var names))
        {
            return type.IsGenericType ? "java.lang." + names.Box : names.Primitive;
        }

        var name = LibraryNames.GetValueOrDefault(type) ?? type.GetCustomAttribute<JavaNameAttribute>()?.Name
            ?? OwnName(type);
        return name.Contains('.') ? name
            : type.DeclaringType is { } outer ? outer.ClassName() + "$" + name
            : type.Namespace is { } package ? package.ToLowerInvariant() + "." + name
            : name;
    }

    public static bool IsInstance(this Type type, object? value) => value switch
    {
        null => false,
        Exception error when type.IsAssignableTo(typeof(Exception)) => Exceptions.IsInstance(type, error),
        _ => type.IsSupertypeOf(value.GetClass()),
    };

    public static bool IsSupertypeOf(this Type type, Type other)
    {
        (type, other) = (Erase(type), Erase(other));
        if (type == other || type.IsPrimitive || other.IsPrimitive)
        {
            return type == other;
        }

        other = Nullable.GetUnderlyingType(other) ?? other;
        return type == typeof(ValueType) ? Numbers.IsNumberType(other)
            : type.IsAssignableTo(typeof(Exception)) ? Exceptions.IsFamily(type, other)
            : other.IsArray && !type.IsArray ? type == typeof(object)
            : type.IsGenericTypeDefinition
            ? CollectionKinds.TypeArguments(other, type) is not null
            && (other != typeof(string) || type != typeof(IEnumerable<>))
            : type.IsAssignableFrom(other);
    }

    private static string OwnName(Type type)
    {
        var name = type.Name.Split('`')[0];
        return type.IsInterface && name is ['I', var next, ..] && char.IsUpper(next) ? name[1..] : name;
    }
}
