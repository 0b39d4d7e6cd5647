"""The common form into which every kind of file is read."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from helpers.language import Message, translatable

MAX_HEADING = 120  # A longer "heading" is a paragraph in the wrong style.
MAX_CHARACTERS = 5_000_000
_RAISED = str.maketrans("0123456789+-−()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾")
_LOWERED = str.maketrans("0123456789+-−()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎")
# Full-width digits and letters, and the look-alike radicals and ligatures that PDFs hold.
# Chinese punctuation is left as it is.
_VARIANT_FORMS = re.compile(
    r"(?:[０-９Ａ-Ｚａ-ｚ％\xa0\u2f00-\u2fdf\ufb00-\ufb06]|(?<=[０-９])[．：，](?=[０-９]))+"
)
# The radicals that Unicode's normalisation does not turn into the character that they look like.
_RADICALS = str.maketrans(
    "⺠⻁⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⼾⺟",
    "民虎西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟户母",
)

Place = dict[str, int | str]  # Where in its file a text is: a page, a sheet, a slide, or nothing.


class Unreadable(Exception):
    """Its Message says why a file is skipped, and what to do about it."""

    @classmethod
    def old_format(cls, suffix: str) -> "Unreadable":
        return cls(Message("it is in Office's old format; save it as {type}", {"type": suffix}))

    @classmethod
    def encrypted(cls) -> "Unreadable":
        return cls(Message("it is encrypted; save a copy without the password"))

    @classmethod
    def scanned(cls) -> "Unreadable":
        return cls(Message("it has no text, so it is probably scanned; run OCR on it first"))


def too_large(count: int, of_what: str) -> Unreadable:
    limit = Message(of_what, {"count": format(count, ",")})
    return Unreadable(Message("it is too large, at over {limit}; split it", {"limit": limit}))


@dataclass(frozen=True)
class Block:
    """A paragraph, a table row, or (with a level from 1 up) a heading."""

    text: str
    level: int = 0
    is_row: bool = False
    place: Place = field(default_factory=dict)


class Content:
    """A file's blocks, and a warning for each kind of thing in it that was not read."""

    def __init__(self, blocks: Iterable[Block] = ()) -> None:
        self.blocks: list[Block] = []
        self.warnings: list[Message] = []
        self._characters = 0
        self.add(blocks)

    def add(self, blocks: Iterable[Block]) -> None:
        """Counts as it goes, since a table repeats its column names in every row."""
        for block in blocks:
            self._characters += len(block.text)
            if self._characters > MAX_CHARACTERS:
                raise too_large(MAX_CHARACTERS, translatable("{count} characters"))
            self.blocks.append(block)

    def warn(self, warning: Message) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def has_text(self) -> bool:
        return any(block.text.strip() for block in self.blocks)


def tidy(text: str) -> str:
    text = text.translate(_RADICALS).encode(errors="replace").decode()  # No half characters.
    plain = _VARIANT_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return re.sub(r"\n{3,}", "\n\n", plain).strip()


def raised(text: str) -> str:
    """A power or a note's mark, in characters that cannot be taken for the figure's own digits."""
    return text.translate(_RAISED)


def lowered(text: str) -> str:
    return text.translate(_LOWERED)


def aside(kind: str, text: str) -> str:
    """Text that stands in a sentence without being part of it. Splitting keeps the two together."""
    words = " ".join(text.replace("[", "(").replace("]", ")").split())
    return f" [{kind}: {words}]" if words else ""


def struck_out(text: str) -> str:
    return aside("struck out", text) + " " if text.strip() else text


def listed(items: Iterable[object]) -> str:
    names = [str(item) for item in items]
    return ", ".join(names[:20]) + ", ..." * (len(names) > 20)
