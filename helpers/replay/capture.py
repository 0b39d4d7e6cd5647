"""Answer from a real model, and keep what it says."""

import threading
from pathlib import Path

from helpers.language import translate
from helpers.paths import write_whole
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording, Vectors
from helpers.replay.requests import Json
from helpers.replay.source import Source, ask, passed_on, today


class VectorRecorder:
    """Fills a recording's gaps from the source's embedding model."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._lock = threading.Lock()

    def fill(self, recording: Recording, texts: list[str]) -> None:
        with self._lock, passed_on():
            model = self._source.embedding_model
            if recording.vectors.model != model:
                recording.vectors = Vectors(model=model, date=today())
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

    def find(self, key: str, request: Json) -> Entry | None:
        if key not in self.recording.entries:
            entry = self.shipped.entries.get(key)
            if not (entry and self._is_borrowed(entry)):
                entry = ask(self.source, request)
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
        line = translate(
            "record. New replies come from {model}{saved}.", model=self.model, saved=saved
        )
        return f"{line} {self.source.cost}".rstrip()

    def _save(self) -> None:
        if self.save_to:
            write_whole(self.save_to, self.source.redact(self.recording.dump()))

    def _is_borrowed(self, shipped: Entry) -> bool:
        """No provider fails on demand, and few people have a key for every service."""
        service = shipped.request.get("service")
        return shipped.is_staged or bool(service and not self.source.has_key_for(service))
