"""Gives each job a process of its own. Local threads and Dask's workers call the same function."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from skeletrans.agent.trajectory import without_secrets
from skeletrans.experiment.orders import Delivery, Order
from skeletrans.experiment.parcels import received

_KEPT_LOG = 200_000
_running: dict[subprocess.Popen[bytes], str] = {}


def carry_out(message: bytes) -> bytes:
    """An encoded `Order` in, an encoded `Delivery` out."""
    order = msgspec.msgpack.decode(message, type=Order)
    folders = [received(digest, order.parcels.get(digest)) for digest in order.inputs.values()]
    order.parcels = {}
    return msgspec.msgpack.encode(_in_process(order) if all(folders) else Delivery(lacks_parcels=True))


def interrupt(keys: set[str]) -> None:
    """Stops those of some orders that were started from this process."""
    for process, key in list(_running.items()):
        if key in keys and process.stdin:
            process.stdin.close()


def _in_process(order: Order) -> Delivery:
    with TemporaryDirectory(prefix="skeletrans-job-") as scratch:
        asked, answered, log = (Path(scratch, name) for name in ("order", "delivery", "log"))
        asked.write_bytes(msgspec.msgpack.encode(order))
        command = [sys.executable, "-P", "-m", "skeletrans.experiment.worker", str(asked), str(answered)]
        # The job stops when its input closes, so it never outlives us, however we end.
        with (
            log.open("wb") as sink,
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=sink, stderr=sink, start_new_session=True) as job,
        ):
            _running[job] = order.key
            try:
                status = job.wait()
            finally:
                del _running[job]
        if answered.is_file():
            delivery = msgspec.msgpack.decode(answered.read_bytes(), type=Delivery)
        else:
            how = f"was killed by signal {-status}" if status < 0 else f"ended with status {status}"
            delivery = Delivery(fault=f"The job's process {how}.")
        delivery.log = without_secrets(log.read_text("utf-8", "replace"))[-_KEPT_LOG:]
        return delivery
