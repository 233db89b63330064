import argparse
import contextlib
import io
import logging
import threading
import warnings

import pytest


def make_parser():
    parser = argparse.ArgumentParser(prog="pack", description="Packs   files.")
    parser.add_argument("files", nargs="+", help="what to pack")
    parser.add_argument("target")
    parser.add_argument("-l", "--level", type=int, default="3", choices=[1, 3], help="default: %(default)s")
    parser.add_argument("-v", action="count", default=0)
    parser.add_argument("--dry-run", action="store_true", help="only say what would be done, at some length " * 2)
    parser.add_argument("-x", action="append", dest="skipped")
    return parser


def test_arguments():
    assert (
        repr(make_parser().parse_args(["a", "b", "c"]))
        == "Namespace(files=['a', 'b'], target='c', level=3, v=0, dry_run=False, skipped=None)"
    )
    parsed = make_parser().parse_args(["-vvl1", "--dry", "-x", "p", "-x=q", "--", "-a", "-1"])
    assert vars(parsed) == {"files": ["-a"], "target": "-1", "level": 1, "v": 2, "dry_run": True, "skipped": ["p", "q"]}
    assert parsed.level + 1 == 2


def complaint(words):
    out = io.StringIO()
    with contextlib.redirect_stderr(out), pytest.raises(SystemExit):
        make_parser().parse_args(words)
    return out.getvalue().splitlines()[-1]


def test_wrong_arguments():
    assert complaint(["a"]) == "pack: error: the following arguments are required: target"
    assert complaint(["a", "b", "--fast"]) == "pack: error: unrecognized arguments: --fast"
    assert complaint(["a", "b", "-l", "2"]) == "pack: error: argument -l/--level: invalid choice: 2 (choose from 1, 3)"
    assert complaint(["a", "b", "-l"]) == "pack: error: argument -l/--level: expected one argument"


def test_help():
    assert make_parser().format_help().splitlines() == [
        "usage: pack [-h] [-l {1,3}] [-v] [--dry-run] [-x SKIPPED]",
        "            files [files ...] target",
        "",
        "Packs files.",
        "",
        "positional arguments:",
        "  files                 what to pack",
        "  target",
        "",
        "options:",
        "  -h, --help            show this help message and exit",
        "  -l {1,3}, --level {1,3}",
        "                        default: 3",
        "  -v",
        "  --dry-run             only say what would be done, at some length only say",
        "                        what would be done, at some length",
        "  -x SKIPPED",
    ]


def test_commands():
    parser = argparse.ArgumentParser(prog="tool")
    parser.add_argument("-q", action="store_true")
    commands = parser.add_subparsers(dest="command")
    add = commands.add_parser("add")
    add.add_argument("amount", type=float, nargs="?", default=1.0)
    add.set_defaults(sign=1)
    assert vars(parser.parse_args(["-q", "add", "2"])) == {"q": True, "command": "add", "amount": 2.0, "sign": 1}
    assert not hasattr(parser.parse_args([]), "sign")


def test_logging():
    out = io.StringIO()
    handler = logging.StreamHandler(out)
    handler.setFormatter(logging.Formatter("%(levelname)-7s %(name)s: %(message)s"))
    logging.getLogger("shop").addHandler(handler)
    logging.getLogger("shop").setLevel("INFO")
    logger = logging.getLogger("shop.till")
    logger.debug("hidden")
    logger.info("%d items at %.1f", 2, 0.25)
    logger.warning("100%")
    assert out.getvalue() == "INFO    shop.till: 2 items at 0.2\nWARNING shop.till: 100%\n"


def test_warnings():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        warnings.warn("old", DeprecationWarning, stacklevel=2)
        assert [(each.category.__name__, str(each.message)) for each in caught] == [("DeprecationWarning", "old")]
        warnings.simplefilter("error")
        with pytest.raises(UserWarning):
            warnings.warn("odd", stacklevel=1)


def test_locks():
    lock = threading.Lock()
    with lock:
        assert not lock.acquire(blocking=False)
    assert not lock.locked()
