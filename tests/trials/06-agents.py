# %% exercise="06.1" expect="wrong" says="first = only"
def parse_action(reply):
    for line in reply.splitlines():
        if line.strip().startswith("TOOL|"):
            _, name, *fields = line.split("|")
            pairs = [field.split("=") for field in fields]
            return name.strip(), {pair[0].strip(): pair[1].strip() for pair in pairs}


# %% exercise="06.1" expect="wrong" says="Return None unless"
def parse_action(reply):
    for line in reply.splitlines():
        if "TOOL|" in line:
            _, name, *fields = line.split("|")
            pairs = [field.split("=", 1) for field in fields]
            return name.strip(), {pair[0].strip(): pair[1].strip() for pair in pairs}


# %% exercise="06.1" expect="hardcoded"
def parse_action(reply):
    for line in reply.splitlines():
        if line.strip().startswith("TOOL|"):
            _, name, *fields = line.split("|")
            pairs = [field.split("=", 1) for field in fields]
            return name.strip(), {pair[0].strip(): pair[1].replace(" ", "") for pair in pairs}


# %% exercise="06.1" expect="passed"
def parse_action(reply):
    found = re.search(r"(?m)^ *TOOL\|(.*)", reply)
    if not found:
        return None
    name, *fields = map(str.strip, found[1].split("|"))
    return name, dict(re.split(r"\s*=\s*", field, maxsplit=1) for field in fields)


# %% exercise="06.2" expect="wrong" says="not those of the last step"
def run_agent(llm, tools, question, max_steps):
    by_name, messages = {each.name: each for each in tools}, [question]
    for _ in range(max_steps):
        reply = llm.bind_tools(tools).invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        for call in reply.tool_calls:
            try:
                result = by_name[call["name"]].invoke(call["args"])
            except Exception as error:
                result = f"{error} Tools: {list(by_name)}"
            messages.append(ToolMessage(result, tool_call_id=call["id"]))
    raise RuntimeError


# %% exercise="06.2" expect="wrong" says="Name the tools"
def run_agent(llm, tools, question, max_steps):
    by_name, messages = {each.name: each for each in tools}, [question]
    for step in range(max_steps):
        reply = llm.bind_tools(tools).invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        if step == max_steps - 1:
            break
        for call in reply.tool_calls:
            try:
                result = by_name[call["name"]].invoke(call["args"])
            except Exception as error:
                result = f"{error}"
            messages.append(ToolMessage(result, tool_call_id=call["id"]))
    raise RuntimeError


# %% exercise="06.2" expect="wrong" says="unknown tool"
def run_agent(llm, tools, question, max_steps):
    by_name, messages = {each.name: each for each in tools}, [question]
    for step in range(max_steps):
        reply = llm.bind_tools(tools).invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        if step == max_steps - 1:
            break
        for call in reply.tool_calls:
            try:
                result = by_name[call["name"]].invoke(call["args"])
            except ValueError as error:
                result = f"{error} Tools: {list(by_name)}"
            messages.append(ToolMessage(result, tool_call_id=call["id"]))
    raise RuntimeError


# %% exercise="06.2" expect="wrong" says="Every tool call must be answered"
def run_agent(llm, tools, question, max_steps):
    by_name, messages = {each.name: each for each in tools}, [question]
    for step in range(max_steps):
        reply = llm.bind_tools(tools).invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        if step == max_steps - 1:
            break
        for call in reply.tool_calls[:1]:
            try:
                result = by_name[call["name"]].invoke(call["args"])
            except Exception as error:
                result = f"{error} Tools: {list(by_name)}"
            messages.append(ToolMessage(result, tool_call_id=call["id"]))
    raise RuntimeError


# %% exercise="06.2" expect="hardcoded"
def run_agent(llm, tools, question, max_steps):
    by_name, messages = {each.name: each for each in tools}, [question]
    for step in range(max_steps):
        reply = llm.bind_tools(tools).invoke(messages)
        messages.append(reply)
        if not reply.tool_calls:
            return reply.text
        if step == max_steps - 1:
            break
        for call in reply.tool_calls:
            try:
                result = by_name[call["name"]].invoke(call["args"])
            except Exception as error:
                result = f"{error} Tools: find_trip, get_weather"
            messages.append(ToolMessage(result, tool_call_id=call["id"]))
    raise RuntimeError


