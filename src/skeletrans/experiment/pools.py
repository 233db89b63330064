"""Where jobs run. Either place is a standard `Executor`."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress

_CONNECT_SECONDS = 20
_MOST_LOCAL_JOBS = 8  # Each has a JVM and a compiler, of about a gigabyte together.


@dataclass(frozen=True)
class Pool:
    executor: Executor
    width: Callable[[], int]  # How many jobs to keep under way. A cluster may grow and shrink.


@contextmanager
def open_pool(scheduler: str | None, workers: int | None) -> Iterator[Pool]:
    if not scheduler:
        count = workers or min(os.cpu_count() or 1, _MOST_LOCAL_JOBS)
        with ThreadPoolExecutor(count) as threads:
            yield Pool(threads, lambda: count)
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise SkeletransError("--scheduler needs Dask. Install skeletrans with its extra `dask`.") from error
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SkeletransError(f"Cannot reach a Dask scheduler at {scheduler}: {error}") from error

    def threads_of_cluster() -> int:
        try:
            return sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        except Exception as error:  # Dask has no one type for a lost connection.
            raise SkeletransError(f"Lost the scheduler at {scheduler}. The same command resumes.") from error

    with client:
        if not threads_of_cluster():
            progress.info("Waiting for a worker to join %s", scheduler)
        yield Pool(client.get_executor(pure=False), lambda: workers or max(threads_of_cluster(), 1))  # type: ignore[no-untyped-call]
