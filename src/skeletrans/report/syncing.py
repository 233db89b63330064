"""An update's plan and conflicts, for people."""

from collections.abc import Iterator, Sequence
from difflib import unified_diff
from textwrap import indent

from skeletrans.core.base import is_binary
from skeletrans.core.verdicts import Conflict
from skeletrans.report.terminal import plain_text
from skeletrans.sync.plan import UpdatePlan


def print_plan(plan: UpdatePlan) -> None:
    lines = ["Functions:"] if plan.functions else []
    lines += [f"  {change.kind:9}  {change.id}: {change.reason}" for change in plan.functions]
    lines += ["Files:"] if plan.files else []
    lines += [f"  {change.action:9}  {change.path}" for change in plan.files]
    lines.append("The translation is behind its source." if plan.behind else "The translation is up to date.")
    print(plain_text("\n".join(lines)))
    print_conflicts(plan.conflicts)


def print_conflicts(conflicts: Sequence[Conflict]) -> None:
    for conflict in conflicts:
        print(plain_text("\n".join(_conflict_lines(conflict))))
    if conflicts:
        print(
            f"\nConflicts: {len(conflicts)}. Your code was kept. Edit each and update again, "
            "or settle them all with `skeletrans update --resolve mine` or `--resolve theirs`."
        )


def _conflict_lines(conflict: Conflict) -> Iterator[str]:
    where = conflict.file if conflict.key == conflict.file else f"{conflict.file}, in {conflict.key}"
    yield f"\nConflict in {where}. {conflict.reason}"
    for title, text in (("Yours", conflict.yours), ("From the source", conflict.theirs)):
        yield f"  {title}:"
        if not text or is_binary(text):
            yield "    (a file that is not UTF-8 text)" if text else "    (deleted)"
            continue
        # A function is shown whole, and a file by what each side changed.
        changes = list(unified_diff(conflict.base.splitlines(), text.splitlines(), lineterm=""))[2:]
        yield indent("\n".join(changes) if conflict.key == conflict.file else text, "    ")
