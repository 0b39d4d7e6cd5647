"""Which files are indexed, and their chunks, in SQLite. A file changes in one transaction."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

from helpers.errors import CourseError
from helpers.knowledge.chunks import Chunk

VERSION = 1
FILE_NAME = "catalog.sqlite3"


class Catalog:
    def __init__(self, directory: Path | None) -> None:
        if directory:
            directory.mkdir(parents=True, exist_ok=True)
        path = directory / FILE_NAME if directory else ":memory:"
        # KnowledgeBase holds a lock around every use.
        self._database = sqlite3.connect(path, check_same_thread=False, timeout=60)
        try:
            if self._database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise CourseError(f"The index in {directory} is from a newer release: update.")
            self._database.executescript(f"""
                CREATE TABLE IF NOT EXISTS files (
                    folder TEXT, source TEXT, digest TEXT, warning TEXT, chunks TEXT,
                    PRIMARY KEY (folder, source)
                );
                PRAGMA user_version = {VERSION};
            """)
        except sqlite3.DatabaseError as error:
            raise CourseError(
                f"The index in {directory} cannot be opened ({error}): use a new directory."
            ) from None

    def folders(self) -> list[str]:
        return [folder for (folder,) in self._database.execute("SELECT DISTINCT folder FROM files")]

    def files(self, folder: str) -> dict[str, tuple[str, str]]:
        """Each file's digest and warning."""
        query = "SELECT source, digest, warning FROM files WHERE folder = ?"
        return {row[0]: row[1:] for row in self._database.execute(query, [folder])}

    def put(self, folder: str, source: str, digest: str, warning: str, chunks: list[Chunk]) -> None:
        row = [folder, source, digest, warning, json.dumps([astuple(chunk) for chunk in chunks])]
        with self._database:
            self._database.execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?)", row)

    def remove(self, folder: str, source: str) -> None:
        with self._database:
            query = "DELETE FROM files WHERE folder = ? AND source = ?"
            self._database.execute(query, [folder, source])

    def move(self, old: str, new: str) -> None:
        with self._database:
            query = "UPDATE OR REPLACE files SET folder = ? WHERE folder = ?"
            self._database.execute(query, [new, old])

    def chunks(self) -> Iterator[tuple[str, str, Chunk]]:
        """In a fixed order, so that ties do not depend on which file was added first."""
        query = "SELECT folder, source, chunks FROM files ORDER BY source, folder"
        for folder, source, chunks in self._database.execute(query):
            yield from ((folder, source, Chunk(*fields)) for fields in json.loads(chunks))
