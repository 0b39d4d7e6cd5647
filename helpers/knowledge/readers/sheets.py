"""The tables on a spreadsheet, which nothing but empty rows and columns marks out."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from helpers.knowledge.readers.blocks import Block
from helpers.knowledge.readers.grids import EMPTY, Grid, Row, check_cell_count
from helpers.knowledge.readers.table_layout import starts_a_table
from helpers.knowledge.readers.tables import table_rows


def sheet_rows(sheet: Grid) -> Iterator[Block]:
    width = max(map(len, sheet), default=0)
    check_cell_count(width * len(sheet))
    for band in _one_below_another([row + [EMPTY] * (width - len(row)) for row in sheet]):
        for table in _side_by_side(band):
            yield from table_rows(table, expect_header=True)


def _filled(row: Row) -> int:
    return len({cell for cell in row if cell.text})


def _one_below_another(sheet: Grid) -> Iterator[Grid]:
    """An empty row ends a table only if another one, with labels of its own, follows."""
    table: Grid = []
    loose: Grid = []  # Lines with a single value: the next table's title, or this one's last rows.
    for has_text, run in groupby(sheet, lambda row: _filled(row) > 0):
        rows = list(run) if has_text else []
        if all(_filled(row) == 1 for row in rows):
            loose += rows
            continue
        if sum(_filled(row) > 1 for row in table[:20]) > 1 and starts_a_table(rows, table):
            yield table
            table = []
        table += loose + rows
        loose = []
    yield table
    yield from ([row] for row in loose)  # Notes under the last table.


def _side_by_side(band: Grid) -> list[Grid]:
    """An empty column parts two tables if their names are the same, or their lengths are not."""
    used = [any(cell.text for cell in column) for column in zip(*band, strict=True)]
    runs = [list(run) for filled, run in groupby(range(len(used)), used.__getitem__) if filled]
    parts = [[[row[column] for column in run] for row in band] for run in runs]
    full = [[[cell.text for cell in row] for row in part if _filled(row) > 1] for part in parts]
    if all(full) and all(a[0] == b[0] or len(a) != len(b) for a, b in pairwise(full)):
        return parts
    return [band]
