package language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

interface CountingContract {
    int count();

    @Test
    default void testInAnInterfaceRuns() {
        assertEquals(1, count());
    }
}

class ExtensionsTest<T extends Number> implements CountingContract {
    static class Counter implements BeforeEachCallback {
        int calls;

        @Override
        public void beforeEach(ExtensionContext context) {
            calls++;
        }
    }

    @RegisterExtension
    final Counter counter = new Counter();

    @Override
    public int count() {
        return counter.calls;
    }

    @Test
    void genericFixtureRuns() {
        assertEquals(1, count());
    }
}
