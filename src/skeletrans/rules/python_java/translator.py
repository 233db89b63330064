"""The rule engine, as one of the agent's translators."""

from collections.abc import Mapping, Sequence

from skeletrans.core.translator import Proposal, refusal
from skeletrans.core.units import Diagnostic, PortedUnit, UnitStatus
from skeletrans.rules.python_java.engine import Translation
from skeletrans.rules.python_java.printer import print_file


class RulesTranslator:
    status: UnitStatus = "rules"

    def __init__(self, translation: Translation) -> None:
        self._translation = translation

    def propose(self, path: str, units: Sequence[PortedUnit], errors: Mapping[str, Sequence[Diagnostic]]) -> Proposal:
        file = next(each for each in self._translation.files if each.path == path)
        declined = {
            member.unit: member.declined for member in reversed(list(file.declaration.walk())) if member.declined
        }
        declined |= {unit: refusal(found[0]) for unit, found in errors.items()}
        return Proposal(print_file(file, self._translation.names, filled=True).text, declined)
