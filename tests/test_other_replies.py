"""Every lesson, on replies and answers other than those that its page shows."""

import re

import nbformat
import pytest
from contrary import (
    CONTRARY,
    ContraryModel,
    always_calls_a_tool,
    never_calls_a_tool,
    sends_bad_arguments,
)
from lesson_code import LessonCode
from support import LESSONS, each_lesson, run_cells, shipped_player, text_of
from warm import warm_kernels

from helpers.authoring.notebook_run import cell_problems, execute, replay_problems
from helpers.authoring.released import released_code
from helpers.authoring.source import read_source, tagged
from helpers.authoring.translation.code import rewrite_code
from helpers.catalog.exercises import exercise_of
from helpers.language import read_translations
from helpers.providers import RECORDED
from helpers.replay.player import Player
from helpers.replay.recording import Recording, shipped_path

pytestmark = pytest.mark.full


@pytest.fixture(autouse=True)
def warm():
    with warm_kernels():
        yield


def problems_with(model, lesson_id, code):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, code)))
    execute(notebook, lesson_id, model, model)
    return "\n\n".join(cell_problems(notebook))


@each_lesson
def test_no_cell_crashes_on_a_contrary_model(lesson):
    code, tried, problems = LessonCode(lesson.id).without("check"), [], []
    for behaviour in CONTRARY:
        # In a lesson that offers no tools, they all give the same replies, and so the same run.
        if not any(model.answered_like(behaviour) for model in tried):
            tried.append(ContraryModel(lesson.id, behaviour))
            if found := problems_with(tried[-1], lesson.id, code):
                problems.append(f"On a model that {behaviour.__name__}:\n{found}")
    assert not problems, "\n\n".join(problems)


@pytest.mark.parametrize(
    ("behaviour", "lesson_id", "error"),
    [
        (never_calls_a_tool, "02-prompts", "NoneType"),
        (always_calls_a_tool, "06-agents", "no forecast"),
        (sends_bad_arguments, "06-agents", "validation error"),
    ],
)
def test_each_contrary_model_crashes_code_that_trusts_it(behaviour, lesson_id, error):
    code = released_code(LessonCode(lesson_id).lesson)["released-89860ba.zip"]
    assert error in problems_with(ContraryModel(lesson_id, behaviour), lesson_id, code)


@each_lesson
def test_it_runs_to_the_end_on_the_set_that_is_not_its_default(lesson):
    """In the Chinese edition's code, to show that no translated docstring is sent or checked."""
    notebook, chinese = read_source(lesson), read_translations("zh", lesson.id)
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        cell.source = rewrite_code(cell.source, lesson.id, lambda text, *_: chinese.get(text, text))
    if lesson.default_replies == RECORDED:
        execute(notebook, lesson.id, player := Player(Recording.load(shipped_path(lesson.id))))
    else:
        player = Player(Recording.load(shipped_path(lesson.id, RECORDED)))
        execute(notebook, lesson.id, player, player)
    problems = cell_problems(notebook) + replay_problems(player)
    assert not problems, "\n\n".join(problems)


@each_lesson
def test_the_recorded_set_holds_no_authored_reply_of_a_model(lesson):
    for entry in Recording.load(shipped_path(lesson.id, RECORDED)).entries.values():
        assert entry.origin == "recorded" or entry.is_staged or "service" in entry.request


@each_lesson
def test_each_statements_example_runs_offline_with_every_right_answer(lesson):
    """In its place in the lesson. An example may raise only an error that it names."""
    code, steps, examples = LessonCode(lesson.id), [], set()
    cells, answers = code.notebook.cells, tagged(code.notebook, "answer")
    for position, cell in enumerate(cells):
        if cell in answers:
            own = re.findall(r"(?s)```python\n(.*?)```", cells[position - 1].source)
            examples.update(own)
            trials = code.trials(exercise_of(cell.id))
            right = [trial.source for trial in trials if trial.metadata.expect == "passed"]
            steps += [step for answer in [*right, cell.source] for step in (answer, *own)]
        elif cell.cell_type == "code" and not cell.id.startswith("check"):
            steps.append(cell.source)
    player = shipped_player(lesson.id, lesson.default_replies)
    failed = [
        f"{cell.source}\n{text_of(cell)[-600:]}"
        for cell in run_cells(steps, lesson.id, player)
        for output in cell.outputs
        if output.output_type == "error"
        and not (cell.source in examples and output.ename in cell.source)
    ]
    assert examples and not failed, "\n\n".join(failed)
    assert not player.missed and not player.missed_texts


@pytest.mark.parametrize(
    "lesson",
    [lesson for lesson in LESSONS if "show.measure(" in lesson.source.read_text(encoding="utf-8")],
    ids=lambda lesson: lesson.id,
)
def test_with_a_model_the_learners_answer_is_measured_too(lesson):
    """An exception only costs a case its mark, so a fault in the cell itself could hide there."""
    code = LessonCode(lesson.id).without("check")
    model = ContraryModel(lesson.id, always_calls_a_tool)
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, code)))
    execute(notebook, lesson.id, model, model, COURSE_MODE="auto", COURSE_PROVIDER="ollama")
    (shown,) = (text_of(cell) for cell in notebook.cells if "show.measure(" in cell.source)
    assert re.search(r"baseline: \d+ of 10\s+yours: \d+ of 10", shown), shown
    assert not re.search(r"(Name|Type|Key|Attribute)Error|ProbeObjection", shown), shown
