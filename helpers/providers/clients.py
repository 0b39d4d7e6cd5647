"""From an endpoint to a real LangChain client. Each library is imported only when it is used."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers import EMBEDDING_BATCH
from helpers.providers.settings import LOCAL_EMBEDDING_MODEL, Endpoint

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from langchain_core.language_models import BaseChatModel


def chat_client(endpoint: Endpoint, options: dict[str, Any]) -> BaseChatModel:
    options = {"model": endpoint.model, "api_key": endpoint.key, **options}
    if endpoint.provider == "tongyi":
        from helpers.providers.tongyi import tongyi_model

        return tongyi_model(urljoin(endpoint.base_url, "/api/v1"), endpoint.extra_body, options)
    options = {"base_url": endpoint.base_url, "extra_body": endpoint.extra_body or None, **options}
    if endpoint.provider == "deepseek":
        from langchain_deepseek import ChatDeepSeek

        return ChatDeepSeek(**options)
    from langchain_openai import ChatOpenAI

    from helpers.providers.dashscope import ChatDashScope

    return (ChatDashScope if endpoint.provider == "dashscope" else ChatOpenAI)(**options)


def embeddings_client(endpoint: Endpoint) -> Embeddings:
    if (endpoint.provider, endpoint.model) == ("local", LOCAL_EMBEDDING_MODEL):
        return _onnx_embeddings()
    if endpoint.provider == "local":
        try:
            from langchain_huggingface import HuggingFaceEmbeddings
        except ImportError:
            raise CourseError(
                translate(
                    'This local embedding model needs an extra: run pip install ".[local]" '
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


@cache  # It takes seconds and most of a gigabyte to load.
def _onnx_embeddings() -> Embeddings:
    from helpers.providers.onnx_embeddings import OnnxEmbeddings

    return OnnxEmbeddings()
