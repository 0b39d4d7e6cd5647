"""The language in which the course speaks to a learner. English text is the key to the rest."""

import codecs
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from helpers.errors import CourseError
from helpers.paths import PACKAGE

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

ENGLISH = "en"
TRANSLATIONS = PACKAGE / "translations"  # A folder here, named by its code, makes a language.
INTERFACE = "interface"  # The catalog of this package's own messages. Each lesson has one too.

_language, _lesson = ENGLISH, ""


def translated_languages() -> list[str]:
    return sorted(folder.name for folder in TRANSLATIONS.glob("[a-z]*/"))


def languages() -> list[str]:
    return [ENGLISH, *translated_languages()]


def use_language(language: str, lesson: str = "") -> None:
    global _language, _lesson
    if language not in languages():
        raise CourseError(f"There is no {language!r} edition: choose {' or '.join(languages())}.")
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
    return look_up(english, _language, lesson)


def look_up(english: str, language: str, lesson: str = "") -> str:
    if language == ENGLISH:
        return english
    # A word in a lesson's table, such as "wrong", may mean something else than in a verdict.
    return _loaded(language, INTERFACE).get(english) or _loaded(language, lesson).get(
        english, english
    )


def is_translated() -> bool:
    return _language != ENGLISH


def lesson_translations() -> Mapping[str, str]:
    """Those of the lesson that is running, in the current language."""
    return _loaded(_language, _lesson) if is_translated() else {}


@dataclass(frozen=True)
class Message:
    """English with its `{names}` still open, so that it can be stored and shown in any language.

    A value that is itself a Message is translated too. Any other value is shown as it is.
    """

    template: str = ""
    values: Mapping[str, "str | Message"] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.template)

    def __str__(self) -> str:
        return self.in_language(_language)

    def in_language(self, language: str) -> str:
        def fill(name: re.Match[str]) -> str:
            value = self.values.get(name[1], name[0])
            return value.in_language(language) if isinstance(value, Message) else value

        # Not str.format: a check's message, or a student's exception, may hold any braces.
        return re.sub(r"\{(\w+)\}", fill, look_up(self.template, language, _lesson))


def message_of(error: BaseException) -> Message:
    """The Message that an exception was raised with, or else its text."""
    first = error.args[0] if error.args else None
    return first if isinstance(first, Message) else Message(str(error))


def catalog_path(language: str, name: str) -> Path:
    return TRANSLATIONS / language / f"{name}.po"


def read_catalog(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    try:
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        return read_po(io.BytesIO(content), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CourseError(f"{path} is damaged ({error}): fix it, and save it as UTF-8.") from None


def read_translations(language: str, name: str) -> dict[str, str]:
    """A catalog's finished translations. A fuzzy one was made for other English."""
    path = catalog_path(language, name)
    if not path.is_file():
        return {}
    return {
        str(m.id): str(m.string) for m in read_catalog(path) if m.id and m.string and not m.fuzzy
    }


@cache
def _loaded(language: str, name: str) -> Mapping[str, str]:
    return read_translations(language, name)
