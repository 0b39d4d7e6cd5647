"""From a file's bytes to chunks that carry their headings."""

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from helpers.knowledge.blocks import MAX_HEADING, Block, Content, Unreadable
from helpers.knowledge.pdf_files import read_pdf
from helpers.knowledge.splitting import split
from helpers.knowledge.text_files import read_markdown, read_text
from helpers.knowledge.word_files import OLD_FORMAT, read_word

MAX_FILE_BYTES = 50_000_000
MAX_TEXT_BYTES = 10_000_000
MAX_CHARACTERS = 5_000_000
_READERS: dict[str, tuple[Callable[[bytes], Content], int]] = {
    ".txt": (read_text, MAX_TEXT_BYTES),
    ".md": (read_markdown, MAX_TEXT_BYTES),
    ".markdown": (read_markdown, MAX_TEXT_BYTES),
    ".pdf": (read_pdf, MAX_FILE_BYTES),
    ".docx": (read_word, MAX_FILE_BYTES),
}
# Full-width digits and letters, and the look-alike radicals and ligatures that PDFs hold.
# Chinese punctuation is left as it is.
_VARIANT_FORMS = re.compile(
    r"(?:[０-９Ａ-Ｚａ-ｚ％\xa0\u2f00-\u2fdf\ufb00-\ufb06]|(?<=[０-９])[．：，](?=[０-９]))+"
)
# The radicals that Unicode's normalisation does not turn into the character that they look like.
_RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾⺟",
    "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户母",
)


@dataclass(frozen=True)
class Chunk:
    text: str
    headings: str
    section: int  # Chunks under the same heading of a file share this number.
    page: int | None

    @property
    def content(self) -> str:
        return f"{self.headings}\n{self.text}" if self.headings else self.text


def check_kind_and_size(suffix: str, size: int) -> None:
    """Refuse what can be refused without opening the file."""
    if suffix == ".doc":
        raise Unreadable(OLD_FORMAT)
    if suffix not in _READERS:
        raise Unreadable("its type is not supported; use .txt, .md, .pdf or .docx")
    if size > (limit := _READERS[suffix][1]):
        raise Unreadable(f"it is too large, at over {limit // 1_000_000} MB; split it")
    if size == 0:
        raise Unreadable("it is empty")


def read_chunks(data: bytes, suffix: str, size: int) -> tuple[list[Chunk], str]:
    """A file's chunks, and a warning if part of it could not be read."""
    try:
        content = _READERS[suffix][0](data)
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can make a parser raise nearly anything.
        raise Unreadable(f"it is corrupt, or not really a {suffix} file") from error
    if sum(len(block.text) for block in content.blocks) > MAX_CHARACTERS:
        raise Unreadable(f"it is too large, at over {MAX_CHARACTERS:,} characters; split it")
    blocks = [replace(block, text=text) for block in content.blocks if (text := _tidy(block.text))]
    if not blocks:
        raise Unreadable("it is empty")
    chunks = []
    for section, (headings, body) in enumerate(_sections(blocks)):
        for (is_row, page), run in itertools.groupby(body, lambda b: (b.is_row, b.page)):
            texts = [block.text for block in run]
            for text in texts if is_row else ["\n\n".join(texts)]:
                chunks += [Chunk(part, headings, section, page) for part in split(text, size)]
    return chunks, content.warning


def _tidy(text: str) -> str:
    text = text.translate(_RADICALS)
    plain = _VARIANT_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return re.sub(r"\n{3,}", "\n\n", plain).strip()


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
