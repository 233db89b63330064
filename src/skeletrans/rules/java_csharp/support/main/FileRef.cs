using System;
using System.IO;
using System.Linq;

namespace Support;

/// <summary>The name of a file or folder, whose operations report failure by their result.</summary>
[JavaName("java.io.File")]
public class FileRef(string path) : IComparable<FileRef>
{
    private readonly string _path = FilePath.Tidy(path);

    public FileRef(string? parent, string child) : this(parent is null ? child : $"{parent}/{child.NotNull()}")
    {
    }

    public FileRef(FileRef? parent, string child) : this(parent?._path, child)
    {
    }

    public static FileRef CreateTempFile(string prefix, string? suffix, FileRef? folder = null)
    {
        if (prefix.Length < 3)
        {
            throw new ArgumentException($"Prefix string \"{prefix}\" too short: length must be at least 3");
        }

        var file = new FileRef(folder?._path ?? Path.GetTempPath(),
            $"{prefix}{Random.Shared.NextInt64()}{suffix ?? ".tmp"}");
        return file.CreateNewFile() ? file : CreateTempFile(prefix, suffix, folder);
    }

    public virtual string GetPath() => _path;

    public virtual string GetName() => _path[(_path.LastIndexOf('/') + 1)..];

    public virtual string? GetParent() =>
        _path.LastIndexOf('/') is >= 0 and int end && _path != "/" ? _path[..Math.Max(end, 1)] : null;

    public virtual FileRef? GetParentFile() => GetParent() is { } parent ? new FileRef(parent) : null;

    public virtual bool IsAbsolute() => Path.IsPathRooted(_path);

    public virtual string GetAbsolutePath() => ToPath().ToAbsolutePath().ToString();

    public virtual FileRef GetAbsoluteFile() => new(GetAbsolutePath());

    public virtual string GetCanonicalPath() =>
        ToPath().ToAbsolutePath().Aggregate(Path.GetPathRoot(GetAbsolutePath())!, (folder, name) =>
    {
        var entry = new FileInfo(Path.Combine(folder, name.ToString()));
        return entry.LinkTarget is null ? entry.FullName : entry.ResolveLinkTarget(returnFinalTarget: true)!.FullName;
    });

    public virtual FileRef GetCanonicalFile() => new(GetCanonicalPath());

    public virtual FilePath ToPath() => FilePath.Of(_path);

    public virtual bool Exists() => Path.Exists(_path);

    public virtual bool IsFile() => File.Exists(_path);

    public virtual bool IsDirectory() => Directory.Exists(_path);

    public virtual bool IsHidden() => GetName().StartsWith('.');

    public virtual bool CanRead() =>
        IsDirectory() ? List() is not null : Succeeds(() => File.OpenRead(_path).Dispose());

    public virtual bool CanWrite() => Exists() && !File.GetAttributes(_path).HasFlag(FileAttributes.ReadOnly);

    public virtual long Length() => IsFile() ? new FileInfo(_path).Length : 0;

    public virtual long LastModified() =>
        Exists() ? new DateTimeOffset(File.GetLastWriteTimeUtc(_path)).ToUnixTimeMilliseconds() : 0;

    public virtual bool SetLastModified(long time) =>
        Succeeds(() => File.SetLastWriteTimeUtc(_path, DateTime.UnixEpoch.AddMilliseconds(time)));

    public virtual bool CreateNewFile()
    {
        if (Exists())
        {
            return false;
        }

        OpenWrite().Dispose();
        return true;
    }

    public virtual bool Mkdir() => GetParentFile()?.IsDirectory() != false && Mkdirs();

    public virtual bool Mkdirs() => !Exists() && Succeeds(() => Directory.CreateDirectory(_path));

    public virtual bool Delete() =>
        Exists() && Succeeds(IsDirectory() ? () => Directory.Delete(_path) : () => File.Delete(_path));

    public virtual void DeleteOnExit() => AppDomain.CurrentDomain.ProcessExit += (_, _) => Delete();

    public virtual bool RenameTo(FileRef target) =>
        Succeeds(IsDirectory() ? () => Directory.Move(_path, target._path) : () =>
            File.Move(_path, target._path, overwrite: true));

    public virtual string[]? List()
    {
        string[]? names = null;
        Succeeds(() =>
            names = Array.ConvertAll(Directory.GetFileSystemEntries(_path), entry => Path.GetFileName(entry)));
        return names;
    }

    public virtual string[]? List(Func<FileRef, string, bool> filter) =>
        List()?.Where(name => filter(this, name)).ToArray();

    public virtual FileRef[]? ListFiles() => ListFiles(_ => true);

    public virtual FileRef[]? ListFiles(Func<FileRef, bool> filter) =>
        List()?.Select(name => new FileRef(this, name)).Where(filter).ToArray();

    public virtual FileRef[]? ListFiles(Func<FileRef, string, bool> filter) =>
        ListFiles(file => filter(this, file.GetName()));

    public FileStream OpenRead() => Open(FileMode.Open, FileAccess.Read);

    public FileStream OpenWrite(bool append = false) =>
        Open(append ? FileMode.Append : FileMode.Create, FileAccess.Write);

    public int CompareTo(FileRef? other) => string.CompareOrdinal(_path, other!._path);

    public override bool Equals(object? other) => other is FileRef file && file._path == _path;

    public override int GetHashCode() => Equality.Hash(_path) ^ 1234321;

    public override string ToString() => _path;

    private static bool Succeeds(Action operation)
    {
        try
        {
            operation();
            return true;
        }
        catch (Exception failure) when (failure is IOException or UnauthorizedAccessException or ArgumentException)
        {
            return false;
        }
    }

    private FileStream Open(FileMode mode, FileAccess access)
    {
        try
        {
            // Java's file streams are unbuffered for writing, and lock nothing.
            return new FileStream(_path, mode, access, FileShare.ReadWrite | FileShare.Delete,
                access == FileAccess.Read ? 4096 : 0);
        }
        catch (Exception failure) when (failure is IOException or UnauthorizedAccessException or ArgumentException)
        {
            string reason = IsDirectory() ? "Is a directory"
                : failure is UnauthorizedAccessException ? "Permission denied"
                : "No such file or directory";
            throw new FileNotFoundException($"{_path} ({reason})");
        }
    }
}

/// <summary>Reads a file.</summary>
[JavaName("java.io.FileInputStream")]
public class FileInput(FileRef file) : ForwardingInput(file.OpenRead())
{
    public FileInput(string path) : this(new FileRef(path))
    {
    }
}
