"""Code as a prompt shows it: declarations without their bodies, and source without what a task does not need."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from skeletrans.agent.amendments import LEFT_OUT
from skeletrans.agent.dialects.base import Dialect
from skeletrans.agent.snapshot import Snapshot
from skeletrans.core.dossier import Dossier
from skeletrans.languages.targeting.edits import Edit, apply, outermost
from skeletrans.languages.targeting.language import Language
from skeletrans.languages.targeting.outline import Function, Outline
from skeletrans.languages.targeting.syntax import descendants

_LICENCE = re.compile(r"\A(?:\s|//[^\n]*|/\*.*?\*/)*+(?=package\b|import\b)", re.S)
_LINE_LENGTH = 300
_SHORT_VALUE = 80
_TO_WRITE = {"initializer": b" = TODO", "property": b" => TODO;", "constant": b"(TODO)"}
_HIDDEN = {"property": b" { get; }", "block": b" { ... }", "initializer": b" = ...", "constant": b"(...)"}


def target_view(
    language: Language,
    file: Outline,
    to_write: Collection[str],
    shown: Collection[str],
    names: Collection[str] | None = None,
) -> str:
    """Only the functions `shown` keep their bodies. With `names`, members that have other names are left out."""
    edits = _comments(file, [function for function in file.functions if function.key in shown])
    for member in file.members:
        keys = {function.key for function in member.functions}
        if keys.isdisjoint([*to_write, *shown]) and names is not None and not member.is_type:
            edits += [] if member.name in names or not member.name else [Edit(*member.extent, b"")]
        for function in member.functions:
            if function.key in to_write:
                edits.append(Edit(*function.body, _TO_WRITE.get(function.kind, b" { TODO }")))
            elif function.key not in shown:
                edits.append(_hidden(language, file, function))
    return _tidy(apply(file.source, outermost(edits)).decode())


@lru_cache(maxsize=2048)
def declarations(
    language: Language, text: str, key: str, private: bool = False, names: frozenset[str] | None = None
) -> str:
    """What other code can use of one type."""
    file = language.parsed(text)
    holder = next(member for member in file.members if member.key == key)
    edits = [edit for edit in _comments(file, []) if holder.node.start_byte <= edit.start < holder.node.end_byte]
    for member in list(holder.walk())[1:]:
        unwanted = names is not None and not member.is_type and member.name not in names
        if unwanted or (not private and member.is_private):
            edits.append(Edit(*member.extent, b""))
        edits += (_hidden(language, file, function) for function in member.functions)
    code = apply(file.source, outermost(edits), (holder.node.start_byte, holder.node.end_byte)).decode()
    code = file.lexicon.shifted(code, -holder.node.start_point.column)
    return f"// In {holder.scope.key or 'the global namespace'}\n{_tidy(code)}"


def look_up(snapshot: Snapshot, dossier: Dossier, name: str, visible: Collection[str]) -> str:
    """A type's declarations, or a member's declaration and source. Only the files `visible` are searched."""
    parts = name.split(".")
    types = [each for spelling in (parts[-1], f"I{parts[-1]}") for each in snapshot.types.get(spelling, ())]
    if found := [
        declarations(snapshot.language, snapshot.code[path], each.key, True) for path, each in types if path in visible
    ]:
        return "\n\n".join(found[:3])
    wanted, owner = parts[-1].replace("_", "").casefold(), parts[-2] if len(parts) > 1 else ""
    for path in visible:
        for member in snapshot.outline(path).members:
            holder = member.scope.type
            if holder and member.name.replace("_", "").casefold() == wanted and holder.name.endswith(owner):
                units = [unit for each in member.functions for unit in snapshot.owners.get(each.key, ())]
                source = "\n".join(filter(None, (dossier.excerpt(unit.id) for unit in units)))
                declared = declarations(
                    snapshot.language, snapshot.code[path], holder.key, True, frozenset([member.name])
                )
                found.append(f"{declared}\n/* Its {snapshot.dialect.source}:\n{source}\n*/" if source else declared)
    return "\n\n".join(list(dict.fromkeys(found))[:3]) or f"// The project declares no {name}."


def marked_line(file: Outline, line: int, reach: int) -> str:
    """A line inside its function, of which at most `reach` lines are shown on each side."""
    spans = ((file.line(function.start), file.line(function.end)) for function in file.functions)
    first, last = next(((first, last) for first, last in spans if first <= line <= last), (line, line))
    lines = file.source.decode().split("\n")
    shown = range(max(first, line - reach, 1), min(last, line + reach, len(lines)) + 1)
    return "\n".join(
        f"{'>>' if number == line else '  '} {lines[number - 1].rstrip()[:_LINE_LENGTH]}" for number in shown
    )


def whole_source(dossier: Dossier, file: str) -> str:
    return _LICENCE.sub("", dossier.files[file]).strip()


def source_view(dialect: Dialect, dossier: Dossier, file: str, units: Sequence[str], with_fields: bool = True) -> str:
    """A source file with only some of its functions."""
    excerpts = dict.fromkeys(dossier.excerpt(unit) for unit in units)
    if not with_fields:
        return "\n\n".join(filter(None, excerpts))
    written = dossier.files[file].split("\n")
    lines: list[str | None] = list(written)
    wanted = [dossier.units[unit] for unit in units]
    for unit, origin in dossier.units.items():
        is_here = origin.file == file and origin.first_line
        is_function = is_here and dialect.is_function(unit, written[origin.first_line - 1])
        if is_function and not any(
            o.first_line <= origin.last_line and origin.first_line <= o.last_line for o in wanted
        ):
            lines[origin.first_line - 1 : origin.last_line] = [None] * (origin.last_line - origin.first_line + 1)
    kept = _LICENCE.sub("", "\n".join(line for line in lines if line is not None))
    # Comments inside the wanted functions belong in their translations. The rest describe what was left out.
    inside = "\n".join(excerpts)
    return _tidy(dialect.source_comment.sub(lambda comment: comment[0] if comment[0] in inside else "", kept))


def _hidden(language: Language, file: Outline, function: Function) -> Edit:
    """A field that seemed to have no value would be given a second one, so a short initializer stays."""
    value = file.slice(function.body)
    is_short = function.key.endswith("=") and len(value) < _SHORT_VALUE and not language.is_stub(file, function)
    return Edit(*function.body, value if is_short else _HIDDEN.get(function.kind, b";"))


def _comments(file: Outline, spared: Sequence[Function]) -> list[Edit]:
    return [
        Edit(start, end, b"")
        for start, end in _comment_spans(file)
        if not any(function.body[0] <= start < function.body[1] for function in spared)
    ]


@lru_cache(maxsize=2048)
def _comment_spans(file: Outline) -> list[tuple[int, int]]:
    comments = (node for node in descendants(file.root) if node.type.endswith("comment"))
    return [
        (node.start_byte, node.start_byte + len((node.text or b"").rstrip()))
        for node in comments
        if not (node.text or b"").startswith(LEFT_OUT.encode())
    ]


def _tidy(code: str) -> str:
    return "\n".join(line.rstrip() for line in code.splitlines() if line.strip())
