"""Turns an experiment's records into one board of statistics for each kind of task."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from statistics import fmean

from msgspec import Struct

from skeletrans.core.verdicts import Usage
from skeletrans.eval.metrics import share
from skeletrans.experiment.figures import Estimate
from skeletrans.experiment.records import Error, Outcome, Record, Round
from skeletrans.experiment.statistics import at_least_once, bootstrap, paired_p_value, seed_deviation
from skeletrans.experiment.store import Group, Run

_Problems = Sequence[Sequence[Outcome]]  # Each problem's outcome under each seed.


class Rates(Struct):
    """Means over seeds and then over problems, each of which counts once however many tests it has."""

    pass_rate: float  # APR.
    build_rate: float
    pass_rate_of_built: float
    vacuous_rate: float
    success_rate: float  # After round k, DSR@k.


class ArmScore(Struct):
    arm: str
    seeds: list[int]
    problems: dict[str, float]  # The pass rate of each one that has a result under all of `seeds`. Only they count.
    pass_rate: Estimate
    pass_rate_deviation: float | None
    success_rate: Estimate
    success_rate_deviation: float | None
    rounds: list[Rates]  # The first answers, then after each round of repairs.
    pass_at: dict[int, float]  # By k.
    success_at: dict[int, float]
    build_at: dict[int, float]
    metrics: dict[str, float]
    errors: list[list[Error]]  # By round.
    usage: Usage
    seconds: float


class Comparison(Struct):
    """Of pass rates, on the problems that both arms have."""

    first: str
    second: str
    problems: int
    difference: Estimate
    wins: int
    losses: int
    p_value: float


class Board(Struct):
    kind: str
    problems: list[str]
    arms: list[ArmScore]  # The best first.
    comparisons: list[Comparison]
    notes: list[str]


def boards(run: Run) -> list[Board]:
    return [_board(run, group) for group in run.plan.groups]


def _board(run: Run, group: Group) -> Board:
    records = [record for record in run.records if record.kind == group.kind]
    scores, notes = [], []
    for arm in run.plan.arms:
        own = [record for record in records if record.arm == arm]
        scored = {(record.task, record.seed): record for record in own if record.outcome}
        seeds = [seed for seed in group.seeds if any((task, seed) in scored for task in group.problems)]
        whole = [task for task in group.problems if seeds and all((task, seed) in scored for seed in seeds)]
        if whole:
            scores.append(_score(arm, seeds, {task: [scored[task, seed] for seed in seeds] for task in whole}))
        if (planned := len(group.problems) * len(group.seeds)) > len(scored):
            notes.append(
                f"{arm} is scored on {len(whole)} of {len(group.problems)} problems and {len(seeds)} of"
                f" {len(group.seeds)} seeds. Of its {planned} jobs, {len(own) - len(scored)} met a fault of the"
                f" environment and {planned - len(own)} have not run."
            )
    scores.sort(key=lambda score: -score.pass_rate.value)
    if len({frozenset(score.problems) for score in scores}) > 1:
        notes.append("The arms are scored on different problems, so go by the paired comparisons and not the ranking.")
    pairs = (_compare(first, second) for first, second in combinations(scores, 2))
    return Board(group.kind, group.problems, scores, list(filter(None, pairs)), [*notes, *_mixed_versions(records)])


def _score(arm: str, seeds: list[int], records: dict[str, list[Record]]) -> ArmScore:
    problems = [[record.outcome for record in row if record.outcome] for row in records.values()]
    outcomes = [outcome for row in problems for outcome in row]
    length = max(len(outcome.rounds) for outcome in outcomes)
    passing = _values(problems, length, lambda end: share(end.passed, end.tests))
    succeeding = _values(problems, length, lambda end: end.succeeds)

    def at_k(holds: Callable[[Outcome], bool]) -> dict[int, float]:
        table = [[holds(outcome) for outcome in row] for row in problems]
        return {k: fmean(at_least_once(row, k) for row in table) for k in range(1, len(seeds) + 1)}

    return ArmScore(
        arm=arm,
        seeds=seeds,
        problems=dict(zip(records, map(fmean, passing), strict=True)),
        pass_rate=bootstrap([*map(fmean, passing)]),
        pass_rate_deviation=seed_deviation(passing),
        success_rate=bootstrap([*map(fmean, succeeding)]),
        success_rate_deviation=seed_deviation(succeeding),
        rounds=[_rates(problems, number) for number in range(length)],
        pass_at=at_k(lambda outcome: outcome.rounds[0].succeeds),
        success_at=at_k(lambda outcome: outcome.rounds[-1].succeeds),
        build_at=at_k(lambda outcome: outcome.rounds[-1].builds),
        metrics=_own_metrics(problems),
        errors=[_errors(outcomes, number) for number in range(length)],
        usage=_total([outcome.usage for outcome in outcomes if outcome.usage]),
        seconds=sum(record.seconds for row in records.values() for record in row),
    )


def _after(outcome: Outcome, number: int) -> Round:
    """A job that ended sooner keeps its last result."""
    return outcome.rounds[min(number, len(outcome.rounds) - 1)]


def _values(problems: _Problems, number: int, measure: Callable[[Round], float]) -> list[list[float]]:
    return [[float(measure(_after(outcome, number))) for outcome in row] for row in problems]


def _rates(problems: _Problems, number: int) -> Rates:
    def mean(measure: Callable[[Round], float]) -> float:
        return fmean(map(fmean, _values(problems, number, measure)))

    return Rates(
        pass_rate=mean(lambda end: share(end.passed, end.tests)),
        build_rate=mean(lambda end: share(end.built, end.tests)),
        pass_rate_of_built=mean(lambda end: share(end.passed, end.built)),
        vacuous_rate=mean(lambda end: share(end.vacuous, end.tests)),
        success_rate=mean(lambda end: end.succeeds),
    )


def _own_metrics(problems: _Problems) -> dict[str, float]:
    means = defaultdict(list)
    for row in problems:
        for name in sorted({name for outcome in row for name in outcome.metrics}):
            means[name].append(fmean(outcome.metrics[name] for outcome in row if name in outcome.metrics))
    return {name: fmean(values) for name, values in means.items()}


def _errors(outcomes: Sequence[Outcome], number: int) -> list[Error]:
    counts = Counter[Error]()
    for error in (error for outcome in outcomes for error in _after(outcome, number).errors):
        counts[Error(error.code, error.symptom, 1, error.category)] += error.count
    return [Error(error.code, error.symptom, count, error.category) for error, count in counts.most_common()]


def _total(usages: Sequence[Usage]) -> Usage:
    costs = [usage.cost for usage in usages if usage.cost is not None]
    return Usage(
        sum(usage.replies for usage in usages),
        sum(usage.input_tokens for usage in usages),
        sum(usage.output_tokens for usage in usages),
        any(usage.estimated for usage in usages),
        sum(costs, 0.0) if len(costs) == len(usages) else None,
    )


def _compare(first: ArmScore, second: ArmScore) -> Comparison | None:
    shared = [task for task in first.problems if task in second.problems]
    if not (gaps := [round(first.problems[task] - second.problems[task], 12) for task in shared]):
        return None
    wins, losses = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    return Comparison(first.arm, second.arm, len(gaps), bootstrap(gaps), wins, losses, paired_p_value(gaps))


def versions_used(records: Sequence[Record]) -> dict[str, Counter[str]]:
    """For each piece of software, the number of results from each of its versions."""
    used = defaultdict[str, Counter[str]](Counter)
    for record in records:
        for name, version in record.versions.items() if record.outcome else ():
            used[name][version] += 1
    return dict(used)


def _mixed_versions(records: Sequence[Record]) -> Iterator[str]:
    for name, counts in versions_used(records).items():
        if len(counts) > 1:
            listed = "; ".join(f"{count} with {version}" for version, count in counts.items())
            yield f"These results differ in {name}: {listed}."
