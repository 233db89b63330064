using System;
using System.IO;
using System.Linq;

namespace Support;

/// <summary>Finds the files that the build copies to <c>Resources</c>, beside the program.</summary>
public sealed class ResourceFiles
{
    private ResourceFiles()
    {
    }

    public static ResourceFiles Loader { get; } = new();

    private static string Root => Path.Combine(AppContext.BaseDirectory, "Resources");

    public static Url? Find(Type type, string name) => AsUrl(Beside(type, name));

    public static Stream? Open(Type type, string name) => AsStream(Beside(type, name));

    public Url? GetResource(string name) => AsUrl(Locate(name));

    /// <summary>At most one, since all resources are copied into the same folder.</summary>
    public IIterator<Url> GetResources(string name) => new[] { GetResource(name) }.OfType<Url>().ToList().Iterator();

    public Stream? GetResourceAsStream(string name) => AsStream(Locate(name));

    private static Url? AsUrl(string? path) => path is null ? null : new Url(UriValue.Of(new FileRef(path)).ToString());

    private static Stream? AsStream(string? path) => File.Exists(path) ? new MarkableInput(File.OpenRead(path)) : null;

    private static string? Locate(string name) =>
        !name.StartsWith('/') && Path.Combine(Root, name) is var path && Path.Exists(path) ? path : null;

    // Folders keep the spelling of the Java package, which the namespace has only up to case and underscores.
    private static string? Beside(Type type, string name)
    {
        if (name.StartsWith('/'))
        {
            return Locate(name[1..]);
        }

        string? folder = Root;
        foreach (string part in type.Namespace?.Split('.') ?? [])
        {
            folder = Directory.Exists(folder)
                ? Directory.GetDirectories(folder).FirstOrDefault(each => Plain(Path.GetFileName(each)) == Plain(part))
                : null;
        }

        return folder is null ? null : Locate(Path.GetRelativePath(Root, Path.Combine(folder, name)));
    }

    private static string Plain(string name) => name.Replace("_", "").ToUpperInvariant();
}
