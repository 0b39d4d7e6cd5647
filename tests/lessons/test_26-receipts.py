"""Lesson 26 on models that refuse pictures, and what its text says of the recorded replies."""

import pytest
from fake_ollama import FakeOllama, _Handler
from lesson_code import LessonCode
from nbformat.v4 import new_code_cell, new_notebook
from support import run_cells, shipped_player, text_of
from warm import warm_kernels

from helpers.authoring import record
from helpers.errors import CourseError
from helpers.replay import SERVER_VARIABLE

CODE = LessonCode("26-receipts")
OPENING = ("import base64", "class Item", "def image_block")
REFUSAL = "unknown variant `image_url`, expected `text`"


@pytest.fixture
def text_only(monkeypatch):
    chat = _Handler.chat

    def refuse_blocks(self, body):
        blocks = [b for m in body["messages"] for b in m["content"] if isinstance(b, dict)]
        if all(block["type"] == "text" for block in blocks):
            return chat(self, body)
        self.begin(400)
        self.write({"error": {"message": REFUSAL}})

    monkeypatch.setattr(_Handler, "chat", refuse_blocks)
    with FakeOllama(models=["tiny"]) as server:
        yield server


@pytest.mark.full
@pytest.mark.parametrize(
    ("mode", "provider", "said"),
    [("auto", "ollama", "does not take this kind of picture"), ("live", "openai", REFUSAL)],
)
def test_every_cell_survives_a_refusal_and_says_so(text_only, mode, provider, said):
    settings = text_only.settings(mode) | {"COURSE_PROVIDER": provider, SERVER_VARIABLE: ""}
    # Other pixels, or auto mode would replay. An empty key keeps ChatDeepSeek out of a live run.
    code = [source.replace("16 + 7 *", "17 + 7 *") for source in CODE.without("check", "answer")]
    cells = run_cells(code, CODE.id, DEEPSEEK_API_KEY="", **settings)
    assert [o for cell in cells for o in cell.outputs if o.output_type == "error"] == []
    for mark in ("What is the total?", "readings = ", "taxi = "):
        (cell,) = (cell for cell in cells if mark in cell.source)
        assert text_of(cell).count("No reply: ") == text_of(cell).count(said) > 0


@pytest.mark.full
def test_a_model_that_refuses_pictures_leaves_the_recording_alone(text_only, monkeypatch, tmp_path):
    for name, value in text_only.settings("replay").items():
        monkeypatch.setenv(name, value)
    cells = list(map(new_code_cell, CODE.containing(*OPENING, "What is the total?")))
    monkeypatch.setattr(record, "read_source", lambda _: new_notebook(cells=cells))
    monkeypatch.setattr(record, "personal_path", lambda *_: tmp_path / "so-far.yaml")
    monkeypatch.setattr(record, "shipped_path", lambda *_: tmp_path / "set.yaml")
    with warm_kernels(), pytest.raises(CourseError, match="(?s)kind of picture.*keeps its old"):
        record.record(CODE.lesson)
    assert not (tmp_path / "set.yaml").exists()


def test_the_readings_are_as_the_text_says(clean_settings):
    lesson = CODE.load(CODE.containing(*OPENING, "def read(", "def problems"))
    llm = lesson.chat_model()

    def read(picture):
        return lesson.read(llm, lesson.image_block(picture))

    readings = {name: read(photo) for name, photo in lesson.PHOTOS.items()}
    for name, reading in readings.items():
        is_clean = name in ("hotel", "train")
        assert (reading == lesson.TRUTH[name]) == (not lesson.problems(reading)) == is_clean
    assert (readings["dinner"].items[1].yuan, readings["paper"].total) == (15, 0)
    hotel = lesson.PHOTOS["hotel"]
    assert read(hotel.reduce(3)) == lesson.TRUTH["hotel"] != read(hotel.reduce(4))


def test_each_part_was_recorded_from_the_model_that_the_text_names():
    for entry in shipped_player(CODE.id, "recorded").recording.entries.values():
        content, reply = entry.request["messages"][0]["content"], str(entry.reply)
        if "Lotus" in reply or "What is the total?" in content:
            assert entry.model.startswith("smolvlm")
        if "Describe this" in content or "reasoning" in entry.reply:
            assert entry.model.startswith("smollm3")


def test_the_reasoning_reaches_800_and_runs_out_of_tokens_before_any_answer():
    entries = shipped_player(CODE.id, "recorded").recording.entries.values()
    (reply,) = (entry.reply for entry in entries if "reasoning" in entry.reply)
    assert (reply["text"], reply["finish_reason"]) == ("", "length")
    assert "she wants to repay" in reply["reasoning"] and reply["reasoning"].count("= 800") > 2
