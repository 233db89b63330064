import unittest

import pytest
from language import shapes
from language.shapes import Cell, Circle, Entry, Level, Sheet, Span, Square, Suit, Version


def test_overrides_and_class_values(square):
    assert square.describe() == "the polygon: square with 4 sides!"
    assert Circle(2).describe() == "a shape: circle with 0 sides"
    assert [each.area() for each in (square, Circle(2))] == [9, 12.0]


def test_class_method_makes_its_own_class():
    before = shapes.Shape.made
    assert isinstance(Circle.unit(), Circle)
    assert Square.unit().side == 1
    assert shapes.Shape.made == before + 2


def test_work_before_the_base_is_initialized():
    with pytest.raises(ValueError, match="negative"):
        Circle(-1)


def test_parameterized_fixture(side):
    assert Square(side).area() == side**2


@pytest.mark.parametrize("suit", list(Suit))
@pytest.mark.parametrize(("text", "is_red"), [("h", True), pytest.param("s", False, id="black")])
def test_enums(suit, text, is_red):
    assert Suit(text).is_red is is_red
    assert Suit[suit.name] is suit
    assert str(Suit.HEARTS) == "Suit.HEARTS"
    assert Level.HIGH > Level.LOW
    assert Level.HIGH + 1 == 3


def test_named_tuples():
    start, stop = span = Span(1, stop=4)
    assert (start, stop, span[1]) == (1, 4, 4)
    assert span == (1, 4)
    assert repr(Entry("a").heavier(0.5)) == "Entry(key='a', weight=1.5)"
    assert sorted([Span(2, 1), span])[0].stop == 4


def test_data_classes():
    sheet = Sheet(" plan ")
    sheet.cells[Cell(1)] = "x"
    assert sheet.cells[Cell(1, 0)] == "x"
    assert sheet != Sheet("plan")
    assert sheet.title == "plan"


def test_ordering():
    versions = [Version("1.10"), Version("1.2"), Version("0.9.1")]
    assert [str(each) for each in sorted(versions)] == ["0.9.1", "1.2", "1.10"]
    assert Version("1.2") >= Version("1.2")
    assert Version("1.2") != "1.2"


def test_own_iterator():
    counter = shapes.Countdown(3)
    assert next(counter) == 2
    assert list(counter) == [1, 0]


def test_ducks_and_dispatch_by_name():
    assert shapes.chorus([shapes.Duck(), shapes.Robot()]) == "quack beep"
    assert [shapes.Visitor().visit(kind, "ab") for kind in ("upper", "twice", "none")] == ["AB", "abab", "?"]


def test_containers_as_bases():
    registry, stack = shapes.Registry(), shapes.Stack([1])
    assert [registry.register(name) for name in "ab"] == [0, 1]
    assert registry == {"a": 0, "b": 1}
    stack.append(2)
    assert (stack.peek(), len(stack)) == (2, 2)


def test_mixins():
    assert (shapes.Parrot().shout(), shapes.Tagged().shout()) == ("QUACK", "BEEP")


def test_local_class():
    class Dot(shapes.Shape):
        def area(self):
            return 0

    assert Dot("dot").label == "dot with 0 sides"


class SharedChecks:
    def test_has_an_area(self):
        self.assertGreater(self.shape.area(), 0)


class SquareTest(SharedChecks, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.side = 2

    def setUp(self):
        super().setUp()
        self.shape = Square(self.side)

    def test_errors(self):
        with self.assertRaises(ValueError) as raised:
            raise shapes.ParseError("x", 3)
        self.assertEqual(str(raised.exception), "bad 'x' at 3")
        self.assertEqual(raised.exception.position, 3)
        self.assertEqual(f"{shapes.Quiet(1)}", "hush")

    def test_subtests(self):
        for side, area in [(1, 1), (3, 9)]:
            with self.subTest(side=side):
                self.assertEqual(Square(side).area(), area)


def test_attribute_that_may_be_absent():
    lazy = shapes.Lazy()
    assert not lazy.is_known()
    assert lazy.value() is lazy.value()
    assert lazy.is_known()
    lazy.forget()
    assert not lazy.is_known()


def test_attributes_by_name():
    options = shapes.Options(strict=True, width=3)
    assert (options.strict, options.width, shapes.Options().width) == (True, 3, 1)


def test_methods_of_an_abstract_base():
    folded = shapes.Folded({"A": 1})
    assert (folded.get("a"), folded.get("b", 2), "A" in folded) == (1, 2, True)
    assert dict(folded) == {"a": 1}
    assert folded.pop("A") == 1
    assert not folded


def test_local_class_reads_the_test():
    word = "moo"

    class Cow:
        def speak(self):
            return word

    assert Cow().speak() == "moo"


def test_class_value_shows_until_it_is_shadowed():
    first, second = shapes.Tally(1), shapes.Tally(2)
    second.detach()
    shapes.Tally(4)
    assert (first.total, second.total) == (shapes.Tally.total, 0)


def test_sum_of_objects():
    assert sum([shapes.Tally(1), shapes.Tally(2)]).amount == 3


def test_records_compare_floats_as_python_does():
    assert shapes.Offset(0.0) == shapes.Offset(-0.0)
