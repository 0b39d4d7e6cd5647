"""Why a check did not pass: the verdict, and what a student is told about it."""

from dataclasses import dataclass, replace

from helpers.catalog.exercises import DEFINITION, Exercise
from helpers.grading.rebuild.extract import is_unchanged
from helpers.grading.rebuild.names import parse
from helpers.grading.rebuild.steps import Step
from helpers.grading.run.outcome import Outcome
from helpers.language import Message

Ran = list[tuple[Step, Outcome]]
_PROGRESS = ["not started", "crashed", "wrong", "passed"]


@dataclass
class Finding:
    """What one run of one check showed."""

    verdict: str
    message: Message
    code: Ran  # The student's cells for this exercise.
    check: Step
    outcome: Outcome
    timed_out: bool
    explanation: list[Message]

    @property
    def passed_visible_part(self) -> bool:
        return self.verdict == "passed" or self.outcome.in_hidden_part

    @property
    def progress(self) -> tuple[bool, int]:
        """Of two runs, the one that came further says more about the answer."""
        return self.passed_visible_part, _PROGRESS.index(self.verdict)


def best_finding(exercise: Exercise, ran: Ran) -> Finding:
    """A notebook may hold several copies of a check."""
    places = [i for i, (s, _) in enumerate(ran) if (s.kind, s.exercise) == ("check", exercise.id)]
    findings = [_finding(exercise, ran[: place + 1]) for place in reversed(places)]
    return max(findings, key=lambda finding: finding.progress)


def _finding(exercise: Exercise, ran: Ran) -> Finding:
    *above, (check, outcome) = ran
    above = [pair for pair in above if pair[0].kind != "check"]
    code = [pair for pair in above if pair[0].exercise == exercise.id]
    verdict, message = _verdict(exercise, outcome, code)
    if message is not outcome.message:  # Then the check's evidence is about something else.
        outcome = replace(outcome, explanation=(), values=())
    was_late = outcome.timed_out or any(result.timed_out for _, result in above)
    timed_out = was_late and verdict in ("crashed", "wrong")
    explanation = list(outcome.explanation)
    if message.template.startswith("NameError"):  # The check could not tell which cell is to blame.
        explanation += [
            Message("One of your cells above failed. {kind}: {message}", _error(result))
            for step, result in above
            if step.exercise and result.error
        ][-3:]
    return Finding(verdict, message, code, check, outcome, timed_out, explanation)


def _verdict(exercise: Exercise, check: Outcome, code: Ran) -> tuple[str, Message]:
    if check.passed == exercise.id and not check.error:
        return "passed", Message()
    answers = [pair for pair in code if pair[0].kind == "answer"]
    written = [pair for pair in answers if not is_unchanged(pair[0].source, exercise)]
    lacks_name = check.error in ("NotStarted", "Crashed") and "name" in check.message.values
    for last, result in written[-1:]:
        if result.error and (not parse(last.source) or (result.is_fatal and lacks_name)):
            failed = Message("The answer cell did not run. {kind}: {message}", _error(result))
            return "crashed", failed
    has_code = written or any(DEFINITION.search(step.source) for step, _ in code)
    if check.error == "NotStarted" and lacks_name and has_code:
        return "crashed", Message(
            "The check needs {name}, which your notebook does not define. Keep the given names.",
            check.message.values,
        )
    if not answers:
        return "not started", Message("No answer to this exercise was found in the notebook.")
    if check.error == "NotStarted" and written:
        return "not started", Message("The code still reaches `raise NotImplementedError()`.")
    if check.error == "NotStarted":
        return "not started", Message("The answer was not written.")
    if not written:
        return "not started", Message("The given code was not changed.")
    message = check.message or Message("The check did not finish.")
    return "wrong" if check.error == "Wrong" else "crashed", message


def _error(outcome: Outcome) -> dict[str, str | Message]:
    return {"kind": outcome.error, "message": outcome.message}
