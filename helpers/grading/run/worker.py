"""The process that runs one submission's cells: one line of JSON in, and one out, for each.

python -m helpers.grading.run.worker                    runs one submission, on stdin and stdout
python -m helpers.grading.run.worker IMPORTS [confine]  forks a worker for each socket it is sent
"""

import asyncio
import builtins
import contextlib
import io
import json
import os
import sys
from typing import Any, BinaryIO

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from helpers.checks.verdicts import attach
from helpers.grading.run import MAX_MESSAGE
from helpers.language import message_of

MAX_PRINTED = 5000  # Characters that are kept of one cell's printing.
MAX_MEMORY = 1_500_000_000  # Bytes, of which the libraries reserve about a third.
MAX_FILE = 100_000_000


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(MAX_PRINTED - self.tell(), 0)])
        return len(text)

    def close(self) -> None:
        """Later cells still need it."""


class _Verdicts(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *more: Any, **options: Any) -> None:
        if isinstance(metadata, dict) and "course" in metadata:
            self.shell.outcome["passed"] = metadata["course"]["exercise"]


class _Shell(InteractiveShell):
    """IPython as a kernel runs it, less the sockets and threads that make a kernel slow."""

    outcome: dict[str, Any]

    def _showtraceback(self, etype: Any, evalue: Any, stb: Any) -> None:
        message = message_of(evalue)
        self.outcome.setdefault("error", etype.__name__)
        self.outcome.setdefault("message", message.template[:MAX_MESSAGE])
        self.outcome.setdefault("values", {name: str(v) for name, v in message.values.items()})

    def showtraceback(self, exc_tuple: Any = None, *more: Any, **options: Any) -> None:
        kind, error, _ = exc_tuple or sys.exc_info()
        self._showtraceback(kind, error, [])  # Formatting frames is slow, and shows hidden tests.

    def enable_gui(self, gui: str | None = None) -> None:
        """There is no screen."""


def make_shell() -> _Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell: _Shell = _Shell.instance(config=config, display_pub_class=_Verdicts)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    attach(shell)
    return shell


def serve(shell: _Shell, requests: BinaryIO, replies: BinaryIO) -> None:
    silence = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(silence, descriptor)
    _limit_resources()
    builtins.input = _no_input
    sys.stdout = sys.stderr = printed = _Printed()
    loop = asyncio.new_event_loop()  # Cells run inside a loop, as they do in a kernel.
    for line in requests:
        request = json.loads(line)
        shell.outcome = {}
        try:
            code = shell.transform_cell(request["source"])  # type: ignore[no-untyped-call]
            running = shell.run_cell_async(request["source"], silent=True, transformed_cell=code)
            shell.events.trigger("post_run_cell", loop.run_until_complete(running))
        except BaseException:
            shell.showtraceback()
        replies.write(json.dumps({**shell.outcome, "printed": printed.getvalue()}).encode() + b"\n")
        replies.flush()
        printed.seek(0)
        printed.truncate()


def _no_input(prompt: object = "") -> str:
    raise EOFError("Nobody is there to answer input() during grading.")


def _limit_resources() -> None:
    if sys.platform == "linux":
        import resource

        for limit, size in ((resource.RLIMIT_DATA, MAX_MEMORY), (resource.RLIMIT_FSIZE, MAX_FILE)):
            with contextlib.suppress(ValueError):  # A lower limit is already in force.
                resource.setrlimit(limit, (size, size))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def main() -> None:
    shell = make_shell()
    if len(sys.argv) == 1:
        serve(shell, os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
        os._exit(0)  # Without waiting for any thread that the submission started.
    from helpers.grading.run.forking import fork_on_request

    with contextlib.redirect_stderr(io.StringIO()):
        for statement in sys.argv[1].splitlines():
            with contextlib.suppress(ImportError):
                exec(statement, {})
    connection = fork_on_request(confine=len(sys.argv) > 2)
    serve(shell, connection.makefile("rb"), connection.makefile("wb"))
    os._exit(0)


if __name__ == "__main__":
    main()
