using System;
using System.Collections.Generic;

namespace Support;

/// <summary>Threads that are started, and waited for, when the process ends.</summary>
public static class ShutdownHooks
{
    private static readonly List<ManagedThread> Hooks = [];

    static ShutdownHooks() => AppDomain.CurrentDomain.ProcessExit += (_, _) =>
    {
        List<ManagedThread> hooks;
        lock (Hooks)
        {
            hooks = [.. Hooks];
        }

        hooks.ForEach(hook => hook.Start());
        hooks.ForEach(hook => hook.Join());
    };

    public static void Add(ManagedThread hook)
    {
        lock (Hooks)
        {
            Hooks.Add(
                hook.IsAlive() || Hooks.Contains(hook)
                    ? throw new ArgumentException("Hook already registered or running")
                    : hook);
        }
    }

    public static bool Remove(ManagedThread hook)
    {
        lock (Hooks)
        {
            return Hooks.Remove(hook.NotNull());
        }
    }
}
