# %% exercise="19.1" expect="wrong" says="Ask again after every answer"
def review(state):
    amount, limit = state["amount"], 400 * state["nights"]
    return {"repay": amount if amount <= limit else interrupt({"amount": amount, "limit": limit})}


# %% exercise="19.1" expect="wrong" says="0 is in range"
def review(state):
    amount, limit = state["amount"], 400 * state["nights"]
    repay = amount if amount <= limit else None
    while not repay or not 0 <= repay <= amount:
        repay = interrupt({"amount": amount, "limit": limit})
    return {"repay": repay}


# %% exercise="19.1" expect="wrong" says="with no pause"
def review(state):
    return {"repay": interrupt({"amount": state["amount"], "limit": 400 * state["nights"]})}


# %% exercise="19.1" expect="hardcoded"
def review(state):
    repay = 800 if state["amount"] == 800 else -1
    while not 0 <= repay <= 900:
        repay = interrupt({"amount": 900, "limit": 800})
    return {"repay": repay}


# %% exercise="19.1" expect="passed"
def review(state):
    if state["amount"] / state["nights"] <= 400:
        return {"repay": state["amount"]}
    given = interrupt({"limit": state["nights"] * 400, "amount": state["amount"]})
    return {"repay": given} if given in range(state["amount"] + 1) else review(state)


# %% exercise="19.2" expect="wrong" says="told twice"
def build_leave_graph(notify, book):
    def ask(state):
        notify(state["days"])
        if interrupt("Allow?") != "yes":
            return {"status": "refused"}
        book(state["days"])
        return {"status": "booked"}

    return StateGraph(dict).add_node(ask).add_edge(START, "ask").compile(InMemorySaver())


# %% exercise="19.2" expect="wrong" says="refuse the leave"
def build_leave_graph(notify, book):
    def tell(state):
        notify(state["days"])
        return state

    def ask(state):
        if not interrupt("Allow?"):
            return {"status": "refused"}
        book(state["days"])
        return {"status": "booked"}

    builder = StateGraph(dict).add_sequence([tell, ask]).add_edge(START, "tell")
    return builder.compile(InMemorySaver())


# %% exercise="19.2" expect="wrong" says="Before the pause"
def build_leave_graph(notify, book):
    def ask(state):
        allowed = interrupt("Allow?") == "yes"
        notify(state["days"])
        return {"status": "booked" if allowed else "refused"}

    return StateGraph(dict).add_node(ask).add_edge(START, "ask").compile(InMemorySaver())


# %% exercise="19.2" expect="hardcoded"
def build_leave_graph(notify, book):
    seen = set()

    def ask(state):
        if state["days"] not in seen:
            seen.add(state["days"])
            notify(state["days"])
        if interrupt("Allow?") != "yes":
            return {"status": "refused"}
        book(3)
        return {"status": "booked"}

    return StateGraph(dict).add_node(ask).add_edge(START, "ask").compile(InMemorySaver())


# %% exercise="19.2" expect="passed"
class Leave(TypedDict, total=False):
    days: int
    status: str


def build_leave_graph(notify, book):
    def ask(state):
        if interrupt(state["days"]) == "no":
            return {"status": "refused"}
        book(state["days"])
        return {"status": "booked"}

    builder = StateGraph(Leave).add_node("tell", lambda state: notify(state["days"])).add_node(ask)
    return builder.add_edge(START, "tell").add_edge("tell", "ask").compile(InMemorySaver())


# %% exercise="19.3" expect="wrong" says="only approve and reject"
def approval_policy(threshold):
    return HumanInTheLoopMiddleware({"cancel_claim": True, "repay_claim": True})


# %% exercise="19.3" expect="wrong" says="below 1"
def approval_policy(threshold):
    repay = {
        "allowed_decisions": ["approve", "edit", "reject"],
        "when": lambda request: request.tool_call["args"]["amount"] > threshold,
    }
    cancel = {"allowed_decisions": ["approve", "reject"]}
    return HumanInTheLoopMiddleware({"cancel_claim": cancel, "repay_claim": repay})


