"""The kind `rustrepotrans`."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.experiment.kind import Job, Problem, parsed
from skeletrans.experiment.parcels import Files, files_under
from skeletrans.experiment.tracks.functions.exercise import FunctionExercise
from skeletrans.experiment.tracks.functions.pairs import read_pairs
from skeletrans.experiment.tracks.functions.problem import VARIANTS, FunctionsEntry, FunctionTask
from skeletrans.experiment.tracks.functions.published import read_published
from skeletrans.experiment.tracks.track import Track
from skeletrans.languages.rust.crate import Crate


class RustRepoTrans(Track):
    # The paper's greedy decoding, with one round of debugging.
    defaults: ClassVar[Mapping[str, Any]] = {
        "attempts": 2,
        "temperature": 0,
        "control": None,
        "dependencies": "all",
        "extract": False,
    }

    def __init__(self) -> None:
        self._files_under = cache(files_under)

    def problems(self, entry: Mapping[str, Any], folder: Path) -> Iterator[Problem]:
        listed = parsed(entry, FunctionsEntry)
        path = existing_folder(folder / listed.path)
        found = read_pairs(listed, path, folder / listed.pairs) if listed.pairs else read_published(listed, path)
        prefix = listed.name or (path.name if listed.pairs else "rustrepotrans")
        for name, crate, task in found:
            yield Problem(f"{prefix}/{name}", {"crate": crate}, msgspec.to_builtins(task))

    def pack(self, problem: Problem) -> Mapping[str, Files]:
        return {"crate": self._files_under(problem.paths["crate"])}

    def check(self, translator: str, settings: Settings, options: Mapping[str, Any]) -> None:
        super().check(translator, settings, options)
        if options["dependencies"] not in VARIANTS:
            raise SkeletransError(f"`dependencies` must be one of {', '.join(VARIANTS)}.")
        if not isinstance(options["extract"], bool):
            raise SkeletransError("`extract` must be true or false.")

    def exercise(self, job: Job) -> FunctionExercise:
        task = msgspec.convert(job.details, FunctionTask)
        crate = Crate(job.inputs["crate"], task.cargo, job.sandbox)
        return FunctionExercise(
            task, crate, job.options["dependencies"], job.options["extract"], f"{job.name} {job.seed}"
        )
