"""Lesson 08's own tools, on the real clients: every failure is a tool result, and holds no key."""

import logging
import os
import socket
import sys
import time
import traceback

import httpx
import pytest
from langchain.agents import create_agent
from lesson_code import LessonCode
from support import shipped_player

from helpers import chat_model, setup
from helpers.checks import ProbeModel, tool_call
from helpers.providers.services import SERVICES
from helpers.providers.settings import CHAT_PROVIDERS, load_settings
from helpers.replay import REPLAY_KEY
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording, checked_reply
from helpers.replay.server import ReplayServer


def refusal(status, message):
    return {"error": {"status": status, "code": "", "message": message}}


LESSON = LessonCode("08-web-tools")
WRONG_KEY = "a-wrong-key-that-is-still-secret"
STALL = 20
TOOLS = {"amap": "get_weather", "tavily": "web_search", "serpapi": "google_search"}
QUOTA = {
    "amap": {"body": {"status": "0", "info": "DAILY_QUERY_OVER_LIMIT", "infocode": "10003"}},
    "tavily": refusal(432, f"The plan of {REPLAY_KEY} is used up."),
    "serpapi": refusal(429, f"{REPLAY_KEY} has run out of searches."),
}
EMPTY = {
    "amap": {"status": "1", "info": "OK", "infocode": "10000", "forecasts": []},
    "tavily": {"query": "fair", "results": []},
    "serpapi": {"error": "Google hasn't returned any results for this query."},
}
ADVICE = {
    "key": "refused our key. Do not call it again",
    "quota": "no quota left for now. Do not call it again",
    "timeout": "did not answer in time. Try once more",
    "offline": "could not be reached. Use another tool",
    "empty": "found nothing. Ask once in another way",
    "other": "failed unexpectedly. Use another tool",
}


class Always(Player):
    """Gives one reply to every request, and keeps the requests."""

    def __init__(self, reply):
        super().__init__(Recording())
        checked_reply(reply)  # Else the server would turn a mistake here into HTTP 400.
        self.reply, self.requests = reply, []

    def find(self, key, request):
        self.requests.append(request)
        return Entry(request, self.reply)


@pytest.fixture
def run_lesson(clean_settings, monkeypatch):
    """Run the lesson's demonstrations in this process, up to the one that defines `last`."""
    import serpapi

    monkeypatch.setattr(serpapi.SerpApiClient, "BACKEND", serpapi.SerpApiClient.BACKEND)
    levels = {name: logging.getLogger(name).level for name in ("httpx", "urllib3")}

    def run(last):
        sources = LESSON.without("answer", "check")
        module = LESSON.load()
        while last not in vars(module):
            LESSON.load([sources.pop(0)], into=module)
        return vars(module)

    yield run
    for name, level in levels.items():
        logging.getLogger(name).setLevel(level)


@pytest.fixture
def server():
    with ReplayServer() as server:
        yield server


@pytest.fixture
def closed_port():
    """An address on loopback that is ours, and where nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def agent_reads(tool, **arguments):
    """The tool result that an agent's model is sent. The run must go on to its answer."""
    model = ProbeModel(replies=[tool_call(tool.name, **arguments), "Sorry."])
    state = create_agent(model, [tool]).invoke({"messages": ["Look it up."]})
    assert state["messages"][-1].text == "Sorry."
    assert list(model.calls[0].tools[tool.name]["parameters"]["properties"]) == list(arguments)
    return model.calls[1].messages[-1]


@pytest.mark.parametrize("name", TOOLS)
def test_each_failure_is_a_distinct_tool_result_without_a_key(
    run_lesson, server, closed_port, caplog, capfd, name
):
    caplog.set_level(logging.DEBUG)
    lesson, service = run_lesson("web_tools"), SERVICES[name]
    caplog.clear()  # The first cells run before the lesson quietens the logs.
    arguments = {"city": "Shanghai"} if name == "amap" else {"query": "fair"}
    replies = {
        "key": {"body": EMPTY[name]},
        "quota": QUOTA[name],
        "timeout": {"stall": STALL},
        "offline": {"body": EMPTY[name]},
        "empty": {"body": EMPTY[name]},
        "other": refusal(500, f"No luck with {REPLAY_KEY}."),
    }
    texts, tracebacks = [], []
    for kind, reply in replies.items():
        url = closed_port if kind == "offline" else f"{server.play(kind, Always(reply))}/{name}"
        key = WRONG_KEY if kind == "key" else REPLAY_KEY
        env = {service.url_variable: url, service.key_variable: key}
        (tool,) = lesson["web_tools"](env, 0.2 if kind == "timeout" else 10).values()
        assert tool.name == TOOLS[name]

        started = time.monotonic()
        result = agent_reads(tool, **arguments)
        assert time.monotonic() - started < STALL
        assert result.status == "error" and ADVICE[kind] in result.text, kind
        texts.append(result.text)

        with pytest.raises(lesson["ServiceError"]) as caught:
            tool.func(**arguments)
        tracebacks += [repr(tool), *traceback.format_exception(caught.value)]

    assert len(set(texts)) == len(replies)
    everything = "\n".join([*texts, *tracebacks, caplog.text, *capfd.readouterr()])
    assert REPLAY_KEY not in everything and WRONG_KEY not in everything


