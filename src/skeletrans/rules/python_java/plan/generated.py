"""The methods that Python generates for data classes, named tuples and enums, written out as Python."""

import ast
from dataclasses import dataclass, field

from skeletrans.rules.python_java.library import parameters_of
from skeletrans.rules.python_java.plan.binding import TUPLE_MAKERS, new_function
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Class, Step

DATACLASS = "dataclasses.dataclass"
ENUMS = ("enum.Enum", "enum.IntEnum", "enum.StrEnum")
_ORDERINGS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}
_FROM_LESS = {
    "__le__": "self < other or self == other",
    "__gt__": "not (self <= other)",
    "__ge__": "not (self < other)",
}
_FROM_MORE = {
    "__ge__": "self > other or self == other",
    "__lt__": "not (self >= other)",
    "__le__": "not (self > other)",
}


@dataclass
class _Field:
    name: str
    annotation: ast.expr | None = None
    default: ast.expr | None = None
    options: dict[str, object] = field(default_factory=dict)


def parsed(source: str) -> ast.FunctionDef:
    """Its nodes have no place in the source, so nothing that was observed there is taken for theirs."""
    function = ast.parse(source).body[0]
    for node in ast.walk(function):
        node.lineno = node.end_lineno = -1  # type: ignore[attr-defined]
    assert isinstance(function, ast.FunctionDef)
    return function


def passed_on(parameters: ast.arguments) -> list[str]:
    """The arguments that hand each parameter to another function like it."""
    spelled = {"positional": "{0}", "keyword": "{0}={0}", "rest": "*{0}", "named": "**{0}"}
    return [spelled[kind].format(node.arg) for node, _, kind in parameters_of(parameters)]


def add_method(program: Program, cls: Class, source: str) -> ast.FunctionDef:
    node = parsed(source)
    if node.name not in cls.names:
        cls.names[node.name] = function = new_function(program, node, cls.space, cls, None)
        cls.contents.append(function)
    return node


def generate_methods(program: Program) -> None:
    fields: dict[Class, list[_Field]] = {}
    for cls in (each for top in program.classes if not top.base for each in top.family):
        inherited = next((fields[each] for each in cls.lineage if each in fields), [])
        cls.fields = [each.name for each in inherited]
        if cls.markers.intersection(ENUMS):
            _enum(program, cls)
        elif DATACLASS in cls.markers or "typing.NamedTuple" in cls.markers:
            fields[cls] = list({each.name: each for each in (*inherited, *_fields(program, cls))}.values())
            cls.fields = [each.name for each in fields[cls] if each.options.get("init", True)]
            (_named_tuple if cls.is_tuple else _data_class)(program, cls, fields[cls])
        if "functools.total_ordering" in cls.markers:
            for name, result in (_FROM_LESS if cls.find("__lt__") else _FROM_MORE).items():
                add_method(program, cls, f"def {name}(self, other): return {result}")


def _fields(program: Program, cls: Class) -> list[_Field]:
    for base in cls.node.bases:
        if isinstance(base, ast.Call) and program.library_name(base, cls.space) in TUPLE_MAKERS:
            return _listed_fields(program, cls, base)
    found = []
    for node in cls.node.body:
        if not isinstance(node, ast.AnnAssign) or not isinstance(node.target, ast.Name):
            continue
        if (form := program.library_name(node.annotation, cls.space)) == "typing.ClassVar":
            continue
        if form.startswith("dataclasses."):
            cls.fault = f"{form} has no translation."
        made = _Field(node.target.id, node.annotation, node.value)
        if isinstance(node.value, ast.Call) and program.library_name(node.value, cls.space) == "dataclasses.field":
            settings = {each.arg: each.value for each in node.value.keywords}
            made.options, made.default = _flags(node.value), settings.get("default")
            if factory := settings.get("default_factory"):
                made.default = factory.body if isinstance(factory, ast.Lambda) else ast.Call(factory, [], [])
                program.fresh_defaults.add(made.default)
        if steps := [each for each in cls.contents if isinstance(each, Step) and each.node is node]:
            cls.contents.remove(steps[0])
            if steps[0].variables and cls.names[made.name] is steps[0].variables[0]:
                del cls.names[made.name]
        found.append(made)
    return found


def _listed_fields(program: Program, cls: Class, call: ast.Call) -> list[_Field]:
    settings = {each.arg: each.value for each in call.keywords}
    listed = call.args[1] if len(call.args) > 1 else settings.get("field_names")
    match program.constant(listed, cls.space) if listed else None:
        case ast.Constant(str(text)):
            found = [_Field(name) for name in text.replace(",", " ").split()]
        case ast.List(items) | ast.Tuple(items):
            parts = [item.elts if isinstance(item, ast.Tuple) else [item] for item in items]
            found = [
                _Field(str(getattr(name, "value", "")), annotation[0] if annotation else None)
                for name, *annotation in parts
            ]
        case _:
            found = [_Field("")]
    if not all(each.name.isidentifier() for each in found):
        cls.fault = "Its fields are computed."
        return []
    defaults = getattr(settings.get("defaults"), "elts", [])
    for each, default in zip(reversed(found), reversed(defaults), strict=False):
        each.default = default
    return found


