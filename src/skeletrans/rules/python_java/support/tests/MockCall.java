package support;

import java.util.List;
import java.util.Map;

/** The arguments of one call. */
public record MockCall(Tuple<Object> arguments, Map<String, ?> keywords) implements Represented, TupleLike {
    /** Equals every argument. */
    public static final Object ANY = new Object() {
        @Override
        public boolean equals(Object other) {
            return true;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    };

    public static MockCall of(Object... arguments) {
        return new MockCall(Tuple.of(arguments), Maps.of());
    }

    @Override
    public Tuple<Object> toTuple() {
        return Pair.of(arguments, keywords);
    }

    @Override
    public String repr() {
        List<String> named =
                Lists.map(keywords.entrySet(), entry -> entry.getKey() + "=" + Expect.show(entry.getValue()));
        return "call(" + String.join(", ", Lists.concat(Lists.map(arguments, Expect::show), named)) + ")";
    }
}
