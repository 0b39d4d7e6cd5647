"""The language in which the course speaks to a learner. English text is the key to the rest."""

import codecs
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from helpers.errors import CourseError
from helpers.paths import PACKAGE

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

ENGLISH, CHINESE = LANGUAGES = ("en", "zh")
TRANSLATIONS = PACKAGE / "translations" / CHINESE
INTERFACE = "interface"  # The catalog of this package's own messages. Each lesson has one too.

_language, _lesson = ENGLISH, ""


def use_language(language: str, lesson: str = "") -> None:
    global _language, _lesson
    if language not in LANGUAGES:
        raise CourseError(f"There is no {language!r} edition: choose {' or '.join(LANGUAGES)}.")
    _language, _lesson = language, lesson


@contextmanager
def speaking(language: str, lesson: str = "") -> Iterator[None]:
    before = _language, _lesson
    use_language(language, lesson)
    try:
        yield
    finally:
        use_language(*before)


def translatable(english: str) -> str:
    """Marks text for the catalog where it is written, to be translated where it is shown."""
    return english


def translate(english: str, /, **values: object) -> str:
    """The text in the current language, with its `{names}` filled in. English if there is none."""
    text = translate_in(_lesson, english)
    return text.format(**values) if values else text


def translate_in(lesson: str, english: str) -> str:
    if _language == ENGLISH:
        return english
    return _loaded(lesson).get(english) or _loaded(INTERFACE).get(english, english)


def translate_finished(message: str) -> str:
    """Translate a message that was stored in English, with its values already filled in."""
    if _language == ENGLISH or translate(message) != message:
        return translate(message)
    for english in _loaded(INTERFACE):
        parts = re.split(r"\{(\w+)\}", english)
        if len(parts[0].split()) < 3:  # So short an opening would fit too much.
            continue
        if found := re.fullmatch("(.+?)".join(map(re.escape, parts[::2])), message, re.DOTALL):
            values = zip(parts[1::2], map(translate, found.groups()), strict=True)
            return translate(english, **dict(values))
    return message


def catalog_path(name: str) -> Path:
    return TRANSLATIONS / f"{name}.po"


def read_catalog(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        return read_po(io.BytesIO(content), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CourseError(f"{path} is damaged ({error}): mend it, and save it as UTF-8.") from None


def read_translations(name: str) -> dict[str, str]:
    """A catalog's finished translations. A fuzzy one was made for other English."""
    if not catalog_path(name).is_file():
        return {}
    catalog = read_catalog(catalog_path(name))
    return {str(m.id): str(m.string) for m in catalog if m.id and m.string and not m.fuzzy}


@cache
def _loaded(name: str) -> Mapping[str, str]:
    return read_translations(name)
