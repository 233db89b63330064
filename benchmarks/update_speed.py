"""Times `update` after a change to one body, and after none, beside a whole translation. Linux only.

The bodies are a seeded sample of the methods that tests reach. Each gains one statement, in a copy of the project.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from skeletrans.core.dossier import load_dossier
from skeletrans.toolchain.cache import cache_root

STATEMENT = " int unusedByTheBenchmark = 1;"


def timed(*words: str | Path) -> tuple[float, dict]:
    started = time.perf_counter()
    finished = subprocess.run([Path(sys.executable).with_name("skeletrans"), *words, "--json"], capture_output=True)
    if finished.returncode > 1:
        raise SystemExit(finished.stderr.decode())
    return time.perf_counter() - started, json.loads(finished.stdout)


def change_body(source: Path, out: Path, unit: str) -> None:
    origin = load_dossier(out).units[unit]
    lines = (source / origin.file).read_bytes().decode().split("\n")
    text = "\n".join(lines[origin.first_line - 1 :])
    changed = re.sub(r"\)[\w\s.,]*\{", lambda header: header[0] + STATEMENT, text, count=1)
    (source / origin.file).write_bytes("\n".join([*lines[: origin.first_line - 1], changed]).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, help="a checkout, such as that of commons-cli")
    parser.add_argument("--bodies", type=int, default=7)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        source, out = Path(scratch, args.project.resolve().name), Path(scratch, "out")
        shutil.copytree(args.project, source, ignore=shutil.ignore_patterns(".git"))
        timed("translate", source, "-o", out, "--dry-run")  # Resolves the dependencies.
        shutil.rmtree(cache_root() / "verdicts", ignore_errors=True)  # Every test has to run.
        whole, result = timed("translate", source, "-o", out)
        print(f"whole translation  {whole:5.1f} s")
        idle = median(timed("update", out)[0] for _ in range(3))
        print(f"no change          {idle:5.1f} s  {idle / whole:.3f}")
        written = {unit for unit, origin in load_dossier(out).units.items() if origin.first_line}
        reached = {unit for test in result["tests"] for unit in test["functions"] if re.search(r"#\w+\(", unit)}
        shares = []
        for unit in random.Random(args.seed).sample(sorted(reached & written), args.bodies):
            change_body(source, out, unit)
            seconds, result = timed("update", out)
            rewritten = sum(function["changed"] for function in result["functions"])
            rerun = sum(bool(test["engine"]) and not test["cached"] for test in result["tests"])
            shares.append(seconds / whole)
            print(f"one body           {seconds:5.1f} s  {shares[-1]:.3f}  {rewritten} written, {rerun} run  {unit}")
        print(f"median share of one body: {median(shares):.3f}")


if __name__ == "__main__":
    main()
