"""`course grade`, from the download to the reports."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from helpers.catalog.lessons import source_lessons
from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.examine import Examiner, digest
from helpers.grading.intake.attempts import Intake, Submission, take_in
from helpers.grading.intake.roster import read_roster
from helpers.grading.ledger.gradebook import Gradebook
from helpers.grading.ledger.results import Result, load_results
from helpers.grading.report.pages import write_feedback, write_report
from helpers.grading.report.rows import make_rows
from helpers.grading.report.spreadsheets import write_csv, write_xlsx
from helpers.grading.run.runner import GraderFault
from helpers.grading.run.sandbox import bubblewrap

CONFINED = "Submissions ran confined by bubblewrap."
UNCONFINED = (
    "Submissions ran unconfined, with your files and network in reach: "
    "confining them needs Linux and bubblewrap."
)


def grade(source: Path, out: Path, roster_file: Path | None, jobs: int, seconds: float) -> str:
    """Grade what is new or changed, write every report again, and return a summary."""
    source, out = source.resolve(), out.resolve()
    _check_output_folder(source, out)
    roster = read_roster(roster_file) if roster_file else {}
    assignments = {lesson.id: Assignment(lesson) for lesson in source_lessons()}
    intake = take_in(source, roster, assignments)
    if not any(file.lesson or file.file.problem for file in intake.files):
        raise CourseError(f"There is no notebook in {source}.")
    sandbox = bubblewrap([source, out, *filter(None, [roster_file])])
    confinement = CONFINED if sandbox else UNCONFINED

    (out / "results").mkdir(parents=True, exist_ok=True)
    results = _still_standing(load_results(out), intake)
    with closing(Gradebook(out)) as gradebook:
        batch = _Batch(out, gradebook, results, sandbox, jobs, seconds)
        for lesson in sorted({lesson for _, lesson in [*intake.chosen, *results]}):
            submissions = [s for s in intake.chosen.values() if s.lesson == lesson]
            batch.grade(assignments[lesson], submissions)
        gradebook.save_scores(list(results.values()))
        rows = make_rows(intake, roster, assignments, results, gradebook.entries())

    for row in rows:
        if row.status == "graded":
            write_feedback(out, row, assignments[row.lesson])
    write_report(out / "report.html", rows, assignments, intake.files, confinement)
    try:
        write_csv(out / "grades.csv", rows)
        write_xlsx(out / "grades.xlsx", rows, assignments, intake.files)
    except PermissionError:
        raise CourseError("Close grades.csv and grades.xlsx, then run this again.") from None
    counts = Counter(row.status for row in rows)
    return (
        f"{counts['graded']} graded ({batch.ran} run now), {counts['missing']} missing, "
        f"{counts['error']} with an error. {confinement}\nSee {out / 'report.html'}"
    )


def _check_output_folder(source: Path, out: Path) -> None:
    if out.is_relative_to(source) or source.is_relative_to(out):
        raise CourseError("Choose an --out folder that is apart from the submissions.")
    if out.exists() and any(out.iterdir()) and not (out / "results").is_dir():
        raise CourseError(f"{out} holds other files: choose an empty or new --out folder.")


def _still_standing(
    results: dict[tuple[str, str], Result], intake: Intake
) -> dict[tuple[str, str], Result]:
    """An earlier run's result stays, unless its file is now someone else's or is unreadable."""
    paths = {submission.file.path for submission in intake.files}
    return {k: r for k, r in results.items() if k in intake.chosen or r.file not in paths}


class _Batch:
    def __init__(
        self,
        out: Path,
        gradebook: Gradebook,
        results: dict[tuple[str, str], Result],
        sandbox: list[str],
        jobs: int,
        seconds: float,
    ) -> None:
        self.out, self.gradebook, self.results = out, gradebook, results
        self.sandbox, self.jobs, self.seconds = sandbox, jobs, seconds
        self.ran = 0

    def grade(self, assignment: Assignment, submissions: list[Submission]) -> None:
        to_run = []
        for submission in submissions:
            inputs = digest(submission.cells or [], assignment, self.seconds)
            owner, key = submission.owner, (submission.owner.student, assignment.id)
            result = Result(
                owner.student, owner.name, assignment.id, submission.file.path, inputs, {}
            )
            result.language = submission.language
            earlier = self.results.pop(key, None)
            if earlier and earlier.digest == inputs:
                result.marks = earlier.marks
                self._keep(result)
            else:
                to_run.append((submission, result))
        if not to_run:
            self.gradebook.register(assignment)
            return
        # The runner closes first, which frees the pool's threads after an interruption.
        with (
            ThreadPoolExecutor(self.jobs) as pool,
            closing(Examiner(assignment, self.sandbox, self.seconds)) as runner,
        ):
            self.gradebook.register(assignment)  # While the runner does its imports.
            self._run(assignment, to_run, runner, pool)

    def _run(
        self,
        assignment: Assignment,
        to_run: list[tuple[Submission, Result]],
        runner: Examiner,
        pool: ThreadPoolExecutor,
    ) -> None:
        pending = {pool.submit(runner.examine, job[0].cells or []): job for job in to_run}
        try:
            for future in tqdm(as_completed(pending), assignment.id, len(to_run), unit="file"):
                submission, result = pending.pop(future)
                try:
                    notebook, result.marks = future.result()
                except GraderFault as fault:
                    submission.fate = submission.file.problem = str(fault)
                    continue
                self.gradebook.save_notebook(result, notebook)
                self._keep(result)
                self.ran += 1
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _keep(self, result: Result) -> None:
        result.save(self.out)
        self.results[result.student, result.lesson] = result
