"""Term counts as arrays: the form in which they are stored, and which loads at once."""

from collections import Counter
from collections.abc import Mapping

import numpy as np
from scipy.sparse import csc_array, csr_array

from helpers.knowledge.terms import Section

_NUMBER = np.dtype("<i4")  # The same bytes on every machine.
_ARRAYS = 7


def pack(sections: list[Section], numbers: Mapping[str, int]) -> bytes:
    """A file's counts, as the lengths of seven arrays and then the arrays.

    The first has each section's number of chunks. Then come three for the chunks and three for the
    sections: how many different terms each has, those terms' numbers, and their counts.
    """

    def arrays(texts: list[Counter[str]]) -> list[list[int]]:
        terms = [numbers[term] for text in texts for term in text]
        return [list(map(len, texts)), terms, [count for text in texts for count in text.values()]]

    parts = [[len(section.chunks) for section in sections]]
    parts += arrays([chunk for section in sections for chunk in section.chunks])
    parts += arrays([section.whole for section in sections])
    return b"".join(np.array(part, _NUMBER).tobytes() for part in [list(map(len, parts)), *parts])


class TermCounts:
    """The packed counts of many files, joined."""

    def __init__(self) -> None:
        self._arrays = [bytearray() for _ in range(_ARRAYS)]

    def add(self, packed: bytes) -> None:
        view, start = memoryview(packed), _ARRAYS * _NUMBER.itemsize
        lengths = np.frombuffer(packed, _NUMBER, _ARRAYS).tolist()
        for array, length in zip(self._arrays, lengths, strict=True):
            array += view[start : (start := start + length * _NUMBER.itemsize)]

    def chunks_in_each_section(self) -> list[int]:
        return list(np.frombuffer(self._arrays[0], _NUMBER).tolist())

    def by_chunk(self) -> csc_array:
        return _matrix(*self._arrays[1:4])

    def by_section(self) -> csc_array:
        return _matrix(*self._arrays[4:])


def _matrix(*arrays: bytearray) -> csc_array:
    """A row for each text, and a column for each term's number."""
    sizes, terms, counts = (np.frombuffer(array, _NUMBER) for array in arrays)
    starts = np.concatenate([[0], sizes]).cumsum(dtype=np.int32)
    shape = len(sizes), terms.max(initial=0) + 1
    return csr_array((counts, terms, starts), shape=shape).tocsc()
