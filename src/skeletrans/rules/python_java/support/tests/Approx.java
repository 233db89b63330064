package support;

import java.util.List;
import java.util.Map;

/** Equals every number near the expected one, or every sequence or map of such numbers. A tolerance may be null. */
public record Approx(Object expected, Double relative, Double absolute, boolean nanIsEqual) implements Represented {
    public static Approx of(Object expected) {
        return new Approx(expected, null, null, false);
    }

    @Override
    public boolean equals(Object actual) {
        if (expected instanceof Map<?, ?> map) {
            return actual instanceof Map<?, ?> other && Values.equal(Maps.mapValues(map, this::near), other);
        } else if (expected instanceof List || expected instanceof TupleLike) {
            return (actual instanceof List || actual instanceof TupleLike)
                    && Lists.map(Containers.iterate(expected), this::near)
                            .equals(Lists.copyOf(Containers.iterate(actual)));
        } else if (Values.equal(expected, actual) || nanIsEqual && Numbers.isNaN(expected) && Numbers.isNaN(actual)) {
            return true;
        }
        return Values.isNumber(expected)
                && Values.isNumber(actual)
                && !(expected instanceof Boolean)
                && isNear(Numbers.toDouble(expected), Numbers.toDouble(actual));
    }

    private Approx near(Object part) {
        return new Approx(part, relative, absolute, nanIsEqual);
    }

    /** An absolute tolerance that is given alone is the only one. */
    private boolean isNear(double wanted, double actual) {
        double share = relative != null ? relative : absolute == null ? 1e-6 : 0;
        double tolerance = Math.max(share * Math.abs(wanted), absolute == null ? 1e-12 : absolute);
        return Double.isFinite(wanted) && Math.abs(wanted - actual) <= tolerance;
    }

    @Override
    public int hashCode() {
        throw new TypeError("unhashable type: 'approx'");
    }

    @Override
    public String repr() {
        return "approx(" + Values.repr(expected) + ")";
    }

    @Override
    public String toString() {
        return repr();
    }
}
