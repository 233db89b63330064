"""Serve a translation's tasks to a coding agent, over the Model Context Protocol on standard input and output."""

import argparse
from pathlib import Path

from skeletrans.cli.model_options import add_prompt_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="a translation that skeletrans wrote")
    add_prompt_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from skeletrans.agent.settings import load_settings
    from skeletrans.cli.mcp_server import serve

    serve(args.out, load_settings(vars(args)), args.sandbox)
    return 0
