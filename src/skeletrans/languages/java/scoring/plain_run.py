"""Runs a project's whole suite as its owner would, with no probe or runner of ours, to check scoring against."""

import re
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from skeletrans.core.workspace import TargetTest
from skeletrans.languages.harness.requests import copy_data
from skeletrans.languages.java.junit_jvm import sandbox_options
from skeletrans.languages.java.scoring.entry import fetch_plugins
from skeletrans.languages.java.scoring.maven_run import run_offline
from skeletrans.languages.java.scoring.project import read_project
from skeletrans.languages.java.targeting.pom import POM
from skeletrans.toolchain.jdk import SHORT_RUN

_NOT_PASSED = ("failure", "error", "skipped")


def passing_in_maven(root: Path, seconds: float = 600, sandbox: bool = True) -> set[TargetTest]:
    """What passes in `mvn test` on a copy of `root`: each case, and each method whose cases all pass."""
    project = read_project(root)
    fetch_plugins(project)
    cases = defaultdict(list)
    with TemporaryDirectory(prefix="skeletrans-maven-") as name:
        folder = Path(name).resolve() / "project"
        copy_data({**project.files, **{path: root / path for path in [POM, *project.sources(root)]}}, folder)
        options = [*SHORT_RUN, *sandbox_options(folder.parent, folder)]
        run_offline(folder, ["test"], options, project.runtime, seconds, sandbox)
        for report in folder.glob("target/surefire-reports/TEST-*.xml"):
            for case in ElementTree.parse(report).iter("testcase"):
                method = re.split(r"[(\[{]", case.attrib["name"])[0]
                cases[case.attrib["classname"], method].append(not any(each.tag in _NOT_PASSED for each in case))
    methods = {TargetTest(*key) for key, passed in cases.items() if all(passed)}
    return methods | {TargetTest(*key, number) for key in cases for number, passed in enumerate(cases[key]) if passed}
