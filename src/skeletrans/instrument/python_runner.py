"""Runs pytest on a fresh copy of a project, in the sandbox."""

import marshal
import math
import re
import shutil
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from types import CodeType
from typing import Any, Literal

import msgspec
from msgspec import Struct

from skeletrans.core.errors import SkeletransError
from skeletrans.instrument.python_rewriting import Site, instrumented
from skeletrans.instrument.python_variables import Variables
from skeletrans.languages.python.files import copy_files, own_files
from skeletrans.languages.python.layout import holds_tests
from skeletrans.languages.python.project import PythonProject
from skeletrans.toolchain.python import environment_with
from skeletrans.toolchain.sandbox import Sandbox

Probes = Literal["none", "units", "types"]
Outcome = Literal["passed", "failed", "disabled"]

_COPIES = "work"  # The folder in the scratch folder that holds the copy of the project.
_PROBE = Path(__file__).with_name("python_probe")
_LEAST_IMPORT_SECONDS = 60
_LONGEST_RUN = 24 * 3600  # Only a backstop: importing and each test have limits of their own.
# A project's own options may name plugins that only report, or stop at the first failure.
_ARGUMENTS = [
    *("-o", "addopts=", "-o", "required_plugins=", "-o", "minversion=0", "-o", "strict_config=false"),
    *("-p", "no:cacheprovider", "-p", "no:faulthandler", "-W", "ignore::pytest.PytestWarning"),
    *("-qq", "--tb=line", "-rN", "--rootdir=.", "--confcutdir=.", "--continue-on-collection-errors"),
]


class Ran(Struct, tag=True):
    id: str
    owner: str
    method: str
    case: int | None
    outcome: Outcome
    reason: str
    broke_off: bool = False
    seconds: float = 0
    shared_seconds: float = 0  # Of the fixtures that it shares with other tests.
    hits: set[str] = set()
    needs: dict[str, set[str]] = {}
    types: list[tuple[int, list[Any]]] = []


class Imported(Struct, tag=True):
    needs: dict[str, set[str]]
    types: list[tuple[int, list[Any]]]


class Uncollected(Struct, tag=True):
    module: str
    outcome: Outcome
    reason: str


class Started(Struct, tag=True):
    sequence: int


@dataclass
class Batch:
    sequences: list[dict[str, Ran]]
    imported: Imported | None = None
    uncollected: list[Uncollected] = field(default_factory=list)


