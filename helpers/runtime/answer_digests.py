"""Which code an answer is made of, as digests, so that a later change to it can be noticed.

An answer is its own cell, and each definition that this cell or the check uses, directly or not:
the second half of a split cell, a helper, a constant. A cell that only tries it out is no part.
"""

import ast
import hashlib
import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from helpers.catalog.exercises import CHECK, HEADER

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Statement:
    text: str
    defines: frozenset[str]
    reads: frozenset[str]


def answer_digests(exercise: str, sources: Sequence[str]) -> list[str]:
    """The answer cell's digest comes first. `sources` are code cells, in the order they ran."""

    def last(pattern: re.Pattern[str], cells: Sequence[str]) -> int | None:
        found = (n for n, cell in enumerate(cells) if exercise in _named(pattern, cell))
        return max(found, default=None)

    check = last(CHECK, sources)
    before = sources if check is None else sources[: check + 1]
    answer = last(HEADER, before)
    roots = [before[number] for number in (answer, check) if number is not None]
    latest = {name: each for cell in before for each in statements(cell) for name in each.defines}
    wanted = [name for cell in roots for each in statements(cell) for name in each.reads]
    used = set()
    while wanted:
        if definition := latest.pop(wanted.pop(), None):
            used.add(_digest(definition.text))
            wanted += definition.reads
    return ([] if answer is None else [_digest(before[answer])]) + sorted(used)


def all_digests(sources: Iterable[str]) -> set[str]:
    """Of each cell, and of each statement in it."""
    return {_digest(t) for cell in sources for t in [cell, *(s.text for s in statements(cell))]}


@lru_cache(maxsize=1024)
def statements(source: str) -> tuple[Statement, ...]:
    """A cell's top-level statements, less its magics. There are none if it does not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(re.sub(r"(?m)^[%!].*", "", source)).body
    except (MemoryError, RecursionError, SyntaxError, ValueError):
        return ()
    lines = source.split("\n")
    return tuple(_statement(node, lines) for node in body)


def _statement(node: ast.stmt, lines: list[str]) -> Statement:
    inside = list(ast.walk(node))
    names = [each for each in inside if isinstance(each, ast.Name)]
    assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    parameters = {each.arg for each in inside if isinstance(each, ast.arg)}
    defines = assigned if isinstance(node, ast.Assign | ast.AnnAssign) else set()
    first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
    return Statement(
        text="\n".join(lines[first - 1 : node.end_lineno]),
        defines=frozenset({node.name} if isinstance(node, _DEFINITIONS) else defines),
        reads=frozenset({name.id for name in names} - assigned - parameters),
    )


def _named(pattern: re.Pattern[str], source: str) -> list[str]:
    return [found["exercise"] for found in pattern.finditer(source)]


def _digest(code: str) -> str:
    lines = [line.rstrip() for line in code.splitlines() if line.strip()]
    return hashlib.sha256(ascii(lines).encode()).hexdigest()[:12]
