"""The English that a lesson's outputs show, for which a running notebook shows a reading.

Nothing is run. Most of it is in the solution's stored outputs. Widgets and charts store no text, so
theirs is taken from the code that they use, and from the recorded replies to that code's questions.
A release ships all of it, so answers and checks are left out, with any line that quotes one.
"""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import unescape
from typing import Any

from helpers.authoring.slides.solved import cells_that_use_answers
from helpers.authoring.translation.entry import Text
from helpers.authoring.translation.literals import Reach, labels_in, strings_in
from helpers.catalog.exercises import Cell, exercise_of, source_of
from helpers.catalog.lessons import Lesson
from helpers.language import INTERFACE, catalog_path, read_catalog, translated_languages
from helpers.providers.settings import REPLY_SETS
from helpers.replay.recording import Recording, shipped_path
from helpers.runtime.readings import (
    FIELD,
    LIBRARY_SENTENCES,
    is_vague,
    is_wording,
    key_of,
    match,
    quoted_in,
)

LINE, PATTERN, WORDS = "output line", "output pattern", "output label"

Found = Iterator[tuple[str, str]]  # English, and its kind.
_PART = re.compile(r'<(th|td|div) style="([^"]*)">([^<]*)</\1>')
_PASSAGE_HEADING = re.compile(r"\d+ \| \d+ characters")
_LABEL = re.compile(r"[a-z]{3,}(?:-[a-z]+)*:?")
_PREDICATE = re.compile(r"[a-z]+ [^{}\n]+\.")  # The end of a sentence, which code will complete.
_CALL = re.compile(r"(?m)^calls \w+ (?=\{)")


def output_texts(lesson: Lesson) -> list[Text]:
    if not lesson.solution.exists():
        return []
    every_cell = json.loads(lesson.solution.read_bytes())["cells"]
    cells = [cell for cell in every_cell if cell["cell_type"] == "code"]
    source = lesson.source.read_text(encoding="utf-8-sig")
    file = lesson.source.relative_to(lesson.root).as_posix()
    solved, reach = cells_that_use_answers(cells), Reach()
    recording = Recording.load_if_there(shipped_path(lesson.id, lesson.default_replies))
    texts: dict[str, Text] = {}
    secret: set[tuple[str, ...]] = set()
    for cell in cells:
        if exercise_of(cell["id"]):
            continue
        statements = reach.add(source_of(cell))
        found = [] if cell["id"] == "setup" else [*_stored(cell)]
        if found and cell["id"] in solved:
            secret = secret or _secret_phrases(lesson, every_cell)
            found = [each for each in found if not _phrases(each[0]) & secret]
        if _stores_no_text(cell):
            found += _from_code(statements, reach, recording)
        line = source.count("\n", 0, max(source.find(source_of(cell)), 0)) + 1
        for english, kind in found:
            if kind == WORDS or not _is_the_courses_own(english):
                texts.setdefault(english, Text(english, kind, line, file))
    patterns = [text.english for text in texts.values() if text.kind == PATTERN]
    return [t for t in texts.values() if t.kind != LINE or not _fits(t.english, patterns)]


def _fits(line: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern's translation says all of it."""
    fitting = (match(each, line) for each in patterns if not is_vague(each))
    return any(
        not any(is_wording(value) or "'" in value for value in values.values())
        for values in filter(None, fitting)
    )


def _secret_phrases(lesson: Lesson, cells: Sequence[Cell]) -> set[tuple[str, ...]]:
    """Those that only an answer or a check has."""
    secret = [source_of(cell) for cell in cells if exercise_of(cell["id"])]
    public = [source_of(cell) for cell in cells if not exercise_of(cell["id"])]
    for replies in REPLY_SETS:
        entries = Recording.load_if_there(shipped_path(lesson.id, replies)).entries.values()
        public += [entry.reply.get("text", "") for entry in entries]
    return _phrases("\n".join(secret)) - _phrases("\n".join(public))


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.replace("\\n", " "))
    return set(zip(words, words[1:], words[2:], strict=False))


def _stores_no_text(cell: Cell) -> bool:
    has_chart = any("[chart]" in "".join(_bundle(o).get("text/plain", "")) for o in cell["outputs"])
    return has_chart or bool({"widget", "postgres"} & {*cell["metadata"].get("tags", [])})


