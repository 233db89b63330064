"""What a translator must know about the source. It is kept with the translation, so tasks need no checkout."""

from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import STATE_FOLDER, to_json, write_atomically

DOSSIER_FILE = f"{STATE_FOLDER}/source.json"


class Origin(Struct, omit_defaults=True):
    """Where a unit came from."""

    file: str
    first_line: int = 0  # 0 if it has no text of its own.
    last_line: int = 0
    apis: list[str] = []  # The library members that it uses and that have a mapping.
    fingerprint: str = ""  # Of its text, without comments, layout or its own name.
    context: str = ""  # Of the declarations that it relies on: signatures, constants and types.


class Dossier(Struct):
    files: dict[str, str]  # The source's text, by path.
    units: dict[str, Origin]
    counterparts: dict[str, str]  # The source file behind each target file.
    needs: dict[str, list[str]] = {}  # The target files whose declarations each one uses.
    mappings: dict[str, str] = {}
    support_namespace: str = ""
    vacuous_tests: list[str] | None = None  # Those that pass on the source's own skeleton, if that was measured.
    rules_first: bool = True
    inputs: str = ""  # A fingerprint of all that the translation was made from.
    supplied: bool = False  # The skeleton was given to us.
    deferred: list[str] = []  # The units that no translator is to be given.
    shapes: dict[str, str] = {}  # By source file, a fingerprint of its declarations and of those that it inherits.
    surroundings: str = ""  # A fingerprint of all but code that the source's tests depend on.

    def excerpt(self, unit: str) -> str:
        origin = self.units.get(unit)
        if not origin or not origin.first_line:
            return ""
        return "\n".join(self.files[origin.file].split("\n")[origin.first_line - 1 : origin.last_line])

    def save(self, out: Path) -> None:
        write_atomically(out / DOSSIER_FILE, to_json(self))


def load_dossier(out: Path) -> Dossier:
    try:
        return msgspec.json.decode((out / DOSSIER_FILE).read_bytes(), type=Dossier)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise SkeletransError(
            f"Cannot read {out / DOSSIER_FILE}: {error}. Run `skeletrans translate` again."
        ) from error
