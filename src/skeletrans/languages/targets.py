"""Finds a target language."""

from skeletrans.languages.csharp.language import CSHARP
from skeletrans.languages.java.targeting.language import JAVA
from skeletrans.languages.targeting.language import Language

TARGETS: dict[str, Language] = {language.name: language for language in (CSHARP, JAVA)}  # By `State.target`.


def language_of(path: str) -> Language:
    return JAVA if path.endswith(JAVA.suffix) else CSHARP
