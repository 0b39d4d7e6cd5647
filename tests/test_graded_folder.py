"""nbgrader's own commands and Formgrader's buttons do no harm in an --out folder."""

import json
import shutil

import pytest
from nbgrader.apps import NbGraderAPI
from nbgrader.apps.baseapp import NbGrader
from submissions import Notebook, write_files
from support import ROOT, run
from traitlets.config import Config

from helpers.course.stock_nbgrader import configure

HIDDEN = ["Omar", "Finance", "Your desk is ready"]  # From the hidden part of check 00.1.


@pytest.fixture
def out(tmp_path, monkeypatch):
    """A released folder, where one answer leaves a file if it is run, and shows hidden inputs."""
    shutil.unpack_archive(ROOT / "tests/released/89860ba.zip", tmp_path)
    for path in tmp_path.glob("graded/*/mei/00-start/00-start.ipynb"):
        notebook = json.loads(path.read_bytes())
        cells = {cell["id"]: cell for cell in notebook["cells"]}
        cells["answer-00-1"]["source"] = f"open({str(tmp_path / 'ran')!r}, 'w')"
        cells["check-00-1"]["outputs"] = [
            {"output_type": "stream", "name": "stdout", "text": "Omar"},
            {"output_type": "error", "ename": "Wrong", "evalue": "Strip it.", "traceback": HIDDEN},
        ]
        path.write_text(json.dumps(notebook), encoding="utf-8")
    monkeypatch.chdir(tmp_path / "graded")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    return tmp_path / "graded"


def formgrader():
    app = NbGrader()
    app.load_config_file()
    return NbGraderAPI(config=app.config)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.read_bytes() for path in files}


def assert_feedback_is_safe(out):
    page = (out / "feedback/mei/00-start/00-start.html").read_text(encoding="utf-8")
    assert "Strip it." in page and "Close. 加油" in page and "Design" in page
    for content in contents(out / "feedback").values():
        assert [secret for secret in HIDDEN if secret.encode() in content] == []


def test_the_buttons(out):
    api, before = formgrader(), contents(out.parent)
    result = api.autograde("00-start", "mei")
    assert result["success"] and "course grade" in result["log"]
    assert contents(out.parent) == before

    write_files(out, {"submitted/new/00-start/00-start.ipynb": Notebook()})
    result = api.autograde("00-start", "new")
    assert not result["success"] and "Give it these submissions" in result["log"]
    assert not (out / "autograded/new").exists()

    for student in ("mei", None):
        assert api.generate_feedback("00-start", student)["success"]
        assert_feedback_is_safe(out)


@pytest.mark.full
def test_the_commands(out):
    before = contents(out.parent)
    for command in (["autograde", "00-start", "--force"], ["generate_feedback", "00-start"]):
        result = run("nbgrader", *command, cwd=out)
        assert result.returncode == 0, result.stdout
    assert run("nbgrader", "export", cwd=out).returncode == 0
    assert contents(out.parent).items() >= before.items() and not (out.parent / "ran").exists()
    assert ",mei," in (out / "nbgrader-grades.csv").read_text(encoding="utf-8")
    assert_feedback_is_safe(out)


def test_a_course_that_holds_a_graded_folder_called_results_is_not_one_itself(tmp_path):
    write_files(tmp_path, {"results/nbgrader_config.py": b"", "results/results/a": b""})
    for root, is_graded in ((tmp_path, False), (tmp_path / "results", True)):
        configure(config := Config(), root)
        assert ("exporter_class" in config.Autograde) == is_graded
