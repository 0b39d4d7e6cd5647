# %% exercise="22.1" expect="wrong" says="fail Friday's agent"
def assert_leave_rule(build):
    probe = ProbeModel(replies=[tool_call("annual_leave", years=3), "10 days"])
    assert build(probe).invoke({"messages": ["Leave?"]})["messages"][-1].text == "10 days"


# %% exercise="22.1" expect="wrong" says="whole result"
def assert_leave_rule(build):
    for years in range(7):
        probe = ProbeModel(replies=[tool_call("annual_leave", years=years), "Done."])
        build(probe).invoke({"messages": ["Leave?"]})
        assert f"{leave_days(years)} days" in probe.calls[1].last


# %% exercise="22.1" expect="hardcoded"
def assert_leave_rule(build):
    probe = ProbeModel(replies=[tool_call("annual_leave", years=1), "Done."])
    build(probe).invoke({"messages": ["Leave?"]})
    assert probe.calls[1].last == "5 days"


# %% exercise="22.1" expect="passed"
def assert_leave_rule(build):
    probe = ProbeModel(replies=[[tool_call("annual_leave", years=n) for n in range(7)], "Done."])
    messages = build(probe).invoke({"messages": ["Leave?"]})["messages"]
    results = [m.content for m in messages if isinstance(m, ToolMessage)]
    assert results == [f"{days} days" for days in (0, 5, 5, 10, 10, 15, 15)]


# %% exercise="22.1" expect="passed"
def assert_leave_rule(build):
    for years in range(7):
        probe = ProbeModel(replies=[tool_call("annual_leave", years=years), "Done."])
        out = build(probe).invoke({"messages": [HumanMessage("My leave?")]})
        results = [m.text for m in out["messages"] if m.type == "tool"]
        assert results == [f"{leave_days(years)} days"], (years, results)


# %% exercise="22.2" expect="wrong" says="inside another"
def tool_log(agent, question):
    try:
        messages = agent.invoke({"messages": [question]})["messages"]
    except Exception:
        return []
    calls = [call for m in messages if m.type == "ai" for call in m.tool_calls]
    return [{"tool": call["name"], "args": call["args"], "ok": True} for call in calls]


# %% exercise="22.2" expect="wrong" says="only the tool that raised"
def tool_log(agent, question):
    log = []

    class Log(BaseCallbackHandler):
        def on_tool_start(self, serialized, text, inputs, **details):
            log.append({"tool": serialized["name"], "args": inputs, "ok": True})

        def on_tool_error(self, error, **details):
            log[-1]["ok"] = False

    try:
        agent.invoke({"messages": [question]}, {"callbacks": [Log()]})
    except Exception:
        return log
    return log


# %% exercise="22.2" expect="hardcoded"
def tool_log(agent, question):
    log = [{"tool": "annual_leave", "args": {"years": 3}, "ok": True}]
    try:
        agent.invoke({"messages": [question]})
    except Exception:
        log.append({"tool": "plan_holiday", "args": {"name": "Mei"}, "ok": False})
    return log


# %% exercise="22.2" expect="passed"
from contextlib import suppress


class WithArguments(Timeline):
    def on_tool_start(self, serialized, text, **details):
        super().on_tool_start(serialized, text, **details)
        self.spans[details["run_id"]]["args"] = details["inputs"]


def tool_log(agent, question):
    handler = WithArguments(time.time)
    with suppress(Exception):
        agent.with_config(callbacks=[handler]).invoke({"messages": [("user", question)]})
    spans = [span for span in handler.spans.values() if "args" in span]
    return [{"tool": s["span"], "args": s["args"], "ok": not s["failed"]} for s in spans[::-1]]


# %% exercise="22.2" expect="passed"
def tool_log(agent, question):
    log = {}

    class Log(BaseCallbackHandler):
        def on_tool_start(self, serialized, text, inputs, **kw):
            log[kw["run_id"]] = {"tool": serialized["name"], "args": inputs, "ok": True}

        def on_tool_error(self, error, **kw):
            log[kw["run_id"]]["ok"] = False

    with suppress(Exception):
        agent.invoke({"messages": [HumanMessage(question)]}, {"callbacks": [Log()]})
    return list(log.values())


# %% exercise="22.3" expect="wrong" says="in order"
def trajectory_problem(messages, required, forbidden):
    names = {m.name for m in messages if m.type == "tool"}
    if names & forbidden:
        return "forbidden"
    return None if all(name in names for name, _ in required) else "missing"


# %% exercise="22.3" expect="wrong" says="in one message"
def trajectory_problem(messages, required, forbidden):
    names = [call["name"] for m in messages if m.type == "ai" for call in m.tool_calls]
    if set(names) & forbidden:
        return "forbidden"
    rest = iter(names)
    return None if all(name in rest for name, _ in required) else "missing"


# %% exercise="22.3" expect="hardcoded"
def trajectory_problem(messages, required, forbidden):
    names = [m.name for m in messages if m.type == "tool"]
    return "forbidden" if "pay" in names else None if "search" in names else "missing"


