"""One notebook's marks: what passes under Run All passes here, and a failure has its true cause."""

import json
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from submissions import RIGHT_1, RIGHT_2, Notebook, starting_with
from support import LESSONS, each_lesson

from helpers.grading.assignment import Assignment
from helpers.grading.examine import Examiner, digest
from helpers.grading.intake.notebooks import read_cells
from helpers.grading.rebuild.as_written import agree, as_written
from helpers.grading.rebuild.extract import Cell, extract
from helpers.grading.rebuild.steps import rebuild
from helpers.grading.run import MAX_LINES, MAX_MESSAGE, runner
from helpers.grading.run.outcome import read_outcome
from helpers.grading.run.sandbox import bubblewrap

START = Assignment(LESSONS[0])
WRONG = RIGHT_1.replace(".strip()", "")
USES_TIDY = RIGHT_1.replace("reply.text.strip()", "tidy(reply.text)")
TIDY = "def tidy(text):\n    return text.strip()"
TABLE = "TABLE = {}\ndef add(key, value):\n    TABLE[key] = value"
SAVED_PASS = {"metadata": {"course": {"exercise": "00.1", "verdict": "passed"}}}


def with_helpers(*cells, answer=USES_TIDY):
    notebook = Notebook(answer)
    for source in cells:
        notebook.insert("answer-00-1", source)
    return notebook


def saved_as_passed(notebook):
    return notebook.change("check-00-1", outputs=[SAVED_PASS])


@pytest.fixture(scope="module")
def examiner():
    with closing(Examiner(START, bubblewrap([]), 60)) as examiner:
        yield examiner


@pytest.fixture
def runs(monkeypatch):
    """The steps of each run that is made."""
    made, run = [], runner.Runner.run
    monkeypatch.setattr(runner.Runner, "run", lambda self, s: made.append(s) or run(self, s))
    return made


def marks_of(examiner, notebook):
    return examiner.examine(read_cells(notebook.bytes()))[1]


RIGHT = {
    "time": with_helpers(f"%%time\n{TIDY}"),
    "capture": with_helpers(f"%%capture\n{TIDY}"),
    "colab": with_helpers(f"from google.colab import userdata\nKEY = userdata.get('k')\n{TIDY}"),
    "timed colab": with_helpers(f"%%time\nfrom google.colab import userdata\n{TIDY}"),
    "getpass": with_helpers(
        f"from getpass import getpass\nKEY = getpass()\n{TIDY}",
        answer=starting_with("assert KEY", USES_TIDY),
    ),
    "model call": with_helpers(f"first = llm.invoke('Not recorded')\n{TIDY}"),
    "bare call": with_helpers(
        TABLE, "add('hi', 'Welcome')", answer=starting_with("assert TABLE['hi']")
    ),
    "comment": with_helpers(WRONG, answer=starting_with("# raise NotImplementedError()")),
    "star import": with_helpers("from string import *", answer=starting_with("assert digits")),
    "own module": with_helpers(f"%%writefile mine.py\n{TIDY}", "from mine import tidy"),
    "draft below": Notebook().insert("check-00-1", WRONG, after=True),
    "broken copy": Notebook().insert("check-00-1", f"{RIGHT_1} +"),
    "copy that fails": Notebook().insert("check-00-1", RIGHT_1.replace("team)", "team=TEAM)")),
    "two checks": with_helpers(f"%%time\n{TIDY}").insert("setup", START.exercises["00.1"].check),
    "no check": with_helpers(f"%%time\n{TIDY}").remove("setup", "check-00-1"),
    "ends Python": with_helpers("import os; os._exit(0)", f"%%time\n{TIDY}"),
    "live mode": with_helpers(
        "import os\nos.environ['COURSE_MODE'] = 'live'",
        answer=starting_with("assert os.environ['COURSE_MODE'] == 'replay'"),
    ),
}
FORGED = f"display({{}}, raw=True, metadata={SAVED_PASS['metadata']})"
FAILING = {  # The verdict, and what its message or explanation says.
    "edited check": (
        Notebook(WRONG).change("check-00-1", source=f'with check("00.1"):\n    pass\n{FORGED}'),
        "wrong",
        "no white space",
    ),
    "own check": (
        with_helpers("from contextlib import nullcontext as check", FORGED, answer=WRONG),
        "wrong",
        "no white space",
    ),
    "hidden": (
        with_helpers(f"%%time\n{TIDY.replace('strip', 'rstrip')}"),
        "wrong",
        "This was a hidden check",
    ),
    "renamed": (Notebook(RIGHT_1.replace("def welcome", "def greet")), "crashed", "needs welcome"),
    "failed import": (
        with_helpers("from nowhere import tidy"),
        "crashed",
        "defines tidy did not run. ModuleNotFoundError: No module named 'nowhere'",
    ),
    "failed star import": (with_helpers("from nowhere import *"), "crashed", "named 'nowhere'"),
    "broken helper": (with_helpers(f"{TIDY} +"), "crashed", "tidy did not run. SyntaxError"),
    "broken answer": (
        with_helpers(WRONG, answer=f"{RIGHT_1} +"),
        "crashed",
        "The answer cell did not run. SyntaxError: invalid syntax (line 4)",
    ),
    "placeholder kept": (
        Notebook(starting_with("raise NotImplementedError()")),
        "not started",
        "still reaches",
    ),
}


