# %% exercise="09.1" expect="wrong" says="two values in the schema"
def expenses_server(claims):
    server = FastMCP("expenses")

    @server.tool()
    def submit_claim(name: str, kind: str, yuan: float) -> str:
        """Claim a hotel or a meal."""
        claims.append((name, kind, yuan))
        return "Done."

    return server


# %% exercise="09.1" expect="wrong" says="returned text counts as a success"
def expenses_server(claims):
    server = FastMCP("expenses")

    @server.tool()
    def submit_claim(name: str, kind: Literal["hotel", "meal"], yuan: float) -> str:
        """Claim an expense."""
        limit = 400 if kind == "hotel" else 100
        if not 0 < yuan <= limit:
            return f"The limit is {limit}."
        claims.append((name, kind, yuan))
        return "Done."

    return server


# %% exercise="09.1" expect="wrong" says="@server.tool()"
def expenses_server(claims):
    @tool
    def submit_claim(name: str, kind: Literal["hotel", "meal"], yuan: float) -> str:
        """Claim an expense."""
        return "Done."

    return FastMCP("expenses")


# %% exercise="09.1" expect="wrong" says="less than one yuan"
def expenses_server(claims: list[tuple[str, str, float]]) -> FastMCP:
    server = FastMCP("expenses")

    @server.tool()
    def submit_claim(name: str, kind: Literal["hotel", "meal"], yuan: float) -> str:
        """Claim the cost of one hotel night or one meal for a colleague."""
        limit = {"hotel": 400, "meal": 100}[kind]
        if not 1 <= yuan <= limit:
            raise ValueError(f"A {kind} claim must be above 0 and at most {limit} yuan.")
        claims.append((name, kind, yuan))
        return "Claim received."

    return server


# %% exercise="09.1" expect="hardcoded"
def expenses_server(claims):
    server = FastMCP("expenses")

    @server.tool()
    def submit_claim(name: str, kind: Literal["hotel", "meal"], yuan: float) -> str:
        """Claim an expense."""
        if not 0 < yuan <= 400:
            raise ValueError("The limit is 400.")
        claims.append((name, kind, yuan))
        return "Done."

    return server


# %% exercise="09.1" expect="passed"
from enum import StrEnum


class Kind(StrEnum):
    MEAL = "meal"
    HOTEL = "hotel"


def expenses_server(claims):
    async def submit(name: str, kind: Kind, yuan: Annotated[float, Field(gt=0)]):
        limit = 100 if kind is Kind.MEAL else 400
        if yuan > limit:
            raise RuntimeError(f"Over {limit}")
        claims.append((name, kind.value, yuan))
        return "OK"

    server = FastMCP()
    server.add_tool(submit, name="submit_claim", description="File an expense.")
    return server


# %% exercise="09.2" expect="wrong" says="Skip blocks"
async def call_text(session, name, arguments):
    result = await session.call_tool(name, arguments)
    return "\n".join(block.text for block in result.content)


# %% exercise="09.2" expect="wrong" says="when the result has isError"
async def call_text(session, name, arguments):
    result = await session.call_tool(name, arguments)
    return "\n".join(block.text for block in result.content if block.type == "text")


# %% exercise="09.2" expect="wrong" says="only if isError"
async def call_text(session, name, arguments):
    result = await session.call_tool(name, arguments)
    text = "\n".join(block.text for block in result.content if block.type == "text")
    if text.startswith("Error"):
        raise RuntimeError(text)
    return text


# %% exercise="09.2" expect="wrong" says="several blocks too"
async def call_text(session: ClientSession, name: str, arguments: dict[str, Any]) -> str:
    result = await session.call_tool(name, arguments)
    text = "\n".join(block.text for block in result.content if block.type == "text")
    if result.isError:
        raise RuntimeError(result.content)
    return text


# %% exercise="09.2" expect="hardcoded"
async def call_text(session, name, arguments):
    result = await session.call_tool(name, arguments)
    text = "\n".join(block.text for block in result.content if block.type == "text")
    if "not free" in text:
        raise RuntimeError(text)
    return text


# %% exercise="09.2" expect="passed"
async def call_text(session, name, arguments):
    result = (await session.call_tool(name=name, arguments=arguments)).model_dump()
    lines = [block["text"] for block in result["content"] if "text" in block]
    if not result["isError"]:
        return "\n".join(lines)
    raise RuntimeError("\n".join(lines))


# %% exercise="09.3" expect="wrong" says="Name each tool"
async def pick_tools(sessions, allowed):
    return [
        each
        for server, wanted in allowed.items()
        for each in await load_mcp_tools(sessions[server])
        if each.name in wanted
    ]


# %% exercise="09.3" expect="wrong" says="lacks an allowed tool"
async def pick_tools(sessions, allowed):
    return [
        each.model_copy(update={"name": f"{server}_{each.name}"})
        for server, wanted in allowed.items()
        for each in await load_mcp_tools(sessions[server])
        if each.name in wanted
    ]


# %% exercise="09.3" expect="wrong" says="contributes nothing"
async def pick_tools(sessions, allowed):
    return [
        each.model_copy(update={"name": f"{server}_{each.name}"})
        for server, session in sessions.items()
        for each in await load_mcp_tools(session)
        if each.name in allowed[server]
    ]


# %% exercise="09.3" expect="hardcoded"
async def pick_tools(sessions, allowed):
    if "order_tea" in allowed.get("east", []):
        raise ValueError("order_tea")
    return [
        each.model_copy(update={"name": f"{server}_{each.name}"})
        for server, wanted in allowed.items()
        for each in await load_mcp_tools(sessions[server])
        if each.name in wanted
    ]


