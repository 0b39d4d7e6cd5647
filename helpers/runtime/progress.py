"""Which exercises have passed. The verdicts in saved notebooks are the only record."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from helpers.language import translate, translate_in
from helpers.paths import course_root

_TITLE = re.compile(r"# Exercise (\d\d\.\d+): (.*)")


@dataclass(frozen=True)
class Progress:
    lesson: str
    titles: dict[str, str]  # Of every exercise, by its id.
    passed: set[str]
    problem: str = ""

    @property
    def left(self) -> list[str]:
        return [exercise for exercise in self.titles if exercise not in self.passed]

    @property
    def count(self) -> str:
        return translate("{passed} of {total}", passed=len(self.passed), total=len(self.titles))

    def title(self, exercise: str) -> str:
        return translate_in(self.lesson, self.titles[exercise])


def read_progress(workspace: Path) -> list[Progress]:
    lessons = []
    for folder in sorted((course_root() / "notebooks").glob("[0-9][0-9]-*")):
        name = f"{folder.name}.ipynb"
        if not (folder / name).is_file():
            continue
        cells = json.loads((folder / name).read_bytes())["cells"]
        matches = (_TITLE.match("".join(cell["source"])) for cell in cells)
        titles = {found[1]: found[2] for found in matches if found}
        try:
            passed, problem = _passed(workspace / folder.name / name) & titles.keys(), ""
        except FileNotFoundError:
            passed, problem = set(), ""
        except (AttributeError, KeyError, TypeError, ValueError):
            passed, problem = (
                set(),
                translate("damaged: run course reset {lesson}", lesson=folder.name),
            )
        lessons.append(Progress(folder.name, titles, passed, problem))
    return lessons


def _passed(path: Path) -> set[str]:
    outputs = (
        o for cell in json.loads(path.read_bytes())["cells"] for o in cell.get("outputs", [])
    )
    verdicts = (output.get("metadata", {}).get("course", {}) for output in outputs)
    return {verdict["exercise"] for verdict in verdicts if verdict.get("verdict") == "passed"}


def next_step(lessons: list[Progress]) -> str:
    passed, total = sum(len(p.passed) for p in lessons), sum(len(p.titles) for p in lessons)
    for lesson in lessons:
        for exercise in lesson.left:
            return translate(
                "{passed} of {total} exercises passed. Next: exercise {id}, {title}, in {lesson}.",
                passed=passed,
                total=total,
                id=exercise,
                title=lesson.title(exercise),
                lesson=lesson.lesson,
            )
    return translate("All {total} exercises passed.", total=total)


def as_text(lessons: list[Progress]) -> str:
    width = max(len(lesson.lesson) for lesson in lessons)
    lines = []
    for lesson in lessons:
        bar = "".join("#" if exercise in lesson.passed else "." for exercise in lesson.titles)
        lines.append(f"{lesson.lesson:{width}}  {bar:7}  {lesson.count}  {lesson.problem}".rstrip())
    return "\n".join([*lines, "", next_step(lessons)])
