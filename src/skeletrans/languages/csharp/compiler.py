"""A warm Roslyn host."""

import os
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.units import Diagnostic
from skeletrans.languages.csharp.outline import outline
from skeletrans.languages.targeting import compiler
from skeletrans.languages.targeting.compiler import CompileError, Host, located, spawn
from skeletrans.toolchain.dotnet import MAJOR, build_helper, dotnet
from skeletrans.toolchain.nunit import nunit

_RUNTIME = {"System.GC.Concurrent": False, "System.Runtime.TieredPGO": False, "System.GC.Gen0Size": 32 << 20}
# Roslyn comes precompiled, and optimizing any but its hottest methods again costs more than it saves.
_VARIABLES = {"DOTNET_EnableDiagnostics": "0", "DOTNET_TC_CallCountThreshold": "0x2000"}
_OLDER_CORES = ["1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1"]
_SYMBOLS = [
    *["DEBUG", "TRACE", "NET", "NETCOREAPP", f"NET{MAJOR}_0"],
    *(f"NET{major}_0_OR_GREATER" for major in range(5, MAJOR + 1)),
    *(f"NETCOREAPP{version}_OR_GREATER" for version in _OLDER_CORES),
]
# Compiling this loads the parts of Roslyn that real code needs, while the caller is still busy.
_WARM_UP = """
using System; using System.Collections.Generic; using System.Linq;
class Warm<T> { readonly List<int> items = new(); public string Name { get; set; }
  [Obsolete("x")] int Up(int n) { foreach (var item in items.Where(x => x > n)) Console.WriteLine($"{item}");
    try { return n switch { 0 => 1, _ => Up(n - 1) }; } catch (Exception) { throw new Exception("a" + n); } } }
"""


class Options(Struct, frozen=True):
    """What a project file tells the compiler."""

    assembly: str
    references: tuple[str, ...] = ()
    symbols: tuple[str, ...] = ()
    language: str = "default"
    unsafe: bool = False
    checked: bool = False


@cache
def framework_references(asp_net: bool = False) -> tuple[str, ...]:
    frameworks = ["Microsoft.NETCore.App", "Microsoft.AspNetCore.App"][: 1 + asp_net]
    return tuple(str(path) for framework in frameworks for path in dotnet().reference_assemblies(framework))


class Compiler(compiler.Compiler):
    title = "C#"

    def __init__(self) -> None:
        super().__init__()
        self._sent: dict[str, tuple[Options, dict[str, str]]] = {}

    def check(self, files: Mapping[str, str], only: Collection[str] | None = None) -> list[Diagnostic]:
        tests = {path: text for path, text in files.items() if path.startswith("tests/")}
        main = {path: text for path, text in files.items() if path not in tests}
        main["<friend>"] = '[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Tests")]'
        references = framework_references(asp_net=True)
        with self.turn:
            errors = self.compile("main", Options("Main", references), main, only=only)
            if tests and (only is None or any(path in tests for path in only)):
                options = Options("Tests", (*references, *map(str, nunit().assemblies)))
                errors += self.compile("tests", options, tests, projects=["main"], only=only)
        return located(errors, files, outline)

    def compile(
        self,
        slot: str,
        options: Options,
        files: Mapping[str, str],
        *,
        projects: Sequence[str] = (),
        only: Collection[str] | None = None,
        output: Path | None = None,
    ) -> list[CompileError]:
        """Replaces the compilation in `slot`, which refers to those in the slots `projects`.

        Without `only`, every file is checked, and a clean assembly is written to `output`.
        """
        return self._errors(lambda: self._request(slot, options, files, projects, only, output))

    def _launch(self) -> tuple[Host, bytes]:
        kit = dotnet()
        roslyn = [kit.roslyn / "Microsoft.CodeAnalysis.dll", kit.roslyn / "Microsoft.CodeAnalysis.CSharp.dll"]
        host = build_helper("Skeletrans.Roslyn", ["roslyn"], roslyn, _RUNTIME)
        warm_up = self._request("warm-up", Options("Warm", framework_references()), {"Warm.cs": _WARM_UP})
        environment = {**os.environ, **kit.environment, **_VARIABLES}
        return spawn([kit.executable, host, kit.roslyn, host.parent], environment), warm_up

    def _request(
        self,
        slot: str,
        options: Options,
        files: Mapping[str, str],
        projects: Sequence[str] = (),
        only: Collection[str] | None = None,
        output: Path | None = None,
    ) -> bytes:
        previous, sent = self._sent.get(slot, (options, {}))
        request = {
            **msgspec.structs.asdict(options),
            "symbols": [*_SYMBOLS, *options.symbols],
            "slot": slot,
            "files": sorted(files),
            "changed": {path: text for path, text in files.items() if previous != options or sent.get(path) != text},
            "projects": projects,
            "only": None if only is None else list(only),
            "output": output and str(output),
        }
        self._sent[slot] = (options, dict(files))
        return msgspec.json.encode(request)
