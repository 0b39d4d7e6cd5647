"""Real clients against the replay server."""

import asyncio
import base64
import io
import json
import os
from concurrent.futures import ThreadPoolExecutor

import dashscope
import openai
import pytest
from langchain.chat_models import init_chat_model
from langchain_community.chat_models import ChatTongyi
from langchain_community.embeddings import DashScopeEmbeddings
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_deepseek import ChatDeepSeek
from langchain_openai import ChatOpenAI
from PIL import Image
from support import recording_of, run_cells, text_of

from helpers import chat_model, embedding_model_name, embeddings
from helpers.replay.misses import HEADLINE, miss_behind
from helpers.replay.player import Player
from helpers.replay.recording import Recording, Vectors, to_yaml

REPLY = "Yes, yes, yes: the 10th.\n\n  工资于每月10日发放。 "
CLIENTS = {
    "chat_model": chat_model,
    "ChatOpenAI": lambda: ChatOpenAI(model="any"),
    "ChatDeepSeek": lambda: ChatDeepSeek(model="any"),
    "init_chat_model": lambda: init_chat_model("deepseek:any"),
    "ChatTongyi": lambda: ChatTongyi(model="any"),
    "ChatTongyi streaming": lambda: ChatTongyi(model="any", streaming=True),
}


async def astream(llm, prompt):
    return "".join([chunk.text async for chunk in llm.astream(prompt)])


WAYS = {
    "invoke": lambda llm, prompt: llm.invoke(prompt).text,
    "stream": lambda llm, prompt: "".join(chunk.text for chunk in llm.stream(prompt)),
    "ainvoke": lambda llm, prompt: asyncio.run(llm.ainvoke(prompt)).text,
    "astream": lambda llm, prompt: asyncio.run(astream(llm, prompt)),
}
every_client = pytest.mark.parametrize("client", CLIENTS)
every_way = pytest.mark.parametrize("way", WAYS)


class CountingPlayer(Player):
    requests = 0

    def answer(self, request):
        self.requests += 1
        return super().answer(request)


@every_client
@every_way
def test_one_entry_serves_every_client(play, client, way):
    play(Player(recording_of(("Pay day?", REPLY))))
    assert WAYS[way](CLIENTS[client](), "Pay day?") == REPLY


@every_client
@every_way
def test_a_miss_is_one_request_and_says_what_differs(play, client, way):
    player = play(CountingPlayer(recording_of(("When is pay day?", "x"), ("Hotels?", "y"))))
    with pytest.raises((openai.BadRequestError, ValueError)) as caught:
        WAYS[way](CLIENTS[client](), "When is payday?")
    assert player.requests == 1 and len(player.missed) == 1
    lines = miss_behind(caught.value).splitlines()
    assert lines[:4] == [
        HEADLINE,
        "It differs from the nearest recording in message 1:",
        "  recorded: 'user: When is pay day?'",
        "  yours:    'user: When is payday?'",
    ]
    assert len(lines) == 5 and "start.py model" in lines[4] and "ProbeModel" in lines[4]


def test_in_a_kernel_a_miss_has_no_traceback_but_other_errors_keep_theirs():
    calls = [
        "helpers.chat_model().invoke('new')",
        "list(helpers.chat_model().stream('new'))",
        "await helpers.chat_model().ainvoke('new')",
        "ChatTongyi().invoke('new')",
        "list(ChatTongyi(streaming=True).stream('new'))",
        "helpers.embeddings().embed_query('new')",
        "import asyncio\nasync with asyncio.TaskGroup(): helpers.chat_model().invoke('new')",
    ]
    start = "import helpers; helpers.setup('00-start')\n"
    start += "from langchain_community.chat_models import ChatTongyi"
    _, *misses, other = run_cells([start, *calls, "def divide(): 1 / 0\ndivide()"])
    for cell in misses:
        assert [output.ename for output in cell.outputs] == ["ReplayMiss"]
        assert text_of(cell).startswith(HEADLINE) and len(text_of(cell).splitlines()) <= 5
    assert "ZeroDivisionError" in text_of(other) and "def divide()" in text_of(other)


