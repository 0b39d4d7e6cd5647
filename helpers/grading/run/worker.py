"""The process that runs one submission's cells: one line of JSON in, and one out, for each.

python -m helpers.grading.run.worker [un]confined          runs one submission, on stdin and stdout
python -m helpers.grading.run.worker [un]confined IMPORTS  forks a worker for each socket it is sent
"""

import asyncio
import contextlib
import gc
import io
import json
import os
import sys
from typing import TYPE_CHECKING, BinaryIO

from helpers.grading.run import MAX_PRINTED
from helpers.grading.run.limits import limit_resources

if TYPE_CHECKING:
    from helpers.grading.run.shell import Shell


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(MAX_PRINTED - self.tell(), 0)])
        return len(text)

    def close(self) -> None:
        """Later cells still need it."""


def serve(shell: "Shell", requests: BinaryIO, replies: BinaryIO) -> None:
    silence = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(silence, descriptor)
    sys.path.append("")  # As in a kernel, a module that a cell wrote can be imported.
    sys.stdout = sys.stderr = printed = _Printed()
    loop = asyncio.new_event_loop()  # Cells run inside a loop, as they do in a kernel.
    for line in requests:
        request = json.loads(line)
        outcome = shell.run_step(request["kind"], request["source"], loop)
        replies.write(json.dumps({**outcome, "printed": printed.getvalue()}).encode() + b"\n")
        replies.flush()
        printed.seek(0)
        printed.truncate()


def main(confinement: str, imports: str | None = None) -> None:
    gc.set_threshold(50_000)  # Imports make little garbage, and a worker's life is short.
    from helpers.grading.run.shell import make_shell

    shell, confined = make_shell(), confinement == "confined"
    requests: BinaryIO
    replies: BinaryIO
    if imports is None:
        requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    else:
        from helpers.grading.run.forking import fork_on_request

        with contextlib.redirect_stderr(io.StringIO()):
            for statement in imports.splitlines():
                with contextlib.suppress(ImportError):
                    exec(statement, {})
        connection = fork_on_request(confined)
        requests, replies = connection.makefile("rb"), connection.makefile("wb")
    limit_resources(confined)
    serve(shell, requests, replies)
    os._exit(0)  # Without waiting for any thread that the submission started.


if __name__ == "__main__":
    main(*sys.argv[1:])
