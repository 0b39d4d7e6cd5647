"""The terms by which English and Chinese text is matched, and how often a file has each."""

import logging
import re
import unicodedata
from collections import Counter
from itertools import groupby
from pathlib import PurePosixPath
from typing import NamedTuple

import rjieba
import Stemmer
from bm25s.stopwords import STOPWORDS_EN_PLUS

from helpers.knowledge.chunks import Chunk

_RUN = re.compile(r"([\u3400-\u9fff]+)|((?:(?![\u3400-\u9fff])[^\W_])+)")
# Normalising would make 10² into 102, and ①400 into 1400.
_MARK = re.compile(r"[⁰¹²³⁴-⁹₀-₉①-⑳¼-¾]+")
_STOPWORDS = frozenset(STOPWORDS_EN_PLUS)

logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets itself to DEBUG.


def terms(text: str) -> list[str]:
    """English stems and Chinese words; and, after a "_", characters and pairs of them.

    The last two match names that are in no dictionary.
    """
    found, words = [], []
    plain = unicodedata.normalize("NFKC", _MARK.sub(r" \g<0> ", text)).casefold()
    for chinese, word in _RUN.findall(plain):
        if chinese:
            found += rjieba.cut(chinese)
            found += [f"_{chinese[i : i + 2]}" for i in range(len(chinese) - 1)]
            found += [f"_{character}" for character in chinese]
        elif word not in _STOPWORDS:
            words.append(word)
    return [*found, *Stemmer.Stemmer("english").stemWords(words)]  # One each: not thread-safe.


class Section(NamedTuple):
    """The terms of a whole section, and of each of its chunks."""

    whole: Counter[str]
    chunks: list[Counter[str]]


def count_terms(source: str, chunks: list[Chunk]) -> list[Section]:
    sections = []
    for (_, headings), run in groupby(chunks, lambda chunk: (chunk.section, chunk.headings)):
        # Where a text has no heading, its file's name is the best guide to its subject.
        # The space, which no question has, gives every text a length.
        subject = dict.fromkeys([" ", *terms(headings or PurePosixPath(source).stem)], 1)
        section = Section(Counter(subject), [])
        for chunk in run:
            own = terms(chunk.text)
            section.whole.update(own)
            # Every chunk here is about the heading, so repeating it earns nothing.
            section.chunks.append(Counter({**Counter(own), **subject}))
        sections.append(section)
    return sections
