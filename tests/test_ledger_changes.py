"""What happens to earlier grades when a lesson changes, or the course is upgraded."""

import json
import shutil

import openpyxl
import pytest
from submissions import RIGHT_1, RIGHT_2, Notebook, write_files, zipped
from support import LESSONS, ROOT
from term import BLANK, NEXT_LESSON, WRONG_1, WRONG_2, StandIn, Term, gradebook

from helpers.errors import CourseError
from helpers.grading.ledger import formats
from helpers.grading.run.runner import GraderFault

MEI = ("mei", "00")


@pytest.fixture
def term(tmp_path, monkeypatch):
    return Term(tmp_path, monkeypatch)


def five_points(cells):
    cells["check-00-1"]["metadata"]["nbgrader"]["points"] = 5


def stricter(cells):
    cells["check-00-1"]["source"] += ["\n    assert note.istitle()"]


def without_the_first(cells):
    del cells["answer-00-1"], cells["check-00-1"]


def test_new_points_regrade_everyone_and_flag_marks_by_hand(term):
    term.grade(term.download({"mei/a.ipynb": Notebook(), "omar/a.ipynb": Notebook()}))
    term.mark_by_hand("mei", manual_score=0.5)
    term.change_lesson(five_points)
    for _ in range(2):
        rows = term.grade()
        assert [(r["score"], r["max_score"]) for r in rows.values()] == [("2.5", "7"), ("7", "7")]
        assert "points of 00.1 have changed from 1 to 5" in rows[MEI]["note"]
    with gradebook(term.out) as book:
        assert book.find_assignment("00-start").max_score == 7
    term.mark_by_hand("mei", manual_score=2.5)
    assert "changed" not in term.grade()[MEI]["note"]


def test_an_exercise_that_goes_and_comes_back_keeps_its_marks_by_hand(term):
    term.grade(term.download({"mei/a.ipynb": Notebook()}))
    term.mark_by_hand("mei", manual_score=0.5)
    term.change_lesson(without_the_first)
    assert "no longer in the lesson" in term.grade()[MEI]["note"]
    assert term.totals() == {"mei": {"00": 2}}
    term.change_lesson(lambda cells: None)
    assert term.grade()[MEI]["score"] == "2.5" and term.totals() == {"mei": {"00": 2.5}}


def test_a_changed_check_regrades_and_says_who_lost_a_pass(term):
    class Stricter(StandIn):
        def mark(self, answer, exercise):
            return super().mark(answer.replace(RIGHT_1, WRONG_1), exercise)

    class Broken(StandIn):
        def examine(self, cells):
            raise GraderFault("The set-up cell failed.")

    term.grade(term.download({"mei/a.ipynb": Notebook()}))
    term.change_lesson(stricter)
    term.examine_with(Broken)
    rows = term.grade(term.download({"omar/a.ipynb": BLANK}))
    assert term.scores() == {MEI: "3", ("omar", "00"): "error"}
    assert all("The set-up cell failed." in row["note"] for row in rows.values())
    term.examine_with(Stricter)
    note = term.grade()[MEI]["note"]
    assert term.scores() == {MEI: "2", ("omar", "00"): "0"}
    assert "00.1 was passed, and is now wrong" in note and "older handout: 00.1 is" in note


def test_a_notebook_from_an_older_handout_gets_a_warning_that_names_the_exercise(term):
    statement = LESSONS[0].exercises()["00.2"].statement_cell

    def reworded(notebook, change):
        return notebook.change(statement, source=change("".join(notebook[statement]["source"])))

    def failing(edition="en"):
        return Notebook(WRONG_1, WRONG_2, edition)

    old_check = 'with check("00.2"):\n    assert answer_each(model, [])'
    warned = {
        "check": failing().change("check-00-2", source=old_check),
        "statement": reworded(failing(), lambda text: text.replace("`ValueError`", "an error")),
        "chinese": reworded(failing("zh"), lambda text: text.replace("`ValueError`", "异常")),
        "lacking": failing().remove(statement, "answer-00-2", "check-00-2"),
    }
    not_warned = {
        "today": failing().stripped(),
        "today in chinese": failing("zh"),
        "points": reworded(failing(), lambda text: text.replace("(2 points)", "(9 points)")),
        "check deleted": failing().remove("check-00-2"),
        "passes": Notebook(WRONG_1, RIGHT_2).change("check-00-2", source=old_check),
    }
    files = {f"{name}/a.ipynb": work for name, work in (warned | not_warned).items()}
    warning = "It may be from an older handout: 00.2 is not as in today's, and did not pass."
    notes = {who: row["note"] for (who, _), row in term.grade(term.download(files)).items()}
    assert notes == dict.fromkeys(warned, warning) | dict.fromkeys(not_warned, "")


