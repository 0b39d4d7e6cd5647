"""Make the student version with nbgrader, and tell whether someone has worked in one."""

import copy
import hashlib
import json
import re
import textwrap
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbgrader import preprocessors as stock

_BUG_HUNT = re.compile(
    r"^ *### BEGIN SOLUTION\n(?:(?!### END SOLUTION).)*### END SOLUTION\n\s*?"
    r"^(?P<indent> *)### BEGIN STARTER\n(?P<starter>.*?)\n *### END STARTER",
    re.MULTILINE | re.DOTALL,
)


class ClearSolutionsKeepingStarters(stock.ClearSolutions):  # type: ignore[misc]
    """Where a commented starter block follows a solution, it takes the solution's place."""

    def _replace_solution_region(self, cell: NotebookNode, language: str) -> bool:
        def starter(found: re.Match[str]) -> str:
            code = re.sub(r"(?m)^ *# ?", "", found["starter"])
            return textwrap.indent(code, found["indent"])

        cell.source, bug_hunts = _BUG_HUNT.subn(starter, cell.source)
        return bool(super()._replace_solution_region(cell, language) or bug_hunts)


class Fingerprint(stock.NbGraderPreprocessor):  # type: ignore[misc]
    """Notes what the cells said when they were built."""

    def preprocess(self, notebook: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        notebook.metadata.course.pop("recording", None)
        notebook.metadata.course.fingerprint = _fingerprint(notebook)
        return notebook, resources


PREPROCESSORS = [
    stock.LockCells,
    ClearSolutionsKeepingStarters,
    stock.ClearOutput,
    stock.CheckCellMetadata,
    stock.ComputeChecksums,
    stock.SaveCells,  # Before the hidden tests go: grading restores them from the gradebook.
    stock.ClearHiddenTests,
    stock.ComputeChecksums,
    stock.CheckCellMetadata,
    Fingerprint,
]


def student_version(solution: NotebookNode) -> NotebookNode:
    """What `nbgrader generate_assignment` writes, without deleting a folder to get there."""
    notebook = copy.deepcopy(solution)
    for step in PREPROCESSORS:
        if step is not stock.SaveCells:
            notebook, _ = step().preprocess(notebook, {})
    return notebook


def is_worked_in(path: Path) -> bool:
    """Whether a student notebook was edited or run since it was built. If in doubt, it was."""
    if not path.exists():
        return False
    try:
        notebook = json.loads(path.read_bytes())
        edited = notebook["metadata"]["course"]["fingerprint"] != _fingerprint(notebook)
        return edited or any(cell.get("outputs") for cell in notebook["cells"])
    except (KeyError, TypeError, ValueError):
        return True


def _fingerprint(notebook: dict[str, Any]) -> str:
    sources = ["".join(cell["source"]) for cell in notebook["cells"]]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]
