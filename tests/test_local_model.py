"""`course model` and the doctor's trials, against a stand-in for Ollama and its registry."""

import os
import stat

import pytest
from fake_ollama import FakeOllama
from support import ROOT, free_port

from helpers.checks import ProbeEmbeddings
from helpers.cli import main
from helpers.errors import CourseError
from helpers.learner import doctor
from helpers.learner.local_model import DEFAULT_MODEL, address, write_settings
from helpers.providers import upstream
from helpers.providers.settings import load_settings


@pytest.fixture
def ollama(clean_settings, monkeypatch):
    monkeypatch.setattr(upstream, "embeddings_client", lambda endpoint: ProbeEmbeddings())
    with FakeOllama() as server:
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        yield server


@pytest.fixture
def course(capsys):
    def course(*words):
        before = dict(os.environ)
        try:
            status = main(words)
        finally:  # A command is a process of its own, and may change its environment.
            os.environ.clear()
            os.environ.update(before)
        return status, "".join(capsys.readouterr())

    return course


def test_from_nothing_to_a_tested_model_and_again(ollama, course, clean_settings):
    mine = "# Mine\nDASHSCOPE_API_KEY=a-secret\nCOURSE_MODEL=qwen-max\n"
    clean_settings.write_text(mine + "COURSE_BASE_URL=https://dashscope-intl.aliyuncs.com/v1")
    status, shown = course("model")
    assert status == 0 and ollama.pulls == [DEFAULT_MODEL] and "1.01k/1.01k" in shown
    assert shown.index("2.5 GB, and about 4 GB of memory") < shown.index("A plain reply: ok")
    assert shown.count(": ok") == 4 and "a-secret" not in shown
    chosen, written = load_settings(), clean_settings.read_text()
    assert (chosen.mode, chosen.chat_endpoint().base_url) == ("auto", f"{ollama.url}/v1")
    assert written.startswith("# Mine\nDASHSCOPE_API_KEY=a-secret\n# Was: COURSE_MODEL=qwen-max\n")

    assert course("model")[0] == 0 and clean_settings.read_text() == written
    ollama.models.add("mine")
    assert course("model", "--name", "mine")[0] == course("model")[0] == 0
    assert load_settings().chat_endpoint().model == "mine" and len(ollama.pulls) == 1


def test_a_download_that_is_cut_off_changes_nothing_and_is_taken_up(ollama, course, clean_settings):
    ollama.cuts_the_pull = True
    status, shown = course("model")
    assert status == 1 and "goes on from where it stopped" in shown
    assert "file does not exist" in course("model", "--name", "misspelt")[1]
    assert clean_settings.read_text() == ""
    ollama.cuts_the_pull = False
    assert course("model")[0] == 0


def test_a_model_that_calls_no_tool_is_not_turned_on(ollama, course, clean_settings):
    ollama.calls_tools = False
    status, shown = course("model")
    assert status == 1 and "A tool call: FAILED" in shown and clean_settings.read_text() == ""


def test_a_shell_that_overrides_the_file_is_named(ollama, course, monkeypatch):
    monkeypatch.setenv("COURSE_MODE", "replay")
    assert "COURSE_MODE is set in your shell" in course("model")[1]


@pytest.mark.parametrize(
    ("system", "command"), [("linux", "install.sh"), ("darwin", "brew"), ("win32", "winget")]
)
def test_without_ollama_one_line_says_how_to_get_it(ollama, course, monkeypatch, system, command):
    monkeypatch.setenv("OLLAMA_HOST", f"127.0.0.1:{free_port()}")
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr("helpers.providers.ollama.sys", type("sys", (), {"platform": system}))
    status, shown = course("model")
    assert status == 1 and command in shown and shown.count("\n") == 1


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("", "http://127.0.0.1:11434/v1"),
        ("0.0.0.0", "http://127.0.0.1:11434/v1"),
        (":8080", "http://127.0.0.1:8080/v1"),
        ("[::1]:9", "http://[::1]:9/v1"),
        ("https://lab.example/", "https://lab.example/v1"),
    ],
)
def test_ollamas_own_setting_gives_the_address(host, url):
    assert address(host) == url


@pytest.mark.parametrize(
    "text",
    [
        (ROOT / ".env.example").read_text(encoding="utf-8"),
        "\ufeff# 我的\r\n\r\ncourse_mode = 'live'\r\nA=1",
        "export COURSE_MODE=live # Why\nnot a setting\nCOURSE_MODE=record\n",
    ],
    ids=["example", "notepad", "repeated"],
)
def test_settings_are_written_into_a_file_as_people_keep_it(clean_settings, text):
    clean_settings.write_bytes(text.encode())
    clean_settings.chmod(0o600)
    write_settings(clean_settings, {"COURSE_MODE": "auto", "COURSE_MODEL": "a:b"})
    assert (load_settings().mode, load_settings().get("COURSE_MODEL")) == ("auto", "a:b")
    written = clean_settings.read_text(encoding="utf-8")
    assert all(line in written for line in text.lstrip("\ufeff").splitlines())
    assert os.name == "nt" or stat.S_IMODE(clean_settings.stat().st_mode) == 0o600


def test_the_doctor_tries_tools_and_embeddings(ollama, course, clean_settings, monkeypatch):
    monkeypatch.setattr(doctor, "CHECKS", {"Proxy": doctor.proxy})
    monkeypatch.setenv("ALL_PROXY", "socks://127.0.0.1:1/")
    ollama.models.add("tiny")
    ollama.calls_tools = False
    values = ollama.settings("live") | {"COURSE_EMBEDDINGS": "dashscope"}
    clean_settings.write_text("\n".join(f"{name}={value}" for name, value in values.items()))
    status, shown = course("doctor")
    assert status == 1 and "A plain reply: ok\nA tool call: FAILED" in shown
    assert "An embedding: FAILED" in shown and "COURSE_EMBEDDINGS=local" in shown
    assert "ALL_PROXY names a kind of proxy" in shown


def test_the_chat_model_is_turned_on_even_if_hugging_face_is_blocked(ollama, course, monkeypatch):
    def blocked(endpoint):
        raise CourseError("The embedding model could not be downloaded.")

    monkeypatch.setattr(upstream, "embeddings_client", blocked)
    status, shown = course("model")
    assert status == 1 and "An embedding: FAILED" in shown and load_settings().mode == "auto"
