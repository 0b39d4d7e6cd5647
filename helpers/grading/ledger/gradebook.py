"""The nbgrader course in the output folder. Only automatic scores are ever written to it."""

import json
from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode
from nbgrader import api
from sqlalchemy import select, update

from helpers.catalog.exercises import exercise_of
from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.ledger.results import Result, folder_name
from helpers.grading.stock_nbgrader import COURSE_ID, register_new_lessons
from helpers.paths import write_whole

_CONFIG = '''"""Lets nbgrader's own commands and Formgrader run from this folder."""

from pathlib import Path

from helpers.course.stock_nbgrader import configure

configure(get_config(), Path(__file__).resolve().parent)
'''


@dataclass
class Entry:
    """One exercise of one submission, as the gradebook has it."""

    automatic: float | None = None
    manual: float | None = None
    extra: float | None = None
    comment: str = ""

    @property
    def score(self) -> float:
        return (self.manual if self.manual is not None else self.automatic or 0) + (self.extra or 0)

    @property
    def is_by_hand(self) -> bool:
        return self.manual is not None or bool(self.extra)


class Gradebook:
    def __init__(self, out: Path) -> None:
        self._out = out
        if not (out / "nbgrader_config.py").exists():
            write_whole(out / "nbgrader_config.py", _CONFIG)
        self._book = api.Gradebook(f"sqlite:///{out / 'gradebook.db'}", COURSE_ID)

    def close(self) -> None:
        self._book.close()

    def register(self, assignment: Assignment) -> None:
        copy = assignment.lesson.in_workspace(self._out / "solutions")
        write_whole(copy, assignment.lesson.solution.read_text(encoding="utf-8"))
        register_new_lessons(self._out, [str(copy)])
        self._book.db.expire_all()
        cells = self._book.find_notebook(assignment.id, assignment.id).grade_cells
        points = {exercise_of(cell.name): cell.max_score for cell in cells}
        if points != {key: exercise.points for key, exercise in assignment.exercises.items()}:
            raise CourseError(
                f"The exercises or points of {assignment.id} have changed since {self._out} was "
                "graded: use a new --out folder."
            )

    def save_notebook(self, result: Result, notebook: NotebookNode) -> None:
        text = json.dumps(notebook, indent=1, ensure_ascii=False)
        for stage in ("submitted", "autograded"):
            folder = self._out / stage / folder_name(result.student) / result.lesson
            write_whole(folder / f"{result.lesson}.ipynb", text)

    def save_scores(self, results: list[Result]) -> None:
        """In one transaction. nbgrader's own calls commit, and recompute totals, for each cell."""
        session, entries = self._book.db, self.entries()
        students = set(session.scalars(select(api.Student.id)))
        lessons = {key: self._book.find_assignment(key) for key in {r.lesson for r in results}}
        with session.no_autoflush:
            for result in results:
                student = folder_name(result.student)
                if student not in students:
                    students.add(student)
                    session.add(api.Student(id=student, last_name=result.name or None))
                if (student, result.lesson) not in entries:
                    session.add_all(_blank_submission(student, lessons[result.lesson]))
        session.flush()
        scores = {(folder_name(r.student), r.lesson): r.marks for r in results}
        rows = self._rows(api.Grade, api.Grade.id, api.Grade.auto_score)
        for student, lesson, exercise, grade_id, automatic in rows:
            mark = scores.get((student, lesson), {}).get(exercise)
            if mark and mark.score != automatic:
                change = update(api.Grade.__table__).where(api.Grade.__table__.c.id == grade_id)
                session.execute(change.values(auto_score=mark.score, needs_manual_grade=False))
        session.commit()

    def entries(self) -> dict[tuple[str, str], dict[str, Entry]]:
        """By the student's folder name and the lesson, and then by exercise."""
        entries: dict[tuple[str, str], dict[str, Entry]] = {}
        grade, comment = api.Grade, api.Comment
        for row in self._rows(grade, grade.auto_score, grade.manual_score, grade.extra_credit):
            entries.setdefault(row[:2], {})[row[2]] = Entry(*row[3:])
        for student, lesson, exercise, text in self._rows(comment, comment.manual_comment):
            entries[student, lesson][exercise].comment = text or ""
        return entries

    def _rows(self, table: type, *columns: object) -> list[tuple]:  # type: ignore[type-arg]
        submission, notebook, cell = api.SubmittedAssignment, api.SubmittedNotebook, api.BaseCell
        query = (
            self._book.db.query(submission.student_id, api.Assignment.name, cell.name, *columns)
            .select_from(table)
            .join(cell, cell.id == table.cell_id)  # type: ignore[attr-defined]
            .join(notebook, notebook.id == table.notebook_id)  # type: ignore[attr-defined]
            .join(submission, submission.id == notebook.assignment_id)
            .join(api.Assignment, api.Assignment.id == submission.assignment_id)
        )
        return [
            (student, lesson, exercise_of(name), *rest) for student, lesson, name, *rest in query
        ]


def _blank_submission(student: str, assignment: api.Assignment) -> list[object]:
    (notebook,) = assignment.notebooks
    submission = api.SubmittedAssignment(student_id=student, assignment_id=assignment.id)
    submitted = api.SubmittedNotebook(notebook_id=notebook.id, assignment=submission)
    grades = [api.Grade(cell_id=cell.id, notebook=submitted) for cell in notebook.grade_cells]
    comments = [api.Comment(cell_id=c.id, notebook=submitted) for c in notebook.solution_cells]
    return [submission, submitted, *grades, *comments]
