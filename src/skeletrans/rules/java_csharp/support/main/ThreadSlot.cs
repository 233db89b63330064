using System;
using System.Threading;

namespace Support;

/// <summary>A value per thread that can be reset to its initial one.</summary>
public class ThreadSlot<T>(Func<T>? initial = null)
{
    private readonly ThreadLocal<(bool IsSet, T Value)> _slot = new();

    public virtual T Get()
    {
        if (!_slot.Value.IsSet)
        {
            _slot.Value = (true, InitialValue());
        }

        return _slot.Value.Value;
    }

    public virtual void Set(T value) => _slot.Value = (true, value);

    public virtual void Remove() => _slot.Value = default;

    protected virtual T InitialValue() => initial is null ? default! : initial();
}
