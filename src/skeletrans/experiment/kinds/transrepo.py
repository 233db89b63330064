"""TransRepo-bench: its Java modules, translated into its C# skeletons and scored with their tests."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.experiment.kind import Problem, parsed
from skeletrans.experiment.kinds.repository import WholeRepository, chosen
from skeletrans.experiment.parcels import Files, files_under


class _Entry(Struct, forbid_unknown_fields=True):
    path: str
    name: str = "transrepo"
    modules: list[str] | None = None
    sources: str | None = None  # A checkout of java-design-patterns. The benchmark's own copies do not build.


class TransRepo(WholeRepository):
    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterator[Problem]:
        task = parsed(entry, _Entry)
        root = existing_folder(folder / Path(task.path).expanduser())
        data = root / "data" if (root / "data").is_dir() else root
        # It ships more skeletons than it has tasks: those have a list of dependencies.
        if not (names := sorted(file.stem for file in data.glob("dependency_info/*.json"))):
            raise SkeletransError(f"{root} has no data/dependency_info. Check out TransRepo at commit 4f13c8964002.")
        sources = folder / Path(task.sources).expanduser() if task.sources else data / "java_origin"
        for name in chosen(names, task.modules, root):
            paths = {"source": sources / name, "skeleton": data / "c_sharp_skeleton" / name}
            yield Problem(f"{task.name}/{name}", {role: existing_folder(path) for role, path in paths.items()})

    def pack(self, problem: Problem) -> Mapping[str, Files]:
        return {**super().pack(problem), "skeleton": files_under(problem.paths["skeleton"])}
