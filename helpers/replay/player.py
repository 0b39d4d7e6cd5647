"""Look replies up in a recording, and remember what was used and what was missing."""

from collections.abc import Iterator

from helpers.language import translate
from helpers.replay.misses import chat_miss, vector_miss
from helpers.replay.recording import Entry, Recording
from helpers.replay.requests import Json, Refusal, check_tool_names, matched, request_id


class Player:
    """Lookups depend on nothing but the request, so threads may call in any order."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.used: set[str] = set()
        self.used_texts: set[str] = set()
        self.missed: dict[str, Json] = {}
        self.missed_texts: set[str] = set()
        self.last_miss = ""

    def find(self, key: str, request: Json) -> Entry | None:
        return self.recording.entries.get(key)

    def stream(self, request: Json) -> Iterator[Json] | None:
        """OpenAI's chunks, for a reply that is still being written. A recorded one is whole."""
        return None

    def answer(self, request: Json) -> Entry:
        key = request_id(request)
        entry = self.find(key, request)
        if entry is None:
            check_tool_names(request)
            self.missed[key] = matched(request)
        else:
            self.used.add(key)
        if entry is None or "miss" in entry.reply:
            known = list(self.recording.entries.values())
            miss = chat_miss(request, (other.request for other in known if not other.is_staged))
            self.last_miss = miss.message
            raise miss
        if "error" in entry.reply:
            raise Refusal(**entry.reply["error"])
        return entry

    def embed(self, texts: list[str]) -> list[list[float]]:
        vectors = self.recording.vectors
        if missing := [text for text in texts if text not in vectors.texts]:
            self.missed_texts.update(missing)
            raise vector_miss(missing[0], list(vectors.texts))
        self.used_texts.update(texts)
        return [vectors.get(text) for text in texts]

    @property
    def embedding_model(self) -> str:
        return self.recording.vectors.model

    def take_notice(self) -> str:
        """What to tell the learner about the replies since the last time."""
        return ""

    def status(self) -> str:
        """What is playing, for the set-up line."""
        return "\n".join([translate("replay, with no key and no network."), *self.origins()])

    def recorded_from(self) -> list[str]:
        days: dict[str, str] = {}  # A recording that was resumed has several: name the last.
        for entry in self.recording.entries.values():
            if entry.model and entry.date:
                days[entry.model] = max(entry.date, days.get(entry.model, ""))
        return [
            translate("recorded from {model} on {date}", model=model, date=day)
            for model, day in sorted(days.items())
        ]

    def origins(self, with_vectors: bool = True) -> list[str]:
        kinds, lines = self.recorded_from(), []
        entries = self.recording.entries.values()
        if any(entry.origin == "authored" and not entry.is_staged for entry in entries):
            kinds.append(
                translate("authored (model-written for this course, not captured from a provider)")
            )
        if kinds:
            lines.append(translate("Replies are {kinds}.", kinds=translate(" or ").join(kinds)))
        if with_vectors and self.recording.vectors.texts:
            lines.append(
                translate("Vectors are recorded from {model}.", model=self.recording.vectors.model)
            )
        return lines
