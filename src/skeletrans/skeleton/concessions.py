"""What gives way when a declaration does not compile, so that the skeleton always does."""

from skeletrans.core.units import Diagnostic
from skeletrans.rules.java_csharp.spelling import quoted
from skeletrans.rules.java_csharp.target import Member, TypeDeclaration


def concede(owner: Member | TypeDeclaration, error: Diagnostic) -> bool:
    """Takes the smallest step back that is left. False if there is none."""
    reason = f"Its declaration does not compile: {error.code} {error.message}"
    if isinstance(owner, Member):
        stub = f"throw new NotImplementedException({quoted(reason)})"
        if owner.form == "function" and owner.stub_value and error.function:
            owner.stub_value = ""
        elif owner.form == "arrow" and not owner.units and error.function and not owner.declined:
            owner.value = stub
        else:
            owner.omitted = True
        owner.declined = owner.declined or reason
        return True
    if owner.constraints and not error.code.startswith("CS05"):
        owner.constraints = ""
        return True
    named = [
        base
        for base in owner.bases
        if f".{base.partition('<')[0].rpartition('.')[2]}" in error.message.replace("'", ".")
    ]
    if not owner.bases:
        return False
    dropped = named[-1:] or owner.bases[-1:]
    owner.bases = [base for base in owner.bases if base not in dropped]
    owner.above.insert(0, f"// Left out: the supertype {dropped[0]}. {reason}")
    # Without it an instance is not what its users expect, so none can be made.
    name = owner.header.partition("<")[0].split()[-1]
    for member in owner.members:
        if isinstance(member, Member) and member.units and f" {name}(" in member.header:
            member.declined = member.declined or reason
    return True
