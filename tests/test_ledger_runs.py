"""Runs that meet trouble, and what the pages say."""

import errno
import itertools
import os
import shutil
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from sqlalchemy import Engine, event
from submissions import RIGHT_1, Notebook, grades, starting_with, write_files
from term import BLANK, WRONG_1, StandIn, Term, mark_by_hand

from helpers.cli import main
from helpers.errors import CourseError
from helpers.grading.batch import grade
from helpers.grading.ledger.marks import Mark
from helpers.language import Message

MEI = ("mei", "00")


@pytest.fixture
def term(tmp_path, monkeypatch):
    return Term(tmp_path, monkeypatch)


def test_what_times_out_is_tried_again_alone_and_noted(term):
    examined = []

    class Busy(StandIn):
        def mark(self, answer, exercise):
            if exercise.id == "00.1":
                examined.append(answer.rpartition("# ")[2])
            is_first_try = examined.count("unlucky") == 1 and "unlucky" in answer
            if is_first_try or ("slow" in answer and self.seconds < 60):
                return Mark("crashed", Message("Stopped."), 0, answer, timed_out=True)
            return super().mark(answer, exercise)

    term.examine_with(Busy)
    names = ["slow", "unlucky", "well 1", "well 2"]
    rows = term.grade(term.download({f"{n}/a.ipynb": Notebook(f"{RIGHT_1} # {n}") for n in names}))
    assert sorted(examined[:4]) == names and sorted(examined[4:]) == names[:2]
    assert [row["score"] for row in rows.values()] == ["2", "3", "3", "3"]
    assert "00.1 timed out, and finished when" in rows["unlucky", "00"]["note"]
    assert "A longer --timeout" in rows["slow", "00"]["note"]
    assert term.grade() == rows and len(examined) == 6
    for seconds in (60, 20):
        assert term.grade(seconds=seconds)["slow", "00"]["score"] == "3"
    assert examined[6:] == ["slow"]


def test_a_second_run_waits_for_the_first(term, capsys):
    started, go_on = threading.Event(), threading.Event()

    class Held(StandIn):
        def examine(self, cells):
            started.set()
            go_on.wait()
            return super().examine(cells)

    term.examine_with(Held)
    sources = [term.download({f"{name}/a.ipynb": Notebook()}) for name in ("mei", "omar")]
    with ThreadPoolExecutor() as pool:
        try:
            first = pool.submit(grade, sources[0], term.out, None, 1, 20)
            while not started.wait(0.01):
                assert not first.done()
            second = pool.submit(grade, sources[1], term.out, None, 1, 20)
            said = ""
            while "Waiting for another run" not in (said := said + capsys.readouterr().err):
                assert not second.done()
                time.sleep(0.01)
        finally:
            go_on.set()
    assert first.result().startswith("1 graded") and second.result().startswith("2 graded")


def test_a_disk_that_fills_at_any_write_gets_one_sentence_and_loses_nothing(term, monkeypatch):
    term.grade(term.download({"Mei Lin/a.ipynb": Notebook(WRONG_1)}))
    term.mark_by_hand("Mei Lin", manual_score=0.5)
    source, roster = term.download({"Mei Lin/a.ipynb": Notebook()}, day=1), "id,name\n1,Mei Lin"
    write_files(term.folder, {"roster.csv": roster.encode()})
    original, term.out = term.out, shutil.copytree(term.out, term.new_path("out"))
    term.grade(source, roster)
    expected, term.out, write = term.reports(), original, Path.write_bytes

    def write_once(path, data):
        if next(writes):
            write(path, data[:10])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", write_once)
    for failures in range(30):
        writes = itertools.count()  # Each run has room for one more file.
        try:
            grade(source, term.out, term.folder / "roster.csv", 1, 20)
            break
        except CourseError as error:
            assert str(error).startswith("The disk is full: "), failures
    assert failures > 5 and term.reports() == expected


