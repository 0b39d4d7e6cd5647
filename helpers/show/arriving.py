"""Watch a model's text as it arrives, while the caller just calls `invoke`."""

import time
from collections.abc import Callable
from typing import Any, TypeVar
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler

T = TypeVar("T")
_PAUSE = 0.1  # Seconds between redraws. Jupyter drops the messages of a kernel that sends too many.


class ArrivingText(BaseCallbackHandler):
    """Calls `show` with the text so far of each reply. In an agent, only its own model's."""

    def __init__(self, show: Callable[[list[str]], None]) -> None:
        self._show = show
        self._replies: dict[UUID, str] = {}
        self._shown_at = float("-inf")

    def on_chat_model_start(self, *_: Any, run_id: UUID, **details: Any) -> None:
        # A tool or a middleware may call a model too, for a summary or a verdict.
        node = (details.get("metadata") or {}).get("langgraph_checkpoint_ns", "").partition(":")[0]
        if node != "tools" and "." not in node:  # A middleware's node is named "Class.hook".
            self._replies[run_id] = ""

    def on_llm_new_token(self, *_: Any, run_id: UUID, chunk: Any = None, **details: Any) -> None:
        if run_id in self._replies and chunk and chunk.text:
            self._replies[run_id] += chunk.text
            if time.monotonic() - self._shown_at >= _PAUSE:
                self._redraw()

    def on_llm_end(self, *_: Any, run_id: UUID, **details: Any) -> None:
        if self._replies.get(run_id):
            self._redraw()

    def on_llm_error(self, *_: Any, run_id: UUID, **details: Any) -> None:
        self._replies.pop(run_id, None)  # A retry starts again.

    def _redraw(self) -> None:
        self._shown_at = time.monotonic()
        self._show([text for text in list(self._replies.values()) if text])

    # A chat model streams inside `invoke` if a handler has these two, as LangGraph's own has.
    def tap_output_iter(self, run_id: UUID, output: T) -> T:
        return output

    def tap_output_aiter(self, run_id: UUID, output: T) -> T:
        return output
