"""Empty stand-ins for library types that have no mapping, so that declarations which name them compile."""

from skeletrans.languages.java.symbols import Symbol, Type
from skeletrans.rules.java_csharp.library import THROWABLE
from skeletrans.rules.java_csharp.plan.whole import Plan
from skeletrans.rules.java_csharp.target import File, Member, TypeDeclaration
from skeletrans.rules.java_csharp.type_names import TypeNames


def placeholder_file(plan: Plan, symbol: Symbol) -> File:
    name = plan.placeholders[symbol]
    file = File(f"{plan.layout.support}/Unmapped/{name}.cs", f"{plan.root_namespace}.Unmapped")
    types = TypeNames(plan, file, None)
    is_exception = symbol.type.inherits(THROWABLE)
    parents = [Type("class", parent.symbol) for parent in symbol.supertypes]
    if is_exception:
        bases, summary = [types.concrete(parents[0], base=True)], "which .NET does not have"
        members = [
            Member("function", f"public {name}({taken})", value=f"base({passed})")
            for taken, passed in (
                ("", "(string?)null"),
                ("string? message", "message"),
                (types.library("string? message, Exception? cause"), "message, cause"),
            )
        ]
    else:
        bases = [types(parent) for parent in parents if not plan.library[parent.symbol].to]
        summary, members = "which has no mapping", []
    header = f"public {'interface' if symbol.is_interface else 'class'} {name}"
    above = [f"/// <summary>Stands for <c>{symbol.qualified}</c>, {summary}.</summary>"]
    file.types.append(TypeDeclaration(header, bases, members=list(members), above=above))
    return file
