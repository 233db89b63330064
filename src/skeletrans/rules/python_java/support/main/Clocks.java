package support;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The time, in seconds. */
public final class Clocks {
    private Clocks() {}

    public static double time() {
        return nanoseconds() / 1e9;
    }

    public static long nanoseconds() {
        return ChronoUnit.NANOS.between(Instant.EPOCH, Instant.now());
    }

    public static double monotonic() {
        return System.nanoTime() / 1e9;
    }

    public static void sleep(double seconds) {
        if (seconds < 0) {
            throw new IllegalArgumentException("sleep length must be non-negative");
        }
        try {
            Thread.sleep((long) Math.ceil(seconds * 1000));
        } catch (InterruptedException interrupted) {
            throw Errors.withCause(new KeyboardInterrupt(), interrupted);
        }
    }
}
