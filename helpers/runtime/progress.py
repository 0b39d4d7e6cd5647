"""Which exercises have passed. A pass stands while the saved notebook holds its code."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from helpers.catalog.core_path import ELECTIVES
from helpers.catalog.exercises import CHECK
from helpers.catalog.lessons import assigned, student_lessons
from helpers.language import translatable, translate, translate_in
from helpers.runtime.answer_digests import all_digests, answer_digests
from helpers.runtime.passes import Passes
from helpers.runtime.saved_notebook import Damaged, SavedNotebook, read_notebook


@dataclass(frozen=True)
class Progress:
    lesson: str
    titles: dict[str, str]  # Of every exercise that counts, by its id.
    passed: set[str]
    problem: str = ""
    further: Sequence[str] = ()  # Those that may be skipped. A class's exercises never may.

    @property
    def core(self) -> list[str]:
        return [exercise for exercise in self.titles if exercise not in self.further]

    @property
    def left(self) -> list[str]:
        return [exercise for exercise in self.titles if exercise not in self.passed]

    def core_count(self) -> str:
        return self.count(self.core) if self.core else translate("elective")

    def count(self, exercises: Sequence[str]) -> str:
        passed = len(self.passed.intersection(exercises))
        return translate("{passed} of {total}", passed=passed, total=len(exercises))

    def bar(self, exercises: Sequence[str]) -> str:
        return "".join("#" if exercise in self.passed else "." for exercise in exercises)

    def title(self, exercise: str) -> str:
        return translate_in(self.lesson, self.titles[exercise])


def read_progress(workspace: Path) -> list[Progress]:
    lessons, counted = [], assigned()
    for lesson in student_lessons():
        exercises = lesson.exercises()
        titles = {
            k: e.title for k, e in exercises.items() if k in counted.get(lesson.id, exercises)
        }
        path, passed, problem = lesson.in_workspace(workspace), set(), ""
        try:
            passed = standing_passes(read_notebook(path), Passes(path.parent), titles)
        except FileNotFoundError:
            pass
        except OSError as error:
            problem = translate("cannot be read: {reason}", reason=error.strerror)
        except Damaged:
            problem = translate("damaged: run course reset {lesson}", lesson=lesson.id)
        is_elective = lesson.id in ELECTIVES
        further = [k for k in titles if (is_elective or exercises[k].is_further) and not counted]
        lessons.append(Progress(lesson.id, titles, passed, problem, further))
    return lessons


def keep_saved_verdicts(path: Path, exercises: Iterable[str]) -> set[str]:
    """Record what no kernel recorded here, as in an older notebook. Returns the passes."""
    with suppress(Damaged, OSError):
        notebook, passes = read_notebook(path), Passes(path.parent)
        passed = standing_passes(notebook, passes, exercises)
        for exercise in passed | _failed(notebook):
            passes.record(exercise, answer_digests(exercise, notebook.code), exercise in passed)
        return passed
    return set()


def standing_passes(notebook: SavedNotebook, passes: Passes, exercises: Iterable[str]) -> set[str]:
    shown = [v for cell in notebook.cells for v in cell.verdicts if v.get("verdict") == "passed"]
    failed = _failed(notebook)

    def stands(exercise: str) -> bool:
        saved = [verdict.get("code") for verdict in shown if verdict.get("exercise") == exercise]
        recorded = passes.of(exercise)
        if None in saved and not recorded:
            return True  # An older verdict does not say which code passed.
        answers = [set(map(str, code)) for code in saved if isinstance(code, list)]
        answers += [] if exercise in failed else recorded
        return any(answer <= all_digests(notebook.code) for answer in answers)

    return set(filter(stands, exercises))


def _failed(notebook: SavedNotebook) -> set[str]:
    """Not "not started": after a restart, that only means that the answer has not been run."""
    failures = (cell for cell in notebook.cells if {"Wrong", "Crashed"} & set(cell.errors))
    return {check["exercise"] for cell in failures for check in CHECK.finditer(cell.source)}


def next_exercise(lessons: list[Progress]) -> tuple[Progress, str] | None:
    """The whole course's core path comes before anything that goes further."""
    left = [(lesson, exercise) for lesson in lessons for exercise in lesson.left]
    return min(left, key=lambda each: each[1] in each[0].further, default=None)


def next_step(lessons: list[Progress]) -> str:
    passed, total = sum(len(p.passed) for p in lessons), sum(len(p.titles) for p in lessons)
    if not (found := next_exercise(lessons)):
        return translate("All {total} exercises passed.", total=total)
    lesson, exercise = found
    if exercise in lesson.further:
        template = translatable(
            "{passed} of {total} exercises passed, and the core path is done. "
            "To go further: exercise {id}, {title}, in {lesson}."
        )
    elif any(each.further for each in lessons):
        passed = sum(len(each.passed.intersection(each.core)) for each in lessons)
        total = sum(len(each.core) for each in lessons)
        template = translatable(
            "{passed} of {total} core exercises passed. Next: exercise {id}, {title}, in {lesson}."
        )
    else:
        template = translatable(
            "{passed} of {total} exercises passed. Next: exercise {id}, {title}, in {lesson}."
        )
    place = {"id": exercise, "title": lesson.title(exercise), "lesson": lesson.lesson}
    return translate(template, passed=passed, total=total, **place)


def as_text(lessons: list[Progress]) -> str:
    width = max(len(lesson.lesson) for lesson in lessons)
    lines = []
    for lesson in lessons:
        parts = [f"{lesson.lesson:{width}}", f"{lesson.bar(lesson.core):7}"]
        parts.append(lesson.core_count())
        if further := lesson.further:
            parts += [translate("going further"), f"{lesson.bar(further):5}", lesson.count(further)]
        lines.append("  ".join([*parts, lesson.problem]).rstrip())
    return "\n".join([*lines, "", next_step(lessons)])
