"""Under a cell's output, the readings of what it printed, or displayed as plain text."""

import sys
from collections.abc import Callable
from html import escape
from typing import Any

from helpers.language import is_translated, translate
from helpers.runtime.readings import readings_of

_MOST = 200_000  # Characters kept for a cell. A loop that prints for ever must not fill memory.


def reading_html(readings: list[str]) -> str:
    """Quieter than the English, and marked as a translation."""
    if not readings:
        return ""
    mark = "flex:none;font-size:.8em;border:1px solid #8888;border-radius:3px;padding:0 .25em"
    style = "display:flex;align-items:baseline;gap:.4em;color:var(--jp-content-font-color2)"
    name = escape(translate("Translation"))
    lines = escape("\n".join(readings))
    return (
        f'<div class="course-reading tex2jax_ignore mathjax_ignore" style="{style}">'
        f'<span style="{mark}">{name}</span> '
        f'<span style="white-space:pre-wrap;line-height:1.6">{lines}</span></div>'
    )


class PrintedReadings:
    def __init__(self, shell: Any, is_wanted: Callable[[], bool]) -> None:
        self._shell, self._is_wanted = shell, is_wanted
        self._shown: list[str] = []
        self._room = 0
        self._stop: Callable[[], None] = lambda: None
        self._format = shell.display_formatter.format

    def before_cell(self, cell: object = None) -> None:
        self._stop()
        if not is_translated():
            return
        # The kernel checks the class of its stream, so the method is replaced and not the stream.
        stream: Any = sys.stdout
        write, formatter = stream.write, self._shell.display_formatter

        def noting(text: str) -> Any:
            written = write(text)
            self._note(text)
            return written

        def stop() -> None:
            stream.write, formatter.format, self._stop = write, self._format, lambda: None

        self._shown, self._room, self._stop = [], _MOST, stop
        stream.write, formatter.format = noting, self._formatting

    def after_cell(self, result: object = None) -> None:
        self._stop()
        shown, self._shown = "".join(self._shown), []
        if readings := list(dict.fromkeys(readings_of(shown))):
            text = "\n".join([translate("Translation"), *readings])
            html = f'<div style="max-width:60em;padding-left:.5em">{reading_html(readings)}</div>'
            self._shell.display_pub.publish({"text/plain": text, "text/html": html})

    def _formatting(self, *args: Any, **options: Any) -> Any:
        bundle, metadata = self._format(*args, **options)
        if bundle.keys() == {"text/plain"}:  # A view has its readings in it.
            self._note(f"\n{bundle['text/plain']}\n")
        return bundle, metadata

    def _note(self, text: str) -> None:
        self._room -= len(text)
        if self._room >= 0 and self._is_wanted():
            self._shown.append(text)
