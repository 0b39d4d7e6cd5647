"""What a machine can tell about a translation: that it is one, and that it breaks nothing."""

import re
from collections import Counter

from markdown_it import MarkdownIt

from helpers.authoring.translation.code import COMMENT, STRING
from helpers.authoring.translation.entry import Text
from helpers.authoring.translation.outputs import LINE, PATTERN, WORDS
from helpers.authoring.translation.texts import DIAGRAM, MESSAGE, PROSE

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_CODE = re.compile(r"``.+?``|`[^`]+`")
_HAN = re.compile(r"[\u4e00-\u9fff]")
_PLAIN_SENTENCE = re.compile(r"[A-Z][a-z' ][\w ,']*[.?!]")
_DIAGRAM_WORDS = re.compile(
    r'"[^"]*"|\[[^]]*\]|\([^)]*\)|\{[^}]*\}|\|[^|\n]*\||(?<=--) [^>\n]+? (?=--)'
    r"|(?<=-\.) .+? (?=\.-)|:.*| as .*|(?:(?<=loop)|(?<=alt)|(?<=else)|(?<=opt)) .*"
)


def fault_in(text: Text, translated: str, language: str) -> str | None:
    english = text.english
    if text.kind == DIAGRAM:
        before, after = (_DIAGRAM_WORDS.sub("", each).split() for each in (english, translated))
        return None if before == after else "changes the diagram, and not only its labels"
    if translated == english and _may_be_code(text):
        return None
    words = re.findall(r"\b[a-z]{2,}\b", re.sub(r"\{\w+\}|\]\(.*?\)", "", _CODE.sub("", english)))
    if language.startswith("zh"):  # Rules of a script, which only its own language can break.
        if len(words) > 1 and not _HAN.search(translated):
            return "is not in Chinese"
        if re.search(rf"{_HAN.pattern}(?:[,;:?!]|\.(?!\w))", _CODE.sub("", translated)):
            return "has English punctuation after a Chinese word"
    if len(words) > 1 and translated == english:
        return "is still English"
    # It may point at its own language's guide instead.
    translated = translated.replace(f"docs/{language}/", "docs/")
    if lost := set(_CODE.findall(english)) - set(_CODE.findall(translated)):
        return f"has lost the code {min(lost)}"
    if text.kind in (MESSAGE, PATTERN) and _fields(english) != _fields(translated):
        return "has other {names} than the English"
    if text.kind == PROSE:
        if _marks_shown(translated) - _marks_shown(english):
            return "would show its asterisks: put the punctuation outside them"
        if _structure(english) != _structure(translated):
            return "has other links, headings, list items or table cells than the English"
    return None


def _may_be_code(text: Text) -> bool:
    """Such as SQL or a list of names. Its translator copies it, and then it gets no reading."""
    could_be = text.kind in (COMMENT, STRING, LINE, PATTERN, WORDS)
    return could_be and not _PLAIN_SENTENCE.fullmatch(text.english)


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
