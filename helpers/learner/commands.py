"""The commands of a learner: init, lab, progress, reset and solution."""

from argparse import Namespace
from pathlib import Path

from helpers.catalog.lessons import find, student_lessons
from helpers.errors import CourseError
from helpers.language import speaking, translate
from helpers.learner import copies, workspace
from helpers.runtime import progress


def study(options: Namespace, passed_on: list[str]) -> int:
    if options.command == "solution":
        print(copies.worked_solution(options.exercise))
        return 0
    directory = options.directory or workspace.default_folder()
    language = options.lang or workspace.language_of(directory)
    with speaking(language):
        if options.command == "progress":
            if options.directory and not directory.is_dir():
                raise CourseError(f"{directory} is not a folder: give your workspace's folder.")
            print(progress.as_text(progress.read_progress(directory)))
        elif options.command == "reset":
            lesson = find(options.lesson, student_lessons())
            edition = options.lang or copies.edition_of(lesson.in_workspace(directory)) or language
            backup = copies.reset(lesson.in_language(edition), directory, options.keep_answers)
            print(
                translate(
                    "Your old copy is {backup}. If the lesson is open, close it without saving.",
                    backup=backup,
                )
            )
        else:
            _prepare(directory, language, switch=bool(options.lang))
    return workspace.lab(directory, passed_on, language) if options.command == "lab" else 0


def _prepare(directory: Path, language: str, switch: bool) -> None:
    kept = workspace.switch(directory, language) if switch else []
    added = workspace.init(directory, language)
    print(
        translate(
            "Your notebooks are in {folder} ({count} added, none overwritten).",
            folder=directory,
            count=len(added),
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
