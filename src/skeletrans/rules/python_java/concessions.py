"""What gives way when javac refuses a member or a class, a step for each refusal, so that the output builds."""

from skeletrans.languages.java.targeting.stubs import comment_lines
from skeletrans.rules.python_java.target import Declaration, Member

MOST_STEPS = 3
_OVERRIDES_NOTHING = "method.does.not.override.superclass"


def apply(parts: list[Member | Declaration], refusals: dict[str, list[str]]) -> None:
    for part in parts:
        part.first_header = part.header
        reasons = refusals.get(part.header, [])
        if isinstance(part, Declaration):
            apply(part.members, refusals)
            part.header = part.header.partition(" implements ")[0] if reasons else part.header
            part.header = part.header.replace(" class ", " abstract class ") if reasons[1:] else part.header
            continue
        faults = [each for each in reasons if _OVERRIDES_NOTHING not in each]
        part.declined = part.declined or "".join(faults[:1])
        if len(faults) < len(reasons):
            part.above = [line for line in part.above if line != "@Override"]
        if reasons[2:]:
            part.form, part.above = "plain", []
            part.header = "\n".join(comment_lines(f"Left out. {reasons[-1]}"))
