"""The recording format."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support import recording_of

from helpers.errors import CourseError
from helpers.paths import RECORDINGS
from helpers.providers.settings import LOCAL_EMBEDDING_MODEL
from helpers.replay.recording import Recording, Vectors

# Version 1, as users have it on disk. Every later release must still read this text.
VERSION_1 = """\
version: 1
entries:
- request:
    messages:
    - role: user
      content: 你好
    temperature: 0.0
  reply:
    text: Hello
    usage: {input: 3, output: 1}
  origin: recorded
  model: some-model
  date: '2026-12-25'
vectors:
  model: some-embedder
  date: '2026-12-25'
  texts:
    leave: ADwAuA==
"""


@pytest.mark.parametrize(
    "content",
    [
        VERSION_1.encode(),
        VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
    ],
    ids=["plain", "notepad", "utf-16"],
)
def test_version_1_opens_whole(tmp_path, content):
    (tmp_path / "r.yaml").write_bytes(content)
    recording = Recording.load(tmp_path / "r.yaml")
    (entry,) = recording.entries.values()
    assert entry.request["messages"][0]["content"] == "你好"
    assert (entry.reply["text"], entry.model) == ("Hello", "some-model")
    assert recording.vectors.get("leave") == [1.0, -0.5]


@given(st.text(), st.text())
@example("no", "0123")
@example("a \nb\x85", " \ttabs\r\n\u2028")
def test_any_text_survives_saving(tmp_path_factory, prompt, reply):
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    recording = recording_of((prompt, reply))
    recording.vectors.put(prompt, [0.5])
    path.write_bytes(recording.dump().encode())
    assert Recording.load(path) == recording


@pytest.mark.parametrize(
    "damaged",
    [
        "",
        "just words",
        VERSION_1[:95],
        VERSION_1.replace("entries:", "<<<<<<< HEAD\nentries:"),
        VERSION_1.replace("text: Hello", "text: 12"),
        VERSION_1.replace("origin: recorded", "origin: dreamt"),
        VERSION_1.replace("  model: some-model\n", ""),
        VERSION_1.replace("content: 你好", "content: [1]"),
        VERSION_1.replace("ADwAuA==", "ADwA"),
        VERSION_1 + "    pay: ADw=\n",
        "\x00\x01",
    ],
    ids=range(11),
)
def test_a_damaged_recording_gets_one_sentence_with_the_fix(tmp_path, damaged):
    (tmp_path / "r.yaml").write_text(damaged, encoding="utf-8")
    with pytest.raises(
        CourseError, match=r"\AThe recording .*r\.yaml is damaged .*: move it.*\.\Z"
    ):
        Recording.load(tmp_path / "r.yaml")


def test_a_newer_format_is_not_called_damaged(tmp_path):
    (tmp_path / "r.yaml").write_text("version: 2")
    with pytest.raises(CourseError, match="newer release: update the course"):
        Recording.load(tmp_path / "r.yaml")


def test_a_learners_vectors_are_never_mixed_with_the_shipped_ones():
    shipped, personal = recording_of(("a", "shipped"), ("b", "shipped")), recording_of(("b", "own"))
    shipped.vectors.put("x", [1.0])
    assert shipped.overlaid_with(personal).vectors == shipped.vectors
    personal.vectors = Vectors("other", "2026-12-25")
    personal.vectors.put("y", [1.0, 0.0])
    merged = shipped.overlaid_with(personal)
    assert [entry.reply["text"] for entry in merged.entries.values()] == ["shipped", "own"]
    assert list(merged.vectors.texts) == ["y"]


@pytest.mark.parametrize("path", sorted(RECORDINGS.glob("*.yaml")), ids=lambda path: path.stem)
def test_shipped_recordings_are_honest_about_their_origin(path):
    recording = Recording.load(path)
    for entry in recording.entries.values():
        if entry.origin == "authored":
            assert entry.model is None and "usage" not in entry.reply
    if recording.vectors.texts:
        assert recording.vectors.model == LOCAL_EMBEDDING_MODEL, "the README names this model"
