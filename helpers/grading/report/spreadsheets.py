"""grades.csv and grades.xlsx."""

import csv
import io
from datetime import datetime
from pathlib import Path

import xlsxwriter

from helpers.grading.assignment import Assignment
from helpers.grading.intake.submissions import Submission
from helpers.grading.report.rows import Row
from helpers.paths import write_whole

COLUMNS = ["student", "name", "lesson", "status", "score", "max_score", "file", "note"]
Value = str | float | None


def _values(row: Row) -> list[Value]:
    note = " ".join(row.notes)
    return [row.student, row.name, row.lesson, row.status, row.score, row.max_score, row.file, note]


def write_csv(path: Path, rows: list[Row]) -> None:
    def text(value: Value) -> str:
        if isinstance(value, str):  # A spreadsheet would run these as formulas.
            return f"'{value}" if value.startswith(("=", "+", "-", "@", "\t", "\r")) else value
        return "" if value is None else f"{value:g}"

    content = io.StringIO()
    csv.writer(content).writerows([COLUMNS, *(map(text, _values(row)) for row in rows)])
    write_whole(path, f"\ufeff{content.getvalue()}")  # Excel needs the mark to read Chinese.


def write_xlsx(
    path: Path, rows: list[Row], assignments: dict[str, Assignment], files: list[Submission]
) -> None:
    sheets: dict[str, list[list[Value]]] = {"grades": [[*COLUMNS], *map(_values, rows)]}
    for lesson in sorted({row.lesson for row in rows} - {""}):
        exercises = assignments[lesson].exercises
        sheets[lesson] = [["student", "name", "status", "score", *exercises, "comments"]]
        for row in (row for row in rows if row.lesson == lesson):
            scores = list(map(row.scores.get, exercises))
            comments = "\n".join(f"{k}: {e.comment}" for k, e in row.by_hand.items() if e.comment)
            sheets[lesson].append([row.student, row.name, row.status, row.score, *scores, comments])
    sheets["files"] = [["file", "student", "lesson", "outcome", "code"]]
    sheets["files"] += [
        [s.file.path, s.owner.student, s.file.lesson, s.outcome, s.file.code] for s in files
    ]

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # The same grades, the same bytes.
        as_text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        for title, table in sheets.items():
            sheet = book.add_worksheet(title)
            for number, values in enumerate(table):
                for column, value in enumerate(values):
                    if isinstance(value, str) and value:
                        sheet.write_string(number, column, value, as_text if number else bold)
                    elif isinstance(value, int | float):
                        sheet.write_number(number, column, value)
            sheet.freeze_panes(1, 0)
            sheet.autofit(400)
    write_whole(path, content.getvalue())
