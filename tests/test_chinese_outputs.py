"""What a Chinese notebook shows as it runs, and what the learner's commands say in Chinese."""

import base64
import os
import re
import shutil
import warnings
from html import unescape

import nbformat
import pytest
from fake_ollama import FakeOllama
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain.tools import tool
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from matplotlib.figure import Figure
from nbformat.v4 import new_code_cell, new_notebook, new_output
from support import LESSONS, run_cells, text_of, verdict_of
from warm import warm_kernels

from helpers import language, show
from helpers.authoring.translation.outputs import LINE, PATTERN, WORDS, output_texts
from helpers.catalog.lessons import Lesson, find
from helpers.checks import ProbeEmbeddings, ProbeModel, tool_call
from helpers.cli import main
from helpers.learner import doctor
from helpers.providers import upstream
from helpers.runtime.readings import reading_of

HAN = re.compile(r"[\u4e00-\u9fff]")
CATALOG = {
    "When is pay day?": "几号发工资？",
    "On the 10th.": "10 号。",
    "Ask <b>HR</b> now.": "去问 <b>HR</b>。",
    "Paid {amount} yuan for {claim}.": "已为 {claim} 支付 {amount} 元。",
    "Mei is told: {told}": "Mei 得到的答复：{told}",
    "{value} days": "{value} 天",
    "question": "问题",
    "wrong": "选错",
    "seconds": "秒",
    "mei": "mei",
}


@pytest.fixture
def chinese(monkeypatch, clean_settings):
    loaded = language._loaded
    monkeypatch.setattr(
        language, "_loaded", lambda code, name: CATALOG if name == "00-x" else loaded(code, name)
    )
    language.use_language("zh", "00-x")


def readings(html):
    found = re.findall(r'(?s)class="course-reading.*?>译文</span> <span.*?>(.*?)</span>', html)
    return list(map(unescape, found))


def test_a_transcript_keeps_its_english_and_adds_readings_and_roles(chinese):
    view = show.transcript([("human", "When  is pay day?"), ("ai", "Ask <b>HR</b> now.")])
    assert readings(view.html) == ["几号发工资？", "去问 <b>HR</b>。"] and "<b>" not in view.html
    assert "When  is pay day?" in view.html and "用户（human）" in view.html
    with language.speaking("en"):
        english = show.transcript([("human", "When  is pay day?"), ("ai", "Ask <b>HR</b> now.")])
    assert english.text == view.text and not HAN.search(english.html)


@pytest.mark.parametrize(
    "reply",
    [
        "On the 11th.",
        "On the 10th. Or so I am told.",
        "On the 10th.\nThat was last year.",
        'I never said "On the 10th."',
        "Many days",
        "Paid far too many yuan for C-1.",
    ],
)
def test_a_changed_reply_gets_no_reading(chinese, reply):
    assert readings(show.transcript([("ai", reply)]).html) == []
    assert readings(show.table([{"a": reply}]).html) == []


def test_a_prompt_shows_where_it_has_no_reading_and_a_call_reads_its_arguments(chinese):
    call = {"name": "ask", "args": {"text": "When is pay day?"}, "id": "1"}
    view = show.transcript(
        [("system", "Be brief.\nOn the 10th."), AIMessage("", tool_calls=[call])]
    )
    assert readings(view.html) == ["……\n10 号。", "几号发工资？"]


def test_a_pattern_is_filled_in(chinese):
    told = "Mei is told: Paid 60 yuan for C-{claim}."
    assert reading_of(told) == "Mei 得到的答复：已为 C-{claim} 支付 60 元。"
    assert reading_of("7 days") == "7 天"


def test_a_table_has_headings_and_cells_in_chinese_and_a_verdict_keeps_its_word(chinese):
    html = show.table([{"question": "When is pay day?", "mei": "3 of 4", "x": "wrong"}]).html
    cells = [re.sub("<.*?>", "", cell) for cell in re.findall("<t[hd] .*?</t[hd]>", html)]
    assert cells == [
        "问题question",
        "mei",
        "x",
        "When is pay day?译文 几号发工资？",
        "3/4",
        "wrong选错",
    ]
    assert language.translate("wrong") == "未通过"


def test_menus_are_chinese_and_send_english(chinese):
    seen = []
    menu, _ = show.explore(
        lambda question: seen.append(question), question=["mei", "wrong"]
    ).children
    menu.label = "选错（wrong）"
    assert seen == ["mei", "wrong"]

    probe = ProbeModel(replies=["On the 10th."])
    controls, screen, _ = show.chat(probe, ["When is pay day?"]).children
    box, send, _ = controls.children
    assert box.options == ("几号发工资？（When is pay day?）",)
    box.value = box.options[0]
    send.click()
    assert probe.calls[0].last == "When is pay day?"
    assert readings(screen.value) == ["几号发工资？", "10 号。"]


@pytest.mark.parametrize(
    ("button", "sent", "shown"),
    [("拒绝", "User rejected the tool call", "用户拒绝了"), ("批准", "Note: a human", "审批人")],
)
def test_what_langchain_says_of_a_rejected_or_edited_call_has_a_reading(
    chinese, button, sent, shown
):
    @tool
    def pay(amount: int) -> str:
        """Pay a claim."""
        return f"Paid {amount} yuan for C-1."

    probe = ProbeModel(replies=[tool_call("pay", amount=9), "Done."])
    approval = HumanInTheLoopMiddleware({"pay": True})
    agent = create_agent(probe, [pay], middleware=[approval], checkpointer=InMemorySaver())
    controls, screen, review = show.chat(agent).children
    controls.children[0].value = "Pay it."
    controls.children[1].click()
    _, arguments, buttons = review.children
    arguments.value = '{"amount": 8}'
    next(each for each in buttons.children if each.description == button).click()
    assert probe.calls[1].last.startswith(sent) and not HAN.search(probe.calls[1].text)
    (reading,) = readings(screen.value)
    assert shown in reading and "……" not in reading and sent in screen.value


