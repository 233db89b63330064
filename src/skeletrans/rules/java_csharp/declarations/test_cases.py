"""The rows of parameterized tests, in the order in which JUnit runs them."""

import re

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.bodies.members import static_prefix
from skeletrans.rules.java_csharp.bodies.variables import constant, type_of
from skeletrans.rules.java_csharp.declarations import junit
from skeletrans.rules.java_csharp.declarations.context import ClassContext
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import literal, quoted
from skeletrans.rules.java_csharp.target import Member, Statement, TypeDeclaration, Unsupported, listed

ROWS_FIXTURE = "EachRow"
_PROVIDERS = "org.junit.jupiter.params.provider."


def _items(annotation: tree.Annotation, key: str) -> list[tree.Annotation]:
    value = annotation.values.get(key)
    return [] if not value else value.items if value.type.kind == "array" and value.constant is None else [value]


def _strings(annotation: tree.Annotation, key: str) -> list[str]:
    return [str(item.constant) for item in _items(annotation, key)]


def _array(type_: str, values: list[str]) -> str:
    return f"new {type_}[] {{ {listed(values)} }}"


def _factory(scope: Scope, test: Symbol, name: str) -> Symbol | None:
    class_name, _, method_name = name.removesuffix("()").rpartition("#")
    holders = (
        [holder for holder in scope.plan.program.classes if holder.qualified == class_name.replace("$", ".")]
        if class_name
        else scope.holder.ancestors
    )
    wanted = method_name or test.name
    return next(
        (
            m
            for holder in holders
            for m in holder.members
            if m.name == wanted and m.kind == "method" and not m.type.arguments and m is not test
        ),
        None,
    )


def _from_method(scope: Scope, test: Symbol, name: str) -> str:
    factory = _factory(scope, test, name)
    if not factory:
        raise Unsupported(f"The method source {name or test.name} was not found.")
    prefix = static_prefix(scope, factory) if factory.static else f"new {scope.types(scope.holder.type)}()."
    return prefix + scope.plan.names.of[factory] + ("" if factory in scope.plan.names.properties else "()")


def _from_enum(scope: Scope, test: Symbol, source: tree.Annotation) -> str:
    enum = (source.values["value"].type if "value" in source.values else test.type.arguments[0]).symbol
    if not enum.declared:
        raise Unsupported(f"The constants of {enum.qualified} have no mapping.")
    names, mode = _strings(source, "names"), source.values["mode"].symbol.name if "mode" in source.values else "INCLUDE"

    def chosen(name: str) -> bool:
        matches = [
            bool(re.fullmatch(pattern, name)) if mode.startswith("MATCH") else pattern == name for pattern in names
        ]
        return not names or (
            all(matches) if mode == "MATCH_ALL" else any(matches) != (mode in ("EXCLUDE", "MATCH_NONE"))
        )

    members = [member for member in enum.members if member.kind == "enum_constant" and chosen(member.name)]
    return _array("object", [static_prefix(scope, member) + scope.plan.names.of[member] for member in members])


def _from_csv(scope: Scope, source: tree.Annotation) -> str:
    if unknown := source.values.keys() - {
        "value",
        "textBlock",
        "delimiter",
        "delimiterString",
        "nullValues",
        "quoteCharacter",
    }:
        raise Unsupported(f"The option {min(unknown)} of CsvSource has no mapping.")
    block = "".join(_strings(source, "textBlock")).splitlines()
    lines = _strings(source, "value") or [line for line in block if line.strip() and not line.startswith("#")]
    values = [_array("string", [quoted(line) for line in lines])]
    delimiter = "".join(
        [*_strings(source, "delimiterString"), *(chr(int(code)) for code in _strings(source, "delimiter"))]
    )
    if len(delimiter) > 1:
        raise Unsupported("A CsvSource delimiter of several characters has no mapping.")
    values += [f"delimiter: {literal(ord(delimiter), 'char')}"] if delimiter else []
    values += (
        [f"nullValues: {_array('string', [quoted(text) for text in nulls])}"]
        if (nulls := _strings(source, "nullValues"))
        else []
    )
    values += [f"quote: {literal(int(code), 'char')}" for code in _strings(source, "quoteCharacter")]
    return scope.call("Cases.Csv", *values).text


