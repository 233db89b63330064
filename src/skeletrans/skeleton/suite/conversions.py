"""Converts values between the types that the tests use and those that the rules chose."""

from collections.abc import Iterable
from pathlib import Path

from skeletrans.skeleton.suite.declarations import ANYTHING, DELEGATE, WRAP
from skeletrans.skeleton.suite.java_types import (
    ARRAY,
    BYTES,
    DOUBLE,
    INT,
    LONG,
    OBJECT,
    STRING,
    UNKNOWN,
    WIDTHS,
    JavaType,
)
from skeletrans.skeleton.suite.matching import Matcher
from skeletrans.skeleton.suite.mixed_values import MIXED, Direction
from skeletrans.skeleton.suite.relocation import moved_name, moved_path

_BIG, _NUMBER, _CHAR = JavaType("java.math.BigInteger"), JavaType("java.lang.Number"), JavaType("char")
_STREAMS = moved_name("JavaStreams")
_COLLECTORS = "java.util.stream.Collectors"
_COLLECTED = {
    **dict.fromkeys(("List", "Collection", "Iterable"), f"{{}}.collect({_COLLECTORS}.toList())"),
    "Set": f"{{}}.collect({_COLLECTORS}.toCollection(java.util.LinkedHashSet::new))",
    "Iterator": "{}.iterator()",
}
_TUPLES = ("Tuple", "Pair", "Triple")
# None of these loses information without throwing.
_NUMBERS = {
    (LONG, INT): "java.lang.Math.toIntExact({})",
    (_BIG, LONG): "{}.longValueExact()",
    (_BIG, INT): "{}.intValueExact()",
    (_BIG, DOUBLE): "{}.doubleValue()",
    (_NUMBER, DOUBLE): "{}.doubleValue()",
    (_NUMBER, LONG): "new java.math.BigDecimal({}.toString()).longValueExact()",
    (_NUMBER, INT): "new java.math.BigDecimal({}.toString()).intValueExact()",
    (_NUMBER, _BIG): "new java.math.BigDecimal({}.toString()).toBigIntegerExact()",
    (INT, _BIG): "java.math.BigInteger.valueOf({})",
    (LONG, _BIG): "java.math.BigInteger.valueOf({})",
    (_CHAR, STRING): "java.lang.String.valueOf({})",
}


def helpers(texts: Iterable[str], support_package: str) -> dict[str, str]:
    """By path, the classes that the conversions in some texts call, beyond the rules' support code."""
    file = Path(__file__).with_name("JavaStreams.java")
    if not any(f"{_STREAMS}." in text for text in texts):
        return {}
    return {moved_path(file.name): file.read_text("utf-8").replace("import support.", f"import {support_package}.")}


