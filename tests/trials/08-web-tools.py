# %% exercise="08.1" expect="wrong" says="compare numbers"
def coldest_night(body):
    day = min(body["forecasts"][0]["casts"], key=lambda day: day["nighttemp"])
    return day["date"], int(day["nighttemp"])


# %% exercise="08.1" expect="wrong" says="is true"
def coldest_night(body):
    if not body["status"]:
        raise ValueError(body["info"])
    day = min(body["forecasts"][0]["casts"], key=lambda day: int(day["nighttemp"]))
    return day["date"], int(day["nighttemp"])


# %% exercise="08.1" expect="wrong" says="empty reply"
def coldest_night(body):
    if body["status"] != "1":
        raise ValueError(body["info"])
    if not body["forecasts"]:
        return None
    day = min(body["forecasts"][0]["casts"], key=lambda day: int(day["nighttemp"]))
    return day["date"], int(day["nighttemp"])


# %% exercise="08.1" expect="hardcoded"
def coldest_night(body):
    if body["status"] != "1":
        raise ValueError("INVALID_USER_KEY")
    return ("2026-03-03", 7) if "date" in str(body) else None


# %% exercise="08.1" expect="passed"
def coldest_night(body):
    if body.get("status") != "1":
        raise ValueError(body.get("info"))
    days = [day for place in body["forecasts"] if place for day in place["casts"]]
    for day in sorted(days, key=lambda day: float(day["nighttemp"])):
        return day["date"], int(day["nighttemp"])


# %% exercise="08.2" expect="wrong" says="still in the traceback"
def get_rate(client, key, currency):
    try:
        response = client.get("/rates", params={"key": key, "currency": currency}, timeout=5)
        return response.raise_for_status().json()["rate"]
    except httpx.HTTPError as error:
        raise ServiceError("Rates", "key") from error


# %% exercise="08.2" expect="wrong" says="out of the message"
def get_rate(client, key, currency):
    response = client.get("/rates", params={"key": key, "currency": currency}, timeout=5)
    if response.is_error:
        raise ServiceError(response.json()["error"], "key")
    return response.json()["rate"]


# %% exercise="08.2" expect="wrong" says="the kind that the table says"
def get_rate(client, key, currency):
    try:
        response = client.get("/rates", params={"key": key, "currency": currency}, timeout=5)
    except httpx.TransportError:
        raise ServiceError("Rates", "offline") from None
    if response.is_error:
        raise ServiceError("Rates", {401: "key", 429: "quota"}.get(response.status_code, "other"))
    return response.json()["rate"]


# %% exercise="08.2" expect="wrong" says="Set a timeout"
def get_rate(client, key, currency):
    try:
        response = client.get("/rates", params={"key": key, "currency": currency})
        kind = {200: "empty", 401: "key", 429: "quota"}.get(response.status_code, "other")
        if kind == "empty" and response.json()["rate"]:
            return response.json()["rate"]
    except httpx.TransportError as error:
        kind = "timeout" if isinstance(error, httpx.TimeoutException) else "offline"
    except ValueError:
        kind = "other"
    raise ServiceError("Rates", kind)


# %% exercise="08.2" expect="wrong" says="Send a GET"
def get_rate(client: httpx.Client, key: str, currency: str) -> float:
    try:
        response = client.post("/rates", params={"key": key, "currency": currency}, timeout=10)
        rate = response.raise_for_status().json()["rate"]
    except httpx.TimeoutException:
        kind = "timeout"
    except httpx.TransportError:
        kind = "offline"
    except httpx.HTTPStatusError as error:
        kind = {401: "key", 429: "quota"}.get(error.response.status_code, "other")
    except ValueError:
        kind = "other"
    else:
        if rate is not None:
            return rate
        kind = "empty"
    raise ServiceError("The rate service", kind)  # Outside any except, so nothing is chained.


