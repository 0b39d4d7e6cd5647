"""The stored result of one submission, which lets a later run skip it."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.dataclasses import dataclass

from helpers.errors import CourseError
from helpers.grading.ledger.marks import Mark
from helpers.language import ENGLISH
from helpers.paths import write_whole

VERSION = 2
# Version 1 stored finished English. These are all the templates that it ever filled in.
_TEMPLATES_OF_VERSION_1 = [
    "A real service would refuse this call. {why}",
    "It was stopped after {seconds} seconds: is there an endless loop?",
    "The answer cell did not run. {kind}: {message}",
]


@dataclass
class Result:
    student: str
    name: str
    lesson: str
    file: str
    digest: str  # Of everything that decides the marks.
    marks: dict[str, Mark]
    language: str = ENGLISH  # Of the notebook, and so of its feedback.

    def save(self, out: Path) -> None:
        path = out / "results" / folder_name(self.student) / f"{self.lesson}.json"
        fields = _RESULT.dump_python(self, mode="json")
        write_whole(path, json.dumps({"version": VERSION, **fields}, indent=1))


_RESULT = TypeAdapter(Result)


def load_results(out: Path) -> dict[tuple[str, str], Result]:
    results = {}
    for path in sorted(out.glob("results/*/*.json")):
        try:
            fields = json.loads(path.read_bytes())
            if fields["version"] > VERSION:
                raise CourseError(f"{out} was graded by a newer release: update the course.")
            if fields["version"] == 1:
                for mark in fields["marks"].values():
                    mark["message"] = _message_of_version_1(mark["message"])
            result = _RESULT.validate_python(fields)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise CourseError(f"{path} is damaged: delete it to grade that file again.") from None
        results[result.student, result.lesson] = result
    return results


def _message_of_version_1(english: str) -> dict[str, Any]:
    for template in _TEMPLATES_OF_VERSION_1:
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(template))
        if found := re.fullmatch(pattern, english, re.DOTALL):
            values = {name: {"template": text} for name, text in found.groupdict().items()}
            return {"template": template, "values": values}
    return {"template": english}


def folder_name(student: str) -> str:
    """The student's id, in a form that every file system and nbgrader accept."""
    safe = re.sub(r"[^\w .@'-]", "_", student)[:60].strip(" .")
    reserved = re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", safe)
    if safe == student and not reserved:
        return safe
    return f"{safe.replace('.', '_')}-{hashlib.sha256(student.encode()).hexdigest()[:8]}"
