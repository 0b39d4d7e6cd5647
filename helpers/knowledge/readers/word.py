"""Word documents, read from their XML: python-docx gives neither clause numbers nor notes."""

from collections.abc import Iterator

from helpers.knowledge.readers.blocks import Block, Content, Unreadable
from helpers.knowledge.readers.grids import EMPTY, Cell, Grid
from helpers.knowledge.readers.office import Element, Package, is_on
from helpers.knowledge.readers.tables import table_rows
from helpers.knowledge.readers.word_numbering import Numbering
from helpers.knowledge.readers.word_styles import Styles, value_at
from helpers.knowledge.readers.word_text import LEFT_OUT, Paragraphs
from helpers.language import Message

_MAX_COLUMNS = 63  # Word's own limit.


def read_word(data: bytes) -> Content:
    package, content = Package(data, ".docx"), Content()

    def parts(*kinds: str) -> list[Element]:
        return [package.xml(name) for k in kinds for name in package.linked(package.main, k)]

    body = package.xml(package.main).find("body")
    styles = Styles(parts("styles"))
    numbering = Numbering(parts("numbering"), styles, content)
    reader = _Reader(styles, Paragraphs(styles, numbering, parts("footnotes", "endnotes"), content))
    content.add(reader.blocks(body))
    if not content.has_text() and body.xpath(".//drawing | .//pict"):
        raise Unreadable.scanned()
    # What is printed on every page, such as "Valid until 2027", is kept once.
    margins = (
        block.text.strip()
        for part in parts("header", "footer")
        for block in reader.blocks(_without_page_numbers(part))
    )
    content.blocks[:0] = map(Block, dict.fromkeys(margins))
    if any(len(part) for part in parts("comments")):
        content.warn(Message("its comments were not read"))
    return content


def _without_page_numbers(margin: Element) -> Element:
    numbered = ".//p[.//instrText[contains(., 'PAGE')] or .//fldSimple[contains(@instr, 'PAGE')]]"
    for paragraph in margin.xpath(numbered):
        if len("".join(paragraph.xpath(".//t/text()"))) < 20:  # Such as "Page 3 of 12".
            paragraph.clear()
    return margin


def _children(parent: Element, *tags: str) -> Iterator[Element]:
    """Also those inside a form field, a tracked insertion, or any other wrapper."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in LEFT_OUT:
            yield from _children(child, *tags)


class _Reader:
    def __init__(self, styles: Styles, paragraphs: Paragraphs) -> None:
        self._styles, self._paragraphs = styles, paragraphs

    def blocks(self, parent: Element) -> Iterator[Block]:
        for element in _children(parent, "p", "tbl", "altChunk"):
            if element.tag == "tbl":
                yield from table_rows(self._grid(element), self._styles_first_row(element))
            else:
                yield Block(self._paragraphs.text(element), self._styles.heading_level(element))

    def _styles_first_row(self, table: Element) -> bool:
        styles = self._styles.chain(value_at(table, "tblPr/tblStyle"))
        return any(style.find("tblStylePr[@type='firstRow']") is not None for style in styles)

    def _grid(self, table: Element) -> Grid:
        grid: Grid = [[]]
        for row in _children(table, "tr"):
            if row.find("trPr/del") is not None:
                continue
            cells = [EMPTY] * min(int(value_at(row, "trPr/gridBefore") or 0), _MAX_COLUMNS)
            for element in _children(row, "tc"):
                if _continues(element, "vMerge") and len(cells) < len(grid[-1]):
                    cell = grid[-1][len(cells)]
                elif _continues(element, "hMerge") and cells:
                    cell = cells[-1]
                else:
                    marked = is_on(value_at(row, "trPr/tblHeader")) or self._stands_out(element)
                    cell = Cell(self._cell_text(element), marked)
                cells += [cell] * min(int(value_at(element, "tcPr/gridSpan") or 1), _MAX_COLUMNS)
            grid.append(cells)
        return grid

    def _cell_text(self, cell: Element) -> str:
        """A table inside a cell keeps its rows apart with brackets."""
        return " ".join(f"({b.text})" if b.is_row else b.text for b in self.blocks(cell))

    def _stands_out(self, cell: Element) -> bool:
        shaded = any(
            fill.lower() not in ("auto", "ffffff") for fill in cell.xpath("tcPr/shd/@fill")
        )
        runs = [(run, p) for p in cell.iter("p") for run in p.xpath(".//r[normalize-space(t)]")]
        return shaded or (bool(runs) and all("b" in self._styles.of_run(*pair) for pair in runs))


def _continues(cell: Element, merge: str) -> bool:
    return value_at(cell, f"tcPr/{merge}") not in (None, "restart")
