"""C# identifiers and literals."""

import math
import re

from skeletrans.languages.java.symbols import Constant

KEYWORDS = frozenset(
    """abstract as base bool break byte case catch char checked class const continue decimal default delegate do
    double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
    internal is lock long namespace new null object operator out override params private protected public readonly
    ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
    unchecked unsafe ushort using virtual void volatile while await and or not when""".split()  # noqa: SIM905
)
PRIMITIVE_NAMES = {"boolean": "bool", "byte": "sbyte"}
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t", "\0": "\\0"}


def pascal(name: str) -> str:
    words = [word for word in re.split(r"[\W_]+", name) if word]
    joined = "".join(word.capitalize() if name.isupper() else word[0].upper() + word[1:] for word in words)
    return joined if joined[:1].isalpha() else f"_{joined}"


def camel(name: str) -> str:
    if re.fullmatch(r"[a-z][^\W_]*", name):
        return name
    joined = pascal(name)
    return joined[0].lower() + joined[1:]


def escaped(name: str) -> str:
    return f"@{name}" if name in KEYWORDS else name


def upper_snake(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).upper()


def escape_text(text: str, quote: str = '"') -> str:
    def escape(character: str) -> str:
        if character == quote:
            return "\\" + quote
        if character in _ESCAPES or character.isprintable():
            return _ESCAPES.get(character, character)
        return f"\\u{ord(character):04X}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08X}"

    return "".join(map(escape, text))


def quoted(text: str) -> str:
    return f'"{escape_text(text)}"'


def literal(value: Constant, kind: str) -> str:
    """A constant of the Java primitive `kind`, or a string."""
    if isinstance(value, str):
        return quoted(value)
    if kind == "boolean":
        return "true" if value else "false"
    if kind == "char":
        return "'" + escape_text(chr(int(value)), "'") + "'"
    if kind in ("float", "double"):
        if not math.isfinite(value):
            return f"{kind}.{'NaN' if math.isnan(value) else 'PositiveInfinity' if value > 0 else 'NegativeInfinity'}"
        return repr(float(value)) + ("f" if kind == "float" else "")
    return f"{value}L" if kind == "long" else str(value)
