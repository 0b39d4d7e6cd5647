# %% exercise="12.1" expect="wrong" says="another's chat"
def reply_to(llm, saver, user, chat, text):
    agent = create_agent(llm, system_prompt="Help.", checkpointer=saver)
    return agent.invoke({"messages": [text]}, thread(chat))["messages"][-1].text


# %% exercise="12.1" expect="wrong" says="Do not store the system message"
def reply_to(llm, saver, user, chat, text):
    agent = create_agent(llm, checkpointer=saver)
    start = {"messages": [SystemMessage("Help."), text]}
    return agent.invoke(start, thread(f"{user}:{chat}"))["messages"][-1].text


# %% exercise="12.1" expect="hardcoded"
def reply_to(llm, saver, user, chat, text):
    agent = build_assistant(llm, saver)
    return agent.invoke({"messages": [text]}, thread(f"{user}:rooms"))["messages"][-1].text


# %% exercise="12.1" expect="passed"
def reply_to(llm, saver, user, chat, text):
    config = {"configurable": {"thread_id": user + ":" + chat}}
    run = build_assistant(llm, saver).stream({"messages": [text]}, config, stream_mode="values")
    return list(run)[-1]["messages"][-1].content


# %% exercise="12.2" expect="wrong" says="did not finish"
def audit_trail(agent, config):
    turns = []
    for snapshot in list(agent.get_state_history(config))[::-1]:
        if snapshot.metadata["source"] == "input":
            turns.append([])
        else:
            turns[-1] += snapshot.next
    return turns


# %% exercise="12.2" expect="wrong" says="oldest turn first"
def audit_trail(agent, config):
    turns, nodes = [], []
    for snapshot in agent.get_state_history(config):
        if snapshot.metadata["source"] == "input":
            turns.append(nodes)
            nodes = []
        else:
            nodes += snapshot.next
    return turns


# %% exercise="12.2" expect="hardcoded"
def audit_trail(agent, config):
    count = sum(s.metadata["source"] == "input" for s in agent.get_state_history(config))
    return [["model"], ["model", "tools", "model"], ["model", "tools"]][:count]


# %% exercise="12.2" expect="passed"
def audit_trail(agent, config):
    turns = []
    for message in agent.get_state(config).values.get("messages", []):
        if message.type == "human":
            turns.append([])
        else:
            turns[-1].append("model" if message.type == "ai" else "tools")
    return turns


# %% exercise="12.3" expect="wrong" says="Finish reading"
def forget_user(saver, user):
    gone = set()
    for each in saver.list(None):
        thread_id = each.config["configurable"]["thread_id"]
        if thread_id.startswith(user + ":"):
            saver.delete_thread(thread_id)
            gone.add(thread_id)
    return len(gone)


# %% exercise="12.3" expect="wrong" says="other users' threads"
def forget_user(saver, user):
    ids = {each.config["configurable"]["thread_id"] for each in saver.list(None)}
    return len([saver.delete_thread(each) for each in ids if each.startswith(user)])


# %% exercise="12.3" expect="wrong" says="writes table"
def forget_user(saver, user):
    query = "DELETE FROM checkpoints WHERE thread_id LIKE ?"
    return saver.conn.execute(query, [user + ":%"]).rowcount


# %% exercise="12.3" expect="wrong" says="not of checkpoints"
def forget_user(saver, user):
    ids = [each.config["configurable"]["thread_id"] for each in saver.list(None)]
    return len([saver.delete_thread(each) for each in ids if each.startswith(user + ":")])


# %% exercise="12.3" expect="wrong" says="however alike"
def forget_user(saver: SqliteSaver, user: str) -> int:
    everyone = {each.config["configurable"]["thread_id"] for each in saver.list(None)}
    theirs = [thread_id for thread_id in everyone if thread_id.lower().startswith(f"{user}:")]
    for thread_id in theirs:
        saver.delete_thread(thread_id)
    return len(theirs)


# %% exercise="12.3" expect="hardcoded"
def forget_user(saver, user):
    saver.delete_thread(f"{user}:rooms")
    saver.delete_thread(f"{user}:pay")
    return 2


# %% exercise="12.3" expect="passed"
def forget_user(saver, user):
    rows = saver.conn.execute("SELECT DISTINCT thread_id FROM checkpoints").fetchall()
    theirs = [row for row in rows if row[0].partition(":")[0] == user]
    with saver.conn:
        for table in ("checkpoints", "writes"):
            saver.conn.executemany(f"DELETE FROM {table} WHERE thread_id = ?", theirs)
    return len(theirs)


# %% exercise="12.4" expect="wrong" says="Every tool call must be answered"
def carry_on(agent, config, text):
    return [agent.invoke({"messages": [text]}, config)["messages"][-1].text]


# %% exercise="12.4" expect="wrong" says="do not repeat an old one"
def carry_on(agent, config, text):
    return [agent.invoke(x, config)["messages"][-1].text for x in (None, {"messages": [text]})]


# %% exercise="12.4" expect="wrong" says="use tasks"
def carry_on(agent, config, text):
    inputs = [None] * bool(agent.get_state(config).next) + [{"messages": [text]}]
    return [agent.invoke(x, config)["messages"][-1].text for x in inputs]


