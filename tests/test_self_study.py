"""Progress, solutions, resets, updates, the doctor, live failures and the chat box."""

import json
import os
import sqlite3
import sys

import nbformat
import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import PIIMiddleware
from langchain.tools import tool
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from submissions import RIGHT_1, Notebook
from support import LESSONS, free_port, recording_of, run, run_cells, text_of

from helpers import chat_model, show
from helpers.catalog import pins
from helpers.checks import ProbeModel, tool_call
from helpers.cli import main
from helpers.learner import doctor
from helpers.replay import REPLAY_KEY
from helpers.replay.player import Player
from helpers.replay.server import ReplayServer


@pytest.fixture
def course(capsys):
    def course(*arguments):
        capsys.readouterr()
        main(list(map(str, arguments)))
        return "".join(capsys.readouterr())

    return course


def test_progress_names_the_next_exercise(tmp_path, course):
    course("init", tmp_path)
    assert "0 of 2" in course("progress", tmp_path)
    LESSONS[0].in_workspace(tmp_path).write_bytes(LESSONS[0].solution.read_bytes())
    LESSONS[2].in_workspace(tmp_path).write_text("{")
    lines = course("progress", tmp_path).splitlines()
    assert lines[0].split() == ["00-start", "##", "2", "of", "2"] and "damaged" in lines[2]
    assert lines[-1].startswith("2 of ") and "Next: exercise 01.1, brief the" in lines[-1]


@pytest.mark.parametrize("command", ["--help", "progress"])
def test_quick_commands_import_no_langchain(tmp_path, command):
    result = run("helpers", command, cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0 and "helpers.cli" in result.stdout
    assert "langchain" not in result.stdout and "langgraph" not in result.stdout


def test_a_worked_solution_is_that_one_exercise_and_nothing_else(course):
    printed = course("solution", "0.2")
    assert printed.startswith("# Exercise 00.2") and "any(not question.strip()" in printed
    assert "###" not in printed and "assert" not in printed and "    # " not in printed
    assert "has no exercise 00.9" in course("solution", "00.9")
    assert "such as 04.2" in course("solution", "memory")


def test_an_update_is_announced_and_a_reset_loses_nothing(tmp_path, course):
    course("init", tmp_path)
    path, mine = LESSONS[0].in_workspace(tmp_path), Notebook().insert("answer-00-2", "NOTE = 1")
    path.write_bytes(mine.bytes())
    assert "updated" not in course("init", tmp_path)

    # As if this copy came from an earlier release, with another opening and another check.
    mine.document["metadata"]["course"]["fingerprint"] = "earlier"
    mine.cells[0].update(id="cell-00000000", source="# The old opening")
    path.write_bytes(old := mine.change("check-00-2", source="the old check").bytes())
    assert "00-start has been updated (exercise 00.2, 1 cell of" in course("init", tmp_path)
    assert path.read_bytes() == old

    course("reset", "00", tmp_path, "--keep-answers")
    nbformat.validate(notebook := nbformat.read(path, as_version=4))
    sources = [cell.source for cell in notebook.cells]
    assert RIGHT_1 in sources and sources[sources.index("NOTE = 1") + 1].startswith("# Exercise")
    assert not any("The old opening" in text or "the old check" in text for text in sources)
    assert "updated" not in course("init", tmp_path)

    merged = path.read_bytes()
    course("reset", "00", tmp_path)
    assert json.loads(path.read_bytes()) == json.loads(LESSONS[0].student.read_bytes())
    assert [p.read_bytes() for p in sorted(path.parent.glob("backups/*"))] == [old, merged]


def test_the_doctor_passes_a_healthy_installation(clean_settings, course, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    report = course("doctor")
    assert report.count(": ok") == len(doctor.CHECKS), report


def test_the_doctor_names_each_fix_and_no_key(clean_settings, course, monkeypatch, tmp_path):
    kernel = tmp_path / "jupyter/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": [str(tmp_path / "other/python")], "display_name": "x"}))
    (tmp_path / ".venv").mkdir()
    (tmp_path / "requirements.txt").write_text("langchain==0.1.0")
    clean_settings.write_text("DASHSCOPE_API_KEY=secret-in-file\nCOURSE_MODE=lve")
    for module in (doctor, pins):
        monkeypatch.setattr(module, "course_root", lambda: tmp_path)
    monkeypatch.setattr(doctor, "_CHROMA_TRIAL", "import os; os._exit(139)")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    monkeypatch.setenv("DASHSCOPE_API_KEY", "secret-in-shell")
    monkeypatch.setenv("http_proxy", "http://user:secret@127.0.0.1:9")
    monkeypatch.setenv("no_proxy", "elsewhere")
    report = course("doctor")
    for fix in [
        "use python start.py doctor",
        "jupyter kernelspec remove python3",
        "(wanted 0.1.0)",
        "Chroma needs 3.35",
        "Chroma crashes",
        "NO_PROXY and no_proxy",
        "DASHSCOPE_API_KEY is set in your shell",
        "set it to one of replay",
    ]:
        assert fix in report
    assert "secret" not in report and sys.prefix in report


