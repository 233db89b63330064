"""Reads someone else's JUnit suite: its pom, its tests and their resources, and none of its main code."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from skeletrans.agent.supplied import skeleton_files
from skeletrans.core.errors import SkeletransError
from skeletrans.languages.java.modules import Module
from skeletrans.languages.java.single_pom import read_pom
from skeletrans.languages.java.targeting.pom import MAIN_FOLDER, POM, RELEASE, with_our_release

_RAISED = f"The suite's {POM} now asks for Java {RELEASE} and UTF-8, which the translation needs."


@dataclass(frozen=True)
class Suite:
    root: Path
    tests: dict[str, str]
    assets: dict[str, bytes]
    module: Module
    notes: list[str]


def read_suite(root: Path) -> Suite:
    if not (root / POM).is_file():
        raise SkeletransError(f"{root} is not a Maven project: it has no {POM}.")
    given, name = (root / POM).read_bytes(), str(root / POM)
    raised = with_our_release(given.decode("latin-1")).encode("latin-1")  # Whatever its encoding, its markup is ASCII.
    encoding = read_pom(raised, name).encoding
    try:
        codecs.lookup(encoding)
    except LookupError:
        raise SkeletransError(f"{name} declares the unknown encoding {encoding}.") from None
    pom = raised.replace(f">{encoding}<".encode(), b">UTF-8<")
    module, files = read_pom(pom, name), skeleton_files(root)
    if module.main.folders != [MAIN_FOLDER.rstrip("/")]:
        raise SkeletransError(f"{name} must keep the main code in Maven's usual folder, {MAIN_FOLDER}.")
    folders = tuple(f"{folder}/" for folder in module.tests.folders)
    tests = {
        path: re.sub(r"\r(?!\n)", "\n", data.decode(encoding, errors="replace").removeprefix("\ufeff"))
        for path, data in files.items()
        if path.startswith(folders) and path.endswith(".java")
    }
    if not tests:
        raise SkeletransError(f"{root} has no JUnit tests.")
    resources = tuple(f"{folder}/" for folder in (*module.tests.resources, *module.main.resources))
    assets = {
        path: data
        for path, data in files.items()
        if path.startswith(resources)
        or not (path.endswith((".java", ".class", ".jar")) or path.startswith("src/main/"))
    }
    return Suite(root, tests, {**assets, POM: pom}, module, [] if pom == given else [_RAISED])
