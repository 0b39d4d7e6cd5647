"""Students' code runs confined, or else the instructor is told why not, beforehand."""

import io
import os
import shutil
import socket
import sys
from contextlib import closing

import psutil
import pytest
from submissions import RIGHT_1, Notebook, grades, starting_with, write_files
from support import LESSONS, need

from helpers.errors import CourseError
from helpers.grading import batch
from helpers.grading.assignment import Assignment
from helpers.grading.batch import grade
from helpers.grading.examine import Examiner
from helpers.grading.intake.notebooks import read_cells
from helpers.grading.run import runner, sandbox
from helpers.grading.run.limits import MAX_PROCESSES, can_count_processes
from helpers.grading.run.sandbox import bubblewrap

HEADER = RIGHT_1.partition("\n")[0]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Bubblewrap needs Linux.")


def attempts_to_escape(tmp_path, port):
    """Each student earns exercise 1 only if what they try fails."""
    scratch = "import os, tempfile; mark = tempfile.gettempdir() + '/mark'"
    attempts = {
        "network": f"import socket; socket.create_connection(('127.0.0.1', {port}), 2)",
        "solutions": f"open({str(LESSONS[0].solution)!r})",
        "classmates": f"open({str(tmp_path / 'in/network/a.ipynb')!r})",
        "gradebook": f"open({str(tmp_path / 'out/gradebook.db')!r})",
        "env file": f"open({str(tmp_path / '.env')!r})",
        "package": "import helpers; open(helpers.__path__[0] + '/written-by-a-test', 'w')",
        "root": "open('/written-by-a-test', 'w')",
        "devices": "open('/dev/written-by-a-test', 'w')",
        "key": "import os; [value for value in os.environ.values() if 'secret' in value][0]",
    }
    files = {
        f"{name}/a.ipynb": Notebook(
            starting_with(f"try: {code}\nexcept (OSError, IndexError): pass\nelse: return")
        )
        for name, code in attempts.items()
    }
    leaves = f"{scratch}\nassert not os.path.exists(mark) and not hasattr(os, 'mark')\n"
    leaves += "assert not os.path.exists('/dev/shm/course-test-mark')\n"
    leaves += f"open(mark, 'w').close(); os.mark = 1\n{RIGHT_1}"
    return files | {f"carry {n}/a.ipynb": Notebook(f"{HEADER}\n# {n}\n{leaves}") for n in (1, 2)}


@pytest.mark.parametrize(
    "forks", [True, pytest.param(False, marks=pytest.mark.full)], ids=["forked", "fresh"]
)
@pytest.mark.parametrize("confined", [True, False], ids=["confined", "unconfined"])
def test_what_a_submission_can_reach(tmp_path, monkeypatch, confined, forks):
    if confined:
        need(bubblewrap([]), "bubblewrap")
    else:
        monkeypatch.setattr(batch, "bubblewrap", lambda private: [])
    monkeypatch.setattr(runner, "CAN_FORK", forks and runner.CAN_FORK)
    monkeypatch.setenv("DASHSCOPE_API_KEY", "secret")
    monkeypatch.setenv("ANY_OTHER_TOKEN", "secret")
    (tmp_path / ".env").write_text("OPENAI_API_KEY=secret")
    monkeypatch.chdir(tmp_path)
    before = psutil.Process().children(recursive=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        files = attempts_to_escape(tmp_path, listener.getsockname()[1])
        if not confined:  # Where the attempts to write would succeed, they are not made.
            files = {n: w for n, w in files.items() if n.startswith(("key", "carry", "network"))}
        files["ends/a.ipynb"] = Notebook(starting_with("import os; os._exit(0)"))
        summary = grade(write_files(tmp_path / "in", files), tmp_path / "out", None, 1, 60)
    losers = {
        row["student"]: row["score"] for row in grades(tmp_path / "out") if row["score"] != "3"
    }
    assert losers == ({"ends": "2"} if confined else {"ends": "2", "network": "2"})
    assert ("unconfined" in summary) != confined
    assert psutil.Process().children(recursive=True) == before


def stand_in(tmp_path, monkeypatch, script):
    """Put a shell script in bubblewrap's place."""
    program = tmp_path / "bwrap"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")


def first_mark(command, notebook):
    with closing(Examiner(Assignment(LESSONS[0]), command, 60)) as examiner:
        return examiner.examine(read_cells(notebook.bytes()))[1]["00.1"]


STARTS_PROCESSES = f"""\
import subprocess
started = []
try:
    while len(started) < {MAX_PROCESSES + 20}:
        started.append(subprocess.Popen(["sleep", "600"]))
finally:
    for process in started:
        process.kill()
        process.wait()"""


@pytest.mark.parametrize(
    "forks", [True, pytest.param(False, marks=pytest.mark.full)], ids=["forked", "fresh"]
)
def test_an_old_bubblewrap_confines_and_the_processes_are_limited(tmp_path, monkeypatch, forks):
    """The stand-in is today's bubblewrap, without the option that 0.6.1 lacks."""
    need(bubblewrap([]) and can_count_processes(), "bubblewrap, on Linux 5.14 or newer")
    real = shutil.which("bwrap")
    script = f"""case " $* " in
    *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1;;
    " --help ") {real} --help | grep -v -e --size; exit;;
    esac
    exec {real} "$@" """
    stand_in(tmp_path, monkeypatch, script)
    monkeypatch.setattr(runner, "CAN_FORK", forks)
    command = bubblewrap([])
    assert command[0] == str(tmp_path / "bwrap")
    mark = first_mark(command, Notebook(starting_with(STARTS_PROCESSES)))
    assert str(mark.message).startswith("BlockingIOError"), mark


def test_root_is_told_where_the_processes_are_not_limited(monkeypatch, capsys):
    need(bubblewrap([]) and can_count_processes(), "bubblewrap, on Linux 5.14 or newer")
    monkeypatch.setattr(os, "getuid", lambda: 0)
    monkeypatch.setattr(sandbox, "_BECOME_NOBODY", "false")
    assert "--unshare-user" in bubblewrap([])
    assert "processes is not limited: grade as an ordinary user" in capsys.readouterr().err


@linux_only
@pytest.mark.parametrize(
    ("error", "advice"),
    [
        ("bwrap: setting up uid map: Permission denied", "apparmor_parser"),
        ("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", "apparmor_parser"),
        ("bwrap: No permissions to create new namespace", "user.max_user_namespaces"),
        ("bwrap: Unknown option --perms", "too old"),
    ],
)
def test_a_script_is_told_why_and_goes_on(tmp_path, monkeypatch, capsys, error, advice):
    stand_in(tmp_path, monkeypatch, f"echo '{error}' >&2; exit 1")
    assert bubblewrap([]) == []
    warning = capsys.readouterr().err
    assert all(part in warning for part in ("unconfined", error, advice))


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("typed", ["y\n", "n\n", "\n", ""])
def test_a_terminal_is_asked_before_anything_runs(tmp_path, monkeypatch, capsys, typed):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "stdin", Terminal(typed))
    if typed == "y\n":
        assert bubblewrap([]) == []
    else:
        source = write_files(tmp_path / "in", {"mei/a.ipynb": Notebook()})
        monkeypatch.setattr(runner.Runner, "__init__", lambda *_: pytest.fail("Code would run."))
        with pytest.raises(CourseError, match="Nothing was graded"):
            grade(source, tmp_path / "out", None, 1, 20)
    printed = capsys.readouterr()
    assert "[y/N]" in printed.out and "bubblewrap" in printed.err
