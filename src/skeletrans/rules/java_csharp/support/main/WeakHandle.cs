using System;

namespace Support;

/// <summary>A reference that does not keep its target alive, unless it is soft.</summary>
public class WeakHandle<T>(T target)
{
    // A box made here would have no other owner, and would vanish at once.
    private object? _held = target is ValueType ? target : null;
    private readonly WeakReference _weak = new(target);

    public virtual T Get() => (T)(_held ?? _weak.Target)!;

    public virtual void Clear() => _held = _weak.Target = null;

    protected void Hold() => _held = _weak.Target;
}

/// <summary>A reference that may be cleared when memory runs short. This one never is.</summary>
public class SoftHandle<T> : WeakHandle<T>
{
    public SoftHandle(T target) : base(target)
    {
        Hold();
        GC.KeepAlive(target);
    }
}
