"""Lesson 13's own code never parts a tool call from its result, whatever the conversation."""

from dataclasses import dataclass

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st
from langchain.agents.middleware import before_model, wrap_model_call
from langchain_core.messages import (
    AIMessage,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    convert_to_openai_messages,
)
from langchain_core.messages.utils import count_tokens_approximately
from langchain_core.tools import StructuredTool
from langgraph.graph.message import add_messages
from lesson_code import LessonCode

from helpers.checks import ProbeModel
from helpers.checks.probes import ProbeObjection
from helpers.replay.requests import Refusal, chat_request, check_chat

NAMES = ["find_hotels", "book_hotel"]  # The lesson clears the first, and never the second.


def echo(length: int) -> str:
    """Give a result of any length."""
    return "x" * length


TOOLS = {name: StructuredTool.from_function(echo, name=name) for name in NAMES}


@pytest.fixture(scope="module")
def lesson():
    """The lesson's imports, functions and constants, with tools whose results are any size."""
    code = LessonCode("13-context")
    module = code.load(code.definitions())
    module.TOOLS, module.thread = list(TOOLS.values()), {"configurable": {"thread_id": "test"}}
    return module


@dataclass
class Turn:
    question: int  # Lengths, in characters.
    rounds: list[tuple[int, list[tuple[str, int]]]]  # (AI text, [(tool, result), ...])
    answer: int


calls = st.lists(st.tuples(st.sampled_from(NAMES), st.integers(0, 900)), min_size=1, max_size=4)
rounds = st.lists(st.tuples(st.sampled_from([0, 30]), calls), max_size=3)
turns = st.builds(Turn, st.integers(1, 300), rounds, st.integers(1, 300))
conversations = st.lists(turns, min_size=1, max_size=4)
budgets = st.integers(2, 400) | st.integers(2, 3000)  # At 1, the lesson's keep would be 0.

PARALLEL = (0, [("find_hotels", 600), ("book_hotel", 40), ("find_hotels", 600)])
BUSY = [Turn(40, [PARALLEL, PARALLEL], 40)] * 3


def written_out(conversation):
    messages = []
    for turn in conversation:
        messages.append(HumanMessage("q" * turn.question))
        for text, requests in turn.rounds:
            made = [
                {"type": "tool_call", "name": name, "args": {"length": length}}
                | {"id": f"call_{len(messages)}_{number}"}
                for number, (name, length) in enumerate(requests)
            ]
            messages.append(AIMessage("t" * text, tool_calls=made))
            messages += [TOOLS[call["name"]].invoke(call) for call in made]
        messages.append(AIMessage("a" * turn.answer))
    return messages


def histories(conversation):
    """What an agent holds before each of its model calls."""
    messages = add_messages([], written_out(conversation))
    return [messages[:index] for index, message in enumerate(messages) if message.type == "ai"]


def assert_paired(messages):
    check_chat(chat_request(convert_to_openai_messages(messages), {}))


def play(lesson, conversation, *middleware):
    """Run the conversation in one thread. The probe objects to any request with an orphan."""
    script = written_out(conversation)
    probe = ProbeModel(replies=[message for message in script if message.type == "ai"])
    agent = lesson.build(probe, *middleware)
    for question in (message for message in script if message.type == "human"):
        assert_paired(agent.invoke({"messages": [question]}, lesson.thread)["messages"])
    assert len(probe.calls) == len(probe.replies)
    return [call.messages[1:] for call in probe.calls]


def summariser():
    return ProbeModel(respond=lambda call: "A summary.")


METHODS = {
    "trimming": lambda lesson, budget: [lesson.trimming(budget)],
    "removing": lambda lesson, budget: [lesson.removing(budget)],
    "summarising": lambda lesson, budget: [lesson.summarising(summariser(), budget)],
    "clearing": lambda lesson, budget: [lesson.clearing(budget, keep=budget % 4)],
    "clearing, then trimming": lambda lesson, budget: [
        lesson.clearing(budget),
        lesson.trimming(budget),
    ],
    "13.4": lambda lesson, budget: [lesson.careful_summaries(summariser(), budget, ["{id}"])],
    "13.5": lambda lesson, budget: [lesson.shortening(budget)],
}


@pytest.mark.parametrize("method", METHODS)
@settings(max_examples=25)
@given(conversation=conversations, budget=budgets)
@example(conversation=BUSY, budget=2)
@example(conversation=BUSY, budget=400)
def test_an_agent_neither_sends_nor_stores_an_orphan(lesson, method, conversation, budget):
    requests = play(lesson, conversation, *METHODS[method](lesson, budget))
    assert all(request[0].type == "human" for request in requests)


@pytest.mark.parametrize("method", METHODS)
def test_each_method_really_cuts(lesson, method):
    sent = play(lesson, BUSY, *METHODS[method](lesson, 100))[-1]
    assert count_tokens_approximately(sent) < count_tokens_approximately(histories(BUSY)[-1]) * 0.7


@given(conversation=conversations, budget=st.just(0) | budgets)
def test_trim_keeps_whole_turns_and_overspends_only_on_the_current(lesson, conversation, budget):
    for messages in histories(conversation):
        kept = lesson.trim(messages, budget)
        assert_paired(kept)
        assert kept == messages[-len(kept) :] and kept[0].type == "human"
        one_turn = sum(message.type == "human" for message in kept) == 1
        assert one_turn or count_tokens_approximately(kept) <= budget


@given(conversation=conversations, limit=st.just(0) | budgets, briefed=st.booleans())
def test_fit_request_fits_with_no_orphan_or_refuses(lesson, conversation, limit, briefed):
    system, tools = [SystemMessage("Be brief.")] * briefed, lesson.TOOLS
    for messages in histories(conversation):
        start = max(index for index, message in enumerate(messages) if message.type == "human")
        if count_tokens_approximately(system + messages[start:], tools=tools) > limit:
            with pytest.raises(ValueError, match="does not fit"):
                lesson.fit_request(system + messages, tools, limit)
        else:
            kept = lesson.fit_request(system + messages, tools, limit)
            assert_paired(kept)
            assert count_tokens_approximately(kept, tools=tools) <= limit


@given(conversation=conversations, name=st.sampled_from(NAMES))
def test_forget_tool_takes_calls_and_results_together(lesson, conversation, name):
    for messages in histories(conversation):
        left = add_messages(messages, lesson.forget_tool(messages, name))
        assert_paired(left)
        others = [m for m in messages if m.type == "tool" and m.name != name]
        assert [message for message in left if message.type == "tool"] == others


def test_the_same_property_catches_the_naive_trimming(lesson):
    @settings(max_examples=25, phases=[Phase.generate], report_multiple_bugs=False)
    @given(conversation=conversations, budget=budgets)
    def holds(conversation, budget):
        @wrap_model_call
        def naive(request, handler):
            return handler(request.override(messages=lesson.drop_oldest(request.messages, budget)))

        play(lesson, conversation, naive)

    with pytest.raises(ProbeObjection, match="must follow the AI message that made its call"):
        holds()


def test_a_call_without_its_result_is_caught_too(lesson):
    @before_model
    def remove_results(state, runtime):
        return {"messages": [RemoveMessage(id=m.id) for m in state["messages"] if m.type == "tool"]}

    with pytest.raises(ProbeObjection, match="Every tool call must be answered"):
        play(lesson, BUSY, remove_results)
    with pytest.raises(Refusal, match="Every tool call must be answered"):
        assert_paired([message for message in written_out(BUSY) if message.type != "tool"])
