"""The software that ran a job."""

import os
import platform
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from skeletrans.experiment.orders import Setup
from skeletrans.toolchain.cache import fingerprint
from skeletrans.toolchain.dotnet import find_dotnet
from skeletrans.toolchain.jdk import find_jdks
from skeletrans.toolchain.rust import find_rust

_PACKAGE = Path(__file__).parent.parent
_PRESENTATION = ("cli", "report")


def versions(setup: Setup) -> dict[str, str]:
    """A checkout's version number outlasts its code, so the code has a digest too."""
    files = (path for path in sorted(_PACKAGE.rglob("*.*")) if path.is_file() and path.suffix != ".pyc")
    code = fingerprint(path for path in files if path.relative_to(_PACKAGE).parts[0] not in _PRESENTATION)
    found = {
        "skeletrans": f"{version('skeletrans')} ({code[:8]})",
        "Python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
        "JDKs": ", ".join(map(str, sorted({kit.version for kit in find_jdks()}))),
        "Rust": found_rust.version if (found_rust := find_rust()) else "",
        ".NET SDK": sdk.sdk.name if (sdk := find_dotnet()) else "",
    }
    if setup.model:
        address = os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE") or ""
        found[f"endpoint of {setup.model}"] = urlsplit(address).hostname or "OpenAI"
    return {name: value for name, value in found.items() if value}
