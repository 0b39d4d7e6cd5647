"""The words in the Chinese edition's code cells, and that grading does not notice them."""

import ast

import pytest
from support import LESSONS, each_lesson

from helpers.authoring.translation.code import STRING, rewrite_code
from helpers.authoring.translation.entry import Text
from helpers.authoring.translation.proofread import fault_in
from helpers.grading.assignment import Assignment
from helpers.grading.intake.handouts import differing_exercises, edited_checks
from helpers.grading.intake.notebooks import read_cells
from helpers.grading.rebuild.as_written import as_written
from helpers.grading.rebuild.extract import Cell, extract
from helpers.grading.rebuild.locked import originals_of
from helpers.language import speaking


def in_chinese(source, text="中文", lesson="00-start"):
    with speaking("zh"):
        return rewrite_code(source, lesson, lambda *_: text)


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("# One line\n# and more.\nx = 1  # Why so.", "# 中文\nx = 1  # 中文"),
        ('def f():\n    """Two\n    lines."""', 'def f():\n    """中文"""'),
        ('ask("When is pay day?")', 'ask("When is pay day?")  # 译：中文'),
        ('ask(f"Is {who} in today?")', 'ask(f"Is {who} in today?")  # 译：中文'),
        (
            'f("Who are you?")  # It says so.',
            '# 译：中文\nf("Who are you?")  # 中文',
        ),
        (
            'P = """Be brief.\n# Not a comment."""',
            '# 译：中文\nP = """Be brief.\n# Not a comment."""',
        ),
        ('x = """\n""" + "It is late."', '# 译：中文\nx = """\n""" + "It is late."'),
        (
            '@tool\ndef f():\n    """Add two numbers."""',
            '@tool\ndef f():\n    """Add two numbers."""  # 译：中文',
        ),
        (
            'class A(BaseModel):\n    """One expense claim."""',
            'class A(BaseModel):\n    """One expense claim."""  # 译：中文',
        ),
        ("def f():\n    # YOUR CODE HERE\n    ...", "def f():\n    # 在这里写你的代码\n    ..."),
    ],
)
def test_words_are_replaced_unless_they_run(english, chinese):
    assert in_chinese(english) == chinese


@pytest.mark.parametrize(
    "source",
    [
        "f()  # ['a b c', 2]",
        "import x  # noqa: F401",
        'run("import os, sys; print(sys.argv)")',
        'with check("00.1"):\n    assert f("Who are you?"), "Say who it is."',
        "a fragment (of no language",
    ],
)
def test_what_is_not_prose_stays(source):
    assert in_chinese(source) == source


@pytest.mark.parametrize("text", ['说"""\nimport os', "反斜线\\", '引号"', "甲\r乙", "很长，" * 90])
def test_no_translation_becomes_code(text):
    source = 'def f():\n    """Say hello."""\n    return "Hello to you."  # Why so.'
    translated = in_chinese(source, text)
    (function,) = ast.parse(translated).body
    assert list(map(ast.unparse, function.body[1:])) == ["return 'Hello to you.'"]
    assert all(len(line) < 60 for line in translated.split("\n") if "return" not in line)


def test_a_plain_functions_docstring_stays_if_the_lesson_sends_it():
    source = 'def f():\n    """When is pay day?"""'
    assert "pay day" in in_chinese(source, lesson="01-models")
    assert "pay day" not in in_chinese(source, lesson="no-recording")


def test_a_plain_sentence_may_not_go_without_a_reading():
    query, question = "SELECT name FROM staff", "When is pay day?"
    assert fault_in(Text(query, STRING, 1), query, "zh") is None
    assert fault_in(Text(question, STRING, 1), question, "zh") == "is not in Chinese"


@each_lesson
def test_the_grader_sees_no_difference_between_editions(lesson):
    assignment = Assignment(lesson)
    english, chinese = (
        read_cells(lesson.in_language(name).student.read_bytes()) for name in ("en", "zh")
    )
    assert as_written(english, assignment) == as_written(chinese, assignment)
    assert differing_exercises(chinese, assignment, "zh") == []
    assert edited_checks(chinese, assignment) == {}
    for ours, theirs in zip(english, chinese, strict=True):
        if ours.id.startswith("given-") and "\n" in ours.source:
            assert ours.source in originals_of(f"{theirs.source}\nmine = 1", assignment)


def test_a_spare_copy_of_a_chinese_bug_hunt_does_not_replace_the_mended_one():
    assignment = Assignment(LESSONS[0])
    starter = next(c.source for c in assignment.cells_in("zh") if c.id == "answer-00-2")
    mended = LESSONS[0].exercises(solved=True)["00.2"].worked
    assert starter != assignment.exercises["00.2"].answer
    cells = [Cell(code, True, "answer-00-2") for code in (mended, f"{starter}\n# Mine.")]
    assert [piece.source for piece in extract(cells, assignment)] == [mended]
