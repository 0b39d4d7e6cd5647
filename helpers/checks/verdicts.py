"""`check`: run some assertions, and show one of four verdicts."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from types import SimpleNamespace, TracebackType
from typing import Any

from helpers.checks import evidence
from helpers.checks.probes import ProbeObjection, recent_probes
from helpers.language import Message, message_of, translatable, translate
from helpers.replay.misses import miss_behind
from helpers.runtime.kernel import in_check, running_shell


class Failure(Exception):
    """A verdict other than a pass. Its message is short; its details are shown below it."""

    wording = ""
    colour = ""

    def __init__(self, exercise: str, message: Message, details: list[str]) -> None:
        super().__init__(message)
        self.exercise, self.details = exercise, details

    def _render_traceback_(self) -> list[str]:
        heading = f"\x1b[1;{self.colour}m{_heading(self.exercise, self.wording)}\x1b[0m"
        return [f"{heading} {self}", *self.details]


def _heading(exercise: str, verdict: str) -> str:
    return translate(
        "Exercise {exercise}: {verdict}.", exercise=exercise, verdict=translate(verdict)
    )


class NotStarted(Failure):
    wording, colour = translatable("not started"), "34"


class Wrong(Failure):
    wording, colour = translatable("wrong"), "31"


class Crashed(Failure):
    wording, colour = translatable("crashed"), "31"


class check:
    """`with check("04.2"):` reports on the assertions inside it.

    In a notebook a failure is an error output, which scores 0, but nothing is raised, so Run All
    goes on. Elsewhere it is raised.
    """

    def __init__(self, exercise: str) -> None:
        self.exercise = exercise

    def __enter__(self) -> None:
        self._frame = sys._getframe(1)
        self._names = dict(self._frame.f_globals)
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
        failure = self._judge(error) if isinstance(error, Exception | SystemExit) else None
        if self._shell and self._frame.f_globals is self._shell.user_global_ns:
            self._forget_variables()
        if error is None:
            self._show_pass()
        elif failure is None:
            return False  # The learner interrupted the kernel.
        elif self._shell:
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

    def _forget_variables(self) -> None:
        """A check's variables must not replace the notebook's, nor reach the next check."""
        names = self._frame.f_globals
        for name in evidence.names_bound_by(self._frame.f_code):
            if name in self._names:
                names[name] = self._names[name]
            else:
                names.pop(name, None)

    def _judge(self, error: BaseException) -> Failure:
        exercise, cell = self.exercise, self._frame
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if evidence.comes_from_stub(error, cell):
            message = Message(
                "Replace the `raise NotImplementedError()` line, run that cell, then this."
            )
            return NotStarted(exercise, message, [])
        if isinstance(error, NameError) and evidence.raised_in(error, cell):
            message = Message(
                "Run the cells above, your answer included, and keep the given names."
            )
            return NotStarted(exercise, message, [f"  {error}"])
        if miss_behind(error):
            message = Message(
                "Use the model that is passed to your function, not the notebook's own."
            )
            return Wrong(exercise, message, [])
        message = message_of(error)
        if isinstance(error, ProbeObjection | _NotRaised):
            return Wrong(exercise, message, [*getattr(error, "__notes__", []), *evidence.seen()])
        if isinstance(error, AssertionError) and evidence.raised_in(error, cell):
            return Wrong(exercise, message, [*evidence.values(error), *evidence.seen()])
        text = f"{type(error).__name__}: {evidence.shorten(str(error), 600)}"
        message = Message(text)
        return Crashed(exercise, message, [*evidence.crash_site(error, cell), *evidence.seen()])

    def _show_pass(self) -> None:
        text = _heading(self.exercise, translatable("passed"))
        if not self._shell:
            print(text)
            return
        html = f'<b style="color:var(--jp-success-color1,green)">{escape(text)}</b>'
        verdict = {"course": {"exercise": self.exercise, "verdict": "passed"}}
        self._shell.display_pub.publish({"text/plain": text, "text/html": html}, verdict)


class _NotRaised(AssertionError):
    pass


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
        failure.add_note(
            "  " + translate("It raised {error} instead.", error=evidence.shorten(repr(error)))
        )
    else:
        failure.add_note("  " + translate("Nothing was raised."))
    raise failure
