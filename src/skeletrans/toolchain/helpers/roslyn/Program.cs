using System;
using System.IO;
using System.Runtime.Loader;

namespace Skeletrans.Roslyn;

/// <summary>Arguments: the SDK's Roslyn folder, and a folder in which the runtime may keep a JIT profile.</summary>
internal static class Program
{
    private static void Main(string[] arguments)
    {
        var context = AssemblyLoadContext.Default;
        context.Resolving += (_, name) =>
        {
            var path = Path.Combine(arguments[0], name.Name + ".dll");
            return File.Exists(path) ? context.LoadFromAssemblyPath(path) : null;
        };
        context.SetProfileOptimizationRoot(arguments[1]);
        context.StartProfileOptimization("startup.profile");
        Serve(context);
    }

    // Apart from Main, which must run before anything mentions Roslyn's types.
    private static void Serve(AssemblyLoadContext context)
    {
        using var input = new StreamReader(Console.OpenStandardInput(), bufferSize: 1 << 16);
        using var output = Console.OpenStandardOutput();
        var host = new Host();
        for (var served = 1; input.ReadLine() is { } request; served++)
        {
            host.Answer(request, output);
            if (served == 4)
            {
                context.StartProfileOptimization(null); // Saves the profile now: the host is ended by a kill.
            }
        }
    }
}
