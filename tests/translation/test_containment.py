"""A project whose code tries every wall, first in the source's tests and then in translation.

A source test that fails is not scored, so five passes mean that both sides met all five. Where no sandbox can work,
the same probes must get through, which also shows that they could.
"""

import select
import socket
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
from java_projects import write_files
from translations import failures, translate

from skeletrans.toolchain.cache import cache_root
from skeletrans.toolchain.doctor import sandbox_works

# The rules map neither sockets nor processes, so a mapping lends each project a shell.
JAVA_MAPPING = """
["java.lang.Runtime".members]
"exec(String[])" = "System.Diagnostics.Process.Start({0}[0], {0}[1..])"
["java.lang.Process"]
to = "System.Diagnostics.Process"
["java.lang.Process".members]
"waitFor/0" = "({this}.WaitForExit(60000) ? {this}.ExitCode : throw new System.TimeoutException())"
"""
JAVA = """import java.io.IOException;
import java.nio.file.*;
public class Probe {
    static boolean key(String name) { return System.getenv(name) != null; }
    static boolean read(String path) {
        try { return Files.readString(Path.of(path)) != null; } catch (IOException e) { return false; }
    }
    static boolean write(String path) {
        try { Files.writeString(Path.of(path), "x"); return true; } catch (IOException e) { return false; }
    }
    static boolean shell(String script) throws Exception {
        String[] words = {"bash", "-c", script};
        Process process = Runtime.getRuntime().exec(words);
        return process.waitFor() == 0;
    }
}"""
PYTHON_MAPPING = """
[os]
"system(command: str) -> int" = '''java.util.concurrent.ForkJoinTask.adapt(
    () -> (long) new java.lang.ProcessBuilder("sh", "-c", {command}).start().waitFor()).invoke()'''
"""
PYTHON = """import os
from pathlib import Path

def key(name):
    return os.getenv(name) is not None

def read(path):
    try:
        return Path(path).read_text() != ""
    except OSError:
        return False

def write(path):
    try:
        return Path(path).write_text("x") == 1
    except OSError:
        return False

def shell(script):
    return os.system(script) == 0
"""


def java_files(probes):
    tests = "".join(
        f"@Test void {name}() throws Exception {{ assertEquals({str(expected).lower()}, Probe.{call}); }}\n"
        for name, (call, expected) in probes.items()
    )
    imports = "import org.junit.jupiter.api.Test;\nimport static org.junit.jupiter.api.Assertions.*;\n"
    return {
        "Probe.java": JAVA,
        "ProbeTest.java": f"{imports}class ProbeTest {{\n{tests}}}",
        "../map.toml": JAVA_MAPPING,
    }


def python_files(probes):
    tests = "".join(
        f"def test_{name}():\n    assert probe.{call} == {expected}\n" for name, (call, expected) in probes.items()
    )
    return {"probe.py": PYTHON, "test_probe.py": f"import probe\n{tests}", "../map.toml": PYTHON_MAPPING}


def is_running(mark):
    for command_line in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if mark.encode() in command_line.read_bytes():
                return True
    return False


@pytest.mark.parametrize("files", [java_files, python_files])
def test_neither_the_source_nor_its_translation_gets_out(files, tmp_path, monkeypatch):
    unconfined = not sandbox_works()
    home = write_files(tmp_path / "home", {"notes": "private"})
    monkeypatch.setenv("SKELETRANS_CACHE", str(cache_root()))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("SAMPLE_API_KEY", "not-a-real-key")
    nap = f"90.{uuid.uuid4().int}"
    straggle = f"sleep {nap} >/dev/null 2>&1 &" if unconfined else f"setsid -f sleep {nap} >/dev/null 2>&1"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"/dev/tcp/127.0.0.1/{listener.getsockname()[1]}"
        probes = {
            "environment": ('key("SAMPLE_API_KEY")', False),
            "home": (f'read("{home}/notes")', unconfined),
            "outside": (f'write("{home}/planted")', unconfined),
            "listener": (f"shell(\"bash -c 'echo > {address}'\")", unconfined),
            "straggler": (f'shell("{straggle}")', True),
        }
        source = write_files(tmp_path / "probe", files(probes))
        result = translate(source, tmp_path / "out", mappings=[tmp_path / "map.toml"])
        assert (failures(result), result.summary.passed) == ([], len(probes))
        assert bool(select.select([listener], [], [], 0)[0]) == unconfined
    assert (home / "planted").exists() == unconfined
    assert not is_running(nap)
