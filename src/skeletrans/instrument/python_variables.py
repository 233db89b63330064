"""Which initializers stand behind a name, and which units a test's hits add up to."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from skeletrans.languages.python.project import Module, PythonProject
from skeletrans.languages.python.units import Function, bound_names, is_main_guard

_GENERATING_BASES = ("Enum", "Flag", "NamedTuple")


class Variables:
    """A variable is named `owner:name`, where the owner is a module or a class."""

    def __init__(self, project: PythonProject) -> None:
        self._initializers: dict[str, list[str]] = defaultdict(list)
        self._imported: dict[str, str] = {}
        self._starred: dict[str, list[str]] = defaultdict(list)
        self._with_module: dict[str, list[str]] = defaultdict(list)
        self._module_of = {unit.id: module.name for module in project.modules for unit in module.unit_of.values()}
        for module in project.modules:
            self._declare(module, module.name, module.body)
            for node in ast.walk(module.tree):
                if isinstance(node, ast.ImportFrom) and (source := module.imports.get(module.absolute(node))):
                    self._import(module, node, source)
        self.names = {variable.partition(":")[2] for variable in self._initializers}
        self.names |= {alias.partition(":")[2] for alias in self._imported if self.find(alias)}

    def find(self, read: str, visited: frozenset[str] = frozenset()) -> str | None:
        """The variable that `owner,owner:name` means, through any imports. None if it is no variable of the project."""
        owners, _, name = read.partition(":")
        for owner in owners.split(","):
            variable = f"{owner}:{name}"
            if variable in self._initializers:
                return variable
            sources = [self._imported.get(variable), *(f"{source}:{name}" for source in self._starred.get(owner, ()))]
            for source in sources:
                if source and source not in visited and (found := self.find(source, visited | {variable})):
                    return found
        return None

    def among(self, hits: Iterable[str]) -> set[str]:
        return {variable for hit in hits if hit not in self._module_of and (variable := self.find(hit))}

    def units(self, hits: Iterable[str], needs: Mapping[str, Iterable[str]]) -> list[str]:
        """`needs` has the hits of each unit that ran on import, and under a module's name those of its classes."""
        reached = set(hits)
        pending = list(reached)
        while pending:
            hit = pending.pop()
            further = {*needs.get(hit, ()), *self._with_module.get(hit, ())}
            if hit in self._module_of:
                further.add(self._module_of[hit])
            elif variable := self.find(hit):
                further.update(self._initializers[variable])
            pending += further - reached
            reached |= further
        return sorted(reached & self._module_of.keys())

    def _import(self, module: Module, statement: ast.ImportFrom, source: Module) -> None:
        for alias in statement.names:
            if alias.name == "*":
                self._starred[module.name].append(source.name)
            else:
                self._imported[f"{module.name}:{alias.asname or alias.name}"] = f"{source.name}:{alias.name}"

    def _declare(self, module: Module, owner: str, body: Sequence[ast.stmt]) -> None:
        for statement in body:
            if isinstance(statement, ast.ClassDef):
                self._declare(module, f"{owner}.{statement.name}", statement.body)
                # The methods that a dataclass or an enum generates read its variables out of our sight.
                if statement.decorator_list or any(ast.unparse(b).endswith(_GENERATING_BASES) for b in statement.bases):
                    members = filter(None, map(module.unit_of.get, statement.body))
                    self._initializers[f"{owner}:{statement.name}"] += [
                        m.id for m in members if m.kind == "initializer"
                    ]
            elif (unit := module.unit_of.get(statement)) and not isinstance(statement, Function):
                if "#<static-" in unit.id:
                    self._with_module[module.name].append(unit.id)
                for name in () if is_main_guard(statement) else bound_names(statement):
                    self._initializers[f"{owner}:{name}"].append(unit.id)
