"""Runs an experiment locally, then on two Dask workers of which one is killed in a job, and compares the results.

python benchmarks/sweep_agreement.py EXPERIMENT.toml FOLDER
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import msgspec
from clusters import cluster, wait_until

from skeletrans.core.verdicts import Result
from skeletrans.experiment.runner import Sweep, bench


def results(sweep: Sweep) -> dict:
    """By job, its status, reason and rounds, and each test's verdict."""
    found = {}
    for job in sweep.jobs:
        file = sweep.run.output(job) / "result.json"
        tests = msgspec.json.decode(file.read_bytes(), type=Result).tests if file.is_file() else []
        rounds = job.outcome and job.outcome.rounds
        found[job.key] = (job.status, job.reason, rounds, [(test.id, test.status, test.vacuous) for test in tests])
    return found


def main(experiment: Path, folder: Path) -> int:
    folder.mkdir()
    started = time.monotonic()
    local = results(bench(experiment, folder / "local", workers=2))
    print(f"Locally: {len(local)} jobs in {time.monotonic() - started:.0f} s")
    with cluster(folder / "cluster", [{}, {}]) as running, ThreadPoolExecutor(1) as background:
        started = time.monotonic()
        sweep = background.submit(bench, experiment, folder / "dask", scheduler=running.address)
        victim = psutil.Process(running.workers[0].pid)

        def finished() -> int:
            return len(list(folder.glob("dask/jobs/*/*/*/record.json")))

        wait_until(lambda: finished() >= len(local) // 2 and len(victim.children(recursive=True)) > 1, 3600)
        victim.kill()
        print(f"Killed a worker inside a job, after {finished()} jobs")
        remote = results(sweep.result())
        print(f"On Dask: {len(remote)} jobs in {time.monotonic() - started:.0f} s")
    for key, (status, reason, *_) in local.items():
        print("same" if remote[key] == local[key] else "DIFFERENT", *key, status, reason)
    print(f"{sum(len(each[3]) for each in local.values())} verdicts compared")
    return int(local != remote or any(each[0] == "error" for each in local.values()))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]).absolute()))
