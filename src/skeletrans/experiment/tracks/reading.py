"""Reads the text files that a task names."""

from pathlib import Path

from skeletrans.core.errors import SkeletransError


def read_text(file: Path, errors: str = "strict") -> str:
    """As UTF-8, with plain line ends."""
    try:
        return file.read_text("utf-8-sig", errors)
    except (OSError, UnicodeError) as error:
        raise SkeletransError(f"Cannot read {file} as UTF-8 text: {error}") from error
