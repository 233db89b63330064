"""Write a translation's or an experiment's results as one page that opens offline."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="OUT_OR_BENCH_DIR", type=Path)
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="FILE", help="FILE.html or, for an experiment, .md or .csv"
    )


def run(args: argparse.Namespace) -> int:
    from skeletrans.core.progress import progress
    from skeletrans.report.writer import report

    report(args.folder, args.out, sandbox=args.sandbox)
    progress.info("Wrote %s", args.out)
    return 0
