"""Reads a RustRepoTrans checkout as it is published."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.tracks.functions.problem import VARIANTS, Context, FunctionsEntry, FunctionTask, Variant
from skeletrans.experiment.tracks.reading import read_text
from skeletrans.languages.grammars import SUFFIXES
from skeletrans.languages.rust.outline import Item, outline

_PAIRS = "function_pair_with_identical_functionality"
_CONTEXTS = "related_functions_and_datatypes_and_import"
_NOISY = "../results/rq5/Noise_Robustness/dependencies"
_LABELLED = "../results/rq5/Syntactical_Differences_Identification/dataset"
_HALF = re.compile(r"<path>\s*(.*?)\s*</path>\s*<function>\n?(.*?)</function>", re.S)
# The benchmark's own harness runs a plain `cargo test`, except in these projects.
_CARGO = {
    "incubator-milagro-crypto": ["--workspace", "--all-features", "--release"],
    "iceberg": ["--workspace", "--all-features", "--lib"],
}


def read_published(entry: FunctionsEntry, checkout: Path) -> Iterator[tuple[str, Path, FunctionTask]]:
    """Each task, with its name and its crate."""
    root = next((folder for folder in (checkout / "Evaluate", checkout) if (folder / _PAIRS).is_dir()), None)
    if not root:
        raise SkeletransError(f"{checkout} has no Evaluate/{_PAIRS}. For a crate of your own, name a file of `pairs`.")
    projects = sorted(folder.name for folder in (root / _PAIRS).iterdir() if folder.is_dir())
    if unknown := set(entry.projects) - set(projects):
        raise SkeletransError(f"{checkout} has no project {min(unknown)}. It has {', '.join(projects)}.")
    for project in entry.projects or projects:
        crate = root / "projects" / project / "rust"
        for file in sorted((root / _PAIRS / project).glob("rust__*/*.txt")):
            task = _task(entry, root, file, crate)
            stem = file.stem.removeprefix(f"projects__{project}__rust__").replace("__.rs__function__", "-")
            yield f"{project}/{task.language}/{stem.removeprefix('src__').replace('__', '.')}", crate, task


def _task(entry: FunctionsEntry, root: Path, file: Path, crate: Path) -> FunctionTask:
    halves = _HALF.findall(read_text(file, "replace"))  # One file has a character that was cut in two.
    if len(halves) != 2 or (language := SUFFIXES.get(Path(halves[1][0]).suffix)) is None:
        raise SkeletransError(f"{file} does not hold a Rust function and then a C, Java or Python one.")
    (path, answer), (_, source) = halves
    path, item = _locate(crate, path.partition("/rust/")[2], answer.strip(), file)
    project, pair = file.parent.parent.name, file.parent.name
    places: dict[Variant, Path] = {each: root / _NOISY / f"{_CONTEXTS}_{each}" for each in VARIANTS}
    places["all"] = root / _CONTEXTS
    contexts = {variant: place / project / pair / "rust" / file.name for variant, place in places.items()}
    return FunctionTask(
        language,
        source.rstrip(),
        path,
        item.qualified,
        item.line,
        _CARGO.get(project, []) if entry.cargo is None else entry.cargo,
        entry.timeout,
        {variant: _context(read_text(each)) for variant, each in contexts.items() if each.is_file()},
        (root / _LABELLED / project / pair / file.name).is_file(),
    )


def _locate(crate: Path, path: str, answer: str, pair: Path) -> tuple[str, Item]:
    """One project's paths leave out `src`."""
    for candidate in (path, f"src/{path}"):
        if (crate / candidate).is_file() and ".." not in Path(candidate).parts:
            for item in _functions(read_text(crate / candidate)):
                if answer.endswith(item.text):
                    return candidate, item
    raise SkeletransError(f"The Rust function of {pair} is not in {crate / path}.")


@lru_cache(maxsize=4)
def _functions(text: str) -> list[Item]:
    return [item for item in outline(text).items if item.is_function]


def _context(text: str) -> Context:
    declarations, _, imports = f"\n{text}".rpartition("\n------")
    return Context(
        [each.strip() for each in re.split(r"\n\n+(?=[^\s}])", declarations) if each.strip()],
        imports.strip().splitlines(),
    )
