"""PowerPoint presentations."""

import io
import re
from collections.abc import Iterator
from typing import Any

import pptx
from openpyxl.styles.numbers import is_date_format
from openpyxl.utils.datetime import from_excel

from helpers.knowledge.readers.blocks import (
    Block,
    Content,
    Place,
    Unreadable,
    listed,
    lowered,
    raised,
    struck_out,
    too_large,
)
from helpers.knowledge.readers.cell_formats import shown
from helpers.knowledge.readers.grids import Cell, Grid
from helpers.knowledge.readers.numerals import numeral
from helpers.knowledge.readers.office import NOT_READ, Package, is_on
from helpers.knowledge.readers.tables import table_rows
from helpers.language import Message, translatable

MAX_SLIDES = 500
_STYLES = {
    "alphaLc": "lowerLetter",
    "alphaUc": "upperLetter",
    "romanLc": "lowerRoman",
    "romanUc": "upperRoman",
    "circleNum": "decimalEnclosedCircle",
    "ea1": "chineseCounting",
}
_BRACKETS = {"ParenBoth": "({})", "ParenR": "{})", "Plain": "{}"}


def read_slides(data: bytes) -> Content:
    package = Package(data, ".pptx")
    if len(package.linked(package.main, "slide")) > MAX_SLIDES:
        raise too_large(MAX_SLIDES, translatable("{count} slides"))
    deck: Any = pptx.Presentation(io.BytesIO(data))
    content, hidden, pictured = Content(), [], []
    for number, slide in enumerate(deck.slides, start=1):
        if not is_on(slide.element.get("show", "1")):
            hidden.append(number)
            continue
        place: Place = {"slide": number}
        title = slide.shapes.title
        # An empty heading still ends the one before it.
        content.add(
            [Block(" ".join(_text(title.text_frame).split()) if title else "", 1, place=place)]
        )
        for shape in _in_reading_order(slide.shapes):
            if shape != title:
                content.add(_blocks(shape, place, content))
            area = (shape.width or 0) * (shape.height or 0)
            if (
                shape.element.xpath("p:blipFill")
                and area > deck.slide_width * deck.slide_height / 4
            ):
                pictured.append(number)
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
            content.add([Block(_text(notes), place=place)])
    if pictured and not content.has_text():
        raise Unreadable.scanned()
    if pictured:
        numbers = {"numbers": listed(dict.fromkeys(pictured))}
        content.warn(Message("a large picture on slide {numbers} was not read", numbers))
    if hidden:
        content.warn(Message("hidden slides were left out: {numbers}", {"numbers": listed(hidden)}))
    return content


def _in_reading_order(shapes: Any) -> Iterator[Any]:
    """From the top, but a box that stands right under another follows it, as under a heading."""
    waiting = sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0))
    while waiting:
        shape = waiting.pop(0)
        yield from _in_reading_order(shape.shapes) if hasattr(shape, "shapes") else [shape]
        if below := next((other for other in waiting[:10] if _is_heading_of(shape, other)), None):
            waiting.sort(key=lambda other: other is not below)


def _is_heading_of(upper: Any, lower: Any) -> bool:
    if not (upper.height and lower.height and upper.width and lower.width):
        return False
    gap = (lower.top or 0) - (upper.top or 0) - upper.height
    offset = abs((lower.left or 0) - (upper.left or 0)) + abs(lower.width - upper.width)
    return bool(abs(gap) < upper.height < lower.height / 2 and offset < upper.width / 5)


def _blocks(shape: Any, place: Place, content: Content) -> Iterator[Block]:
    if shape.element.xpath("*/p:nvPr/p:ph[@type='sldNum' or @type='dt']"):
        return
    if shape.has_text_frame:
        yield Block(_text(shape.text_frame), place=place)
    elif getattr(shape, "has_table", False):
        yield from table_rows(_grid(shape.table, place), shape.table.first_row)
    elif getattr(shape, "has_chart", False):
        yield from _chart_rows(shape.chart, place, content)
    elif kind := shape.element.xpath("a:graphic/a:graphicData/@uri"):
        content.warn(NOT_READ["diagram" if kind[0].endswith("diagram") else "object"])


def _text(frame: Any) -> str:
    lines = []
    counts: dict[int, int] = {}
    for paragraph in frame.paragraphs:
        element, depth = paragraph._element, paragraph.level
        text = "".join(map(_run, element.content_children))
        counts = {level: count for level, count in counts.items() if level <= depth}
        if text.strip() and (rule := element.xpath("a:pPr/a:buAutoNum")):
            counts[depth] = counts.get(depth, int(rule[0].get("startAt", 1)) - 1) + 1
            text = f"{_label(counts[depth], rule[0].get('type'))} {text}"
        elif text.strip():
            counts.pop(depth, None)
        lines.append(text)
    return "\n".join(lines)


def _label(number: int, scheme: str) -> str:
    style = next((name for start, name in _STYLES.items() if scheme.startswith(start)), "decimal")
    form = next((form for end, form in _BRACKETS.items() if scheme.endswith(end)), "{}.")
    return form.format(numeral(number, style))


def _run(run: Any) -> str:
    text: str = run.text.replace("\v", "\n")
    style: Any = next(run.iterfind("{*}rPr"), {})
    if style.get("strike", "noStrike") != "noStrike":
        return struck_out(text)
    shift = style.get("baseline", "0")
    return text if re.fullmatch("0%?", shift) else lowered(text) if "-" in shift else raised(text)


def _grid(table: Any, place: Place) -> Grid:
    grid = [
        [Cell(_text(c.text_frame), _is_bold(c.text_frame), place) for c in row.cells]
        for row in table.rows
    ]
    for top, row in enumerate(table.rows):
        for left, cell in enumerate(row.cells):
            for covered in grid[top : top + cell.span_height] if cell.is_merge_origin else []:
                span = slice(left, left + cell.span_width)
                covered[span] = [grid[top][left]] * len(covered[span])
    return grid


def _is_bold(frame: Any) -> bool:
    runs = [run for paragraph in frame.paragraphs for run in paragraph.runs]
    return bool(runs) and all(run.font.bold for run in runs)


def _chart_rows(chart: Any, place: Place, content: Content) -> Iterator[Block]:
    """The figures behind a chart, a row for each category."""
    if chart.has_title:
        yield Block(chart.chart_title.text_frame.text, place=place)
    for plot in chart.plots:
        if not len(plot.categories):
            content.warn(NOT_READ["chart"])
        for series in plot.series:
            number_format = "".join(series._element.xpath("c:val//c:formatCode/text()"))
            dated = is_date_format("".join(series._element.xpath("c:cat//c:formatCode/text()")))
            for label, value in zip(plot.categories, series.values, strict=False):
                category = shown(from_excel(float(label)), "ymd") if dated and label else label
                text = f"{category}; {series.name}: {shown(value, number_format)}"
                yield Block(text if value is not None else "", is_row=True, place=place)
