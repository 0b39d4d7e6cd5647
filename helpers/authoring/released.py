"""Learners keep their copies, so the code of every released notebook must still run offline.

`solutions/released-*.zip` holds that code, one file for each release.
"""

import json
import zipfile
from dataclasses import replace

from nbformat.v4 import new_code_cell, new_notebook

from helpers.authoring.notebook_run import CELL_TIMEOUT, cell_problems, execute
from helpers.authoring.source import read_source
from helpers.catalog.lessons import Lesson
from helpers.replay.player import Player


def released_code(lesson: Lesson) -> dict[str, list[str]]:
    """The solved code cells of each release in which they were not what they are today."""
    today = [cell.source for cell in read_source(lesson).cells if cell.cell_type == "code"]
    releases: dict[str, list[str]] = {}
    for path in sorted((lesson.root / "solutions").glob("released-*.zip")):
        with zipfile.ZipFile(path) as archive:
            if f"{lesson.id}.json" not in archive.namelist():
                continue
            code = list(json.loads(archive.read(f"{lesson.id}.json")).values())
        if code not in [today, *releases.values()]:
            releases[path.name] = code
    return releases


def run_released(lesson: Lesson, player: Player, timeout: int = CELL_TIMEOUT) -> list[str]:
    """Call this after today's lesson has run: what only these runs ask for is marked as kept."""
    requests, texts = set(player.used), set(player.used_texts)
    problems = []
    for name, code in released_code(lesson).items():
        notebook = new_notebook(cells=list(map(new_code_cell, code)))
        execute(notebook, lesson.id, player, timeout=timeout)
        problems += [f"In {name}: {problem}" for problem in cell_problems(notebook)]
    entries, kept = player.recording.entries, player.used - requests
    entries.update({key: replace(entry, kept=key in kept) for key, entry in entries.items()})
    player.recording.vectors.kept = sorted(player.used_texts - texts)
    return problems