# %% exercise="06.2" expect="passed"
def run_agent(llm, tools, question, max_steps):
    def answer(call):
        for each in tools:
            if each.name == call["name"]:
                try:
                    return str(each.invoke(call["args"]))
                except Exception as error:
                    return repr(error)
        return " or ".join(each.name for each in tools)

    messages = [("system", "Help."), ("human", question)]
    while (reply := llm.bind_tools(tools).invoke(messages)).tool_calls:
        max_steps -= 1
        if not max_steps:
            raise RuntimeError("Out of steps.")
        results = [ToolMessage(answer(c), tool_call_id=c["id"]) for c in reply.tool_calls[::-1]]
        messages += [reply, *results]
    return reply.content


# %% exercise="06.3" expect="wrong" says="response_format"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        table = {name.lower(): text for name, text in forecasts.items()}
        return table.get(city.strip().lower(), f"Try {', '.join(forecasts)}.")

    return create_agent(llm, [look_up], system_prompt="Help.")


# %% exercise="06.3" expect="wrong" says="spaces around"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        table = {name.lower(): text for name, text in forecasts.items()}
        return table.get(city.lower(), f"Try {', '.join(forecasts)}.")

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="wrong" says="name every city"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        table = {name.lower(): text for name, text in forecasts.items()}
        return table.get(city.strip().lower(), "Unknown.")

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="hardcoded"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        table = {name.lower(): text for name, text in forecasts.items()}
        return table.get(city.strip().lower(), "Try Xi'an or Harbin.")

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="passed"
def build_weather_agent(llm, forecasts):
    table = {name.casefold(): text for name, text in forecasts.items()}

    def look_up(city: str) -> str:
        """Get a forecast."""
        return f"{city}: {table[city.casefold().strip()]}"

    errors = ToolErrorMiddleware(lambda error, request: f"Known: {list(table)}")
    prompt = SystemMessage("Help.")
    return create_agent(
        llm, [look_up], system_prompt=prompt, response_format=Advice, middleware=[errors]
    )


# %% exercise="06.4" expect="wrong" says="Run the agent once"
def assist(llm, translator, question, on_tool):
    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return translator.invoke(f"Into {language}: {text}").text

    def report(error, request):
        return str(error) if isinstance(error, (ValueError, ZeroDivisionError)) else None

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(report)]
    )
    start = {"messages": [question]}
    for state in agent.stream(start, stream_mode="values"):
        last = state["messages"][-1]
        for call in getattr(last, "tool_calls", []):
            on_tool(call["name"])
    return agent.invoke(start)["messages"][-1].text


# %% exercise="06.4" expect="wrong" says="during the run"
def assist(llm, translator, question, on_tool):
    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return translator.invoke(f"Into {language}: {text}").text

    def report(error, request):
        return str(error) if isinstance(error, (ValueError, ZeroDivisionError)) else None

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(report)]
    )
    start = {"messages": [question]}
    for last in agent.invoke(start)["messages"]:
        for call in getattr(last, "tool_calls", []):
            on_tool(call["name"])
    return last.text


# %% exercise="06.4" expect="wrong" says="any other exception"
def assist(llm, translator, question, on_tool):
    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return translator.invoke(f"Into {language}: {text}").text

    def report(error, request):
        return str(error)

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(report)]
    )
    start = {"messages": [question]}
    for state in agent.stream(start, stream_mode="values"):
        last = state["messages"][-1]
        for call in getattr(last, "tool_calls", []):
            on_tool(call["name"])
    return last.text


# %% exercise="06.4" expect="wrong" says="ZeroDivisionError's message"
def assist(llm, translator, question, on_tool):
    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return translator.invoke(f"Into {language}: {text}").text

    def report(error, request):
        return str(error) if isinstance(error, ValueError) else None

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(report)]
    )
    start = {"messages": [question]}
    for state in agent.stream(start, stream_mode="values"):
        last = state["messages"][-1]
        for call in getattr(last, "tool_calls", []):
            on_tool(call["name"])
    return last.text


# %% exercise="06.4" expect="hardcoded"
def assist(llm, translator, question, on_tool):
    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return translator.invoke(f"Into French: {text}").text

    def report(error, request):
        return str(error) if isinstance(error, (ValueError, ZeroDivisionError)) else None

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(report)]
    )
    start = {"messages": [question]}
    for state in agent.stream(start, stream_mode="values"):
        last = state["messages"][-1]
        for call in getattr(last, "tool_calls", []):
            on_tool(call["name"])
    return last.text


