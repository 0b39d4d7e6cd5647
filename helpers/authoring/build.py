"""Build everything that is derived from a lesson's source, the same bytes each time."""

import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from helpers.authoring.carry_over import CarryOverPlayer
from helpers.authoring.drafts import DraftPlayer, unanswered_form
from helpers.authoring.handout import student_version
from helpers.authoring.notebook_run import JOBS, cell_problems, execute, replay_problems
from helpers.authoring.released import run_released
from helpers.authoring.signposts import time_problems
from helpers.authoring.source import read_source, tagged
from helpers.authoring.syllabus import syllabus_page
from helpers.authoring.translation.catalogs import edition_name, review, update_catalog
from helpers.authoring.translation.editions import edition
from helpers.authoring.translation.texts import interface_texts, lesson_texts
from helpers.catalog.extras import extra_problems
from helpers.catalog.fingerprint import is_worked_in
from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.language import INTERFACE, translated_languages
from helpers.paths import course_root, write_whole
from helpers.providers import RECORDED
from helpers.replay.player import Player
from helpers.replay.recording import Recording, shipped_path

_PNG = re.compile(r'(?:"image/png": "|data:image/png;base64,)[A-Za-z0-9+/=]+')


def build(
    lessons: Sequence[Lesson], check: bool = False, carry_over: Callable[[str], None] | None = None
) -> Iterator[tuple[str, list[str]]]:
    """Each target's name and problems. A lesson with a problem keeps its old notebooks.

    With `carry_over`, changed requests keep their authored replies, and it is told the differences.
    """

    def build_one(lesson: Lesson) -> tuple[str, list[str]]:
        try:
            return lesson.id, _build_lesson(lesson, check, carry_over)
        except (CourseError, CellTimeoutError, DeadKernelError) as error:
            return lesson.id, [str(error)]

    built = []
    with ThreadPoolExecutor(JOBS) as pool:
        for lesson, (name, problems) in zip(lessons, pool.map(build_one, lessons), strict=True):
            built += [] if problems else [lesson]
            yield name, problems
    for language in translated_languages() if check or built else []:
        yield build_edition(language, lessons if check else built, check)
    page = course_root() / "docs" / "syllabus.md"
    if page.exists():
        yield "syllabus", _deliver({page: syllabus_page(page)}, check)


def build_edition(language: str, lessons: Sequence[Lesson], check: bool) -> tuple[str, list[str]]:
    """Untranslated text stays English, which only a check counts as a failure."""
    title = edition_name(language)
    missing: list[str] = []
    problems: list[str] = []
    for lesson in [None, *lessons]:
        try:
            name = lesson.id if lesson else INTERFACE
            texts = lesson_texts(lesson) if lesson else interface_texts()
            if not check:
                update_catalog(language, name, texts)
            untranslated, faulty = review(language, name, texts)
            missing += untranslated
            problems += faulty
            if lesson:
                notebook = student_version(edition(read_source(lesson), language))
                problems += _deliver_student(lesson.in_language(language), notebook, check)
        except (CourseError, RuntimeError, SyntaxError) as error:
            problems.append(str(error))
    if check or not missing:
        return title, [*missing, *problems]
    return f"{title} ({len(missing)} texts are still English: see --check)", problems


def load_or_start(lesson: Lesson) -> Recording:
    path = shipped_path(lesson.id)
    if not path.exists():
        write_whole(path, Recording().dump())
    return Recording.load(path)


def _build_lesson(
    lesson: Lesson, check: bool, carry_over: Callable[[str], None] | None
) -> list[str]:
    notebook = read_source(lesson)
    if problems := time_problems(notebook) or extra_problems(lesson.id):
        return problems
    path = shipped_path(lesson.id)
    if check and not path.exists():
        return [f"{path.name} is missing: run course build."]
    player = (CarryOverPlayer if carry_over else DraftPlayer)(load_or_start(lesson), lesson)
    status = player.status()
    execute(notebook, lesson.id, player)
    if player.status() != status:  # The set-up line was printed before the first draft was used.
        execute(notebook, lesson.id, player)
    problems = cell_problems(notebook)
    if isinstance(player, CarryOverPlayer):
        problems += player.doubts()
    if not (problems or player.missed):
        problems = run_released(lesson, player)
    if carry_over and isinstance(player, CarryOverPlayer):
        carry_over(player.differences())
    is_rewriting = carry_over or lesson.drafts.exists()
    if is_rewriting and not (problems or player.missed or player.missed_texts):
        player.drop_unused()
    if player.missed:
        return [*problems, unanswered_form(player, lesson)]
    if problems := problems or replay_problems(player):
        return problems
    files, shown = {path: player.recording.dump()}, player.recording
    if lesson.default_replies == RECORDED:  # The authored set must work too, but is not shown.
        shown = Recording.load_if_there(shipped_path(lesson.id, RECORDED))
        execute(notebook, lesson.id, real := Player(shown), real)
        if problems := replay_problems(real) or cell_problems(notebook):
            return [*problems, f"Its replies are a real model's: run course record {lesson.id}."]
    for cell in tagged(notebook, "widget"):
        cell.outputs = []  # They hold random ids, and show nothing without a kernel.
    notebook.metadata.course.recording = shown.digest()
    try:
        student = student_version(notebook)
    except RuntimeError as error:  # How nbgrader reports a region that is not closed.
        return [f"{lesson.source.name}: {error}"]
    files[lesson.solution] = _text(notebook)
    return [*_deliver(files, check), *_deliver_student(lesson, student, check)]


def _deliver_student(lesson: Lesson, notebook: NotebookNode, check: bool) -> list[str]:
    if is_worked_in(lesson.student):
        return [
            f"Someone has worked in {lesson.student}, so it was kept: move it, and build again."
        ]
    return _deliver({lesson.student: _text(notebook)}, check)


def _text(notebook: NotebookNode) -> str:
    return f"{nbformat.writes(notebook)}\n"


def _deliver(files: dict[Path, str], check: bool) -> list[str]:
    if check:
        stale = [path for path, text in files.items() if not _is_current(path, text)]
        return [f"{path} is stale: run course build." for path in stale]
    for path, text in files.items():
        write_whole(path, text)
    return []


def _is_current(path: Path, text: str) -> bool:
    # A chart's pixels depend on the machine's font renderer.
    return path.exists() and _PNG.sub("", path.read_text(encoding="utf-8")) == _PNG.sub("", text)
