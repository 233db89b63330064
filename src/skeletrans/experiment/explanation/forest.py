"""Fits a random forest to which problems failed, and says what it learned, if anything."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from skeletrans.core.extras import needs_extra
from skeletrans.experiment.figures import Estimate

FOLDS = 5
FEWEST = 10  # Of failures, and of successes.

_TREES = 100
_SHUFFLES = 3
_GRID = 12
_MOST_ROWS = 200  # That a curve of partial dependence averages over.
# Strict, because predictions from overlapping training sets are not quite independent.
_SIGNIFICANCE = 0.001


@dataclass(frozen=True)
class Sample:
    features: Mapping[str, float]
    failed: bool


@dataclass(frozen=True)
class Explanation:
    samples: int
    failures: int
    auc: float | None = None  # On held-out folds. None if there was nothing to learn from.
    recall: float | None = None  # Of failures.
    # Empty unless the forest beats chance. The largest first: the fall in AUC when that feature is shuffled, with its
    # range over the folds.
    importances: dict[str, Estimate] = field(default_factory=dict)
    dependence: dict[str, list[tuple[float, float]]] = field(default_factory=dict)  # The chance of failure, by value.

    @property
    def too_few(self) -> bool:
        return min(self.failures, self.samples - self.failures) < FEWEST


def explain(samples: Sequence[Sample], seed: int = 0) -> Explanation:
    counted = Explanation(len(samples), sum(sample.failed for sample in samples))
    if counted.too_few:
        return counted
    names = [name for name in samples[0].features if len({sample.features[name] for sample in samples}) > 1]
    if not names:
        return counted
    with needs_extra("tracks", "Explaining failures"):
        import numpy
        from imblearn.over_sampling import SMOTE
        from scipy.stats import mannwhitneyu
        from sklearn.metrics import roc_auc_score
        from sklearn.model_selection import StratifiedGroupKFold
        from sklearn.preprocessing import StandardScaler

    rows = numpy.array([[sample.features[name] for name in names] for sample in samples])
    failed = numpy.array([sample.failed for sample in samples])
    # Copies of one function share a fold, or the forest would be tested on what it was taught.
    twins = numpy.unique(rows, axis=0, return_inverse=True)[1].ravel()
    if min(len(set(twins[failed])), len(set(twins[~failed]))) < FOLDS:
        return counted
    chance, predicted, falls = numpy.random.default_rng(seed), numpy.zeros(len(rows)), []
    for train, test in StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed).split(rows, failed, twins):
        # Synthetic samples are made from the training fold alone, on scales that let every feature count as distance.
        scaler = StandardScaler().fit(rows[train])
        neighbours = min(5, min(Counter(failed[train]).values()) - 1)
        balanced = SMOTE(k_neighbors=neighbours, random_state=seed).fit_resample(
            scaler.transform(rows[train]), failed[train]
        )
        forest, held_out = _forest(seed).fit(*balanced), scaler.transform(rows[test])
        predicted[test] = forest.predict_proba(held_out)[:, 1]
        if len(set(failed[test])) == 2:
            shuffled = [_shuffled_auc(forest, held_out, failed[test], column, chance) for column in range(len(names))]
            falls.append(roc_auc_score(failed[test], predicted[test]) - numpy.array(shuffled))
    scores = float(roc_auc_score(failed, predicted)), float((predicted[failed] >= 0.5).mean())
    if not falls or mannwhitneyu(predicted[failed], predicted[~failed], alternative="greater").pvalue > _SIGNIFICANCE:
        return Explanation(counted.samples, counted.failures, *scores)
    importances = {
        name: Estimate(float(column.mean()), float(column.min()), float(column.max()))
        for name, column in zip(names, numpy.array(falls).T, strict=True)
    }
    ranked = dict(sorted(importances.items(), key=lambda entry: -entry[1].value))
    # Without oversampling, so that the curves show real chances.
    forest, some = _forest(seed).fit(rows, failed), chance.permutation(rows)[:_MOST_ROWS]
    curves = {name: _dependence(forest, rows, some, names.index(name)) for name in ranked}
    return Explanation(counted.samples, counted.failures, *scores, ranked, curves)


def _forest(seed: int) -> Any:
    from sklearn.ensemble import RandomForestClassifier

    return RandomForestClassifier(_TREES, min_samples_leaf=2, random_state=seed)


def _predicted_with(forest: Any, rows: Any, column: int, replacements: Sequence[Any]) -> Any:
    """The chances of failure, once for each replacement of a column. One call to the forest serves them all."""
    import numpy

    copies = numpy.stack([rows] * len(replacements))
    for copy, replacement in zip(copies, replacements, strict=True):
        copy[:, column] = replacement
    return forest.predict_proba(numpy.concatenate(copies))[:, 1].reshape(len(replacements), -1)


def _shuffled_auc(forest: Any, rows: Any, failed: Any, column: int, chance: Any) -> float:
    from sklearn.metrics import roc_auc_score

    shuffles = [chance.permutation(rows[:, column]) for _ in range(_SHUFFLES)]
    return float(
        sum(roc_auc_score(failed, each) for each in _predicted_with(forest, rows, column, shuffles)) / _SHUFFLES
    )


def _dependence(forest: Any, rows: Any, some: Any, column: int) -> list[tuple[float, float]]:
    import numpy

    grid = numpy.unique(numpy.quantile(rows[:, column], numpy.linspace(0, 1, _GRID), method="nearest"))
    return list(
        zip(grid.tolist(), _predicted_with(forest, some, column, list(grid)).mean(axis=1).tolist(), strict=True)
    )
