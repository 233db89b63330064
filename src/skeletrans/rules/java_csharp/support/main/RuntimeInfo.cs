using System;

namespace Support;

/// <summary>What Java's <c>Runtime</c> says about processors and memory.</summary>
public sealed class RuntimeInfo
{
    private static readonly RuntimeInfo Instance = new();

    public static RuntimeInfo GetRuntime() => Instance;

    public int AvailableProcessors() => Environment.ProcessorCount;

    public long MaxMemory() => GC.GetGCMemoryInfo().TotalAvailableMemoryBytes;

    public long TotalMemory() => Math.Max(GC.GetGCMemoryInfo().TotalCommittedBytes, GC.GetTotalMemory(false));

    public long FreeMemory() => Math.Max(GC.GetGCMemoryInfo().TotalCommittedBytes - GC.GetTotalMemory(false), 0);

    public void Gc() => GC.Collect();

    public void Exit(int status) => Environment.Exit(status);
}
