"""The wire protocols: OpenAI's and DashScope's, plain and streamed, and the web services'."""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from helpers.errors import CourseError
from helpers.providers.failures import FAILED
from helpers.providers.services import SERVICES
from helpers.replay import REPLAY_KEY
from helpers.replay.player import Player
from helpers.replay.requests import (
    Json,
    Refusal,
    chat_request,
    check_chat,
    check_texts,
    wire_message,
)

# A word at a time, or a few characters of a script that has no spaces.
_PIECE = re.compile(r"\s*[!-~]+|\s*[^\s!-~]{1,4}|\s+")


@dataclass(frozen=True)
class Incoming:
    headers: Mapping[str, str]  # With names in lower case.
    query: Mapping[str, str]
    body: Json


@dataclass(frozen=True)
class Response:
    parts: Iterable[str]  # Each is sent as soon as it exists.
    status: int = 200
    content_type: str = "application/json"

    @classmethod
    def of(cls, body: object, status: int = 200) -> "Response":
        return cls([json.dumps(body)], status)

    @classmethod
    def events(cls, events: Iterable[str]) -> "Response":
        return cls((f"{event}\n\n" for event in events), content_type="text/event-stream")


@dataclass(frozen=True)
class Route:
    answer: Callable[[Player, Incoming], Response]
    error_body: Callable[[Refusal], Json]


def _check_key(incoming: Incoming) -> None:
    if incoming.headers.get("authorization") != f"Bearer {REPLAY_KEY}":
        raise Refusal("Incorrect API key provided.", 401, "InvalidApiKey")


def _chat_request(incoming: Incoming, messages: list[Json], options: Json) -> Json:
    _check_key(incoming)
    request = chat_request(messages, options)
    check_chat(request)
    return request


def _embed(player: Player, incoming: Incoming, texts: str | list[str]) -> list[list[float]]:
    _check_key(incoming)
    batch = [texts] if isinstance(texts, str) else texts
    check_texts(batch)
    return player.embed(batch)


def _message(reply: Json) -> Json:
    message = {"role": "assistant", "content": reply.get("text", "")}
    if reply.get("reasoning"):
        message["reasoning_content"] = reply["reasoning"]
    if reply.get("tool_calls"):
        message["tool_calls"] = reply["tool_calls"]
    return wire_message(message)


def _finish_reason(reply: Json) -> str:
    return str(reply.get("finish_reason", "tool_calls" if reply.get("tool_calls") else "stop"))


def _deltas(message: Json) -> Iterator[Json]:
    for piece in _PIECE.findall(message.get("reasoning_content", "")):
        yield {"role": "assistant", "content": "", "reasoning_content": piece}
    for piece in _PIECE.findall(message["content"]):
        yield {"role": "assistant", "content": piece}
    for index, call in enumerate(message.get("tool_calls", [])):
        yield {"role": "assistant", "content": "", "tool_calls": [{"index": index, **call}]}


def _usage(reply: Json, input_name: str, output_name: str) -> Json:
    """Token counts, if they were really recorded. An authored reply has none."""
    if "usage" not in reply:
        return {}
    read, written = reply["usage"]["input"], reply["usage"]["output"]
    return {input_name: read, output_name: written, "total_tokens": read + written}


def _compatible_chat(player: Player, incoming: Incoming) -> Response:
    body = incoming.body
    request = _chat_request(incoming, body["messages"], body)
    if body.get("stream") and (arriving := player.stream(request)):
        return Response.events(_compatible_events(arriving))
    entry = player.answer(request)
    message, finish = _message(entry.reply), _finish_reason(entry.reply)
    head = {"id": "replay", "created": 0, "model": entry.model or "authored"}
    usage = _usage(entry.reply, "prompt_tokens", "completion_tokens") or None
    if not body.get("stream"):
        choices = [{"index": 0, "message": message, "finish_reason": finish}]
        whole = {**head, "id": None, "object": "chat.completion", "choices": choices}
        return Response.of({**whole, "usage": usage})
    steps: list[tuple[Json, str | None]] = [(delta, None) for delta in _deltas(message)]
    steps.append(({"role": "assistant", "content": ""}, finish))
    chunks = [
        {
            **head,
            "object": "chat.completion.chunk",
            "choices": [{"index": 0, "delta": delta, "finish_reason": reason}],
            "usage": usage if reason else None,
        }
        for delta, reason in steps
    ]
    return Response.events(_compatible_events(chunks))


def _compatible_events(chunks: Iterable[Json]) -> Iterator[str]:
    try:
        yield from (f"data: {json.dumps(chunk)}" for chunk in chunks)
    except CourseError as error:  # The model failed half way: the client raises on this event.
        yield f"data: {json.dumps(_compatible_error(Refusal(str(error), code=FAILED)))}"
    yield "data: [DONE]"


