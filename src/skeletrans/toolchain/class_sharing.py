"""Class-data sharing, which about halves the start of a JVM."""

from collections.abc import Callable, Iterable
from pathlib import Path

from skeletrans.toolchain.cache import cached, fingerprint
from skeletrans.toolchain.jdk import Jdk


def class_archive(kit: Jdk, jars: Iterable[Path], train: Callable[[Path, str], object]) -> Path:
    """A file for `-XX:SharedArchiveFile`, made once for some jars. A JVM ignores one that is missing or stale.

    `train` gets a folder that it may write to and an option, and runs a JVM with that option to its end.
    """
    stamps = (f"{path} {path.stat().st_mtime_ns}" for path in (kit.java, *jars))
    name = "classes.jsa"
    key = f"helpers/shared-classes-{fingerprint(stamps)}"
    return cached(key, lambda folder: train(folder, f"-XX:ArchiveClassesAtExit={folder / name}")) / name
