"""Lesson 12's own worker: one process writes a thread, one is killed in it, a third goes on."""

import json
import os
import signal

import pytest
from lesson_code import LessonCode
from support import text_of

LESSON = LessonCode("12-checkpoints")
DEFINITIONS = ("def build_assistant(", "def thread(", "MONDAY =", "def worker(", "def run_worker(")
KILLED = 1 if os.name == "nt" else -signal.SIGKILL

# Runs in the lesson's kernel, which meets the thread only after both workers have gone.
SCENARIO = """
database = os.getenv("DATABASE_URL") or sqlite_file
kind = PostgresSaver if os.getenv("DATABASE_URL") else SqliteSaver
with kind.from_conn_string(database) as saver:
    saver.setup()
exits = [
    run_worker(database, "mei:restart", MONDAY),
    run_worker(database, "mei:restart", TUESDAY, kill=True),
]


def observe():
    snapshot = agent.get_state(thread("mei:restart"))
    messages = snapshot.values["messages"]
    return {
        "tasks": [task.name for task in snapshot.tasks],
        "errors": [str(task.error) for task in snapshot.tasks if task.error],
        "roles": [message.type for message in messages],
        "texts": [message.text for message in messages],
        "rooms": [c["args"]["room"] for m in messages if m.type == "ai" for c in m.tool_calls],
        "booked": list(booked),
    }


with kind.from_conn_string(database) as saver:
    booked = []
    agent = build_assistant(llm, saver, booked.append)
    seen = {"exits": exits, "questions": [MONDAY, TUESDAY], "killed": observe()}
    for stage in ("resumed", "resumed again"):
        agent.invoke(None, thread("mei:restart"))
        seen[stage] = observe()
"""


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def seen(request):
    """What each stage left. Replay matches exactly, so a lost message would be a miss."""
    url = request.getfixturevalue("postgres_url") if request.param == "postgres" else ""
    needed = LESSON.containing('setup("', *DEFINITIONS)
    cells = LESSON.run([*needed, SCENARIO, "print(json.dumps(seen))"], DATABASE_URL=url)
    return json.loads(text_of(cells[-1])) | {"printed": text_of(cells[-2])}


@pytest.mark.full
def test_a_second_process_continues_what_the_first_wrote(seen):
    first, second = seen["questions"]
    assert seen["exits"][0] == 0
    assert seen["killed"]["texts"][::2] == [first, second]
    assert "Bamboo" in first and "Bamboo" not in second
    assert seen["killed"]["rooms"] == ["Bamboo"]


def test_a_killed_process_leaves_its_tool_call_without_a_result(seen):
    assert seen["exits"][1] == KILLED
    assert seen["printed"].count("Booking Bamboo") == 1
    assert seen["killed"]["roles"] == ["human", "ai", "human", "ai"]
    assert seen["killed"]["tasks"] == ["tools"]
    assert seen["killed"]["errors"] == [], "an exception would have been saved; a kill is not"


def test_another_process_finishes_the_killed_run(seen):
    resumed = seen["resumed"]
    assert resumed["roles"] == ["human", "ai", "human", "ai", "tool", "ai"]
    assert resumed["texts"][:4] == seen["killed"]["texts"]
    assert resumed["booked"] == ["Bamboo"]
    assert "Bamboo" in resumed["texts"][-1]
    assert resumed["tasks"] == []


def test_resuming_a_finished_run_repeats_nothing(seen):
    assert seen["resumed again"] == seen["resumed"]
