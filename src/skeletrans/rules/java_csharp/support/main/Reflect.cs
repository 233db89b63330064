using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Finds and uses types and members by their Java names.</summary>
public static class Reflect
{
    private const BindingFlags Declared = MemberNames.Declared;
    private const BindingFlags Inherited =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy;

    public static Type ForName(string name)
    {
        Type[] builtIn = [typeof(object), typeof(string), typeof(int?), typeof(long?), typeof(double?), typeof(bool?),
            typeof(StringBuilder)];
        string wanted = Plain(name.NotNull());
        return builtIn.Concat(ProgramTypes())
            .FirstOrDefault(type => Plain(type.ClassName()) == wanted && type.SimpleName() == name.Split('.', '$')[^1])
            ?? throw new ClassNotFoundException(name);

        static string Plain(string text) => text.Replace("_", "").Replace('+', '$').ToUpperInvariant();
    }

    public static FieldInfo[] DeclaredFields(Type type) =>
        Array.FindAll(type.GetFields(Declared), field => !field.IsSpecialName);

    public static FieldInfo[] Fields(Type type) =>
        RuntimeTypes.Ancestry(type).SelectMany(DeclaredFields).Where(field => field.IsPublic).ToArray();

    public static FieldInfo DeclaredField(Type type, string name) =>
        Named(DeclaredFields(type), name).FirstOrDefault() ?? throw new NoSuchFieldException(name);

    public static FieldInfo Field(Type type, string name) =>
        Named(Fields(type), name).FirstOrDefault() ?? throw new NoSuchFieldException(name);

    public static MethodInfo[] DeclaredMethods(Type type) =>
        Array.FindAll(type.GetMethods(Declared), method => !method.Name.Contains('<'));

    /// <summary>The public methods, apart from those of <c>object</c>, which Java spells differently.</summary>
    public static MethodInfo[] Methods(Type type) =>
        Array.FindAll(type.GetMethods(Inherited), method => method.DeclaringType != typeof(object));

    public static MethodInfo DeclaredMethod(Type type, string name, params Type[]? parameters) =>
        Taking(Named(type.GetMethods(Declared), name), parameters, type, name);

    public static MethodInfo Method(Type type, string name, params Type[]? parameters) =>
        Taking(Named(type.GetMethods(Inherited), name), parameters, type, name);

    /// <summary>An enum has none, as in Java none of its constructors can be called.</summary>
    public static ConstructorInfo[] DeclaredConstructors(Type type) =>
        typeof(Enumeration).IsAssignableFrom(type) ? [] : Closed(type).GetConstructors(Declared & ~BindingFlags.Static);

    public static ConstructorInfo DeclaredConstructor(Type type, params Type[]? parameters) =>
        Taking(DeclaredConstructors(type), parameters, type, "<init>");

    /// <summary>
    /// .NET's string has no constructor without parameters, so the one that takes characters stands in.
    /// </summary>
    public static ConstructorInfo Constructor(Type type, params Type[]? parameters) =>
        Taking(Closed(type).GetConstructors(), type == typeof(string)
            && parameters is null or [] ? [typeof(char[])] : parameters, type, "<init>");

    public static T NewInstance<T>(ConstructorInfo constructor, params object?[]? arguments) =>
        constructor.DeclaringType!.IsAbstract
            ? throw new InstantiationException()
            : (T)Call(() =>
                constructor.Invoke(constructor.DeclaringType == typeof(string)
                    && arguments is null or [] ? [null] : arguments))!;

    public static T NewInstance<T>(Type type) =>
        (T)(DeclaredConstructors(type)
            .FirstOrDefault(each => !type.IsAbstract && each.GetParameters().Length == 0)
            ?? throw new InstantiationException(type.ClassName()))
            .Invoke(BindingFlags.DoNotWrapExceptions, null, null, null);

    public static object? Invoke(MethodInfo method, object? target, params object?[]? arguments) =>
        Call(() => method.Invoke(method.IsStatic ? null : target.NotNull(), arguments));

    /// <summary>The bits that <c>java.lang.reflect.Modifier</c> tests.</summary>
    public static int Modifiers(MemberInfo member) => member switch
    {
        Type type =>
            Bits(type.IsPublic || type.IsNestedPublic, type.IsNestedPrivate, type.IsNestedFamily
                || type.IsNestedFamORAssem, type.IsNested, type.IsSealed)
            | (type.IsInterface ? 0x200 : 0) | (type.IsAbstract && !type.IsSealed ? 0x400 : 0),
        FieldInfo field =>
            Bits(field.IsPublic, field.IsPrivate, field.IsFamily
                || field.IsFamilyOrAssembly, field.IsStatic, field.IsInitOnly || field.IsLiteral),
        MethodBase method =>
            Bits(method.IsPublic, method.IsPrivate, method.IsFamily
                || method.IsFamilyOrAssembly, method.IsStatic, method.IsFinal) | (method.IsAbstract ? 0x400 : 0),
        _ => 0,
    };

    /// <summary>Metadata does not say which were named, so this leaves out all that are inherited.</summary>
    public static Type[] DirectInterfaces(Type type) =>
    [
        .. type.GetInterfaces()
            .Except(type.GetInterfaces().SelectMany(each => each.GetInterfaces()))
            .Except(type.BaseType?.GetInterfaces() ?? [])
            .Select(RuntimeTypes.Erase),
    ];

    public static Type[] ParameterTypes(MethodBase method) =>
        Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);

    /// <summary>Java demands this before private members are used. .NET does not, so there is nothing to do.</summary>
    public static bool AllowAccess(MemberInfo member) => member.NotNull() is not null;

    private static int Bits(params bool[] flags) => flags.Select((set, place) => set ? 1 << place : 0).Sum();

    private static Type Closed(Type type) =>
        type.IsGenericTypeDefinition
            ? type.MakeGenericType(Array.ConvertAll(type.GetGenericArguments(), _ => typeof(object)))
            : type;

    private static IEnumerable<T> Named<T>(T[] members, string name) where T : MemberInfo =>
        members.Where(member => MemberNames.Matches(member, name));

    private static T Taking<T>(IEnumerable<T> methods, Type[]? parameters, Type type,
        string name) where T : MethodBase =>
        methods.FirstOrDefault(method => ParameterTypes(method).Select(RuntimeTypes.Erase)
            .SequenceEqual((parameters ?? []).Select(RuntimeTypes.Erase)))
        ?? throw new NoSuchMethodException(
            $"{type.ClassName()}.{name}({string.Join(',', (parameters ?? []).Select(each => each.ClassName()))})");

    private static object? Call(Func<object?> call)
    {
        try
        {
            return call();
        }
        catch (TargetInvocationException wrapper)
        {
            throw new InvocationTargetException(null, wrapper.InnerException);
        }
        catch (Exception misuse) when (misuse is TargetParameterCountException or TargetException)
        {
            throw new ArgumentException(misuse.Message, misuse);
        }
    }

    // The program's assemblies are those outside the shared frameworks.
    private static IEnumerable<Type> ProgramTypes() =>
        AssemblyLoadContext.GetLoadContext(typeof(Reflect).Assembly)!.Assemblies
            .Where(assembly => !assembly.IsDynamic
            && !Regex.IsMatch(assembly.FullName!, "^(System|Microsoft|netstandard|nunit|testhost|Newtonsoft)",
                RegexOptions.IgnoreCase))
            .SelectMany(assembly => assembly.GetTypes());
}
