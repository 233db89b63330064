"""Puts the members of modules and classes together into files."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from skeletrans.languages.java.targeting.pom import MAIN_FOLDER, TEST_FOLDER
from skeletrans.rules.python_java.comments import comments_above, javadoc
from skeletrans.rules.python_java.plan.symbols import Class, Function, Space, Step
from skeletrans.rules.python_java.spelling import class_name, own_name
from skeletrans.rules.python_java.target import Declaration, File, Member

Part = Member | Declaration
Written = Callable[[Function | Step | Class | Space], list[Part]]


def files_of(space: Space, written: Written) -> Iterator[File]:
    def file(qualified: str, declaration: Declaration) -> File:
        path = f"{TEST_FOLDER if space.in_tests else MAIN_FOLDER}{qualified.replace('.', '/')}.java"
        return File(path, space.module.path, qualified, space.in_tests, declaration)

    fields, functions, nested = _contents(space, written)
    if members := [*written(space), *fields, *functions, *nested]:
        private = [] if space.has_tests else [Member(f"private {own_name(space)}()", "function")]
        loader = Member(
            "public static void load()", "function", "", ["/** Makes sure that the static blocks have run. */"]
        )
        loaders = [loader] if space.runs_on_import and space.classes else []
        members = [*written(space), *fields, *private, *loaders, *functions, *nested]
        yield file(
            space.qualified, Declaration(f"public final class {own_name(space)}", members, javadoc(space.module.tree))
        )
    for cls in (each for each in space.contents if isinstance(each, Class) and not each.local_to):
        yield file(cls.qualified, _class(cls, written))


def _contents(holder: Space | Class, written: Written) -> tuple[list[Part], list[Part], list[Part]]:
    """Its static fields and blocks, in the order in which Python runs them, its functions, and its nested classes."""
    fields: list[Part] = []
    functions: list[Part] = []
    nested: list[Part] = []
    for each in holder.contents:
        if isinstance(each, Function):
            fields += [part for parameter in each.parameters if parameter.holder for part in written(parameter.holder)]
            parts = written(each)
            caches = [
                part for part in parts if isinstance(part, Member) and part.form == "plain" and "= new" in part.header
            ]
            fields[:0] = caches
            functions += [part for part in parts if part not in caches]
        elif isinstance(each, Step):
            (functions if each.is_main else fields).extend(written(each))
        elif each.outer or each.local_to:
            nested.append(_class(each, written))
    return fields, functions, nested


def _class(cls: Class, written: Written) -> Declaration:
    head, before, after, *unassigned = written(cls)
    assert isinstance(head, Declaration) and isinstance(before, Declaration) and isinstance(after, Declaration)
    fields, functions, nested = _contents(cls, written)
    if cls.space.runs_on_import and not cls.local_to:
        fields.append(Member("static", "block", f"{class_name(cls.space)}.load();"))
    members = [*head.members, *unassigned, *fields, *before.members, *functions, *after.members, *nested]
    return replace(head, members=members, above=[*comments_above(cls.space.module, cls.node), *javadoc(cls.node)])
