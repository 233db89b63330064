"""Digests of a Java program that only a change of meaning can alter."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from skeletrans.languages.java import tree
from skeletrans.languages.java.frontend import Analysis
from skeletrans.languages.java.source_file import SourceFile
from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.toolchain.cache import fingerprint


class Fingerprints(NamedTuple):
    texts: dict[str, str]  # By unit, of its tokens without its own name.
    contexts: dict[str, str]  # By unit, of the declarations that it uses.
    shapes: dict[str, str]  # By file, of all but the bodies in it and in the files that it inherits from.


def fingerprints(analysis: Analysis) -> Fingerprints:
    files = {file.path: file for file in analysis.files}
    declaration = cache(_declaration)
    texts, contexts = {}, {}
    bodies = defaultdict(list)
    for node, unit in analysis.unit_of.items():
        tokens = [] if node.generated else files[unit.file].tokens(node.start, node.end)
        name = node.symbol.owner.name if unit.kind == "constructor" else node.symbol.name
        if name in tokens:
            tokens.remove(name)
        texts[unit.id] = fingerprint([" ".join(tokens)])
        nodes = list(node.walk())
        used = {*(each.symbol for each in nodes[1:]), *(each.type.symbol for each in nodes)} - {node.symbol.owner}
        contexts[unit.id] = fingerprint(sorted({*map(declaration, used), _spelled(node.symbol.type)}))
        if isinstance(node, tree.Method) and node.body and not node.generated and not node.body.generated:
            bodies[unit.file].append(node.body)
    return Fingerprints(texts, contexts, _shapes(analysis.files, bodies))


def _shapes(files: list[SourceFile], bodies: dict[str, list[tree.Block]]) -> dict[str, str]:
    own = {}
    for file in files:
        edges = [0, *sorted(edge for body in bodies[file.path] for edge in (body.start, body.end)), 2 * len(file.text)]
        own[file] = fingerprint(" ".join(file.tokens(*edges[at : at + 2])) for at in range(0, len(edges), 2))
    classes = {symbol: file for file in files for top in file.classes for symbol in _with_nested(top.symbol)}
    inherited = {file: {own[file]} for file in files}
    for symbol, file in classes.items():
        inherited[file] |= {own[classes[ancestor]] for ancestor in symbol.ancestors if ancestor in classes}
    return {file.path: fingerprint(sorted(inherited[file])) for file in files}


def _with_nested(symbol: Symbol) -> list[Symbol]:
    return [symbol, *(nested for member in symbol.members if member.is_class for nested in _with_nested(member))]


def _declaration(symbol: Symbol) -> str:
    """What a user relies on. Where the project declares it is left out, so that moving a class alters nothing."""
    if symbol.is_class:
        return " ".join([symbol.kind, _name(symbol), *map(_spelled, symbol.supertypes)])
    if symbol.kind == "method" or symbol.is_field or symbol.kind == "constructor":
        home = "" if symbol.owner.declared else symbol.owner.qualified
        return f"{home} {symbol.static} {symbol.name} {_spelled(symbol.type)} {symbol.constant!r}"
    return ""


def _spelled(kind: Type) -> str:
    return " ".join(_name(part.symbol) or part.kind for part in kind.walk())


def _name(symbol: Symbol) -> str:
    # A class of the project is named in the tokens wherever its name matters.
    return "" if symbol.declared else symbol.qualified
