"""From what a submission's cells did to its marks, and to a notebook for nbgrader."""

from nbformat import NotebookNode, from_dict
from nbgrader.utils import determine_grade

from helpers.grading.assignment import Assignment
from helpers.grading.ledger.marks import Mark
from helpers.grading.rebuild.steps import Step
from helpers.grading.run.runner import Outcome
from helpers.language import Message

_VERDICTS = {"NotStarted": "not started", "Wrong": "wrong"}


def judge(
    assignment: Assignment, steps: list[Step], outcomes: list[Outcome]
) -> tuple[NotebookNode, dict[str, Mark]]:
    """The instructor's notebook with the student's code and its outputs, scored by nbgrader."""
    notebook = from_dict(assignment.handout)
    ran = list(zip(steps, outcomes, strict=True))
    marks = {}
    cells = {cell.id: cell for cell in notebook.cells}
    for key, exercise in assignment.exercises.items():
        answer, cell = cells[exercise.answer_cell], cells[exercise.check_cell]
        *code, (check, outcome) = [pair for pair in ran if pair[0].exercise == key]
        answer.source = "\n\n".join(step.source for step, _ in code)
        answer.outputs = [output for _, result in code for output in _outputs(result)]
        verdict, message = _verdict(key, outcome, code)
        failure = "" if verdict == "passed" else outcome.error or "NoVerdict"
        cell.source, cell.outputs = (
            check.source,
            _outputs(Outcome(outcome.printed, failure, message)),
        )
        marks[key] = Mark(verdict, message, determine_grade(cell)[0] or 0, answer.source)
    return notebook, marks


def _verdict(
    exercise: str, check: Outcome, code: list[tuple[Step, Outcome]]
) -> tuple[str, Message]:
    if check.passed == exercise and not check.error:
        return "passed", Message()
    answers = [outcome for step, outcome in code if step.kind == "answer"]
    if not answers:
        return "not started", Message("No answer to this exercise was found in the notebook.")
    broken = next((outcome for outcome in answers if outcome.error), None)
    if broken and check.error == "NotStarted" and broken.error != "NotImplementedError":
        return "crashed", Message(
            "The answer cell did not run. {kind}: {message}",
            {"kind": broken.error, "message": broken.message},
        )
    if check.error == "NotStarted":
        return "not started", Message("The answer was not written.")
    return _VERDICTS.get(check.error, "crashed"), check.message or Message(
        "The check did not finish."
    )


def _outputs(outcome: Outcome) -> list[NotebookNode]:
    """Plain text only, so that nothing from a student can run script in Formgrader."""
    outputs: list[dict[str, object]] = []
    if outcome.printed:
        outputs.append({"output_type": "stream", "name": "stdout", "text": outcome.printed})
    if outcome.error:
        error = {"ename": outcome.error, "evalue": str(outcome.message)}
        outputs.append({"output_type": "error", **error, "traceback": [": ".join(error.values())]})
    return [from_dict(output) for output in outputs]
