"""A learner's copy of a lesson: what has changed since it was made, and starting it again."""

import json
import re
from pathlib import Path
from typing import Any

from helpers.catalog.exercises import exercise_of, read_exercises
from helpers.catalog.lessons import Lesson, source_lessons
from helpers.errors import CourseError
from helpers.language import ENGLISH, languages, translate
from helpers.learner.carrying import carry_over
from helpers.learner.cell_matching import Texts
from helpers.paths import write_numbered, write_whole
from helpers.runtime.answer_digests import answer_digests
from helpers.runtime.passes import Passes
from helpers.runtime.progress import keep_saved_verdicts
from helpers.runtime.saved_notebook import Damaged, read_notebook


def edition_of(path: Path) -> str | None:
    """A copy's language, or None if it cannot be read or does not say."""
    try:
        course = read_notebook(path).course
    except (Damaged, OSError):
        return None
    if not course:
        return None
    return str(course["language"]) if course.get("language") in languages() else ENGLISH


def changes(lesson: Lesson, workspace: Path) -> str | None:
    """A sentence, if the course's notebook is not the one that this copy was made from."""
    if not (edition := edition_of(lesson.in_workspace(workspace))):
        return None
    mine = read_notebook(lesson.in_workspace(workspace))
    new = json.loads(lesson.in_language(edition).student.read_bytes())
    if mine.course.get("fingerprint") in (None, new["metadata"]["course"]["fingerprint"]):
        return None
    old = {cell.id: cell.source for cell in mine.cells}
    # A cell's id is a hash of what it said when built, so the learner's own edits do not count.
    fresh = [cell["id"] for cell in new["cells"] if cell["id"] not in old]
    parts = [
        translate("exercise {id}", id=key)
        for key, exercise in read_exercises(new["cells"]).items()
        if exercise.statement_cell in fresh or old.get(exercise.check_cell) != exercise.check
    ]
    if count := sum(not exercise_of(cell) for cell in fresh):
        several = translate("{count} cells of text or demonstration", count=count)
        parts.append(several if count > 1 else translate("1 cell of text or demonstration"))
    return translate(
        "{lesson} has been updated ({what}). Your copy is as you left it. "
        "To move your work to the new one, run course reset {lesson} --keep-answers",
        lesson=lesson.id,
        what=translate(", ").join(parts) or translate("small changes"),
    )


def reset(lesson: Lesson, workspace: Path, keep_answers: bool) -> tuple[Path, dict[int, list[str]]]:
    """Put a new copy in place. Returns the backup, and by cell the lines that were not kept."""
    path = lesson.in_workspace(workspace)
    if not path.exists() or path.resolve().is_relative_to(lesson.root / "notebooks"):
        raise CourseError(
            translate(
                "{folder} has no copy of {lesson}: give your workspace's folder.",
                folder=workspace,
                lesson=lesson.id,
            )
        )
    notebook = json.loads(lesson.student.read_bytes())
    left_behind, passed = {}, set()
    if keep_answers:
        try:
            left_behind = carry_over(read_notebook(path).cells, notebook["cells"], texts_of(lesson))
        except Damaged:
            raise CourseError(
                translate("{file} is damaged: reset it without --keep-answers.", file=path)
            ) from None
        passed = keep_saved_verdicts(path, lesson.exercises())
    backup = back_up(path)
    save(path, notebook)
    code = read_notebook(path).code
    for exercise in passed:  # The answer is the same, though a given cell that it uses may be new.
        Passes(path.parent).record(exercise, answer_digests(exercise, code), passed=True)
    return backup, left_behind


def back_up(path: Path) -> Path:
    return write_numbered(path.parent / "backups" / path.name, path.read_bytes())


def save(path: Path, notebook: dict[str, Any]) -> None:
    text = json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
    write_whole(path, text.encode(errors="backslashreplace"))  # Half an emoji stays valid JSON.


def texts_of(lesson: Lesson) -> Texts:
    texts: dict[str, list[str]] = {}
    for path in filter(Path.exists, (lesson.in_language(each).student for each in languages())):
        for cell in read_notebook(path).cells:
            texts.setdefault(cell.id, []).append(cell.source)
    return texts


def worked_solution(exercise: str) -> str:
    if not (found := re.fullmatch(r"(\d{1,2})\.(\d+)", exercise)):
        raise CourseError(translate("Name an exercise by its number, such as 04.2."))
    (lesson,) = source_lessons([found[1]])
    if not (solved := lesson.exercises(solved=True).get(f"{lesson.id[:2]}.{found[2]}")):
        raise CourseError(
            translate("{lesson} has no exercise {exercise}.", lesson=lesson.id, exercise=exercise)
        )
    return solved.worked
