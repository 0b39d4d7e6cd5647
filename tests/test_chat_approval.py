"""The chat box, on an agent that pauses for approval."""

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain.tools import ToolRuntime, tool
from langgraph.checkpoint.memory import InMemorySaver

from helpers import show
from helpers.checks import ProbeModel, tool_call


@pytest.fixture(params=["batched", "per_call"])
def paused(request, clean_settings):
    """A chat box that waits on two calls: the bookings, screen, text box and row of buttons."""
    booked = []

    @tool
    def book(days: int, runtime: ToolRuntime[str]) -> str:
        """Book leave."""
        booked.append((runtime.context, days))
        return "Booked."

    agent = create_agent(
        ProbeModel(replies=[[tool_call("book", days=1), tool_call("book", days=2)], "Done."]),
        [book],
        middleware=[HumanInTheLoopMiddleware({"book": True}, interrupt_mode=request.param)],
        checkpointer=InMemorySaver(),
        context_schema=str,
    )
    controls, screen, review = show.chat(agent, context="mei").children
    question, send, _ = controls.children
    question.value = "Book my leave."
    send.click()
    assert send.disabled and review.layout.display is None
    _, arguments, buttons = review.children
    yield booked, screen, arguments, buttons
    assert "Done." in screen.value and not send.disabled and review.layout.display == "none"


def press(buttons, label):
    next(each for each in buttons.children if each.description == label).click()


@pytest.mark.parametrize(
    ("first", "second", "days"), [("Approve", "Reject", 1), ("Reject", "Approve", 2)]
)
def test_a_double_click_decides_only_the_call_that_was_shown(paused, first, second, days):
    booked, _, arguments, buttons = paused
    shown = buttons.children
    (button,) = (each for each in shown if each.description == first)
    button.click()
    button.click()
    assert booked == [] and '"days": 2' in arguments.value
    assert all(each.comm is None for each in shown), "no click of the page's can reach them"
    press(buttons, second)
    assert booked == [("mei", days)]


@pytest.mark.parametrize("typed", ['{"days": ', "[3]"])
def test_a_broken_edit_keeps_the_transcript_and_can_be_fixed(paused, typed):
    booked, screen, arguments, buttons = paused
    arguments.value = typed
    press(buttons, "Approve")
    assert "JSON" in screen.value and "Book my leave." in screen.value and arguments.value == typed
    arguments.value = '{"days": 3}'
    press(buttons, "Approve")
    assert "JSON" not in screen.value
    press(buttons, "Reject")
    assert booked == [("mei", 3)]


def test_a_failure_after_an_approval_still_shows_what_the_tool_did(clean_settings):
    @tool
    def book() -> str:
        """Book leave."""
        return "Booked."

    agent = create_agent(
        ProbeModel(replies=[tool_call("book"), OSError("Down.")]),
        [book],
        middleware=[HumanInTheLoopMiddleware({"book": True}, interrupt_mode="batched")],
        checkpointer=InMemorySaver(),
    )
    controls, screen, review = show.chat(agent).children
    controls.children[0].value = "Book my leave."
    press(controls, "Send")
    press(review.children[2], "Approve")
    assert "Booked." in screen.value and "Down." in screen.value
    assert review.layout.display == "none"
