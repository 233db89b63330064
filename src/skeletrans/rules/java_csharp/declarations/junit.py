"""JUnit's annotations, as NUnit's attributes and set-up code."""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import Symbol
from skeletrans.rules.java_csharp.bodies.variables import type_of
from skeletrans.rules.java_csharp.declarations.context import ClassContext
from skeletrans.rules.java_csharp.declarations.doubles import mock_assignments
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.printer import braced
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.spelling import camel, quoted
from skeletrans.rules.java_csharp.target import Block, Member, Statement, Unsupported

JUPITER = "org.junit.jupiter.api."
WITH_CASES = ("org.junit.jupiter.params.ParameterizedTest", JUPITER + "RepeatedTest")
_TEMP_DIR = JUPITER + "io.TempDir"
_ROLES = {
    JUPITER + "Test": "Test",
    JUPITER + "BeforeEach": "SetUp",
    JUPITER + "AfterEach": "TearDown",
    JUPITER + "BeforeAll": "OneTimeSetUp",
    JUPITER + "AfterAll": "OneTimeTearDown",
    "org.junit.Test": "Test",
    "org.junit.Before": "SetUp",
    "org.junit.After": "TearDown",
    "org.junit.BeforeClass": "OneTimeSetUp",
    "org.junit.AfterClass": "OneTimeTearDown",
    **dict.fromkeys(WITH_CASES, "Cases"),
}
_MILLISECONDS = {"MILLISECONDS": 1, "SECONDS": 1000, "MINUTES": 60_000, "HOURS": 3_600_000}


def role(plan: Plan, method: Symbol) -> str | None:
    node = plan.program.methods.get(method)
    if not node or not plan.program.in_tests(method.owner):
        return None
    if method.owner.type.inherits("junit.framework.TestCase") and not node.parameters and not method.static:
        is_test = method.name.startswith("test") and "public" in method.modifiers
        if found := "Test" if is_test else {"setUp": "SetUp", "tearDown": "TearDown"}.get(method.name):
            return found
    return next((_ROLES[found.type.name] for found in node.annotations if found.type.name in _ROLES), None)


def methods_in_role(plan: Plan, holder: Symbol, *roles: str) -> list[Symbol]:
    """Inherited ones first."""
    found = [method for above in reversed(holder.ancestors) for method in above.members if role(plan, method) in roles]
    return [method for method in found if not any(method in other.overrides for other in found)]


def is_called_by_runner(plan: Plan, method: Symbol) -> bool:
    return any(role(plan, relative) for relative in plan.inheritance.family[method])


def is_fixture(plan: Plan, holder: Symbol) -> bool:
    return bool(methods_in_role(plan, holder, "Test", "Cases")) or any(
        is_nested_fixture(plan, inner) for inner in holder.members
    )


def is_nested_fixture(plan: Plan, holder: Symbol) -> bool:
    return holder in plan.program.classes and bool(tree.annotation(plan.program.classes[holder], JUPITER + "Nested"))


def class_annotation(plan: Plan, holder: Symbol, *qualified: str) -> tree.Annotation | None:
    found = (tree.annotation(plan.program.classes[above], *qualified) for above in holder.ancestors if above.declared)
    return next(filter(None, found), None)


def _runs_with(plan: Plan, holder: Symbol, prefix: str) -> bool:
    found = class_annotation(plan, holder, "org.junit.runner.RunWith", JUPITER + "extension.ExtendWith")
    value = found.values["value"] if found else None
    return bool(value and any(item.type.name.startswith(prefix) for item in value.items or [value]))


def takes_rows(plan: Plan, holder: Symbol) -> bool:
    """A JUnit 4 class that is constructed once for each row of its data."""
    return _runs_with(plan, holder, "org.junit.runners.Parameterized")


def ignored(node: tree.Declaration) -> list[str]:
    found = tree.annotation(node, JUPITER + "Disabled", "org.junit.Ignore")
    if not found:
        return []
    reason = found.values["value"].constant if "value" in found.values else ""
    return [f"[Ignore({quoted(str(reason or 'Disabled in the source.'))})]"]


def fixture_attributes(context: ClassContext) -> list[str]:
    plan, holder = context.plan, context.symbol
    if holder.is_interface or not methods_in_role(plan, holder, "Test", "Cases") or takes_rows(plan, holder):
        return []
    lifecycle = class_annotation(plan, holder, JUPITER + "TestInstance")
    shared = lifecycle and lifecycle.values["value"].symbol.name == "PER_CLASS"
    per_test = [] if shared else ["[FixtureLifeCycle(LifeCycle.InstancePerTestCase)]"]
    return [] if holder.abstract else ["[TestFixture]", *per_test, *ignored(context.node)]


def runner_name(plan: Plan, method: Symbol) -> str:
    """NUnit does not look in interfaces, so a fixture has its own method for each test that it inherits from one."""
    return plan.names.of[method] + ("Inherited" if method.owner.is_interface else "")


def source_name(plan: Plan, method: Symbol) -> str:
    return f"{plan.names.of[method]}Cases"


def attributes(scope: Scope, node: tree.Method) -> list[str]:
    found = role(scope.plan, node.symbol)
    if not found or takes_rows(scope.plan, scope.holder) or scope.holder.is_interface:
        return []
    if found == "Cases" or (found == "Test" and node.parameters):
        name = source_name(scope.plan, node.symbol)
        found = f"TestCaseSource({quoted(name) if scope.holder.abstract else f'nameof({name})'})"
    return [f"[{found}]", *ignored(node)]


