"""An index on disk: files, chunks, term counts and vectors, in one SQLite database.

A file changes in one transaction, so any number of kernels can read while one writes.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray
from tqdm import tqdm

from helpers.errors import CourseError
from helpers.knowledge import version_1
from helpers.knowledge.chunks import Chunk
from helpers.knowledge.term_counts import TermCounts, pack
from helpers.knowledge.terms import count_terms
from helpers.language import Message, translatable, translate

VERSION = 2
FILE_NAME = "catalog.sqlite3"
VECTOR = np.dtype("<f4")
_TABLES = [
    # The large columns are last, so that listing a folder does not read them.
    """documents (folder TEXT, source TEXT, digest TEXT, warnings TEXT, chunks TEXT, counts BLOB,
        PRIMARY KEY (source, folder))""",
    "terms (number INTEGER PRIMARY KEY, term TEXT UNIQUE)",  # Only ever added to.
    "vectors (id TEXT PRIMARY KEY, vector BLOB)",
    "settings (name TEXT PRIMARY KEY, value)",
]


class Catalog:
    def __init__(self, directory: Path | None) -> None:
        self.directory = directory
        if directory:
            directory.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(directory / f"{FILE_NAME}.lock") if directory else None
        self._numbers: dict[str, int] = {}  # Those looked up during this spell of writing.
        path = directory / FILE_NAME if directory else ":memory:"
        with self._explained():
            # KnowledgeBase holds a lock around every use.
            self._database = sqlite3.connect(path, check_same_thread=False, timeout=60)
            if self._version() < VERSION:
                with self.writing():
                    self._create_or_convert()

    @contextmanager
    def writing(self, wait: bool = True) -> Iterator[bool]:
        """One kernel writes at a time. Without `wait`, gives False if another is at it."""
        if self._lock:
            try:
                self._lock.acquire(timeout=2 if wait else 0)
            except Timeout:
                if not wait:
                    yield False
                    return
                print(translate("Waiting for another program that is updating this index ..."))
                self._lock.acquire()
        try:
            with self._explained():
                yield True
        finally:
            self._numbers = {}
            if self._lock:
                self._lock.release()

    def revision(self) -> int:
        """Changes whenever another connection has written."""
        return int(self._database.execute("PRAGMA data_version").fetchone()[0])

    def folders(self) -> list[str]:
        return [row[0] for row in self._database.execute("SELECT DISTINCT folder FROM documents")]

    def files(self, folder: str) -> dict[str, tuple[str, list[Message]]]:
        """Each file's digest and warnings."""
        query = "SELECT source, digest, warnings FROM documents WHERE folder = ?"
        return {
            source: (digest, [Message(*fields) for fields in json.loads(warnings)])
            for source, digest, warnings in self._database.execute(query, [folder])
        }

    def chunks_of(self, folder: str, source: str) -> list[Chunk]:
        query = "SELECT chunks FROM documents WHERE folder = ? AND source = ?"
        return _chunks(self._database.execute(query, [folder, source]).fetchone()[0])

    def everything(self) -> tuple[list[tuple[str, Chunk]], TermCounts]:
        """In a fixed order, so that ties do not depend on which file was added first."""
        chunks, counts = [], TermCounts()
        query = "SELECT source, chunks, counts FROM documents ORDER BY source, folder"
        with self._explained():
            for source, stored, packed in self._database.execute(query):
                chunks += [(source, chunk) for chunk in _chunks(stored)]
                counts.add(packed)
        return chunks, counts

    def put(
        self, folder: str, source: str, digest: str, warnings: list[Message], chunks: list[Chunk]
    ) -> None:
        with self._database:
            self._insert(folder, source, digest, warnings, chunks)

    def remove(self, folder: str, source: str) -> None:
        with self._database:
            query = "DELETE FROM documents WHERE folder = ? AND source = ?"
            self._database.execute(query, [folder, source])

    def move(self, old: str, new: str) -> None:
        with self._database:
            query = "UPDATE OR REPLACE documents SET folder = ? WHERE folder = ?"
            self._database.execute(query, [new, old])

    def numbers_of(self, terms: Iterable[str]) -> dict[str, int]:
        query = "SELECT term, number FROM terms WHERE term IN (SELECT value FROM json_each(?))"
        return dict(self._database.execute(query, [_json(list(terms))]))

    def settings(self) -> dict[str, str | int]:
        """The `model` and `vector size` of the vectors, if there are any."""
        return dict(self._database.execute("SELECT name, value FROM settings"))

    def vectors(self) -> Iterable[tuple[str, bytes]]:
        return self._database.execute("SELECT id, vector FROM vectors")

    def put_vectors(self, vectors: Mapping[str, NDArray[Any]], made_by: Mapping[str, Any]) -> None:
        with self._database:
            self._insert_vectors(vectors, made_by)

    def remove_vectors(self, ids: list[str]) -> None:
        with self._database:
            self._database.executemany("DELETE FROM vectors WHERE id = ?", [[key] for key in ids])

    def _insert(
        self, folder: str, source: str, digest: str, warnings: list[Message], chunks: list[Chunk]
    ) -> None:
        sections = count_terms(source, chunks)
        new = {term for section in sections for term in section.whole if term not in self._numbers}
        query = "INSERT OR IGNORE INTO terms (term) SELECT value FROM json_each(?)"
        self._database.execute(query, [_json(sorted(new))])
        self._numbers |= self.numbers_of(new)
        lists = [
            _json([list(vars(item).values()) for item in items]) for items in (warnings, chunks)
        ]
        row = [folder, source, digest, *lists, pack(sections, self._numbers)]
        self._database.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?, ?, ?)", row)

    def _insert_vectors(
        self, vectors: Mapping[str, NDArray[Any]], made_by: Mapping[str, Any]
    ) -> None:
        rows = [(key, vector.astype(VECTOR).tobytes()) for key, vector in vectors.items()]
        self._database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
        self._database.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?)", made_by.items())

    def _version(self) -> int:
        version: int = self._database.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            raise CourseError(
                translate(
                    "The index in {path} is from a newer release: update.", path=self.directory
                )
            )
        return version

    def _create_or_convert(self) -> None:
        """In one transaction, so that an interruption leaves the old index as it was."""
        if (version := self._version()) == VERSION:  # Another kernel got there first.
            return
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            for table in _TABLES:
                self._database.execute(f"CREATE TABLE {table}")
            if version == 1 and self.directory:
                files = version_1.files(self._database)
                for file in tqdm(
                    files, translate("Converting the index"), disable=len(files) < 500
                ):
                    self._insert(*file)
                for vectors, made_by in version_1.vectors(self.directory):
                    self._insert_vectors(vectors, made_by)
                self._database.execute("DROP TABLE files")
            self._database.execute(f"PRAGMA user_version = {VERSION}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):  # Such as a full disk.
                advice = translatable("The index in {path} cannot be used just now ({reason}).")
            else:
                advice = translatable(
                    "The index in {path} cannot be opened ({reason}): use a new directory."
                )
            raise CourseError(translate(advice, path=self.directory, reason=error)) from None


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _chunks(stored: str) -> list[Chunk]:
    return [Chunk(*fields) for fields in json.loads(stored)]