@pytest.fixture
def released(term):
    """Mei has 1 point and 1.5 by hand. 张三 has none."""
    shutil.unpack_archive(ROOT / "tests/released/89860ba.zip", term.folder / "released")
    term.out = term.folder / "released/graded"
    return term


def test_a_released_folder_opens_with_no_download_and_then_follows_a_roster(released):
    released.examine_with(None)
    assert released.grade()[MEI]["note"] == "Includes marks entered by hand."
    assert released.scores() == {MEI: "2.5", ("张三", "00"): "0"}
    released.grade(roster="id,name\n1,Mei\n2,张三")
    assert released.totals() == {"1": {"00": 2.5}, "2": {"00": 0}}
    assert "Close. 加油" in released.page("feedback/1/00-start.html")


def test_a_released_folder_is_regraded_from_the_code_that_it_kept(released):
    released.change_lesson(five_points)
    row = released.grade()[MEI]
    assert (row["score"], row["max_score"]) == ("6.5", "7")


@pytest.mark.parametrize(
    ("work", "is_dated", "counts"),
    [(Notebook(WRONG_1, WRONG_2), True, True), (Notebook(WRONG_1, WRONG_2), False, False)]
    + [(Notebook(), False, True)],
    ids=["later", "perhaps older, and worse", "perhaps older, and better"],
)
def test_a_resubmission_to_a_released_folder(released, work, is_dated, counts):
    files = {"mei/00-start.ipynb": work.bytes()}
    in_1980 = write_files(released.folder, {"a.zip": zipped(files)}) / "a.zip"
    row = released.grade(released.download(files) if is_dated else in_1980)[MEI]
    assert "of 2 attempts" in row["note"]
    assert ("The code of 00.2 has changed" in row["note"]) == counts
    assert ("GREETING" in released.page("feedback/mei/00-start.html")) != counts


def test_a_released_folder_keeps_its_errors_and_its_class_list(released):
    book = openpyxl.load_workbook(released.out / "grades.xlsx")
    book["grades"].append(["007", "Omar", "00-start", "missing", None, 3, None, None])
    book["files"].append(["homework.ipynb", None, "00-start", "Its owner is unclear."])
    book.save(released.out / "grades.xlsx")
    released.grade(released.download({"Omar/a.ipynb": NEXT_LESSON}))
    scores = released.scores()
    assert (scores["", "00"], scores["007", "00"], scores[MEI]) == ("error", "missing", "2.5")
    assert scores["007", "01"].isdigit()


def test_a_student_whom_a_release_doubled_is_one_again_with_the_marks_by_hand(released):
    """As it was left by grading again with a roster."""
    fields = json.loads((released.out / "results/mei/00-start.json").read_bytes())
    twin = {
        "results/1/00-start.json": json.dumps(fields | {"student": "1", "name": "Mei"}).encode(),
        "autograded/1/00-start/00-start.ipynb": BLANK,
    }
    book = openpyxl.load_workbook(write_files(released.out, twin) / "grades.xlsx")
    book["grades"]["A2"], book["grades"]["B2"], book["files"]["B2"] = "1", "Mei", "1"
    book.save(released.out / "grades.xlsx")
    assert released.grade()["1", "00"]["note"] == "Includes marks entered by hand."
    assert released.totals() == {"1": {"00": 2.5}, "张三": {"00": 0}}


def test_a_folder_from_a_later_release_is_left_alone(term, monkeypatch):
    term.grade(term.download({"mei/a.ipynb": Notebook()}))
    before = term.reports()
    monkeypatch.setattr(formats, "VERSION", formats.VERSION - 1)
    with pytest.raises(CourseError, match="newer release"):
        term.grade(term.download({"omar/a.ipynb": Notebook()}))
    assert term.reports() == before and len(list(term.out.glob("ledger/downloads/*"))) == 1
