package support;

import java.math.BigInteger;
import java.util.UUID;

/** UUIDs in the forms that Python reads and writes. */
public final class Uuids {
    public static final UUID NAMESPACE_DNS = UUID.fromString("6ba7b810-9dad-11d1-80b4-00c04fd430c8");
    public static final UUID NAMESPACE_URL = UUID.fromString("6ba7b811-9dad-11d1-80b4-00c04fd430c8");
    public static final UUID NAMESPACE_OID = UUID.fromString("6ba7b812-9dad-11d1-80b4-00c04fd430c8");
    public static final UUID NAMESPACE_X500 = UUID.fromString("6ba7b814-9dad-11d1-80b4-00c04fd430c8");

    private Uuids() {}

    public static UUID parse(String text) {
        String digits = Stripping.strip(text.replace("urn:", "").replace("uuid:", ""), "{}").replace("-", "");
        if (digits.length() != 32) {
            throw new IllegalArgumentException("badly formed hexadecimal UUID string");
        }
        return of(BigInts.parse(digits, 16));
    }

    public static UUID of(BigInteger value) {
        if (value.signum() < 0 || value.bitLength() > 128) {
            throw new IllegalArgumentException("int is out of range (need a 128-bit value)");
        }
        return new UUID(value.shiftRight(64).longValue(), value.longValue());
    }

    public static UUID of(Bytes bytes) {
        if (bytes.length() != 16) {
            throw new IllegalArgumentException("bytes is not a 16-char string");
        }
        return of(new BigInteger(1, bytes.toArray()));
    }

    /** Version 1: tenths of microseconds since 1582, with a random node in place of a network address. */
    public static UUID timed() {
        long time = Clocks.nanoseconds() / 100 + 0x01b21dd213814000L;
        long high = time << 32 | time >>> 16 & 0xffff0000L | time >>> 48;
        return withVersion(new UUID(high, UUID.randomUUID().getLeastSignificantBits() | 1L << 40), 1);
    }

    /** Version 3 hashes with MD5, and version 5 with SHA-1. */
    public static UUID named(int version, UUID namespace, String name) {
        Bytes digest =
                new Hash(version == 3 ? "md5" : "sha1", bytes(namespace).concat(Encodings.encode(name))).digest();
        return withVersion(of(digest.slice(0, 16)), version);
    }

    public static UUID withVersion(UUID id, long version) {
        if (version < 1 || version > 5) {
            throw new IllegalArgumentException("illegal version number");
        }
        long high = id.getMostSignificantBits() & ~0xf000L | version << 12;
        return new UUID(high, id.getLeastSignificantBits() & ~(1L << 62) | 1L << 63);
    }

    public static String hex(UUID id) {
        return id.toString().replace("-", "");
    }

    public static BigInteger toInteger(UUID id) {
        return new BigInteger(hex(id), 16);
    }

    public static Bytes bytes(UUID id) {
        return Bytes.fromHex(hex(id));
    }

    /** Null unless it follows RFC 4122. */
    public static Long version(UUID id) {
        return id.variant() == 2 ? Long.valueOf(id.version()) : null;
    }
}