@pytest.mark.parametrize("incremental", [True, False])
def test_the_native_sdk_plain_and_streamed(play, incremental):
    play(Player(recording_of(("Pay day?", REPLY))))
    assert dashscope.Generation.call("any", prompt="Pay day?").output.text == REPLY
    options = {"stream": True, "incremental_output": incremental, "result_format": "message"}
    events = dashscope.Generation.call("any", prompt="Pay day?", **options)
    pieces = [event.output.choices[0].message.content for event in events]
    assert len(pieces) > 5 and ("".join(pieces) if incremental else pieces[-1]) == REPLY
    (missed,) = dashscope.Generation.call("any", prompt="Other", **options)
    assert missed.status_code == 400 and missed.message.startswith(HEADLINE)
    refused = dashscope.Generation.call("any", prompt="Pay day?", api_key="wrong")
    assert (refused.status_code, refused.code) == (401, "InvalidApiKey")


@pytest.mark.parametrize(
    ("option", "label"),
    [
        ({"temperature": 0}, "temperature"),
        ({"seed": 1}, "seed"),
        ({"max_tokens": 5}, "max_tokens"),
        ({"stop": ["."]}, "stop"),
        ({"tools": [{"type": "function", "function": {"name": "clock"}}]}, "tools"),
        ({"tool_choice": "none"}, "tool_choice"),
        ({"response_format": {"type": "json_object"}}, "response_format"),
    ],
)
def test_a_near_match_is_never_served(play, option, label):
    play(Player(recording_of(("Reply in JSON.", "{}"))))
    with pytest.raises(openai.BadRequestError, match=f"nearest recording in {label}"):
        chat_model().invoke("Reply in JSON.", **option)


def test_200_calls_from_16_threads_and_200_at_once_async(play):
    prompts = [f"Question {number}" for number in range(200)]
    expected = [f"Answer to {prompt}" for prompt in prompts]
    player = play(Player(recording_of(*zip(prompts, expected, strict=True))))
    llm = chat_model(max_retries=0)
    ways = [WAYS["invoke"], WAYS["stream"]] * 100
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(lambda way, prompt: way(llm, prompt), ways, prompts)) == expected
    assert [reply.text for reply in asyncio.run(llm.abatch(prompts))] == expected
    assert len(player.used) == 200 and not player.missed


@pytest.mark.parametrize("client", ["chat_model", "ChatDeepSeek"])
def test_tool_calls_arrive_the_same_plain_and_streamed(play, client):
    tool = {"name": "weather", "description": "Look up.", "parameters": {"type": "object"}}
    calls = [{"id": f"c{n}", "name": "weather", "args": {"city": n}} for n in ("北京", "Paris")]
    request = {"messages": [{"role": "user", "content": "Weather?"}], "tools": [tool]}
    play(Player(recording_of((request, {"tool_calls": calls}))))
    llm = CLIENTS[client]().bind_tools([tool])
    first, *rest = llm.stream("Weather?")
    for reply in (llm.invoke("Weather?"), sum(rest, first)):
        assert reply.tool_calls == [{**call, "type": "tool_call"} for call in calls]


def test_an_authored_reply_names_no_model_and_counts_no_tokens(play):
    play(Player(recording_of(("Hi", "Hello"))))
    reply = chat_model().invoke("Hi")
    assert reply.response_metadata["model_name"] == "authored" and reply.usage_metadata is None


ASKING = AIMessage("", tool_calls=[{"name": "clock", "args": {}, "id": "1"}])


@pytest.mark.parametrize(
    ("messages", "options", "complaint"),
    [
        ([HumanMessage("Hi"), ToolMessage("9", tool_call_id="1")], {}, "must follow"),
        (["Hi", ASKING, ToolMessage("9", tool_call_id="2")], {}, "must follow"),
        (["Hi", ASKING, "Well?"], {}, "must be answered"),
        (["Hi", ASKING], {}, "must be answered"),
        (["Hi"], {"response_format": {"type": "json_object"}}, "word JSON"),
        (["Hi"], {"temperature": 2}, "below 2"),
        (["x" * 9_000_000], {}, "at most 8,000,000 bytes"),
    ],
    ids=range(7),
)
def test_the_server_refuses_what_real_services_refuse(play, messages, options, complaint):
    player = play(Player(recording_of()))
    with pytest.raises(openai.BadRequestError, match=complaint):
        chat_model().invoke(messages, **options)
    assert not player.missed


