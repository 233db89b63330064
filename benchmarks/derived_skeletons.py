"""Derives a skeleton for each Maven project in a folder from its tests alone, and counts those that compile.

    python benchmarks/derived_skeletons.py RepoTransBench/repos/java_repos

No Python source is read, and no test is run.
"""

import sys
from collections import Counter
from pathlib import Path

from skeletrans.agent.given_suite import read_suite
from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.targeting.compiler import JavaCompiler
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.targeting.compiler import located
from skeletrans.skeleton.suite.declarations import print_files
from skeletrans.skeleton.suite.derivation import derive
from skeletrans.skeleton.suite.ported import Ported


def outcome(folder: Path, compiler: JavaCompiler) -> str:
    try:
        suite = read_suite(folder)
    except SkeletransError:
        return "cannot be read"
    classes = derive(suite.tests, Ported({}), compiler, suite.module)
    code = {path: file.text for path, file in print_files(classes).items()} | suite.tests
    errors = located(compiler.project_errors(code, None, suite.module), code, JAVA.parsed)
    if all(error.function and error.file in suite.tests for error in errors):
        return "has errors only inside test functions" if errors else "compiles whole"
    return "has other errors"


def main() -> None:
    counts = Counter[str]()
    with JavaCompiler() as compiler:
        for folder in sorted(Path(sys.argv[1]).iterdir()):
            counts[found := outcome(folder, compiler)] += 1
            print(f"{folder.name}: {found}", flush=True)
    print(*(f"{count} of {counts.total()}: {found}" for found, count in counts.most_common()), sep="\n")


if __name__ == "__main__":
    main()
