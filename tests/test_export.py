"""`course export`: what goes into the project, and what a second export leaves alone."""

import ast
import json
import re
import shutil
import sys
import tomllib

import pytest
from exported import LESSON, WORKED, mark_passed, notebook_with, save
from lesson_code import LessonCode
from nbformat.v4 import new_code_cell
from packaging.requirements import Requirement
from support import ROOT, course_in

from helpers.authoring.release import release
from helpers.cli import main
from helpers.errors import CourseError
from helpers.export import folder, milestones, trial
from helpers.export.files import TEMPLATE, project_files
from helpers.export.homes import GIVEN_MODULES
from helpers.export.pins import distribution_of
from helpers.export.project import export
from helpers.export.trial import Trial, failures

pytestmark = pytest.mark.full
VET = "assistant/milestones/vet.py"


@pytest.fixture
def untried(monkeypatch):
    """Without the process that runs the checks again, which is most of an export's cost."""
    monkeypatch.setattr(milestones, "failures", lambda trials: [""] * len(trials))


def passed(tmp_path, answers, helpers=()):
    return save(mark_passed(notebook_with(answers, helpers), answers), tmp_path / "work")


def contents(path):
    return {p.relative_to(path).as_posix(): p.read_bytes() for p in path.rglob("*") if p.is_file()}


def line_about(exercise, said):
    return re.search(rf"(?m)^  {exercise} .*(\n {{8}}.*)?", said)[0]


def test_an_answer_brings_what_it_needs_and_no_more(tmp_path):
    helpers = [
        "%time x = 1\nfrom dateutil.relativedelta import relativedelta\nimport os.path, this",
        "# In yuan.\nRATES = {'hotel': 400}\nprint('trying')",
        "RATES.update(meal=100)\nunused = open('missing')",
        "def served(day, joined):\n    return relativedelta(day, joined).years",
        "this is not Python",
    ]
    allowance = WORKED["23.2"].replace('{"hotel": 400, "meal": 100}', "RATES")
    allowance = re.sub("years = .*", "years = served(day, joined)", allowance)
    answers = {
        "23.1": WORKED["23.1"].replace("    passages,", "    show.table([])\n    passages,"),
        "23.2": f"{allowance}\n\nprint(allowance(None, MEI, [], now()))",
        "23.3": WORKED["23.3"].replace("return False", "return deleted_helper()"),
        "23.4": WORKED["23.4"].replace("200", "globals()['LONGEST']"),
        "23.5": WORKED["23.5"],
    }
    notebook = mark_passed(notebook_with(answers | {"23.6": WORKED["23.6"]}, helpers), answers)
    check = next(n for n, cell in enumerate(notebook.cells) if cell.id == "check-23-5")
    notebook.cells.insert(check, new_code_cell("def guarded_call(messages, ask):\n    draft"))
    said = export(tmp_path / "out", save(notebook, tmp_path / "work"))
    files = contents(tmp_path / "out")
    code = files["assistant/milestones/allowance.py"].decode()
    assert "# In yuan.\nRATES = {'hotel': 400}\n\n\nRATES.update(meal=100)" in code
    assert not re.search(r"print|unused|import this|MEI|helpers", code)
    assert b"\npython-dateutil==" in files["requirements.txt"]
    assert b'"python-dateutil",' in files["pyproject.toml"]
    assert b"draft" not in files["assistant/milestones/guarded_call.py"]
    for exercise, words in {
        "23.1": "the course's helpers",
        "23.2": "your answer",
        "23.3": "it uses deleted_helper",
        "23.4": "its check gives KeyError",
        "23.5": "your answer",
        "23.6": "a stand-in: a chat has one turn",  # It is right, but its check was never run.
    }.items():
        assert words in line_about(exercise, said)


def test_every_right_answer_among_the_trials_can_be_exported(tmp_path, monkeypatch):
    collected = []
    monkeypatch.setattr(milestones, "failures", lambda t: collected.extend(t) or [""] * len(t))
    right = [each for each in LessonCode(LESSON.id).trials() if each.metadata.expect == "passed"]
    for number, each in enumerate(right):
        work = passed(tmp_path / str(number), {each.metadata.exercise: each.source})
        milestones.choose(LESSON, LESSON.in_workspace(work), with_solutions=False)
    assert failures(collected) == [""] * len(right)


