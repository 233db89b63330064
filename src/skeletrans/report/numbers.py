"""How figures are written."""

from skeletrans.experiment.figures import Estimate, Unit


def percent(rate: float) -> str:
    """Only all is 100%, and only none is 0%."""
    return f"{min(max(rate, 0.001), 0.999) if 1e-9 < rate < 1 - 1e-9 else rate:.1%}"


def amount(value: float, unit: Unit) -> str:
    if unit == "rate":
        return percent(value)
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"


def spread(mean: float, deviation: float | None) -> str:
    return percent(mean) if deviation is None else f"{percent(mean)} ± {deviation * 100:.1f}"


def interval(estimate: Estimate, unit: Unit = "rate") -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    return f"{amount(estimate.low, unit)} to {amount(estimate.high, unit)}"
