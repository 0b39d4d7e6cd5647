"""What one cell did, as a worker reports it. That process runs a student's code, so its reply may
hold anything, and every part of it is cut to size here."""

from dataclasses import dataclass
from typing import Any

from helpers.grading.run import MAX_LINES, MAX_MESSAGE, MAX_PRINTED
from helpers.language import ENGLISH, Message

_MAX_NAME, _MAX_VALUES = 100, 10


@dataclass(frozen=True)
class Outcome:
    printed: str = ""
    error: str = ""
    message: Message = Message()
    passed: str = ""  # The exercise whose check reported a pass.
    explanation: tuple[Message, ...] = ()
    values: tuple[Message, ...] = ()
    in_hidden_part: bool = False  # Of a check, whose visible assertions had held until then.
    timed_out: bool = False

    @property
    def is_fatal(self) -> bool:
        """The process is gone, or too full to trust with the next exercise."""
        return self.error in ("Stopped", "MemoryError") or self.message.template.startswith(
            "MemoryError"
        )


def read_outcome(reply: Any) -> Outcome:
    """Raises AttributeError, KeyError or TypeError if the reply has another shape."""
    return Outcome(
        printed=_text(reply.get("printed", ""), MAX_PRINTED),
        error=_text(reply.get("error", ""), _MAX_NAME),
        message=_message(reply.get("message", {})),
        passed=_text(reply.get("passed", ""), _MAX_NAME),
        explanation=tuple(map(_message, reply.get("explanation", [])[:MAX_LINES])),
        values=tuple(map(_message, reply.get("values", [])[:MAX_LINES])),
        in_hidden_part=bool(reply.get("in_hidden_part")),
    )


def _message(fields: Any) -> Message:
    pairs = list(fields.get("values", {}).items())[:_MAX_VALUES]
    values = {_text(name, _MAX_NAME): Message(_text(value)) for name, value in pairs}
    message = Message(_text(fields.get("template", "")), values)
    filled = message.in_language(ENGLISH)  # A template can repeat a long value many times.
    return message if len(filled) <= 2 * MAX_MESSAGE else Message(_text(filled))


def _text(value: object, limit: int = MAX_MESSAGE) -> str:
    return str(value)[:limit].encode(errors="replace").decode()  # No lone surrogates.
