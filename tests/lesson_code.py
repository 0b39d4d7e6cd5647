"""The one loader of lesson code, for tests that run a lesson's cells and then ask more of them."""

import ast
import builtins
import linecache
import re
import sys
from functools import cached_property
from itertools import count
from types import ModuleType

import nbformat
from support import ROOT, run_cells, shipped_player

from helpers import checks
from helpers.authoring.notebook_run import cell_problems
from helpers.authoring.source import read_percent, read_source
from helpers.catalog.lessons import source_lessons

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_cell_numbers = count(1)


class LessonCode:
    """Choose cells of a lesson's source, and run them in a kernel or in this process."""

    def __init__(self, lesson_id):
        self.id = lesson_id
        (self.lesson,) = source_lessons([lesson_id])

    @cached_property
    def notebook(self):
        return read_source(self.lesson)

    @property
    def cells(self):
        return [cell for cell in self.notebook.cells if cell.cell_type == "code"]

    def without(self, *tags):
        """The code of every cell that has none of these tags."""
        return [c.source for c in self.cells if not set(tags) & set(c.metadata.get("tags", []))]

    def containing(self, *marks):
        """For each mark, the code of the one cell that contains it."""
        found = {mark: [c.source for c in self.cells if mark in c.source] for mark in marks}
        for mark, sources in found.items():
            assert len(sources) == 1, f"{len(sources)} cells of {self.id} contain {mark!r}"
        return [source for (source,) in found.values()]

    def definitions(self):
        """Only the imports, constants, functions and classes, solutions included."""
        nodes = (node for cell in self.cells for node in ast.parse(cell.source).body)
        return [ast.unparse(node) for node in nodes if _is_definition(node)]

    def examples(self):
        """The Python blocks in the prose."""
        text = "\n".join(cell.source for cell in self.notebook.cells)
        return re.findall(r"(?s)```python\n(.*?)```", text)

    def trials(self, exercise=None):
        """The trial answers to one exercise, or to all."""
        text = (ROOT / "tests" / "trials" / f"{self.id}.py").read_text(encoding="utf-8")
        found = [cell for cell in read_percent(text).cells if cell.metadata]
        return [trial for trial in found if exercise in (None, trial.metadata.exercise)]

    def run(self, sources, may_miss=False, replies="authored", **variables):
        """Run code in a new kernel, on the lesson's recording. No cell may fail."""
        player = shipped_player(self.id, replies)
        cells = run_cells(sources, self.id, player, **variables)
        problems = cell_problems(nbformat.v4.new_notebook(cells=cells))
        assert not problems, problems
        assert may_miss or not (player.missed or player.missed_texts)
        return cells

    def load(self, sources=(), into=None):
        """Run code in this process, in a new module or in one that an earlier call returned."""
        module = into or ModuleType(f"lesson_{self.id[:2]}")
        sys.modules[module.__name__] = module  # Where a class's annotations are looked up.
        for source in sources:
            name = f"<{self.id}, cell {next(_cell_numbers)}>"
            # As in a kernel, so that tracebacks and inspect.getsource() find the code.
            linecache.cache[name] = (len(source), None, source.splitlines(True), name)
            exec(compile(source, name, "exec"), vars(module))
        return module


def clashing(check, others):
    """Code that gives the learner a variable for each name of a check, and the check, made to
    assert that they are still theirs. Names that `others` need keep their values."""

    def names(source, use):
        nodes = ast.walk(ast.parse(source))
        return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, use)}

    nodes = list(ast.walk(ast.parse(check)))
    bound = names(check, ast.Store) | {n.name for n in nodes if isinstance(n, DEFINITIONS)}
    bound |= {(n.asname or n.name).partition(".")[0] for n in nodes if isinstance(n, ast.alias)}
    borrowed = names(check, ast.Load) & {*vars(builtins), *checks.__all__}
    taken = (bound | borrowed) - {name for source in others for name in names(source, ast.Load)}
    before = (
        f"_ns = get_ipython().user_ns; _old = {{**_ns}}\n"
        f"_ns.update(dict.fromkeys({sorted(taken)}, 'mine')); _mine = {{**_ns}}"
    )
    still = f"    assert all(_ns.get(n) is _mine.get(n) for n in {sorted(bound)}), 'They met.'"
    after = f"for _n in {sorted(taken)}: _ns.pop(_n); _n in _old and _ns.update({{_n: _old[_n]}})"
    return before, f"{check}\n{still}", after


def _is_definition(node):
    if isinstance(node, ast.Assign):
        return ast.unparse(node.targets[0]).isupper()
    return isinstance(node, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)
