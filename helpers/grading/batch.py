"""`course grade`: add a download to the ledger, and write every report from the ledger."""

import errno
import sqlite3
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from helpers.catalog.class_file import ClassFile, read_class_file
from helpers.catalog.extras import require_extras
from helpers.catalog.lessons import source_lessons
from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.intake.downloads import Download, read_download, read_worksheet
from helpers.grading.intake.exchange import HandIns
from helpers.grading.intake.roster import Roster, read_roster
from helpers.grading.intake.submissions import Submission, gather
from helpers.grading.intake.times import add_times
from helpers.grading.ledger.attempts import Attempt
from helpers.grading.ledger.decisions import read_decisions
from helpers.grading.ledger.gradebook import open_gradebook, update_gradebook
from helpers.grading.ledger.migration import carry_over
from helpers.grading.ledger.settings import Settings
from helpers.grading.ledger.store import Store
from helpers.grading.marking import Marker
from helpers.grading.report.book import Book, make_book
from helpers.grading.report.class_report import write_report
from helpers.grading.report.feedback import write_feedback
from helpers.grading.report.lms import write_lms_files
from helpers.grading.report.similar import find_similar, write_similar
from helpers.grading.report.spreadsheets import write_spreadsheets
from helpers.grading.run.sandbox import bubblewrap
from helpers.language import speaking, translatable

CONFINED = translatable("Submissions ran confined by bubblewrap.")
UNCONFINED = translatable(
    "Submissions ran unconfined, with your files and network in reach: "
    "confining them needs Linux and bubblewrap."
)


def grade(
    source: Path | HandIns | None,
    out: Path,
    roster_file: Path | None,
    jobs: int,
    seconds: float,
    hide_values: bool | None = None,
    class_file: Path | None = None,
    language: str | None = None,
) -> str:
    """Returns a summary. An option that is not given holds as in the last run."""
    hand_ins = source if isinstance(source, HandIns) else None
    source = source.resolve() if isinstance(source, Path) else None
    store = Store(out.resolve())
    _check_output_folder(hand_ins.folder if hand_ins else source, store)
    assignments = {lesson.id: Assignment(lesson) for lesson in source_lessons()}
    plan = read_class_file(class_file, source_lessons()) if class_file else None
    roster = read_roster(roster_file) if roster_file else None
    download = read_download(source, assignments) if source else None

    with _storage_explained(store.out), store.locked():
        carry_over(store)
        settings = store.settings()
        settings.class_file = str(class_file.resolve()) if class_file else settings.class_file
        plan = plan or _remembered_plan(settings)
        has_new_roster = settings.take_roster(roster, plan)
        settings.hide_values = settings.hide_values if hide_values is None else hide_values
        settings.language = language or settings.language
        listed = roster_file or (plan and plan.roster)
        if has_new_roster and listed and (worksheet := read_worksheet(listed)):
            store.add(worksheet, {})  # It has the times too.
        store.save_settings(settings)
        if hand_ins:
            known = {file.parts for earlier in store.downloads() for file in earlier.files}
            download = hand_ins.read_new(known, assignments)
        if download:
            store.add(*download)

        downloads = store.downloads()
        submissions = _gather(store, downloads, settings.whole_roster(), assignments, plan)
        private = [source, store.out, listed, settings.class_file and Path(settings.class_file)]
        sandbox = cache(lambda: bubblewrap([path for path in private if path]))
        marker = Marker(store, sandbox, jobs, seconds)
        attempts = _mark(marker, assignments, submissions)
        works, by_hand = update_gradebook(store, attempts, submissions, plan)
        with speaking(settings.language):
            book = make_book(plan, settings.roster, assignments, submissions, works, by_hand)
            _write(store.out, book, settings, downloads, _confinement(attempts))
    counts = Counter(row.status for row in book.rows + book.strays)
    summary = (
        f"{counts['graded']} graded ({marker.ran} run now), {counts['missing']} missing, "
        f"{counts['error']} with an error. {_confinement(attempts)}"
    )
    warnings = [f"{Path(settings.class_file).name}, {text}" for text in book.unknown_extensions()]
    return "\n".join([summary.strip(), *warnings, f"See {store.out / 'report.html'}"])


