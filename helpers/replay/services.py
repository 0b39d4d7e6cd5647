"""The web services that lessons call: Tavily, SerpAPI and Amap weather."""

from collections.abc import Callable
from dataclasses import dataclass

from helpers.replay.requests import Json, Refusal


@dataclass(frozen=True)
class Service:
    key_variable: str
    url_variable: str
    url: str
    path: str
    key_parameter: str | None  # In the query string. With none, it is a bearer key and a POST.
    bad_key: tuple[str, int, str]  # A Refusal's message, status and code.
    error_body: Callable[[Refusal], Json]
    failed: Callable[[Json], bool] = lambda body: False  # Even though the HTTP status was 200.


SERVICES = {
    "tavily": Service(
        "TAVILY_API_KEY",
        "TAVILY_BASE_URL",
        "https://api.tavily.com",
        "search",
        None,
        ("Unauthorized: missing or invalid API key.", 401, ""),
        lambda refusal: {"detail": {"error": refusal.message}},
    ),
    "serpapi": Service(
        "SERPAPI_API_KEY",
        "SERPAPI_BASE_URL",
        "https://serpapi.com",
        "search",
        "api_key",
        ("Invalid API key.", 401, ""),
        lambda refusal: {"error": refusal.message},
    ),
    "amap": Service(
        "AMAP_MAPS_API_KEY",
        "AMAP_BASE_URL",
        "https://restapi.amap.com",
        "v3/weather/weatherInfo",
        "key",
        ("INVALID_USER_KEY", 200, "10001"),
        lambda refusal: {"status": "0", "info": refusal.message, "infocode": refusal.code},
        failed=lambda body: body.get("status") != "1",
    ),
}
