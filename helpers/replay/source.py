"""Ask a real model or service for a reply. The server is handed one, and imports no client."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import takewhile
from typing import Any, Protocol

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers.failures import FAILED
from helpers.replay.recording import Entry
from helpers.replay.requests import EFFORT, Json, Refusal, neutral_message, wire_request

MAX_TOOL_ROUNDS = 25


class Source(Protocol):
    """Where new replies and vectors come from. It fails with a CourseError that holds no key."""

    @property
    def model(self) -> str: ...
    @property
    def embedding_model(self) -> str: ...
    @property
    def options(self) -> Json: ...
    @property
    def cost(self) -> str: ...
    def complete(self, body: Json) -> Json: ...
    def stream(self, body: Json) -> Iterator[Json]: ...
    def embed(self, texts: list[str]) -> list[list[float]]: ...
    def has_key_for(self, service: str) -> bool: ...
    def fetch(self, name: str, params: Json) -> Any: ...
    def redact(self, text: str) -> str: ...


def ask(source: Source, request: Json) -> Entry:
    with passed_on():
        if name := request.get("service"):
            body = source.fetch(name, request["params"])
            return Entry(request, {"body": body}, "recorded", name, today())
        refuse_endless_run(source, request)
        completion = source.complete(wire_request(request))
    choice = completion["choices"][0]
    message = neutral_message({**choice["message"], "role": "assistant"})
    reply: Json = {"text": message["content"]}
    # DashScope and DeepSeek use the first name, and Ollama the second.
    if thought := choice["message"].get("reasoning_content") or choice["message"].get("reasoning"):
        reply["reasoning"] = thought
    if "tool_calls" in message:
        reply["tool_calls"] = message["tool_calls"]
    if choice.get("finish_reason") == "length":
        reply["finish_reason"] = "length"
    if usage := completion.get("usage"):
        reply["usage"] = {"input": usage["prompt_tokens"], "output": usage["completion_tokens"]}
    settings = {name: value for name, value in source.options.items() if name not in request}
    settings |= {EFFORT: request[EFFORT]} if EFFORT in request else {}
    return Entry(request, reply, "recorded", source.model, today(), settings=settings)


def refuse_endless_run(source: Source, request: Json) -> None:
    """An agent's own limit is thousands of steps: hours on a laptop, or a large bill."""
    turn = takewhile(lambda m: m["role"] != "user", reversed(request["messages"]))
    if sum("tool_calls" in message for message in turn) >= MAX_TOOL_ROUNDS:
        message = translate(
            "{model} has called tools {count} times in a row without answering, so it was "
            "stopped. Reword the question, or give the agent a limit as in lesson 06.",
            model=source.model,
            count=MAX_TOOL_ROUNDS,
        )
        raise Refusal(message, code=FAILED)


def today() -> str:
    return date.today().isoformat()


@contextmanager
def passed_on() -> Iterator[None]:
    """A source's failure goes to the caller, and is never stored."""
    try:
        yield
    except CourseError as error:
        raise Refusal(str(error), code=FAILED) from None
