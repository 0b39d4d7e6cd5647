"""The text of a Word paragraph, as Word shows it with all tracked changes accepted."""

import re

from helpers.knowledge.readers.blocks import Content, aside, lowered, raised, struck_out
from helpers.knowledge.readers.office import NOT_READ, Element, is_on
from helpers.knowledge.readers.word_numbering import Numbering
from helpers.knowledge.readers.word_styles import Styles, value_at
from helpers.language import Message

# Word stores moved text and text boxes twice. `rt` is a pronunciation above a character.
LEFT_OUT = {"del", "moveFrom", "Fallback", "rt", "pPr", "rPr"}
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_OBJECTS = {"chart": "chart", "relIds": "diagram", "OLEObject": "object", "altChunk": "object"}
_LARGE_PICTURE = 4_500_000**2  # A quarter of an A4 page, in Office's units.
# What rules and forms most often take from symbol fonts, which have no Unicode characters.
_SYMBOLS = {
    "Symbol": dict(
        zip("\xa3\xb3\xb9\xb1\xb4\xb8\xb0\xaemDWp<>=%", "≤≥≠±×÷°→µΔΩπ<>=%", strict=True)
    ),
    "Wingdings": dict(zip("\xa8o\xfe\xfd\xfc\xfb\xe0\xe8", "☐☐☑☒✓✗→→", strict=True)),
    "Wingdings 2": dict(zip("\xa3RSTPO", "☐☑☒☒✓✗", strict=True)),
}
_IN_EVERY_FONT = " \n.0123456789" + "".join(s for font in _SYMBOLS.values() for s in font.values())
# An equation's parts, which would otherwise run together: a half as "12".
_EQUATIONS = {"f": " ({num})/({den})", "sSup": "{e}^({sup})", "sSub": "{e}_({sub})", "d": "({e})"}
_OTHER_EQUATIONS = {"rad", "nary", "m", "sSubSup", "sPre", "limLow", "limUpp", "acc", "eqArr"}


class Paragraphs:
    def __init__(
        self, styles: Styles, numbering: Numbering, notes: list[Element], content: Content
    ) -> None:
        self._styles, self._numbering, self._content = styles, numbering, content
        self._notes = {(f"{n.tag}Reference", n.get("id")): n for part in notes for n in part}

    def text(self, paragraph: Element) -> str:
        if paragraph.tag != "p":
            return self._inline(paragraph, paragraph)
        removed = paragraph.find("pPr/rPr/del") is not None or (
            paragraph.find("pPr/rPr/moveFrom") is not None
        )
        hidden = is_on(value_at(paragraph, "pPr/rPr/vanish"))
        label = "" if removed or hidden else self._numbering.next_label(paragraph)
        text = self._inside(paragraph, paragraph).replace("]  [struck out: ", "")
        return label + re.sub(r" +(?= \[(?:note|struck out): )|(?<=\] ) +", "", text)

    def _inside(self, element: Element, paragraph: Element) -> str:
        return "".join(self._inline(child, paragraph) for child in element)

    def _inline(self, element: Element, paragraph: Element) -> str:
        tag = element.tag
        if tag in LEFT_OUT:
            return ""
        if tag == "t":
            return element.text or ""
        if tag == "r":
            return self._run(element, paragraph)
        if tag == "p":  # In a text box, or a note.
            return f"\n{self.text(element)}\n"
        if tag == "sym":
            return self._symbol(element.get("font"), chr(int(element.get("char"), 16)))
        if tag == "checkBox":
            ticked = value_at(element, "checked") or value_at(element, "default")
            return "☑" if is_on(ticked) else "☐"
        if tag in ("footnoteReference", "endnoteReference"):
            note = self._notes.pop((tag, element.get("id")), None)  # So it cannot cite itself.
            return "" if note is None else aside("note", self._inside(note, paragraph))
        if tag in _EQUATIONS:
            parts = dict.fromkeys(["num", "den", "e", "sup", "sub"], "")
            for part in element.iterchildren(*parts):
                parts[part.tag] += ", " * bool(parts[part.tag]) + self._inside(part, paragraph)
            return _EQUATIONS[tag].format(**parts)
        if tag in _OTHER_EQUATIONS:
            self._content.warn(Message("part of an equation was not read"))
            return "…"
        if tag in _OBJECTS:
            self._content.warn(NOT_READ[_OBJECTS[tag]])
        elif tag == "extent" and _is_large_picture(element):
            self._content.warn(NOT_READ["picture"])
        return _CHARACTERS.get(tag) or self._inside(element, paragraph)

    def _run(self, run: Element, paragraph: Element) -> str:
        style = self._styles.of_run(run, paragraph)
        if "vanish" in style:
            return ""
        text = self._inside(run, paragraph)
        if run.find("footnoteReference") is not None or run.find("endnoteReference") is not None:
            return text
        if (font := "".join(run.xpath("rPr/rFonts/@ascii"))) in _SYMBOLS:
            text = "".join(self._symbol(font, c) if c not in _IN_EVERY_FONT else c for c in text)
        if "strike" in style or "dstrike" in style:
            return struck_out(text)
        if len(text) <= 3 and re.fullmatch(r"[4-9]|\d\d", style.get("position", "")):
            return raised(text)  # By two points or more, with the Font dialog.
        shift = {"superscript": raised, "subscript": lowered}.get(style.get("vertAlign", ""))
        return shift(text) if shift else text

    def _symbol(self, font: str, code: str) -> str:
        code = chr(ord(code) & 0xFF)  # Word adds 0xF000 to it, or does not.
        if code not in _SYMBOLS.get(font, {}):
            self._content.warn(Message("some symbols could not be read"))
        return _SYMBOLS.get(font, {}).get(code, "\N{REPLACEMENT CHARACTER}")


def _is_large_picture(extent: Element) -> bool:
    is_picture = extent.getparent().find(".//blip") is not None
    return is_picture and int(extent.get("cx")) * int(extent.get("cy")) > _LARGE_PICTURE
