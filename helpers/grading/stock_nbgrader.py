"""The settings under which nbgrader's own commands work on this course."""

import tempfile
from functools import partial
from pathlib import Path

from nbgrader.api import Gradebook, Notebook
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from helpers.authoring.handout import PREPROCESSORS
from helpers.paths import put_scripts_on_path
from helpers.providers.settings import FORCED_REPLAY

COURSE_ID = "agent-course"


def configure(config: Config, root: Path) -> None:
    put_scripts_on_path()
    directory = config.CourseDirectory
    directory.root = str(root)
    directory.course_id = COURSE_ID
    directory.source_directory = "solutions"
    directory.release_directory = "notebooks"
    # nbgrader copies every file beside a notebook, and the sources hold the solutions.
    directory.ignore = ["*.py", "*.pyc", "*.yaml", "__pycache__", ".ipynb_checkpoints", "feedback"]
    config.GenerateAssignment.preprocessors = PREPROCESSORS
    config.Autograde.pre_convert_hook = partial(register_new_lessons, root)
    config.Execute.timeout = 120
    # Set in the kernel, not here: JupyterLab loads this configuration too, for live learners.
    config.Execute.extra_arguments = [
        "--HistoryManager.hist_file=:memory:",
        f"--IPKernelApp.exec_lines=__import__('os').environ.update({FORCED_REPLAY!r})",
    ]


def register_new_lessons(root: Path, notebooks: list[str], **selection: str) -> None:
    """A fresh clone has no gradebook, and autograde reads the hidden tests from there."""
    config = Config()
    configure(config, root)
    directory = CourseDirectory(config=config)
    with Gradebook(directory.db_url, directory.course_id) as gradebook:
        # Source cells are saved last, so a registration that was interrupted is done again.
        known = {a.name for a in gradebook.assignments if any(map(_is_whole, a.notebooks))}
    for lesson in {Path(notebook).parent.name for notebook in notebooks} - known:
        with tempfile.TemporaryDirectory() as discarded:
            directory.assignment_id, directory.release_directory = lesson, discarded
            directory.student_id = "."
            GenerateAssignment(coursedir=directory, config=config).start()


def _is_whole(notebook: Notebook) -> bool:
    saved = {cell.name for cell in notebook.source_cells}
    return bool(saved) and saved >= {cell.name for cell in notebook.grade_cells}
