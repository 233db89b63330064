"""What an update would do, and why."""

from typing import Literal

from msgspec import Struct

from skeletrans.core.verdicts import FORMAT, Conflict
from skeletrans.sync.changes import Change


class FileChange(Struct, frozen=True):
    path: str
    action: Literal["add", "rewrite", "merge", "delete"]  # To `merge` is to rewrite a file that has hand edits.


class UpdatePlan(Struct, kw_only=True):
    format: int = FORMAT
    behind: bool = False
    functions: list[Change] = []
    files: list[FileChange] = []
    conflicts: list[Conflict] = []
