"""The one reader of `.env` and the environment."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from dotenv import dotenv_values

from helpers.errors import CourseError
from helpers.language import translatable, translate
from helpers.paths import course_root
from helpers.providers import AUTHORED, RECORDED
from helpers.providers.services import SERVICES

MODES = ("replay", "auto", "live", "record")
REPLY_SETS = (AUTHORED, RECORDED)
DASHSCOPE_URL = "https://dashscope.aliyuncs.com/compatible-mode/v1"
OPENAI_URL = "https://api.openai.com/v1"
LOCAL_EMBEDDING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@dataclass(frozen=True)
class Provider:
    key_variable: str
    base_url: str
    model: str
    extra_body: dict[str, Any] = field(default_factory=dict)  # A request's own options win.


# Thinking is switched off because thinking models refuse a forced tool choice.
_QWEN = Provider("DASHSCOPE_API_KEY", DASHSCOPE_URL, "qwen-plus", {"enable_thinking": False})
CHAT_PROVIDERS = {
    "dashscope": _QWEN,
    "tongyi": _QWEN,
    "deepseek": Provider(
        "DEEPSEEK_API_KEY",
        "https://api.deepseek.com/v1",
        "deepseek-flash",
        {"thinking": {"type": "disabled"}},
    ),
    "openai": Provider("OPENAI_API_KEY", OPENAI_URL, ""),
    # Ollama would sample at temperature 1 and write without end, which suits no small model.
    "ollama": Provider(
        "",
        "http://127.0.0.1:11434/v1",
        "qwen3:4b-instruct-2507-q4_K_M",
        {"temperature": 0, "max_tokens": 512, "reasoning_effort": "none"},
    ),
}
EMBEDDING_PROVIDERS = {
    "dashscope": Provider("DASHSCOPE_API_KEY", DASHSCOPE_URL, "text-embedding-v4"),
    "openai": Provider("OPENAI_API_KEY", OPENAI_URL, "text-embedding-3-small"),
    "local": Provider("", "", LOCAL_EMBEDDING_MODEL),
}
KEY_VARIABLES = (
    *dict.fromkeys(filter(None, (each.key_variable for each in CHAT_PROVIDERS.values()))),
    *(service.key_variable for service in SERVICES.values()),
)

# What tests, builds and grading run with. The environment wins over `.env`, even when empty.
FORCED_REPLAY = {
    "COURSE_MODE": "replay",
    "COURSE_REPLIES": "",
    "COURSE_PROVIDER": "",
    "COURSE_BASE_URL": "",
    "COURSE_EMBEDDINGS": "",
    "COURSE_EMBEDDINGS_BASE_URL": "",
    "DATABASE_URL": "",
    **dict.fromkeys(KEY_VARIABLES, ""),
}


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class Endpoint:
    """Everything needed to call one real model."""

    provider: str
    model: str
    base_url: str
    key: str = field(repr=False)
    extra_body: dict[str, Any]

    @property
    def is_free(self) -> bool:
        return self.provider == "ollama" or is_loopback(self.base_url)


@dataclass(frozen=True)
class Settings:
    mode: str
    provider: str
    embeddings_provider: str
    replies: str  # Empty for each lesson's own default.
    values: Mapping[str, str] = field(repr=False)

    def get(self, variable: str) -> str:
        return self.values.get(variable, "").strip()

    def dashscope_url(self, path: str = "/compatible-mode/v1") -> str:
        """An address on the user's DashScope host. One key works in one region only."""
        chosen = self.get("COURSE_BASE_URL") if CHAT_PROVIDERS[self.provider] is _QWEN else ""
        address = urlsplit(chosen or DASHSCOPE_URL)
        return f"{address.scheme}://{address.netloc}{path}"

    def chat_endpoint(self) -> Endpoint:
        provider = CHAT_PROVIDERS[self.provider]
        base_url = self.dashscope_url() if provider is _QWEN else self.get("COURSE_BASE_URL")
        endpoint = self._endpoint(self.provider, provider, self.get("COURSE_MODEL"), base_url)
        if not endpoint.model:
            raise CourseError(
                translate("The openai provider has no default model: set COURSE_MODEL in .env.")
            )
        return endpoint

    def embeddings_endpoint(self) -> Endpoint:
        name = self.embeddings_provider
        base_url = self.get("COURSE_EMBEDDINGS_BASE_URL")
        if name == "dashscope" and not base_url:
            base_url = self.dashscope_url()
        model = self.get("COURSE_EMBEDDINGS_MODEL")
        advice = translatable("set COURSE_EMBEDDINGS=local, which needs none")
        return self._endpoint(name, EMBEDDING_PROVIDERS[name], model, base_url, advice)

    def _endpoint(
        self,
        name: str,
        provider: Provider,
        model: str,
        base_url: str,
        alternative: str = translatable("set COURSE_MODE=replay to work offline"),
    ) -> Endpoint:
        key = self.get(provider.key_variable)
        # Servers of one's own want no key, but the client insists on one.
        is_own_server = name == "openai" and base_url not in ("", OPENAI_URL)
        if provider.key_variable and not (key or is_own_server):
            raise CourseError(
                translate(
                    "Calling {name} needs a key: put {variable}=... in .env, or {alternative}.",
                    name=name,
                    variable=provider.key_variable,
                    alternative=translate(alternative),
                )
            )
        address = base_url or provider.base_url
        return Endpoint(name, model or provider.model, address, key or "none", provider.extra_body)

    def redact(self, text: str) -> str:
        for variable in KEY_VARIABLES:
            key = self.get(variable)
            if len(key) >= 12:  # Shorter ones are stand-ins such as "ollama", and may be words.
                text = text.replace(key, "[key]")
        return text