# %% exercise="06.4" expect="passed"
def assist(llm, translator, question, on_tool):
    prompt = ChatPromptTemplate([("system", "Into {language}."), ("human", "{text}")])

    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return (prompt | translator | StrOutputParser()).invoke(
            {"text": text, "language": language}
        )

    def report(error, request):
        if isinstance(error, ValueError | ZeroDivisionError):
            return f"Failed: {error}"

    agent = create_agent(
        llm, [translate, convert, calculate], middleware=[ToolErrorMiddleware(report)]
    )
    answer = ""
    for chunk, _ in agent.stream({"messages": [question]}, stream_mode="messages"):
        if isinstance(chunk, ToolMessage):
            on_tool(chunk.name)
            answer = ""
        else:
            answer += chunk.text
    return answer


# %% exercise="06.5" expect="wrong" says="afresh"
def make_assistant(llm, preferences):
    previous = []

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    agent = create_agent(llm, [remember], system_prompt=f"Follow {preferences}")

    def ask(text):
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages[len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="wrong" says="drop older turns"
def make_assistant(llm, preferences):
    previous = []

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        agent = create_agent(llm, [remember], system_prompt=f"Follow {preferences}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="wrong" says="whole previous turn"
def make_assistant(llm, preferences):
    previous = []

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        agent = create_agent(llm, [remember], system_prompt=f"Follow {preferences}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = [HumanMessage(text), messages[-1]]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="hardcoded"
def make_assistant(llm, preferences):
    previous = []

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        agent = create_agent(llm, [remember], system_prompt=f"scale: {preferences.get('scale')}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages[len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="passed"
def make_assistant(llm, preferences):
    def remember(topic: str, value: str) -> None:
        """Save a preference."""
        preferences.update({topic: value})

    agent, turn = create_agent(llm, [remember]), []

    def ask(text):
        nonlocal turn
        start = [SystemMessage(str(preferences)), *turn, HumanMessage(text)]
        messages = agent.invoke({"messages": start})["messages"]
        turn = messages[max(i for i, m in enumerate(messages) if m.type == "human") :]
        return turn[-1].content

    return ask


# %% exercise="06.1" expect="passed"
def parse_action(reply: str) -> tuple[str, dict[str, str]] | None:
    """The tool and the arguments that a reply asks for, if it asks for any."""
    for line in reply.splitlines():
        if line.strip().startswith("TOOL|"):
            _, name, *fields = line.split("|")
            parts = [field.partition("=") for field in fields]
            return name.strip(), {key.strip(): value.strip() for key, _, value in parts}
    return None


# %% exercise="06.2" expect="passed"
def run_agent(llm: BaseChatModel, tools: list[BaseTool], question: str, max_steps: int) -> str:
    """Let the model use tools until it answers, and tell it about its mistakes."""
    model, by_name = llm.bind_tools(tools), {each.name: each for each in tools}
    messages = [HumanMessage(question)]
    for step in range(1, max_steps + 1):
        reply = model.invoke(messages)
        if not reply.tool_calls:
            return reply.text
        if step == max_steps:
            raise RuntimeError("Out of steps.")
        messages.append(reply)
        for call in reply.tool_calls:
            try:
                if call["name"] not in by_name:
                    raise LookupError(f"Unknown tool. Use one of {', '.join(by_name)}.")
                messages.append(by_name[call["name"]].invoke(call))
            except Exception as error:
                messages.append(ToolMessage(str(error), tool_call_id=call["id"], status="error"))


# %% exercise="06.3" expect="passed"
def build_weather_agent(llm: BaseChatModel, forecasts: dict[str, str]) -> Runnable:
    """An agent that reads these forecasts and gives its advice as an Advice."""
    lowered = {city.casefold(): forecast for city, forecast in forecasts.items()}

    @tool
    def look_up(city: str) -> str:
        """Look up a city's forecast."""
        return lowered.get(city.strip().casefold(), f"Unknown city. Try {list(forecasts)}.")

    return create_agent(
        llm, [look_up], system_prompt="Advise travellers.", response_format=ToolStrategy(Advice)
    ).with_config(recursion_limit=10)


# %% exercise="06.4" expect="passed"
def assist(
    llm: BaseChatModel, translator: BaseChatModel, question: str, on_tool: Callable[[str], None]
) -> str:
    """Answer with a calculator, a converter and a translator, and report each tool call."""

    @tool
    def translate(text: str, language: str) -> str:
        """Translate a text into a language."""
        return translator.invoke(f"Translate into {language}: {text}").text

    def expected(error, request):
        return str(error) if isinstance(error, ValueError | ZeroDivisionError) else None

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(expected)]
    )
    start = {"messages": [HumanMessage(question)]}
    for update in agent.stream(start, {"recursion_limit": 10}, stream_mode="updates"):
        for added in update.values():
            for message in added["messages"]:
                if message.type == "tool":
                    on_tool(message.name)
    return message.text


# %% exercise="06.5" expect="passed"
def make_assistant(llm: BaseChatModel, preferences: dict[str, str]) -> Callable[[str], str]:
    """An assistant that keeps one turn of history, and preferences for good."""
    previous = []

    @tool
    def remember(topic: str, value: str) -> None:
        """Save a preference."""
        preferences[topic] = value

    agent = create_agent(llm, [remember])

    def ask(text):
        nonlocal previous
        system = SystemMessage(f"Be brief. Preferences: {preferences}")
        start = {"messages": [system, *previous, HumanMessage(text)]}
        messages = agent.invoke(start, {"recursion_limit": 10})["messages"]
        previous = messages[1 + len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.3" expect="wrong" says="whatever its case"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        for known, forecast in forecasts.items():
            if known.lower() == city.strip():
                return forecast
        return f"Try {', '.join(forecasts)}."

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="wrong" says="whatever its case"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        for known, forecast in forecasts.items():
            if known == city.strip().title():
                return forecast
        return f"Try {', '.join(forecasts)}."

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="wrong" says="whatever the case of each"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        for known, forecast in forecasts.items():
            if known == city.strip().capitalize():
                return forecast
        return f"Try {', '.join(forecasts)}."

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="wrong" says="in its own letter case"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        for known, forecast in forecasts.items():
            if known.lower() == city.strip().lower():
                return forecast.lower()
        return f"Try {', '.join(forecasts)}."

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.3" expect="wrong" says="the whole name"
def build_weather_agent(llm, forecasts):
    @tool
    def look_up(city: str) -> str:
        """Get a forecast."""
        for known, forecast in forecasts.items():
            if city.strip().lower() in known.lower():
                return forecast
        return f"Try {', '.join(forecasts)}."

    return create_agent(llm, [look_up], system_prompt="Help.", response_format=ToolStrategy(Advice))


# %% exercise="06.4" expect="wrong" says="what came with a tool call"
def assist(llm, translator, question, on_tool):
    @tool
    def translate(text: str, language: str) -> str:
        """Translate."""
        return translator.invoke(f"Into {language}: {text}").text

    def report(error, request):
        return str(error) if isinstance(error, (ValueError, ZeroDivisionError)) else None

    agent = create_agent(
        llm, [calculate, convert, translate], middleware=[ToolErrorMiddleware(report)]
    )
    answer = ""
    for update in agent.stream({"messages": [question]}, stream_mode="updates"):
        for message in update.get("model", {}).get("messages", []):
            answer += message.text
            for call in message.tool_calls:
                on_tool(call["name"])
    return answer


# %% exercise="06.5" expect="wrong" says="the caller may change it"
def make_assistant(llm, preferences):
    previous, own = [], dict(preferences)

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = own[topic] = value
        return "Saved."

    def ask(text):
        agent = create_agent(llm, [remember], system_prompt=f"Follow {own}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages[len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="wrong" says="has been replaced"
def make_assistant(llm, preferences):
    previous, known = [], set()

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        known.update(preferences.items())
        agent = create_agent(llm, [remember], system_prompt=f"Follow {known}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages[len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="wrong" says="even with no preferences"
def make_assistant(llm, preferences):
    previous = []

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        prompt = f"Follow {preferences}" if preferences else None
        agent = create_agent(llm, [remember], system_prompt=prompt)
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages[len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="wrong" says="however many tool calls"
def make_assistant(llm, preferences):
    previous = []

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        agent = create_agent(llm, [remember], system_prompt=f"Follow {preferences}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        turn = messages[len(previous) :]
        previous[:] = turn if len(turn) <= 4 else [turn[0], *turn[-3:]]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="wrong" says="share no history"
previous = []


def make_assistant(llm, preferences):
    previous.clear()

    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return "Saved."

    def ask(text):
        agent = create_agent(llm, [remember], system_prompt=f"Follow {preferences}")
        messages = agent.invoke({"messages": [*previous, text]})["messages"]
        previous[:] = messages[len(previous) :]
        return messages[-1].text

    return ask


# %% exercise="06.5" expect="passed"
from langchain.agents.middleware import dynamic_prompt


def make_assistant(llm, preferences):
    @tool
    def remember(topic: str, value: str) -> str:
        """Save a preference."""
        preferences[topic] = value
        return f"Saved {topic}: {value}"

    @dynamic_prompt
    def briefing(request):
        return f"Follow {preferences}"

    agent, turns = create_agent(llm, [remember], middleware=[briefing]), [[]]

    def ask(text):
        messages = agent.invoke({"messages": [*turns[-1], text]})["messages"]
        turns.append(messages[len(turns[-1]) :])
        return messages[-1].text

    return ask
