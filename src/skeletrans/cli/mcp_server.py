"""The tools of `skeletrans mcp`. Each call opens the translation anew, so it sees edits and other runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from skeletrans.agent.desk import Desk
from skeletrans.agent.settings import Settings
from skeletrans.api import desk
from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import Workspace
from skeletrans.languages.targets import TARGETS

_INSTRUCTIONS = (
    "Finish a translation into {}. Call `tasks` to list what is open, `tasks` with a task_id to read one,"
    " and `submit` to answer it. Repeat until no task is open."
)


def serve(out: Path, settings: Settings, sandbox: bool) -> None:
    language = TARGETS[Workspace(out).load().target]
    server = MCPServer("skeletrans", instructions=_INSTRUCTIONS.format(language.title), log_level="WARNING")

    @contextmanager
    def opened() -> Iterator[Desk]:
        try:
            with desk(out, settings=settings, sandbox=sandbox, compiler=compiler) as found:
                yield found
        except (SkeletransError, OSError) as error:
            raise ToolError(str(error)) from error

    @server.tool()
    def tasks(task_id: str | None = None) -> dict[str, Any]:
        """Lists the open tasks. With task_id, gives that task's prompt: its source, its target code and its context."""
        with opened() as found:
            return dict(msgspec.to_builtins(found.tasks(task_id, prompts=task_id is not None)))

    @server.tool()
    def submit(task_id: str, answer: str) -> dict[str, Any]:
        """Checks code that answers a task, keeps what compiles and loses no passing test, and returns the feedback."""
        with opened() as found:
            return dict(msgspec.to_builtins(found.submit(task_id, answer)))

    @server.tool()
    def look_up(name: str) -> str:
        """The declaration of a type such as `Cart`, or of a member such as `Cart.Total` with its source."""
        with opened() as found:
            return found.look_up(name)

    with language.compiler() as compiler:
        server.run()