def test_an_answer_that_hangs_or_exits_does_not_take_the_others_with_it(monkeypatch):
    monkeypatch.setattr(trial, "SECONDS", 5)
    modules = ["import time; time.sleep(60)", "raise SystemExit", "f = input()", "f = print('é')"]
    errors = failures([Trial("f", module, "", "") for module in modules])
    assert [error.partition(":")[0] for error in errors] == [
        *("TimeoutError", "SystemExit", "EOFError", "")
    ]


def test_exporting_again_keeps_every_change(tmp_path, untried):
    out = tmp_path / "out"
    export(out, tmp_path / "work")
    (out / VET).write_text("mine")
    (out / "assistant/rules.py").write_text("mine")
    (out / ".env").write_text("mine")
    (out / "notes.txt").write_text("mine")
    (out / "Dockerfile").unlink()
    (out / "README.md").write_bytes((out / "README.md").read_bytes().replace(b"\n", b"\r\n"))
    shutil.rmtree(out / "documents")
    before = contents(out)
    said = export(out, passed(tmp_path, {key: WORKED[key] for key in ("23.1", "23.2")}))
    after = contents(out)
    assert {name for name in before | after if before.get(name) != after.get(name)} == {
        *("assistant/milestones/allowance.py", f".export/new/{VET}", folder.RECORD)
    }
    assert "as you changed it" in line_about("23.1", said) and f".export/new/{VET}" in said
    assert "Dockerfile" in said and "README" not in said
    assert "nothing new" in export(out, tmp_path / "work") and contents(out) == after
    (out / VET).write_bytes(after[f".export/new/{VET}"])
    assert "your answer" in line_about("23.1", export(out, tmp_path / "work"))
    assert not (out / ".export/new" / VET).exists()


def test_a_part_that_works_is_never_replaced_by_a_lesser_one(tmp_path, untried):
    out, work = tmp_path / "out", passed(tmp_path, {"23.1": WORKED["23.1"]})
    said = export(out, work, with_solutions=True)
    assert (said.count("your answer"), said.count("worked solution")) == (1, 6)
    before = contents(out)
    save(notebook_with({}), work)
    for with_solutions in (False, True):
        assert "as exported before" in line_about("23.1", export(out, work, with_solutions))
        assert contents(out) == before
    export(out, passed(tmp_path, {"23.2": WORKED["23.2"]}))
    assert (out / "assistant/milestones/allowance.py").read_text().startswith('"""Your answer')


def test_a_newer_course_removes_only_its_own_old_files(tmp_path):
    digests = {}
    folder.update(tmp_path, {"old": b"1", "edited": b"1", "link": b"1"}, digests)
    (tmp_path / "edited").write_bytes(b"2")
    (tmp_path / "theirs").write_bytes(b"1")
    (tmp_path / "link").unlink()
    (tmp_path / "link").symlink_to("theirs")
    changes = folder.update(tmp_path, {"theirs": b"3", "link": b"3"}, digests)
    assert (changes.removed, changes.offered) == (["old"], ["link", "theirs"])
    assert [(tmp_path / name).read_bytes() for name in ("edited", "theirs")] == [b"2", b"1"]


def test_an_interrupted_export_goes_on(tmp_path, monkeypatch):
    def write(path, content, real=folder.write_whole):
        if path.name == "server.py":
            raise KeyboardInterrupt
        real(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "write_whole", write)
        export(tmp_path / "cut", tmp_path / "work")
    for name in ("cut", "whole"):
        export(tmp_path / name, tmp_path / "work")
    assert contents(tmp_path / "cut") == contents(tmp_path / "whole")


def test_what_cannot_be_done_changes_nothing(tmp_path):
    work = passed(tmp_path, {})
    LESSON.in_workspace(work).write_text("{")
    record = {"version": 1, "files": {"../x": ""}, "origins": {}, "needs": {}}
    for name, text in {"a": "{", "b": json.dumps(record), "c": '{"version": 2}'}.items():
        folder.write_whole(tmp_path / name / folder.RECORD, text)
    before = contents(tmp_path)
    for target, words in [
        (work, "not empty"),
        (LESSON.in_workspace(work), "not empty"),
        (ROOT / "helpers/mine", "course's own"),
        (tmp_path / "a", "is damaged"),
        (tmp_path / "b", "is damaged"),
        (tmp_path / "c", "newer course"),
        (tmp_path / "new", "course reset 23"),
    ]:
        with pytest.raises(CourseError, match=words):
            export(target, work)
    assert contents(tmp_path) == before


