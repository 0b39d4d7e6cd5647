"""Which exercises have passed. The verdicts in saved notebooks are the only record."""

import json
from dataclasses import dataclass
from pathlib import Path

from helpers.catalog.lessons import student_lessons
from helpers.language import translate, translate_in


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
    for lesson in student_lessons():
        titles = {key: exercise.title for key, exercise in lesson.exercises().items()}
        try:
            passed, problem = _passed(lesson.in_workspace(workspace)) & titles.keys(), ""
        except FileNotFoundError:
            passed, problem = set(), ""
        except (AttributeError, KeyError, TypeError, ValueError):
            passed, problem = (
                set(),
                translate("damaged: run course reset {lesson}", lesson=lesson.id),
            )
        lessons.append(Progress(lesson.id, titles, passed, problem))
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