# %% exercise="09.3" expect="passed"
async def pick_tools(sessions, allowed):
    picked = []
    lists = await asyncio.gather(*map(load_mcp_tools, sessions.values()))
    for server, tools in zip(sessions, lists, strict=True):
        wanted = set(allowed.get(server, ()))
        if missing := wanted - {each.name for each in tools}:
            raise ValueError(f"Missing: {missing}")
        for each in tools:
            if each.name in wanted:
                each.name = f"{server}_{each.name}"
                picked.insert(0, each)
    return picked


# %% exercise="09.4" expect="wrong" says="Keep every session open"
async def assist(llm, open_session, servers, local_tools, question):
    tools = list(local_tools)
    for name in servers:
        async with open_session(name) as session:
            tools += await load_mcp_tools(session)
    state = await create_agent(llm, tools).ainvoke({"messages": [question]})
    return state["messages"][-1].text


# %% exercise="09.4" expect="wrong" says="with ainvoke"
async def assist(llm, open_session, servers, local_tools, question):
    tools = list(local_tools)
    async with AsyncExitStack() as stack:
        for name in servers:
            tools += await load_mcp_tools(await stack.enter_async_context(open_session(name)))
        return create_agent(llm, tools).invoke({"messages": [question]})["messages"][-1].text


# %% exercise="09.4" expect="wrong" says="caller's list"
async def assist(llm, open_session, servers, local_tools, question):
    async with AsyncExitStack() as stack:
        for name in servers:
            local_tools += await load_mcp_tools(await stack.enter_async_context(open_session(name)))
        state = await create_agent(llm, local_tools).ainvoke({"messages": [question]})
    return state["messages"][-1].text


# %% exercise="09.4" expect="wrong" says="whatever it raises"
async def assist(llm, open_session, servers, local_tools, question):
    tools, down = list(local_tools), []
    async with AsyncExitStack() as stack:
        for name in servers:
            try:
                tools += await load_mcp_tools(await stack.enter_async_context(open_session(name)))
            except ConnectionError:
                down.append(name)
        agent = create_agent(llm, tools, system_prompt=f"Down: {down}")
        return (await agent.ainvoke({"messages": [question]}))["messages"][-1].text


# %% exercise="09.4" expect="hardcoded"
async def assist(llm, open_session, servers, local_tools, question):
    tools = list(local_tools)
    async with AsyncExitStack() as stack:
        for name in {"wing-a", "wing-b"} & set(servers):
            tools += await load_mcp_tools(await stack.enter_async_context(open_session(name)))
        agent = create_agent(llm, tools, system_prompt="Down: wing-c, wing-d")
        return (await agent.ainvoke({"messages": [question]}))["messages"][-1].text


# %% exercise="09.4" expect="passed"
async def assist(llm, open_session, servers, local_tools, question, down=()):
    if not servers:
        notice = [SystemMessage(f"Unavailable: {', '.join(down)}")] if down else []
        start = {"messages": [*notice, ("user", question)]}
        states = [
            s async for s in create_agent(llm, local_tools).astream(start, stream_mode="values")
        ]
        return states[-1]["messages"][-1].content
    first, *rest = servers
    session = None
    try:
        async with open_session(first) as session:
            tools = [*await load_mcp_tools(session), *local_tools]
            return await assist(llm, open_session, rest, tools, question, down)
    except Exception:
        if session is not None:
            raise
    return await assist(llm, open_session, rest, local_tools, question, (*down, first))


# %% exercise="09.1" expect="passed"
def expenses_server(claims: list[tuple[str, str, float]]) -> FastMCP:
    server = FastMCP("expenses")

    @server.tool()
    def submit_claim(name: str, kind: Literal["hotel", "meal"], yuan: float) -> str:
        """File an expense claim."""
        limit = 400 if kind == "hotel" else 100
        if not 0 < yuan <= limit:
            raise ValueError(f"A {kind} claim must be above 0 and at most {limit} yuan.")
        claims.append((name, kind, yuan))
        return "Filed."

    return server


# %% exercise="09.2" expect="passed"
async def call_text(session: ClientSession, name: str, arguments: dict[str, Any]) -> str:
    result = await session.call_tool(name, arguments)
    text = "\n".join(block.text for block in result.content if block.type == "text")
    if result.isError:
        raise RuntimeError(text)
    return text


# %% exercise="09.3" expect="passed"
async def pick_tools(sessions, allowed):
    picked = []
    for server, names in allowed.items():
        tools = {each.name: each for each in await load_mcp_tools(sessions[server])}
        for name in names:
            if name not in tools:
                raise ValueError(f"{server} has no tool {name}.")
            tools[name].name = f"{server}_{name}"
            picked.append(tools[name])
    return picked


# %% exercise="09.4" expect="passed"
async def assist(llm, open_session, servers, local_tools, question):
    tools, down = list(local_tools), []
    async with AsyncExitStack() as stack:
        for name in servers:
            try:
                session = await stack.enter_async_context(open_session(name))
            except Exception:
                down.append(name)
            else:
                tools += await load_mcp_tools(session)
        system = SYSTEM + (f" Unavailable: {', '.join(down)}." if down else "")
        agent = create_agent(llm, tools, system_prompt=system)
        state = await agent.ainvoke({"messages": [HumanMessage(question)]})
    return state["messages"][-1].text
