"""Make the student version with nbgrader."""

import copy
import re
import textwrap
from typing import Any

from nbformat import NotebookNode
from nbgrader import preprocessors as stock

from helpers.authoring.translation.code import rewrite_code
from helpers.catalog.exercises import HEADER
from helpers.catalog.fingerprint import fingerprint
from helpers.language import ENGLISH, Message, read_translations, speaking

_BUG_HUNT = re.compile(
    r"^ *### BEGIN SOLUTION\n(?:(?!### END SOLUTION).)*### END SOLUTION\n\s*?"
    r"^(?P<indent> *)### BEGIN STARTER\n(?P<starter>.*?)\n *### END STARTER",
    re.MULTILINE | re.DOTALL,
)


class ClearSolutionsKeepingStarters(stock.ClearSolutions):  # type: ignore[misc]
    """Where a commented starter block follows a solution, it takes the solution's place.

    A written answer goes whole, whatever regions it marks.
    """

    def preprocess(self, notebook: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        stub = Message("*Double-click here, and write your answer in place of this line.*")
        self.text_stub = stub.in_language(notebook.metadata.course.get("language", ENGLISH))
        cleared: tuple[NotebookNode, Any] = super().preprocess(notebook, resources)
        return cleared

    def _replace_solution_region(self, cell: NotebookNode, language: str) -> bool:
        def starter(found: re.Match[str]) -> str:
            code = re.sub(r"(?m)^ *# ?", "", found["starter"])
            return textwrap.indent(code, found["indent"])

        if "written" in cell.metadata.get("tags", []):
            return False
        cell.source, bug_hunts = _BUG_HUNT.subn(starter, cell.source)
        return bool(super()._replace_solution_region(cell, language) or bug_hunts)


class TranslateCode(stock.NbGraderPreprocessor):  # type: ignore[misc]
    """Only now is a bug hunt's starter code, and not a comment."""

    def preprocess(self, notebook: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        about = notebook.metadata.course
        if (language := about.get("language", ENGLISH)) == ENGLISH:
            return notebook, resources
        translations = read_translations(language, about.lesson)

        def translated(english: str, *_: object) -> str:
            return translations.get(english, english)

        def header(found: re.Match[str]) -> str:  # Its first words are how an answer is found.
            return f"# Exercise {found['exercise']}: {translated(found['title'])}"

        with speaking(language):
            for cell in notebook.cells:
                if cell.cell_type == "code":
                    cell.source = rewrite_code(cell.source, about.lesson, translated)
                    cell.source = HEADER.sub(header, cell.source)
        return notebook, resources


class Fingerprint(stock.NbGraderPreprocessor):  # type: ignore[misc]
    """Notes what the cells said when they were built."""

    def preprocess(self, notebook: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        notebook.metadata.course.pop("recording", None)
        notebook.metadata.course.fingerprint = fingerprint(notebook)
        return notebook, resources


PREPROCESSORS = [
    stock.LockCells,
    ClearSolutionsKeepingStarters,
    TranslateCode,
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
