"""From a download to one chosen attempt for each student and lesson, and an account of the rest."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from helpers.grading.assignment import Assignment
from helpers.grading.intake.collect import InputFile, collect
from helpers.grading.intake.notebooks import language_of, read_cells, recognise
from helpers.grading.intake.owners import Owner, Owners
from helpers.grading.rebuild.extract import Cell
from helpers.language import ENGLISH

_COUNTER = re.compile(r"(?: ?\((\d{1,3})\)|-(\d{1,3})|-Copy(\d+))(?=\.\w+$)")
_CANVAS_PREFIX = re.compile(r"^[^_]+_(?:late_)?\d+_\d+_", re.IGNORECASE)


@dataclass
class Submission:
    file: InputFile
    owner: Owner = field(default_factory=Owner)
    lesson: str = ""
    language: str = ENGLISH
    cells: list[Cell] | None = None  # None unless it is a readable notebook of a lesson.
    fate: str = ""  # What became of it, if it was not graded.
    notes: list[str] = field(default_factory=list)


@dataclass
class Intake:
    files: list[Submission]
    chosen: dict[tuple[str, str], Submission]  # By student and lesson.


def take_in(source: Path, roster: dict[str, str], assignments: dict[str, Assignment]) -> Intake:
    files = [_read(file, assignments) for file in collect(source)]
    real = [submission for submission in files if not submission.file.is_litter]
    owners = Owners(roster, assignments, source.stem).assign({s.file.parts for s in real})
    spellings: dict[str, str] = {}  # "Mei" and "mei" would share a folder on Windows and macOS.
    attempts = defaultdict(list)
    for submission in real:
        submission.owner = owner = owners[submission.file.parts]
        if spellings.setdefault(owner.student.casefold(), owner.student) != owner.student:
            submission.owner = owner = Owner(note="Another student's id differs only in case.")
        if not owner.student and submission.cells is not None:
            why = owner.note or "Put it in a folder named after the student."
            submission.file.problem = f"Its owner is unclear. {why}"
        elif submission.cells is not None:
            attempts[owner.student, submission.lesson].append(submission)
        submission.fate = submission.file.problem or submission.fate

    chosen = {}
    for key, candidates in attempts.items():
        *earlier, latest = _in_order(candidates)
        chosen[key] = latest
        if earlier:
            paths = ", ".join(attempt.file.path for attempt in earlier)
            latest.notes.append(f"The latest of {len(candidates)} attempts; not graded: {paths}.")
            if earlier[-1].file.modified == latest.file.modified:
                latest.notes.append("Their times are equal, so their names decided.")
        for attempt in earlier:
            attempt.fate = f"An earlier attempt: {latest.file.path} counts."
    return Intake(files, chosen)


def _read(file: InputFile, assignments: dict[str, Assignment]) -> Submission:
    data, file.data = file.data, b""
    submission = Submission(file)
    if file.is_litter or file.problem:
        submission.fate = file.problem or "Ignored: a system or checkpoint file."
        return submission
    start = data[:2000].replace(b"\x00", b"")  # So that UTF-16 shows too.
    if not file.parts[-1].lower().endswith(".ipynb") and not re.search(rb'{\s*"cells"', start):
        submission.fate = "Ignored: not a notebook."
        return submission
    try:
        cells = read_cells(data)
    except ValueError as problem:
        file.problem = str(problem)
        assignment = recognise(data.decode("latin-1"), assignments)
    else:
        text = "\n".join(cell.source for cell in cells)
        assignment, submission.language = recognise(text, assignments), language_of(text)
        if assignment:
            submission.cells = cells
        else:
            file.problem = "It is a notebook, but not recognisably one of the lessons."
    submission.lesson = assignment.id if assignment else ""
    return submission


def _in_order(attempts: list[Submission]) -> list[Submission]:
    """By time. But an LMS stamps all files alike, and numbers those of the same name."""

    def counter(attempt: Submission) -> int:
        found = [m for part in attempt.file.parts if (m := _COUNTER.search(part))]
        return int("".join(found[0].groups(""))) if found else 0

    def plain_name(attempt: Submission) -> tuple[str, ...]:
        return tuple(_COUNTER.sub("", _CANVAS_PREFIX.sub("", p)) for p in attempt.file.parts)

    if len(set(map(plain_name, attempts))) == 1:
        return sorted(attempts, key=lambda a: (counter(a), a.file.modified, a.file.path))
    return sorted(attempts, key=lambda a: (a.file.modified, counter(a), a.file.path))
