"""The attributes that a family of classes shares, and which methods override which."""

import ast

from skeletrans.rules.python_java.plan.evidence import annotated
from skeletrans.rules.python_java.plan.generated import add_method
from skeletrans.rules.python_java.plan.program import Program
from skeletrans.rules.python_java.plan.symbols import Attribute, Class, Function, Variable
from skeletrans.rules.python_java.plan.syntax import without_docstring

CLASS_VALUE = "_value"  # Follows the name of a class variable that also overrides a property.


def bridge_class_values(program: Program) -> None:
    """A class variable that replaces a base's property gets a getter."""
    for cls in program.classes:
        for name, symbol in list(cls.names.items()):
            inherited = cls.base.method(name) if cls.base and isinstance(symbol, Variable) else None
            if inherited and any("property" in ast.unparse(each) for each in inherited.node.decorator_list):
                cls.names[name + CLASS_VALUE] = cls.names.pop(name)
                add_method(program, cls, f"@property\ndef {name}(self): return __class__.{name}{CLASS_VALUE}")


def settle_members(program: Program) -> None:
    for top in (each for each in program.classes if not each.base):
        for cls in top.family:
            _find_attributes(program, cls)
            for function in cls.functions:
                _find_overridden(cls, function)
        top.staged = any(not _calls_base_first(cls) for cls in top.family)


def _mentions(cls: Class) -> dict[str, bool]:
    """The attributes of `self` that its methods use, and whether they assign them."""
    found: dict[str, bool] = {}
    for function in cls.functions:
        for node in ast.walk(function.node) if function.kind not in ("static", "class") else ():
            match node:
                case ast.Attribute(ast.Name(holder), name, context) if holder == function.receiver:
                    found[name] = found.get(name, False) or isinstance(context, ast.Store)
    return found


def _find_attributes(program: Program, cls: Class) -> None:
    """A base that only reads an attribute still declares it, if a descendant supplies it."""
    for function in (each for each in cls.functions if each.kind == "class"):
        for node in ast.walk(function.node):
            match node:
                case ast.Attribute(ast.Name(function.receiver), name, ast.Store()) if not cls.find(name):
                    cls.names[name] = Variable(name, cls.space, cls, program.slot(cls.space), reassigned=True)
    mentioned, below = _mentions(cls), [(each, _mentions(each)) for each in cls.family[1:]]
    statics = {
        name: symbol for name, symbol in cls.names.items() if isinstance(symbol, Variable) and name.isidentifier()
    }
    for name in (*statics, *mentioned, *(["value"] if cls.kind == "enum" else [])):
        assigned = mentioned.get(name) or (cls.kind == "enum" and name == "value")
        supplied = any(uses.get(name) or isinstance(each.names.get(name), Variable) for each, uses in below)
        if isinstance(cls.find(name), Function | Class) or not (assigned or supplied or name in statics):
            continue
        attribute = cls.attribute(name) or add_attribute(program, cls, name)
        attribute.on_instances |= bool(assigned)
        if name in statics:
            attribute.statics[cls] = statics[name]
            attribute.slot.link(statics[name].slot)
    for node in cls.node.body:
        match node:
            case ast.AnnAssign(ast.Name(name), annotation) if declared := cls.attribute(name):
                declared.slot.add(annotated(program, annotation, cls.space, cls))
    for parameter in initializer.parameters if cls.kind == "record" and (initializer := cls.method("__init__")) else ():
        parameter.slot.link(cls.attributes[parameter.name].slot)


def add_attribute(program: Program, cls: Class, name: str) -> Attribute:
    cls.attributes[name] = Attribute(name, cls, program.slot(cls.space))
    return cls.attributes[name]


def _find_overridden(cls: Class, function: Function) -> None:
    if not cls.base or function.kind == "constructor" or _is_private(function.name):
        return
    if function.kind == "getter" and cls.base.attribute(function.name):
        function.fault = "It turns an attribute of its base into a property."
    setters = (each.setters.get(function.name) for each in cls.base.lineage)
    base = next(filter(None, setters), None) if function.kind == "setter" else cls.base.method(function.name)
    if not base:
        return
    function.overrides, base.overridden = base, True
    required = sum(not each.optional for each in function.parameters)
    same_shape = all(
        (mine.kind in ("rest", "named") or theirs.kind in ("rest", "named")) <= (mine.kind == theirs.kind)
        for mine, theirs in zip(function.parameters, base.parameters, strict=False)
    )
    if base.kind != function.kind or not same_shape or not required <= len(base.parameters) <= len(function.parameters):
        function.fault = f"Its parameters do not fit those of {base.owner and base.owner.name}.{base.name}."
        function.kind, function.parameters = base.kind, base.parameters
    base.result.link(function.result)
    for mine, theirs in zip(function.parameters, base.parameters, strict=False):
        theirs.slot.link(mine.slot)


def _is_private(name: str) -> bool:
    return name.startswith("__") and not name.endswith("__")


def base_call(statement: ast.AST, cls: Class) -> ast.Call | None:
    """A call of a base's `__init__`, with only the arguments that follow `self`."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(holder, "__init__"), arguments, keywords) as call):
            if isinstance(holder, ast.Call) and ast.unparse(holder.func) == "super":
                return call
            if ast.unparse(holder) in map(ast.unparse, cls.node.bases):
                return ast.Call(call.func, arguments[1:], keywords)
    return None


def _calls_base_first(cls: Class) -> bool:
    """Whether its `__init__` can be a Java constructor."""
    others = (node for each in cls.functions if each.name != "__init__" for node in ast.walk(each.node))
    if any(isinstance(node, ast.Attribute) and node.attr == "__init__" for node in others) and cls.method("__init__"):
        return False
    function = cls.names.get("__init__")
    if not isinstance(function, Function):
        return True
    uses = [each for each in ast.walk(function.node) if isinstance(each, ast.Attribute) and each.attr == "__init__"]
    inherited = cls.base and cls.base.method("__init__")
    first = next((base_call(each, cls) for each in without_docstring(function.node.body)), None)
    if not uses:
        return not inherited
    if not inherited and not cls.is_exception:
        return len(uses) == 1 and any(base_call(each, cls) for each in function.node.body)
    values = [*first.args, *first.keywords] if first else []
    names = {each.id for value in values for each in ast.walk(value) if isinstance(each, ast.Name)}
    return bool(first) and len(uses) == 1 and function.receiver not in names
