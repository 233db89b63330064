"""The functions of a Java or Python translation, as samples to learn from."""

from pathlib import Path

from skeletrans.core.dossier import Dossier
from skeletrans.core.verdicts import Result
from skeletrans.experiment.explanation.features import features_of
from skeletrans.experiment.explanation.forest import Sample
from skeletrans.languages.grammars import SUFFIXES


def labelled_functions(result: Result, dossier: Dossier) -> dict[str, bool]:
    """Whether each failed, by id. One that no test clears or accuses is left out, as is one with no text."""
    suspicion = {function.id: function.suspicion for function in result.functions}
    accused: set[str] = set()
    for test in result.tests:
        if test.status in ("failed", "timeout") and not test.flaky:
            most = max((suspicion.get(unit, 0) for unit in test.functions), default=0)
            accused.update(unit for unit in test.functions if most and suspicion.get(unit) == most)
    labels = {}
    for function in result.functions:
        failed = function.status == "untranslated" or bool(function.errors) or function.id in accused
        origin = dossier.units.get(function.id)
        if origin and origin.first_line and (failed or function.passing_tests):
            labels[function.id] = failed
    return labels


def function_sample(dossier: Dossier, unit: str, failed: bool) -> Sample:
    return Sample(features_of(SUFFIXES[Path(dossier.units[unit].file).suffix], dossier.excerpt(unit)), failed)
