"""The `skeletrans` command."""

import argparse
import gc
import io
import logging
import sys
from collections.abc import Sequence

from skeletrans.cli import (
    bench_command,
    doctor_command,
    eval_command,
    exec_command,
    mcp_command,
    pairs_command,
    report_command,
    skeleton_command,
    submit_command,
    tasks_command,
    trace_command,
    translate_command,
    update_command,
)
from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress

_COMMANDS = {
    "translate": translate_command,
    "update": update_command,
    "skeleton": skeleton_command,
    "trace": trace_command,
    "eval": eval_command,
    "tasks": tasks_command,
    "submit": submit_command,
    "mcp": mcp_command,
    "bench": bench_command,
    "report": report_command,
    "pairs": pairs_command,
    "doctor": doctor_command,
    "exec": exec_command,
}
_RUN_UNTRUSTED_CODE = ("translate", "update", "skeleton", "trace", "eval", "tasks", "submit", "mcp", "bench", "report")
_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="skeletrans", description="Translate a repository, and score it test by test."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
        if name in _RUN_UNTRUSTED_CODE:
            command.add_argument(
                "--no-sandbox", dest="sandbox", action="store_false", help="run the project's code unconfined"
            )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Whatever the locale: JSON is UTF-8.
    gc.set_threshold(50_000)  # Syntax trees are millions of small objects, which live until the end.
    sys.setswitchinterval(0.0005)  # The threads that drive tools would wait on the rules after each read.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Code is shown, whatever the terminal can encode.
    handler = logging.StreamHandler()
    progress.addHandler(handler)
    progress.setLevel(logging.INFO)
    try:
        return int(args.run(args))
    except (SkeletransError, OSError) as error:
        print(f"skeletrans: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        progress.removeHandler(handler)
