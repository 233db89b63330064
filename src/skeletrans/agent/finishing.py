"""Lets a model finish a translation that is on disk, or replays how one was finished."""

from pathlib import Path

import msgspec

from skeletrans.agent.asking import Asker
from skeletrans.agent.briefing import Briefer, Situation
from skeletrans.agent.desk import Desk
from skeletrans.agent.dialects.find import DIALECTS
from skeletrans.agent.port import Port
from skeletrans.agent.rounds import Rounds
from skeletrans.agent.settings import Settings
from skeletrans.agent.tasks import Planner
from skeletrans.agent.trajectory import Event, Replied, Run, Submission, Trajectory, read_events
from skeletrans.agent.usage import count, estimate_tokens
from skeletrans.core.dossier import Dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import Author, PromptTooLong
from skeletrans.core.verdicts import Result, Usage

_GROWTH = 1.3  # A reply's length, over that of the source that it translates.


def check_prompts(settings: Settings) -> None:
    """A wrong template or a missing file should show before any work is done."""
    for dialect in DIALECTS.values():
        Briefer(dialect, Dossier({}, {}, {}), settings, [])


def finish(port: Port, author: Author, settings: Settings) -> Result:
    trajectory = Trajectory(port.out)
    asker = Asker(author.name, author, settings, trajectory)
    rounds = Rounds(port, asker, trajectory, settings)
    rounds.run()
    result = port.result
    result.notes += rounds.notes
    if asker.unanswered:
        result.notes.append(f"{asker.unanswered} requests got no reply. The last: {asker.last_failure}")
    result.usage, result.summary.model_calls = asker.meter.usage, asker.meter.calls
    return result


def read_recording(file: Path) -> list[Event]:
    events: list[Event] = [event for event in read_events(file) if isinstance(event, Run | Submission | Replied)]
    if not any(isinstance(event, Run | Submission) for event in events):
        raise SkeletransError(f"{file} is not a trajectory: it records no run.")
    return events


def began_with_rules(events: list[Event]) -> bool:
    return next(event.rules_first for event in events if isinstance(event, Run | Submission))


def replay(port: Port, events: list[Event], settings: Settings) -> Result:
    """Every answer goes through the gates again. Nothing is requested."""
    replies = {event.key: event for event in events if isinstance(event, Replied)}
    missing = 0
    for event in events:
        if isinstance(event, Run):
            recorded = msgspec.structs.replace(
                event.settings, conventions=settings.conventions, prompts=settings.prompts
            )
            trajectory = Trajectory(port.out)
            asker = Asker(event.author, None, recorded, trajectory, replies)
            Rounds(port, asker, trajectory, recorded).run()
            missing += asker.unanswered
        elif isinstance(event, Submission):
            Desk(port, settings).submit(event.task, event.text)
    if missing:
        port.result.notes.append(
            f"The trajectory has no reply to {missing} prompts: it is incomplete, or the inputs differ."
        )
    return port.result


def estimate(port: Port, settings: Settings) -> Usage:
    """Of asking once for everything that is open. Mending and repairs come on top."""
    planner = Planner(port.snapshot, port.dossier, settings.reply_tokens, settings.prompt_tokens)
    briefer = Briefer(port.snapshot.dialect, port.dossier, settings, port.checker.test_folders)
    usage = Usage(estimated=True)
    for task in [*planner.declarations(), *planner.stubs("test"), *planner.stubs("translate")]:
        try:
            prompt, _ = briefer.brief(task, port.snapshot, Situation(), settings.prompt_tokens)
        except PromptTooLong:
            continue
        source = "\n".join([*map(port.dossier.excerpt, task.units), *task.keys(port.snapshot)])
        count(usage, estimate_tokens(prompt.system + prompt.text), round(estimate_tokens(source) * _GROWTH), True)
    usage.cost = settings.cost(usage.input_tokens, usage.output_tokens)
    return usage
