"""Give a request that has changed a little the authored reply that it had before."""

import difflib
from collections import Counter, defaultdict

from helpers.authoring.drafts import DraftPlayer
from helpers.catalog.lessons import Lesson
from helpers.replay.misses import likeness
from helpers.replay.recording import Entry, Recording, to_yaml
from helpers.replay.requests import Json

MIN_LIKENESS = 0.6


class CarryOverPlayer(DraftPlayer):
    """Where no entry or draft fits, answers as the one clearly nearest old request was answered."""

    def __init__(self, recording: Recording, lesson: Lesson) -> None:
        super().__init__(recording, lesson)
        self._lesson = lesson.id
        self._old = dict(recording.entries)
        self._carried: dict[str, str] = {}  # From each new request's id to the old one's.
        self._refused: set[str] = set()

    def find(self, key: str, request: Json) -> Entry | None:
        if (entry := super().find(key, request)) or not (nearest := self._nearest(request)):
            return entry
        old = self._old[nearest]
        if old.origin == "recorded":  # That model never saw the new request.
            self._refused.add(nearest)
            return None
        self._carried[key] = nearest
        # Its call ids stay, since the later requests of the conversation repeat them.
        self.recording.entries[key] = Entry(request, old.reply)
        return self.recording.entries[key]

    def _nearest(self, request: Json) -> str | None:
        alike = (k for k, old in self._old.items() if _shape(old.request) == _shape(request))
        scores = sorted(((likeness(request, self._old[k].request), k) for k in alike), reverse=True)
        (best, key), (second, _), *_ = [*scores, (0.0, ""), (0.0, "")]
        return key if best >= MIN_LIKENESS and best > second else None

    def doubts(self) -> list[str]:
        """An old request has not just changed if it is still sent, or two new ones resemble it."""
        takers = Counter(self._carried.values())
        problems = [
            f"The request {_label(self.recording.entries[new].request)} is new, not a changed one. "
            "Build without --carry-over, and write a draft for it."
            for new, old in self._carried.items()
            if old in self.used or takers[old] > 1
        ]
        return problems + [
            f"The reply to {_label(self._old[old].request)} was recorded from "
            f"{self._old[old].model}, so it is not carried over: run course record {self._lesson}."
            for old in sorted(self._refused)
        ]

    def differences(self) -> str:
        """Each difference once, under the requests that have it."""
        requests = defaultdict(list)
        for new, old in self._carried.items():
            entry = self.recording.entries[new]
            requests[_difference(self._old[old].request, entry.request)].append(
                f"  {_label(entry.request)} keeps the reply {_short(entry.reply)}"
            )
        lines = [f"{self._lesson}: authored replies carried over: {len(self._carried)}."]
        for difference, labels in requests.items():
            lines += [*labels, difference]
        return "\n".join(lines)


def _shape(request: Json) -> tuple[object, ...]:
    roles = [message["role"] for message in request.get("messages", [])]
    return request.get("service"), roles, sorted(tool["name"] for tool in request.get("tools", []))


def _difference(old: Json, new: Json) -> str:
    before, after = (to_yaml(request).splitlines() for request in (old, new))
    lines = list(difflib.unified_diff(before, after, lineterm="", n=1))[2:]
    return "\n".join("    ..." if line.startswith("@@") else f"    {line}" for line in lines)


def _label(request: Json) -> str:
    return _short(request["messages"][-1]["content"] if "messages" in request else request)


def _short(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 120 else f"{text[:117]}..."
