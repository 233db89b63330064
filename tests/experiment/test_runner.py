"""Resuming, selecting, faults and Dask, with jobs that need no compiler."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import psutil
import pytest
from clusters import cluster, wait_until
from hypothesis import given, settings
from hypothesis import strategies as st
from java_projects import write_files
from translations import command

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.parcels import files_under, packed, unpack
from skeletrans.experiment.runner import bench
from skeletrans.experiment.store import job_folder

TASKS = 'tasks = [{kind = "toy_kind:Toy", path = "problems"}]\n'
ONE_ARM = 'seeds = [1]\narms = [{name = "plain", translator = "rules"}]\n'


class Lab:
    def __init__(self, root):
        self.root, self.file, self.out, self.signals = root, root / "toy.toml", root / "résultats 1", root / "signals"
        write_files(root, {"problems/a/score": "10", "problems/b/score": "4", "signals/started": ""})
        self.write(ONE_ARM)

    def write(self, text):
        self.file.write_text(TASKS + text)

    def run(self, **options):
        return [(*job.key, job.status, job.reason) for job in bench(self.file, self.out, **options).jobs]

    def started(self):
        return [line.split() for line in (self.signals / "started").read_text().splitlines()]


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent.parent))
    monkeypatch.setenv("SKELETRANS_CACHE", str(tmp_path / "cache"))
    return Lab(tmp_path)


def has_ended(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_run_can_be_narrowed_and_then_resumed(lab):
    lab.write('arms = [{name = "plain"}, {name = "../lucky", bonus = 6, temperature = 0.1}]')
    assert [job[:3] for job in lab.run(only=["plain"], limit=1)] == [("a", "plain", 7), ("a", "plain", 8)]
    assert lab.run(only=["b/*lucky/8"]) == [("b", "../lucky", 8, "passed", "10 of 10")]
    sweep = bench(lab.file, lab.out)
    assert len(sweep.jobs) == len(lab.started()) == 8
    assert [job.key[:2] for job in sweep.jobs if job.status == "failed"] == [("b", "plain")] * 2
    temperatures = {job.arm: (sweep.run.output(job) / "temperature").read_text() for job in sweep.jobs}
    assert temperatures == {"plain": "0.6", "../lucky": "0.1"}
    assert sweep.jobs[0].versions["skeletrans"]
    assert not any((lab.root / "cache/jobs").iterdir())


def test_faults_of_the_environment_are_errors_and_are_tried_again(lab):
    write_files(lab.signals, {"fail-a": "", "crash-b": ""})
    assert [job[3:] for job in lab.run()] == [
        ("error", "The compiler is missing."),
        ("error", "The job's process was killed by signal 9."),
    ]
    (lab.signals / "fail-a").unlink()
    (lab.signals / "crash-b").unlink()
    assert [job[3] for job in lab.run()] == ["passed", "failed"]


def test_results_of_other_settings_or_inputs_are_not_pooled(lab):
    before = lab.run(only=["a"])
    lab.write(ONE_ARM.replace('"rules"', '"rules", bonus = 1'))
    with pytest.raises(SkeletransError, match="`bonus` was 0 and is now 1"):
        lab.run(only=["b"])
    lab.write(ONE_ARM)
    (lab.root / "problems/a/score").write_text("3")
    with pytest.raises(SkeletransError, match="`files` has changed"):
        lab.run()
    (lab.root / "problems/a/score").write_text("10")
    assert lab.run(only=["a"]) == before and len(lab.started()) == 1


def test_the_command_prints_jobs_and_refuses_anothers_folder(lab):
    done = command("bench", lab.file, "-o", lab.out, "--json")
    assert done.returncode == 1
    assert json.loads(done.stdout)["jobs"] == [
        {"task": "a", "arm": "plain", "seed": 1, "status": "passed", "reason": "10 of 10"},
        {"task": "b", "arm": "plain", "seed": 1, "status": "failed", "reason": "4 of 10"},
    ]
    again = command("bench", lab.file, "-o", lab.out, "--only", "a")
    assert again.returncode == 0 and "70.0%" in again.stdout
    with pytest.raises(SkeletransError, match="already holds other files"):
        bench(lab.file, lab.root / "problems")
    with pytest.raises(SkeletransError, match="matches no task"):
        lab.run(only=["c"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("arms = [", "Cannot read"),
        ("arms = []", "length >= 1"),
        ('seed = 1\narms = [{name = "x"}]', "unknown field `seed`"),
        ('seeds = [1, 1]\narms = [{name = "x"}]', "seed 1 is listed twice"),
        ('arms = [{translator = "rules"}]', "needs a `name`"),
        ('arms = [{name = "x"}, {name = "x"}]', "Two arms are named x"),
        ('arms = [{name = "x", temprature = 1}]', "unknown key `temprature`"),
        ('arms = [{name = "x", held_out = 2}]', "In the arm x: .*held_out"),
        ('arms = [{name = "x", translator = "model"}]', "needs a `model`"),
        ('arms = [{name = "x", translator = "external"}]', "`command`"),
        ('arms = [{name = "x", model = "m", show_skeleton = false}]', "always use the skeleton"),
        ('arms = [{name = "x", translator = "external", command = ["a", "{out}"], held_out = 0.5}]', "cannot hold"),
        ('arms = [{name = "x", prompts = "nowhere"}]', "does not exist"),
    ],
)
def test_a_wrong_file_is_refused_before_anything_is_written(lab, text, message):
    lab.write(text)
    with pytest.raises(SkeletransError, match=message):
        lab.run()
    assert not lab.out.exists()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_command_takes_its_jobs_with_it(lab, how):
    (lab.signals / "hold-b").touch()
    words = [Path(sys.executable).with_name("skeletrans"), "bench", lab.file, "-o", lab.out, "--workers", "1"]
    interruptible = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background jobs ignore it.
    with subprocess.Popen(words, stderr=subprocess.DEVNULL, preexec_fn=interruptible) as running:
        try:
            wait_until(lambda: len(lab.started()) == 2)
            running.send_signal(how)
            assert running.wait(60) in (130, -signal.SIGKILL)
        finally:
            running.kill()
    wait_until(lambda: has_ended(lab.started()[1][2]))
    (lab.signals / "hold-b").unlink()
    assert [job[3] for job in lab.run()] == ["passed", "failed"]
    assert [each[0] for each in lab.started()] == ["a", "b", "b"]


def test_dask_gives_the_same_results_though_a_worker_is_killed(lab):
    write_files(lab.root, {"problems/c/score": "7"})
    local, lab.out = lab.run(), lab.root / "on dask"
    write_files(lab.signals, {"hold-b": "", "started": ""})
    caches = [{"SKELETRANS_CACHE": str(lab.root / name)} for name in ("one", "two")]
    with cluster(lab.root / "cluster", caches) as running, ThreadPoolExecutor(1) as background:
        try:
            remote = background.submit(lab.run, scheduler=running.address)
            *_, job, parent = wait_until(lambda: next((each for each in lab.started() if each[0] == "b"), None))
            next(worker for worker in running.workers if worker.pid == int(parent)).kill()
            wait_until(lambda: has_ended(job))
        finally:
            (lab.signals / "hold-b").unlink()
        assert remote.result(120) == local
        assert len({each[3] for each in lab.started() if each[0] == "b"}) == 2

        lab.out = lab.root / "cut short"
        write_files(lab.signals, {"hold-a": "", "started": ""})
        remote = background.submit(lab.run, scheduler=running.address)
        wait_until(lab.started)
        running.scheduler.kill()
        with pytest.raises(SkeletransError, match="Lost the scheduler"):
            remote.result(120)


def test_parcels_leave_out_secrets_build_output_and_outward_links(tmp_path):
    names = ["pom.xml", "src/target/A.java", "target/A.class", ".git/config", ".env", "env/pyvenv.cfg", "run é.sh"]
    root = write_files(tmp_path / "project", dict.fromkeys(names, "x"))
    (root / "run é.sh").chmod(0o755)
    (tmp_path / "secret").write_text("x")
    for name, target in {"outward": tmp_path / "secret", "inward": root / "pom.xml", "loop": root}.items():
        (root / name).symlink_to(target)
    unpack(packed({**files_under(root), "../escaped": b"x"}), tmp_path / "copy")
    assert sorted(files_under(tmp_path / "copy")) == ["escaped", "inward", "pom.xml", "run é.sh", "src/target/A.java"]
    assert os.access(tmp_path / "copy/run é.sh", os.X_OK)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text(min_size=1) | st.text("./%", min_size=1), min_size=2, max_size=2, unique=True))
def test_any_two_names_get_folders_of_their_own(names):
    one, other = (job_folder(Path("/results"), name, name, 1) for name in names)
    assert one != other and len(one.parts) == 6 and ".." not in one.parts
    assert max(len(part.encode()) for part in one.parts) < 255