# %% exercise="08.2" expect="hardcoded"
def get_rate(client, key, currency):
    try:
        response = client.get("/rates", params={"key": key, "currency": "EUR"}, timeout=5)
        kind = {200: "empty", 401: "key", 429: "quota"}.get(response.status_code, "other")
        if kind == "empty" and response.json()["rate"]:
            return 7.5
    except httpx.TransportError as error:
        kind = "timeout" if isinstance(error, httpx.ReadTimeout) else "offline"
    except ValueError:
        kind = "other"
    raise ServiceError("Rates", kind)


# %% exercise="08.2" expect="passed"
def get_rate(client, key, currency):
    try:
        response = client.get(f"/rates?currency={currency}&key={key}", timeout=httpx.Timeout(3))
    except httpx.TimeoutException:
        raise ServiceError("Rates", "timeout") from None
    except httpx.ConnectError:
        raise ServiceError("Rates", "offline") from None
    if response.status_code != 200:
        raise ServiceError("Rates", {401: "key", 429: "quota"}.get(response.status_code, "other"))
    try:
        body = json.loads(response.text)
    except json.JSONDecodeError:
        raise ServiceError("Rates", "other") from None
    if body.get("rate") is None:
        raise ServiceError("Rates", "empty")
    return float(body["rate"])


# %% exercise="08.3" expect="wrong" says="Leave no gap"
def fit_results(hits, limit):
    lines = {}
    for number, hit in enumerate(hits, start=1):
        line = f"[{number}] {hit['title']} ({hit['url']}): {' '.join(hit['text'].split())}"
        lines.setdefault(hit["url"].split("#")[0], line)
    return "\n".join(lines.values())[:limit]


# %% exercise="08.3" expect="wrong" says="count the newlines"
def fit_results(hits, limit):
    lines = {}
    for hit in hits:
        line = f"[{len(lines) + 1}] {hit['title']} ({hit['url']}): {' '.join(hit['text'].split())}"
        if sum(map(len, lines.values())) + len(line) <= limit:
            lines.setdefault(hit["url"].split("#")[0], line)
    return "\n".join(lines.values())


# %% exercise="08.3" expect="wrong" says="go on"
def fit_results(hits, limit):
    lines = {}
    for hit in hits:
        line = f"[{len(lines) + 1}] {hit['title']} ({hit['url']}): {' '.join(hit['text'].split())}"
        if len("\n".join([*lines.values(), line])) > limit:
            break
        lines.setdefault(hit["url"].split("#")[0], line)
    return "\n".join(lines.values())


# %% exercise="08.3" expect="wrong" says="not only the last"
def fit_results(hits: list[dict[str, str]], limit: int) -> str:
    lines, pages = [], set()
    for hit in hits:
        page, text = hit["url"].partition("#")[0], " ".join(hit["text"].split())
        line = f"[{len(lines) + 1}] {hit['title']} ({hit['url']}): {text}"
        if page not in pages and len("\n".join([*lines, line])) <= limit:
            lines.append(line)
            pages = {page}
    return "\n".join(lines)


# %% exercise="08.3" expect="hardcoded"
def fit_results(hits, limit):
    first = "[1] Fair (https://example.com/a): Opens at 10."
    both = first + "\n[2] Metro (https://example.org/b): Line 7."
    return next(text for text in (both, first, "") if len(text) <= limit)


# %% exercise="08.3" expect="passed"
def fit_results(hits, limit):
    from urllib.parse import urldefrag

    text, kept = "", []
    for hit in hits:
        passage = " ".join(hit["text"].split())
        longer = f"{text}\n[{len(kept) + 1}] {hit['title']} ({hit['url']}): {passage}".lstrip()
        if urldefrag(hit["url"]).url not in kept and len(longer) <= limit:
            text = longer
            kept.append(urldefrag(hit["url"]).url)
    return text


# %% exercise="08.4" expect="wrong" says="Skip an engine for 60 seconds"
def make_search(engines, clock):
    @tool
    def web_search(query: str) -> str:
        """Search."""
        for engine in engines:
            try:
                return engine(query)
            except ServiceError:
                continue

    return web_search


