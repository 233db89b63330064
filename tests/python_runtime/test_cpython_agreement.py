"""The templates of pure built-ins give what CPython gives on seeded arguments. One JVM answers them all."""

import builtins
import math
import operator
import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from importlib import import_module
from pathlib import Path

import pytest
from python_samples import SAMPLED, Samples, encoded
from python_templates import LIBRARY, entries, formals_of, method, parameter_type, project

from skeletrans.languages.java.targeting.pom import RELEASE
from skeletrans.rules.python_java.support_selection import select_support
from skeletrans.rules.python_java.types import FLOAT, INT, STR, Type, mentions
from skeletrans.toolchain.jdk import SHORT_RUN, jdk

ROUNDS = int(os.environ.get("SKELETRANS_AGREEMENT_ROUNDS", "60"))
NUMBERS = ("int", "big", "float", "number")
TABLES = (*NUMBERS, "str", "bytes", "bytearray", "collections.abc.ByteString", "Sequence", "list", "tuple", "range")
LIBRARIES = ("collections.deque", "itertools", "heapq", "bisect")
NUMERIC_FUNCTIONS = ("bin", "oct", "hex", "divmod", "float", "int", "round", "pow")
FUNCTIONS = (*NUMERIC_FUNCTIONS, "chr", "ord", "enumerate", "max", "min", "range", "reversed", "sorted", "zip", "bytes")
# Endless, or not members in Python, or checked by `formatting_cases`, or newer than the oldest Python that we run on.
LEFT_OUT = ("count", "cycle", "repeat", "__iter__", "__ascii__", "batched", "is_integer", "__new__")
BOUND = dict.fromkeys("TUKVR", INT)
PROTOCOLS = {"__bool__": bool, "__str__": str, "__repr__": repr, "__format__": format}
SLICING = {"__getslice__": operator.getitem, "__setslice__": operator.setitem, "__delslice__": operator.delitem}


def is_sampled(entry):
    types = [each.type for each in formals_of(entry)]
    is_formatting = entry.name in ("format", "__mod__") and entry.owner not in NUMBERS
    is_left_out = entry.name in LEFT_OUT and (entry.name != "count" or entry.owner == "itertools")
    has_odd_type = any(part.name not in SAMPLED for each in types for part in each.walk())
    return not (is_formatting or is_left_out or has_odd_type or (entry.name == "hex" and len(types) > 1))


def sampled_cases():
    functions = (entry for entry in entries("builtins") if entry.name in FUNCTIONS)
    for entry in filter(is_sampled, [*entries(*TABLES, *LIBRARIES), *functions]):
        seed = f"{entry.owner}.{entry.name}{entry.declaration}"
        is_numeric = entry.owner in NUMBERS or (entry.owner == "builtins" and entry.name in NUMERIC_FUNCTIONS)
        first, rest = Samples(seed, is_numeric), Samples(f"rest of {seed}", is_numeric)
        rest.wide &= not any(word in entry.name for word in ("pow", "shift", "round"))
        for _ in range(ROUNDS):
            values = [(rest if index else first).argument(each) for index, each in enumerate(formals_of(entry))]
            if "pow" in entry.name or "shift" in entry.name:
                values[1] = type(values[1])(rest.random.choice([-1, 0, 1, 2, 3, 40, 63, 64]))
            yield entry, values


def formatting_cases():
    samples = Samples("formats", wide=True)
    [spec_entry] = (each for each in entries("object") if each.name == "__format__")
    percent, fill = (next(each for each in entries("str") if each.name == name) for name in ("__mod__", "format"))
    widths, precisions = ["", "", "1", "7", "12"], ["", "", ".0", ".1", ".3", ".17"]
    for _ in range(ROUNDS * 100):
        kind, codes = samples.random.choice([(Type("number"), "d"), (INT, "bdoxXnf"), (FLOAT, "eEfFgG%"), (STR, "s")])
        value = samples.value(kind)
        flags = (
            [*[""] * 4, "<", ">", "^", "=", "*^", "0=", "😀>"],
            ["", "", "", *"+- "],
            [*[""] * 7, "z"],
            ["", "", "#"],
        )
        spec = samples.text_of(*flags, ["", "", "0"], widths, ["", "", ",", "_"], precisions, ["", *codes])
        yield spec_entry, [value, spec]
        template = samples.text_of(["%", "%%<%"], *[["", "", *"-+ #0"]] * 2, widths, precisions, [*"sradixXoeEfgG"])
        yield percent, [template, samples.random.choice([value, (value,), (value,), (value, 1), ()])]
    fields = [
        "",
        "a",
        "{}",
        "{}",
        "{0}",
        "{1!r}",
        "{2[0]}",
        "{:>{}}",
        "{!s:^7}",
        "{{",
        "}}",
        "{",
        "}",
        "{3}",
        "{x}",
        "{!z}",
    ]
    for _ in range(ROUNDS * 10):
        yield fill, [samples.text_of(fields, fields), ["é", 5, [1.5]]]
    for _ in range(ROUNDS * 50):
        yield spec_entry, [samples.real(), ""]


