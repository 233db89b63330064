"""Finds the target function or test that a source name means, when nobody recorded the answer.

A function that is not matched is still found when a test enters it. A wrong match could charge a test
with a function that it never reaches, so whatever is ambiguous is left out.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from skeletrans.core.workspace import TargetTest
from skeletrans.languages.scoring import FoundTest, Part

_SAME_TYPE = {"boolean": "bool", "integer": "int", "character": "char", "sbyte": "byte", "map": "dictionary"}


class FunctionIndex:
    def __init__(self, parts: Iterable[Part]) -> None:
        self._by_name = defaultdict(list)
        for part in parts:
            self._by_name[_last(part.owner), _fold(part.name)].append(part)

    def find(self, owner: str, name: str, parameters: Sequence[str] | None) -> str | None:
        names = [name]
        if accessor := re.fullmatch(r"(?i)(get|is|set)(\w+)", name):
            verb = "set" if accessor[1].lower() == "set" else "get"
            names += [f"{verb} {accessor[2]}", f"{verb} {name}"]
        candidates = [
            part
            for each in [*names, f"get {name}"]
            for part in self._by_name.get((_last(owner), _fold(each)), ())
            if _arity(part) == (None if parameters is None else len(parameters))
        ]
        if len(candidates := list(dict.fromkeys(candidates))) > 1:
            wanted = list(map(_type, parameters or ()))
            candidates = [part for part in candidates if list(map(_type, part.parameters or ())) == wanted]
        if len(candidates) > 1:
            candidates = [part for part in candidates if _fold(part.owner).endswith(_fold(owner))]
        return candidates[0].key if len(candidates) == 1 else None


class TestIndex:
    def __init__(self, tests: Iterable[FoundTest]) -> None:
        self._by_fixture = defaultdict(list)
        for test in tests:
            self._by_fixture[_last(test.target.fixture)].append(test)

    def find(self, owner: str, name: str) -> list[TargetTest]:
        """Every case of the one test method that has this name or label."""
        tests = self._by_fixture.get(_last(owner), [])
        if len({test.target.fixture for test in tests}) > 1:
            tests = [test for test in tests if _fold(test.target.fixture).endswith(_fold(owner))] or tests
        for matches in (
            [test for test in tests if test.target.method == name],
            [test for test in tests if _fold(test.target.method) == _fold(name)],
            [test for test in tests if _fold(name) in map(_fold, test.labels)],
            # Labels are sometimes made unique by adding the name of the class under test.
            [test for test in tests if _fold(name) == _fold(test.target.method) + _last(owner).removesuffix("test")],
        ):
            if len({(test.target.fixture, test.target.method) for test in matches}) == 1:
                return [test.target for test in matches]
        return []


def split_types(listed: str) -> list[str]:
    """`Map<K, V>,int` is two types. Type arguments are dropped."""
    while (plainer := re.sub(r"<[^<>]*>|\([^()]*\)", "", listed)) != listed:
        listed = plainer
    return [name.strip() for name in listed.split(",")] if listed.strip() else []


def _arity(part: Part) -> int | None:
    return None if part.parameters is None else len(part.parameters) + part.name.startswith("set ")


def _fold(name: str) -> str:
    return re.sub(r"`\d+|[_.+$]", "", name).casefold()


def _last(name: str) -> str:
    return _fold(re.split(r"[.+$]", name)[-1])


def _type(name: str) -> str:
    simple = "".join(split_types(name)).rpartition(".")[2].replace("?", "")
    simple = re.sub(r"^I(?=[A-Z])", "", simple).casefold()
    element = simple.rstrip("[]")
    return _SAME_TYPE.get(element, element) + simple[len(element) :]
