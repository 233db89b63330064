"""Show the toolchains that are here, without installing any."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sandbox-flag",
        action="store_true",
        help="for scripts: print --no-sandbox if no sandbox can work here, else nothing (may install bubblewrap)",
    )


def run(args: argparse.Namespace) -> int:
    from skeletrans.toolchain.cache import cache_root
    from skeletrans.toolchain.doctor import find_toolchains, sandbox_works

    if args.sandbox_flag:
        if not sandbox_works():
            print("--no-sandbox")
        return 0
    for finding in find_toolchains():
        note = f"  ({finding.note})" if finding.note else ""
        print(f"{finding.tool:<12}{finding.path or 'not found'}{note}")
    print(f"{'cache':<12}{cache_root()}")
    return 0
