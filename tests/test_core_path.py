"""Each lesson's core path: its marks, its time, and what progress and a class file make of it."""

import json
import re
from itertools import compress

import nbformat
import pytest
from cell_names import binds, borrows, origins
from lesson_code import LessonCode
from nbformat.v4 import new_code_cell, new_markdown_cell
from support import LESSONS, ROOT, each_lesson

from helpers import show
from helpers.authoring.build import build
from helpers.authoring.signposts import time_problems
from helpers.authoring.source import read_source
from helpers.authoring.timing import CORE_LIMIT, cell_minutes, minutes
from helpers.authoring.translation.editions import edition
from helpers.catalog.class_file import read_class_file
from helpers.catalog.core_path import ELECTIVES, PROJECTS, going_further
from helpers.catalog.exercises import further_tasks
from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.grading.rebuild.names import names_in
from helpers.language import speaking
from helpers.learner.workspace import first_unfinished, init
from helpers.runtime import progress
from helpers.runtime.progress import as_text, read_progress

PROSE, FURTHER = "# %% [markdown]\n", '# %% [markdown] tags=["further"]\n'
OPENING = f"{PROSE}# # 90 Title\n#\n# **Before this:** nothing.\n\n"
MEMORY = next(lesson for lesson in LESSONS if lesson.id == "04-memory")


def exercise(number, mark=PROSE, lines=1):
    body = "".join(f"    x = {n}\n" for n in range(lines))
    return (
        f"{mark}# ### Exercise 90.{number}\n#\n# Write it.\n\n"
        f'# %% tags=["answer"]\n# Exercise 90.{number}: task\ndef f():\n'
        f"    ### BEGIN SOLUTION\n{body}    ### END SOLUTION\n\n"
        f'# %% tags=["check"] points=1\nwith check("90.{number}"):\n    pass\n\n'
    )


@pytest.fixture
def write(tmp_path):
    def write(text, name="90-new"):
        lesson = Lesson(name, tmp_path)
        lesson.source.parent.mkdir(parents=True, exist_ok=True)
        lesson.source.write_text(text, encoding="utf-8")
        return lesson

    return write


def test_a_tag_covers_its_section_or_its_exercise(write):
    question = f"{FURTHER}# ### Question 90.5: why? (2 points)\n\n"
    text = (
        f"{OPENING}{exercise(1, FURTHER)}{exercise(2)}"
        f"{FURTHER}# ## More\n\n# %%\nx = 1\n\n{PROSE}# ```\n# ## Not a heading\n# ```\n\n"
        f"{exercise(3)}{PROSE}# ## Take-aways\n\n{exercise(4)}"
        f'{question}# %% [markdown] tags=["written"]\n# So.\n'
    )
    notebook = read_source(write(text))
    marks = "".join("-+"[is_skipped] for is_skipped in going_further(notebook.cells))
    assert marks == "-" + "+++" + "---" + "+++" + "+++" + "-" + "---" + "++"
    assert further_tasks(notebook.cells) == {"90.1", "90.3", "90.5"}

    english, chinese = (
        "\n".join(cell.source for cell in edition(notebook, language).cells)
        for language in ("en", "zh")
    )
    assert "(90.2, 90.4). The parts marked *Going further* take about 15 minutes more" in english
    assert "## More\n\n> **Going further** (about 10 minutes). The core path goes on at" in english
    assert english.count("skips this exercise") == chinese.count("这道练习可以跳过") == 3
    assert "含练习 90.2、90.4。" in chinese and "Going further" not in chinese


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('# %% tags=["further"]\nx = 1\n', "put further on the Markdown cell"),
        (f"{FURTHER}# A remark.\n", "needs a ## heading or a statement"),
        (f"{FURTHER}# A remark.\n#\n# ## More\n", "new cell to start at the heading 'More'"),
        (f"{FURTHER}# ## More\n#\n# ## Core\n", "new cell to start at the heading 'Core'"),
        (f"{FURTHER}# ## More\n\n{PROSE}# A remark.\n#\n# ## Core\n", "at the heading 'Core'"),
    ],
)
def test_a_tag_out_of_place_is_refused(write, text, complaint):
    with pytest.raises(CourseError, match=complaint):
        read_source(write(OPENING + text))


