"""Units of translation, and what the compiler says about them."""

from typing import Literal

from msgspec import Struct

UnitKind = Literal["method", "constructor", "initializer"]
UnitStatus = Literal["rules", "model", "external", "edited", "untranslated"]

NOT_TRANSLATED_YET = "Not translated yet."


class SourceUnit(Struct, frozen=True):
    """What gets traced, translated and scored as one piece.

    The id names the owner, the member and its erased parameter types:
    `shop.Cart.Line#add(java.lang.String,int[])`, `shop.Cart#<init>()`, `shop.Cart#LIMIT` for the
    initializer of a field or an enum constant, `shop.Cart#<static-1>` and `shop.Cart#<instance-1>`
    for initializer blocks. Lambdas, local and anonymous classes belong to the unit around them.
    """

    id: str
    kind: UnitKind
    file: str
    first_line: int
    last_line: int
    static: bool = False
    in_tests: bool = False
    generated: bool = False  # By the compiler or Lombok, so it has no text of its own.


class PortedUnit(Struct):
    """A unit's place in the target: the keys of the functions that it owns in one file."""

    id: str
    file: str
    fragments: list[str]
    in_tests: bool = False
    status: UnitStatus = "untranslated"
    reason: str = ""


class Diagnostic(Struct, frozen=True):
    """A compiler error. `function` is the key of the target function around it, if there is one."""

    code: str
    message: str
    file: str
    line: int
    column: int
    function: str | None = None
