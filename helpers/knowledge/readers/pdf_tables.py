"""The tables on a PDF page: those with ruled lines, and text that is only set in columns."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from helpers.knowledge.readers.blocks import Place
from helpers.knowledge.readers.grids import EMPTY, Cell, Grid
from helpers.knowledge.readers.pdf_characters import Character
from helpers.knowledge.readers.pdf_columns import Piece, bands, text_pieces

Box = tuple[float, float, float, float]  # Left, top, right and bottom.
TextOf = Callable[[list[Character]], str]
_NUMBER = r"[\d.]+|[a-zA-Z]|[ivx]+|[一二三四五六七八九十]+"
_LIST_MARK = re.compile(rf"\W{{1,2}}|\W?(?:{_NUMBER})\W?|第.{{1,5}}")


def take_tables(
    page: Any, characters: list[Character], text_of: TextOf
) -> tuple[list[Piece], list[Character]]:
    """The ruled tables, and the characters that are in none of them."""
    place: Place = {"page": page.page_number}
    tables = []
    for table in _find_tables(page):
        lefts, tops = (sorted({box[side] for box in table.cells}) for side in (0, 1))
        boxes: dict[tuple[int, int], Box] = {
            (row, column): box
            for box in table.cells
            for row in range(tops.index(box[1]), bisect_right(tops, box[3] - 1))
            for column in range(lefts.index(box[0]), bisect_right(lefts, box[2] - 1))
        }
        inside: dict[Box | None, list[Character]] = defaultdict(list)
        for c in characters:
            x, y = (c["x0"] + c["x1"]) / 2, (c["top"] + c["bottom"]) / 2
            box = boxes.get((bisect_right(tops, y) - 1, bisect_right(lefts, x) - 1))
            inside[box if box and x < box[2] and y < box[3] else None].append(c)
        outside = inside.pop(None, [])
        if len(lefts) > 1 and inside and not _lacks_lines(inside):
            cells = {
                box: Cell(text_of(inside[box]), _is_bold(inside[box]), place) for box in table.cells
            }
            grid: Grid = [
                [cells[boxes[r, c]] if (r, c) in boxes else EMPTY for c in range(len(lefts))]
                for r in range(len(tops))
            ]
            outline: Box = table.bbox
            tables.append(Piece(*outline, table=grid))
            characters = outside
    return tables, characters


def _lacks_lines(cells: dict[Any, list[Character]]) -> bool:
    """Where only some lines are drawn, a "cell" holds several columns, or several rows."""
    rows: dict[float, list[list[list[Piece]]]] = defaultdict(list)  # Each cell's lines of pieces.
    for box, characters in cells.items():
        # One character alone is part of a label that is stretched, as 姓  名 is.
        pieces = [p for p in text_pieces(characters) if re.search(r"\S\S|\d", p.text)]
        rows[box[1]].append(bands(pieces))
    gapped = sum(len(line) > 1 for row in rows.values() for cell in row for line in cell)
    if gapped >= max(2, len(rows) / 2):
        return True
    return len(rows) <= 3 and any(
        len({len(cell) for cell in row}) == 1 and any(map(_is_column_of_figures, row))
        for row in rows.values()
    )


def _is_column_of_figures(lines: list[list[Piece]]) -> bool:
    return len(lines) > 1 and all(re.fullmatch(r"\W*\d[\d\W]*", line[0].text) for line in lines)


def with_unruled_tables(region: list[Piece], page: int, text_of: TextOf) -> Iterator[Piece]:
    """Lines that follow each other, and have gaps at the same places, become one table."""
    lines = bands([piece for piece in region if piece.table or piece.text.strip()])

    def has_gaps(line: list[Piece]) -> bool:
        first = min(line, key=lambda piece: piece.left)
        is_list_item = len(line) == 2 and _LIST_MARK.fullmatch(first.text.strip())
        return len(line) > 1 and not is_list_item and not any(piece.table for piece in line)

    for gapped, group in groupby(lines, has_gaps):
        rows = list(group)
        pieces = [piece for row in rows for piece in row]
        starts = _column_starts(pieces) if gapped and len(rows) > 1 else []
        if len(starts) < 2:
            yield from pieces
            continue
        grid = []
        for row in rows:
            cells: list[list[Character]] = [[] for _ in starts]
            for piece in row:
                cells[bisect_right(starts, piece.left) - 1] += piece.characters
            grid.append([Cell(text_of(cell), _is_bold(cell), {"page": page}) for cell in cells])
        yield Piece(starts[0], pieces[0].top, starts[-1], pieces[-1].bottom, table=grid)


def _column_starts(pieces: list[Piece]) -> list[float]:
    starts, right = [], float("-inf")
    for piece in sorted(pieces, key=lambda piece: piece.left):
        if piece.left > right:
            starts.append(piece.left)
        right = max(right, piece.right)
    return starts


def _find_tables(page: Any) -> Any:
    """Only lines part cells. Stripes of shading would cut through a merged one."""
    ruled = page.filter(lambda item: item["object_type"] != "rect" or not _is_shading(item))
    finder = ruled.debug_tablefinder()
    sides = _open_sides(finder.edges)
    return ruled.find_tables({"explicit_vertical_lines": sides}) if sides else finder.tables


def _is_shading(rectangle: dict[str, Any]) -> bool:
    return not rectangle["stroke"] and min(rectangle["width"], rectangle["height"]) > 3


def _open_sides(edges: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Borders for a table that has none on its left and right, or its outer columns are lost."""
    across = [edge for edge in edges if edge["orientation"] == "h"]
    down = [edge for edge in edges if edge["orientation"] == "v"]
    sides = []
    for edge in down if len(edges) < 1000 else []:  # More are a drawing.
        met = [
            other
            for other in across
            if edge["top"] - 3 < other["top"] < edge["bottom"] + 3
            and other["x0"] < edge["x0"] - 10 < edge["x0"] + 10 < other["x1"]
        ]
        if len(met) > 2:
            ends = (min(other["x0"] for other in met), max(other["x1"] for other in met))
            sides += [edge | {"x0": x, "x1": x, "object_type": "line"} for x in ends]
    return sides


def _is_bold(characters: list[Character]) -> bool:
    fonts = {character["fontname"].lower() for character in characters if character["text"].strip()}
    return bool(fonts) and all("bold" in font for font in fonts)
