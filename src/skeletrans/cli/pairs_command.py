"""Pair a crate's tested functions with their originals in C, Java or Python, as tasks for `bench`."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("crate", metavar="CRATE", type=Path, help="the Rust version's folder")
    add("source", metavar="SOURCE", type=Path, help="the original's folder")
    add("-o", "--out", type=Path, required=True, metavar="PAIRS.toml", help="a new file")
    add("--model", metavar="NAME", help="let this model choose among the ten most similar (else the first is taken)")
    add("--limit", metavar="N", type=int, help="only the first N Rust functions")


def run(args: argparse.Namespace) -> int:
    from skeletrans.agent.settings import load_settings
    from skeletrans.experiment.tracks.functions.mining import mine_pairs

    pairs = mine_pairs(args.crate, args.source, args.out, settings=load_settings(vars(args)), limit=args.limit)
    print(f"Wrote {len(pairs)} pairs to {args.out}.")
    return int(not pairs)
