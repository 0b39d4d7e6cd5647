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
    """A chat box that waits on two calls: the bookings, screen, text box and buttons."""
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
    yield booked, screen, arguments, *buttons.children
    assert "Done." in screen.value and not send.disabled and review.layout.display == "none"


def test_each_call_gets_its_own_decision_and_a_second_click_does_nothing(paused):
    booked, _, _, approve, reject = paused
    reject.click()
    assert booked == []
    approve.click()
    approve.click()
    assert booked == [("mei", 2)]


@pytest.mark.parametrize("typed", ['{"days": ', "[3]"])
def test_an_edit_is_carried_out_and_a_broken_one_can_be_fixed(paused, typed):
    booked, screen, arguments, approve, reject = paused
    arguments.value = typed
    approve.click()
    assert "Error" in screen.value and arguments.value == typed
    arguments.value = '{"days": 3}'
    approve.click()
    reject.click()
    assert booked == [("mei", 3)]
