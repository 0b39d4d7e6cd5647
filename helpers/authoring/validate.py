"""Prove offline, with nbval, that every cell still runs and prints what the lesson shows."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import nbformat

from helpers.authoring.notebook_run import (
    ANSI_COLOUR,
    CELL_TIMEOUT,
    JOBS,
    host,
    offline_environment,
    replay_problems,
)
from helpers.authoring.source import read_source
from helpers.catalog.extras import extra_problems, require_extras
from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.paths import write_whole
from helpers.providers import RECORDED
from helpers.replay.player import Player
from helpers.replay.recording import Recording, shipped_path
from helpers.replay.server import ReplayServer

_DIFFERS = "Cell outputs differ"  # As nbval words it.
_ERROR_LINE = re.compile(r"(?m)^[A-Z]\w*: .*")


def validate(lessons: Sequence[Lesson], junit: Path | None = None) -> dict[str, list[str]]:
    """Problems by lesson. nbval prints its own findings as it goes."""
    lacking = {lesson.id: found for lesson in lessons if (found := extra_problems(lesson.id))}
    if not (lessons := [lesson for lesson in lessons if lesson.id not in lacking]):
        require_extras(*lacking)
    paths = {lesson: shipped_path(lesson.id, lesson.default_replies) for lesson in lessons}
    for lesson in lessons:
        if not (lesson.solution.exists() and paths[lesson].exists()):
            raise CourseError(f"{lesson.id} is not built: run course build {lesson.id}.")
    players = {lesson: Player(Recording.load(paths[lesson])) for lesson in lessons}
    problems = {lesson.id: _staleness(lesson, players[lesson].recording) for lesson in lessons}
    with ReplayServer() as server, tempfile.TemporaryDirectory() as scratch:
        for lesson, player in players.items():
            host(server, lesson.id, player, player if lesson.default_replies == RECORDED else None)
        path = Path(scratch) / "report.xml"  # Never an earlier run's.
        status = subprocess.call(_nbval(lessons, path), env=offline_environment(server))
        report = (
            ElementTree.parse(path).getroot()
            if path.exists()
            else ElementTree.Element("testsuites")
        )
    for lesson, player in players.items():
        # After a failure, the later cells' requests are missing or unused as a mere effect of it.
        problems[lesson.id] += _first_failure(report, lesson) or replay_problems(player)
    problems |= lacking
    if junit:
        _add_cases(report, problems)
        write_whole(junit, ElementTree.tostring(report, "utf-8", xml_declaration=True))
    return problems | {"nbval": ["Some cells failed: see above."] if status else []}


def _first_failure(report: ElementTree.Element, lesson: Lesson) -> list[str]:
    """The first cell that raised an error, or else the first whose output differs."""
    cases = [
        case for case in report.iter("testcase") if f"{lesson.id}." in case.get("classname", "")
    ]
    if not cases:
        return ["Its cells did not run: see above."]
    failures = [
        (case.get("name"), ANSI_COLOUR.sub("", (found.text or "").replace("#x1B", "\x1b")))
        for case in cases
        for found in [*case.findall("failure"), *case.findall("error")]
    ]
    if not failures:
        return []
    cell, text = next((each for each in failures if _DIFFERS not in each[1]), failures[0])
    if _DIFFERS in text:
        return [f"{cell} no longer prints what the lesson shows: see above."]
    traceback = text.rpartition("Traceback:\n")[2].strip()
    error = _ERROR_LINE.findall(traceback) or traceback.splitlines()[:1] or [""]  # A miss is bare.
    return [f"{cell} failed first. {error[-1][:500]}"]


def _nbval(lessons: Sequence[Lesson], junit: Path) -> list[str]:
    command = [sys.executable, "-m", "pytest", "-q", "-c", os.devnull, "-p", "no:cacheprovider"]
    # Other packages' plugins take seconds to load.
    command += ["--disable-plugin-autoload", "--assert=plain", "-p", "nbval", "-p", "xdist"]
    command += ["--nbval", "--nbval-current-env", f"--nbval-cell-timeout={CELL_TIMEOUT}"]
    command += [f"--rootdir={lessons[0].root}", f"--confcutdir={lessons[0].root}"]
    command.append(f"--nbval-sanitize-with={Path(__file__).with_name('nbval.cfg')}")
    if (jobs := min(JOBS, len(lessons))) > 1:
        command += [f"--numprocesses={jobs}", "--dist=loadscope"]  # A notebook stays in one kernel.
    command.append(f"--junitxml={junit}")
    return [*command, *(str(lesson.solution) for lesson in lessons)]


def _staleness(lesson: Lesson, recording: Recording) -> list[str]:
    try:
        built = nbformat.read(lesson.solution, as_version=4)
    except ValueError:
        raise CourseError(f"{lesson.solution} is damaged: run course build {lesson.id}.") from None
    changed = []
    if [cell.source for cell in built.cells] != [c.source for c in read_source(lesson).cells]:
        changed.append("source")
    if built.metadata.get("course", {}).get("recording") != recording.digest():
        changed.append("recording")
    return [f"The notebook was not built from this {what}: run course build." for what in changed]


def _add_cases(report: ElementTree.Element, problems: dict[str, list[str]]) -> None:
    """So that a CI page which reads only the report sees what nbval cannot."""
    failures = sum(map(bool, problems.values()))
    counts = {"tests": str(len(problems)), "failures": str(failures)}
    suite = ElementTree.SubElement(report, "testsuite", counts, name="recordings")
    for lesson, found in problems.items():
        case = ElementTree.SubElement(suite, "testcase", classname="recordings", name=lesson)
        if found:
            ElementTree.SubElement(case, "failure", message=" ".join(found))
