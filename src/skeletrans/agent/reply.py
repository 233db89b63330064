"""Finds the code and the requests in a reply, whatever stands around them."""

import re
from dataclasses import dataclass, field
from textwrap import dedent

_FENCE = re.compile(
    r"^([ \t]*)(`{3,}|~{3,})[ \t]*([\w#+-]*)[^\n`]*\n(.*?)(?:^[ \t]*\2[`~]*[ \t]*$|(?<=[;}])\2[ \t]*$|\Z)", re.M | re.S
)
_THOUGHTS = re.compile(r"\A\s*<(think|thinking)>.*?(?:</\1>|\Z)", re.S)
_LOOKUP = re.compile(r"^\W*LOOKUP:(.*)", re.M)
_AMEND = re.compile(r"\A\s*//\s*AMEND\b[^\n]*")
_MAX_LOOKUPS = 12


@dataclass(frozen=True)
class Fencing:
    """How a language's code shows in a reply."""

    labels: tuple[str, ...]  # Of its fences. Prompts use the first.
    start: re.Pattern[str]  # Where code without a fence begins.
    endings: str = "};"  # Such code ends at the last of these characters. If there are none, with the reply.


@dataclass(frozen=True)
class Block:
    code: str
    amends: bool = False


@dataclass(frozen=True)
class ParsedReply:
    blocks: list[Block] = field(default_factory=list)
    lookups: list[str] = field(default_factory=list)


def parse_reply(text: str, fencing: Fencing) -> ParsedReply:
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").removeprefix("\ufeff")
    after_prose = rf"(?<=[^\s`])[ \t]*(```(?:{'|'.join(map(re.escape, fencing.labels))}))[ \t]*$"
    text = re.sub(after_prose, r"\n\1", _THOUGHTS.sub("", text), flags=re.M | re.I)
    fences = [(fence[3].lower(), dedent(fence[4]) if fence[1] else fence[4]) for fence in _FENCE.finditer(text)]
    # A label may be missing, but code that is labelled as something else is a quotation.
    labelled = [code for label, code in fences if label in fencing.labels]
    codes = labelled or [code for label, code in fences if not label]
    if not fences and (start := fencing.start.search(text)):
        codes = [text[start.start() : max(map(text.rfind, fencing.endings), default=len(text)) + 1]]
    lookups = [name for line in _LOOKUP.findall(text) for name in re.findall(r"[A-Za-z_][\w.]*\w|[A-Z]", line)]
    return ParsedReply(
        [Block(_AMEND.sub("", code), bool(_AMEND.match(code))) for code in codes if code.strip()],
        list(dict.fromkeys(lookups))[:_MAX_LOOKUPS],
    )
