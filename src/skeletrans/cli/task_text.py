"""Tasks and feedback, as Markdown."""

from pathlib import Path

from skeletrans.agent.desk import Feedback, OpenTasks
from skeletrans.agent.snapshot import Problem

_LISTED = 12


def tasks_text(found: OpenTasks, out: Path) -> str:
    if not found.tasks:
        return "No task is open."
    closing = f"Answer with: skeletrans submit {out} TASK_ID FILE"
    if not any(task.prompt for task in found.tasks):
        lines = [f"{task.id}  {len(task.functions)} functions in {task.file}" for task in found.tasks]
        return printable("\n".join([*lines, "", f"Read one with: skeletrans tasks {out} TASK_ID", closing]))
    return printable("\n\n".join([found.instructions, *(f"# {t.id}\n\n{t.prompt}" for t in found.tasks), closing]))


def feedback_text(feedback: Feedback) -> str:
    verdict = "Accepted" if feedback.accepted else "Partly accepted" if feedback.kept else "Not accepted"
    summary, left = feedback.summary, feedback.open_tasks
    more = f" and {len(left) - _LISTED} more" if len(left) > _LISTED else ""
    parts = [
        *feedback.declarations,
        *(_problem("Not kept", problem) for problem in feedback.problems),
        *(_problem("Failing", failure) for failure in feedback.failures),
        f"{verdict}: {len(feedback.kept)} functions were kept. {summary.passed} of {summary.tests} tests pass"
        f" ({summary.vacuous} vacuous), and {summary.untranslated} functions are untranslated.",
        f"Open: {', '.join(left[:_LISTED])}{more}." if left else "No task is open.",
    ]
    return printable("\n\n".join(parts))


def _problem(label: str, problem: Problem) -> str:
    excerpt = f"\n\n```\n{problem.excerpt}\n```" if problem.excerpt else ""
    return f"## {label}: {problem.subject}\n\n{problem.message}{excerpt}"


def printable(text: str) -> str:
    """The text quotes the project's code and its tests' output, which must not command the terminal."""
    return "".join(character if character.isprintable() or character in "\n\t" else " " for character in text)
