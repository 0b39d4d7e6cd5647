"""Translations to show beside the English of an output. The English itself never changes.

A line is looked up in the lesson's catalog, so a reply that nobody translated gets no reading.
The build lists a lesson's lines with the same `key_of`, `is_wording` and `quoted_in`.
"""

import re
from collections.abc import Iterator
from functools import cache

from helpers.language import is_translated, lesson_translations, translatable, translate

FIELD = re.compile(r"\{(\w+)\}")
# What LangChain writes in place of a tool's result, or before it, in any lesson.
LIBRARY_SENTENCES = (
    translatable("User rejected the tool call for `{tool}` with id {id}."),
    translatable("User rejected the tool call for `{tool}` with reason: {reason}"),
    translatable("The tool was not executed."),
    translatable("Do not retry this tool call unless the user explicitly requests it."),
    translatable("Note: a human reviewer replaced this tool call before it ran."),
    translatable(
        "The call recorded in your message is the one you produced, not the one that executed."
    ),
    translatable("This was intentional and authorized."),
    translatable("Do not re-issue your original call."),
    translatable("Executed instead: {tool} with arguments {args}."),
    translatable("Tool response:"),
)

_GAP = "……"
_LONGEST = 2000  # A longer line is a dump, and would be slow to try the patterns on.
_WORD = r"(?<![\w./@\\=<-])[A-Za-z][a-z]*(?:['-][a-z]+)*(?![\w/@(=]|\.\w)"
_WORDING = re.compile(
    rf"{_WORD}[,|]* \(?{_WORD}|\d (?=[a-z]{{3}}){_WORD}|(?=[A-Za-z]{{3}}){_WORD} \d"
    rf"|(?=[a-z]{{3}}){_WORD} [A-Z]{{2,}}\b|^(?=[A-Z][a-z]){_WORD}[:,.!?]"
)
_QUOTED = re.compile(r"""(?<!\w)(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')(?!\w)""")
_MARK = re.compile(r"^(?:[✓✗]|\[(?:system|human|ai|tool[^]]*)\]) ")  # As `show` writes them.
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def key_of(line: str) -> str:
    return _MARK.sub("", " ".join(line.split()))


def is_wording(line: str) -> bool:
    """Whether it says something in English, and is not just names, numbers or quoted data."""
    return bool(_WORDING.search(_QUOTED.sub("''", line)))


def quoted_in(line: str) -> Iterator[str]:
    """The lines of English in the strings of a repr, or of JSON."""
    for double, single in _QUOTED.findall(line):
        for part in (double or single).split("\\n"):
            if is_wording(key := key_of(re.sub(r"""\\(["'])""", r"\1", part))):
                yield key


def readings_of(text: str, gaps: bool = False) -> list[str]:
    """For each line that has one. With `gaps`, dots stand for the English that has none."""
    if not is_translated():
        return []
    found = []
    for line in filter(None, map(key_of, text.splitlines())):
        # A bare word may be in the catalog as a heading, with another meaning.
        if not line.isalpha() and (whole := _read(line)) is not None:
            found += [whole] if whole != line else []
        elif not is_wording(line):
            found += filter(None, map(reading_of, quoted_in(line)))
        elif gaps and found[-1:] != [_GAP]:
            found.append(_GAP)
    return [] if found == [_GAP] else found


def readings_of_reply(text: str) -> list[str]:
    """All of it or none: the part that has changed may be the part that matters."""
    found = readings_of(text, gaps=True)
    return [] if _GAP in found else found


def reading_of(phrase: str) -> str:
    """Empty if it has none, or is a name that its translator left as it was."""
    key = key_of(phrase)
    found = _read(key) if is_translated() else None
    return found if found and found != key else ""


def with_reading(label: str) -> str:
    """For a menu or a heading. The English stays in sight, since the code uses it."""
    if not (reading := reading_of(label)):
        return label
    if holds_its_english(reading, label):
        return reading
    return translate("{reading} ({english})", reading=reading, english=label)


def holds_its_english(reading: str, english: str) -> bool:
    """As a widget's label does, in brackets at its end."""
    return reading[:-1].replace("_", " ").endswith(english.replace("_", " ")) and (
        reading[-1] in ")）"
    )


def _entry(english: str) -> str | None:
    if english in LIBRARY_SENTENCES:
        return translate(english)
    return lesson_translations().get(english)


def _read(line: str) -> str | None:
    if len(line) > _LONGEST or not re.search("[a-z]", line):
        return None
    if (found := _entry(line) or _read_by_pattern(line)) is not None:
        return found
    if len(sentences := _SENTENCE_END.split(line)) > 1:
        parts = [part for part in map(_read, sentences) if part]
        if len(parts) == len(sentences):
            return re.sub("(?<=[。！？]) ", "", " ".join(parts))
    return None


def _read_by_pattern(line: str) -> str | None:
    """By an entry with `{names}`, such as an f-string's. The one that says most is tried first."""
    templates = [key for key in (*lesson_translations(), *LIBRARY_SENTENCES) if "{" in key]
    fitting = {template: found for template in templates if (found := match(template, line))}
    for template in sorted(fitting, key=lambda each: -len(FIELD.sub("", each))):
        values = {name: _read_value(value, template) for name, value in fitting[template].items()}
        known = {name: value for name, value in values.items() if value is not None}
        if known == values and (translated := _entry(template)):
            return _filled(translated, known)
    return None


def _filled(template: str, values: dict[str, str]) -> str:
    return FIELD.sub(lambda field: values.get(field[1], field[0]), template)


def _read_value(value: str, template: str) -> str | None:
    """None if it is English without a reading: then the line only looks like the template."""
    if is_wording(value):
        return _read(value)
    if quoted := _QUOTED.fullmatch(value):
        return reading_of(quoted[1] or quoted[2] or "") or value
    return None if is_vague(template) and re.search(_WORD, value) else value


def is_vague(template: str) -> bool:
    """As `{count} days` is: it says so little that only a number or a name in code may fill it."""
    return not is_wording(FIELD.sub("_", template))


def match(template: str, line: str) -> dict[str, str] | None:
    """What stands in the line for each of the template's `{names}`."""
    fixed, names, pattern = _parsed(template)
    if not (names and re.search("[A-Za-z]{2}", "".join(fixed))):
        return None
    found = all(part in line for part in fixed) and pattern.fullmatch(line)
    return dict(zip(names, found.groups(), strict=True)) if found else None


@cache
def _parsed(template: str) -> tuple[list[str], list[str], re.Pattern[str]]:
    parts = FIELD.split(template)
    fixed, names = parts[::2], parts[1::2]
    # Atomic groups take each fixed part where it first occurs, so that a miss is quick.
    middle = "".join(f"(?>(.+?){re.escape(part)})" for part in fixed[1:-1])
    return fixed, names, re.compile(f"{re.escape(fixed[0])}{middle}(.+){re.escape(fixed[-1])}")
