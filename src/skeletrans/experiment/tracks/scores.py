"""The tracks' own statistics over an experiment."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from skeletrans.experiment.explanation.complexity import SCORE, Band, band_of
from skeletrans.experiment.records import Outcome
from skeletrans.experiment.store import Run
from skeletrans.experiment.tracks.functions.problem import SHARES, Variant


@dataclass(frozen=True)
class Robustness:
    arm: str  # The one that shows all the dependencies.
    jobs: int
    pass_at_1: dict[Variant, float]

    @property
    def rir(self) -> float | None:
        rates = self.pass_at_1
        return rates["redundant"] / rates["all"] if "redundant" in rates and rates["all"] else None

    @property
    def iir(self) -> float | None:
        return fmean(self.pass_at_1[name] for name in SHARES) if SHARES.keys() <= self.pass_at_1.keys() else None


@dataclass(frozen=True)
class BandScore:
    kind: str
    arm: str
    band: Band
    problems: int
    build_rate: float  # Of first answers.
    first_rate: float
    last_rate: float


def robustness(run: Run) -> list[Robustness]:
    """For each family of arms that differ only in their `dependencies`."""
    passes: dict[str, dict[tuple[str, int], bool]] = defaultdict(dict)
    families: dict[str, dict[Variant, str]] = defaultdict(dict)
    for record in run.records:
        settings = dict(record.conditions.settings)
        if record.outcome and (variant := settings.pop("dependencies", None)):
            passes[record.arm][record.task, record.seed] = record.outcome.rounds[0].succeeds
            settings.pop("attempts", None)  # Only first answers count.
            prompts = [record.conditions.inputs.get(name) for name in ("prompts", "conventions")]
            families[repr([sorted(settings.items()), prompts])].setdefault(variant, record.arm)
    found = []
    for arms in families.values():
        shared = set.intersection(*(set(passes[arm]) for arm in arms.values()))
        if "all" in arms and len(arms) > 1 and shared:
            rates = {variant: fmean(passes[arm][job] for job in shared) for variant, arm in arms.items()}
            found.append(Robustness(arms["all"], len(shared), rates))
    return found


def by_band(run: Run) -> list[BandScore]:
    """A problem counts once, with its mean over the seeds that it has."""
    groups: dict[tuple[str, str, Band], dict[str, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
    for record in run.records:
        if record.outcome and SCORE in record.outcome.features:
            groups[record.kind, record.arm, band_of(record.outcome.features[SCORE])][record.task].append(record.outcome)
    return [
        BandScore(
            *key,
            len(problems),
            fmean(fmean(outcome.rounds[0].builds for outcome in seeds) for seeds in problems.values()),
            fmean(fmean(outcome.rounds[0].succeeds for outcome in seeds) for seeds in problems.values()),
            fmean(fmean(outcome.rounds[-1].succeeds for outcome in seeds) for seeds in problems.values()),
        )
        for key, problems in groups.items()
    ]
