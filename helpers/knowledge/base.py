"""`KnowledgeBase`: a folder of documents in, passages with their sources out."""

import os
import threading
from pathlib import Path
from typing import Any

import numpy as np
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.retrievers import BaseRetriever
from numpy.typing import NDArray

from helpers.knowledge.catalog import Catalog
from helpers.knowledge.folders import sync_folder
from helpers.knowledge.keywords import KeywordIndex, Question
from helpers.knowledge.report import Report
from helpers.knowledge.vectors import Embedder, VectorIndex

MAX_QUESTION = 10_000
CANDIDATES = 50  # How many chunks the embeddings nominate.
GOOD_MATCH = 0.6  # A keyword score from which embeddings only break ties.
LEAST_MEANING, MOST_MEANING = 0.05, 1.5  # Their weight then, and when no word matches.


class KnowledgeBase:
    """Searches by BM25, and by meaning too if given embeddings. With a directory, it persists."""

    def __init__(
        self,
        embeddings: Embeddings | None = None,
        directory: str | os.PathLike[str] | None = None,
        chunk_size: int = 200,
    ) -> None:
        if not isinstance(chunk_size, int) or chunk_size < 1:
            raise ValueError("chunk_size must be a whole number of characters, 1 or more.")
        if embeddings is not None and not hasattr(embeddings, "embed_documents"):
            raise TypeError("embeddings must be an embedding model; give folders to add_folder().")
        path = None if directory is None else Path(directory).expanduser().resolve()
        self._chunk_size = chunk_size
        self._catalog = Catalog(path)
        self._embedder = None if embeddings is None else Embedder(embeddings, self._catalog)
        self._lock = threading.RLock()
        self._snapshot: _Snapshot | None = None

    def add_folder(self, path: str | os.PathLike[str]) -> Report:
        """Index a folder and its subfolders. Call it again after files change, or if it stopped."""
        with self._lock:
            self._snapshot = None
            with self._catalog.writing():
                report = sync_folder(self._catalog, Path(path).expanduser(), self._chunk_size)
                self._current()
        return report

    def search(self, question: str, k: int = 3) -> list[Document]:
        """Up to `k` chunks, best first. Without embeddings, only those with a word in common."""
        if not isinstance(k, int) or k < 1:
            raise ValueError("k must be a whole number, 1 or more.")
        if len(question) > MAX_QUESTION:
            raise ValueError(f"A question may have at most {MAX_QUESTION:,} characters.")
        asked = Question(question)
        with self._lock:
            snapshot = self._current()
            numbers = self._catalog.numbers_of(asked.terms)
        if not snapshot.chunks or not question.strip():
            return []
        scores = snapshot.keywords.scores(asked, numbers)
        if self._embedder and snapshot.vectors:
            nearest = snapshot.vectors.nearest(self._embedder.embed(question), max(CANDIDATES, k))
            _add_meaning(scores, *nearest)
        elif not snapshot.keywords.is_on_topic(asked, numbers):
            return []
        return snapshot.best(scores, k)

    def as_retriever(self, k: int = 3) -> BaseRetriever:
        """A Runnable from a question to `search(question, k)`."""
        return _Retriever(base=self, k=k)

    def _current(self) -> "_Snapshot":
        """Loaded again whenever another kernel has written to the index."""
        with self._lock:
            if self._snapshot is None or self._snapshot.revision != self._catalog.revision():
                self._snapshot = None  # Or both would be in memory.
                self._snapshot = _Snapshot(self._catalog)
            snapshot = self._snapshot
            if self._embedder and (snapshot.vectors is None or snapshot.vectors.missing):
                texts = [chunk.content for _, chunk in snapshot.chunks]
                snapshot.vectors = self._embedder.index(texts, snapshot.revision)
            return snapshot


class _Snapshot:
    """The catalog's chunks at one moment, ready to search."""

    def __init__(self, catalog: Catalog) -> None:
        self.revision = catalog.revision()
        self.chunks, counts = catalog.everything()
        self.keywords = KeywordIndex(counts)
        self.vectors: VectorIndex | None = None

    def best(self, scores: NDArray[np.float32], k: int) -> list[Document]:
        cut = np.partition(scores, -k)[-k] if k < len(scores) else 0
        leaders = np.flatnonzero(scores >= cut if cut > 0 else scores > 0)
        documents = []
        for position in leaders[np.argsort(-scores[leaders], kind="stable")][:k]:
            source, chunk = self.chunks[position]
            metadata = {"source": source, "headings": chunk.headings, **chunk.place}
            documents.append(Document(chunk.content, metadata=metadata))
        return documents


def _add_meaning(
    scores: NDArray[np.float32], nearest: NDArray[np.intp], similarities: NDArray[np.float32]
) -> None:
    """Embeddings decide where few words match, and only break ties where many do.

    Similarities are rescaled from 0 to 1, because each model has a range of its own.
    """
    weight = max(LEAST_MEANING, MOST_MEANING * (1 - float(scores.max()) / GOOD_MATCH))
    above_least = similarities - similarities.min() + 1e-6
    scores[nearest] += weight * above_least / above_least.max()


class _Retriever(BaseRetriever):
    base: KnowledgeBase
    k: int

    def _get_relevant_documents(self, query: str, **options: Any) -> list[Document]:
        return self.base.search(query, self.k)
