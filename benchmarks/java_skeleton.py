"""Times Java skeleton extraction against its floor, and can check that the skeletons compile.

The floor reads the same files, parses the Java ones that get stubbed, and writes them all back unchanged.

    python benchmarks/java_skeleton.py CHECKOUTS MODULE... [--compile]
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tree_sitter import Parser

from skeletrans.core.source import project_files
from skeletrans.languages.java.plain_folder import is_test
from skeletrans.languages.java.reader import read_project
from skeletrans.skeleton.java import write_java_skeleton
from skeletrans.skeleton.java_stubs import JAVA
from skeletrans.toolchain.jdk import SHORT_RUN, jdk


def floor_for(modules: list[Path]) -> Callable[[Path, Path], None]:
    """Files are listed beforehand, so the floor pays for nothing but reading, parsing and writing."""
    parser = Parser(JAVA)
    listed = {
        module: [(name, name.endswith(".java") and not is_test(Path(name), ())) for name in project_files(module)]
        for module in modules
    }

    def copy_and_parse(module: Path, out: Path) -> None:
        for folder in {name.rpartition("/")[0] for name, _ in listed[module]}:
            (out / folder).mkdir(parents=True, exist_ok=True)
        for name, parsed in listed[module]:
            data = (module / name).read_bytes()
            if parsed:
                parser.parse(data)
            (out / name).write_bytes(data)

    return copy_and_parse


def seconds(extract: Callable[[Path, Path], None], modules: list[Path]) -> float:
    with TemporaryDirectory() as out:
        start = time.perf_counter()
        for index, module in enumerate(modules):
            extract(module, Path(out, str(index)))
        return time.perf_counter() - start


def compile_errors(module: Path) -> str:
    """javac's errors for the skeleton's main code and tests, against the module's own dependencies."""
    project = read_project(module)
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "skeleton")
        write_java_skeleton(module, out)
        sources = [out / file.relative_to(module) for file in (*project.main.sources, *project.tests.sources)]
        options = [*(f"-J{option}" for option in SHORT_RUN), "-nowarn", "-encoding", project.encoding]
        paths = ["-d", Path(scratch, "classes"), "-cp", os.pathsep.join(map(str, project.tests.classpath))]
        done = subprocess.run([jdk(project.release).javac, *options, *paths, *sources], capture_output=True, text=True)
    return done.stderr if done.returncode else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkouts", type=Path)
    parser.add_argument("modules", nargs="+")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--compile", action="store_true")
    args = parser.parse_args()
    modules = [(args.checkouts / name).resolve() for name in args.modules]
    floor = floor_for(modules)
    rounds = [(seconds(floor, modules), seconds(write_java_skeleton, modules)) for _ in range(args.rounds)]
    least, ours = (median(times) for times in zip(*rounds, strict=True))
    print(
        f"{len(modules)} modules, median of {args.rounds}: {ours:.3f} s, floor {least:.3f} s, {ours / least:.2f} times"
    )
    if not args.compile:
        return 0
    failures = {module.name: errors for module in modules if (errors := compile_errors(module))}
    for name, errors in failures.items():
        print(f"--- {name}\n{errors}")
    print(f"{len(modules) - len(failures)} of {len(modules)} skeletons compile")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