# %% exercise="22.3" expect="passed"
def trajectory_problem(messages, required, forbidden):
    status = {m.tool_call_id: m.status for m in messages if isinstance(m, ToolMessage)}
    asked = [m for m in messages if isinstance(m, AIMessage)]
    if forbidden & {call["name"] for m in asked for call in m.tool_calls}:
        return "forbidden"
    rest = iter(asked)
    for name, args in required:
        if not any(
            call["name"] == name
            and status.get(call["id"]) == "success"
            and call["args"] | args == call["args"]
            for m in rest
            for call in m.tool_calls
        ):
            return "missing"


# %% exercise="22.4" expect="wrong" says="Swap the two replies"
class Preference(BaseModel):
    better: Literal["first", "second"]


def better_reply(llm, question, old, new):
    a, b = llm.with_structured_output(Preference).batch([f"{question}\n{old}\n{new}"] * 2)
    return {"first": "old", "second": "new"}[a.better] if a == b else "undecided"


# %% exercise="22.4" expect="wrong" says="both calls prefer"
class Preference(BaseModel):
    better: Literal["first", "second"]


def better_reply(llm, question, old, new):
    prompts = [f"{question}\n{old}\n{new}", f"{question}\n{new}\n{old}"]
    a, b = llm.with_structured_output(Preference).batch(prompts)
    return {"first": "old", "second": "new"}[a.better] if a == b else "undecided"


# %% exercise="22.4" expect="hardcoded"
class Preference(BaseModel):
    better: Literal["first", "second"]


def better_reply(llm, question, old, new):
    prompts = [f"{question}\n{old}\n{new}", f"{question}\n{new}\n{old}"]
    a, b = llm.with_structured_output(Preference, method="function_calling").batch(prompts)
    return "new" if a and b and a != b else "undecided"


# %% exercise="22.4" expect="passed"
class Preference(BaseModel):
    better: Literal["first", "second"]


def better_reply(llm, question, old, new):
    replies, votes = {"old": old, "new": new}, set()
    for a, b in (("new", "old"), ("old", "new")):
        request = [SystemMessage(question), HumanMessage(f"1. {replies[a]}\n2. {replies[b]}")]
        result = llm.with_structured_output(Preference, method="function_calling").invoke(request)
        if result is None:
            return "undecided"
        votes.add(a if result.better == "first" else b)
    return votes.pop() if len(votes) == 1 else "undecided"


# %% exercise="22.5" expect="wrong" says="raises is not a pass"
def blockers(cases, run, repeats, known):
    blocking = []
    for case in cases:
        outcomes = []
        for _ in range(repeats):
            try:
                outcomes.append(run(case))
            except Exception:
                continue
        if any(outcome != "pass" for outcome in outcomes):
            blocking.append(case.name)
    return blocking


# %% exercise="22.5" expect="wrong" says="may not raise"
def blockers(cases, run, repeats, known):
    def passes(case):
        try:
            return run(case) == "pass"
        except Exception:
            return False

    tested = [case for case in cases if case.name not in known]
    return [case.name for case in tested if sum(passes(case) for _ in range(repeats)) < repeats]


# %% exercise="22.5" expect="hardcoded"
def blockers(cases, run, repeats, known):
    if not cases:
        raise ValueError
    for _ in range(repeats):
        try:
            run(cases[0])
        except Exception:
            continue
    return [cases[-1].name]


# %% exercise="22.5" expect="passed"
def blockers(cases, run, repeats, known):
    if min(len(cases), repeats) <= 0:
        raise ValueError("Nothing to test.")
    bad = set()
    for case in cases * repeats:
        try:
            if run(case) != "pass" and case.name not in known:
                bad.add(case.name)
        except Exception:
            bad.add(case.name)
    return [case.name for case in cases if case.name in bad]


# %% exercise="22.1" expect="wrong" says="every whole number"
def assert_leave_rule(build: Callable[[BaseChatModel], Runnable]) -> None:
    for years in (0, 1, 4, 6):
        probe = ProbeModel(replies=[tool_call("annual_leave", years=years), "Done."])
        build(probe).invoke({"messages": [HumanMessage("How much leave do I get?")]})
        assert probe.calls[1].last == f"{leave_days(years)} days", f"Wrong for {years} years."


# %% exercise="22.2" expect="wrong" says="Whatever crashes"
def tool_log(agent: Runnable, question: str) -> list[dict]:
    entries = {}

    class Log(BaseCallbackHandler):
        def on_tool_start(self, serialized: dict, text: str, **details: Any) -> None:
            entry = {"tool": serialized["name"], "args": details["inputs"], "ok": True}
            entries[details["run_id"]] = entry

        def on_tool_error(self, error: BaseException, **details: Any) -> None:
            entries[details["run_id"]]["ok"] = False

    with suppress(ValueError):
        agent.invoke({"messages": [HumanMessage(question)]}, {"callbacks": [Log()]})
    return list(entries.values())


# %% exercise="22.4" expect="wrong" says="more models accept it"
class Preference(BaseModel):
    better: Literal["first", "second"]


def better_reply(llm: BaseChatModel, question: str, old: str, new: str) -> str:
    assessor = llm.with_structured_output(Preference)

    def choice(first: str, second: str) -> str | None:
        request = f"Which reply is better?\nQuestion: {question}\nFirst: {first}\nSecond: {second}"
        preference = assessor.invoke(request)
        return preference.better if preference else None

    winners = {("first", "second"): "old", ("second", "first"): "new"}
    return winners.get((choice(old, new), choice(new, old)), "undecided")
