# %% exercise="21.1" expect="wrong" says="only that desk's"
def task_tool(llm, desks):
    @tool(description=str({name: each.about for name, each in desks.items()}))
    def task(desk: str, brief: str):
        return build_single(llm, desks).invoke({"messages": [brief]})["messages"][-1].text

    return task


# %% exercise="21.1" expect="wrong" says="Keep the rules out"
def task_tool(llm, desks):
    @tool(description=str(desks))
    def task(desk: str, brief: str):
        return run(build_single(llm, {desk: desks[desk]}), brief)["messages"][-1].text

    return task


# %% exercise="21.1" expect="wrong" says="name every real one"
def task_tool(llm, desks):
    @tool(description=str({name: each.about for name, each in desks.items()}))
    def task(desk: str, brief: str):
        if desk not in desks:
            return "Unknown."
        return run(build_single(llm, {desk: desks[desk]}), brief)["messages"][-1].text

    return task


# %% exercise="21.1" expect="crashed" says="ValueError"
def task_tool(llm, desks):
    @tool(description=str({name: each.about for name, each in desks.items()}))
    def task(desk: str, brief: str):
        if desk not in desks:
            raise ValueError(f"Choose from {list(desks)}")
        return run(build_single(llm, {desk: desks[desk]}), brief)["messages"][-1].text

    return task


# %% exercise="21.1" expect="hardcoded"
def task_tool(llm, desks):
    @tool(description=str({name: each.about for name, each in DESKS.items()}))
    def task(desk: Literal["leave", "expenses"], brief: str):
        return run(build_single(llm, {desk: DESKS[desk]}), brief)["messages"][-1].text

    return task


# %% exercise="21.1" expect="passed"
def task_tool(llm, desks):
    agents = {name: create_agent(llm, d.tools, system_prompt=d.rules) for name, d in desks.items()}

    @tool("task", description="; ".join(f"{name} ({d.about})" for name, d in desks.items()))
    def delegate(desk: Literal[tuple(desks)], brief: str):
        return agents[desk].invoke({"messages": [("user", brief)]})["messages"][-1].content

    return delegate


# %% exercise="21.2" expect="wrong" says="that succeeded"
def transfer_rules(limit):
    @wrap_tool_call
    def rules(request, handler):
        call, count = request.tool_call, 0
        for m in request.state["messages"]:
            if m.type == "human":
                count = 0
            elif m.type == "tool":
                count += m.name.startswith("transfer_to_")
        crowded = len(request.state["messages"][-1].tool_calls) > 1
        if call["name"].startswith("transfer_to_") and (crowded or count >= limit):
            return ToolMessage("No.", name=call["name"], tool_call_id=call["id"], status="error")
        return handler(request)

    return rules


# %% exercise="21.2" expect="wrong" says="this turn's"
def transfer_rules(limit):
    @wrap_tool_call
    def rules(request, handler):
        call, count = request.tool_call, 0
        for m in request.state["messages"]:
            if m.type == "tool" and m.status == "success":
                count += m.name.startswith("transfer_to_")
        crowded = len(request.state["messages"][-1].tool_calls) > 1
        if call["name"].startswith("transfer_to_") and (crowded or count >= limit):
            return ToolMessage("No.", name=call["name"], tool_call_id=call["id"], status="error")
        return handler(request)

    return rules


# %% exercise="21.2" expect="wrong" says="other tools run"
def transfer_rules(limit):
    @wrap_tool_call
    def rules(request, handler):
        call, count = request.tool_call, 0
        for m in request.state["messages"]:
            if m.type == "human":
                count = 0
            elif m.type == "tool" and m.status == "success":
                count += m.name.startswith("transfer_to_")
        crowded = len(request.state["messages"][-1].tool_calls) > 1
        if crowded or count >= limit:
            return ToolMessage("No.", name=call["name"], tool_call_id=call["id"], status="error")
        return handler(request)

    return rules


