"""Each class's one Java base. The members of its other bases are copied into it."""

import ast
import copy

from skeletrans.rules.python_java.plan.abstract_bases import abstract_base
from skeletrans.rules.python_java.plan.binding import TUPLE_MAKERS, new_function
from skeletrans.rules.python_java.plan.generated import DATACLASS, ENUMS
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Class, Function
from skeletrans.rules.python_java.types import Type

TEST_CASE = "unittest.TestCase"
CONTAINERS = {"dict": "LinkedHashMap", "list": "ArrayList", "set": "LinkedHashSet"}
_SPELLINGS = {"typing.Dict": "dict", "typing.List": "list", "typing.Set": "set", "collections.OrderedDict": "dict"}
_MARKERS = ("object", "abc.ABC", "typing.Generic", "typing.Protocol", "typing.TypedDict", TEST_CASE, *ENUMS)
_DECORATORS = (
    DATACLASS,
    "functools.total_ordering",
    "enum.unique",
    "typing.final",
    "typing.runtime_checkable",
    "six.python_2_unicode_compatible",
)
_HOOKS = ("__new__", "__getattribute__", "__init_subclass__", "__get__", "__set__", "__missing__")


def settle_bases(program: Program) -> None:
    done: set[Class] = set()
    for cls in program.classes:
        _settle(program, cls, done)


def _settle(program: Program, cls: Class, done: set[Class]) -> None:
    if cls in done:
        return
    done.add(cls)
    bases = [found for node in cls.node.bases if (found := _base(program, cls, node))]
    for each in bases:
        if isinstance(each, Class):
            _settle(program, each, done)
    chosen = max(bases, key=_claim_to_be_extended, default=None)
    if isinstance(chosen, Class):
        cls.base, cls.fault = chosen, cls.fault or chosen.fault
        chosen.subclasses.append(cls)
    elif chosen:
        cls.library_base, cls.base_arguments = chosen, [program.slot(cls.space) for _ in chosen.args]
    for each in (each for each in bases if each is not chosen):
        _mix_in(program, cls, each, overrides=bases.index(each) < bases.index(chosen))  # type: ignore[arg-type]
    for node in cls.node.decorator_list:
        cls.markers.add(name := program.library_name(node, cls.space))
        if name not in _DECORATORS and not name.startswith(("pytest.mark.", "unittest.skip")):
            cls.fault = f"The class decorator {ast.unparse(node)} has no translation."
    if any(program.library_name(each.value, cls.space) != "abc.ABCMeta" for each in cls.node.keywords):
        cls.fault = "Java has no metaclasses."
    if hooks := [
        name for name in (*_HOOKS, *(("__len__", "__iter__") if cls.is_container else ())) if name in cls.names
    ]:
        cls.fault = f"Java cannot give this class its {hooks[0]}."


def _claim_to_be_extended(base: Class | Type) -> tuple[bool, bool, bool]:
    if isinstance(base, Type):
        return True, False, False
    return base.top.library_base is not None, True, base.method("__init__") is not None


def _base(program: Program, cls: Class, node: ast.expr) -> Class | Type | None:
    name = program.library_name(node, cls.space)
    base = program.resolve(node.value if isinstance(node, ast.Subscript) else node, cls.space, cls.outer or cls)
    found = program.library.class_named(_SPELLINGS.get(name, name))
    if isinstance(base, Class) and base is not cls:
        return base
    if name in TUPLE_MAKERS:
        cls.markers.add("typing.NamedTuple")
    elif name in _MARKERS or abstract_base(name):
        cls.markers.add(abstract_base(name).removeprefix("Mutable").removeprefix("Abstract") or name)
    elif name in ("str", "int") and any(program.library_name(each, cls.space) in ENUMS for each in cls.node.bases):
        cls.markers.add("valued")
    elif found and (found.name in CONTAINERS or program.lattice.is_exception(found)):
        return found
    else:
        cls.fault = f"Its base {ast.unparse(node)} cannot be extended in Java."
    return None


def _mix_in(program: Program, cls: Class, base: Class | Type, overrides: bool) -> None:
    if isinstance(base, Type):
        cls.other_bases.append(base)
        cls.fault = cls.fault if program.lattice.is_exception(base) else f"Java cannot also extend {base}."
        return
    cls.fault = cls.fault or base.fault
    cls.other_bases += [base.top.library_base] if base.top.library_base else []
    for owner in (each for each in base.lineage if each not in cls.lineage):
        cls.other_bases.append(Type("instance", (), owner))
        cls.markers |= owner.markers - {DATACLASS}
        for name, symbol in owner.names.items():
            if name in cls.names or (not overrides and cls.find(name)):
                if isinstance(symbol, Function) and "super()" in ast.unparse(cls.node) and _is_reached(cls, name):
                    cls.fault = f"Its {name} continues in more than one base."
            elif not isinstance(symbol, Function):
                cls.names[name] = symbol
            else:
                for each in (each for each in owner.functions if each.name == name):
                    made = new_function(program, copy.deepcopy(each.node), each.space, cls, None)
                    made.copy_of = each
                    cls.contents.append(made)
                    cls.names.setdefault(name, made)


def _is_reached(cls: Class, name: str) -> bool:
    """Whether the version that hides a base's hands on to it."""
    hiding = cls.method(name)
    return hiding is not None and any(
        isinstance(each, ast.Attribute) and each.attr == name for each in ast.walk(hiding.node)
    )
