"""Calls through `super()`, and the call of its base that every Java constructor begins with."""

import ast

from skeletrans.rules.python_java.bodies import arguments, calls, classes, functions, members, variables
from skeletrans.rules.python_java.bodies.context import Body
from skeletrans.rules.python_java.code import NULL, Arguments, Code, Unsupported
from skeletrans.rules.python_java.plan.families import base_call
from skeletrans.rules.python_java.plan.symbols import Class
from skeletrans.rules.python_java.spelling import class_name
from skeletrans.rules.python_java.types import NONE, STR, instance

_HOOKS = ("setUp", "tearDown", "setUpClass", "tearDownClass", "__post_init__", "__init_subclass__")


def base_of_this(cx: Body) -> Code:
    if not cx.owner or not cx.owner.base:
        raise Unsupported("super() is used in a class without a base.")
    prefix = f"{class_name(cx.owner)}." if cx.in_anonymous_class else ""
    return Code(prefix + calls.SUPER, instance(cx.owner.base), plain=True)


def call_of_base(cx: Body, node: ast.Call) -> Code | None:
    cls = cx.owner
    if cls and (call := base_call(ast.Expr(node), cls)):
        return _initialize_base(cx, cls, arguments.evaluated(cx, call))
    match node.func:
        case ast.Attribute(ast.Call(ast.Name("super")), name) if cls:
            inherited = cls.base and cls.base.method(name)
        case ast.Attribute(holder, name) if name in _HOOKS and cx.program.library_name(holder, cx.space):
            return NULL
        case _:
            return None
    if inherited and inherited.kind == "class" and cx.function:
        receiver = variables.read_name(cx, cx.function.receiver) or functions.this(cx)
        receiver = receiver if receiver.type.name == "type" else classes.type_of(cx, receiver)
        exact = receiver.but(invoke=lambda passed: classes.create_dynamically(cx, receiver, passed))
        return calls.call_function(cx, inherited, arguments.evaluated(cx, node), exact)
    if inherited:
        return None
    if name in _HOOKS:
        return NULL
    if cls and cls.is_container:
        passed = arguments.evaluated(cx, node)
        return members.library_method(cx, functions.this(cx), instance(cls), name, passed)
    if name == "__str__" and cls and cls.is_exception:
        return Code('Objects.toString(getMessage(), "")', STR)
    raise Unsupported(f"The base has no {name} that Java can call.")


def _initialize_base(cx: Body, cls: Class, passed: Arguments) -> Code:
    inherited = cls.base.method("__init__") if cls.base else None
    if not inherited and cls.is_container and (passed.positional or passed.keywords or passed.spread):
        verb = "putAll" if len(cls.top.base_arguments) == 2 else "addAll"
        return Code(f"{verb}({classes.contents(cx, cls, passed)})", NONE, void=True)
    if not inherited and not cls.is_exception:
        return NULL
    if cls.top.staged:
        if inherited:
            return calls.call_function(cx, inherited, passed, functions.this(cx))
        return Code(f"this.detail = {classes.message_of(cx, passed) or 'null'}", NONE, void=True)
    texts = classes.constructor_arguments(cx, cls.base, passed) if cls.base else [classes.message_of(cx, passed)]
    is_first = all(str(each).startswith("//") or not each for each in cx.lines)
    if not is_first or any(not each.in_header and each.mark in "".join(texts) for each in cx.scope.locals):
        cls.top.staged = cx.program.reshaped = True
    return Code(f"super({', '.join(texts)})", NONE, void=True)
