"""What `setup()` changes about the running interpreter, so that a lesson reads cleanly."""

import logging
import re
import sys
import threading
import warnings
from functools import cache
from traceback import walk_tb
from types import TracebackType
from typing import Any

from helpers.errors import CourseError
from helpers.providers.failures import explain_if_live
from helpers.replay.misses import ReplayMiss, miss_behind
from helpers.replay.player import Player
from helpers.runtime.printed import PrintedReadings

# The lessons that use these say in prose that they are deprecated. Other warnings still show.
_EXPLAINED = re.compile(
    r"`langchain-\w+` is being sunset|RunnableWithMessageHistory|ChatMessageHistory"
)


in_check = threading.Event()
_player: Player | None = None


def is_outside_a_check() -> bool:
    """A verdict must not depend on a model, so no request of a check is passed on to one."""
    return not in_check.is_set()


def watch(player: Player | None) -> None:
    global _player
    _player = player


def take_notice() -> str:
    """Which replies were new, since this was last asked."""
    return _player.take_notice() if _player else ""


def _after_cell(result: object) -> None:
    if notice := take_notice():
        print(notice)
    if _player:
        _player.last_miss = ""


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
        printed = PrintedReadings(shell, is_outside_a_check)
        shell.events.register("pre_run_cell", printed.before_cell)
        shell.events.register("post_run_cell", printed.after_cell)
        shell.events.register("post_run_cell", _after_cell)


def _shorten_known_errors(
    shell: Any,
    kind: type[Exception],
    error: Exception,
    traceback: TracebackType,
    tb_offset: int | None = None,
) -> None:
    """Show a replay miss or a provider's refusal without the client's forty frames above it."""
    # When its fallback misses, with_fallbacks raises the first model's error, and drops the miss.
    frames = (frame.f_globals.get("__name__") for frame, _ in walk_tb(traceback))
    dropped = (
        _player.last_miss if _player and "langchain_core.runnables.fallbacks" in frames else ""
    )
    if message := miss_behind(error) or dropped:
        shell.showtraceback((ReplayMiss, ReplayMiss(message), None))
    elif sentence := explain_if_live(error):
        shell.showtraceback((CourseError, CourseError(sentence), None))
    else:
        shell.showtraceback((kind, error, traceback), None, tb_offset, running_compiled_code=True)
