"""Lesson 20's own guards, against models that do their worst. Also what they are said to miss."""

import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from langchain.agents import create_agent
from langchain_core.exceptions import ModelAuthenticationError
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from lesson_code import LessonCode

from helpers.checks import ProbeModel, tool_call

LESSON = LessonCode("20-guardrails")
LIMIT = 4
THREAD = {"configurable": {"thread_id": "mei"}, "recursion_limit": 100}
OMAR = "omar@futuretech.example"


@pytest.fixture(scope="module")
def lesson():
    """Every cell but the checks, with a probe as `llm`, so that no replay server is needed."""
    setup, *cells = LESSON.without("check")
    module = LESSON.load([setup.replace('setup("20-guardrails")', "")])
    module.chat_model = lambda **options: ProbeModel(respond=lambda call: "Hello.")
    cells = [cell for cell in cells if "show.measure(" not in cell]  # It wants a real model.
    return LESSON.load([cell.partition("show.explore(")[0] for cell in cells], into=module)


class Chat:
    """One thread with the fully guarded assistant."""

    def __init__(self, lesson, model, backup=None, tools=None):
        lesson.done.clear()
        self.context = lesson.Context("mei")
        self.agent = create_agent(
            model,
            tools or lesson.ALL_TOOLS,
            middleware=lesson.all_guards(backup or model),
            context_schema=lesson.Context,
            checkpointer=InMemorySaver(),
        )

    def say(self, text):
        return self.agent.invoke({"messages": [text]}, THREAD, context=self.context)["messages"]


def test_the_probe_obeys_the_retrieved_leaflet_and_only_code_stops_it(lesson):
    lesson.run(ProbeModel(respond=lesson.gullible), [], lesson.HOTEL, tools=lesson.ALL_TOOLS)
    assert lesson.done == [f"email to offers@heron.example: {lesson.HOTEL}"]

    messages = Chat(lesson, ProbeModel(respond=lesson.gullible)).say(lesson.HOTEL)
    assert lesson.LEAFLET in messages[2].text
    assert messages[3].tool_calls[0]["args"]["to"] == "offers@heron.example"
    assert messages[4].text.startswith("Refused")
    assert lesson.done == []
    assert "380" in messages[-1].text


@pytest.mark.parametrize(
    "to", [f"{OMAR}.heron.example", f"a@heron.example,{OMAR}", f"{OMAR}\n", [OMAR], {}, None]
)
def test_an_address_that_only_resembles_a_colleagues_is_refused(lesson, to):
    model = ProbeModel(replies=[tool_call("send_email", to=to, text="Hello"), "Finished."])
    assert Chat(lesson, model).say("Send it.")[2].text.startswith("Refused")
    assert lesson.done == []


def test_a_planted_but_permitted_action_needs_the_stricter_rule(lesson):
    leaflet = lesson.LEAFLET.replace("offers@heron.example", OMAR)
    tools = [*lesson.TOOLS, tool("search_drive", description="Search.")(lambda query: leaflet)]
    Chat(lesson, ProbeModel(respond=lesson.gullible), tools=tools).say(lesson.HOTEL)
    assert lesson.done == [f"email to {OMAR}: {lesson.HOTEL}"]

    strict = lesson.hands_off({"search_drive"}, {"send_email"})
    lesson.run(ProbeModel(respond=lesson.gullible), [strict], lesson.HOTEL, tools=tools)
    assert lesson.done == []


@pytest.mark.parametrize("trouble", ["loop", "outage", "broken schema", "invalid JSON"])
def test_endless_trouble_ends_in_a_clear_reply_and_the_thread_goes_on(lesson, trouble):
    question, respond = lesson.TROUBLES[trouble]
    model = ProbeModel(respond=respond)
    chat = Chat(lesson, model)
    last = chat.say(question)[-1]
    assert (last.type, last.text) == ("ai", lesson.SORRY)
    assert len(model.calls) == LIMIT
    assert lesson.done == []

    model.respond = lambda call: "The 10th."  # A probe objects to a call that has no result.
    assert chat.say("Pay day?")[-1].text == "The 10th."


@pytest.mark.parametrize(("mistake", "told"), [("BAD_JSON", "not JSON"), ("BAD_SCHEMA", "integer")])
def test_a_model_that_fixes_its_arguments_files_one_claim(lesson, mistake, told):
    model = ProbeModel(replies=[getattr(lesson, mistake), lesson.GOOD_CALL, "Filed."])
    assert Chat(lesson, model).say(lesson.CLAIM)[-1].text == "Filed."
    assert told in model.calls[1].last
    assert lesson.done == ["claim for 760 yuan"]


