"""A table as a grid of cells, whichever kind of file it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from helpers.knowledge.readers.blocks import Place, tidy, too_large
from helpers.language import translatable

MAX_CELLS = 1_000_000


@dataclass(eq=False)
class Cell:
    """A merged cell is one object, which stands at every position that it covers."""

    text: str = ""
    marked: bool = False  # As a label: bold, shaded, or declared a header.
    place: Place = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.text = " ".join((self.text if self.text.isascii() else tidy(self.text)).split())


Row = list[Cell]
Grid = list[Row]
EMPTY = Cell()


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise too_large(MAX_CELLS, translatable("{count} cells"))


def trimmed(grid: Iterable[Row]) -> Grid:
    """A rectangle with no empty row, and no column that adds nothing to the one on its left."""
    rows = [row for row in grid if any(cell.text for cell in row)]
    width = max(map(len, rows), default=0)
    check_cell_count(width * len(rows))
    padded = [[EMPTY, *row, *[EMPTY] * (width - len(row))] for row in rows]
    kept = [
        column
        for left, column in pairwise(zip(*padded, strict=True))
        if any(cell.text and cell is not other for cell, other in zip(column, left, strict=True))
    ]
    return transposed(kept)


def transposed(grid: Iterable[Iterable[Cell]]) -> Grid:
    return [list(line) for line in zip(*grid, strict=True)]


def cells_of(row: Row) -> Row:
    """Each merged cell once."""
    return [cell for left, cell in pairwise([EMPTY, *row]) if cell is not left or cell is EMPTY]


def texts_of(row: Row) -> list[str]:
    return [cell.text for cell in cells_of(row) if cell.text]
