"""Excel workbooks."""

import io
import warnings
from collections import defaultdict
from dataclasses import replace
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_excel

from helpers.knowledge.readers.blocks import (
    Block,
    Content,
    Place,
    listed,
    lowered,
    raised,
    struck_out,
)
from helpers.knowledge.readers.cell_formats import shown
from helpers.knowledge.readers.grids import EMPTY, Cell, Grid, check_cell_count
from helpers.knowledge.readers.office import Element, Package, is_on
from helpers.knowledge.readers.sheets import sheet_rows
from helpers.language import Message

# Chinese and Japanese Excel have date and time formats that openpyxl takes for plain numbers.
_ASIAN_DATES = {*range(27, 37), *range(50, 59)}


def read_workbook(data: bytes) -> Content:
    package, content = Package(data, ".xlsx"), Content()
    parts = {link_id: name for link_id, _, name in package.links(package.main)}
    sheets: dict[str, list[str]] = defaultdict(list)  # The names of those with each shortcoming.
    with warnings.catch_warnings(action="ignore"):  # About features that it could not save again.
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, rich_text=True
        )
        for entry in package.xml(package.main).iterfind("sheets/sheet"):
            name = entry.get("name")
            if entry.get("state", "visible") != "visible":
                sheets["hidden"].append(name)
                continue
            # openpyxl's quick mode gives no merged cells, hidden rows or drawings.
            layout = package.xml(parts[entry.get("id")])
            for kind, found in _shortcomings(layout).items():
                sheets[kind] += [name] * found
            if layout.tag == "worksheet" and (grid := _grid(book[name], layout, book.epoch)):
                heading = Block(name, level=1, place={"sheet": name})
                content.add([heading, *sheet_rows(grid)])
    messages = {
        "hidden": Message("hidden sheets were left out: {names}"),
        "rows": Message("hidden rows or columns were left out of {names}"),
        "formulas": Message("formulas in {names} have no saved result; open and save it in Excel"),
        "drawings": Message("charts, pictures or comments in {names} were not read"),
    }
    for kind, message in messages.items():
        if sheets[kind]:
            content.warn(Message(message.template, {"names": listed(sheets[kind])}))
    return content


def _shortcomings(layout: Element) -> dict[str, bool]:
    return {
        "rows": any(
            map(is_on, layout.xpath("cols/col/@hidden | sheetData/row[c/v or c/is]/@hidden"))
        ),
        "formulas": bool(layout.xpath("sheetData/row/c[f and not(string(v)) and not(@t='str')]")),
        "drawings": bool(layout.xpath("drawing | legacyDrawing")),
    }


def _grid(sheet: Any, layout: Element, epoch: Any) -> Grid:
    """Only as far as there are values: formatting often reaches the sheet's last row."""
    filled = [coordinate_to_tuple(name) for name in layout.xpath("sheetData/row/c[v or is]/@r")]
    height, width = map(max, zip(*filled, strict=True)) if filled else (None, None)
    check_cell_count((height or 0) * (width or 0))
    sheet.reset_dimensions()  # Some programs state the wrong size.
    place: Place = {"sheet": sheet.title}
    rows = sheet.iter_rows(max_row=height, max_col=width) if layout.xpath("//c[v or is]") else []
    grid = [[_cell(cell, place, epoch) for cell in row] for row in rows]
    # In its quick mode, openpyxl drops the formatting of text that is stored in the cell itself.
    for element in layout.xpath("sheetData/row/c[@r]/is[r]"):
        top, left = coordinate_to_tuple(element.getparent().get("r"))
        text = _formatted(CellRichText.from_tree(element))
        grid[top - 1][left - 1] = replace(grid[top - 1][left - 1], text=text)

    covered = 0
    for cells in layout.xpath("mergeCells/mergeCell/@ref"):
        left, top, right, bottom = range_boundaries(cells)
        for row in grid[top - 1 : bottom]:
            check_cell_count(covered := covered + len(row[left - 1 : right]))
            row[left - 1 : right] = grid[top - 1][left - 1 : left] * len(row[left - 1 : right])

    hidden_rows = {int(e.get("r")) for e in layout.iter("row") if is_on(e.get("hidden"))}
    spans = [(e.get("min"), e.get("max")) for e in layout.iter("col") if is_on(e.get("hidden"))]
    hidden = {n for low, high in spans for n in range(int(low), min(int(high), 16_384) + 1)}
    return [
        [cell for column, cell in enumerate(row, start=1) if column not in hidden]
        for number, row in enumerate(grid, start=1)
        if number not in hidden_rows
    ]


def _cell(cell: Any, place: Place, epoch: Any) -> Cell:
    value, number_format = cell.value, cell.number_format
    if value is None:
        return EMPTY
    if isinstance(value, int | float) and cell.style_array.numFmtId in _ASIAN_DATES:
        value, number_format = from_excel(value, epoch), "ymdh" if value % 1 else "ymd"
    runs = value if isinstance(value, CellRichText) else [shown(value, number_format)]
    return Cell(_formatted(runs, cell.font), bool(cell.font.b), place)


def _formatted(runs: list[Any], cell_font: Any = DEFAULT_FONT) -> str:
    text = ""
    for run in runs:
        font = getattr(run, "font", cell_font)
        shift = {"superscript": raised, "subscript": lowered}.get(font.vertAlign, str)
        text += struck_out(str(run)) if font.strike else shift(str(run))
    return text
