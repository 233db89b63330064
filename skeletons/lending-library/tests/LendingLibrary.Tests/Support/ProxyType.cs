using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using Interceptor = System.Func<object, int, System.Type[], object?[], object?>;

namespace LendingLibrarySupport;

/// <summary>A class generated at run time that sends every overridable call of a type to an interceptor.</summary>
internal sealed class ProxyType
{
    private const string InterceptorField = "<interceptor>";

    private static readonly ConcurrentDictionary<Type, ProxyType> Cache = new();

    private readonly Type _target;
    private readonly Type _generated;
    private readonly MethodInfo[] _methods;

    private ProxyType(Type target)
    {
        _target = target;
        if (target.IsSealed && !IsDelegate)
        {
            throw new NotSupportedException($"Cannot mock the sealed type {target.Name}.");
        }

        _methods = IsDelegate ? [target.GetMethod("Invoke")!] : Overridable(target).Where(CanBox).ToArray();
        Type parent = target.IsInterface || IsDelegate ? typeof(object) : target;
        Type[] interfaces = target.IsInterface
            ? [target, .. target.GetInterfaces()]
            : _methods.Select(method => method.DeclaringType!).Where(owner => owner.IsInterface).Distinct().ToArray();
        TypeBuilder builder = DefineModule(target)
            .DefineType(target.Name.Split('`')[0], TypeAttributes.Public, parent, interfaces);
        FieldBuilder interceptor = builder.DefineField(InterceptorField, typeof(Interceptor), FieldAttributes.Public);

        // Instances are never constructed, but without this the builder would look for a base constructor.
        builder.DefineConstructor(MethodAttributes.Private, CallingConventions.Standard, Type.EmptyTypes)
            .GetILGenerator().ThrowException(typeof(NotSupportedException));
        for (int index = 0; index < _methods.Length; index++)
        {
            DefineOverride(builder, interceptor, index);
            if (!_methods[index].IsAbstract && !IsDelegate)
            {
                DefineRealCall(builder, index);
            }
        }

        _generated = builder.CreateType();
    }

    private bool IsDelegate => _target.IsSubclassOf(typeof(Delegate));

    public static ProxyType For(Type target) => Cache.GetOrAdd(target, type => new ProxyType(type));

    public object Instantiate(Interceptor interceptor)
    {
        object proxy = RuntimeHelpers.GetUninitializedObject(_generated);
        GC.SuppressFinalize(proxy);
        _generated.GetField(InterceptorField)!.SetValue(proxy, interceptor);
        return IsDelegate ? Generated("Invoke#0").CreateDelegate(_target, proxy) : proxy;
    }

    public MethodInfo Method(int index, Type[] typeArguments) => Closed(_methods[index], typeArguments);

    public object? CallReal(object proxy, int index, Type[] typeArguments, object?[] arguments) =>
        IsDelegate
            ? null
            : Closed(Generated($"Real#{index}"), typeArguments)
                .Invoke(proxy, BindingFlags.DoNotWrapExceptions, null, arguments, null);

    private static MethodInfo Closed(MethodInfo method, Type[] typeArguments) =>
        typeArguments.Length == 0 ? method : method.MakeGenericMethod(typeArguments);

    private static Type[] ParameterTypes(MethodInfo method) =>
        Array.ConvertAll(method.GetParameters(), parameter => parameter.ParameterType);

    private static bool CanBox(MethodInfo method) =>
        !ParameterTypes(method).Append(method.ReturnType)
            .Any(type => type.IsByRef || type.IsByRefLike || type.IsPointer);

    private static IEnumerable<MethodInfo> Overridable(Type target)
    {
        if (target.IsInterface)
        {
            // A method that a derived interface implements explicitly is a bridge, and must keep forwarding.
            MethodInfo[] all = target.GetInterfaces().Prepend(target)
                .SelectMany(each => each.GetMethods(MockState.Members)).ToArray();
            return all.Where(method => method.IsVirtual && !method.IsPrivate
                && !all.Any(bridge => Implements(bridge, method)))
                .Append(typeof(object).GetMethod(nameof(ToString))!);
        }

        IEnumerable<MethodInfo> inherited = RuntimeTypes.Ancestry(target)
            .SelectMany(each => each.GetMethods(MockState.Members | BindingFlags.DeclaredOnly))
            .Where(method => method.IsVirtual && !method.IsPrivate)
            .DistinctBy(method =>
                $"{method.Name}`{method.GetGenericArguments().Length}({string.Join<Type>(',', ParameterTypes(method))})")
            .Where(method =>
                !method.IsFinal
                    && (method.IsAbstract || method.GetBaseDefinition().DeclaringType != typeof(object)
                    || method.Name == nameof(ToString)));
        IEnumerable<MethodInfo> defaults = target.GetInterfaces()
            .SelectMany(each => target.GetInterfaceMap(each).TargetMethods)
            .Where(method => method is { IsPublic: true, IsStatic: false, DeclaringType.IsInterface: true });
        return inherited.Concat(defaults.Distinct());
    }

    private static bool Implements(MethodInfo bridge, MethodInfo method) =>
        bridge.IsPrivate && bridge.IsVirtual && !bridge.IsAbstract
            && ParameterTypes(bridge).Select(type => type.Name)
            .SequenceEqual(ParameterTypes(method).Select(type => type.Name))
        && Regex.IsMatch(bridge.Name,
            $@"(^|\.){method.DeclaringType!.Name.Split('`')[0]}{(method.DeclaringType.IsGenericType ? "<.*>" : "")}\.{method.Name}$");

