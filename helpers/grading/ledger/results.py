"""A graded submission: its notebook for nbgrader, and the record that lets a run resume."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from nbformat import NotebookNode, from_dict
from nbgrader.utils import determine_grade

from helpers.authoring.source import exercise_of, tagged
from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.rebuild.steps import Step
from helpers.grading.run.runner import Outcome
from helpers.language import ENGLISH, translate
from helpers.paths import write_whole

VERSION = 1
_VERDICTS = {"NotStarted": "not started", "Wrong": "wrong"}


@dataclass
class Mark:
    verdict: str
    message: str
    score: float
    answer: str


@dataclass
class Result:
    student: str
    name: str
    lesson: str
    file: str
    digest: str  # Of everything that decides the marks.
    marks: dict[str, Mark]  # Their messages are English, so that a report can count them.
    language: str = ENGLISH  # Of the notebook, and so of its feedback.

    def save(self, out: Path) -> None:
        path = out / "results" / folder_name(self.student) / f"{self.lesson}.json"
        write_whole(path, json.dumps({"version": VERSION, **asdict(self)}, indent=1))


def load_results(out: Path) -> dict[tuple[str, str], Result]:
    results = {}
    for path in sorted(out.glob("results/*/*.json")):
        try:
            fields = json.loads(path.read_bytes())
            if fields.pop("version") > VERSION:
                raise CourseError(f"{out} was graded by a newer release: update the course.")
            marks = {key: Mark(**mark) for key, mark in fields.pop("marks").items()}
            result = Result(**fields, marks=marks)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise CourseError(f"{path} is damaged: delete it to grade that file again.") from None
        results[result.student, result.lesson] = result
    return results


def folder_name(student: str) -> str:
    """The student's id, in a form that every file system and nbgrader accept."""
    safe = re.sub(r"[^\w .@'-]", "_", student)[:60].strip(" .")
    reserved = re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", safe)
    if safe == student and not reserved:
        return safe
    return f"{safe.replace('.', '_')}-{hashlib.sha256(student.encode()).hexdigest()[:8]}"


def judge(
    assignment: Assignment, steps: list[Step], outcomes: list[Outcome]
) -> tuple[NotebookNode, dict[str, Mark]]:
    """The instructor's notebook with the student's code and its outputs, scored by nbgrader."""
    notebook = from_dict(assignment.handout)
    ran = list(zip(steps, outcomes, strict=True))
    marks = {}
    for answer, cell in zip(tagged(notebook, "answer"), tagged(notebook, "check"), strict=True):
        exercise = exercise_of(cell)
        *code, (check, outcome) = [pair for pair in ran if pair[0].exercise == exercise]
        answer.source = "\n\n".join(step.source for step, _ in code)
        answer.outputs = [output for _, result in code for output in _outputs(result)]
        verdict, message = _verdict(exercise, outcome, code)
        failure = "" if verdict == "passed" else outcome.error or "NoVerdict"
        cell.source, cell.outputs = (
            check.source,
            _outputs(Outcome(outcome.printed, failure, message)),
        )
        marks[exercise] = Mark(verdict, message, determine_grade(cell)[0] or 0, answer.source)
    return notebook, marks


def _verdict(exercise: str, check: Outcome, code: list[tuple[Step, Outcome]]) -> tuple[str, str]:
    if check.passed == exercise and not check.error:
        return "passed", ""
    answers = [outcome for step, outcome in code if step.kind == "answer"]
    if not answers:
        return "not started", translate("No answer to this exercise was found in the notebook.")
    broken = next((outcome for outcome in answers if outcome.error), None)
    if broken and check.error == "NotStarted" and broken.error != "NotImplementedError":
        return "crashed", translate(
            "The answer cell did not run. {kind}: {message}",
            kind=broken.error,
            message=broken.message,
        )
    if check.error == "NotStarted":
        return "not started", translate("The answer was not written.")
    return _VERDICTS.get(check.error, "crashed"), check.message or translate(
        "The check did not finish."
    )


def _outputs(outcome: Outcome) -> list[NotebookNode]:
    """Plain text only, so that nothing from a student can run script in Formgrader."""
    outputs: list[dict[str, object]] = []
    if outcome.printed:
        outputs.append({"output_type": "stream", "name": "stdout", "text": outcome.printed})
    if outcome.error:
        error = {"ename": outcome.error, "evalue": outcome.message}
        outputs.append({"output_type": "error", **error, "traceback": [": ".join(error.values())]})
    return [from_dict(output) for output in outputs]
