"""What a result depends on, and the refusal to mix results that differ in it."""

from collections.abc import Iterator

import msgspec

from skeletrans.core.errors import SkeletransError
from skeletrans.experiment.orders import Setup
from skeletrans.experiment.parcels import Files, digest_of
from skeletrans.experiment.records import Conditions, Record
from skeletrans.experiment.spec import Experiment
from skeletrans.toolchain.cache import fingerprint

_WITHOUT_EFFECT = ("concurrency", "retries", "seed", "conventions", "prompts")
_DETAILS = "description"


class Packer:
    """Lists and digests each problem's files once, when a job first needs them."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._inputs: dict[str, dict[str, str]] = {}
        self._digests: dict[int, str] = {}
        self.parcels: dict[str, Files] = {}  # By digest.
        self._of_arms = {arm: self._register(files) for arm, files in experiment.arm_files.items()}

    def inputs(self, task: str, arm: str) -> dict[str, str]:
        if task not in self._inputs:
            listed = self._experiment.tasks[task]
            self._inputs[task] = self._register(dict(listed.kind.pack(listed.problem)))
        return self._inputs[task] | self._of_arms[arm]

    def conditions(self, task: str, arm: str) -> Conditions:
        listed = self._experiment.tasks[task]
        details = fingerprint([listed.kind_name, msgspec.json.encode(listed.problem.details, order="sorted").decode()])
        settings = _effective(self._experiment.setups[listed.kind_name, arm])
        return Conditions(settings, {**self.inputs(task, arm), _DETAILS: details})

    def check(self, record: Record) -> None:
        now = self.conditions(record.task, record.arm)
        if changes := list(_changes(record.conditions, now)):
            raise SkeletransError(
                f"The folder holds results of {record.task} with the arm {record.arm}, but {changes[0]}, so they"
                " cannot be pooled with new ones. Undo the change, rename what changed, or name another folder."
            )

    def _register(self, parcels: dict[str, Files]) -> dict[str, str]:
        digests = {}
        for name, files in parcels.items():
            listing = hash(tuple(files.items()))
            if listing not in self._digests:
                self._digests[listing] = digest_of(files)
            digests[name] = self._digests[listing]
            self.parcels.setdefault(digests[name], files)
        return digests


def _effective(setup: Setup) -> dict[str, object]:
    values = {"translator": setup.translator, **setup.options}
    if setup.has_author:
        values |= msgspec.structs.asdict(setup.settings)
        # An agent's time limit is part of its task, while a model that times out leaves no result.
        values |= (
            {"command": setup.command} if setup.command else {"request_timeout": None, "send_seed": setup.send_seed}
        )
    kept = {key: value for key, value in values.items() if value is not None and key not in _WITHOUT_EFFECT}
    return msgspec.json.decode(msgspec.json.encode(kept), type=dict[str, object])


def _changes(before: Conditions, now: Conditions) -> Iterator[str]:
    for key in sorted(before.settings.keys() | now.settings.keys(), key=lambda key: (key != "translator", key)):
        old, new = before.settings.get(key, "not set"), now.settings.get(key, "not set")
        if old != new:
            yield f"its `{key}` was {old} and is now {new}"
    for name in sorted(before.inputs.keys() | now.inputs.keys()):
        if before.inputs.get(name) != now.inputs.get(name):
            yield f"its input `{name}` has changed"
