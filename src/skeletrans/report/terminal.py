"""Results for people."""

from collections import Counter
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from skeletrans.core.verdicts import ENFORCED_CAUSE, Averages, Result, Summary, TestVerdict
from skeletrans.eval.metrics import tally

_SHOWN = 12
_MESSAGE_LENGTH = 300
_COLUMNS = ["Tests", "Built", "Passed", "Vacuous", "Skipped", "Build rate", "Pass rate", "Of built"]


def print_result(result: Result, console: Console | None = None) -> None:
    """Details first, so that the score and the next step are what stays on the screen."""
    console = console or Console()
    tests, functions = result.tests, {function.id: function for function in result.functions}
    ran_badly = [test for test in tests if test.status in ("failed", "timeout", "build_error")]
    sections = {
        "Notes": result.notes,
        "Skipped, as in the source": [f"{test.id}: {test.message}" for test in tests if test.status == "skipped"],
        "Vacuous: these also pass when every stub returns a default": [test.id for test in tests if test.vacuous],
        "Written by a model or an outside translator: review these tests": [
            test.id for test in tests if test.written_by != "rules"
        ],
        "Unverified: no test reaches these": result.unverified,
        "Tests that did not pass": [_failure(test) for test in ran_badly],
        "Tests with no translation": [test.id for test in tests if test.cause == "missing"],
        "Enforced by the compiler, so not counted as passed": [
            f"{test.id}: {test.message}" for test in tests if test.cause == ENFORCED_CAUSE
        ],
        "Compiler errors": [f"{count} of {code}" for code, count in result.compiler_codes.items()],
        "Runtime failures": [f"{count} of {cause}" for cause, count in result.runtime_failures.items()],
        "Most suspicious functions": [
            f"{each.suspicion:.2f}  {each.id}  (in {each.failing_tests} failing, {each.passing_tests} passing)"
            for each in (functions[name] for name in result.suspects[:5])
        ],
        "Functions that do not compile": [
            f"{each.id}\n  {error.file}:{error.line}: {error.code} {error.message}"
            for each in result.functions
            for error in each.errors[:1]
        ],
        "Left untranslated": [f"{each.id}\n  {each.file}: {each.reason}" for each in result.left_to_translate],
    }
    for title, lines in sections.items():
        _section(console, title, lines)
    table = _table()
    table.add_row(*_cells(result.summary))
    console.print(table)
    console.print(plain_text(_conclusion(result)), style="bold green" if result.exit_status == 0 else "bold")
    console.print(plain_text(f"Next: {_next_step(result)}"))


def print_averages(results: Sequence[Result], averages: Averages, console: Console | None = None) -> None:
    console = console or Console()
    table = _table("Repository")
    for result in results:
        table.add_row(plain_text(result.name), *_cells(result.summary))
    rates = [f"{rate:.1%}" for rate in (averages.build_rate, averages.pass_rate, averages.pass_rate_of_built)]
    table.add_section()
    table.add_row("Mean", "", "", "", f"{averages.vacuous_rate:.1%}", "", *rates)
    console.print(table)
    console.print(f"Every test passes in {averages.all_tests_pass:.1%} of {averages.repositories} repositories.")


def _section(console: Console, title: str, lines: Sequence[str]) -> None:
    if not lines:
        return
    console.print(Text(title, style="bold"))
    more = [f"... and {len(lines) - _SHOWN} more; --json lists them all"] if len(lines) > _SHOWN else []
    for line in [*lines[:_SHOWN], *more]:
        console.print(plain_text("  " + line.replace("\n", "\n  ")), soft_wrap=True)
    console.print()


def _failure(test: TestVerdict) -> str:
    labels = "".join(f" ({label})" for label in ("flaky", "edited") if getattr(test, label))
    where = f"{test.location}: " if test.location else ""
    message = " ".join(test.message.split())[:_MESSAGE_LENGTH]
    return f"{test.id}: {test.status}{labels}\n  {where}{test.cause}: {message}"


def _table(*first: str) -> Table:
    table = Table(*first, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in _COLUMNS:
        table.add_column(column, justify="right")
    return table


def _cells(summary: Summary) -> list[str]:
    counts = [summary.tests, summary.built, summary.passed, summary.vacuous, summary.skipped]
    return [
        *map(str, counts),
        *(f"{r:.1%}" for r in (summary.build_rate, summary.pass_rate, summary.pass_rate_of_built)),
    ]


def _conclusion(result: Result) -> str:
    summary = result.summary
    lines = [
        tally(result),
        f"{summary.functions - summary.untranslated} of {summary.functions} functions are translated;"
        f" no test reaches {summary.unverified} of them.",
    ]
    if summary.source_coverage is not None:
        lines.append(f"The source's tests reach {summary.source_coverage:.0%} of its functions.")
    return "\n".join(lines)


def _next_step(result: Result) -> str:
    again = "then run `skeletrans eval` again."
    if errors := [error for function in result.functions for error in function.errors] or result.whole_errors:
        error = errors[0]
        return f"the project does not build. Fix {error.file}:{error.line} ({error.code} {error.message}), {again}"
    blocked = Counter(unit for test in result.tests if test.status == "untranslated" for unit in test.functions)
    if left := result.left_to_translate:
        first = max(left, key=lambda function: blocked[function.id])
        waiting = f", which {blocked[first.id]} of the tests reach" if blocked[first.id] else ""
        return f"translate {first.id} in {first.file}{waiting}, {again}"
    if result.suspects:
        file = next(function.file for function in result.functions if function.id == result.suspects[0])
        return f"compare {result.suspects[0]} in {file} with its source, {again}"
    if any(test.status not in ("passed", "skipped") and test.cause != ENFORCED_CAUSE for test in result.tests):
        return f"look at the tests listed above, {again}"
    review = "review the unverified functions, and " if result.unverified else ""
    return f"{review}run `skeletrans exec -- {'mvn' if result.target == 'java' else 'dotnet'} test` in the project."


def plain_text(text: str) -> Text:
    """Messages come from the code under test, so they are neither markup nor terminal commands."""
    return Text("".join(character if character.isprintable() or character == "\n" else " " for character in text))
