"""Ask a replay server about itself."""

import json
from urllib.request import ProxyHandler, build_opener


def describe(url: str) -> dict[str, str]:
    """The `status` line and the `embedding_model` of the lesson that plays at this address."""
    with build_opener(ProxyHandler({})).open(f"{url}/about", timeout=30) as response:
        about: dict[str, str] = json.load(response)
    return about
