"""Answer from a real model, and keep what it says."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, Protocol

from helpers.errors import CourseError
from helpers.language import translate
from helpers.paths import write_whole
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording, Vectors
from helpers.replay.requests import Json, Refusal, neutral_message, wire_message


class Source(Protocol):
    """Where new replies and vectors come from. It fails with a CourseError that holds no key."""

    @property
    def model(self) -> str: ...
    @property
    def embedding_model(self) -> str: ...
    def complete(self, body: Json) -> Json: ...
    def embed(self, texts: list[str]) -> list[list[float]]: ...
    def has_key_for(self, service: str) -> bool: ...
    def fetch(self, name: str, params: Json) -> Any: ...
    def redact(self, text: str) -> str: ...


class VectorRecorder:
    """Fills a recording's gaps from the source's embedding model."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._lock = threading.Lock()

    def fill(self, recording: Recording, texts: list[str]) -> None:
        with self._lock, _passed_on():
            model = self._source.embedding_model
            if recording.vectors.model != model:
                recording.vectors = Vectors(model=model, date=_today())
            if missing := [text for text in texts if text not in recording.vectors.texts]:
                for text, vector in zip(missing, self._source.embed(missing), strict=True):
                    recording.vectors.put(text, vector)


class Recorder(Player):
    """Asks the source once for each request, so that a repeated call is free and the same."""

    def __init__(
        self, recording: Recording, shipped: Recording, source: Source, save_to: Path | None
    ) -> None:
        super().__init__(recording)
        self.shipped, self.source, self.save_to = shipped, source, save_to
        self.model = source.model
        self._vectors = VectorRecorder(source)
        self._lock = threading.Lock()

    def find(self, key: str, request: Json) -> Entry:
        if key not in self.recording.entries:
            entry = self.shipped.entries.get(key)
            if not (entry and entry.is_staged):
                with _passed_on():
                    is_chat = "messages" in request
                    entry = self._ask(request) if is_chat else self._fetch(request, entry)
            with self._lock:
                self.recording.entries.setdefault(key, entry)  # Of two at once, the first counts.
                self._save()
        return self.recording.entries[key]

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._lock:
            self._vectors.fill(self.recording, texts)
            self._save()
        return super().embed(texts)

    def status(self) -> str:
        saved = (
            translate(", and are saved in {file}", file=self.save_to.name) if self.save_to else ""
        )
        return translate(
            "record. New replies come from {model}, may cost money{saved}.",
            model=self.model,
            saved=saved,
        )

    def _save(self) -> None:
        if self.save_to:
            write_whole(self.save_to, self.source.redact(self.recording.dump()))

    def _fetch(self, request: Json, shipped: Entry | None) -> Entry:
        name = request["service"]
        if shipped and not self.source.has_key_for(name):  # Few people have one for every service.
            return shipped
        body = self.source.fetch(name, request["params"])
        return Entry(request, {"body": body}, "recorded", name, _today())

    def _ask(self, request: Json) -> Entry:
        body = {**request, "messages": [wire_message(message) for message in request["messages"]]}
        if "tools" in request:
            body["tools"] = [{"type": "function", "function": tool} for tool in request["tools"]]
        completion = self.source.complete(body)
        choice = completion["choices"][0]
        message = neutral_message({**choice["message"], "role": "assistant"})
        reply: Json = {"text": message["content"]}
        if "tool_calls" in message:
            reply["tool_calls"] = message["tool_calls"]
        if choice.get("finish_reason") == "length":
            reply["finish_reason"] = "length"
        if usage := completion.get("usage"):
            reply["usage"] = {"input": usage["prompt_tokens"], "output": usage["completion_tokens"]}
        return Entry(request, reply, "recorded", self.model, _today())


def _today() -> str:
    return date.today().isoformat()


@contextmanager
def _passed_on() -> Iterator[None]:
    """A source's failure goes to the caller, and is never stored."""
    try:
        yield
    except CourseError as error:
        raise Refusal(str(error), code="RecordingFailed") from None
