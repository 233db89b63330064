"""Java's names for packages, classes and members."""

import re
from collections import defaultdict
from itertools import count

from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Attribute, Class, Function, Space, Step, Variable

_RESERVED = (
    "abstract assert boolean break byte case catch char class const continue default do double else enum extends final "
    "finally float for goto if implements import instanceof int interface long native new package private protected "
    "public return short static strictfp super switch synchronized this throw throws transient try void volatile while "
    "true false null yield var record java"
)
KEYWORDS = frozenset(_RESERVED.split())
_OF_OBJECTS = ("clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "main")
_OF_EXCEPTIONS = ("getMessage", "getCause", "getStackTrace", "getSuppressed", "getLocalizedMessage")
_OF_CONTAINERS = (
    "add addAll clear compute contains containsKey entrySet get indexOf isEmpty keySet merge put putAll remove replace "
    "set size sort stream values"
)
_OF_ENUMS = ("name", "ordinal", "values", "valueOf", "compareTo")
_ARITHMETIC = {
    "add": "plus",
    "sub": "minus",
    "mul": "times",
    "truediv": "dividedBy",
    "floordiv": "floorDividedBy",
    "mod": "modulo",
    "pow": "power",
    "lshift": "shiftLeft",
    "rshift": "shiftRight",
    **{name: name for name in ("and", "or", "xor", "matmul")},
}
_PROTOCOLS = {
    "__eq__": "equals",
    "__str__": "toString",
    "__repr__": "repr",
    "__len__": "size",
    "__bool__": "isTruthy",
    "__iter__": "iterator",
}
_SPECIAL = {
    **{f"__{name}__": java for name, java in _ARITHMETIC.items()},
    **{f"__r{name}__": f"{java}Reflected" for name, java in _ARITHMETIC.items()},
    **{f"__i{name}__": f"{java}InPlace" for name, java in _ARITHMETIC.items()},
    "__ne__": "differsFrom",
    "__lt__": "isLessThan",
    "__le__": "isAtMost",
    "__gt__": "isGreaterThan",
    "__ge__": "isAtLeast",
    "__hash__": "hash",
    "__getitem__": "get",
    "__setitem__": "set",
    "__delitem__": "delete",
    "__neg__": "negated",
    "__int__": "toLong",
    "__float__": "toDouble",
    "__copy__": "customCopy",  # Copies.java calls these two by name.
    "__deepcopy__": "customDeepCopy",
}


def _words(name: str) -> list[str]:
    return [word.lower() if name.isupper() else word for word in re.split(r"[\W_]+", name) if word] or ["value"]


def pascal(name: str) -> str:
    joined = "".join(word[0].upper() + word[1:] for word in (_words(name) if "_" in name else [name]))
    return re.sub(r"^(?=\d)|\W", "_", joined)


def camel(name: str) -> str:
    if not name.strip("_"):
        return "unused"
    first, *rest = _words(name)
    joined = first[0].lower() + first[1:] + "".join(word[0].upper() + word[1:] for word in rest)
    return f"{joined}Value" if joined in KEYWORDS else f"value{joined}" if joined[0].isdigit() else joined


def constant_name(name: str) -> str:
    return re.sub(r"^(?=\d)", "_", "_".join(_words(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name))).upper())


def claim(taken: set[str], *wishes: str) -> str:
    numbered = (f"{wishes[-1]}{number}" for number in count(2))
    name = next((each for each in wishes if each not in taken), "") or next(e for e in numbered if e not in taken)
    taken.add(name)
    return name


def name_program(program: Program, library_names: set[str]) -> None:
    _name_types(program)
    for space in program.spaces.values():
        _name_fields(space, set(library_names))
        _name_functions([each for each in space.contents if isinstance(each, Function)], set(_OF_OBJECTS), {})
    for top in (each for each in program.classes if not each.base):
        _name_family(top, library_names)


def _package_part(name: str) -> str:
    part = re.sub(r"\W", "", name.lower()).strip("_") or "project"
    return f"{part}_" if part in KEYWORDS else f"_{part}" if part[0].isdigit() else part


def _name_types(program: Program) -> None:
    """Names are compared in lower case, since some file systems do."""
    spaces = sorted(program.spaces.values(), key=lambda space: (space.in_tests, space.module.name))
    roots = {space.module.name.partition(".")[0] for space in spaces if not space.in_tests}
    program.package = _package_part(min(roots) if len(roots) == 1 else program.project.name)
    taken: dict[str, set[str]] = defaultdict(set)
    for space in spaces:
        parts = space.module.name.split(".")
        folders = parts if space.module.is_package else parts[:-1]
        if space.in_tests and folders[:1] and folders[0] not in roots:
            folders = [program.package, *folders[1:]]
        space.package = ".".join(map(_package_part, folders)) or program.package
        for cls in (each for each in space.contents if isinstance(each, Class) and not each.local_to):
            cls.package, cls.java_name = space.package, pascal(cls.name)
            if cls.java_name.lower() in taken[cls.package]:
                cls.package = f"{space.package}.{_package_part(parts[-1])}"
            cls.java_name = _claim_file(taken[cls.package], cls.java_name)
    for space in spaces:
        name = pascal(space.module.name.rpartition(".")[2])
        space.java_name = _claim_file(taken[space.package], name, f"{name}Module")
        nested = {space.java_name, *(cls.java_name for cls in space.classes)}
        for cls in (each for each in space.classes if not each.java_name):
            cls.package, cls.java_name = space.package, claim(nested, pascal(cls.name))


