"""A student's notebook as Restart and Run All runs it, but with the instructor's locked cells."""

import re
from collections.abc import Iterator
from dataclasses import replace

from helpers.grading.assignment import Assignment
from helpers.grading.rebuild import locked
from helpers.grading.rebuild.editions import in_english
from helpers.grading.rebuild.extract import WHOLE_CHECK, Cell, answered, segments
from helpers.grading.rebuild.names import names_in, normalised, parse, unparse
from helpers.grading.rebuild.steps import Step, lesson_steps

# These only measure or silence a cell. Without them, it can be read as Python.
_WRAPPER = re.compile(r"\A\s*%%(?:time|capture)\b.*\n")


def as_written(cells: list[Cell], assignment: Assignment) -> list[Step]:
    lesson = lesson_steps(assignment)
    checks = {step.exercise: step for step in lesson if step.kind == "check"}
    steps = [step for step in lesson if step.kind == "setup"]

    def add(step: Step) -> None:
        """After any given cells that it relies on, and that were deleted or moved below it."""
        place = checks[step.exercise] if step.kind == "answer" else step
        if place.kind in ("given", "check"):
            above = lesson[: lesson.index(place)]
            steps.extend([each for each in above if each.kind == "given" and each not in steps])
        steps.append(step)

    for step in _their_steps(cells, assignment, lesson, checks):
        if step.kind == "helper":
            originals = locked.originals_of(step.source, assignment)
            for original in lesson:
                if original.source in originals and original not in steps:
                    add(original)
            step = _leaving_alone(locked.names_made_by(originals), step)
        if step.kind != "setup":
            add(step)
    for check in checks.values():
        if check not in steps:
            add(check)
    return _with_helpers_placed(steps)


def agree(quick: list[Step], written: list[Step], exercise: str) -> bool:
    """Whether the same code leads up to a check, apart from demonstrations that it does not use."""
    ours, theirs = (up_to_check(steps, {exercise}) for steps in (quick, written))
    theirs = [step for step in theirs if step.kind != "demonstration" or step in ours]
    return len(ours) == len(theirs) and all(
        a.source == b.source or normalised(a.source) == normalised(b.source)
        for a, b in zip(ours, theirs, strict=True)
    )


def up_to_check(steps: list[Step], exercises: set[str]) -> list[Step]:
    """As far as the last check of these exercises, and without the checks of any other."""
    steps = [step for step in steps if step.kind != "check" or step.exercise in exercises]
    return steps[: max(i for i, step in enumerate(steps) if step.kind == "check") + 1]


def _their_steps(
    cells: list[Cell], assignment: Assignment, lesson: list[Step], checks: dict[str, Step]
) -> Iterator[Step]:
    unchanged = {step.source.strip(): step for step in lesson if step.kind != "answer"}
    unchanged |= {e.check.strip(): checks[key] for key, e in assignment.exercises.items()}
    for cell in (cell for cell in cells if cell.is_code):
        if step := unchanged.get(in_english(cell.source, assignment).strip()):
            yield step
            continue
        # Splitting gives code and the ids of checks in turn.
        for index, part in enumerate(WHOLE_CHECK.split(_WRAPPER.sub("", cell.source))):
            if index % 2:
                yield from [checks[part]] if part in checks else []
                continue
            sources = list(segments(part, assignment))
            for source in sources if len(sources) < 2 or all(map(parse, sources)) else [part]:
                exercise = answered(source, cell, assignment)
                yield Step("answer", source, exercise) if exercise else Step("helper", source)


def _with_helpers_placed(steps: list[Step]) -> list[Step]:
    """Each belongs to the next exercise, and may not change what a later check is given."""
    placed: list[Step] = []
    exercise, needed = "", set[str]()
    given = [(index, step.source) for index, step in enumerate(steps) if step.kind == "given"]
    for index, step in reversed(list(enumerate(steps))):
        exercise = step.exercise or exercise
        if step.kind == "check":
            needed |= _read_by(step.source, [source for i, source in given if i < index])
        elif step.kind == "helper":
            made = locked.names_made_by([source for i, source in given if i < index])
            step = replace(_leaving_alone(needed & made, step), exercise=exercise)
        placed.append(step)
    return placed[::-1]


def _read_by(check: str, given: list[str]) -> set[str]:
    """The notebook's names that a check reads, itself or through a given cell."""
    read = set(names_in(check).reads - names_in(check).binds)
    for names in map(names_in, reversed(given)):
        if read & names.binds:
            read |= names.reads
    return read


def _leaving_alone(names: set[str], step: Step) -> Step:
    if not names or not (tree := parse(step.source)):
        return step
    kept = [statement for statement in tree.body if not locked.changes(statement, names)]
    return step if kept == tree.body else replace(step, source="\n".join(map(unparse, kept)))