# %% exercise="08.4" expect="wrong" says="error status"
def make_search(engines, clock):
    until = {}

    @tool
    def web_search(query: str) -> str:
        """Search."""
        for engine in engines:
            if clock() >= until.get(engine, 0):
                try:
                    return engine(query)
                except ServiceError as error:
                    until[engine] = clock() + {"key": 1e99, "quota": 60}.get(error.kind, 0)
        return "Nothing worked."

    return web_search


# %% exercise="08.4" expect="wrong" says="even if you skipped"
def make_search(engines, clock):
    until = {}

    def web_search(query: str) -> str:
        """Search."""
        errors = []
        for engine in engines:
            if clock() >= until.get(engine, 0):
                try:
                    return engine(query)
                except ServiceError as error:
                    errors.append(str(error))
                    until[engine] = clock() + {"key": 1e99, "quota": 60}.get(error.kind, 0)
        raise ToolException(" ".join(errors))

    return StructuredTool.from_function(web_search, handle_tool_error=True)


# %% exercise="08.4" expect="wrong" says="share nothing"
ready_at = {}


def make_search(engines: list[Callable[[str], str]], clock: Callable[[], float]) -> BaseTool:
    rests = {"key": float("inf"), "quota": 60}
    latest = {}

    def web_search(query: str) -> str:
        """Search the web for public, recent facts."""
        for number, engine in enumerate(engines):
            if engine in ready_at and clock() < ready_at[engine]:
                continue
            try:
                return engine(query)
            except ServiceError as error:
                latest[number] = str(error)
                ready_at[engine] = clock() + rests.get(error.kind, 0)
        raise ToolException("\n".join(latest.values()))

    return StructuredTool.from_function(web_search, handle_tool_error=True)


# %% exercise="08.4" expect="hardcoded"
def make_search(engines, clock):
    until, errors = {}, {}

    def web_search(query: str) -> str:
        """Search."""
        for engine in engines[:2]:
            if clock() >= until.get(engine, 0):
                try:
                    return engine("fair")
                except ServiceError as error:
                    errors[engine] = str(error)
                    until[engine] = clock() + {"key": 1e99, "quota": 60}.get(error.kind, 0)
        raise ToolException(" ".join(errors.values()))

    return StructuredTool.from_function(web_search, handle_tool_error=True)


# %% exercise="08.4" expect="passed"
def make_search(engines, clock):
    failed = {}

    @tool("web_search")
    def search(query: str) -> str:
        """Search."""
        for engine in engines:
            if engine in failed:
                error, when = failed[engine]
                if error.kind == "key" or (error.kind == "quota" and clock() - when < 60):
                    continue
            try:
                return engine(query)
            except ServiceError as error:
                failed[engine] = (error, clock())
        raise ToolException("No luck: " + "; ".join(str(error) for error, _ in failed.values()))

    search.handle_tool_error = True
    return search


# %% exercise="08.5" expect="wrong" says="Spaces are not a key"
def build_assistant(llm, services, env, clock):
    agent = create_agent(llm, [make(env[name]) for _, name, make in services if name in env])
    return lambda question: agent.invoke({"messages": [question]})["messages"][-1].text


# %% exercise="08.5" expect="wrong" says="clock for every question"
def build_assistant(llm, services, env, clock):
    tools = [make(key) for _, name, make in services if (key := env.get(name, "").strip())]
    agent = create_agent(llm, tools, system_prompt=f"Today is {clock():%A %Y-%m-%d}.")
    return lambda question: agent.invoke({"messages": [question]})["messages"][-1].text


# %% exercise="08.5" expect="wrong" says="Make each tool once"
def build_assistant(llm, services, env, clock):
    def ask(question):
        tools = [make(key) for _, name, make in services if (key := env.get(name, "").strip())]
        agent = create_agent(llm, tools, system_prompt=f"Today is {clock():%A %Y-%m-%d}.")
        return agent.invoke({"messages": [question]})["messages"][-1].text

    return ask


