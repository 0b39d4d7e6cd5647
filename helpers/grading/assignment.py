"""A lesson as the grader needs it."""

from functools import cached_property

import nbformat
from nbformat import NotebookNode

from helpers.authoring.handout import student_version
from helpers.authoring.translation.editions import edition
from helpers.catalog.exercises import Exercise, Question, read_exercises, read_questions
from helpers.catalog.lessons import Lesson
from helpers.language import ENGLISH, languages


class Assignment:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.id = lesson, lesson.id
        self._editions: dict[str, list[NotebookNode]] = {}

    @cached_property
    def solution(self) -> NotebookNode:
        notebook: NotebookNode = nbformat.read(self.lesson.solution, as_version=4)
        return notebook

    @cached_property
    def handout(self) -> NotebookNode:
        return student_version(self.solution)

    @cached_property
    def locked(self) -> dict[str, list[str]]:
        """The code of the set-up cell and the given cells, each with its text in every edition."""
        return {
            cell.source: [self.cells_in(language)[position].source for language in languages()]
            for position, cell in enumerate(self.handout.cells)
            if {"setup", "given"} & set(cell.metadata.get("tags", []))
        }

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        """As students get them: each `answer` is the starter."""
        return read_exercises(self.handout.cells)

    @cached_property
    def questions(self) -> dict[str, Question]:
        return read_questions(self.handout.cells)

    @cached_property
    def points(self) -> dict[str, float]:
        """Of what counts when no class file says otherwise."""
        written = {key: question for key, question in self.questions.items() if question.points}
        return {key: task.points for key, task in sorted((self.exercises | written).items())}

    def cells_in(self, language: str) -> list[NotebookNode]:
        """Of today's handout. Made afresh, since the copy in `notebooks/` may be worked in."""
        if language == ENGLISH:
            return list(self.handout.cells)
        if language not in self._editions:
            self._editions[language] = student_version(edition(self.solution, language)).cells
        return self._editions[language]
