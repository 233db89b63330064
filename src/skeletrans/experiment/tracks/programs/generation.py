"""Random C programs in three bands of complexity."""

import random
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.explanation.complexity import BANDS, Band, band_of, complexity_score
from skeletrans.experiment.tracks.exercise import Target
from skeletrans.experiment.tracks.programs.exercise import built
from skeletrans.experiment.tracks.programs.problem import DEFAULT_SECONDS, Seconds
from skeletrans.languages.c.csmith import random_program, with_runtime
from skeletrans.toolchain.c import csmith
from skeletrans.toolchain.cache import cached, fingerprint

# Csmith's limits only cap a program, which is often far smaller. They are drawn from these ranges to aim at a band,
# and the program's measured score decides.
_LIMITS: dict[Band, dict[str, tuple[int, int]]] = {
    "low": {"block-depth": (1, 3), "block-size": (1, 4), "expr-complexity": (1, 4), "funcs": (1, 3)},
    "medium": {"block-depth": (2, 4), "block-size": (2, 4), "expr-complexity": (3, 7), "funcs": (1, 5)},
    "high": {"block-depth": (4, 5), "block-size": (3, 4), "expr-complexity": (7, 10), "funcs": (3, 8)},
}
_POINTER_DEPTH = (1, 3)
_TRIES = 200
_FINISH_SECONDS = 1  # Those that finish at all nearly always take milliseconds.


class CsmithEntry(Struct, forbid_unknown_fields=True):
    count: Annotated[int, Meta(ge=1)] = 30  # Shared out among the bands.
    bands: Annotated[list[Band], Meta(min_length=1)] = msgspec.field(default_factory=lambda: list(BANDS))
    seed: int = 1
    name: str = ""
    to: Target = "python"
    timeout: Seconds = DEFAULT_SECONDS


class Generated(Struct):
    code: str  # Complete, with the runtime that it uses.
    generated: str  # Without it.
    output: str
    dropped: int  # Programs of the right band that came before it, and did not finish.


def generate(seed: int, band: Band, number: int, sandbox: bool) -> Generated:
    """The same arguments give the same program, with the same Csmith. It is kept in the cache."""

    def build(folder: Path) -> None:
        (folder / "program.json").write_bytes(msgspec.json.encode(_search(seed, band, number, sandbox)))

    recipe = fingerprint([csmith().program, repr(_LIMITS)])
    folder = cached(f"csmith/{recipe}/{seed}-{band}-{number}", build)
    return msgspec.json.decode((folder / "program.json").read_bytes(), type=Generated)


def _search(seed: int, band: Band, number: int, sandbox: bool) -> Generated:
    chance, dropped = random.Random(f"{seed} {band} {number}"), 0
    for _ in range(_TRIES):
        limits = {
            name: chance.randint(*ends) for name, ends in {**_LIMITS[band], "pointer-depth": _POINTER_DEPTH}.items()
        }
        generated = random_program(chance.getrandbits(32), limits, sandbox)
        if not generated or band_of(complexity_score(generated)) != band:
            continue
        code = with_runtime(generated, sandbox)
        with built("c", code, sandbox) as build:
            if not build.executable:
                raise SkeletransError(f"A program from Csmith does not compile: {build.errors[0].message}")
            execution = build.executable.run([], "", _FINISH_SECONDS, sandbox)
        if not execution.status:
            return Generated(code, generated, execution.output, dropped)
        dropped += 1
    raise SkeletransError(f"Csmith gave no {band} program that finishes, in {_TRIES} tries.")
