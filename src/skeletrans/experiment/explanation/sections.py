"""The report's sections on why translations fail."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from skeletrans.core.dossier import Dossier, load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.verdicts import Result
from skeletrans.experiment.explanation.features import FEATURES
from skeletrans.experiment.explanation.forest import FEWEST, FOLDS, Explanation, Sample, explain
from skeletrans.experiment.explanation.functions import function_sample, labelled_functions
from skeletrans.experiment.figures import Bars, Figure, Lines, Section
from skeletrans.experiment.records import Outcome, Record
from skeletrans.experiment.store import Run

_TITLE = "Why translations fail"


def for_translation(out: Path, result: Result) -> Iterator[Section]:
    if samples := _functions([(out, result)]):
        yield _section(_TITLE, "functions", samples)


def for_experiment(run: Run) -> Iterator[Section]:
    """One analysis for each kind and arm. Seeds repeat a problem, so they vote on it and add no samples."""
    groups: dict[tuple[str, str], dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    for record in run.records:
        if record.outcome and not record.conditions.settings.get("control"):
            groups[record.kind, record.arm][record.task].append(record)
    for (kind, arm), problems in groups.items():
        title = f"{_TITLE}: {arm}" + (f", {kind}" if len(run.plan.groups) > 1 else "")
        outcomes = [[record.outcome for record in seeds if record.outcome] for seeds in problems.values()]
        if samples := [_problem(seeds) for seeds in outcomes if FEATURES.keys() <= seeds[0].features.keys()]:
            yield _section(title, "problems", samples)
        elif samples := [each for seeds in problems.values() for each in _functions(_translations(run, seeds))]:
            yield _section(title, "functions", samples)


def _mostly(failures: Sequence[bool]) -> bool:
    return 2 * sum(failures) >= len(failures)


def _problem(seeds: Sequence[Outcome]) -> Sample:
    failed = _mostly([not outcome.rounds[-1].succeeds for outcome in seeds])
    return Sample({name: seeds[0].features[name] for name in FEATURES}, failed)


def _translations(run: Run, seeds: Sequence[Record]) -> Iterator[tuple[Path, Result]]:
    for output in map(run.output, seeds):
        if (output / "result.json").is_file():
            yield output / "translation", msgspec.json.decode((output / "result.json").read_bytes(), type=Result)


def _functions(translations: Iterable[tuple[Path, Result]]) -> list[Sample]:
    """Of one source, translated once or more."""
    votes: dict[str, list[bool]] = defaultdict(list)
    dossier: Dossier | None = None
    for out, result in translations:
        try:
            dossier = dossier or load_dossier(out)
        except SkeletransError:
            continue  # Someone else's translation comes without its source.
        for unit, failed in labelled_functions(result, dossier).items():
            votes[unit].append(failed)
    return [function_sample(dossier, unit, _mostly(failures)) for unit, failures in votes.items() if dossier]


def _section(title: str, things: str, samples: Sequence[Sample]) -> Section:
    counts = f"{sum(sample.failed for sample in samples):,} of {len(samples):,} {things} failed."
    try:
        found = explain(samples)
    except SkeletransError as missing:
        return Section(title, f"{counts} {missing}")
    return Section(title, f"{counts} {_finding(found)}", _figures(found))


def _finding(found: Explanation) -> str:
    if found.too_few:
        scarce = "failures" if found.failures < FEWEST else "successes"
        return f"There are too few {scarce} to learn from: it takes {FEWEST} failures and {FEWEST} successes."
    if found.auc is None:
        return "They are too much alike to learn from."
    score = f"AUC {found.auc:.2f} and recall {found.recall:.2f}, on {FOLDS} held-out folds"
    if not found.importances:
        return f"No cause was found: a random forest on their static features does not clearly beat chance ({score})."
    name, importance = next(iter(found.importances.items()))
    in_every_fold = (importance.low or 0) > 0
    leader = f"It leans most on: {FEATURES[name].lower()}." if in_every_fold else "No single feature stands out."
    return (
        f"A random forest on their static features predicts which ({score}). {leader} This is association and not"
        " proof, and features that rise together share their importance. Whiskers are the range over the folds."
    )


def _figures(found: Explanation) -> list[Figure]:
    if not found.importances:
        return []
    bars = {FEATURES[name]: estimate for name, estimate in found.importances.items()}
    curves = (
        Lines(f"Partial dependence: {FEATURES[name].lower()}", FEATURES[name], {"Chance of failure": points})
        for name, points in found.dependence.items()
    )
    return [Bars("Importance: the fall in AUC when a feature is shuffled", bars, "number"), *curves]
