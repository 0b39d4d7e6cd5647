"""One conversation with a model, a chain or an agent, including its pauses for approval."""

import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from langchain_core.documents import Document
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.runnables import Runnable, RunnableConfig

from helpers.language import translate
from helpers.show.arriving import ArrivingText


@dataclass
class PendingCall:
    interrupt_id: str
    name: str
    args: dict[str, Any]
    allowed: list[str]
    is_batched: bool  # The middleware pauses once for all the calls of a reply, or once for each.
    decision: dict[str, Any] | None = field(default=None, compare=False)


class Conversation:
    def __init__(self, runnable: Any, context: Any = None) -> None:
        self.runnable = runnable
        self.options = {} if context is None else {"context": context}
        self.core = getattr(runnable, "bound", runnable)
        self.on_text: Callable[[list[str]], None] = lambda replies: None
        self.clear()

    def clear(self) -> None:
        self.messages: list[BaseMessage] = []
        self.pending: list[PendingCall] = []
        thread = uuid.uuid4().hex
        # Each middleware hook is a step, so a guarded agent needs many for one answer.
        self.config: RunnableConfig = {
            "configurable": {"thread_id": thread, "session_id": thread},
            "recursion_limit": 150,
        }

    @property
    def waiting(self) -> PendingCall | None:
        return next((call for call in self.pending if call.decision is None), None)

    def ask(self, text: str) -> None:
        """The history changes only if the call succeeds."""
        asked = [*self.messages, HumanMessage(text)]
        if "messages" in getattr(self.core, "channels", {}):
            self._run_graph({"messages": asked[-1:] if self.core.checkpointer else asked})
        else:
            is_model = isinstance(self.core, BaseChatModel)
            given = asked if is_model else _chain_input(self.runnable, text)
            self.messages = [*asked, _as_reply(self._invoke(given))]

    def decide(self, decision: dict[str, Any]) -> None:
        """Answer for the call that is waiting, and resume once none is left."""
        from langgraph.types import Command

        if not (waiting := self.waiting):
            return
        waiting.decision = decision
        if self.waiting:
            return
        answers: dict[str, Any] = {}
        for call in self.pending:
            if call.is_batched:
                batch = answers.setdefault(call.interrupt_id, {"decisions": []})
                batch["decisions"].append(call.decision)
            else:
                answers[call.interrupt_id] = call.decision
        try:
            self._run_graph(Command(resume=answers))
        except Exception:  # A refused edit leaves the run paused, and a later failure does not.
            saved = self.runnable.get_state(self.config)
            self.pending = _pending_calls(saved.interrupts, saved.values["messages"])
            self.messages = saved.values["messages"]  # With whatever the tools have already done.
            raise

    def _invoke(self, given: Any, **options: Any) -> Any:
        watchers = [] if _guards_its_replies(self.core) else [ArrivingText(self.on_text)]
        return self.runnable.invoke(given, {**self.config, "callbacks": watchers}, **options)

    def _run_graph(self, given: Any) -> None:
        state = self._invoke(given, **self.options)
        self.pending = _pending_calls(state.get("__interrupt__", []), state["messages"])
        self.messages = state["messages"]


def _guards_its_replies(agent: Any) -> bool:
    """Middleware that runs after the model may mask or refuse a reply, so none is shown early."""
    hooks = (name.partition(".") for name in getattr(agent, "nodes", ()))
    return any(
        hook in ("after_model", "after_agent") and middleware != "HumanInTheLoopMiddleware"
        for middleware, _, hook in hooks
    )


def _pending_calls(interrupts: Any, messages: list[BaseMessage]) -> list[PendingCall]:
    """In the order in which the model asked. Pauses come in the order that their threads ended."""
    order = [call["id"] for m in messages if isinstance(m, AIMessage) for call in m.tool_calls]
    places = {call_id: place for place, call_id in enumerate(order)}
    pauses = [(p, p.value if isinstance(p.value, Mapping) else {}) for p in interrupts]
    calls = []
    for pause, asked in sorted(pauses, key=lambda pair: places.get(pair[1].get("tool_call_id"), 0)):
        if asked.get("type") == "tool_approval":  # LangGraph itself refuses what is not allowed.
            allowed = ["approve", "edit", "reject"]
            calls.append(PendingCall(pause.id, asked["name"], asked["args"], allowed, False))
        elif "action_requests" in asked:
            for call, rule in zip(asked["action_requests"], asked["review_configs"], strict=True):
                allowed = rule["allowed_decisions"]
                calls.append(PendingCall(pause.id, call["name"], call["args"], allowed, True))
        else:
            raise ValueError(
                translate("The chat box can resume only a pause of HumanInTheLoopMiddleware.")
            )
    return calls


def _chain_input(chain: Runnable[Any, Any], text: str) -> Any:
    keys = chain.get_input_jsonschema().get("required", [])
    if len(keys) > 1:
        raise ValueError(
            translate("This chain needs {keys}: fill in all but one first.", keys=", ".join(keys))
        )
    return {keys[0]: text} if keys and keys != ["root"] else text


def _as_reply(result: Any) -> BaseMessage:
    """A RAG chain's answer is followed by the passages that it returned."""
    sources = _sources(result) if isinstance(result, Mapping) else []
    if isinstance(result, Mapping):
        result = result.get("answer", result.get("output", result))
    reply = result if isinstance(result, BaseMessage) else AIMessage(str(result))
    if sources:
        return AIMessage("\n".join([reply.text, "", translate("Sources:"), *sources]))
    return reply


def _sources(result: Mapping[str, Any]) -> list[str]:
    found = result.get("sources", result.get("passages"))
    numbered = dict(enumerate(found, start=1)) if isinstance(found, list) else found
    return [
        f"[{number}] {passage.metadata.get('source', '')}: {' '.join(passage.page_content.split())}"
        for number, passage in (numbered.items() if isinstance(numbered, Mapping) else ())
        if isinstance(passage, Document)
    ]
