using System;
using System.IO;

namespace Support;

/// <summary>A folder for one test's files, removed when the test, or else the process, ends.</summary>
public sealed class TempFolder
{
    private FilePath? _root;

    public static FilePath Create()
    {
        string path = Directory.CreateTempSubdirectory("test").FullName;
        AppDomain.CurrentDomain.ProcessExit += (_, _) => Remove(path);
        return FilePath.Of(path);
    }

    public void Run(Action body)
    {
        try
        {
            body();
        }
        finally
        {
            Delete();
        }
    }

    public FileRef GetRoot() => (_root ??= FilePath.Of(Directory.CreateTempSubdirectory("test").FullName)).ToFile();

    public FileRef NewFile() => FileRef.CreateTempFile("junit", null, GetRoot());

    public FileRef NewFile(string name)
    {
        var file = new FileRef(GetRoot(), name);
        return file.CreateNewFile()
            ? file
            : throw new IOException($"a file with the name '{name}' already exists in the test folder");
    }

    public FileRef NewFolder(params string[] names)
    {
        var folder = new FileRef(GetRoot(), names.Length == 0 ? Path.GetRandomFileName() : string.Join('/', names));
        return folder.Mkdirs()
            ? folder
            : throw new IOException($"a folder with the path '{folder.GetName()}' already exists");
    }

    public void Delete()
    {
        Remove(_root?.ToString());
        _root = null;
    }

    private static void Remove(string? path)
    {
        if (Directory.Exists(path))
        {
            Directory.Delete(path, recursive: true);
        }
    }
}
