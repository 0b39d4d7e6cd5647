"""Real models and web services: the settings that choose them, their clients and their failures."""

import json
from typing import Any

AUTHORED, RECORDED = "authored", "recorded"  # The two sets of shipped replies.
EMBEDDING_BATCH = 10  # The most texts that DashScope embeds in one call.


def block_text(block: Any) -> str:
    """One block of a message's content, as a string."""
    if isinstance(block, str):
        return block
    return str(block["text"]) if "text" in block else json.dumps(block, sort_keys=True)
