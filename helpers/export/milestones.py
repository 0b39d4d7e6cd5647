"""What each of the capstone's functions is to be in the project, and why."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from helpers.catalog.exercises import Exercise
from helpers.catalog.lessons import Lesson
from helpers.export.homes import given_homes
from helpers.export.pins import distribution_of
from helpers.export.trial import failures
from helpers.language import Message, languages, message_of
from helpers.runtime.lifting.modules import CannotMove, module_for
from helpers.runtime.lifting.statements import Statement, is_given, names_read, read_statements
from helpers.runtime.lifting.trial import Trial
from helpers.runtime.lifting.versions import check_position, passed_versions
from helpers.runtime.passes import Passes
from helpers.runtime.progress import keep_saved_verdicts
from helpers.runtime.saved_notebook import SavedNotebook, read_notebook

Origin = Literal["stand-in", "solution", "yours"]
ORIGINS: list[Origin] = ["stand-in", "solution", "yours"]  # An export never goes back a place.


@dataclass(frozen=True)
class Milestone:
    exercise: str
    function: str
    origin: Origin = "stand-in"
    code: str = ""  # Of its module. A stand-in's is in the template.
    needs: tuple[str, ...] = ()  # The distributions that it imports.
    problem: Message = Message()  # Why an answer that passed was left out.


def choose(lesson: Lesson, path: Path, with_solutions: bool) -> list[Milestone]:
    """`path` is the learner's notebook, if they have one. Raises OSError or Damaged."""
    exercises, original = lesson.exercises(), read_notebook(lesson.student)
    given = [cell for cell in original.cells if is_given(cell)]
    notebook = read_notebook(path) if path.exists() else SavedNotebook([], {})
    statements = read_statements(notebook.cells, _given_in_any_edition(lesson))
    versions = {key: passed_versions(key, notebook, Passes(path.parent)) for key in exercises}
    passed = keep_saved_verdicts(path, exercises)
    drafts = [
        draft
        for key in sorted(passed)
        for draft in _drafts(exercises[key], notebook, statements, versions[key])
    ]
    drafts = _tried(drafts, exercises, read_statements(given))
    chosen = []
    for key, exercise in exercises.items():
        own = [draft for draft in drafts if draft.exercise == key] or [_stand_in(exercise)]
        best = next((draft for draft in own if draft.origin == "yours"), own[0])
        if with_solutions and best.origin == "stand-in":
            best = replace(_worked(lesson, key, original), problem=best.problem)
        chosen.append(best)
    return chosen


def _given_in_any_edition(lesson: Lesson) -> list[str]:
    notebooks = (read_notebook(lesson.in_language(each).student) for each in languages())
    return [cell.source for notebook in notebooks for cell in notebook.cells if is_given(cell)]


def _stand_in(exercise: Exercise) -> Milestone:
    (function,) = exercise.names
    return Milestone(exercise.id, function)


def _drafts(
    exercise: Exercise,
    notebook: SavedNotebook,
    statements: Sequence[Statement],
    versions: Sequence[set[str]],
) -> list[Milestone]:
    last_cell, blank = check_position(exercise.id, notebook), _stand_in(exercise)
    title = f'"""Your answer to exercise {exercise.id}: {exercise.title}."""'
    drafts = []
    for digests in versions:
        try:
            module = module_for([blank.function], statements, last_cell, digests, given_homes())
            needs = tuple(sorted(map(_needed, module.packages)))
            drafts.append(
                replace(blank, origin="yours", code=f"{title}\n\n{module.code()}", needs=needs)
            )
        except CannotMove as error:
            drafts.append(replace(blank, problem=message_of(error)))
    return [draft for place, draft in enumerate(drafts) if draft not in drafts[:place]]


def _needed(package: str) -> str:
    if package == "helpers":
        raise CannotMove(Message("it uses the course's helpers, which the project does not have"))
    if not (distribution := distribution_of(package)):
        reason = Message("it imports {name}, which is not an installed package", {"name": package})
        raise CannotMove(reason)
    return distribution


def _tried(
    drafts: Sequence[Milestone], exercises: dict[str, Exercise], given: Sequence[Statement]
) -> list[Milestone]:
    """A pass in a kernel may have leant on something that is not in the saved notebook."""

    def trial(draft: Milestone) -> Trial:
        check = exercises[draft.exercise].check
        names = names_read(check) - {draft.function}
        around = module_for(names, given, len(given), homes=given_homes())
        return Trial(draft.function, draft.code, around.code(), check)

    errors = iter(failures([trial(draft) for draft in drafts if draft.code]))
    tried = []
    for draft in drafts:
        if draft.code and (error := next(errors)):
            problem = Message("outside the notebook its check gives {error}", {"error": error})
            draft = Milestone(draft.exercise, draft.function, problem=problem)
        tried.append(draft)
    return tried


def _worked(lesson: Lesson, key: str, original: SavedNotebook) -> Milestone:
    solved = lesson.exercises(solved=True)[key]
    answer = next(cell for cell in original.cells if cell.id == solved.answer_cell)
    cells = [*filter(is_given, original.cells), replace(answer, source=solved.worked)]
    blank = _stand_in(solved)
    code = module_for(
        [blank.function], read_statements(cells), len(cells), homes=given_homes()
    ).code()
    title = f'"""The course\'s worked solution of exercise {key}: {solved.title}."""'
    return replace(blank, origin="solution", code=f"{title}\n\n{code}")
