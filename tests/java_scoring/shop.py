"""A small Java translation, laid out as the rules write one, with its skeleton and its trace."""

import hashlib

from skeletrans.core.trace import Trace, TracedTest
from skeletrans.core.units import PortedUnit
from skeletrans.core.workspace import State, TargetTest, Workspace
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.java.targeting.pom import project_files

CART, PRICES = "src/main/java/shop/Cart.java", "src/main/java/shop/Prices.java"
TESTS = "src/test/java/shop/CartTest.java"
NOT_TRANSLATED = {
    "src/main/java/shop/support/NotTranslated.java": """package shop.support;

public final class NotTranslated {
    public static <T> T value(String reason) {
        throw new UnsupportedOperationException("Not translated: " + reason);
    }

    public static void block(String reason) {
        value(reason);
    }
}
"""
}
MAIN = {
    CART: """package shop;

import shop.support.NotTranslated;

public class Cart {
    private final int limit;
    private int total;

    public Cart(int limit) {
        this.limit = limit;
    }

    public void add(int amount) {
        if (total + amount > limit) {
            throw new IllegalArgumentException("full");
        }
        total += amount;
    }

    public int total() {
        return total;
    }

    public static class Small extends Cart {
        public Small() {
            super(Prices.doubled(5));
        }
    }
}
""",
    PRICES: """package shop;

import java.util.List;
import shop.support.NotTranslated;

public final class Prices {
    public static final String CURRENCY = "EUR";
    public static final List<Integer> STEPS = List.of(1, first());
    private static int issued;

    static int first() {
        return 2;
    }

    public static int doubled(int price) {
        return price * 2;
    }

    public static int nextNumber() {
        return ++issued;
    }
}
""",
}
TEST_CODE = {
    TESTS: """package shop;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;
import shop.support.NotTranslated;

abstract class Base {
    Cart cart;

    @Test
    void adds() {
        cart = new Cart(9);
        cart.add(4);
        assertEquals(4, cart.total());
    }
}

class CartTest extends Base {
    @Test
    void refuses() {
        Cart small = new Cart.Small();
        small.add(10);
        assertThrows(IllegalArgumentException.class, () -> small.add(1));
    }

    static Stream<Arguments> prices() {
        return Stream.of(Arguments.of(0, 0), Arguments.of(3, 6));
    }

    @ParameterizedTest
    @MethodSource("prices")
    void doubles(int price, int expected) {
        assertEquals(expected, Prices.doubled(price));
    }

    @Test
    void numbers() {
        assertEquals(1, Prices.nextNumber());
    }

    @Test
    void numbersAgain() {
        assertEquals(1, Prices.nextNumber());
    }

    @Test
    void names() throws Exception {
        assertEquals(Files.readString(Path.of("data/currency.txt")), Prices.CURRENCY);
        assertNotNull(getClass().getResource("/note.txt"));
    }
}
"""
}
DATA = {"data/currency.txt": "EUR", "src/test/resources/note.txt": "note"}

ADD, TOTAL, NEW, SMALL = "shop.Cart.add(int)", "shop.Cart.total()", "shop.Cart.<init>(int)", "shop.Cart.Small.<init>()"
DOUBLED, NEXT, FIRST = "shop.Prices.doubled(int)", "shop.Prices.nextNumber()", "shop.Prices.first()"
CURRENCY, STEPS = "shop.Prices.CURRENCY=", "shop.Prices.STEPS="
# As Python's trace would have it: without the initializers that a test does not read.
TRACE = {
    "adds": [NEW, ADD, TOTAL],
    "refuses": [SMALL, NEW, DOUBLED, ADD],
    "doubles[0]": [DOUBLED],
    "doubles[1]": [DOUBLED],
    "numbers": [NEXT],
    "numbersAgain": [NEXT],
    "names": [CURRENCY],
}


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
    return folder


def keys(text):
    return [function.key for function in JAVA.outline(text).functions]


def stubbed(text, only=None):
    text = JAVA.stub(text, dict.fromkeys(only or keys(text), "Not yet."))
    return text.replace("super(Prices.doubled(5))", 'super(NotTranslated.<Integer>value(""))') if not only else text


def skeleton(main=MAIN, tests=TEST_CODE):
    return {**{path: stubbed(text) for path, text in main.items()}, **NOT_TRANSLATED, **tests}


def project(folder, code):
    return write(folder, {**project_files("shop", "shop"), **DATA, **NOT_TRANSLATED, **code})


def state(main=MAIN, tests=TEST_CODE, trace=TRACE):
    units = [PortedUnit(key, path, [key], status="rules") for path, text in main.items() for key in keys(text)]
    traced, targets = [], {}
    for name, reached in trace.items():
        method, _, number = name.removesuffix("]").partition("[")
        targets[name] = TargetTest("shop.CartTest", method, int(number) if number else None)
        traced.append(TracedTest(name, "shop.CartTest", method, targets[name].case, units=list(reached)))
    written = {path: hashlib.sha256(text.encode()).hexdigest() for path, text in {**main, **tests}.items()}
    return State("java", units, Trace(traced, [unit.id for unit in units]), targets, skeleton(main, tests), written)


def translation(folder, main=MAIN, tests=TEST_CODE, trace=TRACE, saved=None):
    project(folder, {**main, **tests})
    Workspace(folder).save(saved or state(main, tests, trace))
    return folder


def by_id(result):
    return {test.id: test for test in result.tests}


def not_passed(result):
    return {test.id: test.status for test in result.tests if test.status != "passed"}
