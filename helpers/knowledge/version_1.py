"""Reads an index of version 1, which kept its chunks in SQLite and its vectors in Chroma."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from helpers.knowledge.chunks import Chunk
from helpers.language import Message

_PAGE = 1000


def files(database: sqlite3.Connection) -> list[tuple[str, str, str, list[Message], list[Chunk]]]:
    """Their digests name no reader's version, so `add_folder` reads each file again."""
    return [
        (folder, source, digest, [Message(warning)] if warning else [], list(_chunks(chunks)))
        for folder, source, digest, warning, chunks in database.execute("SELECT * FROM files")
    ]


def _chunks(stored: str) -> Iterator[Chunk]:
    for text, headings, section, page in json.loads(stored):
        yield Chunk(text, headings, section, {"page": page} if page else {})


def vectors(directory: Path) -> Iterator[tuple[dict[str, Any], Mapping[str, Any]]]:
    """Batches of vectors by their ids, with the model that made them."""
    if not (directory / "chroma").is_dir():
        return
    import chromadb  # Slow to import.
    from chromadb.errors import ChromaError

    open_chroma: Any = chromadb.PersistentClient

    def readable(collection: Any, ids: list[str]) -> dict[str, Any]:
        """Two kernels that wrote in turn left ids with no vector. Those are embedded again."""
        try:
            found = collection.get(ids, include=["embeddings"])
            return dict(zip(found["ids"], found["embeddings"], strict=True))
        except ChromaError:
            halves = [ids[: len(ids) // 2], ids[len(ids) // 2 :]] if len(ids) > 1 else []
            return {key: v for half in halves for key, v in readable(collection, half).items()}

    # If Chroma cannot open its folder at all, the chunks are still worth having.
    with suppress(ChromaError), closing(open_chroma(directory / "chroma")) as client:
        for collection in client.list_collections():
            for offset in range(0, collection.count(), _PAGE):
                ids = collection.get(limit=_PAGE, offset=offset, include=[])["ids"]
                yield readable(collection, ids), collection.metadata or {}
