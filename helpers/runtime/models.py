"""The models that a lesson gets: the configured ones when live, and the replay server otherwise."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from helpers.errors import CourseError
from helpers.providers.clients import chat_client, embeddings_client
from helpers.providers.settings import Endpoint, load_settings
from helpers.replay import REPLAY_KEY, URL_VARIABLE
from helpers.replay.client import describe

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel

REPLAY_MODEL = "course-replay"


def chat_model(**options: Any) -> BaseChatModel:
    """The configured chat model. Options such as `temperature` and `seed` go to its client."""
    settings = load_settings()
    endpoint = settings.chat_endpoint() if settings.mode == "live" else _replay_endpoint()
    return chat_client(endpoint, options)


def embeddings() -> Embeddings:
    """The configured embedding model."""
    settings = load_settings()
    live = settings.mode == "live"
    return embeddings_client(settings.embeddings_endpoint() if live else _replay_endpoint())


def embedding_model_name() -> str:
    """The short name of the model behind `embeddings()`, fit for a Chroma collection's name."""
    settings = load_settings()
    if settings.mode == "replay":
        return short_name(describe(_replay_url())["embedding_model"])
    return short_name(settings.embeddings_endpoint().model)


def short_name(name: str) -> str:
    last_part = name.replace("\\", "/").rstrip("/").rpartition("/")[2]
    safe = "".join(c if c.isascii() and c.isalnum() else "-" for c in last_part)
    return safe.strip("-") or "unnamed"


def _replay_url() -> str:
    if not os.environ.get(URL_VARIABLE):
        raise CourseError("No lesson is playing: run the set-up cell, which calls setup(), first.")
    return os.environ[URL_VARIABLE]


def _replay_endpoint() -> Endpoint:
    # One fixed client, so that a recording fits whichever provider made it.
    return Endpoint("openai", REPLAY_MODEL, f"{_replay_url()}/v1", REPLAY_KEY, {})
