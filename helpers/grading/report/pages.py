"""Each student's feedback, and the instructor's report."""

import statistics
from collections import Counter
from pathlib import Path
from typing import Any

import jinja2

from helpers.grading.assignment import Assignment
from helpers.grading.intake.attempts import Submission
from helpers.grading.report.rows import Row
from helpers.language import speaking, translate
from helpers.paths import write_whole

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("helpers.grading.report"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)
_TEMPLATES.filters["number"] = lambda value: f"{round(value, 2):g}"
_TEMPLATES.globals.update(translate=translate)


def write_feedback(out: Path, row: Row, assignment: Assignment) -> None:
    with speaking(row.language, row.lesson):
        page = _TEMPLATES.get_template("feedback.html").render(
            row=row, exercises=assignment.exercises, language=row.language
        )
    write_whole(out / "feedback" / row.folder / f"{row.lesson}.html", page)


def write_report(
    path: Path,
    rows: list[Row],
    assignments: dict[str, Assignment],
    files: list[Submission],
    confinement: str,
) -> None:
    graded = [row for row in rows if row.status == "graded"]
    lessons = [
        _summary(assignments[lesson], [row for row in graded if row.lesson == lesson])
        for lesson in sorted({row.lesson for row in graded})
    ]
    page = _TEMPLATES.get_template("report.html").render(
        counts=Counter(row.status for row in rows),
        attention=[row for row in rows if row.notes or row.status != "graded"],
        lessons=lessons,
        files=files,
        confinement=confinement,
    )
    write_whole(path, page)


def _summary(assignment: Assignment, rows: list[Row]) -> dict[str, Any]:
    scores = [row.score or 0 for row in rows]
    counts = Counter(map(int, scores))
    exercises = []
    for key, exercise in assignment.exercises.items():
        marks = (row.marks[key] for row in rows)
        failures = Counter(str(mark.message) for mark in marks if mark.verdict != "passed")
        passed = len(rows) - failures.total()
        exercises.append((exercise, passed / len(rows), failures.most_common(3)))
    return {
        "id": assignment.id,
        "students": len(rows),
        "median": statistics.median(scores),
        "mean": statistics.fmean(scores),
        "distribution": {n: counts[n] for n in range(max(rows[0].max_score or 0, *counts) + 1)},
        "exercises": exercises,
    }
