package support;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;

/** A running cryptographic hash, or with a key an HMAC. It can be read at any time and then go on. */
public final class Hash {
    private final String name;
    private final MessageDigest state;
    private Hash outer;

    public Hash(String name, ByteSequence data) {
        this.name = name.toLowerCase(Locale.ROOT).replace("-", "");
        try {
            state = MessageDigest.getInstance(this.name.replace('_', '-'));
        } catch (NoSuchAlgorithmException unknown) {
            throw new IllegalArgumentException("unsupported hash type " + name, unknown);
        }
        update(data);
    }

    private Hash(Hash original) {
        name = original.name;
        outer = original.outer;
        try {
            state = (MessageDigest) original.state.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    public static Hash hmac(ByteSequence key, ByteSequence message, String name) {
        return hmac(key, message, () -> new Hash(name, Bytes.of("")));
    }

    /** The message may be null. */
    public static Hash hmac(ByteSequence key, ByteSequence message, Supplier<Hash> kind) {
        Hash fresh = kind.get();
        int block = fresh.blockSize();
        byte[] padded =
                Arrays.copyOf((key.length() > block ? new Hash(fresh.name, key).digest() : key).toArray(), block);
        Function<Integer, Hash> masked = mask -> {
            return new Hash(fresh.name, Bytes.copyOf(Lists.map(Bytes.of(padded), value -> value ^ mask)));
        };
        Hash inner = masked.apply(0x36);
        inner.outer = masked.apply(0x5c);
        inner.update(message == null ? Bytes.of("") : message);
        return inner;
    }

    /** In a time that does not depend on where they differ. */
    public static boolean same(ByteSequence first, ByteSequence second) {
        return MessageDigest.isEqual(first.toArray(), second.toArray());
    }

    public static long crc32(ByteSequence data, long start) {
        int crc = ~(int) start;
        for (byte next : data.toArray()) {
            crc ^= next & 0xff;
            for (int bit = 0; bit < 8; bit++) {
                crc = crc >>> 1 ^ 0xedb88320 & -(crc & 1);
            }
        }
        return Integer.toUnsignedLong(~crc);
    }

    public void update(ByteSequence data) {
        state.update(data.toArray());
    }

    public Hash copy() {
        return new Hash(this);
    }

    public Bytes digest() {
        byte[] digest = copy().state.digest();
        return Bytes.of(outer == null ? digest : outer.copy().state.digest(digest));
    }

    public String hexDigest() {
        return digest().hex();
    }

    public String name() {
        return outer == null ? name : "hmac-" + name;
    }

    public int digestSize() {
        return state.getDigestLength();
    }

    public int blockSize() {
        return name.startsWith("sha3_") ? 200 - 2 * digestSize() : digestSize() > 32 ? 128 : 64;
    }
}
