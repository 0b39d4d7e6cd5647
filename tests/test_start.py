"""`start.py`, with the real venv, pip and uv, on a tiny course and a package index on loopback."""

import ast
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest
from support import ROOT, free_port, need

import start

SHOW_ARGUMENTS = "import sys; print(__package__, *sys.argv[1:])"
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, shutil
def build_editable(folder, config_settings=None, metadata_directory=None):
    return pathlib.Path(shutil.copy("helpers-1-py3-none-any.whl", folder)).name
build_wheel = build_editable
"""


def write_wheel(folder, name, version="1", main=SHOW_ARGUMENTS):
    module = name.replace("-", "_")
    info = f"{module}-{version}.dist-info"
    files = {
        f"{module}/__init__.py": "",
        f"{module}/__main__.py": main,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{module}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


class Index(SimpleHTTPRequestHandler):
    """Serves a folder, also when it is asked as a proxy. It can hold back the package `lesson`."""

    def send_head(self):
        self.path = urlsplit(self.path).path
        if "lesson" in self.path:
            self.server.asked.set()
            self.server.may_answer.wait()
        return super().send_head()

    def log_message(self, *arguments):
        pass


class Course:
    def __init__(self, folder, server):
        self.root, self.index, self.server = folder / "我的 course", folder / "index", server
        self.url = f"http://127.0.0.1:{server.server_port}"
        self.config = folder / "pip.conf"
        self.configure(f"index-url = {self.url}")
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("PIP_", "UV_")) and not name.lower().endswith("_proxy")
        }
        self.environment = inherited | {
            "PIP_CONFIG_FILE": str(self.config),
            "PIP_NO_CACHE_DIR": "1",
            "UV_CACHE_DIR": str(folder / "cache"),
            "UV_NO_CONFIG": "1",
            "PYTHONUTF8": "1",
            "https_proxy": f"http://127.0.0.1:{free_port()}",  # A lost setting must not reach PyPI.
        }
        write_wheel(self.root, "helpers")
        shutil.copy(ROOT / "start.py", self.root)
        (self.root / "tests").mkdir()
        (self.root / "backend.py").write_text(BACKEND)
        (self.root / "pyproject.toml").write_text(PROJECT)
        (self.root / "requirements.txt").write_text("lesson==1")
        (self.root / "requirements-dev.txt").write_text("pytest==1")
        for name in ("lesson", "pytest", "rfc3987-syntax"):
            write_wheel(self.index / name, name)
        write_wheel(self.index / "lesson", "lesson", "2")
        need(find_spec("uv"), "uv, which start.py installs")
        from uv import find_uv_bin

        program = find_uv_bin()
        self.offer_uv(f"import subprocess as s, sys; exit(s.call([{program!r}, *sys.argv[1:]]))")

    def offer_uv(self, main):
        write_wheel(self.index / "uv", *start.UV.split("=="), main=main)

    def configure(self, *lines):
        own = "[global]\nextra-index-url =\nfind-links =\nretries = 0\n"
        self.config.write_text(own + "[install]\n" + "\n".join(lines), encoding="utf-8")

    def launch(self, *arguments):
        return subprocess.Popen(
            [sys.executable, self.root / "start.py", *arguments],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            start_new_session=True,
        )

    def run(self, *arguments, status=0):
        process = self.launch(*arguments)
        lines = process.communicate(timeout=600)[0].splitlines()
        assert process.returncode == status, lines
        return lines

    def installed(self):
        """Each package and version, with the program that installed it."""
        found = self.root.glob(".venv/[Ll]ib/**/*.dist-info/INSTALLER")
        return {path.parent.stem: path.read_text().strip() for path in found}


@pytest.fixture
def course(tmp_path):
    handler = partial(Index, directory=tmp_path / "index")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.asked, server.may_answer = threading.Event(), threading.Event()
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Course(tmp_path, server)
        server.may_answer.set()
        server.shutdown()


@pytest.mark.full
def test_it_installs_once_in_a_few_lines_and_test_tools_only_for_tests(course):
    missing = (course.root / "missing").as_uri()
    course.configure(f"index-url = {course.url}", f"extra-index-url = {missing}")
    course.environment["PIP_QUIET"] = "1"  # Which also silences `pip config list`.
    lab = f"helpers lab {course.root / 'my-course'}"
    lines = course.run()
    assert lines[-1] == lab and len(lines) <= 5
    assert "lesson==1" in (course.root / "install.log").read_text(encoding="utf-8")
    assert course.installed()["lesson-1"] == "uv" and "pytest-1" not in course.installed()

    assert course.run("--lang", "zh") == [f"{lab} --lang zh"]
    assert course.run("lab", "--port", "9000") == [f"{lab} --port 9000"]
    assert course.run("lab", "elsewhere") == ["helpers lab elsewhere"]
    assert course.run("test", "--full")[-1].endswith("--maxprocesses=4 --full")
    assert len(course.run("test")) == 1


def test_a_students_copy_installs_nothing_for_tests(course):
    (course.root / "tests").rmdir()
    assert "has no tests" in course.run("test", status=1)[0]
    assert not (course.root / ".venv").exists()


@pytest.mark.full
def test_a_released_install_is_updated_in_place_and_a_moved_one_is_made_again(course):
    venv = course.root / ".venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    python = venv / start.PYTHON.relative_to(start.VENV)
    pip = [python, "-m", "pip", "install", "lesson==1", "rfc3987-syntax", "pytest"]
    subprocess.run(pip, env=course.environment, check=True)
    (venv / "course-installed").write_text(hashlib.sha256(b"released").hexdigest())
    (course.root / "requirements.txt").write_text("lesson==2")
    course.run("doctor")
    assert {"lesson-2", "pytest-1"} <= course.installed().keys()
    assert not {"lesson-1", "rfc3987_syntax-1"} & course.installed().keys()

    course.root = shutil.copytree(course.root, course.root.with_name("moved"), symlinks=True)
    course.run("doctor")
    assert "lesson-2" in course.installed() and "pytest-1" not in course.installed()


@pytest.mark.full
def test_pips_proxy_applies_to_uv(course):
    course.configure(f"index-url = http://127.0.0.1:{free_port()}", f"proxy = {course.url}")
    course.run("doctor")
    assert course.installed()["lesson-1"] == "uv"


@pytest.mark.full
def test_a_folder_of_wheels_needs_no_index(course):
    folders = f"{course.index / 'uv'} {course.index / 'lesson'} {course.index / 'missing'}"
    course.environment |= {"PIP_NO_INDEX": "yes", "PIP_FIND_LINKS": folders}
    course.run("doctor")
    assert course.installed()["lesson-1"] == "uv" and not course.server.asked.is_set()


@pytest.mark.full
def test_an_extra_index_with_another_systems_wheel_does_not_hide_ours(course):
    extra = course.root / "extra"
    write_wheel(extra / "lesson", "lesson")
    (wheel,) = extra.glob("*/*.whl")
    wheel = wheel.rename(wheel.with_name("lesson-1-py3-none-freebsd_14_amd64.whl"))
    wheel.with_name("index.html").write_text(f'<a href="{wheel.name}">{wheel.name}</a>')
    course.configure(f"index-url = {course.url}", f"extra-index-url = {extra.as_uri()}")
    course.run("doctor")
    assert course.installed()["lesson-1"] == "uv"


def test_the_environment_beats_pips_files_and_secrets_stay_off_the_command_line(
    course, monkeypatch
):
    course.configure("index-url = http://127.0.0.1:1", "cert = C:\\ca.pem", "trusted-host = a\n b")
    mirror = "https://mei:secret@127.0.0.1:2/simple"
    monkeypatch.setattr(os, "environ", course.environment | {"PIP_INDEX_URL": mirror})
    monkeypatch.setattr(start, "PIP", [sys.executable, "-m", "pip"])
    options, variables = start.for_uv(start.pip_settings())
    assert options == [] and variables["UV_INDEX_URL"] == mirror
    assert (variables["SSL_CERT_FILE"], variables["UV_INSECURE_HOST"]) == ("C:\\ca.pem", "a b")


@pytest.mark.full
@pytest.mark.parametrize("trouble", ["is missing", "fails"])
def test_pip_takes_over_when_uv(course, trouble):
    course.offer_uv("exit(2)")
    if trouble == "is missing":
        shutil.rmtree(course.index / "uv")
    assert course.run("doctor")[-1] == "helpers doctor"
    assert course.installed()["lesson-1"] == "pip"


@pytest.mark.full
def test_a_failed_install_shows_why_and_is_tried_again(course):
    (course.root / "requirements.txt").write_text("lesson==3")
    shown = "\n".join(course.run("doctor", status=1))
    assert "No matching distribution found for lesson==3" in shown and "install.log" in shown
    write_wheel(course.index / "lesson", "lesson", "3")
    course.run("doctor")
    assert "lesson-3" in course.installed()


@pytest.mark.full
def test_a_second_start_waits_for_the_first(course):
    course.server.may_answer.clear()
    first = course.launch("one")
    assert course.server.asked.wait(600)
    second = course.launch("two")
    assert "Waiting" in second.stdout.readline()
    course.server.may_answer.set()
    assert first.communicate()[0].endswith("helpers one\n")
    assert second.communicate()[0] == "helpers two\n"


@pytest.mark.full
def test_an_interrupted_install_is_redone(course):
    need(os.name == "posix", "process groups")
    course.server.may_answer.clear()
    first = course.launch("doctor")
    assert course.server.asked.wait(600)
    os.killpg(first.pid, signal.SIGINT)
    assert "Traceback" not in first.communicate()[0] and first.returncode == 130
    (course.root / ".venv/half-written").touch()
    course.server.may_answer.set()
    assert course.run("doctor")[-1] == "helpers doctor"
    assert not (course.root / ".venv/half-written").exists()


def test_a_machine_without_wheels_is_told_before_any_install(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "LOG", tmp_path / "install.log")
    monkeypatch.setattr(start, "is_installed", lambda pins: False)
    monkeypatch.setattr(start, "install", lambda *_: pytest.fail("It began to install."))
    monkeypatch.setattr(start, "this_machine", lambda: ("3.14.0", "Darwin", "15.1", "x86_64"))
    with pytest.raises(start.InstallError, match="with Python 3.13. Nothing was downloaded"):
        start.prepare([start.COURSE])
    assert "Intel Mac" in start.LOG.read_text()


def test_an_old_python_can_read_it_and_so_be_told_to_upgrade():
    ast.parse((ROOT / "start.py").read_bytes(), feature_version=(3, 8))
