"""The part of the chat box where a person approves, edits or rejects one tool call.

A click must count only for the call that the person saw. The second half of a double click can go
wrong in two ways. If the page still shows the old call, the click waits in the kernel's queue: so
each call has buttons of its own, and the old ones are closed. If the page already shows the next
call, the click lands on its button: so the browser shows new buttons only after a moment.
"""

import json
from collections.abc import Callable
from html import escape
from typing import Any

from helpers.language import translate
from helpers.show.conversation import PendingCall

Decision = dict[str, Any]
_LATE = """<style>
@keyframes course-late { from, to { visibility: hidden } }
.course-late { animation: course-late 0.7s }
</style>"""


def button(label: str, action: Callable[[], object], style: str = "") -> Any:
    import ipywidgets

    made = ipywidgets.Button(description=label, button_style=style)
    # The page may not yet know that the button is disabled.
    made.on_click(lambda _: made.disabled or action())
    return made


class Review:
    def __init__(self, decide: Callable[[Callable[[], Decision]], None]) -> None:
        """`decide` is given a function that reads the decision, and raises if it has a typo."""
        import ipywidgets

        self._decide = decide
        self._call: PendingCall | None = None
        self._heading = ipywidgets.HTML()
        self._arguments = ipywidgets.Textarea(rows=6, layout={"width": "min(40em, 70%)"})
        self._buttons = ipywidgets.HBox()
        self.widget = ipywidgets.VBox([self._heading, self._arguments, self._buttons])

    def hide(self) -> None:
        self.widget.layout.display = "none"

    def offer(self, call: PendingCall | None, keep_typed: bool = False) -> None:
        """With `keep_typed`, an edit of the same call stays in the box, to be corrected."""
        before, self._call, spent = self._call, call, self._buttons.children
        self._buttons.children = self._new_buttons(call) if call else []
        for each in spent:
            each.close()
        if not call:
            self.hide()
            return
        heading = translate("Waiting for your decision on {tool}:", tool=call.name)
        self._heading.value = _LATE + escape(heading)
        if not (keep_typed and call == before):
            self._arguments.value = json.dumps(call.args, ensure_ascii=False, indent=2)
        self._arguments.disabled = "edit" not in call.allowed
        self.widget.layout.display = None

    def _new_buttons(self, call: PendingCall) -> list[Any]:
        def approval() -> Decision:
            args = _parsed(self._arguments.value)
            approve.disabled = True
            edit = {"type": "edit", "edited_action": {"name": call.name, "args": args}}
            return {"type": "approve"} if args == call.args else edit

        def rejection() -> Decision:
            reject.disabled = True
            return {"type": "reject"}

        approve = button(translate("Approve"), lambda: self._decide(approval), "success")
        reject = button(translate("Reject"), lambda: self._decide(rejection), "danger")
        approve.disabled = not {"approve", "edit"} & set(call.allowed)
        reject.disabled = "reject" not in call.allowed
        return [approve.add_class("course-late"), reject.add_class("course-late")]


def _parsed(typed: str) -> dict[str, Any]:
    try:
        args = json.loads(typed)
    except json.JSONDecodeError as error:
        raise ValueError(
            translate(
                "The arguments are not valid JSON: see line {line}, column {column}. "
                "Nothing was decided. Correct them, and press Approve again.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    if not isinstance(args, dict):
        raise ValueError(translate("The arguments must be a JSON object."))
    return args
