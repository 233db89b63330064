"""The files of a Java project that its translation needs as they are."""

import re
from collections.abc import Iterator
from pathlib import Path

from skeletrans.languages.java.frontend import Analysis
from skeletrans.rules.java_csharp.engine import Translation

_RELATIVE_PATH = re.compile(r"(?:\./)?(\w[\w .+-]*[/.][\w ./+-]*)")
_LONGEST_NAME = 255  # In bytes. The system refuses to look a longer one up.
_TEST_OUTPUT = ("target/test-classes/", "build/resources/test/")
_NOTICES = ("LICENSE*", "LICENCE*", "NOTICE*", "COPYING*")


def _files(path: Path, root: Path) -> Iterator[Path]:
    """A link that leaves the project is not followed: it could carry anything into the output."""
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file() and file.suffix not in (".java", ".class") and file.resolve().is_relative_to(root):
            yield file


def copied_files(analysis: Analysis, translation: Translation) -> dict[str, bytes]:
    project = analysis.project
    root, layout = project.root, translation.plan.layout
    copies = {
        file.name: file
        for pattern in _NOTICES
        for path in root.glob(pattern)
        if path.is_file()
        for file in _files(path, root)
    }
    for folder, part in [*((at, module.main) for at, module in layout.modules.items()), (layout.tests, project.tests)]:
        for resources in part.resource_folders:
            copies |= {
                f"{folder}/Resources/{file.relative_to(resources).as_posix()}": file for file in _files(resources, root)
            }
    # Tests open some files by a path from their working folder.
    texts = {node.constant for node in translation.plan.program.all_nodes() if isinstance(node.raw_constant, str)}
    short = (text for text in texts if isinstance(text, str) and len(text.encode(errors="replace")) <= _LONGEST_NAME)
    matches = (_RELATIVE_PATH.fullmatch(text) for text in short if ".." not in text)
    for named in sorted({match[1] for match in matches if match}):
        prefix = next((prefix for prefix in _TEST_OUTPUT if f"{named}/".startswith(prefix)), "")
        for base in project.tests.resource_folders if prefix else [project.working_folder or root]:
            if prefix or not named.startswith(("target/", "build/")):
                for file in _files(base / f"{named}/".removeprefix(prefix).lstrip("/"), root):
                    copies[f"{layout.tests}/WorkingDirectory/{prefix}{file.relative_to(base).as_posix()}"] = file
    return {path: file.read_bytes() for path, file in copies.items()}
