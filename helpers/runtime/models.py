"""The models that a lesson gets: the configured ones when live, and the replay server otherwise."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers.clients import chat_client, embeddings_client
from helpers.providers.settings import Endpoint, Settings, load_settings
from helpers.providers.upstream import Upstream
from helpers.replay import REAL, REPLAY_KEY, URL_VARIABLE
from helpers.replay.client import describe
from helpers.replay.forward import Forwarder
from helpers.replay.recording import Recording
from helpers.runtime.lesson_setup import own_server

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel

REPLAY_MODEL = "course-replay"


def chat_model(**options: Any) -> BaseChatModel:
    """The configured chat model. Options such as `temperature` and `seed` go to its client."""
    settings = load_settings()
    if not _is_direct(settings):
        return chat_client(_replay_endpoint(), options)
    if settings.provider == "ollama":  # The server makes up for what Ollama's API ignores.
        url = own_server(os.getpid()).play("ollama", Forwarder(Recording(), Upstream(settings)))
        return chat_client(_replay_endpoint(url), options)
    return chat_client(settings.chat_endpoint(), options)


def real_model() -> tuple[BaseChatModel, str]:
    """A model that gives no authored reply, and where its replies come from."""
    settings = load_settings()
    if settings.mode == "live":
        return chat_model(), settings.chat_endpoint().model
    url = _replay_url() + REAL
    if settings.mode == "replay":
        origin = ", ".join(describe(url)["recorded_from"])
    else:
        origin = settings.chat_endpoint().model
    return chat_client(_replay_endpoint(url), {}), origin


def embeddings() -> Embeddings:
    """The configured embedding model."""
    settings = load_settings()
    direct = _is_direct(settings)
    return embeddings_client(settings.embeddings_endpoint() if direct else _replay_endpoint())


def embedding_model_name() -> str:
    """The short name of the model behind `embeddings()`, fit for a Chroma collection's name."""
    settings = load_settings()
    if settings.mode != "record" and not _is_direct(settings):
        return short_name(describe(_replay_url())["embedding_model"])
    return short_name(settings.embeddings_endpoint().model)


def short_name(name: str) -> str:
    last_part = name.replace("\\", "/").rstrip("/").rpartition("/")[2]
    safe = "".join(c if c.isascii() and c.isalnum() else "-" for c in last_part)
    return safe.strip("-") or "unnamed"


def _is_direct(settings: Settings) -> bool:
    """A program of the learner's own plays no lesson, so in auto mode all its requests are new."""
    return settings.mode == "live" or (settings.mode == "auto" and URL_VARIABLE not in os.environ)


def _replay_url() -> str:
    if not os.environ.get(URL_VARIABLE):
        raise CourseError(
            translate("No lesson is playing: run the set-up cell, which calls setup(), first.")
        )
    return os.environ[URL_VARIABLE]


def _replay_endpoint(url: str = "") -> Endpoint:
    # One fixed client, so that a recording fits whichever provider made it.
    return Endpoint("openai", REPLAY_MODEL, f"{url or _replay_url()}/v1", REPLAY_KEY, {})
