"""What an experiment's report says, whatever it is drawn as."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from skeletrans.experiment.boards import ArmScore, Board, versions_used
from skeletrans.experiment.figures import Bars, Figure, Lines, Section, Shaded, Stacks, Table
from skeletrans.experiment.records import Error
from skeletrans.experiment.store import Run
from skeletrans.report.numbers import interval, percent, spread

_SHOWN_CODES = 15
_SHOWN_KS = (1, 2, 3, 5, 10)


def board_sections(board: Board, run: Run) -> Iterator[Section]:
    if not board.arms:
        return
    suffix = f": {board.kind}" if len(run.plan.groups) > 1 else ""
    for build in (_leaderboard, _problems, _comparisons, _progress, _errors):
        if section := build(board):
            yield Section(section.title + suffix, section.text, section.figures)


def _leaderboard(board: Board) -> Section:
    arms = board.arms
    figures: list[Figure] = [
        Bars("Tests that pass (APR)", {each.arm: each.pass_rate for each in arms}),
        Bars("Problems that pass whole", {each.arm: each.success_rate for each in arms}),
        scores_table(board),
        _at_k(arms),
        *_own_metrics(arms),
        _spending(arms),
    ]
    text = (
        "Each problem counts once. Whiskers are 95% bootstrap intervals by problem, and ± is the deviation over seeds."
    )
    return Section("Leaderboard", text, figures)


def scores_table(board: Board) -> Table:
    columns = ["Arm", "Problems", "Seeds", "Pass rate", "95% interval", "Vacuous", "Build rate", "Of built", "Whole"]
    rows: list[list[str | Shaded]] = [
        [
            each.arm,
            f"{len(each.problems)} of {len(board.problems)}",
            str(len(each.seeds)),
            spread(each.pass_rate.value, each.pass_rate_deviation),
            interval(each.pass_rate),
            percent(each.rounds[-1].vacuous_rate),
            percent(each.rounds[-1].build_rate),
            percent(each.rounds[-1].pass_rate_of_built),
            spread(each.success_rate.value, each.success_rate_deviation),
        ]
        for each in board.arms
    ]
    return Table("Scores", columns, rows)


def _by_arm(title: str, arms: Sequence[ArmScore], cells: Callable[[ArmScore], dict[str, str]]) -> Table:
    rows = {each.arm: cells(each) for each in arms}
    columns = list(dict.fromkeys(name for row in sorted(rows.values(), key=len, reverse=True) for name in row))
    return Table(
        title, ["Arm", *columns], [[arm, *(row.get(name, "") for name in columns)] for arm, row in rows.items()]
    )


def _at_k(arms: Sequence[ArmScore]) -> Table:
    repairs = max(len(each.rounds) for each in arms) - 1

    def cells(score: ArmScore) -> dict[str, str]:
        debugged = {k: score.rounds[min(k, len(score.rounds) - 1)].success_rate for k in range(1, repairs + 1)}
        named = {"Pass": score.pass_at, "Success": score.success_at, "Build": score.build_at, "DSR": debugged}
        return {
            f"{name}@{k}": percent(value)
            for name, values in named.items()
            for k, value in values.items()
            if k in _SHOWN_KS or k == len(values)
        }

    return _by_arm("In k seeds, or within k repairs", arms, cells)


def _own_metrics(arms: Sequence[ArmScore]) -> list[Table]:
    def cells(score: ArmScore) -> dict[str, str]:
        return {
            name.replace("_", " ").capitalize(): percent(value) if name.endswith("_rate") else f"{value:.3g}"
            for name, value in score.metrics.items()
        }

    return [_by_arm("Further measures", arms, cells)] if any(each.metrics for each in arms) else []


def _spending(arms: Sequence[ArmScore]) -> Table:
    def cells(score: ArmScore) -> dict[str, str]:
        usage, jobs = score.usage, len(score.problems) * len(score.seeds)
        about = "about " if usage.estimated else ""
        return {
            "Jobs": f"{jobs:,}",
            "Replies": f"{usage.replies:,}",
            "Tokens in": f"{about}{usage.input_tokens:,}",
            "Tokens out": f"{about}{usage.output_tokens:,}",
            "Cost": "unknown" if usage.cost is None else f"${usage.cost:,.4f}",
            "Seconds a job": f"{score.seconds / jobs:,.1f}",
        }

    return _by_arm("Spent on the jobs that count", arms, cells)


def _problems(board: Board) -> Section:
    def cell(score: ArmScore, task: str) -> str | Shaded:
        return Shaded(percent(score.problems[task]), score.problems[task]) if task in score.problems else "no result"

    rows: list[list[str | Shaded]] = [[task, *(cell(each, task) for each in board.arms)] for task in board.problems]
    table = Table("Pass rate, as a mean over seeds", ["Problem", *(each.arm for each in board.arms)], rows)
    return Section("Problem by arm", "", [table])


def _comparisons(board: Board) -> Section | None:
    rows: list[list[str | Shaded]] = [
        [
            f"{each.first} minus {each.second}",
            str(each.problems),
            f"{each.difference.value:+.1%}",
            interval(each.difference),
            str(each.wins),
            str(each.losses),
            f"{each.p_value:.3f}" if each.p_value >= 0.001 else "< 0.001",
        ]
        for each in board.comparisons
    ]
    table = Table("Pass rates", ["Arms", "Problems", "Difference", "95% interval", "Better on", "Worse on", "p"], rows)
    text = "On the problems that both arms have. p is from a sign-flip test, with no correction for many comparisons."
    return Section("Paired comparisons", text, [table]) if rows else None


def _progress(board: Board) -> Section | None:
    if (length := max(len(each.rounds) for each in board.arms)) < 2:
        return None
    titles = {"pass_rate": "Pass rate", "build_rate": "Build rate", "success_rate": "Problems that pass whole (DSR)"}

    def points(score: ArmScore, rate: str) -> list[tuple[float, float]]:
        return [(k, getattr(score.rounds[min(k, len(score.rounds) - 1)], rate)) for k in range(length)]

    figures: list[Figure] = [
        Lines(title, "Round", {each.arm: points(each, rate) for each in board.arms}) for rate, title in titles.items()
    ]
    return Section(
        "Progress per round", "Round 0 is the first answers. A job that ends early keeps its score.", figures
    )


def _errors(board: Board) -> Section | None:
    moments: dict[str, list[Error]] = {}
    for each in board.arms:
        ends = {", first": each.errors[0], ", last": each.errors[-1]} if len(each.errors) > 1 else {"": each.errors[0]}
        moments |= {each.arm + label: errors for label, errors in ends.items()}

    def counted(key: Callable[[Error], str]) -> dict[str, dict[str, int]]:
        stacks = {label: Counter[str]() for label in moments}
        for label, errors in moments.items():
            for error in errors:
                stacks[label][key(error)] += error.count
        return {label: dict(counts) for label, counts in stacks.items()}

    by_code = counted(lambda error: error.code)
    if not (totals := sum(map(Counter, by_code.values()), Counter[str]())):
        return None
    causes = {error.code: error.category for errors in moments.values() for error in errors}
    rows: list[list[str | Shaded]] = [
        [code, causes[code], *(str(counts.get(code, 0)) for counts in by_code.values())]
        for code, _ in totals.most_common(_SHOWN_CODES)
    ]
    figures: list[Figure] = [
        Stacks("By symptom", counted(lambda error: error.symptom.capitalize())),
        Stacks("By cause", counted(lambda error: error.category or "Other")),
        Table("The commonest codes", ["Code", "Cause", *by_code], rows),
    ]
    return Section(
        "Errors", "Compiler errors, failing tests and missing functions, in the first and last round.", figures
    )


def provenance(run: Run) -> Section:
    unfinished: list[list[str | Shaded]] = [
        [record.task, record.arm, str(record.seed), record.status, record.reason]
        for record in sorted(run.records, key=lambda record: record.status)
        if record.status != "passed"
    ]
    settings = {(each.arm, each.kind): each.conditions.settings for each in run.records if each.outcome}
    arms: list[list[str | Shaded]] = [
        [*names, ", ".join(f"{key} = {value}" for key, value in values.items())] for names, values in settings.items()
    ]
    versions: list[list[str | Shaded]] = [[name, "; ".join(used)] for name, used in versions_used(run.records).items()]
    tables = [
        Table("Jobs that did not pass", ["Problem", "Arm", "Seed", "Status", "Reason"], unfinished),
        Table("Settings", ["Arm", "Kind", "Values"], arms),
        Table("Versions", ["Software", "Version"], versions),
    ]
    text = "An error is a fault of the environment. It counts against no arm, and the same command tries it again."
    return Section("Jobs and settings", text, [table for table in tables if table.rows])
