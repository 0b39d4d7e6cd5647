"""The ruled tables on a PDF page."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from helpers.knowledge.readers.blocks import Place
from helpers.knowledge.readers.pdf_characters import Character
from helpers.knowledge.readers.pdf_columns import Piece
from helpers.knowledge.readers.tables import EMPTY, Cell, Grid

Box = tuple[float, float, float, float]  # Left, top, right and bottom.


def take_tables(
    page: Any, characters: list[Character], text_of: Callable[[list[Character]], str]
) -> tuple[list[Piece], list[Character]]:
    """The tables, and the characters that are in none of them."""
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
        if len(lefts) > 1 and inside:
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


def _find_tables(page: Any) -> Any:
    """Only borders part cells. Shading does so only where a table has no borders at all."""
    ruled = page.filter(lambda item: item["object_type"] != "rect" or not _is_shading(item))
    for candidate in (ruled, page):
        finder = candidate.debug_tablefinder()
        if sides := _open_sides(finder.edges):
            finder = candidate.debug_tablefinder({"explicit_vertical_lines": sides})
        if finder.tables:
            break
    return finder.tables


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
