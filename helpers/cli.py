"""The `course` command. Each subcommand imports only what it needs, so that help is instant."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from helpers.errors import CourseError
from helpers.language import languages


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="course", description="Study, build and grade lessons.")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    init = command("init", "Copy the student notebooks to a folder. Never overwrites work.")
    init.add_argument("directory", metavar="DIR", type=Path)
    lab = command("lab", "Open the first unfinished lesson. Other options go to JupyterLab.")
    progress = command("progress", "Show the exercises passed, and the next one to do.")
    reset = command("reset", "Start a lesson again. The old copy is kept in its backups folder.")
    reset.add_argument("lesson", metavar="LESSON", help="04-memory, or 04")
    reset.add_argument("--keep-answers", action="store_true", help="and the cells that you added")
    for subcommand in (lab, progress, reset):
        subcommand.add_argument(
            "directory", metavar="DIR", type=Path, nargs="?", help="default: my-course"
        )
    for subcommand in (init, lab, progress, reset):
        subcommand.add_argument(
            "--lang", type=str.lower, choices=languages(), help="zh is 中文版; default: as in DIR"
        )
    solution = command("solution", "Print one exercise's worked solution.")
    solution.add_argument("exercise", metavar="EXERCISE", help="such as 04.2")
    command("doctor", "Check the installation and the settings, and name each fix.")
    build = command("build", "Build the notebooks and the syllabus from the lesson sources.")
    build.add_argument("--check", action="store_true", help="write nothing; exit 1 if stale")
    validate = command("validate", "Run the solutions offline and compare every output.")
    validate.add_argument("--junit-xml", metavar="FILE", type=Path, help="write a JUnit report")
    record = command("record", "Replace recordings with a live provider's replies, and rebuild.")
    record.add_argument("--vectors", action="store_true", help="record embeddings only")
    release = command("release", "Make a copy for students, with no solution or hidden test.")
    release.add_argument("directory", metavar="DIR", type=Path)
    grade = command("grade", "Grade a zip or a folder of submissions.")
    grade.add_argument("source", metavar="SOURCE", type=Path)
    grade.add_argument("--out", metavar="DIR", type=Path, required=True, help="where results go")
    grade.add_argument("--roster", metavar="FILE", type=Path, help="the class list, CSV or xlsx")
    cores = min(os.cpu_count() or 1, 8)
    grade.add_argument(
        "--jobs", metavar="N", type=_positive, default=cores, help="how many at once"
    )
    grade.add_argument(
        "--timeout", metavar="SECONDS", type=_positive, default=20, help="for each cell; default 20"
    )
    for subcommand, count in ((build, "*"), (validate, "*"), (record, "+")):
        subcommand.add_argument("lessons", metavar="LESSON", nargs=count, help="04-memory, or 04")
    return parser


def _split_lab_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Ours and JupyterLab's. DIR comes first, so the 8890 of `--port 8890` is not taken for one."""
    parser = argparse.ArgumentParser(prog="course lab", allow_abbrev=False)
    parser.add_argument("--lang")
    ours, words = parser.parse_known_args(words)
    own = 2 if words[1:] and not words[1].startswith("-") else 1
    return words[:own] + ([f"--lang={ours.lang}"] if ours.lang else []), words[own:]


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every terminal can show every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    passed_on: list[str] = []
    if words[:1] == ["lab"] and not {"-h", "--help"} & set(words):
        words, passed_on = _split_lab_options(words)
    options = _parser().parse_args(words)
    try:
        return _run(options, passed_on)
    except (CourseError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(options: argparse.Namespace, passed_on: list[str]) -> int:
    if options.command in ("init", "lab", "progress", "reset", "solution"):
        from helpers.learner.commands import study

        return study(options, passed_on)
    if options.command == "doctor":
        from helpers.learner.doctor import examine

        return _report(examine())
    if options.command == "grade":
        from helpers.grading.batch import grade

        print(grade(options.source, options.out, options.roster, options.jobs, options.timeout))
        return 0
    if options.command == "release":
        from helpers.authoring.release import release

        release(options.directory)
        print(f"Hand out {options.directory}. Students run python start.py in it.")
        return 0

    from helpers.authoring.build import build
    from helpers.catalog.lessons import source_lessons

    lessons = source_lessons(options.lessons)
    if options.command == "validate":
        from helpers.authoring.validate import validate

        return _report(validate(lessons, options.junit_xml).items())
    if options.command == "record":
        from helpers.authoring.record import record

        status = 0
        for lesson in lessons:
            print(f"Recording {lesson.id}...", flush=True)
            record(lesson, options.vectors)
            status |= _report(build([lesson]))
        return status
    return _report(build(lessons, options.check))


def _report(results: Iterable[tuple[str, list[str]]]) -> int:
    failed = False
    for name, problems in results:
        print(f"{name}: {'FAILED' if problems else 'ok'}", *problems, sep="\n", flush=True)
        failed |= bool(problems)
    return int(failed)
