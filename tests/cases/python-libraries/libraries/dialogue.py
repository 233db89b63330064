"""Talks to its user, so that tests have output to capture and input to supply."""

import logging
import os
import sys
import warnings

log = logging.getLogger("dialogue")


def greet(name):
    print("Hello,", name)


def report(values):
    print(*values, sep="|", end=".\n")
    print("done", file=sys.stderr)


def ask_age():
    return int(input("Age? "))


def first_argument():
    return sys.argv[1]


def setting(name):
    return os.environ.get(name, "unset")


def retire(name):
    warnings.warn(f"{name} is retired", DeprecationWarning, stacklevel=2)
    log.info("retired %s", name)
