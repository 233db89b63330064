"""TCode's complexity score for a C program, and its three bands."""

from typing import Literal, NamedTuple, get_args

from tree_sitter import Node

from skeletrans.experiment.explanation.features import expression_depths, is_control, walk
from skeletrans.languages.grammars import ancestors, parse

Band = Literal["low", "medium", "high"]
BANDS: tuple[Band, ...] = get_args(Band)
SCORE = "complexity_score"  # Its name among a problem's features.


class Shape(NamedTuple):
    depth: float  # Of nested control structures.
    expression: float  # The depth of the deepest.
    statements: float
    functions: float
    pointer: float  # Levels of indirection.


_WEIGHTS = Shape(0.35, 0.30, 0.35 / 3, 0.35 / 3, 0.35 / 3)
# The paper scales by the extremes of its own set. These are fixed, so that a program's band does not depend on which
# others were generated with it.
_LEAST = Shape(0, 0, 0, 1, 0)
_MOST = Shape(8, 30, 600, 10, 4)


def shape_of(code: str) -> Shape:
    places = list(walk(parse("c", code)))
    return Shape(
        max((at.controls + 1 for at in places if is_control(at.node)), default=0),
        max(expression_depths(places), default=0),
        sum(at.node.type.endswith("_statement") and at.node.type != "compound_statement" for at in places),
        sum(at.node.type == "function_definition" for at in places),
        max((_indirection(at.node) for at in places if at.node.type == "pointer_declarator"), default=0),
    )


def _indirection(declarator: Node) -> int:
    return 1 + next(count for count, outer in enumerate(ancestors(declarator)) if outer.type != "pointer_declarator")


def complexity_score(code: str) -> float:
    scaled = (
        weight * min(max((value - least) / (most - least), 0), 1)
        for weight, value, least, most in zip(_WEIGHTS, shape_of(code), _LEAST, _MOST, strict=True)
    )
    return round(sum(scaled), 4)


def band_of(score: float) -> Band:
    return "low" if score <= 0.33 else "medium" if score <= 0.66 else "high"
