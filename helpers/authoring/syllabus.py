"""The table of lessons in docs/syllabus.md, made from the student notebooks."""

import re
from pathlib import Path

import nbformat

from helpers.catalog.exercises import read_exercises
from helpers.catalog.lessons import Lesson, student_lessons
from helpers.errors import CourseError

_TABLE = re.compile(r"(?<=<!-- built: lessons -->\n).*?(?=<!-- end -->)", re.DOTALL)


def syllabus_page(page: Path) -> str:
    rows = ["| Lesson | You will be able to | Exercises | Points |", "|---|---|---|---|"]
    rows += map(_row, student_lessons())
    return _TABLE.sub(lambda _: "\n".join(rows) + "\n", page.read_text(encoding="utf-8"))


def _row(lesson: Lesson) -> str:
    try:
        notebook = nbformat.read(lesson.student, as_version=4)
    except ValueError:
        raise CourseError(f"{lesson.student} is damaged: move it, and build again.") from None
    opening = next(cell.source for cell in notebook.cells if cell.source.startswith("# "))
    title = opening.partition("\n")[0].removeprefix("# ")
    bullets = re.findall(r"(?m)^- (.*(?:\n  .*)*)", opening)
    objectives = "; ".join(" ".join(bullet.split()).rstrip(";.") for bullet in bullets)
    points = [exercise.points for exercise in read_exercises(notebook.cells).values()]
    link = f"../{lesson.student.relative_to(lesson.root).as_posix()}"
    cells = [f"[{title}]({link})", objectives.replace("|", r"\|"), len(points), sum(points)]
    return f"| {' | '.join(map(str, cells))} |"
