"""Runs one job on a whole repository, on a worker."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import msgspec

from skeletrans import api
from skeletrans.core.errors import SkeletransError
from skeletrans.core.verdicts import Result
from skeletrans.core.workspace import Workspace, write_atomically
from skeletrans.experiment.authors import run_agent
from skeletrans.experiment.kind import Job
from skeletrans.experiment.kinds.history import outcome_of
from skeletrans.experiment.kinds.surroundings import source_in
from skeletrans.experiment.orders import OUT, works_alone
from skeletrans.experiment.parcels import files_under
from skeletrans.experiment.records import Outcome


def translate(job: Job) -> Outcome:
    out, alone = job.output / "translation", works_alone(job.command)
    prompted = job.translator == "external" and not alone
    if alone:
        shutil.rmtree(out, ignore_errors=True)
    result = api.translate(
        source_in(job.inputs["source"]),
        out,
        translator="model" if prompted else cast(api.TranslatorName, job.translator),
        model=None if alone else job.author,
        settings=job.settings,
        skeleton=job.inputs.get("skeleton"),
        sandbox=job.sandbox,
    )
    if alone:
        result = _hand_over(job, out)
    write_atomically(job.output / "result.json", msgspec.json.encode(result))
    _check_scorable(result)
    return outcome_of(result, out, job.settings, job.options["whole"])


def _hand_over(job: Job, out: Path) -> Result:
    """The agent works on a copy. Only code comes back, so the tests and the build that score it are ours."""
    skeleton = Workspace(out).load().skeleton
    suffixes = {Path(path).suffix for path in skeleton}
    with TemporaryDirectory(prefix="skeletrans-agent-") as scratch:
        copy = shutil.copytree(out, Path(scratch, "translation"))
        run_agent([word.replace(OUT, str(copy)) for word in job.command], copy, "", job.settings)
        for name, file in files_under(copy).items():
            if file.suffix in suffixes:
                write_atomically(out / name, file.read_bytes())
    return api.evaluate(out, sandbox=job.sandbox)


def _check_scorable(result: Result) -> None:
    if not result.summary.tests:
        raise SkeletransError("No test passes in the source, so a translation cannot be scored.")
    if unrunnable := [test for test in result.tests if test.cause == "unsupported"]:
        raise SkeletransError(f"{unrunnable[0].id}: {unrunnable[0].message}")
