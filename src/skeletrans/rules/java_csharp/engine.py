"""Translates a whole Java program into target files."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from skeletrans.core.limits import JAVA_FRAMES, on_deep_stack
from skeletrans.core.workspace import TargetTest
from skeletrans.languages.java import tree
from skeletrans.languages.java.frontend import Analysis
from skeletrans.languages.java.source_file import SourceFile
from skeletrans.languages.java.symbols import Symbol
from skeletrans.languages.java.units import method_id
from skeletrans.rules.java_csharp.bodies.library_calls import is_mapped
from skeletrans.rules.java_csharp.comments import plain_comment
from skeletrans.rules.java_csharp.declarations import junit, views
from skeletrans.rules.java_csharp.declarations.bridges import lambda_adapter
from skeletrans.rules.java_csharp.declarations.classes import declare_class
from skeletrans.rules.java_csharp.declarations.context import ClassContext, comment_lines
from skeletrans.rules.java_csharp.declarations.placeholders import placeholder_file
from skeletrans.rules.java_csharp.declarations.test_cases import ROWS_FIXTURE
from skeletrans.rules.java_csharp.handlers import HANDLERS
from skeletrans.rules.java_csharp.library import Library, describe
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.target import File, TypeDeclaration


@dataclass
class Translation:
    plan: Plan
    files: dict[SourceFile, File]
    placeholders: list[File]

    def test_methods(self) -> dict[tuple[str, str], TargetTest]:
        """Where each test went, by its class's qualified name and its own, or its unit's id if tests share that."""
        plan = self.plan
        found = {}
        for holder in plan.program.classes:
            nested = "+".join(plan.names.of[around] for around in reversed(holder.nesting))
            fixture = f"{plan.names.namespace(holder)}.{nested}"
            fixture += f"+{ROWS_FIXTURE}" if junit.takes_rows(plan, holder) else ""
            tests = junit.methods_in_role(plan, holder, "Test", "Cases")
            overloads = Counter(method.name for method in tests)
            for method in tests:
                name = method.name if overloads[method.name] == 1 else method_id(method)
                first_case = 0 if overloads[method.name] > 1 and method.type.arguments else None
                found[holder.qualified, name] = TargetTest(fixture, junit.runner_name(plan, method), first_case)
        return found

    def needs(self) -> dict[str, set[str]]:
        """The files whose members each file uses."""
        program = self.plan.program
        needs: dict[str, set[str]] = {file.path: set() for file in self.files.values()}
        for member, uses in program.uses.items():
            if member.owner in program.file_of:
                for use in uses:
                    needs[self.files[program.file_of[use.holder]].path].add(
                        self.files[program.file_of[member.owner]].path
                    )
        return needs

    def entry_point(self) -> str | None:
        """The class with the program's only `main`, if there is just one."""
        plan = self.plan
        mains = [
            method.owner
            for method in plan.program.methods
            if method.name == "main"
            and method.static
            and method.erased_parameters == ["java.lang.String[]"]
            and not plan.program.in_tests(method.owner)
        ]
        plain = len(mains) == 1 and not mains[0].enclosing and not mains[0].parameters and not mains[0].is_interface
        return (
            f"{plan.names.namespace(mains[0])}.{plan.names.of[mains[0]]}"
            if plain and len(plan.layout.modules) == 1 and "Main" in plan.names.claims[mains[0]]
            else None
        )


def translate_program(analysis: Analysis, library: Library) -> Translation:
    return on_deep_stack(lambda: _translate(analysis, library), JAVA_FRAMES)


def _translate(analysis: Analysis, library: Library) -> Translation:
    plan = Plan(analysis, library)
    paths: set[str] = set()
    files = {source: _translate_file(plan, source, paths) for source in analysis.files if source.classes}
    _declare_what_bodies_need(plan, files)
    placeholders: list[File] = []
    while len(placeholders) < len(plan.placeholders):
        placeholders.append(placeholder_file(plan, list(plan.placeholders)[len(placeholders)]))
    return Translation(plan, files, placeholders)


def _translate_file(plan: Plan, source: SourceFile, paths: set[str]) -> File:
    stem = source.path.rpartition("/")[2].removesuffix(".java")
    first = next((node.symbol for node in source.classes if node.symbol.name == stem), source.classes[0].symbol)
    namespace = plan.names.namespace(first)
    below = (
        namespace.removeprefix(plan.root_namespace)
        if f"{namespace}.".startswith(f"{plan.root_namespace}.")
        else namespace
    )
    # MSBuild gives these folders a meaning of their own.
    folders = [
        f"{part}Code" if part.lower() in ("resources", "workingdirectory", "bin", "obj") else part
        for part in below.split(".")
        if part
    ]
    path = "/".join([plan.layout.folder(source), *folders, plan.names.of[first]])
    while path.lower() in paths:
        path += "_"
    paths.add(path.lower())
    file = File(f"{path}.cs", namespace)

    position = source.preamble_end
    file.header = [line for comment in source.comments(0, position) for line in plain_comment(comment.text)]
    for node in source.classes:
        above = comment_lines([comment.text for comment in source.comments(position, node.start)], {})
        file.types += declare_class(ClassContext(plan, HANDLERS, file, node.symbol), above)
        position = node.end
    return file


def _declare_what_bodies_need(plan: Plan, files: dict[SourceFile, File]) -> None:
    def context(symbol: Symbol) -> ClassContext:
        return ClassContext(plan, HANDLERS, files[plan.program.file_of[symbol]], symbol)

    for interface in plan.lambda_targets:
        if interface in plan.declarations:
            plan.declarations[interface].members += lambda_adapter(context(interface))
    declared: dict[Symbol, TypeDeclaration] = {}
    done: set[tuple[Symbol, Symbol | None]] = set()
    # A view's own members may call for more views.
    while pending := [
        pair
        for holder, members in plan.viewed.items()
        for member in (None, *members)
        if (pair := (holder, member)) not in done and holder in plan.declarations
    ]:
        done.update(pending)
        for holder, member in pending:
            generic = plan.declarations[holder]
            if member is None:
                declared[holder] = views.empty_view(context(holder))
                generic.bases.append(plan.names.views[holder])
                _insert_before(context(holder).file.types, generic, declared[holder])
            else:
                declaration, implementation = views.view_member(context(holder), member)
                declared[holder].members.append(declaration)
                generic.members.append(implementation)


def _insert_before(siblings: list[Any], generic: TypeDeclaration, view: TypeDeclaration) -> None:
    if generic in siblings:
        siblings.insert(siblings.index(generic), view)
        return
    for sibling in siblings:
        _insert_before(sibling.members if isinstance(sibling, TypeDeclaration) else sibling.helpers, generic, view)


def unmapped_apis(translation: Translation) -> list[tuple[str, int]]:
    """Library members without a mapping, with the number of their uses, most used first."""
    plan = translation.plan
    counts: Counter[str] = Counter()
    for member, uses in plan.program.uses.items():
        if (
            member.owner.is_class
            and not member.owner.declared
            and member.kind in ("method", "constructor", "field", "enum_constant")
        ):
            receivers = [use.node.expression.type if isinstance(use.node, tree.MemberSelect) else None for use in uses]
            counts[describe(member)] += sum(not is_mapped(plan.library, member, receiver) for receiver in receivers)
    return sorted(((name, count) for name, count in counts.items() if count), key=lambda pair: (-pair[1], pair[0]))
