"""The words in a cell's code, in another language. What the code does stays the same.

Comments and docstrings are replaced. A string is part of what runs, and so is a docstring that a
model reads, so each of those keeps its English and gets a reading in a comment.
"""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from unicodedata import east_asian_width

from helpers.catalog.exercises import CHECK, HEADER
from helpers.language import translatable, translate
from helpers.replay.recording import shipped_path

COMMENT, DOCSTRING, STRING = "comment", "docstring", "string in code"
Rewrite = Callable[[str, str, int], str]  # From English, its kind and its line, to a translation.

_WIDTH = 100
_STUB = translatable("YOUR CODE HERE")  # nbgrader's.
_FOR_A_TOOL = re.compile(r"###|# *(?:noqa|type:|fmt:)")
_FOR_A_MODEL = re.compile(r"tool|BaseModel|TypedDict", re.IGNORECASE)
_SENTENCE = re.compile(
    r"[A-Za-z]{2}[^_]*? \S+ \S*[a-z]{2}|[A-Za-z]\S* \S+[.?!]$|^[A-Z][a-z]+[.?!]$"
)
_UNBROKEN = re.compile(r" *[（“《]*(?:[!-~]+|.)[，。；：？！、）”》]*")

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass
class _Line:
    """One line of the English, and what takes its place."""

    code: str
    comment: str = ""
    is_gone: bool = False
    starts_in_a_string: bool = False
    ends_in_a_string: bool = False
    above: tuple[str, ...] = ()

    @property
    def indent(self) -> str:
        return self.code[: len(self.code) - len(self.code.lstrip())]


def rewrite_code(source: str, lesson: str, rewrite: Rewrite) -> str:
    """Code that is not Python, such as a fragment in a hint, stays as it is."""
    python = re.sub(r"(?m)^[%!].*", "", source)
    try:
        tree, lines = ast.parse(python), _lines(source, python)
    except (SyntaxError, tokenize.TokenError):
        return source
    _rewrite_comments(lines, rewrite)
    # A check's messages are translated when they are shown, and its other strings are test data.
    if not CHECK.match(source):
        replaced = list(_plain_docstrings(tree, lesson))
        for docstring in replaced:
            _rewrite_docstring(lines, docstring, rewrite)
        for node, english in _sentences(tree, replaced):
            if (reading := rewrite(english, STRING, node.lineno)) != english:
                _add_comment(lines, node.lineno, translate("Reading: {text}", text=reading))
    kept = (line for line in lines if not line.is_gone)
    return "\n".join(text for line in kept for text in (*line.above, line.code + line.comment))


def _lines(source: str, python: str) -> list[_Line]:
    lines = list(map(_Line, source.split("\n")))
    for token in tokenize.generate_tokens(io.StringIO(python).readline):
        if token.type == tokenize.COMMENT:
            line = lines[token.start[0] - 1]
            code = line.code[: token.start[1]]
            code = code.rstrip() or code
            line.code, line.comment = code, line.code[len(code) :]
        for number in range(token.start[0], min(token.end[0], len(lines))):
            lines[number - 1].ends_in_a_string = lines[number].starts_in_a_string = True
    return lines


def _rewrite_comments(lines: list[_Line], rewrite: Rewrite) -> None:
    for number, block in list(_comment_blocks(lines)):
        first = block[0]
        english = _in_one_line(" ".join(line.comment.strip()[1:] for line in block))
        if english == _STUB:
            first.comment = f"# {translate(_STUB)}"
        elif HEADER.match(first.comment) or not _is_prose(english):
            continue
        elif (translated := rewrite(english, COMMENT, number)) != english:
            for line in block[1:]:
                line.is_gone = True
            first.comment = ""
            if first.code.strip():
                _add_comment(lines, number, translated)
            else:
                first.code = "\n".join(_wrapped(translated, f"{first.indent}# "))


def _comment_blocks(lines: list[_Line]) -> Iterator[tuple[int, list[_Line]]]:
    """Each comment's first line number, and its lines."""
    block: list[_Line] = []
    for number, line in enumerate([*lines, _Line("")], start=1):
        has_words = bool(line.comment) and not _FOR_A_TOOL.match(line.comment.strip())
        if block and not (has_words and _runs_on(block[-1], line)):
            yield number - len(block), block
            block = []
        block += [line] if has_words else []