def test_the_rule():
    words = "word " * 240
    assert cell_minutes(new_markdown_cell(f"{words} | - <details>{words}</details>")) == 2
    assert cell_minutes(new_markdown_cell("```mermaid\na --> b\n```\n```python\nx\n```")) == 1.1
    assert cell_minutes(new_markdown_cell(f"## Try it live\n{words}\n## {words}")) == 2
    assert cell_minutes(new_markdown_cell(f"## Common errors\n{words}")) == 0
    assert cell_minutes(new_code_cell("x = 1\n\n# Why.\n" * 20)) == 3
    solved = "def f():\n  ### BEGIN SOLUTION\n  a\n  b\n  c\n  ### END SOLUTION\n"
    hunt = f"{solved}  ### BEGIN STARTER\n  # a\n  # b\n  # wrong\n  ### END STARTER"
    answers = [new_code_cell(code, metadata={"tags": ["answer"]}) for code in (solved, hunt)]
    assert list(map(cell_minutes, answers)) == pytest.approx([5 + 3 + 0.1, 5 + 1 + 0.4])
    assert (minutes(answers[:1]), minutes(answers), minutes([])) == (10, 15, 0)


def test_the_build_refuses_a_core_path_that_overruns_a_class(write):
    long = write(OPENING + exercise(1, lines=85))
    assert "takes about 95 minutes, and a class has 90" in next(build([long]))[1][0]
    assert not long.solution.exists()
    assert not time_problems(read_source(write(OPENING + exercise(1, lines=84))))
    assert not time_problems(read_source(write(OPENING + exercise(1, FURTHER, lines=200))))


def test_only_a_project_states_its_own_time(write):
    text = OPENING.replace("**Before", "**Time:** a month. **Before") + exercise(1, lines=200)
    assert "states a time of its own" in time_problems(read_source(write(text)))[0]
    project = read_source(write(text, min(PROJECTS)))
    assert not time_problems(project) and project.cells[0].source.count("**Time:**") == 1


@each_lesson
def test_both_headers_and_the_syllabus_give_the_same_times(lesson):
    page = (ROOT / "docs" / "syllabus.md").read_text(encoding="utf-8")
    (row,) = [line for line in page.splitlines() if f"/{lesson.id}.ipynb" in line]
    if lesson.id in PROJECTS:
        assert "| A project |" in row
        return
    times = re.findall(r"\| (\d+) min", row)
    assert int(times[0]) <= CORE_LIMIT
    assert lesson.further() < lesson.points().keys(), "a core path has an exercise"
    for language, unit in {"en": "minutes", "zh": "分钟"}.items():
        cells = nbformat.read(lesson.in_language(language).student, 4).cells
        (header,) = re.findall(r"(?m)^\*\*(?:Time:|用时).*", cells[0].source)
        assert re.findall(rf"(\d+) {unit}", header) == times


@each_lesson
def test_no_core_cell_needs_a_name_from_a_skipped_one(lesson):
    cells = read_source(lesson).cells
    skipped = going_further(cells)
    needs = [name for reader, name, maker in origins(cells) if skipped[maker] > skipped[reader]]
    assert not needs

    core = [cell for cell, is_skipped in zip(cells, skipped, strict=True) if not is_skipped]
    absent = set().union(*map(binds, compress(cells, skipped))) - set().union(*map(binds, core))
    text = "\n".join(cell.source for cell in core).partition("## Try it live")[0]
    for example in re.findall(r"(?s)```python\n(.*?)```", text):
        assert not borrows(new_code_cell(example)) & absent


@each_lesson
def test_no_later_cell_rebinds_a_name_that_an_earlier_one_needs(lesson):
    """Otherwise going back to that cell would run it on something else."""
    cells = read_source(lesson).cells
    rebound = [
        name
        for reader, name, _ in origins(cells)
        for later in cells[reader:]
        if name in binds(later) - names_in(later.source).imports
    ]
    assert not rebound


