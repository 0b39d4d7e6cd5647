"""A first `python start.py`, with empty caches, beside that of the release that installed with pip.

.venv/bin/python benchmarks/first_start.py

Each start is timed from the command to a served page, in a new clone of what is committed.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from startup import ROOT, seconds_to_page

BASELINE = "89860ba"


def first_start(commit: str) -> tuple[float, float, float]:
    """Seconds to the page, seconds more to run the first lesson's imports, and the GB in .venv."""
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "course")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=clone, check=True)
        os.environ.update(PIP_CACHE_DIR=f"{folder}/pip", UV_CACHE_DIR=f"{folder}/uv")
        seconds = seconds_to_page([sys.executable, "start.py", "lab"], str(clone))
        # uv compiles nothing, so part of the wait moves to the first cell. That is counted too.
        began = time.perf_counter()
        first_cell = "from helpers import chat_model, setup; setup('00-start'); chat_model()"
        subprocess.run(
            [clone / ".venv/bin/python", "-c", first_cell],
            cwd=folder,
            check=True,
            capture_output=True,
        )
        first_cell_seconds = time.perf_counter() - began
        wait_for_background_work(clone)
        used = sum(path.lstat().st_size for path in (clone / ".venv").rglob("*"))
        return seconds, first_cell_seconds, used / 1e9


def wait_for_background_work(clone: Path) -> None:
    processes = psutil.process_iter(["cmdline"], ad_value=[])
    psutil.wait_procs([p for p in processes if str(clone) in " ".join(p.info["cmdline"] or [])])


if __name__ == "__main__":
    results = {name: first_start(name) for name in (BASELINE, "HEAD")}
    for name, (page, cell, size) in results.items():
        print(f"{name}: {page:.1f} s to the page, {cell:.1f} s for the first cell, {size:.2f} GB")
    (old_page, old_cell, _), (page, cell, _) = results.values()
    with_cell = (page + cell) / (old_page + old_cell)
    print(f"{page / old_page:.2f}x to the page; {with_cell:.2f}x with the first cell")
