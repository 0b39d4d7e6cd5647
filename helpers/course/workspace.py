"""A learner's own copy of the notebooks, and JupyterLab on top of it."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from helpers.course.catalog import student_lessons
from helpers.paths import write_whole


def init(workspace: Path) -> list[Path]:
    """Copy the notebooks that are missing, and return them. Nothing is overwritten."""
    added = []
    for lesson in student_lessons():
        target = lesson.in_workspace(workspace)
        if not target.exists():
            write_whole(target, lesson.student.read_text(encoding="utf-8"))
            added.append(target)
    return added


def first_unfinished(workspace: Path) -> Path:
    notebooks = [lesson.in_workspace(workspace) for lesson in student_lessons()]
    return next((path for path in notebooks if not _is_finished(path)), notebooks[-1])


def _is_finished(path: Path) -> bool:
    """Whether every check in the saved notebook shows a pass."""
    try:
        cells = json.loads(path.read_bytes())["cells"]
        checks = [cell for cell in cells if "".join(cell["source"]).startswith("with check(")]
        return bool(checks) and all(
            any("course" in output.get("metadata", {}) for output in cell.get("outputs", []))
            for cell in checks
        )
    except (KeyError, TypeError, ValueError):
        return False


def lab(workspace: Path, options: Sequence[str]) -> int:
    """Run JupyterLab until it is shut down."""
    lesson = first_unfinished(workspace).relative_to(workspace).as_posix()
    command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={workspace.resolve()}"]
    command += [f"--LabApp.default_url=/lab/tree/{quote(lesson)}"]
    # These three would each make the page or the server call out to the web.
    command += [
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if os.name == "posix":  # Become JupyterLab, so that signals and Ctrl+C go straight to it.
        os.chdir(workspace)
        sys.stdout.flush()
        os.execv(sys.executable, [*command, *options])
    return subprocess.call([*command, *options], cwd=workspace)
