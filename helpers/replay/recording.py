"""A lesson's recording, and its file format (described in docs/replay.md)."""

import base64
import json
import struct
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import yaml

from helpers.errors import CourseError
from helpers.paths import RECORDINGS
from helpers.replay.requests import Json, request_id

VERSION = 1
_FAILURES = {"error", "stall", "miss"}


def shipped_path(lesson: str) -> Path:
    return RECORDINGS / f"{lesson}.yaml"


def personal_path(lesson: str, folder: Path) -> Path:
    """Where record mode saves: beside the notebook, so the course's own files stay as they are."""
    return folder / f"{lesson}.recording.yaml"


@dataclass(frozen=True)
class Entry:
    request: Json
    reply: Json
    origin: str = "authored"
    model: str | None = None
    date: str | None = None

    def __post_init__(self) -> None:
        if self.origin not in ("authored", "recorded"):
            raise ValueError("an origin must be authored or recorded")
        if self.origin == "recorded" and not (self.model and self.date):
            raise ValueError("a recorded reply must name its model and date")
        messages = [] if "service" in self.request else self.request["messages"]
        if not all(isinstance(m["role"] + m["content"], str) for m in messages):
            raise ValueError("a message's role and content must be text")
        check_reply(self.reply)

    @property
    def is_staged(self) -> bool:
        """A failure that a lesson shows on purpose, and no provider would give on demand."""
        return bool(self.reply.keys() & _FAILURES)


def check_reply(reply: Json) -> None:
    if not isinstance(reply, dict) or not reply.keys() & {"text", "tool_calls", "body", *_FAILURES}:
        raise ValueError("a reply needs text, tool_calls, body, error, stall or miss")
    if not isinstance(reply.get("text", ""), str):
        raise ValueError("a reply's text must be in quotes")
    if any(call.keys() != {"id", "name", "args"} for call in reply.get("tool_calls", [])):
        raise ValueError("a tool call needs id, name and args")
    if "error" in reply and reply["error"].keys() != {"status", "code", "message"}:
        raise ValueError("an error needs status, code and message")


@dataclass
class Vectors:
    """Embeddings from one real model, as base64 of 16-bit floats."""

    model: str = ""
    date: str = ""
    texts: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len({len(self.get(text)) for text in self.texts}) > 1:
            raise ValueError("its vectors differ in size")

    def get(self, text: str) -> list[float]:
        packed = base64.b64decode(self.texts[text], validate=True)
        return list(struct.unpack(f"<{len(packed) // 2}e", packed))

    def put(self, text: str, vector: list[float]) -> None:
        self.texts[text] = base64.b64encode(struct.pack(f"<{len(vector)}e", *vector)).decode()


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
            entries = [Entry(**entry) for entry in document["entries"]]
            by_id = {request_id(entry.request): entry for entry in entries}
            return cls(by_id, Vectors(**document.get("vectors", {})))
        except (*MALFORMED, struct.error) as error:
            fix = "restore it from git or download the course again"
            if path.parent != RECORDINGS:
                fix = "move it away to go back to the course's own replies"
            raise CourseError(
                f"The recording {path} is damaged ({reason(error)}): {fix}."
            ) from None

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
            document["vectors"] = {**vars(self.vectors), "texts": texts}
        return to_yaml(document)

    def overlaid_with(self, personal: "Recording") -> Self:
        # Vectors from two models cannot be compared, so they are never mixed.
        vectors = personal.vectors if personal.vectors.texts else self.vectors
        return replace(self, entries=self.entries | personal.entries, vectors=vectors)


MALFORMED = (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError)


def reason(error: Exception) -> str:
    """A few words on what is wrong with a YAML file."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"line {error.problem_mark.line + 1} is not valid YAML"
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
