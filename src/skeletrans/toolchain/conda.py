"""Installs conda-forge packages into the cache, without root."""

import asyncio
import sys
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.toolchain.cache import cache_root, cached


def install(name: str, *specs: str) -> Path:
    """The prefix that holds `specs`."""
    return cached(f"tools/{name}", lambda prefix: asyncio.run(_install(prefix, specs)))


async def _install(prefix: Path, specs: tuple[str, ...]) -> None:
    import rattler

    progress.info("Installing %s from conda-forge into %s", ", ".join(specs), prefix)
    try:
        records = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(cache_dir=cache_root() / "conda-index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(
            records, prefix, cache_dir=cache_root() / "conda-packages", show_progress=sys.stderr.isatty()
        )
    except Exception as error:  # rattler's errors share no base class.
        raise SkeletransError(f"Could not install {', '.join(specs)} from conda-forge: {error}") from error
