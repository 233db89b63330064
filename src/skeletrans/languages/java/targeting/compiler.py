"""A warm javac."""

import os
import subprocess
from base64 import b64encode
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from skeletrans.core.units import Diagnostic
from skeletrans.languages.java.targeting.outline import outline
from skeletrans.languages.java.targeting.pom import RELEASE, TEST_FOLDER, Libraries, default_libraries
from skeletrans.languages.targeting.compiler import CompileError, Compiler, Host, located, spawn
from skeletrans.toolchain.cache import cached, fingerprint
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


class JavaCompiler(Compiler):
    title = "Java"

    def __init__(self) -> None:
        super().__init__()
        self._sent: dict[str, dict[str, str]] = {}

    def check(self, files: Mapping[str, str], only: Collection[str] | None = None) -> list[Diagnostic]:
        return located(self.project_errors(files, only, default_libraries()), files, outline)

    def project_errors(
        self, files: Mapping[str, str], only: Collection[str] | None, libraries: Libraries
    ) -> list[CompileError]:
        """As in Maven, the main code sees neither the tests nor their libraries."""
        main = {path: text for path, text in files.items() if not path.startswith(TEST_FOLDER)}
        due = files.keys() if only is None else files.keys() & only
        errors = []
        if own := due & main.keys():
            errors += self.compile("main", main, libraries.main, only=own)
        if tests := due - main.keys():
            errors += self.compile("tests", files, libraries.tests, only=tests)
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
        return self._ask(lambda: self._request(slot, files, classpath, only, output, level))

    def _launch(self) -> tuple[Host, bytes]:
        java, helper = jdk(RELEASE).java, build_helper(_HELPER, exports=_EXPORTS)
        environment = {name: value for name, value in os.environ.items() if name not in _ANNOUNCED}
        warm_up = self._request("warm-up", {"Warm.java": _WARM_UP})

        def command(option: str) -> list[str | Path]:
            return [java, *SHORT_RUN, "-Xlog:disable", "-Xss16m", *_EXPORTS, option, "-cp", helper, "Javac"]

        def archive(folder: Path) -> None:
            """javac's own classes, ready to be mapped. The JVM ignores an archive that is missing or stale."""
            option = f"-XX:ArchiveClassesAtExit={folder / 'javac.jsa'}"
            subprocess.run(command(option), input=warm_up + b"\n", env=environment, capture_output=True)

        folder = cached(f"helpers/javac-classes-{fingerprint([str(java), str(helper)])}", archive)
        return spawn(command(f"-XX:SharedArchiveFile={folder / 'javac.jsa'}"), environment), warm_up

    def _request(
        self,
        slot: str,
        files: Mapping[str, str],
        classpath: Sequence[Path] = (),
        only: Collection[str] | None = None,
        output: Path | None = None,
        level: Sequence[str] = (),
    ) -> bytes:
        sent, self._sent[slot] = self._sent.get(slot, {}), dict(files)
        options = [*_OPTIONS, *level]
        fields = [slot, "\n".join(map(str, classpath)), "\n".join(options), str(output or "")]
        for path, text in sorted(files.items()):
            fields += [path, "compile" if only is None or path in only else "refer"]
            fields += ["same"] if sent.get(path) == text else [_classes(text), text]
        return b" ".join(b64encode(field.encode(errors="replace")) for field in fields)


@lru_cache(maxsize=2048)
def _classes(text: str) -> str:
    return "".join(f"{member.key}\n" for member in outline(text).scopes[0].members if member.is_type)
