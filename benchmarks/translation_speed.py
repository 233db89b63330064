"""Times a whole translation beside the source's `mvn test` and the output's `dotnet test`. Linux only.

Both yardsticks start without build output, and run the project's tests outside the sandbox.
"""

import argparse
import os
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory


def seconds(*command: object, cwd: Path | None = None) -> float:
    started = time.perf_counter()
    finished = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    if finished.returncode > 1:
        raise SystemExit(finished.stdout + finished.stderr)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    rows = []
    for _ in range(args.repeats):
        with TemporaryDirectory() as folder:
            out, copy = Path(folder, "out"), shutil.copytree(args.project, Path(folder, "source"))
            rows.append(
                (
                    seconds("skeletrans", "translate", args.project, "-o", out),
                    seconds("skeletrans", "exec", "--", "mvn", "--offline", "test", cwd=copy),
                    seconds("skeletrans", "exec", "--", "dotnet", "test", "--disable-build-servers", cwd=out),
                )
            )
    ours, maven, dotnet = map(median, zip(*rows, strict=True))
    print(f"translate {ours:.1f} s, mvn test {maven:.1f} s, dotnet test {dotnet:.1f} s; load {os.getloadavg()[0]:.1f}")
    print(f"{ours / (maven + dotnet):.2f} times their sum")


if __name__ == "__main__":
    main()
