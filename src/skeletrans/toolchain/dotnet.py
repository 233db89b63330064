"""The .NET SDK."""

import os
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import existing

MAJOR = 10
_CACHE_NAME = f"dotnet-{MAJOR}"


@dataclass(frozen=True)
class Dotnet:
    root: Path
    prefix: Path  # What a sandbox must show for the SDK to run.

    @property
    def executable(self) -> Path:
        return self.root / "dotnet"

    @property
    def sdk(self) -> Path:
        return max((self.root / "sdk").glob(f"{MAJOR}.*"))

    @property
    def environment(self) -> dict[str, str]:
        return {
            "DOTNET_ROOT": str(self.root),
            "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
            "DOTNET_NOLOGO": "1",
            "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
        }


def find_dotnet() -> Dotnet | None:
    """An SDK that is already here, with the ASP.NET Core framework that carries the logging API."""
    roots = [Path(root)] if (root := os.environ.get("DOTNET_ROOT")) else []
    if on_path := shutil.which("dotnet"):
        roots.append(Path(on_path).resolve().parent)
    prefix = existing(f"tools/{_CACHE_NAME}")
    for candidate in roots:
        complete = any(candidate.glob(f"sdk/{MAJOR}.*")) and any(
            candidate.glob(f"packs/Microsoft.AspNetCore.App.Ref/{MAJOR}.*")
        )
        if complete:
            # A conda SDK loads libraries from the prefix around it.
            around = candidate.parent.parent
            return Dotnet(candidate, around if (around / "conda-meta").is_dir() else candidate)
    return Dotnet(prefix / "lib/dotnet", prefix) if prefix else None


@cache
def dotnet() -> Dotnet:
    if found := find_dotnet():
        return found
    prefix = conda.install(_CACHE_NAME, f"dotnet-sdk={MAJOR}", f"dotnet-aspnetcore={MAJOR}")
    return Dotnet(prefix / "lib/dotnet", prefix)