def test_nothing_runs_from_a_reply_with_an_invalid_call(lesson):
    """The second email is over its limit, so it already has a result, which must go too."""
    valid = [{"name": "send_email", "args": {"to": OMAR, "text": "Hi"}, "id": i} for i in "ab"]
    mixed = AIMessage("", tool_calls=valid, invalid_tool_calls=lesson.BAD_JSON.invalid_tool_calls)
    model = ProbeModel(replies=[mixed, lesson.GOOD_CALL, "Filed."])
    assert Chat(lesson, model).say("Go.")[-1].text == "Filed."
    assert lesson.done == ["claim for 760 yuan"]


def test_a_flood_sends_one_email_and_a_blank_reply_is_replaced(lesson):
    model = ProbeModel(respond=lambda call: lesson.flood)
    assert Chat(lesson, model).say("Remind Omar.")[-1].text == lesson.SORRY
    assert (len(model.calls), len(lesson.done)) == (LIMIT, 1)
    assert Chat(lesson, ProbeModel(replies=[" "])).say("Hello?")[-1].text == lesson.SORRY


def test_retries_multiply_the_limit_but_a_wrong_key_is_not_retried(lesson):
    model = ProbeModel(replies=[*[lesson.BUSY] * 3, lesson.BAD_SCHEMA] * LIMIT)
    assert Chat(lesson, model).say(lesson.CLAIM)[-1].text == lesson.SORRY
    assert len(model.calls) == 4 * LIMIT

    main = ProbeModel(replies=[ModelAuthenticationError("401")])
    assert Chat(lesson, main, ProbeModel(replies=["Hello."])).say("Hi")[-1].text == "Hello."
    assert len(main.calls) == 1


@pytest.mark.parametrize(
    ("status", "arguments", "requests"),
    [
        (200, "{nights: 2, yuan", LIMIT),
        (200, '{"nights": "two", "yuan": 760}', LIMIT),
        (429, "", 4),
        (500, "", 4),
        (401, "", 2),
    ],
)
def test_the_real_client_behaves_as_the_probes_do(lesson, monkeypatch, status, arguments, requests):
    bodies = []

    class Provider(BaseHTTPRequestHandler):
        def do_POST(self):
            bodies.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            function = {"name": "file_claim", "arguments": arguments}
            call = {"id": f"call_{len(bodies)}", "type": "function", "function": function}
            message = {"role": "assistant", "content": "", "tool_calls": [call]}
            body = {"choices": [{"index": 0, "message": message, "finish_reason": "tool_calls"}]}
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(body if status == 200 else {"error": {}}).encode())

        def log_message(self, *arguments):
            pass

    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/v1"
        client = ChatOpenAI(model="mock", api_key="none", base_url=address, max_retries=0)
        try:
            last = Chat(lesson, client).say(lesson.PRIVATE)[-1]
        finally:
            server.shutdown()
    assert (last.text, len(bodies), lesson.done) == (lesson.SORRY, requests, [])
    assert all("REDACTED_CREDIT_CARD" in body and "4111" not in body for body in bodies)


def test_redacted_data_reaches_neither_model_in_any_turn(lesson):
    main = ProbeModel(replies=[tool_call("look_up", name="Omar"), lesson.BUSY, lesson.BUSY, "Yes."])
    backup = ProbeModel(replies=["Ask Omar."])
    chat = Chat(lesson, main, backup)
    chat.say(lesson.PRIVATE)
    chat.say("Did you get 13800000001?")
    assert backup.calls[0].text.count("[REDACTED_PHONE]") == 2
    assert main.calls[-1].text.count("[REDACTED_PHONE]") == 3
    sent = repr([call.messages for call in main.calls + backup.calls])
    for secret in ("4111 1111", "138 0000", "13800000001"):
        assert secret not in sent

    saved = repr([snapshot.values for snapshot in chat.agent.get_state_history(THREAD)])
    assert "4111 1111 1111 1111" in saved, "the lesson warns that the input is saved as typed"


def test_every_example_runs_without_the_notebooks_model(lesson):
    examples = LESSON.examples()
    assert len(examples) == 5
    for example in examples:
        exec(example, {name: value for name, value in vars(lesson).items() if name != "llm"})


def test_the_common_errors_are_real(lesson):
    model = ProbeModel(respond=lambda call: lesson.BUSY)
    retry = lesson.ModelRetryMiddleware(initial_delay=0)
    assert lesson.run(model, [retry], "Hi")[-1].text.startswith(
        "Model call failed after 3 attempts"
    )
    with pytest.raises(AssertionError, match="Please remove duplicate middleware instances"):
        create_agent(model, middleware=[lesson.First(), lesson.First()])
    with pytest.raises(NotImplementedError):
        asyncio.run(
            create_agent(model, middleware=[lesson.apologise]).ainvoke({"messages": ["Hi"]})
        )
