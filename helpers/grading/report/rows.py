"""One row for each student and lesson, and one for each file that fits no such row."""

from collections import defaultdict
from dataclasses import dataclass, field

from helpers.grading.assignment import Assignment
from helpers.grading.intake.submissions import Submission
from helpers.grading.ledger.attempts import Standing
from helpers.grading.ledger.by_hand import ByHand, HandMark, HandMarks, Seat, combined
from helpers.grading.ledger.formats import folder_name
from helpers.grading.ledger.marks import Mark
from helpers.grading.report.notes import notes_on
from helpers.language import ENGLISH


@dataclass
class Row:
    student: str
    name: str
    lesson: str
    status: str
    max_score: int | None
    submission: Submission | None = None
    notes: list[str] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    by_hand: dict[str, ByHand] = field(default_factory=dict)

    @property
    def scores(self) -> dict[str, float]:
        return {key: self.by_hand[key].applied_to(mark.score) for key, mark in self.marks.items()}

    @property
    def score(self) -> float | None:
        return sum(self.scores.values()) if self.status == "graded" else None

    @property
    def file(self) -> str:
        return self.submission.file.path if self.submission else ""

    @property
    def language(self) -> str:
        return self.submission.file.language if self.submission else ENGLISH

    @property
    def seat(self) -> Seat:
        return folder_name(self.student), self.lesson


def make_rows(
    submissions: list[Submission],
    roster: dict[str, str],
    assignments: dict[str, Assignment],
    standings: dict[tuple[str, str], Standing],
    by_hand: HandMarks,
) -> list[Row]:
    live = [submission for submission in submissions if not submission.is_settled]
    owners = sorted((s.owner.student, s.owner.name) for s in live if s.owner.student)
    names = dict(owners) | roster
    lessons = sorted({submission.file.lesson for submission in live} - {""})
    points = {key: sum(e.points for e in assignments[key].exercises.values()) for key in lessons}
    rows = {
        (student, lesson): Row(student, name, lesson, "missing", points[lesson])
        for student, name in sorted(names.items())
        for lesson in lessons
    }
    hand_marks: dict[Seat, dict[str, list[HandMark]]] = defaultdict(dict)
    for (student, lesson, exercise), marks in by_hand.by_place().items():
        hand_marks[student, lesson][exercise] = marks
    for key, standing in standings.items():
        row, counted = rows[key], standing.counted
        own = hand_marks[row.seat]
        row.status, row.submission, row.marks = "graded", counted.submission, counted.result.marks
        row.by_hand = {exercise: combined(own.get(exercise, [])) for exercise in row.marks}
        row.notes = notes_on(standing, own)

    strays = []
    for submission in (submission for submission in live if not submission.is_attempt):
        if not _add_to_its_rows(submission, rows):
            student, lesson = submission.owner.student, submission.file.lesson
            row = Row(student, names.get(student, ""), lesson, "error", points.get(lesson))
            row.submission, row.notes = submission, [submission.problem or "Not a notebook."]
            strays.append(row)
    waiting = {mark.file for mark in by_hand.marks if not mark.student}
    unowned = {stray.lesson for stray in strays if not stray.student}
    for row in [*rows.values(), *strays]:
        if row.status == "missing" and row.lesson in unowned:
            row.notes.append("A notebook with no clear owner may be theirs.")
        if row.submission and row.submission.file.code in waiting:
            row.notes.append("Its marks by hand are kept until it can be graded.")
        row.notes = list(dict.fromkeys(filter(None, row.notes)))
    return [*rows.values(), *strays]


def _add_to_its_rows(submission: Submission, rows: dict[tuple[str, str], Row]) -> bool:
    """Note a file that was not graded. Returns False if it needs a row of its own."""
    file, problem = submission.file, submission.problem
    keys = [(submission.owner.student, lesson) for lesson in submission.lessons]
    own = [rows[key] for key in keys if key in rows]
    if not own or (problem and len(own) > 1):
        return False
    for row in own:
        note = f"Not graded: {file.path}. {problem}" if problem else f"Not a notebook: {file.path}."
        if len(own) == 1 and row.status == "missing":  # They did hand something in.
            row.status, row.submission, note = "error", submission, problem or note
        row.notes.append("" if _is_mended(submission, row) else note)
    return True


def _is_mended(broken: Submission, row: Row) -> bool:
    """A later file of the same name was graded."""
    if row.status != "graded" or not row.submission or row.submission.file.owner:
        return False
    return row.file == broken.file.path and row.submission.time > broken.time
