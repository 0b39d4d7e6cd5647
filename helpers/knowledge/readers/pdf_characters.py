"""A PDF page's characters, without its watermark and with its raised marks kept apart."""

import math
from collections import Counter, defaultdict
from itertools import pairwise
from typing import Any

from helpers.knowledge.readers.blocks import Content, lowered, raised
from helpers.language import Message

Character = dict[str, Any]  # As pdfplumber describes it.


def characters_of(page: Any, content: Content) -> list[Character]:
    """In the order in which they are drawn."""
    # Some programs make bold type by drawing each character twice.
    drawn = {(c["text"], round(c["x0"]), round(c["top"])): c for c in page.chars}.values()
    level = [dict(character) for character in drawn if not _is_slanted(character)]
    size = commonest_size(level)
    if any(_is_slanted(c) and _looks_like_text(c, size) for c in drawn):
        content.warn(Message("slanted text was taken for a watermark, and left out"))
    readable = [c for c in level if not c["text"].startswith(("(cid:", "\x00"))]
    if readable and len(readable) < len(level):
        content.warn(Message("some symbols could not be read"))
    kept = _without_stamps(readable, size)
    upright = [character for character in kept if character["upright"]]
    _write_raised_digits(upright)
    # Lines are told apart by their tops, so larger type within a line would be one of its own.
    for before, c in pairwise(upright):
        if abs(c["x0"] - before["x1"]) < size and abs(c["bottom"] - before["bottom"]) < size / 3:
            c.update(top=before["top"], doctop=before["doctop"])
    return kept


def commonest_size(characters: list[Character]) -> int:
    sizes = Counter(round(character["size"]) for character in characters)
    return max(sizes, key=sizes.__getitem__, default=0)


def _is_slanted(character: Character) -> bool:
    """Neither level nor on its side. The text of a crooked scan leans by a few degrees."""
    across, up = character["matrix"][:2]
    return 10 < math.degrees(math.atan2(up, across)) % 90 < 80


def _is_pale(character: Character) -> bool:
    """Grey or coloured, where body text is nearly black."""
    colour = [
        part for part in character["non_stroking_color"] or [0] if isinstance(part, int | float)
    ]
    return (1 - colour[3] if len(colour) == 4 else max(colour, default=0)) > 0.4


def _looks_like_text(character: Character, body_size: int) -> bool:
    return not _is_pale(character) and character["size"] < 1.5 * body_size


def _without_stamps(characters: list[Character], body_size: int) -> list[Character]:
    """Other watermarks are large and pale, as a title may be, but lie sideways or under text."""
    small: list[Character] = []
    large: list[Character] = []
    for c in characters:
        is_large = c["height" if c["upright"] else "width"] > 2.5 * body_size
        (large if is_large and _is_pale(c) else small).append(c)
    stamped = any(not mark["upright"] or _covers(mark, c) for mark in large[:100] for c in small)
    return small if stamped else characters


def _covers(large: Character, small: Character) -> bool:
    return bool(
        large["x0"] < small["x0"] < large["x1"] and large["top"] < small["top"] < large["bottom"]
    )


def _write_raised_digits(characters: list[Character]) -> None:
    """A small digit beside larger type becomes ¹ or ₁, and joins that type's line."""
    nearby = defaultdict(list)
    for character in characters:
        if character["text"].strip():
            for step in {round(character["x0"] / 4), round(character["x1"] / 4)}:
                nearby[step].append(character)
    digits = sorted(
        (c for c in characters if c["text"] in set("0123456789+-−")), key=lambda c: c["x0"]
    )
    # A mark that has joined a line counts as part of it, for the mark's next digit.
    for edge, order in (("x0", digits), ("x1", digits[::-1])):
        for digit in order:
            step = round(digit[edge] / 4)
            for base in (c for n in (step - 1, step, step + 1) for c in nearby[n]):
                rise = (base["bottom"] - digit["bottom"]) / (base["size"] or 1)
                if digit["size"] < 0.95 * base["size"] and (
                    0.22 < rise < 0.8 or -0.4 < rise < -0.05
                ):
                    beside = base["x1" if edge == "x0" else "x0"]
                    if abs(beside - digit[edge]) < 0.3 * base["size"]:
                        digit["text"] = (raised if rise > 0 else lowered)(digit["text"])
                        digit.update(
                            {key: base[key] for key in ("top", "bottom", "doctop", "size")}
                        )
                        break
