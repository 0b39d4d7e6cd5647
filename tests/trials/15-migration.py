# %% exercise="15.1" expect="wrong" says="no deprecated code"
def new_desk(llm):
    return RunnableLambda(lambda inputs: old_desk(llm).invoke(inputs))


# %% exercise="15.1" expect="wrong" says="no deprecated code"
def new_desk(llm):
    def draft(inputs):
        topic = (SORT | llm).invoke(inputs).text
        return LLMChain(llm=llm, prompt=DRAFT).predict(topic=topic, **inputs)

    return RunnablePassthrough.assign(reply=draft)


# %% exercise="15.1" expect="wrong" says="topic out of its result"
def new_desk(llm):
    text = llm | StrOutputParser()
    return RunnablePassthrough.assign(topic=SORT | text).assign(reply=DRAFT | text)


# %% exercise="15.1" expect="wrong" says="topic as plain text"
def new_desk(llm):
    drafted = RunnablePassthrough.assign(topic=SORT | llm) | DRAFT | llm | StrOutputParser()
    return RunnablePassthrough.assign(reply=drafted)


# %% exercise="15.1" expect="wrong" says="Return a dict"
def new_desk(llm):
    text = llm | StrOutputParser()
    return RunnablePassthrough.assign(topic=SORT | text) | DRAFT | text


# %% exercise="15.1" expect="hardcoded"
def new_desk(llm):
    text = llm | StrOutputParser()
    chain = RunnablePassthrough.assign(topic=SORT | text).assign(reply=DRAFT | text)
    return chain.pick(["name", "request", "ticket", "reply"])


# %% exercise="15.1" expect="passed"
def new_desk(llm):
    def run(inputs):
        topic = llm.invoke(SORT.format(request=inputs["request"])).content
        pieces = llm.stream(DRAFT.invoke({**inputs, "topic": topic}))
        return {**inputs, "reply": "".join(piece.text for piece in pieces)}

    return RunnableLambda(run)


# %% exercise="15.2" expect="wrong" says="not on the old one"
class Claim(OldClaim):
    pass


