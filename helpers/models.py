"""From settings to a real LangChain client."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from helpers.errors import CourseError
from helpers.language import translate
from helpers.replay import EMBEDDING_BATCH, REPLAY_KEY, URL_VARIABLE
from helpers.replay.client import describe
from helpers.settings import Endpoint, load_settings

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel

REPLAY_MODEL = "course-replay"


def chat_model(**options: Any) -> BaseChatModel:
    """The configured chat model. Options such as `temperature` and `seed` go to its client."""
    settings = load_settings()
    endpoint = settings.chat_endpoint() if settings.mode == "live" else _replay_endpoint()
    options = {"model": endpoint.model, "api_key": endpoint.key, **options}
    if endpoint.provider == "tongyi":
        from helpers.tongyi import tongyi_model

        return tongyi_model(settings.dashscope_url("/api/v1"), endpoint.extra_body, options)
    options = {"base_url": endpoint.base_url, "extra_body": endpoint.extra_body or None, **options}
    if endpoint.provider == "deepseek":
        from langchain_deepseek import ChatDeepSeek

        return ChatDeepSeek(**options)
    from langchain_openai import ChatOpenAI

    return ChatOpenAI(**options)


def embeddings() -> Embeddings:
    """The configured embedding model."""
    settings = load_settings()
    live = settings.mode == "live"
    return embeddings_at(settings.embeddings_endpoint() if live else _replay_endpoint())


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


def embeddings_at(endpoint: Endpoint) -> Embeddings:
    if endpoint.provider == "local":
        try:
            from langchain_huggingface import HuggingFaceEmbeddings
        except ImportError:
            raise CourseError(
                translate(
                    'Local embeddings need an extra: run pip install ".[local]" '
                    "in the course folder."
                )
            ) from None
        local: Embeddings = HuggingFaceEmbeddings(
            model_name=endpoint.model, encode_kwargs={"normalize_embeddings": True}
        )
        return local
    from langchain_openai import OpenAIEmbeddings
    from pydantic import SecretStr

    return OpenAIEmbeddings(
        model=endpoint.model,
        base_url=endpoint.base_url,
        api_key=SecretStr(endpoint.key),
        chunk_size=EMBEDDING_BATCH,
        check_embedding_ctx_length=False,  # Else it downloads a tokenizer and sends token ids.
    )


def _replay_url() -> str:
    if not os.environ.get(URL_VARIABLE):
        raise CourseError("No lesson is playing: run the set-up cell, which calls setup(), first.")
    return os.environ[URL_VARIABLE]


def _replay_endpoint() -> Endpoint:
    # One fixed client, so that a recording fits whichever provider made it.
    return Endpoint("openai", REPLAY_MODEL, f"{_replay_url()}/v1", REPLAY_KEY, {})
