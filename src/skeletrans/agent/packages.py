"""Lets a translation depend on the packages that its owner allows."""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.agent.checkpoint import write_together
from skeletrans.core.errors import SkeletransError
from skeletrans.core.output import digest
from skeletrans.core.workspace import STATE_FILE, Workspace, write_atomically
from skeletrans.languages.csharp.scoring.project import read_solution
from skeletrans.languages.csharp.scoring.subject import libraries_of
from skeletrans.languages.csharp.solution import element


def reference_packages(out: Path, packages: Mapping[str, str]) -> None:
    """Adds those that the main project lacks, once they are known to restore."""
    solution = read_solution(out)
    file = min((out / solution.main.folders[0]).glob("*.csproj"))
    path, text = file.relative_to(out).as_posix(), file.read_bytes().decode()
    lacking = {name: version for name, version in packages.items() if f'"{name.lower()}"' not in text.lower()}
    if not lacking:
        return
    items = [f'<PackageReference Include="{escape(name)}" Version="{escape(pin)}" />' for name, pin in lacking.items()]
    group = "  " + element("ItemGroup", items).replace("\n", "\n  ")
    changed = re.sub(r"(?=</Project>\s*\Z)", f"{group}\n\n", text)
    with TemporaryDirectory(prefix="skeletrans-packages-") as scratch:
        for project in (
            each
            for folder in (*solution.main.folders, *solution.tests.folders)
            for each in (out / folder).glob("*.csproj")
        ):
            write_atomically(
                scratch / project.relative_to(out), changed.encode() if project == file else project.read_bytes()
            )
        if failures := libraries_of(read_solution(Path(scratch)))[2]:
            raise SkeletransError(failures[0])
    state = Workspace(out).load()
    if state.written.get(path) == digest(text.encode()):
        state.written[path] = digest(changed.encode())
    write_together(out, {path: changed, STATE_FILE: state.to_json().decode()})