@pytest.mark.full
@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if each.id not in PROJECTS], ids=lambda lesson: lesson.id
)
def test_the_core_path_runs_alone_then_the_rest_then_any_earlier_cell(lesson):
    code = LessonCode(lesson.id)
    cells = code.notebook.cells
    by_path = sorted(zip(going_further(cells), cells, strict=True), key=lambda pair: pair[0])
    forwards = [cell.source for _, cell in by_path if cell.cell_type == "code"]
    code.run([*forwards, *reversed(code.without("setup", "given", "answer", "check"))])


def solve(workspace, lesson, exercises):
    notebook = json.loads(lesson.solution.read_bytes())
    for task in lesson.exercises().values():
        if task.id not in exercises:
            next(c for c in notebook["cells"] if c["id"] == task.check_cell)["outputs"] = []
    lesson.in_workspace(workspace).write_text(json.dumps(notebook))


def core_of(lesson):
    return set() if lesson.id in ELECTIVES else lesson.exercises().keys() - lesson.further()


def test_progress_follows_the_core_path_to_its_end_and_then_goes_further(tmp_path, monkeypatch):
    init(tmp_path)
    for lesson in LESSONS[:5]:
        solve(tmp_path, lesson, core_of(lesson) | {"04.3"})
    assert first_unfinished(tmp_path) == LESSONS[5].in_workspace(tmp_path)
    lines = as_text(read_progress(tmp_path)).splitlines()
    assert " ".join(lines[4].split()) == "04-memory ## 2 of 2 going further .# 1 of 2"
    done, total = (sum(len(core_of(each)) for each in part) for part in (LESSONS[:5], LESSONS))
    assert " ".join(lines[25].split()).startswith("25-sql elective going further ....")
    assert lines[-1].startswith(f"{done} of {total} core exercises passed. Next: exercise 05.1")
    with speaking("zh"):
        assert re.search(r"(?s)拓展.*主线共", as_text(read_progress(tmp_path)))
    monkeypatch.chdir(tmp_path / MEMORY.id)
    assert all("going further" in show.progress(by).text for by in ("lesson", "exercise"))

    for lesson in LESSONS[5:]:
        solve(tmp_path, lesson, core_of(lesson))
    assert first_unfinished(tmp_path) == LESSONS[2].in_workspace(tmp_path)
    assert "is done. To go further: exercise 02.3" in as_text(read_progress(tmp_path))


def test_what_a_class_assigns_is_never_put_off(tmp_path, monkeypatch):
    monkeypatch.setattr(progress, "assigned", lambda: {MEMORY.id: ["04.2", "04.4"]})
    memory = read_progress(tmp_path)[4]
    assert progress.next_exercise([memory]) == (memory, "04.2") and not memory.further


def test_a_class_file_assigns_a_core_the_rest_or_the_whole(tmp_path):
    def assigned(*lists, more=""):
        tables = (f'[[assignment]]\nid = "{n}"\nexercises = {x}\n' for n, x in enumerate(lists))
        (tmp_path / "class.toml").write_text("".join(tables) + more)
        plan = read_class_file(tmp_path / "class.toml", LESSONS)
        return [[key for part in each.points.values() for key in part] for each in plan.homework]

    assert assigned(["04"]) == [["04.1", "04.2", "04.3", "04.4"]]
    assert assigned(["4.Core"], ["04-memory.further"]) == [["04.1", "04.4"], ["04.2", "04.3"]]
    assert assigned(["04.core", "04.3"]) == [["04.1", "04.3", "04.4"]]
    assert assigned(["23.core"]) == assigned(["23"])
    with pytest.raises(CourseError, match="04.1 is already in 0"):
        assigned(["04.core"], ["04"])
    with pytest.raises(CourseError, match="04.2: it is not one of this assignment's"):
        assigned(["04.core"], more='points = { "04.2" = 1 }')
    for entry in ("04.cor", "00.further"):
        with pytest.raises(CourseError, match=rf"there is no {entry}.*write {entry[:2]}\.core"):
            assigned([entry])
