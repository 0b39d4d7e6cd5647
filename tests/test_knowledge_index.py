"""Searching, updating and reopening a knowledge base."""

import json
import re
import shutil
import sqlite3
from collections import Counter
from pathlib import Path

import pytest
from langchain_chroma import Chroma
from support import shipped_player

from helpers import DATA
from helpers import embeddings as course_embeddings
from helpers.checks import ProbeEmbeddings
from helpers.errors import CourseError
from helpers.knowledge import KnowledgeBase, folders, vectors
from helpers.language import speaking


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "documents"
    (folder / "hr").mkdir(parents=True)
    (folder / "travel.md").write_text("# Travel\nHotels cost up to 400 yuan.")
    (folder / "hr" / "pay.txt").write_text("Salaries are paid on the 10th.")
    return folder


def found(base, question):
    return [(doc.metadata["source"], doc.page_content) for doc in base.search(question, k=50)]


def test_search_and_retriever(folder):
    base = KnowledgeBase()
    assert base.search("hotel") == []
    base.add_folder(str(folder))
    assert found(base, "When is my SALARY paid?") == [
        ("hr/pay.txt", "Salaries are paid on the 10th.")
    ]
    assert base.as_retriever().batch(["hotel"] * 20) == [base.search("hotel")] * 20
    assert base.search("giraffe") == base.search("") == base.search("the?") == []


def test_a_chinese_question_needs_more_than_a_character_in_common(tmp_path):
    (tmp_path / "食堂.txt").write_text("公司食堂每天有午餐，节假日不开放。酒不可以带入。", "utf-8")
    (base := KnowledgeBase()).add_folder(tmp_path)
    for unrelated in ["产假有几天", "公司可以养猫吗？", "明天的天气怎么样"]:
        assert base.search(unrelated) == [], unrelated
    for related in ["食堂几点开", "假日", "午餐", "酒", "有酒吗？", "公司"]:
        assert base.search(related), related


def test_the_report_speaks_the_lessons_language(folder):
    (folder / "old.doc").write_text("x")
    (folder / "page.html").write_text("Hello<iframe></iframe>")
    base = KnowledgeBase()
    assert "Read only part of page.html: an embedded" in str(base.add_folder(folder))
    with speaking("zh"):  # Nothing is read again, so the warning is a stored one.
        lines = str(base.add_folder(folder)).splitlines()
    assert len(lines) == 3 and not any(re.search("[a-z]{2} [a-z]{2}", line) for line in lines)


def test_bad_arguments_are_named(folder):
    for mistake, complaint in [
        (lambda: KnowledgeBase(chunk_size=0), "chunk_size"),
        (lambda: KnowledgeBase("my-folder"), "add_folder"),
        (lambda: KnowledgeBase().search("hotel", k=0), "k must"),
        (lambda: KnowledgeBase().search("x" * 10_001), "at most"),
        (lambda: KnowledgeBase().add_folder(folder / "travel.md"), "not a folder"),
    ]:
        with pytest.raises((ValueError, TypeError, CourseError), match=complaint):
            mistake()


def test_only_what_changed_is_embedded_again(folder):
    index, first = folder / "index", ProbeEmbeddings()
    KnowledgeBase(first, index).add_folder(folder)
    assert len(first.documents) == 2

    second = ProbeEmbeddings()
    base = KnowledgeBase(second, index)
    assert found(base, "hotels")[0][0] == "travel.md"
    report = base.add_folder(folder)
    assert (len(report.unchanged), report.added, report.skipped) == (2, [], {})
    assert second.documents == []

    (folder / "travel.md").write_text("# Travel\nHotels cost up to 450 yuan.")
    (folder / "hr" / "pay.txt").unlink()
    report = base.add_folder(folder)
    assert (report.updated, report.removed) == (["travel.md"], ["hr/pay.txt"])
    assert second.documents == ["Travel\nHotels cost up to 450 yuan."]
    for reopened in (base, KnowledgeBase(ProbeEmbeddings(), index), KnowledgeBase(directory=index)):
        assert found(reopened, "salaries and hotels") == [("travel.md", second.documents[0])]


def test_two_folders_keep_their_own_files_and_a_moved_one_is_followed(folder, tmp_path):
    other = tmp_path / "other"
    other.mkdir()
    (other / "travel.md").write_text("Hotels are booked by Omar.")
    base = KnowledgeBase()
    base.add_folder(folder)
    base.add_folder(other)
    assert len(found(base, "hotels")) == 2
    assert len(base.add_folder(shutil.move(folder, tmp_path / "renamed")).unchanged) == 2
    assert len(found(base, "hotels")) == 2


