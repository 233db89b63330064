package support;

import java.math.BigInteger;

/** The MT19937 generator of Matsumoto and Nishimura, seeded as Python seeds it. */
final class MersenneTwister {
    private static final int SIZE = 624;
    private static final int SHIFT = 397;

    private final int[] state = new int[SIZE];
    private int index;

    MersenneTwister(BigInteger seed) {
        state[0] = 19_650_218;
        for (index = 1; index < SIZE; index++) {
            state[index] = spreadPrevious() * 1_812_433_253 + index;
        }
        index = 1;
        int words = Math.max((seed.bitLength() + 31) / 32, 1);
        for (int step = 0; step < Math.max(SIZE, words); step++) {
            mix(1_664_525, seed.shiftRight(32 * (step % words)).intValue() + step % words);
        }
        for (int step = 1; step < SIZE; step++) {
            mix(1_566_083_941, -index);
        }
        state[0] = 1 << 31;
        index = 0;
    }

    private int spreadPrevious() {
        return state[index - 1] ^ state[index - 1] >>> 30;
    }

    private void mix(int multiplier, int addend) {
        state[index] = (state[index] ^ spreadPrevious() * multiplier) + addend;
        if (++index == SIZE) {
            state[0] = state[SIZE - 1];
            index = 1;
        }
    }

    int next() {
        int joined = state[index] & 1 << 31 | state[(index + 1) % SIZE] & Integer.MAX_VALUE;
        int word = state[(index + SHIFT) % SIZE] ^ joined >>> 1 ^ 0x9908b0df & -(joined & 1);
        state[index] = word;
        index = (index + 1) % SIZE;
        word ^= word >>> 11;
        word ^= word << 7 & 0x9d2c5680;
        word ^= word << 15 & 0xefc60000;
        return word ^ word >>> 18;
    }
}
