import argparse
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from skeletrans.cli import doctor_command, exec_command
from skeletrans.core.errors import SkeletransError
from skeletrans.toolchain import sandbox
from skeletrans.toolchain.cache import cached, existing
from skeletrans.toolchain.jdk import any_jdk, jdk
from skeletrans.toolchain.truststore import trust_options


def run(command, *words: str) -> int:
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return command.run(parser.parse_args(words))


def test_doctor_installs_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert run(doctor_command) == 0
    assert "Gradle      not found  (installed from conda-forge when needed)" in capsys.readouterr().out
    assert not (tmp_path / "cache").exists()


def test_the_sandbox_flag_is_printed_where_there_can_be_no_sandbox(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    sandbox.bubblewrap.cache_clear()
    assert run(doctor_command, "--sandbox-flag") == 0
    assert capsys.readouterr().out == "--no-sandbox\n"


def test_exec_offers_the_toolchains_and_passes_the_status_on(capfd):
    script = "javac -version && mvn -v && dotnet --list-sdks && exit 7"
    assert run(exec_command, "--java", "17", "--", "sh", "-c", script) == 7
    output = capfd.readouterr().out
    assert all(text in output for text in ("javac 17", "Apache Maven", "10."))
    assert run(exec_command, "--", "sh", "-c", "kill -TERM $$") == 143


@pytest.mark.parametrize(("words", "message"), [([], "Name a command"), (["--", "no-such-tool"], "Could not run")])
def test_exec_without_a_runnable_command(words, message):
    with pytest.raises(SkeletransError, match=message):
        run(exec_command, *words)


def test_a_release_that_is_too_new_is_refused():
    with pytest.raises(SkeletransError, match="needs Java 99"):
        jdk(99)


def test_an_interrupted_cache_entry_is_built_again_from_empty(tmp_path, monkeypatch):
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("entry", interrupted)
    assert existing("entry") is None
    assert not (cached("entry", lambda folder: None) / "half").exists()
    assert cached("entry", interrupted) == existing("entry")


def test_runs_that_race_build_a_cache_entry_once(tmp_path, monkeypatch):
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path))
    builds = []

    def slowly(folder):
        builds.append(folder)
        time.sleep(0.3)
        (folder / "whole").touch()

    with ThreadPoolExecutor(4) as runs:
        assert all(runs.map(lambda _: (cached("entry", slowly) / "whole").exists(), range(4)))
    assert len(builds) == 1


def test_the_jdk_is_given_the_authorities_of_ssl_cert_file(tmp_path, monkeypatch):
    def keytool(*words):
        return subprocess.run([any_jdk().home / "bin/keytool", *words], capture_output=True, check=True).stdout

    own = ["-keystore", tmp_path / "own", "-storepass", "sample", "-alias", "own"]
    keytool("-genkeypair", "-keyalg", "EC", "-dname", "CN=Sample Proxy", *own)
    (tmp_path / "bundle.pem").write_text(ssl.DER_cert_to_PEM_cert(keytool("-exportcert", *own)))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "bundle.pem"))
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "cache"))

    (option,) = trust_options(any_jdk())

    listing = keytool("-list", "-v", "-keystore", option.partition("=")[2], "-storepass", "changeit")
    assert b"CN=Sample Proxy" in listing
    assert listing.count(b"trustedCertEntry") > 1
