"""Every template of every table compiles against its signature, with only the support code selected for it."""

import re

import pytest
from python_templates import LIBRARY, entries, formals_of, method, project

from skeletrans.rules.python_java.library import Entry
from skeletrans.rules.python_java.types import BIG, BYTES, FLOAT, INT, OBJECT, STR, Type

PATH = "src/test/java/support/Templates.java"
DISTINCT = {"T": STR, "U": INT, "K": BYTES, "V": FLOAT, "R": BIG}
NESTED = {name: Type("list", (each,)) for name, each in DISTINCT.items()}
MIXED = dict.fromkeys(DISTINCT, OBJECT)
# These fit only a map whose keys are text, and the compiler refuses them for any other.
TEXT_KEYS = {("dict", "update", "(**named: V) -> None")}


def complaints(javac, chosen, bound):
    methods = [
        method(
            f"m{index}", each, bound | {"K": STR} if (each.owner, each.name, each.declaration) in TEXT_KEYS else bound
        )
        for index, each in enumerate(chosen)
    ]

    def subject(error):
        entry = chosen[error.line - 2] if error.file == PATH and error.line > 1 else None
        return f"[{entry.owner}] {entry.name}{entry.declaration}" if entry else f"{error.file}:{error.line}"

    return [f"{subject(error)}: {error.message}" for error in javac.check(project(PATH, methods))]


@pytest.mark.parametrize("bound", [DISTINCT, NESTED, MIXED], ids=["distinct", "nested", "mixed"])
def test_every_template_compiles(javac, bound):
    assert complaints(javac, list(entries()), bound) == []


def test_a_template_of_the_wrong_type_is_caught(javac):
    [complaint] = complaints(javac, [Entry("str", "size", "", "() -> int", "{self}.length()")], DISTINCT)
    assert "int cannot be converted to" in complaint


def test_every_placeholder_is_a_parameter():
    strays = [
        (entry.owner, entry.name, name)
        for entry in entries()
        for name in re.findall(r"\{([A-Za-z_]\w*)\}", entry.template)
        if name not in DISTINCT and name not in {each.name for each in formals_of(entry)}
    ]
    assert strays == []


def test_every_type_in_a_signature_has_a_table():
    special = {"variable", "union", "fixed", "Literal", "Callable", "None", "small", "truth", "text"}
    unknown = {
        (entry.owner, entry.name, part.name)
        for entry in entries()
        for pattern in (entry.signature[1], *(each.type for each in entry.signature[0]))
        for part in pattern.walk()
        if part.name not in special and not LIBRARY.setting(part.name, "@java")
    }
    assert unknown == set()
