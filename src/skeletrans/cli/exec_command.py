"""Run a command with a JDK, Maven and .NET on PATH."""

import argparse
import subprocess
from collections.abc import Sequence

from skeletrans.core.errors import SkeletransError

_SIGNAL_BASE = 128


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--java", type=int, metavar="RELEASE", help="choose the JDK for this Java release")
    parser.add_argument("words", nargs=argparse.REMAINDER, metavar="-- COMMAND...", help="runs outside the sandbox")


def run(args: argparse.Namespace) -> int:
    words: list[str] = args.words
    return execute(words[1:] if words[:1] == ["--"] else words, args.java)


def execute(command: Sequence[str], java: int | None = None) -> int:
    """The command's exit status, as a shell would give it."""
    from skeletrans.toolchain.doctor import toolchain_environment

    if not command:
        raise SkeletransError("Name a command, as in: skeletrans exec -- dotnet test")
    environment = toolchain_environment(java)
    try:
        status = subprocess.run(command, env=environment).returncode
    except OSError as error:
        raise SkeletransError(f"Could not run {command[0]}: {error.strerror}.") from error
    return status if status >= 0 else _SIGNAL_BASE - status
