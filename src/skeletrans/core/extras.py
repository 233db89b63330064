"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager

from skeletrans.core.errors import SkeletransError


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Goes around the import of a package that only `extra` installs."""
    try:
        yield
    except ImportError as error:
        raise SkeletransError(f"{purpose} needs {error.name}. Install skeletrans with its extra `{extra}`.") from error
