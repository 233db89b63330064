package support;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Random values. After the same seed it draws the same ones as Python. */
public final class RandomSource {
    private static final SecureRandom SYSTEM = new SecureRandom();

    public static final RandomSource SHARED = new RandomSource(null);

    /** Fit for secrets. It ignores seeds. */
    public static final RandomSource SECURE = new RandomSource();

    private MersenneTwister twister;
    private Double spareGaussian;

    private RandomSource() {}

    public RandomSource(Object seed) {
        twister = new MersenneTwister(seedOf(seed));
    }

    /** A whole number, a text, bytes, or null for an unpredictable start. */
    public synchronized void seed(Object seed) {
        twister = twister == null ? null : new MersenneTwister(seedOf(seed));
        spareGaussian = null;
    }

    private static BigInteger seedOf(Object seed) {
        if (seed == null) {
            return new BigInteger(256, SYSTEM);
        } else if (seed instanceof String text) {
            return seedOf(Encodings.encode(text));
        } else if (seed instanceof ByteSequence bytes) {
            return new BigInteger(1, bytes.concat(new Hash("sha512", bytes).digest()).toArray());
        } else if (seed instanceof Double real) {
            // Python takes the float's hash: its value modulo the prime 2^61 - 1, in which 2^61 is 1.
            int exponent = Math.getExponent(real) - 52;
            BigInteger mantissa = BigInteger.valueOf((long) Math.scalb(Math.abs(real), -exponent));
            BigInteger hash = mantissa.shiftLeft(Math.floorMod(exponent, 61)).mod(BigInteger.valueOf((1L << 61) - 1));
            return real < 0 ? hash.negate().mod(BigInteger.ONE.shiftLeft(64)) : hash;
        }
        return Numbers.integer(seed).abs();
    }

    private synchronized long topBits(int count) {
        return Integer.toUnsignedLong(twister == null ? SYSTEM.nextInt() : twister.next()) >>> 32 - count;
    }

    public double random() {
        return ((topBits(27) << 26) + topBits(26)) * 0x1p-53;
    }

    public BigInteger bits(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("number of bits must be non-negative");
        }
        BigInteger result = BigInteger.ZERO;
        for (int done = 0; done < count; done += 32) {
            result = result.or(BigInteger.valueOf(topBits(Math.min(count - done, 32))).shiftLeft(done));
        }
        return result;
    }

    public Bytes bytes(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("negative argument not allowed");
        }
        ByteBuffer bytes = ByteBuffer.allocate(count + 4).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.position() < count) {
            bytes.putInt((int) topBits(8 * Math.min(count - bytes.position(), 4)));
        }
        return Bytes.of(Arrays.copyOf(bytes.array(), count));
    }

    public BigInteger below(BigInteger limit) {
        if (limit.signum() <= 0) {
            throw new IllegalArgumentException("empty range for randrange()");
        }
        BigInteger drawn;
        do {
            drawn = bits(limit.bitLength());
        } while (drawn.compareTo(limit) >= 0);
        return drawn;
    }

    public long below(long limit) {
        return below(BigInteger.valueOf(limit)).longValue();
    }

    /** Both ends are included. */
    public BigInteger between(BigInteger least, BigInteger most) {
        return least.add(below(most.subtract(least).add(BigInteger.ONE)));
    }

    public long between(long least, long most) {
        return between(BigInteger.valueOf(least), BigInteger.valueOf(most)).longValue();
    }

    public long inRange(long start, long stop, long step) {
        if (step == 0) {
            throw new IllegalArgumentException("zero step for randrange()");
        }
        return start + step * below(-Math.floorDiv(Math.subtractExact(start, stop), step));
    }

    public double uniform(double first, double second) {
        return first + (second - first) * random();
    }

    public double exponential(double rate) {
        return Floats.divide(-Math.log(1 - random()), rate);
    }

    public double gauss(double mean, double deviation) {
        Double drawn = spareGaussian;
        spareGaussian = null;
        if (drawn == null) {
            double angle = random() * (2 * Math.PI);
            double radius = Math.sqrt(-2 * Math.log(1 - random()));
            drawn = Math.cos(angle) * radius;
            spareGaussian = Math.sin(angle) * radius;
        }
        return mean + drawn * deviation;
    }

    public <T> T choice(Iterable<T> options) {
        List<T> items = indexable(options);
        return items.get((int) below(items.size()));
    }

    private static <T> List<T> indexable(Iterable<T> options) {
        List<T> items = options instanceof List<T> list ? list : Lists.copyOf(options);
        if (items.isEmpty()) {
            throw new IndexOutOfBoundsException("Cannot choose from an empty sequence");
        }
        return items;
    }

    /** With repeats. The weights may be null. */
    public <T> List<T> choices(Iterable<T> options, Iterable<?> weights, int count) {
        List<T> items = count > 0 ? indexable(options) : List.of();
        double[] ends =
                weights == null ? null : Lists.map(weights, Numbers::toDouble).stream().mapToDouble(w -> w).toArray();
        if (ends != null && count > 0) {
            Arrays.parallelPrefix(ends, Double::sum);
            if (ends.length != items.size() || ends[ends.length - 1] <= 0) {
                throw new IllegalArgumentException(
                        "The weights must match the population, and add up to more than zero");
            }
        }
        List<T> chosen = new ArrayList<>();
        while (chosen.size() < count) {
            double point = random() * (ends == null ? items.size() : ends[ends.length - 1]);
            long index = ends == null ? (long) point
                                      : Arrays.stream(ends, 0, ends.length - 1).filter(end -> end <= point).count();
            chosen.add(items.get((int) index));
        }
        return chosen;
    }

    /** Without repeats. Python draws in one of two ways, according to the sizes. */
    public <T> List<T> sample(Iterable<T> options, int count) {
        List<T> items = options instanceof List<T> list ? list : Lists.copyOf(options);
        if (count < 0 || count > items.size()) {
            throw new IllegalArgumentException("Sample larger than population or is negative");
        }
        if (items.size() > 21 + (count > 5 ? Math.pow(4, Math.ceil(Math.log(count * 3.0) / Math.log(4))) : 0)) {
            Set<Long> positions = new LinkedHashSet<>();
            while (positions.size() < count) {
                positions.add(below(items.size()));
            }
            return Lists.map(positions, position -> items.get(position.intValue()));
        }
        List<T> pool = Lists.copyOf(items);
        List<T> chosen = new ArrayList<>();
        for (int left = pool.size(); chosen.size() < count; left--) {
            chosen.add(pool.set((int) below(left), pool.get(left - 1)));
        }
        return chosen;
    }

    public void shuffle(List<?> items) {
        for (int last = items.size() - 1; last > 0; last--) {
            Collections.swap(items, last, (int) below(last + 1));
        }
    }
}
