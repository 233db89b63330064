using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.Loader;
using System.Text;
using System.Threading;

namespace Skeletrans.Runner;

/// <summary>
/// Serves requests from standard input, each in a load context of its own, so that every static field
/// starts afresh. Arguments: a marker to print after each request, then the libraries' files.
/// </summary>
internal static class Worker
{
    private const long KeptHeapBytes = 48 << 20;
    private const long KeptProcessBytes = 200 << 20;

    private static readonly Dictionary<string, string> Libraries = new();

    // AppContext has no public way to list what it holds.
    private static readonly FieldInfo[] AppContextStores =
    [
        typeof(AppContext).GetField("s_dataStore", Discovery.Everything),
        typeof(AppContext).GetField("s_switches", Discovery.Everything),
    ];

    private static void Main(string[] arguments)
    {
        var input = new StreamReader(Console.OpenStandardInput());
        var output = Console.OpenStandardOutput();
        foreach (var library in arguments[1..])
        {
            Libraries[Path.GetFileNameWithoutExtension(library)] = library;
        }
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            Libraries.TryGetValue(name.Name, out var path) ? context.LoadFromAssemblyPath(path) : null;
        var home = Environment.CurrentDirectory;
        AppContext.SetData("APP_CONTEXT_BASE_DIRECTORY", home + Path.DirectorySeparatorChar);
        while (input.ReadLine() is { } line)
        {
            var request = new Request(line);
            var (settings, threads) = (Settings(), new HashSet<string>());
            var assembly = new Isolation(request.Folder).LoadFromAssemblyName(new AssemblyName(request.Assembly));
            request.Serve(assembly, fallback: null, onStart: () => threads = Threads());
            var reusable = !request.Abandoned && Threads().IsSubsetOf(threads) && Settings() == settings && IsLean();
            output.Write(Encoding.UTF8.GetBytes($"{arguments[0]}{(reusable ? '+' : '-')}"));
        }
    }

    /// <summary>The state of the process that a load context does not contain.</summary>
    private static string Settings()
    {
        var settings = new StringBuilder(Environment.CurrentDirectory)
            .Append(CultureInfo.DefaultThreadCurrentCulture).Append('|').Append(CultureInfo.DefaultThreadCurrentUICulture)
            .Append(Timer.ActiveCount).Append('|').Append(ThreadPool.ThreadCount)
            .Append(Directory.GetLastWriteTimeUtc("/tmp").Ticks); // The sandbox's own, which the scorer cannot see.
        foreach (DictionaryEntry variable in Environment.GetEnvironmentVariables())
        {
            settings.Append(variable.Key).Append('=').Append(variable.Value);
        }
        foreach (var store in AppContextStores)
        {
            foreach (DictionaryEntry entry in store?.GetValue(null) as IDictionary ?? new Hashtable())
            {
                settings.Append(entry.Key).Append(RuntimeHelpers.GetHashCode(entry.Value is bool on ? (on ? "on" : "off") : entry.Value));
            }
        }
        return settings.ToString();
    }

    private static HashSet<string> Threads()
    {
        if (OperatingSystem.IsLinux())
        {
            return [.. Directory.GetDirectories("/proc/self/task")];
        }
        var threads = new HashSet<string>();
        foreach (ProcessThread thread in Process.GetCurrentProcess().Threads)
        {
            threads.Add(thread.Id.ToString());
        }
        return threads;
    }

    // Contexts are never unloaded, because collectible code behaves differently. The process is replaced instead.
    private static bool IsLean() => Environment.WorkingSet < KeptProcessBytes
        && (GC.GetTotalMemory(false) < KeptHeapBytes || GC.GetTotalMemory(true) < KeptHeapBytes);

    private sealed class Isolation(string folder) : AssemblyLoadContext
    {
        protected override Assembly Load(AssemblyName name)
        {
            var path = Path.Combine(folder, name.Name + ".dll");
            // Tests share NUnit, which would otherwise be compiled again for each.
            var own = File.Exists(path) || (!name.Name.StartsWith("nunit.") && Libraries.TryGetValue(name.Name, out path));
            return own ? LoadFromAssemblyPath(path) : null;
        }
    }
}
