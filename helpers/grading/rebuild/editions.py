"""Editions differ in their comments and docstrings, which must make no difference to a mark."""

from functools import lru_cache

from helpers.grading.assignment import Assignment
from helpers.grading.rebuild.names import normalised
from helpers.language import translated_languages


def in_english(code: str, assignment: Assignment) -> str:
    """The English cell, if this is a cell of the handout in any edition. Else the code itself."""
    return _english_cells(assignment).get(normalised(code), code)


@lru_cache(maxsize=64)
def _english_cells(assignment: Assignment) -> dict[str, str]:
    cells = assignment.handout.cells
    return {
        normalised(translated.source): english.source
        for language in translated_languages()
        for english, translated in zip(cells, assignment.cells_in(language), strict=True)
        if english.cell_type == "code"
    }
