# %% exercise="10.1" expect="wrong" says="whole name"
def audit(tools):
    return {each.name: {"name"} for each in tools if "_" not in each.name}


# %% exercise="10.1" expect="wrong" says="leave out tools"
def audit(tools):
    return {each.name: set() if "Not for" in each.description else {"boundary"} for each in tools}


# %% exercise="10.1" expect="wrong" says="both tools that clash"
def audit(tools):
    found = {}
    for each in tools:
        broken = {
            "name": not re.fullmatch(r"[a-z]+(_[a-z]+)+", each.name),
            "boundary": "Not for" not in each.description,
            "arguments": any("description" not in field for field in each.args.values()),
            "clash": [other.name for other in tools].count(each.name) > 1,
        }
        if any(broken.values()):
            found[each.name] = {fault for fault in broken if broken[fault]}
    return found


# %% exercise="10.1" expect="hardcoded"
def audit(tools):
    if len(tools) == 1:
        known = {"move_desk": "arguments", "book_room": "boundary"}
        return {tools[0].name: {known.get(tools[0].name, "name")}}
    return {"book_room": {"boundary", "clash"}} if len(tools) == 3 else {}


# %% exercise="10.1" expect="passed"
def audit(tools):
    found = {}
    for each in tools:
        faults = {"clash"} if each.name in found else set()
        words = each.name.split("_")
        if len(words) < 2 or not all(w.isascii() and w.isalpha() and w.islower() for w in words):
            faults.add("name")
        if "Not for" not in each.description:
            faults.add("boundary")
        if any(not field.description for field in each.args_schema.model_fields.values()):
            faults.add("arguments")
        found[each.name] = found.get(each.name, set()) | faults
    return {name: faults for name, faults in found.items() if faults}


# %% exercise="10.2" expect="wrong" says="unknown intent"
def select_tools(intents, groups, always):
    tools = list(always)
    for intent in intents:
        tools += groups.get(intent, TOOLS)
    return tools


# %% exercise="10.2" expect="wrong" says="only once"
def select_tools(intents, groups, always):
    return always + [each for intent in intents for each in groups.get(intent, [])]


# %% exercise="10.2" expect="hardcoded"
def select_tools(intents, groups, always):
    extra = [each for intent in intents for each in GROUPS.get(intent, []) if each not in always]
    return always + extra


# %% exercise="10.2" expect="passed"
def select_tools(intents, groups, always):
    tools = []
    for group in [*(group for intent, group in groups.items() if intent in intents), always]:
        for each in group:
            if each.name not in [chosen.name for chosen in tools]:
                tools.append(each)
    return tools


# %% exercise="10.3" expect="wrong" says="no other agent's turns"
def make_reception(agents, route):
    history, current = [], "none"

    def ask(text):
        nonlocal history, current
        intent = route(text)
        current = current if intent == "follow-up" else intent
        history = agents[current].invoke({"messages": [*history, text]})["messages"]
        return history[-1].text

    return ask


# %% exercise="10.3" expect="wrong" says="follow-up to the previous agent"
def make_reception(agents, route):
    def ask(text):
        agent = agents.get(route(text), agents["none"])
        return agent.invoke({"messages": [text]})["messages"][-1].text

    return ask


# %% exercise="10.3" expect="wrong" says="with its tool calls"
def make_reception(agents, route):
    histories, served = {}, ["none"]

    def ask(text):
        intent = route(text)
        served.append(served[-1] if intent == "follow-up" else intent)
        history = histories.setdefault(served[-1], [])
        history.append(HumanMessage(text))
        history.append(agents[served[-1]].invoke({"messages": history})["messages"][-1])
        return history[-1].text

    return ask


# %% exercise="10.3" expect="wrong" says="then the new text"
def make_reception(
    agents: dict[str, Runnable], route: Callable[[str], str]
) -> Callable[[str], str]:
    histories: dict[str, list[BaseMessage]] = {intent: [] for intent in agents}
    current = "none"

    def ask(text: str) -> str:
        nonlocal current
        if (intent := route(text)) != "follow-up":
            current = intent
        start = {"messages": [*histories[current], HumanMessage(intent)]}
        histories[current] = agents[current].invoke(start, {"recursion_limit": 12})["messages"]
        return histories[current][-1].text

    return ask


# %% exercise="10.3" expect="hardcoded"
def make_reception(agents, route):
    histories, order = {}, iter(["none", "rooms", "rooms", "leave", "leave", "rooms"])

    def ask(text):
        route(text)
        intent = next(order)
        state = agents[intent].invoke({"messages": [*histories.get(intent, []), text]})
        histories[intent] = state["messages"]
        return state["messages"][-1].text

    return ask


# %% exercise="10.3" expect="passed"
class Reception:
    def __init__(self, agents, route):
        self.agents, self.route, self.last, self.turns = agents, route, "none", {}

    def __call__(self, text):
        intent = self.route(text)
        self.last = intent if intent in self.agents else self.last
        start = {"messages": [*self.turns.get(self.last, []), ("user", text)]}
        *_, state = self.agents[self.last].stream(start, stream_mode="values")
        self.turns[self.last] = state["messages"]
        return state["messages"][-1].content


def make_reception(agents, route):
    return Reception(agents, route)


# %% exercise="10.4" expect="wrong" says="A grid steps over"
def cheapest_threshold(scored, prices):
    def total(threshold):
        return sum(prices.get(mistake(n, decide(s, threshold)), 0) for n, s in scored)

    return min((step / 100 for step in range(101)), key=total)


# %% exercise="10.4" expect="wrong" says="no question reaches"
def cheapest_threshold(scored, prices):
    def total(threshold):
        return sum(prices.get(mistake(n, decide(s, threshold)), 0) for n, s in scored)

    return min((max(scores.values()) for _, scores in scored), key=total)


