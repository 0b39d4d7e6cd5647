"""A chat box for any model, chain or agent."""

import os
import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.runnables import Runnable, RunnableConfig

from helpers.replay import SERVER_VARIABLE, URL_VARIABLE
from helpers.replay.client import describe
from helpers.settings import load_settings
from helpers.show.views import stack, transcript
from helpers.show.widgets import Screen


class _Conversation:
    def __init__(self, runnable: Runnable[Any, Any]) -> None:
        self.runnable = runnable
        self.clear()

    def clear(self) -> None:
        self.messages: list[BaseMessage] = []
        self.thread = uuid.uuid4().hex

    def ask(self, text: str) -> object:
        """The history changes only if the call succeeds."""
        asked = [*self.messages, HumanMessage(text)]
        ids = {"thread_id": self.thread, "session_id": self.thread}
        config: RunnableConfig = {"configurable": ids, "recursion_limit": 50}
        core = getattr(self.runnable, "bound", self.runnable)
        if "messages" in getattr(core, "channels", {}):
            new = asked[-1:] if getattr(core, "checkpointer", None) else asked
            self.messages = self.runnable.invoke({"messages": new}, config)["messages"]
        else:
            given = asked if isinstance(core, BaseChatModel) else self._chain_input(text)
            self.messages = [*asked, _as_reply(self.runnable.invoke(given, config))]
        return transcript(self.messages)

    def _chain_input(self, text: str) -> Any:
        schema = self.runnable.get_input_jsonschema()
        keys = schema.get("required", [])
        if len(keys) > 1:
            raise ValueError(f"This chain needs {', '.join(keys)}: fill in all but one first.")
        return {keys[0]: text} if keys and keys != ["root"] else text


def _as_reply(result: Any) -> BaseMessage:
    if isinstance(result, Mapping):
        result = result.get("answer", result.get("output", result))
    return result if isinstance(result, BaseMessage) else AIMessage(str(result))


def chat(runnable: Runnable[Any, Any], questions: Sequence[str] = ()) -> Any:
    """Talk to a chat model, an agent, or a chain that takes one string.

    In replay it offers `questions`, or else those in the lesson's recording, and each starts a new
    conversation, since only those are recorded. Live, you type, and the conversation goes on.
    """
    import ipywidgets

    offline = load_settings().mode == "replay" and URL_VARIABLE in os.environ
    if offline and not questions:
        questions = describe(os.environ[URL_VARIABLE])["questions"]
    elif os.environ.get(SERVER_VARIABLE):  # In a build, whatever is offered must be recorded.
        for question in questions:
            _Conversation(runnable).ask(question)

    conversation, screen = _Conversation(runnable), Screen()
    layout = {"width": "min(40em, 70%)"}
    if offline:
        box = ipywidgets.Dropdown(options=list(questions), layout=layout)
    else:
        box = ipywidgets.Combobox(options=list(questions), placeholder="Ask...", layout=layout)
    send = ipywidgets.Button(description="Send", button_style="primary")
    restart = ipywidgets.Button(description="New chat")

    def on_send(button: object) -> None:
        if not (text := (box.value or "").strip()):
            return
        if offline:
            conversation.clear()
        screen.draw(lambda: stack(transcript([*conversation.messages, text]), "Waiting..."))
        if screen.draw(lambda: conversation.ask(text)) and not offline:
            box.value = ""

    def on_restart(button: object) -> None:
        conversation.clear()
        screen.draw(lambda: "Choose a recorded question." if offline else "Type a question.")

    send.on_click(on_send)
    restart.on_click(on_restart)
    on_restart(None)
    controls = [box, send] if offline else [box, send, restart]
    return ipywidgets.VBox([ipywidgets.HBox(controls), screen.widget])
