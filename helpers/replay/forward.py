"""Replay what is recorded, and ask a real model for the rest. Nothing is saved."""

from collections.abc import Callable, Iterator
from itertools import chain

from helpers.errors import CourseError
from helpers.language import translate
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording
from helpers.replay.requests import Json, request_id, wire_request
from helpers.replay.source import Source, ask, passed_on, refuse_endless_run


class Forwarder(Player):
    def __init__(
        self, recording: Recording, source: Source, may_ask: Callable[[], bool] = lambda: True
    ) -> None:
        super().__init__(recording)
        self.source, self.may_ask = source, may_ask
        self.model = source.model
        self.forwarded = 0

    def find(self, key: str, request: Json) -> Entry | None:
        if not self._is_new(key):
            return super().find(key, request)
        entry = ask(self.source, request)
        self.forwarded += "service" not in request
        return entry

    def stream(self, request: Json) -> Iterator[Json] | None:
        # A forced call is of no use until it is whole.
        if "tool_choice" in request or not self._is_new(request_id(request)):
            return None
        refuse_endless_run(self.source, request)
        chunks = self.source.stream(wire_request(request))
        with passed_on():  # So that a refusal arrives as an HTTP error, before any text.
            if (first := next(chunks, None)) is None:
                raise CourseError(
                    translate("{model} sent an empty reply: run the cell again.", model=self.model)
                )
        self.forwarded += 1
        return chain([first], chunks)

    def embed(self, texts: list[str]) -> list[list[float]]:
        """Recorded vectors are used only beside new ones from the same model."""
        if not self.may_ask():
            return super().embed(texts)
        recorded = self.recording.vectors
        known = recorded.texts if recorded.model == self.embedding_model else {}
        new = [text for text in texts if text not in known]
        with passed_on():
            made = dict(zip(new, self.source.embed(new), strict=True)) if new else {}
        return [made[text] if text in made else recorded.get(text) for text in texts]

    @property
    def embedding_model(self) -> str:
        try:
            return self.source.embedding_model
        except CourseError:  # With none configured, the recorded texts still work.
            return super().embedding_model

    def status(self) -> str:
        line = translate("auto. What is not in the recording goes to {model}.", model=self.model)
        replies = self.origins(with_vectors=self.embedding_model == self.recording.vectors.model)
        return "\n".join([f"{line} {self.source.cost}".rstrip(), *replies])

    def take_notice(self) -> str:
        count, self.forwarded = self.forwarded, 0
        notice = translate("New replies from {model}: {count}", model=self.model, count=count)
        return f"[{notice}]" if count else ""

    def _is_new(self, key: str) -> bool:
        entry = self.recording.entries.get(key)
        return (entry is None or "miss" in entry.reply) and self.may_ask()
