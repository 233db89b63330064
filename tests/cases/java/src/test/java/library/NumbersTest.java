package library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NumbersTest {
    @Test
    void parsing() {
        assertEquals(12, Integer.parseInt("+12"));
        assertThrows(NumberFormatException.class, () -> Integer.parseInt(" 12"));
        assertThrows(NumberFormatException.class, () -> Integer.parseInt("2147483648"));
        assertEquals(-2147483648, Integer.parseInt("-80000000", 16));
        assertThrows(NumberFormatException.class, () -> Long.parseLong(""));
        assertThrows(NumberFormatException.class, () -> Byte.parseByte("128"));
        assertEquals("-31 15", Integer.decode("-0x1F") + " " + Long.decode("017"));
        assertEquals("1000.0 3.0 -Infinity",
            Double.parseDouble(" 1e3d ") + " " + Double.parseDouble("0x1.8p1") + " " + Float.parseFloat("-Infinity"));
        assertThrows(NumberFormatException.class, () -> Double.parseDouble("1,5"));
        assertTrue(Boolean.parseBoolean("TRUE"));
    }

    @Test
    void radixes() {
        assertEquals("ffffffff 101 -z",
            Integer.toHexString(-1) + " " + Long.toBinaryString(5) + " " + Integer.toString(-35, 36));
        assertEquals("4294967295 9223372036854775807 255",
            Integer.toUnsignedString(-1) + " " + Long.divideUnsigned(-1L, 2) + " " + Byte.toUnsignedInt((byte) -1));
        assertEquals("64 63 -2147483648 64",
            Integer.highestOneBit(100) + " " + Long.numberOfLeadingZeros(1) + " " + Integer.reverse(1) + " " + Long.bitCount(-1));
    }

    @Test
    void boxes() {
        assertFalse(Double.valueOf(0.0).equals(-0.0));
        assertEquals(1, Double.compare(Double.NaN, 1 / 0.0));
        assertEquals("1073217536 4 1231 1069547520",
            Double.valueOf(1.5).hashCode() + " " + Long.hashCode(-5L) + " " + Boolean.hashCode(true) + " " + Float.hashCode(1.5f));
        assertEquals("2147483647 44", ((Number) 3.9e10).intValue() + " " + ((Number) 300).byteValue());
        assertFalse(((Object) 'c') instanceof Number);
        assertEquals(1046531, Objects.hash(1, "a", null, 2L));
        assertFalse(Objects.equals(1, 1L));
        assertEquals(3, Objects.requireNonNullElse(null, 3));
        assertThrows(NullPointerException.class, () -> Objects.requireNonNull((String) null, "name"));
    }

    @Test
    void arithmetic() {
        assertEquals("-2 0 0 3",
            Math.round(-2.5) + " " + Math.round(0.49999999999999994) + " " + Math.round(Double.NaN) + " " + Math.round(2.5f));
        assertEquals(-2147483648, Math.abs(Integer.MIN_VALUE));
        assertEquals("2 -4 -2", Math.floorMod(-7, 3) + " " + Math.floorDiv(-7, 2) + " " + Math.floorMod(7L, -3));
        assertThrows(ArithmeticException.class, () -> Math.addExact(Integer.MAX_VALUE, 1));
        assertThrows(ArithmeticException.class, () -> Math.toIntExact(1L << 40));
        assertEquals("3145728", String.valueOf(Math.multiplyExact(1L << 20, 3)));
        assertEquals("-0.0 2.0 0.7853981633974483 2.220446049250313E-16",
            Math.signum(-0.0) + " " + Math.rint(2.5) + " " + Math.toRadians(45) + " " + Math.ulp(1.0));
    }

    @Test
    void bigIntegers() {
        assertEquals("85",
            String.valueOf(new BigInteger("123456789012345678901234567890").pow(2).mod(BigInteger.valueOf(97))));
        assertEquals("-800000000000000000", BigInteger.TWO.shiftLeft(70).negate().toString(16));
        assertEquals("7",
            String.valueOf(BigInteger.valueOf(3).modInverse(BigInteger.valueOf(11)).add(BigInteger.TEN.sqrt())));
        assertEquals("[0, -1]255",
            Arrays.toString(BigInteger.valueOf(255).toByteArray()) + new BigInteger(1, new byte[] {-1}));
        assertEquals(550835337, new BigInteger("-98765432109876543210").hashCode());
        assertEquals(1009, BigInteger.valueOf(1000).nextProbablePrime().intValue());
        assertThrows(ArithmeticException.class, () -> BigInteger.ONE.divide(BigInteger.ZERO));
        assertEquals("3 1 true",
            BigInteger.valueOf(-5).bitLength() + " " + BigInteger.valueOf(-5).bitCount() + " " + BigInteger.TEN.testBit(1));
    }

    @Test
    void bigDecimals() {
        assertEquals("33.050",
            String.valueOf(new BigDecimal("1.10").add(new BigDecimal("2.205")).multiply(BigDecimal.TEN)));
        assertEquals("0.1000000000000000055511151231257827021181583404541015625", String.valueOf(new BigDecimal(0.1)));
        assertEquals("false 0",
            new BigDecimal("1.0").equals(new BigDecimal("1.00")) + " " + new BigDecimal("1.0").compareTo(BigDecimal.ONE));
        assertThrows(ArithmeticException.class, () -> BigDecimal.ONE.divide(new BigDecimal(3)));
        assertEquals("1.25 1.00E+3",
            new BigDecimal("10.00").divide(new BigDecimal("8")) + " " + new BigDecimal("100").divide(new BigDecimal("0.1")));
        assertEquals("0.6666667 2.5",
            new BigDecimal("2").divide(new BigDecimal("3"), MathContext.DECIMAL32) + " " + BigDecimal.TEN.divide(new BigDecimal(4), MathContext.DECIMAL64));
        assertEquals("-2 2.68",
            new BigDecimal("-2.5").setScale(0, RoundingMode.HALF_EVEN) + " " + BigDecimal.valueOf(2.675).setScale(2, RoundingMode.HALF_UP));
        assertEquals("6E+2 1E-7 0.0000001",
            new BigDecimal("600.0").stripTrailingZeros() + " " + new BigDecimal("1E-7") + " " + new BigDecimal("1E-7").toPlainString());
        assertEquals("1.5 1.00E+3",
            new BigDecimal("7.5").remainder(new BigDecimal("2")) + " " + new BigDecimal("999.9").round(new MathContext(3)));
        assertEquals("3.5",
            String.valueOf(Stream.of("1.5", "2").map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add).doubleValue()));
        assertEquals("38256 HALF_UP", new BigDecimal("12.34").hashCode() + " " + RoundingMode.HALF_UP);
    }

    @Test
    void seededRandom() {
        assertEquals("[30, 63, 48, 84]", String.valueOf(new Random(42).ints(4, 0, 100).boxed().toList()));
        assertEquals("1.561581", String.valueOf((float) new Random(1).nextGaussian()));
        assertEquals(5, new SecureRandom().nextInt(1) + ThreadLocalRandom.current().nextInt(5, 6));
        {
            var random = new Random(7);
            assertEquals("6 10 -4627004027837150407 0.34830970303125697 true 0.74258846 134", random.nextInt(10) + " " + random.nextInt(16) + " " + random.nextLong() + " " + random.nextDouble() + " " + random.nextBoolean() + " " + random.nextFloat() + " " + random.nextLong(1000));
        }
        {
            var items = new ArrayList<>(List.of(1, 2, 3, 4, 5));
            Collections.shuffle(items, new Random(3));
            assertEquals("[4, 2, 1, 3, 5]", String.valueOf(items));
        }
    }

    @Test
    void identifiersAndBits() {
        assertEquals("55a54008-ad1b-3589-aa21-0d2629c1df41 00000001-0002-0003-0004-000000000005 4",
            UUID.nameUUIDFromBytes(new byte[] {1}) + " " + UUID.fromString("1-2-3-4-5") + " " + UUID.randomUUID().version());
        assertEquals("76 -1", new UUID(-2, 77).hashCode() + " " + new UUID(-1, 0).compareTo(new UUID(1, 0)));
        var bits = new BitSet();
        bits.set(3);
        bits.set(62, 66);
        bits.flip(63);
        assertEquals("{3, 62, 64, 65} 66 66 -1 1073743068", bits + " " + bits.length() + " " + bits.nextClearBit(64) + " " + bits.nextSetBit(66) + " " + bits.hashCode());
    }
}
