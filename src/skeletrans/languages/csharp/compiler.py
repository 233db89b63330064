"""A warm Roslyn host."""

import os
import subprocess
import threading
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.core.units import Diagnostic
from skeletrans.toolchain.dotnet import MAJOR, build_helper, dotnet
from skeletrans.toolchain.nunit import nunit

_RUNTIME = {"System.GC.Concurrent": False, "System.Runtime.TieredPGO": False, "System.GC.Gen0Size": 32 << 20}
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


class CompileError(Struct, frozen=True):
    """`path` and `offset` are where the error really is; `file` and `line` follow any `#line`."""

    code: str
    message: str
    path: str
    offset: int
    file: str
    line: int
    column: int

    def diagnostic(self, function: str | None = None) -> Diagnostic:
        return Diagnostic(self.code, self.message, self.file, self.line, self.column, function)


@cache
def framework_references(asp_net: bool = False) -> tuple[str, ...]:
    frameworks = ["Microsoft.NETCore.App", "Microsoft.AspNetCore.App"][: 1 + asp_net]
    return tuple(str(path) for framework in frameworks for path in dotnet().reference_assemblies(framework))


class Compiler:
    """Entering starts the host in the background. Any thread may use it."""

    def __init__(self) -> None:
        self._process: Future[subprocess.Popen[bytes]] = Future()
        self.turn = threading.RLock()  # Hold it across compilations that refer to each other.
        self._sent: dict[str, tuple[Options, dict[str, str]]] = {}
        self._unread_answers = 0

    def __enter__(self) -> Self:
        threading.Thread(target=self._start, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.add_done_callback(_stop)

    def check(self, files: Mapping[str, str], only: Collection[str] | None = None) -> list[Diagnostic]:
        """The errors in `only`, or in all, of a generated solution's source files."""
        from skeletrans.languages.csharp.outline import outline

        tests = {path: text for path, text in files.items() if path.startswith("tests/")}
        main = {path: text for path, text in files.items() if path not in tests}
        main["<friend>"] = '[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Tests")]'
        references = framework_references(asp_net=True)
        with self.turn:
            errors = self.compile("main", Options("Main", references), main, only=only)
            if tests and (only is None or any(path in tests for path in only)):
                options = Options("Tests", (*references, *map(str, nunit().assemblies)))
                errors += self.compile("tests", options, tests, projects=["main"], only=only)
        outlines = {path: outline(files[path]) for path in {error.path for error in errors} & files.keys()}
        diagnostics = []
        for error in sorted(errors, key=lambda error: (error.path, error.offset)):
            file = outlines.get(error.path)
            # A missing token is reported just past the end of its function.
            function = file and (file.at(error.offset) or file.at(error.offset - 1))
            diagnostics.append(error.diagnostic(function.key if function else None))
        return diagnostics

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
        process = self._process.result()
        assert process.stdout
        with self.turn:
            with suppress(BrokenPipeError):
                self._send(process, slot, options, files, projects, only, output)
            while self._unread_answers:
                answer = process.stdout.readline()
                self._unread_answers -= 1
        if not answer.startswith(b"["):
            raise SkeletransError(f"The C# compiler stopped unexpectedly. {answer.decode(errors='replace').strip()}")
        return list(dict.fromkeys(msgspec.json.decode(answer, type=list[CompileError])))

    def _start(self) -> None:
        try:
            kit = dotnet()
            roslyn = [kit.roslyn / "Microsoft.CodeAnalysis.dll", kit.roslyn / "Microsoft.CodeAnalysis.CSharp.dll"]
            host = build_helper("Skeletrans.Roslyn", ["roslyn"], roslyn, _RUNTIME)
            process = subprocess.Popen(
                [kit.executable, host, kit.roslyn, host.parent],
                env={**os.environ, **kit.environment, "DOTNET_EnableDiagnostics": "0"},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            self._send(process, "warm-up", Options("Warm", framework_references()), {"Warm.cs": _WARM_UP})
        except Exception as error:  # Raised again in whichever thread first needs the host.
            self._process.set_exception(error)
        else:
            self._process.set_result(process)

    def _send(
        self,
        process: subprocess.Popen[bytes],
        slot: str,
        options: Options,
        files: Mapping[str, str],
        projects: Sequence[str] = (),
        only: Collection[str] | None = None,
        output: Path | None = None,
    ) -> None:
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
        self._unread_answers += 1
        assert process.stdin
        process.stdin.write(msgspec.json.encode(request) + b"\n")
        process.stdin.flush()


def _stop(started: Future[subprocess.Popen[bytes]]) -> None:
    if not started.exception():
        with suppress(BrokenPipeError), started.result() as process:
            process.kill()