def test_a_gradebook_that_cannot_grow_gets_one_sentence(term, capsys):
    def allow_no_more_pages(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    term.grade(term.download({"mei/a.ipynb": Notebook()}))
    term.mark_by_hand("mei", manual_score=0.5, comment="Long. " * 5000)
    capsys.readouterr()
    event.listen(Engine, "connect", allow_no_more_pages)
    try:
        assert main(["grade", "--out", str(term.out)]) == 1
    finally:
        event.remove(Engine, "connect", allow_no_more_pages)
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("The disk is full: ") and term.grade()[MEI]["score"] == "2.5"


def test_damaged_files_are_made_again_or_named(term):
    source = term.download({"mei/a.ipynb": Notebook()})
    term.grade(source)
    term.mark_by_hand("mei", manual_score=0.5)
    term.grade()
    before = term.reports()
    shutil.rmtree(term.out / "results")
    term.grade()
    assert term.reports() == before
    next(term.out.glob("ledger/notebooks/*")).write_text("{")
    assert "grade its download again" in term.grade()[MEI]["note"]
    term.grade(source)
    assert term.reports() == before
    for pattern in ("gradebook.db", "ledger/downloads/*"):
        (path := next(term.out.glob(pattern))).write_text("damaged " * 100)
        with pytest.raises(CourseError, match=path.name):
            term.grade()


@pytest.mark.full
def test_a_killed_run_resumes_and_marks_by_hand_survive(tmp_path):
    slow = {
        f"s{n}/a.ipynb": Notebook(starting_with(f"import time; time.sleep(0.2{n})"))
        for n in range(8)
    }
    source, out = write_files(tmp_path / "in", slow), tmp_path / "out"
    command = [sys.executable, "-m", "helpers", "grade", source, "--out", out, "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while len(list(out.glob("results/*/*.json"))) < 2:
            assert process.poll() is None
            time.sleep(0.02)
        workers = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    _, alive = psutil.wait_procs(workers, 10)
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []
    done = len(list(out.glob("results/*/*.json")))
    assert done < 8 and grade(source, out, None, 2, 20).startswith(f"8 graded ({8 - done} run now)")

    mark_by_hand(out, "s0", manual_score=0.5)
    write_files(
        source, {"s0/a.ipynb": Notebook(second=""), "s1/a.ipynb": slow["s1/a.ipynb"].stripped()}
    )
    shutil.rmtree(source / "s2")
    assert grade(source, out, None, 2, 20).startswith("8 graded (1 run now)")
    rows = grades(out)
    assert [row["score"] for row in rows] == ["0.5", *["3"] * 7]
    assert "The code of 00.1 has changed" in rows[0]["note"]


def test_the_output_folder_must_be_its_own(tmp_path):
    source = write_files(tmp_path / "in", {"mei/a.ipynb": Notebook()})
    write_files(tmp_path / "mine", {"grades.csv": b"last year's"})
    for out, complaint in ((source / "out", "apart from"), (tmp_path / "mine", "other files")):
        with pytest.raises(CourseError, match=complaint):
            grade(source, out, None, 1, 20)


def test_what_each_page_says_of_a_failure(term):
    class Explaining(StandIn):
        def mark(self, answer, exercise):
            if (mark := super().mark(answer, exercise)).verdict != "wrong":
                return mark
            why = [Message("Line {n} <failed>.", {"n": "3"})]
            values = [Message("note = {value}", {"value": "'<Omar>'"}), Message("n = 2")]
            return replace(mark, explanation=why, values=values, flags=["It passed for them."])

    term.examine_with(Explaining)
    files = {"mei/a.ipynb": Notebook(WRONG_1), "omar/a.ipynb": BLANK, "li/a.ipynb": BLANK}
    assert term.grade(term.download(files))[MEI]["note"] == "00.1: It passed for them."
    report = term.page("report.html")
    assert "<td>0%</td><td>2</td>" in report and "1 &times; It is wrong." in report
    assert "not written" not in report
    for hide, is_shown in (None, True), (True, False), (None, False), (False, True):
        term.grade(hide_values=hide)
        page = term.page("feedback/mei/00-start.html")
        assert "Line 3 &lt;failed&gt;." in page and "passed for them" not in page
        assert ("Omar" in page) == ("note = &#39;&lt;Omar&gt;&#39;\nn = 2" in page) == is_shown
