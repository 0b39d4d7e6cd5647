"""A table's rows as `label: value`, so that each makes sense on its own.

The labels may be across the top, down the side, or before each value as in a form. The file's
formatting is believed first, and then the words. Where neither tells, no pairing is made up.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from helpers.knowledge.readers.blocks import Block, Place, tidy, too_large
from helpers.knowledge.readers.labels import is_label, is_value, naming
from helpers.language import translatable

MAX_CELLS = 1_000_000
_SAMPLE = 20  # Rows that are enough to tell a table's layout.
_SHORT = 60  # A title up to this length is repeated in each row.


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


class _Labels(Enum):
    ON_TOP = auto()
    AT_THE_SIDE = auto()
    BEFORE_EACH_VALUE = auto()
    UNKNOWN = auto()


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise too_large(MAX_CELLS, translatable("{count} cells"))


def table_rows(grid: Iterable[Row], expect_header: bool = False) -> Iterator[Block]:
    """`expect_header` is for formats whose first row is usually a header, though it need not be."""
    captions, rows = _captions_and_rows(_trimmed(grid))
    if len(rows) < 2 or len(rows[0]) == 1:  # A box around some text, more than a table.
        yield from (_line(row, " ") for row in captions)
        yield from (_line(row, ": " if _is_pair(row) else " | ") for row in rows)
        return
    lines = [_line(row, " ") for row in captions]
    yield from (line for line in lines if len(line.text) > _SHORT)
    titles = [line.text for line in lines if len(line.text) <= _SHORT]
    labels = _find_labels(rows, expect_header)
    if labels is _Labels.AT_THE_SIDE:
        rows = [list(column) for column in zip(*rows, strict=True)]
    write = {_Labels.BEFORE_EACH_VALUE: _as_form, _Labels.UNKNOWN: _as_seen}.get(labels, _as_named)
    for row, parts in write(rows):
        yield Block("; ".join([*titles, *parts]), is_row=True, place=_place(row))


def starts_a_table(grid: Grid, before: Grid) -> bool:
    """After a gap or a page break: is this a new table, or more rows of the one before?"""
    rows = _captions_and_rows(_trimmed(grid))[1]
    labels = _find_labels(rows, False) if len(rows) > 1 and len(rows[0]) > 1 else _Labels.UNKNOWN
    used, used_before = _used_columns(grid), _used_columns(before[:_SAMPLE])
    if labels is _Labels.ON_TOP:
        return True
    return used != used_before and (labels is not _Labels.UNKNOWN or not used & used_before)


def _used_columns(grid: Grid) -> set[int]:
    return {column for row in grid for column, cell in enumerate(row) if cell.text}


def _trimmed(grid: Iterable[Row]) -> Grid:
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
    return [list(row) for row in zip(*kept, strict=True)]


def _captions_and_rows(rows: Grid) -> tuple[Grid, Grid]:
    """A title, a date or a note above the column names fills much less of its row than they do."""
    count = 0
    while count < min(len(rows) - 1, _SAMPLE):
        row, filled = rows[count], _texts(rows[count])
        names_columns = not row[0].text and (len(row) == 2 or len(filled) > 1)
        sparse = 2 * sum(bool(cell.text) for cell in row) <= len(row) and not _is_pair(row)
        if names_columns or not (len(filled) == 1 or sparse):
            break
        count += 1
    if not any(len(_texts(row)) > 1 for row in rows[count : count + _SAMPLE]):
        return [], rows
    return rows[:count], _trimmed(rows[count:]) if count else rows


def _find_labels(rows: Grid, expect_header: bool) -> _Labels:
    top = _cells(rows[0])
    body = [row for row in rows[1:_SAMPLE] if len(_cells(row)) > 1] or rows[1:2]
    in_pairs = [_cells(row) for row in [rows[0], *body]]
    could_be_form = all(len(row) % 2 == 0 for row in in_pairs)
    marks = [[cell.marked for cell in row if cell.text] for row in in_pairs]
    if all(marks[0]) and not all(marks[-1]):
        return _Labels.ON_TOP
    if could_be_form and all(_marks_alternate(row) for row in in_pairs):
        return _Labels.BEFORE_EACH_VALUE
    across = naming([cell.text for cell in top[1:]])
    if all(row[0].marked for row in in_pairs) and not any(marks[0][1:]) and across <= 0:
        return _Labels.BEFORE_EACH_VALUE if len(top) == 2 else _Labels.AT_THE_SIDE

    if could_be_form:
        # In a form, these would be labels, and those would be the first values.
        these = [[cell.text for cell in row[::2]] for row in in_pairs[1:]]
        columns = [naming([row[n] for row in these if n < len(row)]) for n in range(len(top) // 2)]
        those = naming([cell.text for cell in top[1::2]])
        if (share := sum(columns) / len(columns)) > those and share >= 0.5 and min(columns) >= 0:
            return _Labels.BEFORE_EACH_VALUE if min(columns) > 0 else _Labels.UNKNOWN
    if not top[0].text:
        return _Labels.ON_TOP
    down = naming([row[0].text for row in body])
    wide = len(top) > 2
    labels_at_the_side = down > max(across, 0.5) if wide else down >= across and down > 0
    if labels_at_the_side or any(is_value(cell.text) for cell in top):
        return _Labels.UNKNOWN
    if across >= 0.5 or (wide and expect_header):
        return _Labels.ON_TOP
    # Words above a column of figures. With two columns, they may still be a form's first line.
    columns_of_figures = any(
        name.text and len(values := _texts(list(column))) and all(map(is_value, values))
        for name, *column in zip(rows[0], *body, strict=True)
    )
    complete = all(cell.text and not any(map(str.isdigit, cell.text)) for cell in top)
    if columns_of_figures and complete and (wide or expect_header or len(body) > 2):
        return _Labels.ON_TOP
    return _Labels.UNKNOWN


def _marks_alternate(row: Row) -> bool:
    return all(cell.marked == (n % 2 == 0) for n, cell in enumerate(row) if cell.text)


def _as_named(rows: Grid) -> Iterator[tuple[Row, list[str]]]:
    depth = 1
    while depth < len(rows) - 1 and _divides(rows[depth - 1], rows[depth]):
        depth += 1
    names = [" ".join(_texts(list(column))) for column in zip(*rows[:depth], strict=True)]
    header = [[cell.text for cell in row] for row in rows[:depth]]
    group: list[str] = []
    for row, following in pairwise([*rows[depth:], []]):
        if len(_cells(row)) == 1:  # One cell across the table: a group's heading, or a note.
            group = [row[0].text] if following and len(row[0].text) <= _SHORT else []
            if not group or len(_cells(following)) == 1:
                yield row, [row[0].text]
        elif [cell.text for cell in row] not in header:  # Long tables repeat their header.
            named = [(name, cell.text) for name, cell in zip(names, row, strict=True) if cell.text]
            yield row, [*group, *dict.fromkeys(": ".join(filter(None, pair)) for pair in named)]


def _divides(header: Row, below: Row) -> bool:
    """Is this a second row of names, as "Junior" and "Senior" are under a wide "Hotel"?"""
    columns = list(zip(header, below, strict=True))
    divided = any(a is b and a.text and x is not y for (a, x), (b, y) in pairwise(columns))
    return divided and (
        any(above is cell or not cell.text for above, cell in columns)
        or all(cell.marked for cell in below)
        or not any(is_value(cell.text) for cell in below)
    )


def _as_form(rows: Grid) -> Iterator[tuple[Row, list[str]]]:
    for row in rows:
        cells = _cells(row)
        if len(cells) % 2:
            yield row, [" | ".join(_texts(row))]
        else:
            pairs = (cells[start : start + 2] for start in range(0, len(cells), 2))
            yield row, [text for pair in pairs if (text := _line(pair, ": ").text)]


def _as_seen(rows: Grid) -> Iterator[tuple[Row, list[str]]]:
    """Two cells side by side belong together either way. A wider row is shown under the first."""
    if len(rows[0]) == 2:
        yield from _as_form(rows)
        return
    first, *others = (" | ".join(cell.text for cell in row) for row in rows)
    for row, line in zip(rows[1:], others, strict=True):
        yield row, [f"{first}\n{line}"]


def _is_pair(row: Row) -> bool:
    texts = _texts(row)
    return len(texts) == 2 and is_label(texts[0]) and not is_label(texts[1])


def _cells(row: Row) -> Row:
    """Each merged cell once."""
    return [
        cell
        for left, cell in pairwise([None, *row])
        if cell and (cell is not left or cell is EMPTY)
    ]


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in _cells(row) if cell.text]


def _line(row: Row, separator: str) -> Block:
    texts = _texts(row)
    if separator == ": " and len(texts) == 2:
        texts[0] = texts[0].rstrip(":： ")
    return Block(separator.join(texts), place=_place(row))


def _place(row: Row) -> Place:
    """The last page that the row's text is on. A merged cell may have begun on an earlier one."""
    return max((cell.place for cell in row), key=lambda place: list(place.values()))
