"""Results for other programs: JSON and JUnit XML."""

import re
from xml.etree import ElementTree

import msgspec

from skeletrans.core.verdicts import Result, Results, TestVerdict

_ELEMENTS = {
    "failed": "failure",
    "timeout": "failure",
    "build_error": "error",
    "untranslated": "error",
    "skipped": "skipped",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_json(result: Result | Results) -> str:
    return msgspec.json.format(msgspec.json.encode(result), indent=2).decode()


def to_junit(*results: Result) -> str:
    """One suite for each result."""
    root = ElementTree.Element("testsuites")
    for result in results:
        kinds = [_ELEMENTS.get(test.status) for test in result.tests]
        counts = {"failures": kinds.count("failure"), "errors": kinds.count("error"), "skipped": kinds.count("skipped")}
        attributes = {"name": result.name, "tests": len(kinds), **counts}
        suite = ElementTree.SubElement(root, "testsuite", {name: str(value) for name, value in attributes.items()})
        suite.extend([_case(test) for test in result.tests])
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{_NOT_IN_XML.sub(chr(0xFFFD), text)}\n'


def _case(test: TestVerdict) -> ElementTree.Element:
    owner, _, name = test.id.partition("#")
    case = ElementTree.Element("testcase", classname=owner, name=name or owner)
    if labels := [label for label in ("vacuous", "flaky", "edited") if getattr(test, label)]:
        properties = ElementTree.SubElement(case, "properties")
        for label in labels:
            ElementTree.SubElement(properties, "property", name=label, value="true")
    if kind := _ELEMENTS.get(test.status):
        detail = ElementTree.SubElement(case, kind, message=test.message)
        if kind != "skipped":
            detail.set("type", test.cause or test.status)
            detail.text = f"{test.status} at {test.location}" if test.location else test.status
    return case
