"""Authored replies: from an author's drafts to exact entries in a recording."""

from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.replay.capture import VectorRecorder
from helpers.replay.player import Player
from helpers.replay.recording import (
    MALFORMED,
    Entry,
    Recording,
    checked_reply,
    read_yaml,
    reason,
    to_yaml,
)
from helpers.replay.requests import Json, check_tool_names, matched


class DraftPlayer(Player):
    """Answers from the first draft that fits, and stores that reply under the exact request."""

    def __init__(
        self, recording: Recording, lesson: Lesson, vectors: VectorRecorder | None = None
    ) -> None:
        super().__init__(recording)
        self.drafts = read_drafts(lesson)
        self.vector_recorder = vectors

    def find(self, key: str, request: Json) -> Entry | None:
        existing = self.recording.entries.get(key)
        if existing and existing.origin == "recorded":
            return existing
        if entry := drafted(self.drafts, key, request):
            if not existing:
                check_tool_names(request)
            self.recording.entries[key] = entry
        return self.recording.entries.get(key)

    def embed(self, texts: list[str]) -> list[list[float]]:
        if self.vector_recorder:
            self.vector_recorder.fill(self.recording, texts)
        return super().embed(texts)

    def drop_unused(self) -> None:
        """Replies recorded from a provider cost money, so only a person removes those."""
        paid = {key for key, entry in self.recording.entries.items() if entry.origin == "recorded"}
        self.recording.keep_only(self.used | paid, self.used_texts)


def drafted(drafts: list[Json], key: str, request: Json) -> Entry | None:
    draft = next((draft for draft in drafts if _fits(draft, key, matched(request))), None)
    return Entry(request, _with_call_ids(draft["reply"], key)) if draft else None


def unanswered_form(player: Player, lesson: Lesson) -> str:
    """The missed requests as drafts, with the reply left blank."""
    forms = []
    for key, request in player.missed.items():
        shown = {**request, "tools": [tool["name"] for tool in request.get("tools", [])]}
        comment = to_yaml({name: value for name, value in shown.items() if value != []})
        commented = "".join(f"  # {line}\n" for line in comment.splitlines())
        blank = "body: {}" if "service" in request else 'text: ""'
        forms.append(f'- id: "{key}"\n{commented}  reply:\n    {blank}\n')
    place = lesson.drafts.relative_to(lesson.root).as_posix()
    return f"Fill these in, add them to {place}, and build again:\n\n" + "".join(forms)


def read_drafts(lesson: Lesson) -> list[Json]:
    if not (path := lesson.drafts).exists():
        return []
    try:
        drafts: list[Json] = read_yaml(path) or []
        for draft in drafts:
            conditions = draft.keys() - {"reply"}
            if not conditions or not conditions <= {"id", "service", "last", "anywhere"}:
                raise ValueError("a draft needs a reply, and id, service, last or anywhere")
            checked_reply(_with_call_ids(draft["reply"], ""))
    except MALFORMED as error:
        raise CourseError(f"Fix {path}: {reason(error)}.") from None
    return [draft for draft in drafts if draft["reply"] not in ({"text": ""}, {"body": {}})]


def _fits(draft: Json, key: str, request: Json) -> bool:
    wanted = draft.get("anywhere", [])
    whole = "\n".join(_leaves(request))
    last = request["messages"][-1]["content"] if "messages" in request else whole
    return (
        draft.get("id", key) == key
        and ("id" in draft or draft.get("service") == request.get("service"))
        and str(draft.get("last", "")) in last
        and all(str(text) in whole for text in (wanted if isinstance(wanted, list) else [wanted]))
    )


def _leaves(value: object, name: str = "") -> list[str]:
    """A request as `name: value` lines, such as `seed: 2` and `content: Hello`."""
    if isinstance(value, dict):
        return [line for key, item in value.items() for line in _leaves(item, key)]
    if isinstance(value, list):
        return [line for item in value for line in _leaves(item, name)]
    return [f"{name}: {value}"]


def _with_call_ids(reply: Json, key: str) -> Json:
    if "tool_calls" not in reply:
        return reply
    calls = [
        {"id": f"call_{key[:6]}_{number}", "name": call["name"], "args": call.get("args", {})}
        for number, call in enumerate(reply["tool_calls"], start=1)
    ]
    return {**reply, "tool_calls": calls}
