"""A class's handout: what it holds, and a newer one in the middle of the term."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import nbformat
import pytest
from browser import running_lab
from markdown_it import MarkdownIt
from playwright.sync_api import expect
from submissions import RIGHT_1
from support import LESSONS, ROOT, course_in

from helpers.authoring.release import release
from helpers.catalog.class_file import read_class_file
from helpers.catalog.core_path import ELECTIVES
from helpers.catalog.fingerprint import is_worked_in
from helpers.errors import CourseError
from helpers.grading.assignment import Assignment
from helpers.grading.intake.handouts import differing_exercises
from helpers.grading.intake.notebooks import read_cells
from helpers.grading.rebuild.extract import extract
from helpers.learner.newer_handout import apply_handout

TITLE = r"<i>A</i> | [b](c.md) *d* $5 or $6 \(e\) <!-- end class -->"
FIRST = f"""
title = '{TITLE}'
timezone = "Asia/Shanghai"
roster = "secret-roster.csv"
late = {{ percent_per_day = 10 }}
[[assignment]]
id = "one"
title = '{TITLE}'
exercises = ["00.1"]
points = {{ "00.1" = 2.5 }}
due = 2027-03-05T23:59:59
extensions = {{ "secret-student" = 2031-03-08T23:59:59 }}
[[assignment]]
id = "last"
exercises = ["23.8"]
points = {{ "23.8" = 12 }}
"""
SECOND = """
timezone = "America/New_York"
[[assignment]]
id = "one"
exercises = ["00", "01.2"]
points = { "00.1" = 7 }
due = 2027-04-09T12:00:00
"""
START = "00-start/00-start.ipynb"


def released(folder, text):
    (path := folder.with_suffix(".toml")).write_text(text, encoding="utf-8")
    release(folder, path)
    return folder


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return released(tmp_path_factory.mktemp("first") / "handout", FIRST)


@pytest.fixture(scope="module")
def second(tmp_path_factory, first):
    return released(tmp_path_factory.mktemp("second") / "handout", SECOND)


@pytest.fixture
def mine(first, tmp_path):
    return Path(shutil.copytree(first, tmp_path / "我的 课程"))


def course(root, *words):
    result = course_in(root, *words, PYTHONDONTWRITEBYTECODE="1")
    assert result.returncode == 0, result.stdout
    return result.stdout


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def prose(path):
    if path.suffix == ".md":
        return path.read_text(encoding="utf-8")
    return "\n\n".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type == "markdown")


def zipped(folder, path, rename=lambda name: f"handout/{name}"):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in contents(folder).items():
            archive.writestr(rename(name.as_posix()), content)
    return path


def test_the_example_term_assigns_all_but_the_electives_in_16_weeks():
    term = read_class_file(ROOT / "docs/class.toml", LESSONS)
    dates = [homework.due for homework in term.homework]
    assert term.lessons == [lesson.id for lesson in LESSONS if lesson.id not in ELECTIVES]
    assert term.roster is None
    assert {f"{due:%X}" for due in dates} == {"23:59:59"} and dates == sorted(dates)
    assert (dates[-1] - dates[0]).days == 15 * 7 and term.points_of("23-capstone")["23.8"]


def test_only_what_is_assigned_goes_out_and_no_student_is_named(first):
    assert {path.stem for path in first.rglob("*.ipynb")} == {"00-start", "23-capstone"}
    assert {path.stem for path in first.rglob("*.po")} == {"00-start", "23-capstone", "interface"}
    for name, content in contents(first).items():
        assert not re.search(rb"secret-(student|roster)|2031-03|start\.py solution", content), name
        assert b"A good answer opens" not in content, name
    assert not re.search(r"(?m)^ +solution", course(first, "--help"))
    assert re.search(r"(?m)^ +solution", course(ROOT, "--help"))


def test_no_link_is_dead(first, second):
    alive = 0
    for path in (p for root in (first, second) for p in root.rglob("*")):
        if path.suffix in (".md", ".ipynb") and "data" not in path.parts:
            page = MarkdownIt("commonmark").enable("table").render(prose(path))
            for link in re.findall(r'(?:href|src)="(?!https?:|#)([^"#]*)', page):
                assert (path.parent / link).exists(), (path, link)
                alive += path.suffix == ".ipynb"
    assert alive == 4  # Lessons 00 and 01 lead to each other, in both editions.


@pytest.mark.parametrize(
    ("edition", "expected"),
    [
        ("", ["00.1 (2.5 points)", "colleague (2.5 points)\n", "(not graded)\n", "loses 10%"]),
        ("zh", ["00.1（2.5 分）", "（2.5 分）\n", "（不计分）\n", "交作业"]),
    ],
)
def test_a_notebook_says_what_counts_and_when(first, edition, expected):
    path = first / "notebooks" / edition / START
    text = prose(path)
    assert all(words in text for words in expected) and "23.8" not in text
    assert "2027-03-05 23:59:59 UTC+08:00 Asia/Shanghai" in text and not is_worked_in(path)
    nbformat.validate(nbformat.read(path, 4))

    plain = LESSONS[0].in_language(edition or "en").student
    cells, lesson = read_cells(path.read_bytes()), Assignment(LESSONS[0])
    assert extract(cells, lesson) == extract(read_cells(plain.read_bytes()), lesson)
    assert differing_exercises(cells, lesson, edition or "en") == []


def test_the_syllabus_and_progress_count_what_is_assigned(mine):
    rows = re.findall(
        r"(?m)^\| \[(\d\d).*\| (\d+) \| ([\d.]+) \|$", prose(mine / "docs/syllabus.md")
    )
    assert rows == [("00", "1", "2.5"), ("23", "1", "12")]
    assert "| last | No deadline | 23.8 (12 points) |" in prose(mine / "docs/syllabus.md")
    assert course(mine, "init", "my-course").count("\n") == 1
    assert "0 of 1 exercises passed. Next: exercise 00.1" in course(mine, "progress")


def test_releasing_again_gives_what_a_new_folder_would_and_keeps_what_was_changed(mine, second):
    (mine / "README.md").write_text("My words")
    (mine / ".env").write_text("KEY=1")
    assert "your own: .env, backups" in release(mine, second.with_suffix(".toml"))
    after, fresh = contents(mine), contents(second)
    different = {str(name) for name in {*after, *fresh} if after.get(name) != fresh.get(name)}
    assert different == {".env", str(Path("backups/README-1.md")), "handout.json"}
    assert not (mine / "notebooks/23-capstone").exists()


def test_a_release_leaves_other_folders_alone(mine, first, tmp_path):
    before = contents(tmp_path)
    with pytest.raises(CourseError, match="add --class"):
        release(mine)
    with pytest.raises(CourseError, match="not empty"):
        release(tmp_path, first.with_suffix(".toml"))
    with pytest.raises(CourseError, match="does not exist"):
        release(mine, tmp_path / "typo.toml")
    assert contents(tmp_path) == before


def work_in(path, keep_ids):
    notebook = json.loads(path.read_bytes())
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    output = {"output_type": "stream", "name": "stdout", "text": "mine"}
    cells["answer-00-1"] |= {"source": RIGHT_1, "outputs": [output]}
    for cell in notebook["cells"]:
        if "<!-- class" in (text := "".join(cell["source"])) or " 00.1" in text.partition("<d")[0]:
            cell["source"] = f"{text}\n# my note"
        if not keep_ids:
            del cell["id"]
            notebook["nbformat_minor"] = 4
    path.write_text(json.dumps(notebook))
    return nbformat.read(path, 4)


@pytest.mark.full
@pytest.mark.parametrize(
    ("way", "language", "keep_ids"), [("update", "en", True), ("unzip over", "zh", False)]
)
def test_a_newer_handout_keeps_the_work(mine, second, tmp_path, way, language, keep_ids):
    course(mine, "init", "my-course", "--lang", language)
    path = mine / "my-course" / START
    before, saved = work_in(path, keep_ids), path.read_bytes()
    own = [mine / ".env", mine / ".venv/marker"]
    for file in own:
        file.parent.mkdir(exist_ok=True)
        file.write_text("A=1")

    def apply():
        if way == "update":
            course(mine, "update", zipped(second, tmp_path / "new.zip"))
        else:
            shutil.copytree(second, mine, dirs_exist_ok=True)
        return course(mine, "init", "my-course")

    said = apply()
    assert re.search("00-start.+23-capstone", said) and "course reset" not in said
    nbformat.validate(after := nbformat.read(path, 4))
    for old, new in zip(before.cells, after.cells, strict=True):
        assert old == new or old.cell_type == "markdown"
        assert old.source.endswith("# my note") == new.source.endswith("# my note")
    text = prose(path)
    assert "2027-04-09 12:00:00 UTC-04:00" in text and "2027-03-05" not in text
    assert re.search(r"(?m)^### .*00\.1.*[(（]7 ", text) and "](../01-models/01-models" in text
    assert [backup.read_bytes() for backup in path.parent.glob("backups/*")] == [saved]
    assert is_worked_in(path) and (mine / "my-course/01-models/01-models.ipynb").exists()
    withdrawn = mine / "my-course/23-capstone/23-capstone.ipynb"
    assert re.search("no longer assigned|已不在作业", prose(withdrawn))
    assert "23-capstone" not in course(mine, "progress") and not is_worked_in(withdrawn)
    assert [file.read_text() for file in own] == ["A=1", "A=1"]

    once = contents(mine)
    assert apply().count("\n") == 1 and contents(mine) == once

    assert course(mine, "reset", "00", "--keep-answers").count("my note") >= 2  # Each is named.
    assert prose(path).count("<!-- class -->") == 1


def test_a_copy_from_before_the_class_gets_its_banner(mine):
    (path := mine / "my-course" / START).parent.mkdir(parents=True)
    shutil.copy(LESSONS[0].student, path)
    course(mine, "init", "my-course")
    assert nbformat.read(path, 4) == nbformat.read(mine / "notebooks" / START, 4)


@pytest.mark.parametrize(
    "rename",
    [lambda n: n, lambda n: n.replace("/", "\\"), lambda n: n.encode("gbk").decode("cp437")],
    ids=["no top folder", "backslashes", "gbk names"],
)
def test_zips_of_other_programs_are_read(mine, second, tmp_path, rename):
    assert apply_handout(zipped(second, tmp_path / "new.zip", rename), mine) == []
    assert contents(mine) == contents(second)


def test_a_wrong_handout_changes_nothing(mine, first, second, tmp_path):
    apply_handout(second.parent, mine)
    before = contents(mine)
    cut = tmp_path / "cut.zip"
    cut.write_bytes(zipped(second, cut).read_bytes()[:-999])
    lacking = zipped(second, tmp_path / "b.zip", lambda name: name.replace("start.py", "x"))
    for source in (cut, lacking, tmp_path / "none.zip", ROOT / "docs"):
        with pytest.raises(CourseError, match="not a whole handout"):
            apply_handout(source, mine)
    with pytest.raises(CourseError, match="older than"):
        apply_handout(first, mine)
    with pytest.raises(CourseError, match="not a handout"):
        apply_handout(second, tmp_path)
    for name in ("../outside", "my-course/a", ".env", ""):
        manifest = {"version": 1, "made": "9", "files": {name: ""}, "assigned": {}}
        (tmp_path / "handout.json").write_text(json.dumps(manifest))
        with pytest.raises(CourseError, match="damaged"):
            apply_handout(tmp_path, mine)
    assert contents(mine) == before


@pytest.mark.full
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_banner_shows_titles_as_text_in_a_browser(mine, tmp_path, language):
    with running_lab(tmp_path, "--lang", language, course=mine) as lab:
        lab.open(lab.workspace / START)
        banner = lab.page.locator(".jp-RenderedMarkdown").first
        expect(banner.locator("td").nth(1)).to_contain_text("2027-03-05 23:59:59")
        lab.page.wait_for_timeout(3000)  # MathJax comes last.
        assert banner.locator("b").inner_text() == banner.locator("td").first.inner_text() == TITLE
        assert banner.locator("a, i, mjx-container").count() == 0
        lab.page.screenshot(path=tmp_path / "banner.png")
