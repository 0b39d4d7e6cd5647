"""The web services that lessons call: Tavily, SerpAPI and Amap weather."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Service:
    key_variable: str
    url_variable: str
    url: str
    path: str
    key_parameter: str | None  # In the query string. With none, it is a bearer key and a POST.
    failed: Callable[[dict[str, Any]], bool] = lambda body: False  # Though the status was 200.


SERVICES = {
    "tavily": Service(
        "TAVILY_API_KEY", "TAVILY_BASE_URL", "https://api.tavily.com", "search", None
    ),
    "serpapi": Service(
        "SERPAPI_API_KEY", "SERPAPI_BASE_URL", "https://serpapi.com", "search", "api_key"
    ),
    "amap": Service(
        "AMAP_MAPS_API_KEY",
        "AMAP_BASE_URL",
        "https://restapi.amap.com",
        "v3/weather/weatherInfo",
        "key",
        failed=lambda body: body.get("status") != "1",
    ),
}
