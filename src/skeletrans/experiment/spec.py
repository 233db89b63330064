"""Reads an experiment file, and refuses whatever would fail later."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from skeletrans.agent.settings import Settings
from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.experiment.kind import Kind, Problem, load_kind, parsed
from skeletrans.experiment.orders import OUT, Setup, works_alone
from skeletrans.experiment.parcels import Files, files_under
from skeletrans.experiment.store import Group, Plan

_Tables = Annotated[list[dict[str, Any]], Meta(min_length=1)]
_SETUP_KEYS = ("translator", "command", "send_seed")
_ABLATIONS = ("feedback", "test_feedback", "held_out", "show_skeleton", "all_at_once")


class _File(Struct, forbid_unknown_fields=True):
    tasks: _Tables
    arms: _Tables
    seeds: Annotated[list[int], Meta(min_length=1)] | None = None
    name: str = ""
    settings: dict[str, Any] = {}  # For every arm.


@dataclass(frozen=True)
class Task:
    kind_name: str
    kind: Kind
    problem: Problem


@dataclass(frozen=True)
class Experiment:
    plan: Plan
    tasks: dict[str, Task]
    setups: dict[tuple[str, str], Setup]  # By kind and arm, because a kind has defaults of its own.
    arm_files: dict[str, dict[str, Files]]  # By arm, its conventions and prompts.


def read_experiment(file: Path) -> Experiment:
    try:
        values = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SkeletransError(f"Cannot read {file}: {error}") from error
    written, folder = parsed(values, _File, str(file)), file.absolute().parent
    kinds = {name: load_kind(name) for name in (_text(entry, "kind", "task") for entry in written.tasks)}
    arms = [_text(arm, "name", "arm") for arm in written.arms]
    _check_distinct(arms, "Two arms are named {}.")
    _check_distinct(written.seeds or (), "The seed {} is listed twice.")
    known = {*_SETUP_KEYS, *Settings.__struct_fields__, *(key for kind in kinds.values() for key in kind.defaults)}
    known.remove("seed")  # It comes from `seeds`.
    setups: dict[tuple[str, str], Setup] = {}
    arm_files = {}
    for name, arm in zip(arms, written.arms, strict=True):
        keys = written.settings | _without(arm, "name")
        if unknown := sorted(keys.keys() - known):
            raise SkeletransError(
                f"The arm {name} has the unknown key `{unknown[0]}`. The keys are {', '.join(sorted(known))}."
            )
        try:
            setups |= {(kind_name, name): _setup(keys, kind) for kind_name, kind in kinds.items()}
            arm_files[name] = _prompt_files(keys, folder)
        except SkeletransError as error:
            raise SkeletransError(f"In the arm {name}: {error}") from error
    tasks = [task for entry in written.tasks for task in _expanded(entry, kinds[entry["kind"]], folder)]
    _check_distinct((task.problem.name for task in tasks), "Two tasks are named {}. Give one of them a `name`.")
    groups = [
        Group(name, [task.problem.name for task in tasks if task.kind is kind], list(written.seeds or kind.seeds))
        for name, kind in kinds.items()
    ]
    plan = Plan(written.name or file.stem, arms, groups)
    return Experiment(plan, {task.problem.name: task for task in tasks}, setups, arm_files)


def _expanded(entry: Mapping[str, Any], kind: Kind, folder: Path) -> list[Task]:
    if not (problems := list(kind.problems(_without(entry, "kind"), folder))):
        raise SkeletransError(f"The task {entry} has no problems.")
    return [Task(entry["kind"], kind, problem) for problem in problems]


def _setup(keys: Mapping[str, Any], kind: Kind) -> Setup:
    merged = {**kind.defaults, **keys}
    options = {key: merged[key] for key in kind.defaults if key not in Settings.__struct_fields__}
    settings = {key: merged[key] for key in Settings.__struct_fields__ if key in merged}
    own = {key: merged[key] for key in _SETUP_KEYS if key in merged}
    setup = parsed({**own, "settings": settings, "options": options}, Setup, "A setting")
    if setup.translator == "model" and not setup.settings.model:
        raise SkeletransError('translator = "model" needs a `model`.')
    if (setup.translator == "external") != bool(setup.command):
        raise SkeletransError('translator = "external" and `command` go together.')
    _check_ablations(setup)
    kind.check(setup.translator, setup.settings, options)
    return setup


def _check_ablations(setup: Setup) -> None:
    """One that could not take effect would pass for a finding."""
    usual = Settings()
    changed = [name for name in _ABLATIONS if getattr(setup.settings, name) != getattr(usual, name)]
    if changed and works_alone(setup.command):
        raise SkeletransError(
            f"`{changed[0]}` cannot hold for a command that is given {OUT}, where it sees everything."
        )
    if "show_skeleton" in changed and setup.translator == "auto" and setup.model:
        raise SkeletransError(
            'The rules always use the skeleton. With show_skeleton = false, set translator = "model".'
        )


def _prompt_files(keys: Mapping[str, Any], folder: Path) -> dict[str, Files]:
    files: dict[str, Files] = {}
    if prompts := keys.get("prompts"):
        files["prompts"] = files_under(existing_folder(folder / prompts))
    if conventions := keys.get("conventions"):
        if not (folder / conventions).is_file():
            raise SkeletransError(f"{folder / conventions} is not a file.")
        files["conventions"] = {"conventions": folder / conventions}
    return files


def _text(table: Mapping[str, Any], key: str, what: str) -> str:
    if not isinstance(value := table.get(key), str) or not value.strip():
        raise SkeletransError(f"Every {what} needs a `{key}`, and {table} has none.")
    return value


def _without(table: Mapping[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in table.items() if name != key}


def _check_distinct(names: Iterable[object], message: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise SkeletransError(message.format(name))
