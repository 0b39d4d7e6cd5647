# %% exercise="11.1" expect="wrong" says="compiled graph"
def build_leave(balances):
    g = StateGraph(Leave)
    g.add_node("look_up", lambda s: {"left": balances[s["name"]]})
    g.add_node("grant", lambda s: {**s, "outcome": "granted", "left": s["left"] - s["days"]})
    g.add_node("refuse", lambda s: {"outcome": "refused"})
    g.add_conditional_edges(
        START, lambda s: s["notice"] < 1 and not s["emergency"], {True: "refuse", False: "look_up"}
    )
    g.add_conditional_edges("look_up", lambda s: "refuse" if s["days"] > s["left"] else "grant")
    return g


# %% exercise="11.1" expect="wrong" says="emergency needs no notice"
def build_leave(balances):
    g = StateGraph(Leave)
    g.add_node("look_up", lambda s: {"left": balances[s["name"]]})
    g.add_node("grant", lambda s: {**s, "outcome": "granted", "left": s["left"] - s["days"]})
    g.add_node("refuse", lambda s: {"outcome": "refused"})
    g.add_conditional_edges(START, lambda s: s["notice"] < 1, {True: "refuse", False: "look_up"})
    g.add_conditional_edges("look_up", lambda s: "refuse" if s["days"] > s["left"] else "grant")
    return g.compile()


# %% exercise="11.1" expect="wrong" says="and no more"
def build_leave(balances):
    g = StateGraph(Leave)
    g.add_node("look_up", lambda s: {"left": balances[s["name"]]})
    g.add_node("grant", lambda s: {**s, "outcome": "granted", "left": s["left"] - s["days"]})
    g.add_node("refuse", lambda s: {"outcome": "refused"})
    g.add_conditional_edges(
        START, lambda s: s["notice"] < 1 and not s["emergency"], {True: "refuse", False: "look_up"}
    )
    g.add_conditional_edges("look_up", lambda s: "refuse" if s["days"] > s["left"] else "grant")
    g.add_edge("grant", "look_up")
    return g.compile()


# %% exercise="11.1" expect="hardcoded"
def build_leave(balances):
    g = StateGraph(Leave)
    g.add_node("look_up", lambda s: {"left": 5})
    g.add_node("grant", lambda s: {**s, "outcome": "granted", "left": s["left"] - s["days"]})
    g.add_node("refuse", lambda s: {"outcome": "refused"})
    g.add_conditional_edges(
        START, lambda s: s["notice"] < 1 and not s["emergency"], {True: "refuse", False: "look_up"}
    )
    g.add_conditional_edges("look_up", lambda s: "refuse" if s["days"] > s["left"] else "grant")
    return g.compile()


# %% exercise="11.1" expect="passed"
def build_leave(balances):
    g = StateGraph(Leave)
    g.add_node("look_up", lambda s: {"left": balances[s["name"]]})
    g.add_node("grant", lambda s: {**s, "outcome": "granted", "left": s["left"] - s["days"]})
    g.add_node("refuse", lambda s: {"outcome": "refused"})
    g.add_conditional_edges(
        START, lambda s: s["notice"] < 1 and not s["emergency"], {True: "refuse", False: "look_up"}
    )
    g.add_conditional_edges("look_up", lambda s: "refuse" if s["days"] > s["left"] else "grant")
    return g.compile()


# %% exercise="11.2" expect="wrong" says="Count rounds only"
def build_budgeted(llm, tools, budget):
    def route(s):
        turn = max(i for i, m in enumerate(s["messages"]) if m.type == "human")
        used = sum(m.type == "tool" for m in s["messages"][turn:])
        return "wrap_up" if used >= budget else "model"

    g = StateGraph(MessagesState)
    g.add_node("model", lambda s: {"messages": llm.bind_tools(tools).invoke(s["messages"])})
    g.add_node("tools", ToolNode(tools))
    g.add_node("wrap_up", lambda s: {"messages": llm.invoke([*s["messages"], "Answer now."])})
    g.add_edge(START, "model")
    g.add_conditional_edges("model", tools_condition)
    g.add_conditional_edges("tools", route)
    return g.compile()


