import shutil
from contextlib import ExitStack

import pytest
from agent_projects import NO_ABS, SOURCE
from java_projects import write_files
from scripted_model import Endpoint, Reference

from skeletrans import api
from skeletrans.agent import finishing
from skeletrans.agent.chat import ChatModel
from skeletrans.agent.port import open_port
from skeletrans.languages.csharp.compiler import Compiler
from skeletrans.toolchain.doctor import sandbox_works


@pytest.fixture(scope="session")
def compiler():
    with Compiler() as host:
        yield host


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("source") / "post", SOURCE)


@pytest.fixture(scope="session")
def made(source, tmp_path_factory):
    """Each kind of translation is made once: `rules`, `external`, or `declined` with gaps that the rules left."""
    root = write_files(tmp_path_factory.mktemp("made"), {"no-abs.toml": NO_ABS})
    options = {"rules": {}, "external": {"translator": "external"}, "declined": {"mappings": [root / "no-abs.toml"]}}

    def make(kind):
        if not (root / kind).exists():
            api.translate(source, root / kind, sandbox=sandbox_works(), **options[kind])
        return root / kind

    return make


@pytest.fixture(scope="session")
def reference(made):
    return Reference(made("rules"))


@pytest.fixture
def copy_of(made, tmp_path):
    return lambda kind: shutil.copytree(made(kind), tmp_path / kind)


@pytest.fixture
def serve(monkeypatch):
    with ExitStack() as stack:

        def start(script):
            endpoint = stack.enter_context(Endpoint(script))
            for name, value in endpoint.environment.items():
                monkeypatch.setenv(name, value)
            return endpoint

        yield start


@pytest.fixture
def finish(compiler):
    """Runs the rounds on a translation, through the real client."""

    def run(out, **options):
        settings = api.Settings(**options)
        with open_port(out, compiler, sandbox_works()) as port:
            return finishing.finish(port, ChatModel("scripted", settings), settings)

    return run


@pytest.fixture
def desk_of(compiler):
    return lambda out: api.desk(out, sandbox=sandbox_works(), compiler=compiler)
