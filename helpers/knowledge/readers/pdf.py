"""PDF files, whose paragraphs, headings and tables must be told from their layout."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.utils.exceptions import PdfminerException
from pdfplumber.utils.text import chars_to_textmap
from tqdm import tqdm

from helpers.knowledge.readers.blocks import Block, Content, Unreadable, listed, too_large
from helpers.knowledge.readers.grids import Grid
from helpers.knowledge.readers.pdf_characters import (
    Character,
    characters_of,
    commonest_size,
    covers,
)
from helpers.knowledge.readers.pdf_columns import in_reading_order, text_pieces
from helpers.knowledge.readers.pdf_tables import take_tables, with_unruled_tables
from helpers.knowledge.readers.table_layout import starts_a_table
from helpers.knowledge.readers.tables import table_rows
from helpers.language import Message, translatable, translate

MAX_PAGES = 500
_CHINESE = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")
_PAGE_NUMBER = re.compile(
    r"[-–— ]*(?:page )?\d+(?: ?(?:/|of) ?\d+)?[-–— ]*|第 ?\d+ ?页\W*(?:共 ?\d+ ?页)?", re.I
)


@dataclass
class _Text:
    """A line, or a paragraph."""

    text: str
    size: int
    top: float
    bottom: float


_Page = list[_Text | Grid]


def read_pdf(data: bytes) -> Content:
    try:
        pdf = pdfplumber.open(io.BytesIO(data))
    except PdfminerException as error:
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise Unreadable.encrypted() from None
        raise
    content, pages, drawn_on, scanned, pictured = Content(), [], False, [], []
    with pdf:
        if len(pdf.pages) > MAX_PAGES:
            raise too_large(MAX_PAGES, translatable("{count} pages"))
        quiet = len(pdf.pages) < 20
        for page in tqdm(pdf.pages, translate("Reading a PDF"), leave=False, disable=quiet):
            pages.append(_paragraphs_and_tables(page, content))
            drawn_on |= bool(page.objects or page.annots)
            if not pages[-1] and (page.images or page.curves or len(page.chars) > 20):
                scanned.append(page.page_number)
            elif _has_large_picture(page):
                pictured.append(page.page_number)
            if any(map(_is_comment_or_entry, page.annots)):
                content.warn(Message("its comments or form entries were not read"))
            page.close()  # Else every page's layout stays in memory.
    if drawn_on and not any(pages):
        raise Unreadable.scanned()
    if scanned:
        numbers = {"numbers": listed(scanned)}
        content.warn(Message("no text on page {numbers}, probably scanned; run OCR on it", numbers))
    if pictured:
        numbers = {"numbers": listed(pictured)}
        content.warn(Message("any text in the large picture on page {numbers} needs OCR", numbers))
    content.add(_blocks(_without_running_lines(pages)))
    return content


def _is_comment_or_entry(annotation: dict[str, Any]) -> bool:
    is_link = getattr(annotation["data"].get("Subtype"), "name", "") == "Link"
    return not is_link and bool(annotation["contents"] or annotation["data"].get("V"))


def _has_large_picture(page: Any) -> bool:
    """A background, or a scan that OCR has been run on, is a picture with text on top of it."""
    large = (i for i in page.images if i["width"] * i["height"] > page.width * page.height / 5)
    return any(sum(covers(image, c) for c in page.chars) < 200 for image in large)


def _paragraphs_and_tables(page: Any, content: Content) -> _Page:
    tables, characters = take_tables(page, characters_of(page, content), _cell_text)
    level = [character for character in characters if character["upright"]]
    items: _Page = []
    for column in in_reading_order([*tables, *text_pieces(level)]):
        region = list(with_unruled_tables(column, page.page_number, _cell_text))
        placed: list[tuple[float, _Text | Grid]] = [(p.top, p.table) for p in region if p.table]
        pieces = sorted(region, key=lambda piece: piece.order)
        placed += [(line.top, line) for line in _lines([c for p in pieces for c in p.characters])]
        for _, item in sorted(placed, key=lambda pair: pair[0]):
            last = items[-1] if items else None
            if isinstance(item, _Text) and isinstance(last, _Text) and _runs_on(last, item):
                last.text, last.bottom = _unwrapped([last.text, item.text]), item.bottom
            else:
                items.append(item)
    if sideways := _sideways_text(characters):
        items.append(_Text(sideways, 0, 0, 0))
    return [
        item
        for position, item in enumerate(items, start=1)
        if position not in (1, len(items)) or not _is_page_number(item)
    ]


def _runs_on(paragraph: _Text, line: _Text) -> bool:
    """The same size, and close below it; or the rest of its sentence, atop the next column."""
    gap = line.top - paragraph.bottom
    in_next_column = gap < -line.size
    ended = paragraph.text.endswith(tuple(".!?:。！？："))
    return paragraph.size == line.size > gap and not (in_next_column and ended)


def _is_page_number(item: _Text | Grid) -> bool:
    return isinstance(item, _Text) and bool(_PAGE_NUMBER.fullmatch(item.text))


def _lines(characters: list[Character]) -> Iterator[_Text]:
    # A tolerance that follows the font size keeps the spaces of tightly set text.
    found = chars_to_textmap(characters, x_tolerance_ratio=0.15) if characters else None
    for line in found.extract_text_lines() if found else []:
        yield _Text(
            " ".join(line["text"].split()),
            commonest_size(line["chars"]),
            line["top"],
            line["bottom"],
        )


def _sideways_text(characters: list[Character]) -> str:
    """In the order in which it is drawn. By position, it would come out backwards."""
    lines: dict[int, str] = {}
    for c in characters:
        if not c["upright"]:
            lines[round(c["matrix"][4])] = lines.get(round(c["matrix"][4]), "") + c["text"]
    return _unwrapped(list(lines.values())).strip()


def _cell_text(characters: list[Character]) -> str:
    lines = _lines([character for character in characters if character["upright"]])
    return _unwrapped([*(line.text for line in lines), _sideways_text(characters)])


def _unwrapped(lines: list[str]) -> str:
    """Chinese wraps in the middle of a word, so its lines are joined without a space."""
    text = ""
    for line in lines:
        text += line if not text or _CHINESE.search(text[-1] + line[:1]) else f" {line}"
    return text


def _without_running_lines(pages: list[_Page]) -> list[_Page]:
    """A header or footer is kept where it first stands. Later it would cut tables in two."""

    def margins(page: _Page) -> list[tuple[str, int]]:
        ends = [item for item in page[:1] + page[1:][-1:] if isinstance(item, _Text)]
        return [(item.text, round(item.top)) for item in ends]

    counts = Counter(line for page in pages for line in margins(page))
    running = {line for line, count in counts.items() if count > max(1, len(pages) / 2)}
    first, *others = pages or [[]]

    def is_running(item: _Text | Grid) -> bool:
        return isinstance(item, _Text) and (item.text, round(item.top)) in running

    kept = [_Text(text, 0, 0, 0) for text, _ in sorted(running)]
    return [[*kept, *(i for i in first if not is_running(i))]] + [
        [item for item in page if not is_running(item)] for page in others
    ]


def _blocks(pages: list[_Page]) -> Iterator[Block]:
    sizes: Counter[int] = Counter()
    for text in (item for page in pages for item in page if isinstance(item, _Text) and item.size):
        sizes[text.size] += len(text.text)
    body = max(sizes, key=sizes.__getitem__, default=0)
    heading_sizes = sorted((size for size in sizes if size > body * 1.1), reverse=True)
    levels = {size: level for level, size in enumerate(heading_sizes, start=1)}

    table: Grid = []  # It may go on at the top of the next page.
    for number, page in enumerate(pages, start=1):
        for position, item in enumerate(page):
            if position == 0 and not isinstance(item, _Text) and _continue(table, item):
                continue
            yield from table_rows(table)
            table = [] if isinstance(item, _Text) else item
            if isinstance(item, _Text):
                yield Block(item.text, levels.get(item.size, 0), place={"page": number})
    yield from table_rows(table)


def _continue(table: Grid, more: Grid) -> bool:
    """Add the rows to the table, if they are more of it."""
    if not table or len(more[0]) != len(table[0]):
        return False
    header = [[cell.text for cell in row] for row in table[:2]]
    rows = [row for n, row in enumerate(more) if n > 1 or [c.text for c in row] not in header]
    if len(rows) == len(more) and starts_a_table(more, table):
        return False
    # A merged cell that the page break cuts has its text on one side only.
    for column, (above, below) in enumerate(zip(table[-1], rows[0], strict=True) if rows else []):
        merges = any(
            upper[column] is lower[column]
            for upper, lower in zip(table[1:] + rows, (table + rows)[2:], strict=False)
        )
        if merges and not below.text:
            for row in (row for row in rows if row[column] is below):
                row[column] = above
        elif merges and not above.text:
            for row in (row for row in table if row[column] is above):
                row[column] = below
    table += rows
    return True
