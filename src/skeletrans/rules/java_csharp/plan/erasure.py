"""Type variables that C# cannot keep, and that become wildcards.

A constructor cannot have any. Nor can a method infer one from a `Box<?>`, which is no `Box<T>` in C#.
"""

from skeletrans.languages.java import tree
from skeletrans.languages.java.symbols import WILDCARDS, Symbol, Type, infer
from skeletrans.rules.java_csharp.plan.inheritance import Inheritance
from skeletrans.rules.java_csharp.plan.program import Program


def widen_unchecked_casts(program: Program, types: list[Type]) -> None:
    """Where Java casts a `Box<?>` to `Box<Object>`, that type stands for any box, so it becomes `Box<?>` throughout."""

    def of_objects(type_: Type) -> bool:
        return bool(type_.arguments) and all(argument.name == "java.lang.Object" for argument in type_.arguments)

    casts = (node for node in program.all_nodes() if isinstance(node, tree.TypeCast))
    classes = {cast.type.symbol for cast in casts if cast.type.symbol.declared and of_objects(cast.type)}
    for type_ in types:
        if type_.symbol in classes and of_objects(type_):
            type_.arguments = (Type("any"),) * len(type_.arguments)


def erase_variables(program: Program, inheritance: Inheritance) -> set[Symbol]:
    """Rewrites the variables in place, and returns the methods that lost any."""
    changed = {method for method in program.methods if method.kind == "constructor" and method.parameters}
    for constructor in changed:
        _erase(constructor, list(range(len(constructor.parameters))))
    for family in inheritance.families:
        # Java lets a plain method override a generic one.
        if len({len(method.parameters) for method in family}) > 1:
            for method in family:
                _erase(method, list(range(len(method.parameters))))
            changed.update(family)
    for holder, declaration in program.classes.items():
        # JUnit runs a generic class raw.
        annotations = (
            found for member in declaration.members if isinstance(member, tree.Method) for found in member.annotations
        )
        is_fixture = any(found.type.name.startswith("org.junit") for found in annotations)
        if (
            is_fixture
            and holder.parameters
            and holder.kind == "class"
            and not holder.abstract
            and not program.descendants[holder]
        ):
            _erase(holder, list(range(len(holder.parameters))))
            holder.type.arguments = ()
    # An erased variable is a wildcard in its turn, for the methods that it is passed to.
    while found := next(filter(None, (_captured(program, method) for method in program.methods)), None):
        method, positions = found
        for relative in inheritance.family[method]:
            _erase(relative, positions)
            changed.add(relative)
    return changed


def _captured(program: Program, method: Symbol) -> tuple[Symbol, list[int]] | None:
    if not method.parameters:
        return None
    own_generics = (part for type_ in method.type.arguments for part in type_.walk() if part.symbol.declared)
    invariant = {argument.symbol for part in own_generics for argument in part.arguments if argument.kind == "variable"}
    for use in program.uses[method]:
        signature = use.node.referent if isinstance(use.node, tree.MemberReference) else use.node.type
        inferred = infer(method.type, signature, method.parameters)
        positions = [
            index
            for index, variable in enumerate(method.parameters)
            if variable in invariant and inferred[variable].kind in ("capture", *WILDCARDS)
        ]
        if positions:
            return method, positions
    return None


def _erase(owner: Symbol, positions: list[int]) -> None:
    for variable in (owner.parameters[index] for index in positions if index < len(owner.parameters)):
        type_, bound = variable.type, variable.supertypes[0]
        type_.kind, type_.element, type_.arguments = (
            "capture",
            bound,
            (Type("extends", element=Type("class", bound.upper.symbol)),),
        )
    owner.parameters = tuple(variable for index, variable in enumerate(owner.parameters) if index not in positions)
