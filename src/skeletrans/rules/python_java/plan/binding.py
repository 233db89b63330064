"""Finds what each module and class declares."""

import ast
from collections.abc import Iterator

from skeletrans.core.units import SourceUnit
from skeletrans.languages.python.project import live_statements
from skeletrans.languages.python.units import is_main_guard
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import CAPTURED, Class, Function, Imported, Space, Step, Symbol, Variable
from skeletrans.rules.python_java.plan.syntax import free_names, own_nodes, stored_names, without_docstring

_IGNORED = ("__all__", "__slots__", "__test__", "pytestmark", "__match_args__")


def bind(program: Program) -> None:
    for space in program.spaces.values():
        for statement in space.module.body:
            space.names |= dict(imported_names(statement, space))
    for space in program.spaces.values():
        _declare(program, space.module.body, space, None, None)
    expanded: set[Space] = set()
    for space in program.spaces.values():
        _expand_stars(program, space, expanded)
    for space in program.spaces.values():
        _declare_globals(program, space)
        _declare_late_members(program, space)
    program.classes_by_name |= {_observed_name(cls): cls for cls in program.classes}


def imported_names(statement: ast.stmt, space: Space) -> Iterator[tuple[str, Imported]]:
    def real(written: str) -> str:
        return space.module.imports[written].name if written in space.module.imports else written

    match statement:
        case ast.Import(names):
            for each in names:
                bound = each.name if each.asname else each.name.partition(".")[0]
                yield each.asname or bound, Imported(real(bound))
        case ast.ImportFrom(names=names):
            path = real(space.module.absolute(statement))
            yield from ((each.asname or each.name, Imported(path, each.name)) for each in names if each.name != "*")


def new_function(
    program: Program, node: ast.FunctionDef, space: Space, owner: Class | None, unit: SourceUnit | None
) -> Function:
    """Its kind and parameters are read once every name can be resolved."""
    return Function(node, space, owner, unit, "function", "", [], program.slot(space), {})


def _declare(
    program: Program, body: list[ast.stmt], space: Space, owner: Class | None, around: SourceUnit | None
) -> None:
    holder = owner or space
    for node in without_docstring(body):
        unit = around or space.module.unit_of.get(node)
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() if unit:
                function = new_function(program, node, space, owner, unit)  # type: ignore[arg-type]
                holder.contents.append(function)
                if not any(isinstance(each, ast.Attribute) and each.attr in _ACCESSORS for each in node.decorator_list):
                    holder.names[node.name] = function
                _declare_local_classes(program, node, space, unit)
            case ast.ClassDef():
                holder.names[node.name] = cls = _declare_class(program, node, space, owner, around)
                holder.contents.append(cls)
            case ast.Assign([ast.Name(name)]) if tuple_class := _named_tuple(program, node, space):
                holder.names[name] = cls = _declare_class(program, tuple_class, space, owner, around)
                holder.contents.append(cls)
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if name in _IGNORED:
                pass
            case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.AnnAssign(value=None):
                pass
            case _ if unit and not (space.in_tests and is_main_guard(node)):  # Maven runs the tests.
                holder.contents.append(_step(program, node, space, owner, unit))


_ACCESSORS = ("setter", "deleter")


def _declare_class(
    program: Program, node: ast.ClassDef, space: Space, outer: Class | None, around: SourceUnit | None
) -> Class:
    cls = Class(node, space, outer, around)
    space.classes.append(cls)
    _declare(program, node.body, space, cls, around)
    return cls


def _declare_local_classes(program: Program, function: ast.AST, space: Space, unit: SourceUnit) -> None:
    """They become nested classes of the module's, since their instances outlive the function."""
    for node in own_nodes(function):
        made = _named_tuple(program, node, space) if isinstance(node, ast.Assign) else node
        if isinstance(made, ast.ClassDef):
            program.local_classes[node] = cls = _declare_class(program, made, space, None, unit)
            cls.around = function
            space.contents.append(cls)
            for name in _captured(function, made) if space.in_tests else ():
                cls.names[name + CAPTURED] = Variable(name, space, cls, program.slot(space), reassigned=True)
        elif isinstance(node, ast.FunctionDef):
            _declare_local_classes(program, node, space, unit)


