"""Each student's feedback, and the instructor's report."""

import statistics
from collections import Counter
from pathlib import Path
from typing import Any

import jinja2

from helpers.grading.assignment import Assignment
from helpers.grading.intake.submissions import Submission
from helpers.grading.ledger.gradebook import feedback_path
from helpers.grading.ledger.store import SET_ASIDE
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


def write_feedback(out: Path, row: Row, assignment: Assignment, hide_values: bool) -> None:
    with speaking(row.language, row.lesson):
        page = _TEMPLATES.get_template("feedback.html").render(
            row=row, exercises=assignment.exercises, language=row.language, hide_values=hide_values
        )
    write_whole(feedback_path(out, row.seat), page)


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
        set_aside=SET_ASIDE,
    )
    write_whole(path, page)


def _summary(assignment: Assignment, rows: list[Row]) -> dict[str, Any]:
    scores = [row.score or 0 for row in rows]
    counts = Counter(map(int, scores))
    exercises = []
    for key, exercise in assignment.exercises.items():
        marks = [row.marks[key] for row in rows]
        verdicts = Counter(mark.verdict for mark in marks)
        failed = (mark for mark in marks if mark.verdict not in ("passed", "not started"))
        failures = Counter(str(mark.message) for mark in failed).most_common(3)
        passed = verdicts["passed"] / len(rows)
        exercises.append((exercise, passed, verdicts["not started"], failures))
    return {
        "id": assignment.id,
        "students": len(rows),
        "median": statistics.median(scores),
        "mean": statistics.fmean(scores),
        "distribution": {n: counts[n] for n in range(max(rows[0].max_score or 0, *counts) + 1)},
        "exercises": exercises,
    }