class Converter:
    def __init__(self, matcher: Matcher, direction: Direction) -> None:
        self._matcher, self._ported, self._direction = matcher, matcher.ported, direction

    def convert(self, value: str, old: JavaType, new: JavaType, depth: int = 0) -> str | None:
        """An expression, or None if there is no way. `value` may be evaluated more than once."""
        old, new = (each.bound.mapped(lambda part: OBJECT if part == UNKNOWN else part) for each in (old, new))
        if old.boxed == new.boxed and OBJECT not in old.walk():
            return value
        if old == OBJECT and (new.unboxed.name in WIDTHS or new == _BIG):
            return self.convert(f"((Number) {value})", _NUMBER, new, depth)
        if old == OBJECT and new.name == ARRAY:
            inside = self._inside_object(new)
            return self.convert(f"(({inside}) {value})", inside, new, depth)
        if old == OBJECT:
            return f"{'' if new == OBJECT else f'({new.boxed}) '}{MIXED}.{self._direction}({value})"
        if new == ANYTHING or (new == OBJECT and self._direction == "outward"):
            return self.convert(value, OBJECT, new, depth)
        if new in (OBJECT, _NUMBER):
            inside = self._inside_object(old)
            return value if inside == old and not old.args else self.convert(value, old, inside, depth) or value
        if new.name in self._matcher.wrapped and self._matcher.wrapped[new.name] in self._ported.lineage(old.name):
            return f"{new.name}.{WRAP}({value})"
        converted = self._present(value, old, new, depth) or (value if old == new else None)
        may_be_null = not old.is_primitive and not new.is_primitive and converted not in (None, value)
        return f"{value} == null ? null : {converted}" if may_be_null else converted

    def _inside_object(self, found: JavaType) -> JavaType:
        """What the rules' code expects to find in an Object."""
        if found.name in self._matcher.wrapped:
            return JavaType(self._matcher.wrapped[found.name])
        if found.unboxed.name in ("byte", "short", "int"):
            return LONG.boxed
        if found == BYTES:
            return JavaType(f"{self._ported.support_package}.Bytes")
        if found.name == ARRAY or found.name == "java.util.List":
            return JavaType("java.util.List", tuple(self._inside_object(each.bound).boxed for each in found.args))
        return STRING if found.unboxed == _CHAR else found

    def _present(self, value: str, old: JavaType, new: JavaType, depth: int) -> str | None:
        plain = old.unboxed, new.unboxed
        if plain in _NUMBERS:
            return _NUMBERS[plain].format(value)
        moment = JavaType(f"{self._ported.support_package}.DateTime")
        if {old, new} == {moment, JavaType("java.time.LocalDateTime")}:
            return f"{value}.local()" if old == moment else f"new {moment}({value}, null)"
        if (old, new) == (INT, LONG):
            return value
        if plain[0].name in WIDTHS and plain[1].name in WIDTHS:
            return f"({plain[1]}) {value}" if WIDTHS.index(plain[0].name) < WIDTHS.index(plain[1].name) else None
        if old.name in self._matcher.wrapped:
            is_it = new.name in self._ported.lineage(self._matcher.wrapped[old.name])
            return f"{value}.{DELEGATE}" if is_it else None
        if old == BYTES and self._ported.is_support(new) and new.simple_name == "Bytes":
            return f"{new}.of({value})"
        if new == BYTES and self._ported.is_support(old) and old.simple_name.startswith("Byte"):
            return f"{value}.toArray()"
        if (
            self._ported.is_support(new)
            and new.simple_name in ("StringIO", "TextFile")
            and old.name.startswith("java.io.")
        ):
            verb = {"Reader": "reading", "Writer": "writing"}.get(old.name[-6:])
            return verb and f"{_STREAMS}.{verb}({value})"
        if old.simple_name == new.simple_name == "Map" and len(old.args) == len(new.args) == 2:
            return self._map(value, old, new, depth)
        return self._sequence(value, old, new, depth)

    def _map(self, value: str, old: JavaType, new: JavaType, depth: int) -> str | None:
        entry, copy = f"entry{depth or ''}", f"copy{depth or ''}"
        parts = zip((f"{entry}.getKey()", f"{entry}.getValue()"), old.args, new.args, strict=True)
        key, item = (self.convert(*part, depth + 1) for part in parts)
        made = JavaType("java.util.LinkedHashMap", tuple(each.bound for each in new.args))
        put = f"({copy}, {entry}) -> {copy}.put({key}, {item})"
        return (
            f"{value}.entrySet().stream().collect({made}::new, {put}, java.util.Map::putAll)" if key and item else None
        )

    def _sequence(self, value: str, old: JavaType, new: JavaType, depth: int) -> str | None:
        name, (stream, item) = f"item{depth or ''}", self._stream(value, old)
        wanted = new.args[0].bound if len(new.args) == 1 else OBJECT
        if not stream or not (each := self.convert(name, item, wanted, depth + 1)):
            return None
        if new.name == ARRAY and wanted in (INT, LONG, DOUBLE):
            return f"{stream}.mapTo{wanted.name.title()}({name} -> {each}).toArray()"
        stream += f".<{wanted.boxed}>map({name} -> {each})"
        if new.name == ARRAY:
            erased = new.mapped(lambda part: part if part.name == ARRAY else JavaType(part.name))
            return None if wanted.is_primitive else f"{stream}.toArray({erased}::new)"
        if self._ported.is_support(new) and new.simple_name in _TUPLES:
            tuple_ = f"{self._ported.support_package}.Tuple.copyOf({_COLLECTED['List'].format(stream)})"
            return tuple_ if new.simple_name == "Tuple" else f"({new}) (Object) {tuple_}"
        return _COLLECTED[new.simple_name].format(stream) if new.simple_name in _COLLECTED else None

    def _stream(self, value: str, found: JavaType) -> tuple[str | None, JavaType]:
        item = found.args[0].bound if len(found.args) == 1 else OBJECT
        if found.name == ARRAY:
            boxing = ".boxed()" if item.is_primitive else ""
            is_streamed = not item.is_primitive or item in (INT, LONG, DOUBLE)
            return f"java.util.Arrays.stream({value}){boxing}" if is_streamed else None, item.boxed
        if found.simple_name in ("List", "Set", "Collection", "Deque", *_TUPLES):
            return f"{value}.stream()", item
        if found.simple_name in ("Iterable", "Iterator", "Generator"):
            items = value if found.simple_name == "Iterable" else f"((Iterable<{item}>) () -> {value})"
            return f"java.util.stream.StreamSupport.stream({items}.spliterator(), false)", item
        return None, item
