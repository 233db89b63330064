"""Remembers passes. One holds while every function that the test needed keeps its text."""

from collections.abc import Mapping, Set
from contextlib import suppress

import msgspec
from msgspec import Struct

from skeletrans.core.verdicts import EngineName
from skeletrans.core.workspace import write_atomically
from skeletrans.languages.scoring import Subject
from skeletrans.toolchain.cache import cache_root


class Pass(Struct):
    digests: dict[str, str]
    vacuous: bool
    engine: EngineName


class VerdictCache:
    def __init__(self, subject: Subject, unusable: Set[str], enabled: bool) -> None:
        self._digests: Mapping[str, str] = {key: subject.parts[key].digest for key in subject.parts.keys() - unusable}
        self._file = cache_root() / f"verdicts/{subject.fingerprint}.json" if enabled else None
        self._passes: dict[str, Pass] = {}
        if self._file:
            with suppress(OSError, ValueError, msgspec.DecodeError):
                self._passes = msgspec.json.decode(self._file.read_bytes(), type=dict[str, Pass])

    def find(self, question: str) -> Pass | None:
        known = self._passes.get(question) if self._file else None
        return known if known and known.digests.items() <= self._digests.items() else None

    def add(self, question: str, needed: Set[str], vacuous: bool, engine: EngineName) -> None:
        self._passes[question] = Pass({key: self._digests.get(key, "") for key in needed}, vacuous, engine)

    def save(self) -> None:
        if self._file:
            with suppress(OSError):
                write_atomically(self._file, msgspec.json.encode(self._passes))
