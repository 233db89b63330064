"""Bring a translation up to date with its source, keeping every hand edit."""

import argparse
from pathlib import Path

from skeletrans.cli.model_options import add_model_arguments
from skeletrans.cli.translate_command import show


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", metavar="OUT", type=Path, help="the translation")
    add("--source", metavar="SOURCE", help="the folder or git URL where the source is now; it is remembered")
    add("--rev", dest="revision", metavar="REVISION", help="follow this git revision, not the working tree")
    add("--dry-run", action="store_true", help="write nothing: print the plan and its reasons")
    add("--check", action="store_true", help="write nothing, and exit with 1 if the translation is behind")
    add("--resolve", choices=["mine", "theirs"], help="settle every conflict for your code, or for the source's")
    add("--translator", choices=["auto", "rules", "model", "external"], help="who translates what changed (as before)")
    add("--mappings", type=Path, action="append", metavar="FILE", help="your own API mappings (as before)")
    add("--json", action="store_true", help="print the result as JSON")
    add_model_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from skeletrans.agent.settings import load_settings
    from skeletrans.api import plan_update, update

    names = ("source", "revision", "translator", "mappings", "resolve", "sandbox")
    options = {name: getattr(args, name) for name in names}
    if not args.dry_run and not args.check:
        return show(update(args.out, settings=load_settings(vars(args)), **options), args)
    import msgspec

    from skeletrans.report.syncing import print_plan

    plan = plan_update(args.out, **options)
    if args.json:
        print(msgspec.json.encode(plan).decode())
    else:
        print_plan(plan)
    return int(args.check and plan.behind)
