"""The Chinese edition: catalogs kept in step with the English, and notebooks made from them."""

import copy
import io
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from nbformat import NotebookNode

from helpers.authoring.source import tagged
from helpers.authoring.translation.proofread import fault_in
from helpers.authoring.translation.texts import Text, rewrite_markdown
from helpers.language import (
    CHINESE,
    catalog_path,
    read_catalog,
    read_translations,
    speaking,
    translate,
)
from helpers.paths import write_whole

_FIRST_MADE = datetime(2026, 12, 26, tzinfo=UTC)  # A fixed date, so that a build repeats itself.


def in_chinese(english: NotebookNode) -> NotebookNode:
    """The same cells, ids and code, but for one argument of `setup`."""
    notebook, lesson = copy.deepcopy(english), english.metadata.course.lesson
    translations = read_translations(lesson)
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    with speaking(CHINESE):
        for cell in prose:
            cell.source = rewrite_markdown(
                cell.source, lambda text: translations.get(text.english, text.english)
            )
        for opening in prose[:1]:
            opening.source += "\n\n> " + translate(
                "This edition is model-translated. Code, prompts and the model's replies are "
                "shared with the English edition, and stay in English."
            )
    for cell in tagged(notebook, "setup"):
        cell.source = cell.source.replace(f'setup("{lesson}")', f'setup("{lesson}", lang="zh")')
    notebook.metadata.course.language = CHINESE
    return notebook


def review(name: str, texts: Sequence[Text]) -> tuple[list[str], list[str]]:
    """Where a translation is missing, and where one is faulty."""
    translations, missing, faulty = read_translations(name), [], []
    for text in texts:
        place = f"{text.file}:{text.line}: the {text.kind} {text.english[:60]!r}"
        if text.english not in translations:
            missing.append(f"{place} is new or changed: translate it in {_shown(name)}.")
        elif fault := fault_in(text, translations[text.english]):
            faulty.append(f"{place} has a translation that {fault}. Mend it in {_shown(name)}.")
    return missing, faulty


def _shown(name: str) -> str:
    return "/".join(catalog_path(name).parts[-4:])


def update_catalog(name: str, texts: Sequence[Text]) -> None:
    """Add new English, and offer the translation of changed English as fuzzy."""
    path, catalog = catalog_path(name), new_catalog(texts)
    if path.exists():
        template, catalog = catalog, read_catalog(path)
        if {message.id for message in catalog} == {message.id for message in template}:
            return
        catalog.update(template, update_creation_date=False)
    write_whole(path, as_po(catalog))


def new_catalog(texts: Sequence[Text], translations: Mapping[str, str] | None = None) -> Catalog:
    catalog = Catalog(
        locale="zh_CN",
        header_comment="# The Chinese edition, model-translated. Terms: docs/zh/glossary.md",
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
        chinese = (translations or {}).get(text.english, "")
        catalog.add(text.english, chinese, auto_comments=[text.kind])
    return catalog


def as_po(catalog: Catalog) -> bytes:
    for message in catalog:  # Babel takes any % or brace for a format, and editors would object.
        message.flags &= {"fuzzy"}
    file = io.BytesIO()
    # Obsolete entries stay, as comments: a paragraph that comes back finds its translation.
    write_po(file, catalog, width=100, include_previous=True)
    return file.getvalue()
