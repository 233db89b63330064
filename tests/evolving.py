"""A small Java library that changes at random, and random hand edits to its translation."""

import re
import shutil
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from java_projects import JUPITER, pom, write_files


@dataclass(eq=False)
class Method:
    name: str
    owner: "Class"
    steps: list[int]  # Each is a statement, and no number is used twice.
    callee: "Method | None" = None
    parameters: tuple[str, ...] = ("x",)
    note: str = "Counts."

    @property
    def id(self) -> str:
        return f"{self.owner.qualified}#{self.name}({','.join('int' for _ in self.parameters)})"

    @property
    def call(self) -> str:
        return f"{self.owner.qualified}.{self.name}({', '.join('1' for _ in self.parameters)})"

    def text(self, statements: list[str] | None = None) -> str:
        own = [*(f"x += {step};" for step in self.steps), f"return x + {self.callee.call if self.callee else 'STEP'};"]
        header = f"public static int {self.name}({', '.join(f'int {name}' for name in self.parameters)})"
        return "\n    ".join([f"    /** {self.note} */", header, "{", *(f"    {s}" for s in statements or own), "}"])


@dataclass(eq=False)
class Class:
    name: str
    package: str
    step: int
    methods: list[Method] = field(default_factory=list)

    @property
    def qualified(self) -> str:
        return f"{self.package}.{self.name}"

    @property
    def path(self) -> str:
        return f"src/main/java/{self.qualified.replace('.', '/')}.java"

    def text(self, methods: list[str] | None = None) -> str:
        members = [f"    public static final int STEP = {self.step};", *(methods or map(Method.text, self.methods))]
        return f"package {self.package};\n\npublic class {self.name}\n{{\n" + "\n\n".join(members) + "\n}\n"


class Library:
    def __init__(self, random: Random) -> None:
        self.random, self.classes, self.resource = random, [], "first\n"
        self._numbers = count(1000)
        for _ in range(3):
            self.add_class()

    @property
    def methods(self) -> list[Method]:
        return [method for each in self.classes for method in each.methods]

    def write(self, root: Path) -> Path:
        shutil.rmtree(root / "src", ignore_errors=True)
        files = {"pom.xml": pom("demo", f"{JUPITER}:test"), "src/main/resources/notes.txt": self.resource}
        for each in self.classes:
            tests = "".join(f"  @Test void {m.name}() {{ assertTrue({m.call} > 0); }}\n" for m in each.methods)
            files[each.path] = each.text()
            files[each.path.replace("/main/", "/test/").replace(".java", "Test.java")] = (
                f"package {each.package};\nimport org.junit.jupiter.api.Test;\n"
                f"import static org.junit.jupiter.api.Assertions.*;\nclass {each.name}Test {{\n{tests}}}\n"
            )
        return write_files(root, files)

    def change(self) -> None:
        method, holder, number = self.random.choice(self.methods), self.random.choice(self.classes), next(self._numbers)
        match self.random.randrange(15):
            case 0 | 1:
                method.steps.insert(self.random.randint(0, len(method.steps)), number)
            case 2:
                method.steps[self.random.randrange(len(method.steps))] = number
            case 3:
                method.steps[0] = -1000 * number  # Its test now fails in the source.
            case 4:
                self._add_method(holder)
            case 5 if len(method.owner.methods) > 1:
                self._delete(method)
            case 6:
                method.name = f"renamed{number}"
            case 7 if len(method.owner.methods) > 1:
                method.owner.methods.remove(method)
                method.owner = holder
                holder.methods.append(method)
            case 8:
                method.parameters = ("x", "y") if len(method.parameters) == 1 else ("x",)
            case 9:
                self.add_class()
            case 10 if len(self.classes) > 2:
                for each in list(holder.methods):
                    self._delete(each)
                self.classes.remove(holder)
            case 11:
                holder.name = f"Renamed{number}"
            case 12:
                holder.package = "demo.one" if holder.package == "demo.two" else "demo.two"
            case 13:
                holder.step = number
            case _:
                method.note, self.resource = f"Counts to {number}.", f"{self.resource}line {number}\n"

    def add_class(self) -> None:
        number = next(self._numbers)
        self.classes.append(Class(f"Kind{number}", self.random.choice(["demo.one", "demo.two"]), number))
        for _ in range(3):
            self._add_method(self.classes[-1])

    def _add_method(self, holder: Class) -> None:
        callee = self.random.choice([None, None, *self.methods[-3:]])
        steps = [next(self._numbers) for _ in range(3)]
        holder.methods.append(Method(f"count{next(self._numbers)}", holder, steps, callee))

    def _delete(self, method: Method) -> None:
        method.owner.methods.remove(method)
        for caller in self.methods:
            caller.callee = None if caller.callee is method else caller.callee


def edit_by_hand(out: Path, random: Random, mark: int, suffix: str = ".cs") -> None:
    """Makes one edit that leaves the number `mark` in the project."""
    code = [file for file in sorted(out.glob(f"src/**/*{suffix}")) if re.search(r"x \+= ", file.read_text())]
    file, kind = random.choice(code), random.randrange(8)
    if kind == 0:
        write_files(file.parent, {f"Mine{mark}{suffix}": f"class Mine{mark} {{ }}\n"})
        return
    if kind == 1:
        file = min(out.glob("src/*/*.csproj" if suffix == ".cs" else "pom.xml"))
    pattern, replacement = [
        (r"(?=</[pP]roject>)", f"<!-- {mark} -->\n"),
        (r"(?= +x \+= )", f"        x += {mark};\n"),
        (r"(?= +return x)", f"        x += {mark};\n"),
        (r"(x \+= -?\d+)", rf"\1 + {mark}"),
        (r"(?=    public static int )", f"    // {mark}\n"),
        (r"(?m)^(?=\}\n\Z)", f"\n    static int mine{mark}() {{ return 0; }}\n"),
        (r"\A", f"// {mark}\n"),
    ][kind - 1]
    text = file.read_text()
    found = random.choice(list(re.finditer(pattern, text)))
    text = text[: found.start()] + found.expand(replacement) + text[found.end() :]
    file.write_text(text, newline=random.choice(["\n", "\n", "\r\n"]))


def lost_marks(out: Path, marks: list[int]) -> list[int]:
    files = (file for file in out.rglob("*") if file.is_file() and ".skeletrans" not in file.parts)
    found = set(re.findall(r"\d+", "\n".join(file.read_text(errors="replace") for file in files)))
    return [mark for mark in marks if str(mark) not in found]
