"""An index of the support code."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "support"
_TYPE = re.compile(
    r"^(?:public|internal)[\w ]*? "
    r"(?:(?:class|interface|struct|enum|record(?: struct)?) (\w+)|delegate [^(]*?(\w+)(?:<[^(]*>)?\()",
    re.MULTILINE,
)
_EXTENSION = re.compile(r"(\w+)(?:<[\w ,]*>)?\(\s*this ")
_WORD = re.compile(r"[A-Z]\w*")
# A line with an interpolated string is kept whole, since its holes hold code and its quotes do not pair up.
_COMMENT_OR_STRING = re.compile(r"""(\$@?".*|'(?:\\.|[^'\\])')|"(?:\\.|[^"\\\n])*"|//.*""")


@dataclass(frozen=True, eq=False)
class SupportFile:
    name: str
    for_tests: bool
    text: str
    types: frozenset[str]
    extensions: frozenset[str]
    words: frozenset[str]


def without_text(code: str) -> str:
    return _COMMENT_OR_STRING.sub(r"\1", code)


def words(code: str) -> frozenset[str]:
    """The capitalized identifiers in some C#."""
    return frozenset(_WORD.findall(without_text(code)))


@cache
def support_files() -> list[SupportFile]:
    found = []
    for path in sorted(_FOLDER.glob("*/*.cs")):
        text = path.read_text(encoding="utf-8")
        types = {name or delegate for name, delegate in _TYPE.findall(text)}
        types |= {name.removesuffix("Attribute") for name in types}
        extensions = frozenset(_EXTENSION.findall(text))
        found.append(
            SupportFile(path.name, path.parent.name == "tests", text, frozenset(types), extensions, words(text))
        )
    return found


@cache
def support_types() -> dict[str, SupportFile]:
    return {name: file for file in support_files() for name in file.types}