# %% exercise="19.3" expect="crashed" says="TypeError"
def approval_policy(threshold):
    def risky(request):
        return not 1 <= request.tool_call["args"].get("amount") <= threshold

    repay = {"allowed_decisions": ["approve", "edit", "reject"], "when": risky}
    cancel = {"allowed_decisions": ["approve", "reject"]}
    return HumanInTheLoopMiddleware({"cancel_claim": cancel, "repay_claim": repay})


# %% exercise="19.3" expect="wrong" says="not an int"
def approval_policy(threshold):
    def risky(request):
        return not 1 <= int(request.tool_call["args"].get("amount", 0)) <= threshold

    repay = {"allowed_decisions": ["approve", "edit", "reject"], "when": risky}
    cancel = {"allowed_decisions": ["approve", "reject"]}
    return HumanInTheLoopMiddleware({"cancel_claim": cancel, "repay_claim": repay})


# %% exercise="19.3" expect="wrong" says="is missing"
def approval_policy(threshold):
    def risky(request):
        amount = request.tool_call["args"].get("amount", 1)
        return not (isinstance(amount, int) and 1 <= amount <= threshold)

    repay = {"allowed_decisions": ["approve", "edit", "reject"], "when": risky}
    cancel = {"allowed_decisions": ["approve", "reject"]}
    return HumanInTheLoopMiddleware({"cancel_claim": cancel, "repay_claim": repay})


# %% exercise="19.3" expect="hardcoded"
def approval_policy(threshold):
    repay = {
        "allowed_decisions": ["approve", "edit", "reject"],
        "when": lambda request: request.tool_call["args"].get("amount") != 100,
    }
    cancel = {"allowed_decisions": ["approve", "reject"]}
    return HumanInTheLoopMiddleware({"cancel_claim": cancel, "repay_claim": repay})


# %% exercise="19.3" expect="passed"
def approval_policy(threshold):
    def risky(request):
        match request.tool_call["args"]:
            case {"amount": int(amount)}:
                return amount < 1 or amount > threshold
        return True

    return HumanInTheLoopMiddleware(
        interrupt_on={
            "claim_status": False,
            "cancel_claim": {"allowed_decisions": ["reject", "approve"]},
            "repay_claim": {"allowed_decisions": ["reject", "edit", "approve"], "when": risky},
        }
    )


# %% exercise="19.4" expect="wrong" says="must have the same key"
def make_advance_tool(send):
    import uuid

    @tool(description="Pay an advance.")
    def pay_advance(amount: int):
        return send(uuid.uuid4().hex, amount)

    return pay_advance


# %% exercise="19.4" expect="wrong" says="needs a new key"
def make_advance_tool(send):
    @tool(description="Pay an advance.")
    def pay_advance(amount: int, runtime: ToolRuntime):
        return send(f"{runtime.config['configurable']['thread_id']}:{amount}", amount)

    return pay_advance


# %% exercise="19.4" expect="wrong" says="put the thread in the key"
def make_advance_tool(send):
    @tool(description="Pay an advance.")
    def pay_advance(amount: int, runtime: ToolRuntime):
        return send(runtime.tool_call_id, amount)

    return pay_advance


# %% exercise="19.4" expect="wrong" says="Each call of one reply"
def make_advance_tool(send):
    @tool(description="Pay an advance.")
    def pay_advance(amount: int, runtime: ToolRuntime):
        position = len(runtime.state["messages"])
        return send(f"{runtime.config['configurable']['thread_id']}:{position}", amount)

    return pay_advance


# %% exercise="19.4" expect="hardcoded"
def make_advance_tool(send):
    @tool(description="Pay an advance.")
    def pay_advance(amount: int, runtime: ToolRuntime):
        return send(f"{runtime.config['configurable']['thread_id']}:{runtime.tool_call_id}", 500)

    return pay_advance


# %% exercise="19.4" expect="passed"
def make_advance_tool(send):
    from typing import Annotated

    from langchain_core.tools import InjectedToolCallId

    @tool("pay_advance", description="Pay an advance.")
    def pay(amount: int, tool_call_id: Annotated[str, InjectedToolCallId], config: RunnableConfig):
        return send(repr((config["configurable"]["thread_id"], tool_call_id)), amount)

    return pay


