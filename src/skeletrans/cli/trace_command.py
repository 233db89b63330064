"""Run the source's tests, and record the functions that each one reaches."""

import argparse
from collections import Counter
from pathlib import Path

from skeletrans.core.errors import SkeletransError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a folder or a git URL")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="FILE", help="where to write the JSON")
    parser.add_argument("--timeout", type=_positive, metavar="SECONDS", help="the limit for each test (default: 60)")


def run(args: argparse.Namespace) -> int:
    import msgspec

    from skeletrans import api
    from skeletrans.core.workspace import write_atomically

    out: Path = args.out.resolve()
    if out.is_dir():
        raise SkeletransError(f"{args.out} is a folder. Name a file for the trace.")
    if out.is_relative_to(Path(args.source).expanduser().resolve()):
        raise SkeletransError(f"{args.out} is inside the source, which is never written to.")
    trace = api.trace(args.source, args.sandbox, args.timeout)
    try:
        write_atomically(out, msgspec.json.format(msgspec.json.encode(trace), indent=1) + b"\n")
    except OSError as error:
        raise SkeletransError(f"Could not write {args.out}: {error.strerror}.") from error
    outcomes = Counter(test.outcome for test in trace.tests)
    reached = {unit for test in trace.tests if test.outcome == "passed" for unit in test.units}.intersection(
        trace.units
    )
    print(
        f"{len(trace.tests)} tests: {outcomes['passed']} passed, {outcomes['failed']} failed, "
        f"{outcomes['disabled']} disabled. The passing ones reach {len(reached)} of {len(trace.units)} functions."
    )
    for test in trace.tests:
        if test.reason:
            print(f"  {test.id} ({test.outcome}): {test.reason.splitlines()[0]}")
    return 0


def _positive(text: str) -> float:
    if not 0 < (seconds := float(text)) <= 24 * 3600:
        raise argparse.ArgumentTypeError("must be more than 0, and at most a day")
    return seconds
