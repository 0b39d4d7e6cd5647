"""Packages that only one lesson needs. Their pins are in `helpers/extras/LESSON.txt`."""

import os
import shlex
import subprocess
import sys
from importlib import metadata

from packaging.requirements import Requirement

from helpers.errors import CourseError
from helpers.language import translate
from helpers.paths import PACKAGE

EXTRAS = PACKAGE / "extras"
_INSTALL = ["pip", "install", "--no-deps"]  # All is pinned, and no other version may move.


def extra_problems(lesson: str) -> list[str]:
    """What to tell someone at a terminal, if the lesson cannot run here."""
    if not (pins := _lacking(lesson)):
        return []
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    command = join([sys.executable, "-m", *_INSTALL, *pins])
    return [f"{lesson} needs extra packages: run this command, then try again.\n{command}"]


def require_extras(*lessons: str) -> None:
    if problems := [problem for lesson in lessons for problem in extra_problems(lesson)]:
        raise CourseError("\n".join(problems))


def offer_extra(lesson: str) -> None:
    """Stop a notebook that cannot run here, with the line that installs what it lacks."""
    if pins := _lacking(lesson):
        advice = translate(
            "This lesson needs extra packages: run this line in a new cell, then restart the "
            "kernel."
        )
        raise CourseError(f"{advice}\n%{' '.join([*_INSTALL, *pins])}")


def _lacking(lesson: str) -> list[str]:
    """Another version counts as none: it may send other requests, and give other marks."""
    path = EXTRAS / f"{lesson}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    pins = (pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate())
    return [f"{pin.name}{pin.specifier}" for pin in pins if not _is_installed(pin)]


def _is_installed(pin: Requirement) -> bool:
    try:
        return metadata.version(pin.name) in pin.specifier
    except metadata.PackageNotFoundError:
        return False
