"""Learners keep their copies, so the code of every released notebook must still run offline.

`solutions/released-*.zip` holds that code, one file for each release.
"""

import json
import zipfile
from collections.abc import Iterator
from dataclasses import replace

from nbformat.v4 import new_code_cell, new_notebook

from helpers.authoring.notebook_run import CELL_TIMEOUT, cell_problems, execute
from helpers.authoring.source import read_source
from helpers.catalog.exercises import exercise_of
from helpers.catalog.lessons import Lesson
from helpers.replay.player import Player


def _releases(lesson: Lesson) -> Iterator[tuple[str, dict[str, str]]]:
    """Each release's name, and its solved code cells by their ids."""
    for path in sorted((lesson.root / "solutions").glob("released-*.zip")):
        with zipfile.ZipFile(path) as archive:
            if f"{lesson.id}.json" in archive.namelist():
                yield path.name, json.loads(archive.read(f"{lesson.id}.json"))


def released_code(lesson: Lesson) -> dict[str, list[str]]:
    """The solved code cells of each release in which they were not what they are today."""
    today = [cell.source for cell in read_source(lesson).cells if cell.cell_type == "code"]
    releases: dict[str, list[str]] = {}
    for name, cells in _releases(lesson):
        if (code := list(cells.values())) not in [today, *releases.values()]:
            releases[name] = code
    return releases


def lost_cells(lesson: Lesson) -> list[str]:
    """Stock nbgrader refuses a notebook with a locked or graded cell that the lesson lacks."""
    today = {cell.id for cell in read_source(lesson).cells}
    return [
        f"{name} has the cell {key}, which starts {source[:40]!r}. Keep it in the lesson. "
        f'If it is a given cell that you edited, add was="{key}" to its mark.'
        for name, cells in _releases(lesson)
        for key, source in cells.items()
        if key not in today and (key.startswith("given") or exercise_of(key))
    ]


def run_released(lesson: Lesson, player: Player, timeout: int = CELL_TIMEOUT) -> list[str]:
    """Call this after today's lesson has run: what only these runs ask for is marked as kept."""
    requests, texts = set(player.used), set(player.used_texts)
    problems = lost_cells(lesson)
    for name, code in released_code(lesson).items():
        notebook = new_notebook(cells=list(map(new_code_cell, code)))
        execute(notebook, lesson.id, player, timeout=timeout)
        problems += [f"In {name}: {problem}" for problem in cell_problems(notebook)]
    entries, kept = player.recording.entries, player.used - requests
    entries.update({key: replace(entry, kept=key in kept) for key, entry in entries.items()})
    player.recording.vectors.kept = sorted(player.used_texts - texts)
    return problems
