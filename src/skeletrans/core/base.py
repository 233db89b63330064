"""What a translation remembers so that it can be updated: where its source is, and what we wrote into it."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.journal import digest
from skeletrans.core.units import Diagnostic, UnitStatus
from skeletrans.core.verdicts import Conflict
from skeletrans.core.workspace import STATE_FOLDER, to_json

LINK_FILE = f"{STATE_FOLDER}/link.json"
BASE_FILE = f"{STATE_FOLDER}/base.json"

_T = TypeVar("_T")


class Link(Struct, kw_only=True):
    """How the translation follows its source. Paths are relative to the translation."""

    source: str  # A folder, or a git URL without its password.
    reach: str = "."  # The widest folder that code was read from, relative to the source.
    mappings: list[str] = []
    only: list[str] | None = None  # The patterns of what is translated, if not everything is.
    inputs: str = ""  # A fingerprint of the source's files and the mappings.
    conflicts: list[Conflict] = []
    waiting: list[str] = []  # The units that changed, and that no model has been given since.


class Memory(Struct):
    """What the compiler said, by a fingerprint of the question, so that it need not be asked again."""

    checks: dict[str, list[Diagnostic]] = {}
    fillings: dict[str, dict[str, str]] = {}  # Of one file: the units that it left untranslated, with the reasons.


class Base(Struct):
    """Three layers, each by path. Whatever differs from the last is a person's work."""

    skeleton: dict[str, str]  # As it was generated, before any amendment.
    generated: dict[str, str]  # With the rules' bodies, the build files and the resources.
    written: dict[str, str]  # With the accepted answers.
    answers: dict[str, UnitStatus] = {}  # By unit, who gave them.
    memory: Memory = msgspec.field(default_factory=Memory)

    def to_json(self, frozen: Mapping[str, str]) -> bytes:
        layers = [frozen, self.skeleton, self.generated, self.written]
        differences = [
            {path: upper.get(path) for path in sorted({*lower, *upper}) if lower.get(path) != upper.get(path)}
            for lower, upper in pairwise(layers)
        ]
        return to_json(_Stored(differences, self.answers, self.memory))


class _Stored(Struct):
    # How each differs from the one before, beginning with the frozen skeleton.
    layers: Annotated[list[dict[str, str | None]], msgspec.Meta(min_length=3, max_length=3)]
    answers: dict[str, UnitStatus]
    memory: Memory


def load_base(out: Path, frozen: Mapping[str, str]) -> Base | None:
    if not (stored := _load(out / BASE_FILE, _Stored)):
        return None
    layers = [dict(frozen)]
    for differences in stored.layers:
        layers.append({path: text for path, text in {**layers[-1], **differences}.items() if text is not None})
    return Base(layers[1], layers[2], layers[3], stored.answers, stored.memory)


def load_link(out: Path) -> Link | None:
    return _load(out / LINK_FILE, Link)


def as_text(data: bytes) -> str:
    """A file's text. A binary file becomes a line that stands for it."""
    with suppress(UnicodeDecodeError):
        if not is_binary(text := data.decode()):
            return text
    return f"\0{digest(data)}"


def is_binary(text: str) -> bool:
    return "\0" in text


def plain(text: str) -> str:
    """Without what git or an editor may have added."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def plain_texts(texts: Mapping[str, str]) -> dict[str, str]:
    return {path: plain(text) for path, text in texts.items()}


def _load(file: Path, kind: type[_T]) -> _T | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=kind) if file.is_file() else None
    except (ValueError, msgspec.DecodeError) as error:
        raise SkeletransError(f"{file} is damaged: {error}. Restore it from version control.") from error
