"""A table's rows as `label: value`, so that each makes sense alone. No pairing is made up."""

from collections.abc import Iterator
from itertools import pairwise

from helpers.knowledge.readers.blocks import Block, Place
from helpers.knowledge.readers.grids import Grid, Row, cells_of, texts_of, transposed
from helpers.knowledge.readers.labels import is_label, is_value
from helpers.knowledge.readers.table_layout import (
    Labels,
    captions_and_rows,
    divides,
    find_labels,
    is_form_row,
    stacked_tables,
)

_SHORT = 60  # A title up to this length is repeated in each row.
_Written = Iterator[tuple[Row, list[str]]]  # Each row, and the parts of its text.


def table_rows(grid: Grid, expect_header: bool = False) -> Iterator[Block]:
    """`expect_header` is for formats whose first row is usually a header, though it need not be."""
    captions, rows = captions_and_rows(grid)
    titles = []
    for row in captions:
        if len(caption := " ".join(texts_of(row))) > _SHORT:
            yield Block(caption, place=_place(row))
        else:
            titles.append(caption)
    for table in filter(None, stacked_tables(rows)):
        is_box = len(table[0]) == 1  # Around some text, more than a table.
        for row, parts in _written(table, expect_header):
            yield Block("; ".join([*titles, *parts]), is_row=not is_box, place=_place(row))


def _written(rows: Grid, expect_header: bool) -> _Written:
    match find_labels(rows, expect_header):
        case Labels.ON_TOP:
            return _as_named(rows)
        case Labels.AT_THE_SIDE:
            return _as_named(transposed(rows))
        case Labels.BEFORE_EACH_VALUE:
            return ((row, _in_pairs(row)) for row in rows)
        case Labels.UNKNOWN:
            return _as_seen(rows)


def _as_named(rows: Grid) -> _Written:
    depth = 1
    while depth < len(rows) - 1 and divides(rows[depth - 1], rows[depth]):
        depth += 1
    names = [" ".join(texts_of(column)) for column in transposed(rows[:depth])]
    names = [name.rstrip(":： ") for name in names]
    header = list(map(texts_of, rows[:depth]))
    group: list[str] = []
    for row, following in pairwise([*rows[depth:], []]):
        if len(cells_of(row)) == 1:  # One cell across the table: a group's heading, or a note.
            group = [row[0].text] if following and len(row[0].text) <= _SHORT else []
            if not group or len(cells_of(following)) == 1:
                yield row, [row[0].text]
        elif len(texts_of(row)) > 2 and is_form_row(row):  # Such as who signed it, and when.
            yield row, _in_pairs(row)
        elif texts_of(row) not in header:  # Long tables repeat their header.
            named = [
                f"{name}: {cell.text}" if name else cell.text
                for column, (name, cell) in enumerate(zip(names, row, strict=True))
                if cell.text and not (column and cell is row[0])  # A wide "Total" is no value.
            ]
            yield row, [*group, *dict.fromkeys(named)]


def _in_pairs(row: Row) -> list[str]:
    texts = [cell.text for cell in cells_of(row)]
    if len(texts) % 2:
        texts = texts_of(row)
    if len(texts) % 2:
        return [" | ".join(texts)]
    return [
        f"{label.rstrip(':： ')}: {value}" if label and value else label + value
        for label, value in zip(texts[::2], texts[1::2], strict=True)
        if label or value
    ]


def _as_seen(rows: Grid) -> _Written:
    """With `|` between the cells, and the first row above each other, in case it is a header."""
    lines = [" | ".join(cell.text for cell in row) for row in rows]
    pairs = sum(is_label(row[0].text) or is_value(row[-1].text) for row in rows)
    if len(rows[0]) == 2 and 2 * pairs >= len(rows):
        yield from ((row, _in_pairs(row)) for row in rows)  # These belong together either way.
    elif len(rows) == 1 and is_form_row(rows[0]):
        yield rows[0], _in_pairs(rows[0])
    elif len(rows) == 1 or len(rows[0]) == 1:
        yield from ((row, [line]) for row, line in zip(rows, lines, strict=True))
    else:
        for row, line in zip(rows[1:], lines[1:], strict=True):
            yield row, [f"{lines[0]}\n{line}"]


def _place(row: Row) -> Place:
    """The last page that the row's text is on. A merged cell may have begun on an earlier one."""
    return max((cell.place for cell in row), key=lambda place: list(place.values()))
