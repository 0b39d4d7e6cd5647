"""Where a table's labels are: across the top, down the side, or before each value as in a form.

Formatting and the words themselves are the evidence. Where neither tells, the answer is UNKNOWN.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise

from helpers.knowledge.readers.grids import Grid, Row, cells_of, texts_of, transposed, trimmed
from helpers.knowledge.readers.labels import is_label, is_value, naming

_SAMPLE = 20  # Rows that are enough to tell a table's layout.
_PERIOD = re.compile(r"(?:19|20)\d\d(?:\W\d\d?){0,2}|\d+[年月].{0,5}")
_NAMES_A_PERIOD = re.compile("year|month|date|day|time|时间|日期|年|月", re.IGNORECASE)


class Labels(Enum):
    ON_TOP = auto()
    AT_THE_SIDE = auto()
    BEFORE_EACH_VALUE = auto()
    UNKNOWN = auto()


def captions_and_rows(grid: Grid) -> tuple[Grid, Grid]:
    """A title, a date or a note above the column names fills much less of its row than they do."""
    rows, count = trimmed(grid), 0
    while count < min(len(rows) - 1, _SAMPLE):
        row, filled, below = rows[count], texts_of(rows[count]), texts_of(rows[count + 1])
        if len(filled) > 1 and len(set(below)) < len(below) and not any(map(is_value, below)):
            # "Budget" and "Actual" over Q1, Q2, Q1, Q2: each reaches over the gap on its right.
            for column in range(1, len(row)):
                row[column] = row[column] if row[column].text else row[column - 1]
            break
        names_columns = not row[0].text and (len(row) == 2 or len(filled) > 1)
        sparse = 2 * sum(bool(cell.text) for cell in row) <= len(row) and not is_form_row(row)
        if names_columns or not (len(filled) == 1 or sparse):
            break
        count += 1
    if not any(len(texts_of(row)) > 1 for row in rows[count : count + _SAMPLE]):
        return [], rows
    return rows[:count], trimmed(rows[count:]) if count else rows


def stacked_tables(rows: Grid) -> Iterator[Grid]:
    """One grid may hold several tables, or a line of details above its real header."""
    start = 0
    for n in range(1, len(rows) - 1):
        above, row, below = rows[n - 1 : n + 2]
        if not all(cell.text and not is_value(cell.text) for cell in row) or divides(above, row):
            continue
        # Later rows may be bold or shaded just to be easier to read.
        stands_out = n < 5 and _is_marked(row) and not any(map(_is_marked, [*rows[:n], below]))
        heads_figures = len(cells_of(row)) > 2 and any(is_value(cell.text) for cell in below)
        is_header = stands_out or (heads_figures and naming(texts_of(row)) > 0.6)
        if is_header and len(cells_of(row)) > 1 and texts_of(row) != texts_of(rows[start]):
            yield trimmed(rows[start:n])
            start = n
    yield trimmed(rows[start:]) if start else rows


def starts_a_table(grid: Grid, before: Grid) -> bool:
    """After a gap or a page break: is this a new table, or more rows of the one before?"""
    labels = find_labels(captions_and_rows(grid[:_SAMPLE])[1], expect_header=False)
    used, used_before = _used_columns(grid), _used_columns(before[:_SAMPLE])
    moved = used != used_before and (labels is not Labels.UNKNOWN or not used & used_before)
    return labels is Labels.ON_TOP or moved


def find_labels(rows: Grid, expect_header: bool) -> Labels:
    body = [row for row in rows[1:_SAMPLE] if len(cells_of(row)) > 1]
    if not body:
        return Labels.UNKNOWN
    lines = [cells_of(row) for row in [rows[0], *body]]
    top = lines[0]
    if all(len(line) % 2 == 0 for line in lines) and _is_form(lines):
        return Labels.BEFORE_EACH_VALUE
    if _is_marked(top) and not _is_marked(lines[-1]):
        return Labels.ON_TOP
    across = naming([cell.text for cell in top[1:]])
    if all(line[0].marked for line in lines) and not any(c.marked for c in top[1:]) and across <= 0:
        return Labels.AT_THE_SIDE if len(top) > 2 else Labels.BEFORE_EACH_VALUE
    down = naming([row[0].text for row in body])
    if not top[0].text or (rows[0][0] is rows[1][0] and divides(*rows[:2])):
        return Labels.ON_TOP
    if down > max(across, 0.5) if len(top) > 2 else down >= max(across, 0.5):
        return Labels.UNKNOWN
    return Labels.ON_TOP if _reads_as_header(rows[0], body, expect_header) else Labels.UNKNOWN


def divides(header: Row, below: Row) -> bool:
    """Is this a second row of names, as "Junior" and "Senior" are under a wide "Hotel"?"""
    columns = list(zip(header, below, strict=True))
    divided = any(a is b and a.text and x is not y for (a, x), (b, y) in pairwise(columns))
    return divided and (
        any(above is cell or not cell.text for above, cell in columns)
        or _is_marked(below)
        or not any(is_value(cell.text) for cell in below)
    )


def is_form_row(row: Row) -> bool:
    texts = texts_of(row)
    return len(texts) % 2 == 0 and all(is_label(t) == (n % 2 == 0) for n, t in enumerate(texts))


def _is_form(lines: Grid) -> bool:
    """In a form, every other cell is a label, and the first row holds values like any other."""
    if all(c.marked == (n % 2 == 0) for line in lines for n, c in enumerate(line) if c.text):
        return True
    top, *body = [[cell.text for cell in line] for line in lines]
    columns = [naming([row[n] for row in body if n < len(row)]) for n in range(0, len(top), 2)]
    share = sum(columns) / len(columns)
    in_each_column = min(columns) > 0 or (min(columns) == 0 and all(map(is_label, top[::2])))
    return share >= 0.5 and share > naming(top[1::2]) and in_each_column


def _reads_as_header(top: Row, body: Grid, expect_header: bool) -> bool:
    corner, *names = [cell.text for cell in cells_of(top)]
    wide = len(names) > 1
    if is_label(corner) and wide and all(map(_PERIOD.fullmatch, names)):
        return not _NAMES_A_PERIOD.search(corner)  # "Date" before dates is a label at the side.
    if any(map(is_value, [corner, *names])):
        return False
    if naming(names) >= 0.5 or (wide and (expect_header or naming([corner, *names]) >= 0.5)):
        return True
    # Words above figures. With two columns, they may still be the first line of a form.
    figures = [bool(t := texts_of(column)) and all(map(is_value, t)) for column in transposed(body)]
    named = all(figures[1:]) or (any(figures) and any(map(is_label, [corner, *names])))
    complete = all(cell.text and not any(map(str.isdigit, cell.text)) for cell in top)
    return named and complete and (wide or expect_header or len(body) > 2)


def _is_marked(row: Row) -> bool:
    return all(cell.marked for cell in row if cell.text)


def _used_columns(grid: Grid) -> set[int]:
    return {column for row in grid for column, cell in enumerate(row) if cell.text}
