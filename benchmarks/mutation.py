"""How many small mistakes in the reference solutions do the checks catch?

.venv/bin/python -m pip install mutmut==3.10.0
.venv/bin/python benchmarks/mutation.py [LESSON or EXERCISE...]

Each mutant is a solution with one change: one of mutmut's, or a statement left out. Many changes,
such as another name for a node, leave an answer that keeps to its statement. harmless/LESSON.yaml
lists those, by id, under the reason. The lists are model-labelled. Every other survivor is a miss.
"""

import hashlib
import os
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import libcst
import yaml
from jupyter_client.manager import start_new_kernel
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation import mutators

from helpers.authoring.source import read_source, tagged
from helpers.catalog.exercises import exercise_of
from helpers.catalog.lessons import Lesson, source_lessons
from helpers.providers.settings import FORCED_REPLAY

HARMLESS = Path(__file__).with_name("harmless")
SECONDS = 25  # After this, a mutant is taken to be in an endless loop.
SOLUTION = re.compile(r"(?s)### BEGIN SOLUTION.*?### END SOLUTION")
STARTER = re.compile(r"(?s)\n *### BEGIN STARTER.*?### END STARTER")
LETTER_CASE = (mutators.operator_string_lower, mutators.operator_string_upper)


def changes(node: libcst.CSTNode) -> Iterator[libcst.CSTNode]:
    for kind, _, operator in mutators.mutation_operators:
        if isinstance(node, kind) and operator not in LETTER_CASE:
            yield from operator(node)
    if isinstance(node, libcst.Expr | libcst.Raise | libcst.Del):
        yield libcst.Pass()


def mutants(answer: str) -> Iterator[tuple[str, str, str]]:
    """Each one's id, its change in words, and its code. An id outlives changes to other lines."""
    code = STARTER.sub("", answer)
    regions = [
        range(code.count("\n", 0, found.start()) + 1, code.count("\n", 0, found.end()) + 1)
        for found in SOLUTION.finditer(code)
    ]
    wrapper = MetadataWrapper(libcst.parse_module(code))
    module, seen, times = wrapper.module, {code}, Counter[str]()
    for node, place in wrapper.resolve(PositionProvider).items():
        is_prose = isinstance(node, libcst.BaseString) and " " in module.code_for_node(node).strip()
        if is_prose or not any(place.start.line in region for region in regions):
            continue
        for new in changes(node):
            if (mutant := module.deep_replace(node, new).code) not in seen:
                seen.add(mutant)
                old, now = (" ".join(module.code_for_node(n).split()) for n in (node, new))
                line = code.splitlines()[place.start.line - 1].strip()
                times[what := f"{old} -> {now}" + ("" if line in old else f"  (in: {line})")] += 1
                yield hashlib.sha256(f"{what}{times[what]}".encode()).hexdigest()[:6], what, mutant


class Kernel:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.start()

    def start(self) -> None:
        self.manager, self.client = start_new_kernel(
            cwd=self.folder,
            env=os.environ | FORCED_REPLAY,
            extra_arguments=["--HistoryManager.enabled=False", "--log-level=ERROR"],
        )
        self.run(["import resource; resource.setrlimit(resource.RLIMIT_DATA, (4 * 10**9,) * 2)"])

    def run(self, sources: list[str], seconds: float = 300) -> bool:
        """Whether no cell showed an error."""
        kinds: list[str] = []
        for source in sources:
            self.client.execute_interactive(
                source,
                timeout=seconds,
                store_history=False,
                stop_on_error=False,
                output_hook=lambda message: kinds.append(message["msg_type"]),
            )
        return "error" not in kinds

    def close(self) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)


def survivors(lesson: Lesson, only: list[str], totals: Counter[str]) -> Iterator[tuple[str, ...]]:
    notebook = read_source(lesson)
    cells = notebook.cells
    with tempfile.TemporaryDirectory() as folder, closing(kernel := Kernel(folder)):
        for answer in tagged(notebook, "answer"):
            if only and exercise_of(answer.id) not in only:
                continue
            place = cells.index(answer)
            given = [*tagged(notebook, "setup"), *tagged(notebook, "given")]
            check = cells[place + 1].source
            start = [*(c.source for c in given if c in cells[:place]), answer.source, check]
            if not kernel.run(start):
                raise SystemExit(f"The solution of {exercise_of(answer.id)} fails its own check.")
            for key, what, mutant in mutants(answer.source):
                totals["mutants"] += 1
                try:
                    if kernel.run([mutant, check], SECONDS):
                        yield exercise_of(answer.id), key, what
                except TimeoutError:
                    kernel.close()
                    kernel.start()
                    kernel.run(start)
            if not kernel.run([answer.source, check]):
                raise SystemExit(f"A mutant of {exercise_of(answer.id)} spoilt the later ones.")


def harmless(lesson: Lesson) -> set[tuple[str, str]]:
    path = HARMLESS / f"{lesson.id}.yaml"
    listed = yaml.load(path.read_bytes(), yaml.BaseLoader) if path.exists() else {}
    return {(ex, key) for ex, why in listed.items() for ids in why.values() for key in ids.split()}


if __name__ == "__main__":
    totals = Counter[str]()
    for lesson in source_lessons([name[:2] for name in sys.argv[1:]]):
        only = [name for name in sys.argv[1:] if name.startswith(f"{lesson.id[:2]}.")]
        excused = harmless(lesson)
        for exercise, key, what in survivors(lesson, only, totals):
            totals["harmless" if (exercise, key) in excused else "missed"] += 1
            if (exercise, key) not in excused:
                print(exercise, key, what, flush=True)
    breaking = totals["mutants"] - totals["harmless"]
    caught = breaking - totals["missed"]
    print(f"{totals['mutants']} mutants, {totals['harmless']} of them harmless survivors.")
    print(f"Caught {caught} of the other {breaking}: {caught / breaking:.1%}")
