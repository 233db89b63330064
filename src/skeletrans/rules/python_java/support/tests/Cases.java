package support;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** The arguments of a parameterized test. */
public final class Cases {
    private Cases() {}

    /** Joins one row of each list in every way. The first list varies slowest. */
    @SafeVarargs
    public static Stream<Arguments> product(List<? extends List<?>>... lists) {
        Stream<List<Object>> cases = Stream.of(List.of());
        for (List<? extends List<?>> rows : lists) {
            cases = cases.flatMap(start -> rows.stream().map(row -> Lists.concat(start, row)));
        }
        return cases.map(values -> Arguments.of(values.toArray()));
    }
}
