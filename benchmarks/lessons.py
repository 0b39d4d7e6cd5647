"""What the course adds to a lesson's running time, as ratios to baselines from the same run.

.venv/bin/python benchmarks/lessons.py [LESSON...]
"""

import ast
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import nbformat
import psutil
from nbclient import NotebookClient

from helpers.authoring.notebook_run import cell_problems
from helpers.authoring.source import read_source, tagged
from helpers.catalog.lessons import Lesson, source_lessons
from helpers.providers.settings import FORCED_REPLAY
from helpers.replay.recording import shipped_path

ROUNDS = 3


def medians(*tasks: Callable[[], float]) -> list[float]:
    """Tasks take turns, so that a busy moment on the machine slows them alike."""
    rounds = [[task() for task in tasks] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def python_seconds(code: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def kernel_seconds(sources: list[str], megabytes: list[float]) -> float:
    """From starting a kernel to the end of its last cell."""
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
    finished = []

    def after_cell(**cell: object) -> None:
        finished.append(time.perf_counter())
        megabytes.append(psutil.Process(client.km.provisioner.pid).memory_info().rss / 1e6)

    client = NotebookClient(
        notebook, on_cell_executed=after_cell, extra_arguments=["--log-level=ERROR"]
    )
    with tempfile.TemporaryDirectory() as scratch:
        start = time.perf_counter()
        client.execute(cwd=scratch)
    if problems := cell_problems(notebook):
        raise SystemExit(problems[0])
    return finished[-1] - start


def measure(lesson: Lesson) -> str:
    sources = [cell.source for cell in read_source(lesson).cells if cell.cell_type == "code"]
    whole = "\n".join(sources)
    nodes = [node for source in sources for node in ast.parse(source).body]
    imports = [ast.unparse(n) for n in nodes if isinstance(n, ast.Import | ast.ImportFrom)]
    # These two load their library when called, and not in an import statement of the lesson's.
    imports += ["import langchain_openai"] * ("chat_model(" in whole)
    imports += ["import ipywidgets"] * bool(tagged(read_source(lesson), "widget"))
    quiet = "import warnings; warnings.showwarning = lambda *args, **options: None"
    megabytes: list[float] = []
    baseline, total = medians(
        partial(kernel_seconds, ["\n".join([quiet, *imports])], []),
        partial(kernel_seconds, sources, megabytes),
    )
    figures = f"{baseline:.2f} | {total:.2f} | {total / baseline:.2f} | {max(megabytes):.0f}"
    return f"| {lesson.id} | {figures} |"


def main() -> None:
    os.environ.update(FORCED_REPLAY)
    lessons = source_lessons(sys.argv[1:])
    largest = max(lessons, key=lambda lesson: shipped_path(lesson.id).stat().st_size)
    ours, baseline = medians(
        partial(python_seconds, f"import helpers; helpers.setup({largest.id!r})"),
        partial(python_seconds, "import langchain_openai"),
    )
    print(f"import helpers and setup({largest.id!r}): {ours:.2f} s")
    print(f"import langchain_openai: {baseline:.2f} s; ratio {ours / baseline:.2f}\n")
    print("| Lesson | Kernel and imports (s) | Lesson (s) | Ratio | MB |")
    print("|---|---|---|---|---|")
    for lesson in lessons:
        print(measure(lesson), flush=True)


if __name__ == "__main__":
    main()
