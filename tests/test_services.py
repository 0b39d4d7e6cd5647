"""Tavily, SerpAPI and Amap: replayed and recorded through their real clients."""

import os
from pathlib import Path

import httpx
import pytest
import serpapi
from langchain_community.utilities import SerpAPIWrapper
from langchain_tavily import TavilySearch
from support import recording_of

from helpers import setup
from helpers.providers.services import SERVICES
from helpers.replay import REPLAY_KEY
from helpers.replay.player import Player
from helpers.replay.recording import Recording
from helpers.replay.server import ReplayServer

GOOGLE = {"engine": "google", "google_domain": "google.com", "gl": "us", "hl": "en"}
REQUESTS = {
    "tavily": {"query": "咖啡", "max_results": 1},
    "serpapi": {**GOOGLE, "q": "咖啡", "source": "python", "output": "json"},
    "amap": {"city": "110000"},
}
BODIES = {
    "tavily": {"results": [{"title": "Coffee"}]},
    "serpapi": {"organic_results": [{"title": "Coffee"}]},
    "amap": {"status": "1", "lives": [{"temperature": "7"}]},
}
each_service = pytest.mark.parametrize("name", SERVICES)


@pytest.fixture
def call(monkeypatch):
    def call(name):
        url = os.environ[SERVICES[name].url_variable]
        assert url.startswith("http://127.0.0.1:")
        if name == "tavily":
            return TavilySearch(api_base_url=url, max_results=1).invoke("咖啡")
        if name == "serpapi":
            monkeypatch.setattr(serpapi.SerpApiClient, "BACKEND", url)
            return SerpAPIWrapper().results("咖啡")
        params = {"city": "110000", "key": os.environ["AMAP_MAPS_API_KEY"]}
        return httpx.get(f"{url}/v3/weather/weatherInfo", params=params).json()

    return call


def player_for(name):
    request = {"service": name, "params": REQUESTS[name]}
    return Player(recording_of((request, {"body": BODIES[name]})))


@each_service
def test_replies_and_bad_keys_have_each_services_shape(play, call, name):
    play(player_for(name))
    assert call(name) == BODIES[name]
    os.environ[SERVICES[name].key_variable] = "wrong"  # The next setup() or the fixture undoes it.
    expected = {"tavily": "Error 401", "serpapi": "Invalid API key", "amap": "'10001'"}
    assert expected[name] in str(call(name))


@each_service
def test_recording_stores_the_reply_but_no_key_and_no_refusal(clean_settings, call, name):
    service, path = SERVICES[name], Path("00-start.recording.yaml")
    with ReplayServer() as real:
        settings = "COURSE_MODE=record\nCOURSE_BASE_URL=http://127.0.0.1:9\nDASHSCOPE_API_KEY=k\n"
        settings += f"{service.url_variable}={real.play('real', player_for(name))}/{name}\n"
        for key, complaint in (("", service.key_variable), ("wrong", "The provider failed")):
            clean_settings.write_text(f"{settings}{service.key_variable}={key}")
            setup("00-start")
            assert complaint in str(call(name)) and not path.exists()
        clean_settings.write_text(f"{settings}{service.key_variable}={REPLAY_KEY}")
        setup("00-start")
        assert call(name) == BODIES[name]
    clean_settings.write_text("")
    setup("00-start")
    assert call(name) == BODIES[name]
    assert [entry.origin for entry in Recording.load(path).entries.values()] == ["recorded"]
    assert REPLAY_KEY not in path.read_text(encoding="utf-8")