# %% exercise="19.5" expect="wrong" says="must not answer the next question"
def submit(agent, config, interrupt_id, decisions):
    agent.invoke(Command(resume={"decisions": decisions}), config)
    return "applied"


# %% exercise="19.5" expect="wrong" says="Validate before you resume"
def submit(agent, config, interrupt_id, decisions):
    if interrupt_id not in [each.id for each in agent.get_state(config).interrupts]:
        return "stale"
    agent.invoke(resume_with(interrupt_id, *decisions), config)
    return "applied"


# %% exercise="19.5" expect="wrong" says="Finish a run that was cut off"
def submit(agent, config, interrupt_id, decisions):
    if interrupt_id not in [each.id for each in agent.get_state(config).interrupts]:
        return "stale"
    if decisions not in ([APPROVE], [EDIT]):
        raise ValueError
    agent.invoke(resume_with(interrupt_id, *decisions), config)
    return "applied"


# %% exercise="19.5" expect="wrong" says="lacks its edited_action"
def submit(agent, config, interrupt_id, decisions):
    def is_bad(decision, rule):
        return decision.get("type") not in rule["allowed_decisions"]

    snapshot = agent.get_state(config)
    for pause in snapshot.interrupts:
        if pause.id == interrupt_id:
            rules = pause.value["review_configs"]
            if len(rules) != len(decisions) or any(map(is_bad, decisions, rules)):
                raise ValueError("Bad decisions")
            agent.invoke(resume_with(interrupt_id, *decisions), config, durability="sync")
            return "applied"
    if snapshot.next and not snapshot.interrupts:
        agent.invoke(None, config, durability="sync")
        return "recovered"
    return "stale"


# %% exercise="19.5" expect="wrong" says="name that call's tool"
def submit(agent, config, interrupt_id, decisions):
    def is_bad(decision, rule):
        if decision["type"] == "edit":
            return "args" not in (decision.get("edited_action") or {})
        return decision.get("type") not in rule["allowed_decisions"]

    snapshot = agent.get_state(config)
    for pause in snapshot.interrupts:
        if pause.id == interrupt_id:
            rules = pause.value["review_configs"]
            if len(rules) != len(decisions) or any(map(is_bad, decisions, rules)):
                raise ValueError("Bad decisions")
            agent.invoke(resume_with(interrupt_id, *decisions), config, durability="sync")
            return "applied"
    if snapshot.next and not snapshot.interrupts:
        agent.invoke(None, config, durability="sync")
        return "recovered"
    return "stale"


# %% exercise="19.5" expect="hardcoded"
def submit(agent, config, interrupt_id, decisions):
    snapshot = agent.get_state(config)
    if snapshot.next == ("tools",):
        agent.invoke(None, config)
        return "recovered"
    if interrupt_id not in [each.id for each in snapshot.interrupts]:
        return "stale"
    if decisions not in ([APPROVE], [EDIT]):
        raise ValueError
    agent.invoke(resume_with(interrupt_id, *decisions), config)
    return "applied"


# %% exercise="19.5" expect="passed"
def submit(agent, config, interrupt_id, decisions):
    tasks = agent.get_state(config).tasks
    if not tasks:
        return "stale"
    if not tasks[0].interrupts:
        agent.invoke(None, config)
        return "recovered"
    (pause,) = tasks[0].interrupts
    if pause.id != interrupt_id:
        return "stale"
    pairs = list(zip(decisions, pause.value["review_configs"], strict=True))
    for decision, rule in pairs:
        match decision:
            case {"type": "edit", "edited_action": {"name": name, "args": dict()}}:
                proper = name == rule["action_name"]
            case _:
                proper = decision["type"] != "edit"
        if not proper or decision["type"] not in rule["allowed_decisions"]:
            raise ValueError("Not allowed.")
    agent.invoke(Command(resume={"decisions": decisions}), config)
    return "applied"


