"""The one reader of `.env` and the environment. `.env.example` describes each setting."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dotenv import load_dotenv

from helpers.export.template.assistant.errors import SetupError


@dataclass(frozen=True)
class Settings:
    documents: Path
    data: Path
    database_url: str = field(default="", repr=False)
    model: str = ""
    base_url: str = ""
    api_key: str = field(default="", repr=False)
    model_options: dict[str, Any] = field(default_factory=dict)
    tracing: bool = False


def load_settings() -> Settings:
    """From `.env` in the working folder. A variable that is already set wins."""
    try:
        # Into the environment, because that is where LangSmith's client looks.
        load_dotenv(".env", encoding="utf-8-sig", interpolate=False)
    except UnicodeDecodeError:
        raise SetupError(".env is not UTF-8 text: save it again with that encoding.") from None
    if (url := _get("DATABASE_URL")) and not url.startswith(("postgresql://", "postgres://")):
        raise SetupError("DATABASE_URL must start with postgresql://, or be empty for SQLite.")
    if _get("MODEL_NAME") and not _get("MODEL_BASE_URL").startswith(("http://", "https://")):
        raise SetupError("MODEL_NAME needs a MODEL_BASE_URL that starts with https:// or http://.")
    return Settings(
        documents=Path(_get("DOCUMENTS_DIR") or "documents").expanduser(),
        data=Path(_get("DATA_DIR") or "data").expanduser(),
        database_url=url,
        model=_get("MODEL_NAME"),
        base_url=_get("MODEL_BASE_URL"),
        api_key=_get("MODEL_API_KEY"),
        model_options=_model_options(),
        tracing=_tracing(),
    )


def _get(name: str) -> str:
    return os.environ.get(name, "").strip()


def _model_options() -> dict[str, Any]:
    try:
        options = json.loads(_get("MODEL_OPTIONS") or "{}")
    except ValueError:
        options = None
    if not isinstance(options, dict):
        raise SetupError('MODEL_OPTIONS must be a JSON object, such as {"max_tokens": 512}.')
    return options


def _tracing() -> bool:
    value = _get("LANGSMITH_TRACING").lower() or "false"
    if value not in ("true", "false"):
        raise SetupError("LANGSMITH_TRACING must be true or false.")
    if value == "true" and not (_get("LANGSMITH_API_KEY") or _get("LANGSMITH_ENDPOINT")):
        raise SetupError("Tracing needs a key: set LANGSMITH_API_KEY, or LANGSMITH_TRACING=false.")
    # The client takes only a lower-case "true", and lets the older name overrule the newer.
    os.environ["LANGSMITH_TRACING"] = os.environ["LANGSMITH_TRACING_V2"] = value
    return value == "true"
