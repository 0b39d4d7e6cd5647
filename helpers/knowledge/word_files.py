"""Word documents."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.document import Document
from docx.oxml.ns import qn

from helpers.knowledge.blocks import Block, Content, Unreadable, table_rows

MAX_UNPACKED_BYTES = 100_000_000
MAX_XML_BYTES = 30_000_000
OLD_FORMAT = "it is in Word's old .doc format; save it as .docx"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # The container of both old and password-protected files.
# Tracked insertions and text boxes count. Word stores a text box twice, and moved text too.
_TEXT = (
    ".//*[self::w:t or self::w:br or self::w:noBreakHyphen or self::w:p"
    " or (self::w:tab and parent::w:r)]"
    "[not(ancestor::*[local-name()='Fallback'] or ancestor::w:moveFrom)]"
)
_MARKS = {qn("w:tab"): " ", qn("w:noBreakHyphen"): "-", qn("w:br"): "\n", qn("w:p"): "\n"}


def read_word(data: bytes) -> Content:
    if data.startswith(_OLE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("it is encrypted; save a copy without the password")
        raise Unreadable(OLD_FORMAT)
    members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    xml = sum(member.file_size for member in members if member.filename.endswith(".xml"))
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES or xml > MAX_XML_BYTES:
        raise Unreadable("it is too large when unpacked; split it into smaller files")
    document = docx.Document(io.BytesIO(data))
    blocks = list(_blocks(document.element.body, _heading_levels(document)))
    if not any(block.text.strip() for block in blocks) and len(document.inline_shapes):
        raise Unreadable("it holds only pictures, perhaps scanned pages; run OCR on it first")
    return Content(blocks)


def _heading_levels(document: Document) -> dict[str, int]:
    """By style id, which is a bare number in Chinese Word. Names stay English in the file."""
    levels = {}
    for style in document.styles:
        numbered = re.fullmatch(r"heading (\d)", (style.name or "").lower())
        outline = style.element.xpath("w:pPr/w:outlineLvl/@w:val")
        if style.name == "Title":
            levels[style.style_id] = 1
        elif numbered or outline:
            levels[style.style_id] = _level(int(numbered[1]) - 1 if numbered else int(outline[0]))
    return levels


def _level(outline_level: int) -> int:
    return outline_level + 2 if outline_level < 9 else 0  # Below the title; 9 means body text.


def _blocks(parent: Any, levels: dict[str, int]) -> Iterator[Block]:
    for element in parent:
        if element.tag == qn("w:p"):
            outline = element.xpath("w:pPr/w:outlineLvl/@w:val")
            level = _level(int(outline[0])) if outline else levels.get(element.style, 0)
            yield Block(_text(element), level)
        elif element.tag == qn("w:tbl"):
            yield from table_rows(_grid(element))
        elif element.tag in (qn("w:sdt"), qn("w:sdtContent")):  # A form field around paragraphs.
            yield from _blocks(element, levels)


def _text(element: Any) -> str:
    return "".join(_MARKS.get(part.tag) or part.text or "" for part in element.xpath(_TEXT))


def _grid(table: Any) -> Iterator[list[str]]:
    """A merged cell's text is repeated in every row and column that it covers."""
    above: list[str] = []
    for row in table.tr_lst:
        cells = [""] * min(row.grid_before, 63)  # Word allows 63 columns.
        for cell in row.xpath("w:tc | w:sdt/w:sdtContent/w:tc"):
            continued = cell.vMerge == "continue" and len(cells) < len(above)
            cells += [above[len(cells)] if continued else _text(cell)] * min(cell.grid_span, 63)
        yield (above := cells)
