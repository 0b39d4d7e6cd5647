"""The labels of automatically numbered paragraphs. Word stores only the rules that make them."""

import re
from collections import defaultdict

from helpers.knowledge.readers.blocks import Content
from helpers.knowledge.readers.numerals import numeral
from helpers.knowledge.readers.office import Element, is_on
from helpers.knowledge.readers.word_styles import Styles, value_at
from helpers.language import Message


class Numbering:
    """A list (`num`) follows a definition (`abstractNum`), and may override its levels."""

    def __init__(self, parts: list[Element], styles: Styles, content: Content) -> None:
        self._styles, self._content = styles, content
        self._lists = {e.get("numId"): e for part in parts for e in part.iterfind("num")}
        self._definitions = {
            e.get("abstractNumId"): e for part in parts for e in part.iterfind("abstractNum")
        }
        # Lists with one definition count on from each other, unless one says to start again.
        self._counts: dict[Element, dict[int, int]] = defaultdict(dict)
        self._restarted: set[tuple[Element, int]] = set()

    def next_label(self, paragraph: Element) -> str:
        """Call this once for each paragraph, in order."""
        own_list = self._lists.get(self._styles.of_paragraph(paragraph, "numPr/numId"))
        if own_list is None or (definition := self._definition(own_list)) is None:
            return ""
        rules = [*definition.iterfind("lvl"), *own_list.iterfind("lvlOverride/lvl")]
        levels = {int(rule.get("ilvl")): rule for rule in rules}
        depth = self._depth(paragraph, levels)
        if depth not in levels:
            return ""
        counts = self._counts[definition]
        for above in (number for number in levels if number < depth):
            counts.setdefault(above, _start(levels[above]))
        counts[depth] = counts.get(depth, _start(levels[depth]) - 1) + 1
        restart = value_at(own_list, f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart and (own_list, depth) not in self._restarted:
            self._restarted.add((own_list, depth))
            counts[depth] = int(restart)
        for below in [number for number in counts if number > depth and number in levels]:
            # lvlRestart names the deepest level, counted from 1, that starts this one again.
            if depth < int(value_at(levels[below], "lvlRestart") or below):
                del counts[below]
        return self._written(levels, depth, counts)

    def _definition(self, own_list: Element) -> Element:
        definition = self._definitions.get(value_at(own_list, "abstractNumId"))
        link = None if definition is None else value_at(definition, "numStyleLink")
        linked = (
            d for d in self._definitions.values() if link and value_at(d, "styleLink") == link
        )
        return next(linked, definition)

    def _depth(self, paragraph: Element, levels: dict[int, Element]) -> int:
        if own := value_at(paragraph, "pPr/numPr/ilvl"):
            return int(own)
        for style in self._styles.chain(value_at(paragraph, "pPr/pStyle")):
            for depth, rule in levels.items():
                if value_at(rule, "pStyle") == style.get("styleId"):
                    return depth
        return int(self._styles.of_paragraph(paragraph, "numPr/ilvl") or 0)

    def _written(self, levels: dict[int, Element], depth: int, counts: dict[int, int]) -> str:
        def fill(slot: re.Match[str]) -> str:
            level = int(slot[1]) - 1
            if level not in levels or level not in counts:
                return ""
            in_digits = is_on(value_at(levels[depth], "isLgl"))
            style = "decimal" if in_digits else value_at(levels[level], ".//numFmt") or "decimal"
            if (text := numeral(counts[level], style)) is None:
                self._content.warn(Message("a list's numbers are given in plain digits"))
            return str(counts[level]) if text is None else text

        if value_at(levels[depth], "numFmt") == "bullet":
            return ""
        label = re.sub(r"%(\d)", fill, value_at(levels[depth], "lvlText") or "").strip()
        # Without a space, clause "1." before "400 yuan" would read as a figure.
        return label and f"{label} "


def _start(rule: Element) -> int:
    return int(value_at(rule, "start") or 0)
