"""A lesson's extra. Lesson 00 is given one that this machine lacks."""

import os
import shutil
import sys

import pytest
from submissions import Notebook, grades, write_files
from support import LESSONS, ROOT, copy_course, need, run_cells, text_of
from test_start import write_wheel

import start
from helpers.authoring.release import release
from helpers.catalog import extras
from helpers.cli import main
from helpers.errors import CourseError

PINS = "small-extra==2\nelsewhere==1 ; python_version < '3'\n"
COMMAND = " -m pip install --no-deps small-extra==2\n"
SHIPPED = sorted((ROOT / "helpers" / "extras").iterdir())


@pytest.fixture
def pins(tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "EXTRAS", tmp_path)
    (path := tmp_path / "00-start.txt").write_text(PINS)
    return path


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_the_hub_and_the_tests_install_each_extra_and_a_learner_does_not(path):
    def lines(name):
        return set((ROOT / name).read_text(encoding="utf-8").splitlines())

    assert path.stem in [lesson.id for lesson in LESSONS]
    assert lines(path) <= lines(start.HUB) & lines(start.TEST_TOOLS)
    assert lines(path).isdisjoint(lines(start.COURSE))


def test_a_handout_has_the_pins(tmp_path):
    (plan := tmp_path / "class.toml").write_text('[[assignment]]\nid = "a"\nexercises = ["27"]')
    release(tmp_path / "handout", plan)
    path = "helpers/extras/27-deep-agents.txt"
    assert (tmp_path / "handout" / path).read_bytes() == (ROOT / path).read_bytes()


@pytest.mark.full
def test_the_line_that_a_notebook_offers_installs_the_pin_from_pips_mirror(tmp_path):
    root = copy_course(tmp_path / "course")
    (root / "helpers/extras/00-start.txt").write_text(PINS)
    for version in "123":
        write_wheel(tmp_path / "mirror", "small-extra", version)
    (packages := tmp_path / "packages").mkdir()
    variables = {
        "PYTHONPATH": os.pathsep.join([str(root), str(packages)]),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(tmp_path / "mirror"),
        "PIP_TARGET": str(packages),
    }
    set_up = 'from helpers import setup\nsetup("00-start"{})\nimport small_extra'
    stopped = run_cells([set_up.format(""), set_up.format(', lang="zh"')], **variables)
    (english, line), (chinese, same) = (text_of(cell).splitlines() for cell in stopped)
    assert "new cell" in english and "单元格" in chinese and line == same
    assert text_of(run_cells([line, set_up.format("")], **variables)[1]).startswith("Lesson 00")
    assert [path.name for path in packages.glob("*-info")] == ["small_extra-2.dist-info"]


def test_another_version_counts_as_none(pins):
    pins.write_text("click==0.1")
    assert extras.extra_problems("00-start")[0].endswith("--no-deps click==0.1")


@pytest.mark.parametrize("command", [["validate"], ["build", "--check"], ["record"]])
def test_a_command_that_runs_the_lesson_says_what_to_install(pins, command, capsys):
    assert main([*command, "00"]) == 1
    assert COMMAND in "".join(capsys.readouterr())


@pytest.mark.full
def test_the_other_lessons_are_still_validated(pins, tmp_path, capfd):
    shutil.move(pins, pins.with_stem("01-models"))
    assert main(["validate", "00", "01", "--junit-xml", str(tmp_path / "report.xml")]) == 1
    shown = capfd.readouterr().out
    assert "00-start: ok" in shown and "01-models: FAILED" in shown and COMMAND in shown
    assert "small-extra==2" in (tmp_path / "report.xml").read_text(encoding="utf-8")


def test_grading_stops_before_any_mark_and_goes_on_once_the_extra_is_there(pins, tmp_path, capsys):
    write_files(tmp_path / "in", {"mei/00-start.ipynb": Notebook().bytes()})
    command = ["grade", str(tmp_path / "in"), "--out", str(out := tmp_path / "out")]
    assert main(command) == 1
    assert capsys.readouterr().err.endswith(COMMAND) and not (out / "grades.csv").exists()
    shutil.move(pins, pins.with_stem("01-models"))  # Which nobody handed in.
    assert main(command) == 0
    assert [(row["student"], float(row["score"])) for row in grades(out)] == [("mei", 3)]


def test_a_hub_is_refused_only_if_its_class_needs_the_extra(pins, tmp_path):
    need(sys.platform == "linux", "Linux")
    from helpers.school import hub, site

    def read(lesson):
        text = f'roster = "roster.csv"\n[[assignment]]\nid = "a"\nexercises = ["{lesson}"]'
        write_files(tmp_path, {"class.toml": text.encode(), "roster.csv": b"id,name\nmei,Mei"})
        return hub._read(site.Site(tmp_path / "hub"), tmp_path / "class.toml", ())

    assert read("01").lessons == ["01-models"]
    with pytest.raises(CourseError, match="small-extra==2"):
        read("00")