def test_the_courses_model_is_carried_over_but_not_its_key(clean_settings, tmp_path, capsys):
    clean_settings.write_text("COURSE_MODE=auto\nDASHSCOPE_API_KEY=sk-not-to-be-copied")
    assert main(["export", "out", "--lang", "zh"]) == 0
    assert "替身" in capsys.readouterr().out
    files = contents(tmp_path / "out")
    assert b"\nMODEL_NAME=qwen-plus\n" in files[".env"]
    assert b'\nMODEL_OPTIONS={"enable_thinking": false}\n' in files[".env"]
    assert not re.search(rb"sk-not-to-be-copied|" + bytes(tmp_path), b"".join(files.values()))


@pytest.mark.parametrize("assigned", ["23.1", "28.1"])
def test_a_handout_exports_the_same_project_and_holds_no_solution(tmp_path, assigned):
    class_file = tmp_path / "class.toml"
    class_file.write_text(f'[[assignment]]\nid="a"\nexercises=["{assigned}"]')
    release(handout := tmp_path / "handout", class_file)
    assert (handout / "docs/export.md").exists() and (handout / "docs/zh/export.md").exists()
    refused = course_in(handout, "export", tmp_path / "theirs", "--with-solutions")
    assert refused.returncode == 1 and "has no solutions" in refused.stdout
    said = course_in(handout, "export", tmp_path / "theirs").stdout
    assert said.count("a stand-in:") == 7 and "solution" not in said
    assert ("not in this handout" in said) == (assigned == "28.1")
    ours = export(tmp_path / "ours", tmp_path / "work")
    assert said.splitlines()[1:8] == ours.splitlines()[1:8]
    assert (files := contents(tmp_path / "theirs")) == contents(tmp_path / "ours")
    public = "\n".join(cell.source for cell in notebook_with({}).cells)
    lines = {line.strip() for code in WORKED.values() for line in code.splitlines()}
    secret = [line for line in lines if len(line) > 30 and line not in public]
    assert len(secret) > 30
    everything = b"".join(files.values())
    assert [line for line in secret if line.encode() in everything] == []


def test_the_project_gives_an_answer_what_the_lesson_gave_it():
    def definitions(code):
        named = (n for n in ast.parse(code).body if isinstance(n, ast.Assign) or hasattr(n, "name"))
        return {getattr(n, "name", "") or n.targets[0].id: ast.unparse(n) for n in named}

    given = [cell.source for cell in notebook_with({}).cells if cell.id.startswith("given")]
    lesson, project = definitions("\n".join(given)), {}
    for stem in GIVEN_MODULES:
        code = (TEMPLATE / "assistant" / f"{stem}.py").read_text(encoding="utf-8")
        project |= definitions(code.replace("Field(default=", "Field("))
    different = {name for name in project if project[name] != lesson.get(name)}
    assert different == {"SetupError", "now", "sources"}  # The lesson defines none of these.


def test_all_that_the_project_imports_is_declared_and_pinned_as_in_the_course():
    files = project_files(())
    project = tomllib.loads(files["pyproject.toml"].decode())["project"]
    declared = {Requirement(each).name for each in [*project["dependencies"], "pytest"]}
    code = "\n".join(text.decode() for name, text in files.items() if name.endswith(".py"))
    imported = set(re.findall(r"(?m)^ *(?:import|from(?= \S+ import)) (\w+)", code))
    # Chroma is only for converting an index that an early release of the course made.
    imported -= {*sys.stdlib_module_names, "assistant", "tests", "chromadb"}
    assert set(map(distribution_of, imported)) <= declared
    pins = files["requirements.txt"].decode().splitlines()
    assert set(pins) < set((ROOT / "requirements.txt").read_text().splitlines())
    assert declared | {"colorama", "tzdata"} <= {Requirement(pin).name for pin in pins}
