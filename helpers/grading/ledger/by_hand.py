"""Marks by hand. Each belongs to the file that Formgrader showed, and so to that file's owner."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

Seat = tuple[str, str]  # A submission in the gradebook: the student's folder name, and the lesson.
Place = tuple[str, str, str]  # A seat, and an exercise.


@dataclass(frozen=True)
class ByHand:
    """What Formgrader lets an instructor enter for one exercise."""

    score: float | None = None
    extra: float | None = None
    comment: str = ""

    @property
    def is_a_mark(self) -> bool:
        return self.score is not None or bool(self.extra)

    def applied_to(self, automatic: float) -> float:
        return (automatic if self.score is None else self.score) + (self.extra or 0)


@dataclass(frozen=True)
class HandMark:
    student: str  # As in its seat. Empty while its file has none.
    lesson: str
    exercise: str
    file: str  # The code of the file that it was given for.
    points: float  # What the exercise was worth then.
    given: ByHand


@dataclass
class HandMarks:
    marks: list[HandMark] = field(default_factory=list)
    shown: list[tuple[Seat, str]] = field(default_factory=list)  # The file in each seat.

    def by_place(self) -> dict[Place, list[HandMark]]:
        """A place has several if a roster showed that two students were one."""
        places = defaultdict(list)
        for mark in self.marks:
            places[mark.student, mark.lesson, mark.exercise].append(mark)
        return places

    def take_in(self, entered: dict[Place, tuple[ByHand, float]], shown: dict[Seat, str]) -> None:
        """Whatever the gradebook has, with its points, that was not put there from this list."""
        places = self.by_place()
        for place, (given, points) in entered.items():
            if place[:2] in shown and given != combined(places[place]):
                mark = HandMark(*place, shown[place[:2]], points, given)
                places[place] = [mark] if given != ByHand() else []
        self.marks = [mark for marks in places.values() for mark in marks]

    def follow(self, owners: dict[str, tuple[str, str]], shown: dict[Seat, str]) -> None:
        """Move each mark to its owner's seat. `owners` has each file's student and present code."""

        def moved(mark: HandMark) -> HandMark:
            student, file = owners.get(mark.file, (mark.student, mark.file))
            has_seat = (student, mark.lesson) in shown
            return replace(mark, student=student if has_seat else "", file=file)

        counted = set(shown.values())
        self.marks = sorted(map(moved, self.marks), key=lambda m: (m.file not in counted, m.file))
        self.shown = sorted(shown.items())


def combined(marks: list[HandMark]) -> ByHand:
    """The first of the marks, and all the comments."""
    first = next((mark.given for mark in marks if mark.given.is_a_mark), ByHand())
    comments = dict.fromkeys(mark.given.comment for mark in marks if mark.given.comment)
    return replace(first, comment="\n".join(comments))