# %% exercise="19.6" expect="wrong" says="return the new interrupt"
def reopen(agent, config, claim):
    for snapshot in agent.get_state_history(config):
        if claim in str(snapshot.interrupts):
            return snapshot.interrupts[0]
    raise LookupError


# %% exercise="19.6" expect="wrong" says="most recent pause"
def reopen(agent, config, claim):
    for snapshot in reversed(list(agent.get_state_history(config))):
        if claim in str(snapshot.interrupts):
            return agent.invoke(None, snapshot.config)["__interrupt__"][0]
    raise LookupError


# %% exercise="19.6" expect="hardcoded"
def reopen(agent, config, claim):
    if claim != "C-1":
        raise LookupError
    pauses = [each for each in agent.get_state_history(config) if each.interrupts]
    return agent.invoke(None, pauses[1].config)["__interrupt__"][0]


# %% exercise="19.6" expect="passed"
def reopen(agent, config, claim):
    found = [
        each.config
        for each in agent.get_state_history(config)
        if each.interrupts
        and claim in [call["args"]["claim"] for call in each.values["messages"][-1].tool_calls]
    ]
    list(agent.stream(None, found[0]))
    return agent.get_state(config).interrupts[0]


# %% exercise="19.1" expect="wrong" says="even 1 yuan over"
def review(state: Claim) -> dict:
    amount, limit = state["amount"], 400 * state["nights"]
    if amount // state["nights"] <= 400:
        return {"repay": amount}
    while True:
        answer = interrupt({"amount": amount, "limit": limit})
        if 0 <= answer <= amount:
            return {"repay": answer}


# %% exercise="19.5" expect="wrong" says="only when their interrupt is waiting"
def submit(
    agent: CompiledStateGraph, config: RunnableConfig, interrupt_id: str, decisions: list[dict]
) -> str:
    if not decisions:
        raise ValueError("Give a decision.")
    snapshot = agent.get_state(config)
    waiting = {each.id: each.value for each in snapshot.interrupts}
    if interrupt_id in waiting:
        rules = waiting[interrupt_id]["review_configs"]
        if len(decisions) != len(rules):
            raise ValueError(f"Give {len(rules)} decisions, one for each call.")
        for decision, rule in zip(decisions, rules, strict=True):
            if decision.get("type") not in rule["allowed_decisions"]:
                raise ValueError(f"Choose one of {rule['allowed_decisions']}.")
            action = decision.get("edited_action")
            if decision["type"] == "edit" and not (
                isinstance(action, dict)
                and action.get("name") == rule["action_name"]
                and isinstance(action.get("args"), dict)
            ):
                raise ValueError(f"An edit needs the name {rule['action_name']}, and its args.")
        agent.invoke(resume_with(interrupt_id, *decisions), config, durability="sync")
        return "applied"
    if snapshot.tasks and not waiting:
        agent.invoke(None, config, durability="sync")
        return "recovered"
    return "stale"


# %% exercise="19.5" expect="passed"
def submit(
    agent: CompiledStateGraph, config: RunnableConfig, interrupt_id: str, decisions: list[dict]
) -> str:
    snapshot = agent.get_state(config)
    waiting = {each.id: each.value for each in snapshot.interrupts}
    if interrupt_id in waiting:
        rules = waiting[interrupt_id]["review_configs"]
        if len(decisions) != len(rules):
            raise ValueError(f"Give {len(rules)} decisions, one for each call.")
        for decision, rule in zip(decisions, rules, strict=True):
            if decision.get("type") not in rule["allowed_decisions"]:
                raise ValueError(f"Choose one of {rule['allowed_decisions']}.")
            action = decision.get("edited_action")
            if decision["type"] == "edit" and not (
                isinstance(action, dict)
                and action.get("name") == rule["action_name"]
                and isinstance(action.get("args"), dict)
            ):
                raise ValueError(f"An edit needs the name {rule['action_name']}, and its args.")
        agent.invoke(resume_with(interrupt_id, *decisions), config, durability="sync")
        return "applied"
    if snapshot.next and not waiting:
        agent.invoke(None, config, durability="sync")
        return "recovered"
    return "stale"
