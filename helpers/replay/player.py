"""Look replies up in a recording, and remember what was used and what was missing."""

from helpers.language import translate
from helpers.replay.misses import chat_miss, vector_miss
from helpers.replay.recording import Entry, Recording
from helpers.replay.requests import Json, Refusal, request_id


class Player:
    """Lookups depend on nothing but the request, so threads may call in any order."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.used: set[str] = set()
        self.used_texts: set[str] = set()
        self.missed: dict[str, Json] = {}
        self.missed_texts: set[str] = set()

    def find(self, key: str, request: Json) -> Entry | None:
        return self.recording.entries.get(key)

    def answer(self, request: Json) -> Entry:
        key = request_id(request)
        entry = self.find(key, request)
        if entry is None:
            self.missed[key] = request
        else:
            self.used.add(key)
        if entry is None or "miss" in entry.reply:
            known = list(self.recording.entries.values())
            raise chat_miss(request, (other.request for other in known if not other.is_staged))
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

    def status(self) -> str:
        """What is playing, for the set-up line."""
        entries = self.recording.entries.values()
        sources = sorted({(entry.model, entry.date) for entry in entries if entry.model})
        kinds = [translate("recorded from {model} on {date}", model=m, date=d) for m, d in sources]
        if any(entry.origin == "authored" for entry in entries):
            kinds.append(
                translate("authored (model-written for this course, not captured from a provider)")
            )
        lines = [translate("replay, with no key and no network.")]
        if kinds:
            lines.append(translate("Replies are {kinds}.", kinds=translate(" or ").join(kinds)))
        if self.recording.vectors.texts:
            lines.append(
                translate("Vectors are recorded from {model}.", model=self.recording.vectors.model)
            )
        return "\n".join(lines)
