"""A project holds only the support code that it uses, and an answer may be the first to use some."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass


@dataclass(frozen=True)
class SupportCode:
    namespace: str = ""  # Empty if the project can have none.
    # From the skeleton and some texts that use support code, the support files that both need, by path.
    select: Callable[[Mapping[str, str], Set[str]], Mapping[str, str]] = lambda frozen, users: {}

    def grown(self, code: Mapping[str, str], frozen: Mapping[str, str], users: Set[str]) -> dict[str, str]:
        """The support files that must be added or replaced for some code. One that was edited is left alone."""
        if not users or not self.namespace:
            return {}
        wanted = self.select(frozen, users)
        return {path: text for path, text in wanted.items() if text != code.get(path) == frozen.get(path)}