def _empty(scope: Scope, test: Symbol) -> str:
    type_ = test.type.arguments[0]
    if type_.name == "java.lang.String":
        return '""'
    if type_.kind != "array":
        raise Unsupported(f"An empty {type_.name} as a test case has no mapping.")
    return f"new object[] {{ new {scope.types(type_)} {{ }} }}"


def _rows(scope: Scope, test: Symbol, source: tree.Annotation) -> list[str]:
    null = "new object[] { null }"
    match source.type.name.removeprefix(_PROVIDERS):
        case "ValueSource":
            values = [item for key in source.values for item in _items(source, key)]
            return [
                _array(
                    "object",
                    [
                        type_of(scope, item.type).text
                        if item.constant is None
                        else constant(item.constant, item.type).text
                        for item in values
                    ],
                )
            ]
        case "MethodSource":
            return [_from_method(scope, test, name) for name in _strings(source, "value") or [""]]
        case "EnumSource":
            return [_from_enum(scope, test, source)]
        case "CsvSource":
            return [_from_csv(scope, source)]
        case "NullSource":
            return [_array("object", [null])]
        case "EmptySource":
            return [_array("object", [_empty(scope, test)])]
        case "NullAndEmptySource":
            return [_array("object", [null, _empty(scope, test)])]
        case "ArgumentsSource" if (provider := source.values["value"].type).symbol.declared:
            return [f"new {scope.types(provider)}().ProvideArguments(null)"]
        case "org.junit.jupiter.api.RepeatedTest":
            return [f"{scope.types.library('Enumerable.Repeat')}(new object[0], {source.values['value'].constant})"]
        case name if source.type.name.startswith(_PROVIDERS):
            raise Unsupported(f"{name} has no mapping.")
    return []


def _cases(scope: Scope, rows: list[str], taker: Symbol) -> str:
    joined = (
        rows[0]
        if len(rows) == 1
        else f"{rows[0]}.Cast<object>()" + "".join(f".Concat({more}.Cast<object>())" for more in rows[1:])
    )
    return scope.call("Cases.From", joined, *(f"typeof({scope.types(type_)})" for type_ in taker.type.arguments)).text


def _source_member(scope: Scope, name: str) -> Member:
    return Member("arrow", f"public static {scope.types.library('IEnumerable')}<TestCaseData> {name}()")


def case_sources(context: ClassContext) -> list[Member | TypeDeclaration]:
    """Each concrete fixture has its own, since JUnit looks a factory up in the class that it runs."""
    plan, holder = context.plan, context.symbol
    if holder.abstract or holder.is_interface or not plan.program.in_tests(holder):
        return []
    if junit.takes_rows(plan, holder):
        return _row_fixture(context)
    members: list[Member | TypeDeclaration] = []
    for test in junit.methods_in_role(plan, holder, "Cases", "Test"):
        node = plan.program.methods[test]
        if (junit.role(plan, test) == "Test" and not node.parameters) or not (
            test.owner is holder or test.owner.abstract
        ):
            continue
        scope = context.scope(static=True)
        member = _source_member(scope, junit.source_name(plan, test))
        with context.translating(member, scope, [node] if test.owner is holder else []):
            rows = [rows for source in node.annotations for rows in _rows(scope, test, source)]
            injected = [junit.injected_value(scope, parameter) for parameter in node.parameters]
            if not rows and not all(injected):
                raise Unsupported("JUnit injects a parameter that has no mapping.")
            member.value = _cases(
                scope, rows or [_array("object", [_array("object", list(filter(None, injected)))])], test
            )
            if preparation := _preparation(scope, node):
                member.form, member.body, member.value = "function", [*preparation, f"return {member.value};"], ""
        members.append(member)
    return members