def _remembered_plan(settings: Settings) -> ClassFile | None:
    if not settings.class_file:
        return None
    if not (path := Path(settings.class_file)).exists():
        raise CourseError(f"The class file was {path}, which is gone: give --class again.")
    return read_class_file(path, source_lessons())


def _gather(
    store: Store,
    downloads: list[Download],
    roster: Roster,
    assignments: dict[str, Assignment],
    plan: ClassFile | None,
) -> list[Submission]:
    decided = read_decisions(store.out, downloads, roster)
    submissions = gather(downloads, roster, assignments, decided.set_aside, decided.owners)
    add_times(submissions, downloads, decided.times, (plan or ClassFile([])).zone)
    return submissions


def _check_output_folder(source: Path | None, store: Store) -> None:
    out = store.out
    if source and (out.is_relative_to(source) or source.is_relative_to(out)):
        raise CourseError("Choose an --out folder that is apart from the submissions.")
    if out.exists() and any(out.iterdir()) and not store.exists:
        raise CourseError(f"{out} holds other files: choose an empty or new --out folder.")
    if not source and not store.exists:
        raise CourseError(f"Nothing has been graded in {out} yet: give a SOURCE.")


def _mark(
    marker: Marker, assignments: dict[str, Assignment], submissions: list[Submission]
) -> list[Attempt]:
    lessons = sorted({submission.file.lesson for submission in submissions} - {""})
    if lacking := [lesson for lesson in lessons if lesson not in assignments]:
        raise CourseError(f"This course has no lesson {lacking[0]}, which was graded here before.")
    require_extras(*lessons)
    attempts = []
    with ThreadPoolExecutor(1) as meanwhile:  # A new gradebook takes a second to make.
        made = meanwhile.submit(lambda: open_gradebook(marker.store.out).close())
        for lesson in lessons:
            own = [s for s in submissions if s.is_attempt and s.file.lesson == lesson]
            attempts += marker.mark(assignments[lesson], own)
        made.result()
    return attempts


def _write(
    out: Path, book: Book, settings: Settings, downloads: list[Download], confinement: str
) -> None:
    similar = find_similar(book) if book.plan else []
    write_feedback(out, book, settings.hide_values)
    write_similar(out, similar, book, settings.language)
    try:
        write_spreadsheets(out, book, similar)
        if book.plan:
            worksheets = [sheet for download in downloads for sheet in download.worksheets]
            write_lms_files(out, book, settings.whole_roster(), worksheets)
    except PermissionError:
        raise CourseError(f"Close the spreadsheets of {out}, then run this again.") from None
    write_report(out / "report.html", book, similar, confinement, settings.language)


def _confinement(attempts: list[Attempt]) -> str:
    ways = {attempt.result.confined for attempt in attempts}
    return UNCONFINED if False in ways else CONFINED if True in ways else ""


@contextmanager
def _storage_explained(out: Path) -> Iterator[None]:
    """SQLAlchemy and nbgrader each wrap the error that says what is wrong."""
    try:
        yield
    except Exception as error:
        cause: BaseException | None = error
        while cause:
            if (isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT)) or (
                isinstance(cause, sqlite3.Error) and "disk is full" in str(cause)
            ):
                raise CourseError(
                    "The disk is full: free some space and run this again; nothing is lost."
                ) from None
            if isinstance(cause, sqlite3.OperationalError) or type(cause) is sqlite3.DatabaseError:
                raise CourseError(f"{out / 'gradebook.db'} cannot be used: {cause}.") from None
            cause = cause.__cause__ or cause.__context__
        raise
