"""A learner's path through JupyterLab."""

import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import nbformat
import psutil
import pytest
from browser import TOKEN, running_lab
from playwright.sync_api import expect
from support import LESSONS

from helpers.authoring.source import read_source
from helpers.cli import main
from helpers.runtime.progress import read_progress

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
        assert lab.outside_requests == []


def test_a_learners_first_exercise(lab):
    page = lab.page
    page.goto(f"{lab.url}/?token={TOKEN}")  # It opens the first unfinished lesson by itself.
    lab.wait_for_kernel()
    lab.command("notebook:run-all-cells")
    outputs = page.locator(".jp-OutputArea-output")
    expect(outputs.filter(has_text="Exercise 00.1: not started.")).to_be_visible()
    expect(outputs.filter(has_text="Exercise 00.2: wrong.")).to_be_visible()
    progress = page.locator(".widget-vbox", has_text="exercises passed")
    expect(progress).to_contain_text("Next: exercise 00.1")

    def answer(body):
        editor = page.locator(".jp-CodeCell .cm-content", has_text="def welcome")
        editor.click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(f"# Exercise 00.1\ndef welcome(llm, name, team):\n    {body}")
        page.keyboard.press("Shift+Enter")
        lab.command("notebook:run-cell")

    answer('return llm.invoke("Welcome {name} to {team}.").text.strip()')
    verdict = outputs.filter(has_text="Exercise 00.1: wrong.")
    expect(verdict).to_contain_text("Put the name and the team in the prompt.")
    expect(verdict).to_contain_text("HumanMessage('Welcome {name} to {team}.')")
    hint = page.locator("details", has_text="Build the prompt with an f-string")
    expect(hint.locator("p")).to_be_hidden()
    hint.locator("summary").click()
    expect(hint.locator("p")).to_be_visible()
    answer('return llm.invoke(f"Welcome {name} to {team}.").text.strip()')
    expect(outputs.filter(has_text="Exercise 00.1: passed.")).to_be_visible()

    lab.command("docmanager:save")
    progress.locator("select").select_option(index=1)
    expect(progress).to_contain_text("Next: exercise 00.2")
    assert read_progress(lab.workspace)[0].passed == {"00.1"}

    page.locator(".jp-CodeCell .cm-line", has_text="def answer_all").click()
    page.keyboard.press("Home")
    lab.command("notebook:split-cell-at-cursor")
    lab.command("notebook:clear-all-cell-outputs")
    lab.close_notebook()
    path = LESSONS[0].in_workspace(lab.workspace)
    saved = nbformat.read(path, 4).cells
    assert len(saved) == len(nbformat.read(LESSONS[0].student, 4).cells) + 1
    assert not any(cell.get("outputs") for cell in saved)
    assert read_progress(lab.workspace)[0].passed == {"00.1"}
    assert main(["reset", "00", str(lab.workspace), "--keep-answers"]) == 0
    assert [c.source for c in nbformat.read(path, 4).cells] == [c.source for c in saved]
    assert read_progress(lab.workspace)[0].passed == {"00.1"}


def contrast(*colours):
    """WCAG's ratio, of two opaque CSS colours."""

    def luminance(colour):
        shares = [int(n) / 255 for n in re.fullmatch(r"rgb\((.*)\)", colour)[1].split(",")]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return sum(s * weight for s, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_verdict_headings_are_readable_in_any_theme(lab):
    """Each has an opaque background of its own, so the theme does not count."""
    bodies = ["pass", "raise NotImplementedError", "assert False, 'No.'", "1 / 0"]
    checks = [f'with check("00.1"):\n    {body}' for body in bodies]
    sources = ["from helpers import check", *checks]
    lab.run_notebook("verdicts", [*map(nbformat.v4.new_code_cell, sources)])
    headings = lab.page.locator(".jp-OutputArea-output").get_by_text(re.compile("^Exercise 00.1"))
    expect(headings).to_have_count(len(bodies))
    colours = "node => ['color', 'backgroundColor'].map(name => getComputedStyle(node)[name])"
    assert all(contrast(*heading.evaluate(colours)) >= 4.5 for heading in headings.all())
    lab.close_notebook()


def test_lab_wants_its_token_and_listens_on_loopback_only(lab):
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(f"{lab.url}/api/contents")
    sockets = psutil.Process(lab.process_id).net_connections()
    addresses = {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}
    assert addresses and addresses <= {"127.0.0.1", "::1"}


def test_the_widgets_that_no_lesson_shows_offline(lab):
    start = (
        "import os; os.environ['COURSE_MODE'] = 'live'\n"
        "from helpers import show; from helpers.checks import ProbeModel"
    )
    chat = "show.chat(ProbeModel(respond=lambda call: f'<b>{len(call.messages)} sent</b>'))"
    steps = "show.steps(['Pay day?', ('ai', 'The 10th.')])"
    lab.run_notebook("views", [*map(nbformat.v4.new_code_cell, [start, chat, steps])])
    page, views = lab.page, lab.page.locator(".course-view")
    for expected in ("<b>1 sent</b>", "<b>3 sent</b>"):
        page.get_by_placeholder("Ask...").fill("Hello")
        page.get_by_role("button", name="Send").dblclick()
        expect(views.first).to_contain_text(expected)
        expect(page.get_by_placeholder("Ask...")).to_have_value("")
    expect(views.first).not_to_contain_text("5 sent")
    page.get_by_role("button", name="New chat").click()
    expect(views.first).to_have_text("Type a question.")
    expect(views.last).not_to_contain_text("The 10th.")
    page.locator(".noUi-handle").press("End")
    expect(views.last).to_contain_text("The 10th.")
    lab.close_notebook()


def test_every_english_diagram_renders(lab):
    """The code is shared, so test_browser_lessons.py runs only the Chinese notebooks."""
    cells = [cell for lesson in LESSONS for cell in read_source(lesson).cells]
    drawn = [cell.source for cell in cells if "```mermaid" in cell.source]
    lab.run_notebook("diagrams", [*map(nbformat.v4.new_markdown_cell, drawn)])
    count = sum(source.count("```mermaid") for source in drawn)
    expect(lab.page.locator(".jp-RenderedMermaid img")).to_have_count(count)
    expect(lab.page.locator(".jp-RenderedMermaid.jp-mod-warning")).to_have_count(0)
    lab.close_notebook()
