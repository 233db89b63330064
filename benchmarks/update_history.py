"""Follows a library's real history with `update`, and compares each step with a fresh translation of that commit.

A step is a commit that changes the main code. One whose source does not build here is listed, and passed over.
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import git

from skeletrans import api
from skeletrans.core.dossier import load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.verdicts import Result
from skeletrans.toolchain.cache import cache_root

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from translations import project_files


def verdicts(result: Result) -> list[object]:
    tests = [(test.id, test.status, test.vacuous, test.functions) for test in result.tests]
    return [*tests, *((function.id, function.file, function.status) for function in result.functions)]


def signatures(out: Path) -> dict[str, set[str]]:
    """The parameter lists of each member of the main code."""
    found: dict[str, set[str]] = {}
    for unit, origin in load_dossier(out).units.items():
        if "src/main/" in origin.file:
            found.setdefault(unit.partition("(")[0], set()).add(unit)
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, help="a checkout with its history, or a module of one")
    parser.add_argument("--commits", type=int, default=20, help="the last so many")
    parser.add_argument("--until", default="HEAD")
    args = parser.parse_args()
    with git.Repo(args.project, search_parent_directories=True) as repository:
        code = f":(glob){os.path.relpath(args.project.resolve(), repository.working_dir)}/src/main/**/*.java"
        found = repository.iter_commits(args.until, code.replace(")./", ")"), first_parent=True)
        first, *commits = [commit.hexsha[:12] for commit in found][: args.commits + 1][::-1]
    followed = same = resigned = 0
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        api.translate(args.project, out, revision=first)
        for commit in commits:
            before, fresh = signatures(out), Path(scratch, commit)
            try:
                updated = api.update(out, revision=commit)
            except SkeletransError as error:
                print(f"{commit}  not followed: {str(error).splitlines()[0]}")
                continue
            for remembered in (cache_root() / "verdicts").glob("*.json"):  # The fresh one runs every test.
                remembered.unlink(missing_ok=True)
            expected = api.translate(args.project, fresh, revision=commit)
            after = signatures(out)
            altered = sum(before[name] != after[name] for name in before.keys() & after.keys())
            agrees = project_files(out) == project_files(fresh), verdicts(updated) == verdicts(expected)
            followed, same, resigned = followed + 1, same + all(agrees), resigned + bool(altered)
            print(
                f"{commit}  same files: {agrees[0]}, same verdicts: {agrees[1]}; "
                f"{sum(function.changed for function in updated.functions)} written, {altered} with other parameters, "
                f"{len(before.keys() ^ after.keys())} added or deleted; "
                f"{sum(test.cached for test in updated.tests)} of {updated.summary.tests} verdicts kept",
                flush=True,
            )
    print(f"{same} of {followed} commits agree. {resigned} of them change the parameters of a member.")
    return int(same < followed)


if __name__ == "__main__":
    sys.exit(main())
