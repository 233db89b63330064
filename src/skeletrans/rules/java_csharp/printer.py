"""Prints a target file, as a skeleton or with its translated bodies."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from skeletrans.rules.java_csharp.target import INDENT, Block, File, Member, Statement, TypeDeclaration, continued

PENDING = '"Not translated yet."'


def statement_lines(statements: Iterable[Statement], indent: str = "") -> list[str]:
    lines: list[str] = []
    for statement in statements:
        if isinstance(statement, str):
            lines += [indent + line if line else "" for line in statement.split("\n")]
            continue
        if statement.header:
            lines += statement_lines([statement.header], indent)
        body = statement_lines(statement.body, indent + INDENT)
        lines += [indent + "{", *body, indent + "}" + statement.footer] if statement.braces else body
    return lines


def braced(statements: list[Statement]) -> str:
    """A block inside an expression."""
    return "\n" + "\n".join(statement_lines([Block("", statements)]))


@dataclass
class Printed:
    text: str = ""
    # For each member, a byte offset inside the function that it declares.
    offsets: dict[Member, int] = field(default_factory=dict)
    first_lines: list[tuple[int, Member | TypeDeclaration]] = field(default_factory=list)

    def owner_of(self, line: int) -> Member | TypeDeclaration | None:
        return next((owner for first, owner in reversed(self.first_lines) if first <= line), None)


class _Printer:
    def __init__(self, filled: bool) -> None:
        self.filled = filled
        self.printed = Printed()
        self.lines: list[str] = []
        self.size = 0

    def write(self, statements: Iterable[Statement], indent: str) -> None:
        lines = statement_lines(statements, indent)
        self.lines += lines
        self.size += sum(len(line.encode()) + 1 for line in lines)

    def type(self, declaration: TypeDeclaration, indent: str) -> None:
        self.printed.first_lines.append((len(self.lines) + 1, declaration))
        bases = f" : {', '.join(declaration.bases)}" if declaration.bases else ""
        self.write([*declaration.above, declaration.header + bases + declaration.constraints, "{"], indent)
        self.members(declaration.members, indent + INDENT)
        self.write(["}"], indent)

    def members(self, members: Iterable[Member | TypeDeclaration], indent: str) -> None:
        previous: Member | TypeDeclaration | None = None
        for member in members:
            if previous and not (_compact(previous) and _compact(member)):
                self.write([""], "")
            previous = member
            if isinstance(member, TypeDeclaration):
                self.type(member, indent)
                continue
            self.member(member, indent)
            for helper in member.helpers if self.shows_body(member) else []:
                self.write([""], "")
                self.type(helper, indent)

    def shows_body(self, member: Member) -> bool:
        return not member.units or (self.filled and not member.declined)

    def member(self, member: Member, indent: str) -> None:
        if member.omitted:
            self.write(
                [f"// Left out: {line}" for line in (member.header + "\n" + member.declined).splitlines()], indent
            )
            return
        self.printed.first_lines.append((len(self.lines) + 1, member))
        self.write(member.above, indent)
        if member.form != "plain":
            start = f"{member.header} = _" if member.form == "field" else member.header
            header = "\n".join(statement_lines([start], indent))
            self.printed.offsets[member] = self.size + len(header.encode()) - 1
        real = self.shows_body(member)
        stub = f"throw new NotImplementedException({PENDING})"
        value = member.value if real else member.stub_value
        match member.form:
            case "plain":
                self.write([member.header], indent)
            case "field":
                self.write([f"{member.header} = {value};"], indent)
            case "arrow":
                self.write([f"{member.header} => {value if real else stub};"], indent)
            case "function":
                header = member.header + (continued(f": {value}") if value else "")
                self.write([Block(header, member.body if real else [stub + ";"])], indent)


def _compact(member: Member | TypeDeclaration) -> bool:
    """Undocumented fields and enum members stand together."""
    return isinstance(member, Member) and not member.above and (member.form == "field" or _is_field(member))


def _is_field(member: Member) -> bool:
    return member.form == "plain" and not member.header.endswith((");", "}"))


def print_file(file: File, filled: bool) -> Printed:
    printer = _Printer(filled)
    printer.write([*file.header, *([""] if file.header else []), f"namespace {file.namespace};", ""], "")
    # Inside the namespace, these win over the global usings when both hold a type of one name.
    printer.write([*(f"using {name};" for name in sorted(file.usings)), *([""] if file.usings else [])], "")
    printer.members(file.types, "")
    printer.printed.text = "\n".join(printer.lines) + "\n"
    return printer.printed
