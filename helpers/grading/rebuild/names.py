"""Which global names a piece of code binds and reads. The code is parsed, never run."""

import ast
import dis
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType

from IPython.core.inputtransformer2 import TransformerManager

MAX_CELL = 100_000  # Characters. A longer cell is not analysed, as if it had a syntax error.
_BAD_CODE = (SyntaxError, ValueError, RecursionError, MemoryError, RuntimeError)


@dataclass(frozen=True)
class Names:
    binds: frozenset[str] = frozenset()
    reads: frozenset[str] = frozenset()
    imports: frozenset[str] = frozenset()


def parse(source: str) -> ast.Module | None:
    """The syntax tree, with IPython's `%` and `!` lines turned into calls."""
    if len(source) > MAX_CELL:
        return None
    with warnings.catch_warnings(action="ignore"):
        for prepare in (str, _without_magics):
            try:
                return ast.parse(prepare(source))
            except _BAD_CODE:
                continue
    return None


def _without_magics(source: str) -> str:
    return TransformerManager().transform_cell(source)


def unparse(node: ast.AST) -> str:
    try:
        return ast.unparse(node)
    except _BAD_CODE:
        return ""


@lru_cache(maxsize=2048)
def normalised(source: str) -> str:
    """The code without its comments and its own layout."""
    tree = parse(source)
    return source if tree is None else unparse(tree)


@lru_cache(maxsize=2048)  # The instructor's cells come up again for each student.
def names_in(source: str) -> Names:
    if not (tree := parse(source)):
        return Names()
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(tree, "cell", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except _BAD_CODE:
        return Names()
    binds = {step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"}
    steps = list(_instructions(code))
    binds |= {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
    reads = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
    imports = {
        (alias.asname or alias.name).partition(".")[0]
        for node in tree.body
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    return Names(frozenset(binds), frozenset(reads), frozenset(imports))


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
