"""Sets aside a statement that cannot be translated and that no test ran, so that it does not cost its function.

It becomes a stub of its own, and so a unit: it is listed, a model can fill it, and a test that enters it does not pass.
"""

import ast
from collections.abc import Callable

from skeletrans.rules.python_java.bodies import conversions, variables
from skeletrans.rules.python_java.bodies.context import Body, Part
from skeletrans.rules.python_java.code import Code, Unsupported
from skeletrans.rules.python_java.plan.program import OPEN
from skeletrans.rules.python_java.plan.symbols import Function
from skeletrans.rules.python_java.plan.syntax import stored_names
from skeletrans.rules.python_java.types import NEVER, NONE, OBJECT, stored

_LEAVING = (ast.Return, ast.Break, ast.Continue, ast.Yield, ast.YieldFrom, ast.Raise, ast.NamedExpr)
_OBSERVED = (ast.Name, ast.Attribute, ast.Call)


def never_ran(cx: Body, node: ast.AST) -> bool:
    """A statement that the rules made up is taken to have run."""

    def find() -> bool:
        nodes = [each for each in ast.walk(node) if isinstance(each, _OBSERVED)]
        return getattr(node, "lineno", -1) > 0 and bool(nodes) and not any(cx.seen(each) is not None for each in nodes)

    return cx.remember(("never ran", node), find)


def may_set_aside(cx: Body, node: ast.AST) -> bool:
    """Until every type is settled, a failure may yet go away."""
    is_own = cx.subject is not None and cx.subject.unit is not None
    return is_own and not cx.expects_type_error and cx.was_reached and cx.program.phase == OPEN and never_ran(cx, node)


def set_aside(cx: Body, node: ast.AST, fault: Unsupported, write: Callable[[], object]) -> bool:
    """Writes the statement again, around a call of the stub. False if it has no such form."""
    is_contained = not stored_names(node) and not any(isinstance(each, _LEAVING) for each in ast.walk(node))
    is_contained |= isinstance(node, ast.ClassDef)
    if isinstance(node, ast.stmt) and is_contained:
        cx.emit(f"{call(cx, node, fault).text};")
        return True
    match node:
        case ast.Return(value) | ast.Raise(value) | ast.Assign(value=value) | ast.AugAssign(value=value):
            pass
        case _:
            value = node if isinstance(node, ast.expr) else None
    if not value or any(isinstance(each, _LEAVING) for each in ast.walk(value)):
        return False
    with cx.changed(replaced={value: call(cx, value, fault)}):
        write()
    return True


def call(cx: Body, node: ast.AST, fault: Unsupported) -> Code:
    assert cx.subject
    function = cx.subject if isinstance(cx.subject, Function) else None
    names = dict.fromkeys(
        each.id for each in ast.walk(node) if isinstance(each, ast.Name) and each.id in cx.environment
    )
    values = {name: variables.read_name(cx, name) for name in names if not function or name != function.receiver}
    passed = {name: each for name, each in values.items() if each and each.text and not each.invoke}
    types = {name: OBJECT if each.type.present == NEVER else stored(each.type) for name, each in passed.items()}
    name = f"{function.java_name if function else f'block{cx.subject.node.lineno}'}Part{len(cx.parts) + 1}"
    cx.parts.append(Part(name, node, types, fault))
    texts = ", ".join(conversions.convert(cx, each, types[key]).text for key, each in passed.items())
    is_statement = isinstance(node, ast.stmt)
    return Code(f"{name}({texts})", NONE if is_statement else OBJECT, void=is_statement, effects=True)
