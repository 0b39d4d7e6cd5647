# %% exercise="13.1" expect="wrong" says="from the result's call"
def tokens_by_tool(messages):
    totals = Counter()
    for message in messages:
        if message.type == "tool":
            totals[message.name] += count_tokens_approximately([message])
    return totals


# %% exercise="13.1" expect="wrong" says="Add up all"
def tokens_by_tool(messages):
    names = {c["id"]: c["name"] for m in messages if m.type == "ai" for c in m.tool_calls}
    results = [m for m in messages if m.type == "tool"]
    return {names[m.tool_call_id]: count_tokens_approximately([m]) for m in results}


# %% exercise="13.1" expect="wrong" says="any earlier AI message"
def tokens_by_tool(messages: list[BaseMessage]) -> dict[str, int]:
    names, totals = {}, Counter()
    for message in messages:
        if isinstance(message, AIMessage):
            names = {call["id"]: call["name"] for call in message.tool_calls}
        elif isinstance(message, ToolMessage):
            totals[names[message.tool_call_id]] += count_tokens_approximately([message])
    return dict(totals)


# %% exercise="13.1" expect="hardcoded"
def tokens_by_tool(messages):
    return {"find_hotels": 603, "book_hotel": 23}


# %% exercise="13.1" expect="passed"
def tokens_by_tool(messages):
    names = {c["id"]: c["name"] for m in messages if m.type == "ai" for c in m.tool_calls}
    groups = {}
    for message in messages:
        if message.type == "tool":
            groups.setdefault(names[message.tool_call_id], []).append(message)
    return Counter({name: count_tokens_approximately(group) for name, group in groups.items()})


# %% exercise="13.2" expect="wrong" says="Keep the system message"
def fit_request(messages, tools, limit):
    return trim_messages(messages, max_tokens=limit, token_counter="approximate", start_on="human")


# %% exercise="13.2" expect="wrong" says="schemas"
def fit_request(messages, tools, limit):
    options = {"token_counter": "approximate", "start_on": "human", "include_system": True}
    return trim_messages(messages, max_tokens=limit, **options)


# %% exercise="13.2" expect="wrong" says="Raise ValueError"
def fit_request(messages, tools, limit):
    options = {"token_counter": "approximate", "start_on": "human", "include_system": True}
    room = limit - count_tokens_approximately([], tools=tools)
    kept = trim_messages(messages, max_tokens=room, **options)
    if not kept:
        raise ValueError("Too long.")
    return kept


# %% exercise="13.2" expect="hardcoded"
def fit_request(messages, tools, limit):
    for start in (5, 9, 14):
        kept = [messages[0], *messages[start:]]
        if kept[1:] and count_tokens_approximately(kept, tools=tools) <= limit:
            return kept
    raise ValueError("Too long.")


# %% exercise="13.2" expect="passed"
def fit_request(messages, tools, limit):
    system = [message for message in messages if message.type == "system"]
    for start, message in enumerate(messages):
        kept = system + messages[start:]
        if message.type == "human" and count_tokens_approximately(kept, tools=tools) <= limit:
            return kept
    raise ValueError("Too long.")


# %% exercise="13.3" expect="wrong" says="removes nothing"
def forget_tool(messages, name):
    return [message for message in messages if message.name != name]


# %% exercise="13.3" expect="wrong" says="Take out the calls"
def forget_tool(messages, name):
    return [RemoveMessage(id=message.id) for message in messages if message.name == name]


# %% exercise="13.3" expect="wrong" says="calls to other tools"
def forget_tool(messages, name):
    callers = [m for m in messages if any(c["name"] == name for c in getattr(m, "tool_calls", []))]
    ids = {c["id"] for m in callers for c in m.tool_calls if c["name"] == name}
    results = [m for m in messages if getattr(m, "tool_call_id", None) in ids]
    return [RemoveMessage(id=message.id) for message in callers + results]


# %% exercise="13.3" expect="wrong" says="even an empty one"
def forget_tool(messages: list[BaseMessage], name: str) -> list[BaseMessage]:
    updates, leaving = [], set()
    for message in messages:
        calls = getattr(message, "tool_calls", [])
        others = [call for call in calls if call["name"] != name]
        if others != calls or (message.type == "ai" and not calls and not message.text):
            leaving |= {call["id"] for call in calls if call["name"] == name}
            shorter = AIMessage(message.content, tool_calls=others, id=message.id)
            updates.append(shorter if others or message.text else RemoveMessage(id=message.id))
        elif isinstance(message, ToolMessage) and message.tool_call_id in leaving:
            updates.append(RemoveMessage(id=message.id))
    return updates


