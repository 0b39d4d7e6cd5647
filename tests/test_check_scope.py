"""A check's names and a learner's names never meet. test_lessons.py tries every exercise."""

import nbformat
import pytest
from lesson_code import LessonCode
from nbgrader.api import Gradebook
from submissions import grades, write_files
from support import copy_course, run, run_cells, text_of, verdict_of

from helpers.grading.batch import grade

START = "import json\nfrom helpers import check, setup\nsetup('00-start')"
LOAD = "def load(text): return list_of(text)\ndef list_of(text): return [number]\nnumber = 1"
CHECK = """\
with check("00.1"):
    number, list_of = 2, None
    assert len(load(json.dumps(""))) == 1 and load("") == [1], "Wrong."
"""


@pytest.mark.parametrize(
    "code",
    [CHECK, f"{CHECK}    import asyncio; await asyncio.sleep(0)", f"{CHECK}\n{CHECK}"],
    ids=["plain", "awaiting", "two in a cell"],
)
def test_neither_side_sees_the_others_names(code):
    theirs = "len = json = check = 'mine'"
    after = "print(number, len, json, check, [name for name in dir() if '<' in name])"
    *_, verdict, last = run_cells([START, LOAD, theirs, code, after])
    assert verdict_of(verdict) == "passed", text_of(verdict)
    assert text_of(last) == "1 mine mine mine []\n"


def with_helper(lesson_id, exercise, name):
    """The solved notebook, where one answer needs a global that has the name of a check's."""
    notebook = nbformat.read(LessonCode(lesson_id).lesson.solution, 4)
    cells = {cell.id: cell for cell in notebook.cells}
    answer = cells[f"answer-{exercise}"]
    assert f"    {name} = " in cells[f"check-{exercise}"].source
    use = f"    assert {name} == 'mine'\n    ### BEGIN SOLUTION"
    answer.source = f"{answer.source.replace('    ### BEGIN SOLUTION', use)}\n{name} = 'mine'"
    return nbformat.writes(notebook).encode()


def test_course_grade_keeps_them_apart(tmp_path):
    files = {"mei/a.ipynb": with_helper("00-start", "00-1", "model")}
    grade(write_files(tmp_path / "in", files), tmp_path / "out", None, 1, 60)
    assert [row["score"] for row in grades(tmp_path / "out")] == ["3"]


@pytest.mark.full
def test_stock_nbgrader_keeps_them_apart(tmp_path):
    root = copy_course(tmp_path, "00-start")
    work = with_helper("00-start", "00-1", "model")
    write_files(root, {"submitted/mei/00-start/00-start.ipynb": work})
    result = run("nbgrader", "autograde", "00-start", cwd=root, PYTHONPATH=str(root))
    assert result.returncode == 0, result.stdout
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}", "agent-course") as gradebook:
        assert gradebook.find_submission("00-start", "mei").score == 3
