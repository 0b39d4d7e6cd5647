"""What nbval cannot see: widgets and diagrams, in JupyterLab."""

import nbformat
import pytest
from browser import running_lab
from playwright.sync_api import expect
from support import each_lesson

from helpers.course.source import tagged

expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
        assert lab.outside_requests == []


def test_lab_opens_the_first_lesson_and_run_all_goes_past_failed_checks(lab):
    lab.page.goto(f"{lab.url}/?token=only-for-this-test")
    lab.wait_for_kernel()
    lab.command("notebook:run-all-cells")
    outputs = lab.page.locator(".jp-OutputArea-output")
    expect(outputs.filter(has_text="Exercise 00.1: not started.")).to_be_visible()
    expect(outputs.filter(has_text="Exercise 00.2: wrong.")).to_be_visible()
    lab.close_notebook()


@each_lesson
def test_diagrams_render_and_widgets_respond(lab, lesson):
    notebook = nbformat.read(lesson.student, as_version=4)
    widgets = len(tagged(notebook, "widget"))
    graphs = lesson.solution.read_text(encoding="utf-8").count('"text/vnd.mermaid"')
    diagrams = graphs + sum(cell.source.count("```mermaid") for cell in notebook.cells)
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
        # One control may make no difference while another stays put, but some control must.
        assert any([changes(view, control) for control in controls.all()]), before
        expect(box.locator(".course-view-failed")).to_have_count(0)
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
    elif kind == "checkbox":
        control.click()
    else:
        control.fill(f"{control.input_value()} hotel 7")
    for _ in range(150):
        if view.inner_html() != before:
            return True
        view.page.wait_for_timeout(100)
    return False
