"""An experiment as a page, as Markdown and as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from skeletrans.experiment.boards import boards
from skeletrans.experiment.figures import Bars, Figure, Lines, Section, Stacks, Table
from skeletrans.experiment.records import Record
from skeletrans.experiment.store import Run
from skeletrans.report.experiment_sections import board_sections, provenance
from skeletrans.report.numbers import amount, interval
from skeletrans.report.pages import render_page
from skeletrans.report.sections import FOR_EXPERIMENTS

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#!]|(?<=\w):(?=//)")
_JOB_COLUMNS = ("task", "arm", "seed", "status", "reason", "kind", "seconds")
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def _contents(run: Run) -> tuple[list[str], list[Section]]:
    scored = boards(run)
    notes = [f"{board.kind}: {note}" if len(scored) > 1 else note for board in scored for note in board.notes]
    own = [section for board in scored for section in board_sections(board, run)]
    return notes, [*own, *(section for sections in FOR_EXPERIMENTS for section in sections(run)), provenance(run)]


def experiment_page(run: Run) -> str:
    (notes, sections), statuses = _contents(run), Counter(record.status for record in run.records)
    tiles = {
        "Problems": sum(len(group.problems) for group in run.plan.groups),
        "Arms": len(run.plan.arms),
        "Jobs scored": f"{statuses['passed'] + statuses['failed']} of {len(list(run.plan.jobs()))}",
        "Passed": statuses["passed"],
        "Errors": statuses["error"],
    }
    return render_page("experiment.html", name=run.plan.name, tiles=tiles, notes=notes, sections=sections)


def experiment_markdown(run: Run) -> str:
    notes, sections = _contents(run)
    blocks = [f"# {_literal(run.plan.name)}", *(f"> {_literal(note)}" for note in notes)]
    for section in sections:
        blocks += filter(None, [f"## {_literal(section.title)}", _literal(section.text)])
        for figure in section.figures:
            header, *rows = (f"| {' | '.join(map(_literal, row))} |" for row in _rows(figure))
            rule = "|---" * len(next(_rows(figure))) + "|"
            blocks += [f"### {_literal(figure.title)}", "\n".join([header, rule, *rows])]
    return "\n\n".join(blocks) + "\n"


def _rows(figure: Figure) -> Iterator[Sequence[str]]:
    """A chart's numbers, under a header."""
    match figure:
        case Table():
            yield figure.columns
            yield from ([cell if isinstance(cell, str) else cell.text for cell in row] for row in figure.rows)
        case Bars():
            yield ["", "Value", "Interval"]
            for label, each in figure.bars.items():
                yield [label, amount(each.value, figure.unit), interval(each, figure.unit)]
        case Stacks():
            parts = sorted({part for stack in figure.stacks.values() for part in stack})
            yield ["", *parts]
            yield from ([label, *(str(stack.get(part, 0)) for part in parts)] for label, stack in figure.stacks.items())
        case Lines():
            yield [figure.x_label, *figure.series]
            series = [dict(points) for points in figure.series.values()]
            for x in sorted({x for points in series for x in points}):
                yield [amount(x, "number"), *(amount(each[x], figure.unit) if x in each else "" for each in series)]


def _literal(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def experiment_csv(run: Run) -> str:
    """One row for each job."""
    rows = [_job_row(record) for record in run.records]
    text = io.StringIO()
    columns = dict.fromkeys([*_JOB_COLUMNS, *(name for row in rows for name in row)])
    writer = csv.DictWriter(text, columns)
    writer.writerow({name: _inert(name) for name in columns})
    writer.writerows({name: _inert(value) for name, value in row.items()} for row in rows)
    return text.getvalue()


def _job_row(record: Record) -> dict[str, object]:
    row = {name: getattr(record, name) for name in _JOB_COLUMNS}
    if outcome := record.outcome:
        first, last = outcome.rounds[0], outcome.rounds[-1]
        row |= {name: getattr(last, name) for name in ("tests", "built", "passed", "vacuous", "builds")}
        row |= {"passed_at_first": first.passed, "repair_rounds": len(outcome.rounds) - 1}
        spent = ("replies", "input_tokens", "output_tokens", "cost")
        row |= {name: getattr(outcome.usage, name) if outcome.usage else 0 for name in spent}
        row |= {name: value for name, value in (outcome.metrics | outcome.features).items() if name not in row}
    return row


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA) else value
