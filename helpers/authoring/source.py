"""Turn a lesson's brief cell marks into a notebook with nbgrader's metadata and stable ids."""

import hashlib
import re
from collections import Counter
from typing import Any

import jupytext
from nbformat import NotebookNode, from_dict

from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError

TAGS = {"setup", "given", "answer", "check", "widget", "postgres", "live"}
_EXERCISE = {
    "answer": (re.compile(r"# Exercise (\d\d\.\d+): \S"), "# Exercise NN.N: title"),
    "check": (re.compile(r'with check\("(\d\d\.\d+)"\):'), 'with check("NN.N"):'),
}
_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read_percent(text: str) -> NotebookNode:
    notebook: NotebookNode = jupytext.reads(
        text, {"extension": ".py", "format_name": "percent", "comment_magics": False}
    )
    return notebook


def read_source(lesson: Lesson) -> NotebookNode:
    notebook = read_percent(lesson.source.read_text(encoding="utf-8-sig"))
    notebook.metadata = from_dict({**_METADATA, "course": {"version": 1, "lesson": lesson.id}})
    repeats: Counter[str] = Counter()
    for cell in notebook.cells:
        try:
            name = _mark(cell)
        except ValueError as error:
            start = cell.source.partition("\n")[0]
            raise CourseError(f"{lesson.source.name}, cell {start!r}: {error}.") from None
        repeats[name] += 1
        if repeats[name] > 1 and "nbgrader" in cell.metadata:
            raise CourseError(f"{lesson.source.name} has two cells that would both be {name}.")
        cell.id = name if repeats[name] == 1 else f"{name}-{repeats[name]}"
    answers, checks = ([exercise_of(c) for c in tagged(notebook, tag)] for tag in _EXERCISE)
    if answers != checks:
        raise CourseError(f"{lesson.source.name} needs one check after each answer, in order.")
    return notebook


def tagged(notebook: NotebookNode, tag: str) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if tag in cell.metadata.get("tags", [])]


def exercise_of(cell: NotebookNode) -> str:
    """The exercise that an answer or a check belongs to, such as "04.2"."""
    pattern, form = _EXERCISE["answer" if "answer" in cell.metadata.tags else "check"]
    if not (found := pattern.match(cell.source)):
        raise ValueError(f"it must start with {form}")
    return found[1]


def _mark(cell: NotebookNode) -> str:
    """Set a cell's metadata, and return its id."""
    tags, points = cell.metadata.get("tags", []), cell.metadata.get("points")
    if len(tags) > 1 or not TAGS.issuperset(tags):
        raise ValueError(f"it may have one tag, from {', '.join(sorted(TAGS))}")
    tag = tags[0] if tags else ""
    name = f"{tag or 'cell'}-{hashlib.sha256(cell.source.encode()).hexdigest()[:8]}"
    if tag in _EXERCISE:
        name = f"{tag}-{exercise_of(cell).replace('.', '-')}"
    elif tag == "setup":
        name = tag
    metadata: dict[str, Any] = {"tags": tags} if tags else {}
    if tag == "widget":
        metadata["tags"] = [tag, "nbval-ignore-output"]
    elif tag in ("setup", "given", "answer", "check"):
        metadata["nbgrader"] = {
            "schema_version": 3,
            "grade_id": name,
            "solution": tag == "answer",
            "grade": tag == "check",
            "locked": tag != "answer",
            "task": False,
        }
    if tag == "check":
        if not isinstance(points, int) or points < 1:
            raise ValueError("a check needs whole points, as in points=2")
        metadata["nbgrader"]["points"] = points
    cell.metadata = from_dict(metadata)
    return name
