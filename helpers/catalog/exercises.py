"""What an exercise is, and how a notebook's cells say so.

An exercise is three cells in a row: its statement, its answer and its check. An author writes the
title once, on the answer's first line, and the points once, on the check. The build copies both
into the statement's heading.

A written question is two Markdown cells: its statement, with the rubric, and its answer. A person
marks it. It is numbered among the exercises.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any, Literal

from helpers.catalog.core_path import going_further
from helpers.language import Message

Cell = Mapping[str, Any]  # As nbformat gives it, or as plain JSON, which is quicker to read.
Kind = Literal["answer", "check", "written"]

_ID = r"(?P<exercise>\d\d\.\d+)"
# The first line of each of the three cells. Learners edit the last two, so those are lenient.
HEADING = re.compile(
    rf"^### (?P<word>Exercise|Question) {_ID}"
    r"(?:: (?P<title>[^\n]*) \((?P<points>\d+) points?\))?$",
    re.MULTILINE,
)
HEADER = re.compile(rf"(?m)^# *Exercise {_ID}\b(?:: (?P<title>.*))?")
CHECK = re.compile(rf"""(?m)^with check\(["']{_ID}["']\):""")
# A written question's heading in any language, up to its points.
QUESTION = re.compile(rf"(?m)^### [^\n\d]*{_ID}[:：] ?(?P<title>[^\n]*?)(?: ?[(（][^(（\n]*)?$")
DEFINITION = re.compile(r"(?m)^(?:async +def|def|class) +(\w+)")


@dataclass(frozen=True)
class Exercise:
    id: str  # The lesson's number and its own, such as "04.2". It never changes once released.
    title: str  # As its notebook has it. The English one is the key to its translations.
    points: int
    statement_cell: str  # That cell's id, which changes with its text.
    answer: str  # The answer cell's code: the starter in a student's notebook, else the solution.
    check: str  # The check cell's code. Only a solution notebook has the hidden tests.
    is_further: bool = False  # Off the core path.

    @property
    def answer_cell(self) -> str:
        return cell_id("answer", self.id)

    @property
    def check_cell(self) -> str:
        return cell_id("check", self.id)

    @property
    def worked(self) -> str:
        """A solution's answer as a student would have written it, without the author's marks."""
        code = re.sub(r"(?s)\n *### BEGIN STARTER.*?### END STARTER", "", self.answer)
        return re.sub(r"\n *### (BEGIN|END) SOLUTION", "", code)

    @property
    def names(self) -> frozenset[str]:
        """The functions and classes that its answer defines."""
        return frozenset(DEFINITION.findall(self.answer))


@dataclass(frozen=True)
class Question:
    id: str
    title: str
    points: int  # With 0 it counts only where a class file gives it points.
    statement: str  # Markdown, with the rubric.
    answer: str  # The empty form in a student's notebook, else a model answer.

    @property
    def answer_cell(self) -> str:
        return cell_id("written", self.id)


def read_exercises(cells: Sequence[Cell]) -> dict[str, Exercise]:
    """The exercises of a notebook as it was built, in order, by their ids."""
    exercises, further = {}, further_tasks(cells)
    for statement, answer, check in zip(cells, cells[1:], cells[2:], strict=False):
        header = HEADER.match(source_of(answer))
        if header and (key := exercise_of(check["id"], "check")):
            points = check["metadata"]["nbgrader"]["points"]
            exercises[key] = Exercise(
                key,
                header["title"],
                points,
                statement["id"],
                source_of(answer),
                source_of(check),
                is_further=key in further,
            )
    return exercises


def read_questions(cells: Sequence[Cell]) -> dict[str, Question]:
    questions = {}
    for statement, answer in zip(cells, cells[1:], strict=False):
        key, text = exercise_of(answer["id"], "written"), source_of(statement)
        for found in QUESTION.finditer(text) if key else ():
            if found["exercise"] == key:
                points = answer["metadata"]["nbgrader"]["points"]
                body = text[found.end() :].strip()
                questions[key] = Question(key, found["title"], points, body, source_of(answer))
    return questions


def further_tasks(cells: Sequence[Cell]) -> set[str]:
    """The exercises and written questions that the core path skips."""
    skipped = (cell["id"] for cell in compress(cells, going_further(cells)))
    return {exercise_of(key) or exercise_of(key, "written") for key in skipped} - {""}


def heading(exercise: str, title: str, points: float, is_written: bool = False) -> Message:
    values = {"exercise": exercise, "title": title, "points": f"{points:g}"}
    if is_written and points == 1:
        return Message("### Question {exercise}: {title} ({points} point)", values)
    if is_written:
        return Message("### Question {exercise}: {title} ({points} points)", values)
    if points == 1:
        return Message("### Exercise {exercise}: {title} ({points} point)", values)
    return Message("### Exercise {exercise}: {title} ({points} points)", values)


def cell_id(kind: Kind, exercise: str) -> str:
    """Such as "check-04-2". nbgrader's gradebook knows the cell by it too."""
    return f"{kind}-{exercise.replace('.', '-')}"


def exercise_of(cell: str, kind: Kind | None = None) -> str:
    """The exercise in the id of an answer or a check cell, or "" for any other id."""
    found = re.fullmatch(rf"(?:{kind or 'answer|check'})-(\d\d)-(\d+)", cell)
    return f"{found[1]}.{found[2]}" if found else ""


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])
