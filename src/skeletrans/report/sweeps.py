"""What `skeletrans bench` prints."""

from collections import Counter

import msgspec
from rich import box
from rich.console import Console
from rich.table import Table

from skeletrans.experiment.boards import boards
from skeletrans.experiment.runner import Sweep
from skeletrans.experiment.store import FORMAT
from skeletrans.report.experiment_sections import scores_table
from skeletrans.report.terminal import plain_text

_SHOWN_ERRORS = 5


def sweep_to_json(sweep: Sweep) -> str:
    """Times and versions stay in the records, so the `jobs` of two runs can be compared."""
    jobs = [{name: getattr(job, name) for name in ("task", "arm", "seed", "status", "reason")} for job in sweep.jobs]
    encoded = msgspec.json.encode({"format": FORMAT, "jobs": jobs, "boards": boards(sweep.run)})
    return msgspec.json.format(encoded, indent=2).decode()


def print_sweep(sweep: Sweep) -> None:
    console = Console()
    for board in boards(sweep.run):
        scores = scores_table(board)
        table = Table(*scores.columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for row in scores.rows:
            table.add_row(*(plain_text(str(cell)) for cell in row))
        if scores.rows:
            console.print(plain_text(board.kind), table)
        for note in board.notes:
            console.print(plain_text(note), soft_wrap=True)
    for job in [job for job in sweep.jobs if job.status == "error"][:_SHOWN_ERRORS]:
        console.print(plain_text(f"{job.task}/{job.arm}/{job.seed}: {job.reason}"), soft_wrap=True)
    counts = Counter(job.status for job in sweep.jobs)
    again = " The same command tries the errors again." if counts["error"] else ""
    console.print(f"Jobs: {counts['passed']} passed, {counts['failed']} failed, {counts['error']} errors.{again}")
    console.print(plain_text(f"Next: `skeletrans report {sweep.run.folder} -o report.html`."), soft_wrap=True)