class PytestRunner:
    def __init__(self, project: PythonProject, folder: Path, sandbox: bool, timeout: float) -> None:
        self._project, self._folder, self._timeout = project, folder, timeout
        self._walled = sandbox
        self._environment = environment_with(map(str, project.libraries))
        self._test_modules = list(filter(holds_tests, project.modules))
        self._files = own_files(project.root)
        self._code: dict[Probes, dict[str, CodeType]] = {"none": {}}
        self.variables = Variables(project)
        self.sites: list[Site] = []
        self.needs: dict[str, set[str]] = defaultdict(set)

    def run(self, probes: Probes, sequences: list[list[str]] | None = None) -> Batch:
        """Each sequence of test ids starts from freshly imported modules. Without any, every test runs, in order."""
        batch = Batch([{} for _ in ([[]] if sequences is None else sequences)])
        if not batch.sequences:
            return batch
        with TemporaryDirectory(dir=self._folder) as holder:  # It can remove whatever the tests leave.
            scratch = self._folder / "run"
            scratch.mkdir()
            try:
                output = self._start(scratch, probes, sequences)
                report = scratch / "report"
                lines = report.read_bytes().splitlines() if report.is_file() and not report.is_symlink() else []
            finally:
                scratch.rename(Path(holder, "used"))
        self._read(lines, batch)
        if not batch.imported:
            reason = _repeatable(output, scratch)
            batch.uncollected = [Uncollected(module.name, "failed", reason) for module in self._test_modules]
        return batch

    def _start(self, scratch: Path, probes: Probes, sequences: list[list[str]] | None) -> str:
        """Returns what went wrong, in case no test gets to run."""
        project, copy = self._project, scratch / _COPIES / self._project.root.name
        copy_files(project.root, self._files, copy)
        shutil.copytree(_PROBE, scratch / "probe/skeletrans_probe")
        _declare_installed(project, scratch / "probe")
        (scratch / "pytest.ini").touch()  # Ends pytest's search for settings.
        if probes not in self._code:
            sites = self.sites if probes == "types" else None
            files = {str(copy / module.path): module for module in project.modules}
            self._code[probes] = {file: instrumented(each, file, self.variables, sites) for file, each in files.items()}
        path = [str((copy / folder).resolve()) for folder in project.import_roots]
        request = {
            "arguments": [*self._options(copy, probes), *(f"./{module.path}" for module in self._test_modules)],
            "code": self._code[probes],
            "import_seconds": math.ceil(max(self._timeout, _LEAST_IMPORT_SECONDS)),
            "modules": {str(copy / module.path): module.name for module in project.modules},
            "path": path,
            "report": str(scratch / "report"),
            "sequences": sequences,
            "timeout": self._timeout,
        }
        (scratch / "request").write_bytes(marshal.dumps(request))
        variables = {
            "PATH": f"{self._environment.python.parent}:/usr/bin:/bin",
            "PYTHONPATH": str(scratch / "probe"),
            "PYTHONHASHSEED": "0",
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        sandbox = Sandbox(scratch, self._environment.readable, variables, self._walled)
        command: list[str | Path] = [self._environment.python, "-P", "-m", "skeletrans_probe", scratch / "request"]
        finished = sandbox.run(command, _LONGEST_RUN, copy)
        if not (scratch / "report").exists():
            raise SkeletransError(f"Could not start pytest: {finished.output.strip()[-500:]}")
        lines = finished.output.strip().splitlines()
        errors = [line[1:].strip() for line in lines if line.startswith("E ")] or lines[-1:]
        return " ".join(["pytest could not import the tests.", *(errors or ["Python ended, or took too long."])])

    def _options(self, copy: Path, probes: Probes) -> list[str]:
        # pytest's own rewriting would bypass ours. It only improves the messages.
        options = [*_ARGUMENTS, "--assert=rewrite" if probes == "none" else "--assert=plain"]
        packages = {module.name for module in self._project.modules if module.is_package}
        loose = (each for each in self._test_modules if each.name.rpartition(".")[0] not in packages)
        if max(Counter(PurePosixPath(module.path).name for module in loose).values(), default=0) > 1:
            options.append("--import-mode=importlib")
        if (copy / "setup.cfg").is_file():  # pytest refuses the section's old name.
            settings = (copy / "setup.cfg").read_bytes()
            (copy / "setup.cfg").write_bytes(re.sub(rb"(?m)^\[pytest\]", b"[tool:pytest]", settings))
        return options

    def _read(self, lines: list[bytes], batch: Batch) -> None:
        decoder = msgspec.json.Decoder(Ran | Imported | Uncollected | Started)
        sequence = batch.sequences[0]
        for line in lines:
            try:
                record = decoder.decode(line)
            except msgspec.DecodeError as error:
                raise SkeletransError(f"The tests damaged their own report: {error}.") from error
            if isinstance(record, Ran | Uncollected):
                record.reason = _repeatable(record.reason, self._folder / "run")
            if isinstance(record, Ran | Imported):
                for key, hits in record.needs.items():
                    self.needs[key] |= hits
            match record:
                case Started():
                    sequence = batch.sequences[record.sequence]
                case Ran():
                    sequence[record.id] = record
                case Imported():
                    batch.imported = record
                case Uncollected():
                    batch.uncollected.append(record)


def _declare_installed(project: PythonProject, folder: Path) -> None:
    """Many packages ask `importlib.metadata` for their own version on import."""
    name = re.sub(r"[\W_]+", "_", project.name)
    (record := folder / f"{name}-{project.version}.dist-info").mkdir()
    (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: {project.version}\n", "utf-8")


def _repeatable(reason: str, scratch: Path) -> str:
    """Without the parts of a message that change from run to run: our folder, and objects' addresses."""
    without_folder = re.sub(re.escape(str(scratch)) + rf"(/{_COPIES}/[^/\s]+)?", ".", reason)
    return re.sub(r"\b0x[0-9a-f]{8,}\b", "0x...", without_folder)
