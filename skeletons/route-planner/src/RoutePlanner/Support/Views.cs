using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Text;

namespace RoutePlannerSupport;

/// <summary>Shows a value under other type arguments. Java erases them, so its wildcards and casts need no conversion.</summary>
public static class Views
{
    private static readonly Dictionary<Type, Type> ViewTypes = new()
    {
        [typeof(IEnumerable<>)] = typeof(IterableView<,>),
        [typeof(ICollection<>)] = typeof(CollectionView<,>),
        [typeof(IList<>)] = typeof(ListView<,>),
        [typeof(ISet<>)] = typeof(SetView<,>),
        [typeof(IIterator<>)] = typeof(IteratorView<,>),
        [typeof(IDictionary<,>)] = typeof(MapView<,,,>),
        [typeof(MapEntry<,>)] = typeof(EntryView<,,,>),
    };

    private static readonly ConcurrentDictionary<(Type From, Type To), Func<object, object>?> Converters = new();

    public static ISet<T> AsSetOf<T>(this object? value) => Cast<ISet<T>>(value);

    public static T Cast<T>(object? value)
    {
        var source = Equality.Unwrap(value);
        return source is T or null ? (T)source!
            : value is T view ? view
            : (T)(Converters.GetOrAdd((source.GetType(), typeof(T)), FindConverter)?.Invoke(source) ?? source);
    }

    private static Func<object, object>? FindConverter((Type From, Type To) types)
    {
        var (from, to) = types;
        if (from.IsAssignableTo(typeof(Delegate)) && to.IsAssignableTo(typeof(Delegate)))
        {
            return AdaptDelegate(from, to);
        }

        if (from == typeof(StringBuilder) && to == typeof(string))
        {
            // Both are character sequences.
            return JavaText.Of;
        }

        if (!to.IsGenericType || from.IsArray || from == typeof(string))
        {
            return null;
        }

        var definition = to.GetGenericTypeDefinition();
        if (definition == typeof(IComparable<>))
        {
            return typeof(Ordering).GetMethod(nameof(Ordering.AsComparable))!.MakeGenericMethod(to.GenericTypeArguments)
                .CreateDelegate<Func<object, object>>();
        }

        if (CollectionKinds.TypeArguments(from, definition) is not { } arguments)
        {
            return null;
        }

        if (ViewTypes.TryGetValue(definition, out var viewType))
        {
            var closed = viewType.MakeGenericType([.. arguments, .. to.GenericTypeArguments]);
            return source => Activator.CreateInstance(closed, source)!;
        }

        return from.IsAssignableTo(typeof(IRetypable)) ? source => ((IRetypable)source).Retype(to) : null;
    }

    private static Func<object, object> AdaptDelegate(Type from, Type to)
    {
        var (inner, outer) = (from.GetMethod("Invoke")!, to.GetMethod("Invoke")!);
        var source = Expression.Parameter(typeof(object));
        var parameters = outer.GetParameters().Select(parameter => Expression.Parameter(parameter.ParameterType))
            .ToList();
        var arguments = parameters.Zip(inner.GetParameters(), (value, parameter) =>
            Converted(value, parameter.ParameterType));
        var call = Expression.Invoke(Expression.Convert(source, from), arguments);
        return Expression.Lambda<Func<object, object>>(
            Expression.Lambda(to, Converted(call, outer.ReturnType), parameters), source).Compile();

        static Expression Converted(Expression value, Type type) => value.Type == type || type == typeof(void)
            ? value
            : Expression.Call(typeof(Views), nameof(Cast), [type], Expression.Convert(value, typeof(object)));
    }

    private sealed class IteratorView<TFrom, T>(IIterator<TFrom> source) : IIterator<T>, IView
    {
        public object Source => source;

        public bool HasNext() => source.HasNext();

        public T Next() => Cast<T>(source.Next());

        public void Remove() => source.Remove();
    }

    private sealed class IterableView<TFrom, T>(IEnumerable<TFrom> source) : IIterable<T>, IView
    {
        public object Source => source;

        public IIterator<T> Iterator() => new IteratorView<TFrom, T>(source.Iterator());
    }

    private class CollectionView<TFrom, T>(ICollection<TFrom> source) : AbstractCollection<T>, IView
    {
        public object Source => source;

        public override int Count => source.Count;

        public override bool IsReadOnly => source.IsReadOnly;

        public override bool Add(T item) => source.AddItem(Cast<TFrom>(item));

        public override bool Contains(object? item) => source.ContainsItem(item);

        public override bool Remove(object? item) => source.RemoveItem(item);

        public override IIterator<T> Iterator() => new IteratorView<TFrom, T>(source.Iterator());

        public override bool Equals(object? obj) => Equality.AreEqual(source, obj);

        public override int GetHashCode() => Equality.Hash(source);
    }

    private sealed class SetView<TFrom, T>(ISet<TFrom> source) : CollectionView<TFrom, T>(source), ICustomSet<T>;

    private sealed class ListView<TFrom, T>(IList<TFrom> source) : AbstractList<T>, IView
    {
        public object Source => source;

        public override int Count => source.Count;

        public override bool IsReadOnly => source.IsReadOnly;

        public override T Get(int index) => Cast<T>(source[index]);

        public override T Set(int index, T item) => Cast<T>(source.SetItem(index, Cast<TFrom>(item)));

        public override void Insert(int index, T item) => source.Insert(index, Cast<TFrom>(item));

        public override T TakeAt(int index) => Cast<T>(source.TakeAt(index));

        public override IIterator<T> Iterator() => new IteratorView<TFrom, T>(source.Iterator());
    }

    private sealed class EntryView<TFromKey, TFromValue, TKey, TValue>(MapEntry<TFromKey, TFromValue> source)
        : MapEntry<TKey, TValue>, IView
    {
        public object Source => source;

        public override TKey Key => Cast<TKey>(source.Key);

        public override TValue Value => Cast<TValue>(source.Value);

        public override TValue SetValue(TValue value) => Cast<TValue>(source.SetValue(Cast<TFromValue>(value)));
    }

    private sealed class MapView<TFromKey, TFromValue, TKey, TValue>(IDictionary<TFromKey, TFromValue> source)
        : AbstractMap<TKey, TValue>, IView
    {
        public object Source => source;

        public override bool IsReadOnly => source.IsReadOnly;

        public override TValue Get(object? key) => Cast<TValue>(source.Get(key));

        public override bool HasKey(object? key) => source.HasKey(key);

        public override TValue Put(TKey key, TValue value) =>
            Cast<TValue>(source.Put(Cast<TFromKey>(key), Cast<TFromValue>(value)));

        public override TValue RemoveKey(object? key) => Cast<TValue>(source.RemoveKey(key));

        public override ISet<MapEntry<TKey, TValue>> EntrySet() => source.EntrySet().AsSetOf<MapEntry<TKey, TValue>>();
    }
}
