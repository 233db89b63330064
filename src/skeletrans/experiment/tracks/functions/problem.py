"""A function to translate, and its place in a crate."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from skeletrans.languages.grammars import LanguageName

Variant = Literal["all", "redundant", "75%", "50%", "25%", "0%"]
VARIANTS: tuple[Variant, ...] = get_args(Variant)
SHARES: dict[Variant, float] = {"all": 1, "75%": 0.75, "50%": 0.5, "25%": 0.25, "0%": 0}


class FunctionsEntry(Struct, forbid_unknown_fields=True):
    path: str
    pairs: str | None = None  # With it, `path` is a crate of one's own.
    projects: list[str] = []
    name: str = ""
    cargo: list[str] | None = None
    timeout: Annotated[float, Meta(gt=0)] = 60


class Context(Struct):
    """What the translator is shown of the crate."""

    declarations: list[str]
    imports: list[str]


class FunctionTask(Struct):
    language: LanguageName
    source: str
    file: str
    function: str  # With its type, as in `Stack::push`.
    line: int
    cargo: list[str]
    seconds: float
    published: dict[Variant, Context] = {}
    has_needless_check: bool = False  # The source checks for null or for a type, which Rust does not need.