def find_env_file() -> Path | None:
    """The nearest `.env` in or above the working folder, or else the course's own."""
    if chosen := os.environ.get("COURSE_ENV_FILE"):  # Grading points this at nothing.
        return Path(chosen) if Path(chosen).is_file() else None
    here = Path.cwd()
    candidates = (folder / ".env" for folder in (here, *here.parents, course_root()))
    return next((path for path in candidates if path.is_file()), None)


def read_env_file() -> dict[str, str]:
    path = find_env_file()
    if path is None:
        return {}
    try:
        values = dotenv_values(path, encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise CourseError(
            translate("{path} is not UTF-8 text: save it again with that encoding.", path=path)
        ) from None
    return {name.upper(): value for name, value in values.items() if value}


def load_settings() -> Settings:
    values = {**read_env_file(), **os.environ}

    def choice(variable: str, allowed: Collection[str]) -> str:
        value = values.get(variable, "").strip().lower() or next(iter(allowed))
        if value not in allowed:
            raise CourseError(
                translate(
                    "{variable} is {value}: set it to one of {allowed} in {place}.",
                    variable=variable,
                    value=repr(values[variable]),
                    allowed=", ".join(allowed),
                    place=translate("your shell") if variable in os.environ else ".env",
                )
            )
        return value

    for variable in ("COURSE_BASE_URL", "COURSE_EMBEDDINGS_BASE_URL"):
        address = values.get(variable, "").strip()
        if address and not address.startswith(("http://", "https://")):
            raise CourseError(
                translate(
                    "{variable} is not a web address: start it with https:// or http://.",
                    variable=variable,
                )
            )
    return Settings(
        mode=choice("COURSE_MODE", MODES),
        provider=choice("COURSE_PROVIDER", CHAT_PROVIDERS),
        embeddings_provider=choice("COURSE_EMBEDDINGS", EMBEDDING_PROVIDERS),
        replies=values.get("COURSE_REPLIES", "").strip() and choice("COURSE_REPLIES", REPLY_SETS),
        values=values,
    )
