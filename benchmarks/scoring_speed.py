"""Times `skeletrans eval --no-cache` with each engine, as a whole process, and measures its memory.

Linux only. The native engine may be timed on a random sample; only its cost per test is then scaled up.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import scoring_projects

from skeletrans.core.workspace import Workspace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    scoring_projects.add_arguments(parser)
    parser.add_argument("--sample", type=int, default=20, help="the most tests to give the native engine")
    parser.add_argument("--repeats", type=int, default=5, help="runs of the fast engine")
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for out in scoring_projects.copies(args, Path(scratch)):
            compare(out, args)


def compare(out: Path, args: argparse.Namespace) -> None:
    _, result, megabytes = run(out, "fast", watch_memory=True)
    state = Workspace(out).load()
    scoring_projects.complete_traces(state, {test["id"]: test["functions"] for test in result["tests"]})
    times = [run(out, "fast")[0] for _ in range(args.repeats)]
    # A test that neither engine has to run costs the native one nothing, so it is not in the sample.
    ran = {test["id"]: test["status"] for test in result["tests"] if test["engine"]}
    sample = random.Random(args.seed).sample(sorted(ran), min(args.sample, len(ran)))
    scoring_projects.keep_tests(out, state, sample)
    overhead = run(out, "fast")[0]
    measured, checked, _ = run(out, "native")
    native = overhead + (measured - overhead) * len(ran) / len(checked["tests"])
    same = sum(test["status"] == ran[test["id"]] for test in checked["tests"])
    print(
        f"{out.name}: {len(ran)} tests run, {result['summary']['passed']} pass; load {os.getloadavg()[0]:.1f}\n"
        f"  fast   {median(times):.2f} s ({min(times):.2f} to {max(times):.2f}), at most {megabytes} MB\n"
        f"  native {measured:.1f} s for {len(checked['tests'])} tests ({same} agree), so {native:.0f} s for all\n"
        f"  {native / median(times):.0f} times faster",
        flush=True,
    )


def run(out: Path, engine: str, watch_memory: bool = False) -> tuple[float, dict, int]:
    command = [Path(sys.executable).with_name("skeletrans"), "eval", out, "--engine", engine, "--no-cache", "--json"]
    samples = [0]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:

        def watch() -> None:
            while process.returncode is None:
                samples.append(resident_bytes(process.pid))
                time.sleep(0.02)

        if watch_memory:
            threading.Thread(target=watch, daemon=True).start()
        output, _ = process.communicate()
    return time.perf_counter() - started, json.loads(output), max(samples) >> 20


def resident_bytes(pid: int) -> int:
    """Of a process and all its descendants. Shared pages count once for each, so this errs high."""
    children, pages = defaultdict(list), {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            fields = (folder / "stat").read_text().rpartition(")")[2].split()
            pages[int(folder.name)] = int(fields[21])
            children[int(fields[1])].append(int(folder.name))
    family = [pid]
    for member in family:
        family += children[member]
    return sum(pages.get(member, 0) for member in family) * os.sysconf("SC_PAGE_SIZE")


if __name__ == "__main__":
    main()
