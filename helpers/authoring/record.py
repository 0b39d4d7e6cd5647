"""Replace a lesson's recording with a real provider's replies."""

from helpers.authoring.build import load_or_start
from helpers.authoring.drafts import DraftPlayer, unanswered_form
from helpers.authoring.notebook_run import cell_problems, execute
from helpers.authoring.released import run_released
from helpers.authoring.source import read_source
from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.paths import write_whole
from helpers.providers.settings import load_settings
from helpers.providers.upstream import Upstream
from helpers.replay.capture import Recorder, VectorRecorder
from helpers.replay.player import Player
from helpers.replay.recording import Recording, shipped_path


def record(lesson: Lesson, vectors_only: bool = False) -> None:
    """The old recording is replaced in one step, and only if the whole lesson ran."""
    source = Upstream(load_settings())
    old = load_or_start(lesson)
    player: Player
    if vectors_only:
        player = DraftPlayer(old, lesson, VectorRecorder(source))
    else:
        player = Recorder(Recording(), old, source, save_to=None)
    notebook = read_source(lesson)
    execute(notebook, lesson.id, player)  # The keys stay here: the kernel never sees them.
    problems = cell_problems(notebook) or run_released(lesson, player)
    if player.missed:
        problems.append(unanswered_form(player, lesson))
    if problems:
        raise CourseError("\n".join([*problems, f"{lesson.id} keeps its old recording."]))
    if isinstance(player, DraftPlayer):
        player.drop_unused()
    write_whole(shipped_path(lesson.id), source.redact(player.recording.dump()))
