"""The strings that a cell's code can show, found without running it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

# Calls that show their arguments, or pass them on. In any other, a lone word is an option or a key.
_SHOWING = re.compile(
    r"show\.\w+|print|list|.*\.(?:append|join|barh?|text|annotate|set_[xy]ticks|\w*(?:label|title))"
)
_NOT_FOR_READING = re.compile(r"\\|\(\?|^\s*(?:SELECT|INSERT|CREATE|UPDATE|DELETE)\b")


class Reach:
    """The top-level statements of the cells so far, by the names that they define."""

    def __init__(self) -> None:
        self._defining: defaultdict[str, list[ast.stmt]] = defaultdict(list)

    def add(self, source: str) -> list[ast.stmt]:
        statements = ast.parse(re.sub(r"(?m)^[%!]", "#", source)).body
        for statement in statements:
            if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                self._defining[statement.name] = [statement]
            elif isinstance(statement, ast.Assign | ast.AnnAssign):
                for name in _names(statement, ast.Store) - _loop_names(statement):
                    self._defining[name] = [statement]
            else:  # A loop or a call may fill a list that it names.
                for name in _names(statement, ast.Load) & self._defining.keys():
                    if _is_empty(self._defining[name][0]):
                        self._defining[name].append(statement)
        return statements

    def of(self, statements: Sequence[ast.stmt], steps: int = 100) -> list[ast.stmt]:
        """What they use, and what that uses, for so many steps."""
        reached, newest = dict.fromkeys(statements), statements
        for _ in range(steps):
            names = sorted({name for each in newest for name in _free_names(each)})
            used = (each for name in names for each in self._defining.get(name, []))
            newest = [each for each in dict.fromkeys(used) if each not in reached]
            reached |= dict.fromkeys(newest)
        return list(reached)[len(statements) :]


def _names(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _loop_names(node: ast.AST) -> set[str]:
    loops = (each for each in ast.walk(node) if isinstance(each, ast.comprehension))
    return {name for loop in loops for name in _names(loop.target, ast.Store)}


def _free_names(statement: ast.stmt) -> set[str]:
    own = {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    return _names(statement, ast.Load) - _names(statement, ast.Store) - own


def _is_empty(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign | ast.AnnAssign) and bool(
        re.search(r"= (?:\[\]|\{\})", ast.unparse(statement))
    )


def strings_in(statements: Iterable[ast.stmt]) -> Iterator[str]:
    """All but docstrings. An f-string has `{names}` for its values."""
    return (text for each in statements for text, _ in _strings(each, True))


def labels_in(statements: Iterable[ast.stmt]) -> Iterator[str]:
    """Those that may be shown as they are: as a heading, in a menu or in a chart."""
    return (text for each in statements for text, is_shown in _strings(each, True) if is_shown)


def _strings(node: ast.AST, is_shown: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant | ast.JoinedStr):
        text = node.value if isinstance(node, ast.Constant) else _template(node)
        if isinstance(text, str) and not _NOT_FOR_READING.search(text):
            yield text, is_shown
        return
    for child in ast.iter_child_nodes(node):
        yield from _strings(child, _shows(node, child, is_shown))


def _shows(parent: ast.AST, child: ast.AST, is_shown: bool) -> bool:
    if isinstance(parent, ast.Call):
        called = ast.unparse(parent.func)
        if isinstance(child, ast.keyword):
            return called == "show.explore" or (child.arg or "").endswith(("label", "title"))
        return bool(_SHOWING.fullmatch(called)) and (is_shown or called != "list")
    if isinstance(parent, ast.Dict) and child in parent.keys:  # Not the keys of nested data.
        value = parent.values[parent.keys.index(child)]
        return is_shown and not isinstance(value, ast.Dict | ast.List)
    return is_shown and not isinstance(parent, ast.Subscript | ast.Compare)


def _template(string: ast.JoinedStr) -> str:
    text = ""
    for part in string.values:
        if isinstance(part, ast.FormattedValue):
            name = part.value.id if isinstance(part.value, ast.Name) else "value"
            count = len(re.findall(rf"\{{{name}\d*\}}", text))
            text += f"{{{name}{count + 1 if count else ''}}}"
        elif isinstance(part, ast.Constant):
            text += str(part.value)
    return text
