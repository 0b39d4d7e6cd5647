"""`course build`, `validate`, `record` and `init`, on copies of lesson 00."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading

import psutil
import pytest
from support import LESSONS, ROOT, copy_course, course_in, need, run

from helpers.cli import main
from helpers.learner.workspace import first_unfinished
from helpers.replay import REPLAY_KEY
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording
from helpers.replay.server import ReplayServer

SOURCE = "solutions/00-start/00-start.py"
SOLUTION = "solutions/00-start/00-start.ipynb"
STUDENT = "notebooks/00-start/00-start.ipynb"
RECORDED = "helpers/recordings/recorded/00-start.yaml"
RECORDING = "helpers/recordings/00-start.yaml"


@pytest.fixture
def root(tmp_path):
    return copy_course(tmp_path / "a course 课程", "00-start")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8", newline="\n")


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path: path.read_bytes() for path in files}


@pytest.mark.full
def test_building_from_nothing_and_again_gives_the_committed_bytes(root):
    committed = contents(root)
    shutil.rmtree(root / "notebooks")
    (root / SOLUTION).unlink()
    assert course_in(root, "build", "--check").returncode == 1
    assert not (root / "notebooks").exists()
    for _ in range(2):
        assert course_in(root, "build").returncode == 0
        assert contents(root) == committed


@pytest.mark.full
def test_stock_generate_assignment_writes_the_same_student_notebook(root):
    result = run("nbgrader", "generate_assignment", "00-start", "--force", cwd=root)
    assert result.returncode == 0, result.stdout
    assert contents((root / STUDENT).parent) == {root / STUDENT: (ROOT / STUDENT).read_bytes()}


@pytest.mark.full
def test_a_build_keeps_a_notebook_that_someone_worked_in(root):
    edit(root / STUDENT, "raise NotImplementedError()", "return 'my work'")
    edit(root / SOURCE, "The road ahead", "The way ahead")
    work = (root / STUDENT).read_bytes()
    result = course_in(root, "build")
    assert result.returncode == 1 and "Someone has worked in" in result.stdout
    assert (root / STUDENT).read_bytes() == work


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("llm = chat_model()\n", "llm = 1 / 0\n", "ZeroDivisionError"),
        ("llm = chat_model()\n", "import os; os._exit(1)\n", "Kernel died"),
        ("    ### END HIDDEN TESTS\n", "", "hidden tests"),
        ('tags=["check"] points=1', 'tags=["check"]', "needs whole points"),
        ('tags=["widget"]', 'tags=["raises-exception"]', "may have one tag"),
    ],
    ids=range(5),
)
@pytest.mark.full
def test_a_build_that_fails_half_way_changes_nothing(root, old, new, complaint):
    edit(root / SOURCE, old, new)
    before = contents(root)
    result = course_in(root, "build")
    assert result.returncode == 1 and complaint in result.stdout
    assert contents(root) == before


@pytest.mark.full
def test_the_form_for_an_unanswered_request_can_be_filled_in(root):
    edit(root / SOURCE, ', replies="recorded"', "")
    edit(root / SOURCE, "for a small company?", "for a tiny company?")
    result = course_in(root, "build")
    assert result.returncode == 1
    form = result.stdout[result.stdout.index("- id:") :]
    (root / SOURCE).with_name("drafts.yaml").write_text(form.replace('""', "A great deal."))
    assert course_in(root, "build").returncode == 0
    recording = (root / RECORDING).read_text(encoding="utf-8")
    assert "tiny company" in recording
    assert "A great deal." in (root / SOLUTION).read_text(encoding="utf-8")


UNUSED = """entries:
- {request: {messages: [{role: user, content: Unasked}]}, reply: {miss: true}}
"""


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        (
            SOLUTION,
            "A staff assistant can help",
            "A staff assistant may help",
            "Cell outputs differ",
        ),
        (
            SOLUTION,
            'for a small company?\\")',
            'for a tiny company?\\")',
            "failed first. No recorded reply",
        ),
        (SOURCE, "for a small company?", "for a tiny company?", "not built from this source"),
        (
            RECORDED,
            "A staff assistant can help",
            "A staff assistant may help",
            "Cell outputs differ",
        ),
        (RECORDED, "Welcome aboard", "Welcome", "not built from this recording"),  # In a widget.
        (RECORDED, "entries:\n", UNUSED, "never used"),
    ],
    ids=["output", "prompt", "source", "reply", "unprinted reply", "unused entry"],
)
@pytest.mark.full
def test_validate_fails_on_a_change(root, file, old, new, complaint):
    edit(root / file, old, new)
    result = course_in(root, "validate", "--junit-xml", "report.xml")
    assert result.returncode == 1 and complaint in result.stdout
    assert "<failure" in (root / "report.xml").read_text(encoding="utf-8")


@pytest.mark.full
def test_validate_passes_with_only_loopback():
    """Lessons 01 and 07 between them use every client, and Chroma."""
    isolate = ["unshare", "--map-root-user", "--net"]
    works = (
        shutil.which("unshare") and shutil.which("ip") and not subprocess.call([*isolate, "true"])
    )
    need(works, "Linux network namespaces")
    script = 'ip link set lo up && exec "$0" -m helpers validate 01 07'
    assert subprocess.call([*isolate, "sh", "-c", script, sys.executable], cwd=ROOT) == 0


class Provider(Player):
    """Answers anything, and can be made to hang on its second request."""

    def __init__(self, hang=False):
        super().__init__(Recording())
        self.hang, self.hanging, self.release = hang, threading.Event(), threading.Event()

    def find(self, key, request):
        if self.hang and self.used:
            self.hanging.set()
            self.release.wait(300)
        return Entry(request, {"text": "From the provider."})


def provider_settings(server, provider, key=REPLAY_KEY):
    url = f"{server.play('provider', provider)}/v1"
    names = ("COURSE_PROVIDER", "COURSE_MODEL", "COURSE_BASE_URL", "OPENAI_API_KEY")
    return dict(zip(names, ("openai", "stand-in", url, key), strict=True))


@pytest.mark.full
def test_record_replaces_the_replies_keeps_staged_failures_and_rebuilds(root):
    with ReplayServer() as server:
        result = course_in(root, "record", "00", **provider_settings(server, Provider()))
    assert result.returncode == 0, result.stdout
    entries = Recording.load(root / RECORDED).entries.values()
    assert {(e.origin, e.is_staged) for e in entries} == {("recorded", False), ("authored", True)}
    assert "recorded from stand-in" in (root / SOLUTION).read_text(encoding="utf-8")
    assert REPLAY_KEY not in (root / RECORDED).read_text(encoding="utf-8")


@pytest.mark.full
def test_a_refused_or_killed_recording_leaves_the_old_one_whole(root):
    before = contents(root)
    with ReplayServer() as server:
        refused = course_in(root, "record", "00", **provider_settings(server, Provider(), "wrong"))
        assert refused.returncode == 1 and "keeps its old recording" in refused.stdout

        provider = Provider(hang=True)
        environment = {**os.environ, **provider_settings(server, provider), "PYTHONPATH": str(root)}
        command = [sys.executable, "-m", "helpers", "record", "00"]
        recorder = psutil.Popen(command, cwd=root, env=environment)
        try:
            assert provider.hanging.wait(200)
        finally:
            for process in [*recorder.children(recursive=True), recorder]:
                process.send_signal(signal.SIGTERM)
            recorder.wait()
            provider.release.set()
    progress = (root / SOURCE).with_name("00-start.recording.yaml")
    assert len(Recording.load(progress).entries) == 1  # Where the next run goes on from.
    progress.unlink()
    assert contents(root) == before


def test_init_adds_what_is_missing_and_never_overwrites(tmp_path):
    assert main(["init", str(tmp_path)]) == 0
    first, second = (lesson.in_workspace(tmp_path) for lesson in LESSONS[:2])
    first.write_text("my work, even if damaged")
    second.unlink()
    assert main(["init", str(tmp_path)]) == 0
    assert first.read_text() == "my work, even if damaged"
    assert second.read_bytes() == LESSONS[1].student.read_bytes()


def test_lab_resumes_at_the_first_lesson_with_a_check_left(tmp_path):
    main(["init", str(tmp_path)])
    first, second = (lesson.in_workspace(tmp_path) for lesson in LESSONS[:2])
    assert first_unfinished(tmp_path) == first
    solved = json.loads(LESSONS[0].solution.read_bytes())
    first.write_text(json.dumps(solved))
    assert first_unfinished(tmp_path) == second
    next(cell for cell in solved["cells"] if cell["id"] == "check-00-2")["outputs"] = []
    first.write_text(json.dumps(solved))
    assert first_unfinished(tmp_path) == first


def test_mistakes_on_the_command_line_get_a_sentence(root):
    assert (
        course_in(root, "build", "99").stdout == "There is no lesson '99': choose from 00-start.\n"
    )
    shutil.rmtree(root / "solutions")
    assert "no solutions folder" in course_in(root, "validate").stdout
