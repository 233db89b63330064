"""Sorts errors into the papers' causes, as far as their codes and messages tell."""

from skeletrans.core.units import Diagnostic
from skeletrans.languages.rust.diagnostics import UNCODED

_FUNCTIONS = "Function differences"
_CODES = {
    # RustRepoTrans
    "Data type misinterpretation": "E0277 E0282 E0283 E0308 E0368 E0369 E0600 E0604 E0605 E0606 E0608 E0614 E0631",
    "Variable state misinterpretation": "E0381 E0382 E0384 E0499 E0502 E0503 E0505 E0506 E0507 E0515 E0594 E0596 "
    "E0597 E0616 E0716",
    "Context misinterpretation": "E0133 E0267 E0268 E0401 E0411 E0424 E0434 E0728",
    _FUNCTIONS: "E0061 E0423 E0599 E0601 E0615 E0618 E0624",
    "Variable differences": "E0026 E0063 E0425 E0560 E0609 E0610",
    "Data type differences": "E0404 E0405 E0412 E0422 E0531 E0532 E0574",
    "Dependency resolution differences": "E0252 E0254 E0432 E0433 E0463 E0603",
    "Syntactic differences": UNCODED,
    # TCode
    "Source syntax copied": "SyntaxError IndentationError TabError",
    "Target language rule violated": "UnboundLocalError",
    "Missing import": "ImportError ModuleNotFoundError",
    "Missing definition": "NameError",
}
_BY_CODE = {code: cause for cause, codes in _CODES.items() for code in codes.split()}
_BY_MESSAGE = [
    ("E0425", "cannot find function", _FUNCTIONS),
    ("E0425", "cannot find type", "Data type differences"),
    ("E0433", "undeclared type", "Data type differences"),
    (UNCODED, "cannot find macro", _FUNCTIONS),
    (UNCODED, "delimiter", "Missing punctuation"),
    (UNCODED, "expected `;`", "Missing punctuation"),
]


def cause_of(error: Diagnostic) -> str:
    headline = error.message.partition("\n")[0]
    specific = (cause for code, phrase, cause in _BY_MESSAGE if code == error.code and phrase in headline)
    return next(specific, _BY_CODE.get(error.code, ""))
