"""Was a notebook made from today's handout?"""

import json
import re
from collections.abc import Iterable
from functools import lru_cache

from helpers.catalog.exercises import CHECK, source_of
from helpers.grading.assignment import Assignment
from helpers.grading.rebuild.extract import Cell
from helpers.language import ENGLISH

# In any language, without the heading, which holds the points, and without the hints.
_STATEMENT = re.compile(r"(?ms)^### [^\n\d]*(\d\d\.\d+)[^\n]*\n(.*?)(?:<details>|\Z)")


def differing_exercises(cells: list[Cell], assignment: Assignment, language: str) -> list[str]:
    """Those whose statement or visible check is not today's, and those that it lacks."""
    stated = _statements(cell.source for cell in cells if not cell.is_code)
    today = _todays_statements(assignment, language)
    code = "\n".join(cell.source for cell in cells if cell.is_code)
    checked, plain_code = set(CHECK.findall(code)), _plain(code)
    return [
        key
        for key, exercise in assignment.exercises.items()
        if (key in stated and stated[key] != today.get(key))
        or (key in checked and _plain(exercise.check) not in plain_code)
        or (key not in stated and key not in checked)
    ]


@lru_cache(maxsize=64)
def _todays_statements(assignment: Assignment, language: str) -> dict[str, str]:
    cells = assignment.handout.cells
    if language != ENGLISH:
        cells = json.loads(assignment.lesson.in_language(language).student.read_bytes())["cells"]
    return _statements(source_of(cell) for cell in cells if cell["cell_type"] == "markdown")


def _statements(texts: Iterable[str]) -> dict[str, str]:
    return {key: _plain(body) for text in texts for key, body in _STATEMENT.findall(text)}


def _plain(text: str) -> str:
    return "".join(text.split())
