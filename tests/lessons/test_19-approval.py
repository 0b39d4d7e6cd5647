"""Lesson 19's own code: what is approved is paid once, whatever is killed or repeated."""

import json
import os
import re
import signal

import nbformat
import pytest
from browser import running_lab
from lesson_code import LessonCode
from playwright.sync_api import expect
from support import text_of

LESSON = LessonCode("19-approval")
DEFINITIONS = (
    "def thread(",
    "def build_assistant(",
    "REQUEST =",
    "def resume_with(",
    "def parrot(",
    "def fail_once(",
    "def decide_and_recover(",
    "def pay_once(",
    "def kill_worker(",
)
KILLED = 1 if os.name == "nt" else -signal.SIGKILL
ASKED, EDITED = ["C-101", 900], ["C-101", 800]

# Runs in the lesson's kernel. Every case starts from a copy of what one killed worker left.
SCENARIO = """
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def copy_of(office):
    return shutil.copytree(office, mkdtemp(dir=scratch.name), dirs_exist_ok=True)


def visit(office, *inputs, before_paying=lambda: None):
    attempts = []

    def pay(claim, amount):
        attempts.append((claim, amount))
        before_paying()
        return pay_once(office, claim, amount)

    with open_threads(office) as saver:
        agent = build_assistant(ProbeModel(respond=parrot), saver, pay)
        for each in inputs:
            agent.invoke(each, MEI, durability="sync")
        snapshot = agent.get_state(MEI)
    return {
        "waiting": [each.id for each in snapshot.interrupts],
        "tasks": [task.name for task in snapshot.tasks],
        "results": [m.text for m in snapshot.values["messages"] if m.type == "tool"],
        "attempts": attempts,
        "paid": payments(office),
    }


paused = new_office()
exits = [kill_worker(paused, request=REQUEST)]
seen = {"exits": exits, "paused": visit(copy_of(paused))}
(question,) = seen["paused"]["waiting"]
approve, edit, reject = (resume_with(question, each) for each in (APPROVE, EDIT, REJECT))
cases = {
    "no answer": [None],
    "approved": [approve],
    "approved twice": [approve, approve, None],
    "edited": [edit],
    "edited, then approved": [edit, approve],
    "rejected": [reject],
    "rejected, then approved": [reject, approve, None],
}
seen |= {name: visit(copy_of(paused), *inputs) for name, inputs in cases.items()}

with ThreadPoolExecutor() as pool:
    offices = {"approve": copy_of(paused), "edit": copy_of(paused)}
    exits += pool.map(kill_worker, offices.values(), [None, None], [APPROVE, EDIT])
    for name, office in offices.items():
        seen[f"{name}: killed"] = visit(office)
        seen[f"{name}: recovered"] = visit(office, None, None)

    office, both = copy_of(paused), Barrier(2, timeout=30)
    with open_threads(office) as saver:
        agent = build_assistant(ProbeModel(respond=parrot), saver, None)
        agent.invoke(approve, MEI, interrupt_before=["tools"])
    seen["at once"] = list(pool.map(lambda _: visit(office, None, before_paying=both.wait), "ab"))

chat = show.chat(
    build_assistant(ProbeModel(respond=parrot), InMemorySaver(), pay_into(clicked := [])),
    ["Repay C-101, 900 yuan."],
)
(_, send), _, (_, arguments, buttons) = (getattr(each, "children", ()) for each in chat.children)
seen["chat"] = {}
for label, amount in [("Approve", 900), ("Approve", 777), ("Approve", "lots"), ("Reject", 900)]:
    clicked.clear()
    send.click()
    arguments.value = json.dumps({"claim": "C-101", "amount": amount})
    next(each for each in buttons.children if each.description == label).click()
    assert "course-view-failed" not in chat.children[1]._dom_classes
    seen["chat"][f"{label} {amount}"] = list(clicked)

seen["told"] = [
    decide_and_recover(pay_into([]), {**EDIT, "edited_action": {"name": "repay_claim", "args": a}})
    for a in ({"claim": "C-101", "amount": 777}, {"claim": "C-101", "amount": "lots"})
]
"""


@pytest.fixture(scope="module")
def seen():
    needed = LESSON.containing('setup("', *DEFINITIONS)
    cells = LESSON.run([*needed, SCENARIO, "print(json.dumps(seen))"])
    return json.loads(text_of(cells[-1]))


@pytest.mark.full
def test_every_worker_was_really_killed(seen):
    assert seen["exits"] == [KILLED] * 3


@pytest.mark.parametrize("case", ["paused", "no answer"])
@pytest.mark.full
def test_the_question_outlives_its_process_and_nothing_is_paid_meanwhile(seen, case):
    assert len(seen[case]["waiting"]) == 1
    assert seen[case]["attempts"] == seen[case]["paid"] == []


