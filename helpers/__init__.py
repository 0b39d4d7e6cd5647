"""What a lesson imports. Heavy libraries load only when something needs them."""

from typing import TYPE_CHECKING, Any

from helpers.paths import DATA
from helpers.runtime.lesson_setup import now, setup
from helpers.runtime.models import chat_model, embedding_model_name, embeddings

if TYPE_CHECKING:
    from helpers.checks import check

__all__ = ["DATA", "chat_model", "check", "embedding_model_name", "embeddings", "now", "setup"]


def __getattr__(name: str) -> Any:
    if name == "check":  # Its probes are LangChain types, which are slow to import.
        from helpers.checks import check

        return check
    raise AttributeError(f"module 'helpers' has no attribute {name!r}")
