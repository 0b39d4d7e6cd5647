"""A chat box for any model, chain or agent."""

import os
from collections.abc import Callable, Sequence
from typing import Any

from langchain_core.runnables import Runnable

from helpers.language import translate
from helpers.providers.settings import load_settings
from helpers.replay import SERVER_VARIABLE, URL_VARIABLE
from helpers.replay.client import describe
from helpers.runtime.readings import with_reading
from helpers.show.conversation import Conversation
from helpers.show.review import Review, button
from helpers.show.views import View, stack, transcript
from helpers.show.widgets import Screen


def chat(
    runnable: Runnable[Any, Any],
    questions: Sequence[str] = (),
    context: Any = None,
    *,
    recorded: bool = True,
) -> Any:
    """Talk to a chat model, an agent, or a chain that takes one string.

    In replay it offers `questions`, or else those in the lesson's recording, and each starts a new
    conversation, since only those are recorded. With a model, you type, and the chat goes on.
    So you do with `recorded=False`, which is for a runnable that needs no recording offline.
    A reply is shown as it arrives, unless middleware checks it after the model.
    If a chain returns `passages` or `sources` beside its `answer`, they are shown under it.

    `context` is an agent's runtime context. When `HumanInTheLoopMiddleware` pauses the agent, the
    box asks about each call in turn. Approving a call whose arguments you have changed is an edit.
    """
    offline = recorded and load_settings().mode == "replay" and URL_VARIABLE in os.environ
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

        self.conversation, self.offline, self.screen = conversation, offline, Screen()
        self.offered = {with_reading(question): question for question in questions}
        options: dict[str, Any] = {
            "options": list(self.offered),
            "layout": {"width": "min(40em, 70%)"},
        }
        if offline:
            self.question = ipywidgets.Dropdown(**options)
        else:
            self.question = ipywidgets.Combobox(placeholder=translate("Ask..."), **options)
        self.send = button(translate("Send"), self._send, "primary")
        controls = [self.question, self.send]
        controls += [] if offline else [button(translate("New chat"), self._restart)]

        self.review = Review(self._decide)
        self.widget = ipywidgets.VBox(
            [ipywidgets.HBox(controls), self.screen.widget, self.review.widget]
        )
        self._restart()

    def _restart(self) -> None:
        self.conversation.clear()
        self.on_show = ""  # Offline, the question whose replay is on the screen, untouched.
        self.screen.draw(
            lambda: (
                translate(
                    "Choose a recorded question. To type your own, run python start.py model."
                )
                if self.offline
                else translate("Type a question.")
            )
        )
        self.review.offer(None)
        self.send.disabled = False

    def _send(self) -> None:
        chosen = self.question.value or ""
        text = self.offered.get(chosen, chosen).strip()  # What is sent is the English alone.
        if text in ("", self.on_show):  # As after the first half of a double click.
            return
        if self.offline:
            self.conversation.clear()
        if not self._run(lambda: self.conversation.ask(text), text):
            return
        if self.offline:
            self.on_show = text
        else:
            self.question.value = ""

    def _decide(self, decision: Callable[[], dict[str, Any]]) -> None:
        self.on_show = ""
        self._run(lambda: self.conversation.decide(decision()))

    def _run(self, action: Callable[[], None], *asked: str) -> bool:
        """Show the reply as it arrives, then the outcome. An error goes below the transcript."""

        def so_far(replies: list[str]) -> None:
            said = [*self.conversation.messages, *asked, *(("ai", text) for text in replies)]
            self.screen.put(stack(transcript(said), translate("Waiting...")))

        def history() -> View:
            return transcript(self.conversation.messages)

        def outcome() -> View:
            action()
            return history()

        worked, self.send.disabled, self.conversation.on_text = False, True, so_far
        try:
            so_far([])
            self.review.hide()
            worked = self.screen.draw(outcome, above_error=history)
        finally:  # After an interrupt too.
            call = self.conversation.waiting
            self.review.offer(call, keep_typed=not worked)
            self.send.disabled = bool(call) and not self.offline  # New input would drop the pause.
        return worked
