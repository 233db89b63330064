"""Translate Java to C#, or Python to Java, and score the result."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skeletrans.cli.model_options import add_model_arguments

if TYPE_CHECKING:
    from skeletrans.core.verdicts import Result


def add_source_arguments(parser: argparse.ArgumentParser, out: str) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a folder or a git URL")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar=out, help="the folder to write")
    parser.add_argument(
        "--to", choices=["csharp", "java"], help="the target language: csharp for Java, java for Python"
    )
    parser.add_argument(
        "--mappings", type=Path, action="append", default=[], metavar="FILE", help="your own API mappings"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser, "OUT")
    add = parser.add_argument
    add(
        "--translator",
        choices=["auto", "rules", "model", "external"],
        default="auto",
        help="auto: the rules, then any --model; model: it writes every function; external: leave them all as tasks",
    )
    add("--skeleton", metavar="DIR", type=Path, help="fill this skeleton, and score with its tests")
    add("--tests", metavar="DIR", type=Path, help="translate Python for the JUnit suite and pom of this Maven project")
    add(
        "--only",
        metavar="PATTERN",
        action="append",
        default=[],
        help="translate these packages or files and what they need; later runs add to it",
    )
    add("--rev", dest="revision", metavar="REVISION", help="read the source as of this git revision")
    add("--replay", metavar="FILE", type=Path, help="take every answer from this trajectory, and ask nobody")
    add("--dry-run", action="store_true", help="write nothing: list unmapped APIs, and estimate a model's tokens")
    add("--json", action="store_true", help="print the result as JSON")
    add_model_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from skeletrans.agent.settings import load_settings
    from skeletrans.api import translate

    options = {
        name: getattr(args, name)
        for name in ("to", "translator", "skeleton", "tests", "only", "revision", "mappings", "sandbox")
    }
    options["settings"] = load_settings(vars(args))
    if args.dry_run:
        return _dry_run(args, options)
    result = translate(args.source, args.out, replay=args.replay, **options)
    return show(result, args)


def show(result: "Result", args: argparse.Namespace) -> int:
    from skeletrans.report.formats import to_json
    from skeletrans.report.syncing import print_conflicts
    from skeletrans.report.terminal import print_result

    if args.json:
        print(to_json(result))
        return result.exit_status
    print_result(result)
    if result.summary.untranslated or result.suspects:
        print(f"A coding agent can take over: `skeletrans tasks {args.out}`.")
    print_conflicts(result.conflicts)
    return result.exit_status


def _dry_run(args: argparse.Namespace, options: dict[str, Any]) -> int:
    import msgspec

    from skeletrans.agent.usage import describe
    from skeletrans.api import survey

    found = survey(args.source, **options)
    lines = [f"{found.files} files with {found.functions} functions, of which the rules decline {found.declined}."]
    lines += ["Uses of APIs that have no mapping:"] if found.unmapped else []
    lines += [f"{count:6}  {name}" for name, count in found.unmapped]
    if found.estimate:
        lines.append(f"A first try would take {describe(found.estimate)}. Corrections and repairs come on top.")
    print(msgspec.json.encode(found).decode() if args.json else "\n".join(lines))
    return int(bool(found.declined))
