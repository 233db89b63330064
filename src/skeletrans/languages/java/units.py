"""Lists the units of a Java file."""

from collections import Counter
from collections.abc import Iterator

from skeletrans.core.units import SourceUnit, UnitKind
from skeletrans.languages.java.source_file import SourceFile
from skeletrans.languages.java.symbols import Symbol
from skeletrans.languages.java.tree import Block, Class, Identifier, Method, Node, Return, Variable


def declare_record_accessors(declaration: Class) -> None:
    """javac adds these after the stage that we read."""
    written = {member.symbol for member in declaration.members}
    fields = {field.name: field for field in declaration.symbol.members if field.is_field and not field.static}
    for method in declaration.symbol.members:
        if method.kind == "method" and method not in written and method.name in fields and not method.type.arguments:
            field = fields[method.name]
            value = Identifier(field.name, symbol=field, type=field.type)
            declaration.members.append(Method(body=Block([Return(value)]), symbol=method))


def method_id(method: Symbol) -> str:
    return f"{method.owner.qualified}#{method.name}({','.join(method.erased_parameters)})"


def find_units(file: SourceFile) -> Iterator[tuple[Node, SourceUnit]]:
    for declaration in file.classes:
        yield from _class_units(file, declaration)


def _class_units(file: SourceFile, declaration: Class) -> Iterator[tuple[Node, SourceUnit]]:
    owner = declaration.symbol.qualified
    blocks: Counter[bool] = Counter()
    for member in declaration.members:
        kind: UnitKind = "initializer"
        static = member.symbol.static
        match member:
            case Class():
                yield from _class_units(file, member)
                continue
            case Method(body=Block()):
                name, kind = method_id(member.symbol), "method" if member.symbol.kind == "method" else "constructor"
            case Variable() if member.initializer and not (static and member.symbol.constant is not None):
                name = f"{owner}#{member.symbol.name}"
            case Block(static=static):
                blocks[static] += 1
                name = f"{owner}#<{'static' if static else 'instance'}-{blocks[static]}>"
            case _:
                continue
        start, end = (declaration.start,) * 2 if member.generated else (member.start, member.end)
        lines = file.line(start), file.line(end)
        yield member, SourceUnit(name, kind, file.path, *lines, static, file.in_tests, member.generated)
