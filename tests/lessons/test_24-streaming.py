"""What lesson 24 says about the libraries, where no cell's output shows it."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from langchain.agents import create_agent
from langchain_core.exceptions import ModelTimeoutError
from langchain_core.rate_limiters import BaseRateLimiter
from langchain_openai import ChatOpenAI
from lesson_code import LessonCode

LESSON = LessonCode("24-streaming")
CELLS = ("class Trip(", "def quick(", "class CutOff(", "def redraw(")


@pytest.fixture(scope="module")
def lesson():
    imports = LESSON.cells[0].source.rpartition("\nsetup(")[0]
    return LESSON.load([imports, *LESSON.containing(*CELLS)])


class Tickets(BaseRateLimiter):
    taken = 0

    def acquire(self, *, blocking=True):
        self.taken += 1
        return True

    async def aacquire(self, *, blocking=True):
        return self.acquire()


def priced(state):
    return {"price": 450}


@pytest.fixture
def dropping_model():
    """A real client, whose server hangs up in the middle of its first reply."""
    replies = [("The firm", b""), ("You pay 50.", b"0\r\n\r\n")]

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            text, ending = replies.pop(0)
            choice = {"index": 0, "delta": {"role": "assistant", "content": text}}
            event = f"data: {json.dumps({'choices': [choice]})}\n\n".encode()
            self.send_response(200)
            self.send_header("Transfer-Encoding", "chunked")
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(b"%x\r\n%s\r\n%s" % (len(event), event, ending))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        yield ChatOpenAI(model="m", api_key="k", base_url=url, rate_limiter=Tickets())
        server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.setenv(name, "127.0.0.1")


def test_a_real_dropped_connection_is_retried_and_redrawn_as_the_probes_is(lesson, dropping_model):
    def advise(state):
        lesson.get_stream_writer()({"clear": True})
        return lesson.adviser(dropping_model)(state)

    graph, seen = lesson.build_planner(priced, advise, lesson.RETRY), [""]
    for part in graph.stream(lesson.TRIP, stream_mode=["custom", "messages"], version="v2"):
        if (text := lesson.redraw(seen[-1], part)) != seen[-1]:
            seen.append(text)
    assert seen == ["", "The firm", "", "You pay 50."]
    assert dropping_model.rate_limiter.taken == 2


def test_a_task_id_lasts_for_the_attempts_of_one_run(lesson):
    ids = []

    def fail(state):
        ids.append(lesson.get_runtime().execution_info.task_id)
        raise ConnectionError

    graph = lesson.build_planner(priced, fail, lesson.RETRY)
    for _ in range(2):
        with pytest.raises(ConnectionError):
            graph.invoke(lesson.TRIP)
    assert ids == [ids[0]] * 3 + [ids[3]] * 3 and ids[0] != ids[3]


def test_the_lessons_policy_leaves_out_a_models_timeout(lesson):
    assert lesson.attempts(ModelTimeoutError("slow"), lesson.RETRY) == 1


@pytest.mark.parametrize(("subgraphs", "shown"), [(False, ""), (True, "Book it.")])
def test_an_agent_called_from_a_node_is_a_subgraph(lesson, subgraphs, shown):
    agent = create_agent(lesson.ProbeModel(replies=["Book it."]))
    graph = lesson.build_planner(
        priced, lambda state: {"advice": agent.invoke({"messages": ["?"]})["messages"][-1].text}
    )
    parts = graph.stream(lesson.TRIP, stream_mode="messages", subgraphs=subgraphs, version="v2")
    assert "".join(part["data"][0].text for part in parts) == shown


def test_version_3_is_deprecated_in_favour_of_version_2(lesson):
    with pytest.warns(DeprecationWarning, match='version="v2"'):
        list(lesson.build_planner(priced, priced).stream_events(lesson.TRIP, version="v3"))


@pytest.mark.parametrize(
    ("has_policy", "has_cache", "runs"), [(True, True, 1), (True, False, 2), (False, True, 2)]
)
def test_a_cache_takes_both_settings_and_ignores_the_thread(lesson, has_policy, has_cache, runs):
    calls = []
    builder = lesson.StateGraph(lesson.Trip).add_edge(lesson.START, "quote")
    policy = lesson.CachePolicy() if has_policy else None
    builder.add_node("quote", lambda state: calls.append(1) or priced(state), cache_policy=policy)
    cache = lesson.InMemoryCache() if has_cache else None
    graph = builder.compile(lesson.InMemorySaver(), cache=cache)
    for name in ("mei", "omar"):
        graph.invoke(lesson.TRIP, {"configurable": {"thread_id": name}})
    assert len(calls) == runs


def test_the_common_errors_are_quoted_as_they_appear(lesson):
    graph = lesson.build_planner(priced, priced)
    old, new = (
        list(graph.stream(lesson.TRIP, stream_mode=["updates"], version=v)) for v in ("v1", "v2")
    )
    mistakes = {
        "tuple indices must be integers or slices, not str": lambda: old[0]["type"],
        "too many values to unpack": lambda: [mode for mode, _ in new],
        "Called get_config outside of a runnable context": lesson.get_stream_writer,
    }
    for message, mistake in mistakes.items():
        assert f"`{message}`" in LESSON.notebook.cells[-1].source
        with pytest.raises(Exception, match=message):
            mistake()