# %% exercise="11.2" expect="wrong" says="full budget"
def build_budgeted(llm, tools, budget):
    def route(s):
        used = sum(m.type == "ai" for m in s["messages"])
        return "wrap_up" if used >= budget else "model"

    g = StateGraph(MessagesState)
    g.add_node("model", lambda s: {"messages": llm.bind_tools(tools).invoke(s["messages"])})
    g.add_node("tools", ToolNode(tools))
    g.add_node("wrap_up", lambda s: {"messages": llm.invoke([*s["messages"], "Answer now."])})
    g.add_edge(START, "model")
    g.add_conditional_edges("model", tools_condition)
    g.add_conditional_edges("tools", route)
    return g.compile()


# %% exercise="11.2" expect="wrong" says="never ends"
def build_budgeted(llm, tools, budget):
    def route(s):
        used = s["rounds"] = s.get("rounds", 0) + 1
        return "wrap_up" if used >= budget else "model"

    g = StateGraph(MessagesState)
    g.add_node("model", lambda s: {"messages": llm.bind_tools(tools).invoke(s["messages"])})
    g.add_node("tools", ToolNode(tools))
    g.add_node("wrap_up", lambda s: {"messages": llm.invoke([*s["messages"], "Answer now."])})
    g.add_edge(START, "model")
    g.add_conditional_edges("model", tools_condition)
    g.add_conditional_edges("tools", route)
    return g.compile()


# %% exercise="11.2" expect="wrong" says="no tools on offer"
def build_budgeted(llm, tools, budget):
    def route(s):
        turn = max(i for i, m in enumerate(s["messages"]) if m.type == "human")
        used = sum(m.type == "ai" for m in s["messages"][turn:])
        return "wrap_up" if used >= budget else "model"

    g = StateGraph(MessagesState)
    g.add_node("model", lambda s: {"messages": llm.bind_tools(tools).invoke(s["messages"])})
    g.add_node("tools", ToolNode(tools))
    g.add_node(
        "wrap_up",
        lambda s: {"messages": llm.bind_tools(tools).invoke([*s["messages"], "Answer now."])},
    )
    g.add_edge(START, "model")
    g.add_conditional_edges("model", tools_condition)
    g.add_conditional_edges("tools", route)
    return g.compile()


# %% exercise="11.2" expect="hardcoded"
def build_budgeted(llm, tools, budget):
    def route(s):
        turn = max(i for i, m in enumerate(s["messages"]) if m.type == "human")
        used = sum(m.type == "ai" for m in s["messages"][turn:])
        return "wrap_up" if used >= 2 else "model"

    g = StateGraph(MessagesState)
    g.add_node("model", lambda s: {"messages": llm.bind_tools(tools).invoke(s["messages"])})
    g.add_node("tools", ToolNode(tools))
    g.add_node("wrap_up", lambda s: {"messages": llm.invoke([*s["messages"], "Answer now."])})
    g.add_edge(START, "model")
    g.add_conditional_edges("model", tools_condition)
    g.add_conditional_edges("tools", route)
    return g.compile()


# %% exercise="11.2" expect="passed"
def build_budgeted(llm, tools, budget):
    def route(s):
        turn = max(i for i, m in enumerate(s["messages"]) if m.type == "human")
        used = sum(m.type == "ai" for m in s["messages"][turn:])
        return "wrap_up" if used >= budget else "model"

    g = StateGraph(MessagesState)
    g.add_node("model", lambda s: {"messages": llm.bind_tools(tools).invoke(s["messages"])})
    g.add_node("tools", ToolNode(tools))
    g.add_node("wrap_up", lambda s: {"messages": llm.invoke([*s["messages"], "Answer now."])})
    g.add_edge(START, "model")
    g.add_conditional_edges("model", tools_condition)
    g.add_conditional_edges("tools", route)
    return g.compile()


