"""Lets a translation depend on the packages that its owner allows."""

from collections.abc import Mapping
from pathlib import Path

from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.core.journal import digest, digest_of, write_together
from skeletrans.core.workspace import STATE_FILE, Workspace


def reference_packages(out: Path, packages: Mapping[str, str]) -> None:
    """Adds those that the main project lacks."""
    state = Workspace(out).load()
    if changed := DIALECTS[state.target].add_packages(out, packages):
        for path, text in changed.items():
            if state.written.get(path) == digest_of(out / path):
                state.written[path] = digest(text.encode())
        write_together(out, {**changed, STATE_FILE: state.to_json().decode()})
