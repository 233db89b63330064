"""A trajectory, regrouped as one attempt for each answer."""

from collections.abc import Iterable

from msgspec import Struct

from skeletrans.agent.trajectory import Asked, Event, Replied, Submission, Verdict


class Objection(Struct):
    gate: str
    subject: str
    text: str


class Attempt(Struct):
    task: str
    round: int = 0
    author: str = ""
    prompt: str = ""
    reply: str = ""
    units: list[str] = []  # Those that were asked for.
    keys: list[str] = []  # The functions that a verdict names.
    kept: list[str] = []
    problems: list[Objection] = []


def attempts_in(events: Iterable[Event]) -> list[Attempt]:
    attempts: list[Attempt] = []
    by_request: dict[str, Attempt] = {}
    by_task: dict[str, list[Attempt]] = {}  # Those since the task last met the tests.
    for event in events:
        if isinstance(event, Asked) and event.key not in by_request:
            by_request[event.key] = Attempt(event.task, event.round, prompt=event.text, units=list(event.functions))
            attempts.append(by_request[event.key])
            by_task.setdefault(event.task, []).append(attempts[-1])
        elif isinstance(event, Submission):
            attempts.append(Attempt(event.task, author="submitted", reply=event.text))
            by_task[event.task] = [attempts[-1]]
        elif isinstance(event, Replied) and event.key in by_request:
            by_request[event.key].author, by_request[event.key].reply = event.author, event.text
        elif isinstance(event, Verdict) and by_task.get(event.task):
            _add_verdict(by_task[event.task], event)
            if event.gate == "tests":
                del by_task[event.task]
    return attempts


def _add_verdict(attempts: list[Attempt], verdict: Verdict) -> None:
    """The compiler judges each answer. The tests judge what a whole conversation made."""
    last = attempts[-1]
    for problem in verdict.problems:
        objection = Objection(verdict.gate, problem.subject, f"{problem.message}\n\n{problem.excerpt}".strip())
        if objection not in last.problems:
            last.problems.append(objection)
    if verdict.gate == "compiler":
        earlier = {key for attempt in attempts[:-1] for key in attempt.kept}
        last.kept = [key for key in verdict.kept if key not in earlier]
        last.keys = [*last.kept, *(problem.subject for problem in verdict.problems)]
    elif verdict.gate == "tests":
        for attempt in attempts:
            attempt.kept = [key for key in attempt.kept if key in verdict.kept]
