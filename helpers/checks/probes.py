"""Real LangChain models that follow a script and remember what they were sent."""

import json
import math
import re
import threading
import zlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core.embeddings import Embeddings
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    BaseMessage,
    convert_to_openai_messages,
)
from langchain_core.messages.tool import tool_call_chunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import Field

from helpers.language import Message, message_of, translate
from helpers.replay.requests import Refusal, chat_request, check_chat

MAX_CALLS = 200  # Ends a runaway loop even when the probe never runs out of replies.
recent_probes: deque["ProbeModel"] = deque(maxlen=1)  # A failed check shows what this one saw.
_METHODS = ("function_calling", "json_schema", "json_mode")
_lock = threading.Lock()


class ProbeObjection(AssertionError):
    """The answer used its model in a way that the check, or a real service, does not allow."""

    def _render_traceback_(self) -> list[str]:
        """Outside a check, IPython shows this in place of the library's frames."""
        return [f"{type(self).__name__}: {self}", *getattr(self, "__notes__", [])]


@dataclass(frozen=True)
class ToolRequest:
    name: str
    args: dict[str, Any]


def tool_call(name: str, /, **args: Any) -> ToolRequest:
    """A scripted reply that asks for a tool. A list of them asks for several at once."""
    return ToolRequest(name, args)


@dataclass(frozen=True)
class Call:
    """One request that a probe received."""

    messages: list[BaseMessage]
    options: dict[str, Any]  # What was bound or passed: tools, tool_choice, temperature, stop...

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.messages)

    @property
    def system(self) -> str:
        return "\n".join(message.text for message in self.messages if message.type == "system")

    @property
    def last(self) -> str:
        return str(self.messages[-1].text)

    @property
    def roles(self) -> list[str]:
        return ["ai" if isinstance(m, AIMessage) else m.type for m in self.messages]

    @property
    def tools(self) -> dict[str, dict[str, Any]]:
        """The description and parameters of each offered tool, by its name."""
        return {t["function"]["name"]: t["function"] for t in self.options.get("tools", [])}


class ProbeModel(BaseChatModel):
    """Gives `replies` in order, or whatever `respond(call)` returns.

    A reply is text, a `tool_call(...)` or a list of them, an `AIMessage`, an exception to
    raise, or a dict. A dict arrives as structured output if that was asked for, else as JSON.
    """

    replies: list[Any] = Field(default_factory=list)
    respond: Callable[[Call], Any] | None = None
    calls: list[Call] = Field(default_factory=list)

    @property
    def _llm_type(self) -> str:
        return "probe"

    def bind_tools(self, tools: Sequence[Any], **options: Any) -> Any:
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools], **options)

    def with_structured_output(self, schema: Any, **options: Any) -> Any:
        if options.get("method", _METHODS[0]) not in _METHODS:  # As a real client refuses it.
            raise ValueError(f"method must be one of {_METHODS}, not {options['method']!r}.")
        return super().with_structured_output(schema, **options)

    def _generate(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **options: Any,
    ) -> ChatResult:
        reply = self._reply(messages, {**options, "stop": stop})
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _stream(
        self,
        messages: list[BaseMessage],
        stop: list[str] | None = None,
        run_manager: Any = None,
        **options: Any,
    ) -> Iterator[ChatGenerationChunk]:
        reply = self._reply(messages, {**options, "stop": stop})
        for piece in re.findall(r"\s*\S+|\s+", reply.text):
            yield ChatGenerationChunk(message=AIMessageChunk(content=piece))
        written = [(call, json.dumps(call["args"])) for call in reply.tool_calls]
        malformed = [(call, call["args"] or "") for call in reply.invalid_tool_calls]
        chunks = [
            tool_call_chunk(name=call["name"], args=arguments, id=call["id"], index=index)
            for index, (call, arguments) in enumerate([*written, *malformed])
        ]
        last = AIMessageChunk(content="", tool_call_chunks=chunks, chunk_position="last")
        yield ChatGenerationChunk(message=last)

    def _reply(self, messages: list[BaseMessage], options: dict[str, Any]) -> AIMessage:
        sent = [message.model_copy() for message in messages]  # The caller may edit them later.
        call = Call(sent, {k: v for k, v in options.items() if v is not None})
        with _lock:
            number = len(self.calls)
            self.calls.append(call)
            recent_probes.append(self)
        try:
            check_chat(chat_request(convert_to_openai_messages(list(map(_as_sent, messages))), {}))
        except Refusal as refusal:
            why = {"why": message_of(refusal)}
            raise ProbeObjection(
                Message("A real service would refuse this call. {why}", why)
            ) from None
        if number >= (MAX_CALLS if self.respond else len(self.replies)):
            spent = ProbeObjection(
                Message("The model was called more often than its script allows.")
            )
            spent.add_note(translate("A probe gives each reply once: make a new one, or add more."))
            raise spent
        scripted = self.respond(call) if self.respond else self.replies[number]
        return _as_message(scripted, call, number + 1)


def _as_sent(message: BaseMessage) -> BaseMessage:
    """A real client sends malformed calls too, so they also need their results."""
    if not isinstance(message, AIMessage) or not message.invalid_tool_calls:
        return message
    broken: list[dict[str, Any]] = [
        {"name": call["name"], "args": {}, "id": call["id"]} for call in message.invalid_tool_calls
    ]
    return message.model_copy(update={"tool_calls": [*message.tool_calls, *broken]})


def _as_message(scripted: Any, call: Call, number: int) -> AIMessage:
    if isinstance(scripted, BaseException):
        raise scripted
    if isinstance(scripted, AIMessage):
        return scripted.model_copy(deep=True)
    if isinstance(scripted, dict):
        if call.options.get("tool_choice") in (None, "auto", "none"):
            return AIMessage(json.dumps(scripted, ensure_ascii=False))
        scripted = ToolRequest(list(call.tools)[-1], scripted)  # The schema is the last tool.
    if isinstance(scripted, str):
        return AIMessage(scripted)
    requests = [scripted] if isinstance(scripted, ToolRequest) else scripted
    calls = [
        {"name": request.name, "args": dict(request.args), "id": f"call_{number}_{index}"}
        for index, request in enumerate(requests, start=1)
    ]
    return AIMessage("", tool_calls=calls)


class ProbeEmbeddings(Embeddings):
    """Embeds any text by counting its words, so texts that share words lie close together.

    It knows nothing of meaning. Each Chinese character counts as a word.
    """

    def __init__(self, size: int = 1024) -> None:
        self.size = size
        self.documents: list[str] = []
        self.queries: list[str] = []

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        self.documents += texts
        return [self._vector(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        self.queries.append(text)
        return self._vector(text)

    def _vector(self, text: str) -> list[float]:
        counts = [0.0] * self.size
        for word in re.findall(r"[a-z0-9]+|[^\W_]", text.lower()) or [""]:
            counts[zlib.crc32(word.encode()) % self.size] += 1
        length = math.hypot(*counts)
        return [count / length for count in counts]