def test_an_unknown_city_gets_the_known_ones_and_costs_no_request(run_lesson, server):
    player = Always({"body": EMPTY["amap"]})
    tool = run_lesson("weather_tool")["weather_tool"](
        f"{server.play('city', player)}/amap", REPLAY_KEY
    )
    result = agent_reads(tool, city="Atlantis")
    assert result.status == "error" and "Unknown city" in result.text and "Shanghai" in result.text
    assert not any(advice in result.text for advice in ADVICE.values())
    assert REPLAY_KEY not in result.text and not player.requests
    for forecasts in ([[]], [{"casts": []}]):  # A city in the table that Amap does not know.
        player.reply = {"body": {**EMPTY["amap"], "forecasts": forecasts}}
        assert ADVICE["empty"] in agent_reads(tool, city=" lhasa ").text


def test_the_leaks_that_the_lesson_warns_of_are_real(run_lesson, closed_port, caplog):
    lesson = run_lesson("web_tools")
    lesson["serpapi"].SerpApiClient.BACKEND = closed_port
    wrapper = lesson["SerpAPIWrapper"]()
    with pytest.raises(OSError, match=REPLAY_KEY):
        wrapper.run("fair")
    assert REPLAY_KEY in repr(wrapper)
    with (
        caplog.at_level(logging.INFO, "httpx"),
        httpx.Client(base_url=lesson["AMAP_URL"]) as client,
    ):
        lesson["ask_amap"](client, REPLAY_KEY, "Shanghai")
    assert REPLAY_KEY in caplog.text


def test_parallel_searches_leave_stdout_alone(run_lesson, server):
    page = {"title": "Fair", "link": "https://example.com/fair"}  # A snippet is optional.
    url = server.play("found", Always({"body": {"organic_results": [page]}}))
    env = {"SERPAPI_BASE_URL": f"{url}/serpapi", "SERPAPI_API_KEY": REPLAY_KEY}
    tool, stdout = run_lesson("web_tools")["web_tools"](env)["google_search"], sys.stdout
    assert tool.batch(["fair"] * 16) == ["Fair (https://example.com/fair)\n"] * 16
    assert sys.stdout is stdout and not stdout.closed


def test_both_search_agents_send_the_same_requests():
    offers = [
        entry.request.get("tools", [])
        for entry in shipped_player(LESSON.id).recording.entries.values()
    ]
    search_only = [tools for tools in offers if [tool["name"] for tool in tools] == ["web_search"]]
    assert len(search_only) == 2, "one request to search and one to answer, shared by both agents"


@pytest.mark.parametrize("keys", [[], ["tavily"]], ids=["no service key", "one service key"])
def test_live_mode_uses_the_settings_and_only_the_keys_that_are_there(
    run_lesson, clean_settings, server, keys
):
    model, web = Always({"text": "I do not know."}), Always({"body": EMPTY["tavily"]})
    settings = ["COURSE_MODE=live", "COURSE_PROVIDER=deepseek", f"DEEPSEEK_API_KEY={REPLAY_KEY}"]
    settings.append(f"COURSE_BASE_URL={server.play('model', model)}/v1")
    for name, service in SERVICES.items():
        settings.append(f"{service.url_variable}={server.play('web', web)}/{name}")
        settings.append(f"{service.key_variable}={REPLAY_KEY if name in keys else ''}")
    clean_settings.write_text("\n".join(settings))

    lesson = run_lesson("assistant")
    assert os.environ["COURSE_MODE"] == "live"
    assert list(lesson["tools"]) == [TOOLS[name] for name in keys]
    assert {request["service"] for request in web.requests} == set(keys)
    assert lesson["bare_agent"]("Hello?", str)[-1]["content"] == "I do not know."
    assert f"{lesson['now']():%Y-%m-%d}" in model.requests[-1]["messages"][0]["content"]


# Ollama is reached through the course's own server, which holds its settings.
@pytest.mark.parametrize("provider", [name for name in CHAT_PROVIDERS if name != "ollama"])
def test_the_bare_client_gets_each_live_providers_settings(clean_settings, closed_port, provider):
    url, chosen = f"{closed_port}/v1", CHAT_PROVIDERS[provider]
    settings = ["COURSE_MODE=live", f"COURSE_PROVIDER={provider}", "COURSE_MODEL=chosen"]
    settings += [f"{chosen.key_variable}={REPLAY_KEY}", f"COURSE_BASE_URL={url}"]
    clean_settings.write_text("\n".join(settings))
    setup(LESSON.id)

    names = {"os": os, "llm": chat_model()}
    (source,) = LESSON.containing("sdk = ")
    exec(source, names)
    endpoint = load_settings().chat_endpoint()
    assert str(names["sdk"].base_url).rstrip("/") == endpoint.base_url
    assert names["sdk"].api_key == REPLAY_KEY
    assert names["MODEL"] == {"model": "chosen", "extra_body": chosen.extra_body or None}
