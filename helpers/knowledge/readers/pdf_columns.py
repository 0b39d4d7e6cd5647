"""The reading order of a PDF page: down one column, and then down the next."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

from helpers.knowledge.readers.grids import Grid
from helpers.knowledge.readers.pdf_characters import Character

_GAP = 0.8  # Of the font's size: wider than a space, and narrower than a gap between columns.


@dataclass
class Piece:
    """A table, or some characters that follow each other on a line."""

    left: float
    top: float
    right: float
    bottom: float
    order: int = 0  # In which the pieces are drawn.
    characters: list[Character] = field(default_factory=list)
    table: Grid | None = None

    @property
    def text(self) -> str:
        return "".join(character["text"] for character in self.characters)


def text_pieces(characters: list[Character]) -> list[Piece]:
    pieces: list[Piece] = []
    for c in characters:
        last = pieces[-1] if pieces else None
        reach = _GAP * c["size"]
        if not (
            last
            and abs(c["bottom"] - last.bottom) < reach / 2
            and abs(c["x0"] - last.right) < reach
        ):
            last = Piece(c["x0"], c["top"], c["x1"], c["bottom"], len(pieces))
            pieces.append(last)
        last.characters.append(c)
        if c["text"].strip():  # Some pages fill the gap between columns with spaces.
            last.right = max(last.right, c["x1"])
    return pieces


def in_reading_order(pieces: list[Piece], depth: int = 0) -> Iterator[list[Piece]]:
    """Regions of the page, each of which is read from top to bottom."""
    found = _columns(pieces) if depth < 8 else None
    if not found:
        yield pieces
        return
    left, right = found
    top = min(piece.top for piece in left + right)
    inside = set(map(id, left + right))
    others = [piece for piece in pieces if id(piece) not in inside]
    above, below = [p for p in others if p.top < top], [p for p in others if p.top >= top]
    for region in filter(None, (above, left, right, below)):
        yield from in_reading_order(region, depth + 1)


def _columns(pieces: list[Piece]) -> tuple[list[Piece], list[Piece]] | None:
    """Both sides of a gap that runs down between two columns of prose."""
    strips = bands([piece for piece in pieces if piece.table or piece.text.strip()])
    starts = Counter(int(piece.left) for band in strips for piece in band)
    for edge in sorted(edge for edge, count in starts.most_common(12) if count > 1):
        edge -= 2

        def is_clear(band: list[Piece], edge: int = edge) -> bool:
            return not any(piece.left < edge < piece.right for piece in band)

        for clear, run in groupby(strips, is_clear):
            beside = _without_margins(list(run), edge) if clear else []
            left, right = (
                [p for p in beside if p.left < edge],
                [p for p in beside if p.left >= edge],
            )
            if _are_prose(left, right):
                return left, right
    return None


def bands(pieces: list[Piece]) -> list[list[Piece]]:
    """Strips across the page, with nothing that reaches from one into the next."""
    strips: list[list[Piece]] = []
    bottom = float("-inf")
    for piece in sorted(pieces, key=lambda piece: piece.top):
        if piece.top >= bottom - 1:
            strips.append([])
        strips[-1].append(piece)
        bottom = max(bottom, piece.bottom)
    return strips


def _without_margins(strips: list[list[Piece]], edge: int) -> list[Piece]:
    """A title above the columns, or a footer far below them, belongs to neither."""

    def apart(upper: list[Piece], lower: list[Piece]) -> bool:
        return lower[0].top - max(p.bottom for p in upper) > 3 * (lower[0].bottom - lower[0].top)

    while len(strips) > 1 and (all(p.left < edge for p in strips[0]) or apart(*strips[:2])):
        strips.pop(0)
    if len(strips) > 2 and apart(*strips[-2:]):
        strips.pop()
    return [piece for band in strips for piece in band]


def _are_prose(left: list[Piece], right: list[Piece]) -> bool:
    """A table with no borders also has gaps, but it is drawn row by row, and has short cells."""
    sides = [[piece for piece in side if not piece.table] for side in (left, right)]
    if min(map(len, sides)) < 2:
        return False
    narrower = min(median((p.right - p.left) / (p.bottom - p.top or 1) for p in s) for s in sides)
    earlier, later = sorted(sorted(piece.order for piece in side) for side in sides)
    has_sentences = all(
        re.search(r"[。！？]|\w\w[.!?] ", " ".join(p.text for p in s) + " ") for s in sides
    )
    # Labels and their figures may be drawn column by column too.
    figures = all(re.match(r"\W*\d", piece.text) for piece in sides[1][1:])
    return narrower > 6 and not figures and (has_sentences or earlier[-1] < later[0])