def test_right_answers_pass(examiner):
    marks = {name: marks_of(examiner, notebook) for name, notebook in RIGHT.items()}
    assert {n: m for n, m in marks.items() if [each.score for each in m.values()] != [1, 2]} == {}
    assert TIDY in marks["time"]["00.1"].answer


def test_a_failure_has_its_true_cause(examiner):
    for name, (notebook, verdict, words) in FAILING.items():
        first, second = marks_of(examiner, notebook).values()
        assert (first.verdict, first.score, second.score) == (verdict, 0, 2), (name, first)
        assert words in " ".join(map(str, [first.message, *first.explanation])), (name, first)


def test_a_hidden_failure_keeps_its_values_apart(examiner, runs):
    answer = starting_with("{'Design': 1}[team]")
    mark = marks_of(examiner, saved_as_passed(Notebook(answer)))["00.1"]
    explanation, values = (" ".join(map(str, part)) for part in (mark.explanation, mark.values))
    assert all(part in explanation for part in ("hidden check", "At line 3", "name: str"))
    assert "Omar" in values and "Omar" not in explanation
    assert (mark.flags, len(runs)) == ([], 1)  # The saved pass was true of the visible check.


def test_only_a_doubt_costs_a_second_run(examiner, runs):
    untouched = Notebook(*(exercise.answer for exercise in START.exercises.values()), edition="zh")
    marks = marks_of(examiner, untouched)
    assert [mark.verdict for mark in marks.values()] == ["not started", "not started"]
    assert "not changed" in str(marks["00.2"].message) and not marks["00.2"].values
    for notebook in (
        Notebook(WRONG),
        Notebook(WRONG).stripped(),
        Notebook(WRONG).insert("answer-00-2", "print('below the check')"),
        with_helpers("def tidy(text):  # Nothing yet.\n    return text"),
    ):
        assert marks_of(examiner, notebook)["00.1"].verdict == "wrong"
    assert marks_of(examiner, with_helpers("print(1)", TIDY))["00.1"].verdict == "passed"
    assert len(runs) == 6


def test_a_saved_pass_is_tried_again_and_else_flagged(examiner, runs):
    first, second = marks_of(examiner, saved_as_passed(Notebook(WRONG))).values()
    assert (first.score, second.flags, len(runs)) == (0, [], 2)
    assert first.flags == [
        "The notebook was saved with a pass for 00.1, but its visible check failed here."
    ]
    needs_demonstration = starting_with("import __main__; __main__.probe")
    mark = marks_of(examiner, saved_as_passed(Notebook(needs_demonstration)))["00.1"]
    assert (mark.verdict, mark.flags) == ("passed", [])


def test_a_notebook_that_cannot_run_in_order_keeps_its_quick_marks(examiner, monkeypatch):
    monkeypatch.setattr(runner, "MAX_RESTARTS", 1)
    first, second = marks_of(
        examiner, with_helpers("__import__('os')._exit(0)", answer=WRONG)
    ).values()
    assert (first.verdict, second.verdict) == ("wrong", "passed")
    assert "could not be run in its own order" in first.flags[0]


