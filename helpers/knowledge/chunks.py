"""From a file's bytes to chunks that carry their headings."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from helpers.knowledge.readers import read
from helpers.knowledge.readers.blocks import MAX_HEADING, Block, Place, Unreadable, tidy
from helpers.knowledge.splitting import split
from helpers.language import Message


@dataclass(frozen=True)
class Chunk:
    text: str
    headings: str
    section: int  # Chunks under the same heading of a file share this number.
    place: Place

    @property
    def content(self) -> str:
        return f"{self.headings}\n{self.text}" if self.headings else self.text


def read_chunks(data: bytes, suffix: str, size: int) -> tuple[list[Chunk], list[Message]]:
    """A file's chunks, and a warning for each kind of thing in it that was not read."""
    content = read(data, suffix)
    if not content.has_text():
        raise Unreadable(content.warnings[0] if content.warnings else Message("it is empty"))
    tidied = (replace(block, text=tidy(block.text)) for block in content.blocks)
    # A slide with no title has an empty heading, which ends the title of the slide before.
    blocks = [block for block in tidied if block.text or (block.level and block.place)]
    chunks = []
    for section, (headings, body) in enumerate(_sections(blocks)):
        for (is_row, place), run in itertools.groupby(body, lambda b: (b.is_row, b.place)):
            texts = [block.text for block in run]
            for text in texts if is_row else ["\n\n".join(texts)]:
                chunks += [Chunk(part, headings, section, place) for part in split(text, size)]
    return chunks, content.warnings


def _sections(blocks: list[Block]) -> Iterator[tuple[str, list[Block]]]:
    """Each run of text, under the path of headings that leads to it."""
    path: list[Block] = []
    body: list[Block] = []
    for block, following in itertools.zip_longest(blocks, blocks[1:]):
        # A heading with nothing under it is kept as text, or it would be lost.
        has_content = following and not 0 < following.level <= block.level
        if block.level and len(block.text) <= MAX_HEADING:
            if body:
                yield " > ".join(heading.text for heading in path), body
            path = [heading for heading in path if heading.level < block.level]
            body = [] if has_content else [block]
            path += [block] if has_content else []
        else:
            body.append(block)
    yield " > ".join(heading.text for heading in path), body
