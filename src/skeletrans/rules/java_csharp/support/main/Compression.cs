using System;
using System.IO;
using System.IO.Compression;

namespace Support;

/// <summary>Reads gzip data.</summary>
public class GzipInput(Stream source) : ForwardingInput(new GZipStream(source.NotNull(), CompressionMode.Decompress))
{
    public override int ReadByte() => Guarded(base.ReadByte);

    public override int ReadBytes(sbyte[] buffer, int offset, int count) =>
        Guarded(() => base.ReadBytes(buffer, offset, count));

    private static int Guarded(Func<int> read)
    {
        try
        {
            return read();
        }
        catch (InvalidDataException corrupt)
        {
            throw new IOException("Not in GZIP format", corrupt);
        }
    }
}

/// <summary>Writes gzip data.</summary>
public class GzipOutput(Stream target) : OutputStreamBase
{
    private readonly GZipStream _packer = new(target.NotNull(), CompressionMode.Compress, leaveOpen: true);

    public override void WriteOctet(int value) => _packer.WriteOctet(value);

    public override void WriteBytes(sbyte[] bytes, int offset, int count) => _packer.WriteBytes(bytes, offset, count);

    public override void Flush() => target.Flush();

    public void Finish() => _packer.Dispose();

    public override void Close()
    {
        Finish();
        target.Close();
    }
}
