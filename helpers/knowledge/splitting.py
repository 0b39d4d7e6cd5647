"""Cut text into full chunks of whole sentences."""

import re
from collections.abc import Iterator

from langchain_text_splitters import RecursiveCharacterTextSplitter

_NOTE = r"\[(?:note|struck out): [^\[\]]*+\]"  # It stays with the sentence that it qualifies.
_FULL_STOP = r"[。！？]+[”」）]?\s*|[.!?]\s+"
_SENTENCE = re.compile(
    rf"(?>{_NOTE}|.)+?(?:(?:{_FULL_STOP})(?:(?=\[note){_NOTE}\s*)*|\n\n|\Z)", re.DOTALL
)
_WITHIN_A_SENTENCE = [r"\n", r"；|; ", r"[，、：]|, ", " ", ""]


def split(text: str, size: int) -> Iterator[str]:
    """Each chunk repeats up to a quarter of `size`, and more where it has room to spare.

    LangChain's splitter leaves short tails, which part a rule from the sentence before it.
    """
    pieces = list(_pieces(text, size))
    end = 0
    while end < len(pieces):
        start, end, length = end, end + 1, len(pieces[end])
        overlap_ends_at = min(size, length + size // 4)
        while start > 0 and length + len(pieces[start - 1]) <= overlap_ends_at:
            start, length = start - 1, length + len(pieces[start - 1])
        while end < len(pieces) and length + len(pieces[end]) <= size:
            end, length = end + 1, length + len(pieces[end])
        while start > 0 and length + len(pieces[start - 1]) <= size:
            start, length = start - 1, length + len(pieces[start - 1])
        if chunk := "".join(pieces[start:end]).strip():
            yield chunk


def _pieces(text: str, size: int) -> Iterator[str]:
    splitter = RecursiveCharacterTextSplitter(
        _WITHIN_A_SENTENCE,
        keep_separator="end",
        is_separator_regex=True,
        chunk_size=size
        if size < 50
        else size // 2,  # Small pieces pack well, but words stay whole.
        chunk_overlap=0,
        strip_whitespace=False,
    )
    for sentence in _SENTENCE.findall(text):
        yield from [sentence] if len(sentence) <= size else splitter.split_text(sentence)
