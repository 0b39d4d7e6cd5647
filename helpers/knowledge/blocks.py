"""The common form into which every kind of file is read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

MAX_HEADING = 120  # A longer "heading" is a paragraph in the wrong style.


class Unreadable(Exception):
    """Why a file is skipped, and what to do about it."""


@dataclass(frozen=True)
class Block:
    """A paragraph, a table row, or (with a level from 1 up) a heading."""

    text: str
    level: int = 0
    is_row: bool = False
    page: int | None = None


@dataclass
class Content:
    blocks: list[Block] = field(default_factory=list)
    warning: str = ""


def table_rows(grid: Iterable[Iterable[str | None]], page: int | None = None) -> Iterator[Block]:
    """Each row as `column: value; column: value`, so that it makes sense on its own."""
    rows = [[" ".join((cell or "").split()) for cell in row] for row in grid]
    rows = [row for row in rows if any(row)]
    # A row with a single value, above the column names, is the table's title.
    titles = []
    while len(rows) > 2 and len(rows[1]) > 1 and len(set(filter(None, rows[0]))) == 1:
        if len(rows[0]) == 2 and not rows[0][0]:  # An empty corner, and one column's name.
            break
        titles.append(next(filter(None, rows.pop(0))))
    if len(rows) < 2 or len(rows[0]) == 1:  # A box around some text, more than a table.
        lines = [*titles, *(cell for row in rows for cell in dict.fromkeys(row) if cell)]
        yield from (Block(line, page=page) for line in lines)
        return
    names, *body = rows
    for row in body:
        named = zip([*names, *[""] * len(row)], row, strict=False)
        cells = [f"{name}: {value}" if name else value for name, value in named if value]
        yield Block("; ".join([*titles, *dict.fromkeys(cells)]), is_row=True, page=page)
