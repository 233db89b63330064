"""Fields that Mockito fills from their annotations."""

from skeletrans.languages.java import tree
from skeletrans.rules.java_csharp.scope import Scope
from skeletrans.rules.java_csharp.target import Statement


def mock_assignments(scope: Scope) -> list[Statement]:
    program, names = scope.plan.program, scope.plan.names
    fields = [
        node
        for above in reversed(scope.holder.ancestors)
        if above.declared
        for node in program.classes[above].members
        if isinstance(node, tree.Variable) and (above is scope.holder or "private" not in node.symbol.modifiers)
    ]
    statements: list[Statement] = []
    doubles = []
    for node in fields:
        name, type_ = names.of[node.symbol], scope.types(node.symbol.type)
        if tree.annotation(node, "org.mockito.Mock"):
            statements.append(f"{name} = {scope.types.library('Mock.Of')}<{type_}>();")
            doubles.append(name)
        elif tree.annotation(node, "org.mockito.Spy"):
            real = name if node.initializer else f"new {scope.types.concrete(node.symbol.type)}()"
            statements.append(f"{name} = {scope.call('Mock.Spy', real).text};")
            doubles.append(name)
        elif tree.annotation(node, "org.mockito.Captor"):
            statements.append(f"{name} = new {type_}();")
    for node in fields:
        if tree.annotation(node, "org.mockito.InjectMocks"):
            injected = f"{scope.types.library('Mock.Inject')}<{scope.types(node.symbol.type)}>({', '.join(doubles)})"
            statements.append(f"{names.of[node.symbol]} = {injected};")
    return statements


def opened_mocks(scope: Scope, node: tree.Node) -> list[Statement] | None:
    """What `MockitoAnnotations.openMocks(this)` does, if that is what this statement is."""
    if (
        not isinstance(node, tree.MethodInvocation)
        or node.method_select.symbol.owner.qualified != "org.mockito.MockitoAnnotations"
    ):
        return None
    return mock_assignments(scope) if tree.is_keyword(node.arguments[0], "this") else None
