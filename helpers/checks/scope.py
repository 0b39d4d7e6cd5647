"""Keep a check's names and a learner's names apart.

A check is written at the top level of a cell, where each of its variables would replace the
learner's variable of the same name. So IPython is told to run it as the body of a function. The
cell's text stays as it is, which is why this also works for notebooks that were saved long ago.
"""

import ast
import builtins
import re
from keyword import iskeyword
from typing import Any

_FUNCTION = "<check>"  # Not a name that anyone can type.
_SET_UP = re.compile(r"(?m)^setup\(")


class CheckScope(ast.NodeTransformer):
    """A check reads only the answer and the given cells from the notebook.

    It imports the built-in names and those of the set-up cell for itself, since a learner may well
    have a `list` or a `tool_call` of their own.
    """

    def __init__(self) -> None:
        public = (name for name in vars(builtins) if name[0] != "_" and not iskeyword(name))
        self._imports = {name: f"from builtins import {name}" for name in public}
        self._imports["check"] = "from helpers import check"

    def after_cell(self, result: Any) -> None:
        if not (result and result.success and _SET_UP.search(source := result.info.raw_cell)):
            return
        for node in ast.parse(result.info.transformed_cell or source).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                origin = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    name = alias.asname or alias.name.partition(".")[0]
                    self._imports.setdefault(name, f"{origin}import {ast.unparse(alias)}")

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        cell.body = [
            new for old in cell.body for new in (self._wrapped(old) if _is_check(old) else [old])
        ]
        return cell

    def _wrapped(self, check: ast.stmt) -> list[ast.stmt]:
        names = {node.id for node in ast.walk(check) if isinstance(node, ast.Name)}
        imports = "; ".join(self._imports[name] for name in sorted(names & self._imports.keys()))
        define, call = ("async def", "await f()") if _awaits(check) else ("def", "f()")
        wrapper = ast.parse(f"{define} f(): {imports}\ntry: {call}\nfinally: del f")
        function: Any = wrapper.body[0]
        for node in ast.walk(wrapper):
            ast.copy_location(node, check)
        for node in ast.walk(wrapper.body[1]):
            if isinstance(node, ast.Name):
                node.id = _FUNCTION
        function.name = _FUNCTION
        function.body.append(check)
        return wrapper.body


def _is_check(node: ast.stmt) -> bool:
    return isinstance(node, ast.With) and bool(
        re.fullmatch(r"check\('\d+\.\d+'\)", ast.unparse(node.items[0]))
    )


def _awaits(node: ast.AST) -> bool:
    if isinstance(node, ast.Await | ast.AsyncFor | ast.AsyncWith) or vars(node).get("is_async"):
        return True
    inside = (n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.AsyncFunctionDef))
    return any(map(_awaits, inside))
