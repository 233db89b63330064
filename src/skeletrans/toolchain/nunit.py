"""NUnit and other packages: from NuGet where it answers, and otherwise the distribution's NUnit 2."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.core.errors import SkeletransError
from skeletrans.core.progress import progress
from skeletrans.toolchain.cache import cached, existing, fingerprint
from skeletrans.toolchain.dotnet import TARGET_FRAMEWORK, build_helper, dotnet

VERSION = "4.6.1"
_DEBIAN_PACKAGE = "libnunit-framework2.6.3-cil"
_OFFLINE = "nunit/distribution"  # Its presence in the cache records that NuGet did not answer.
_RESTORE_SECONDS = 180


@dataclass(frozen=True)
class NUnit:
    assemblies: tuple[Path, ...]
    from_nuget: bool


@cache
def nunit(version: str = VERSION) -> NUnit:
    offline = existing(_OFFLINE)
    if not offline:
        try:
            return NUnit(tuple(restore({"NUnit": version})), from_nuget=True)
        except SkeletransError as error:
            if not shutil.which("apt-get"):
                raise
            progress.info("NuGet does not answer, so tests will use the distribution's NUnit")
            cause = str(error)
            offline = cached(_OFFLINE, lambda folder: _unpack_debian_package(folder, cause))
    return NUnit((offline / "nunit.framework.dll", build_helper("nunit.attributes", ["attributes"])), from_nuget=False)


def restore(packages: Mapping[str, str]) -> list[Path]:
    """The assemblies of some packages and of what they need, through the user's NuGet settings."""
    from html import escape

    def build(folder: Path) -> None:
        wanted = ", ".join(f"{name} {version}" for name, version in packages.items())
        progress.info("Restoring %s", wanted)
        items = [f'<PackageReference Include="{escape(n)}" Version="{escape(v)}" />' for n, v in packages.items()]
        with TemporaryDirectory(prefix="skeletrans-restore-") as scratch:
            (Path(scratch) / "Packages.csproj").write_text(
                f'<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>{TARGET_FRAMEWORK}</TargetFramework>'
                f"<NuGetAudit>false</NuGetAudit></PropertyGroup><ItemGroup>{''.join(items)}</ItemGroup></Project>"
            )
            # Restoring runs none of a package's build scripts, as building would.
            command: list[str | Path] = [dotnet().executable, "restore", "--disable-build-servers"]
            if cause := _failure(command, Path(scratch), NUGET_ENHANCED_MAX_NETWORK_TRY_COUNT="2"):
                raise SkeletransError(f"Could not restore {wanted} from NuGet: {cause}")
            for assembly in _runtime_assemblies(Path(scratch) / "obj/project.assets.json"):
                shutil.copy(assembly, folder)

    return sorted(cached(f"nunit/packages-{fingerprint([repr(sorted(packages.items()))])}", build).glob("*.dll"))


@cache
def probe() -> Path:
    return build_helper("Skeletrans.Probe", ["probe"])


@cache
def worker() -> Path:
    runtime = {
        "System.GC.Concurrent": False,
        "System.Runtime.TieredPGO": False,
        # A compiler thread that came and went would look like one that a test had left behind.
        "System.Runtime.TieredCompilation.BackgroundWorkerTimeoutMs": 1 << 30,
    }
    return build_helper("Skeletrans.Worker", ["runner", "worker"], [probe()], runtime, "Microsoft.AspNetCore.App")


@cache
def adapter() -> Path:
    object_model = dotnet().sdk / "Microsoft.VisualStudio.TestPlatform.ObjectModel.dll"
    return build_helper("Skeletrans.TestAdapter", ["runner", "adapter"], [probe(), object_model])


def _runtime_assemblies(assets_file: Path) -> list[Path]:
    assets = json.loads(assets_file.read_bytes())
    candidates = (
        Path(root, assets["libraries"][name]["path"], file)
        for target in assets["targets"].values()
        for name, package in target.items()
        for file in package.get("runtime", ())
        for root in assets["packageFolders"]
    )
    return [path for path in candidates if path.suffix == ".dll" and path.is_file()]


def _unpack_debian_package(folder: Path, why: str) -> None:
    """Lists of our own spare the need for root. Installing the package would bring all of Mono."""
    with TemporaryDirectory(prefix="skeletrans-apt-") as name:
        scratch = Path(name)
        (scratch / "lists/partial").mkdir(parents=True)
        apt = ["apt-get", f"-oDir::State::Lists={scratch}/lists", f"-oDir::Cache={scratch}", "-oDebug::NoLocking=1"]
        _failure([*apt, "update"], scratch)  # An unrelated source may fail; the download decides.
        cause = _failure([*apt, "download", _DEBIAN_PACKAGE], scratch)
        if cause or (cause := _failure(["dpkg-deb", "--extract", *map(str, scratch.glob("*.deb")), "files"], scratch)):
            raise SkeletransError(f"{why} Nor could apt-get fetch {_DEBIAN_PACKAGE}: {cause}")
        shutil.copy(next(scratch.glob("files/usr/lib/cli/*/nunit.framework.dll")), folder)


def _failure(command: Sequence[str | Path], cwd: Path, **variables: str) -> str | None:
    environment = {**os.environ, **dotnet().environment, **variables}
    try:
        done = subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=_RESTORE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return f"no answer in {_RESTORE_SECONDS} s."
    lines = (done.stdout + done.stderr).strip().splitlines() or [f"exit status {done.returncode}"]
    cause = next((line for line in lines if "error " in line or line.startswith("E:")), lines[-1])
    return cause.rpartition(" : ")[2] if done.returncode else None
