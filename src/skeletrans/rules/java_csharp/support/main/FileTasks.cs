using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Support;

/// <summary>How a file is opened or copied.</summary>
public enum FileOption
{
    Read,
    Write,
    Append,
    TruncateExisting,
    Create,
    CreateNew,
    ReplaceExisting,
    AtomicMove,
}

/// <summary>Whole-file operations, which report failure by throwing.</summary>
public static class FileTasks
{
    public static bool Exists(FilePath path) => path.ToAbsolutePath().ToFile().Exists();

    public static bool IsDirectory(FilePath path) => path.ToAbsolutePath().ToFile().IsDirectory();

    public static long Size(FilePath path) => Existing(path).ToFile().Length();

    public static Stream NewInputStream(FilePath path) => Existing(path).ToFile().OpenRead();

    public static Stream NewOutputStream(FilePath path, params FileOption?[] options)
    {
        if (options.Contains(FileOption.CreateNew))
        {
            Absent(path);
        }
        else if (options.Length > 0 && !options.Contains(FileOption.Create))
        {
            Existing(path);
        }

        bool truncates = options.Length == 0 || options.Contains(FileOption.TruncateExisting);
        FileMode mode = options.Contains(FileOption.Append) ? FileMode.Append
            : truncates ? FileMode.Create
            : FileMode.OpenOrCreate;
        try
        {
            return new FileStream(InFolder(path).ToString(), mode, FileAccess.Write,
                FileShare.ReadWrite | FileShare.Delete, 0);
        }
        catch (UnauthorizedAccessException denied)
        {
            throw new IOException(path.ToString(), denied);
        }
    }

    public static LineReader NewBufferedReader(FilePath path, Encoding? encoding = null) =>
        new(new DecodingReader(NewInputStream(path), encoding));

    public static BufferedWriter NewBufferedWriter(FilePath path, Encoding? encoding, params FileOption?[] options) =>
        new EncodingWriter(NewOutputStream(path, options), encoding);

    public static sbyte[] ReadAllBytes(FilePath path)
    {
        using Stream source = NewInputStream(path);
        return source.ReadUpTo();
    }

    public static string ReadString(FilePath path, Encoding? encoding = null)
    {
        var strict = (Encoding)(encoding ?? Encoding.UTF8).Clone();
        strict.DecoderFallback = DecoderFallback.ExceptionFallback;
        try
        {
            sbyte[] bytes = ReadAllBytes(path);
            return encoding == Charsets.Utf16
                ? Charsets.Decode(bytes, encoding)
                : strict.GetString(OneWayStream.Unsigned(bytes));
        }
        catch (DecoderFallbackException malformed)
        {
            throw new IOException("Malformed input", malformed);
        }
    }

    public static IList<string> ReadAllLines(FilePath path, Encoding? encoding = null) =>
        new LineReader(new StringSource(ReadString(path, encoding))).Lines().ToList();

    public static FilePath Write(FilePath path, sbyte[] bytes, params FileOption?[] options)
    {
        using Stream target = NewOutputStream(path, options);
        target.WriteBytes(bytes);
        return path;
    }

    public static FilePath WriteString(FilePath path, string text, Encoding? encoding, params FileOption?[] options) =>
        Write(path, text.Encode(encoding ?? Charsets.Utf8), options);

    public static FilePath WriteLines(FilePath path, IEnumerable<string> lines, Encoding? encoding,
        params FileOption?[] options) =>
        WriteString(path, string.Concat(lines.Select(line => (line ?? "null") + Environment.NewLine)), encoding,
            options);

    public static FilePath CreateFile(FilePath path) => Write(path, [], FileOption.CreateNew);

    public static FilePath CreateDirectory(FilePath path) => CreateDirectories(InFolder(Absent(path)));

    public static FilePath CreateDirectories(FilePath path)
    {
        Directory.CreateDirectory((IsDirectory(path) ? path : Absent(path)).ToAbsolutePath().ToString());
        return path;
    }

    public static FilePath CreateTempFile(FilePath? folder, string? prefix, string? suffix) =>
        CreateFile(Unused(folder, prefix, suffix ?? ".tmp"));

    public static FilePath CreateTempDirectory(FilePath? folder, string? prefix) =>
        CreateDirectory(Unused(folder, prefix, ""));

    public static void Delete(FilePath path)
    {
        if (!Existing(path).ToFile().Delete())
        {
            throw new IOException(path.ToString());
        }
    }

    public static bool DeleteIfExists(FilePath path)
    {
        if (!Exists(path))
        {
            return false;
        }

        Delete(path);
        return true;
    }

    public static FilePath Copy(FilePath source, FilePath target, params FileOption?[] options) =>
        IsDirectory(source) ? CreateDirectory(Cleared(target, options))
            : ReadAllBytes(source) is var bytes ? Write(Cleared(target, options), bytes)
            : target;

    public static long Copy(Stream source, FilePath target, params FileOption?[] options) =>
        Size(Write(Cleared(target, options), source.ReadUpTo()));

    public static long Copy(FilePath source, Stream target) => new ByteSource(ReadAllBytes(source)).TransferTo(target);

    public static FilePath Move(FilePath source, FilePath target, params FileOption?[] options) =>
        Existing(source) == target || source.ToFile().RenameTo(InFolder(Cleared(target, options)).ToFile())
            ? target
            : throw new IOException($"{source} -> {target}");

    public static IEnumerable<FilePath> List(FilePath folder) =>
        (Existing(folder).ToAbsolutePath().ToFile().List() ?? throw new IOException(folder.ToString()))
            .Select(folder.Resolve);

    public static IEnumerable<FilePath> Walk(FilePath start, int depth = int.MaxValue) =>
        depth > 0 && IsDirectory(start) && new DirectoryInfo(start.ToAbsolutePath().ToString()).LinkTarget is null
            ? List(start).SelectMany(child => Walk(child, depth - 1)).Prepend(start)
            : [Existing(start)];

    private static FilePath Unused(FilePath? folder, string? prefix, string suffix) =>
        (folder ?? FilePath.Of(Path.GetTempPath())).Resolve($"{prefix}{Random.Shared.NextInt64()}{suffix}");

    private static FilePath Cleared(FilePath target, FileOption?[] options)
    {
        if (options.Contains(FileOption.ReplaceExisting) || options.Contains(FileOption.AtomicMove))
        {
            DeleteIfExists(target);
        }

        return Absent(target);
    }

    private static FilePath Existing(FilePath path) =>
        Exists(path) ? path : throw new NoSuchFileException(path.ToString());

    private static FilePath Absent(FilePath path) =>
        Exists(path) ? throw new FileAlreadyExistsException(path.ToString()) : path;

    private static FilePath InFolder(FilePath path) =>
        path.GetParent() is { } folder && !Exists(folder) ? throw new NoSuchFileException(path.ToString()) : path;
}

/// <summary>A path names nothing.</summary>
[JavaName("java.nio.file.NoSuchFileException")]
public class NoSuchFileException(string? message = null, Exception? cause = null) : IOException(message, cause);

/// <summary>A path is already taken.</summary>
[JavaName("java.nio.file.FileAlreadyExistsException")]
public class FileAlreadyExistsException(string? message = null, Exception? cause = null) : IOException(message, cause);
