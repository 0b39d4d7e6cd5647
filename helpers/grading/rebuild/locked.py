"""The set-up and given cells are the instructor's, whatever a student did to their copies."""

import ast
from collections.abc import Iterator, Set

from helpers.grading.assignment import Assignment
from helpers.grading.rebuild.names import names_in, unparse


def originals_of(source: str, assignment: Assignment) -> list[str]:
    """The locked cells of which this code holds more than half of the lines."""
    lines = _lines(source)
    return [
        original
        for original, editions in assignment.locked.items()
        if any(len(lines & own) * 2 > len(own) for own in map(_lines, editions))
    ]


def names_made_by(sources: list[str]) -> set[str]:
    return {name for names in map(names_in, sources) for name in names.binds - names.imports}


def changes(statement: ast.stmt, names: Set[str]) -> bool:
    """Whether it binds one of the names, assigns to a part of one, or just calls its method."""
    return bool(names and names & {*names_in(unparse(statement)).binds, *_altered(statement)})


def _altered(node: ast.AST) -> Iterator[str]:
    target = None
    if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        target = node.value
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        target = node.value.func.value if isinstance(node.value.func, ast.Attribute) else None
    while isinstance(target, ast.Attribute | ast.Subscript):
        target = target.value
    if isinstance(target, ast.Name):
        yield target.id
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
        for child in ast.iter_child_nodes(node):
            yield from _altered(child)


def _lines(source: str) -> set[str]:
    return {line.strip() for line in source.splitlines()} - {""}
