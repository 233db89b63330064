"""A warm javac."""

import subprocess
from base64 import b64encode
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from skeletrans.core.units import Diagnostic
from skeletrans.languages.java.modules import Module
from skeletrans.languages.java.single_pom import level_of
from skeletrans.languages.java.targeting.outline import outline
from skeletrans.languages.java.targeting.pom import RELEASE, default_module
from skeletrans.languages.targeting.compiler import CompileError, Compiler, Host, located, spawn
from skeletrans.toolchain.class_sharing import class_archive
from skeletrans.toolchain.jdk import SHORT_RUN, build_helper, jdk

_HELPER = Path(__file__).parent.parent / "helpers/javac"
_EXPORTS = [f"--add-exports=jdk.compiler/com.sun.tools.javac.{name}=ALL-UNNAMED" for name in ("api", "comp", "util")]
_OPTIONS = [
    *["-g", "-parameters", "-proc:none", "-implicit:none", "-Xprefer:source", "-nowarn", "-Xlint:none"],
    # Left alone, javac stops at 100 errors, and checks no flow once a name or a type is wrong.
    *["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"],
]
_ANNOUNCED = ("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")  # The JVM would print that it saw them.
_WARM_UP = """
import java.util.*;
class Warm<T> { record Pair(int a) {} enum Kind { ONE } final List<Integer> items = new ArrayList<>();
  String up(Object n) { for (var item : items.stream().filter(x -> x > 1).toList()) System.out.println("" + item);
    try { return switch (items.size()) { case 0 -> "a"; default -> up(n); }; } catch (Error e) { throw e; } } }
"""


class Typed(Struct, frozen=True, array_like=True):
    """An expression, or the name of a class."""

    path: str
    start: int
    end: int
    type: str
    is_class: bool


class JavaCompiler(Compiler):
    title = "Java"

    def __init__(self) -> None:
        super().__init__()
        self._sent: dict[str, dict[str, str]] = {}

    def check(self, files: Mapping[str, str], only: Collection[str] | None = None) -> list[Diagnostic]:
        return located(self.project_errors(files, only, default_module()), files, outline)

    def project_errors(
        self, files: Mapping[str, str], only: Collection[str] | None, module: Module
    ) -> list[CompileError]:
        """As in Maven, the main code sees neither the tests nor their libraries."""
        tests = tuple(f"{folder}/" for folder in module.tests.folders)
        main = {path: text for path, text in files.items() if not path.startswith(tests)}
        due = files.keys() if only is None else files.keys() & only
        errors = []
        for slot, seen, part, own in (
            ("main", main, module.main, due & main.keys()),
            ("tests", files, module.tests, due - main.keys()),
        ):
            if own:
                errors += self.compile(
                    slot, seen, list(map(Path, part.classpath)), only=own, level=level_of(module, RELEASE)
                )
        return list(dict.fromkeys(errors))

    def compile(
        self,
        slot: str,
        files: Mapping[str, str],
        classpath: Sequence[Path] = (),
        *,
        only: Collection[str] | None = None,
        output: Path | None = None,
        level: Sequence[str] = (),
    ) -> list[CompileError]:
        """Compiles `only`, or all, reading the other files' declarations as needed. Class files go to `output`.

        A `slot` remembers its files, so that only those that changed are sent again.
        """
        return self._errors(lambda: self._request(slot, files, classpath, only, output, level))

    def types(
        self, slot: str, files: Mapping[str, str], classpath: Sequence[Path], only: Collection[str]
    ) -> list[Typed]:
        """Those that javac can tell in the files `only`, which need not compile."""
        answer = self._ask(lambda: self._request(slot, files, classpath, only, question="types"))
        return msgspec.json.decode(answer, type=list[Typed])

    def _launch(self) -> tuple[Host, bytes]:
        kit, helper = jdk(RELEASE), build_helper(_HELPER, exports=_EXPORTS)
        environment = {name: value for name, value in kit.environment.items() if name not in _ANNOUNCED}
        warm_up = self._request("warm-up", {"Warm.java": _WARM_UP})

        def command(option: str) -> list[str | Path]:
            return [kit.java, *SHORT_RUN, "-Xlog:disable", "-Xss16m", *_EXPORTS, option, "-cp", helper, "Javac"]

        def train(folder: Path, option: str) -> None:
            subprocess.run(command(option), input=warm_up + b"\n", env=environment, capture_output=True)

        return spawn(command(f"-XX:SharedArchiveFile={class_archive(kit, [helper], train)}"), environment), warm_up

    def _request(
        self,
        slot: str,
        files: Mapping[str, str],
        classpath: Sequence[Path] = (),
        only: Collection[str] | None = None,
        output: Path | None = None,
        level: Sequence[str] = (),
        question: str = "errors",
    ) -> bytes:
        sent, self._sent[slot] = self._sent.get(slot, {}), dict(files)
        options = [*_OPTIONS, *level]
        fields = [question, slot, "\n".join(map(str, classpath)), "\n".join(options), str(output or "")]
        for path, text in sorted(files.items()):
            fields += [path, "compile" if only is None or path in only else "refer"]
            fields += ["same"] if sent.get(path) == text else [_classes(text), text]
        return b" ".join(b64encode(field.encode(errors="replace")) for field in fields)


@lru_cache(maxsize=2048)
def _classes(text: str) -> str:
    return "".join(f"{member.key}\n" for member in outline(text).scopes[0].members if member.is_type)
