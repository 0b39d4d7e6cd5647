"""Find the English that a learner reads, in a lesson and in this package."""

import ast
import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from babel.messages.extract import extract_from_dir
from nbformat import NotebookNode

from helpers.authoring.handout import student_version
from helpers.authoring.released import released_code
from helpers.authoring.signposts import translated_signpost
from helpers.authoring.source import read_source
from helpers.authoring.translation.code import rewrite_code
from helpers.authoring.translation.entry import Text
from helpers.authoring.translation.outputs import output_texts
from helpers.catalog.exercises import HEADING, exercise_of, heading
from helpers.catalog.lessons import Lesson
from helpers.language import translate
from helpers.paths import PACKAGE

PROSE, DIAGRAM, TITLE = "prose", "Mermaid diagram", "exercise title"
CHECK, LABEL, MESSAGE = "check message", "widget label", "message"

_BLOCK = re.compile(
    r"^(?P<indent> *)(?:"
    r"```(?P<language>\w*)\n(?P<code>.*?)\n *```"
    r"|\$\$.*?\$\$|</details>"
    r"|<details><summary>(?P<summary>.*?)</summary>"
    rf"|{HEADING.pattern}"
    r"|(?P<prose>\S.*?)(?=\n *\n|\n *```|\n</?details|\Z))",
    re.MULTILINE | re.DOTALL,
)
_SOFT_WRAP = re.compile(r"\n(?! *(?:[-*>] |\d+\. |\|)) *")


def rewrite_markdown(source: str, rewrite: Callable[[Text], str], lesson: str = "") -> str:
    """Pass each paragraph, list, table, heading, diagram and comment through `rewrite`."""

    def block(found: re.Match[str]) -> str:
        def rewritten(english: str, kind: str, line: int = 0) -> str:
            return rewrite(Text(english, kind, source.count("\n", 0, found.start()) + 1 + line))

        def section_title(english: str) -> str:
            return rewritten(f"## {english}", PROSE).removeprefix("## ")

        if found["language"] == "mermaid":
            text = f"```mermaid\n{rewritten(textwrap.dedent(found['code']), DIAGRAM)}\n```"
        elif found["language"] == "python":
            code = rewrite_code(textwrap.dedent(found["code"]), lesson, rewritten)
            text = f"```python\n{code}\n```"
        elif summary := found["summary"]:
            hint = re.fullmatch(r"Hint (\d)", summary)
            label = translate("Hint {n}", n=hint[1]) if hint else rewritten(summary, PROSE)
            text = f"<details><summary>{label}</summary>"
        elif found["title"]:
            title, is_written = rewritten(found["title"], TITLE), found["word"] == "Question"
            text = str(heading(found["exercise"], title, int(found["points"]), is_written))
        elif signpost := translated_signpost(found[0], section_title):
            text = signpost
        elif found["prose"]:
            # Without its line breaks, so that wrapping the English again changes no key.
            text = rewritten(_SOFT_WRAP.sub(" ", textwrap.dedent(found[0])), PROSE)
        else:
            return found[0]
        return textwrap.indent(text, found["indent"])

    return _BLOCK.sub(block, source)


def texts_in_code(source: str) -> Iterator[Text]:
    """Check messages and widget labels. They stay English in the code, and are looked up later."""
    for node in ast.walk(ast.parse(re.sub(r"(?m)^[%!]", "#", source))):
        message = node.msg if isinstance(node, ast.Assert) else None
        if isinstance(node, ast.Call):
            called = ast.unparse(node.func)
            if called in ("raises", "AssertionError") and node.args:
                message = node.args[-1]
            elif called == "show.explore":
                for control in filter(None, (keyword.arg for keyword in node.keywords)):
                    yield Text(control.replace("_", " "), LABEL, node.lineno)
        if isinstance(message, ast.Constant) and isinstance(message.value, str):
            yield Text(message.value, CHECK, message.lineno)


def texts_on_the_page(cell: NotebookNode, lesson: str) -> list[Text]:
    """What the build translates in a cell of a student's notebook."""
    texts = []

    def collect(text: Text) -> str:
        texts.append(text)
        return text.english

    if cell.cell_type == "code":
        rewrite_code(cell.source, lesson, lambda *text: collect(Text(*text)))
    else:
        rewrite_markdown(cell.source, collect, lesson)
    return texts


def lesson_texts(lesson: Lesson) -> list[Text]:
    lines = lesson.source.read_text(encoding="utf-8-sig").splitlines()
    marks = [number for number, line in enumerate(lines, start=1) if line.startswith("# %%")]
    file = lesson.source.relative_to(lesson.root).as_posix()
    texts, source = [], read_source(lesson)
    for mark, cell, handed_out in zip(
        marks, source.cells, student_version(source).cells, strict=False
    ):
        if exercise_of(cell.id, "written"):
            continue  # No learner reads a model answer.
        found = texts_on_the_page(handed_out, lesson.id)
        found += texts_in_code(cell.source) if cell.cell_type == "code" else []
        texts += [replace(text, line=mark + text.line, file=file) for text in found]
    texts.sort(key=lambda text: text.line)
    # A learner's older copy still looks up the messages that its checks had then.
    today = {text.english for text in texts}
    for name, cells in released_code(lesson).items():
        old = (text for source in cells for text in texts_in_code(source))
        texts += [replace(t, file=f"solutions/{name}") for t in old if t.english not in today]
    return texts + output_texts(lesson)


@cache  # It reads every module, and they do not change while they run.
def interface_texts() -> list[Text]:
    methods = [("bundled/**", "ignore"), ("**.py", "python"), ("**.html", "jinja2")]
    keywords = dict.fromkeys(["translate", "translatable", "Message"])
    found = extract_from_dir(PACKAGE, methods, keywords=keywords)
    return [Text(str(text), MESSAGE, line, f"helpers/{file}") for file, line, text, *_ in found]
