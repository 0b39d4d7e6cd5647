"""What an instructor hands out: a course that installs, without solutions or hidden tests."""

import re
import shutil
from pathlib import Path

import nbformat

from helpers.course.catalog import source_lessons
from helpers.course.student import student_version
from helpers.errors import CourseError
from helpers.paths import PACKAGE, course_root, write_whole

COPIED = ["start.py", "requirements.txt", ".env.example", ".gitignore"]
PAGES = ["syllabus", "glossary", "providers", "replay", "knowledge-base", "troubleshooting"]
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
        for link, name in re.findall(r"(\[[^]]*\]\(([\w-]+)\.md[^)]*\))", text):
            if name not in PAGES:  # A page for authors or instructors: keep only the link's words.
                text = text.replace(link, link[1:].partition("]")[0])
        write_whole(target / "docs" / f"{page}.md", text)
    project = (root / "pyproject.toml").read_text(encoding="utf-8")
    write_whole(target / "pyproject.toml", re.sub(r"(?m)^solutions = .*\n", "", project))
    write_whole(target / "README.md", _README)
    for lesson in lessons:
        # Made afresh, because the instructor may have worked in the copies under notebooks/.
        notebook = student_version(nbformat.read(lesson.solution, as_version=4))
        write_whole(lesson.in_workspace(target / "notebooks"), f"{nbformat.writes(notebook)}\n")
