"""Ranks pieces of code by BM25 over the words in their identifiers."""

from collections.abc import Sequence

from skeletrans.core.extras import needs_extra
from skeletrans.languages.grammars import words


class Ranking:
    def __init__(self, texts: Sequence[str]) -> None:
        with needs_extra("tracks", "Ranking similar code"):
            from bm25s import BM25

        self._index = BM25() if texts else None
        if self._index:
            self._index.index([words(text) for text in texts], show_progress=False)

    def best(self, text: str, count: int) -> list[int]:
        """The positions of the most similar texts, best first. One that shares no word is never among them."""
        if not self._index or not (query := words(text)):
            return []
        scores = self._index.get_scores(query)
        return [int(index) for index in (-scores).argsort(kind="stable")[:count] if scores[index] > 0]
