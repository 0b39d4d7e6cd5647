"""`COURSE_MODE=auto`, and what the server does for a real model, against stand-ins on loopback."""

import base64
import json
import subprocess
import sys
import threading

import httpx
import openai
import pytest
from fake_ollama import FakeOllama
from langchain.agents import create_agent
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.runnables import RunnableLambda
from langchain_deepseek import ChatDeepSeek
from pydantic import BaseModel
from support import run_cells, text_of, verdict_of

from helpers import chat_model, embedding_model_name, embeddings, setup, show
from helpers.errors import CourseError
from helpers.providers import upstream
from helpers.providers.failures import explain, explain_if_live
from helpers.replay import SERVER_VARIABLE
from helpers.replay.recording import Recording, personal_path, shipped_path
from helpers.replay.source import MAX_TOOL_ROUNDS
from helpers.show.conversation import Conversation

RECORDED_QUESTION = "In one sentence, what could a staff assistant do for a small company?"


@pytest.fixture
def ollama():
    with FakeOllama(models=["tiny"]) as server:
        yield server


@pytest.fixture
def start(clean_settings, ollama):
    def start(mode="auto", lesson="00-start", **more):
        values = ollama.settings(mode) | more
        clean_settings.write_text("".join(f"{name}={value}\n" for name, value in values.items()))
        setup(lesson)

    return start


class City(BaseModel):
    """A city."""

    city: str


def get_weather(city: str) -> str:
    """Get the weather."""
    return "Rain."


def test_a_recorded_request_replays_and_any_other_goes_to_the_model(start, ollama, capsys):
    start()
    assert "It could answer" in chat_model().invoke(RECORDED_QUESTION).text and not ollama.chats
    reply = chat_model().invoke("My own words")
    assert (reply.text, reply.response_metadata["model_name"]) == ("You said My own words", "tiny")
    chat_model(temperature=0.7, max_tokens=9).invoke(RECORDED_QUESTION.replace("small", "large"))
    assert [(c["temperature"], c["max_tokens"]) for c in ollama.chats] == [(0, 512), (0.7, 9)]
    line = capsys.readouterr().out
    assert "goes to tiny" in line and "money" not in line


def test_a_hosted_model_is_said_to_cost_money(start, capsys):
    start(COURSE_PROVIDER="deepseek", COURSE_BASE_URL="", DEEPSEEK_API_KEY="not-sent-anywhere")
    assert "It may cost money." in capsys.readouterr().out


def test_a_chunk_arrives_before_the_model_has_finished(start, ollama):
    start()
    ollama.may_finish = threading.Event()
    chunks = chat_model().stream("My own words")
    assert next(chunks).text == "You" and not ollama.has_finished
    ollama.may_finish.set()
    assert "".join(chunk.text for chunk in chunks) == " said My own words"


@pytest.mark.parametrize("way", ["invoke", "stream"])
def test_a_providers_failure_gets_one_sentence(start, way):
    start(COURSE_MODEL="absent")
    with pytest.raises(openai.BadRequestError) as caught:
        list(getattr(chat_model(), way)("Hello"))
    assert "does not offer this model" in explain_if_live(caught.value)


def test_a_model_that_fails_half_way_is_an_error_and_not_a_short_reply(start):
    start()
    with pytest.raises(openai.APIError) as caught:
        list(chat_model().stream("Please crash"))
    assert "out of memory" in explain_if_live(caught.value)


@pytest.mark.parametrize("mode", ["auto", "live", "record"])
def test_structured_output_works_although_ollama_ignores_tool_choice(start, mode):
    start(mode)
    structured = chat_model().with_structured_output(City, method="function_calling")
    assert structured.invoke("Where?") == City(city="Paris")
    assert list(structured.stream("And now?"))[-1] == City(city="Paris")


def test_an_agent_that_never_stops_is_stopped(start, ollama):
    start()
    with pytest.raises(openai.BadRequestError, match="times in a row"):
        create_agent(chat_model(), [get_weather]).invoke({"messages": ["Weather?"]})
    assert len(ollama.chats) == MAX_TOOL_ROUNDS


class Constant:
    def __init__(self):
        self.texts = []

    def embed_documents(self, texts):
        self.texts += texts
        return [[1.0] * 384 for _ in texts]


@pytest.mark.parametrize("other", ["", "another/model"])
def test_vectors_of_two_models_never_mix(start, monkeypatch, other):
    monkeypatch.setattr(upstream, "embeddings_client", lambda endpoint: embedder)
    embedder, recorded = Constant(), Recording.load(shipped_path("07-rag")).vectors
    known = next(iter(recorded.texts))
    start(lesson="07-rag", COURSE_EMBEDDINGS_MODEL=other)
    first, second = embeddings().embed_documents([known, "My own words"])
    assert embedder.texts == [known, "My own words"][not other :] and second == [1.0] * 384
    assert first == (second if other else recorded.get(known))
    assert embedding_model_name() == (other or recorded.model).rpartition("/")[2]


