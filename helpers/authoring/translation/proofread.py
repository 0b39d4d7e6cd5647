"""What a machine can tell about a translation: that it is one, and that it breaks nothing."""

import re
from collections import Counter

from markdown_it import MarkdownIt

from helpers.authoring.translation.texts import DIAGRAM, MESSAGE, PROSE, Text

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_CODE = re.compile(r"``.+?``|`[^`]+`")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_DIAGRAM_WORDS = re.compile(
    r'"[^"]*"|\[[^]]*\]|\([^)]*\)|\{[^}]*\}|\|[^|\n]*\||(?<=--) [^>\n]+? (?=--)'
    r"|(?<=-\.) .+? (?=\.-)|:.*| as .*|(?:(?<=loop)|(?<=alt)|(?<=else)|(?<=opt)) .*"
)


def fault_in(text: Text, chinese: str) -> str | None:
    english = text.english
    if text.kind == DIAGRAM:
        same = _DIAGRAM_WORDS.sub("", english).split() == _DIAGRAM_WORDS.sub("", chinese).split()
        return None if same else "changes the diagram, and not only its labels"
    words = re.findall(r"\b[a-z]{2,}\b", re.sub(r"\{\w+\}|\]\(.*?\)", "", _CODE.sub("", english)))
    if len(words) > 1 and not _HAN.search(chinese):
        return "is not in Chinese"
    if re.search(r"[\u4e00-\u9fff][,;:?!]|[\u4e00-\u9fff]\.(?!\w)", _CODE.sub("", chinese)):
        return "has English punctuation after a Chinese word"
    chinese = chinese.replace("docs/zh/", "docs/")  # It may point at the Chinese guide instead.
    if lost := set(_CODE.findall(english)) - set(_CODE.findall(chinese)):
        return f"has lost the code {min(lost)}"
    if text.kind == MESSAGE and _fields(english) != _fields(chinese):
        return "has other {names} than the English"
    if text.kind == PROSE:
        if _marks_shown(chinese) - _marks_shown(english):
            return "would show its asterisks: put the punctuation outside them"
        if _structure(english) != _structure(chinese):
            return "has other links, headings, list items or table cells than the English"
    return None


def _fields(text: str) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def _marks_shown(markdown: str) -> Counter[str]:
    """Markdown does not close `**` between a full-width mark and a Chinese character."""
    pieces = (piece for token in _MARKDOWN.parse(markdown) for piece in token.children or [])
    shown = "".join(piece.content for piece in pieces if piece.type == "text")
    return Counter(re.findall(r"[*`~]", shown))


def _structure(markdown: str) -> tuple[list[str], list[str]]:
    tags = [token.tag for token in _MARKDOWN.parse(markdown)]
    return tags, sorted(re.findall(r"\]\((.*?)\)", _CODE.sub("", markdown)))
