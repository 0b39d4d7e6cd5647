"""The `course` command. Each subcommand imports only what it needs, so that help is instant."""

import copy
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click

from helpers.catalog.lessons import source_lessons
from helpers.errors import CourseError
from helpers.language import ENGLISH, languages, translatable, translate
from helpers.paths import course_root, put_scripts_on_path

_PATH = click.Path(path_type=Path, readable=False)  # The command says what is wrong with it.
_POSITIVE = click.IntRange(min=1)
_directory = click.argument("directory", metavar="DIR", type=_PATH)
_workspace = click.argument("directory", metavar="[DIR]", type=_PATH, required=False)
_lessons = click.argument("lessons", metavar="[LESSON]...", nargs=-1)
_language = click.option(
    "--lang",
    type=click.Choice(languages(), case_sensitive=False),
    help=translatable("The edition: zh is 中文版. Default: as in DIR."),
)
_messages = click.option(
    "--lang",
    type=click.Choice(languages(), case_sensitive=False),
    help=translatable("The language of the messages. Default: that of your notebooks."),
)


def _grading(command: Callable[..., Any]) -> Callable[..., Any]:
    options = [
        click.option(
            "--jobs",
            metavar="N",
            type=_POSITIVE,
            default=min(os.cpu_count() or 1, 8),
            help="How many to grade at once.",
        ),
        click.option(
            "--timeout",
            metavar="SECONDS",
            type=_POSITIVE,
            default=20,
            help="For each cell. Default: 20.",
        ),
        click.option(
            "--hide-values/--show-values",
            default=None,
            help="Whether feedback shows the values in a failed check. DIR remembers it. "
            "Default: show.",
        ),
        click.option(
            "--lang",
            type=click.Choice(languages(), case_sensitive=False),
            help="The language of the report and the notes. DIR remembers it.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


class _LearnerCommand(click.Command):
    """Its help is in the language of the learner's notebooks."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_help(self._translated(), ctx, formatter)

    def get_short_help_str(self, limit: int = 45) -> str:
        return click.Command.get_short_help_str(self._translated(), limit)

    def _translated(self) -> click.Command:
        from helpers.learner.commands import in_workspace

        command = copy.copy(self)
        command.params = list(map(copy.copy, self.params))
        with in_workspace(None, None):
            for part in (command, *command.params):
                if isinstance(part, click.Command | click.Option) and part.help:
                    part.help = translate(part.help)
        return command


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
def course() -> None:
    """Study, build and grade lessons.

    A LESSON is written as 04-memory, or 04. A learner's DIR is my-course, unless you name another.
    """


_learner_command = partial(course.command, cls=_LearnerCommand)


@_learner_command(
    help=translatable("Copy the student notebooks to a folder. Never overwrites work.")
)
@_directory
@_language
def init(directory: Path, lang: str | None) -> None:
    from helpers.learner import commands

    commands.init(directory, lang)


@_learner_command(
    context_settings={"ignore_unknown_options": True},
    help=translatable("Open the first unfinished lesson. Other options go to JupyterLab."),
)
@click.argument("words", metavar="[DIR] [JUPYTERLAB OPTIONS]", nargs=-1, type=click.UNPROCESSED)
@_language
def lab(words: tuple[str, ...], lang: str | None) -> int:
    from helpers.learner import commands

    # DIR comes first, so that the 8890 of `--port 8890` is not taken for one.
    if words and not words[0].startswith("-"):
        return commands.lab(Path(words[0]), lang, words[1:])
    return commands.lab(None, lang, words)


@_learner_command(help=translatable("Show the exercises passed, and the next one to do."))
@_workspace
@_language
def progress(directory: Path | None, lang: str | None) -> None:
    from helpers.learner import commands

    commands.progress(directory, lang)


@_learner_command(
    help=translatable("Start a lesson again. The old copy is kept in its backups folder.")
)
@click.argument("lesson")
@_workspace
@click.option(
    "--keep-answers", is_flag=True, help=translatable("Keep your answers, and the cells you added.")
)
@_language
def reset(lesson: str, directory: Path | None, keep_answers: bool, lang: str | None) -> None:
    from helpers.learner import commands

    commands.reset(lesson, directory, lang, keep_answers)


@_learner_command(
    help=translatable("Take in a newer handout, as a zip or a folder. Keeps your work.")
)
@click.argument("handout", type=_PATH)
def update(handout: Path) -> None:
    from helpers.learner import commands

    commands.update(handout)


@_learner_command(
    hidden=not (course_root() / "solutions").is_dir(),
    help=translatable("Print the worked solution of one exercise, such as 04.2."),
)
@click.argument("exercise")
def solution(exercise: str) -> None:
    from helpers.learner import commands

    commands.solution(exercise)


@_learner_command(
    help=translatable("Write your capstone as a project of its own. Never overwrites your changes.")
)
@_directory
@click.option(
    "--from",
    "workspace",
    metavar="FOLDER",
    type=_PATH,
    help=translatable("Your notebooks. Default: my-course."),
)
@click.option(
    "--with-solutions",
    is_flag=True,
    hidden=not (course_root() / "solutions").is_dir(),
    help=translatable(
        "Where you have no passed answer, use the worked solution instead of a stand-in."
    ),
)
@_messages
def export(directory: Path, workspace: Path | None, with_solutions: bool, lang: str | None) -> None:
    from helpers.learner import commands

    commands.export(directory, workspace, with_solutions, lang)


@_learner_command(help=translatable("Check the installation and the settings, and name each fix."))
@_messages
def doctor(lang: str | None) -> int:
    from helpers.learner import commands

    return commands.doctor(lang)


@_learner_command(
    help=translatable("Set up a free model on this machine, test it, and turn it on in .env.")
)
@click.option(
    "--name", help=translatable("Another model of Ollama's, or one that you have already.")
)
@_messages
def model(name: str | None, lang: str | None) -> int:
    from helpers.learner import commands

    return commands.model(name, lang)


@course.command()
@_lessons
@click.option("--check", is_flag=True, help="Write nothing. Exit with 1 if a file is stale.")
@click.option(
    "--carry-over",
    is_flag=True,
    help="Give changed requests their old authored replies, and show each difference.",
)
def build(lessons: tuple[str, ...], check: bool, carry_over: bool) -> int:
    """Build the notebooks and the syllabus from the lesson sources."""
    from helpers.authoring.build import build

    return _report(build(source_lessons(lessons), check, print if carry_over else None))


@course.command()
@click.argument("pages", metavar="PAGE...", type=_PATH, nargs=-1, required=True)
def stamp(pages: tuple[Path, ...]) -> None:
    """Record that a translated page, such as README.zh.md, is up to date."""
    from helpers.authoring.translation.pages import stamp

    for page in pages:
        stamp(course_root(), page)


@course.command()
@_lessons
@click.option("--junit-xml", metavar="FILE", type=_PATH, help="Write a JUnit report.")
def validate(lessons: tuple[str, ...], junit_xml: Path | None) -> int:
    """Run the solutions offline and compare every output."""
    from helpers.authoring.validate import validate
    from helpers.catalog.pins import differing_packages

    results = validate(source_lessons(lessons), junit_xml)
    if different := differing_packages():
        print("These packages differ from requirements.txt:", *different, sep="\n  ")
    return _report(results.items())


@course.command()
@click.argument("lessons", metavar="LESSON...", nargs=-1, required=True)
@click.option("--vectors", is_flag=True, help="Record embeddings only.")
def record(lessons: tuple[str, ...], vectors: bool) -> int:
    """Record a real model's replies, and rebuild. An interrupted run resumes."""
    from helpers.authoring.build import build
    from helpers.authoring.record import record

    status = 0
    for lesson in source_lessons(lessons):
        print(f"Recording {lesson.id}...", flush=True)
        record(lesson, vectors)
        status |= _report(build([lesson]))
    return status


@course.command()
@_directory
@click.option(
    "--class",
    "class_file",
    metavar="FILE",
    type=_PATH,
    help="Hand out only what this file assigns.",
)
def release(directory: Path, class_file: Path | None) -> None:
    """Make a copy for students, with no solution or hidden test."""
    from helpers.authoring.release import release

    print(release(directory, class_file))


@course.command()
@_directory
@_lessons
@click.option(
    "--lang",
    type=click.Choice(languages(), case_sensitive=False),
    default=ENGLISH,
    help="The edition: zh is 中文版. Default: en.",
)
def slides(directory: Path, lessons: tuple[str, ...], lang: str) -> None:
    """Write slides for each lesson, with no solutions. They open offline."""
    from helpers.authoring.slides.decks import write_decks

    for line in write_decks(directory, source_lessons(lessons), lang):
        print(line, flush=True)


@course.command()
@click.argument("source", type=_PATH, required=False)
@click.option("--out", metavar="DIR", type=_PATH, required=True, help="Where the results go.")
@click.option(
    "--roster", metavar="FILE", type=_PATH, help="The class list, as CSV or xlsx. DIR remembers it."
)
@click.option(
    "--class",
    "class_file",
    metavar="FILE",
    type=_PATH,
    help="The assignments, with their points and deadlines. DIR remembers where it is.",
)
@_grading
def grade(
    source: Path | None,
    out: Path,
    roster: Path | None,
    jobs: int,
    timeout: int,
    hide_values: bool | None,
    class_file: Path | None,
    lang: str | None,
) -> None:
    """Grade a zip, a folder or one notebook, or take in Moodle's worksheet.

    Without SOURCE, bring in marks by hand and changes to the lessons, and write the reports again.
    """
    from helpers.grading.batch import grade

    print(grade(source, out, roster, jobs, timeout, hide_values, class_file, lang))


_hub_folder = click.option(
    "--dir",
    "directory",
    metavar="DIR",
    type=click.Path(path_type=Path, readable=False, resolve_path=True),
    default="/srv/agent-course",
    envvar="COURSE_HUB",
    help="The hub's folder. Default: /srv/agent-course.",
)


@course.group(invoke_without_command=True)
@_hub_folder
@click.option(
    "--class", "class_file", metavar="FILE", type=_PATH, help="DIR remembers where it is."
)
@click.option("--new-password", metavar="NAME", multiple=True, help="It also signs them out.")
@click.pass_context
def hub(
    context: click.Context, directory: Path, class_file: Path | None, new_password: tuple[str, ...]
) -> None:
    """Set a class up on JupyterHub, and start it. Run it again after any change."""
    if sys.platform != "linux":
        raise CourseError("The hub needs a Linux server.")
    if context.invoked_subcommand:  # --dir may come before the command, or after it.
        context.default_map = {context.invoked_subcommand: {"directory": directory}}
        return
    from helpers.school import hub, site

    print(hub.start(site.Site(directory), class_file, new_password))


@hub.command("grade")
@_hub_folder
@_grading
def hub_grade(directory: Path, **options: Any) -> int:
    """Collect what was handed in, and grade it."""
    from helpers.school import site, staff

    return staff.run(site.Site(directory), staff.Task(**options))


@hub.command("return")
@click.argument("assignments", metavar="[ASSIGNMENT]...", nargs=-1)
@_hub_folder
@_grading
def hub_return(directory: Path, assignments: tuple[str, ...], **options: Any) -> int:
    """Grade, and give students their feedback. Default: for whatever is past its deadline."""
    from helpers.school import site, staff

    return staff.run(site.Site(directory), staff.Task(**options, to_return=assignments))


@hub.command("stop")
@_hub_folder
@click.option("--remove-accounts", is_flag=True, help="Also delete the class's users. Files stay.")
def hub_stop(directory: Path, remove_accounts: bool) -> None:
    """Stop the hub, and every student's server."""
    from helpers.school import hub, site

    hub.stop(site.Site(directory), remove_accounts)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Not every terminal can show every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    put_scripts_on_path()
    try:
        # On Windows, Click would otherwise expand `~`, `%NAME%` and `*` in a file's name.
        return (
            course.main(arguments, "course", standalone_mode=False, windows_expand_args=False) or 0
        )
    except click.ClickException as error:
        error.show()
        raise SystemExit(error.exit_code) from None
    except (CourseError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except click.Abort:  # Ctrl+C
        return 130


def _report(results: Iterable[tuple[str, list[str]]]) -> int:
    failed = False
    for name, problems in results:
        print(f"{name}: {'FAILED' if problems else 'ok'}", *problems, sep="\n", flush=True)
        failed |= bool(problems)
    return int(failed)
