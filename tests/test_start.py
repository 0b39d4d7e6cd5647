"""When `start.py` installs, and what it then runs. `.ci/run` exercises the real install."""

import importlib.util
import re
import shutil
import tomllib
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT


@pytest.fixture
def start(tmp_path, monkeypatch):
    """A copy of start.py whose venv, pip and final command only report what they were asked."""
    for name in ("start.py", "requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.events, module.pip_status = [], 0

    def create(folder, **options):
        module.events.append("venv")
        module.BIN.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()

    def call(command, **options):
        installing = "pip" in command
        module.events.append("pip" if installing else command[3:])
        return module.pip_status if installing else 0

    module.venv = SimpleNamespace(create=create)
    module.subprocess = SimpleNamespace(call=call, CalledProcessError=OSError)
    module.os = SimpleNamespace(name="nt", environ={}, pathsep=";", fsencode=bytes)
    return module


def test_it_installs_once_and_again_when_the_pins_change(start, tmp_path):
    lab = ["helpers", "lab", str(tmp_path / "my-course")]
    start.main([])
    start.main(["lab", "--port", "9000"])
    assert start.events == ["venv", "pip", lab, [*lab, "--port", "9000"]]
    start.events.clear()
    (tmp_path / "requirements.txt").write_text("other==1")
    start.main(["lab", "elsewhere"])
    assert start.events == ["pip", ["helpers", "lab", "elsewhere"]]


def test_an_interrupted_install_is_redone(start):
    start.pip_status = 1
    with pytest.raises(SystemExit, match="run this again"):
        start.main(["build"])
    start.pip_status = 0
    start.main(["build"])
    assert start.events == ["venv", "pip", "venv", "pip", ["helpers", "build"]]


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = dict(re.fullmatch(r"([\w.-]+)==(\S+)( ; .*)?", line).groups()[:2] for line in lines)
    for text in [*project["dependencies"], *project["optional-dependencies"]["dev"]]:
        wanted = Requirement(text)
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier
    assert "torch" not in pins
