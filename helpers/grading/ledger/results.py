"""The marks of one notebook, kept so that a later run can skip it."""

from dataclasses import dataclass, field

from helpers.grading.assignment import Assignment
from helpers.grading.ledger.marks import Mark


@dataclass
class Result:
    marks: dict[str, Mark]
    # Of everything that decides the marks, but the time limit. Empty until an earlier release's
    # marks have been looked at once.
    digest: str = ""
    seconds: float = 0  # The time limit.
    confined: bool | None = None  # None if an earlier release ran it.
    retried: list[str] = field(default_factory=list)  # The exercises that timed out at first.
    first_verdicts: dict[str, str] = field(default_factory=dict)  # If it has been regraded.

    @property
    def score(self) -> float:
        return sum(mark.score for mark in self.marks.values())

    @property
    def timed_out(self) -> list[str]:
        return [key for key, mark in self.marks.items() if mark.timed_out]

    @property
    def verdicts(self) -> dict[str, str]:
        return {key: mark.verdict for key, mark in self.marks.items()}

    def fits(self, assignment: Assignment) -> bool:
        """Whether these are marks for today's exercises and points."""
        exercises = assignment.exercises
        return self.marks.keys() == exercises.keys() and all(
            mark.score == exercises[key].points
            for key, mark in self.marks.items()
            if mark.verdict == "passed"
        )
