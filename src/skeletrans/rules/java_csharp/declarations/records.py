"""The members that Java gives records and enums."""

from skeletrans.rules.java_csharp.declarations.context import ClassContext
from skeletrans.rules.java_csharp.spelling import escape_text
from skeletrans.rules.java_csharp.target import Member, continued, listed


def record_members(context: ClassContext) -> list[Member]:
    """A C# record would compare lists by identity, print differently and redefine `==`, so it stays a class."""
    holder, scope = context.symbol, context.scope()
    fields = [member for member in holder.members if member.is_field and not member.static]
    names = [context.plan.names.of[field] for field in fields]
    written = {
        (method.name, len(method.type.arguments)) for method in holder.members if method in context.plan.program.methods
    }
    members = []
    if ("equals", 1) not in written:
        tests = [
            f"{name} == other.{name}"
            if field.type.primitive and field.type.kind not in ("float", "double")
            else scope.call("Equality.AreEqual", name, f"other.{name}").text
            for field, name in zip(fields, names, strict=True)
        ]
        value = f"obj is {scope.types(holder.type)} other" + "".join(continued(f"&& {test}") for test in tests)
        members.append(Member("arrow", "public override bool Equals(object? obj)", value=value))
    if ("hashCode", 0) not in written:
        value = scope.call("Equality.Hash", f"new {scope.types.library('List')}<object?> {{ {', '.join(names)} }}").text
        members.append(Member("arrow", "public override int GetHashCode()", value=value))
    if ("toString", 0) not in written:
        parts = ", ".join(f"{escape_text(field.name)}={{{name}}}" for field, name in zip(fields, names, strict=True))
        value = scope.call("JavaText.Of", f'$"{escape_text(holder.name)}[{parts}]"').text
        members.append(Member("arrow", "public override string ToString()", value=value))
    return members


def enum_members(context: ClassContext) -> list[Member]:
    constants = [context.plan.names.of[member] for member in context.symbol.members if member.kind == "enum_constant"]
    return [Member("arrow", f"public static {context.name}[] Values()", value=f"[{listed(constants)}]")]
