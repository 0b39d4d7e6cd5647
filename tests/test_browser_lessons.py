"""What nbval cannot see, in every lesson: its widgets, its diagrams and its Chinese page."""

import re

import nbformat
import pytest
from browser import TOKEN, running_lab
from playwright.sync_api import expect
from support import each_lesson
from warm import warm_kernels

from helpers.authoring.source import tagged

pytestmark = pytest.mark.full
HAN = re.compile(r"[\u4e00-\u9fff]")
WITHOUT_CODE = """blocks => blocks.map(block => {
    const copy = block.cloneNode(true);
    copy.querySelectorAll("code, pre, mjx-container").forEach(code => code.remove());
    return copy.textContent;
})"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with warm_kernels(), running_lab(tmp_path_factory.mktemp("lab"), "--lang", "zh") as lab:
        yield lab
        assert lab.outside_requests == []


def test_jupyterlab_and_its_first_lesson_open_in_chinese(lab):
    lab.page.goto(f"{lab.url}/?token={TOKEN}")
    lab.wait_for_kernel()
    expect(lab.page.locator("#jp-MainMenu")).to_contain_text("文件")
    lab.open(lab.workspace / "00-start/00-start.ipynb")
    lab.command("notebook:run-all-cells")
    outputs = lab.page.locator(".jp-OutputArea-output")
    for words in ("回放模式", "录制文件里没有这个请求的回复", "练习 00.1：未开始。", "已通过 0 道"):
        expect(outputs.filter(has_text=words)).to_be_visible()
    reply = lab.page.locator(".jp-OutputArea", has_text="A staff assistant can help")
    expect(reply.locator(".course-reading")).to_contain_text(
        re.compile(rf"译文\s*\w*{HAN.pattern}")
    )
    lab.close_notebook()


@each_lesson
def test_diagrams_render_widgets_respond_and_the_page_is_chinese(lab, lesson):
    lesson = lesson.in_language("zh")
    notebook = nbformat.read(lesson.student, as_version=4)
    widgets = len(tagged(notebook, "widget"))
    graphs = lesson.solution.read_text(encoding="utf-8").count('"text/vnd.mermaid"')
    diagrams = graphs + sum(cell.source.count("```mermaid") for cell in notebook.cells)
    lesson.in_workspace(lab.workspace).write_bytes(lesson.student.read_bytes())
    lab.open(lesson.in_workspace(lab.workspace))
    lab.command("notebook:run-all-cells")

    page = lab.page
    expect(page.locator(".jp-RenderedMermaid img")).to_have_count(diagrams)
    expect(page.locator(".jp-RenderedMermaid.jp-mod-warning")).to_have_count(0)
    boxes = page.locator(".widget-vbox:has(> .course-view)")
    expect(boxes).to_have_count(widgets)
    for box in boxes.all():
        view = box.locator(".course-view")
        before = view.inner_html()
        controls = box.locator("select, .noUi-handle, input[type=checkbox], input[type=text]")
        if (send := box.get_by_role("button", name="发送")).count():
            controls = send
            for typed in box.locator("input[list]").all():  # A box that needs no recording.
                typed.fill(box.locator("datalist option").first.get_attribute("value"))
        # One control may make no difference while another stays put, but some control must.
        assert any([changes(view, control) for control in controls.all()]), before
        expect(box.locator(".course-view-failed")).to_have_count(0)
        assert all(map(HAN.search, box.locator("label.widget-label:visible").all_inner_texts()))
        options = box.locator("select option").all_inner_texts()
        assert [o for o in options if re.search(r"\w\s\w.*[.?!]$", o) and not HAN.search(o)] == []
    for chart in page.locator("img[alt=图表]").all():
        expect(chart).not_to_have_js_property("naturalWidth", 0)
    # Verdicts appear here too. A warning is how matplotlib reports a glyph that its font lacks.
    errors = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]').all_inner_texts()
    assert errors and [text for text in errors if "Warning:" in text] == []

    prose = page.locator(".jp-MarkdownCell .jp-RenderedMarkdown")
    blocks = prose.locator("p, li, h1, h2, h3, tr, summary").evaluate_all(WITHOUT_CODE)
    assert len(blocks) > len(notebook.cells)
    assert [block for block in blocks if "**" in block] == []
    assert [b for b in blocks if len(re.findall("[a-z]+ ", b)) > 3 and not HAN.search(b)] == []
    lab.close_notebook()


def changes(view, control):
    """Move a control, and say whether the view was redrawn differently."""
    before = view.inner_html()
    kind = control.evaluate("element => element.type ?? 'slider'")
    if kind == "select-one":
        control.select_option(index=control.evaluate("e => (e.selectedIndex + 1) % e.length"))
    elif kind == "slider":
        at_top = control.get_attribute("aria-valuenow") == control.get_attribute("aria-valuemax")
        control.press("Home" if at_top else "End")
    elif kind in ("checkbox", "submit"):
        control.click()
    else:
        control.fill(f"{control.input_value()} hotel 7")
    for _ in range(150):
        if view.inner_html() != before:
            return True
        view.page.wait_for_timeout(100)
    return False
