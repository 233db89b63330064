"""A kind of task that needs no compiler, for testing the runner."""

import os
import signal
import time
from pathlib import Path
from typing import ClassVar

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.kind import Kind, Problem
from skeletrans.experiment.parcels import files_under
from skeletrans.experiment.records import Outcome, Round


class Toy(Kind):
    """A problem is a folder whose `score` file says how many of 10 tests pass. Files in `signals` steer its jobs."""

    defaults: ClassVar = {"bonus": 0, "temperature": 0.6}
    seeds = (7, 8)

    def problems(self, entry, folder):
        for each in sorted((folder / entry["path"]).iterdir()):
            yield Problem(each.name, {"files": each}, {"signals": str(folder / "signals")})

    def pack(self, problem):
        return {"files": files_under(problem.paths["files"])}

    def run(self, job):
        signals = Path(job.details["signals"])
        with (signals / "started").open("a") as log:
            log.write(f"{job.name} {job.seed} {os.getpid()} {os.getppid()}\n")
        while (signals / f"hold-{job.name}").exists():
            time.sleep(0.05)
        if (signals / f"fail-{job.name}").exists():
            raise SkeletransError("The compiler is missing.")
        if (signals / f"crash-{job.name}").exists():
            os.kill(os.getpid(), signal.SIGKILL)
        passed = min(int((job.inputs["files"] / "score").read_text()) + job.options["bonus"], 10)
        (job.output / "temperature").write_text(str(job.settings.temperature))
        return Outcome(f"{passed} of 10", [Round(10, 10, passed, True)])