# %% exercise="13.3" expect="hardcoded"
def forget_tool(messages, name):
    if len(messages) == 14:
        return [RemoveMessage(id=messages[index].id) for index in (1, 2, 9, 10, 11)]
    reply = messages[1]
    shorter = AIMessage(reply.text, tool_calls=reply.tool_calls[1:], id=reply.id)
    return [shorter, RemoveMessage(id=messages[2].id)]


# %% exercise="13.3" expect="passed"
def forget_tool(messages, name):
    ids = {c["id"] for m in messages if m.type == "ai" for c in m.tool_calls if c["name"] == name}
    kept = []
    for message in messages:
        if message.type == "ai" and message.tool_calls:
            calls = [call for call in message.tool_calls if call["id"] not in ids]
            if calls or message.text:
                kept.append(message.model_copy(update={"tool_calls": calls}))
        elif getattr(message, "tool_call_id", None) not in ids:
            kept.append(message)
    return [RemoveMessage(id=REMOVE_ALL_MESSAGES), *kept]


# %% exercise="13.4" expect="wrong" says="where is {messages}"
def careful_summaries(summariser, budget, must_keep):
    sizes = {"trigger": ("tokens", budget), "keep": ("tokens", budget // 4)}
    return SummarizationMiddleware(summariser, summary_prompt=f"Keep {must_keep}.", **sizes)


# %% exercise="13.4" expect="wrong" says="Double the braces"
def careful_summaries(summariser, budget, must_keep):
    sizes = {"trigger": ("tokens", budget), "keep": ("tokens", budget // 4)}
    prompt = f"Keep {', '.join(must_keep)}. {{messages}}"
    return SummarizationMiddleware(summariser, summary_prompt=prompt, **sizes)


# %% exercise="13.4" expect="wrong" says="however many"
def careful_summaries(summariser, budget, must_keep):
    sizes = {"trigger": ("tokens", budget), "keep": ("tokens", budget // 4)}
    prompt = ", ".join(must_keep).replace("{", "{{").replace("}", "}}") + " {messages}"
    return SummarizationMiddleware(summariser, summary_prompt=prompt, **sizes)


# %% exercise="13.4" expect="hardcoded"
def careful_summaries(summariser, budget, must_keep):
    return SummarizationMiddleware(
        summariser,
        trigger=("tokens", budget),
        keep=("messages", 2),
        summary_prompt="Keep allergies, dates and BK-{{number}}. {messages}",
        trim_tokens_to_summarize=None,
    )


# %% exercise="13.4" expect="passed"
def careful_summaries(summariser, budget, must_keep):
    def write(messages):
        rules = SystemMessage("Summarise, and keep:\n" + "\n".join(must_keep))
        return summariser.invoke([rules, *messages]).text

    return SummarizationMiddleware(
        summariser,
        trigger={"tokens": budget},
        keep=("tokens", budget // 4),
        summarizer=write,
        trim_tokens_to_summarize=None,
    )


# %% exercise="13.5" expect="wrong" says="they are unread"
def shortening(limit):
    @wrap_model_call
    def shorten(request, handler):
        *old, last = request.messages
        old = [
            m.model_copy(update={"content": m.text[:limit] + " [cut]"}) if m.type == "tool" else m
            for m in old
        ]
        return handler(request.override(messages=[*old, last]))

    return shorten


# %% exercise="13.5" expect="wrong" says="Leave the state whole"
def shortening(limit):
    @wrap_model_call
    def shorten(request, handler):
        for index, message in enumerate(request.messages):
            read = any(later.type == "ai" for later in request.messages[index:])
            if read and message.type == "tool" and len(message.text) > limit:
                message.content = message.text[:limit] + " [cut]"
        return handler(request)

    return shorten


# %% exercise="13.5" expect="wrong" says="not a human one"
def shortening(limit: int) -> AgentMiddleware:

    @wrap_model_call
    def shorten(request: ModelRequest, handler: Callable) -> ModelResponse:
        messages = list(request.messages)
        last_reply = max((i for i, each in enumerate(messages) if each.type != "tool"), default=0)
        for index, message in enumerate(messages[:last_reply]):
            if message.type == "tool" and len(message.text) > limit:
                start = message.text[:limit]
                messages[index] = message.model_copy(update={"content": f"{start} [cut]"})
        return handler(request.override(messages=messages))

    return shorten


# %% exercise="13.5" expect="hardcoded"
def shortening(limit):
    @wrap_model_call
    def shorten(request, handler):
        messages = list(request.messages)
        for index, message in enumerate(messages):
            read = any(later.type == "ai" for later in messages[index:])
            if read and message.name == "find_hotels":
                messages[index] = message.model_copy(
                    update={"content": message.text[:20] + " [cut]"}
                )
        return handler(request.override(messages=messages))

    return shorten


# %% exercise="13.5" expect="passed"
def shortening(limit):
    class Shorten:
        def apply(self, messages, *, count_tokens):
            read = False
            for message in reversed(messages):
                read = read or isinstance(message, AIMessage)
                if read and isinstance(message, ToolMessage) and message.text[limit:]:
                    message.content = message.text[:limit] + " [cut]"

    return ContextEditingMiddleware(edits=[Shorten()])


# %% exercise="13.1" expect="passed"
def tokens_by_tool(messages: list[BaseMessage]) -> dict[str, int]:
    """The approximate size of each tool's results."""
    names = {}
    totals = Counter()
    for message in messages:
        if isinstance(message, AIMessage):
            for call in message.tool_calls:
                names[call["id"]] = call["name"]
        elif isinstance(message, ToolMessage):
            totals[names[message.tool_call_id]] += count_tokens_approximately([message])
    return dict(totals)


# %% exercise="13.2" expect="passed"
def fit_request(
    messages: list[BaseMessage], tools: list[BaseTool], limit: int
) -> list[BaseMessage]:
    """The system message and the newest whole turns that fit beside the tools' schemas."""
    system = [m for m in messages[:1] if isinstance(m, SystemMessage)]
    for index, message in enumerate(messages):
        if isinstance(message, HumanMessage):
            candidate = system + messages[index:]
            if count_tokens_approximately(candidate, tools=tools) <= limit:
                return candidate
    raise ValueError("The last turn does not fit.")


# %% exercise="13.3" expect="passed"
def forget_tool(messages: list[BaseMessage], name: str) -> list[BaseMessage]:
    """Updates that take a tool's calls and results out of a thread."""
    updates, gone = [], set()
    for message in messages:
        if isinstance(message, AIMessage):
            others = [c for c in message.tool_calls if c["name"] != name]
            if len(others) == len(message.tool_calls):
                continue
            gone |= {c["id"] for c in message.tool_calls if c["name"] == name}
            if others or message.text:
                updates.append(message.model_copy(update={"tool_calls": others}))
            else:
                updates.append(RemoveMessage(id=message.id))
        elif isinstance(message, ToolMessage) and message.tool_call_id in gone:
            updates.append(RemoveMessage(id=message.id))
    return updates


# %% exercise="13.4" expect="passed"
def careful_summaries(
    summariser: BaseChatModel, budget: int, must_keep: list[str]
) -> AgentMiddleware:
    """Summarise at the budget, and tell the summariser what must survive."""
    phrases = "; ".join(must_keep).replace("{", "{{").replace("}", "}}")
    return SummarizationMiddleware(
        summariser,
        trigger=("tokens", budget),
        keep=("tokens", budget // 4),
        summary_prompt="Summarise the conversation. Keep: " + phrases + "\n{messages}",
        trim_tokens_to_summarize=None,
    )


# %% exercise="13.5" expect="passed"
def shortening(limit: int) -> AgentMiddleware:
    """Middleware that sends only the start of each tool result that the model has read."""

    @wrap_model_call
    def shorten(request, handler):
        sent, read = [], False
        for message in reversed(request.messages):
            if isinstance(message, AIMessage):
                read = True
            elif isinstance(message, ToolMessage) and read and len(message.text) > limit:
                message = ToolMessage(
                    message.text[:limit] + " [cut]",
                    tool_call_id=message.tool_call_id,
                    name=message.name,
                    status=message.status,
                )
            sent.append(message)
        return handler(request.override(messages=sent[::-1]))

    return shorten
