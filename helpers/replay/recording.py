"""A lesson's recording, and its file format (described in docs/replay.md)."""

import base64
import datetime
import hashlib
import json
import struct
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic.dataclasses import dataclass

from helpers.errors import CourseError
from helpers.paths import RECORDINGS
from helpers.providers import AUTHORED
from helpers.replay.requests import Json, matched, request_id

VERSION = 1
_FAILURES = {"error", "stall", "miss"}


def shipped_path(lesson: str, replies: str = AUTHORED) -> Path:
    return (RECORDINGS if replies == AUTHORED else RECORDINGS / replies) / f"{lesson}.yaml"


def personal_path(lesson: str, folder: Path) -> Path:
    """Where record mode saves: beside the notebook, so the course's own files stay as they are."""
    return folder / f"{lesson}.recording.yaml"


class _Message(BaseModel):
    role: str
    content: str


class _ToolCall(BaseModel, extra="forbid"):
    id: str
    name: str
    args: Any  # Text, where a model wrote arguments that are not valid JSON.


class _Error(BaseModel, extra="forbid"):
    status: int
    code: str
    message: str


class _Chat(BaseModel):
    messages: list[_Message]


class _Reply(BaseModel):
    text: str = ""
    reasoning: str = ""
    tool_calls: list[_ToolCall] = []
    error: _Error | None = None


# Requests and replies stay the plain JSON that was checked: a request's id is a hash of it.
def _checked_request(request: Json) -> Json:
    if "service" not in request:
        _Chat.model_validate(request)
    return matched(request)


def checked_reply(reply: Json) -> Json:
    if not reply.keys() & {"text", "tool_calls", "body", *_FAILURES}:
        raise ValueError("a reply needs text, tool_calls, body, error, stall or miss")
    _Reply.model_validate(reply)
    return reply


# YAML reads a date without quotes as a date.
_Day = Annotated[str, BeforeValidator(lambda d: str(d) if isinstance(d, datetime.date) else d)]
_NO_OTHER_FIELDS = ConfigDict(extra="forbid")


@dataclass(frozen=True, config=_NO_OTHER_FIELDS)
class Entry:
    request: Annotated[Json, AfterValidator(_checked_request)]
    reply: Annotated[Json, AfterValidator(checked_reply)]
    origin: Literal["authored", "recorded"] = "authored"
    model: str | None = None
    date: _Day | None = None
    settings: Json = field(default_factory=dict)  # Sent to that model, besides the request.
    kept: bool = False  # Only a released notebook asks for it, not today's lesson.

    def __post_init__(self) -> None:
        if self.origin == "recorded" and not (self.model and self.date):
            raise ValueError("a recorded reply must name its model and date")

    @property
    def is_staged(self) -> bool:
        """A failure that a lesson shows on purpose, and no provider would give on demand."""
        return bool(self.reply.keys() & _FAILURES)


@dataclass(config=_NO_OTHER_FIELDS)
class Vectors:
    """Embeddings from one real model, as base64 of 16-bit floats."""

    model: str = ""
    date: _Day = ""
    texts: dict[str, str] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)  # Texts that only released notebooks embed.

    def __post_init__(self) -> None:
        if len({len(self.get(text)) for text in self.texts}) > 1:
            raise ValueError("its vectors differ in size")

    def get(self, text: str) -> list[float]:
        packed = base64.b64decode(self.texts[text], validate=True)
        return list(struct.unpack(f"<{len(packed) // 2}e", packed))

    def put(self, text: str, vector: list[float]) -> None:
        self.texts[text] = base64.b64encode(struct.pack(f"<{len(vector)}e", *vector)).decode()


class _File(BaseModel):
    entries: list[Entry]
    vectors: Vectors = Vectors()


@dataclass
class Recording:
    entries: dict[str, Entry] = field(default_factory=dict)
    vectors: Vectors = field(default_factory=Vectors)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            document = read_yaml(path)
            if document["version"] > VERSION:
                raise CourseError(f"{path.name} is from a newer release: update the course.")
            stored = _File.model_validate(document)
            return cls({request_id(e.request): e for e in stored.entries}, stored.vectors)
        except (*MALFORMED, struct.error) as error:
            fix = "restore it from git or download the course again"
            if not path.is_relative_to(RECORDINGS):
                fix = "move it away to go back to the course's own replies"
            raise CourseError(
                f"The recording {path} is damaged ({reason(error)}): {fix}."
            ) from None

    @classmethod
    def load_if_there(cls, path: Path) -> Self:
        return cls.load(path) if path.exists() else cls()

    def dump(self) -> str:
        toolsets: dict[str, Any] = {}  # One object for equal lists, so YAML writes each once.
        entries = []
        for entry in self.entries.values():
            fields = json.loads(json.dumps({k: v for k, v in vars(entry).items() if v}))
            if tools := fields["request"].get("tools"):
                fields["request"]["tools"] = toolsets.setdefault(json.dumps(tools), tools)
            entries.append(fields)
        document: Json = {"version": VERSION, "entries": entries}
        if self.vectors.texts:
            texts = dict(sorted(self.vectors.texts.items()))
            vectors = {**vars(self.vectors), "texts": texts}
            document["vectors"] = {k: v for k, v in vectors.items() if v}
        return to_yaml(document)

    def digest(self) -> str:
        return hashlib.sha256(self.dump().encode()).hexdigest()[:16]

    def keep_only(self, requests: set[str], texts: set[str]) -> None:
        self.entries = {key: entry for key, entry in self.entries.items() if key in requests}
        self.vectors.texts = {t: vector for t, vector in self.vectors.texts.items() if t in texts}

    def overlaid_with(self, personal: "Recording") -> Self:
        # Vectors from two models cannot be compared, so they are never mixed.
        vectors = personal.vectors if personal.vectors.texts else self.vectors
        return replace(self, entries=self.entries | personal.entries, vectors=vectors)


MALFORMED = (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError)


def reason(error: Exception) -> str:
    """A few words on what is wrong with a YAML file."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"line {error.problem_mark.line + 1} is not valid YAML"
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        return f"{place}: {first['msg'].removeprefix('Value error, ')}"
    if isinstance(error, KeyError):
        return f"{error} is missing"
    return str(error) if type(error) is ValueError else "it is not in the expected form"


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


class _ReadableDumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else None
        if any(separator in data for separator in "\x85\u2028\u2029"):
            style = '"'  # In any other style YAML would read these back as line breaks.
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_ReadableDumper.add_representer(str, _ReadableDumper.represent_str)


def to_yaml(document: Any) -> str:
    return yaml.dump(
        document, Dumper=_ReadableDumper, allow_unicode=True, sort_keys=False, width=100
    )