def test_with_no_embedder_recorded_texts_work_and_a_new_one_says_what_to_set(start):
    start(lesson="07-rag", COURSE_EMBEDDINGS="dashscope")
    known = next(iter(Recording.load(shipped_path("07-rag")).vectors.texts))
    assert len(embeddings().embed_query(known)) == 384
    with pytest.raises(openai.BadRequestError, match="COURSE_EMBEDDINGS=local"):
        embeddings().embed_query("My own words")


def test_no_server_thread_is_the_first_to_import_httpx():
    """One first batch in twenty failed when it was."""
    code = "import sys, helpers; helpers.setup('00-start'); assert 'httpx' in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_notebook_marks_new_replies_and_no_check_reaches_the_model(ollama):
    sources = [
        "from helpers import *; from helpers import show; setup('00-start'); llm = chat_model()",
        f"llm.invoke({RECORDED_QUESTION!r}).text",
        "print(len(llm.batch(['One', 'Two'])))",
        "with check('00.1'):\n    llm.invoke('Three')",
        "box = show.chat(llm); typed, send, _ = box.children[0].children\n"
        "for typed.value in ('Four', 'Five'): send.click()\n"
        "print(box.children[1].value)",
    ]
    settings = ollama.settings("auto") | {SERVER_VARIABLE: ""}
    _, replayed, asked, checked, chat = run_cells(sources, **settings)
    assert "tiny" not in text_of(replayed)
    assert text_of(asked).split() == ["2", "[New", "replies", "from", "tiny:", "2]"]
    assert verdict_of(checked) == "Wrong" and "Three" not in json.dumps(ollama.chats)
    assert "You said Five" in text_of(chat) and "New replies from tiny: 1" in text_of(chat)
    assert [m["content"] for m in ollama.chats[-1]["messages"]] == ["Four", "You said Four", "Five"]


def test_a_miss_behind_a_fallback_is_shown_as_a_miss():
    sources = [
        "from helpers import *; setup('00-start')",
        "chat_model(api_key='wrong').with_fallbacks([chat_model()]).invoke('New')",
        "chat_model(api_key='wrong').with_fallbacks([chat_model(api_key='bad')]).invoke('New')",
    ]
    _, missed, refused = run_cells(sources, **{SERVER_VARIABLE: ""})
    assert (verdict_of(missed), verdict_of(refused)[-19:]) == ("ReplayMiss", "AuthenticationError")
    assert "start.py model" in text_of(missed) and "Undo" not in text_of(missed)


def test_a_measurement_scores_both_on_the_model_and_counts_a_crash_as_wrong(start, ollama):
    start()
    cases = {RECORDED_QUESTION: f"You said {RECORDED_QUESTION}", "<b>": "Something else"}
    shown = show.measure(cases, lambda llm, case: llm.invoke(case).text, lambda llm, case: 1 / 0)
    assert "baseline: 1 of 2\nyours: 0 of 2\nReplies: tiny. With only 2 cases" in shown.text
    assert "✗ ZeroDivisionError" in shown.text and "<b>" not in shown.html


def test_a_measurement_never_uses_an_authored_reply(start):
    start("replay")
    with pytest.raises(CourseError, match="No recorded reply"):
        show.measure({"New": 1}, lambda llm, case: llm.invoke(case), None)
    authored = chat_model().invoke(RECORDED_QUESTION).text
    shown = show.measure({RECORDED_QUESTION: authored}, lambda llm, q: llm.invoke(q).text, None)
    assert "baseline: 0 of 1\nReplies: recorded from " in shown.text and "yours" not in shown.text


def test_course_replies_chooses_the_set(start, capsys):
    start("replay", COURSE_REPLIES="Recorded")
    assert chat_model().invoke(RECORDED_QUESTION).usage_metadata
    assert "authored" not in capsys.readouterr().out
    start("replay", COURSE_REPLIES="authored")
    setup("00-start", replies="recorded")
    assert not chat_model().invoke(RECORDED_QUESTION).usage_metadata


def test_a_new_tool_named_search_is_refused_as_dashscope_refuses_it(start):
    start("replay")
    tool = {"name": "search", "description": "Search.", "parameters": {"type": "object"}}
    with pytest.raises(openai.BadRequestError, match="give it another name"):
        chat_model().bind_tools([tool]).invoke("Hello")


@pytest.mark.parametrize("provider", ["dashscope", "tongyi"])
def test_dashscope_gets_a_tools_result_as_a_string(start, ollama, provider):
    start("live", COURSE_PROVIDER=provider, DASHSCOPE_API_KEY="a-key")
    blocks = [{"type": "text", "text": text, "id": "lc_1"} for text in ("Rain.", "Cold.")]
    call = AIMessage("", tool_calls=[{"id": "1", "name": "get_weather", "args": {}}])
    messages, llm = [call, ToolMessage(blocks, tool_call_id="1")], chat_model()
    if provider == "tongyi":
        sent = llm._invocation_params(messages, None)
    else:
        sent = llm._get_request_payload(messages)
    assert sent["messages"][-1]["content"] == "Rain.\nCold."


