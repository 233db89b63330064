"""Each wall is tried twice, with the sandbox off and on, so that a probe which could never succeed fails."""

import fcntl
import socket
import time

import pytest

from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import sandbox
from skeletrans.toolchain.doctor import sandbox_works
from skeletrans.toolchain.sandbox import OUTPUT_LIMIT, Sandbox


@pytest.fixture
def shell(tmp_path):
    def run(script, enabled=None, timeout=20, readable=()):
        walls = sandbox_works() if enabled is None else enabled
        return Sandbox(tmp_path / "scratch", readable, enabled=walls).run(["bash", "-c", script], timeout)

    return run


def assert_walled_off(shell, script, **options):
    assert shell(script, enabled=False, **options).status == 0
    if sandbox_works():
        assert shell(script, enabled=True, **options).status != 0
    else:  # Where there can be no walls, nothing may run as though there were.
        with pytest.raises(SkeletransError, match="--no-sandbox"):
            shell(script, enabled=True, **options)


def test_the_environment_stays_behind(shell, monkeypatch):
    monkeypatch.setenv("SAMPLE_API_KEY", "not-a-real-key")
    output = shell("env").output
    assert "PATH=" in output
    assert "not-a-real-key" not in output


def test_the_home_folder_is_out_of_sight(shell, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    (home / "notes").write_text("private")
    monkeypatch.setenv("HOME", str(home))
    assert_walled_off(shell, f"cat '{home}/notes'")
    assert shell("echo $HOME").output.startswith(str(tmp_path / "scratch"))


def test_only_scratch_can_be_written(shell, tmp_path):
    (shown := tmp_path / "shown").mkdir()
    assert_walled_off(shell, f"touch '{shown}/file'", readable=[shown])
    assert shell(f"touch inside; touch '{tmp_path}/outside'; ls '{shown}'", readable=[shown]).output.endswith("file\n")
    assert (tmp_path / "scratch/inside").exists()
    assert (tmp_path / "outside").exists() != sandbox_works()


def test_a_listener_on_our_loopback_cannot_be_reached(shell):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert_walled_off(shell, f"echo > /dev/tcp/127.0.0.1/{listener.getsockname()[1]}")


@pytest.mark.parametrize(("ending", "timed_out"), [("true", False), ("sleep 30", True)])
def test_nothing_outlives_the_run(tmp_path, shell, ending, timed_out):
    # The child holds a lock for as long as it lives, and inside the walls it even leaves the process group.
    detach = "setsid();" if sandbox_works() else ""
    child = f"perl -MPOSIX -e '{detach} open(F, q(>lock)); flock(F, 2); mkdir q(ready); sleep 30' >/dev/null 2>&1 &"
    finished = shell(f"{child} until [ -d ready ]; do sleep 0.02; done; {ending}", timeout=2)
    assert finished.timed_out == timed_out
    start = time.monotonic()
    with (tmp_path / "scratch/lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
    assert time.monotonic() - start < 10


def test_a_flood_of_output_keeps_its_end(shell):
    output = shell("head -c 5000000 /dev/zero; echo end").output
    assert len(output) == OUTPUT_LIMIT
    assert output.endswith("end\n")


def test_a_process_that_fills_its_scratch_is_stopped(shell, monkeypatch, caplog):
    monkeypatch.setattr(sandbox, "SCRATCH_BYTES", 2 << 20)
    finished = shell("for n in $(seq 400); do head -c 1000000 /dev/urandom > $n; sleep 0.1; done", timeout=120)
    assert (finished.status, finished.timed_out) == (-9, False)
    assert "wrote more than 2 MB" in caplog.text


def test_a_bubblewrap_that_cannot_start_is_reported(tmp_path):
    (program := tmp_path / "bwrap").write_text("#!/bin/sh\necho no namespaces >&2\nexit 1\n")
    program.chmod(0o755)
    assert sandbox.sandbox_problem(program) in (
        "The sandbox cannot start here (no namespaces).",
        "The sandbox needs Linux.",
    )
