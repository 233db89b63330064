"""Compares `skeletrans eval --whole` with a plain `mvn test` of each Java translation. Exits with 1 on a difference."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import scoring_projects

from skeletrans.core.workspace import Workspace
from skeletrans.eval.api import evaluate
from skeletrans.languages.java.scoring.plain_run import passing_in_maven
from skeletrans.languages.java.targeting.compiler import JavaCompiler


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    scoring_projects.add_arguments(parser)
    differences = 0
    with TemporaryDirectory() as scratch, JavaCompiler() as compiler:
        for out in scoring_projects.copies(parser.parse_args(), Path(scratch)):
            targets, passing = Workspace(out).load().tests, passing_in_maven(out)
            result = evaluate(out, whole=True, cache=False, compiler=compiler)
            counted = [test for test in result.tests if test.status != "skipped"]
            different = [test for test in counted if (test.status == "passed") != (targets.get(test.id) in passing)]
            differences += len(different)
            print(
                f"{out.name}: {len(counted)} tests, {result.summary.passed} pass, {len(different)} differ", flush=True
            )
            for test in different:
                print(f"  {test.id}: {test.status} in eval. {test.cause} {test.message[:200]}")
    return int(bool(differences))


if __name__ == "__main__":
    sys.exit(main())
