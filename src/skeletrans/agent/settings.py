"""How a model is used. Flags come first, then the environment, then skeletrans.toml."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from skeletrans.core.errors import SkeletransError

SETTINGS_FILE = "skeletrans.toml"
_Count = Annotated[int, Meta(ge=1)]
_Amount = Annotated[float, Meta(ge=0)]
_PATHS = ("conventions", "prompts")


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The endpoint and its key are not here: a file that came with a repository must not choose where a key goes."""

    model: str | None = None
    rounds: _Count = 5
    attempts: _Count = 3  # Replies for one task in one round, until it compiles.
    concurrency: Annotated[int, Meta(ge=1, le=256)] = 4
    prompt_tokens: Annotated[int, Meta(ge=500)] = 16_000
    reply_tokens: Annotated[int, Meta(ge=50)] = 8_000
    max_tokens: _Count | None = None
    max_cost: _Amount | None = None
    input_price: _Amount | None = None  # For a million tokens.
    output_price: _Amount | None = None
    temperature: _Amount | None = None
    top_p: Annotated[float, Meta(gt=0, le=1)] | None = None
    top_k: Annotated[int, Meta(ge=0)] | None = None  # 0 is not sent, like None, which a file cannot say.
    seed: int | None = None
    request_timeout: Annotated[float, Meta(gt=0)] = 300
    retries: Annotated[int, Meta(ge=0)] = 4
    feedback: bool = True
    # The ablations of experiments.
    test_feedback: bool = True
    held_out: Annotated[float, Meta(ge=0, le=1)] = 0  # The share of the tests that the agent never hears of.
    show_skeleton: bool = True
    all_at_once: bool = False
    conventions: str | None = None  # A file.
    prompts: str | None = None  # A folder.
    packages: dict[
        Annotated[str, Meta(pattern=r"^[\w.-]+(:[\w.-]+)?$")], Annotated[str, Meta(pattern=r"^[\w.+-]+$")]
    ] = {}

    def __post_init__(self) -> None:
        if self.max_cost is not None and self.cost(0, 0) is None:
            raise SkeletransError("A limit on cost needs the model's prices: give --input-price and --output-price.")

    def cost(self, input_tokens: int, output_tokens: int) -> float | None:
        if self.input_price is None or self.output_price is None:
            return None
        return (input_tokens * self.input_price + output_tokens * self.output_price) / 1e6


def load_settings(flags: Mapping[str, Any] = {}, folder: Path = Path()) -> Settings:
    """`flags` may hold other things too. Those that are None were not given."""
    merged = _from_file(folder / SETTINGS_FILE)
    for name in Settings.__struct_fields__:
        given = os.environ.get(f"SKELETRANS_{name.upper()}") or None if flags.get(name) is None else flags[name]
        if given is not None:
            merged[name] = given
    if isinstance(packages := merged.get("packages"), str | list):
        listed = packages.split(",") if isinstance(packages, str) else packages
        merged["packages"] = {name: version for name, _, version in (str(each).partition("=") for each in listed)}
    try:
        return msgspec.convert(merged, Settings, strict=False)
    except msgspec.ValidationError as error:
        raise SkeletransError(f"A setting is wrong: {str(error).replace('$.', '')}.") from error


def _from_file(file: Path) -> dict[str, Any]:
    if not file.is_file():
        return {}
    try:
        values = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise SkeletransError(f"Cannot read {file}: {error}") from error
    for name in values.keys() & _PATHS:
        path = (file.parent / str(values[name])).resolve()
        # Its text goes to the model, and the settings file may have come with someone else's repository.
        if not path.is_relative_to(file.parent.resolve()):
            raise SkeletransError(f"`{name}` in {file} leads outside its folder. Use --{name} for such a path.")
        values[name] = str(path)
    return values