def test_a_locked_file_keeps_its_chunks_and_a_new_chunk_size_replaces_them(folder, monkeypatch):
    index = folder.with_name("index")
    KnowledgeBase(directory=index).add_folder(folder)

    def locked(path):
        raise PermissionError(13, "In use")

    base = KnowledgeBase(directory=index, chunk_size=12)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", locked)
        assert "In use" in base.add_folder(folder).skipped["travel.md"]
    assert found(base, "hotels")
    assert len(base.add_folder(folder).updated) == 2
    assert max(len(text) for _, text in found(base, "salaries")) <= 12


@pytest.mark.parametrize("stage", ["reading", "embedding"])
def test_an_interrupted_run_is_fixed_by_the_next(folder, monkeypatch, stage):
    index, embeddings = folder.with_name("index"), ProbeEmbeddings()
    owner, name = (
        (folders, "read_chunks") if stage == "reading" else (embeddings, "embed_documents")
    )
    real, calls = getattr(owner, name), []

    def second_call_is_interrupted(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(vectors, "BATCH", 1)
    monkeypatch.setattr(owner, name, second_call_is_interrupted)
    with pytest.raises(KeyboardInterrupt):
        KnowledgeBase(embeddings, index).add_folder(folder)
    fixed, clean = KnowledgeBase(embeddings, index), KnowledgeBase(ProbeEmbeddings())
    fixed.add_folder(folder)
    clean.add_folder(folder)
    assert len(embeddings.documents) == 2
    assert found(fixed, "giraffe yuan") == found(clean, "giraffe yuan")


def test_another_embedding_model_gets_a_clear_message_and_harms_nothing(folder):
    index, renamed = folder.with_name("index"), ProbeEmbeddings()
    renamed.model = "maker/other-model"
    KnowledgeBase(ProbeEmbeddings(), index).add_folder(folder)
    for embeddings in (renamed, ProbeEmbeddings(size=8)):
        with pytest.raises(CourseError, match="another embedding model.*use a new directory"):
            KnowledgeBase(embeddings, index).search("hotels")
    assert found(KnowledgeBase(ProbeEmbeddings(), index), "hotels")[0][0] == "travel.md"


def test_bases_in_memory_share_nothing_and_allow_another_chroma(folder):
    Chroma("the-learners-own")
    first, second = KnowledgeBase(ProbeEmbeddings()), KnowledgeBase(ProbeEmbeddings(size=8))
    first.add_folder(folder)
    second.add_folder(folder / "hr")
    assert len(found(first, "anything")) == 2 and len(found(second, "anything")) == 1


def test_a_version_1_index_opens_and_a_damaged_or_newer_one_is_explained(tmp_path):
    path = tmp_path / "catalog.sqlite3"
    database = sqlite3.connect(path)
    database.executescript("""
        CREATE TABLE files (folder, source, digest, warning, chunks, PRIMARY KEY (folder, source));
        INSERT INTO files VALUES ('/d', 'a.pdf', 'x/200', '', '[["400 yuan.", "Hotels", 0, 2]]');
        PRAGMA user_version = 1;
    """)
    (document,) = KnowledgeBase(directory=tmp_path).search("hotel")
    assert document.metadata == {"source": "a.pdf", "headings": "Hotels", "page": 2}
    database.executescript("PRAGMA user_version = 3")
    with pytest.raises(CourseError, match="newer release"):
        KnowledgeBase(directory=tmp_path)
    path.write_text("damaged " * 50)
    with pytest.raises(CourseError, match="cannot be opened"):
        KnowledgeBase(directory=tmp_path)


def test_only_long_indexing_shows_progress(folder, capsys):
    KnowledgeBase(ProbeEmbeddings()).add_folder(folder)
    assert capsys.readouterr().err == ""
    for number in range(400):
        (folder / f"{number}.txt").write_text(f"Rule {number}.")
    KnowledgeBase(ProbeEmbeddings(size=8)).add_folder(folder)
    shown = capsys.readouterr().err
    assert "Reading: 100%" in shown and "Embedding: 100%" in shown


def test_on_the_handbook_embeddings_clearly_beat_keywords_alone(play):
    play(shipped_player("17-retrieval"))  # Real vectors, of every chunk and question.
    questions = json.loads((DATA / "handbook_questions.json").read_bytes())["questions"]

    def hits(base):
        report = base.add_folder(DATA / "handbook")
        assert len(report.added) >= 12 and not report.skipped and not report.warnings
        return Counter(
            question["kind"]
            for question in questions
            if question["source"]
            and any(
                passage.metadata["source"] == question["source"]
                and question["answer"] in passage.page_content
                for passage in base.search(question["question"])
            )
        )

    keywords, both = hits(KnowledgeBase()), hits(KnowledgeBase(course_embeddings()))
    assert keywords["literal"] == both["literal"] == 30
    for kind in ("paraphrased", "cross-language"):  # Of 36 each.
        assert both[kind] >= keywords[kind] + 12
