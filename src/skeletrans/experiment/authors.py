"""Who answers a job's prompts: a model, or an outside agent's command."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from signal import SIGKILL
from tempfile import TemporaryDirectory

import msgspec

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.translator import Author, NoReply, Prompt, Reply
from skeletrans.experiment.orders import Setup


def author_of(setup: Setup, settings: Settings) -> Author | None:
    if setup.command:
        return _Command(setup.command, settings)
    if not setup.model:
        return None
    from skeletrans.agent.chat import ChatModel

    return _Accountable(
        ChatModel(setup.model, settings if setup.send_seed else msgspec.structs.replace(settings, seed=None))
    )


def run_agent(command: Sequence[str], folder: Path, text: str, settings: Settings) -> str | None:
    """What an outside agent prints, given `text`. None if it runs out of time."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env={**os.environ, "SKELETRANS_SEED": str(settings.seed)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    ) as agent:
        try:
            printed = agent.communicate(text, settings.request_timeout)[0]
        except subprocess.TimeoutExpired:
            return None
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(agent.pid, SIGKILL)
    if agent.returncode:
        raise SkeletransError(f"{command[0]} ended with status {agent.returncode}.")
    return printed


@dataclass(frozen=True)
class _Accountable:
    """Skipping a request that an endpoint dropped would lower the model's score, so the job stops instead."""

    _author: Author

    @property
    def name(self) -> str:
        return self._author.name

    def answer(self, prompt: Prompt) -> Reply:
        try:
            return self._author.answer(prompt)
        except NoReply as failure:
            raise SkeletransError(str(failure)) from None


@dataclass(frozen=True)
class _Command:
    _words: Sequence[str]
    _settings: Settings

    @property
    def name(self) -> str:
        return Path(self._words[0]).name

    def answer(self, prompt: Prompt) -> Reply:
        with TemporaryDirectory(prefix="skeletrans-agent-") as empty:
            text = run_agent(self._words, Path(empty), f"{prompt.system}\n\n{prompt.text}\n", self._settings)
        if text is None:
            raise SkeletransError(f"{self.name} did not answer in {self._settings.request_timeout:g} seconds.")
        return Reply(text)
