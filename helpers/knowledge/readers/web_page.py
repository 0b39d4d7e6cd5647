"""HTML pages. Nothing is fetched, and no script is run."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from lxml import etree, html

from helpers.knowledge.readers.blocks import Block, Content, Unreadable, lowered, raised, struck_out
from helpers.knowledge.readers.grids import EMPTY, Cell, Grid, check_cell_count
from helpers.knowledge.readers.numerals import numeral
from helpers.knowledge.readers.tables import table_rows
from helpers.knowledge.readers.text import text_of
from helpers.language import Message

Element = Any
_UNSEEN = {"head", "script", "style", "template", "noscript", "nav", "svg", "rt", "rp", "select"}
# The styles that change what a text says, and the tag that does the same.
_STYLES = {
    "template": re.compile(r"display:none|visibility:hidden"),
    "del": re.compile(r"line-through"),
    "sup": re.compile(r"vertical-align:super"),
    "sub": re.compile(r"vertical-align:sub"),
}
_BLOCKS = set(html.defs.block_tags) - {"del", "ins"}
_BLOCKS |= {"article", "aside", "details", "figcaption", "figure", "footer", "header", "main"}
_BLOCKS |= {"section", "summary"}
_WRITTEN = {"sup": raised, "sub": lowered} | dict.fromkeys(["del", "s", "strike"], struck_out)
_LISTS = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}


def read_html(data: bytes) -> Content:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    page = etree.fromstring(text_of(data).encode(), parser)
    if any(error.level_name == "FATAL" for error in parser.error_log):  # It stopped reading there.
        raise Unreadable(Message("its tags are nested over 256 deep"))
    if page is None:
        return Content()
    _apply_styles(page)
    content = Content(_blocks(page))
    if not content.has_text() and page.xpath("//script"):
        raise Unreadable(Message("a script makes its text; print it to a PDF from a browser"))
    if not content.has_text() and page.xpath("//img"):
        raise Unreadable.scanned()
    if page.xpath("//iframe | //frame | //embed | //object"):
        content.warn(Message("an embedded file was not read"))
    if not page.xpath("//h1") and (title := page.findtext("head/title")):
        content.blocks.insert(0, Block(" ".join(title.split()), level=1))
    return content


def _apply_styles(page: Element) -> None:
    """An element's own style, and the page's rules for one class. Linked sheets are not read."""
    sheet = "".join("".join(page.xpath("//style/text()")).split())
    sheet = re.sub(r"@[^{}@]*+\{(?:[^{}]*+\{[^{}]*+\})*+\}", "", sheet)  # For print, or for phones.
    by_class: dict[str, str] = defaultdict(str)
    for selectors, _, style in (rule.partition("{") for rule in sheet.split("}")):
        for selector in selectors.split(","):
            by_class[selector.removeprefix("span")] += style
    for element in page.xpath("//body//*[@style or @class]"):
        styles = [by_class.get(f".{name}", "") for name in element.get("class", "").split()]
        style = "".join([*styles, *element.get("style", "").split()]).lower()
        for tag, pattern in _STYLES.items():
            # A later class may show what an earlier one hid, as with the open one of some tabs.
            if pattern.search(style) and "display:block" not in style:
                if tag == "template" or element.tag not in _BLOCKS:
                    element.tag = tag
                break


def _blocks(element: Element) -> Iterator[Block]:
    line = ""
    for piece in [*_pieces(element), Block("")]:
        if isinstance(piece, str):
            line += piece
            continue
        if line.strip():
            yield Block(re.sub(r" *\n *", "\n", re.sub(" +", " ", line)))
        line = ""
        if piece.text:
            yield piece


def _text(element: Element) -> str:
    return " ".join(f"({b.text})" if b.is_row else b.text for b in _blocks(element))


def _is_seen(element: Element) -> bool:
    return element.tag not in _UNSEEN and element.get("hidden") is None


def _pieces(parent: Element) -> Iterator[str | Block]:
    """Running text, and the blocks that interrupt it. An empty block just ends the paragraph."""
    number = _whole(parent.get("start"), 1) - 1
    yield re.sub(r"\s+", " ", parent.text or "")
    for element in parent:
        tag = element.tag
        if not _is_seen(element):
            pass
        elif re.fullmatch("h[1-6]", tag):
            yield Block(" ".join(_text(element).split()), level=int(tag[1]))
        elif tag == "table" and _holds_data(element):
            yield from (Block(_text(caption)) for caption in element.iterfind("caption"))
            yield from table_rows(_grid(element))
        elif tag == "pre":
            yield Block(element.text_content())
        elif tag == "li" and parent.tag == "ol":
            number = _whole(element.get("value"), number + 1)
            first, *rest = [*_blocks(element), Block("")]
            label = numeral(number, _LISTS.get(parent.get("type"), "decimal"))
            yield from [Block(f"{label}. {first.text}", first.level), *rest]
        elif tag in _WRITTEN:
            yield _WRITTEN[tag](_text(element))
        elif tag == "br":
            yield "\n"
        elif tag == "img":
            yield f" {element.get('alt')} " if element.get("alt") else ""
        elif tag in _BLOCKS:
            yield Block("")
            yield from _pieces(element)
            yield Block("")
        else:
            yield from _pieces(element)
        yield re.sub(r"\s+", " ", element.tail or "")


def _holds_data(table: Element) -> bool:
    """Older pages use a table to lay out their headings and other tables."""
    return table.get("role") != "presentation" and not table.xpath(".//table | .//h1 | .//h2")


def _grid(table: Element) -> Grid:
    rows = [
        row
        for part in ("thead/tr", "tr | tbody/tr | form/tr", "tfoot/tr")
        for row in table.xpath(part)
        if _is_seen(row)
    ]
    cells: list[dict[int, Cell]] = [{} for _ in rows]
    count = 0
    for top, row in enumerate(rows):
        left = 0
        for element in filter(_is_seen, row.iterchildren("td", "th")):
            while left in cells[top]:
                left += 1
            text = _text(element)
            bold = "".join(element.xpath(".//b//text() | .//strong//text()")).split()
            marked = element.tag == "th" or row.getparent().tag == "thead" or bold == text.split()
            cell, width = Cell(text, marked), _whole(element.get("colspan"), 1) or 1
            for covered in cells[top : top + (_whole(element.get("rowspan"), 1) or len(rows))]:
                check_cell_count(count := count + width)
                covered.update(dict.fromkeys(range(left, left + width), cell))
    widths = [max(row, default=-1) + 1 for row in cells]
    check_cell_count(sum(widths))
    return [[row.get(n, EMPTY) for n in range(w)] for row, w in zip(cells, widths, strict=True)]


def _whole(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r" *\d{1,9} *", text) else default