# %% exercise="11.3" expect="wrong" says="in drafts once"
def build_alert(llm, send, size, max_attempts):
    def shorten(s):
        text = llm.invoke([("system", "Shorter."), ("human", s["text"])]).content
        return {"text": text, "drafts": s["drafts"] + [text]}

    def route(s):
        if len(s["text"]) <= size:
            return "deliver"
        return END if len(s["drafts"]) >= max_attempts else "shorten"

    g = StateGraph(Alert)
    g.add_node(shorten)
    g.add_node("deliver", lambda s: send(s["text"]))
    g.add_edge(START, "shorten")
    g.add_conditional_edges("shorten", route)
    return g.compile()


# %% exercise="11.3" expect="wrong" says="never ends"
def build_alert(llm, send, size, max_attempts):
    def shorten(s):
        text = llm.invoke([("system", "Shorter."), ("human", s["text"])]).content
        return {"text": text, "drafts": [text]}

    def route(s):
        if len(s["text"]) <= size:
            return "deliver"
        return END if s.get("attempts", 0) + 1 >= max_attempts else "shorten"

    g = StateGraph(Alert)
    g.add_node(shorten)
    g.add_node("deliver", lambda s: send(s["text"]))
    g.add_edge(START, "shorten")
    g.add_conditional_edges("shorten", route)
    return g.compile()


# %% exercise="11.3" expect="wrong" says="After max_attempts"
def build_alert(llm, send, size, max_attempts):
    def shorten(s):
        text = llm.invoke([("system", "Shorter."), ("human", s["text"])]).content
        return {"text": text, "drafts": [text]}

    def route(s):
        if len(s["text"]) <= size:
            return "deliver"
        return END if len(s["drafts"]) > max_attempts else "shorten"

    g = StateGraph(Alert)
    g.add_node(shorten)
    g.add_node("deliver", lambda s: send(s["text"]))
    g.add_edge(START, "shorten")
    g.add_conditional_edges("shorten", route)
    return g.compile()


# %% exercise="11.3" expect="wrong" says="Send only the reply that fits"
def build_alert(llm, send, size, max_attempts):
    def shorten(s):
        text = llm.invoke([("system", "Shorter."), ("human", s["text"])]).content
        return {"text": text, "drafts": [text]}

    def route(s):
        if len(s["text"]) <= size:
            return "deliver"
        return END if len(s["drafts"]) >= max_attempts else "shorten"

    g = StateGraph(Alert)
    g.add_node(shorten)
    g.add_node("deliver", lambda s: send(s["text"]))
    g.add_edge(START, "shorten")
    g.add_conditional_edges("shorten", route)
    g.add_edge("shorten", "deliver")
    return g.compile()


# %% exercise="11.3" expect="hardcoded"
def build_alert(llm, send, size, max_attempts):
    def shorten(s):
        text = llm.invoke([("system", "Shorter."), ("human", s["text"])]).content
        return {"text": text, "drafts": [text]}

    def route(s):
        if len(s["text"]) <= size:
            return "deliver"
        return END if len(s["drafts"]) >= 3 else "shorten"

    g = StateGraph(Alert)
    g.add_node(shorten)
    g.add_node("deliver", lambda s: send(s["text"]))
    g.add_edge(START, "shorten")
    g.add_conditional_edges("shorten", route)
    return g.compile()


# %% exercise="11.3" expect="passed"
def build_alert(llm, send, size, max_attempts):
    def shorten(s):
        text = llm.invoke([("system", "Shorter."), ("human", s["text"])]).content
        return {"text": text, "drafts": [text]}

    def route(s):
        if len(s["text"]) <= size:
            return "deliver"
        return END if len(s["drafts"]) >= max_attempts else "shorten"

    g = StateGraph(Alert)
    g.add_node(shorten)
    g.add_node("deliver", lambda s: send(s["text"]))
    g.add_edge(START, "shorten")
    g.add_conditional_edges("shorten", route)
    return g.compile()


