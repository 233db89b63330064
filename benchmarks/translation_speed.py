"""Times a whole translation beside the source's `mvn test` and the output's `dotnet test`. Linux only.

Both yardsticks start without build output, and run in the sandbox. Memory is the peak over the process tree.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from skeletrans.toolchain.cache import cache_root
from skeletrans.toolchain.doctor import toolchain_environment
from skeletrans.toolchain.sandbox import Sandbox

REPOSITORY = Path.home() / ".m2/repository"


def resident_megabytes(process: int) -> float:
    try:
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        children = [
            child
            for task in Path(f"/proc/{process}/task").iterdir()
            for child in (task / "children").read_text().split()
        ]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(resident_megabytes(int(child)) for child in children)


def translate(project: Path, out: Path) -> tuple[float, float]:
    command = [Path(sys.executable).with_name("skeletrans"), "translate", project, "-o", out]
    shutil.rmtree(cache_root() / "verdicts", ignore_errors=True)  # Every test has to run.
    started, peak = time.perf_counter(), 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_megabytes(process.pid))
            time.sleep(0.1)
    if process.returncode > 1:
        raise SystemExit(f"{project} cannot be translated.")
    return time.perf_counter() - started, peak


def tested(folder: Path, command: list[str], proof: str) -> float:
    environment = {
        name: value
        for name, value in toolchain_environment().items()
        if name == "PATH" or value != os.environ.get(name)
    }
    sandbox = Sandbox(folder, [cache_root(), REPOSITORY, Path("/etc/maven")], environment)
    started = time.perf_counter()
    finished = sandbox.run(command, timeout=1800)
    if proof not in finished.output:
        raise SystemExit(finished.output[-3000:])
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--maven", action="append", default=[], help="another option for Maven")
    args = parser.parse_args()
    maven = ["mvn", f"-Dmaven.repo.local={REPOSITORY}", *args.maven, "test"]
    rows = []
    for repeat in range(args.repeats):
        with TemporaryDirectory() as folder:
            out, copy = Path(folder, "out"), shutil.copytree(args.project, Path(folder, "source"))
            if not repeat:
                # Fetches Maven's plugins. No test has this tag, so none runs.
                warm = shutil.copytree(args.project, Path(folder, "warm"))
                subprocess.run(
                    [*maven, "-Dgroups=no-such-tag"], cwd=warm, env=toolchain_environment(), capture_output=True
                )
            ours = translate(args.project, out)
            rows.append(
                (*ours, tested(copy, [*maven, "--offline"], "Tests run:"), tested(out, ["dotnet", "test"], "Passed:"))
            )
    seconds, megabytes, java, dotnet = map(median, zip(*rows, strict=True))
    print(f"translate {seconds:.1f} s and {megabytes:.0f} MB, mvn test {java:.1f} s, dotnet test {dotnet:.1f} s")
    print(f"{seconds / (java + dotnet):.2f} times their sum")


if __name__ == "__main__":
    main()
