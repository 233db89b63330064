using System.Reflection;
using System.Text.RegularExpressions;

namespace Support;

/// <summary>Recovers the names that fields and methods had in Java.</summary>
public static class MemberNames
{
    internal const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    public static string Of(MemberInfo member)
    {
        MemberInfo named = Behind(member);
        string plain = named.Name.TrimStart('_');
        return named.GetCustomAttribute<JavaNameAttribute>()?.Name ?? member switch
        {
            ConstructorInfo => member.DeclaringType!.ClassName(),
            FieldInfo { IsStatic: true } field when field.IsLiteral || field.IsInitOnly =>
                Regex.Replace(plain, "(?<=.)(?=[A-Z])", "_").ToUpperInvariant(),
            FieldInfo when named is PropertyInfo => Lowered(Regex.Replace(plain, "^Is(?=[A-Z])", "")),
            MethodInfo when named is PropertyInfo =>
                Regex.Replace(member.Name, "^get_Is(?=[A-Z])", "is").Replace("set_Is", "set").Replace("_", ""),
            _ => Lowered(plain),
        };
    }

    /// <summary>Whether a member could have come from this Java name.</summary>
    public static bool Matches(MemberInfo member, string name) =>
        Of(member) == name || Lowered(Behind(member).Name.TrimStart('_')) == name;

    /// <summary>The property that an accessor or backing field belongs to, or else the member itself.</summary>
    public static MemberInfo Behind(MemberInfo member) =>
        Regex.Match(member.Name, @"^(?:[gs]et_(\w+)|<(\w+)>k__BackingField)$") is { Success: true, Groups: var parts }
            ? member.DeclaringType!.GetProperty(parts[1].Value + parts[2].Value, Declared) ?? member
            : member;

    private static string Lowered(string name) => char.ToLowerInvariant(name[0]) + name[1..];
}
