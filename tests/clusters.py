"""A real Dask scheduler and its worker processes, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@dataclass
class Cluster:
    address: str
    scheduler: subprocess.Popen
    workers: list[subprocess.Popen]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It did not happen in time."
        time.sleep(0.05)
    return found


@contextmanager
def cluster(folder: Path, environments: list[dict[str, str]]):
    """One single-threaded worker for each environment. They have no nanny, so one that is killed stays dead."""
    folder.mkdir(parents=True, exist_ok=True)
    contact = folder / "scheduler.json"
    with ExitStack() as stack:

        def start(name, words, environment):
            log = stack.enter_context((folder / f"{name}.log").open("w"))
            command = [sys.executable, "-m", "dask", *words, *_LOOPBACK]
            process = subprocess.Popen(command, cwd=folder, env=os.environ | environment, stdout=log, stderr=log)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", ["scheduler", "--port", "0", "--scheduler-file", contact], {})
        wait_until(lambda: contact.is_file() and contact.read_text().rstrip().endswith("}"))
        address = json.loads(contact.read_text())["address"]
        words = ["worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", folder]
        workers = [start(f"worker-{index}", words, each) for index, each in enumerate(environments)]
        wait_until(lambda: (folder / "scheduler.log").read_text().count("Register worker") >= len(workers))
        yield Cluster(address, scheduler, workers)
