"""A chat box for any model, chain or agent."""

import json
import os
from collections.abc import Callable, Sequence
from typing import Any

from langchain_core.runnables import Runnable

from helpers.language import translate
from helpers.providers.settings import load_settings
from helpers.replay import SERVER_VARIABLE, URL_VARIABLE
from helpers.replay.client import describe
from helpers.show.conversation import Conversation
from helpers.show.views import stack, transcript
from helpers.show.widgets import Screen


def chat(runnable: Runnable[Any, Any], questions: Sequence[str] = (), context: Any = None) -> Any:
    """Talk to a chat model, an agent, or a chain that takes one string.

    In replay it offers `questions`, or else those in the lesson's recording, and each starts a new
    conversation, since only those are recorded. With a model, you type, and the chat goes on.
    If a chain returns `passages` or `sources` beside its `answer`, they are shown under it.

    `context` is an agent's runtime context. When `HumanInTheLoopMiddleware` pauses the agent, the
    box asks about each call in turn. Approving a call whose arguments you have changed is an edit.
    """
    offline = load_settings().mode == "replay" and URL_VARIABLE in os.environ
    conversation = Conversation(runnable, context)
    if offline and not questions:
        questions = describe(os.environ[URL_VARIABLE])["questions"]
    elif os.environ.get(SERVER_VARIABLE):  # In a build, whatever is offered must be recorded.
        for question in questions:
            _rehearse(conversation, question)
    return _ChatBox(conversation, questions, offline).widget


def _rehearse(conversation: Conversation, question: str) -> None:
    for decision in ("approve", "reject"):
        conversation.clear()
        conversation.ask(question)
        if not conversation.waiting:
            return
        while (call := conversation.waiting) and decision in call.allowed:
            conversation.decide({"type": decision})


class _ChatBox:
    def __init__(self, conversation: Conversation, questions: Sequence[str], offline: bool) -> None:
        import ipywidgets

        def button(label: str, action: Callable[[], object], style: str = "") -> Any:
            made = ipywidgets.Button(description=label, button_style=style)
            made.on_click(lambda _: action())
            return made

        self.conversation, self.offline, self.screen = conversation, offline, Screen()
        options: dict[str, Any] = {
            "options": list(questions),
            "layout": {"width": "min(40em, 70%)"},
        }
        if offline:
            self.question = ipywidgets.Dropdown(**options)
        else:
            self.question = ipywidgets.Combobox(placeholder=translate("Ask..."), **options)
        self.send = button(translate("Send"), self._send, "primary")
        controls = [self.question, self.send]
        controls += [] if offline else [button(translate("New chat"), self._restart)]

        self.heading = ipywidgets.Label()
        self.arguments = ipywidgets.Textarea(rows=6, layout={"width": "min(40em, 70%)"})
        self.approve = button(translate("Approve"), lambda: self._show(self._approve), "success")
        self.reject = button(translate("Reject"), lambda: self._show(self._reject), "danger")
        decisions = ipywidgets.HBox([self.approve, self.reject])
        self.review = ipywidgets.VBox([self.heading, self.arguments, decisions])
        self.widget = ipywidgets.VBox([ipywidgets.HBox(controls), self.screen.widget, self.review])
        self._restart()

    def _restart(self) -> None:
        self.conversation.clear()
        self.screen.draw(
            lambda: (
                translate(
                    "Choose a recorded question. To type your own, run python start.py model."
                )
                if self.offline
                else translate("Type a question.")
            )
        )
        self._offer_review()

    def _send(self) -> None:
        if not (text := (self.question.value or "").strip()):
            return
        if self.offline:
            self.conversation.clear()
        asked = transcript([*self.conversation.messages, text])
        self.screen.draw(lambda: stack(asked, translate("Waiting...")))
        if self._show(lambda: self.conversation.ask(text)) and not self.offline:
            self.question.value = ""

    def _approve(self) -> None:
        if not (call := self.conversation.waiting):
            return
        args = json.loads(self.arguments.value)
        if not isinstance(args, dict):
            raise ValueError(translate("The arguments must be a JSON object."))
        edit = {"type": "edit", "edited_action": {"name": call.name, "args": args}}
        self.conversation.decide({"type": "approve"} if args == call.args else edit)

    def _reject(self) -> None:
        self.conversation.decide({"type": "reject"})

    def _show(self, action: Callable[[], None]) -> bool:
        def view() -> object:
            action()
            return transcript(self.conversation.messages)

        before = self.conversation.waiting
        worked = self.screen.draw(view)
        if before is None or self.conversation.waiting is not before:  # Else keep what was typed.
            self._offer_review()
        return worked

    def _offer_review(self) -> None:
        call = self.conversation.waiting
        self.review.layout.display = None if call else "none"
        self.send.disabled = bool(call) and not self.offline  # New input would drop the pause.
        if call:
            self.heading.value = translate("Waiting for your decision on {tool}:", tool=call.name)
            self.arguments.value = json.dumps(call.args, ensure_ascii=False, indent=2)
            self.arguments.disabled = "edit" not in call.allowed
            self.approve.disabled = not {"approve", "edit"} & set(call.allowed)
            self.reject.disabled = "reject" not in call.allowed