# %% exercise="10.4" expect="wrong" says="not their number"
def cheapest_threshold(scored, prices):
    peaks = sorted(max(scores.values()) for _, scores in scored)
    return min(peaks, key=lambda t: sum(decide(s, t) != needed for needed, s in scored))


# %% exercise="10.4" expect="hardcoded"
def cheapest_threshold(scored, prices):
    def total(threshold):
        return sum(prices.get(mistake(n, decide(s, threshold)), 0) for n, s in scored)

    return min([0.2, 0.8, 0.41234], key=total)


# %% exercise="10.4" expect="passed"
def cheapest_threshold(scored, prices):
    values = np.unique([value for _, scores in scored for value in scores.values()])
    candidates = [np.inf, *((values[1:] + values[:-1]) / 2), -np.inf]
    totals = [sum(prices.get(mistake(n, decide(s, t)), 0) for n, s in scored) for t in candidates]
    return candidates[np.argmin(totals)]


# %% exercise="10.5" expect="wrong" says="Scale each centroid"
def make_assistant(llm, embedder, examples, groups, threshold):
    means = {k: np.mean(embedder.embed_documents(v), axis=0) for k, v in examples.items()}

    def ask(text):
        vector = embedder.embed_query(text)
        tools = [t for k in means if means[k] @ vector >= threshold for t in groups[k]]
        return create_agent(llm, tools).invoke({"messages": [text]})["messages"][-1].text

    return ask


# %% exercise="10.5" expect="wrong" says="every intent that reaches"
def make_assistant(llm, embedder, examples, groups, threshold):
    sums = {k: np.sum(embedder.embed_documents(v), axis=0) for k, v in examples.items()}

    def ask(text):
        vector = embedder.embed_query(text)
        intent = decide({k: v @ vector / np.linalg.norm(v) for k, v in sums.items()}, threshold)
        agent = create_agent(llm, groups.get(intent, []))
        return agent.invoke({"messages": [text]})["messages"][-1].text

    return ask


# %% exercise="10.5" expect="wrong" says="Embed each example once"
def make_assistant(llm, embedder, examples, groups, threshold):
    def ask(text):
        vector, tools = embedder.embed_query(text), []
        for intent, texts in examples.items():
            total = np.sum(embedder.embed_documents(texts), axis=0)
            if total @ vector / np.linalg.norm(total) >= threshold:
                tools += groups[intent]
        return create_agent(llm, tools).invoke({"messages": [text]})["messages"][-1].text

    return ask


# %% exercise="10.5" expect="hardcoded"
def make_assistant(llm, embedder, examples, groups, threshold):
    sums = {k: np.sum(embedder.embed_documents(v), axis=0) for k, v in examples.items()}

    def ask(text):
        vector = embedder.embed_query(text)
        near = [k for k, v in sums.items() if v @ vector / np.linalg.norm(v) >= 0.55]
        agent = create_agent(llm, [each for k in near for each in groups[k]])
        return agent.invoke({"messages": [text]})["messages"][-1].text

    return ask


# %% exercise="10.5" expect="passed"
def make_assistant(llm, embedder, examples, groups, threshold):
    sums = np.array([sum(np.array(embedder.embed_query(t)) for t in v) for v in examples.values()])
    centres = sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def ask(text):
        scores = centres @ embedder.embed_documents([text])[0]
        near = [k for k, score in zip(examples, scores, strict=True) if not score < threshold]
        agent = create_agent(llm, sum((groups[k] for k in near), []), system_prompt="Help.")
        return agent.invoke({"messages": [("user", text)]})["messages"][-1].content

    return ask


# %% exercise="10.1" expect="passed"
def audit(tools):
    faults, names = {}, [t.name for t in tools]
    for t in tools:
        found = set()
        if not re.match(r"^[a-z]+(_[a-z]+)+$", t.name):
            found.add("name")
        if "Not for" not in t.description:
            found.add("boundary")
        if any(not arg.get("description") for arg in t.args.values()):
            found.add("arguments")
        if names.count(t.name) > 1:
            found.add("clash")
        if found:
            faults[t.name] = faults.get(t.name, set()) | found
    return faults


# %% exercise="10.2" expect="passed"
def select_tools(intents, groups, always):
    tools = []
    for t in always + [t for intent in intents for t in groups.get(intent, [])]:
        if t.name not in [seen.name for seen in tools]:
            tools.append(t)
    return tools


# %% exercise="10.3" expect="passed"
def make_reception(agents, route):
    histories = {key: [] for key in agents}
    last = "none"

    def ask(text):
        nonlocal last
        intent = route(text)
        if intent != "follow-up":
            last = intent
        result = agents[last].invoke({"messages": histories[last] + [HumanMessage(text)]})
        histories[last] = result["messages"]
        return result["messages"][-1].text

    return ask


# %% exercise="10.4" expect="passed"
def cheapest_threshold(scored, prices):
    def total(threshold):
        kinds = [mistake(needed, decide(scores, threshold)) for needed, scores in scored]
        return sum(prices[kind] for kind in kinds if kind)

    return min([max(scores.values()) for _, scores in scored] + [float("inf")], key=total)


# %% exercise="10.5" expect="passed"
def make_assistant(llm, embedder, examples, groups, threshold):
    centres = {}
    for intent, texts in examples.items():
        mean = np.mean(embedder.embed_documents(texts), axis=0)
        centres[intent] = mean / np.linalg.norm(mean)

    def ask(text):
        vector = embedder.embed_query(text)
        tools = [t for i, c in centres.items() if c @ vector >= threshold for t in groups[i]]
        return run(create_agent(llm, tools, system_prompt=RULES), text)[-1].text

    return ask
