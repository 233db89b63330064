"""Print what is left to translate or repair, with its context, for a coding agent or a person."""

import argparse
from pathlib import Path

from skeletrans.cli.model_options import add_prompt_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="a translation that skeletrans wrote")
    parser.add_argument("task", metavar="TASK_ID", nargs="?", help="print only this task")
    parser.add_argument("--brief", action="store_true", help="list the tasks without their context")
    parser.add_argument("--look-up", metavar="NAME", action="append", help="print a type's or member's declaration")
    parser.add_argument("--json", action="store_true", help="print the tasks as JSON")
    add_prompt_arguments(parser)


def run(args: argparse.Namespace) -> int:
    import msgspec

    from skeletrans.agent.settings import load_settings
    from skeletrans.api import desk
    from skeletrans.cli.task_text import printable, tasks_text

    with desk(args.out, settings=load_settings(vars(args)), sandbox=args.sandbox) as opened:
        if args.look_up:
            print(printable("\n\n".join(map(opened.look_up, args.look_up))))
            return 0
        found = opened.tasks(args.task, prompts=not args.brief)
    print(msgspec.json.encode(found).decode() if args.json else tasks_text(found, args.out))
    return 0
