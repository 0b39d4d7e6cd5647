"""What COURSE_MODE=auto adds to a call. It needs the model that `course model` set up.

.venv/bin/python benchmarks/auto.py

The two kinds of call take turns, so that both meet the same load. Each figure is a median.
"""

import os
import time
from collections.abc import Callable
from statistics import median

from langchain_core.language_models import BaseChatModel

from helpers import chat_model, setup
from helpers.providers.clients import chat_client
from helpers.providers.settings import load_settings
from helpers.runtime.lesson_setup import own_server, restore_environment

RECORDED = "In one sentence, what could a staff assistant do for a small company?"


def model_in(mode: str) -> BaseChatModel:
    restore_environment()
    os.environ["COURSE_MODE"] = mode
    own_server.cache_clear()  # A server for each mode, so that both can be called in turn.
    setup("00-start")
    return chat_model()


def replayed_call(model: BaseChatModel, number: int) -> float:
    began = time.perf_counter()
    model.invoke(RECORDED)
    return time.perf_counter() - began


def first_token(model: BaseChatModel, number: int) -> float:
    """Each prompt starts differently, so that the model's cache holds none of it."""
    began = time.perf_counter()
    chunks = model.stream(f"{number}: name one fruit, in one word.")
    return [time.perf_counter() - began for chunk in chunks if chunk.text][0]


def compare(
    timed: Callable[[BaseChatModel, int], float],
    ours: BaseChatModel,
    baseline: BaseChatModel,
    rounds: int,
) -> str:
    pairs = [(timed(ours, 100 + n), timed(baseline, 500 + n)) for n in range(rounds + 1)]
    auto, plain = map(median, zip(*pairs[1:], strict=True))  # The first pair loads everything.
    return f"{auto * 1000:.1f} ms against {plain * 1000:.1f} ms: {auto / plain:.2f}x"


if __name__ == "__main__":
    direct = chat_client(load_settings().chat_endpoint(), {})
    replay, auto = model_in("replay"), model_in("auto")
    print("A replayed call, against replay mode:", compare(replayed_call, auto, replay, 300))
    print("A first token, against a direct call:", compare(first_token, auto, direct, 20))
