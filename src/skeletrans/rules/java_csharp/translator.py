"""The rule engine, as one of the agent's translators."""

from collections.abc import Mapping, Sequence

from skeletrans.core.translator import Proposal, refusal
from skeletrans.core.units import Diagnostic, PortedUnit, UnitStatus
from skeletrans.rules.java_csharp.engine import Translation
from skeletrans.rules.java_csharp.printer import print_file


class RulesTranslator:
    status: UnitStatus = "rules"

    def __init__(self, translation: Translation) -> None:
        self._files = {file.path: file for file in translation.files.values()}

    def propose(self, path: str, units: Sequence[PortedUnit], errors: Mapping[str, Sequence[Diagnostic]]) -> Proposal:
        file = self._files[path]
        declined = {unit: member.declined for member in file.all_members() if member.declined for unit in member.units}
        # The rules have one answer, so they cannot mend it.
        declined |= {unit: refusal(found[0]) for unit, found in errors.items()}
        return Proposal(print_file(file, filled=True).text, declined)
