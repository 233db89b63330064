"""Seeded rounds of edits to a source and to its translation, through the real command, which is killed in each.

Half of the kills come at a random time, and half as soon as the update starts to write.
"""

import argparse
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from skeletrans import api

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from evolving import Library, edit_by_hand, lost_marks

ROUNDS_PER_LIBRARY = 10


def killed_update(out: Path, seconds: float) -> bool:
    """Returns whether the kill left the project half written."""
    journal, deadline = out / ".skeletrans/pending.json", time.monotonic() + seconds
    command = [Path(sys.executable).with_name("skeletrans"), "update", out]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, start_new_session=True, env={**os.environ, "TMPDIR": str(out.parent)}, **quiet
    ) as run:
        while run.poll() is None and time.monotonic() < deadline and not journal.exists():
            time.sleep(0.0005)
        with suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
    return journal.exists()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    random, lost, edits, torn, conflicted = Random(args.seed), set(), 0, 0, 0
    with TemporaryDirectory() as scratch:
        for number in range(args.rounds):
            if number % ROUNDS_PER_LIBRARY == 0:
                library, marks = Library(random), []
                source, out = Path(scratch, f"{number}/demo"), Path(scratch, f"{number}/out")
                api.translate(library.write(source), out)
            library.change()
            library.change()
            library.write(source)
            for killed in (False, False, True):
                if killed:
                    torn += killed_update(out, random.choice([random.uniform(0, 3), 600]))
                marks.append(9_000_001 + (edits := edits + 1))
                edit_by_hand(out, random, marks[-1])
            conflicted += bool(api.update(out, resolve=random.choice([None, None, "mine"])).conflicts)
            lost.update(lost_marks(out, marks))
    print(
        f"{args.rounds} rounds, {edits} hand edits, {len(lost)} lost. "
        f"{torn} kills came while files were being written, and {conflicted} rounds ended with a conflict."
    )
    return int(bool(lost))


if __name__ == "__main__":
    sys.exit(main())
