"""IPython as a kernel runs it, less the sockets and threads that make a kernel slow."""

import ast
import asyncio
import builtins
import getpass
import os
import re
import sys
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from helpers.checks import evidence, failed_cells
from helpers.checks.verdicts import Failure, attach
from helpers.grading.run import MAX_LINES, MAX_MESSAGE
from helpers.language import ENGLISH, Message, message_of
from helpers.replay import REPLAY_KEY

_INSTALLS = re.compile(r"\b(?:pip3?|conda|mamba|uv|apt|apt-get)\b.*\b(?:(?:un)?install|add)\b")


class _Verdicts(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *more: Any, **options: Any) -> None:
        if isinstance(metadata, dict) and "course" in metadata:
            self.shell.outcome["passed"] = metadata["course"]["exercise"]


class Shell(InteractiveShell):
    outcome: dict[str, Any]
    _is_students = False

    def run_step(self, kind: str, source: str, loop: asyncio.AbstractEventLoop) -> dict[str, Any]:
        self.outcome, self._is_students = {}, kind in ("answer", "helper")
        try:
            # The lesson's own cells are plain Python, and looking for `%` lines in them is slow.
            code = self.transform_cell(source) if self._is_students else source  # type: ignore[no-untyped-call]
            running = self.run_cell_async(source, silent=True, transformed_cell=code)
            result = loop.run_until_complete(running)
            # Whatever is defined here was handed in, so a broken copy leaves nothing out of date.
            # With the earlier state forgotten, only a name that is missing counts as failed.
            failed_cells.after_cell({}, None)
            self.events.trigger("post_run_cell", result)
        except BaseException:
            self.showtraceback()
        return self.outcome

    async def run_ast_nodes(self, nodelist: list[ast.stmt], *more: Any, **options: Any) -> bool:
        """A student's cell goes on after an error: that line may have needed Colab or a model."""
        if not self._is_students:
            return bool(await super().run_ast_nodes(nodelist, *more, **options))
        result, errors = options["result"], []
        for node in nodelist:
            if await super().run_ast_nodes([node], *more, **options):
                errors.append(result.error_before_exec or result.error_in_exec)
            os.environ["COURSE_MODE"] = "replay"  # Even if they switched to a live model.
        result.error_before_exec, result.error_in_exec = None, next(iter(errors), None)
        return bool(errors)

    def _showtraceback(self, etype: Any, evalue: Any, stb: Any) -> None:
        if "error" in self.outcome and etype is not MemoryError:
            return
        message = message_of(evalue)
        if isinstance(evalue, SyntaxError):
            message = Message(evidence.describe(evalue).partition(": ")[2])
        self.outcome.update(error=etype.__name__, message=_fields(message))
        if isinstance(evalue, Failure):
            self.outcome.update(
                explanation=list(map(_fields, evalue.explanation[:MAX_LINES])),
                values=list(map(_fields, evalue.values[:MAX_LINES])),
                in_hidden_part=_is_in_hidden_part(sys.exception()),
            )

    def showtraceback(self, exc_tuple: Any = None, *more: Any, **options: Any) -> None:
        kind, error, _ = exc_tuple or sys.exc_info()
        self._showtraceback(kind, error, [])  # Formatting frames is slow, and shows hidden tests.

    def system(self, cmd: str) -> None:
        """`%pip install` would wait for a network, or else change the instructor's Python."""
        if not _INSTALLS.search(cmd):
            self.system_piped(cmd)  # type: ignore[no-untyped-call]

    def enable_gui(self, gui: str | None = None) -> None:
        """There is no screen."""


def make_shell() -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Shell = Shell.instance(config=config, display_pub_class=_Verdicts)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    builtins.input = _no_input
    getpass.getpass = lambda prompt="", stream=None, **options: REPLAY_KEY
    attach(shell)
    return shell


def _no_input(prompt: object = "") -> str:
    raise EOFError("Nobody is there to answer input() during grading.")


def _is_in_hidden_part(error: BaseException | None) -> bool:
    """A verdict is shown while its cause is being handled, in the check's own frame."""
    frame = error.__traceback__.tb_frame if error and error.__traceback__ else None
    return bool(error and frame and evidence.hidden_notice(error, frame))


def _fields(message: Message) -> dict[str, Any]:
    values = {
        name: (value.in_language(ENGLISH) if isinstance(value, Message) else value)[:MAX_MESSAGE]
        for name, value in message.values.items()
    }
    return {"template": message.template[:MAX_MESSAGE], "values": values}
