"""Prompt templates: a folder of built-in ones, which the user's own replace by name."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError


class Templates:
    def __init__(self, built_in: Path, settings: Settings, names: Mapping[str, str] = {}) -> None:
        """Every template sees `names`, and the user's `conventions`."""
        if settings.prompts and not Path(settings.prompts).is_dir():
            raise SkeletransError(f"{settings.prompts} is not a folder of prompt templates.")
        self._environment = SandboxedEnvironment(
            loader=FileSystemLoader([*filter(None, [settings.prompts]), built_in]),
            undefined=StrictUndefined,
            trim_blocks=True,
        )
        conventions = Path(settings.conventions).read_text("utf-8-sig", "replace") if settings.conventions else ""
        self._environment.globals.update(names, conventions=conventions.strip())

    def render(self, name: str, fields: Mapping[str, Any] = {}) -> str:
        try:
            return self._environment.get_template(f"{name}.md").render(fields).strip()
        except TemplateError as error:
            raise SkeletransError(f"The prompt template {name}.md is wrong: {error}") from error
