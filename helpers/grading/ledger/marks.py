"""What one attempt earned in one exercise, and why. It is stored, so new fields need defaults."""

from dataclasses import field

from pydantic.dataclasses import dataclass

from helpers.language import Message


@dataclass
class Mark:
    verdict: str  # passed, wrong, crashed or not started
    message: Message
    score: float
    answer: str
    explanation: list[Message] = field(default_factory=list)  # Gives no hidden input away.
    values: list[Message] = field(
        default_factory=list
    )  # These may, so an instructor can hide them.
    flags: list[str] = field(default_factory=list)  # Sentences for the instructor.
    timed_out: bool = False