def _bundle(output: dict[str, Any]) -> dict[str, Any]:
    is_printed = output.get("name") == "stdout"
    return {"text/plain": output["text"]} if is_printed else output.get("data", {})


def _stored(cell: Cell) -> Found:
    for bundle in map(_bundle, cell["outputs"]):
        if "text/html" in bundle:
            yield from _in_view("".join(bundle["text/html"]))
        elif bundle.keys() == {"text/plain"}:
            yield from _lines("".join(bundle["text/plain"]))


def _in_view(html: str) -> Found:
    is_passage = False  # `show.chunks` shows documents, which are data.
    for tag, style, escaped in _PART.findall(html):
        text = unescape(escaped)
        if "font-weight" in style:  # A card's heading.
            is_passage = bool(_PASSAGE_HEADING.match(text))
            continue
        is_heading = tag == "th" and " " in text and _LABEL.search(text)
        if is_heading or (tag != "div" and _LABEL.fullmatch(key_of(text))):
            yield key_of(text), WORDS
        elif not is_passage:
            yield from _lines(_CALL.sub("", text))
        is_passage = False


def _lines(text: str, kind: str = LINE) -> Found:
    for line in map(key_of, text.splitlines()):
        sample = FIELD.sub("1", line[:1].upper() + line[1:]) if kind == PATTERN else line
        if is_wording(sample):
            yield line, kind if FIELD.search(line) else LINE
        elif kind == LINE:
            yield from ((quoted, LINE) for quoted in quoted_in(line))


def _from_code(statements: Sequence[ast.stmt], reach: Reach, recording: Recording) -> Found:
    for label in labels_in([*statements, *reach.of(statements, steps=1)]):
        words = re.sub(r"^\((\w+)\)$", r"\1", key_of(label))
        if _LABEL.fullmatch(words) or (is_wording(words) and re.fullmatch(r"[\w ',-]+", label)):
            yield words, WORDS
    strings = list(strings_in([*statements, *reach.of(statements)]))
    for string in strings:
        if _PREDICATE.fullmatch(string):
            string = f"{{subject}} {string}"
        yield from _lines(string, PATTERN if FIELD.search(string) else LINE)
    takes_any = any(
        isinstance(node, ast.Call)
        and ast.unparse(node.func) == "show.chat"
        and not (node.args[1:] or any(each.arg == "questions" for each in node.keywords))
        for statement in statements
        for node in ast.walk(statement)
    )
    yield from _replies(recording, [""] if takes_any else filter(_is_question, strings))


def _is_question(string: str) -> bool:
    return string.endswith(tuple(".?!。？")) and not FIELD.search(string)


def _replies(recording: Recording, questions: Iterable[str]) -> Found:
    """The conversations in which one of the questions was asked."""
    wanted = set(questions)
    for entry in recording.entries.values():
        messages = entry.request.get("messages", [])
        asked = [message["content"] for message in messages if message["role"] == "user"]
        if entry.kept or not any(text.endswith(each) for text in asked[-1:] for each in wanted):
            continue
        said = [m["content"] for m in messages if m["role"] == "tool"]
        said += [text for text in asked if "\n" not in text]
        said += [entry.reply.get("text", "")]
        said += [
            json.dumps(c["args"], ensure_ascii=False) for c in entry.reply.get("tool_calls", [])
        ]
        for text in said:
            yield from _lines(text)


def _is_the_courses_own(english: str) -> bool:
    """Then the notebook says it in the learner's language already."""
    messages, templates = _interface()
    if english in messages:
        return True
    for template in templates:
        if (values := match(template, english)) is not None:
            is_distinct = len(re.findall("[a-z]{2,}", FIELD.sub("", template))) > 3
            if is_distinct or all(re.fullmatch(r"[\d.]+|\w*[_,]\w.*", v) for v in values.values()):
                return True
    return False


@cache
def _interface() -> tuple[set[str], list[str]]:
    """From a catalog, since reading every module of the package takes seconds."""
    paths = (catalog_path(language, INTERFACE) for language in translated_languages())
    whole = {str(m.id) for path in paths if path.exists() for m in read_catalog(path)}
    lines = {key_of(line) for each in whole - {*LIBRARY_SENTENCES} for line in each.splitlines()}
    return lines, [line for line in lines if FIELD.search(line)]