def test_vectors_through_both_protocols(play):
    recording, texts = recording_of(), [f"text {number}" for number in range(25)]
    recording.vectors = Vectors("maker/tiny.model", "2026-12-25")
    expected = [[number / 4, -1.0] for number in range(25)]
    for text, vector in zip(texts, expected, strict=True):
        recording.vectors.put(text, vector)
    play(Player(recording))
    assert embeddings().embed_documents(texts) == expected
    assert DashScopeEmbeddings(model="text-embedding-v4").embed_documents(texts) == expected
    assert embedding_model_name() == "tiny-model"
    with pytest.raises(openai.BadRequestError, match="at most 10"):
        openai.OpenAI().embeddings.create(model="any", input=texts)


def test_replay_hides_real_keys_and_gets_around_a_socks_proxy(play, monkeypatch):
    monkeypatch.setenv("DASHSCOPE_API_KEY", "the-learners-real-key")
    monkeypatch.setenv("ALL_PROXY", "socks5://127.0.0.1:9")
    monkeypatch.setenv("no_proxy", "intranet")
    play(Player(recording_of(("Hi", "Hello"))))
    assert chat_model().invoke("Hi").text == "Hello"
    assert os.environ["DASHSCOPE_API_KEY"] != "the-learners-real-key"
    assert "intranet" in os.environ["NO_PROXY"].split(",")


def picture_url(dot=(3, 4), **options):
    picture = Image.new("L", (300, 200))
    picture.putpixel(dot, 1)
    picture.save(file := io.BytesIO(), "PNG", **options)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def showing(url):
    return [HumanMessage([{"type": "image", "url": url}, {"type": "text", "text": "Total?"}])]


def test_a_picture_matches_on_its_pixels_and_a_miss_shows_only_its_label(play):
    player = play(Player(Recording()))
    with pytest.raises(openai.BadRequestError):
        chat_model().invoke(showing(picture_url()))
    (request,) = player.missed.values()
    assert len(json.dumps(request)) < 120
    player.recording = recording_of((request, "Nine."))

    assert picture_url(compress_level=0) != picture_url()
    assert chat_model().invoke(showing(picture_url(compress_level=0))).text == "Nine."
    with pytest.raises(openai.BadRequestError) as caught:
        chat_model().invoke(showing(picture_url(dot=(4, 4))))
    said = miss_behind(caught.value)
    assert said.count("'user: [image/png 300x200 ") == 2 and "base64" not in said


@pytest.mark.parametrize(
    ("url", "label"),
    [
        ("data:image/png;base64,AAAA", "[image/png 3 bytes "),
        (picture_url()[:122], "[image/png 75 bytes "),
        ("data:image/png;base64,b'AAAA'", "png;base64,b"),
        ("https://example.com/a.png", "https://example.com/a.png"),
    ],
    ids=["no picture", "cut off", "no base64", "address"],
)
def test_a_picture_that_cannot_be_decoded_is_an_ordinary_miss(play, url, label):
    play(Player(recording_of(("Total?", "Nine."))))
    with pytest.raises(openai.BadRequestError) as caught:
        chat_model().invoke(showing(url))
    assert label in miss_behind(caught.value)


def test_an_older_recording_with_base64_or_no_reasoning_effort_still_matches(play, tmp_path):
    block = json.dumps({"image_url": {"url": picture_url()}, "type": "image_url"})
    request = {"messages": [{"role": "user", "content": f"{block}\nTotal?"}]}
    stored = {"version": 1, "entries": [{"request": request, "reply": {"text": "Nine."}}]}
    (tmp_path / "old.yaml").write_text(to_yaml(stored))
    play(Player(Recording.load(tmp_path / "old.yaml")))
    assert chat_model(reasoning_effort="low").invoke(showing(picture_url())).text == "Nine."


def test_reasoning_arrives_before_the_text_plain_and_streamed(play):
    play(Player(recording_of(("Pay day?", {"reasoning": REPLY, "text": "The 10th."}))))
    llm = ChatDeepSeek(model="any")
    assert llm.invoke("Pay day?").content_blocks == [
        {"type": "reasoning", "reasoning": REPLY},
        {"type": "text", "text": "The 10th."},
    ]
    blocks = [block for chunk in llm.stream("Pay day?") for block in chunk.content_blocks]
    assert len(blocks) > 5
    assert "".join(block.get("reasoning", "") for block in blocks) == REPLY
    assert "".join(block[block["type"]] for block in blocks) == f"{REPLY}The 10th."
    assert "".join(chunk.text for chunk in chat_model().stream("Pay day?")) == "The 10th."
