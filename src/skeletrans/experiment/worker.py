"""A job's own process: `python -m skeletrans.experiment.worker ORDER DELIVERY`."""

import logging
import os
import shutil
import signal
import sys
import threading
import time
from pathlib import Path

import msgspec

from skeletrans.agent.checkpoint import locked
from skeletrans.agent.trajectory import without_secrets
from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.workspace import write_atomically
from skeletrans.experiment.authors import author_of
from skeletrans.experiment.kind import Job, load_kind
from skeletrans.experiment.orders import Delivery, Order
from skeletrans.experiment.parcels import files_under, packed, received
from skeletrans.experiment.versions import versions
from skeletrans.toolchain.cache import cache_root

_GRACE_SECONDS = 30  # For replies that are under way, and paid for.


def main(order_file: Path, delivery_file: Path) -> None:
    order = msgspec.msgpack.decode(order_file.read_bytes(), type=Order)
    output = cache_root() / "jobs" / order.key
    with locked(output):
        output.mkdir(parents=True, exist_ok=True)
        started = time.monotonic()
        delivery = _attempt(order, output)
        delivery.seconds, delivery.versions = time.monotonic() - started, versions(order.setup)
        delivery.output = packed(files_under(output))
        write_atomically(delivery_file, msgspec.msgpack.encode(delivery))
        # After a fault, the next try needs the replies that this one bought.
        if delivery.outcome or not order.setup.has_author:
            shutil.rmtree(output, ignore_errors=True)


def _attempt(order: Order, output: Path) -> Delivery:
    try:
        outcome = load_kind(order.kind).run(_job(order, output))
        if not outcome.rounds:
            raise SkeletransError(f"The kind {order.kind} reported no round.")
    except (SkeletransError, OSError) as error:
        return Delivery(fault=without_secrets(str(error)))
    except Exception as error:
        progress.exception("The job crashed.")
        return Delivery(fault=without_secrets(f"A fault in skeletrans: {type(error).__name__}: {error}"))
    return Delivery(outcome)


def _job(order: Order, output: Path) -> Job:
    setup = order.setup
    inputs = {name: folder for name, digest in order.inputs.items() if (folder := received(digest, None))}
    prompts, conventions = inputs.pop("prompts", None), inputs.pop("conventions", None)
    settings = msgspec.structs.replace(
        setup.settings,
        seed=order.seed,
        prompts=str(prompts) if prompts else None,
        conventions=str(conventions / "conventions") if conventions else None,
    )
    return Job(
        name=order.name,
        details=order.details,
        inputs=inputs,
        seed=order.seed,
        translator=setup.translator,
        settings=settings,
        options=setup.options,
        author=author_of(setup, settings),
        output=output,
        sandbox=order.sandbox,
        command=setup.command,
    )


def _stop_when_input_closes() -> None:
    line = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        os.read(line, 1)
        os.kill(os.getpid(), signal.SIGINT)
        time.sleep(_GRACE_SECONDS)
        os.killpg(os.getpid(), signal.SIGKILL)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=watch, daemon=True).start()


if __name__ == "__main__":
    _stop_when_input_closes()
    progress.addHandler(logging.StreamHandler())
    progress.setLevel(logging.INFO)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