def test_a_chart_is_chinese_without_a_font_and_its_figure_is_unchanged(chinese):
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    axes.barh(["7 days", "mei"], [1, 2], label="question")
    axes.set(xlabel="seconds", title="3 wrong, 1 other", ylabel="我的")
    axes.legend()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        html = show.stack(figure).html
    svg = base64.b64decode(re.search(r'svg\+xml;base64,(.*?)"', html)[1]).decode()
    words = set(re.findall(r">([^<]+)</text>", svg))
    assert {"7 天", "mei", "问题", "秒", "3 选错, 1 other", "我的"} <= words
    assert axes.get_xlabel() == "seconds"


def test_readings_follow_what_a_cell_prints_but_never_a_check_or_stderr():
    start = "import sys\nfrom helpers import check, language, setup, show\n"
    chinese = 'setup("00-start", lang="zh")\n'
    with warm_kernels():
        _, streamed, waited, result, view, stderr, checked, _, english = run_cells(
            [
                f"{start}{chinese}language.lesson_translations().update({CATALOG!r})",
                'for piece in ("On the", " 10th."):\n    print(piece, end="", flush=True)',
                'import asyncio\nawait asyncio.sleep(0)\nprint("7 days")\n1 / 0',
                'display(["On the 10th."])\n{"question": "When is pay day?"}',
                'show.stack("On the 10th.")',
                'print("On the 10th.", file=sys.stderr)',
                'with check("00.1"):\n    print("On the 10th.")\n    display(show.stack("7 days"))',
                'setup("00-start")',
                'print("On the 10th.")',
            ]
        )

    def under(cell):
        return readings("".join(o.get("data", {}).get("text/html", "") for o in cell.outputs))

    assert streamed.outputs[0].text == "On the 10th." and under(streamed) == ["10 号。"]
    assert under(waited) == ["7 天"] and under(result) == ["10 号。\n几号发工资？"]
    assert under(view) == ["10 号。"] and len(view.outputs) == 1
    assert under(stderr) == under(checked) == [] and verdict_of(checked) == "passed"
    assert text_of(english) == "On the 10th.\n"


def test_the_build_lists_what_outputs_and_widgets_show():
    def kinds(number):
        return {text.english: text.kind for text in output_texts(find(number, LESSONS))}

    start, approval = kinds("00"), kinds("19")
    assert start["When is pay day?"] == LINE  # In a stored transcript.
    assert any(text.startswith("Welcome aboard") for text in start)  # A widget's recorded reply.
    assert not any("No recorded reply" in text for text in start)  # Already said in Chinese.
    assert approval["after paying"] == WORDS and approval["Mei is told: {told}"] == PATTERN


def test_the_list_gives_no_solution_or_hidden_check_away(tmp_path):
    printed = new_output("stream", text="Rule: answer in verse only\nThat is all.\n")
    cells = [
        new_code_cell('def rule():\n    return "answer in verse only"', id="answer-00-1"),
        new_code_cell('assert rule() != "a hidden input"', id="check-00-1"),
        new_code_cell('print("Rule:", rule())\nprint("That is all.")', outputs=[printed]),
        new_code_cell('show.explore(rule, x=["a menu"])', metadata={"tags": ["widget"]}),
    ]
    cells[1].outputs = [new_output("stream", text="a hidden input")]
    lesson = Lesson("00-x", tmp_path)
    lesson.source.parent.mkdir(parents=True)
    lesson.source.touch()
    nbformat.write(new_notebook(cells=cells), lesson.solution)
    assert [text.english for text in output_texts(lesson)] == ["That is all.", "a menu"]


@pytest.fixture
def course(clean_settings, capsys):
    def course(*words):
        before = dict(os.environ)
        try:
            main(words)
        finally:
            os.environ.clear()
            os.environ.update(before)
        return "".join(capsys.readouterr())

    return course


def test_the_doctor_and_help_speak_the_language_of_the_notebooks(course, monkeypatch, tmp_path):
    monkeypatch.setattr(doctor, "CHECKS", {"Settings": doctor.settings})
    (tmp_path / ".env.txt").touch()
    assert "Settings: FAILED" in course("doctor", "--lang", "en")
    assert "设置：有问题" in course("doctor", "--lang", "zh")
    copy = LESSONS[0].in_workspace(tmp_path / "my-course")
    copy.parent.mkdir(parents=True)
    shutil.copy(LESSONS[0].in_language("zh").student, copy)
    assert "请把它改名为 .env" in course("doctor") and "没有练习" in course("solution", "00.9")
    assert "保留你的答案" in course("reset", "--help") and "检查安装" in course("--help")


def test_a_model_is_set_up_in_chinese(course, monkeypatch):
    monkeypatch.setattr(upstream, "embeddings_client", lambda endpoint: ProbeEmbeddings())
    with FakeOllama() as ollama:
        monkeypatch.setenv("OLLAMA_HOST", ollama.url)
        ollama.models.add("tiny")
        working = course("model", "--name", "tiny", "--lang", "zh")
        ollama.calls_tools = False
        failing = course("model", "--name", "tiny", "--lang", "zh")
    assert working.count("：正常") == 4 and "工具调用：有问题" in failing
    assert all(map(HAN.search, (working + failing).splitlines()))
