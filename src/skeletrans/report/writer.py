"""Writes the report of a translation or of an experiment."""

from pathlib import Path

from skeletrans import api
from skeletrans.agent.checkpoint import locked
from skeletrans.core.errors import SkeletransError
from skeletrans.core.source import existing_folder
from skeletrans.core.workspace import Workspace, write_atomically
from skeletrans.experiment.store import is_experiment, load_run
from skeletrans.report.experiment_files import experiment_csv, experiment_markdown, experiment_page
from skeletrans.report.translation_page import translation_page

_PAGES = (".html", ".htm")
_FOR_EXPERIMENTS = {**dict.fromkeys(_PAGES, experiment_page), ".md": experiment_markdown, ".csv": experiment_csv}


def report(folder: str | Path, file: str | Path, *, sandbox: bool = True) -> None:
    """The file's suffix chooses its format. A translation is scored first, so that the report shows it as it is now."""
    folder, file = existing_folder(Path(folder)), Path(file)
    suffix = file.suffix.lower()
    if file.is_dir():
        raise SkeletransError(f"{file} is a folder. Name a file, such as report.html.")
    if is_experiment(folder):
        if suffix not in _FOR_EXPERIMENTS:
            raise SkeletransError(f"An experiment's report must end in .html, .md or .csv, and {file} does not.")
        text = _FOR_EXPERIMENTS[suffix](load_run(folder))
    elif Workspace(folder).state_file.is_file():
        if suffix not in _PAGES:
            raise SkeletransError(f"A translation's report must end in .html, and {file} does not.")
        with locked(folder):
            text = translation_page(folder, api.evaluate(folder, sandbox=sandbox))
    else:
        raise SkeletransError(f"{folder} holds neither a translation nor an experiment's results.")
    write_atomically(file, text.encode(errors="replace"))
