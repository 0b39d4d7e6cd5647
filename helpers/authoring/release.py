"""What an instructor hands out: a course that installs, without solutions or hidden tests."""

import posixpath
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import nbformat

from helpers.authoring.class_edition import fit_to_class
from helpers.authoring.handout import student_version
from helpers.authoring.released import released_code
from helpers.authoring.replacing import replace_handout
from helpers.authoring.syllabus import class_syllabus
from helpers.authoring.translation.catalogs import as_po, new_catalog
from helpers.authoring.translation.editions import edition
from helpers.authoring.translation.outputs import output_texts
from helpers.authoring.translation.texts import TITLE, lesson_texts, texts_in_code
from helpers.catalog.class_file import ClassFile, Hub, read_class_file
from helpers.catalog.exercises import CHECK
from helpers.catalog.lessons import Lesson, source_lessons
from helpers.catalog.manifest import MANIFEST, PERSONAL, Manifest, read_manifest
from helpers.errors import CourseError
from helpers.language import (
    ENGLISH,
    Message,
    catalog_path,
    languages,
    read_translations,
    translated_languages,
)
from helpers.paths import PACKAGE, course_root, write_whole

COPIED = ["start.py", "requirements.txt", ".env.example", ".gitignore"]
PAGES = ["syllabus", "glossary", "providers", "replay", "knowledge-base", "troubleshooting"]
PAGES += ["export"]
# In docs/LANGUAGE/, where they exist.
TRANSLATED_PAGES = ["setup", "glossary", "troubleshooting", "export"]
_README = """\
# Agents with LangChain and LangGraph

With Python 3.11 to 3.14, run this in this folder. It installs the course, once, and opens
your next lesson. You need no API key: the replies are replayed, and were model-written for the
course.

```sh
python start.py
```

Your work is saved in `my-course/`. To hand a lesson in, save it and upload its `.ipynb` file. The
[syllabus](docs/syllabus.md) lists the lessons, and [providers](docs/providers.md) says how to go
live.

When your instructor sends a newer handout, do not replace this folder. Run this in it, with the
name of the new zip. Your work, your settings and the installation stay.

```sh
python start.py update handout.zip
```
"""
_HIDDEN_TESTS = re.compile(r"(?s)### BEGIN HIDDEN TESTS.*?### END HIDDEN TESTS")


def release(target: Path, class_path: Path | None = None, on_hub: bool = False) -> str:
    """Returns what to tell the instructor."""
    lessons = source_lessons()
    class_file = read_class_file(class_path, lessons) if class_path else None
    if class_file and on_hub:
        class_file = replace(class_file, hub=class_file.hub or Hub())
    if target.exists() and any(target.iterdir()):
        if not read_manifest(target):
            raise CourseError(f"{target} is not empty: choose a new folder.")
        if not class_file:  # Forgetting the option must not hand the whole course to a class.
            raise CourseError(f"{target} is not empty: choose a new folder, or add --class FILE.")
    if target.resolve().is_relative_to(PACKAGE):
        raise CourseError("Choose a folder outside the helpers package.")
    assigned = {k: [*class_file.points_of(k)] for k in class_file.lessons} if class_file else {}
    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch)
        _write(
            staged, [each for each in lessons if not assigned or each.id in assigned], class_file
        )
        paths = sorted(filter(Path.is_file, staged.rglob("*")))
        files = {path.relative_to(staged).as_posix(): path.read_bytes() for path in paths}
    made = datetime.now(UTC).isoformat(timespec="microseconds")
    backups = replace_handout(target, Manifest(made, {}, assigned), files)
    lines = [f"Hand out {target}. Students run python start.py in it."]
    lines += [f"A file that you had changed is kept as {backup}." for backup in backups]
    if own := [name for name in PERSONAL if (target / name).exists()]:
        lines.append(f"Leave these out of the zip, since they are your own: {', '.join(own)}.")
    return "\n".join(lines)


def _write(target: Path, lessons: Sequence[Lesson], class_file: ClassFile | None) -> None:
    root = course_root()
    # The lessons' catalogs hold the messages of hidden tests, so they are written afresh.
    unwanted = shutil.ignore_patterns("__pycache__", "bundled", ".*", "[0-9]*.po")
    shutil.copytree(PACKAGE, target / "helpers", ignore=unwanted)
    for name in COPIED:
        shutil.copy(root / name, target / name)
    _copy_pages(root / "docs", target / "docs")
    project = (root / "pyproject.toml").read_text(encoding="utf-8")
    bundled = f'"{MANIFEST}" = "helpers/bundled/{MANIFEST}"'
    write_whole(target / "pyproject.toml", re.sub(r"(?m)^solutions = .*", bundled, project))
    write_whole(target / "README.md", _README + "".join(map(_invitation, translated_languages())))
    for lesson in lessons:
        # Made afresh, because the instructor may have worked in the copies under notebooks/.
        solution = nbformat.read(lesson.solution, as_version=4)
        for language in languages():
            notebook = student_version(edition(solution, language))
            if class_file:
                fit_to_class(notebook, class_file)
            path = Lesson(lesson.id, target, language).student
            write_whole(path, f"{nbformat.writes(notebook)}\n")
            if language != ENGLISH:
                _write_catalog(lesson, language, notebook, target)
    if class_file:
        page = target / "docs" / "syllabus.md"
        write_whole(page, class_syllabus(page, class_file))


def _copy_pages(docs: Path, target: Path) -> None:
    translated = (f"{code}/{page}" for code in translated_languages() for page in TRANSLATED_PAGES)
    pages = [*PAGES, *(page for page in translated if (docs / f"{page}.md").exists())]
    for page in pages:
        text = (docs / f"{page}.md").read_text(encoding="utf-8")
        for link, name in re.findall(r"(\[[^]]*\]\(([\w./-]+)\.md[^)]*\))", text):
            # Of a link to a page for authors or instructors, keep only the words.
            if posixpath.normpath(f"{page}/../{name}") not in pages:
                text = text.replace(link, link[1:].partition("]")[0])
        write_whole(target / f"{page}.md", text)


def _invitation(language: str) -> str:
    guide = f"docs/{language}/setup.md"
    if not (course_root() / guide).exists():
        guide = "docs/syllabus.md"
    link = f"[{guide}]({guide})"
    line = Message(
        "For this edition, run `python start.py lab --lang {language}`, and see {guide}.",
        {"language": language, "guide": link},
    )
    return f"\n{line.in_language(language)}\n"


def _write_catalog(
    lesson: Lesson, language: str, student: nbformat.NotebookNode, target: Path
) -> None:
    """Only what a running notebook looks up, since a message can give a hidden test away."""
    texts = [text for text in lesson_texts(lesson) if text.kind == TITLE]
    code = [cell.source for cell in student.cells if cell.cell_type == "code"]
    code += [
        _HIDDEN_TESTS.sub("", old)
        for cells in released_code(lesson).values()
        for old in cells
        if CHECK.match(old)
    ]
    texts += [text for source in code for text in texts_in_code(source)]
    texts += output_texts(lesson)
    path = target / "helpers" / catalog_path(language, lesson.id).relative_to(PACKAGE)
    write_whole(path, as_po(new_catalog(language, texts, read_translations(language, lesson.id))))
