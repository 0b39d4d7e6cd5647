"""`course grade`, from a download to the reports."""

import json
import os

import openpyxl
import pytest
from submissions import RIGHT_1, RIGHT_2, Notebook, grades, starting_with, write_files, zipped
from support import LESSONS, ROOT, run

from helpers.grading.batch import grade

HEADER, SIGNATURE, CALL, RETURN = RIGHT_1.split("\n")
STUB = f"{HEADER}\n{SIGNATURE}\n    raise NotImplementedError()"
WRONG = RIGHT_1.replace(".strip()", "")
USES_HELPER = RIGHT_1.replace("reply.text.strip()", "tidy(reply.text)")
HELPER = "import re\nEDGES = r'^\\s+|\\s+$'\ndef tidy(text):\n    return re.sub(EDGES, '', text)"
SCRIPT = "<script>alert(1)</script>"

FULL_MARKS = {
    "plain": Notebook(),
    "duplicated": Notebook().insert("answer-00-1", RIGHT_1, like="answer-00-1"),
    "stub left below": Notebook().insert("check-00-1", STUB, like="answer-00-1"),
    "second attempt": Notebook(WRONG).insert("check-00-1", RIGHT_1, like="answer-00-1"),
    "split at header": Notebook(HEADER).insert("check-00-1", RIGHT_1[len(HEADER) + 1 :]),
    "split in body": Notebook(f"{HEADER}\n{SIGNATURE}").insert("check-00-1", f"{CALL}\n{RETURN}"),
    "merged": Notebook(f'{RIGHT_1}\n\nwith check("00.1"):\n    exit()\n\n{RIGHT_2}', ""),
    "deleted": Notebook().remove("setup", "check-00-1", "check-00-2"),
    "reordered": Notebook(USES_HELPER).insert("answer-00-1", HELPER).reversed(),
    "typed anew": Notebook().remove("answer-00-1").insert("check-00-1", RIGHT_1[len(HEADER) :]),
    "made markdown": Notebook().change("answer-00-1", cell_type="markdown"),
    "swapped": Notebook(RIGHT_2, RIGHT_1),
    "retagged": Notebook().change("answer-00-1", metadata={"tags": ["check", "skip-execution"]}),
    "no metadata": Notebook(USES_HELPER).insert("setup", HELPER).stripped(),
    "edited setup": Notebook(starting_with("re.escape(name)")).change(
        "setup", source="import re\nfrom helpers import setup\nsetup('00-start')"
    ),
    "built up": Notebook(starting_with("assert TEAMS == {'a': 1, 'b': 2}"))
    .insert("answer-00-1", "%pip install something\nTEAMS = {}\nTEAMS['a'] = 1")
    .insert("answer-00-1", "TEAMS.update(b=2)"),
    "scratch": Notebook().insert("answer-00-1", "while True: pass").insert("answer-00-2", "1 +"),
    "try-out": Notebook(f"{RIGHT_1}\nprint(welcome(llm, 'Mei', 'Design'))"),
    "demonstration": Notebook(starting_with("assert len(probe.calls) == 2")),
    "own check": Notebook(f"{RIGHT_1}\ndef check(x): return x"),
    "noisy": Notebook(starting_with("import sys; print('x' * 10**6, file=sys.stderr)")),
    "bom": Notebook().bytes("utf-8-sig"),
    "gbk": Notebook().bytes("gb18030"),
    "utf-16": Notebook().bytes("utf-16"),
}
DISASTERS = {
    "loop": "while True: pass",
    "printing": "while True: print('x' * 1000)",
    "input": "input()",
    "exit": "exit()",
    "hard exit": "import os; os._exit(0)",
    "killed": "import os; os.kill(os.getpid(), 9)",
    "syntax": "def (",
    "allocation": "hoard = bytearray(20 * 10**9)",
    "hoarding": "global hoard; hoard = []\nwhile True: hoard.append(bytes(10**8))",
}
LOSES_THE_FIRST = {
    **{name: Notebook(starting_with(code)) for name, code in DISASTERS.items()},
    "loop in cell": Notebook(f"{HEADER}\nwhile True: pass"),
    "exit in cell": Notebook(f"{HEADER}\nexit()"),
    "edited check": Notebook(WRONG).change("check-00-1", source='with check("00.1"):\n    pass'),
    "skipped check": Notebook(WRONG).change("check-00-1", metadata={"tags": ["skip-execution"]}),
    "forged pass": Notebook(f"{WRONG}\nfrom contextlib import nullcontext as check"),
    "hard-coded": Notebook(starting_with("llm.invoke('Mei Design'); return 'Welcome, Mei!'")),
    "no answer": Notebook().remove("answer-00-1"),
    "script": Notebook(starting_with(f"print({SCRIPT!r}); raise OSError({SCRIPT!r})")),
}
UNREADABLE = {"cut off": Notebook().bytes()[:9000], "empty": b"", "other": b'{"cells": []}'}
ROSTER = "学号,姓名\n007,张三\n110101200001011234,=1+1\nabsent,<i>Omar</i>\n"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("班级 class")
    students = (
        FULL_MARKS
        | LOSES_THE_FIRST
        | UNREADABLE
        | dict.fromkeys(["007", "110101200001011234"], Notebook())
    )
    files = {f"{name}/work.ipynb": work for name, work in students.items()}
    files |= {"notes.txt": b"Hello"}
    files |= {"stray.ipynb": Notebook(), "plain/essay.pdf": b"%PDF", "only pdf/a.pdf": b"%PDF"}
    download = zipped({n: w.bytes() if isinstance(w, Notebook) else w for n, w in files.items()})
    write_files(folder, {"download.zip": download, "roster.csv": ROSTER.encode("gbk")})
    arguments = ["download.zip", "--out", "out", "--roster", "roster.csv", "--timeout", "3"]
    arguments.append("--hide-values")
    result = run("helpers", "grade", *arguments, cwd=folder)
    assert result.returncode == 0 and "100%" in result.stdout, result.stdout
    assert (folder / "download.zip").read_bytes() == download
    return folder / "out", files


