"""The provider-neutral form of a request, and the rules that real services hold it to."""

import hashlib
import json
from typing import Any

from helpers.language import translatable
from helpers.providers import EMBEDDING_BATCH, block_text
from helpers.replay.attachments import labelled

Json = dict[str, Any]
_OPTIONS = ("tool_choice", "response_format", "temperature", "seed", "stop", "max_tokens")
EFFORT = "reasoning_effort"  # A real model is sent it, but it is not matched.


class Refusal(Exception):
    """An HTTP error to send back, in the shape of whichever protocol asked."""

    def __init__(self, message: str, status: int = 400, code: str = "InvalidParameter") -> None:
        super().__init__(message)
        self.message, self.status, self.code = message, status, code


def request_id(request: Json) -> str:
    canonical = json.dumps(matched(request), sort_keys=True, ensure_ascii=True)
    return hashlib.sha256(canonical.encode()).hexdigest()[:16]


def matched(request: Json) -> Json:
    """What is compared and stored: a request without the parts that only a real model needs."""
    if "messages" not in request:
        return request
    messages = [
        {k: labelled(v) if k == "content" else v for k, v in message.items() if k != "blocks"}
        for message in request["messages"]
    ]
    return {**{k: v for k, v in request.items() if k != EFFORT}, "messages": messages}


def has_attachment(request: Json) -> bool:
    """For a request as it arrived. A stored one has only labels."""
    return any("blocks" in message for message in request.get("messages", []))


def chat_request(messages: list[Json], options: Json) -> Json:
    """Keep what decides the reply. Drop the model's name, and each client's own habits."""
    request: Json = {"messages": [neutral_message(message) for message in messages]}
    if options.get("tools"):
        request["tools"] = [tool["function"] for tool in options["tools"]]
    options = {"max_tokens": options.get("max_completion_tokens"), **options}
    given = (name for name in (*_OPTIONS, EFFORT) if options.get(name) is not None)
    request |= {name: options[name] for name in given}
    if "temperature" in request:
        request["temperature"] = float(request["temperature"])
    return request


def neutral_message(message: Json) -> Json:
    content = message.get("content") or ""
    neutral: Json = {"role": message["role"], "content": content}
    if isinstance(content, list):  # Text blocks carry random ids, which must not be matched on.
        neutral["content"] = "\n".join(block_text(block) for block in content)
        if message["role"] == "user" and any(map(_is_attachment, content)):
            neutral["blocks"] = [
                block if _is_attachment(block) else {"type": "text", "text": block_text(block)}
                for block in content
            ]
    if message.get("tool_calls"):
        neutral["tool_calls"] = [
            {
                "id": call["id"],
                "name": call["function"]["name"],
                "args": _parsed(call["function"]["arguments"]),
            }
            for call in message["tool_calls"]
        ]
    if message["role"] == "tool":
        neutral["tool_call_id"] = message.get("tool_call_id")
    return neutral


def wire_message(neutral: Json) -> Json:
    """The reverse of `neutral_message`. Both protocols spell a message the same way."""
    message = dict(neutral)
    if "blocks" in message:
        message["content"] = message.pop("blocks")
    if "tool_calls" in neutral:
        message["tool_calls"] = [
            {
                "id": call["id"],
                "type": "function",
                "function": {"name": call["name"], "arguments": _unparsed(call["args"])},
            }
            for call in neutral["tool_calls"]
        ]
    return message


def wire_request(request: Json) -> Json:
    """The reverse of `chat_request`, in OpenAI's form."""
    body = {**request, "messages": [wire_message(message) for message in request["messages"]]}
    if "tools" in request:
        body["tools"] = [{"type": "function", "function": tool} for tool in request["tools"]]
    return body


def check_tool_names(request: Json) -> None:
    """For a request that is not recorded: released notebooks keep the replies that they have."""
    if any(tool["name"] == "search" for tool in request.get("tools", [])):
        raise Refusal(translatable("DashScope refuses a tool named search: give it another name."))


def check_chat(request: Json) -> None:
    """Refuse what a real service refuses, so that code which works offline works live."""
    messages: list[Json] = matched(request)["messages"]
    if not messages:
        raise Refusal(translatable("A request needs at least one message."))
    unanswered: set[str] = set()
    closing_turn: Json = {"role": "user"}  # So that calls in the last message count too.
    for message in [*messages, closing_turn]:
        if message["role"] not in ("system", "user", "assistant", "tool"):
            raise Refusal(translatable("A message's role must be system, user, assistant or tool."))
        if message["role"] == "tool":
            if message["tool_call_id"] not in unanswered:
                raise Refusal(
                    translatable("A tool result must follow the AI message that made its call.")
                )
            unanswered.remove(message["tool_call_id"])
        elif unanswered:
            raise Refusal(
                translatable("Every tool call must be answered by a tool message with its id.")
            )
        else:
            unanswered = {call["id"] for call in message.get("tool_calls", [])}
    wants_json = request.get("response_format", {}).get("type") == "json_object"
    if wants_json and not any("json" in message["content"].lower() for message in messages):
        raise Refusal(translatable("JSON mode needs the word JSON somewhere in the messages."))
    if not 0 <= request.get("temperature", 0) < 2:
        raise Refusal(translatable("Temperature must be at least 0 and below 2."))


def check_texts(texts: list[Any]) -> None:
    if not texts or not all(isinstance(text, str) and text for text in texts):
        raise Refusal("Embedding input must be text that is not empty, and not token ids.")
    if len(texts) > EMBEDDING_BATCH:
        raise Refusal(f"An embedding batch may hold at most {EMBEDDING_BATCH} texts.")


def _is_attachment(block: Any) -> bool:
    return isinstance(block, dict) and block.get("type") in ("image_url", "file")


def _parsed(arguments: str) -> Any:
    """Arguments as a mapping; malformed ones stay the text that the model wrote."""
    try:
        parsed = json.loads(arguments)
    except json.JSONDecodeError:
        return arguments
    return parsed if isinstance(parsed, dict) else arguments


def _unparsed(arguments: Any) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
