"""Was a notebook made from today's handout?"""

import re
from collections.abc import Iterable
from functools import lru_cache

from helpers.catalog.exercises import CHECK
from helpers.grading.assignment import Assignment
from helpers.grading.rebuild.extract import WHOLE_CHECK, Cell
from helpers.grading.rebuild.names import normalised

# In any language, without the heading, which holds the points, and without the hints.
_STATEMENT = re.compile(r"(?ms)^### [^\n\d]*(\d\d\.\d+)[^\n]*\n(.*?)(?:<details>|\Z)")


def differing_exercises(cells: list[Cell], assignment: Assignment, language: str) -> list[str]:
    """Those whose statement or visible check is not today's, and those that it lacks."""
    stated = _statements(cell.source for cell in cells if not cell.is_code)
    today = _todays_statements(assignment, language)
    code = "\n".join(cell.source for cell in cells if cell.is_code)
    checked, plain_code = set(CHECK.findall(code)), _bare(code)
    return [
        key
        for key, exercise in assignment.exercises.items()
        if (key in stated and stated[key] != today.get(key))
        or (key in checked and _bare(exercise.check) not in plain_code)
        or (key not in stated and key not in checked)
    ]


def edited_checks(cells: list[Cell], assignment: Assignment) -> dict[str, str]:
    """The code of each visible check that is not as in today's handout, by exercise."""
    edited, code = {}, [cell for cell in cells if cell.is_code]
    for key, exercise in assignment.exercises.items():
        copies = [
            m[0] for c in code for m in WHOLE_CHECK.finditer(c.source) if m["exercise"] == key
        ]
        own = [cell.source for cell in code if cell.id == exercise.check_cell]
        today = normalised(exercise.check)
        for source in copies or own:
            if _plain(source) != _plain(exercise.check) and normalised(source) != today:
                edited[key] = _plain(source)
    return edited


@lru_cache(maxsize=64)
def _todays_statements(assignment: Assignment, language: str) -> dict[str, str]:
    cells = assignment.cells_in(language)
    return _statements(cell.source for cell in cells if cell.cell_type == "markdown")


def _statements(texts: Iterable[str]) -> dict[str, str]:
    return {key: _bare(body) for text in texts for key, body in _STATEMENT.findall(text)}


def _bare(text: str) -> str:
    """Without comments, which differ between editions."""
    return _plain(re.sub(r"(?m)(?:^|\s)# .*", "", text))


def _plain(text: str) -> str:
    return "".join(text.split())
