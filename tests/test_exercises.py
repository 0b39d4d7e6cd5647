"""The one record of an exercise, and the heading that is built from it."""

import pytest
from support import LESSONS, each_lesson

from helpers.authoring.source import read_source
from helpers.authoring.translation.editions import edition
from helpers.catalog.exercises import HEADING, exercise_of, read_exercises
from helpers.catalog.lessons import Lesson
from helpers.errors import CourseError
from helpers.language import read_translations


def edited(root, old, new):
    lesson, text = Lesson("00-start", root), LESSONS[0].source.read_text(encoding="utf-8")
    assert old in text
    lesson.source.parent.mkdir(parents=True)
    lesson.source.write_text(text.replace(old, new, 1), encoding="utf-8")
    return read_source(lesson)


def prose(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def test_points_are_written_once_for_both_editions(tmp_path):
    notebook = edited(tmp_path, "points=1", "points=5")
    assert read_exercises(notebook.cells)["00.1"].points == 5
    assert "### Exercise 00.1: welcome a colleague (5 points)\n" in prose(notebook)
    assert (
        "（5 分）" in prose(edition(notebook, "zh")).partition("### 练习 00.1：")[2].split("\n")[0]
    )


def test_a_title_is_written_once(tmp_path):
    notebook = edited(tmp_path, "00.1: welcome a colleague", r"00.1: greet {title} \1")
    assert "### Exercise 00.1: greet {title} \\1 (1 point)\n" in prose(notebook)


def test_a_heading_written_in_full_is_brought_up_to_date(tmp_path):
    notebook = edited(tmp_path, "### Exercise 00.1", "### Exercise 00.1: old (7 points)")
    assert notebook == read_source(LESSONS[0])


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("### Exercise 00.1", "### Exercise 00.3", "needs the line ### Exercise 00.1"),
        ("### Exercise 00.1", "### Task", "needs the line ### Exercise 00.1"),
        ("00.1: welcome a colleague", "00.1", "must start with # Exercise NN.N: title"),
        ('with check("00.1")', 'with check("00.3")', "one check after each answer"),
        ('# %% tags=["answer"]', "# %%", "one check after each answer"),
        ('# %% tags=["check"] points=1', "# %%", "one check after each answer"),
    ],
)
def test_a_malformed_exercise_is_named(tmp_path, old, new, complaint):
    with pytest.raises(CourseError, match=complaint):
        edited(tmp_path, old, new)


@each_lesson
def test_every_edition_has_the_sources_exercises(lesson):
    def facts(exercises):
        return [(e.id, e.points, e.statement_cell, e.names) for e in exercises.values()]

    expected = facts(read_exercises(read_source(lesson).cells))
    assert expected == facts(lesson.exercises()) == facts(lesson.in_language("zh").exercises())
    chinese = read_translations("zh", lesson.id)
    assert [chinese[e.title] for e in lesson.exercises().values()] == [
        e.title for e in lesson.in_language("zh").exercises().values()
    ]
    source = lesson.source.read_text(encoding="utf-8").replace("\n# ", "\n")
    titles = [found["title"] for found in HEADING.finditer(source) if found["word"] == "Exercise"]
    assert titles == [None] * len(expected)


def test_only_answers_and_checks_name_an_exercise():
    ids = ["answer-04-2", "check-17-10", "cell-04-2", "check-04", "setup"]
    assert [exercise_of(cell) for cell in ids] == ["04.2", "17.10", "", "", ""]
    assert exercise_of("check-04-2", "answer") == ""