# %% exercise="15.2" expect="wrong" says="before or after"
class Claim(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    receipt: str
    cost_centre: str = Field(pattern=r"[A-Z]{2}\d{2}$")
    yuan: float = Field(gt=0)
    client: str | None = None


# %% exercise="15.2" expect="wrong" says="becomes a string"
class Claim(BaseModel):
    receipt: str | int
    cost_centre: str = Field(pattern=r"^[A-Z]{2}\d{2}$")
    yuan: float = Field(gt=0)
    client: str | None = None


# %% exercise="15.2" expect="hardcoded"
class Claim(BaseModel):
    receipt: str = Field(coerce_numbers_to_str=True)
    cost_centre: str = Field(pattern="^FI07$")
    yuan: float = Field(gt=0)
    client: str | None = None


# %% exercise="15.2" expect="passed"
class Claim(BaseModel):
    client: str | None = Field(default=None)
    receipt: str
    cost_centre: str = Field(pattern="[A-Z][A-Z][0-9][0-9]", max_length=4)
    yuan: float = Field(gt=0)

    @field_validator("receipt", mode="before")
    @classmethod
    def as_text(cls, value):
        return str(value) if isinstance(value, int) else value


# %% exercise="15.3" expect="wrong" says="no deprecated code"
def new_chat(llm, turns, saver):
    return old_chat(llm, turns, {})


# %% exercise="15.3" expect="wrong" says="last `turns` turns"
def new_chat(llm, turns, saver):
    agent = create_agent(llm, system_prompt=ROLE, checkpointer=saver)

    def ask(user, text):
        config = {"configurable": {"thread_id": user}}
        return agent.invoke({"messages": [text]}, config)["messages"][-1].text

    return ask


# %% exercise="15.3" expect="wrong" says="whose call failed"
def new_chat(llm, turns, saver):
    def respond(state):
        return {"messages": llm.invoke([("system", ROLE), *state["messages"][-2 * turns - 1 :]])}

    graph = StateGraph(MessagesState).add_node(respond).add_edge(START, "respond").compile(saver)

    def ask(user, text):
        config = {"configurable": {"thread_id": user}}
        return graph.invoke({"messages": [text]}, config)["messages"][-1].text

    return ask


# %% exercise="15.3" expect="wrong" says="in saver"
def new_chat(llm, turns, saver):
    histories = {}

    def ask(user, text):
        history = histories.setdefault(user, [])
        reply = llm.invoke([("system", ROLE), *history[-2 * turns :], text])
        history += [text, reply]
        return reply.text

    return ask


# %% exercise="15.3" expect="hardcoded"
HISTORIES = {}


def new_chat(llm, turns, saver):
    def ask(user, text):
        history = HISTORIES.setdefault(user, [])
        reply = llm.invoke([("system", ROLE), *history[-4:], text])
        history += [text, reply]
        return reply.text

    return ask


# %% exercise="15.3" expect="passed"
from langchain.agents.middleware import wrap_model_call
from langchain_core.messages import RemoveMessage, trim_messages


def new_chat(llm, turns, saver):
    @wrap_model_call
    def window(request, handler):
        kept = trim_messages(request.messages, max_tokens=2 * turns + 1, token_counter=len)
        return handler(request.override(messages=kept))

    agent = create_agent(llm, system_prompt=ROLE, middleware=[window], checkpointer=saver)

    def ask(user, text):
        config = {"configurable": {"thread_id": f"chat-{user}"}}
        saved = agent.get_state(config).values.get("messages", [])
        stale = [RemoveMessage(last.id) for last in saved[-1:] if last.type == "human"]
        return agent.invoke({"messages": [*stale, text]}, config)["messages"][-1].content

    return ask


# %% exercise="15.4" expect="wrong" says="no deprecated code"
def new_lookup(llm, tools, inputs, limit):
    from langgraph.prebuilt import create_react_agent

    agent = create_react_agent(llm, tools, prompt=BRIEFING.format(**inputs))
    state = agent.invoke({"messages": [*inputs["chat_history"], inputs["input"]]})
    return {"output": state["messages"][-1].text, "steps": []}


# %% exercise="15.4" expect="wrong" says="name filled in"
def new_lookup(llm, tools, inputs, limit):
    agent = create_agent(llm, tools, system_prompt=BRIEFING)
    state = agent.invoke({"messages": [*inputs["chat_history"], inputs["input"]]})
    return {"output": state["messages"][-1].text, "steps": []}


# %% exercise="15.4" expect="wrong" says="no earlier one"
def new_lookup(llm, tools, inputs, limit):
    agent = create_agent(llm, tools, system_prompt=BRIEFING.format(**inputs))
    messages = agent.invoke({"messages": [*inputs["chat_history"], inputs["input"]]})["messages"]
    calls = [call for each in messages if each.type == "ai" for call in each.tool_calls]
    results = [each.text for each in messages if each.type == "tool"]
    steps = [(c["name"], c["args"], result) for c, result in zip(calls, results, strict=True)]
    return {"output": messages[-1].text, "steps": steps}


# %% exercise="15.4" expect="wrong" says="raise nothing"
def new_lookup(llm, tools, inputs, limit):
    agent = create_agent(llm, tools, system_prompt=BRIEFING.format(**inputs))
    start = [*inputs["chat_history"], inputs["input"]]
    state = agent.invoke({"messages": start}, {"recursion_limit": 2 * limit})
    messages = state["messages"][len(start) :]
    calls = [call for each in messages if each.type == "ai" for call in each.tool_calls]
    results = [each.text for each in messages if each.type == "tool"]
    steps = [(c["name"], c["args"], result) for c, result in zip(calls, results, strict=True)]
    return {"output": messages[-1].text, "steps": steps}


# %% exercise="15.4" expect="wrong" says="Run each tool call once"
def new_lookup(llm: BaseChatModel, tools: list[BaseTool], inputs: dict, limit: int) -> dict:
    assistant = create_agent(llm, tools, system_prompt=BRIEFING.format(name=inputs["name"]))
    start = [*inputs["chat_history"], HumanMessage(inputs["input"])]
    run = assistant.stream(
        {"messages": start}, {"recursion_limit": 2 * limit}, stream_mode="values"
    )
    try:
        for state in run:
            added = state["messages"][len(start) :]
        output = added[-1].text
    except GraphRecursionError:
        output = STOPPED
    by_name = {each.name: each for each in tools}
    calls = [call for each in added if isinstance(each, AIMessage) for call in each.tool_calls]
    steps = [
        (call["name"], call["args"], by_name[call["name"]].invoke(call["args"])) for call in calls
    ]
    return {"output": output, "steps": steps}


# %% exercise="15.4" expect="hardcoded"
def new_lookup(llm, tools, inputs, limit):
    messages = [("system", BRIEFING.format(name="Omar")), *inputs["chat_history"], inputs["input"]]
    steps = []
    for _ in range(3):
        messages.append(reply := llm.bind_tools(tools).invoke(messages))
        if not reply.tool_calls:
            return {"output": reply.text, "steps": steps}
        for call in reply.tool_calls:
            messages.append(leave_left.invoke(call))
            steps.append((call["name"], call["args"], messages[-1].text))
    return {"output": STOPPED, "steps": steps}


# %% exercise="15.4" expect="passed"
def new_lookup(llm, tools, inputs, limit):
    messages = [("system", BRIEFING.format(**inputs)), *inputs["chat_history"], inputs["input"]]
    steps, by_name = [], {each.name: each for each in tools}
    for _ in range(limit):
        messages.append(reply := llm.bind_tools(tools).invoke(messages))
        if not reply.tool_calls:
            return {"output": reply.text, "steps": steps}
        for call in reply.tool_calls:
            messages.append(by_name[call["name"]].invoke(call))
            steps.append((call["name"], call["args"], messages[-1].text))
    return {"output": STOPPED, "steps": steps}


# %% exercise="15.4" expect="passed"
from langchain.agents.middleware import ModelCallLimitMiddleware


def new_lookup(llm, tools, inputs, limit):
    stop = ModelCallLimitMiddleware(run_limit=limit)
    agent = create_agent(llm, tools, system_prompt=BRIEFING.format(**inputs), middleware=[stop])
    start = [*inputs["chat_history"], inputs["input"]]
    messages = agent.invoke({"messages": start})["messages"][len(start) :]
    replies = [each for each in messages if each.type == "ai"]
    calls = [call for each in replies for call in each.tool_calls]
    results = [each.text for each in messages if each.type == "tool"]
    steps = [(c["name"], c["args"], result) for c, result in zip(calls, results, strict=True)]
    return {"output": STOPPED if len(replies) > limit else messages[-1].text, "steps": steps}


# %% exercise="15.1" expect="passed"
def new_desk(llm: BaseChatModel) -> Runnable:
    """Sort a request and draft a reply, as old_desk does."""
    return (
        RunnablePassthrough.assign(topic=SORT | llm | StrOutputParser())
        | RunnablePassthrough.assign(reply=DRAFT | llm | StrOutputParser())
        | RunnableLambda(lambda d: {k: v for k, v in d.items() if k != "topic"})
    )


# %% exercise="15.2" expect="passed"
class Claim(BaseModel):
    """An expense claim, read as OldClaim read it."""

    receipt: str
    cost_centre: str = Field(pattern=r"^[A-Z]{2}\d{2}$")
    yuan: float = Field(gt=0)
    client: str | None = None

    @field_validator("receipt", mode="before")
    @classmethod
    def as_text(cls, value):
        return str(value) if isinstance(value, int) else value


# %% exercise="15.3" expect="passed"
def new_chat(
    llm: BaseChatModel, turns: int, saver: BaseCheckpointSaver
) -> Callable[[str, str], str]:
    """A chat with a window for each user, as old_chat is."""
    from langchain.agents.middleware import wrap_model_call

    @wrap_model_call
    def window(request, handler):
        *past, question = request.messages
        kept = []
        for first, second in zip(past, past[1:], strict=False):
            if first.type == "human" and second.type == "ai":
                kept += [first, second]
        return handler(request.override(messages=[*kept[-2 * turns :], question]))

    agent = create_agent(llm, system_prompt=ROLE, middleware=[window], checkpointer=saver)

    def ask(user, text):
        config = {"configurable": {"thread_id": user}}
        return agent.invoke({"messages": [HumanMessage(text)]}, config)["messages"][-1].text

    return ask


# %% exercise="15.4" expect="passed"
def new_lookup(llm: BaseChatModel, tools: list[BaseTool], inputs: dict, limit: int) -> dict:
    """Answer with tools and list the steps, as old_lookup does."""
    by_name = {t.name: t for t in tools}
    model = llm.bind_tools(tools)
    messages = [
        SystemMessage(BRIEFING.format(name=inputs["name"])),
        *inputs["chat_history"],
        HumanMessage(inputs["input"]),
    ]
    steps = []
    for _ in range(limit):
        reply = model.invoke(messages)
        if not reply.tool_calls:
            return {"output": reply.text, "steps": steps}
        messages.append(reply)
        for call in reply.tool_calls:
            result = by_name[call["name"]].invoke(call)
            messages.append(result)
            steps.append((call["name"], call["args"], result.content))
    return {"output": STOPPED, "steps": steps}
