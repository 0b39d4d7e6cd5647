"""The chunks' embeddings, in Chroma, each under the hash of its text."""

import hashlib
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import chromadb
from langchain_core.embeddings import Embeddings
from tqdm import tqdm

from helpers.errors import CourseError
from helpers.runtime.models import REPLAY_MODEL, embedding_model_name, short_name

BATCH = 100  # Texts embedded and saved at a time: all that an interruption can lose.
_PAGE = 5000  # Chroma refuses much larger requests.


def text_id(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def model_name(embeddings: Embeddings) -> str:
    for attribute in ("model_name", "model", "model_id"):
        if isinstance(name := getattr(embeddings, attribute, None), str):
            return embedding_model_name() if name == REPLAY_MODEL else short_name(name)
    return type(embeddings).__name__


class VectorIndex:
    def __init__(self, embeddings: Embeddings, directory: Path | None) -> None:
        self._embeddings, self._directory = embeddings, directory
        self._model = model_name(embeddings)
        # Chroma refuses a second client whose settings differ. The pinned one has no telemetry.
        if directory:
            client = chromadb.PersistentClient(directory / "chroma")
        else:
            client = chromadb.EphemeralClient()
        self._collection = client.get_or_create_collection(
            "chunks" if directory else uuid.uuid4().hex,  # In memory, equal names would share.
            embedding_function=None,
            configuration={"hnsw": {"space": "cosine"}},
        )
        self._built_with: dict[str, Any] = dict(self._collection.metadata or {})
        self._check("model", self._model)

    def _check(self, what: str, value: str | int) -> None:
        if self._built_with.get(what, value) != value:
            raise CourseError(
                f"The index in {self._directory} was built with another embedding model "
                f"({what} {self._built_with[what]}, not {value}): "
                "open it with that model, or use a new directory."
            )

    def sync(self, texts: Iterable[str]) -> None:
        """Embed the texts that have no vector yet, and drop the vectors of any others."""
        wanted = {text_id(text): text for text in texts}
        stored: set[str] = set()
        for offset in range(0, self._collection.count(), _PAGE):
            stored.update(self._collection.get(limit=_PAGE, offset=offset, include=[])["ids"])
        stale = list(stored - wanted.keys())
        for start in range(0, len(stale), _PAGE):
            self._collection.delete(stale[start : start + _PAGE])
        missing = [key for key in wanted if key not in stored]
        quiet = len(missing) < 4 * BATCH
        with tqdm(desc="Embedding", total=len(missing), unit="chunk", disable=quiet) as progress:
            for start in range(0, len(missing), BATCH):
                ids = missing[start : start + BATCH]
                vectors: Any = self._embeddings.embed_documents([wanted[key] for key in ids])
                self._check("vector size", len(vectors[0]))
                if not self._built_with:
                    self._built_with = {"model": self._model, "vector size": len(vectors[0])}
                    self._collection.modify(metadata=self._built_with)
                self._collection.upsert(ids, vectors)
                progress.update(len(ids))

    def nearest(self, question: str, count: int) -> dict[str, float]:
        """The cosine similarity of the nearest texts, by their ids."""
        vector: Any = self._embeddings.embed_query(question)
        self._check("vector size", len(vector))
        found = self._collection.query([vector], n_results=count, include=["distances"])
        distances = (found["distances"] or [[]])[0]
        return {key: 1 - distance for key, distance in zip(found["ids"][0], distances, strict=True)}
