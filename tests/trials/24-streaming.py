# %% exercise="24.1" expect="wrong" says="Nothing reached the stream"
def lowest_price(hotels, ask):
    prices = []
    for done, hotel in enumerate(hotels):
        print({"asking": hotel, "left": len(hotels) - done})
        prices.append(ask(hotel))
    return min(prices)


# %% exercise="24.1" expect="wrong" says="straight after"
def lowest_price(hotels, ask):
    prices = []
    for done, hotel in enumerate(hotels):
        prices.append(ask(hotel))
        get_stream_writer()({"asking": hotel, "left": len(hotels) - done})
    return min(prices)


# %% exercise="24.1" expect="wrong" says="straight after"
def lowest_price(hotels, ask):
    for done, hotel in enumerate(hotels):
        get_stream_writer()({"asking": hotel, "left": len(hotels) - done})
    return min(map(ask, hotels))


# %% exercise="24.1" expect="wrong" says="the number left"
def lowest_price(hotels, ask):
    prices = []
    for done, hotel in enumerate(hotels, start=1):
        get_stream_writer()({"asking": hotel, "left": len(hotels) - done})
        prices.append(ask(hotel))
    return min(prices)


# %% exercise="24.1" expect="hardcoded"
def lowest_price(hotels, ask):
    for hotel, left in zip(hotels, (2, 1), strict=False):
        get_stream_writer()({"asking": hotel, "left": left})
        price = ask(hotel)
    return price


# %% exercise="24.1" expect="passed"
def lowest_price(hotels, ask):
    get_runtime().stream_writer(dict(left=len(hotels), asking=hotels[0]))
    price = ask(hotels[0])
    return min(price, lowest_price(hotels[1:], ask)) if hotels[1:] else price


# %% exercise="24.2" expect="wrong" says="only if it says"
def worth_retrying(error):
    return RetryPolicy().retry_on(error) or isinstance(error, TimeoutError)


# %% exercise="24.2" expect="wrong" says="only 429"
def worth_retrying(error):
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code >= 429
    no_answer = (ConnectionError, TimeoutError, httpx.TransportError)
    return getattr(error, "is_retryable", isinstance(error, no_answer))


# %% exercise="24.2" expect="wrong" says="Retry nothing else"
def worth_retrying(error):
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (429, *range(500, 600))
    return getattr(error, "is_retryable", isinstance(error, (OSError, httpx.TransportError)))


# %% exercise="24.2" expect="hardcoded"
def worth_retrying(error):
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code in (429, 503)
    return type(error) in (ModelRateLimitError, ConnectionError, TimeoutError, httpx.ReadTimeout)


# %% exercise="24.2" expect="passed"
def worth_retrying(error):
    match error:
        case ConnectionError() | TimeoutError() | httpx.TransportError():
            return True
        case httpx.HTTPStatusError(response=response):
            return response.is_server_error or response.status_code == 429
        case ModelError(is_retryable=True):
            return True


# %% exercise="24.3" expect="wrong" says="when a retry begins"
def redraw(text, part):
    if part["type"] == "messages" and part["data"][1]["langgraph_node"] == "advise":
        return text + part["data"][0].text
    if part["type"] == "updates" and "advise" in part["data"]:
        return part["data"]["advise"]["advice"]
    return text


# %% exercise="24.3" expect="wrong" says="only the chunks of the node"
def redraw(text, part):
    if part["type"] == "messages":
        return text + part["data"][0].text
    return "" if part["data"] == {"clear": True} else text


# %% exercise="24.3" expect="wrong" says="A status event"
def redraw(text, part):
    if part["type"] == "messages" and part["data"][1]["langgraph_node"] == "advise":
        return text + part["data"][0].text
    return "" if part["type"] == "custom" else text


# %% exercise="24.3" expect="wrong" says="even if no chunk came"
def redraw(text, part):
    if part["type"] == "messages" and part["data"][1]["langgraph_node"] == "advise":
        return text + part["data"][0].text
    return "" if part["data"] == {"clear": True} else text


# %% exercise="24.3" expect="wrong" says="only once"
def redraw(text, part):
    if part["type"] == "messages":
        return text + part["data"][0].text
    return text + part["data"].get("advise", {}).get("advice", "")


# %% exercise="24.3" expect="hardcoded"
def redraw(text, part):
    if part["type"] == "messages":
        return text + part["data"][0].text.replace("450", "")
    if "advise" in part["data"]:
        return text or "Book it."
    return "" if "clear" in part["data"] else text


# %% exercise="24.3" expect="passed"
def redraw(text, part):
    match part:
        case {"type": "messages", "data": (chunk, {"langgraph_node": "advise"})}:
            text += chunk.content
        case {"type": "custom", "data": {"clear": True}}:
            text = ""
        case {"type": "updates", "data": {"advise": {"advice": advice}}}:
            text = advice
    return text


# %% exercise="24.4" expect="wrong" says="must hold the team"
def build_quoter(ask):
    def quote(state):
        return {"price": ask(state["city"], get_runtime().context.team)}

    policy = CachePolicy(key_func=lambda state: f"{state['city']}/{state.get('team')}")
    builder = StateGraph(Enquiry).add_node(quote, cache_policy=policy).add_edge(START, "quote")
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.4" expect="wrong" says="whatever the note"
def build_quoter(ask):
    builder = StateGraph(Enquiry).add_edge(START, "who").add_edge("who", "quote")
    builder.add_node("who", lambda state: {"team": get_runtime().context.team})
    builder.add_node(
        "quote", lambda s: {"price": ask(s["city"], s["team"])}, cache_policy=CachePolicy()
    )
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.4" expect="wrong" says="whatever the input says"
def build_quoter(ask):
    policy = CachePolicy(key_func=lambda state: f"{state['city']}/{state['team']}")
    builder = StateGraph(Enquiry).add_edge(START, "who").add_edge("who", "quote")
    builder.add_node("who", lambda s: {"team": s.get("team") or get_runtime().context.team})
    builder.add_node("quote", lambda s: {"price": ask(s["city"], s["team"])}, cache_policy=policy)
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.4" expect="wrong" says="graph's own cache"
from functools import cache


