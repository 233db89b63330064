"""`instanceof`, and the patterns of `switch`."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import OBJECT, Type
from skeletrans.rules.java_csharp.bodies.conversions import apply, convert, typed
from skeletrans.rules.java_csharp.library import THROWABLE
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, Precedence, Unsupported
from skeletrans.rules.java_csharp.type_names import is_view


def pattern_type(scope: Scope, type_: Type) -> str:
    if not type_.symbol.declared and type_.kind == "class" and not type_.unboxed:
        table = scope.plan.library[type_.symbol]
        if table.test or table.delegate or ("<" in table.to and any(a.kind != "class" for a in type_.arguments)):
            raise Unsupported(f"No C# pattern matches just {type_.name}.")
    return scope.types(type_).removesuffix("?")


def pattern(scope: Scope, node: tree.Node) -> str:
    match node:
        case tree.BindingPattern(variable):
            type_, name = variable.symbol.type, scope.declare(variable.symbol)
            if type_.unboxed and not type_.primitive:
                scope.locals[variable.symbol] = f"(({scope.types(type_)}){name})"
                scope.unboxed[scope.locals[variable.symbol]] = name
            return f"{pattern_type(scope, type_)} {name}"
        case tree.DeconstructionPattern(parts) if not is_view(node.type):
            record = node.type.symbol
            getters = {
                member.name: member
                for member in record.members
                if member.kind == "method" and not member.type.arguments
            }
            fields = [member for member in record.members if member.is_field and not member.static]
            tests = []
            for field, part in zip(fields, parts, strict=True):
                if getters[field.name] not in scope.plan.names.properties:
                    raise Unsupported(f"The accessor of {record.name}.{field.name} is not a property.")
                total = isinstance(part, tree.BindingPattern) and scope.types(part.type) == scope.types(
                    field.type.substitute(node.type.bindings)
                )
                inner = (
                    f"var {scope.declare(part.variable.symbol)}"
                    if total and isinstance(part, tree.BindingPattern)
                    else pattern(scope, part)
                )
                tests.append(f"{scope.plan.names.of[getters[field.name]]}: {inner}")
            return f"{scope.types(node.type)} {{ {', '.join(tests)} }}"
        case tree.AnyPattern():
            return "_"
    raise Unsupported("No rule translates this pattern.")


def instance_of(scope: Scope, node: tree.InstanceOf) -> Code:
    subject, source = typed(scope, scope.expression(node.expression), node.expression.type), node.expression.type
    tested = node.pattern.type if node.pattern and node.pattern.type.kind != "none" else node.tested
    test = scope.plan.library[tested.symbol].test
    if scope.plan.library[source.upper.symbol].delegate and tested.symbol.declared:
        subject = Code(f"{subject.primary}?.Target", Precedence.UNARY)
    left = subject.at(Precedence.SHIFT)
    if not test:
        shape = pattern(scope, node.pattern) if node.pattern else pattern_type(scope, tested)
        return Code(f"{left} is {shape}", Precedence.RELATIONAL)
    is_exception = tested.inherits(THROWABLE)
    if (
        not node.pattern
        and (subject.text.isidentifier() or test.count("{this}") == 1)
        and (source.inherits(THROWABLE) or not is_exception)
    ):
        return apply(scope, test, subject, tested)
    shape, guard = _tested_pattern(scope, tested, node.pattern)
    return Code(f"{left} is {shape} && {guard}", Precedence.AND)


def _tested_pattern(scope: Scope, tested: Type, binding: tree.Node | None) -> tuple[str, str]:
    """A pattern and a guard, for a type that takes a mapping's test to recognise."""
    is_exception = tested.inherits(THROWABLE)
    name = scope.fresh("candidate")
    guard = apply(scope, scope.plan.library[tested.symbol].test, Code(name), tested).at(Precedence.AND)
    if isinstance(binding, tree.BindingPattern):
        value = convert(scope, Code(name), OBJECT, tested)
        guard += f" && {value.at(Precedence.SHIFT)} is var {scope.declare(binding.variable.symbol)}"
    return f"{scope.types.library('Exception') if is_exception else 'object'} {name}", guard


def case_pattern(scope: Scope, node: tree.Node) -> tuple[str, list[str]]:
    """A label's pattern, and the guards that go with it."""
    if isinstance(node, tree.BindingPattern) and scope.plan.library[node.variable.symbol.type.symbol].test:
        shape, guard = _tested_pattern(scope, node.variable.symbol.type, node)
        return shape, [guard]
    return pattern(scope, node), []