def in_python(entry, values):
    positional, keywords = [], {}
    for formal, value in zip(formals_of(entry), values, strict=True):
        if formal.kind == "keyword":
            keywords[formal.name] = value
        else:
            positional += value if formal.kind == "rest" or formal.name == "star" else [value]
    if entry.name in SLICING:
        sequence, *bounds = positional
        items = [bounds.pop()] if entry.name == "__setslice__" else []
        return SLICING[entry.name](sequence, slice(*bounds), *items)
    if entry.modifier == "static":
        return getattr(getattr(builtins, entry.owner), entry.name)(*positional, **keywords)
    if not LIBRARY.setting(entry.owner, "@java"):
        return getattr(import_module(entry.owner), entry.name)(*positional, **keywords)
    if entry.is_attribute:
        return getattr(positional[0], entry.name)
    if function := PROTOCOLS.get(entry.name) or (entry.name.startswith("__") and vars(operator).get(entry.name)):
        return function(*positional)
    return getattr(positional[0], entry.name)(*positional[1:], **keywords)


def settled(value):
    if isinstance(value, Iterator):
        return [settled(each) for each in value]
    return tuple(map(settled, value)) if isinstance(value, tuple) else value


def wanted_answers(entry, values):
    """A template may refuse only a result that its declared type cannot hold."""
    values, declared = deepcopy(values), entry.signature[1]
    try:
        result = settled(in_python(entry, values))
    except Exception as error:
        return {type(error).__name__}
    parts = result if isinstance(result, tuple) else [result]
    is_narrow = mentions(declared, "int") and not mentions(declared, "big")
    too_big = is_narrow and any(isinstance(each, int) and not -(2**63) <= each < 2**63 for each in parts)
    if too_big or isinstance(result, complex) or (declared.is_integer and isinstance(result, float)):
        return {"refused"}
    results = [None if declared.name == "None" else result]
    if "pow" in entry.name and isinstance(result, float):  # CPython leaves the last bit to the platform's C library.
        results += [math.nextafter(result, end) for end in (math.inf, -math.inf)]
    return {ascii([each, values]) for each in results}


def java_program(chosen):
    def argument(index, formal):
        java = parameter_type(formal, BOUND)
        if formal.kind == "rest":
            return (
                f"Values.<List<?>>cast(values.get({index})).toArray(new {java.partition('<')[0].removesuffix('[]')}[0])"
            )
        return f"((Long) values.get({index})).intValue()" if java == "int" else f"({java}) values.get({index})"

    calls = [
        f"case {index} -> m{index}({', '.join(argument(*pair) for pair in enumerate(formals_of(entry)))});"
        for index, entry in enumerate(chosen)
    ]
    dispatch = ["static Object call(int template, List<Object> values) { return switch (template) {", *calls]
    methods = [method(f"m{index}", entry, BOUND) for index, entry in enumerate(chosen)]
    files = project("Templates.java", [*methods, *dispatch, "default -> throw new AssertionError(); }; }"])
    files["Answers.java"] = (Path(__file__).parent / "Answers.java").read_text()
    return files | select_support([files["Answers.java"], files["Templates.java"]], "support")


@pytest.fixture(scope="module")
def disagreements(javac, tmp_path_factory):
    folder, cases = tmp_path_factory.mktemp("agreement"), [*sampled_cases(), *formatting_cases()]
    numbers = {entry: index for index, entry in enumerate(dict.fromkeys(entry for entry, _ in cases))}
    assert javac.compile("agreement", java_program(list(numbers)), output=folder) == []
    (folder / "calls").write_text("".join(f"{numbers[entry]} {encoded(values)}\n" for entry, values in cases))
    command = [jdk(RELEASE).java, *SHORT_RUN, "-Xmx256m", "-cp", folder, "support.Answers", folder / "calls"]
    answers = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=300).stdout.splitlines()
    found = {entry.owner: defaultdict(list) for entry in numbers}
    for (entry, values), answer in zip(cases, answers, strict=True):
        if answer not in (wanted := wanted_answers(entry, values)):
            found[entry.owner][entry.name + entry.declaration].append(f"{values!a}: {wanted} in Python, {answer}")
    return found


@pytest.mark.parametrize("table", [*TABLES, *LIBRARIES, "builtins", "object"])
def test_java_agrees_with_cpython(disagreements, table):
    report = [f"{name} ({len(cases)}): {min(cases, key=len)}" for name, cases in disagreements[table].items()]
    assert not report, "\n".join(report)
