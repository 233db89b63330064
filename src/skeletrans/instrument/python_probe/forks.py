"""Runs jobs in a copy of this process, so that they start from the same state and can be ended."""

import os
import random
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from os import _exit
from typing import TypeVar

Job = TypeVar("Job")


def run_forked(
    jobs: Sequence[Job], run: Callable[[Job, Job | None], bytes], timeout: float
) -> Iterator[tuple[Job, bytes | str]]:
    """Each job with its answer, or with why it gave none. After such a job the rest go on in a new copy.

    `run` is also given the job that comes next.
    """
    done = 0
    while done < len(jobs):
        answers, sender = Pipe(duplex=False)
        seed = random.getstate()
        if not (child := os.fork()):
            random.setstate(seed)  # A fork reseeds, and a module may have seeded on import.
            _serve(jobs[done:], run, sender)
        sender.close()
        try:
            for job in jobs[done:]:
                answer = _wait(answers, timeout)
                done += 1
                yield job, answer
                if isinstance(answer, str):
                    break
        finally:
            answers.close()
            for kill in (os.kill, os.killpg):
                with suppress(OSError):
                    kill(child, signal.SIGKILL)
            os.waitpid(child, 0)


def _serve(jobs: Sequence[Job], run: Callable[[Job, Job | None], bytes], sender: Connection) -> None:
    try:
        os.setpgid(0, 0)
        for job, following in zip(jobs, [*jobs[1:], None], strict=True):
            sender.send_bytes(run(job, following))
    except BaseException:
        traceback.print_exc()
    finally:
        _exit(0)


def _wait(answers: Connection, timeout: float) -> bytes | str:
    try:
        return answers.recv_bytes() if answers.poll(timeout) else f"It did not finish in {timeout:g} s."
    except EOFError:
        return "It ended the Python process."
