"""BM25 over English and Chinese."""

import logging
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import groupby

import bm25s
import numpy as np
import rjieba
import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS
from numpy.typing import NDArray
from scipy.sparse import csc_array

_RUN = re.compile(r"([\u3400-\u9fff]+)|((?:(?![\u3400-\u9fff])[^\W_])+)")
_STOPWORDS = frozenset(STOPWORDS_EN_PLUS)
# Documents seldom hold these, so BM25 would take them for a question's most telling words.
_QUESTION_WORDS = re.compile(
    "为什么|什么|怎么样|怎么|怎样|如何|多少|哪些|哪里|哪个|请问|[哪谁吗呢]"
)

logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets itself to DEBUG.


def terms(text: str) -> list[str]:
    """English stems and Chinese words; and characters and pairs, for names in no dictionary."""
    found, words = [], []
    for chinese, word in _RUN.findall(unicodedata.normalize("NFKC", text).casefold()):
        if chinese:
            found += rjieba.cut(chinese)
            found += [f"_{chinese[i : i + 2]}" for i in range(len(chinese) - 1)]
            found += [f"_{character}" for character in chinese]
        elif word not in _STOPWORDS:
            words.append(word)
    return [*found, *Stemmer.Stemmer("english").stemWords(words)]  # One each: not thread-safe.


class KeywordIndex:
    def __init__(self, chunks: Iterable[tuple[Hashable, str, str]]) -> None:
        """Each chunk is its section, its heading and its text. A section's are in one run."""
        vocabulary: dict[str, int] = defaultdict(lambda: len(vocabulary))
        by_chunk: list[list[int]] = []
        by_section: list[list[int]] = []
        section_of = []
        for (_, heading), run in groupby(chunks, key=lambda chunk: chunk[:2]):
            # bm25s cannot index a text without terms, so each has one that no question has.
            subject = {vocabulary[term] for term in [" ", *terms(heading)]}
            by_section.append([*subject])
            for _, _, text in run:
                ids = [vocabulary[term] for term in terms(text)]
                by_section[-1] += ids
                # Every chunk here is about the heading, so repeating it earns nothing.
                by_chunk.append([*subject, *(term for term in ids if term not in subject)])
                section_of.append(len(by_section) - 1)
        self._vocabulary = dict(vocabulary)
        self._section_of = np.array(section_of)
        self._opens_section = np.flatnonzero(np.diff(self._section_of, prepend=-1))
        # Chunks are short and much alike in length, so repeats and length say little.
        self._chunks = self._weights(by_chunk, k1=0.6, b=0.4)
        self._sections = self._weights(by_section, k1=1.5, b=0.75)
        self._holders = np.diff(self._chunks.indptr)  # How many chunks have each term.

    def _weights(self, texts: list[list[int]], k1: float, b: float) -> csc_array:
        """The BM25 weight of every term in every text."""
        index = bm25s.BM25(k1, b, csc_backend="scipy")
        index.index((texts, self._vocabulary), show_progress=False, create_empty_token=False)
        parts = tuple(index.scores[part] for part in ("data", "indices", "indptr"))
        return csc_array(parts, shape=(len(texts), len(self._vocabulary)))

    def scores(self, question: str) -> NDArray[np.float32]:
        """From 0 to about 1: how much of the question each chunk, and its section, matches."""
        asked = list(dict.fromkeys(terms(_QUESTION_WORDS.sub(" ", question))))
        known = [self._vocabulary[term] for term in asked if term in self._vocabulary]
        count = len(self._section_of)
        if not known:
            return np.zeros(count, dtype=np.float32)
        holders = [*self._holders[known].tolist(), *[0] * (len(asked) - len(known))]
        attainable = sum(math.log(1 + (count - n + 0.5) / (n + 0.5)) for n in holders)
        # One sparse product is several times faster than bm25s's own loop over the terms.
        shares = np.full(len(known), 1 / attainable, dtype=np.float32)
        scores: NDArray[np.float32] = self._chunks[:, known] @ shares
        scores += (self._sections[:, known] @ shares)[self._section_of]
        scores[self._opens_section] *= 1.02  # A section usually opens with its main point.
        return scores
