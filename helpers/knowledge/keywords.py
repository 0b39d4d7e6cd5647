"""BM25 over English and Chinese."""

import re
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from helpers.knowledge.term_counts import TermCounts
from helpers.knowledge.terms import terms

# Documents seldom hold these, so BM25 would take them for a question's most telling words.
_QUESTION_WORDS = re.compile(
    "为什么|什么|怎么样|怎么|怎样|如何|多少|哪些|哪里|哪个|请问|[哪谁吗呢]"
)
# Words that any Chinese question may have, whatever it is about.
_EVERYDAY = re.compile(
    "可以|可不可以|能不能|能否|是否|是不是|有没有|没有|需要|应该|必须|可能|如果|或者|还是|以及|"
    "多久|多长|多大|几[天个次点年号]|时候|时间|今天|明天|今年|现在|一个|一下|一些|一般|这个|那个|"
    "我们|你们|他们|自己|公司|员工|规定|怎么办|[的了是有吧啊]"
)


class Question:
    def __init__(self, text: str) -> None:
        self.terms = list(dict.fromkeys(terms(_QUESTION_WORDS.sub(" ", text))))
        self.subject = _subject(text) or self.terms


def _subject(question: str) -> list[str]:
    """The terms that say what a question is about. A lone character counts only if it is all."""
    plain = _EVERYDAY.sub(" ", _QUESTION_WORDS.sub(" ", question))
    words = [term for term in terms(plain) if not term.startswith("_")]
    longer = [word for word in words if len(word) > 1 or word.isascii()]
    # The dictionary may cut a word out of a document differently, so its pairs count too.
    pairs = [f"_{word[i : i + 2]}" for word in longer for i in range(len(word) - 1)]
    return [*longer, *pairs] or [f"_{word}" for word in words]


class KeywordIndex:
    def __init__(self, counts: TermCounts) -> None:
        sizes = counts.chunks_in_each_section()
        self._section_of = np.repeat(np.arange(len(sizes)), sizes)
        self._opens_section = np.flatnonzero(np.diff(self._section_of, prepend=-1))
        # Chunks are short and much alike in length, so repeats and length say little.
        self._chunks = _Bm25(counts.by_chunk(), k1=0.6, b=0.4)
        self._sections = _Bm25(counts.by_section(), k1=1.5, b=0.75)

    def scores(self, question: Question, numbers: Mapping[str, int]) -> NDArray[np.float32]:
        """From 0 to about 1: how much of the question each chunk, and its section, matches."""
        known = self._known(question.terms, numbers)
        if not known:
            return np.zeros(len(self._section_of), dtype=np.float32)
        holders = np.zeros(len(question.terms))
        holders[: len(known)] = self._chunks.holders[known]
        scores = self._chunks.scores(known) + self._sections.scores(known)[self._section_of]
        scores /= self._chunks.rarity(holders).sum()
        scores[self._opens_section] *= 1.02  # A section usually opens with its main point.
        return scores

    def is_on_topic(self, question: Question, numbers: Mapping[str, int]) -> bool:
        """Nearly any two Chinese texts share some character, which says nothing."""
        return bool(self._known(question.subject, numbers))

    def _known(self, terms: list[str], numbers: Mapping[str, int]) -> list[int]:
        """A term keeps its number after its last file has gone, and may be newer than this."""
        holders = self._chunks.holders
        found = (numbers.get(term, len(holders)) for term in terms)
        return [number for number in found if number < len(holders) and holders[number]]


class _Bm25:
    """Lucene's formula, as in bm25s, which could not be given counts that are already stored."""

    def __init__(self, counts: csc_array, k1: float, b: float) -> None:
        self.holders = np.diff(counts.indptr)  # How many texts have each term.
        lengths = counts @ np.ones(counts.shape[1], dtype=np.int32)
        relative = lengths * len(lengths) / max(lengths.sum(), 1)
        damping = (k1 * (1 - b + b * relative)).astype(np.float32)
        counts.data = counts.data.astype(np.float32)
        counts.data /= counts.data + damping[counts.indices]
        self._weights = counts

    def rarity(self, holders: NDArray[np.number]) -> NDArray[np.float32]:
        odds = (self._weights.shape[0] - holders + 0.5) / (holders + 0.5)
        return np.asarray(np.log1p(odds), dtype=np.float32)

    def scores(self, terms: list[int]) -> NDArray[np.float32]:
        scores: NDArray[np.float32] = self._weights[:, terms] @ self.rarity(self.holders[terms])
        return scores
