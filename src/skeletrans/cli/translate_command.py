"""Translate a Java project to C#, and score the result."""

import argparse
from pathlib import Path


def add_source_arguments(parser: argparse.ArgumentParser, out: str) -> None:
    parser.add_argument("source", metavar="SOURCE", help="a folder or a git URL")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar=out, help="the folder to write")
    parser.add_argument("--to", choices=["csharp"], help="the target language")
    parser.add_argument(
        "--mappings", type=Path, action="append", default=[], metavar="FILE", help="your own API mappings"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_source_arguments(parser, "OUT")
    parser.add_argument("--translator", choices=["auto", "rules"], default="auto", help="both mean the rules")
    parser.add_argument("--dry-run", action="store_true", help="write nothing, and list the APIs that have no mapping")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    import msgspec

    from skeletrans.api import survey, translate
    from skeletrans.report.formats import to_json
    from skeletrans.report.terminal import print_result

    if args.dry_run:
        found = survey(args.source, mappings=args.mappings, sandbox=args.sandbox)
        lines = [f"{found.files} files with {found.functions} functions, of which the rules decline {found.declined}."]
        lines += ["Uses of APIs that have no mapping:"] if found.unmapped else []
        lines += [f"{count:6}  {name}" for name, count in found.unmapped]
        print(msgspec.json.encode(found).decode() if args.json else "\n".join(lines))
        return int(bool(found.declined))
    result = translate(args.source, args.out, mappings=args.mappings, sandbox=args.sandbox)
    if args.json:
        print(to_json(result))
    else:
        print_result(result)
    return result.exit_status
