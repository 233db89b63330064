"""Run an experiment: tasks x arms x seeds. The same command resumes."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("experiment", metavar="EXPERIMENT.toml", type=Path)
    add("-o", "--out", type=Path, required=True, metavar="DIR", help="the folder of results")
    add("--only", metavar="PATTERN", action="append", default=[], help="a task, an arm or TASK/ARM/SEED, with * and ?")
    add("--limit", metavar="N", type=int, help="only the first N problems, each under every arm and seed")
    add("--workers", metavar="N", type=int, help="jobs at once (the processors, or the cluster's threads)")
    add("--scheduler", metavar="ADDRESS", help="run the jobs on this Dask scheduler's workers")
    add("--json", action="store_true", help="print the jobs and their statistics as JSON")


def run(args: argparse.Namespace) -> int:
    from skeletrans.experiment.runner import bench
    from skeletrans.report.sweeps import print_sweep, sweep_to_json

    options = {name: getattr(args, name) for name in ("only", "limit", "workers", "scheduler", "sandbox")}
    sweep = bench(args.experiment, args.out, **options)
    if args.json:
        print(sweep_to_json(sweep))
    else:
        print_sweep(sweep)
    return sweep.exit_status
