"""The papers' metrics. A problem is given as its value under each seed."""

import random
from collections.abc import Sequence
from itertools import product
from math import comb
from statistics import fmean, quantiles, stdev

from skeletrans.experiment.figures import Estimate

_RESAMPLES = 10_000
_MOST_ENUMERATED = 14  # Problems. Beyond that, the signs of a paired test are sampled.


def at_least_once(outcomes: Sequence[bool], k: int) -> float:
    """The chance that `k` of the seeds, drawn without replacement, hold a success.

    Its mean over problems is Pass@k, and equals Success@k's and Build@k's mean over every choice of `k` seeds.
    """
    return 1 - comb(len(outcomes) - sum(outcomes), k) / comb(len(outcomes), k)


def seed_deviation(problems: Sequence[Sequence[float]]) -> float | None:
    """The sample deviation of the seeds' means."""
    means = [fmean(seed) for seed in zip(*problems, strict=True)]
    return stdev(means) if len(means) > 1 else None


def bootstrap(values: Sequence[float]) -> Estimate:
    """The mean of one value for each problem, with its 95% percentile interval. One problem gives no interval."""
    mean = fmean(values)
    if len(values) < 2:
        return Estimate(mean)
    if min(values) == max(values):
        return Estimate(mean, mean, mean)
    chance, ordered = random.Random(0), sorted(values)
    means = [sum(chance.choices(ordered, k=len(values))) / len(values) for _ in range(_RESAMPLES)]
    cuts = quantiles(means, n=40, method="inclusive")
    return Estimate(mean, cuts[0], cuts[-1])


def paired_p_value(differences: Sequence[float]) -> float:
    """Two-sided: how often swapping the arms within problems at random gives as large a mean difference."""
    sizes = sorted(abs(each) for each in differences if each)
    observed = abs(sum(differences)) - 1e-9

    def is_extreme(signs: Sequence[int]) -> bool:
        return abs(sum(sign * size for sign, size in zip(signs, sizes, strict=True))) >= observed

    if len(sizes) <= _MOST_ENUMERATED:
        return fmean(map(is_extreme, product((1, -1), repeat=len(sizes))))
    chance = random.Random(0)
    extreme = sum(is_extreme(chance.choices((1, -1), k=len(sizes))) for _ in range(_RESAMPLES))
    return (extreme + 1) / (_RESAMPLES + 1)
