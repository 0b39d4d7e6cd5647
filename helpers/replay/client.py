"""Ask a replay server about itself."""

import json
from typing import Any
from urllib.request import ProxyHandler, build_opener


def describe(url: str) -> dict[str, Any]:
    """The `status` line, `embedding_model` and opening `questions` of a lesson that plays."""
    with build_opener(ProxyHandler({})).open(f"{url}/about", timeout=30) as response:
        about: dict[str, Any] = json.load(response)
    return about
