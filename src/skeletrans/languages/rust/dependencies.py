"""Finds the declarations in a project that a function needs, by their names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from posixpath import commonpath

from skeletrans.languages.grammars import tokens, words
from skeletrans.languages.rust.outline import TYPES, Item, Outline, header, outline, with_attributes
from skeletrans.languages.targeting.syntax import text_of

_NOT_LIBRARY = {"tests", "benches", "examples", "fuzz"}
_LONGEST_LINES = 60
_MOST_NAMESAKES = 3


@dataclass(frozen=True)
class Declaration:
    file: str
    item: Item

    @property
    def text(self) -> str:
        """A method stands in its `impl`. Of a long table or function, only the start is given."""
        lines = with_attributes(self.item.node).split("\n")
        text = "\n".join(lines if len(lines) <= _LONGEST_LINES else [*lines[:_LONGEST_LINES], "    // ...", lines[-1]])
        return f"{header(self.item.container)} {{\n    {text}\n}}" if self.item.container else text


def is_test_file(path: str) -> bool:
    return not _NOT_LIBRARY.isdisjoint(PurePosixPath(path).with_suffix("").parts)


class Index:
    def __init__(self, files: Mapping[str, str]) -> None:
        self.outlines: dict[str, Outline] = {path: outline(text) for path, text in files.items()}
        self.declarations = [
            Declaration(path, item)
            for path, found in self.outlines.items()
            for item in found.items
            if not item.in_tests and not is_test_file(path)
        ]
        self._named: dict[str, list[Declaration]] = defaultdict(list)
        self._spellings: dict[str, set[str]] = defaultdict(set)
        for declaration in self.declarations:
            self._named[declaration.item.name].append(declaration)
            self._spellings[_plain(declaration.item.name)].add(declaration.item.name)

    def needed_by(self, file: str, function: Item, original_names: Iterable[str] = ()) -> list[Declaration]:
        """What its signature and body name. Never anything that shows the function itself.

        A stub names nothing, so `original_names`, from the function to be translated, stand in for its body.
        """
        uses = list(_uses(function))
        if function.is_stub:
            spelled = (
                name for original in original_names for name in sorted(self._spellings.get(_plain(original), ()))
            )
            uses += [(name, "?") for name in spelled]
        uses = list(dict.fromkeys([(function.owner, ""), *uses]))
        found = [each for name, way in uses for each in self._resolve(name, way, file, function.owner, set())]
        # The types at hand, those in fields and results included, tell which of several methods is meant.
        mentioned = {word for each in found for word in re.findall(r"\w+", _interface(each.item))}
        at_hand = {name for name, _ in uses} | mentioned
        found += [each for name, way in uses for each in self._resolve(name, way, file, function.owner, at_hand)]
        return [each for each in dict.fromkeys(found) if not self.shows(each, file, function)]

    @staticmethod
    def shows(declaration: Declaration, file: str, function: Item) -> bool:
        """Whether it is the function, the trait around it, or a copy of it elsewhere."""
        item = declaration.item
        if declaration.file == file and item.node.start_byte <= function.node.start_byte < item.node.end_byte:
            return True
        return item.is_function and item.qualified == function.qualified

    def _resolve(self, name: str, way: str, file: str, owner: str, types: set[str]) -> list[Declaration]:
        """`way` is what stands before the name: a path's segment, `.` for a method, nothing, or `?` if unknown."""
        way = owner if way in ("Self", "self.") else way

        def fits(each: Declaration) -> bool:
            if each.item.owner:
                return each.item.owner in (types if way in (".", "?") else {way})
            return way != "." and not way[:1].isupper()

        def nearness(each: Declaration) -> tuple[bool, bool, bool, int]:
            module = PurePosixPath(each.file.removesuffix("/mod.rs")).stem
            imported = module in self.outlines[file].imported_names
            return module == way, each.file == file, imported, len(commonpath([each.file, file]))

        groups: dict[str, list[Declaration]] = defaultdict(list)
        for each in filter(fits, self._named.get(name, ())):
            groups[each.item.owner].append(each)
        return [max(group, key=nearness) for group in groups.values()][:_MOST_NAMESAKES]


def _plain(name: str) -> str:
    return "".join(words(name))


def _interface(item: Item) -> str:
    return item.text if item.node.type in TYPES else header(item.node).partition("=")[0]


def _uses(function: Item) -> Iterator[tuple[str, str]]:
    """By tokens, because a macro's arguments have no tree."""
    found = tokens(function.node)
    texts = ["", "", *map(text_of, found), ""]
    bound = {texts[at + 1] for at in range(len(texts) - 1) if texts[at] in ("let", "mut", "fn", "for")}
    for token, earlier, before, name, after in zip(found, texts, texts[1:], texts[2:], texts[3:], strict=False):
        if not token.type.endswith("identifier"):
            continue
        if before == "::":
            yield name, earlier
        elif before == ".":
            if after in ("(", "::"):
                yield name, "self." if earlier == "self" else "."
        elif (
            name[:1].isupper()
            or after == "!"
            or (name not in bound and after != ":")
            or (after == "(" and before != "fn")
        ):
            yield name, ""
