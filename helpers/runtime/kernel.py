"""What `setup()` changes about the running interpreter, so that a lesson reads cleanly."""

import logging
import re
import sys
import warnings
from functools import cache
from types import TracebackType
from typing import Any

from helpers.errors import CourseError
from helpers.providers.failures import explain_if_live
from helpers.replay.misses import ReplayMiss, miss_behind

# The lessons that use these say in prose that they are deprecated. Other warnings still show.
_EXPLAINED = re.compile(
    r"`langchain-\w+` is being sunset|RunnableWithMessageHistory|ChatMessageHistory"
)


def running_shell() -> Any:
    """The IPython shell that runs this code, or None."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


@cache
def prepare() -> None:
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    show_warning = warnings.showwarning

    # A filter would not do: LangChain puts its own in front each time a package is imported.
    def show_unexplained(message: Any, category: type[Warning], *where: Any, **more: Any) -> None:
        if not (issubclass(category, DeprecationWarning) and _EXPLAINED.search(str(message))):
            show_warning(message, category, *where, **more)

    warnings.showwarning = show_unexplained
    if shell := running_shell():
        shell.set_custom_exc((Exception,), _shorten_known_errors)


def _shorten_known_errors(
    shell: Any,
    kind: type[Exception],
    error: Exception,
    traceback: TracebackType,
    tb_offset: int | None = None,
) -> None:
    """Show a replay miss or a provider's refusal without the client's forty frames above it."""
    if message := miss_behind(error):
        shell.showtraceback((ReplayMiss, ReplayMiss(message), None))
    elif sentence := explain_if_live(error):
        shell.showtraceback((CourseError, CourseError(sentence), None))
    else:
        shell.showtraceback((kind, error, traceback), None, tb_offset, running_compiled_code=True)
