"""The configured model, embedder and services, as the replay server asks them for new replies."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from secrets import token_hex
from typing import TYPE_CHECKING, Any

# Not on first use: OpenAI's client looks into this module, and fails if another thread is still
# importing it.
import httpx

from helpers.errors import CourseError
from helpers.language import translate
from helpers.providers import ollama
from helpers.providers.clients import embeddings_client
from helpers.providers.failures import explain
from helpers.providers.services import SERVICES
from helpers.providers.settings import Settings

if TYPE_CHECKING:
    from langchain_core.embeddings import Embeddings
    from openai import OpenAI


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

    @property
    def options(self) -> dict[str, Any]:
        """What is sent with every request that does not say otherwise."""
        return self._settings.chat_endpoint().extra_body

    @property
    def cost(self) -> str:
        return "" if self._settings.chat_endpoint().is_free else translate("It may cost money.")

    def complete(self, body: dict[str, Any]) -> dict[str, Any]:
        """One chat completion, with the request and the reply in OpenAI's form."""
        forced = ollama.forced_call_format(body) if self._settings.provider == "ollama" else None
        with self._explained():
            reply = self._create({**body, "response_format": forced} if forced else body)
            completion: dict[str, Any] = reply.model_dump()
        if forced:
            (choice,) = completion["choices"]
            choice["message"] = ollama.as_tool_call(choice["message"], f"call_{token_hex(4)}")
        return completion

    def stream(self, body: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """The chunks of one, as they arrive."""
        with self._explained(), self._create({**body, "stream": True}) as chunks:
            yield from (chunk.model_dump(exclude_unset=True) for chunk in chunks)

    def _create(self, body: dict[str, Any]) -> Any:
        import openai

        extra = {name: value for name, value in self.options.items() if name not in body}
        create = partial(self._client.chat.completions.create, model=self.model, extra_body=extra)
        try:
            return create(**body)
        except openai.APIConnectionError:
            if self._settings.provider != "ollama":
                raise
        ollama.Ollama(str(self._client.base_url)).start()  # It may be off since a reboot.
        return create(**body)

    @cached_property
    def _client(self) -> "OpenAI":
        from openai import OpenAI

        endpoint = self._settings.chat_endpoint()
        return OpenAI(base_url=endpoint.base_url, api_key=endpoint.key)

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._explained():
            return self._embedder.embed_documents(texts)

    def has_key_for(self, service: str) -> bool:
        return bool(self._settings.get(SERVICES[service].key_variable))

    def fetch(self, name: str, params: dict[str, Any]) -> Any:
        """The body of a web service's reply."""
        service = SERVICES[name]
        if not (key := self._settings.get(service.key_variable)):
            raise CourseError(
                translate(
                    "A new request to {name} needs a key: put {variable}=... in .env.",
                    name=name,
                    variable=service.key_variable,
                )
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