def _compatible_embeddings(player: Player, incoming: Incoming) -> Response:
    vectors = _embed(player, incoming, incoming.body["input"])
    data = [{"object": "embedding", "index": i, "embedding": v} for i, v in enumerate(vectors)]
    return Response.of({"object": "list", "model": player.embedding_model, "data": data})


def _compatible_error(refusal: Refusal) -> Json:
    kind = "limit_requests" if refusal.status == 429 else "invalid_request_error"
    code = "invalid_api_key" if refusal.status == 401 else refusal.code
    return {"error": {"message": refusal.message, "type": kind, "param": None, "code": code}}


def _native_chat(player: Player, incoming: Incoming) -> Response:
    given, options = incoming.body["input"], incoming.body.get("parameters", {})
    messages = given.get("messages") or [{"role": "user", "content": given["prompt"]}]
    reply = player.answer(_chat_request(incoming, messages, options)).reply
    message, finish = _message(reply), _finish_reason(reply)

    def body(part: Json, reason: str) -> Json:
        output: Json = {"text": part["content"], "finish_reason": reason}
        if options.get("result_format") == "message":
            output = {"choices": [{"message": part, "finish_reason": reason}]}
        usage = _usage(reply, "input_tokens", "output_tokens")
        return {"request_id": "replay", "output": output, "usage": usage}

    if incoming.headers.get("x-dashscope-sse") != "enable":
        return Response.of(body(message, finish))
    if options.get("incremental_output"):
        parts = [*_deltas(message), {"role": "assistant", "content": ""}]
    else:  # Each event repeats all the text so far.
        ends = [piece.end() for piece in _PIECE.finditer(message["content"])]
        parts = [{"role": "assistant", "content": message["content"][:end]} for end in ends]
        parts.append(message)
    bodies = [*(body(part, "null") for part in parts[:-1]), body(parts[-1], finish)]
    return Response.events(
        [f"id:{n}\nevent:result\ndata:{json.dumps(b)}" for n, b in enumerate(bodies, start=1)]
    )


def _native_embeddings(player: Player, incoming: Incoming) -> Response:
    vectors = _embed(player, incoming, incoming.body["input"]["texts"])
    data = [{"text_index": index, "embedding": vector} for index, vector in enumerate(vectors)]
    return Response.of({"request_id": "replay", "output": {"embeddings": data}, "usage": {}})


def _native_error(refusal: Refusal) -> Json:
    return {"code": refusal.code, "message": refusal.message, "request_id": "replay"}


# How each service refuses: a bad key's message, status and code, and the body of any error.
_BAD_KEY = {
    "tavily": ("Unauthorized: missing or invalid API key.", 401, ""),
    "serpapi": ("Invalid API key.", 401, ""),
    "amap": ("INVALID_USER_KEY", 200, "10001"),
}
_SERVICE_ERRORS: dict[str, Callable[[Refusal], Json]] = {
    "tavily": lambda refusal: {"detail": {"error": refusal.message}},
    "serpapi": lambda refusal: {"error": refusal.message},
    "amap": lambda refusal: {"status": "0", "info": refusal.message, "infocode": refusal.code},
}


def _service(name: str, player: Player, incoming: Incoming) -> Response:
    service, params = SERVICES[name], {**incoming.query, **incoming.body}
    key = incoming.headers.get("authorization", "").removeprefix("Bearer ")
    if service.key_parameter:
        key = params.get(service.key_parameter, "")
    if key != REPLAY_KEY:
        raise Refusal(*_BAD_KEY[name])
    keyless = {param: value for param, value in params.items() if not param.endswith("key")}
    reply = player.answer({"service": name, "params": keyless}).reply
    if "stall" in reply:
        time.sleep(reply["stall"])
        raise Refusal("The service did not answer in time.", 504)
    return Response.of(reply["body"])


def _about(player: Player, incoming: Incoming) -> Response:
    conversations = (e.request.get("messages", []) for e in list(player.recording.entries.values()))
    spoken = ([m for m in messages if m["role"] != "system"] for messages in conversations)
    questions = list(dict.fromkeys(turns[0]["content"] for turns in spoken if len(turns) == 1))
    about = {
        "status": player.status(),
        "embedding_model": player.embedding_model,
        "questions": questions,
        "recorded_from": player.recorded_from(),
    }
    return Response.of(about)


_NATIVE = "api/v1/services"
ROUTES = {
    "about": Route(_about, _compatible_error),
    "v1/chat/completions": Route(_compatible_chat, _compatible_error),
    "v1/embeddings": Route(_compatible_embeddings, _compatible_error),
    f"{_NATIVE}/aigc/text-generation/generation": Route(_native_chat, _native_error),
    f"{_NATIVE}/embeddings/text-embedding/text-embedding": Route(_native_embeddings, _native_error),
}
ROUTES |= {
    f"{name}/{service.path}": Route(partial(_service, name), _SERVICE_ERRORS[name])
    for name, service in SERVICES.items()
}