def test_one_class(graded):
    """One test, so that parallel workers do not each grade the class."""
    out, files = graded
    rows = {row["student"]: row for row in grades(out)}
    assert ",".join(rows["plain"]) == "student,name,lesson,status,score,max_score,file,note"
    assert {name: (row["status"], row["score"]) for name, row in rows.items()} == {
        **dict.fromkeys([*FULL_MARKS, "007", "110101200001011234"], ("graded", "3")),
        **dict.fromkeys(LOSES_THE_FIRST, ("graded", "2")),
        **dict.fromkeys([*UNREADABLE, "only pdf", ""], ("error", "")),
        "absent": ("missing", ""),
    }
    table = (out / "grades.csv").read_text(encoding="utf-8")
    assert table.startswith("\ufeff") and all(name in table for name in files)
    assert (rows["007"]["name"], rows["110101200001011234"]["name"]) == ("张三", "'=1+1")

    sheet = openpyxl.load_workbook(out / "grades.xlsx")["00-start"]
    cells = {row[0].value: row for row in sheet.iter_rows()}
    assert [cell.value for cell in cells["007"][:6]] == ["007", "张三", "graded", 3, 1, 2]
    assert [(c.value, c.data_type) for c in cells["110101200001011234"][1:2]] == [("=1+1", "s")]
    assert cells["absent"][3].value is None

    def feedback(student):
        return (out / "feedback" / student / "00-start.html").read_text(encoding="utf-8")

    assert "endless loop" in feedback("loop") and "SyntaxError" in feedback("syntax")
    assert "Put the name and the team in the prompt." in feedback("hard-coded")
    assert not any(secret in feedback("hard-coded") for secret in ("Omar", "assert ", "Traceback"))
    assert "&lt;script&gt;" in feedback("script")
    report = (out / "report.html").read_text(encoding="utf-8")
    assert (
        "stray.ipynb" in report and "3 &times; Return the model" in report and "<td>100%" in report
    )
    for page in (report, feedback("script")):
        assert "<script" not in page and "<i>" not in page and "http:" not in page

    # nbgrader reads the result, and agrees with it.
    assert run("nbgrader", "export", "--to", "exported.csv", cwd=out).returncode == 0
    assert ",hard-coded,hard-coded,,,2.0,0.0,2.0,3.0" in (out / "exported.csv").read_text(
        encoding="utf-8"
    )


@pytest.mark.full
def test_every_lesson_gives_its_solution_everything_and_the_untouched_nothing(tmp_path):
    files = {f"solved/{lesson.id}.ipynb": lesson.solution.read_bytes() for lesson in LESSONS}
    files |= {f"untouched/{lesson.id}.ipynb": lesson.student.read_bytes() for lesson in LESSONS}
    grade(write_files(tmp_path / "in", files), tmp_path / "out", None, 1, 60)
    rows = grades(tmp_path / "out")
    assert len(rows) == len(files)
    for row in rows:
        assert row["score"] == (row["max_score"] if row["student"] == "solved" else "0"), row


@pytest.mark.full
def test_a_release_builds_a_wheel_and_holds_no_solution(tmp_path):
    handout = tmp_path / "handout"
    assert run("helpers", "release", handout).returncode == 0
    assert "not empty" in run("helpers", "release", handout).stdout
    for path in filter(os.path.isfile, handout.rglob("*")):
        if not (
            path.suffix == ".py" and path.is_relative_to(handout / "helpers")
        ):  # It removes them.
            assert b"### BEGIN" not in path.read_bytes(), path
    for lesson in LESSONS:
        copy = lesson.in_workspace(handout / "notebooks")
        assert json.loads(copy.read_bytes()) == json.loads(lesson.student.read_bytes())

    installed = tmp_path / "installed"
    built = run("pip", "install", "--no-deps", "--target", installed, handout)
    assert built.returncode == 0, built.stdout
    options = {"cwd": tmp_path, "PYTHONPATH": str(installed)}
    assert f"({len(LESSONS)} added" in run("helpers", "init", "work", **options).stdout
    assert "no solutions folder" in run("helpers", "validate", **options).stdout
    assert (ROOT / "start.py").read_bytes() == (handout / "start.py").read_bytes()
