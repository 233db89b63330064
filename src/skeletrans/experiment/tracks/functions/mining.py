"""Finds, for the tested functions of a crate, their originals in the project that it was rewritten from."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import msgspec

from skeletrans.agent.chat import ChatModel
from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.extras import needs_extra
from skeletrans.core.progress import progress
from skeletrans.core.source import existing_folder
from skeletrans.core.translator import Author
from skeletrans.core.workspace import write_atomically
from skeletrans.experiment.parcels import files_under
from skeletrans.experiment.tracks.correspondent import Correspondent
from skeletrans.experiment.tracks.functions.context import index_of
from skeletrans.experiment.tracks.functions.pairs import Pair, Pairs, check_crate, namesakes
from skeletrans.experiment.tracks.functions.similarity import Ranking
from skeletrans.experiment.tracks.reading import read_text
from skeletrans.languages.grammars import SUFFIXES, LanguageName, SourceFunction, functions, identifiers
from skeletrans.languages.rust.dependencies import Declaration, Index, is_test_file
from skeletrans.toolchain.cache import cache_root, fingerprint

CANDIDATES = 10

_NAME_WEIGHT = 5  # A rewrite keeps names and paths more often than anything else.
_TEST_PATH = re.compile(r"(^|/)(tests?/|test_)|(_test|Tests?)\.\w+$")
_CHOICE = re.compile(r"^\W*(?:(?:the )?(?:answer|candidate)(?: is)?\W*)*(\d{1,4}|none)\W*$", re.I | re.M)
_DEFAULTS = Settings()


@dataclass(frozen=True)
class Candidate:
    file: str
    language: LanguageName
    function: SourceFunction
    ambiguous: bool  # Its file has another of the same name.


class Originals:
    """The functions of the original project, outside its tests."""

    def __init__(self, root: Path) -> None:
        self.candidates: list[Candidate] = []
        for name, path in files_under(root).items():
            if (language := SUFFIXES.get(path.suffix, "rust")) != "rust" and not _TEST_PATH.search(name):
                found = [each for each in functions(language, read_text(path, "replace")) if each.name]
                self.candidates += [Candidate(name, language, f, len(namesakes(found, f.qualified)) > 1) for f in found]
        if not self.candidates:
            raise SkeletransError(f"{root} has no C, Java or Python function.")
        self._ranking = Ranking(
            [_document(each.file, each.function.qualified, each.function.text) for each in self.candidates]
        )

    def most_like(self, target: Declaration) -> list[Candidate]:
        query = _document(target.file, target.item.qualified, target.item.text)
        return [self.candidates[index] for index in self._ranking.best(query, CANDIDATES)]


def mine_pairs(
    crate: str | Path,
    source: str | Path,
    out: str | Path,
    *,
    model: str | Author | None = None,
    settings: Settings = _DEFAULTS,
    limit: int | None = None,
) -> list[Pair]:
    """Writes a file of pairs to `out`. The model chooses among BM25's ten best; without one, the best is taken."""
    with needs_extra("tracks", "Mining pairs"):
        import tomli_w

    crate, source, out = existing_folder(Path(crate)), existing_folder(Path(source)), Path(out)
    check_crate(crate)
    if out.exists():
        raise SkeletransError(f"{out} exists already, and may hold your corrections. Name a new file.")
    if limit is not None and limit < 1:
        raise SkeletransError("--limit must be at least 1.")
    model = model or settings.model
    author = ChatModel(model, settings) if isinstance(model, str) else model
    index, originals = index_of(crate), Originals(source)
    targets = tested_functions(index)[:limit]
    progress.info("%d Rust functions that tests may reach, and %d originals", len(targets), len(originals.candidates))
    shortlists = [originals.most_like(target) for target in targets]
    if author:
        chosen = _judged(targets, shortlists, author, settings, out)
    else:
        chosen = [shortlist[0] if shortlist else None for shortlist in shortlists]
    pairs = [_pair(index, target, found, source, out) for target, found in zip(targets, chosen, strict=True) if found]
    origin = "Model-labelled among BM25's candidates" if author else "BM25's best matches, which no model has judged"
    text = f"# {origin}. Check them before you rely on them.\n\n{tomli_w.dumps(msgspec.to_builtins(Pairs(pairs)))}"
    write_atomically(out, text.encode())
    return pairs


def tested_functions(index: Index) -> list[Declaration]:
    """Those that tests name, directly or through other functions."""
    written = [each for each in index.declarations if each.item.is_function]
    unreached: dict[str, list[Declaration]] = defaultdict(list)
    for each in written:
        unreached[each.item.name].append(each)
    pending = [
        item for path, file in index.outlines.items() for item in file.items if item.in_tests or is_test_file(path)
    ]
    while pending:
        pending += [each.item for name in identifiers(pending.pop().node) for each in unreached.pop(name, ())]
    return [each for each in written if each.item.name not in unreached]


def _document(file: str, name: str, text: str) -> str:
    return f"{Path(file).stem} {name} " * _NAME_WEIGHT + text


def _judged(
    targets: Sequence[Declaration], shortlists: Sequence[list[Candidate]], author: Author, settings: Settings, out: Path
) -> list[Candidate | None]:
    # The replies are kept, so an interrupted run resumes.
    correspondent = Correspondent(author, settings, cache_root() / "pairings" / fingerprint([str(out.resolve())]))

    def choose(target: Declaration, shortlist: list[Candidate]) -> Candidate | None:
        name = f"{target.file}:{target.item.line}"
        while shortlist:
            fields = {"file": target.file, "function": target.item.text, "candidates": shortlist}
            replied = correspondent.ask("track-pairing", fields, name)
            if not replied.too_long:
                if not (said := _CHOICE.findall(replied.text)):
                    progress.warning(
                        "The reply about %s names no candidate, so it gets no pair.", target.item.qualified
                    )
                return dict(zip(map(str, range(1, CANDIDATES + 1)), shortlist, strict=False)).get(
                    said[-1] if said else ""
                )
            shortlist = shortlist[: len(shortlist) // 2]
        return None

    with ThreadPoolExecutor(settings.concurrency) as pool:
        return list(pool.map(choose, targets, shortlists))


def _pair(index: Index, target: Declaration, found: Candidate, source: Path, out: Path) -> Pair:
    item, original = target.item, found.function
    siblings = [each for each in index.outlines[target.file].items if each.is_function and not each.in_tests]
    return Pair(
        target.file,
        item.qualified,
        Path(os.path.relpath(source.resolve() / found.file, out.resolve().parent)).as_posix(),
        original.qualified,
        item.line if len(namesakes(siblings, item.qualified)) > 1 else None,
        original.line if found.ambiguous else None,
    )
