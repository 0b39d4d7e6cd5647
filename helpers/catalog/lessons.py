"""Which lessons there are, and where each one's files live."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from helpers.catalog.exercises import Cell, Exercise, further_tasks, read_exercises, read_questions
from helpers.catalog.manifest import read_manifest
from helpers.errors import CourseError
from helpers.language import ENGLISH, translate
from helpers.paths import course_root


@dataclass(frozen=True)
class Lesson:
    id: str
    root: Path
    language: str = ENGLISH  # Of its student notebook.

    @property
    def source(self) -> Path:
        return self.root / "solutions" / self.id / f"{self.id}.py"

    @property
    def solution(self) -> Path:
        return self.source.with_suffix(".ipynb")

    @property
    def drafts(self) -> Path:
        return self.source.with_name("drafts.yaml")

    @property
    def student(self) -> Path:
        edition = "" if self.language == ENGLISH else self.language
        return self.in_workspace(self.root / "notebooks" / edition)

    @property
    def default_replies(self) -> str:
        """The set that its text describes, as its set-up cell names it."""
        named = re.search(rb'(?m)^setup\(.*replies="(\w+)"', self.source.read_bytes())
        return named[1].decode() if named else "authored"

    def exercises(self, solved: bool = False) -> dict[str, Exercise]:
        notebook = self.solution if solved else self.student
        return read_exercises(json.loads(notebook.read_bytes())["cells"])

    def points(self) -> dict[str, int]:
        """Of each exercise and written question."""
        cells = self._built_cells()
        tasks = read_exercises(cells) | read_questions(cells)
        return {key: task.points for key, task in sorted(tasks.items())}

    def further(self) -> set[str]:
        """The exercises and written questions that are off the core path."""
        return further_tasks(self._built_cells())

    def _built_cells(self) -> list[Cell]:
        """If possible not from `notebooks/`, which may be worked in."""
        notebook = self.solution if self.solution.exists() else self.student
        cells: list[Cell] = json.loads(notebook.read_bytes())["cells"]
        return cells

    def in_language(self, language: str) -> "Lesson":
        return replace(self, language=language)

    def in_workspace(self, workspace: Path) -> Path:
        return workspace / self.id / f"{self.id}.ipynb"


def student_lessons() -> list[Lesson]:
    root = course_root()
    # Unzipping a handout over an older one leaves behind the lessons that were withdrawn.
    names = assigned() or [folder.name for folder in root.glob("notebooks/*")]
    candidates = (Lesson(name, root) for name in sorted(names))
    return [lesson for lesson in candidates if lesson.student.is_file()]


def assigned() -> Mapping[str, Sequence[str]]:
    """In a class's handout, the exercises and questions that count, by lesson. Else empty."""
    manifest = read_manifest(course_root())
    return manifest.assigned if manifest else {}


def source_lessons(names: Sequence[str] = ()) -> list[Lesson]:
    """The lessons named by id or number (`04-memory`, `04`, `4`), or all of them."""
    root = course_root()
    if not (root / "solutions").is_dir():
        raise CourseError(
            translate("This copy has no solutions folder: use the full course for this.")
        )
    candidates = (Lesson(folder.name, root) for folder in sorted((root / "solutions").iterdir()))
    lessons = [lesson for lesson in candidates if lesson.source.is_file()]
    return list(dict.fromkeys(find(name, lessons) for name in names)) or lessons


def find(name: str, lessons: list[Lesson]) -> Lesson:
    wanted = Path(name).stem.lower()  # A tab-completed path works too.
    for lesson in lessons:
        if wanted.zfill(2) in (lesson.id, lesson.id[:2]):
            return lesson
    known = ", ".join(lesson.id for lesson in lessons)
    raise CourseError(
        translate("There is no lesson {name}: choose from {known}.", name=repr(name), known=known)
    )
