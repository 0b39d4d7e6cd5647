"""Each language's catalogs, kept in step with the English."""

import io
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from helpers.authoring.translation.entry import Text
from helpers.authoring.translation.proofread import fault_in
from helpers.errors import CourseError
from helpers.language import TRANSLATIONS, catalog_path, read_catalog, read_translations
from helpers.paths import write_whole

_FIRST_MADE = datetime(2026, 12, 26, tzinfo=UTC)  # A fixed date, so that a build repeats itself.


def edition_name(language: str) -> str:
    try:
        return f"{Locale.parse(language).english_name} edition"
    except (UnknownLocaleError, ValueError):
        raise CourseError(
            f"Name {TRANSLATIONS / language} after a language's code, such as ja or pt_BR."
        ) from None


def review(language: str, name: str, texts: Sequence[Text]) -> tuple[list[str], list[str]]:
    """Where a translation is missing, and where one is faulty."""
    translations, missing, faulty = read_translations(language, name), [], []
    catalog = "/".join(catalog_path(language, name).parts[-4:])
    for text in texts:
        place = f"{text.file}:{text.line}: the {text.kind} {text.english[:60]!r}"
        if text.english not in translations:
            missing.append(f"{place} is new or changed: translate it in {catalog}.")
        elif fault := fault_in(text, translations[text.english], language):
            faulty.append(f"{place} has a translation that {fault}. Fix it in {catalog}.")
    return missing, faulty


def update_catalog(language: str, name: str, texts: Sequence[Text]) -> None:
    """Add new English, and offer the translation of changed English as fuzzy."""
    path, catalog = catalog_path(language, name), new_catalog(language, texts, {})
    if path.exists():
        template, catalog = catalog, read_catalog(path)
        if {message.id for message in catalog} == {message.id for message in template}:
            return
        catalog.update(template, update_creation_date=False)
    write_whole(path, as_po(catalog))


def new_catalog(language: str, texts: Sequence[Text], translations: Mapping[str, str]) -> Catalog:
    catalog = Catalog(
        locale=language,
        header_comment=(
            f"# The {edition_name(language)}, model-translated. Terms: docs/{language}/glossary.md"
        ),
        project="agent-course",
        version="1",
        msgid_bugs_address=" ",
        creation_date=_FIRST_MADE,
        revision_date=_FIRST_MADE,
        last_translator="a language model",
        language_team="none",
        fuzzy=False,
    )
    for text in texts:
        catalog.add(text.english, translations.get(text.english, ""), auto_comments=[text.kind])
    return catalog


def as_po(catalog: Catalog) -> bytes:
    for message in catalog:  # Babel takes any % or brace for a format, and editors would object.
        message.flags &= {"fuzzy"}
    file = io.BytesIO()
    # Obsolete entries stay, as comments: a paragraph that comes back finds its translation.
    write_po(file, catalog, width=100, include_previous=True)
    return file.getvalue()
