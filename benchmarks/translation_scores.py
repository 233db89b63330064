"""Translates Java projects with the rules alone, and prints each one's score and their mean.

A project that cannot be translated counts as 0.
"""

import argparse
import subprocess
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from skeletrans.api import translate
from skeletrans.core.errors import SkeletransError


def dotnet(action: str, out: Path) -> bool:
    command = ["skeletrans", "exec", "--", "dotnet", action, str(out), "--disable-build-servers"]
    return subprocess.run(command, capture_output=True).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", type=Path, nargs="+")
    parser.add_argument("--build", action="store_true", help="also run `dotnet build` on each output")
    args = parser.parse_args()
    rates = []
    for project in args.projects:
        with TemporaryDirectory() as scratch:
            out, started = Path(scratch, "out"), time.perf_counter()
            try:
                result = translate(project, out)
            except SkeletransError as error:
                print(f"{project.name}: {error}", flush=True)
                rates.append(0.0)
                continue
            summary, seconds = result.summary, time.perf_counter() - started
            builds = not result.whole_errors and (not args.build or dotnet("build", out))
        rates.append(summary.pass_rate)
        print(
            f"{project.name}: {summary.passed}/{summary.tests} pass ({summary.vacuous} vacuous), "
            f"{summary.untranslated}/{summary.functions} functions left, "
            f"{'builds' if builds else 'DOES NOT BUILD'}, {seconds:.0f} s",
            flush=True,
        )
    print(f"mean {mean(rates):.1%}; {rates.count(1)} of {len(rates)} pass whole")


if __name__ == "__main__":
    main()
