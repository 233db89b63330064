"""RepoTransBench: Python repositories, translated so that its JUnit suites pass."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.experiment.kind import Problem, parsed
from skeletrans.experiment.kinds.repository import WholeRepository, chosen
from skeletrans.experiment.parcels import Files, files_under

_ANSWERS = "src/main/java/"


class _Entry(Struct, forbid_unknown_fields=True):
    path: str
    name: str = "repotransbench"
    sources: str | None = None
    repositories: list[str] | None = None


class _Subject(Struct):
    repo_path: str  # `owner/name`.


class RepoTransBench(WholeRepository):
    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterator[Problem]:
        task = parsed(entry, _Entry)
        root = existing_folder(folder / Path(task.path).expanduser())
        subjects = _subjects(root / "repos")
        sources = folder / Path(task.sources).expanduser() if task.sources else root / "repos/python_repos"
        checkouts, suites = _folders(sources), _folders(root / "repos/java_repos")
        for name in chosen(subjects, task.repositories, root):
            origin, suite = subjects[name]
            if suite.casefold() not in suites:
                raise SkeletransError(f"{root} has no repos/java_repos/{suite}.")
            source = checkouts.get(origin.replace("/", "___").casefold()) or checkouts.get(name.casefold())
            if not source:
                raise SkeletransError(
                    f"{sources} has no checkout of {origin}. Set `sources` to a folder of the Python repositories,"
                    " and list in `repositories` those that you have."
                )
            yield Problem(f"{task.name}/{name}", {"source": source.resolve(), "skeleton": suites[suite.casefold()]})

    def pack(self, problem: Problem) -> Mapping[str, Files]:
        """The benchmark ships a finished translation with each suite. It stays behind, so no translator can see it."""
        files = files_under(problem.paths["skeleton"])
        suite = {path: file for path, file in files.items() if not path.startswith(_ANSWERS)}
        return {**super().pack(problem), "skeleton": suite}


def _subjects(folder: Path) -> dict[str, tuple[str, str]]:
    """By a repository's name, its `owner/name` and the name of its suite."""
    try:
        listed = msgspec.json.Decoder(_Subject).decode_lines((folder / "info_raw.jsonl").read_text("utf-8-sig"))
        pairs = zip(listed, (folder / "repo_name.txt").read_text("utf-8-sig").split(), strict=True)
        return {each.repo_path.rpartition("/")[2]: (each.repo_path, suite) for each, suite in pairs}
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise SkeletransError(f"{folder.parent} is not a checkout of RepoTransBench at v1.0: {error}") from error


def _folders(folder: Path) -> dict[str, Path]:
    return {each.name.casefold(): each for each in sorted(folder.glob("*")) if each.is_dir()}
