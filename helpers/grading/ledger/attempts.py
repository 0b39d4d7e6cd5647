"""Which of a student's attempts at a lesson counts."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from helpers.grading.assignment import Assignment
from helpers.grading.intake.downloads import BACKUPS, File
from helpers.grading.intake.submissions import Submission
from helpers.grading.ledger.results import Result
from helpers.grading.rebuild.extract import Cell, extract

_COUNTER = re.compile(r"(?: ?\((\d{1,3})\)|-(\d{1,3})|-Copy(\d+))(?=\.\w+$)")
_CANVAS_PREFIX = re.compile(r"^[^_]+_(?:late_)?\d+_\d+_", re.IGNORECASE)


@dataclass(eq=False)
class Attempt:
    submission: Submission
    assignment: Assignment
    cells: list[Cell]
    result: Result
    fault: str = ""  # Why its marks could not be brought up to date.

    @property
    def file(self) -> File:
        return self.submission.file

    @property
    def is_carried_over(self) -> bool:
        """From an earlier release. Its time is when it was graded, so the work is older."""
        return self.file.owner is not None

    @cached_property
    def answers(self) -> dict[str, list[str]]:
        """The words of each answer, without its helpers."""
        words: dict[str, list[str]] = {key: [] for key in self.assignment.exercises}
        for piece in extract(self.cells, self.assignment):
            words[piece.exercise] += piece.source.split() if piece.is_answer else []
        return words

    @cached_property
    def is_blank(self) -> bool:
        return not self.result.score and all(
            self.result.marks[key].verdict == "not started"
            or self.answers[key] == exercise.answer.split()
            for key, exercise in self.assignment.exercises.items()
        )

    def has_the_code_of(self, other: "Attempt", exercise: str) -> bool:
        if self.is_carried_over or other.is_carried_over:  # Its helpers were rewritten.
            return self.answers[exercise] == other.answers[exercise]
        return self.result.marks[exercise].answer == other.result.marks[exercise].answer


@dataclass
class Standing:
    """One student's attempts at one lesson."""

    counted: Attempt
    others: list[Attempt]


def standings(attempts: list[Attempt]) -> dict[tuple[str, str], Standing]:
    """By student and lesson."""
    groups = defaultdict(list)
    for attempt in attempts:
        groups[attempt.submission.owner.student, attempt.file.lesson].append(attempt)
    found = {}
    for key, group in sorted(groups.items()):
        counted = _choose(group) if len(group) > 1 else group[0]
        others = sorted((attempt for attempt in group if attempt is not counted), key=_by_time)
        for other in others:
            other.submission.fate = f"Another attempt counts: {counted.file.code}."
        found[key] = Standing(counted, others)
    return found


def _choose(attempts: list[Attempt]) -> Attempt:
    started = [attempt for attempt in attempts if not attempt.is_blank] or attempts
    own = [attempt for attempt in started if not attempt.is_carried_over]
    carried = []
    for old in (attempt for attempt in started if attempt.is_carried_over):
        originals = [attempt.submission for attempt in own if attempt.answers == old.answers]
        for original in originals:
            original.time = min(original.time, old.submission.time)
        if not originals:
            carried.append(old)
    downloads = {number for attempt in own for number in attempt.submission.downloads}
    finalists = [
        _of_one_download([a for a in own if n in a.submission.downloads]) for n in downloads
    ]
    latest = max(finalists or carried, key=_by_time)
    # Either may be the newer, if the file is older than the run that graded the other.
    rivals = [old for old in carried if old.submission.time >= latest.submission.time]
    return max([latest, *rivals], key=lambda attempt: attempt.result.score)


def _of_one_download(attempts: list[Attempt]) -> Attempt:
    """By time. But an LMS stamps all files alike, and numbers those of the same name."""

    def plain_name(attempt: Attempt) -> tuple[str, ...]:
        return tuple(_COUNTER.sub("", _CANVAS_PREFIX.sub("", p)) for p in attempt.file.parts)

    newest_first = sorted(attempts, key=_by_time, reverse=True)
    backups = [attempt for attempt in newest_first if BACKUPS in attempt.file.parts[1:-1]]
    main = [attempt for attempt in newest_first if attempt not in backups] or backups
    latest = max(main, key=_counter) if len(set(map(plain_name, main))) == 1 else main[0]
    return max([latest, *backups], key=lambda attempt: attempt.result.score)


def _by_time(attempt: Attempt) -> tuple[datetime, int, datetime, float, datetime, str, str]:
    """Where nothing tells which is later, the student gets the benefit of the doubt."""
    (saved, downloaded), file = attempt.submission.time, attempt.file
    score = attempt.result.score
    return saved, _counter(attempt), downloaded, score, file.modified, file.path, file.content


def _counter(attempt: Attempt) -> int:
    found = [m for part in attempt.file.parts if (m := _COUNTER.search(part))]
    return int("".join(found[0].groups(""))) if found else 0