def _captured(function: ast.AST, cls: ast.ClassDef) -> list[str]:
    """The variables of a test that its local class reads. The test runs once, so static fields can hold them."""
    nodes = list(own_nodes(function))
    variables = {each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    variables |= {each.arg for each in nodes if isinstance(each, ast.arg)}
    variables |= {each.name for each in nodes if isinstance(each, ast.FunctionDef)}
    later = (
        each
        for each in nodes
        if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store) and each.lineno >= cls.lineno
    )
    methods = (each for each in cls.body if isinstance(each, ast.FunctionDef))
    read = {name for each in methods for name in free_names(each)}
    return sorted(read & variables - {each.id for each in later})


def _named_tuple(program: Program, node: ast.Assign, space: Space) -> ast.ClassDef | None:
    match node:
        case ast.Assign([ast.Name(name)], ast.Call() as call) if program.library_name(call, space) in TUPLE_MAKERS:
            return ast.copy_location(ast.ClassDef(name, [call], [], [], []), node)
    return None


TUPLE_MAKERS = ("collections.namedtuple", "typing.NamedTuple")


def _step(program: Program, node: ast.stmt, space: Space, owner: Class | None, unit: SourceUnit) -> Step:
    step = Step(node, space, owner, unit, [], is_main=not owner and is_main_guard(node))
    if step.is_main:
        return step
    holder, names = owner or space, stored_names(node)
    for name in dict.fromkeys(names):
        variable = holder.names.get(name)
        if not isinstance(variable, Variable):
            if earlier := variable or (owner and name in space.names and Imported(space.module.name, name)):
                _keep_earlier(holder, name, earlier, node)
            variable = holder.names[name] = Variable(name, space, owner, program.slot(space))
            step.variables.append(variable)
        variable.steps.append(step)
    match node:
        case ast.Assign(targets, value) if all(isinstance(each, ast.Name) for each in targets):
            step.value = value if len(step.variables) == len(targets) else None
        case ast.AnnAssign(ast.Name(), value=value):
            step.value = value if step.variables else None
    for name in names if step.is_block else ():
        if isinstance(variable := holder.names[name], Variable):
            variable.reassigned = True
    return step


def _keep_earlier(holder: Space | Class, name: str, earlier: Symbol, node: ast.stmt) -> None:
    """In `f = wrap(f)`, the second `f` is what the name meant before."""
    for each in ast.walk(node) if isinstance(node, ast.Assign | ast.AnnAssign) else ():
        if isinstance(each, ast.Name) and each.id == name and isinstance(each.ctx, ast.Load):
            each.id = f"{name}'"
    holder.names[f"{name}'"] = earlier


def _declare_globals(program: Program, space: Space) -> None:
    for node in (each for statement in space.module.body for each in ast.walk(statement)):
        for name in node.names if isinstance(node, ast.Global) else ():
            if name not in space.names:
                space.names[name] = Variable(name, space, None, program.slot(space))
            if isinstance(variable := space.names[name], Variable):
                variable.reassigned = True


def _declare_late_members(program: Program, space: Space) -> None:
    """Those that are assigned to a class or a module from outside it."""
    for node in (each for statement in space.module.body for each in ast.walk(statement)):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            holder = program.resolve(node.value, space)
            if isinstance(holder, Class) and node.attr not in holder.names:
                holder.names[node.attr] = Variable(node.attr, holder.space, holder, program.slot(holder.space))
            if isinstance(holder, Class | Space) and isinstance(found := holder.names.get(node.attr), Variable):
                found.reassigned = True


def _expand_stars(program: Program, space: Space, expanded: set[Space]) -> None:
    if space in expanded:
        return
    expanded.add(space)
    for statement in space.module.body:
        if not isinstance(statement, ast.ImportFrom) or statement.names[0].name != "*":
            continue
        path = space.module.absolute(statement)
        if module := space.module.imports.get(path):
            _expand_stars(program, program.spaces[module.name], expanded)
            path, names = module.name, _exported(program.spaces[module.name])
        else:
            names = [
                *(program.library.tables[path].members if path in program.library.tables else ()),
                *(each.rpartition(".")[2] for each in program.library.tables if each.rpartition(".")[0] == path),
            ]
        for name in names:
            space.names.setdefault(name, Imported(path, name))


def _exported(space: Space) -> list[str]:
    for statement in live_statements(space.module.body, space.module):
        match statement:
            case ast.Assign([ast.Name("__all__")], ast.List(items) | ast.Tuple(items)):
                return [str(item.value) for item in items if isinstance(item, ast.Constant)]
    return [name for name in space.names if not name.startswith("_")]


def _observed_name(cls: Class) -> str:
    if cls.outer:
        return f"{_observed_name(cls.outer)}.{cls.name}"
    return f"{cls.local_to.id.replace('#', '.') if cls.local_to else cls.space.module.name}.{cls.name}"
