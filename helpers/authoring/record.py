"""Replace one of a lesson's two sets of replies with a real model's."""

from copy import deepcopy
from dataclasses import replace

from helpers.authoring.build import load_or_start
from helpers.authoring.drafts import DraftPlayer, drafted, read_drafts, unanswered_form
from helpers.authoring.notebook_run import cell_problems, execute
from helpers.authoring.released import run_released
from helpers.authoring.source import read_source
from helpers.catalog.extras import require_extras
from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.paths import write_whole
from helpers.providers import AUTHORED
from helpers.providers.settings import load_settings
from helpers.providers.upstream import Upstream
from helpers.replay.capture import Recorder, VectorRecorder
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording, personal_path, shipped_path
from helpers.replay.requests import EFFORT, Json, Refusal, has_attachment

CELL_TIMEOUT = 3600  # One cell may make dozens of calls to a slow model.


class _LessonRecorder(Recorder):
    """A real model asks web services new things. With no key, the author drafts those replies."""

    def __init__(self, lesson: Lesson, so_far: Recording, source: Upstream) -> None:
        progress = personal_path(lesson.id, lesson.source.parent)
        super().__init__(so_far, load_or_start(lesson), source, progress)
        self._drafts = read_drafts(lesson)
        self.refusals: set[str] = set()  # Of pictures and files. A lesson's cells survive those.

    def find(self, key: str, request: Json) -> Entry | None:
        service = request.get("service")
        is_known = key in self.recording.entries or key in self.shipped.entries
        if service and not (is_known or self.source.has_key_for(service)):
            if not (entry := drafted(self._drafts, key, request)):
                return None
            self.shipped.entries[key] = entry
        try:
            return super().find(key, request)
        except Refusal as refusal:
            if has_attachment(request):
                self.refusals.add(refusal.message)
            raise


def record(lesson: Lesson, vectors_only: bool = False) -> None:
    """Record the set that would play. Its file is replaced only after the whole lesson has run."""
    require_extras(lesson.id)
    settings = load_settings()
    source, replies = Upstream(settings), settings.replies or lesson.default_replies
    if vectors_only:
        replies = AUTHORED
    path = shipped_path(lesson.id, replies)
    progress = personal_path(lesson.id, lesson.source.parent)
    player: Player
    if vectors_only:
        player = DraftPlayer(load_or_start(lesson), lesson, VectorRecorder(source))
    else:
        earlier = [load_or_start(lesson), *map(Recording.load_if_there, (path, progress))]
        player = _LessonRecorder(lesson, _still_valid(earlier, source), source)
    notebook = read_source(lesson)
    # The keys stay here: the kernel never sees them.
    execute(notebook, lesson.id, player, None if vectors_only else player, CELL_TIMEOUT)
    problems = cell_problems(notebook)
    if not problems and replies == AUTHORED:  # The set that released notebooks play.
        problems = run_released(lesson, player, CELL_TIMEOUT)
    if isinstance(player, _LessonRecorder):
        problems += sorted(player.refusals)
    if player.missed:
        problems.append(unanswered_form(player, lesson))
    if problems:
        raise CourseError("\n".join([*problems, f"{lesson.id} keeps its old recording."]))
    if isinstance(player, DraftPlayer):
        player.drop_unused()
    else:
        player.recording.keep_only(player.used, player.used_texts)
    write_whole(path, source.redact(player.recording.dump()))
    if not vectors_only:
        progress.unlink(missing_ok=True)


def _still_valid(earlier: list[Recording], source: Upstream) -> Recording:
    """What this model has answered already. It is never asked twice, so the first try is kept."""
    so_far = Recording()
    for recording in earlier:
        for key, entry in recording.entries.items():
            options = {k: v for k, v in source.options.items() if k not in entry.request}
            options |= {k: v for k, v in entry.settings.items() if k == EFFORT}  # A cell's own.
            same_model = (entry.model, entry.settings) == (source.model, options)
            service = entry.request.get("service")
            if same_model or (service and (entry.model or not source.has_key_for(service))):
                so_far.entries.setdefault(key, replace(entry, kept=False))
        if recording.vectors.texts and recording.vectors.model == source.embedding_model:
            known = so_far.vectors.texts
            so_far.vectors = replace(deepcopy(recording.vectors), kept=[])
            so_far.vectors.texts |= known
    return so_far
