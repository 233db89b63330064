using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Support;

/// <summary>Java's system properties and environment.</summary>
public static class SystemProperties
{
    public static PropertyMap All { get; } = new()
    {
        ["file.encoding"] = "UTF-8",
        ["file.separator"] = Path.DirectorySeparatorChar.ToString(),
        ["java.io.tmpdir"] = Path.TrimEndingDirectorySeparator(Path.GetTempPath()),
        ["line.separator"] = Environment.NewLine,
        ["os.name"] = OperatingSystem.IsWindows() ? "Windows" : OperatingSystem.IsMacOS() ? "Mac OS X" : "Linux",
        ["path.separator"] = Path.PathSeparator.ToString(),
        ["user.dir"] = Environment.CurrentDirectory,
        ["user.home"] = Environment.GetFolderPath(Environment.SpecialFolder.UserProfile),
        ["user.name"] = Environment.UserName,
    };

    public static int? IntegerOr(string name, int fallback)
    {
        try
        {
            return All.GetProperty(name) is { } text ? Numbers.Decode<int>(text) : fallback;
        }
        catch (NumberFormatException)
        {
            return fallback;
        }
    }

    public static IDictionary<string, string> Variables() =>
        Maps.ReadOnly(Environment.GetEnvironmentVariables().Keys.Cast<string>()
            .ToDictionary(name => name, name => Environment.GetEnvironmentVariable(name)!));
}