# %% exercise="11.4" expect="wrong" says="needs a reducer"
class Spent(TypedDict):
    receipts: list
    pairs: list
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="wrong" says="even when there are no receipts"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="wrong" says="Add up the amounts"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] = amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="wrong" says="more often than its script"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", {"text": "Taxi", "amount": 1}) for _ in range(3)] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_conditional_edges("classify", spread)
    return g.compile()


# %% exercise="11.4" expect="wrong" says="starts too early"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge(START, "report")
    return g.compile()


# %% exercise="11.4" expect="wrong" says="starts too early"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": max(totals, key=totals.get)}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] + ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="wrong" says="Run report once"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_conditional_edges("classify", lambda s: Send("report", s))
    return g.compile()


# %% exercise="11.4" expect="wrong" says="not its count"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        counts = Counter(category for category, _ in s["pairs"])
        return {"totals": totals, "largest": max(counts, key=counts.get, default=None)}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="wrong" says="text is not enough"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(r["text"]).text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="hardcoded"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": "travel" if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="passed"
class Spent(TypedDict):
    receipts: list
    pairs: Annotated[list, operator.add]
    totals: dict
    largest: str


def build_spending(llm):
    def classify(r):
        return {"pairs": [(llm.invoke(f"Category? {r['text']}").text.strip().lower(), r["amount"])]}

    def report(s):
        totals = Counter()
        for category, amount in s["pairs"]:
            totals[category] += amount
        return {"totals": totals, "largest": totals.most_common(1)[0][0] if totals else None}

    def spread(s):
        return [Send("classify", r) for r in s["receipts"]] or ["report"]

    g = StateGraph(Spent)
    g.add_node(classify)
    g.add_node(report)
    g.add_conditional_edges(START, spread)
    g.add_edge("classify", "report")
    return g.compile()


# %% exercise="11.4" expect="passed"
from langgraph.types import Command


def build_spending(llm):
    class Spent(TypedDict):
        receipts: list
        totals: Annotated[Counter, lambda old, new: Counter(old) + Counter(new)]
        largest: str

    def hand_out(s):
        return Command(goto=[Send("classify", r) for r in s["receipts"]] or "report")

    def classify(r):
        category = llm.invoke(f"Category? {r}").text.strip().lower()
        return Command(update={"totals": {category: r["amount"]}}, goto="report")

    g = StateGraph(Spent).add_node(hand_out).add_node(classify).add_edge(START, "hand_out")
    g.add_node("report", lambda s: {"largest": max(s["totals"], key=s["totals"].get, default=None)})
    return g.compile()


