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
from typing import cast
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
    readings: tuple[str, ...] = ()

    @property
    def indent(self) -> str:
        return self.code[: len(self.code) - len(self.code.lstrip())]

    def __str__(self) -> str:
        """Its readings go at the end of the line if there is room, and otherwise above it."""
        if not self.readings:
            return self.code + self.comment
        reading = translate("Reading: {text}", text=" / ".join(dict.fromkeys(self.readings)))
        line = f"{self.code}  # {_in_one_line(reading)}"
        is_taken = self.comment or self.ends_in_a_string or self.code.endswith("\\")
        if is_taken or _width(line) > _WIDTH:
            return "\n".join([*_wrapped(reading, f"{self.indent}# "), self.code + self.comment])
        return line


def rewrite_code(source: str, lesson: str, rewrite: Rewrite) -> str:
    """Code that is not Python, such as a fragment in a hint, stays as it is."""
    python = re.sub(r"(?m)^[%!].*", "", source)
    try:
        tree, lines = ast.parse(python), _lines(source, python)
    except (SyntaxError, tokenize.TokenError):
        return source
    _rewrite_comments(lines, rewrite)
    if CHECK.match(source):  # Its messages are translated when shown, and the rest is test data.
        strings = [found for _, doc in _docstrings(tree) for found in _sentences(doc, [])]
    else:
        replaced = [doc for owner, doc in _docstrings(tree) if not _is_a_prompt(owner, lesson)]
        for docstring in replaced:
            _rewrite_docstring(lines, docstring, rewrite)
        strings = list(_sentences(tree, replaced))
    for node, english in strings:
        if (reading := rewrite(english, STRING, node.lineno)) != english:
            _with_room_above(lines, node.lineno).readings += (reading,)
    return "\n".join(str(line) for line in lines if not line.is_gone)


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
            if first.code.strip():  # It may give that line's result, so it stays there.
                first.comment = f"  # {_in_one_line(translated)}"
            else:
                wrapped = _wrapped(translated, f"{first.indent}# ")
                first.code, first.comment = "\n".join(wrapped), ""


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
    return bool(re.fullmatch(r"[a-z]+|[A-Za-z,]+( [A-Za-z,]+)+", text))  # As is "It is late".


def _docstrings(tree: ast.Module) -> Iterator[tuple[_Definition, ast.Expr]]:
    for node in ast.walk(tree):
        if isinstance(node, _Definition) and ast.get_docstring(node):
            yield node, cast(ast.Expr, node.body[0])


def _is_a_prompt(owner: _Definition, lesson: str) -> bool:
    """Whether a model reads its docstring, as it does a tool's or a schema's."""
    marks = map(ast.unparse, [*owner.decorator_list, *getattr(owner, "bases", [])])
    first_line = str(ast.get_docstring(owner)).partition("\n")[0]
    return any(map(_FOR_A_MODEL.search, marks)) or _words(first_line) in _recorded_words(lesson)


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
        text = re.sub(r'\\|"(?="|$)', r"\\\g<0>", translated)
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


def _with_room_above(lines: list[_Line], number: int) -> _Line:
    """That line, or the nearest one above it that a comment may come before."""
    while lines[number - 1].starts_in_a_string or lines[number - 2].code.endswith("\\"):
        number -= 1
    return lines[number - 1]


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
