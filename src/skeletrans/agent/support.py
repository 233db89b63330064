"""A project holds only the support code that it uses, and an answer may be the first to use some."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import lru_cache

from skeletrans.rules.java_csharp.support_selection import provided, select_support

_selected = lru_cache(maxsize=64)(select_support)


@dataclass(frozen=True)
class SupportCode:
    namespace: str = ""  # Empty if the project can have none.
    main_folder: str = ""
    test_folder: str = ""

    def grown(self, code: Mapping[str, str], frozen: Mapping[str, str], users: Set[str]) -> dict[str, str]:
        """The support files that must be added or replaced for some code. One that was edited is left alone."""
        if not users or not self.namespace:
            return {}
        folders = (f"{self.main_folder}Support/", f"{self.test_folder}Support/")
        present = {provided(text) for path, text in frozen.items() if path.startswith(folders)}
        wanted = {
            folders[helper.for_tests] + helper.name: text.replace("namespace Support;", f"namespace {self.namespace};")
            for helper, text in _selected(frozenset({*users, *present})).items()
        }
        return {path: text for path, text in wanted.items() if text != code.get(path) == frozen.get(path)}