# %% exercise="11.5" expect="wrong" says="Decide after all the runs"
def build_bulletin(writer):
    def one(brief):
        done = writer.invoke({"brief": brief})
        key, item = ("notices", done["draft"]) if done["approved"] else ("held", brief)
        return {key: [item], "rounds": done["rounds"]}

    g = StateGraph(Bulletin)
    g.add_node(one)
    g.add_node("wait", lambda s: None)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_conditional_edges(START, lambda s: [Send("one", b) for b in s["briefs"]])
    g.add_edge("one", "wait")
    g.add_conditional_edges("one", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.5" expect="wrong" says="to notices once"
def build_bulletin(writer):
    def one(brief):
        done = writer.invoke({"brief": brief})
        key, item = ("notices", done["draft"]) if done["approved"] else ("held", brief)
        return {key: [item], "rounds": done["rounds"]}

    g = StateGraph(Bulletin)
    g.add_node(one)
    g.add_node("wait", lambda s: s)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_conditional_edges(START, lambda s: [Send("one", b) for b in s["briefs"]])
    g.add_edge("one", "wait")
    g.add_conditional_edges("wait", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.5" expect="wrong" says="add its brief to held"
def build_bulletin(writer):
    def one(brief):
        done = writer.invoke({"brief": brief})
        key, item = ("notices", done["draft"]) if done["approved"] else ("held", done["draft"])
        return {key: [item], "rounds": done["rounds"]}

    g = StateGraph(Bulletin)
    g.add_node(one)
    g.add_node("wait", lambda s: None)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_conditional_edges(START, lambda s: [Send("one", b) for b in s["briefs"]])
    g.add_edge("one", "wait")
    g.add_conditional_edges("wait", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.5" expect="wrong" says="Too many steps"
def build_bulletin(writer):
    def one(brief):
        done = writer.invoke({"brief": brief})
        key, item = ("notices", done["draft"]) if done["approved"] else ("held", brief)
        return {key: [item], "rounds": done["rounds"]}

    g = StateGraph(Bulletin)
    g.add_node(one)
    g.add_node("wait", lambda s: None)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_conditional_edges(START, lambda s: [Send("one", b) for b in s["briefs"]])
    g.add_edge("one", "wait")
    g.add_conditional_edges("wait", lambda s: END if s["held"] else "publish")
    g.add_edge("publish", "wait")
    return g.compile()


# %% exercise="11.5" expect="wrong" says="one after another"
def build_bulletin(writer):
    def write_all(s):
        done = [writer.invoke({"brief": brief}) for brief in s["briefs"]]
        return {
            "notices": [d["draft"] for d in done if d["approved"]],
            "held": [d["brief"] for d in done if not d["approved"]],
            "rounds": sum(d["rounds"] for d in done),
        }

    g = StateGraph(Bulletin)
    g.add_node(write_all)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_edge(START, "write_all")
    g.add_conditional_edges("write_all", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.5" expect="hardcoded"
def build_bulletin(writer):
    def one(brief):
        done = writer.invoke({"brief": brief})
        key, item = ("notices", done["draft"]) if done["approved"] else ("held", "a rise?")
        return {key: [item], "rounds": done["rounds"]}

    g = StateGraph(Bulletin)
    g.add_node(one)
    g.add_node("wait", lambda s: None)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_conditional_edges(START, lambda s: [Send("one", b) for b in s["briefs"]])
    g.add_edge("one", "wait")
    g.add_conditional_edges("wait", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.5" expect="passed"
def build_bulletin(writer):
    def one(brief):
        done = writer.invoke({"brief": brief})
        key, item = ("notices", done["draft"]) if done["approved"] else ("held", brief)
        return {key: [item], "rounds": done["rounds"]}

    g = StateGraph(Bulletin)
    g.add_node(one)
    g.add_node("wait", lambda s: None)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_conditional_edges(START, lambda s: [Send("one", b) for b in s["briefs"]])
    g.add_edge("one", "wait")
    g.add_conditional_edges("wait", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.5" expect="passed"
def build_bulletin(writer):
    def write_all(s):
        done = writer.batch([{"brief": brief} for brief in s["briefs"]])
        return {
            "notices": [d["draft"] for d in done if d["approved"]],
            "held": [d["brief"] for d in done if not d["approved"]],
            "rounds": sum(d["rounds"] for d in done),
        }

    g = StateGraph(Bulletin)
    g.add_node(write_all)
    g.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    g.add_edge(START, "write_all")
    g.add_conditional_edges("write_all", lambda s: END if s["held"] else "publish")
    return g.compile()


# %% exercise="11.1" expect="passed"
def build_leave(balances):
    def first(state):
        return "refuse" if state["notice"] < 1 and not state["emergency"] else "look_up"

    def enough(state):
        return "grant" if state["left"] >= state["days"] else "refuse"

    b = StateGraph(Leave)
    b.add_node("look_up", lambda s: {"left": balances[s["name"]]})
    b.add_node("grant", lambda s: {"outcome": "granted", "left": s["left"] - s["days"]})
    b.add_node("refuse", lambda s: {"outcome": "refused"})
    b.add_conditional_edges(START, first, ["refuse", "look_up"])
    b.add_conditional_edges("look_up", enough, ["grant", "refuse"])
    return b.compile()


# %% exercise="11.2" expect="passed"
def build_budgeted(llm, tools, budget):
    def call_model(state: MessagesState):
        reply = llm.bind_tools(tools).invoke([SystemMessage(SYSTEM), *state["messages"]])
        return {"messages": [reply]}

    def wrap_up(state: MessagesState):
        return {"messages": [llm.invoke([*state["messages"], HumanMessage("Answer now.")])]}

    def spent(state: MessagesState):
        rounds = 0
        for message in reversed(state["messages"]):
            if message.type == "human":
                break
            rounds += message.type == "ai"
        return "wrap_up" if rounds >= budget else "model"

    b = StateGraph(MessagesState)
    b.add_node("model", call_model)
    b.add_node("tools", ToolNode(tools))
    b.add_node("wrap_up", wrap_up)
    b.add_edge(START, "model")
    b.add_conditional_edges("model", tools_condition, ["tools", END])
    b.add_conditional_edges("tools", spent, ["model", "wrap_up"])
    b.add_edge("wrap_up", END)
    return b.compile()


# %% exercise="11.3" expect="passed"
def build_alert(llm, send, size, max_attempts):
    def shorten(state: Alert):
        text = llm.invoke(f"Shorten to {size} characters:\n{state['text']}").text
        return {"text": text, "drafts": [text], "attempts": state.get("attempts", 0) + 1}

    def route(state: Alert):
        if len(state["text"]) <= size:
            return "deliver"
        return "shorten" if state["attempts"] < max_attempts else END

    def deliver(state: Alert):
        send(state["text"])

    b = StateGraph(Alert)
    b.add_node("shorten", shorten)
    b.add_node("deliver", deliver)
    b.add_edge(START, "shorten")
    b.add_conditional_edges("shorten", route, ["shorten", "deliver", END])
    b.add_edge("deliver", END)
    return b.compile()


# %% exercise="11.4" expect="passed"
def build_spending(llm):
    class Spending(TypedDict, total=False):
        receipts: list[dict]
        items: Annotated[list, operator.add]
        totals: dict
        largest: str | None

    def classify(receipt):
        reply = llm.invoke(f"Give a one-word category for: {receipt['text']}")
        return {"items": [(reply.text.strip().lower(), receipt["amount"])]}

    def report(state):
        totals = Counter()
        for category, amount in state["items"]:
            totals[category] += amount
        return {"totals": dict(totals), "largest": max(totals, key=totals.get, default=None)}

    def hand_out(state):
        return [Send("classify", r) for r in state["receipts"]] or "report"

    b = StateGraph(Spending)
    b.add_node("classify", classify)
    b.add_node("report", report)
    b.add_conditional_edges(START, hand_out, ["classify", "report"])
    b.add_edge("classify", "report")
    return b.compile()


# %% exercise="11.5" expect="passed"
def build_bulletin(writer):
    def write(one):
        out = writer.invoke({"brief": one["brief"]})
        if out["approved"]:
            return {"notices": [out["draft"]], "rounds": out["rounds"]}
        return {"held": [one["brief"]], "rounds": out["rounds"]}

    def hand_out(state):
        return [Send("write", {"brief": brief}) for brief in state["briefs"]]

    b = StateGraph(Bulletin)
    b.add_node("write", write)
    b.add_node("gather", lambda s: {})
    b.add_node("publish", lambda s: {"page": "\n".join(s["notices"])})
    b.add_conditional_edges(START, hand_out, ["write"])
    b.add_edge("write", "gather")
    b.add_conditional_edges("gather", lambda s: END if s["held"] else "publish", ["publish", END])
    return b.compile()