def wrapped(scope: Scope, node: tree.Method, statements: list[Statement]) -> list[Statement]:
    """A test's body inside its expected exception, its time limit and its class's rules."""
    if role(scope.plan, node.symbol) not in ("Test", "Cases"):
        return statements

    def around(call: str) -> list[Statement]:
        return [f"{call}() =>{braced(statements)});"]

    options = found.values if (found := tree.annotation(node, "org.junit.Test")) else {}
    if "expected" in options:
        statements = around(f"{scope.types.library('Expect.Throws')}({type_of(scope, options['expected'].type).text}, ")
    milliseconds = options["timeout"].constant if "timeout" in options else None
    if limit := tree.annotation(node, JUPITER + "Timeout") or class_annotation(
        scope.plan, scope.holder, JUPITER + "Timeout"
    ):
        unit = limit.values["unit"].symbol.name if "unit" in limit.values else "SECONDS"
        milliseconds = int(limit.values["value"].constant or 0) * _MILLISECONDS.get(unit, 0) or 1
    if milliseconds:
        statements = around(f"{scope.types.library('Expect.Within')}({milliseconds}, ")
    for above in scope.holder.ancestors:
        for field in above.members:
            if field in scope.plan.program.variables and tree.annotation(
                scope.plan.program.variables[field], "org.junit.Rule"
            ):
                if not scope.plan.library[field.type.symbol].to:
                    raise Unsupported(f"The rule {field.type.name} has no mapping.")
                statements = around(f"{scope.plan.names.of[field]}.Run(")
    return statements


def injected_value(scope: Scope, node: tree.Variable) -> str | None:
    if not tree.annotation(node, _TEMP_DIR):
        return None
    return scope.call("TempFolder.Create").text + (".ToFile()" if node.symbol.type.name == "java.io.File" else "")


def lifecycle_calls(plan: Plan, holder: Symbol, target: str, wanted: str) -> list[Statement]:
    calls: list[Statement] = [
        f"{target}.{plan.names.of[method]}();" for method in methods_in_role(plan, holder, wanted)
    ]
    if holder.enclosing and is_nested_fixture(plan, holder):
        calls.insert(0, f"{target}.{wanted}Outer();")
    return calls if wanted == "SetUp" else calls[::-1]


def lifecycle_members(context: ClassContext) -> list[Member]:
    """What JUnit's extensions and nesting do before and after each test."""
    plan, holder = context.plan, context.symbol
    members = []
    if (
        plan.program.in_tests(holder)
        and _runs_with(plan, holder, "org.mockito.")
        and (made := mock_assignments(context.scope()))
    ):
        members.append(Member("function", "public void CreateMocks()", made, above=["[SetUp]"]))
    if plan.program.in_tests(holder) and not holder.is_interface:
        members += _extension_members(context) + _from_interfaces(context)
        if (
            _verifies(plan, holder)
            and is_fixture(plan, holder)
            and not any(_verifies(plan, above) and is_fixture(plan, above) for above in list(holder.ancestors)[1:])
        ):
            # A verification of a member that a double cannot intercept must fail, even on a test's last line.
            value = context.scope().call("Mock.ValidateUsage").text
            members.append(Member("arrow", "public void ValidateMocks()", value=value, above=["[TearDown]"]))
    if holder.enclosing and is_nested_fixture(plan, holder):
        members.append(Member("plain", f"private readonly {context.types(holder.enclosing.type)} _outer = new();"))
        for wanted in ("SetUp", "TearDown"):
            calls = lifecycle_calls(plan, holder.enclosing, "_outer", wanted)
            members.append(Member("function", f"public void {wanted}Outer()", calls, above=[f"[{wanted}]"]))
    return members


def _verifies(plan: Plan, holder: Symbol) -> bool:
    used = (node.symbol for _, node in plan.program.code(holder)) if holder.declared else ()
    return any(
        member.name in ("verify", "should") and member.owner.qualified.startswith("org.mockito.") for member in used
    )


def _from_interfaces(context: ClassContext) -> list[Member]:
    plan, holder = context.plan, context.symbol
    inherited = holder.superclass.ancestors if holder.superclass else {}
    members = []
    for method in methods_in_role(plan, holder, "Test", "SetUp", "TearDown"):
        if method.owner.is_interface and method.owner not in inherited and not method.type.arguments:
            interface = context.types(holder.type.as_super(method.owner) or method.owner.type)
            call = f"(({interface})this).{plan.names.of[method]}()"
            above = [f"[{role(plan, method)}]", *ignored(plan.program.methods[method])]
            members.append(Member("arrow", f"public void {runner_name(plan, method)}()", value=call, above=above))
    return members


def _extension_members(context: ClassContext) -> list[Member]:
    """The project's own extensions, called back before and after each test."""
    plan = context.plan
    extensions = {
        plan.names.of[node.symbol]: node.symbol.type
        for node in context.node.members
        if isinstance(node, tree.Variable) and tree.annotation(node, JUPITER + "extension.RegisterExtension")
    }
    members = []
    named = tree.annotation(context.node, JUPITER + "extension.ExtendWith")
    for item in (named.values["value"].items or [named.values["value"]]) if named else []:
        if item.type.symbol.declared:
            field = f"_{camel(item.type.symbol.name)}Registered"
            members.append(Member("plain", f"private readonly {context.types(item.type)} {field} = new();"))
            extensions[field] = item.type
    for wanted, callback in (("SetUp", "BeforeEach"), ("TearDown", "AfterEach")):
        calls: list[Statement] = [
            f"{field}.{callback}(null);"
            for field, type_ in extensions.items()
            if type_.symbol.declared and type_.inherits(f"{JUPITER}extension.{callback}Callback")
        ]
        if calls:
            members.append(Member("function", f"public void Extensions{callback}()", calls, above=[f"[{wanted}]"]))
    return members


def guarded(attempt: list[Statement], cleanup: list[Statement]) -> list[Statement]:
    return [Block("try", attempt), Block("finally", cleanup)] if cleanup else attempt