def _claim_file(taken: set[str], *wishes: str) -> str:
    name = claim(taken, *(each.lower() for each in wishes))
    wish = next((each for each in wishes if each.lower() == name), wishes[-1])
    return wish + name[len(wish) :]


def variables_of(holder: Space | Class) -> list[Variable]:
    functions = (each for each in holder.contents if isinstance(each, Function))
    holders = [each.holder for function in functions for each in function.parameters if each.holder]
    steps = [*(each for each in holder.contents if isinstance(each, Step)), *holders]
    unassigned = [each for each in holder.names.values() if isinstance(each, Variable) and not each.steps]
    return [*(variable for step in steps for variable in step.variables), *unassigned]


def _name_fields(holder: Space | Class, taken: set[str]) -> None:
    for variable in variables_of(holder):
        name = camel(variable.name) if variable.reassigned and not variable.owner else constant_name(variable.name)
        variable.java_name = claim(taken, name, f"{name}_VALUE")


def _name_functions(functions: list[Function], taken: set[str], given: dict[tuple[str, bool], str]) -> None:
    """Public names choose first."""
    for function in sorted(functions, key=lambda each: (each.kind in ("getter", "setter"), each.name.startswith("_"))):
        key, plain = (function.name, function.kind == "setter"), camel(function.name)
        is_replaced = (function.owner or function.space).names.get(function.name) is not function and not key[1]
        if function.kind == "constructor" and function.owner:
            function.java_name = claim(taken, f"initialize{function.owner.java_name}")
        elif function.overrides and key in given and not is_replaced:
            function.java_name = given[key]
        elif function.owner and function.name in _PROTOCOLS and not is_replaced:
            function.java_name = given[key] = _PROTOCOLS[function.name]
        elif key in given and not is_replaced and not re.fullmatch(r"__.*[^_]_?", function.name):
            function.java_name = given[key]
        else:
            wishes = [_SPECIAL.get(function.name, plain), f"{plain}Internal" if function.name[0] == "_" else plain]
            if function.kind in ("getter", "setter"):
                wishes = _accessor_names(function.kind[:3], function.name)
            function.java_name = claim(taken, *wishes)
            given |= {} if is_replaced else {key: function.java_name}


def _accessor_names(verb: str, name: str) -> list[str]:
    plain = camel(name)
    usual = plain if verb == "get" and re.match(r"(is|has)[A-Z]", plain) else verb + pascal(camel(name))
    return [usual, plain if verb == "get" else f"{usual}Value", f"{usual}Value"]


def _name_family(top: Class, library_names: set[str]) -> None:
    special = {name for cls in top.family for name in cls.names if name.startswith("__")}
    methods = {*_OF_OBJECTS, *(_OF_EXCEPTIONS if top.is_exception else ()), *(_OF_ENUMS if top.kind == "enum" else ())}
    methods |= {java for name, java in _PROTOCOLS.items() if name in special}
    methods |= {"iterator", "itemAt"} if special & {"__getitem__", "__next__"} else set()
    methods |= {name for name in library_names if name[0].islower()} if top.space.in_tests else set()
    methods |= set(_OF_CONTAINERS.split() if top.is_container else ())
    methods |= {"forEach", "spliterator", "compareTo"}
    for attribute in top.attributes.values() if top.kind == "record" else ():
        if attribute.on_instances:
            attribute.java_name = attribute.getter = claim(methods, camel(attribute.name))
    _name_functions([function for cls in top.family for function in cls.functions], methods, {})
    top.member_names = methods
    for cls in top.family:
        _name_fields(cls, library_names | set(cls.constants))
        for attribute in sorted(cls.attributes.values(), key=lambda each: each.name.startswith("_")):
            name_attribute(attribute)


def name_attribute(attribute: Attribute) -> None:
    """Classes that are not each other's ancestors may use the same names."""
    if attribute.java_name:
        return
    top, owner = attribute.owner.top, attribute.owner
    related = [each for cls in (*owner.lineage, *owner.family) for each in cls.attributes.values()]
    methods = top.member_names | {name for each in related for name in (each.getter, each.setter)}
    plain = camel(attribute.name)
    attribute.java_name = claim({"detail", *(each.java_name for each in related)}, plain, f"{plain}Value")
    attribute.getter = claim(methods, *_accessor_names("get", attribute.name))
    attribute.setter = claim(methods, *_accessor_names("set", attribute.name))
