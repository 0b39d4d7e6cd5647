"""Tell a learner how their request differs from the nearest recorded one."""

import json
from collections.abc import Iterable
from itertools import zip_longest
from os.path import commonprefix

from helpers.errors import CourseError
from helpers.language import translatable, translate
from helpers.replay.requests import Json, Refusal, matched

HEADLINE = translatable("No recorded reply for this request.")
_ADVICE = translatable(
    "A recording holds only the lesson's own requests. For yours, run `python start.py model` "
    "once to get a free model on this machine, or use a ProbeModel, which takes any prompt."
)


class ReplayMiss(CourseError):
    """How a miss is shown in a notebook, whichever client met it."""


def miss_behind(error: BaseException) -> str | None:
    """The miss message inside a client's exception, if that is what it is."""
    if isinstance(error, BaseExceptionGroup):  # An MCP session wraps whatever is raised inside it.
        return next(filter(None, map(miss_behind, error.exceptions)), None)
    body = getattr(error, "body", None)
    text = str(body.get("message")) if isinstance(body, dict) else str(error)
    # A server in another process, such as a build's, writes English.
    for headline, advice in ((translate(HEADLINE), translate(_ADVICE)), (HEADLINE, _ADVICE)):
        if headline in text:
            return text[text.index(headline) :].partition(advice)[0] + advice
    return None


def chat_miss(request: Json, recorded: Iterable[Json]) -> Refusal:
    return _miss(_parts(request), [_parts(other) for other in recorded])


def likeness(request: Json, other: Json) -> float:
    """From 0 to 1, which is the same request."""
    return _likeness(_parts(request), _parts(other))


def vector_miss(text: str, recorded: Iterable[str]) -> Refusal:
    label = translate("the text to embed")
    return _miss({label: text}, [{label: other} for other in recorded])


def _parts(request: Json) -> dict[str, str]:
    """A request as labelled pieces of text, in the order a reader would compare them."""
    parts, request = {}, matched(request)
    for number, message in enumerate(request.get("messages", []), start=1):
        extras = {k: v for k, v in message.items() if k not in ("role", "content")}
        tail = f" {json.dumps(extras, ensure_ascii=False, sort_keys=True)}" if extras else ""
        parts[translate("message {n}", n=number)] = f"{message['role']}: {message['content']}{tail}"
    for name, value in request.items():
        if name != "messages":
            parts[name] = json.dumps(value, ensure_ascii=False, sort_keys=True)
    return parts


def _likeness(yours: dict[str, str], other: dict[str, str]) -> float:
    """The mean overlap of the pieces' character triples: quick even on a long conversation."""

    def overlap(first: str, second: str) -> float:
        a, b = (set(zip_longest(text, text[1:], text[2:])) for text in (first, second))
        return 1.0 if first == second else len(a & b) / len(a | b)

    labels = list(yours | other)
    weights = [0.25 if label in ("temperature", "seed") else 1 for label in labels]
    scores = (overlap(yours.get(label, ""), other.get(label, "")) for label in labels)
    return sum(s * w for s, w in zip(scores, weights, strict=True)) / sum(weights)


def _miss(yours: dict[str, str], recorded: list[dict[str, str]]) -> Refusal:
    lines = [translate(HEADLINE)]
    others = [other for other in recorded if other != yours]
    if others:
        nearest = max(others, key=lambda other: _likeness(yours, other))
        label = next(label for label in yours | nearest if yours.get(label) != nearest.get(label))
        shared = len(commonprefix([yours.get(label, ""), nearest.get(label, "")]))
        start = shared - 30 if shared > 60 else 0
        lines += [
            translate("It differs from the nearest recording in {part}:", part=label),
            "  " + translate("recorded: {text}", text=_excerpt(nearest.get(label), start)),
            "  " + translate("yours:    {text}", text=_excerpt(yours.get(label), start)),
        ]
    return Refusal("\n".join([*lines, translate(_ADVICE)]), code="ReplayMiss")


def _excerpt(text: str | None, start: int) -> str:
    if text is None:
        return translate("(none)")
    piece = repr(text[start : start + 100])
    return ("..." if start else "") + piece + ("..." if len(text) > start + 100 else "")
