"""A lesson as the grader needs it."""

from functools import cached_property

import nbformat
from nbformat import NotebookNode

from helpers.authoring.handout import student_version
from helpers.catalog.exercises import Exercise, read_exercises
from helpers.catalog.lessons import Lesson


class Assignment:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.id = lesson, lesson.id

    @cached_property
    def solution(self) -> NotebookNode:
        notebook: NotebookNode = nbformat.read(self.lesson.solution, as_version=4)
        return notebook

    @cached_property
    def handout(self) -> NotebookNode:
        return student_version(self.solution)

    @cached_property
    def locked(self) -> list[str]:
        """The code of the set-up cell and the given cells."""
        cells = self.solution.cells
        return [c.source for c in cells if {"setup", "given"} & set(c.metadata.get("tags", []))]

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        """As students get them: each `answer` is the starter."""
        return read_exercises(self.handout.cells)
