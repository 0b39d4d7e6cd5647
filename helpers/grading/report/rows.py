"""One row for each student and lesson, and one for each file that fits no such row."""

from collections import defaultdict
from dataclasses import dataclass, field

from helpers.grading.assignment import Assignment
from helpers.grading.intake.attempts import Intake, Submission
from helpers.grading.ledger.gradebook import Entry
from helpers.grading.ledger.marks import Mark
from helpers.grading.ledger.results import Result, folder_name
from helpers.language import ENGLISH


@dataclass
class Row:
    student: str
    name: str
    lesson: str
    status: str
    max_score: int | None
    file: str = ""
    notes: list[str] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    language: str = ENGLISH

    @property
    def score(self) -> float | None:
        return sum(e.score for e in self.entries.values()) if self.status == "graded" else None

    @property
    def folder(self) -> str:
        return folder_name(self.student)


def make_rows(
    intake: Intake,
    roster: dict[str, str],
    assignments: dict[str, Assignment],
    results: dict[tuple[str, str], Result],
    entries: dict[tuple[str, str], dict[str, Entry]],
) -> list[Row]:
    names = {result.student: result.name for result in results.values()}
    names |= {s.owner.student: s.owner.name for s in intake.files if s.owner.student} | roster
    in_download = {submission.lesson for submission in intake.files} - {""}
    lessons = sorted(in_download | {lesson for _, lesson in results})

    def points(lesson: str) -> int | None:
        return sum(e.points for e in assignments[lesson].exercises.values()) if lesson else None

    rows = {
        (student, lesson): Row(student, name, lesson, "missing", points(lesson))
        for student, name in sorted(names.items())
        for lesson in lessons
    }
    for key, result in results.items():
        row, submission = rows[key], intake.chosen.get(key)
        row.status, row.file, row.marks = "graded", result.file, result.marks
        row.entries, row.language = entries[row.folder, row.lesson], result.language
        row.notes = [submission.owner.note, *submission.notes] if submission else [_EARLIER]
        if any(entry.is_by_hand for entry in row.entries.values()):
            row.notes.append("Includes marks entered by hand.")

    strays = []
    others: dict[str, list[Submission]] = defaultdict(list)
    for submission in intake.files:
        student, path, problem = (
            submission.owner.student,
            submission.file.path,
            submission.file.problem,
        )
        lesson = submission.lesson or (min(in_download) if len(in_download) == 1 else "")
        if not problem:
            if student and submission.cells is None:
                others[student].append(submission)
            elif not student and not submission.file.is_litter:
                strays.append(Row("", "", "", "error", None, path, ["Not a notebook."]))
        elif found := rows.get((student, lesson)):
            if found.status == "missing":
                found.status, found.file, found.notes = "error", path, [problem]
            else:
                found.notes.append(f"Not graded: {path}. {problem}")
        else:
            name, lesson = names.get(student, ""), submission.lesson
            strays.append(Row(student, name, lesson, "error", points(lesson), path, [problem]))
    for student, files in others.items():
        paths = ", ".join(submission.file.path for submission in files)
        own = [rows[student, lesson] for lesson in lessons]
        for row in own:
            row.notes.append(f"Not a notebook: {paths}.")
        if len(own) == 1 and own[0].status == "missing":  # They did hand something in.
            own[0].status, own[0].file = "error", files[0].file.path
    for row in rows.values():
        row.notes = list(filter(None, row.notes))
    return [*rows.values(), *strays]


_EARLIER = "Graded in an earlier run, and not in this download."
