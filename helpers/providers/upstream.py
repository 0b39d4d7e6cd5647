"""The configured model, embedder and services, as the replay server asks them for new replies."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers.clients import embeddings_client
from helpers.providers.failures import explain
from helpers.providers.services import SERVICES
from helpers.providers.settings import Settings

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings


class Upstream:
    """Every failure is a CourseError that holds no key. The client has had its retries by then."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def model(self) -> str:
        return self._settings.chat_endpoint().model

    @property
    def embedding_model(self) -> str:
        return self._settings.embeddings_endpoint().model

    def redact(self, text: str) -> str:
        return self._settings.redact(text)

    def complete(self, body: dict[str, Any]) -> dict[str, Any]:
        """One chat completion, with the request and the reply in OpenAI's form."""
        import openai

        endpoint = self._settings.chat_endpoint()
        with (
            self._explained(),
            openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.key) as client,
        ):
            completion: dict[str, Any] = client.chat.completions.create(
                model=endpoint.model, extra_body=endpoint.extra_body, **body
            ).model_dump()
        return completion

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._explained():
            return self._embedder.embed_documents(texts)

    def has_key_for(self, service: str) -> bool:
        return bool(self._settings.get(SERVICES[service].key_variable))

    def fetch(self, name: str, params: dict[str, Any]) -> Any:
        """The body of a web service's reply."""
        import httpx

        service = SERVICES[name]
        if not (key := self._settings.get(service.key_variable)):
            raise CourseError(
                f"Recording {name} needs a key: put {service.key_variable}=... in .env."
            )
        url = f"{self._settings.get(service.url_variable) or service.url}/{service.path}"
        with self._explained():
            if service.key_parameter:
                response = httpx.get(url, params={**params, service.key_parameter: key}, timeout=60)
            else:
                bearer = {"Authorization": f"Bearer {key}"}
                response = httpx.post(url, json=params, headers=bearer, timeout=60)
            body = json.loads(self.redact(response.text))
            if response.is_error or service.failed(body):
                raise ValueError(f"{response.status_code} {body}")
        return body

    @cached_property
    def _embedder(self) -> "Embeddings":
        return embeddings_client(self._settings.embeddings_endpoint())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except CourseError:
            raise
        except Exception as error:
            unknown = translate("The provider failed: {error}", error=error)
            raise CourseError(explain(error) or self.redact(unknown)) from None
