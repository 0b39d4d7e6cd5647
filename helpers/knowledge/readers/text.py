"""Plain text and Markdown."""

import re

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.front_matter import front_matter_plugin

from helpers.decoding import decode
from helpers.knowledge.readers.blocks import Block, Content, Unreadable
from helpers.knowledge.readers.grids import Cell
from helpers.knowledge.readers.tables import table_rows
from helpers.language import Message

_NUMBERED = re.compile(r"\d+(\.\d+)*[.、)]? +\D|\d+、|[一二三四五六七八九十]+、|第.{1,4}[章节部]")
_MARKDOWN = MarkdownIt().enable("table").disable("inline").use(front_matter_plugin)


def text_of(data: bytes) -> str:
    try:
        return decode(data)
    except UnicodeError:
        raise Unreadable(Message("it is not text in a known encoding; save it as UTF-8")) from None


def _lines(data: bytes) -> list[str]:
    return [line.rstrip() for line in text_of(data).splitlines()]


def read_text(data: bytes) -> Content:
    """A short first line is the title, and a short numbered line on its own is a heading."""
    lines = "\n".join(_lines(data)).strip().split("\n")
    numbered = [bool(_NUMBERED.match(line.strip())) for line in lines]
    headings = {}
    for index, line in enumerate(lines):
        title = line.strip()
        if title and len(title) <= 60 and title[-1] not in ".,;:?!。，；：？！、":
            in_list = sum(numbered[max(index - 1, 0) : index + 2]) > 1
            if numbered[index] and not in_list:
                headings[index] = (index + 1, [Block(title, level=2)])
            elif index == 0 and not numbered[0]:
                headings[index] = (1, [Block(title.lstrip("# "), level=1)])
    return _around(lines, headings)


def read_markdown(data: bytes) -> Content:
    lines = _lines(data)
    special = {}
    for node in SyntaxTreeNode(_MARKDOWN.parse("\n".join(lines))).children:
        start, end = node.map or (0, 0)
        if node.type == "heading":
            special[start] = (end, [Block(node.children[0].content, level=int(node.tag[1]))])
        elif node.type == "table":
            rows = (row for part in node.children for row in part.children)
            grid = [[_cell(cell.children[0].content) for cell in row.children] for row in rows]
            has_header = any(cell.text for cell in grid[0])
            special[start] = (end, Content(table_rows(grid, has_header)).blocks)
        elif node.type == "front_matter":
            special[start] = (end, [Block(node.content)])
    return _around(lines, special)


def _cell(text: str) -> Cell:
    bold = re.fullmatch(r"\*\*([^*]+)\*\*", text)
    return Cell(bold[1], marked=True) if bold else Cell(text)


def _around(lines: list[str], special: dict[int, tuple[int, list[Block]]]) -> Content:
    """Blocks that replace some ranges of lines, and all the other lines as they stand."""
    blocks, position = [], 0
    for start, (end, replacement) in special.items():
        blocks += [Block("\n".join(lines[position:start])), *replacement]
        position = end
    return Content([*blocks, Block("\n".join(lines[position:]))])