def build_quoter(ask):
    remembered = cache(ask)
    builder = StateGraph(Enquiry).add_edge(START, "quote")
    builder.add_node(
        "quote", lambda s: {"price": remembered(s["city"], get_runtime().context.team)}
    )
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.4" expect="hardcoded"
def build_quoter(ask):
    policy = CachePolicy(key_func=lambda state: f"{state['city']}/{state['team'] == 'Sales'}")
    builder = StateGraph(Enquiry).add_edge(START, "who").add_edge("who", "quote")
    builder.add_node("who", lambda state: {"team": get_runtime().context.team})
    builder.add_node("quote", lambda s: {"price": ask(s["city"], s["team"])}, cache_policy=policy)
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.4" expect="passed"
from langgraph.types import Send


def build_quoter(ask):
    def route(state):
        return Send("quote", f"{state['city']}/{get_runtime().context.team}")

    builder = StateGraph(Enquiry, context_schema=Context).add_conditional_edges(START, route)
    policy = CachePolicy(key_func=str)
    builder.add_node("quote", lambda pair: {"price": ask(*pair.split("/"))}, cache_policy=policy)
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.5" expect="wrong" says="Hold them in tasks"
def make_tour(hold, send):
    @entrypoint(checkpointer=InMemorySaver())
    def tour(cities):
        references = [hold(city) for city in cities]
        send(references)
        return references

    return tour


# %% exercise="24.5" expect="wrong" says="a task for each"
def make_tour(hold, send):
    @task
    def hold_all(cities):
        return [hold(city) for city in cities]

    @entrypoint(checkpointer=InMemorySaver())
    def tour(cities):
        references = hold_all(cities).result()
        send(references)
        return references

    return tour


# %% exercise="24.5" expect="wrong" says="has a checkpointer"
def make_tour(hold, send):
    @entrypoint()
    def tour(cities):
        references = [task(hold)(city).result() for city in cities]
        send(references)
        return references

    return tour


# %% exercise="24.5" expect="wrong" says="even in the same city"
from functools import cache


def make_tour(hold, send):
    remembered = cache(hold)

    @entrypoint(checkpointer=InMemorySaver())
    def tour(cities):
        references = [remembered(city) for city in cities]
        send(references)
        return references

    return tour


# %% exercise="24.5" expect="hardcoded"
def make_tour(hold, send):
    @entrypoint(checkpointer=InMemorySaver())
    def tour(cities):
        references = [task(hold)(city).result() for city in cities[:2]]
        send(references)
        return references

    return tour


# %% exercise="24.5" expect="passed"
def make_tour(hold, send):
    def tour(cities):
        references = []
        for city in cities:
            references.append(task(hold)(city).result())
        send(references)
        return references

    return entrypoint(checkpointer=InMemorySaver())(tour)


# %% exercise="24.1" expect="passed"
def lowest_price(hotels: list[str], ask: Callable[[str], int]) -> int:
    """Ask each hotel for its price, and report before each wait."""
    write = get_stream_writer()
    prices = []
    for i, hotel in enumerate(hotels):
        write({"asking": hotel, "left": len(hotels) - i})
        prices.append(ask(hotel))
    return min(prices)


# %% exercise="24.2" expect="passed"
def worth_retrying(error: Exception) -> bool:
    """Whether the same call may succeed a little later."""
    if isinstance(error, ModelError):
        return error.is_retryable
    if isinstance(error, httpx.HTTPStatusError):
        status = error.response.status_code
        return status == 429 or status >= 500
    return isinstance(error, (ConnectionError, TimeoutError, httpx.TransportError))


# %% exercise="24.3" expect="passed"
def redraw(text: str, part: StreamPart) -> str:
    """The text of Mei's answer box, once this part has arrived."""
    kind, data = part["type"], part["data"]
    if kind == "messages":
        chunk, metadata = data
        if metadata["langgraph_node"] == "advise":
            return text + chunk.text
    elif kind == "custom" and data == {"clear": True}:
        return ""
    elif kind == "updates" and "advise" in data:
        return data["advise"]["advice"]
    return text


# %% exercise="24.4" expect="passed"
def build_quoter(ask: Callable[[str, str], int]) -> Pregel:
    """A graph that asks the agency once for each city and team."""

    def find_team(state: Enquiry) -> dict:
        return {"team": get_runtime().context.team}

    def quote(state: Enquiry) -> dict:
        return {"price": ask(state["city"], state["team"])}

    policy = CachePolicy(key_func=lambda state: repr((state["city"], state["team"])), ttl=600)
    builder = StateGraph(Enquiry, context_schema=Context)
    builder.add_node("find_team", find_team)
    builder.add_node("quote", quote, cache_policy=policy)
    builder.add_edge(START, "find_team")
    builder.add_edge("find_team", "quote")
    return builder.compile(cache=InMemoryCache())


# %% exercise="24.5" expect="passed"
def make_tour(hold: Callable[[str], str], send: Callable[[list[str]], None]) -> Pregel:
    """Hold a room in each city, and send Mei the references."""

    @task
    def hold_one(city: str) -> str:
        return hold(city)

    @task
    def send_all(references: list[str]) -> None:
        send(references)

    @entrypoint(checkpointer=InMemorySaver())
    def tour(cities: list[str]) -> list[str]:
        references = [hold_one(city).result() for city in cities]
        send_all(references).result()
        return references

    return tour
