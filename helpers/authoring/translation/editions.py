"""A lesson's notebook in another language."""

import copy
import re

from nbformat import NotebookNode

from helpers.authoring.source import tagged
from helpers.authoring.translation.texts import rewrite_markdown
from helpers.language import ENGLISH, read_translations, speaking, translate


def edition(english: NotebookNode, language: str) -> NotebookNode:
    """The same cells, ids and code, but for one argument of `setup`.

    The words in its code cells are translated later, by `student_version`.
    """
    if language == ENGLISH:
        return english
    notebook, lesson = copy.deepcopy(english), english.metadata.course.lesson
    translations = read_translations(language, lesson)
    prose = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    with speaking(language):
        for cell in prose:
            cell.source = rewrite_markdown(
                cell.source, lambda text: translations.get(text.english, text.english), lesson
            )
        for opening in prose[:1]:
            opening.source += "\n\n> " + translate(
                "This edition is model-translated. The prompts that are sent and the model's "
                "replies stay in English, since both editions share them. Beside each is a "
                "reading, which is never sent."
            )
    for cell in tagged(notebook, "setup"):
        cell.source = re.sub(r"(?m)^(setup\(.*)\)$", rf'\1, lang="{language}")', cell.source)
    notebook.metadata.course.language = language
    return notebook
