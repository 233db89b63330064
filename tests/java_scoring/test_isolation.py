"""Nothing carries over between Java tests, unless the trace says that one follows another."""

from java_scoring import shop

from skeletrans.core.workspace import TargetTest
from skeletrans.eval.api import evaluate

TESTS = """package shop;

import static org.junit.jupiter.api.Assertions.*;

import java.io.*;
import java.nio.file.*;
import java.util.concurrent.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class CartTest {
    static int prepared;

    @BeforeAll
    static void prepare() { prepared++; }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11})
    void leavesMarks(int number, @TempDir Path folder) throws Exception {
        assertEquals(1, Prices.nextNumber());
        assertNull(System.getProperty("mark"));
        assertEquals("EUR", Files.readString(Path.of("data/currency.txt")));
        assertEquals(-1, System.in.read());
        assertFalse(System.out.checkError());
        Files.createFile(Files.createDirectory(Path.of("made")).resolve("file"));
        Files.createFile(folder.resolve("file"));
        System.setIn(new ByteArrayInputStream(new byte[1]));
        System.out.close();
        System.out.print("lost");
        Thread parked = new Thread(() -> { new Semaphore(0).acquireUninterruptibly(); });
        parked.setDaemon(true);
        parked.start();
        if (number == 1) System.setProperty("mark", "set");
        if (number == 4) Files.writeString(Path.of("data/currency.txt"), "USD");
        if (number == 7) Executors.newScheduledThreadPool(1).scheduleAtFixedRate(
            () -> System.setProperty("mark", "late"), 1, 1, TimeUnit.MILLISECONDS);
    }

    @Test
    void zFirst() { assertEquals(1, Prices.nextNumber()); }

    @Test
    void aSecond() {
        assertEquals(2, Prices.nextNumber());
        assertEquals(1, prepared);
    }

    @Test
    @Disabled("later")
    void disabled() { }

    @Test
    void assumes() { Assumptions.assumeTrue(false); }

    static class Inner {
        @AfterAll
        static void check() { fail("after all"); }

        @Test
        void passesAlone() { }
    }
}
"""


def test_no_test_finds_the_marks_of_another(tmp_path, compiler):
    trace = {f"leavesMarks[{number}]": [] for number in range(12)}
    result = evaluate(
        shop.translation(tmp_path, tests={shop.TESTS: TESTS}, trace=trace), compiler=compiler, cache=False
    )
    assert (result.summary.passed, result.summary.vacuous) == (12, 0)


def test_only_a_test_that_ran_to_its_end_passes(tmp_path, compiler):
    names = ["zFirst", "aSecond", "disabled", "assumes", "gone", "leavesMarks[12]", "passesAlone"]
    state = shop.state(tests={shop.TESTS: TESTS}, trace={name: [] for name in names})
    state.trace.tests[1].after = ["zFirst"]
    state.tests["passesAlone"] = TargetTest("shop.CartTest$Inner", "passesAlone")
    result = evaluate(
        shop.translation(tmp_path, tests={shop.TESTS: TESTS}, saved=state), compiler=compiler, cache=False
    )
    assert {test.id: (test.status, test.cause) for test in result.tests if test.status != "passed"} == {
        "disabled": ("failed", "Disabled"),
        "assumes": ("failed", "TestAbortedException"),
        "gone": ("untranslated", "missing"),
        "leavesMarks[12]": ("untranslated", "missing"),
        "passesAlone": ("failed", "AssertionFailedError"),
    }