def test_the_doctors_first_call_finds_a_wrong_key_or_address(clean_settings, monkeypatch):
    monkeypatch.setattr(doctor, "CHECKS", {})
    monkeypatch.setattr(os, "environ", dict(os.environ))
    request = {"messages": [{"role": "user", "content": "Say OK."}], "max_tokens": 5}
    with ReplayServer() as server:
        url = server.play("provider", player := Player(recording_of((request, "OK"))))
        for address, key, finding in [
            (f"{url}/v1", REPLAY_KEY, ""),
            (f"{url}/v1", "wrong", "refused the key"),
            (f"http://127.0.0.1:{free_port()}/v1", REPLAY_KEY, "did not answer"),
        ]:
            clean_settings.write_text(
                "COURSE_MODE=live\nCOURSE_PROVIDER=openai\nCOURSE_MODEL=m\n"
                f"COURSE_BASE_URL={address}\nOPENAI_API_KEY={key}"
            )
            findings = "".join(next(doctor.examine())[1])
            assert finding in findings and bool(findings) == bool(finding)
    assert len(player.used) == 1


FAILURES = {
    "refused the key": (401, "InvalidApiKey"),
    "balance is spent": (400, "Arrearage"),
    "quota or balance": (403, "AllocationQuota.FreeTierOnly"),
    "limiting your rate": (429, "Throttling"),
    "may be retired": (404, "model_not_found"),
}


@pytest.mark.full
def test_live_failures_get_a_sentence_and_a_learners_answer_runs_on_the_real_model():
    errors = [
        (name, {"error": {"status": status, "code": code, "message": "No."}})
        for name, (status, code) in FAILURES.items()
    ]
    with ReplayServer() as server:
        url = server.play("provider", Player(recording_of(*errors, ("欢迎 Mei, Design", " Hi. "))))
        start = (
            "import helpers; helpers.setup('00-start'); llm = helpers.chat_model(max_retries=0)\n"
            "from langchain_community.chat_models import ChatTongyi"
        )
        calls = [f"llm.invoke({name!r})" for name in FAILURES]
        native = "ChatTongyi(max_retries=1).invoke('balance is spent')"
        _, *failed, tried = run_cells(
            [start, *calls, native, f"{RIGHT_1}\nwelcome(llm, 'Mei', 'Design')"],
            COURSE_MODE="live",
            COURSE_PROVIDER="openai",
            COURSE_MODEL="m",
            COURSE_BASE_URL=f"{url}/v1",
            DASHSCOPE_HTTP_BASE_URL=f"{url}/api/v1",
            OPENAI_API_KEY=REPLAY_KEY,
            DASHSCOPE_API_KEY=REPLAY_KEY,
        )
    for cell, words in zip(failed, [*FAILURES, "balance is spent"], strict=True):
        assert words in text_of(cell) and len(text_of(cell).splitlines()) == 1
    assert text_of(tried) == "'Hi.'"


def say(chat, text):
    (box, send, *_), screen = chat.children[0].children, chat.children[1]
    box.value = text
    send.click()
    return screen.value


def pages_of(chat):
    pages = []
    chat.children[1].observe(lambda change: pages.append(change.new), "value")
    return pages


@pytest.mark.parametrize(
    ("make", "second_request"),
    [
        (lambda llm: llm, ["One", "<b>", "Two"]),
        (lambda llm: create_agent(llm).with_config(tags=["a"]), ["One", "<b>", "Two"]),
        (lambda llm: create_agent(llm, checkpointer=InMemorySaver()), ["One", "<b>", "Two"]),
        (lambda llm: ChatPromptTemplate(["Q: {question}"]) | llm, ["Q: Two"]),
        (lambda llm: RunnableLambda(lambda text: {"answer": llm.invoke(text).text}), ["Two"]),
    ],
    ids=["model", "agent", "checkpointed agent", "template", "function"],
)
def test_the_chat_box_takes_any_chain_or_agent(clean_settings, make, second_request):
    clean_settings.write_text("COURSE_MODE=live")
    model = ProbeModel(replies=["<b>", "Second reply", OSError("<i>")])
    chat = show.chat(make(model))
    say(chat, "One")
    pages = pages_of(chat)
    page = say(chat, "Two")
    assert any("Second" in each and "Second reply" not in each for each in pages)
    assert [message.text for message in model.calls[1].messages] == second_request
    assert "Second reply" in page and "&lt;b&gt;" in page
    page = say(chat, "Three")
    assert "OSError: &lt;i&gt;" in page and "Second reply" in page


def test_the_chat_box_shows_no_text_early_that_the_agent_would_not_show(clean_settings):
    @tool
    def consult() -> str:
        """Ask another agent."""
        create_agent(ProbeModel(replies=["a secret"])).invoke({"messages": "Well?"})
        return "Asked."

    mask = PIIMiddleware("email", apply_to_output=True)
    for agent in (
        create_agent(ProbeModel(replies=["secret@example.com Done."]), middleware=[mask]),
        create_agent(ProbeModel(replies=[tool_call("consult"), "Done."]), [consult]),
    ):
        pages = pages_of(chat := show.chat(agent))
        assert "Done." in say(chat, "One") and "secret" not in "".join(pages)


def test_offline_the_chat_box_offers_the_recorded_questions(play):
    player = play(Player(recording_of(("Pay day?", "The 10th."), ("Hotels?", "400 yuan."))))
    chat = show.chat(chat_model())
    assert chat.children[0].children[0].options == ("Pay day?", "Hotels?")
    assert "The 10th." in say(chat, "Pay day?") and "400 yuan." in say(chat, "Hotels?")
    pages = pages_of(chat)
    assert "400 yuan." in say(chat, "Hotels?") and not pages, "a double click asks once"
    assert not player.missed and os.environ["COURSE_MODE"] == "replay"
