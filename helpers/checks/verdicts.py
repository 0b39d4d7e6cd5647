"""`check`: run some assertions, and show one of four verdicts."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from html import escape
from types import SimpleNamespace, TracebackType
from typing import Any

from helpers.checks import evidence, failed_cells
from helpers.checks.probes import ProbeObjection, recent_probes
from helpers.checks.scope import CheckScope
from helpers.language import Message, message_of, translatable, translate
from helpers.replay.misses import miss_behind
from helpers.runtime.kernel import in_check, running_shell
from helpers.runtime.passes import record_verdict

# A heading is white on one of these, so that it is as readable in a dark theme as in a light one.
_BLUE, _GREEN, _RED = (21, 101, 192), (27, 94, 32), (183, 28, 28)


def attach(shell: Any) -> None:
    """Prepare an IPython shell to run checks."""
    shell.ast_transformers.append(scope := CheckScope())
    shell.events.register("post_run_cell", scope.after_cell)
    shell.events.register("post_run_cell", partial(failed_cells.after_cell, shell.user_ns))


class Failure(Exception):
    """A verdict other than a pass. Its message is short, and two lists are shown below it.

    `explanation` gives nothing of a hidden check away. `values` may.
    """

    wording = ""
    colour = _RED

    def __init__(
        self,
        exercise: str,
        message: Message,
        explanation: Sequence[Message] = (),
        values: Sequence[Message] = (),
    ) -> None:
        super().__init__(message)
        self.exercise, self.explanation, self.values = exercise, list(explanation), list(values)

    def _render_traceback_(self) -> list[str]:
        style = "1;38;2;255;255;255;48;2;{};{};{}".format(*self.colour)
        heading = f"\x1b[{style}m{_heading(self.exercise, self.wording)}\x1b[0m"
        return [f"{heading} {self}", *map(str, [*self.explanation, *self.values])]


def _heading(exercise: str, verdict: str) -> str:
    return translate(
        "Exercise {exercise}: {verdict}.", exercise=exercise, verdict=translate(verdict)
    )


class NotStarted(Failure):
    wording, colour = translatable("not started"), _BLUE


class Wrong(Failure):
    wording = translatable("wrong")


class Crashed(Failure):
    wording = translatable("crashed")


class check:
    """`with check("04.2"):` reports on the assertions inside it.

    In a notebook a failure is an error output, which scores 0, but nothing is raised, so Run All
    goes on. Elsewhere it is raised.
    """

    def __init__(self, exercise: str) -> None:
        self.exercise = exercise

    def __enter__(self) -> None:
        self._frame = sys._getframe(1)
        self._shell = running_shell()
        recent_probes.clear()
        in_check.set()
        self._label_stderr("stdout")

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> bool:
        in_check.clear()
        self._label_stderr("stderr")
        if error and not isinstance(error, Exception | SystemExit):
            return False  # The learner interrupted the kernel.
        failure = self._answer_did_not_run() or (self._judge(error) if error else None)
        if failure is None:
            self._show_pass()
        elif self._shell:
            if not isinstance(failure, NotStarted):
                record_verdict(self._shell, self.exercise, passed=False)
            self._shell.showtraceback((type(failure), failure, None))
        else:
            raise failure from error
        return True

    def _label_stderr(self, name: str) -> None:
        # nbgrader scores any stderr as 0. Relabelling the kernel's stream, and not replacing it,
        # also covers logging handlers that already hold it.
        stream: Any = sys.stderr
        if hasattr(stream, "pub_thread"):
            stream.flush()
            stream.name = name

    def _answer_did_not_run(self) -> Failure | None:
        """Then the assertions met an older answer, or none."""
        reason = failed_cells.why_out_of_date(self._frame.f_code)
        return Crashed(self.exercise, reason) if reason else None

    def _judge(self, error: BaseException) -> Failure:
        exercise, cell = self.exercise, self._frame
        hidden = evidence.hidden_notice(error, cell)
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if evidence.comes_from_stub(error, cell):
            message = Message(
                "Replace the `raise NotImplementedError()` line, run that cell, then this."
            )
            return NotStarted(exercise, message)
        if isinstance(error, NameError) and (reason := failed_cells.why_undefined(error.name)):
            return Crashed(exercise, reason, evidence.crash_site(error, cell))
        if isinstance(error, NameError) and evidence.raised_in(error, cell):
            message = Message(
                "The check needs {name}, which is not defined. "
                "Run the cells above, your answer included, and keep the given names.",
                {"name": str(error.name)},
            )
            return NotStarted(exercise, message)
        if miss_behind(error):
            message = Message(
                "Use the model that is passed to your function, not the notebook's own."
            )
            return Wrong(exercise, message)
        # Only the instructor sees a hidden check's code, so the learner is shown what it tried.
        tried = evidence.statements_run(error, cell) if hidden else []
        if isinstance(error, ProbeObjection | _NotRaised):
            values = [*getattr(error, "instead", []), *tried, *evidence.seen()]
            return Wrong(exercise, message_of(error), hidden, values)
        if isinstance(error, AssertionError) and evidence.raised_in(error, cell):
            values = tried or evidence.values(error)
            return Wrong(exercise, message_of(error), hidden, [*values, *evidence.seen()])
        site = evidence.crash_site(error, cell)
        kinds, arguments = evidence.arguments(error, cell)
        values = tried or ([] if site else evidence.statements_run(error, cell))
        return Crashed(
            exercise,
            Message(evidence.describe(error)),
            [*hidden, *site, *(kinds if hidden else [])],
            [*arguments, *values, *evidence.seen()],
        )

    def _show_pass(self) -> None:
        text = _heading(self.exercise, translatable("passed"))
        if not self._shell:
            print(text)
            return
        html = f'<b style="color:white;background:rgb{_GREEN};padding:0 .3em">{escape(text)}</b>'
        verdict: dict[str, object] = {"exercise": self.exercise, "verdict": "passed"}
        if digests := record_verdict(self._shell, self.exercise, passed=True):
            verdict["code"] = digests
        shown = {"text/plain": text, "text/html": html}
        self._shell.display_pub.publish(shown, {"course": verdict})


class _NotRaised(AssertionError):
    instead: list[Message]


@contextmanager
def raises(
    expected: type[Exception] | tuple[type[Exception], ...], message: str
) -> Iterator[SimpleNamespace]:
    """Inside a check: the block must raise `expected`, which is then kept as `.error`."""
    caught = SimpleNamespace(error=None)
    failure = _NotRaised(message)
    try:
        yield caught
    except (NotImplementedError, NameError, ProbeObjection):
        raise
    except expected as error:
        caught.error = error
        return
    except Exception as error:
        raised = {"error": evidence.shorten(repr(error))}
        failure.instead = [Message("It raised {error} instead.", raised)]
    else:
        failure.instead = [Message("Nothing was raised.")]
    raise failure
