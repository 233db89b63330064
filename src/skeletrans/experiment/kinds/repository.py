"""A source repository, translated and scored with its own tests."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar

from msgspec import Struct

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.experiment.kind import Job, Kind, Problem, parsed
from skeletrans.experiment.parcels import Files
from skeletrans.experiment.records import Outcome


class WholeRepository(Kind):
    """Its problems have a `source` among their paths, and may have a `skeleton`."""

    defaults: ClassVar[Mapping[str, Any]] = {"whole": False}

    def check(self, translator: str, settings: Settings, options: Mapping[str, Any]) -> None:
        if not isinstance(options["whole"], bool):
            raise SkeletransError("`whole` must be true or false.")

    def pack(self, problem: Problem) -> Mapping[str, Files]:
        from skeletrans.experiment.kinds.surroundings import source_files

        return {"source": source_files(problem.paths["source"])}

    def run(self, job: Job) -> Outcome:
        from skeletrans.experiment.kinds.translating import translate

        return translate(job)


def chosen(names: Iterable[str], wanted: list[str] | None, where: Path) -> list[str]:
    """Some of a benchmark's problems, or all."""
    names = list(names)
    if missing := [name for name in wanted or () if name not in names]:
        raise SkeletransError(f"{where} has no problem named {missing[0]}. It has {', '.join(names[:20])}.")
    return names if wanted is None else wanted


class _Entry(Struct, forbid_unknown_fields=True):
    path: str
    name: str = ""
    modules: list[str] = []


class Repository(WholeRepository):
    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterator[Problem]:
        task = parsed(entry, _Entry)
        if "://" in task.path:
            raise SkeletransError("A task's `path` cannot be a URL. Clone it, so that every job sees the same commit.")
        root = existing_folder(folder / Path(task.path).expanduser())
        if not task.modules:
            yield Problem(task.name or root.name, {"source": root})
        for module in task.modules:
            yield Problem(f"{task.name}/{module}" if task.name else module, {"source": existing_folder(root / module)})
