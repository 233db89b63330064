package support;

import java.io.ByteArrayOutputStream;
import java.util.zip.Adler32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** Compression in the zlib format. */
public final class Zlib {
    private Zlib() {}

    public static Bytes compress(ByteSequence data, int level) {
        if (level < -1 || level > 9) {
            throw new CompressionError("Bad compression level");
        }
        Deflater deflater = new Deflater(level);
        deflater.setInput(data.toArray());
        deflater.finish();
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        for (byte[] chunk = new byte[8192]; !deflater.finished(); ) {
            result.write(chunk, 0, deflater.deflate(chunk));
        }
        deflater.end();
        return Bytes.of(result.toByteArray());
    }

    public static Bytes decompress(ByteSequence data) {
        Inflater inflater = new Inflater();
        inflater.setInput(data.toArray());
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        try {
            for (byte[] chunk = new byte[8192]; !inflater.finished(); ) {
                int count = inflater.inflate(chunk);
                if (count == 0 && !inflater.finished()) {
                    throw new DataFormatException("incomplete or truncated stream");
                }
                result.write(chunk, 0, count);
            }
        } catch (DataFormatException damaged) {
            throw new CompressionError("Error while decompressing data: " + damaged.getMessage());
        } finally {
            inflater.end();
        }
        return Bytes.of(result.toByteArray());
    }

    public static long adler32(ByteSequence data) {
        Adler32 checksum = new Adler32();
        checksum.update(data.toArray());
        return checksum.getValue();
    }
}