@pytest.mark.parametrize("case", ["approved", "approved twice"])
@pytest.mark.full
def test_an_approval_after_a_kill_runs_the_tool_once(seen, case):
    assert seen[case]["attempts"] == seen[case]["paid"] == [ASKED]
    assert seen[case]["tasks"] == []


@pytest.mark.parametrize("case", ["edited", "edited, then approved"])
@pytest.mark.full
def test_the_edited_arguments_are_the_ones_that_run(seen, case):
    assert seen[case]["attempts"] == seen[case]["paid"] == [EDITED]


@pytest.mark.parametrize("case", ["rejected", "rejected, then approved"])
@pytest.mark.full
def test_a_rejected_call_never_runs(seen, case):
    assert seen[case]["attempts"] == seen[case]["paid"] == seen[case]["tasks"] == []
    (result,) = seen[case]["results"]
    assert "The receipt is missing." in result


@pytest.mark.parametrize(("decision", "payment"), [("approve", ASKED), ("edit", EDITED)])
@pytest.mark.full
def test_a_kill_between_the_payment_and_its_checkpoint_pays_once(seen, decision, payment):
    killed, recovered = seen[f"{decision}: killed"], seen[f"{decision}: recovered"]
    assert (killed["paid"], killed["results"]) == ([payment], [])
    assert (killed["waiting"], killed["tasks"]) == ([], ["tools"]), "the decision was saved"
    assert recovered["attempts"] == [payment], "the tool ran again, so only its key stopped it"
    assert (recovered["paid"], recovered["tasks"]) == ([payment], [])
    (result,) = recovered["results"]
    assert result.endswith(f"Paid {payment[1]} yuan for C-101.")


@pytest.mark.full
def test_two_resumes_that_are_in_the_tool_together_pay_once(seen):
    assert [(each["attempts"], each["paid"]) for each in seen["at once"]] == [
        ([ASKED], [ASKED])
    ] * 2


@pytest.mark.full
def test_the_chat_box_approves_edits_and_rejects_offline(seen):
    assert seen["chat"] == {
        "Approve 900": [ASKED],
        "Approve 777": [["C-101", 777]],
        "Approve lots": [],
        "Reject 900": [],
    }


@pytest.mark.full
def test_the_reply_to_an_edit_says_what_was_paid_or_what_was_wrong(seen):
    paid, refused = seen["told"]
    assert paid == "Paid 777 yuan for C-101."
    assert refused.startswith("Error") and "amount: Input should be a valid integer" in refused


@pytest.mark.full
def test_in_a_browser_the_chat_box_runs_an_edit_and_takes_a_double_click_as_one(tmp_path):
    sources = LESSON.containing('setup("', "def build_assistant(", "def parrot(")
    with running_lab(tmp_path) as lab:
        lab.run_notebook("approval", [*map(nbformat.v4.new_code_cell, sources)])
        page, view = lab.page, lab.page.locator(".course-view")
        page.get_by_role("button", name="Send").click()
        page.get_by_role("button", name="Reject").click()
        expect(view).to_contain_text("rejected")
        expect(view).not_to_contain_text("Paid")
        page.get_by_role("button", name="Send").click()
        arguments = page.locator(".widget-textarea textarea")
        approve, reject = (page.get_by_role("button", name=name) for name in ("Approve", "Reject"))
        arguments.fill('{"claim": "C-101", "amount": 750')
        approve.click()
        expect(view).to_contain_text(re.compile("Repay C-101.*not valid JSON", re.DOTALL))
        arguments.fill('{"claim": "C-101", "amount": 750}')
        approve.click()
        expect(view).to_contain_text("Paid 750 yuan")

        def second_claim_is_offered():
            expect(arguments).to_have_value(re.compile("C-103"))

        def quickly(button):
            button.dblclick()

        def while_the_kernel_is_behind(button):
            button.evaluate("button => { button.click(); button.click() }")

        def after_the_page_has_changed(button):
            button.hover()
            # The page's clock for animations stands still, so a busy machine makes no difference.
            devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
            for count in (1, 2):
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
                second_claim_is_offered()
                expect(arguments).to_be_visible()
            devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})

        devtools = page.context.new_cdp_session(page)
        page.locator(".widget-dropdown select").select_option(index=1)
        for double_click in (quickly, while_the_kernel_is_behind, after_the_page_has_changed):
            for first, second, paid, unpaid in [
                (approve, reject, 60, 350),
                (reject, approve, 350, 60),
            ]:
                page.get_by_role("button", name="Send").dblclick()
                expect(arguments).to_have_value(re.compile("C-102"))
                double_click(first)
                second_claim_is_offered()
                second.click()
                expect(view).to_contain_text(f"Paid {paid} yuan")
                expect(view).not_to_contain_text(f"Paid {unpaid} yuan")
        lab.close_notebook()
        assert lab.outside_requests == []
