"""Experiments whose records are given, for testing what is computed from them."""

from pathlib import Path

from skeletrans.experiment.records import Outcome, Record, Round
from skeletrans.experiment.store import Group, Plan, Run


def record(task, arm, seed, *rounds, kind="repository", **more):
    """A round is (tests, built, passed). With none, the job was an error."""
    ends = [each if isinstance(each, Round) else Round(*each, builds=each[0] == each[1]) for each in rounds]
    outcome = Outcome("", ends, more.pop("usage", None), metrics=more.pop("metrics", {})) if ends else None
    status = "error" if not ends else "passed" if ends[-1].succeeds else "failed"
    return Record(task=task, arm=arm, seed=seed, status=status, kind=kind, outcome=outcome, **{"reason": "", **more})


def run_of(records, name="made up"):
    def distinct(field, kind=None):
        return list(dict.fromkeys(getattr(each, field) for each in records if kind in (None, each.kind)))

    groups = [Group(kind, distinct("task", kind), distinct("seed", kind)) for kind in distinct("kind")]
    return Run(Path(), Plan(name, distinct("arm"), groups), records)
