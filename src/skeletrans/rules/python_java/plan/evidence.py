"""The types that annotations declare, and those that the source's tests showed."""

import ast

from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Alias, Class, Space
from skeletrans.rules.python_java.slots import MOST_PARAMETERS
from skeletrans.rules.python_java.type_syntax import read_type
from skeletrans.rules.python_java.types import BIG, NEVER, NONE, NUMBER, Type, instance

_FORMS = ("Optional", "Union", "Literal", "Callable", "ClassVar", "Final", "Annotated", "InitVar")
_TYPING = {
    **dict.fromkeys(("List", "MutableSequence"), "list"),
    **dict.fromkeys(("Dict", "Mapping", "MutableMapping"), "dict"),
    **dict.fromkeys(("Set", "AbstractSet", "MutableSet"), "set"),
    **{name: name for name in ("Iterable", "Iterator", "Sequence", "Collection")},
    **{name: name.lower() for name in ("Tuple", "FrozenSet", "Type")},
    **{name: f"collections.{name}" for name in ("Counter", "OrderedDict")},
    **{name: f"re.{name}" for name in ("Pattern", "Match")},
    "Generator": "Iterator",
    "Text": "str",
    "Deque": "collections.deque",
    "DefaultDict": "collections.defaultdict",
}
_TYPING_MODULES = ("typing", "typing_extensions", "collections.abc", "dataclasses")


def annotated(program: Program, node: ast.expr | None, space: Space, owner: Class | None = None) -> Type:
    """`Any`, type variables and protocols say nothing that Java can use, so they are holes."""
    expanding: list[Alias] = []

    def named(name: ast.expr) -> Type:
        found = program.resolve(name, space, owner)
        if isinstance(found, Alias) and found not in expanding and found.space is space:
            expanding.append(found)
            expanded = read_type(found.value, named, program.lattice.join)
            expanding.pop()
            return expanded
        if isinstance(found, Class):
            return NEVER if {"typing.Protocol", "typing.TypedDict"} & found.markers else instance(found)
        if not isinstance(found, str) or found == "object":
            return NEVER
        module, _, last = found.rpartition(".")
        if module in _TYPING_MODULES and last in _FORMS:
            return Type(last)
        if module in _TYPING_MODULES and last == "Self" and owner:
            return instance(owner)
        name_in_table = _TYPING.get(last, "") if module in _TYPING_MODULES else found
        return NUMBER if module == "numbers" else program.library.class_named(name_in_table) or NEVER

    return _usable(program, read_type(node, named, program.lattice.join), space) if node else NEVER


def _usable(program: Program, found: Type, space: Space) -> Type:
    if found.name == "Literal":
        return NONE if found.ref is None and not found.args else Type(type(found.ref).__name__)
    if found.name == "Callable":
        signature = program.signature(space)
        if 0 < len(found.args) <= MOST_PARAMETERS:
            signature.takes(len(found.args) - 1)
            for slot, each in zip([*(signature.parameters or ()), signature.result], found.args, strict=True):
                slot.add(_usable(program, each, space))
        return Type("function", (), signature)
    if found.name in _FORMS:
        return NEVER
    parts = [_usable(program, argument, space) for argument in found.args]
    if found.name == "union":
        return program.lattice.join(*parts)
    takes_arguments = found.name == "fixed" or (program.library.class_named(found.name) or NEVER).args
    return found.with_args(parts if takes_arguments else ())


def seen(program: Program, node: object, space: Space, unknown: Type = NEVER) -> Type | None:
    """`unknown` stands for functions, and for classes without a mapping."""
    where = tuple(getattr(node, name, -1) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset"))
    text = program.observed.get(space.module.path, {}).get(where)  # type: ignore[arg-type]
    if not text:
        return None

    def named(name: ast.expr) -> Type:
        dotted = ast.unparse(name)
        if dotted in program.classes_by_name:
            return instance(program.classes_by_name[dotted])
        known = dotted != "object" and program.library.class_named(program.library.canonical(dotted))
        return {"big": BIG, "Never": NEVER}.get(dotted) or known or unknown

    if (text, unknown) not in program.observed_types:
        program.observed_types[text, unknown] = read_type(ast.Constant(text), named, program.lattice.join)
    found = program.observed_types[text, unknown]
    return found if space.in_tests else program.without_test_classes(found)
