"""Ties a translation to its source, and tells cheaply whether that has changed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import msgspec

from skeletrans.agent.pair import Pair, choose_pair
from skeletrans.agent.start import Source
from skeletrans.core.base import Link
from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import is_url, open_source, without_password
from skeletrans.core.workspace import write_atomically
from skeletrans.toolchain.cache import cache_root, fingerprint, fingerprint_files


@dataclass(frozen=True)
class Upstream:
    """A source that is open."""

    named: str  # The folder or URL, as it was given.
    root: Path
    pair: Pair
    mappings: Sequence[Path]

    def inputs(self, reach: str) -> str:
        folders = {self.root, (self.root / reach).resolve()}
        files = (file for folder in folders for file in self.pair.inputs(folder))
        return fingerprint([version("skeletrans"), fingerprint_files(files, min(folders)), *self.mappings])

    def link(self, out: Path, source: Source, only: list[str] | None, reach: str, inputs: str) -> Link:
        """`inputs` were taken for `reach` before the source was read, so that an edit made since is not missed."""
        found = _relative(source.program.root if source.program else self.root, self.root)
        link = Link(source="", reach=found, only=only, inputs=inputs if found == reach else self.inputs(found))
        return self.relocated(out, link)

    def relocated(self, out: Path, link: Link) -> Link:
        source = without_password(self.named) if is_url(self.named) else _relative(Path(self.named).expanduser(), out)
        return msgspec.structs.replace(link, source=source, mappings=[_relative(file, out) for file in self.mappings])


@contextmanager
def open_upstream(named: str, revision: str | None, to: str | None, mappings: Sequence[Path]) -> Iterator[Upstream]:
    with open_source(named, revision) as root:
        yield Upstream(named, root, choose_pair(root, to, mappings), mappings)


def remember(out: Path, link: Link) -> None:
    """Notes where the paths lead from here, for a copy of the translation elsewhere on this machine."""
    with suppress(OSError):
        write_atomically(_home_file(link), os.fsencode(out.resolve()))


def source_of(out: Path, link: Link | None) -> str:
    if not link:
        raise SkeletransError(f"{out} does not record where its source is. Name it once, with --source.")
    return link.source if is_url(link.source) else str(_found(out, link, link.source, "--source"))


def mappings_of(out: Path, link: Link | None) -> list[Path]:
    return [_found(out, link, path, "--mappings") for path in link.mappings] if link else []


def _found(out: Path, link: Link, path: str, flag: str) -> Path:
    homes = [out.resolve()]
    with suppress(OSError):
        homes.append(Path(os.fsdecode(_home_file(link).read_bytes())))
    places = [Path(os.path.normpath(home / path)) for home in homes]
    if found := next(filter(Path.exists, places), None):
        return found
    raise SkeletransError(f"{out} was made from {places[0]}, which is not there. Say where it is now with {flag}.")


def _home_file(link: Link) -> Path:
    return cache_root() / f"homes/{fingerprint([link.source, link.inputs])}"


def _relative(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path.resolve(), start.resolve())).as_posix()
