"""The plain method: a fresh folder, `dotnet build`, `dotnet test`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.languages.csharp.compiler import Options
from skeletrans.languages.csharp.scoring.project import Solution
from skeletrans.languages.csharp.scoring.runner import heap_limit, program
from skeletrans.languages.csharp.solution import ASP_NET, NO_PACKAGE_SOURCES, element, project, reference, test_host
from skeletrans.languages.harness.requests import Request, copy_data, read_reply
from skeletrans.languages.harness.text import VIRTUAL_ROOT, Texts
from skeletrans.languages.scoring import Attempt
from skeletrans.toolchain import nunit
from skeletrans.toolchain.dotnet import TARGET_FRAMEWORK, dotnet
from skeletrans.toolchain.sandbox import Sandbox

_ERROR = re.compile(r"^(?:(.+?)\((\d+),(\d+)\)|CSC ): error (CS\d+): (.*?) \[[^\[]*\]$", re.MULTILINE)
_BUILD_SECONDS = 600
_START_SECONDS = 120


@dataclass(frozen=True)
class Dotnet:
    solution: Solution
    framework: Sequence[Path]
    packages: Sequence[Path]
    scratch: Path
    sandbox: bool

    def build(self, main: Texts, tests: Texts) -> list[Diagnostic]:
        with TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as folder:
            return self._build(self._walls(Path(folder)), main, tests)

    def attempt(self, main: Texts, tests: Texts, request: Request) -> Attempt:
        with TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as name:
            folder = Path(name)
            walls = self._walls(folder)
            if errors := self._build(walls, main, tests):
                return Attempt.not_built(errors[0])
            output = folder / f"Tests/bin/Debug/{TARGET_FRAMEWORK}"
            copy_data(self.solution.data, output)
            built = program(self.solution.tests.options.assembly, output)
            (folder / "request").write_bytes(request.line(built, folder / "log"))
            variables = {**heap_limit(request.limits.megabytes), "SKELETRANS_REQUEST": str(folder / "request")}
            command: list[str | Path] = [dotnet().executable, "test", "Tests", "--no-build"]
            command += [f"--environment={name}={value}" for name, value in variables.items()]
            done = walls.run(command, request.limits.seconds + _START_SECONDS)
            if not (folder / "log").exists():
                raise SkeletransError(f"dotnet test did not start the test: {done.output.strip()[-1000:]}")
            return read_reply(request, built, folder / "log", done.output, done.timed_out).attempt

    def _walls(self, folder: Path) -> Sandbox:
        libraries = [*self.framework, *self.packages, nunit.adapter(), nunit.probe()]
        readable = [dotnet().prefix, *{path.parent for path in libraries}]
        environment = {**dotnet().environment, "MSBUILDDISABLENODEREUSE": "1", "DOTNET_CLI_UI_LANGUAGE": "en"}
        return Sandbox(folder, readable, environment, self.sandbox)

    def _build(self, walls: Sandbox, main: Texts, tests: Texts) -> list[Diagnostic]:
        for name in ("Directory.Build.props", "Directory.Build.targets"):
            (walls.scratch / name).write_text("<Project />")  # Stops MSBuild from looking further up.
        to_main = element("ItemGroup", ['<ProjectReference Include="../Main/Main.csproj" />'])
        self._write(walls.scratch / "Main", self.solution.main.options, main, [])
        self._write(walls.scratch / "Tests", self.solution.tests.options, tests, [to_main, *test_host(self.framework)])
        done = walls.run([dotnet().executable, "build", "Tests", "--verbosity:quiet"], _BUILD_SECONDS)
        errors = [
            Diagnostic(code, message, file.removeprefix(VIRTUAL_ROOT), int(line or 0), int(column or 0))
            for file, line, column, code, message in dict.fromkeys(_ERROR.findall(done.output))
        ]
        if done.status and not errors:
            raise SkeletransError(f"dotnet build failed without a compiler error: {done.output.strip()[-1000:]}")
        return errors

    def _write(self, folder: Path, options: Options, sources: Texts, groups: list[str]) -> None:
        folder.mkdir()
        for index, path in enumerate(sorted(sources)):  # Each file gives its real name in a #line.
            (folder / f"{index:06}.cs").write_bytes(sources[path].text.encode())
        properties = {
            "TargetFramework": TARGET_FRAMEWORK,
            "AssemblyName": options.assembly,
            "LangVersion": options.language,
            "DefineConstants": ";".join(["$(DefineConstants)", *options.symbols]),
            "AllowUnsafeBlocks": str(options.unsafe),
            "CheckForOverflowUnderflow": str(options.checked),
            "Nullable": "annotations",
            "WarningLevel": "0",
            "GenerateAssemblyInfo": "false",
            "RunAnalyzers": "false",
        }
        settings = [f"<{name}>{escape(value)}</{name}>" for name, value in properties.items()]
        items = [reference(path) for path in [nunit.probe(), *self.packages]]
        items += [f'<FrameworkReference Include="{ASP_NET}" />'] * self.solution.asp_net
        text = project(element("PropertyGroup", settings + NO_PACKAGE_SOURCES), element("ItemGroup", items), *groups)
        (folder / f"{folder.name}.csproj").write_bytes(text.encode())
