"""`reset --keep-answers` keeps what a learner typed, or names it."""

import io
import json
import re
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from submissions import RIGHT_1, RIGHT_2, Notebook
from support import LESSONS, each_lesson

from helpers.cli import main

IMAGE = {"image.png": {"image/png": "aGVsbG8="}}
FIRST_HALF, SECOND_HALF = "# Exercise 00.1\nPROMPT = 'Hi'", "def welcome(llm, name, team): ..."


def reset(workspace, content, *options, lesson=LESSONS[0]):
    """The new copy's cells, and what was printed after the line about the backup."""
    path = lesson.in_workspace(workspace)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.bytes() if isinstance(content, Notebook) else content)
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["reset", lesson.id, str(workspace), "--keep-answers", *options]) == 0
    cells = json.loads(path.read_bytes())["cells"]
    assert len({cell["id"] for cell in cells}) == len(cells)
    nbformat.validate(notebook := nbformat.read(path, 4))
    return notebook.cells, printed.getvalue().partition("\n")[2]


def sources(cells):
    return ["".join(cell["source"]) for cell in cells]


@pytest.mark.parametrize(
    "ids", [("answer-00-1", "new"), ("new", "answer-00-1"), ("new", "other"), ("answer-00-1",) * 2]
)
def test_both_halves_of_a_split_answer_stay_whichever_has_the_id(tmp_path, ids):
    mine = Notebook(first=FIRST_HALF)
    place = mine.cells.index(mine["answer-00-1"])
    mine.insert("answer-00-1", SECOND_HALF, after=True, like="answer-00-1")
    mine.cells[place]["id"], mine.cells[place + 1]["id"] = ids
    cells, named = reset(tmp_path, mine)
    assert sources(cells) == sources(mine.cells) and not named
    assert [c.metadata.get("nbgrader", {}).get("grade_id") for c in cells].count("answer-00-1") == 1


@pytest.mark.parametrize("language", ["en", "zh"])
def test_additions_to_the_set_up_cell_follow_it(tmp_path, language):
    mine, added = Notebook(), "import re\nfrom os import (\n    sep,\n)"
    mine.change("setup", source=f"{added}\n{''.join(mine['setup']['source'])}\nLIMIT = 3")
    cells, named = reset(tmp_path, mine, "--lang", language)
    place = [cell.id for cell in cells].index("setup")
    fresh = "".join(Notebook(edition=language)["setup"]["source"])
    assert sources(cells[place : place + 2]) == [fresh, f"{added}\nLIMIT = 3"] and not named
    again, _ = reset(tmp_path, LESSONS[0].in_workspace(tmp_path).read_bytes())
    assert sources(again) == sources(cells)


def test_a_broken_set_up_cell_is_mended_and_its_lines_are_named(tmp_path):
    cells, named = reset(tmp_path, Notebook().change("setup", source="import re\nimport ("))
    assert sources(cells) == sources(Notebook().cells)
    assert named.endswith("Cell 3:\n    import re\n    import (\n")


def test_a_pasted_image_stays_in_an_added_cell_and_is_named_in_the_lessons(tmp_path):
    mine, link = Notebook(), "![image.png](attachment:image.png)"
    mine.cells[0].update(source=[*mine.cells[0]["source"], f"\n{link}"], attachments=IMAGE)
    note = {"cell_type": "markdown", "source": f"# Exercise 00.1\n{link}", "attachments": IMAGE}
    mine.cells.insert(1, note)
    cells, named = reset(tmp_path, mine)
    assert (cells[1].source, cells[1].attachments) == (note["source"], IMAGE)
    assert named.endswith(f"Cell 1:\n    {link}\n") and RIGHT_1 in sources(cells)


