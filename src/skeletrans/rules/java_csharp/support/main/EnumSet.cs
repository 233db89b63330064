using System;
using System.Collections.Generic;
using System.Linq;

namespace Support;

/// <summary>A set in the order of its enum members.</summary>
[JavaName("java.util.EnumSet")]
public sealed class EnumSet<T> : MapSet<T>
{
    public EnumSet(params IEnumerable<T> items)
        : base(new EnumMap<T, bool?>()) => AddAll(items);

    public static EnumSet<T> Range(T first, T last) => Ordering.Compare(first, last) <= 0
        ? new(Enums.Values<T>(Enums.DeclaringType(first))![Enums.Ordinal(first)..(Enums.Ordinal(last) + 1)])
        : throw new ArgumentException(JavaText.Of($"{first} > {last}"));

    public EnumSet<T> Complement() => new(Enums.Values<T>().Where(item => !Contains(item)));

    public EnumSet<T> Clone() => new(this);
}
