"""Check an answer to a task, keep what compiles and loses no pass, and print the feedback."""

import argparse
import sys
from pathlib import Path

from skeletrans.cli.model_options import add_prompt_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="a translation that skeletrans wrote")
    parser.add_argument("task", metavar="TASK_ID", help="as `skeletrans tasks` prints it")
    parser.add_argument("file", metavar="FILE", help="code, or text with fenced code in it; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print the feedback as JSON")
    add_prompt_arguments(parser)


def run(args: argparse.Namespace) -> int:
    import msgspec

    from skeletrans.agent.settings import load_settings
    from skeletrans.api import submit
    from skeletrans.cli.task_text import feedback_text

    answer = (sys.stdin.buffer.read() if args.file == "-" else Path(args.file).read_bytes()).decode(errors="replace")
    feedback = submit(args.out, args.task, answer, settings=load_settings(vars(args)), sandbox=args.sandbox)
    print(msgspec.json.encode(feedback).decode() if args.json else feedback_text(feedback))
    return int(not feedback.accepted)
