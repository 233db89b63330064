"""`switch`, as a statement and as an expression."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import PRIMITIVES, Type
from skeletrans.rules.java_csharp.bodies.blocks import body, evaluated, sequence
from skeletrans.rules.java_csharp.bodies.conversions import value_as
from skeletrans.rules.java_csharp.bodies.flow import all_complete, completes, is_default, is_exhaustive
from skeletrans.rules.java_csharp.bodies.patterns import case_pattern
from skeletrans.rules.java_csharp.bodies.variables import constant
from skeletrans.rules.java_csharp.plan.nullability import is_null
from skeletrans.rules.java_csharp.printer import braced
from skeletrans.rules.java_csharp.scope import Jump, Scope
from skeletrans.rules.java_csharp.spelling import quoted
from skeletrans.rules.java_csharp.target import Block, Code, Precedence, Statement, Unsupported, cast

AnySwitch = tree.Switch | tree.SwitchExpression


def _has_patterns(node: AnySwitch) -> bool:
    return any(isinstance(label, tree.PatternCaseLabel) for case in node.cases for label in case.labels)


def _by_name(scope: Scope, node: AnySwitch) -> bool:
    """An enum that became a class has no constants, so its names stand in for them."""
    symbol = node.expression.type.upper.symbol
    return symbol.kind == "enum" and not scope.plan.program.is_plain_enum(symbol) and not _has_patterns(node)


def _selector(scope: Scope, node: AnySwitch) -> Code:
    subject = tree.bare(node.expression)
    takes_null = any(is_null(label) for case in node.cases for label in case.expressions)
    if subject.type.unboxed and not takes_null and not _has_patterns(node):
        return value_as(scope, subject, PRIMITIVES[subject.type.unboxed])
    code = scope.expression(subject)
    if _by_name(scope, node):
        if not subject.type.upper.symbol.declared:
            return scope.call("Enums.Name", code.text)
        return Code(f"{code.primary}{'?' if takes_null else ''}.Name")
    if takes_null:
        return code
    if scope.plan.program.is_plain_enum(subject.type.upper.symbol):
        return Code(f"{code.primary}.Unbox()") if scope.plan.nullable.may_be_null(subject) else code
    return Code(f"{code.primary}.NotNull()")


def _constant_label(scope: Scope, node: AnySwitch, label: tree.Node, subject: Type) -> str:
    if label.symbol.kind == "enum_constant":
        if _by_name(scope, node):
            return quoted(label.symbol.name)
        if not scope.plan.program.is_plain_enum(label.symbol.owner):
            raise Unsupported("A switch mixes patterns with the constants of an enum class.")
        return f"{scope.types.static_holder(label.symbol.owner)}.{scope.plan.names.of[label.symbol]}"
    kind = PRIMITIVES[subject.unboxed] if subject.unboxed else subject
    value = label.constant
    named = all(part.symbol.static or not part.symbol.name for part in label.walk())
    return constant(value, kind).text if value is not None and not named else value_as(scope, label, kind).text


def _labels(scope: Scope, node: AnySwitch, case: tree.Case) -> list[str]:
    labels = [_constant_label(scope, node, label, node.expression.type) for label in case.expressions]
    for label in case.labels:
        if isinstance(label, tree.PatternCaseLabel):
            shape, guards = case_pattern(scope, label.pattern)
            guards += [value_as(scope, case.guard, PRIMITIVES["boolean"]).at(Precedence.AND)] if case.guard else []
            labels.append(f"{shape} when {' && '.join(guards)}" if guards else shape)
    return labels


def _unmatched(scope: Scope) -> str:
    return f'throw new {scope.types.library("InvalidOperationException")}("No case matches.")'


def switch_statement(scope: Scope, node: AnySwitch) -> list[Statement]:
    """For a switch expression, each result is returned."""
    header = f"switch ({_selector(scope, node).text})"
    sections: list[Statement] = []
    waiting: list[str] = []
    with scope.block(), scope.jump_target(Jump(node)) as jump:
        for case, following in zip(node.cases, [*node.cases[1:], None], strict=True):
            waiting += [f"case {label}:" for label in _labels(scope, node, case)] + ["default:"] * is_default(case)
            if not case.body and not case.statements and following:
                continue
            sections.append(Block("\n".join(waiting), _section(scope, node, case, following), braces=False))
            waiting = []
    if is_exhaustive(node) and not any(map(is_default, node.cases)):
        sections.append(Block("default:", [_unmatched(scope) + ";"], braces=False))
    return [Block(header, sections), *([f"{jump.break_label}: ;"] if jump.break_label else [])]


def _section(scope: Scope, node: AnySwitch, case: tree.Case, following: tree.Case | None) -> list[Statement]:
    if case.body:
        if isinstance(node, tree.SwitchExpression) and not isinstance(case.body, tree.Block | tree.Throw):
            return scope.statement(tree.Yield(case.body))
        is_statement = isinstance(case.body, tree.Block | tree.Throw | tree.ExpressionStatement)
        statements = body(scope, case.body if is_statement else tree.ExpressionStatement(case.body))
        statements += ["break;"] * completes(case.body)
        return (
            [Block("", statements)] if any(isinstance(part, tree.Variable) for part in case.body.walk()) else statements
        )
    written = case.statements or []
    statements = sequence(scope, written, case.start, following.start if following else node.end)
    if not all_complete(written):
        return statements
    if not following:
        return [*statements, "break;"]
    return [
        *statements,
        "goto default;" if is_default(following) else f"goto case {_labels(scope, node, following)[0]};",
    ]


def switch_expression(scope: Scope, node: tree.SwitchExpression) -> Code:
    name = scope.types(node.type)
    if any(not case.body or isinstance(case.body, tree.Block) for case in node.cases):
        with scope.function(node.type):
            statements = switch_statement(scope, node)
        return evaluated(scope, node.type, statements)
    arms: list[Statement] = []
    selector = _selector(scope, node)
    for case in sorted(node.cases, key=is_default):
        with scope.block():
            test = "_" if is_default(case) else " or ".join(_labels(scope, node, case))
            arms.append(f"{test} => {_arm(scope, node, case.body or case)},")
    if not any(map(is_default, node.cases)) and not _has_patterns(node):
        arms.append(f"_ => {_unmatched(scope)},")
    return Code(
        f"{selector.at(Precedence.UNARY)} switch{braced(arms)}",
        Precedence.MULTIPLICATIVE,
        untyped=not node.type.primitive and name != "string",
    )


def _arm(scope: Scope, node: tree.SwitchExpression, result: tree.Node) -> str:
    if isinstance(result, tree.Throw):
        return str(scope.statement(result)[0]).removesuffix(";")
    code = value_as(scope, result, node.type, exact=node.type.primitive)
    # Left alone, C# would unify the arms, and turn an int into a long beside a long.
    boxes = result.type.unboxed and not node.type.unboxed
    return (cast(scope.types(node.type), code) if boxes else code).text
