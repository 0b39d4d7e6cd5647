"""`KnowledgeBase`: a folder of documents in, passages with their sources out."""

import os
import threading
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any

import numpy as np
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.retrievers import BaseRetriever
from numpy.typing import NDArray
from tqdm import tqdm

from helpers.knowledge.catalog import Catalog
from helpers.knowledge.folders import sync_folder
from helpers.knowledge.keywords import KeywordIndex
from helpers.knowledge.report import Report

if TYPE_CHECKING:
    from helpers.knowledge.vectors import VectorIndex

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
        self._vectors: VectorIndex | None = None
        if embeddings is not None:
            from helpers.knowledge import vectors  # Chroma is slow to import.

            self._vectors = vectors.VectorIndex(embeddings, path)
        self._lock = threading.RLock()
        self._snapshot: _Snapshot | None = None

    def add_folder(self, path: str | os.PathLike[str]) -> Report:
        """Index a folder and its subfolders. Call it again after files change, or if it stopped."""
        with self._lock:
            self._snapshot = None
            report = sync_folder(self._catalog, Path(path).expanduser(), self._chunk_size)
            self._current()
        return report

    def search(self, question: str, k: int = 3) -> list[Document]:
        """Up to `k` chunks, best first. Without embeddings, only those with a word in common."""
        if not isinstance(k, int) or k < 1:
            raise ValueError("k must be a whole number, 1 or more.")
        if len(question) > MAX_QUESTION:
            raise ValueError(f"A question may have at most {MAX_QUESTION:,} characters.")
        snapshot = self._current()
        if not snapshot.chunks or not question.strip():
            return []
        scores = snapshot.keywords.scores(question)
        if self._vectors:
            count = min(max(CANDIDATES, k), len(snapshot.chunks))
            snapshot.add_meaning(scores, self._vectors.nearest(question, count))
        return snapshot.best(scores, k)

    def as_retriever(self, k: int = 3) -> BaseRetriever:
        """A Runnable from a question to `search(question, k)`."""
        return _Retriever(base=self, k=k)

    def _current(self) -> "_Snapshot":
        with self._lock:
            if self._snapshot is None:
                self._snapshot = _Snapshot(self._catalog, self._vectors)
            return self._snapshot


class _Snapshot:
    """The catalog's chunks, ready to search."""

    def __init__(self, catalog: Catalog, vectors: "VectorIndex | None") -> None:
        rows = list(catalog.chunks())
        self.chunks = [(source, chunk) for _, source, chunk in rows]
        self._positions: dict[str, list[int]] = defaultdict(list)
        if vectors:
            from helpers.knowledge.vectors import text_id

            vectors.sync(chunk.content for _, chunk in self.chunks)
            for position, (_, chunk) in enumerate(self.chunks):
                self._positions[text_id(chunk.content)].append(position)
        if rows:
            # Where a text has no heading, its file's name is the best guide to its subject.
            texts = (
                ((folder, source, c.section), c.headings or PurePosixPath(source).stem, c.text)
                for folder, source, c in rows
            )
            quiet = len(rows) < 5000
            self.keywords = KeywordIndex(tqdm(texts, "Indexing", len(rows), disable=quiet))

    def add_meaning(self, scores: NDArray[np.float32], nearest: dict[str, float]) -> None:
        """Embeddings decide where few words match, and only break ties where many do.

        Similarities are rescaled from 0 to 1, because each model has a range of its own.
        """
        weight = max(LEAST_MEANING, MOST_MEANING * (1 - float(scores.max()) / GOOD_MATCH))
        low, high = min(nearest.values(), default=0), max(nearest.values(), default=0)
        for key, similarity in nearest.items():
            closeness = (similarity - low + 1e-6) / (high - low + 1e-6)
            scores[self._positions.get(key, [])] += weight * closeness

    def best(self, scores: NDArray[np.float32], k: int) -> list[Document]:
        cut = np.partition(scores, -k)[-k] if k < len(scores) else 0
        leaders = np.flatnonzero(scores >= cut if cut > 0 else scores > 0)
        documents = []
        for position in leaders[np.argsort(-scores[leaders], kind="stable")][:k]:
            source, chunk = self.chunks[position]
            metadata: dict[str, Any] = {"source": source, "headings": chunk.headings}
            if chunk.page:
                metadata["page"] = chunk.page
            documents.append(Document(chunk.content, metadata=metadata))
        return documents


class _Retriever(BaseRetriever):
    base: KnowledgeBase
    k: int

    def _get_relevant_documents(self, query: str, **options: Any) -> list[Document]:
        return self.base.search(query, self.k)