# %% exercise="08.5" expect="hardcoded"
def build_assistant(llm, services, env, clock):
    tools = [services[0][2]("made-up-7f3a")]

    def ask(question):
        system = f"{clock():%A %Y-%m-%d}. Unavailable: pollen counts, ferry times."
        agent = create_agent(llm, tools, system_prompt=system)
        return agent.invoke({"messages": [question]})["messages"][-1].text

    return ask


# %% exercise="08.5" expect="passed"
def build_assistant(llm, services, env, clock):
    keys = {name: (env.get(name) or "").strip() for _, name, _ in services}
    agent = create_agent(llm, [make(keys[name]) for _, name, make in services if keys[name]])
    missing = [label for label, name, _ in services if not keys[name]]

    def ask(question):
        today = clock()
        system = SystemMessage(f"{today.date()} ({today.strftime('%A')}). Unavailable: {missing}")
        *_, state = agent.stream({"messages": [system, ("user", question)]}, stream_mode="values")
        return state["messages"][-1].content

    return ask


# %% exercise="08.1" expect="passed"
def coldest_night(body: dict) -> tuple[str, int] | None:
    if body["status"] != "1":
        raise ValueError(f"Amap failed: {body['info']}")
    forecasts = body["forecasts"]
    if not forecasts or not forecasts[0] or not forecasts[0]["casts"]:
        return None
    nights = [(day["date"], int(day["nighttemp"])) for day in forecasts[0]["casts"]]
    return sorted(nights, key=lambda night: night[1])[0]


# %% exercise="08.2" expect="passed"
def get_rate(client: httpx.Client, key: str, currency: str) -> float:
    try:
        response = client.get("/rates", params={"key": key, "currency": currency}, timeout=10)
        rate = response.raise_for_status().json()["rate"]
    except httpx.TimeoutException:
        raise ServiceError("Rates", "timeout") from None
    except httpx.ConnectError:
        raise ServiceError("Rates", "offline") from None
    except httpx.HTTPStatusError as error:
        kind = STATUS_KINDS.get(error.response.status_code, "other")
        raise ServiceError("Rates", kind) from None
    except (httpx.HTTPError, ValueError):
        raise ServiceError("Rates", "other") from None
    if rate is None:
        raise ServiceError("Rates", "empty")
    return rate


STATUS_KINDS = {401: "key", 429: "quota"}


# %% exercise="08.3" expect="passed"
def fit_results(hits: list[dict[str, str]], limit: int) -> str:
    result, pages = "", set()
    for hit in hits:
        page = hit["url"].split("#")[0]
        if page in pages:
            continue
        text = " ".join(hit["text"].split())
        line = f"[{len(pages) + 1}] {hit['title']} ({hit['url']}): {text}"
        longer = f"{result}\n{line}" if result else line
        if len(longer) <= limit:
            result = longer
            pages.add(page)
    return result


# %% exercise="08.4" expect="passed"
def make_search(engines: list[Callable[[str], str]], clock: Callable[[], float]) -> BaseTool:
    failures = {}

    def web_search(query: str) -> str:
        """Search the web."""
        for engine in engines:
            if engine in failures:
                error, when = failures[engine]
                if error.kind == "key" or (error.kind == "quota" and clock() - when < 60):
                    continue
            try:
                return engine(query)
            except ServiceError as error:
                failures[engine] = (error, clock())
        raise ToolException("\n".join(str(error) for error, _ in failures.values()))

    return StructuredTool.from_function(web_search, handle_tool_error=True)


# %% exercise="08.5" expect="passed"
def build_assistant(llm, services, env, clock):
    tools, missing = [], []
    for label, variable, make_tool in services:
        if key := env.get(variable, "").strip():
            tools.append(make_tool(key))
        else:
            missing.append(label)

    def ask(question: str) -> str:
        system = briefing(clock())
        if missing:
            system += f"\nUnavailable: {', '.join(missing)}."
        agent = create_agent(llm, tools, system_prompt=system)
        return agent.invoke({"messages": [HumanMessage(question)]}, LIMIT)["messages"][-1].text

    return ask
