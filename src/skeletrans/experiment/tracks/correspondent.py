"""Puts a track's prompts to an author, through the agent's store of replies and its limits."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from skeletrans.agent.asking import Asker
from skeletrans.agent.reply import Fencing, parse_reply
from skeletrans.agent.settings import Settings
from skeletrans.agent.templates import Templates
from skeletrans.agent.trajectory import Replied, Trajectory
from skeletrans.agent.usage import LimitReached
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import Author, NoReply, Prompt
from skeletrans.experiment.tracks.exercise import Target
from skeletrans.toolchain.cache import fingerprint

_FENCINGS: dict[Target, Fencing] = {
    "rust": Fencing(
        ("rust", "rs"),
        re.compile(r"^[ \t]*(?:#!?\[|(?:use|pub|fn|async|unsafe|const|static|struct|enum|impl)\b)", re.M),
    ),
    "python": Fencing(
        ("python", "py", "python3"),
        re.compile(r"^(?:(?:import|from|def|class|for|while|if) |\w+(?:, \w+)* = |\w+\()", re.M),
        "",
    ),
}


def code_blocks(reply: str, target: Target) -> list[str]:
    return [block.code for block in parse_reply(reply, _FENCINGS[target]).blocks]


class Correspondent:
    def __init__(self, author: Author, settings: Settings, folder: Path) -> None:
        """The trajectory goes into `folder`."""
        self.trajectory = Trajectory(folder)
        self.trajectory.file.parent.mkdir(parents=True, exist_ok=True)
        self._asker = Asker(author.name, author, settings, self.trajectory)
        self._templates = Templates(Path(__file__).parent / "prompts", settings)
        self.usage = self._asker.meter.usage

    def ask(self, template: str, fields: Mapping[str, Any], task: str, attempt: int = 1) -> Replied:
        render = self._templates.render
        prompt = Prompt(render("track-system"), render(template, fields), task, (task,))
        # What tests print may differ from run to run, and must not make a resumed job buy a reply again.
        stable = repr({name: value for name, value in fields.items() if name != "feedback"})
        try:
            return self._asker.ask(fingerprint([self._asker.name, task, str(attempt), stable]), prompt, attempt)
        except (LimitReached, NoReply) as interruption:
            raise SkeletransError(str(interruption)) from None
