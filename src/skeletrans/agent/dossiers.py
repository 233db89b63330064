"""Gathers what a translator must know about the source."""

import dataclasses
import shutil
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from tree_sitter import Node, Parser

from skeletrans.core.dossier import Dossier, Origin
from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.core.source import project_files
from skeletrans.instrument.java import trace_tests
from skeletrans.languages.java import tree
from skeletrans.languages.java.frontend import Analysis, analyze
from skeletrans.languages.java.plain_folder import is_test
from skeletrans.rules.java_csharp.engine import Translation
from skeletrans.rules.java_csharp.library import describe
from skeletrans.skeleton.java_stubs import JAVA, UnreadableSyntax, stub_bodies

_MEMBERS = ("method", "constructor", "field", "enum_constant")


def typed_dossier(analysis: Analysis, translation: Translation) -> Dossier:
    plan = translation.plan
    apis, mappings = defaultdict(set), {}
    for member, uses in plan.program.uses.items():
        for use in uses if member.kind in _MEMBERS and member.owner.is_class and not member.owner.declared else ():
            receiver = use.node.expression.type if isinstance(use.node, tree.MemberSelect) else None
            found = plan.library.member(member, receiver)
            if found and found.mapping.value and (unit := analysis.unit_of.get(use.member)):
                made = plan.library[member.owner].instantiated or member.owner.name
                mappings[describe(member)] = found.mapping.value.replace("{new}", made)
                apis[unit.id].add(describe(member))
    units = {
        unit.id: Origin(
            unit.file, *((0, 0) if unit.generated else (unit.first_line, unit.last_line)), sorted(apis[unit.id])
        )
        for unit in analysis.units
    }
    return Dossier(
        {file.path: file.text for file in analysis.files},
        units,
        {file.path: source.path for source, file in translation.files.items()},
        {path: sorted(needed - {path}) for path, needed in translation.needs().items()},
        dict(sorted(mappings.items())),
        plan.support_namespace,
    )


def untyped_dossier(root: Path) -> Dossier:
    """From syntax alone, for a source that cannot be built. Its ids name parameter types as the source spells them."""
    names = [name for name in sorted(project_files(root)) if name.endswith(".java") and not is_test(Path(name), [])]
    files = {name: (root / name).read_text("utf-8-sig", "replace") for name in names if not (root / name).is_symlink()}
    if not files:
        raise SkeletransError(f"{root} holds no Java source files.")
    units = {}
    for name, text in files.items():
        top = Parser(JAVA).parse(text.encode()).root_node
        package = [_text(node.named_children[-1]) for node in top.named_children if node.type == "package_declaration"]
        for unit, node in _written_units(top, package):
            units[unit] = Origin(name, node.start_point.row + 1, node.end_point.row + 1)
    return Dossier(files, units, {})


def _written_units(holder: Node, owners: list[str]) -> Iterator[tuple[str, Node]]:
    for node in holder.named_children:
        name, body = _text(node.child_by_field_name("name")), node.child_by_field_name("body")
        if node.type in ("method_declaration", "constructor_declaration"):
            listed = node.child_by_field_name("parameters")
            taken = [each for each in (listed.named_children if listed else ()) if each.type.endswith("_parameter")]
            types = [
                _text(each.child_by_field_name("type") or each.named_children[0]).partition("<")[0] for each in taken
            ]
            if body:
                member = name if node.type == "method_declaration" else "<init>"
                yield f"{'.'.join(owners)}#{member}({','.join(types)})", node
        elif node.type == "enum_body_declarations":
            yield from _written_units(node, owners)
        elif body and node.type.endswith("_declaration"):
            yield from _written_units(body, [*owners, name])


def _text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def vacuous_in_source(analysis: Analysis, scratch: Path, sandbox: bool) -> list[str] | None:
    """The tests that pass when every function of the source returns a default value. None if that cannot be built."""
    progress.info("Finding the source's vacuous tests")
    project, hollow = analysis.project, scratch / "hollow"
    texts: Mapping[str, str] = {file.path: file.text for file in analysis.files if not file.in_tests}
    copies = {
        hollow / "sources" / str(index) / Path(path).name: text for index, (path, text) in enumerate(texts.items())
    }
    try:
        for copy, text in copies.items():
            copy.parent.mkdir(parents=True)
            copy.write_bytes(stub_bodies(text.encode(), Parser(JAVA)).decode().encode(project.encoding))
        around = (folder / "lombok.config" for source in project.main.sources[:1] for folder in source.parents)
        if settings := next((file for file in around if file.is_file()), None):
            shutil.copy(settings, hollow / "sources")
        stubbed = dataclasses.replace(project, main=dataclasses.replace(project.main, sources=tuple(copies)))
        # Default values often make a loop endless.
        traced = trace_tests(analyze(stubbed, hollow, sandbox), hollow, sandbox, timeout=3)
    except (SkeletransError, UnreadableSyntax):
        return None
    return [test.id for test in traced.tests if test.outcome == "passed"]