# %% exercise="21.2" expect="hardcoded"
def transfer_rules(limit):
    @wrap_tool_call
    def rules(request, handler):
        call, count = request.tool_call, 0
        for m in request.state["messages"]:
            if m.type == "human":
                count = 0
            elif m.type == "tool" and m.status == "success":
                count += m.name.startswith("transfer_to_")
        crowded = len(request.state["messages"][-1].tool_calls) > 1
        if call["name"].startswith("transfer_to_") and (crowded or count >= 1):
            return ToolMessage("No.", name=call["name"], tool_call_id=call["id"], status="error")
        return handler(request)

    return rules


# %% exercise="21.2" expect="passed"
def transfer_rules(limit):
    @wrap_tool_call
    def rules(request, handler):
        call, count = request.tool_call, 0
        for m in request.state["messages"]:
            if m.type == "human":
                count = 0
            elif m.type == "tool" and m.status == "success":
                count += m.name.startswith("transfer_to_")
        crowded = len(request.state["messages"][-1].tool_calls) > 1
        if call["name"].startswith("transfer_to_") and (crowded or count >= limit):
            return ToolMessage("No.", name=call["name"], tool_call_id=call["id"], status="error")
        return handler(request)

    return rules


# %% exercise="21.3" expect="wrong" says="block the call too"
def skill_gate(desks):
    owner = {each.name: name for name, desk in desks.items() for each in desk.tools}

    def is_open(name, state):
        loaded = [getattr(m, "artifact", None) for m in state["messages"]]
        return name not in owner or owner[name] in loaded

    class Gate(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            tools = [each for each in request.tools if is_open(each.name, request.state)]
            return handler(request.override(tools=tools))

    return [Gate()]


# %% exercise="21.3" expect="wrong" says="starts locked"
def skill_gate(desks):
    owner = {each.name: name for name, desk in desks.items() for each in desk.tools}
    loaded = []

    def is_open(name, state):
        loaded.extend(getattr(m, "artifact", None) for m in state["messages"])
        return name not in owner or owner[name] in loaded

    class Gate(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            tools = [each for each in request.tools if is_open(each.name, request.state)]
            return handler(request.override(tools=tools))

        def wrap_tool_call(self, request, handler):
            call = request.tool_call
            if is_open(call["name"], request.state):
                return handler(request)
            return ToolMessage(owner[call["name"]], tool_call_id=call["id"], status="error")

    return [Gate()]


# %% exercise="21.3" expect="wrong" says="every later call"
def skill_gate(desks):
    owner = {each.name: name for name, desk in desks.items() for each in desk.tools}

    def is_open(name, state):
        loaded = [getattr(m, "artifact", None) for m in state["messages"][-2:]]
        return name not in owner or owner[name] in loaded

    class Gate(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            tools = [each for each in request.tools if is_open(each.name, request.state)]
            return handler(request.override(tools=tools))

        def wrap_tool_call(self, request, handler):
            call = request.tool_call
            if is_open(call["name"], request.state):
                return handler(request)
            return ToolMessage(owner[call["name"]], tool_call_id=call["id"], status="error")

    return [Gate()]


# %% exercise="21.3" expect="hardcoded"
def skill_gate(desks):
    owner = {each.name: name for name, desk in DESKS.items() for each in desk.tools}

    def is_open(name, state):
        loaded = [getattr(m, "artifact", None) for m in state["messages"]]
        return name not in owner or owner[name] in loaded

    class Gate(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            tools = [each for each in request.tools if is_open(each.name, request.state)]
            return handler(request.override(tools=tools))

        def wrap_tool_call(self, request, handler):
            call = request.tool_call
            if is_open(call["name"], request.state):
                return handler(request)
            return ToolMessage(owner[call["name"]], tool_call_id=call["id"], status="error")

    return [Gate()]


# %% exercise="21.3" expect="passed"
def skill_gate(desks):
    owner = {each.name: name for name, desk in desks.items() for each in desk.tools}

    def is_open(name, state):
        loaded = [getattr(m, "artifact", None) for m in state["messages"]]
        return name not in owner or owner[name] in loaded

    class Gate(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            tools = [each for each in request.tools if is_open(each.name, request.state)]
            return handler(request.override(tools=tools))

        def wrap_tool_call(self, request, handler):
            call = request.tool_call
            if is_open(call["name"], request.state):
                return handler(request)
            return ToolMessage(owner[call["name"]], tool_call_id=call["id"], status="error")

    return [Gate()]


# %% exercise="21.4" expect="wrong" says="only once"
def remind_once():
    @after_model(can_jump_to=["model"])
    def remind(state, runtime):
        left = [t["content"] for t in state.get("todos") or [] if t["status"] != "completed"]
        if left and not state["messages"][-1].tool_calls:
            return {"jump_to": "model", "messages": [HumanMessage(str(left), name="reminder")]}

    return remind


# %% exercise="21.4" expect="wrong" says="of its own"
def remind_once():
    @after_model(can_jump_to=["model"])
    def remind(state, runtime):
        humans = [m for m in state["messages"] if m.type == "human"]
        left = [t["content"] for t in state.get("todos") or [] if t["status"] != "completed"]
        if left and not state["messages"][-1].tool_calls and not any(m.name for m in humans):
            return {"jump_to": "model", "messages": [HumanMessage(str(left), name="reminder")]}

    return remind


# %% exercise="21.4" expect="wrong" says="jump back"
def remind_once():
    @after_model(can_jump_to=["model"])
    def remind(state, runtime):
        humans = [m for m in state["messages"] if m.type == "human"]
        left = [t["content"] for t in state.get("todos") or [] if t["status"] != "completed"]
        if left and not state["messages"][-1].tool_calls and humans[-1].name != "reminder":
            return {"messages": [HumanMessage(str(left), name="reminder")]}

    return remind


# %% exercise="21.4" expect="hardcoded"
def remind_once():
    @after_model(can_jump_to=["model"])
    def remind(state, runtime):
        humans = [m for m in state["messages"] if m.type == "human"]
        left = [t["content"] for t in state.get("todos") or [] if t["status"] != "completed"]
        if left and not state["messages"][-1].tool_calls and humans[-1].name != "reminder":
            return {
                "jump_to": "model",
                "messages": [HumanMessage("Claim the hotel", name="reminder")],
            }

    return remind


# %% exercise="21.4" expect="passed"
def remind_once():
    @after_model(can_jump_to=["model"])
    def remind(state, runtime):
        humans = [m for m in state["messages"] if m.type == "human"]
        left = [t["content"] for t in state.get("todos") or [] if t["status"] != "completed"]
        if left and not state["messages"][-1].tool_calls and humans[-1].name != "reminder":
            return {"jump_to": "model", "messages": [HumanMessage(str(left), name="reminder")]}

    return remind


# %% exercise="21.5" expect="wrong" says="only once"
def build_replanner(llm, work, max_plans):
    class State(TypedDict):
        request: str
        results: list

    def everything(state):
        results, finished = [], []
        for _ in range(max_plans):
            prompt = [SystemMessage(state["request"]), HumanMessage("\n".join(["Plan.", *results]))]
            for job in llm.with_structured_output(Plan).invoke(prompt).jobs:
                try:
                    results.append(job.brief + ": " + work(job))
                except ValueError as error:
                    results.append(f"{job.brief}: FAILED: {error}")
                    break
                finished.append(job)
            else:
                break
        return {"results": results}

    return StateGraph(State).add_node(everything).add_edge(START, "everything").compile()


# %% exercise="21.5" expect="wrong" says="every line so far"
def build_replanner(llm, work, max_plans):
    class State(TypedDict):
        request: str
        results: list

    def everything(state):
        results, finished = [], []
        for _ in range(max_plans):
            prompt = [
                SystemMessage(state["request"]),
                HumanMessage("\n".join(["Plan.", *results[-1:]])),
            ]
            for job in llm.with_structured_output(Plan).invoke(prompt).jobs:
                if job in finished:
                    continue
                try:
                    results.append(job.brief + ": " + work(job))
                except ValueError as error:
                    results.append(f"{job.brief}: FAILED: {error}")
                    break
                finished.append(job)
            else:
                break
        return {"results": results}

    return StateGraph(State).add_node(everything).add_edge(START, "everything").compile()


# %% exercise="21.5" expect="wrong" says="Stop when max_plans"
def build_replanner(llm, work, max_plans):
    class State(TypedDict):
        request: str
        results: list

    def everything(state):
        results, finished = [], []
        for _ in range(max_plans + 1):
            prompt = [SystemMessage(state["request"]), HumanMessage("\n".join(["Plan.", *results]))]
            for job in llm.with_structured_output(Plan).invoke(prompt).jobs:
                if job in finished:
                    continue
                try:
                    results.append(job.brief + ": " + work(job))
                except ValueError as error:
                    results.append(f"{job.brief}: FAILED: {error}")
                    break
                finished.append(job)
            else:
                break
        return {"results": results}

    return StateGraph(State).add_node(everything).add_edge(START, "everything").compile()


# %% exercise="21.5" expect="wrong" says="no failure ends the run"
def build_replanner(llm, work, max_plans):
    class State(TypedDict, total=False):
        request: str
        jobs: list[Job]
        ok: list[Job]
        results: list[str]
        plans: int
        failed: bool

    def plan(state):
        prompt = "\n".join([state["request"], *state.get("results", [])])
        jobs = llm.with_structured_output(Plan, method="function_calling").invoke(prompt).jobs
        return {"jobs": jobs, "plans": state.get("plans", 0) + 1}

    def execute(state):
        ok, lines = list(state.get("ok", [])), list(state.get("results", []))
        for job in state["jobs"]:
            if job in ok:
                continue
            try:
                lines.append(f"{job.brief}: {work(job)}")
                ok.append(job)
            except ValueError as error:
                lines.append(f"{job.brief}: FAILED: {error}")
                return {"ok": ok, "results": lines, "failed": True}
        return {"ok": ok, "results": lines}

    def onward(state):
        return "plan" if state.get("failed") and state["plans"] < max_plans else END

    builder = StateGraph(State).add_sequence([plan, execute]).add_edge(START, "plan")
    return builder.add_conditional_edges("execute", onward).compile()


# %% exercise="21.5" expect="wrong" says="another desk"
def build_replanner(llm, work, max_plans):
    class State(TypedDict, total=False):
        request: str
        jobs: list[Job]
        ok: list[Job]
        results: list[str]
        plans: int
        failed: bool

    def plan(state):
        prompt = "\n".join([state["request"], *state.get("results", [])])
        jobs = llm.with_structured_output(Plan, method="function_calling").invoke(prompt).jobs
        return {"jobs": jobs, "plans": state.get("plans", 0) + 1, "failed": False}

    def execute(state):
        ok, lines = list(state.get("ok", [])), list(state.get("results", []))
        for job in state["jobs"]:
            if job.brief in [each.brief for each in ok]:
                continue
            try:
                lines.append(f"{job.brief}: {work(job)}")
                ok.append(job)
            except ValueError as error:
                lines.append(f"{job.brief}: FAILED: {error}")
                return {"ok": ok, "results": lines, "failed": True}
        return {"ok": ok, "results": lines}

    def onward(state):
        return "plan" if state.get("failed") and state["plans"] < max_plans else END

    builder = StateGraph(State).add_sequence([plan, execute]).add_edge(START, "plan")
    return builder.add_conditional_edges("execute", onward).compile()


# %% exercise="21.5" expect="hardcoded"
def build_replanner(llm, work, max_plans):
    class State(TypedDict):
        request: str
        results: list

    def everything(state):
        results, finished = [], []
        for _ in range(2):
            prompt = [SystemMessage(state["request"]), HumanMessage("\n".join(["Plan.", *results]))]
            for job in llm.with_structured_output(Plan).invoke(prompt).jobs:
                if job in finished:
                    continue
                try:
                    results.append(job.brief + ": " + work(job))
                except ValueError as error:
                    results.append(f"{job.brief}: FAILED: {error}")
                    break
                finished.append(job)
            else:
                break
        return {"results": results}

    return StateGraph(State).add_node(everything).add_edge(START, "everything").compile()


# %% exercise="21.5" expect="passed"
def build_replanner(llm, work, max_plans):
    class State(TypedDict):
        request: str
        results: list

    def everything(state):
        results, finished = [], []
        for _ in range(max_plans):
            prompt = [SystemMessage(state["request"]), HumanMessage("\n".join(["Plan.", *results]))]
            for job in llm.with_structured_output(Plan).invoke(prompt).jobs:
                if job in finished:
                    continue
                try:
                    results.append(job.brief + ": " + work(job))
                except ValueError as error:
                    results.append(f"{job.brief}: FAILED: {error}")
                    break
                finished.append(job)
            else:
                break
        return {"results": results}

    return StateGraph(State).add_node(everything).add_edge(START, "everything").compile()


# %% exercise="21.5" expect="passed"
def build_replanner(llm, work, max_plans):
    class State(TypedDict, total=False):
        request: str
        jobs: list[Job]
        ok: list[Job]
        results: list[str]
        plans: int
        failed: bool

    def plan(state):
        prompt = "\n".join([state["request"], *state.get("results", [])])
        jobs = llm.with_structured_output(Plan, method="function_calling").invoke(prompt).jobs
        return {"jobs": jobs, "plans": state.get("plans", 0) + 1, "failed": False}

    def execute(state):
        ok, lines = list(state.get("ok", [])), list(state.get("results", []))
        for job in state["jobs"]:
            if job in ok:
                continue
            try:
                lines.append(f"{job.brief}: {work(job)}")
                ok.append(job)
            except ValueError as error:
                lines.append(f"{job.brief}: FAILED: {error}")
                return {"ok": ok, "results": lines, "failed": True}
        return {"ok": ok, "results": lines}

    def onward(state):
        return "plan" if state.get("failed") and state["plans"] < max_plans else END

    builder = StateGraph(State).add_sequence([plan, execute]).add_edge(START, "plan")
    return builder.add_conditional_edges("execute", onward).compile()


# %% exercise="21.1" expect="wrong" says="Run the desk that is named"
def task_tool(llm: BaseChatModel, desks: Desks) -> BaseTool:
    menu = "\n".join(f"{name}: {each.about}" for name, each in desks.items())

    @tool(description=f"Give a complete brief to one of these desks.\n{menu}")
    def task(desk: str, brief: str) -> str:
        if desk not in desks:
            return f"No such desk. Choose from: {', '.join(desks)}."
        agent = build_single(llm, dict([list(desks.items())[-1]]))
        return agent.invoke({"messages": [HumanMessage(brief)]})["messages"][-1].text

    return task


# %% exercise="21.3" expect="wrong" says="belongs to none"
def skill_gate(desks: Desks) -> list[AgentMiddleware]:

    known = {"load_skill", *(each.name for desk in desks.values() for each in desk.tools)}

    def locked(state: AgentState) -> dict[str, str]:
        results = [m for m in state["messages"] if m.type == "tool" and m.name == "load_skill"]
        unread = desks.keys() - {result.artifact for result in results}
        return {each.name: name for name in unread for each in desks[name].tools}

    @wrap_model_call
    def hide(request: ModelRequest, handler: Callable) -> Any:
        hidden = {*locked(request.state), *(t.name for t in request.tools if t.name not in known)}
        return handler(request.override(tools=[t for t in request.tools if t.name not in hidden]))

    @wrap_tool_call
    def block(request: ToolCallRequest, handler: Callable) -> ToolMessage | Command:
        call = request.tool_call
        if skill := locked(request.state).get(call["name"]):
            return ToolMessage(f"Load {skill} first.", tool_call_id=call["id"], status="error")
        return handler(request)

    return [hide, block]
