"""The commands of a learner. Each speaks the language asked for, or else that of the workspace."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from helpers.catalog.lessons import find, student_lessons
from helpers.errors import CourseError
from helpers.language import speaking, translatable, translate
from helpers.learner import class_changes, copies, workspace
from helpers.learner.lab import lab as run_lab
from helpers.learner.newer_handout import apply_handout
from helpers.paths import PACKAGE
from helpers.runtime.progress import as_text, keep_saved_verdicts, read_progress


def init(directory: Path, lang: str | None) -> None:
    with in_workspace(directory, lang) as (folder, language):
        _prepare(folder, language, switch=bool(lang))


def lab(directory: Path | None, lang: str | None, options: Sequence[str]) -> int:
    with in_workspace(directory, lang) as (folder, language):
        _prepare(folder, language, switch=bool(lang))
    return run_lab(folder, options, language)


def progress(directory: Path | None, lang: str | None) -> None:
    with in_workspace(directory, lang) as (folder, _):
        _require_folder(directory)
        _keep_saved_verdicts(folder)
        print(as_text(read_progress(folder)))


def reset(name: str, directory: Path | None, lang: str | None, keep_answers: bool) -> None:
    with in_workspace(directory, lang) as (folder, language):
        lesson = find(name, student_lessons())
        edition = lang or copies.edition_of(lesson.in_workspace(folder)) or language
        backup, left_behind = copies.reset(lesson.in_language(edition), folder, keep_answers)
        print(
            translate(
                "Your old copy is {backup}. If the lesson is open, close it without saving.",
                backup=backup,
            )
        )
        if left_behind:
            print(
                translate(
                    "The lesson's own cells are new, so these lines are only in the old copy. "
                    "If you wrote them, copy across the ones that you need."
                )
            )
        for number, lines in left_behind.items():
            print(translate("Cell {number}:", number=number))
            print(*(f"    {line}" for line in lines), sep="\n")


def update(source: Path) -> None:
    """The workspace waits for the next start, which runs the new handout's code, not this."""
    with in_workspace(None, None):
        for backup in apply_handout(source, PACKAGE.parent):
            print(translate("A file that you had changed is kept as {backup}.", backup=backup))
        print(
            translate(
                "The new handout is in place. Shut JupyterLab down if it is running, and run "
                "python start.py to see what is new."
            )
        )


def export(target: Path, directory: Path | None, with_solutions: bool, lang: str | None) -> None:
    from helpers.export import project

    with in_workspace(directory, lang) as (folder, _):
        _require_folder(directory)
        print(project.export(target.expanduser(), folder, with_solutions))


def doctor(lang: str | None) -> int:
    from helpers.learner.doctor import examine

    with in_workspace(None, lang):
        return _report(examine())


def model(name: str | None, lang: str | None) -> int:
    from helpers.learner.local_model import set_up

    with in_workspace(None, lang):
        return _report(set_up(name))


def solution(exercise: str) -> None:
    with in_workspace(None, None):
        print(copies.worked_solution(exercise))


def _report(results: Iterable[tuple[str, list[str]]]) -> int:
    failed = False
    for name, problems in results:
        line = translatable("{name}: FAILED") if problems else translatable("{name}: ok")
        print(translate(line, name=translate(name)), *problems, sep="\n", flush=True)
        failed |= bool(problems)
    return int(failed)


def _require_folder(directory: Path | None) -> None:
    if directory and not directory.is_dir():
        raise CourseError(
            translate("{folder} is not a folder: give your workspace's folder.", folder=directory)
        )


def _keep_saved_verdicts(folder: Path) -> None:
    for lesson in student_lessons():
        keep_saved_verdicts(lesson.in_workspace(folder), lesson.exercises())


@contextmanager
def in_workspace(directory: Path | None, lang: str | None) -> Iterator[tuple[Path, str]]:
    folder = directory or workspace.default_folder()
    language = lang or workspace.language_of(folder)
    with speaking(language):
        yield folder, language


def _prepare(directory: Path, language: str, switch: bool) -> None:
    kept = workspace.switch(directory, language) if switch else []
    added = workspace.init(directory, language)
    _keep_saved_verdicts(directory)
    print(
        translate(
            "Your notebooks are in {folder} ({count} added, none overwritten).",
            folder=directory,
            count=len(added),
        )
    )
    if refreshed := class_changes.refresh(directory, language):
        print(
            translate(
                "The new handout changed dates, points or links in {lessons}. Your answers are "
                "as you left them.",
                lessons=translate(", ").join(refreshed),
            )
        )
    for lesson in kept:
        print(
            translate(
                "You have worked in {lesson}, so it keeps its language. To move your work "
                "across, run course reset {lesson} --keep-answers --lang {language}",
                lesson=lesson,
                language=language,
            )
        )
    for news in filter(None, (copies.changes(each, directory) for each in student_lessons())):
        print(news)