# %% exercise="12.4" expect="hardcoded"
def carry_on(agent, config, text):
    stuck = any(task.name == "tools" for task in agent.get_state(config).tasks)
    inputs = [None] * stuck + [{"messages": [text]}]
    return [agent.invoke(x, config)["messages"][-1].text for x in inputs]


# %% exercise="12.4" expect="passed"
def carry_on(agent, config, text):
    answers = []
    messages = agent.get_state(config).values.get("messages")
    if messages and (messages[-1].type != "ai" or messages[-1].tool_calls):
        list(agent.stream(None, config))
        answers.append(agent.get_state(config).values["messages"][-1].content)
    return [*answers, agent.invoke({"messages": [("user", text)]}, config)["messages"][-1].content]


# %% exercise="12.5" expect="wrong" says="Do not resume"
def move_on(agent, config, text):
    if agent.get_state(config).tasks:
        agent.invoke(None, config)
    return agent.invoke({"messages": [text]}, config)["messages"][-1].text


# %% exercise="12.5" expect="wrong" says="Keep pending writes"
def move_on(agent, config, text):
    messages = agent.get_state(config).values.get("messages", [])
    asked = {call["id"] for m in messages if m.type == "ai" for call in m.tool_calls}
    missing = asked - {m.tool_call_id for m in messages if m.type == "tool"}
    closing = [ToolMessage("Unknown.", tool_call_id=each, status="error") for each in missing]
    return agent.invoke({"messages": [*closing, text]}, config)["messages"][-1].text


# %% exercise="12.5" expect="wrong" says="status="
def move_on(agent, config, text):
    calls = agent.get_state(config).values["messages"][-1].tool_calls
    closing = [ToolMessage("Cancelled.", tool_call_id=call["id"]) for call in calls]
    return agent.invoke({"messages": [*closing, text]}, config)["messages"][-1].text


# %% exercise="12.5" expect="hardcoded"
def move_on(agent, config, text):
    snapshot = agent.get_state(config)
    messages = snapshot.values.get("messages", [])
    if snapshot.tasks:
        last_call = messages[1].tool_calls[-1]["id"]
        messages = [*messages, ToolMessage("Unknown.", tool_call_id=last_call, status="error")]
    return agent.invoke({"messages": [*messages, text]}, config)["messages"][-1].text


# %% exercise="12.5" expect="passed"
def move_on(agent, config, text):
    snapshot = agent.get_state(config)
    if snapshot.tasks:
        messages = snapshot.values["messages"]
        arrived = {m.tool_call_id: m for m in messages if m.type == "tool"}
        calls = next(m for m in reversed(messages) if m.type == "ai").tool_calls
        results = [
            arrived.get(call["id"]) or ToolMessage("?", tool_call_id=call["id"], status="error")
            for call in calls
        ]
        agent.update_state(config, {"messages": results}, as_node="tools")
    return agent.invoke({"messages": [text]}, config)["messages"][-1].content


# %% exercise="12.1" expect="passed"
def reply_to(
    llm: BaseChatModel, saver: BaseCheckpointSaver, user: str, chat: str, text: str
) -> str:
    agent = create_agent(llm, system_prompt="You are the staff assistant.", checkpointer=saver)
    state = agent.invoke({"messages": [HumanMessage(text)]}, thread(f"{user}:{chat}"))
    return state["messages"][-1].text


# %% exercise="12.2" expect="passed"
def audit_trail(agent, config):
    snapshots = list(agent.get_state_history(config))[::-1]
    turns = []
    for i, snap in enumerate(snapshots):
        if snap.metadata["source"] == "input":
            turns.append([])
        if i + 1 < len(snapshots) and snapshots[i + 1].metadata["source"] == "loop":
            turns[-1] += [name for name in snap.next if name != "__start__"]
    return turns


# %% exercise="12.3" expect="passed"
def forget_user(saver, user):
    ids = {each.config["configurable"]["thread_id"] for each in saver.list(None)}
    mine = [each for each in ids if each.split(":")[0] == user]
    for each in mine:
        saver.delete_thread(each)
    return len(mine)


# %% exercise="12.4" expect="passed"
def carry_on(agent, config, text):
    inputs = [{"messages": [text]}]
    if agent.get_state(config).tasks:
        inputs.insert(0, None)
    return [agent.invoke(each, config, durability="sync")["messages"][-1].text for each in inputs]


# %% exercise="12.5" expect="passed"
def move_on(agent, config, text):
    messages = agent.get_state(config).values.get("messages", [])
    results = {m.tool_call_id: m for m in messages if isinstance(m, ToolMessage)}
    asked = [m for m in messages if isinstance(m, AIMessage)]
    repair = []
    for call in asked[-1].tool_calls if asked else []:
        unknown = ToolMessage("Outcome unknown.", tool_call_id=call["id"], status="error")
        repair.append(results.get(call["id"], unknown))
    state = agent.invoke({"messages": [*repair, HumanMessage(text)]}, config)
    return state["messages"][-1].text
