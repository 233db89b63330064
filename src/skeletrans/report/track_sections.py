"""What the report says of the Rust and C tracks alone."""

from collections import defaultdict
from collections.abc import Iterator

from skeletrans.experiment.explanation.complexity import BANDS
from skeletrans.experiment.figures import Lines, Section, Shaded, Table
from skeletrans.experiment.store import Run
from skeletrans.experiment.tracks.functions.problem import SHARES, VARIANTS
from skeletrans.experiment.tracks.scores import by_band, robustness
from skeletrans.report.numbers import percent


def _rate(value: float | None) -> str:
    return "" if value is None else percent(value)


def dependency_sections(run: Run) -> Iterator[Section]:
    if not (families := robustness(run)):
        return
    rows: list[list[str | Shaded]] = [
        [
            each.arm,
            str(each.jobs),
            *(_rate(each.pass_at_1.get(name)) for name in VARIANTS),
            _rate(each.rir),
            _rate(each.iir),
        ]
        for each in families
    ]
    curves = {
        each.arm: sorted((100 * SHARES[name], rate) for name, rate in each.pass_at_1.items() if name in SHARES)
        for each in families
    }
    text = (
        "Pass@1 of arms that differ only in `dependencies`, on the jobs that all of them have. RIR is the rate with"
        " redundant dependencies over the rate with all. IIR is the mean over all five shares, and needs each of them."
    )
    table = Table("Pass@1 by dependencies", ["Arm", "Jobs", *VARIANTS, "RIR", "IIR"], rows)
    yield Section(
        "Robustness to noisy dependencies", text, [table, Lines("Pass@1", "Dependencies shown, in %", curves)]
    )


def band_sections(run: Run) -> Iterator[Section]:
    rows: dict[str, list[list[str | Shaded]]] = defaultdict(list)
    for each in sorted(by_band(run), key=lambda each: (each.arm, BANDS.index(each.band))):
        rates = (Shaded(percent(rate), rate) for rate in (each.build_rate, each.first_rate, each.last_rate))
        rows[each.kind].append([each.arm, each.band, str(each.problems), *rates])
    columns = ["Arm", "Band", "Programs", "Compile at first", "Pass at first", "Pass in the end"]
    if rows:
        text = "TCode's complexity score is low up to 0.33, medium up to 0.66, and high above that."
        yield Section("Programs by complexity", text, [Table(kind, columns, listed) for kind, listed in rows.items()])
