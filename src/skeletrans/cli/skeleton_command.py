"""Write a project's skeleton: in its own language, or with --to in the target language."""

import argparse

from skeletrans.cli.translate_command import add_source_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser, "DIR")


def run(args: argparse.Namespace) -> int:
    from skeletrans.api import skeleton

    skeleton(args.source, args.out, to=args.to, mappings=args.mappings, sandbox=args.sandbox)
    print(f"Wrote the skeleton to {args.out}.")
    return 0
