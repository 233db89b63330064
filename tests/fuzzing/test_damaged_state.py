"""Whatever happens to the files under .skeletrans, opening them ends in success or one message, and harms no code."""

import json
import random
import resource
import shutil
from contextlib import suppress
from itertools import count

import pytest
from java_projects import snapshot, write_files
from postage_project import SOURCE
from translations import project_files, translate

from skeletrans.agent.checkpoint import PROGRESS_FILE, Progress, load_progress, locked
from skeletrans.core import journal
from skeletrans.core.base import load_base
from skeletrans.core.dossier import load_dossier
from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import STATE_FOLDER, Workspace, to_json, write_atomically
from skeletrans.eval.ledger import Ledger
from skeletrans.sync.linking import mappings_of, source_of
from skeletrans.sync.run import open_run
from skeletrans.toolchain.doctor import sandbox_works

PARCEL = "src/main/java/post/Parcel.java"
STRANGERS = [None, -1, 10**6, 1.5, True, "", "no/such", "\0", [], {}, [[]], {"": None}]


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("state")
    translate(write_files(folder / "post", SOURCE), folder / "out")
    return folder


@pytest.fixture
def out(translated, tmp_path):
    return shutil.copytree(translated, tmp_path / "copy") / "out"


def damaged(data, chance):
    """Half of the time it is still JSON, with one value dropped or replaced."""
    if chance.random() < 0.5:
        cut = chance.randrange(len(data))
        insert = chance.choice([b"", b"\xff", b"\0", b"\n<<<<<<< HEAD\n", b"\\ud800", b"[" * 5000])
        return data[:cut] + insert + chance.choice([b"", data[cut + 1 :]])
    document = holder = json.loads(data)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list)) or chance.random() < 0.2:
            break
        holder = holder[key]
    if chance.random() < 0.5:
        del holder[key]
    else:
        holder[key] = chance.choice(STRANGERS)
    return json.dumps(document).encode()


def read_everything(out):
    """All that a command does before it needs a compiler."""
    with open_run(out, sandbox=True) as run:
        load_base(out, Workspace(out).load().skeleton)
        load_dossier(out)
        load_progress(out)
        source_of(out, run.link)
        mappings_of(out, run.link)
        ledger = Ledger(out)
        ledger.result()
        ledger.known()


@pytest.mark.parametrize("name", ["state", "base", "link", "source", "verdicts", "progress", "pending"])
def test_a_damaged_file_raises_nothing_else_and_costs_no_edit(name, out):
    mine = {PARCEL: (out / PARCEL).read_bytes() + b"// mine\n"} if name != "verdicts" else {}
    pending = {STATE_FOLDER + "/note": {"before": None, "text": "new"}, PARCEL: {"before": "0", "text": "new"}}
    write_files(out, {**mine, PROGRESS_FILE: to_json(Progress("model", 1, {"post#encode": 1}))})
    file, code, chance = out / STATE_FOLDER / f"{name}.json", project_files(out), random.Random(name)
    intact = json.dumps(pending).encode() if name == "pending" else file.read_bytes()
    for _ in range(60):
        file.write_bytes(damaged(intact, chance))
        with suppress(SkeletransError):
            read_everything(out)
        assert project_files(out) == code
    file.write_bytes(intact)
    read_everything(out)


def test_a_disk_that_fills_at_any_write_of_an_update_loses_nothing(out, tmp_path, monkeypatch):
    write_files(out, {PARCEL: (out / PARCEL).read_bytes() + b"// mine\n"})
    write_files(out.parent / "post", {"post.py": SOURCE["post.py"].replace("// 10\n", "// 20\n")})
    before = shutil.copytree(out, tmp_path / "before")
    with open_run(out, sandbox_works()) as run:
        update = run.update(None, None, None, None, None)
        update.commit()
    old, new = snapshot(before), snapshot(out)
    assert new[PARCEL] != old[PARCEL] and new[PARCEL].endswith(b"// mine\n")

    def write_until_full(path, data):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        if next(writes) >= room:
            resource.setrlimit(resource.RLIMIT_FSIZE, (len(data) // 2, limits[1]))
        try:
            write_atomically(path, data)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    for room in range(1 + sum(new[path] != old.get(path) for path in new)):
        shutil.rmtree(out)
        shutil.copytree(before, out)
        writes = count()
        with monkeypatch.context() as full, pytest.raises(OSError, match="too large"):
            full.setattr(journal, "write_atomically", write_until_full)
            update.commit()
        with locked(out):
            assert snapshot(out) == (new if room else old)
