"""A class list, as registrars save it."""

import csv
import io
import re
import unicodedata
import zipfile
from pathlib import Path
from typing import Any

from helpers.decoding import decode
from helpers.errors import CourseError

MAX_BYTES = 10_000_000
# Each column's headings, best first, in lower case and without spaces or punctuation.
_HEADINGS = {
    "id": "学号 學號 学生学号 学生编号 学籍号 studentid studentnumber studentno idnumber sisuserid "
    "matriculationnumber id username 工号 student 编号 身份证号",
    "name": "姓名 学生姓名 名字 name fullname studentname student 学生",
    "first": "firstname givenname forename 名",
    "last": "lastname surname familyname 姓",
}


def read_roster(path: Path) -> dict[str, str]:
    """Each student's name, by id."""
    if path.stat().st_size > MAX_BYTES:
        raise CourseError(f"{path.name} is over {MAX_BYTES // 10**6} MB, too large for a roster.")
    try:
        tables = _sheets(path) if zipfile.is_zipfile(path) else _csv_readings(path)
    except (ValueError, KeyError, SyntaxError, csv.Error, zipfile.BadZipFile):
        raise CourseError(f"{path.name} cannot be read: save it as .xlsx or as CSV.") from None
    # The header is the row that names the most columns, whatever stands above it.
    headers = [(_columns(row), rows, n) for rows in tables for n, row in enumerate(rows[:30])]
    headers = [header for header in headers if "id" in header[0]]
    if not headers:
        raise CourseError(f"{path.name} has no column of ids: head one 'Student ID' or '学号'.")
    columns, rows, start = max(headers, key=lambda header: len(header[0]))

    roster: dict[str, str] = {}
    for number, row in enumerate(rows[start + 1 :], start=start + 2):
        cells = {key: row[index] if index < len(row) else "" for key, index in columns.items()}
        student = re.sub(r"""^="(.*)"$|^'(.*)""", r"\1\2", cells["id"])  # Ways to keep zeros.
        name = cells.get("name") or _full_name(cells.get("first", ""), cells.get("last", ""))
        place = f"{path.name}, row {number}"
        is_footer = not name and len(columns) > 1 and not re.fullmatch(r"[!-~]*\d[!-~]*", student)
        if is_footer or not (student or name) or _columns(row) == columns:
            continue
        if not student:
            raise CourseError(f"{place}: {name} has no id. Add one, or delete the row.")
        if re.fullmatch(r"\d(\.\d+)?[eE]\+\d+", student):
            raise CourseError(f"{place}: the id {student} was rounded. Export the ids as text.")
        if roster.setdefault(student, name) != name:
            raise CourseError(f"{place}: the id {student} is also {roster[student]}'s. Fix one.")
    if not roster:
        raise CourseError(f"{path.name} lists no students under its headings.")
    return roster


def _columns(row: list[str]) -> dict[str, int]:
    # A heading may give both languages, as in "学号 (Student ID)".
    plain = [re.sub(r"[\W_]", "", cell.lower()) for cell in row]
    forms = [{cell, *re.findall(r"[a-z]+|[^a-z]+", cell)} for cell in plain]
    columns: dict[str, int] = {}
    for key, headings in _HEADINGS.items():
        matches = (i for h in headings.split() for i, cell in enumerate(forms) if h in cell)
        if (index := next((i for i in matches if i not in columns.values()), None)) is not None:
            columns[key] = index
    return columns


def _full_name(first: str, last: str) -> str:
    return last + first if re.match(r"[\u3400-\u9fff]", last) else f"{first} {last}".strip()


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _csv_readings(path: Path) -> list[list[list[str]]]:
    """The file under each usual separator. Only the right one shows a header."""
    text = decode(path.read_bytes())
    readers = (
        csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for separator in ",;\t|，"
    )
    return [[list(map(_tidy, row)) for row in reader] for reader in readers]


def _sheets(path: Path) -> list[list[list[str]]]:
    import openpyxl

    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > 10 * MAX_BYTES:
            raise CourseError(f"{path.name} is too large for a roster when unpacked.")
    book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some exporters state the wrong size.
    return [[list(map(_shown, row)) for row in sheet.iter_rows()] for sheet in book.worksheets]


def _shown(cell: Any) -> str:
    """A cell as Excel shows it."""
    if isinstance(cell.value, int | float) and cell.value == int(cell.value):
        if cell.value >= 10**15:  # Excel keeps 15 digits of a number.
            return f"{cell.value:.5e}"
        padded = re.fullmatch("0+", cell.number_format)
        return str(int(cell.value)).zfill(len(cell.number_format) if padded else 0)
    return "" if cell.value is None else _tidy(str(cell.value))
