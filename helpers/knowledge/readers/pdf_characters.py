"""A PDF page's characters as they are seen: without watermarks, and with marks kept apart."""

import math
from collections import Counter, defaultdict
from itertools import pairwise
from typing import Any

from helpers.knowledge.readers.blocks import Content, lowered, raised, struck_out
from helpers.language import Message

Character = dict[str, Any]  # As pdfplumber describes it.


def characters_of(page: Any, content: Content) -> list[Character]:
    """In the order in which they are drawn."""
    drawn = _each_once(page.chars)
    level = [character for character in drawn if not _is_slanted(character)]
    size = commonest_size(level)
    if stamp := "".join(c["text"] for c in drawn if _is_slanted(c) and _stands_out(c, size)):
        content.warn(Message("slanted text was left out: {text}", {"text": stamp[:40]}))
    readable = [c for c in level if not c["text"].startswith(("(cid:", "\x00"))]
    if readable and len(readable) < len(level):
        content.warn(Message("some symbols could not be read"))
    kept = _without_watermark(readable, size)
    upright = [character for character in kept if character["upright"]]
    _join_marks_to_lines(upright, size)
    _mark_struck_text(upright, page.horizontal_edges)
    # Lines are told apart by their tops, so larger type within a line would be one of its own.
    for before, c in pairwise(upright):
        if abs(c["x0"] - before["x1"]) < size and abs(c["bottom"] - before["bottom"]) < size / 3:
            c.update(top=before["top"], doctop=before["doctop"])
    return kept


def commonest_size(characters: list[Character]) -> int:
    sizes = Counter(round(character["size"]) for character in characters)
    return max(sizes, key=sizes.__getitem__, default=0)


def _each_once(characters: list[Character]) -> list[Character]:
    """Bold type and shadows may be made by drawing a character again, a little to one side."""
    kept = []
    seen: dict[tuple[str, int], list[Character]] = defaultdict(list)
    for c in characters:
        step, near = round(c["x0"] / 4), c["size"] / 8
        alike = (other for n in (step - 1, step, step + 1) for other in seen[c["text"], n])
        if not any(abs(o["x0"] - c["x0"]) < near > abs(o["top"] - c["top"]) for o in alike):
            seen[c["text"], step].append(c)
            kept.append(dict(c))
    return kept


def _is_slanted(character: Character) -> bool:
    """Neither level nor on its side. The text of a crooked scan leans by a few degrees."""
    across, up = character["matrix"][:2]
    return 10 < math.degrees(math.atan2(up, across)) % 90 < 80


def _brightness(character: Character) -> list[float]:
    """Of each part of its colour, from 0 to 1."""
    parts = [p for p in character["non_stroking_color"] or [] if isinstance(p, int | float)] or [0]
    return [(1 - ink) * (1 - parts[3]) for ink in parts[:3]] if len(parts) == 4 else parts


def _stands_out(character: Character, body_size: int) -> bool:
    """A stamp or a heading, where a watermark is pale or huge."""
    return min(_brightness(character)) < 0.4 and character["size"] < 2.5 * body_size


def _without_watermark(characters: list[Character], body_size: int) -> list[Character]:
    """One that does not slant is large and not black, like a title, but sideways or under text."""
    small: list[Character] = []
    large: list[Character] = []
    for c in characters:
        is_large = c["height" if c["upright"] else "width"] > 2.5 * body_size
        (large if is_large and max(_brightness(c)) > 0.4 else small).append(c)
    found = any(not mark["upright"] or covers(mark, c) for mark in large[:100] for c in small)
    return small if found else characters


def covers(large: dict[str, Any], small: Character) -> bool:
    return bool(
        large["x0"] < small["x0"] < large["x1"] and large["top"] < small["top"] < large["bottom"]
    )


def _join_marks_to_lines(characters: list[Character], body_size: int) -> None:
    """A raised or lowered character joins the line beside it, and a digit becomes ¹ or ₁."""
    nearby = defaultdict(list)
    for c in characters:
        for step in {round(c["x0"] / 4), round(c["x1"] / 4)} if c["text"].strip() else ():
            nearby[step].append(c)
    marks = [c for c in characters if c["text"].isdigit() or c["size"] < 0.95 * body_size]
    marks.sort(key=lambda c: c["x0"])
    # A mark that has joined a line counts as part of it, for the mark's next character.
    for edge, facing, order in (("x0", "x1", marks), ("x1", "x0", marks[::-1])):
        for mark in order:
            step = round(mark[edge] / 4)
            for base in (c for n in (step - 1, step, step + 1) for c in nearby[n]):
                size = base["size"] or 1
                rise, scale = (base["bottom"] - mark["bottom"]) / size, mark["size"] / size
                is_raised = 0.22 < rise < 0.7 and scale < 1.01
                shifted = is_raised or (-0.6 < rise < -0.05 and scale < 0.95)
                if shifted and abs(base[facing] - mark[edge]) < 0.3 * size:
                    mark["text"] = (raised if is_raised else lowered)(mark["text"])
                    mark.update({key: base[key] for key in ("top", "bottom", "doctop", "size")})
                    break


def _mark_struck_text(characters: list[Character], lines: list[dict[str, Any]]) -> None:
    """A line through the middle of some characters, and no longer than they are."""
    opening, closing = struck_out("\0").split("\0")
    by_height = defaultdict(list)
    for c in characters:
        top, bottom = (round(c["bottom"] - share * min(c["size"], 99)) for share in (0.65, 0.25))
        for y in range(top, bottom + 1):
            by_height[y].append(c)
    for line in lines:
        under = by_height[round(line["top"])]
        crossed = [c for c in under if line["x0"] < (c["x0"] + c["x1"]) / 2 < line["x1"]]
        is_new = crossed and not any(c.get("struck") for c in crossed)
        if is_new and abs(line["width"] - sum(c["width"] for c in crossed)) < line["width"] / 4:
            crossed[0]["text"] = opening + crossed[0]["text"]
            crossed[-1]["text"] += closing
            for c in crossed:
                c["struck"] = True
