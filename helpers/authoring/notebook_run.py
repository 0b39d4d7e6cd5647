"""Run a notebook against a player that this process hosts, and judge what it asked for."""

import os
import re
import tempfile

from nbclient import NotebookClient
from nbformat import NotebookNode

from helpers.providers import RECORDED
from helpers.providers.settings import FORCED_REPLAY
from helpers.replay import REAL, SERVER_VARIABLE
from helpers.replay.player import Player
from helpers.replay.recording import Recording, shipped_path
from helpers.replay.server import ReplayServer

CELL_TIMEOUT = 300
JOBS = min(os.cpu_count() or 1, 4)
ANSI_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def offline_environment(server: ReplayServer) -> dict[str, str]:
    return {"PYTHONUTF8": "1", **os.environ, **FORCED_REPLAY, SERVER_VARIABLE: server.url}


def host(server: ReplayServer, lesson: str, player: Player, real: Player | None = None) -> None:
    """`real` answers the lesson's measurements: by default, from its recorded set."""
    server.play(lesson, player)
    server.play(
        lesson + REAL, real or Player(Recording.load_if_there(shipped_path(lesson, RECORDED)))
    )


def execute(
    notebook: NotebookNode,
    lesson: str,
    player: Player,
    real: Player | None = None,
    timeout: int = CELL_TIMEOUT,
    **variables: str,
) -> None:
    """Fill in the outputs. It goes on past errors, so one run finds every missing reply."""
    with ReplayServer() as server, tempfile.TemporaryDirectory() as scratch:
        host(server, lesson, player, real)
        client = NotebookClient(
            notebook,
            timeout=timeout,
            allow_errors=True,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            extra_arguments=["--HistoryManager.hist_file=:memory:", "--log-level=ERROR"],
        )
        client.execute(cwd=scratch, env=offline_environment(server) | variables)
    notebook.metadata.language_info = {"name": "python"}  # Without this machine's Python version.


def cell_problems(notebook: NotebookNode) -> list[str]:
    problems = []
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.output_type == "error":
                missed = output.ename == "ReplayMiss"
                lines = output.traceback[:4] if missed else output.traceback[-12:]
                what = ANSI_COLOUR.sub("", "\n".join(lines))[-1500:]
            elif output.get("name") == "stderr":
                what = f"It wrote to stderr: {output.text}"
            else:
                continue
            start = cell.source.partition("\n")[0]
            problems.append(f"The cell that starts {start!r} failed:\n{what}")
    return problems


def replay_problems(player: Player) -> list[str]:
    """Misses, which a tool may have swallowed, and entries that nothing asked for."""
    recording = player.recording
    counts = {
        "requests have no recorded reply": list(player.missed),
        "texts have no vector (run course record --vectors)": sorted(player.missed_texts),
        "recorded replies were never used": [
            f"{entry.request}"[:200]
            for key, entry in recording.entries.items()
            if key not in player.used and not entry.kept
        ],
        "recorded vectors were never used": sorted(
            recording.vectors.texts.keys() - player.used_texts - set(recording.vectors.kept)
        ),
    }
    return [
        f"{len(found)} {what}, such as {found[0]!r}." for what, found in counts.items() if found
    ]
