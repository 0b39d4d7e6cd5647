"""Four tiny calls that show whether the configured models can do what the lessons ask."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from helpers.errors import CourseError
from helpers.language import translatable, translate
from helpers.providers.upstream import Upstream

EMBEDDING = translatable("An embedding")
_QUESTION = [{"role": "user", "content": "What is the weather in Paris?"}]
_TOOL = {
    "type": "function",
    "function": {
        "name": "get_weather",
        "description": "Get the current weather in a city.",
        "parameters": {
            "type": "object",
            "properties": {"city": {"type": "string", "description": "The name of the city."}},
            "required": ["city"],
        },
    },
}


def _plain_reply(upstream: Upstream) -> None:
    messages = [{"role": "user", "content": "Say OK."}]
    if not _message(upstream, messages=messages, max_tokens=5).get("content"):
        raise CourseError(
            translate("{model} gave an empty reply: choose another model.", model=upstream.model)
        )


def _tool_call(upstream: Upstream) -> None:
    if not _calls_the_tool(upstream):
        raise CourseError(
            translate(
                "{model} did not call the tool that it was given: choose a model that supports "
                "tools.",
                model=upstream.model,
            )
        )


def _structured_output(upstream: Upstream) -> None:
    forced = {"type": "function", "function": {"name": "get_weather"}}
    if not _calls_the_tool(upstream, tool_choice=forced):
        raise CourseError(
            translate(
                "{model} did not fill in the form it was given: choose a model that supports "
                "tools.",
                model=upstream.model,
            )
        )


def _embedding(upstream: Upstream) -> None:
    first, second = upstream.embed(["pay day", "hotel"])
    if first == second:
        raise CourseError(
            translate(
                "{model} gave two texts one vector: choose another.", model=upstream.embedding_model
            )
        )


def _message(upstream: Upstream, **body: Any) -> dict[str, Any]:
    message: dict[str, Any] = upstream.complete(body)["choices"][0]["message"]
    return message


def _calls_the_tool(upstream: Upstream, **options: Any) -> bool:
    message = _message(upstream, messages=_QUESTION, tools=[_TOOL], max_tokens=100, **options)
    try:
        call = message["tool_calls"][0]["function"]
        return bool(call["name"] == "get_weather" and json.loads(call["arguments"])["city"])
    except (LookupError, TypeError, ValueError):
        return False


def try_models(upstream: Upstream) -> Iterator[tuple[str, list[str]]]:
    """Each trial's name and problems. Without a plain reply, the other chat trials are left out."""

    def problems(trial: Callable[[Upstream], None]) -> list[str]:
        try:
            trial(upstream)
        except CourseError as error:
            return [str(error)]
        return []

    yield translatable("A plain reply"), (failed := problems(_plain_reply))
    if not failed:
        yield translatable("A tool call"), problems(_tool_call)
        yield translatable("Structured output"), problems(_structured_output)
    yield EMBEDDING, problems(_embedding)
