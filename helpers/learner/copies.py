"""A learner's copy of a lesson: what has changed since it was made, and starting it again."""

import itertools
import json
import re
from pathlib import Path
from typing import Any

from helpers.catalog.exercises import HEADER, cell_id, exercise_of, read_exercises, source_of
from helpers.catalog.lessons import Lesson, source_lessons
from helpers.errors import CourseError
from helpers.language import ENGLISH, languages, translate
from helpers.paths import write_whole

Cells = list[dict[str, Any]]
_BUILT_ID = re.compile(
    r"setup|(cell|given|widget|postgres|live)-[0-9a-f]{8}(-\d+)?|(check|answer)-.*"
)
_DAMAGED = (KeyError, TypeError, ValueError)


def edition_of(path: Path) -> str | None:
    """A copy's language, or None if it is missing or damaged."""
    try:
        language = json.loads(path.read_bytes())["metadata"]["course"].get("language")
    except (AttributeError, FileNotFoundError, *_DAMAGED):
        return None
    return str(language) if language in languages() else ENGLISH


def changes(lesson: Lesson, workspace: Path) -> str | None:
    """A sentence, if the course's notebook is not the one that this copy was made from."""
    lesson = lesson.in_language(edition_of(lesson.in_workspace(workspace)) or ENGLISH)
    try:
        mine, new = (
            json.loads(p.read_bytes()) for p in (lesson.in_workspace(workspace), lesson.student)
        )
        if mine["metadata"]["course"]["fingerprint"] == new["metadata"]["course"]["fingerprint"]:
            return None
        old = {cell.get("id"): source_of(cell) for cell in mine["cells"]}
    except _DAMAGED:
        return None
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


def reset(lesson: Lesson, workspace: Path, keep_answers: bool) -> Path:
    """Put a new copy in place, and return where the old one is kept."""
    path = lesson.in_workspace(workspace)
    if not path.exists() or path.resolve().is_relative_to(lesson.root / "notebooks"):
        raise CourseError(f"{workspace} has no copy of {lesson.id}: give your workspace's folder.")
    old, notebook = path.read_bytes(), json.loads(lesson.student.read_bytes())
    if keep_answers:
        try:
            _carry_over(json.loads(old)["cells"], notebook["cells"])
        except _DAMAGED:
            raise CourseError(f"{path} is damaged: reset it without --keep-answers.") from None
    names = (path.parent / "backups" / f"{lesson.id}-{n}.ipynb" for n in itertools.count(1))
    backup = next(name for name in names if not name.exists())
    write_whole(backup, old)
    write_whole(path, json.dumps(notebook, indent=1, ensure_ascii=False) + "\n")
    return backup


def _carry_over(old: Cells, new: Cells) -> None:
    """Answers take their places, and added cells follow the cell that they followed."""
    by_id, position, answered = {cell["id"]: cell for cell in new}, 0, set()
    for number, cell in enumerate(old):
        header = HEADER.match(source_of(cell))
        key = cell_id("answer", header["exercise"]) if header else cell.get("id", "")
        if key in by_id and key not in answered:
            if exercise_of(key, "answer"):
                by_id[key]["source"] = cell["source"]
                answered.add(key)
            position = new.index(by_id[key]) + 1
        elif header or not _BUILT_ID.fullmatch(key):
            added = {"cell_type": cell["cell_type"], "id": f"own-{number}", "metadata": {}}
            if cell["cell_type"] == "code":
                added |= {"execution_count": None, "outputs": []}
            new.insert(position, {**added, "source": cell["source"]})
            position += 1


def worked_solution(exercise: str) -> str:
    if not (found := re.fullmatch(r"(\d{1,2})\.(\d+)", exercise)):
        raise CourseError("Name an exercise by its number, such as 04.2.")
    (lesson,) = source_lessons([found[1]])
    if not (solved := lesson.exercises(solved=True).get(f"{lesson.id[:2]}.{found[2]}")):
        raise CourseError(f"{lesson.id} has no exercise {exercise}.")
    code = re.sub(r"(?s)\n *### BEGIN STARTER.*?### END STARTER", "", solved.answer)
    return re.sub(r"\n *### (BEGIN|END) SOLUTION", "", code)
