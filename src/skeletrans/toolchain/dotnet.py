"""The .NET SDK."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import conda
from skeletrans.toolchain.cache import cached, existing, fingerprint

MAJOR = 10
TARGET_FRAMEWORK = f"net{MAJOR}.0"
_CACHE_NAME = f"dotnet-{MAJOR}"
_HELPERS = Path(__file__).parent / "helpers"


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
    def roslyn(self) -> Path:
        return self.sdk / "Roslyn/bincore"

    def reference_assemblies(self, framework: str = "Microsoft.NETCore.App") -> list[Path]:
        pack = max(self.root.glob(f"packs/{framework}.Ref/{MAJOR}.*"))
        return sorted(pack.glob(f"ref/{TARGET_FRAMEWORK}/*.dll"))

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


def build_helper(
    assembly: str,
    folders: Sequence[str],
    references: Sequence[Path] = (),
    runtime: Mapping[str, object] | None = None,
    framework: str = "Microsoft.NETCore.App",
) -> Path:
    """One of our own C# helpers, built once from `folders`. With `runtime` settings it is a program."""
    kit = dotnet()
    sources = [path for folder in folders for path in sorted((_HELPERS / folder).glob("*.cs"))]
    settings = {"framework": {"name": framework, "version": f"{MAJOR}.0.0"}, "configProperties": runtime}
    configuration = json.dumps({"runtimeOptions": settings})

    def build(folder: Path) -> None:
        options = ["-nologo", "-noconfig", "-optimize", f"-target:{'library' if runtime is None else 'exe'}"]
        options += [f"-reference:{path}" for path in [*kit.reference_assemblies(), *references]]
        done = subprocess.run(
            [kit.executable, kit.roslyn / "csc.dll", *options, f"-out:{folder / assembly}.dll", *sources],
            env={**os.environ, **kit.environment},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise SkeletransError(f"Could not build the {assembly} helper:\n{(done.stdout + done.stderr).strip()}")
        if runtime is not None:
            (folder / f"{assembly}.runtimeconfig.json").write_text(configuration)
        for reference in references:
            if not reference.is_relative_to(kit.root):
                shutil.copy(reference, folder)

    key = fingerprint([*sources, *map(str, references), str(kit.sdk), configuration])
    return cached(f"helpers/{assembly}-{key}", build) / f"{assembly}.dll"
