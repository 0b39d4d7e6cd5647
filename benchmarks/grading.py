"""`course grade` beside stock `nbgrader autograde`, on the same files, each from a cold start.

.venv/bin/python benchmarks/grading.py [--scale]

Each submission mixes lesson 06's solutions, starters and trial answers in its own way.
With --scale, `course grade` alone is run on 60 and on 600.
"""

import contextlib
import copy
import csv
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import nbformat
import psutil
from nbgrader.api import Gradebook

from helpers.authoring.source import read_percent, read_source, tagged
from helpers.catalog.exercises import exercise_of
from helpers.catalog.lessons import source_lessons
from helpers.grading.stock_nbgrader import COURSE_ID

(LESSON,) = source_lessons(["06"])


def write_class(root: Path, count: int) -> None:
    blank = nbformat.read(LESSON.student, as_version=4)
    path = LESSON.root / "tests" / "trials" / f"{LESSON.id}.py"
    trials = [c for c in read_percent(path.read_text(encoding="utf-8")).cells if c.metadata]
    choices = []
    for solved, starter in zip(
        tagged(read_source(LESSON), "answer"), tagged(blank, "answer"), strict=True
    ):
        header = solved.source.partition("\n")[0]
        own = [t.source for t in trials if t.metadata.exercise == exercise_of(solved.id)]
        choices.append([solved.source, starter.source, *(f"{header}\n{code}" for code in own)])
    chance = random.Random(6)
    mixes: set[tuple[str, ...]] = set()
    while len(mixes) < count:
        mixes.add(tuple(map(chance.choice, choices)))
    for number, mix in enumerate(sorted(mixes)):
        notebook = copy.deepcopy(blank)
        for cell, source in zip(tagged(notebook, "answer"), mix, strict=True):
            cell.source = source
        target = LESSON.in_workspace(root / "submitted" / f"s{number:03}")
        target.parent.mkdir(parents=True)
        nbformat.write(notebook, target)


def timed(root: Path, *command: str, watch_memory: bool = False) -> tuple[float, float]:
    """Seconds, and the peak megabytes of all its processes, with shared pages counted once."""
    start, peak = time.perf_counter(), 0.0
    process = psutil.Popen([sys.executable, "-m", *command], cwd=root, stderr=subprocess.DEVNULL)
    while watch_memory and process.poll() is None:
        with contextlib.suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_full_info().pss for member in family) / 1e6)
        time.sleep(0.5)
    if process.wait():
        raise SystemExit(f"{' '.join(command)} failed")
    return time.perf_counter() - start, peak


def compare(root: Path) -> None:
    write_class(root, 60)
    shutil.copytree(LESSON.source.parent, root / "solutions" / LESSON.id)
    shutil.copy(LESSON.root / "nbgrader_config.py", root)
    ours, _ = timed(root, "helpers", "grade", "submitted", "--out", "out")
    stock, _ = timed(root, "nbgrader", "autograde", LESSON.id)
    with open(root / "out" / "grades.csv", encoding="utf-8-sig") as file:
        scores = {row["student"]: float(row["score"]) for row in csv.DictReader(file)}
    with Gradebook(f"sqlite:///{root / 'gradebook.db'}", COURSE_ID) as book:
        same = sum(scores[s.student_id] == s.score for s in book.assignment_submissions(LESSON.id))
    print(f"course grade {ours:.1f} s; nbgrader autograde {stock:.1f} s")
    print(f"{stock / ours:.1f} times faster; {same} of {len(scores)} scores identical")


def scale(root: Path) -> None:
    for count in (60, 600):
        write_class(folder := root / str(count), count)
        command = ["helpers", "grade", "submitted", "--out", "out"]
        seconds, megabytes = timed(folder, *command, watch_memory=True)
        print(f"{count} submissions: {seconds / count:.3f} s each, peak {megabytes:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (scale if "--scale" in sys.argv else compare)(Path(scratch))