    // The runtime lets an assembly with this attribute, matched by name, use another's internal types.
    private static ModuleBuilder DefineModule(Type target)
    {
        var assembly = AssemblyBuilder.DefineDynamicAssembly(new AssemblyName($"Mocks{Guid.NewGuid():N}"),
            AssemblyBuilderAccess.RunAndCollect);
        ModuleBuilder module = assembly.DefineDynamicModule("Mocks");
        TypeBuilder attribute = module.DefineType("System.Runtime.CompilerServices.IgnoresAccessChecksToAttribute",
            TypeAttributes.Public, typeof(Attribute));
        attribute.DefineConstructor(MethodAttributes.Public, CallingConventions.Standard, [typeof(string)])
            .GetILGenerator().Emit(OpCodes.Ret);
        ConstructorInfo constructor = attribute.CreateType().GetConstructors()[0];
        foreach (Assembly used in RuntimeTypes.Ancestry(target).Concat(target.GetInterfaces()).SelectMany(Assemblies)
            .Distinct())
        {
            assembly.SetCustomAttribute(new CustomAttributeBuilder(constructor, [used.GetName().Name]));
        }

        return module;
    }

    private static IEnumerable<Assembly> Assemblies(Type type) =>
        type.GenericTypeArguments.SelectMany(Assemblies).Prepend(type.Assembly);

    private static MethodBuilder DefineLike(TypeBuilder builder, string name, MethodInfo model,
        MethodAttributes attributes)
    {
        MethodBuilder method = builder.DefineMethod(name, attributes | MethodAttributes.HideBySig);
        if (model.IsGenericMethod)
        {
            Type[] originals = model.GetGenericArguments();
            foreach (var (copy, original) in method.DefineGenericParameters(Array.ConvertAll(originals,
                each => each.Name)).Zip(originals))
            {
                Type[] bounds = Array.ConvertAll(original.GetGenericParameterConstraints(),
                    bound => Substituted(bound, model.DeclaringType!));
                copy.SetGenericParameterAttributes(original.GenericParameterAttributes);
                copy.SetInterfaceConstraints(bounds);
            }
        }

        method.SetReturnType(model.ReturnType);
        method.SetParameters(ParameterTypes(model));
        return method;
    }

    private static Type Substituted(Type type, Type owner) => type switch
    {
        { IsGenericTypeParameter: true } => owner.GenericTypeArguments[type.GenericParameterPosition],
        { IsGenericType: true } =>
            type.GetGenericTypeDefinition()
                .MakeGenericType(Array.ConvertAll(type.GetGenericArguments(), each => Substituted(each, owner))),
        _ => type,
    };

    private static void EmitArray(ILGenerator code, Type element, Type[] items, Action<int> emitItem)
    {
        code.Emit(OpCodes.Ldc_I4, items.Length);
        code.Emit(OpCodes.Newarr, element);
        for (int i = 0; i < items.Length; i++)
        {
            code.Emit(OpCodes.Dup);
            code.Emit(OpCodes.Ldc_I4, i);
            emitItem(i);
            code.Emit(OpCodes.Stelem_Ref);
        }
    }

    private MethodInfo Generated(string name) => _generated.GetMethod(name, MockState.Members)!;

    private void DefineOverride(TypeBuilder builder, FieldInfo interceptor, int index)
    {
        MethodInfo model = _methods[index];
        MethodBuilder method = DefineLike(builder, $"{model.Name}#{index}", model,
            MethodAttributes.Public | MethodAttributes.Virtual | MethodAttributes.NewSlot);
        Type[] parameters = ParameterTypes(model);
        Type[] typeParameters = model.GetGenericArguments();
        ILGenerator code = method.GetILGenerator();
        code.Emit(OpCodes.Ldarg_0);
        code.Emit(OpCodes.Ldfld, interceptor);
        code.Emit(OpCodes.Ldarg_0);
        code.Emit(OpCodes.Ldc_I4, index);
        EmitArray(code, typeof(Type), typeParameters, i =>
        {
            code.Emit(OpCodes.Ldtoken, typeParameters[i]);
            code.Emit(OpCodes.Call, typeof(Type).GetMethod(nameof(Type.GetTypeFromHandle))!);
        });
        EmitArray(code, typeof(object), parameters, i =>
        {
            code.Emit(OpCodes.Ldarg, (short)(i + 1));
            code.Emit(OpCodes.Box, parameters[i]);
        });
        code.Emit(OpCodes.Callvirt, typeof(Interceptor).GetMethod("Invoke")!);
        if (model.ReturnType == typeof(void))
        {
            code.Emit(OpCodes.Pop);
        }
        else
        {
            code.Emit(OpCodes.Unbox_Any, model.ReturnType);
        }

        code.Emit(OpCodes.Ret);
        if (!IsDelegate)
        {
            builder.DefineMethodOverride(method, model);
        }
    }

    private void DefineRealCall(TypeBuilder builder, int index)
    {
        MethodInfo model = _methods[index];
        ILGenerator code = DefineLike(builder, $"Real#{index}", model, MethodAttributes.Private).GetILGenerator();
        for (short i = 0; i <= model.GetParameters().Length; i++)
        {
            code.Emit(OpCodes.Ldarg, i);
        }

        code.Emit(OpCodes.Call, Closed(model, model.GetGenericArguments()));
        code.Emit(OpCodes.Ret);
    }
}
