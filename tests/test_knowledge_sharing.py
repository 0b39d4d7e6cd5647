"""One index, used by several kernels and by several releases."""

import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor

import chromadb
import numpy as np
import pytest
from chromadb.api.models.Collection import Collection
from chromadb.errors import InternalError
from langchain_core.embeddings import DeterministicFakeEmbedding

from helpers.checks import ProbeEmbeddings
from helpers.knowledge import KnowledgeBase, folders, readers
from helpers.knowledge.vectors import text_id


class ByNumber(DeterministicFakeEmbedding):
    """Seven question marks have the vector of "Rule 7.", and no word in common with it."""

    size: int = 16

    def embed_query(self, text):
        return super().embed_query(f"Rule {len(text)}.")


def fill(folder, numbers):
    folder.mkdir(exist_ok=True)
    for number in numbers:
        (folder / f"{number}.txt").write_text(f"Rule {number}.")
    return folder


def found_by_vector(base, numbers):
    return [n for n in numbers if base.search("?" * n, k=1)[0].page_content == f"Rule {n}."]


def test_kernels_that_write_in_turn_or_at_once_lose_nothing(tmp_path):
    bases = [KnowledgeBase(ByNumber(), tmp_path / "index") for _ in range(4)]
    shares = [fill(tmp_path / str(n), range(n, 81, 4)) for n in range(1, 5)]
    assert bases[3].search("rule") == []
    bases[0].add_folder(shares[0])
    bases[1].add_folder(shares[1])
    with ThreadPoolExecutor() as pool:
        list(pool.map(KnowledgeBase.add_folder, bases[2:], shares[2:]))
    for base in [*bases, KnowledgeBase(ByNumber(), tmp_path / "index")]:
        assert found_by_vector(base, range(1, 81)) == list(range(1, 81))

    (shares[0] / "1.txt").write_text("Hotels cost 400.")
    KnowledgeBase(directory=tmp_path / "index").add_folder(shares[0])
    assert bases[3].search("hotels")[0].page_content == "Hotels cost 400."


def test_a_search_does_not_wait_for_a_writer_and_a_second_writer_does(tmp_path):
    started, finish = threading.Event(), threading.Event()

    class Slow(ProbeEmbeddings):
        model = "ProbeEmbeddings"

        def embed_documents(self, texts):
            started.set()
            assert finish.wait(60)
            return super().embed_documents(texts)

    index, own = tmp_path / "index", ProbeEmbeddings()
    writer, reader = KnowledgeBase(Slow(), index), KnowledgeBase(own, index)
    other = KnowledgeBase(directory=index)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(writer.add_folder, fill(tmp_path / "a", [1, 2]))
        assert started.wait(60)
        assert [found.page_content for found in reader.search("2")] == ["Rule 2."]
        second = pool.submit(other.add_folder, tmp_path / "a")
        with pytest.raises(TimeoutError):
            second.result(timeout=0.3)
        finish.set()
        assert len(first.result().added) == len(second.result().unchanged) == 2
    assert len(reader.search("giraffe")) == 2 and own.documents == []


def test_vectors_that_are_out_of_step_are_put_right(tmp_path):
    folder, index = fill(tmp_path / "a", [1, 2, 3]), tmp_path / "index"
    KnowledgeBase(ByNumber(), index).add_folder(folder)
    database = sqlite3.connect(index / "catalog.sqlite3")
    database.executescript(f"""
        DELETE FROM vectors WHERE id = '{text_id("Rule 1.")}';
        UPDATE vectors SET vector = x'00' WHERE id = '{text_id("Rule 2.")}';
        INSERT INTO vectors VALUES ('stale', zeroblob(64));
    """)
    assert found_by_vector(KnowledgeBase(ByNumber(), index), [1, 2, 3]) == [1, 2, 3]
    assert database.execute("SELECT count(*) FROM vectors").fetchone() == (3,)


@pytest.fixture
def version_1(tmp_path):
    """An index of eight rules, as the first release stored it."""
    texts = [f"Rule {number}." for number in range(1, 9)]
    client = chromadb.PersistentClient(tmp_path / "chroma")
    made_by = {"model": "ByNumber", "vector size": 16}
    vectors = np.array(ByNumber().embed_documents(texts))
    client.create_collection("chunks", metadata=made_by).add(list(map(text_id, texts)), vectors)
    client.close()
    with sqlite3.connect(tmp_path / "catalog.sqlite3") as database:
        database.executescript("""
            CREATE TABLE files (folder, source, digest, warning, chunks);
            PRAGMA user_version = 1;
        """)
        rows = [(text, json.dumps([[text, "", 0, None]])) for text in texts]
        database.executemany("INSERT INTO files VALUES ('/d', ?, 'x/200', '', ?)", rows)
    return tmp_path


def test_an_old_index_that_two_kernels_damaged_is_repaired(version_1, monkeypatch):
    real_get, real_embed, embedded = Collection.get, ByNumber.embed_documents, []

    def get(collection, ids=None, **options):
        if text_id("Rule 3.") in (ids or []):  # What Chroma does in such an index.
            raise InternalError("Error executing plan: Internal error: Error finding id")
        return real_get(collection, ids, **options)

    def embed(model, texts):
        embedded.extend(texts)
        return real_embed(model, texts)

    monkeypatch.setattr(Collection, "get", get)
    monkeypatch.setattr(ByNumber, "embed_documents", embed)
    assert found_by_vector(KnowledgeBase(ByNumber(), version_1), range(1, 9)) == list(range(1, 9))
    assert embedded == ["Rule 3."]


def test_an_old_index_whose_vectors_are_unreadable_keeps_its_chunks(version_1):
    (version_1 / "chroma" / "chroma.sqlite3").write_text("damaged " * 50)
    assert found_by_vector(KnowledgeBase(ByNumber(), version_1), range(1, 9)) == list(range(1, 9))


def test_an_interrupted_conversion_loses_nothing(version_1, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Collection, "get", interrupt)
        KnowledgeBase(directory=version_1)
    monkeypatch.setattr(ByNumber, "embed_documents", None)
    assert found_by_vector(KnowledgeBase(ByNumber(), version_1), range(1, 9)) == list(range(1, 9))


def test_a_newer_reader_reads_each_file_again_once(tmp_path, monkeypatch):
    folder, base = fill(tmp_path / "a", [1, 2]), KnowledgeBase(directory=tmp_path / "index")
    base.add_folder(folder)
    real = folders.read_chunks
    monkeypatch.setattr(folders, "read_chunks", lambda d, *rest: real(d.replace(b"2", b"9"), *rest))
    assert base.add_folder(folder).updated == []
    monkeypatch.setattr(readers, "VERSION", readers.VERSION + 1)
    report = base.add_folder(folder)
    assert (report.unchanged, report.updated) == (["1.txt"], ["2.txt"]) and base.search("9")
    monkeypatch.setattr(folders, "read_chunks", None)
    assert len(base.add_folder(folder).unchanged) == 2
