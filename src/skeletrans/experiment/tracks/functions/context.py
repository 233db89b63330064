"""Chooses the dependencies that a prompt shows: all of them, some of them, or too many."""

import random
from pathlib import Path

from skeletrans.experiment.parcels import files_under
from skeletrans.experiment.tracks.functions.problem import SHARES, Context, FunctionTask, Variant
from skeletrans.experiment.tracks.functions.similarity import Ranking
from skeletrans.languages.grammars import identifiers, parse
from skeletrans.languages.rust.dependencies import Declaration, Index
from skeletrans.languages.rust.outline import Item
from skeletrans.languages.targeting.syntax import text_of


def index_of(crate: Path) -> Index:
    files = files_under(crate).items()
    return Index({name: path.read_text("utf-8-sig", "replace") for name, path in files if name.endswith(".rs")})


def choose_context(
    task: FunctionTask, target: Item, crate: Path, variant: Variant, extract: bool, seed: str
) -> Context:
    """The benchmark's own lists, where it has them and `extract` is off."""
    published = {} if extract else task.published
    if variant in published:
        return published[variant]
    index = index_of(crate)
    imports = [text_of(node) for node in index.outlines[task.file].imports]
    needed = index.needed_by(task.file, target, identifiers(parse(task.language, task.source)))
    full = published.get("all") or Context([each.text for each in needed], imports)
    chance = random.Random(seed)
    if variant == "redundant":
        others = [
            each for each in index.declarations if each not in needed and not index.shows(each, task.file, target)
        ]
        shown = [*full.declarations, *_lookalikes(full.declarations, others)]
        return Context(chance.sample(shown, len(shown)), full.imports)
    # One order serves every share, so a smaller share is always part of a larger one.
    count = len(full.declarations)
    kept = chance.sample(range(count), count)[: round(count * SHARES[variant])]
    return Context([full.declarations[index] for index in sorted(kept)], full.imports)


def _lookalikes(declarations: list[str], others: list[Declaration]) -> list[str]:
    """For each declaration, the most similar one that is not needed."""
    texts = [each.text for each in others if not any(each.item.text in shown for shown in declarations)]
    ranking = Ranking(texts)
    chosen: list[int] = []
    for declaration in declarations:
        chosen += [index for index in ranking.best(declaration, len(chosen) + 1) if index not in chosen][:1]
    return [texts[index] for index in chosen]