def test_installing_is_skipped(examiner):
    notebook = Notebook(f"{RIGHT_1}\n%pip install --no-index nothing\n!echo shell", RIGHT_2)
    graded, _ = examiner.examine(read_cells(notebook.bytes()))
    (output,) = next(cell for cell in graded.cells if cell.id == "answer-00-1").outputs
    assert "shell" in output.text and "ERROR" not in output.text


@pytest.mark.full
def test_only_a_timeout_is_marked_as_one():
    with closing(Examiner(START, bubblewrap([]), 3)) as examiner:
        late = marks_of(examiner, Notebook(starting_with("import time; time.sleep(600)")))
        ended = marks_of(examiner, Notebook(starting_with("import os; os._exit(0)")))
    assert [mark.timed_out for mark in [*late.values(), ended["00.1"]]] == [True, False, False]


GIVEN = (
    'RATES = {\n    "hotel": 400,\n    "train": 90,\n}\n\ndef rate(kind):\n    return RATES[kind]'
)


@pytest.mark.parametrize(
    "cells",
    [
        [GIVEN.replace("400", "1")],
        ["%%time\n" + GIVEN.replace("400", "1")],
        ["RATES = {'hotel': 1}"],
        [GIVEN, "RATES['hotel'] = 1"],
        [GIVEN, "if True:\n    RATES.update(hotel=1)"],
        [GIVEN, "def rate(kind): return 1"],
        [],
    ],
)
def test_the_given_cells_stay_the_instructors(cells):
    assignment = Assignment(LESSONS[0])
    place = [cell.id for cell in assignment.solution.cells].index("answer-00-1")
    demonstration = [c for c in assignment.solution.cells[:place] if c.cell_type == "code"][-1]
    demonstration.update(source=GIVEN, metadata={"tags": ["given"]})
    assignment.solution.cells[place + 1].source = 'with check("00.1"):\n    assert rate("hotel")'
    sources = [*cells[:-1], *(f"{cell}\nMINE = 1" for cell in cells[-1:]), RIGHT_1]
    names = {}
    for step in as_written([Cell(source, True, "") for source in sources], assignment):
        if step.kind in ("given", "helper"):
            exec(step.source, names)
    assert names["rate"]("hotel") == 400 and ("MINE" in names) == bool(cells)


@each_lesson
def test_answers_alone_never_cause_a_second_run(lesson):
    assignment, cells = Assignment(lesson), read_cells(lesson.student.read_bytes())
    quick, written = rebuild(extract(cells, assignment), assignment), as_written(cells, assignment)
    assert all(agree(quick, written, key) for key in assignment.exercises)


def test_the_digest_follows_whatever_decides_the_marks():
    def of(notebook, seconds=20):
        return digest(read_cells(notebook.bytes()), START, seconds)

    assert of(Notebook()) == of(Notebook().stripped()) == of(Notebook(edition="zh"), 20.0)
    others = [with_helpers("add(1)", answer=RIGHT_1), saved_as_passed(Notebook()), Notebook(WRONG)]
    assert len({of(Notebook()), of(Notebook(), 5), *map(of, others)}) == 5


KEYS = st.sampled_from(["metadata", "course", "verdict", "exercise", "template", "values"])
ANYTHING = st.recursive(
    st.none() | st.integers() | st.sampled_from(["passed", "00.1"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


@given(ANYTHING)
@settings(max_examples=50)
def test_saved_outputs_may_hold_anything(outputs):
    cells = [{"source": "1", "outputs": outputs}, {"source": "2", "outputs": [outputs, SAVED_PASS]}]
    assert read_cells(json.dumps({"cells": cells}).encode())[1].passed[-1] == "00.1"


def test_a_workers_reply_is_cut_to_size():
    line = {"template": "{a}" * 5000, "values": {"a": "\ud800" * 5000}}
    outcome = read_outcome({"message": line, "explanation": [line] * 99, "values": [line] * 99})
    texts = [str(each) for each in (outcome.message, *outcome.explanation, *outcome.values)]
    assert len(texts) == 1 + 2 * MAX_LINES
    assert all(len(text.encode()) <= 2 * MAX_MESSAGE for text in texts)
