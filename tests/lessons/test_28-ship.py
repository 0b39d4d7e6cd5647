"""Lesson 28 exports and runs a real project, and leaves the learner's own things alone."""

import json
import subprocess
import sys
from textwrap import dedent

import nbformat
import psycopg
import pytest
from exported import WORKED, Services, mark_passed, notebook_with, save
from lesson_code import LessonCode
from support import text_of

from helpers.export.project import export

pytestmark = pytest.mark.full
LESSON = LessonCode("28-ship")
# The cell that starts pytest is most of the lesson's time, and nbval runs it.
QUICK = [source for source in LESSON.without("answer", "check") if '"pytest"' not in source]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_learners_work_settings_and_database_change_nothing_and_are_not_changed(
    tmp_path, postgres_url
):
    answers = {"23.1": WORKED["23.1"]}
    workspace = save(mark_passed(notebook_with(answers), answers), tmp_path / "my-course")
    export(tmp_path / "my-assistant", tmp_path / "no-work")
    (tmp_path / "my-assistant/assistant/__init__.py").write_text("raise SystemExit")
    with psycopg.connect(postgres_url, autocommit=True) as db:
        db.execute("CREATE DATABASE learners_own")
    url, before = f"{postgres_url.rpartition('/')[0]}/learners_own", files_in(tmp_path)
    start = (
        f"import os, sys; os.chdir({str(workspace.parent)!r}); "
        f"sys.path.insert(0, {str(tmp_path / 'my-assistant')!r})"
    )
    with Services(None) as theirs:
        variables = {
            "DATABASE_URL": url,
            "DATA_DIR": str(tmp_path / "data"),
            "MODEL_NAME": "theirs",
            "MODEL_BASE_URL": f"{theirs.url}/v1",
            "MODEL_API_KEY": "their-secret",
            "LANGSMITH_API_KEY": "their-secret",
            "LANGSMITH_RUNS_ENDPOINTS": json.dumps({theirs.url: "their-secret"}),
            "LANGSMITH_HIDE_INPUTS": "true",
        }
        same = "assert dict(os.environ) == environment and os.getcwd() == folder"
        remember = "environment, folder = dict(os.environ), os.getcwd()"
        sources = [start, QUICK[0], remember, *QUICK[1:], same]
        cells = LESSON.run(sources, replies="recorded", **variables)
    assert not (theirs.asked or theirs.runs)
    assert files_in(tmp_path) == before

    stored = {c.source: c for c in nbformat.read(LESSON.lesson.solution, 4).cells}
    for cell in cells[3:-1]:
        tags = stored[cell.source].metadata.get("tags", [])
        if "postgres" in tags:
            assert text_of(cell) == "B answers 200. It sees A's pause: True\n"
        elif "widget" not in tags:
            assert text_of(cell) == text_of(stored[cell.source])
    with psycopg.connect(url) as db:
        tables = "SELECT tablename FROM pg_tables WHERE schemaname !~ '^(pg_|information_schema)'"
        assert db.execute(tables).fetchall() == []


def test_the_limit_holds_on_the_projects_own_store_and_lock():
    scenario = """
        from concurrent.futures import ThreadPoolExecutor

        settings, _ = install()
        with open_storage(settings) as a, open_storage(settings) as b, ThreadPoolExecutor(8) as p:
            print(sum(p.map(lambda s: may_ask(s.store, s.lock, "mei", "today", 9), [a, b] * 12)))
    """
    needed = LESSON.containing('setup("28', "def new_folder(", "def install(", "def may_ask(")
    assert text_of(LESSON.run([*needed, dedent(scenario)])[-1]) == "9\n"


@pytest.mark.parametrize(("last_case", "status"), [("pass", 0), ("pytest.xfail()", 1)])
def test_the_gates_script_works_on_real_pytest(tmp_path, monkeypatch, last_case, status):
    (script,) = [each for each in LESSON.examples() if "sys.exit(" in each]
    parts = "\n".join(LESSON.containing("def outcomes(", "def gate("))
    (tmp_path / "gate.py").write_text(script.replace("# Paste outcomes and gate here.", parts))
    stored = nbformat.read(LESSON.lesson.solution, 4).cells
    (shown,) = [text_of(cell) for cell in stored if '"tests/test_gate.py"' in cell.source]
    cases = [line.partition("[")[2].partition("]")[0] for line in shown.splitlines() if "[" in line]
    (tmp_path / "test_gate.py").write_text(
        f"import pytest\n@pytest.mark.parametrize('case', {cases})\n"
        f"def test_gate(case):\n    if case == {cases[-1]!r}: {last_case}\n"
    )
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    done = subprocess.run([sys.executable, "gate.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, ""), done.stdout
