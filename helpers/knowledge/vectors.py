"""The chunks' embeddings, each stored under the hash of its text, and searched exactly."""

import hashlib

import numpy as np
from langchain_core.embeddings import Embeddings
from numpy.typing import ArrayLike, NDArray
from tqdm import tqdm

from helpers.errors import CourseError
from helpers.knowledge.catalog import VECTOR, Catalog
from helpers.language import translate
from helpers.runtime.models import REPLAY_MODEL, embedding_model_name, short_name

BATCH = 100  # Texts embedded and saved at a time: all that an interruption can lose.


def text_id(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def model_name(embeddings: Embeddings) -> str:
    for attribute in ("model_name", "model", "model_id"):
        if isinstance(name := getattr(embeddings, attribute, None), str):
            return embedding_model_name() if name == REPLAY_MODEL else short_name(name)
    return type(embeddings).__name__


class VectorIndex:
    """The vectors that the catalog has for these texts. Equal texts share one."""

    def __init__(self, catalog: Catalog, ids: list[str]) -> None:
        rows = {key: row for row, key in enumerate(dict.fromkeys(ids))}
        self._row_of_text = np.array([rows[key] for key in ids], dtype=np.intp)
        size = int(catalog.settings().get("vector size", 0))
        self._vectors = np.zeros((len(rows), size), dtype=np.float32)
        self._present = np.zeros(len(rows), dtype=bool)
        self.unused: list[str] = []
        for key, vector in catalog.vectors():
            if key in rows and len(vector) == size * VECTOR.itemsize:
                self._vectors[rows[key]] = np.frombuffer(vector, VECTOR)
                self._present[rows[key]] = True
            else:
                self.unused.append(key)
        self._lengths = np.sqrt(np.einsum("ij,ij->i", self._vectors, self._vectors)) + 1e-30
        self.missing = [key for key, row in rows.items() if not self._present[row]]

    def __bool__(self) -> bool:
        return bool(self._present.any())

    def nearest(
        self, question: NDArray[np.float32], count: int
    ) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """The positions of the nearest texts, and their cosine similarities."""
        similarity = self._vectors @ question / self._lengths / (np.linalg.norm(question) or 1)
        rows = np.flatnonzero(self._present)
        rows = rows[np.argsort(-similarity[rows], kind="stable")[:count]]
        positions = np.flatnonzero(np.isin(self._row_of_text, rows))
        return positions, similarity[self._row_of_text[positions]]


class Embedder:
    """An embedding model, held to be the one that the catalog's vectors came from."""

    def __init__(self, embeddings: Embeddings, catalog: Catalog) -> None:
        self._embeddings, self._catalog = embeddings, catalog
        self._model = model_name(embeddings)
        self._built_with: dict[str, str | int] = {}
        self._check_model()

    def embed(self, question: str) -> NDArray[np.float32]:
        return self._checked(self._embeddings.embed_query(question))

    def index(self, texts: list[str], revision: int) -> VectorIndex:
        """Embeds the texts that have no vector, and drops the vectors of any others.

        It leaves that to another kernel that is writing, or that has written since `revision`.
        """
        ids = list(map(text_id, texts))
        index = VectorIndex(self._catalog, ids)
        self._check_model()
        if not index.missing and not index.unused:
            return index
        with self._catalog.writing(wait=False) as allowed:
            if not allowed or revision != self._catalog.revision():
                return index
            missing, unused = index.missing, index.unused
            del index  # Or the vectors would be in memory twice.
            self._catalog.remove_vectors(unused)
            self._embed(missing, dict(zip(ids, texts, strict=True)))
            return VectorIndex(self._catalog, ids)

    def _embed(self, ids: list[str], texts: dict[str, str]) -> None:
        quiet = len(ids) < 4 * BATCH
        with tqdm(desc=translate("Embedding"), total=len(ids), unit="chunk", disable=quiet) as bar:
            for start in range(0, len(ids), BATCH):
                batch = ids[start : start + BATCH]
                vectors = self._checked(self._embeddings.embed_documents([texts[k] for k in batch]))
                self._built_with = {"model": self._model, "vector size": vectors.shape[1]}
                self._catalog.put_vectors(dict(zip(batch, vectors, strict=True)), self._built_with)
                bar.update(len(batch))

    def _checked(self, vectors: ArrayLike) -> NDArray[np.float32]:
        array = np.array(vectors, dtype=np.float32)
        self._check("vector size", array.shape[-1])
        return array

    def _check_model(self) -> None:
        self._built_with = self._catalog.settings()
        self._check("model", self._model)

    def _check(self, what: str, value: str | int) -> None:
        if self._built_with.get(what, value) != value:
            raise CourseError(
                translate(
                    "The index in {path} was built with another embedding model ({what} {old}, not "
                    "{new}): open it with that model, or use a new directory.",
                    path=self._catalog.directory,
                    what=what,
                    old=self._built_with[what],
                    new=value,
                )
            )
