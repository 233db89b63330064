"""Finds the code and the requests in a reply, whatever stands around them."""

import re
from dataclasses import dataclass, field
from textwrap import dedent

_FENCE = re.compile(
    r"^([ \t]*)(`{3,}|~{3,})[ \t]*([\w#+-]*)[^\n`]*\n(.*?)(?:^[ \t]*\2[`~]*[ \t]*$|(?<=[;}])\2[ \t]*$|\Z)", re.M | re.S
)
_FENCE_AFTER_PROSE = re.compile(r"(?<=[^\s`])[ \t]*(```(?:csharp|cs|c#))[ \t]*$", re.M | re.I)
_THOUGHTS = re.compile(r"\A\s*<(think|thinking)>.*?(?:</\1>|\Z)", re.S)
_LOOKUP = re.compile(r"^\W*LOOKUP:(.*)", re.M)
_AMEND = re.compile(r"\A\s*//\s*AMEND\b[^\n]*")
_CODE_START = re.compile(
    r"^[ \t]*(?://|\[|(?:using|namespace|public|private|internal|protected|static|class)\s|[\w<>\[\]?]+ \w+\()", re.M
)
_CSHARP = ("csharp", "cs", "c#", "c-sharp")
_MAX_LOOKUPS = 12


@dataclass(frozen=True)
class Block:
    code: str
    amends: bool = False


@dataclass(frozen=True)
class ParsedReply:
    blocks: list[Block] = field(default_factory=list)
    lookups: list[str] = field(default_factory=list)


def parse_reply(text: str) -> ParsedReply:
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").removeprefix("\ufeff")
    text = _FENCE_AFTER_PROSE.sub(r"\n\1", _THOUGHTS.sub("", text))
    fences = [(fence[3].lower(), dedent(fence[4]) if fence[1] else fence[4]) for fence in _FENCE.finditer(text)]
    # A label may be missing, but code that is labelled as something else is a quotation.
    codes = [code for label, code in fences if label in _CSHARP] or [code for label, code in fences if not label]
    if not fences and (start := _CODE_START.search(text)):
        codes = [text[start.start() : max(text.rfind("}"), text.rfind(";")) + 1]]
    lookups = [name for line in _LOOKUP.findall(text) for name in re.findall(r"[A-Za-z_][\w.]*\w|[A-Z]", line)]
    return ParsedReply(
        [Block(_AMEND.sub("", code), bool(_AMEND.match(code))) for code in codes if code.strip()],
        list(dict.fromkeys(lookups))[:_MAX_LOOKUPS],
    )
