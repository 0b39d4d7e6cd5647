"""PDF files, whose paragraphs, headings and tables must be told from their layout."""

import io
import logging
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFEncryptionError
from pdfplumber.utils.exceptions import PdfminerException
from tqdm import tqdm

from helpers.knowledge.blocks import Block, Content, Unreadable, table_rows

MAX_PAGES = 500
_CHINESE = re.compile(r"[\u2e80-\u9fff\uff00-\uffef]")
_UNMAPPED_GLYPH = re.compile(r"\(cid:\d+\)|\x00")

# It logs a warning for each oddity of each font, which no user can act on.
logging.getLogger("pdfminer").setLevel(logging.ERROR)

Grid = list[list[str | None]]


@dataclass
class _Line:
    text: str
    size: int
    top: float
    bottom: float


def read_pdf(data: bytes) -> Content:
    try:
        pdf = pdfplumber.open(io.BytesIO(data))
    except PdfminerException as error:
        if error.args and isinstance(error.args[0], PDFEncryptionError):
            raise Unreadable("it is encrypted; save a copy without the password") from None
        raise
    with pdf:
        if len(pdf.pages) > MAX_PAGES:
            raise Unreadable(f"it is too large, at over {MAX_PAGES} pages; split it")
        progress = tqdm(pdf.pages, "Reading a PDF", leave=False, disable=len(pdf.pages) < 20)
        pages, pictured = [], []
        for page in progress:
            pages.append(_items(page))
            if not pages[-1] and (page.images or page.curves or page.chars):
                pictured.append(page.page_number)
            page.close()  # Else every page's layout stays in memory.
    if pictured and not any(pages):
        raise Unreadable("it has no text, so it is probably scanned; run OCR on it first")
    numbers = ", ".join(map(str, pictured))
    return Content(_blocks(pages), numbers and f"no text on page {numbers}, probably scanned")


def _items(page: Any) -> list[_Line | Grid]:
    """A page's lines and tables, from top to bottom."""
    placed: list[tuple[float, _Line | Grid]] = []
    prose = page
    for table in page.find_tables():
        grid = _merged_cells_filled(table)
        if len(grid) > 1 and len(grid[0]) > 1 and any(map(any, grid)):
            placed.append((table.bbox[1], grid))
            prose = prose.outside_bbox(table.bbox, strict=False)
    # A tolerance that follows the font size keeps the spaces of tightly set text.
    for line in prose.extract_text_lines(x_tolerance_ratio=0.15):
        if text := _UNMAPPED_GLYPH.sub("", line["text"]).strip():
            size = Counter(round(char["size"]) for char in line["chars"]).most_common(1)[0][0]
            placed.append((line["top"], _Line(text, size, line["top"], line["bottom"])))
    return [item for _, item in sorted(placed, key=lambda pair: pair[0])]


def _merged_cells_filled(table: Any) -> Grid:
    """pdfplumber gives None where a cell above reaches down into a row."""
    grid: Grid = [
        [cell and _unwrapped(cell.split("\n")) for cell in row] for row in table.extract()
    ]
    boxes = [list(row.cells) for row in table.rows]
    for index in range(1, len(grid)):
        top = table.rows[index].bbox[1]
        for column, box in enumerate(boxes[index - 1]):
            if grid[index][column] is None and box and box[3] > top + 1:
                grid[index][column], boxes[index][column] = grid[index - 1][column], box
    return grid


def _unwrapped(lines: list[str]) -> str:
    """Chinese wraps in the middle of a word, so its lines are joined without a space."""
    text = ""
    for line in lines:
        text += line if not text or _CHINESE.search(text[-1] + line[:1]) else f" {line}"
    return text


def _blocks(pages: list[list[_Line | Grid]]) -> list[Block]:
    sizes: Counter[int] = Counter()
    for line in (item for items in pages for item in items if isinstance(item, _Line)):
        sizes[line.size] += len(line.text)
    body = max(sizes, key=sizes.__getitem__, default=0)
    heading_sizes = sorted((size for size in sizes if size > body * 1.1), reverse=True)
    levels = {size: level for level, size in enumerate(heading_sizes, start=1)}

    blocks: list[Block] = []
    open_columns: list[str | None] = []  # Of a table that was the last thing on the page before.
    for number, items in enumerate(pages, start=1):
        groups = _paragraphs(items)
        for position, group in enumerate(groups):
            first = group[0]
            if isinstance(first, _Line):
                text = _unwrapped([line.text for line in group])
                blocks.append(Block(text, levels.get(first.size, 0), page=number))
                open_columns = []
                continue
            if position == 0 and len(first) == len(open_columns) and first != open_columns:
                group = [open_columns, *group]
            blocks += table_rows(group, number)
            open_columns = next((row for row in group if all(row[1:])), group[0])
    return blocks


def _paragraphs(items: list[_Line | Grid]) -> list[list[Any]]:
    """Tables as they are, and lines grouped where they are the same size and close together."""
    groups: list[list[Any]] = []
    for item in items:
        last = groups[-1][-1] if groups else None
        if not isinstance(item, _Line):
            groups.append(item)
        elif isinstance(last, _Line) and last.size == item.size > item.top - last.bottom:
            groups[-1].append(item)
        elif not item.text.strip("-– ").isdigit():  # A number alone is the page's.
            groups.append([item])
    return groups
