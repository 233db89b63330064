using System;
using System.Linq;
using System.Reflection;

namespace Support;

/// <summary>Java's unchecked cast to a generic interface, which succeeds whatever the object's own type arguments are.</summary>
public class Unchecked : DispatchProxy
{
    private object _target = null!;
    private Type _implemented = null!;

    public static T Cast<T>(object? value)
        where T : class
    {
        value = (value as Unchecked)?._target ?? value;
        Type definition = typeof(T).GetGenericTypeDefinition();
        Type? implemented = value is T
            ? null
            : value?.GetType().GetInterfaces().FirstOrDefault(each => each.IsGenericType && each.GetGenericTypeDefinition() == definition);
        if (implemented is null)
        {
            return (T)value!;
        }
        T proxy = Create<T, Unchecked>();
        var forwarder = (Unchecked)(object)proxy;
        (forwarder._target, forwarder._implemented) = (value!, implemented);
        return proxy;
    }

    public override bool Equals(object? obj) => _target.Equals((obj as Unchecked)?._target ?? obj);

    public override int GetHashCode() => _target.GetHashCode();

    public override string? ToString() => _target.ToString();

    protected override object? Invoke(MethodInfo? wanted, object?[]? arguments)
    {
        MethodInfo method = _implemented.GetInterfaces().Prepend(_implemented)
            .SelectMany(each => each.GetMethods())
            .First(each => each.HasSameMetadataDefinitionAs(wanted!));
        method = method.IsGenericMethodDefinition ? method.MakeGenericMethod(wanted!.GetGenericArguments()) : method;
        return method.Invoke(_target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
    }
}
