"""Runs the jobs of an experiment that have no result yet."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import closing
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import msgspec

from skeletrans.agent.checkpoint import locked
from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.experiment.conditions import Packer
from skeletrans.experiment.orders import Delivery, Order
from skeletrans.experiment.parcels import digest_of, packed
from skeletrans.experiment.pools import Pool, open_pool
from skeletrans.experiment.processes import carry_out, interrupt
from skeletrans.experiment.records import JobKey, Record
from skeletrans.experiment.spec import Experiment, read_experiment
from skeletrans.experiment.store import Plan, Run, check_folder, load_run, save_job, save_plan
from skeletrans.toolchain.cache import fingerprint

_POLL_SECONDS = 5


@dataclass(frozen=True)
class Sweep:
    run: Run  # Everything in the folder.
    jobs: list[Record]  # Those that were selected, whether they ran now or earlier.

    @property
    def exit_status(self) -> int:
        return int(any(job.status != "passed" for job in self.jobs))


def bench(
    experiment: str | Path,
    out: str | Path,
    *,
    only: Sequence[str] = (),
    limit: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    sandbox: bool = True,
) -> Sweep:
    """Runs tasks x arms x seeds into the folder `out`. Running it again resumes, and tries errors again."""
    for flag, count in (("--limit", limit), ("--workers", workers)):
        if count is not None and count < 1:
            raise SkeletransError(f"{flag} must be at least 1.")
    spec, out = read_experiment(Path(experiment)), Path(out)
    selected = _selected(spec.plan, [only] if isinstance(only, str) else only, limit)
    with locked(out):
        check_folder(out)
        packer = Packer(spec)
        scored = {record.key: record for record in load_run(out, spec.plan).records if record.outcome}
        for record in scored.values():
            packer.check(record)
        save_plan(out, spec.plan)
        waiting = [job for job in selected if job not in scored]
        progress.info("%d jobs, of which %d are done already", len(selected), len(selected) - len(waiting))
        if waiting:
            with open_pool(scheduler, workers) as pool:
                _Dispatcher(spec, packer, out, sandbox).run(pool, waiting)
        run = load_run(out)
    wanted = set(selected)
    return Sweep(run, [record for record in run.records if record.key in wanted])


def _selected(plan: Plan, only: Sequence[str], limit: int | None) -> list[JobKey]:
    def matches(job: JobKey, pattern: str) -> bool:
        task, arm, seed = job
        names = (task, task.rpartition("/")[2], arm, f"{task}/{arm}", f"{task}/{arm}/{seed}")
        return any(name == pattern or fnmatchcase(name, pattern) for name in names)

    jobs = list(plan.jobs())
    for pattern in only:
        if not any(matches(job, pattern) for job in jobs):
            raise SkeletransError(f"--only {pattern} matches no task, arm or TASK/ARM/SEED, such as {jobs[0][0]}.")
    jobs = [job for job in jobs if not only or any(matches(job, pattern) for pattern in only)]
    problems = set(list(dict.fromkeys(task for task, _, _ in jobs))[:limit])
    return [job for job in jobs if job[0] in problems]


class _Dispatcher:
    def __init__(self, spec: Experiment, packer: Packer, out: Path, sandbox: bool) -> None:
        self._spec, self._packer, self._out, self._sandbox = spec, packer, out, sandbox

    def run(self, pool: Pool, jobs: Sequence[JobKey]) -> None:
        with closing(self._deliveries(pool, jobs)) as deliveries:
            for done, (job, delivery) in enumerate(deliveries, 1):
                record = self._record(job, delivery)
                save_job(self._out, record, delivery.log, delivery.output)
                first_line = record.reason.partition("\n")[0]
                progress.info("[%d/%d] %s/%s/%d %s: %s", done, len(jobs), *job, record.status, first_line)

    def _deliveries(self, pool: Pool, jobs: Sequence[JobKey]) -> Generator[tuple[JobKey, Delivery], None, None]:
        """An order goes out without its files, which are sent only if the worker turns out to lack them."""
        waiting = deque((job, False) for job in jobs)
        running: dict[Future[bytes], JobKey] = {}
        try:
            while waiting or running:
                width = pool.width()
                while waiting and len(running) < width:
                    job, with_parcels = waiting.popleft()
                    running[pool.executor.submit(carry_out, self._order(job, with_parcels))] = job
                for future in wait(running, _POLL_SECONDS, FIRST_COMPLETED).done:
                    job, delivery = running.pop(future), _delivered(future)
                    if delivery.lacks_parcels:
                        waiting.appendleft((job, True))
                    else:
                        yield job, delivery
        finally:
            interrupt({self._key(job) for job in running.values()})

    def _order(self, job: JobKey, with_parcels: bool) -> bytes:
        name, arm, seed = job
        task, inputs = self._spec.tasks[name], self._packer.inputs(name, arm)
        setup, details = self._spec.setups[task.kind_name, arm], dict(task.problem.details)
        order = Order(self._key(job), task.kind_name, name, details, seed, setup, inputs, self._sandbox)
        for digest in inputs.values() if with_parcels else ():
            order.parcels[digest] = packed(self._packer.parcels[digest])
            if digest_of(self._packer.parcels[digest]) != digest:
                raise SkeletransError(f"The files of {name} changed during the run.")
        return msgspec.msgpack.encode(order)

    def _key(self, job: JobKey) -> str:
        conditions = msgspec.json.encode(self._packer.conditions(*job[:2]), order="sorted").decode()
        return fingerprint([self._spec.plan.id, repr(job), conditions])

    def _record(self, job: JobKey, delivery: Delivery) -> Record:
        (task, arm, seed), outcome = job, delivery.outcome
        return Record(
            task=task,
            arm=arm,
            seed=seed,
            status="error" if not outcome else "passed" if outcome.rounds[-1].succeeds else "failed",
            reason=outcome.reason if outcome else delivery.fault,
            kind=self._spec.tasks[task].kind_name,
            outcome=outcome,
            seconds=round(delivery.seconds, 2),
            conditions=self._packer.conditions(task, arm),
            versions=delivery.versions,
        )


def _delivered(future: Future[bytes]) -> Delivery:
    try:
        return msgspec.msgpack.decode(future.result(), type=Delivery)
    except Exception as error:
        return Delivery(fault=f"The worker did not finish the job: {type(error).__name__}: {error}")
