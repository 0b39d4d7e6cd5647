"""Live and record modes, against servers on loopback."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import openai
import pytest
from browser import wait_until_served
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel
from support import ROOT, free_port, need, recording_of

from helpers import chat_model, embeddings, setup
from helpers.replay import REPLAY_KEY
from helpers.replay.player import Player
from helpers.replay.recording import Recording
from helpers.replay.server import ReplayServer, _Handler

KEY = "a-secret-that-must-not-be-stored"
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@contextmanager
def outside_server(log_path):
    """`transformers serve`, which shares no code with this project. .ci/run installs it."""
    program = ROOT / ".venv-local" / "bin" / "transformers"
    need(program.exists(), "the local extra, in .venv-local")
    port = free_port()
    command = [program, "serve", SMALL_MODEL, "--host", "127.0.0.1", "--port", str(port)]
    with open(log_path, "w") as log:
        environment = {**os.environ, "OMP_NUM_THREADS": "1"}
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)
    try:
        wait_until_served(f"http://127.0.0.1:{port}/health", process, seconds=600)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


@pytest.mark.full
def test_live_then_record_then_replay_with_an_outside_server(clean_settings, tmp_path, capsys):
    prompt, options = "Name one fruit.", {"max_tokens": 8, "temperature": 0}
    with outside_server(tmp_path / "server.log") as url:
        provider = f"COURSE_PROVIDER=openai\nCOURSE_BASE_URL={url}\nOPENAI_API_KEY={KEY}\n"
        provider += f"COURSE_MODEL={SMALL_MODEL}\n"
        clean_settings.write_text(f"{provider}COURSE_MODE=live")
        setup("00-start")
        llm = chat_model(temperature=0, extra_body={"max_tokens": 8})
        live = llm.invoke(prompt).text
        assert live.strip() and "".join(chunk.text for chunk in llm.stream(prompt)) == live

        clean_settings.write_text(f"{provider}COURSE_MODE=record")
        setup("00-start")
        recorded = chat_model(**options).invoke(prompt)
        assert recorded.text == live

    clean_settings.write_text(f"{provider}COURSE_MODE=replay")
    setup("00-start")
    replayed = chat_model(**options).invoke(prompt)
    assert (replayed.text, replayed.usage_metadata) == (live, recorded.usage_metadata)
    assert "".join(chunk.text for chunk in chat_model(**options).stream(prompt)) == live
    printed = capsys.readouterr().out
    assert f"recorded from {SMALL_MODEL}" in printed
    assert KEY not in printed + Path("00-start.recording.yaml").read_text(encoding="utf-8")


@pytest.fixture
def provider(clean_settings, monkeypatch):
    """A stand-in for DashScope or DeepSeek, at the paths that they use."""
    respond = _Handler._respond

    def respond_at_root(handler):
        if handler.server is server:
            handler.path = "/provider" + handler.path.replace("/compatible-mode", "")
        return respond(handler)

    monkeypatch.setattr(_Handler, "_respond", respond_at_root)
    with ReplayServer() as server:

        def start(recording, mode, name="dashscope", key=REPLAY_KEY):
            server.play("provider", Player(recording))
            clean_settings.write_text(
                f"COURSE_MODE={mode}\nCOURSE_PROVIDER={name}\nCOURSE_BASE_URL={server.url}/v1\n"
                f"DASHSCOPE_API_KEY={key}\nDEEPSEEK_API_KEY={key}"
            )
            setup("00-start")

        yield start


class City(BaseModel):
    """A city."""

    name: str


@pytest.mark.parametrize("mode", ["live", "record"])
@pytest.mark.parametrize("name", ["dashscope", "tongyi", "deepseek"])
def test_a_cell_means_the_same_on_every_provider(provider, mode, name):
    user = {"role": "user", "content": "Where?"}
    tools = [convert_to_openai_tool(City)["function"]]
    calls = [{"id": city, "name": "City", "args": {"name": city}} for city in ("Xi'an", "北京")]
    history = [
        user,
        {"role": "assistant", "content": "", "tool_calls": calls[:1]},
        {"role": "tool", "content": "ok", "tool_call_id": "Xi'an"},
    ]
    forced = {"messages": [user], "tools": tools}
    named = {"type": "function", "function": {"name": "City"}}
    recording = recording_of(
        ({"messages": [user], "temperature": 0.5, "seed": 3}, "far far far away"),
        ({"messages": [user], "tools": tools}, {"text": "so so so", "tool_calls": calls}),
        ({**forced, "tool_choice": named}, {"tool_calls": calls[:1]}),
        ({"messages": history}, "Done."),
    )
    provider(recording, mode, name)

    pieces = [chunk.text for chunk in chat_model(temperature=0.5, seed=3).stream("Where?")]
    assert len(pieces) >= 4 and "".join(pieces) == "far far far away"
    first, *rest = chat_model().bind_tools([City]).stream("Where?")
    whole = sum(rest, first)
    assert whole.text == "so so so"
    assert [call["args"] for call in whole.tool_calls] == [call["args"] for call in calls]
    structured = chat_model().with_structured_output(City, method="function_calling")
    assert structured.invoke("Where?") == City(name="Xi'an")
    by_hand = [
        "Where?",
        AIMessage("", tool_calls=calls[:1]),
        ToolMessage("ok", tool_call_id="Xi'an"),
    ]
    assert chat_model().invoke(by_hand).text == "Done."


def test_record_mode_keeps_vectors_but_no_failure_and_no_key(provider):
    upstream = recording_of((f"My key is {REPLAY_KEY}", "Keep it secret."))
    upstream.vectors.put("leave", [1.0, 0.0])
    provider(upstream, "record")
    assert embeddings().embed_query("leave") == [1.0, 0.0]
    chat_model().invoke(f"My key is {REPLAY_KEY}")
    with pytest.raises(openai.BadRequestError, match="The provider failed"):
        chat_model().invoke("One that the provider refuses")
    path = Path("00-start.recording.yaml")
    saved = Recording.load(path)
    assert len(saved.entries) == 1 and saved.vectors.model == "text-embedding-v4"
    assert REPLAY_KEY not in path.read_text(encoding="utf-8")
