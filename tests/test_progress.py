"""A pass stands while its answer is unchanged."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell
from submissions import RIGHT_1, Notebook
from support import LESSONS, ROOT, run
from traitlets.config import Config

from helpers.checks import attach
from helpers.cli import main
from helpers.replay import SERVER_VARIABLE
from helpers.runtime.progress import read_progress

IMPORTS = "from helpers import check\nfrom helpers.checks import ProbeModel"
WRONG = RIGHT_1.replace(".strip()", "")
HELPER = "def tidy(text):\n    return text.strip()"
WITH_HELPER = RIGHT_1.replace("reply.text.strip()", "tidy(reply.text)")
CHECK = "".join(Notebook()["check-00-1"]["source"])


class Learner:
    """Works on lesson 00 in an IPython shell, and saves it with or without the verdict."""

    def __init__(self, workspace, shell):
        self.workspace, self.shell, self.outputs = workspace, shell, []
        self.path = LESSONS[0].in_workspace(workspace)
        shell.display_pub.publish = lambda data, metadata: self._show(metadata=metadata)
        shell.showtraceback = lambda error: self._show(ename=error[0].__name__)

    def _show(self, **output):
        self.outputs = [output]

    def run(self, *sources):
        for source in (IMPORTS, *sources, CHECK):
            assert self.shell.run_cell(source, store_history=True).success

    def save(self, answer=RIGHT_1, *below, outputs=False):
        notebook = Notebook(first=answer)
        for source in below:
            notebook.insert("check-00-1", source)
        notebook.change("check-00-1", outputs=self.outputs if outputs else [])
        self.path.write_bytes(notebook.bytes())

    def course(self, *words):
        assert main([*words, str(self.workspace)]) == 0

    @property
    def has_passed(self):
        return "00.1" in read_progress(self.workspace)[0].passed


@pytest.fixture
def learner(tmp_path, monkeypatch):
    (folder := tmp_path / "00-start").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    attach(shell)
    (learner := Learner(tmp_path, shell)).save()
    yield learner
    shell.cleanup()
    InteractiveShell.clear_instance()


def test_a_pass_outlasts_its_output_a_reset_and_a_change_of_language(learner):
    assert not learner.has_passed
    learner.run(RIGHT_1)
    assert learner.has_passed
    for options in ([], ["--lang", "zh"]):
        learner.course("reset", "00", "--keep-answers", *options)
        assert learner.has_passed
    learner.course("reset", "00")
    assert not learner.has_passed


@pytest.mark.parametrize("outputs", [True, False], ids=["verdict still shown", "outputs cleared"])
def test_a_pass_falls_when_the_answer_or_its_helper_changes(learner, outputs):
    learner.run(WITH_HELPER, f"{HELPER}\ntidy('a')")
    for answer, helper, stands in [
        (WRONG, HELPER, False),
        (WITH_HELPER, HELPER.replace("strip", "upper"), False),
        (WITH_HELPER, "", False),
        (f"{WITH_HELPER}  \r\n", f"%time 1\n{HELPER}\ntidy('another try')", True),
    ]:
        learner.save(answer, helper, outputs=outputs)
        if not outputs:
            learner.course("reset", "00", "--keep-answers")
        assert learner.has_passed == stands, (answer, helper)


def test_the_second_half_of_a_split_answer_is_part_of_it(learner):
    header, _, function = RIGHT_1.partition("\n")
    learner.run(header, function)
    learner.save(header, function)
    assert learner.has_passed
    learner.save(header, WRONG.partition("\n")[2])
    assert not learner.has_passed


def test_a_later_failure_cancels_a_pass_but_a_restart_or_another_draft_does_not(learner):
    learner.run(RIGHT_1)
    learner.run(WRONG)
    learner.run(RIGHT_1, "del welcome")
    learner.save(outputs=True)
    assert learner.outputs == [{"ename": "NotStarted"}] and learner.has_passed
    learner.run(RIGHT_1, "welcome = print")
    learner.save()
    assert not learner.has_passed


def test_a_failure_saved_on_another_machine_counts_after_a_reset_too(learner):
    learner.run(RIGHT_1)
    learner.outputs = [{"ename": "Wrong"}]
    learner.save(outputs=True)
    assert not learner.has_passed
    learner.course("reset", "00", "--keep-answers")
    assert not learner.has_passed


@pytest.mark.parametrize("command", [["progress"], ["init"], ["reset", "00", "--keep-answers"]])
def test_a_released_notebooks_pass_is_kept_from_the_first_command_on(tmp_path, command):
    shutil.unpack_archive(ROOT / "tests/released/89860ba.zip", tmp_path)
    path = LESSONS[0].in_workspace(workspace := tmp_path / "workspace")
    saved = path.read_text(encoding="utf-8")
    assert main([*command, str(workspace)]) == 0
    notebook = json.loads(path.read_bytes())
    notebook["cells"] = [{**cell, "outputs": []} for cell in notebook["cells"]]
    path.write_text(json.dumps(notebook))
    assert read_progress(workspace)[0].passed == {"00.1"}
    path.write_text(saved.replace("{GREETING} {name}", "{GREETING}"), encoding="utf-8")
    assert read_progress(workspace)[0].passed == set()


@pytest.mark.parametrize("variable", [SERVER_VARIABLE, "NBGRADER_EXECUTION", None])
def test_only_a_learner_at_their_copy_leaves_a_record(learner, monkeypatch, variable):
    monkeypatch.setenv(variable, "set") if variable else learner.path.unlink()
    learner.run(RIGHT_1)
    assert learner.outputs[0]["metadata"]["course"]["verdict"] == "passed"
    assert not Path(".progress").exists()


def test_where_no_record_can_be_written_the_saved_verdict_counts(learner):
    Path(".progress").touch()  # Unlike a read-only folder, this stops root too.
    learner.run(WRONG)
    learner.run(RIGHT_1)
    learner.save(outputs=True)
    learner.course("progress")
    assert learner.has_passed


@pytest.mark.parametrize("content", ["{", "[]", '{"version": 2, "code": []}'])
def test_a_damaged_or_newer_record_is_no_pass(learner, content):
    learner.run(RIGHT_1)
    (record,) = Path(".progress").iterdir()
    assert json.loads(record.read_bytes())["version"] == 1
    record.write_text(content)
    assert not learner.has_passed


@pytest.mark.full
def test_two_processes_at_once_lose_no_pass(learner):
    Path("kernel.py").write_text(
        "import os, pathlib\nfrom helpers.runtime.passes import Passes\n"
        "for n in range(200):\n"
        "    for digest in (f'{os.getpid()}x{n}', f'shared{n}'):\n"
        "        Passes(pathlib.Path.cwd()).record('00.1', [digest], True)"
    )
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(run, "kernel", cwd=Path.cwd(), PYTHONPATH=str(ROOT)) for _ in "ab"]
    assert [each.result().stdout for each in runs] == ["", ""]
    assert len([json.loads(p.read_bytes()) for p in Path(".progress").iterdir()]) == 600


def test_unreadable_notebooks_stop_neither_progress_nor_the_start(learner, capsys):
    learner.run(RIGHT_1)
    learner.course("init")
    folder, deep, odd, binary = (LESSONS[n].in_workspace(learner.workspace) for n in (-1, 1, 2, 3))
    folder.unlink()
    folder.mkdir()
    deep.write_text("[" * 100_000)
    odd.write_text('{"cells": [{"cell_type": "code", "source": "", "outputs": [7]}]}')
    binary.write_bytes(bytes(range(256)))
    learner.course("init", "--lang", "en")
    capsys.readouterr()
    learner.course("progress")
    lines = capsys.readouterr().out.splitlines()
    assert "1 of 2" in lines[0] and "cannot be read" in lines[len(LESSONS) - 1]
    assert all("damaged" in line for line in lines[1:4])
