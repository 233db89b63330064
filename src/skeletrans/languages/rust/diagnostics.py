"""Reads rustc's JSON diagnostics, as it prints them itself or as Cargo wraps them."""

import re
from contextlib import suppress

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic

UNCODED = "uncoded"  # rustc gives no code to syntax errors, and to a few others.
_MACHINE_FAULT = re.compile(r"linker `.*` not found|(?:failed|could ?n.t) .*No space left on device")


class _Code(Struct):
    code: str


class _Span(Struct):
    file_name: str
    line_start: int
    column_start: int
    is_primary: bool


class _Message(Struct):
    message: "str | _Message"
    level: str = ""
    code: _Code | None = None
    spans: list[_Span] = []
    rendered: str | None = None


def compiler_errors(output: str) -> list[Diagnostic]:
    """Each error once, though a file that is built for several targets repeats it."""
    errors: dict[tuple[object, ...], Diagnostic] = {}
    for line in output.split("\n"):
        with suppress(msgspec.DecodeError):  # Cargo's other lines.
            outer = msgspec.json.decode(line, type=_Message)
            said = outer if isinstance(outer.message, str) else outer.message
            if said.level == "error" and not str(said.message).startswith("aborting due to"):
                if not said.spans and _MACHINE_FAULT.match(str(said.message)):
                    raise SkeletransError(f"rustc cannot work here: {said.message}")
                at = next((span for span in said.spans if span.is_primary), _Span("", 0, 0, True))
                code = said.code.code if said.code else UNCODED
                text = (said.rendered or str(said.message)).rstrip()
                place = (at.file_name, at.line_start, at.column_start)
                errors.setdefault((code, said.message, *place), Diagnostic(code, text, *place))
    return list(errors.values())
