"""What helps an author when a lesson or a library changes the requests that a lesson sends."""

import copy
import shutil
from dataclasses import replace

import pytest
from support import LESSONS, ROOT, copy_course, course_in, recording_of

from helpers.authoring.carry_over import CarryOverPlayer
from helpers.authoring.released import lost_cells
from helpers.catalog.lessons import Lesson
from helpers.replay.recording import Recording, shipped_path
from helpers.replay.requests import Refusal

SOURCE = "solutions/00-start/00-start.py"
RECORDING = "helpers/recordings/00-start.yaml"
LEAVE = "How many days of annual leave do I get this year?"


def asking(text):
    return {"messages": [{"role": "user", "content": text}]}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8", newline="\n")


@pytest.mark.parametrize(
    "lesson",
    [lesson for lesson in LESSONS if "  tools:" in shipped_path(lesson.id).read_text("utf-8")],
    ids=lambda lesson: lesson.id,
)
def test_each_reply_finds_its_request_after_a_library_changes_the_tool_schemas(lesson):
    recording = Recording.load(shipped_path(lesson.id))
    old = [entry for entry in recording.entries.values() if "tools" in entry.request]
    player = CarryOverPlayer(recording, lesson)
    for number, entry in enumerate(old):
        request = copy.deepcopy(entry.request)
        for tool in request["tools"]:
            tool["parameters"]["additionalProperties"] = "changed"
        assert player.find(str(number), request).reply == entry.reply
    assert old and not player.doubts()
    assert "additionalProperties: changed" in player.differences()


def test_a_recorded_reply_is_never_carried_over():
    recording = recording_of((LEAVE, "Ten."), (f"{LEAVE} And next year, too?", "Eleven."))
    key, entry = next(iter(recording.entries.items()))
    recording.entries[key] = replace(entry, origin="recorded", model="qwen", date="2026-12-25")
    player = CarryOverPlayer(recording, LESSONS[0])
    with pytest.raises(Refusal):
        player.answer(asking(LEAVE.replace("?", "??")))
    assert "recorded from qwen, so it is not carried over" in player.doubts()[0]


@pytest.mark.parametrize(
    "request_",
    [
        asking("Write a poem about rain."),
        {"messages": [{"role": "system", "content": LEAVE}]},
        asking(LEAVE) | {"tools": [{"name": "search"}]},
    ],
    ids=["other words", "other role", "other tools"],
)
def test_an_unlike_request_gets_no_reply(request_):
    with pytest.raises(Refusal):
        CarryOverPlayer(recording_of((LEAVE, "Ten.")), LESSONS[0]).answer(request_)


def test_a_request_between_two_gets_neither_reply():
    recording = recording_of((f"{LEAVE} 1", "Ten."), (f"{LEAVE} 2", "Eleven."))
    with pytest.raises(Refusal):
        CarryOverPlayer(recording, LESSONS[0]).answer(asking(f"{LEAVE} 3"))


@pytest.mark.parametrize("other", [LEAVE, LEAVE.replace("this", "next")])
def test_a_new_request_that_only_resembles_an_old_one_stops_the_build(other):
    player = CarryOverPlayer(recording_of((LEAVE, "Ten.")), LESSONS[0])
    player.answer(asking(LEAVE.replace("annual", "sick")))
    player.answer(asking(other))
    assert "is new, not a changed one" in player.doubts()[0]


@pytest.mark.full
def test_a_changed_prompt_keeps_its_reply_and_so_does_the_released_notebook(tmp_path):
    root = copy_course(tmp_path, "00-start")
    for release in (ROOT / "solutions").glob("released-*.zip"):
        shutil.copy(release, root / "solutions")
    edit(root / SOURCE, ', replies="recorded"', "")
    edit(root / SOURCE, "for a small company?", "for a tiny company?")
    result = course_in(root, "build", "--carry-over")
    assert result.returncode == 0, result.stdout
    removed, added = (line for line in result.stdout.splitlines() if line[:5] in ("    -", "    +"))
    assert "small company" in removed and "tiny company" in added
    entries = Recording.load(root / RECORDING).entries.values()
    (old,) = (entry for entry in entries if entry.kept)
    (new,) = (entry for entry in entries if "tiny company" in str(entry.request))
    assert "small company" in str(old.request) and old.reply == new.reply
    assert course_in(root, "validate").returncode == 0

    shutil.rmtree(root / "solutions")  # With no release, the mark excuses nothing in a build.
    shutil.copytree(ROOT / "solutions" / "00-start", root / "solutions" / "00-start")
    edit(root / SOURCE, "for a small company?", "for a tiny company?")
    assert "1 recorded replies were never used" in course_in(root, "build", "--check").stdout


def test_an_edited_given_cell_must_keep_its_released_id(tmp_path):
    assert [problem for lesson in LESSONS for problem in lost_cells(lesson)] == []
    lesson = Lesson("18-agentic-rag", copy_course(tmp_path, "18-agentic-rag"))
    for release in (ROOT / "solutions").glob("released-*.zip"):
        shutil.copy(release, tmp_path / "solutions")
    edit(lesson.source, ' was="given-0e29c23b"', "")
    assert 'add was="given-0e29c23b"' in lost_cells(lesson)[0]


@pytest.mark.full
def test_validate_names_other_versions_and_the_first_error(tmp_path):
    """The cell asks for no reply, so nothing but its error shows that the lesson is broken."""
    root = copy_course(tmp_path, "00-start")
    (root / "requirements.txt").write_text("click==0.1\n")
    (root / "helpers" / "show" / "__init__.py").write_text(
        "from helpers.show.views import *\n\n"
        "def __getattr__(name):\n"
        "    raise (AttributeError if name[0] == '_' else TypeError)(f'no more {name}')\n"
    )
    result = course_in(root, "validate")
    assert result.returncode == 1 and "(wanted 0.1)" in result.stdout
    assert "failed first. TypeError: no more" in result.stdout.partition("00-start: FAILED")[2]
