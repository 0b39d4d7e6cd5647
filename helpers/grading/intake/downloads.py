"""What a download holds. Nothing here depends on the roster, so it can be kept for the term."""

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Literal

from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.intake.collect import InputFile, collect, is_lone_notebook, plain_name
from helpers.grading.intake.notebooks import language_of, read_cells, recognise
from helpers.grading.intake.owners import Owner, Parts
from helpers.grading.rebuild.extract import Cell
from helpers.language import ENGLISH

BACKUPS = "backups"  # Where `course reset` puts a student's old copy.
Notebooks = dict[str, list[Cell]]  # By the hash of the file's content.


@dataclass(frozen=True)
class File:
    parts: Parts  # Its path in the download. An archive counts as a folder.
    modified: datetime
    kind: Literal["notebook", "unreadable", "other", "litter"]
    content: str = ""  # A hash of its bytes, if they were read.
    problem: str = ""  # Why it is unreadable.
    lesson: str = ""
    language: str = ENGLISH
    owner: Owner | None = None  # Only for a file that an earlier release graded.

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def code(self) -> str:
        """Tells it from other files of the same path, in the reports and in the ledger."""
        return hash_of(f"{self.path}\n{self.content}".encode())[:10]


@dataclass(frozen=True)
class Download:
    """All of it is the evidence of each file's owner: a folder may be a student's or a class's."""

    name: str
    modified: datetime
    kind: Literal["class", "lone file", "carried over"]
    files: list[File] = field(default_factory=list)


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def read_download(source: Path, assignments: dict[str, Assignment]) -> tuple[Download, Notebooks]:
    notebooks: Notebooks = {}
    files = [_read(file, assignments, notebooks) for file in collect(source)]
    if not any(file.kind in ("notebook", "unreadable") for file in files):
        raise CourseError(f"There is no notebook in {source}.")
    name, modified = Path(plain_name(source)).stem, datetime.fromtimestamp(source.stat().st_mtime)
    if not is_lone_notebook(source):
        return Download(name, modified, "class", files), notebooks
    file = replace(files[0], parts=(*_folders_of(source, assignments), *files[0].parts))
    return Download(name, modified, "lone file", [file]), notebooks


def _folders_of(notebook: Path, lessons: Collection[str]) -> Parts:
    """From the nearest folder that may be named after a student."""
    folders: Parts = ()
    for name in filter(None, map(plain_name, notebook.parents)):
        folders = (name, *folders)
        if name != BACKUPS and name not in lessons:
            break
    return folders


def _read(found: InputFile, assignments: dict[str, Assignment], notebooks: Notebooks) -> File:
    data, found.data = found.data, b""
    if found.is_litter:
        return File(found.parts, found.modified, "litter")
    if found.problem:
        return File(found.parts, found.modified, "unreadable", problem=found.problem)
    file = File(found.parts, found.modified, "unreadable", hash_of(data))
    start = data[:2000].replace(b"\x00", b"")  # So that UTF-16 shows too.
    if not file.parts[-1].lower().endswith(".ipynb") and not re.search(rb'{\s*"cells"', start):
        return replace(file, kind="other")
    try:
        cells = read_cells(data)
    except ValueError as problem:
        assignment = recognise(data.decode("latin-1"), assignments)
        return replace(file, problem=str(problem), lesson=assignment.id if assignment else "")
    text = "\n".join(cell.source for cell in cells)
    if not (assignment := recognise(text, assignments)):
        return replace(file, problem="It is a notebook, but not recognisably one of the lessons.")
    notebooks[file.content] = cells
    return replace(file, kind="notebook", lesson=assignment.id, language=language_of(text))
