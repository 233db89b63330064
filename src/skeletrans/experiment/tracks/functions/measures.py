"""RustRepoTrans's measures of a translation's text, against the reference's."""

import re

from skeletrans.languages.grammars import parse, tokens
from skeletrans.languages.targeting.syntax import descendants, text_of

TOKEN_RATE, COMPLEXITY_RATE, SDIR = "token_rate", "complexity_rate", "sdir_rate"

_DECISIONS = {f"{word}_expression" for word in ("if", "for", "while", "loop", "try")} | {"match_arm"}
# A `magic` field is how C checks a pointer's type at run time.
_CHECK = re.compile(
    r"\b(?:is_null\w*|is_none|null|null_mut|nullptr|NULL|isinstance|is_instance|instanceof|TypeId|type_id|downcast_ref|magic)\b"
    r"|[=!]= None\b|\. is :: <"
)


def cyclomatic_complexity(function: str) -> int:
    """One, and one more for each branch, loop, arm, `?`, `&&` and `||`."""
    return 1 + sum(
        node.type in _DECISIONS or text_of(node.child_by_field_name("operator")) in ("&&", "||")
        for node in descendants(parse("rust", function))
    )


def simplicity(reference: str, translation: str) -> dict[str, float]:
    """Above 1, the translation is simpler than the reference."""
    return {
        TOKEN_RATE: len(tokens(parse("rust", reference))) / len(tokens(parse("rust", translation))),
        COMPLEXITY_RATE: cyclomatic_complexity(reference) / cyclomatic_complexity(translation),
    }


def omits_needless_checks(reference: str, translation: str) -> bool:
    """Whether it tests for null, or for a value's type, no more often than the reference does."""
    return _checks(translation) <= _checks(reference)


def _checks(code: str) -> int:
    visible = (text_of(token) for token in tokens(parse("rust", code)) if "string" not in token.type)
    return len(_CHECK.findall(" ".join(visible)))
