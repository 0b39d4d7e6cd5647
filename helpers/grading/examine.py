"""From the cells of one notebook to its marks. This knows nothing of students or earlier runs."""

import hashlib

from nbformat import NotebookNode

from helpers.grading.assignment import Assignment
from helpers.grading.ledger.marks import Mark
from helpers.grading.ledger.scoring import judge
from helpers.grading.rebuild.extract import Cell, extract
from helpers.grading.rebuild.steps import rebuild
from helpers.grading.run.runner import Runner
from helpers.paths import PACKAGE
from helpers.replay.recording import shipped_path


def digest(cells: list[Cell], assignment: Assignment, seconds: float) -> str:
    """Of everything that decides the verdicts, so that the same work is never run twice."""
    inputs = [shipped_path(assignment.id), *sorted(PACKAGE.glob("checks/*.py"))]
    context = b"".join(path.read_bytes() for path in inputs) + b"%f" % seconds
    steps = rebuild(extract(cells, assignment), assignment)
    return hashlib.sha256(context + repr(steps).encode()).hexdigest()


class Examiner:
    """Examines notebooks of one lesson, from any number of threads."""

    def __init__(self, assignment: Assignment, sandbox: list[str], seconds: float) -> None:
        self._assignment = assignment
        self._runner = Runner(assignment, sandbox, seconds)

    def examine(self, cells: list[Cell]) -> tuple[NotebookNode, dict[str, Mark]]:
        """The notebook for Formgrader, and the marks. Raises GraderFault if it cannot tell."""
        steps = rebuild(extract(cells, self._assignment), self._assignment)
        return judge(self._assignment, steps, self._runner.run(steps))

    def close(self) -> None:
        self._runner.close()