def _flags(call: ast.expr | None) -> dict[str, object]:
    keywords = call.keywords if isinstance(call, ast.Call) else []
    return {each.arg: each.value.value for each in keywords if each.arg and isinstance(each.value, ast.Constant)}


def _constructor(program: Program, cls: Class, fields: list[_Field]) -> None:
    passed = [each for each in fields if each.options.get("init", True)]
    assigned = [each for each in fields if each in passed or each.default]
    body = [f"self.{each.name} = {each.name}" for each in assigned]
    body += ["self.__post_init__()"] if cls.find("__post_init__") else []
    # They are keyword-only here, so that any of them may have a default. A call may still pass them in order.
    names = ", ".join(["self", *["*"][: len(passed)], *(each.name for each in passed)])
    node = add_method(program, cls, f"def __init__({names}): {'; '.join(body) or 'pass'}")
    for parameter, each in zip(node.args.kwonlyargs, passed, strict=True):
        parameter.annotation = each.annotation
    node.args.kw_defaults = [each.default for each in passed]
    for statement, each in zip(node.body, assigned, strict=False):
        if each not in passed and each.default and isinstance(statement, ast.Assign):
            statement.value = each.default


def _repr(program: Program, cls: Class, fields: list[_Field]) -> None:
    shown = ", ".join(f"{each.name}={{self.{each.name}!r}}" for each in fields if each.options.get("repr", True))
    name = "{type(self).__name__}" if cls.subclasses else cls.name
    add_method(program, cls, f"def __repr__(self): return f'{name}({shown})'")


def _data_class(program: Program, cls: Class, fields: list[_Field]) -> None:
    flags = _flags(next(each for each in cls.node.decorator_list if program.library_name(each, cls.space) == DATACLASS))
    compared = [each.name for each in fields if each.options.get("compare", True)]
    mine, theirs = (f"({''.join(f'{side}.{name}, ' for name in compared)})" for side in ("self", "other"))
    is_plain = not (cls.base or cls.subclasses or cls.library_base or {"__post_init__", "__init__"} & cls.names.keys())
    if flags.get("frozen") and is_plain and len(cls.fields) == len(fields) and flags.get("eq", True):
        cls.kind = "record"
    cls.markers |= {"frozen"} if flags.get("frozen") else set()
    if flags.get("init", True):
        _constructor(program, cls, fields)
    if flags.get("repr", True):
        _repr(program, cls, fields)
    is_exact = all(each.annotation and ast.unparse(each.annotation) in ("int", "str", "bool") for each in fields)
    if flags.get("eq", True) and not (cls.kind == "record" and is_exact and len(compared) == len(fields)):
        tests = ["isinstance(other, __class__)", *["type(other) is type(self)"][: len(cls.subclasses)]]
        tests += [f"self.{name} == other.{name}" for name in compared]
        add_method(program, cls, f"def __eq__(self, other): return {' and '.join(tests)}")
        if flags.get("frozen") or flags.get("unsafe_hash"):
            add_method(program, cls, f"def __hash__(self): return hash({mine})")
    for name, operator in _ORDERINGS.items() if flags.get("order") else ():
        add_method(program, cls, f"def {name}(self, other: __class__): return {mine} {operator} {theirs}")


def _named_tuple(program: Program, cls: Class, fields: list[_Field]) -> None:
    cls.kind = "class" if cls.subclasses else "record"
    _constructor(program, cls, fields)
    _repr(program, cls, fields)
    add_method(program, cls, f"def to_tuple(self): return ({''.join(f'self.{name}, ' for name in cls.fields)})")
    add_method(program, cls, "def __eq__(self, other): return self.to_tuple() == other")
    add_method(program, cls, "def __hash__(self): return hash(self.to_tuple())")


def _enum(program: Program, cls: Class) -> None:
    cls.kind, count = "enum", 0
    for step in [each for each in cls.contents if isinstance(each, Step) and each.value]:
        name, value = step.variables[0].name, step.value
        if name.startswith("_") or not value:
            continue
        if program.library_name(value, cls.space) == "enum.auto":
            value = ast.Constant(name.lower() if "enum.StrEnum" in cls.markers else count + 1)
        count = value.value if isinstance(value, ast.Constant) and isinstance(value.value, int) else count
        cls.constants[name] = value
        cls.contents.remove(step)
        del cls.names[name]
    values = [ast.dump(value) for value in cls.constants.values()]
    if {"__init__", "__new__", "_missing_", "__eq__", "__hash__"} & cls.names.keys() or len(set(values)) < len(values):
        cls.fault = "Java's enums cannot have aliases, or their own construction or equality."
    as_value = cls.markers & {"enum.IntEnum", "enum.StrEnum"}
    add_method(
        program, cls, f"def __str__(self): return f'{'{self.value}' if as_value else cls.name + '.{self.name}'}'"
    )
    add_method(program, cls, f"def __repr__(self): return f'<{cls.name}.{{self.name}}: {{self.value!r}}>'")
