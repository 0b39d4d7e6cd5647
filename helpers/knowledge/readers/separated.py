"""CSV files, with whichever separator they were saved."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from helpers.knowledge.readers.blocks import Content, Unreadable
from helpers.knowledge.readers.grids import Cell, check_cell_count
from helpers.knowledge.readers.sheets import sheet_rows
from helpers.knowledge.readers.text import text_of
from helpers.language import Message

_SEPARATORS = "\t;,|，"  # A tie goes to the first: "1,5;2,5" holds two numbers.


def read_csv(data: bytes) -> Content:
    text = text_of(data)
    if declared := re.match(r'"?sep=(.)"?[,;]*\s*?[\r\n]', text):  # A hint for Excel.
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _evenness(text, separator))
    check_cell_count(text.count(separator) + text.count("\n"))
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    # Unless it is strict, the reader takes the rest of the file for one cell, and says nothing.
    if text.count('"') % 2 and re.search(rf'(?:^|[{separator}\n])"[^"]*\Z', text):
        line = str(text.count("\n", 0, text.rindex('"')) + 1)
        raise Unreadable(Message("a quotation mark on line {line} is never closed", {"line": line}))
    return Content(sheet_rows([list(map(Cell, row)) for row in rows]))


def _evenness(text: str, separator: str) -> tuple[int, bool]:
    """How many rows this separator cuts into the same number of cells.

    `csv.Sniffer` is misled by a title above the header.
    """
    rows = csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=separator)
    widths = Counter(len(row) for row in islice(rows, 200) if len(row) > 1)
    return max(widths.values(), default=0), len(widths) == 1
