"""`instanceof`, and the patterns of `switch`."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import OBJECT, Type
from skeletrans.rules.java_csharp.bodies.conversions import apply, convert, typed
from skeletrans.rules.java_csharp.library import THROWABLE
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Code, Precedence, Unsupported, cast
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
            return f"{pattern_type(scope, variable.symbol.type)} {scope.declare(variable.symbol)}"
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
    subject = typed(scope, scope.expression(node.expression), node.expression.type)
    tested = node.pattern.type if node.pattern and node.pattern.type.kind != "none" else node.tested
    table = scope.plan.library[tested.symbol]
    source = node.expression.type
    if scope.plan.library[source.upper.symbol].delegate and tested.symbol.declared:
        subject = Code(f"{subject.primary}?.Target", Precedence.UNARY)
    if not table.test:
        if tested.name == "java.lang.Object" and not node.pattern:
            return Code(f"{subject.at(Precedence.RELATIONAL)} is not null", Precedence.RELATIONAL)
        shape = pattern(scope, node.pattern) if node.pattern else pattern_type(scope, tested)
        return Code(f"{subject.at(Precedence.SHIFT)} is {shape}", Precedence.RELATIONAL)
    guard = ""
    if tested.inherits(THROWABLE) and (not source.inherits(THROWABLE) or not subject.text.isidentifier()):
        name = scope.fresh("exception")
        guard, subject = f"{subject.at(Precedence.SHIFT)} is {scope.types.library('Exception')} {name} && ", Code(name)
    elif node.pattern or table.test.count("{this}") > 1:
        name = scope.fresh("candidate")
        guard, subject = f"{cast('object', subject).text} is {{ }} {name} && ", Code(name)
    test = apply(scope, table.test, subject, tested)
    if isinstance(node.pattern, tree.BindingPattern):
        value = convert(scope, subject, source if tested.inherits(THROWABLE) else OBJECT, tested)
        binding = f" && {value.at(Precedence.SHIFT)} is var {scope.declare(node.pattern.variable.symbol)}"
        return Code(guard + test.at(Precedence.AND) + binding, Precedence.AND)
    return Code(guard + test.at(Precedence.AND), Precedence.AND) if guard else test