@pytest.mark.full
@each_lesson
def test_no_lesson_is_doubled_for_want_of_ids(tmp_path, lesson):
    bare = [
        {"cell_type": cell["cell_type"], "source": cell["source"]}
        for cell in json.loads(lesson.student.read_bytes())["cells"]
    ]
    content = json.dumps({"cells": bare}).encode()
    cells, named = reset(tmp_path, content, "--lang", "zh", lesson=lesson)
    assert cells == nbformat.read(lesson.in_language("zh").student, 4).cells and not named


def test_with_no_ids_a_draft_stays_above_the_answer_and_older_text_is_not_doubled(tmp_path):
    mine = Notebook().insert("setup", FIRST_HALF, after=True).stripped()
    expected = sources(mine.cells)
    mine.cells[0]["source"] = expected[0].replace("office manager", "receptionist")
    cells, named = reset(tmp_path, mine)
    assert sources(cells) == expected and "Cell 1:\n    The receptionist" in named


def test_an_answer_stays_when_its_exercise_has_gone(tmp_path):
    mine = Notebook().insert("check-00-2", "# Exercise 00.9\nx = 1", after=True, like="answer-00-2")
    mine.cells[mine.cells.index(mine["check-00-2"]) + 1]["id"] = "answer-00-9"
    assert sources(reset(tmp_path, mine)[0]) == sources(mine.cells)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_copy_saved_in_another_encoding_is_carried_over(tmp_path, encoding):
    mine = Notebook(edition="zh")
    cells, named = reset(tmp_path, mine.bytes(encoding))
    assert sources(cells) == sources(mine.cells) and not named


EDITS = st.tuples(
    st.sampled_from(["append", "prepend", "replace", "add", "split", "copy", "move", "delete"]),
    st.one_of(st.integers(0, 40), st.sampled_from(["setup", "answer-00-1", "check-00-2"])),
    st.sampled_from(["{} = 1", "import {}", "# {}", "  {}(", "%time {}", "# Exercise 00.2 {}"]),
)


def apply_edit(cells, action, where, line, new_id):
    ids = [cell["id"] for cell in cells]
    place = where % len(cells) if isinstance(where, int) else [*ids, where].index(where) % len(ids)
    cell = cells[place]
    lines = "".join(cell["source"]).split("\n")
    if action == "add":
        cells.insert(place, {"cell_type": "code", "id": new_id, "metadata": {}, "source": line})
    elif action == "split":
        cells.insert(place, {**cell, "id": new_id, "source": "\n".join(lines[: len(lines) // 2])})
        cell["source"] = "\n".join(lines[len(lines) // 2 :])
    elif action == "copy":
        cells.insert(place + 1, {**cell, "id": new_id, "source": "\n".join([*lines, line])})
    elif action == "move":
        cells.insert(place // 2, cells.pop(place))
    elif action == "delete":
        del cells[place]
    else:
        edited = {"append": [*lines, line], "prepend": [line, *lines], "replace": [line]}
        cell["source"] = "\n".join(edited[action])


@settings(max_examples=60)
@given(st.lists(EDITS, min_size=1, max_size=5), st.booleans(), st.sampled_from(["en", "zh"]))
def test_no_typed_line_is_lost_without_being_named(edits, is_stripped, language):
    mine = Notebook()
    for number, (action, where, line) in enumerate(edits):
        apply_edit(mine.cells, action, where, line.format(f"typed_{number}"), f"new{number}")
    answers = f"{RIGHT_1}\n{RIGHT_2}".splitlines()
    with tempfile.TemporaryDirectory() as folder:
        content = mine.stripped() if is_stripped else mine
        cells, named = reset(Path(folder), content, "--lang", language)
    kept = "\n".join(sources(cells)).splitlines()
    for line in "\n".join(sources(mine.cells)).splitlines():
        if re.search(r"typed_\d", line) or (line in answers and not line.startswith("#")):
            assert line in kept or f"    {line}\n" in named
    built = [cell["id"] for cell in Notebook().cells]
    assert [cell.id for cell in cells if cell.id in built] == built
    assert len(cells) <= len(built) + 2 * len(edits)
