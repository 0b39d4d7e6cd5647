"""What an instructor should know about a graded row."""

from collections.abc import Iterator

from helpers.grading.intake.handouts import differing_exercises
from helpers.grading.ledger.attempts import Attempt, Standing
from helpers.grading.ledger.by_hand import HandMark, combined


def notes_on(standing: Standing, by_hand: dict[str, list[HandMark]]) -> list[str]:
    """`by_hand` is by exercise."""
    return [
        standing.counted.submission.owner.note,
        *_on_attempts(standing),
        *_on_the_run(standing.counted),
        *_on_the_handout(standing.counted),
        *_on_marks_by_hand(standing, by_hand),
    ]


def _on_attempts(standing: Standing) -> Iterator[str]:
    counted = standing.counted

    def is_a_copy(other: Attempt) -> bool:
        if other.is_carried_over:
            return (other.answers, other.result.score) == (counted.answers, counted.result.score)
        return other.file.content == counted.file.content

    if not (others := [other for other in standing.others if not is_a_copy(other)]):
        return
    (saved, _), count = counted.submission.time, len(others) + 1
    later = [o for o in others if o.submission.time[0] > saved and not o.is_carried_over]
    which = "One" if later or counted.is_carried_over else "The latest"
    yield f"{which} of {count} attempts; not counted: {', '.join(map(_named, others))}."
    if any(other.is_blank for other in later):
        yield "A later copy is blank."
    if any(other.submission.time[0] == saved for other in others):
        yield "Their times are equal, so check that the right one counts."
    if counted.is_carried_over:
        yield "It was graded by an earlier release, which kept no time, so the better one counts."
    best = max(others, key=lambda other: other.result.score)
    if best.result.score > counted.result.score:
        yield f"{_named(best)} scored more: {best.result.score:g}."


def _named(attempt: Attempt) -> str:
    return f"{attempt.file.path} ({attempt.file.code})"


def _on_the_run(attempt: Attempt) -> Iterator[str]:
    result = attempt.result
    if attempt.fault:
        yield f"It could not be regraded, so its marks are the old ones. {attempt.fault}"
    for key, mark in result.marks.items():
        if mark.timed_out:
            yield f"{key} timed out, and was tried again alone. A longer --timeout tries once more."
        elif key in result.retried:
            yield f"{key} timed out, and finished when it was tried again alone."
        first = result.first_verdicts.get(key, mark.verdict)
        if (first == "passed") != (mark.verdict == "passed"):
            yield f"Regraded: {key} was {first}, and is now {mark.verdict}."
        yield from (flag if key in flag else f"{key}: {flag}" for flag in mark.flags)


def _on_the_handout(attempt: Attempt) -> Iterator[str]:
    failed = [key for key, verdict in attempt.result.verdicts.items() if verdict != "passed"]
    if failed and not attempt.is_carried_over:
        differing = differing_exercises(attempt.cells, attempt.assignment, attempt.file.language)
        if keys := ", ".join(key for key in failed if key in differing):
            yield f"It may be from an older handout: {keys} is not as in today's, and did not pass."


def _on_marks_by_hand(standing: Standing, by_hand: dict[str, list[HandMark]]) -> Iterator[str]:
    counted = standing.counted
    attempts = {attempt.file.code: attempt for attempt in [counted, *standing.others]}
    exercises = counted.assignment.exercises
    if any(combined(by_hand.get(key, [])).is_a_mark for key in exercises):
        yield "Includes marks entered by hand."
    for key, marks in sorted(by_hand.items()):
        if key not in exercises:
            yield f"{key} was marked by hand, but is no longer in the lesson."
            continue
        seen = [attempts.get(mark.file) for mark in marks]
        if not all(attempt and counted.has_the_code_of(attempt, key) for attempt in seen):
            yield f"The code of {key} has changed since it was marked by hand."
        scored, points = [mark for mark in marks if mark.given.is_a_mark], exercises[key].points
        if scored and (then := scored[0].points) != points:
            yield f"The points of {key} have changed from {then:g} to {points} since it was marked."
        automatic = counted.result.marks[key].score
        scores = dict.fromkeys(f"{mark.given.applied_to(automatic):g}" for mark in scored)
        if len(scores) > 1:
            both = " and ".join(scores)
            yield f"{key} was marked by hand under two ids, as {both}. The first counts."