@pytest.mark.parametrize(
    ("host", "advice"),
    [
        ("dashscope.aliyuncs.com", "wait a minute"),
        ("ws-1.cn-beijing.maas.aliyuncs.com", "wait a minute"),
        ("api.openai.com", "top it up"),
    ],
)
def test_insufficient_quota_means_wait_only_at_dashscope(host, advice):
    response = httpx.Response(429, request=httpx.Request("POST", f"https://{host}/v1"))  # Not sent.
    error = openai.RateLimitError("Quota.", response=response, body={"code": "insufficient_quota"})
    assert advice in explain(error)


@pytest.mark.parametrize("scheme", ["socks", "socks4", "socks5"])
def test_a_socks_proxy_does_not_stop_an_offline_lesson(start, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://127.0.0.1:1/")
    start("replay")
    assert chat_model().invoke(RECORDED_QUESTION).text


def test_a_program_that_plays_no_lesson_asks_the_model_in_auto_mode(clean_settings, ollama):
    clean_settings.write_text("".join(f"{k}={v}\n" for k, v in ollama.settings("auto").items()))
    assert chat_model().invoke("Hello").text == "You said Hello"


@pytest.mark.parametrize("key", ["passages", "sources"])
def test_a_chat_shows_the_sources_of_a_chains_answer(key):
    rule = Document("Hotels:\n400 yuan.", metadata={"source": "policy.txt"})
    found = {"passages": [Document("Flights."), rule], "sources": {2: rule}}[key]
    chat = Conversation(RunnableLambda(lambda question: {"answer": "400 [2].", key: found}))
    chat.ask("Hotel limit?")
    reply = chat.messages[-1].text
    assert reply.startswith("400 [2].\n\nSources:\n")
    assert reply.endswith("\n[2] policy.txt: Hotels: 400 yuan.")


def test_ollama_is_given_optional_fields_in_the_order_that_it_shows_them(start, ollama):
    class Stay(BaseModel):
        reason: str
        city: str
        team: str = ""
        hotel: str = ""

    start()
    chat_model().with_structured_output(Stay, method="function_calling", include_raw=True).invoke(
        "Hi"
    )
    (call,) = ollama.chats[-1]["response_format"]["json_schema"]["schema"]["anyOf"]
    assert list(call["properties"]["arguments"]["properties"]) == [
        "reason",
        "city",
        "hotel",
        "team",
    ]


@pytest.mark.parametrize("way", ["invoke", "stream"])
@pytest.mark.parametrize("mode", ["auto", "live", "record"])
def test_the_model_gets_a_picture_and_a_file_whole(start, ollama, mode, way):
    start(mode)
    data = base64.b64encode(bytes(range(256))).decode()
    file = {"file_data": f"data:application/pdf;base64,{data}", "filename": "a.pdf"}
    blocks = [
        {"type": "text", "text": "Compare"},
        {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{data}"}},
        {"type": "file", "file": file},
    ]
    list(getattr(chat_model(), way)([HumanMessage(blocks)]))
    assert ollama.chats[-1]["messages"] == [{"role": "user", "content": blocks}]


def test_text_that_looks_like_a_picture_is_sent_as_text(start, ollama):
    start()
    text = json.dumps({"image_url": {"url": "data:image/png;base64,AAAA"}, "type": "image_url"})
    chat_model().invoke(text)
    assert ollama.chats[-1]["messages"] == [{"role": "user", "content": text}]


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_a_recording_keeps_the_reasoning_and_only_a_label_of_a_file(
    start, clean_settings, monkeypatch, field
):
    def complete(self, body):
        message = {"content": "Nine.", field: f"Effort: {body['reasoning_effort']}."}
        return {"choices": [{"message": message}]}

    monkeypatch.setattr(upstream.Upstream, "complete", complete)
    file = {"type": "file", "base64": "QUJD" * 100_000, "mime_type": "application/pdf"}
    request = [HumanMessage([{**file, "filename": "a.pdf"}])]
    for mode in ("record", "replay"):
        start(mode)
        reply = ChatDeepSeek(model="any", reasoning_effort="high").invoke(request)
        assert reply.content_blocks[0] == {"type": "reasoning", "reasoning": "Effort: high."}
    saved = personal_path("00-start", clean_settings.parent).read_text()
    assert "[application/pdf 300000 bytes " in saved and len(saved) < 500
    assert "reasoning_effort: high" in saved


def test_an_empty_stream_gets_one_sentence(start, monkeypatch):
    monkeypatch.setattr(upstream.Upstream, "stream", lambda self, body: iter([]))
    start()
    with pytest.raises(openai.BadRequestError) as caught:
        list(chat_model().stream("Hello"))
    assert explain_if_live(caught.value) == "tiny sent an empty reply: run the cell again."


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (400, "messages[1]: unknown variant `image_url`, expected `text`"),
        (400, "invalid message format"),
        (500, "this model is missing data required for image input"),
    ],
)
def test_a_refused_picture_says_to_change_the_model(status, said):
    response = httpx.Response(status, request=httpx.Request("POST", "http://127.0.0.1/v1"))
    assert "kind of picture" in explain(openai.APIStatusError(said, response=response, body=None))
