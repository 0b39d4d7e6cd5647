"""The formatting of a Word paragraph or run: its own, or else that of its styles."""

import re
from collections.abc import Iterator

from helpers.knowledge.readers.office import Element, is_on


class Styles:
    def __init__(self, parts: list[Element]) -> None:
        self._by_id = {s.get("styleId"): s for part in parts for s in part.iterfind("style")}

    def chain(self, style_id: str | None) -> Iterator[Element]:
        """A style, and then each one that it is based on."""
        seen = set()
        while style_id in self._by_id and style_id not in seen:
            seen.add(style_id)
            yield (style := self._by_id[style_id])
            style_id = value_at(style, "basedOn")

    def of_paragraph(self, paragraph: Element, path: str) -> str | None:
        return _first([paragraph, *self.chain(value_at(paragraph, "pPr/pStyle"))], f"pPr/{path}")

    def of_run(self, run: Element, paragraph: Element) -> dict[str, str]:
        """Each property that is switched on, with its value."""
        sources = [run, *self.chain(value_at(run, "rPr/rStyle"))]
        sources += self.chain(value_at(paragraph, "pPr/pStyle"))
        found = {
            item.tag: item.get("val", "on")
            for source in reversed(sources)
            for item in source.iterfind("rPr/*")
        }
        return {name: value for name, value in found.items() if is_on(value)}

    def heading_level(self, paragraph: Element) -> int:
        """1 for the title, and 0 for body text. Chinese Word keeps English names in the file."""
        outline = value_at(paragraph, "pPr/outlineLvl")
        for style in self.chain(value_at(paragraph, "pPr/pStyle")):
            name = (value_at(style, "name") or "").lower()
            if outline is None and name == "title":
                return 1
            numbered = re.fullmatch(r"heading (\d)", name)
            own = str(int(numbered[1]) - 1) if numbered else value_at(style, "pPr/outlineLvl")
            outline = outline or own
        return int(outline) + 2 if outline and int(outline) < 9 else 0


def value_at(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else found.get("val", "on")


def _first(elements: list[Element], path: str) -> str | None:
    return next((value for e in elements if (value := value_at(e, path)) is not None), None)
