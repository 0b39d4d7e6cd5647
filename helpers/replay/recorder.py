"""Answer from a real provider, and keep what it says."""

import json
import threading
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from helpers.errors import CourseError
from helpers.failures import explain
from helpers.language import translate
from helpers.paths import write_whole
from helpers.replay.player import Player
from helpers.replay.recording import Entry, Recording, Vectors
from helpers.replay.requests import Json, Refusal, neutral_message, wire_message
from helpers.replay.services import SERVICES
from helpers.settings import Settings


class VectorRecorder:
    """Fills a recording's gaps from the configured embedding model."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._client = cache(self._connect)
        self._lock = threading.Lock()

    def _connect(self) -> Any:
        from helpers.models import embeddings_at

        return embeddings_at(self.settings.embeddings_endpoint())

    def fill(self, recording: Recording, texts: list[str]) -> None:
        with self._lock:
            try:
                model = self.settings.embeddings_endpoint().model
                if recording.vectors.model != model:
                    recording.vectors = Vectors(model, date.today().isoformat())
                missing = [text for text in texts if text not in recording.vectors.texts]
                vectors = self._client().embed_documents(missing) if missing else []
            except Exception as error:
                raise _passed_on(error, self.settings) from None
            for text, vector in zip(missing, vectors, strict=True):
                recording.vectors.put(text, vector)


class Recorder(Player):
    """Asks the provider once for each request, so that a repeated call is free and the same."""

    def __init__(
        self, recording: Recording, shipped: Recording, settings: Settings, save_to: Path | None
    ) -> None:
        super().__init__(recording)
        self.shipped = shipped
        self.settings = settings
        self.endpoint = settings.chat_endpoint()
        self.save_to = save_to
        self._vectors = VectorRecorder(settings)
        self._lock = threading.Lock()

    def find(self, key: str, request: Json) -> Entry:
        if key not in self.recording.entries:
            entry = self.shipped.entries.get(key)
            if not (entry and entry.is_staged):
                entry = self._fetch(request, entry) if "service" in request else self._ask(request)
            with self._lock:
                self.recording.entries.setdefault(key, entry)  # Of two at once, the first counts.
                self._save()
        return self.recording.entries[key]

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._lock:
            self._vectors.fill(self.recording, texts)
            self._save()
        return super().embed(texts)

    def status(self) -> str:
        saved = (
            translate(", and are saved in {file}", file=self.save_to.name) if self.save_to else ""
        )
        return translate(
            "record. New replies come from {model}, may cost money{saved}.",
            model=self.endpoint.model,
            saved=saved,
        )

    def _save(self) -> None:
        if self.save_to:
            write_whole(self.save_to, self.settings.redact(self.recording.dump()))

    def _fetch(self, request: Json, shipped: Entry | None) -> Entry:
        import httpx

        name, params = request["service"], request["params"]
        service = SERVICES[name]
        key = self.settings.get(service.key_variable)
        if not key and shipped:  # Few people have a key for every service.
            return shipped
        if not key:
            message = f"Recording {name} needs a key: put {service.key_variable}=... in .env."
            raise Refusal(message, code="RecordingFailed")
        url = f"{self.settings.get(service.url_variable) or service.url}/{service.path}"
        try:
            if service.key_parameter:
                response = httpx.get(url, params={**params, service.key_parameter: key}, timeout=60)
            else:
                bearer = {"Authorization": f"Bearer {key}"}
                response = httpx.post(url, json=params, headers=bearer, timeout=60)
            body = json.loads(self.settings.redact(response.text))
            if response.is_error or service.failed(body):
                raise ValueError(f"{response.status_code} {body}")
        except (httpx.HTTPError, ValueError) as error:
            raise _passed_on(error, self.settings) from None
        return Entry(request, {"body": body}, "recorded", name, date.today().isoformat())

    def _ask(self, request: Json) -> Entry:
        import openai

        body = {**request, "messages": [wire_message(message) for message in request["messages"]]}
        if "tools" in request:
            body["tools"] = [{"type": "function", "function": tool} for tool in request["tools"]]
        endpoint = self.endpoint
        try:
            with openai.OpenAI(base_url=endpoint.base_url, api_key=endpoint.key) as client:
                completion = client.chat.completions.create(
                    model=endpoint.model, extra_body=endpoint.extra_body, **body
                )
        except openai.OpenAIError as error:
            raise _passed_on(error, self.settings) from None
        choice = completion.choices[0]
        message = neutral_message({**choice.message.model_dump(), "role": "assistant"})
        reply: Json = {"text": message["content"]}
        if "tool_calls" in message:
            reply["tool_calls"] = message["tool_calls"]
        if choice.finish_reason == "length":
            reply["finish_reason"] = "length"
        if usage := completion.usage:
            reply["usage"] = {"input": usage.prompt_tokens, "output": usage.completion_tokens}
        return Entry(request, reply, "recorded", endpoint.model, date.today().isoformat())


def _passed_on(error: Exception, settings: Settings) -> Refusal:
    """A provider's failure goes to the caller and is never stored. It has had its retries."""
    message = (
        str(error)
        if isinstance(error, CourseError)
        else translate("The provider failed: {error}", error=error)
    )
    return Refusal(explain(error) or settings.redact(message), code="RecordingFailed")
