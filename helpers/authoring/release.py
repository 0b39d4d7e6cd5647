"""What an instructor hands out: a course that installs, without solutions or hidden tests."""

import posixpath
import re
import shutil
from pathlib import Path

import nbformat

from helpers.authoring.handout import student_version
from helpers.authoring.translation.editions import as_po, in_chinese, new_catalog
from helpers.authoring.translation.texts import TITLE, lesson_texts, texts_in_code
from helpers.catalog.lessons import Lesson, source_lessons
from helpers.errors import CourseError
from helpers.language import CHINESE, ENGLISH, catalog_path, read_translations
from helpers.paths import PACKAGE, course_root, write_whole

COPIED = ["start.py", "requirements.txt", ".env.example", ".gitignore"]
PAGES = ["syllabus", "glossary", "providers", "replay", "knowledge-base", "troubleshooting"]
PAGES += ["zh/setup", "zh/glossary", "zh/troubleshooting"]
_README = """\
# Agents with LangChain and LangGraph

With Python 3.11, 3.12 or 3.13, run this in this folder. It installs the course, once, and opens
your next lesson. You need no API key: the replies are replayed, and were model-written for the
course.

```sh
python start.py
```

Your work is saved in `my-course/`. To hand a lesson in, save it and upload its `.ipynb` file. The
[syllabus](docs/syllabus.md) lists the lessons, and [providers](docs/providers.md) says how to go
live.

中文版：运行 `python start.py lab --lang zh`，详见[安装与配置](docs/zh/setup.md)。
"""


def release(target: Path) -> None:
    lessons, root = source_lessons(), course_root()
    if target.exists() and any(target.iterdir()):
        raise CourseError(f"{target} is not empty: choose a new folder.")
    if target.resolve().is_relative_to(PACKAGE):
        raise CourseError("Choose a folder outside the helpers package.")
    unwanted = shutil.ignore_patterns("__pycache__", "bundled", ".*")
    shutil.copytree(PACKAGE, target / "helpers", ignore=unwanted)
    for name in COPIED:
        shutil.copy(root / name, target / name)
    for page in PAGES:
        text = (root / "docs" / f"{page}.md").read_text(encoding="utf-8")
        for link, name in re.findall(r"(\[[^]]*\]\(([\w./-]+)\.md[^)]*\))", text):
            # Of a link to a page for authors or instructors, keep only the words.
            if posixpath.normpath(f"{page}/../{name}") not in PAGES:
                text = text.replace(link, link[1:].partition("]")[0])
        write_whole(target / "docs" / f"{page}.md", text)
    project = (root / "pyproject.toml").read_text(encoding="utf-8")
    write_whole(target / "pyproject.toml", re.sub(r"(?m)^solutions = .*\n", "", project))
    write_whole(target / "README.md", _README)
    for lesson in lessons:
        # Made afresh, because the instructor may have worked in the copies under notebooks/.
        solution = nbformat.read(lesson.solution, as_version=4)
        for language, edition in ((ENGLISH, solution), (CHINESE, in_chinese(solution))):
            notebook = student_version(edition)
            write_whole(
                Lesson(lesson.id, target, language).student, f"{nbformat.writes(notebook)}\n"
            )
        _write_catalog(lesson, notebook, target)


def _write_catalog(lesson: Lesson, student: nbformat.NotebookNode, target: Path) -> None:
    """Only what a running notebook looks up, since a message can give a hidden test away."""
    texts = [text for text in lesson_texts(lesson) if text.kind == TITLE]
    for cell in student.cells:
        texts += texts_in_code(cell.source) if cell.cell_type == "code" else []
    path = target / "helpers" / catalog_path(lesson.id).relative_to(PACKAGE)
    write_whole(path, as_po(new_catalog(texts, read_translations(lesson.id))))