def _preparation(scope: Scope, test: tree.Method) -> list[Statement]:
    """The set-up whose fields the factories read. JUnit lists the cases after it, and NUnit before."""
    plan, program = scope.plan, scope.plan.program
    sources = [source for source in test.annotations if source.type.name == f"{_PROVIDERS}MethodSource"]
    factories = [_factory(scope, test.symbol, name) for source in sources for name in _strings(source, "value") or [""]]
    read = {node.symbol for factory in factories if factory for node in program.nodes[program.methods[factory]]}
    set_ups = [method for method in junit.methods_in_role(plan, scope.holder, "OneTimeSetUp") if method.static]
    return [
        f"{plan.names.of[method]}();"
        for method in set_ups
        if any(
            node.symbol.kind == "field"
            and node.symbol.constant is None
            and node.symbol.owner.declared
            and node.symbol in read
            for node in program.nodes[program.methods[method]]
        )
    ]


def _annotated(plan: Plan, holder: Symbol, name: str) -> list[tuple[Symbol, tree.Annotation]]:
    declarations = [
        node for above in holder.ancestors if above.declared for node in plan.program.classes[above].members
    ]
    qualified = f"org.junit.runners.Parameterized.{name}"
    return [
        (node.symbol, found)
        for node in declarations
        if isinstance(node, tree.Method | tree.Variable) and (found := tree.annotation(node, qualified))
    ]


def _row_fixture(context: ClassContext) -> list[Member | TypeDeclaration]:
    """NUnit passes a row to a method, so a nested fixture builds the JUnit 4 class from each."""
    plan, holder, scope = context.plan, context.symbol, context.scope(static=True)
    fields = sorted(
        _annotated(plan, holder, "Parameter"),
        key=lambda pair: int(pair[1].values["value"].constant or 0) if pair[1].values else 0,
    )
    constructor = next(member for member in holder.members if member.kind == "constructor")
    slots = [field for field, _ in fields] or [
        parameter.symbol for parameter in plan.program.methods[constructor].parameters
    ]
    names = [scope.declare(slot) for slot in slots]
    taken = listed(f"{scope.types.declared(slot, slot.type)} {name}" for slot, name in zip(slots, names, strict=True))
    filled = ", ".join(f"{plan.names.of.get(slot)} = {name}" for slot, name in zip(slots, names, strict=True))
    instance = scope.fresh("fixture")
    creation = f"var {instance} = new {context.name}" + (f" {{ {filled} }};" if fields else f"({', '.join(names)});")
    rows = _source_member(scope, "Rows")
    factories = [
        f"{static_prefix(scope, factory) or context.name + '.'}{plan.names.of[factory]}()"
        for factory, _ in _annotated(plan, holder, "Parameters")
    ]
    rows.value = scope.call("Cases.From", *factories[:1], *(f"typeof({scope.types(slot.type)})" for slot in slots)).text
    members: list[Member | TypeDeclaration] = [rows]
    for wanted in ("OneTimeSetUp", "OneTimeTearDown"):
        if calls := junit.lifecycle_calls(plan, holder, context.name, wanted):
            members.append(Member("function", f"public static void {wanted}()", calls, above=[f"[{wanted}]"]))
    for test in junit.methods_in_role(plan, holder, "Test"):
        attempt: list[Statement] = [
            *junit.lifecycle_calls(plan, holder, instance, "SetUp"),
            f"{instance}.{plan.names.of[test]}();",
        ]
        body = [creation, *junit.guarded(attempt, junit.lifecycle_calls(plan, holder, instance, "TearDown"))]
        above = ["[TestCaseSource(nameof(Rows))]", *junit.ignored(plan.program.methods[test])]
        members.append(Member("function", f"public void {plan.names.of[test]}({taken})", body, above=above))
    return [TypeDeclaration(f"internal class {ROWS_FIXTURE}", members=members, above=["[TestFixture]"])]