def _runs_on(above: _Line, line: _Line) -> bool:
    """Whether two comments are lines of one paragraph."""
    first, second = (each.comment[1:].strip() for each in (above, line))
    stands_alone = _STUB in (first, second) or HEADER.match(above.comment) or not _is_prose(first)
    return above.code == line.code and not line.code.strip() and not stands_alone


def _is_prose(text: str) -> bool:
    """Not code, such as a line to uncomment or the value that an example gives."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError):
        return bool(re.search(r"[A-Za-z]{2}", text))
    return bool(re.fullmatch(r"[A-Za-z,]+( [A-Za-z,]+)+", text))  # "It is late" is Python too.


def _plain_docstrings(tree: ast.Module, lesson: str) -> Iterator[ast.Expr]:
    """Those that only people read. A tool's or a schema's docstring is a prompt."""
    for node in ast.walk(tree):
        if isinstance(node, _Definition) and (text := ast.get_docstring(node)):
            marks = [*node.decorator_list, *getattr(node, "bases", [])]
            is_sent = _words(text.partition("\n")[0]) in _recorded_words(lesson)
            if not (is_sent or any(_FOR_A_MODEL.search(ast.unparse(mark)) for mark in marks)):
                yield from (each for each in node.body[:1] if isinstance(each, ast.Expr))


@cache
def _recorded_words(lesson: str) -> str:
    path = shipped_path(lesson)
    requests = path.read_text(encoding="utf-8").partition("\nvectors:")[0] if path.exists() else ""
    return _words(requests.replace("\\n", " "))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text))


def _rewrite_docstring(lines: list[_Line], node: ast.Expr, rewrite: Rewrite) -> None:
    english = _in_one_line(ast.literal_eval(node.value))
    first, *rest = lines[node.lineno - 1 : node.end_lineno]
    translated = rewrite(english, DOCSTRING, node.lineno)
    if translated != english and node.col_offset == len(first.indent):
        text = translated.replace("\\", "\\\\").replace('"', '\\"')
        first.code = "\n".join(_wrapped(f'"""{text}"""', first.indent))
        for line in rest:
            line.is_gone = True


def _sentences(node: ast.AST, left_out: list[ast.Expr]) -> Iterator[tuple[ast.expr, str]]:
    """Each string that reads as a sentence. An f-string keeps its fields, in braces."""
    if isinstance(node, ast.Constant | ast.JoinedStr):
        text = "".join(map(_as_written, getattr(node, "values", [node])))
        if _SENTENCE.search(re.sub(r"\{.*?\}", "", _in_one_line(text))) and _is_prose(text):
            yield node, _in_one_line(text)
    elif node not in left_out:
        for child in ast.iter_child_nodes(node):
            yield from _sentences(child, left_out)


def _as_written(part: ast.AST) -> str:
    if isinstance(part, ast.FormattedValue):
        return f"{{{ast.unparse(part.value)}}}"
    return part.value if isinstance(part, ast.Constant) and isinstance(part.value, str) else ""


def _add_comment(lines: list[_Line], number: int, text: str) -> None:
    """At the end of that line if there is room, and otherwise above it."""
    line, comment = lines[number - 1], f"  # {text}"
    is_taken = line.comment or line.above or line.ends_in_a_string or line.code.endswith("\\")
    if not (is_taken or "\n" in text) and _width(line.code + comment) <= _WIDTH:
        line.comment = comment
        return
    if line.comment and not _FOR_A_TOOL.match(line.comment.strip()):  # To keep them in order.
        text, line.comment = f"{line.comment.strip()[2:]}\n{text}", ""
    while number > 1 and (line.starts_in_a_string or lines[number - 2].code.endswith("\\")):
        number -= 1
        line = lines[number - 1]
    line.above += tuple(_wrapped(text, f"{line.indent}# "))


def _wrapped(text: str, prefix: str) -> Iterator[str]:
    """textwrap takes a Chinese character for one column, and may start a line with a comma."""
    for paragraph in text.splitlines():
        line = ""
        for piece in _UNBROKEN.findall(paragraph):
            if line and _width(prefix + line + piece) > _WIDTH:
                yield prefix + line
                line, piece = "", piece.lstrip()
            line += piece
        yield (prefix + line).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def _in_one_line(text: str) -> str:
    return " ".join(text.split())
