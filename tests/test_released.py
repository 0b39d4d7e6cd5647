"""What users made with each release still opens whole, and its notebooks still run.

`tests/released/make.py` made the files, with that release's own code.
"""

import csv
import json
import shutil
from pathlib import Path

import pytest
from lesson_code import clashing
from nbformat import NotebookNode, writes
from nbformat.v4 import new_code_cell, new_notebook
from released.make import ADDED, DOCUMENTS, RIGHT, Letters
from submissions import grades, write_files
from support import LESSONS, ROOT, run, run_cells, shipped_player, text_of, verdict_of

import helpers
from helpers.authoring.notebook_run import cell_problems
from helpers.authoring.released import released_code
from helpers.catalog.exercises import CHECK
from helpers.cli import main
from helpers.grading.batch import grade
from helpers.grading.ledger.migration import carry_over
from helpers.grading.ledger.store import Store
from helpers.knowledge import KnowledgeBase

RELEASES = sorted((ROOT / "tests" / "released").glob("*.zip"))
CHANGED_SINCE = [
    pytest.param(lesson, code, id=f"{lesson.id}-{name}")
    for lesson in LESSONS
    for name, code in released_code(lesson).items()
]


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def files(request, tmp_path):
    shutil.unpack_archive(request.param, tmp_path)
    return tmp_path


def code_in(path):
    cells = json.loads(path.read_bytes())["cells"]
    return {cell["id"]: "".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"}


def test_each_release_has_both_its_users_files_and_its_lessons_code():
    code = sorted((ROOT / "solutions").glob("released-*.zip"))
    assert [f"released-{path.name}" for path in RELEASES] == [path.name for path in code] != []


@pytest.mark.full
@pytest.mark.parametrize(("lesson", "code"), CHANGED_SINCE)
def test_released_code_runs_offline(lesson, code):
    """Code that has not changed since its release is today's, which test_lessons.py runs."""
    player = shipped_player(lesson.id)
    others, steps = [source for source in code if not CHECK.match(source)], []
    for source in code:  # Each check meets a variable of the learner's for each of its names.
        steps += [source] if source in others else clashing(source, others)
    cells = run_cells(steps, lesson.id, player)
    assert cell_problems(NotebookNode(cells=cells)) == []
    assert not player.missed and not player.missed_texts
    assert {verdict_of(c) for c in cells if c.source.startswith("with check")} == {"passed"}


@pytest.mark.full
def test_a_released_notebook_with_right_answers_gets_full_marks(tmp_path):
    handed_in = {
        f"student{number}/a.ipynb": writes(
            new_notebook(cells=list(map(new_code_cell, code)))
        ).encode()
        for number, (_, code) in enumerate(case.values for case in CHANGED_SINCE)
    }
    grade(write_files(tmp_path / "in", handed_in), tmp_path / "out", None, 1, 60)
    marks = [row for row in grades(tmp_path / "out") if row["status"] == "graded"]
    assert len(marks) == len(handed_in)
    assert [row for row in marks if row["score"] != row["max_score"]] == []


@pytest.mark.parametrize(
    ("workspace", "verdicts"),
    [("workspace", ["passed", "Wrong"]), ("workspace-zh", ["Crashed", "Wrong"])],
)
def test_a_saved_notebook_runs_again_with_the_same_verdicts(files, workspace, verdicts):
    player = shipped_player("00-start")
    cells = run_cells(code_in(LESSONS[0].in_workspace(files / workspace)).values(), player=player)
    checks = [cell for cell in cells if cell.source.startswith("with check")]
    assert [verdict_of(cell) for cell in checks] == verdicts
    assert ("练习" in text_of(checks[1])) == workspace.endswith("zh")
    assert player.used and not player.missed


def test_a_saved_notebook_keeps_its_progress_and_moves_to_todays_lesson(files, capsys):
    workspace = files / "workspace"
    path = LESSONS[0].in_workspace(workspace)
    saved = path.read_bytes()
    assert main(["init", str(workspace)]) == main(["progress", str(workspace)]) == 0
    assert "1 of 2" in capsys.readouterr().out and path.read_bytes() == saved
    assert main(["reset", "00", "--keep-answers", str(workspace)]) == 0
    assert code_in(path)["answer-00-1"] == RIGHT and ADDED in code_in(path).values()
    assert (path.parent / "backups" / "00-start-1.ipynb").read_bytes() == saved


def rows(out, name="grades.csv"):
    with (out / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("again", ["mei", "张三"])
def test_a_graded_folder_keeps_its_marks_comments_and_messages(files, again):
    """The student who is not in the new download is reported from the stored result alone."""
    out, download = files / "graded", files / "second download"
    before = rows(out)
    shutil.copytree(files / "download" / again, download / again)
    for _ in range(2):
        grade(download, out, None, jobs=1, seconds=20)
        after = rows(out)
        assert [row | {"note": ""} for row in after] == [row | {"note": ""} for row in before]
    mei, zhang = (
        (out / "feedback" / student / "00-start.html").read_text(encoding="utf-8")
        for student in ("mei", "张三")
    )
    assert "2.5" in mei and "Close. 加油" in mei
    assert again == "mei" or "The model never saw the question." in mei
    assert not any("changed" in row["note"] or "attempts" in row["note"] for row in after)
    assert "NameError" in zhang and "The answer cell did not run" not in zhang


def test_a_stored_message_becomes_its_template_and_values(files):
    carry_over(store := Store(files / "graded"))
    (file,) = (file for file in store.downloads()[0].files if file.owner.student == "张三")
    message = store.result(file).marks["00.1"].message
    assert message.template == "The answer cell did not run. {kind}: {message}"
    assert str(message) == "The answer cell did not run. NameError: name 'TEAM' is not defined"


def test_nbgrader_still_runs_from_a_graded_folder(files):
    result = run("nbgrader", "export", "--to", "exported.csv", cwd=files / "graded")
    assert result.returncode == 0 and "Traceback" not in result.stdout, result.stdout
    assert {row["student_id"]: row["score"] for row in rows(files / "graded", "exported.csv")} == {
        "mei": "2.5",
        "张三": "0.0",
    }


class AlreadyEmbedded(Letters):
    def embed_documents(self, texts):
        raise AssertionError(f"The index should hold the vectors of {texts}.")


def test_an_index_opens_with_its_chunks_and_vectors(files):
    base = KnowledgeBase(AlreadyEmbedded(), files / "index")
    assert "doctor's note" in base.search("sick", k=1)[0].page_content
    assert base.search("住宿费", k=1)[0].metadata["source"] == "差旅.txt"
    by_meaning_alone = base.search("zzz", k=9)
    assert {Path(found.metadata["source"]).name for found in by_meaning_alone} == set(DOCUMENTS)
    base.add_folder(files / "documents")
    assert len(base.search("zzz", k=9)) == len(by_meaning_alone) == 3


def test_a_personal_recording_plays(files, clean_settings):
    helpers.setup("00-start")
    reply = helpers.chat_model().invoke("My own question: when is pay day?")
    assert reply.text == "On the 10th.\n每月十号。"
    assert helpers.embeddings().embed_query("pay day") == Letters().embed_query("pay day")
