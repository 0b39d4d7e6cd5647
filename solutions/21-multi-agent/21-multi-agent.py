# %% [markdown]
# # 21 Multi-agent systems
#
# Mei is back from Shanghai, and asks for two things in one message: Friday off, and her hotel bill
# repaid. Leave belongs to HR. Expenses belong to Omar in Finance, who wants to change his rules
# without touching theirs. Should the staff assistant become several agents? In this lesson you
# build five ways to divide the work, give each the same request, and count what it costs.
#
# After this lesson you will be able to:
#
# - delegate a task to a sub-agent, or hand a conversation over, and say what each agent sees
# - load instructions on demand, and keep a long task on course with a to-do list or a plan
# - say what Deep Agents packages, and when one plain agent is better
#
# **Before this:** [11 Graphs](../11-graphs/11-graphs.ipynb),
# [19 Approval](../19-approval/19-approval.ipynb) and
# [20 Guardrails](../20-guardrails/20-guardrails.ipynb).

# %% tags=["setup"]
import json
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    HumanInTheLoopMiddleware,
    ModelRequest,
    TodoListMiddleware,
    ToolCallRequest,
    after_model,
    wrap_model_call,
    wrap_tool_call,
)
from langchain.tools import BaseTool, ToolRuntime, tool
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage, ToolMessage
from langchain_core.runnables import Runnable
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic import BaseModel, Field

from helpers import chat_model, check, setup, show
from helpers.checks import ProbeModel, tool_call

setup("21-multi-agent")

# %% [markdown]
# ## Start with one agent
#
# A **desk** is one department's share of the assistant: a line about what it does, its rules and
# its tools. As in lesson 20, the tools only add a line to `done`, so you can see what really ran.

# %% tags=["given"]
done: list[str] = []


@tool
def request_leave(day: str) -> str:
    """Request one day of annual leave."""
    done.append(f"leave: {day}")
    return f"Leave on {day} is with the line manager."


@tool
def file_claim(nights: int, yuan: int) -> str:
    """File a claim for a hotel stay. yuan is the total."""
    done.append(f"claim: {yuan}")
    return f"A claim for {yuan} yuan is filed."


@dataclass(frozen=True)
class Desk:
    about: str
    rules: str
    tools: list[BaseTool]


Desks = dict[str, Desk]
DESKS = {
    "leave": Desk(
        "Requests days off.",
        "Leave is requested one day ahead, or afterwards in an emergency. Only the line manager "
        "approves it, so never say that it is approved.",
        [request_leave],
    ),
    "expenses": Desk(
        "Files hotel claims, given the nights and the price.",
        "Hotels are repaid up to 400 yuan a night: claim no more, and say if you cut a claim. "
        "Receipts are due within 30 days.",
        [file_claim],
    ),
}
ROLE = "You are the staff assistant at Future Tech Ltd. Be brief."
MEI = "I need next Friday off. And please claim my Shanghai hotel: 2 nights, 900 yuan."
THREAD = {"configurable": {"thread_id": "mei:trip"}}
LEAVE = tool_call("request_leave", day="next Friday")  # Two replies for probes to give.
CLAIM = tool_call("file_claim", nights=2, yuan=800)


def build_single(llm: BaseChatModel, desks: Desks, **options: Any) -> Runnable:
    """One agent with the rules and tools of all these desks."""
    tools = [each for desk in desks.values() for each in desk.tools]
    prompt = "\n".join([ROLE, *(desk.rules for desk in desks.values())])
    return create_agent(llm, tools, system_prompt=prompt, **options)


def run(agent: Runnable, text: str = MEI) -> dict:
    done.clear()
    return agent.invoke({"messages": [HumanMessage(text)]}, {**THREAD, "recursion_limit": 50})


# %%
llm = chat_model()
show.transcript(run(build_single(llm, DESKS))["messages"])

# %% [markdown]
# (Offline, the replies of `llm` are authored. The probes' scripts are yours to edit.)
#
# This is the design to beat. Its weakness is that every request carries every desk's rules and
# tools, and every result so far. [Lesson 10](../10-tool-routing/10-tool-routing.ipynb) put a router
# in front of sub-agents, but that router picks one desk, and Mei needs two. Here are two other ways
# to join agents. They differ in who talks to Mei.
#
# ```mermaid
# flowchart LR
#     subgraph H["Handoffs"]
#         M2(["Mei"]) <-- "first" --> L2["leave"]
#         L2 -- "history" --> E2["expenses"]
#         M2 <-- "then" --> E2
#     end
#     subgraph T["Sub-agents as tools"]
#         M1(["Mei"]) <--> S["supervisor"]
#         S <-- "brief, report" --> L1["leave"]
#         S <-- "brief, report" --> E1["expenses"]
#     end
# ```
#
# ## Sub-agents as tools
#
# A tool can run anything, including an agent. A **supervisor** is an agent whose tools are
# sub-agents. It writes each a **brief**, the text of its task, and gets back its final answer.


# %%
def as_tool(name: str, about: str, agent: Runnable) -> BaseTool:
    @tool(f"ask_{name}", description=about)
    def ask(brief: Annotated[str, "The whole task. The desk sees nothing else."]) -> str:
        return agent.invoke({"messages": [HumanMessage(brief)]})["messages"][-1].text

    return ask


def build_supervisor(llm: BaseChatModel, desks: Desks) -> Runnable:
    tools = [as_tool(name, d.about, build_single(llm, {name: d})) for name, d in desks.items()]
    return create_agent(llm, tools, system_prompt=f"{ROLE} Delegate, then report what was done.")


show.transcript(run(build_supervisor(llm, DESKS))["messages"])

# %% [markdown]
# The two sub-agents ran side by side, like any tool calls in one reply. Their rules and their own
# tool calls are nowhere in this transcript. That is the gain: a sub-agent can read fifty pages, and
# the supervisor's context grows by one paragraph.
#
# **Predict:** a lazier supervisor writes "Claim her hotel." Does the desk know the price?

# %%
lazy = tool_call("ask_expenses", brief="Claim her hotel.")
probe = ProbeModel(replies=[lazy, "How many nights, at what price?", "I could not file it."])
run(build_supervisor(probe, DESKS))
show.transcript(probe.calls[1].messages)

# %% [markdown]
# No. These two messages are all that the desk is sent. When it asks for the price, the supervisor
# gets that question, not Mei, and the next brief starts a fresh history. So say in the tool's
# description what a brief must hold. Pass what must be exact, such as who is asking, in lesson 14's
# runtime context, which reaches a sub-agent although `as_tool` never passes it on.


# %%
@dataclass
class Context:
    user_id: str


@tool
def my_claims(runtime: ToolRuntime[Context]) -> str:
    """List the claims of the colleague who is asking."""
    return f"{runtime.context.user_id} has no claims."


probe = ProbeModel(replies=[tool_call("my_claims"), "None."])
clerk = as_tool("expenses", "Claims.", create_agent(probe, [my_claims], context_schema=Context))
asking = ProbeModel(replies=[tool_call("ask_expenses", brief="List her claims."), "None."])
boss = create_agent(asking, [clerk], context_schema=Context)
boss.invoke({"messages": ["Have I any claims?"]}, context=Context("mei"))
print("The sub-agent's tool said:", probe.calls[1].last)

# %% [markdown]
# The checkpointer reaches a sub-agent too, so lesson 19's approval works from inside one. Only the
# supervisor needs to be given a checkpointer.

# %%
approval = HumanInTheLoopMiddleware(
    interrupt_on={"file_claim": {"allowed_decisions": ["approve", "reject"]}},
    interrupt_mode="batched",
)
probe = ProbeModel(replies=[CLAIM, "Filed."])
careful = build_single(probe, {"expenses": DESKS["expenses"]}, middleware=[approval])
probe = ProbeModel(replies=[tool_call("ask_expenses", brief="2 nights, 900 yuan."), "Filed."])
boss = create_agent(probe, [as_tool("expenses", "Claims.", careful)], checkpointer=InMemorySaver())

pause = run(boss)["__interrupt__"][0]
print("Waiting for:", pause.value["action_requests"][0]["name"], done)
boss.invoke(Command(resume={pause.id: {"decisions": [{"type": "approve"}]}}), THREAD)
print("Approved:", done)

# %% [markdown]
# On resuming, `ask` runs again from its first line, and the sub-agent carries on from its pause.
#
# Middleware is **not** inherited. A supervisor's guards see `ask_expenses` and never `file_claim`,
# and its call limit counts only its own calls. Put each guard on the agent that holds the tool.
#
# ### Exercise 21.1
#
# Twenty desks would mean twenty tool schemas. Write `task_tool(llm, desks)`, which returns a single
# tool named `task`, with the string arguments `desk` and `brief`.
#
# - Its description holds every desk's name and `about`, and none of their rules.
# - It runs an agent with only that desk's rules and tools, on a fresh history that holds just the
#   brief, and returns the text of the final answer.
# - For an unknown desk it calls no model and does not raise: the supervisor gets a result that
#   names every desk.
#
# ```python
# model = ProbeModel(replies=[LEAVE, "It is with your line manager."])
# task_tool(model, DESKS).invoke({"desk": "leave", "brief": "Request next Friday."})
# # "It is with your line manager."
# ```
#
# <details><summary>Hint 1</summary>
#
# A docstring is fixed when you write it. How did `as_tool` get a description from a variable?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Join a line for each desk, and pass that as `description`. In the tool, look the desk up, and
# return a sentence if it is missing: an exception would end the supervisor's run.
#
# </details>


# %% tags=["answer"]
# Exercise 21.1: one tool for every desk
def task_tool(llm: BaseChatModel, desks: Desks) -> BaseTool:
    """A tool that gives a brief to any one of the desks."""
    ### BEGIN SOLUTION
    menu = "\n".join(f"{name}: {each.about}" for name, each in desks.items())

    @tool(description=f"Give a complete brief to one of these desks.\n{menu}")
    def task(desk: str, brief: str) -> str:
        if desk not in desks:
            return f"No such desk. Choose from: {', '.join(desks)}."
        agent = build_single(llm, {desk: desks[desk]})
        return agent.invoke({"messages": [HumanMessage(brief)]})["messages"][-1].text

    return task
    ### END SOLUTION


# %% tags=["check"] points=2
with check("21.1"):
    model = ProbeModel(replies=[CLAIM, "Filed 800.", "Which hotel?"])
    task = task_tool(model, DESKS)
    assert task.name == "task", "Name the tool task."
    words = task.description
    listed = all(name in words and desk.about in words for name, desk in DESKS.items())
    assert listed, "Put every desk's name and its about in the description."
    assert "400 yuan" not in words, "Keep the rules out of the description."
    report = task.invoke({"desk": "expenses", "brief": "2 nights, 900 yuan."})
    assert report == "Filed 800.", "Return only the text of the final answer."
    first = model.calls[0]
    alone = list(first.tools) == ["file_claim"] and DESKS["leave"].rules not in first.text
    assert alone and "400 yuan" in first.system, "Give the agent only that desk's rules and tools."
    task.invoke({"desk": "expenses", "brief": "Another."})
    sent = [message.text for message in model.calls[2].messages if message.type != "system"]
    assert sent == ["Another."], "Start each task from a history that holds just the brief."
    model = ProbeModel(replies=[tool_call("task", desk="pay", brief="When?"), "Sorry."])
    result = run(create_agent(model, [task]))["messages"][2].text
    assert "leave" in result and "expenses" in result, "For an unknown desk, name every real one."
    ### BEGIN HIDDEN TESTS
    model = ProbeModel(replies=["Bamboo.", "Which day?"])
    rooms = Desk("Finds a place to meet.", "Prefer Bamboo.", [])
    task = task_tool(model, {"rooms": rooms, "away": DESKS["leave"]})
    words = task.description
    assert "rooms" in words and "place to meet" in words, "Describe the desks that you are given."
    report = task.invoke({"desk": "rooms", "brief": "Where?"})
    assert report == "Bamboo." and "Prefer" in model.calls[0].system, "Run the desk that is named."
    task.invoke({"desk": "away", "brief": "A day off."})
    offered = [list(call.tools) for call in model.calls]
    assert offered == [[], ["request_leave"]], "Give the agent only that desk's rules and tools."
    model = ProbeModel(replies=[tool_call("task", desk="pay", brief="When?"), "Sorry."])
    result = run(create_agent(model, [task]))["messages"][2].text
    assert "rooms" in result and "away" in result, "For an unknown desk, name every real one."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Handoffs
#
# If the expenses desk has three questions for Mei, a supervisor must relay each one. In a
# **handoff**, one agent passes the conversation itself to another, which answers her directly and
# keeps the following turns.
#
# Make each agent a node of one graph, and give it a transfer tool for each of the others. Lesson
# 14's tools returned a `Command` to update the state. This one adds `goto`, the node to run next,
# and `graph=Command.PARENT`, which says that the node is in the graph *around* this agent.


# %% tags=["given"]
class DeskState(AgentState):
    active: NotRequired[str]  # The desk that gets the next turn.


def transfer_tool(to: str, about: str) -> BaseTool:
    name = f"transfer_to_{to}"

    @tool(name, description=f"Hand the conversation over. That desk: {about}")
    def transfer(runtime: ToolRuntime) -> Command:
        result = ToolMessage(f"You are now {to}.", name=name, tool_call_id=runtime.tool_call_id)
        update = {"messages": [*runtime.state["messages"], result], "active": to}
        return Command(goto=to, graph=Command.PARENT, update=update)

    return transfer


def build_handoffs(
    llm: BaseChatModel,
    desks: Desks,
    middleware: Sequence[AgentMiddleware] = (),
    saver: BaseCheckpointSaver | None = None,
) -> Runnable:
    builder, names = StateGraph(DeskState), list(desks)
    for name, desk in desks.items():
        exits = [transfer_tool(other, desks[other].about) for other in names if other != name]
        equipped = replace(desk, tools=[*desk.tools, *exits])
        builder.add_node(name, build_single(llm, {name: equipped}, middleware=middleware))
    builder.add_conditional_edges(START, lambda state: state.get("active", names[0]), names)
    return builder.compile(checkpointer=saver)


TO_EXPENSES, TO_LEAVE = tool_call("transfer_to_expenses"), tool_call("transfer_to_leave")

# %%
import openai

desks_in_turn = build_handoffs(llm, DESKS, saver=InMemorySaver())
try:
    run(desks_in_turn)
    state = run(desks_in_turn, "When is the receipt due?")
except (openai.BadRequestError, ValueError) as error:  # ChatTongyi raises the second.
    print("The run broke off. The model may have fallen into the trap shown next.", error, sep="\n")
    state = desks_in_turn.get_state(THREAD).values
active = state.get("active", "still the first desk, because the model made no transfer")
show.stack(f"Active: {active}", show.transcript(state["messages"]))

# %% [markdown]
# The second turn went straight to expenses, because `active` was saved with the thread. Notice too
# that the update holds *all* the agent's messages. The jump abandons the agent's own run, so
# any message left out of the update is lost.
#
# **Predict:** one reply asks for Mei's leave *and* a transfer. What is the next desk sent?

# %%
probe = ProbeModel(replies=[[LEAVE, TO_EXPENSES], "Filed."])
try:
    run(build_handoffs(probe, DESKS))
except AssertionError as refusal:  # A probe refuses what a provider would refuse.
    print(refusal, "Ran:", done)
show.transcript(probe.calls[1].messages)

# %% [markdown]
# A history with two tool calls and only one result, which a provider would refuse. Worse,
# `request_leave` did run, but its result is lost, so no message records that. There is a second
# trap: two desks can pass Mei back and forth. Each transfer starts a new agent run, so a
# `run_limit` starts again from zero. Both traps need a guard.
#
# ### Exercise 21.2
#
# `transfer_rules(limit)` returns middleware for every desk. A transfer is a call to a tool whose
# name starts with `transfer_to_`. It must not run, and gets a result from `refuse`, if:
#
# - its reply holds any other tool call, or
# - `limit` transfers have already **succeeded** in this **turn**.
#
# Other tools always run. (These rules do not stop a model that keeps retrying a refused transfer.
# For that, a real desk also needs lesson 20's `ModelCallLimitMiddleware`.)
#
# ```python
# script = ProbeModel(replies=[[LEAVE, TO_EXPENSES], TO_EXPENSES, "Hello."])
# run(build_handoffs(script, DESKS, [transfer_rules(1)]))
# # The leave is requested, the first transfer is refused, and the second goes through.
# ```
#
# This version has three bugs. Fix it.
#
# <details><summary>Hint 1</summary>
#
# Would it catch the reply in the cell above? What happens on the tenth turn of a long thread? How
# does a refusal differ from the result of a transfer that ran?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Count every call in the reply. Walk back through the messages only as far as the latest human
# one, and skip results whose `status` is `"error"`.
#
# </details>


# %% tags=["answer"]
# Exercise 21.2: bug hunt, the transfer rules
def refuse(request: ToolCallRequest, reason: str) -> ToolMessage:
    call = request.tool_call
    return ToolMessage(reason, name=call["name"], tool_call_id=call["id"], status="error")


def transfer_rules(limit: int) -> AgentMiddleware:
    """Allow a transfer only on its own, and only so often in a turn."""

    @wrap_tool_call
    def rules(request: ToolCallRequest, handler: Callable) -> ToolMessage | Command:
        if not request.tool_call["name"].startswith("transfer_to_"):
            return handler(request)
        messages = request.state["messages"]
        ### BEGIN SOLUTION
        calls = messages[-1].tool_calls
        start = max(i for i, message in enumerate(messages) if message.type == "human")
        results = [m for m in messages[start:] if m.type == "tool" and m.status != "error"]
        ### END SOLUTION
        ### BEGIN STARTER
        # calls = [c for c in messages[-1].tool_calls if c["name"].startswith("transfer_to_")]
        # results = [m for m in messages if m.type == "tool"]
        ### END STARTER
        if len(calls) > 1:
            return refuse(request, "Finish your own work, then ask for the transfer alone.")
        if sum(result.name.startswith("transfer_to_") for result in results) >= limit:
            return refuse(request, "No more transfers. Say what you could not do.")
        return handler(request)

    return rules


# %% tags=["check"] points=3
with check("21.2"):
    model = ProbeModel(replies=[[LEAVE, TO_EXPENSES], TO_EXPENSES, "Hello.", TO_LEAVE, "Hi."])
    team = build_handoffs(model, DESKS, [transfer_rules(1)], InMemorySaver())
    try:
        state = run(team)
    except AssertionError:  # The probe refused a tool call with no result.
        state = None
    assert state, "Refuse a transfer that shares its reply with any other call."
    assert done == ["leave: next Friday"], "Let the other tools run."
    active = state.get("active")
    assert active == "expenses", "Count only the transfers that succeeded."
    active = run(team, "About my leave.")["active"]
    assert active == "leave", "Count only this turn's transfers."
    model = ProbeModel(replies=[TO_EXPENSES, TO_LEAVE, "I cannot help."])
    active = run(build_handoffs(model, DESKS, [transfer_rules(1)]))["active"]
    assert active == "expenses", "Refuse a transfer once the limit is reached."
    ### BEGIN HIDDEN TESTS
    script = [[TO_EXPENSES, TO_EXPENSES], [LEAVE, LEAVE], TO_EXPENSES, TO_LEAVE, TO_EXPENSES]
    model = ProbeModel(replies=[*script, TO_LEAVE, CLAIM, "Filed."])
    state = run(build_handoffs(model, DESKS, [transfer_rules(3)]))
    ran = [message.status == "success" for message in state["messages"] if message.type == "tool"]
    expected = [False, False, True, True, True, True, True, False, True]
    assert ran == expected, "Allow exactly limit lone transfers in a turn, and every other tool."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Skills loaded on demand
#
# If the trouble is only that the rules are long, you do not need a second agent. A **skill** is a
# set of instructions that an agent loads when it needs them. The system prompt lists a line for
# each, and a tool fetches the rest. It is retrieval, with the model choosing by name.


# %% tags=["given"]
def build_skilled(llm: BaseChatModel, desks: Desks, **options: Any) -> Runnable:
    @tool(response_format="content_and_artifact")
    def load_skill(name: str) -> tuple[str, str | None]:
        """Read a skill's instructions."""
        if name not in desks:
            return f"No such skill. Choose from: {', '.join(desks)}.", None
        return desks[name].rules, name  # The artifact tells our code what was loaded.

    menu = "\n".join(f"- {name}: {desk.about}" for name, desk in desks.items())
    prompt = f"{ROLE} Load a skill before you do its work.\n{menu}"
    tools = [each for desk in desks.values() for each in desk.tools]
    return create_agent(llm, [load_skill, *tools], system_prompt=prompt, **options)


# %%
state = run(build_skilled(llm, DESKS), "Please claim my hotel: 2 nights, 900 yuan.")
show.transcript(state["messages"])

# %% [markdown]
# The leave rules were never sent, and Omar can own his skill as a text file. But a loaded skill is
# just a tool result: it is sent again with every later request, until lesson 13's trimming removes
# it. And nothing makes the model load it before acting.

# %% [markdown] tags=["further"]
# ### Exercise 21.3
#
# Write `skill_gate(desks)`, which returns a list of middleware for `build_skilled`. A desk's tools
# are *locked* unless the messages hold a result of `load_skill` whose `artifact` is that desk's
# name. No tool belongs to two desks, and a tool that belongs to none is never locked.
#
# - A locked tool is not offered to the model.
# - If the model calls one anyway, it does not run. Its result has `status="error"`, and contains
#   the name of the skill to load.
#
# These are the two halves of exercise 20.5, hide and block, with the rule reversed: there a result
# locked tools, and here it unlocks them. Also new is that you read the result's `artifact`
# (lesson 18), since its name does not say which skill was loaded.
#
# ```python
# script = ProbeModel(replies=[tool_call("load_skill", name="expenses"), CLAIM, "Filed."])
# run(build_skilled(script, DESKS, middleware=skill_gate(DESKS)))
# # Call 1 offers load_skill. Calls 2 and 3 offer load_skill and file_claim.
# ```
#
# <details><summary>Hint 1</summary>
#
# Does leaving a tool out of a request stop the agent from running it? If you kept the loaded names
# in a variable, what would the next conversation find there?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Write one function from `request.state["messages"]` to the locked tools. Use it in a
# `wrap_model_call`, with `request.override(tools=...)`, and again in a `wrap_tool_call`.
#
# </details>


# %% tags=["answer"]
# Exercise 21.3: no tool before its skill
def skill_gate(desks: Desks) -> list[AgentMiddleware]:
    """Hide and block each desk's tools until its skill is loaded."""

    ### BEGIN SOLUTION
    def locked(state: AgentState) -> dict[str, str]:
        results = [m for m in state["messages"] if m.type == "tool" and m.name == "load_skill"]
        unread = desks.keys() - {result.artifact for result in results}
        return {each.name: name for name in unread for each in desks[name].tools}

    @wrap_model_call
    def hide(request: ModelRequest, handler: Callable) -> Any:
        hidden = locked(request.state)
        return handler(request.override(tools=[t for t in request.tools if t.name not in hidden]))

    @wrap_tool_call
    def block(request: ToolCallRequest, handler: Callable) -> ToolMessage | Command:
        call = request.tool_call
        if skill := locked(request.state).get(call["name"]):
            return ToolMessage(f"Load {skill} first.", tool_call_id=call["id"], status="error")
        return handler(request)

    return [hide, block]
    ### END SOLUTION


# %% tags=["check"] points=3
with check("21.3"):
    load = tool_call("load_skill", name="expenses")
    model = ProbeModel(replies=[load, CLAIM, "Filed.", CLAIM, "Sorry."])
    agent = build_skilled(model, DESKS, middleware=skill_gate(DESKS))
    run(agent)
    offered = [sorted(call.tools) for call in model.calls]
    assert offered[0] == ["load_skill"], "Do not offer a locked tool."
    expected = [["file_claim", "load_skill"]] * 2
    assert offered[1:] == expected, "Once a skill is loaded, offer its tools in every later call."
    assert done == ["claim: 800"], "Run a tool whose skill is loaded."
    result = run(agent)["messages"][2]  # There is no checkpointer, so this is a new conversation.
    offered = list(model.calls[3].tools)
    assert offered == ["load_skill"], "A new conversation starts locked: read its own messages."
    assert done == [], "Hiding a tool does not stop it from running: block the call too."
    assert result.status == "error", 'Give the refusal status="error".'
    assert "expenses" in result.text, "Name the skill to load."
    ### BEGIN HIDDEN TESTS
    other = {"away": DESKS["leave"], "money": DESKS["expenses"]}
    away, money = (tool_call("load_skill", name=name) for name in other)
    model = ProbeModel(replies=[load, [money, CLAIM], away, "Ready.", [LEAVE, CLAIM], "Done."])
    agent = build_skilled(model, other, middleware=skill_gate(other), checkpointer=InMemorySaver())
    run(agent)
    assert done == [], "A tool stays locked until its skill's result is in the messages."
    counts = [len(call.tools) for call in model.calls]
    assert counts == [1, 1, 2, 3], "Unlock the tools of each loaded skill, and no others."
    run(agent, "Go on.")
    assert len(done) == 2, "A skill loaded in an earlier turn still counts."

    @tool(response_format="content_and_artifact")
    def find_rule() -> tuple[str, list[str]]:
        """Search the handbook."""
        return "See expenses.", ["A passage."]

    model = ProbeModel(replies=[tool_call("find_rule"), "Found."])
    wider = DESKS | {"library": Desk("Finds rules.", "Quote them.", [find_rule])}
    result = run(build_skilled(model, wider, middleware=skill_gate(DESKS)))["messages"][2]
    free = "find_rule" in model.calls[0].tools and result.status == "success"
    assert free, "Never lock a tool that belongs to none of the given desks."
    offered = sorted(model.calls[1].tools)
    assert offered == ["find_rule", "load_skill"], "Only a result of load_skill unlocks a tool."
    ### END HIDDEN TESTS

# %% [markdown]
# ## A to-do list
#
# Twenty tool calls into a task, a model can lose track of what is left. `TodoListMiddleware` gives
# it a `write_todos` tool, and instructions on using it. Each call replaces the whole list in
# `state["todos"]`, where your chat page can show it as progress. An item is `pending`,
# `in_progress` or `completed`.
#
# **Predict:** this probe writes two items, does one, and says "All done." What stops it?


# %% tags=["given"]
def todos(leave: str, claim: str) -> Any:
    """A probe's reply that writes Mei's two items, with these statuses."""
    items = {"Request Friday off": leave, "Claim the hotel": claim}
    return tool_call("write_todos", todos=[{"content": c, "status": s} for c, s in items.items()])


# %%
script = [todos("in_progress", "pending"), LEAVE, todos("completed", "pending"), "All done."]
state = run(build_single(ProbeModel(replies=script), DESKS, middleware=[TodoListMiddleware()]))
show.stack(show.table(state["todos"]), f"Reply: {state['messages'][-1].text}", f"Ran: {done}")

# %% [markdown]
# Nothing. The list is the model's note to itself, and no code acts on it. Even `completed` is only
# the model's word. But the list is data, so a guard can read it.

# %% [markdown] tags=["further"]
# ### Exercise 21.4
#
# Write `remind_once()`, which returns middleware. When a reply has no tool calls and some to-do
# items are not `completed`, add a `HumanMessage` with `name="reminder"`, and go back to the model.
# The reminder holds the `content` of each such item, and of no other.
#
# Some items cannot be done, so remind at most once for each message from the user. In every other
# case, including a run with no list, do nothing.
#
# ```python
# script = ProbeModel(replies=[todos("completed", "pending"), "All done.", CLAIM, "Filed."])
# run(build_single(script, DESKS, middleware=[TodoListMiddleware(), remind_once()]))
# # After "All done." comes, for example, "Still open: Claim the hotel". "Filed." ends the run.
# ```
#
# <details><summary>Hint 1</summary>
#
# Which hook did lesson 20 use to send a reply back? What does the latest human message tell you?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Use `@after_model(can_jump_to=["model"])`, and read `state.get("todos", [])`. If the latest human
# message is named `reminder`, return `None`.
#
# </details>


# %% tags=["answer"]
# Exercise 21.4: one reminder
def remind_once() -> AgentMiddleware:
    """Send the model back, once, if it stops with items open."""

    ### BEGIN SOLUTION
    @after_model(can_jump_to=["model"])
    def remind(state: AgentState, runtime: Runtime) -> dict | None:
        messages = state["messages"]
        left = [item["content"] for item in state.get("todos", []) if item["status"] != "completed"]
        human = next(message for message in reversed(messages) if message.type == "human")
        if not left or messages[-1].type != "ai" or messages[-1].tool_calls:
            return None
        if human.name == "reminder":
            return None
        reminder = HumanMessage(f"Still open: {'; '.join(left)}", name="reminder")
        return {"messages": [reminder], "jump_to": "model"}

    return remind
    ### END SOLUTION


# %% tags=["check"] points=3
with check("21.4"):

    def reminders(script: list, turns: int = 1) -> tuple[list[str], ProbeModel]:
        model = ProbeModel(replies=[*script, *["Nothing more."] * 60])
        layers = [TodoListMiddleware(), remind_once()]
        agent = build_single(model, DESKS, middleware=layers, checkpointer=InMemorySaver())
        messages = [run(agent) for _ in range(turns)][-1]["messages"]
        return [m.text for m in messages if m.type == "human" and m.name == "reminder"], model

    half, whole = todos("completed", "pending"), todos("completed", "completed")
    sent, model = reminders([half, LEAVE, "All done.", CLAIM, "Sorry.", whole])
    assert sent, "Add a human message named reminder when the model stops with items open."
    assert len(sent) == 1, "Remind only once for each message from the user."
    assert len(model.calls) == 5, "After the reminder, jump back to the model."
    assert "Claim the hotel" in sent[0], "Name each open item."
    assert "Friday" not in sent[0], "Leave out the completed items."
    sent, model = reminders([whole, "All done.", "Hello."])
    assert sent == [], "Do nothing when every item is completed."
    sent, model = reminders(["Hello."])
    assert sent == [], "Do nothing when there is no list."
    sent, model = reminders([half, "Done.", "Sorry.", "Done.", "Sorry."], turns=2)
    assert len(sent) == 2, "A new message from the user may have a reminder of its own."
    ### BEGIN HIDDEN TESTS
    sent, model = reminders([todos("in_progress", "pending"), "Done."])
    both = len(sent) == 1 and "Request Friday off" in sent[0] and "Claim the hotel" in sent[0]
    assert both, "Name every item that is not completed, including one in progress."
    model = ProbeModel(replies=[half, "Done.", "Sorry."] * 2)
    agent = build_single(model, DESKS, middleware=[TodoListMiddleware(), remind_once()])
    for opening in ([], [SystemMessage("Today is Monday.")]):
        messages = agent.invoke({"messages": [*opening, HumanMessage(MEI)]})["messages"]
        names = [message.name for message in messages if message.type == "human"]
        assert names == [None, "reminder"], "Judge each conversation by its own latest messages."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Plan and execute
#
# To be sure that every item is attempted, take the list away from the model. In **plan and
# execute**, one call writes a plan as structured output, and your code works through it. Here each
# job goes to a desk's agent, with the results so far.


# %% tags=["given"]
class Job(BaseModel):
    desk: Literal["leave", "expenses"]
    brief: str = Field(description="The whole task, with every figure that it needs.")


class Plan(BaseModel):
    """The jobs still to do, in order."""

    jobs: list[Job]


class PlanState(AgentState):
    jobs: list[Job]
    results: Annotated[list[str], operator.add]


# %%
def build_planned(llm: BaseChatModel, desks: Desks) -> Runnable:
    planner = llm.with_structured_output(Plan, method="function_calling", include_raw=True)
    menu = "\n".join(f"- {name}: {desk.about}" for name, desk in desks.items())

    def plan(state: PlanState) -> dict:
        prompt = SystemMessage(f"Split the request into jobs for these desks.\n{menu}")
        if made := planner.invoke([prompt, *state["messages"]])["parsed"]:
            return {"jobs": made.jobs}
        return {"jobs": [], "results": ["The model made no valid plan, so nothing was done."]}

    def execute(state: PlanState) -> dict:
        job, *rest = state["jobs"]
        agent = build_single(llm, {job.desk: desks[job.desk]})
        brief = "\n".join([*(f"Earlier: {each}" for each in state["results"]), job.brief])
        answer = agent.invoke({"messages": [HumanMessage(brief)]})["messages"][-1]
        return {"jobs": rest, "results": [answer.text]}

    def report(state: PlanState) -> dict:
        prompt = SystemMessage("\n".join([f"{ROLE} Report these results.", *state["results"]]))
        return {"messages": [llm.invoke([prompt, *state["messages"]])]}

    def onward(state: PlanState) -> Literal["execute", "report"]:
        return "execute" if state["jobs"] else "report"

    builder = StateGraph(PlanState).add_node(plan).add_node(execute).add_node(report)
    builder.add_edge(START, "plan").add_edge("report", END)
    builder.add_conditional_edges("plan", onward).add_conditional_edges("execute", onward)
    return builder.compile()


show.graph(build_planned(llm, DESKS))

# %%
done.clear()
for step in build_planned(llm, DESKS).stream({"messages": [MEI]}, stream_mode="updates"):
    for node, update in step.items():
        lines = [f"{job.desk}: {job.brief}" for job in update.get("jobs", []) if node == "plan"]
        lines += update.get("results", []) + [m.text for m in update.get("messages", [])]
        print(node, *lines, sep="\n    ")

# %% [markdown]
# The plan exists before anything is done, so a person could approve it, and a cheaper model could
# run the jobs. But it was written before any result was known. If the leave is turned down, this
# graph carries on regardless. The remedy is to plan again, with a limit.

# %% [markdown] tags=["further"]
# ### Exercise 21.5
#
# Write `build_replanner(llm, work, max_plans)`. It returns a graph whose input is
# `{"request": text}`, and whose final state has `results`, a list of lines. Define its state
# yourself. `max_plans` is at least 1.
#
# - Get a `Plan` from `llm` as structured output. Each time, send it the text and every line of
#   `results` so far. Make no other model calls.
# - Run the jobs in order with `work(job)`, which returns a string. Add the line `brief: result`.
# - If `work` raises `ValueError`, add `brief: FAILED: message`, drop the rest of that plan, and
#   plan again, unless `max_plans` plans have been made.
# - A planner may list finished work again. Skip, with no line, a job equal to one that has
#   succeeded in this run. A job that failed may be tried again.
# - The run ends when a plan has no jobs left, or none to begin with.
#
# ```python
# a, b, c, d = ({"desk": "leave", "brief": brief} for brief in "ABCD")
#
# def work(job):
#     if job.brief == "B":
#         raise ValueError("too much")
#     return "ok"
#
# planner = ProbeModel(replies=[{"jobs": [a, b, c]}, {"jobs": [a, d]}])
# build_replanner(planner, work, 2).invoke({"request": MEI})["results"]
# # ["A: ok", "B: FAILED: too much", "D: ok"]
# ```
#
# <details><summary>Hint 1</summary>
#
# After `execute` there are now three ways to go. What must the state remember to choose between
# them, and to know what to skip?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Keep the jobs left, the jobs that succeeded, the number of plans, and whether the last job failed.
# Let `plan` clear that flag. Then one routing function can follow both nodes.
#
# </details>


# %% tags=["answer"]
# Exercise 21.5: plan again, and repeat nothing
def build_replanner(llm: BaseChatModel, work: Callable[[Job], str], max_plans: int) -> Runnable:
    """Plan and execute, with a new plan after each failure."""

    ### BEGIN SOLUTION
    class State(TypedDict):
        request: str
        jobs: list[Job]
        failed: bool
        plans: Annotated[int, operator.add]
        succeeded: Annotated[list[Job], operator.add]
        results: Annotated[list[str], operator.add]

    planner = llm.with_structured_output(Plan, method="function_calling")

    def plan(state: State) -> dict:
        prompt = "\n".join(["Plan what is left to do.", state["request"], *state["results"]])
        return {"jobs": planner.invoke(prompt).jobs, "plans": 1, "failed": False}

    def execute(state: State) -> dict:
        job, *rest = state["jobs"]
        if job in state["succeeded"]:
            return {"jobs": rest}
        try:
            return {"results": [f"{job.brief}: {work(job)}"], "jobs": rest, "succeeded": [job]}
        except ValueError as error:
            return {"results": [f"{job.brief}: FAILED: {error}"], "jobs": [], "failed": True}

    def onward(state: State) -> str:
        if state["failed"] and state["plans"] < max_plans:
            return "plan"
        return "execute" if state["jobs"] else END

    builder = StateGraph(State).add_node(plan).add_node(execute).add_edge(START, "plan")
    builder.add_conditional_edges("plan", onward).add_conditional_edges("execute", onward)
    return builder.compile()
    ### END SOLUTION


# %% tags=["check"] points=4
with check("21.5"):

    def plan_of(*briefs: str, desk: str = "expenses") -> dict:
        return {"jobs": [{"desk": desk, "brief": brief} for brief in briefs]}

    def work(job: Job) -> str:
        worked.append(job.brief)
        if job.brief == "B":
            raise ValueError("too much")
        return "ok"

    worked, model = [], ProbeModel(replies=[plan_of("A", "B", "C"), plan_of("A", "D")])
    results = build_replanner(model, work, 2).invoke({"request": MEI})["results"]
    assert "C" not in worked, "After a failure, drop the rest of that plan."
    assert worked.count("A") == 1, "Run a job that succeeded only once."
    expected = ["A: ok", "B: FAILED: too much", "D: ok"]
    assert results == expected, "Add one line for each job that ran, in the stated form."
    told = all(part in model.calls[1].text for part in [MEI, *expected[:2]])
    assert told, "Send the planner the request and every line so far."
    worked, model = [], ProbeModel(replies=[plan_of("B")] * 3 + [plan_of()])
    build_replanner(model, work, 2).invoke({"request": MEI})
    assert len(model.calls) == 2, "Stop when max_plans plans have been made."
    assert worked == ["B", "B"], "A job that failed may be tried again."
    script = [plan_of("A", "B"), plan_of("A", desk="leave"), plan_of()]
    worked, model = [], ProbeModel(replies=script)
    build_replanner(model, work, 3).invoke({"request": MEI})
    assert len(model.calls) == 2, "A new plan that ends with no failure ends the run."
    assert worked == ["A", "B", "A"], "The same brief for another desk is a different job."
    results = build_replanner(ProbeModel(replies=[plan_of()]), work, 2).invoke({"request": "Hi."})
    assert results.get("results") == [], "An empty plan ends the run, with an empty list."
    ### BEGIN HIDDEN TESTS
    script = [plan_of("A", "A", "B"), plan_of("B"), plan_of("A", desk="leave"), plan_of("A")]
    worked, model = [], ProbeModel(replies=[*script, plan_of("B"), plan_of()])
    graph = build_replanner(model, work, 4)
    graph.invoke({"request": "One {1}."})
    assert worked == ["A", "B", "B", "A"], "Obey max_plans, and skip only an equal job: desk too."
    results = graph.invoke({"request": "Two."})["results"]
    assert results == ["A: ok"], "Each run starts afresh: keep what you remember in the state."
    results = graph.invoke({"request": "Three."})["results"]
    assert results == ["B: FAILED: too much"], "An empty plan ends the run, after a failure too."
    script = [plan_of("A", "B"), plan_of("C", "B"), plan_of("A", "C", "D")]
    worked, model = [], ProbeModel(replies=script)
    build_replanner(model, work, 3).invoke({"request": "Four."})
    assert worked == ["A", "B", "C", "B", "D"], "Skip a job that succeeded in any earlier plan."
    told = all(part in model.calls[2].text for part in ["Four.", "A: ok", "C: ok"])
    assert told, "Send the planner the request and every line so far."
    ### END HIDDEN TESTS

# %% [markdown]
# ## What Deep Agents packages
#
# `deepagents` is a separate library from the makers of LangChain. Its `create_deep_agent` calls
# `create_agent` with a ready-made list of middleware. The course installs it only for the elective
# [27 Deep Agents](../27-deep-agents/27-deep-agents.ipynb), which runs it. This table describes
# version 0.7.32.
#
# | You built | In `create_deep_agent` |
# |---|---|
# | Exercise 21.1 | A `task` tool, for your `subagents=[...]` and a general-purpose one |
# | Skills | `skills=[...]`: folders with a `SKILL.md`, listed in the prompt and read with `read_file` |
# | A to-do list | Not by default, except for certain models: add `TodoListMiddleware` |
# | Summaries (13), answering abandoned tool calls (12) | On by default |
# | Approval (19) | `interrupt_on={...}` |
# | Handoffs, plan and execute | Not included |
#
# It also adds file tools, and moves very long tool results into files. By default the files live in
# the state; another `backend` can give the model your disk, or a shell. It suits long, open tasks
# such as research. Its step limit is 9,999, so give it, and each sub-agent, lesson 20's call
# limits.
#
# ## When one agent is better
#
# Now give Mei's request to all six designs. The graphs and tools really run, and we count what
# each sends, tool schemas included. The model is a probe that makes no mistakes and asks for one
# tool at a time.
#
# **Predict:** which design sends the fewest characters? Which sends the most?

# %%
from langchain_core.messages import convert_to_openai_messages


def build_listed(llm: BaseChatModel, desks: Desks) -> Runnable:
    return build_single(llm, desks, middleware=[TodoListMiddleware()])


BRIEFS = {"leave": "Request next Friday off.", "expenses": "Claim a hotel: 2 nights, 900 yuan."}
ASK = [tool_call(f"ask_{name}", brief=brief) for name, brief in BRIEFS.items()]
LOAD = [tool_call("load_skill", name=name) for name in BRIEFS]
PLAN = {"jobs": [{"desk": name, "brief": brief} for name, brief in BRIEFS.items()]}
TICK = [todos("in_progress", "pending"), todos("completed", "in_progress")]
SAID = ["Next Friday is with your line manager.", "I claimed 800 yuan, the limit for 2 nights."]
DESIGNS = {  # How to build each, and the replies that come before its final answer.
    "one agent": (build_single, [LEAVE, CLAIM]),
    "sub-agents": (build_supervisor, [ASK[0], LEAVE, SAID[0], ASK[1], CLAIM, SAID[1]]),
    "handoffs": (build_handoffs, [LEAVE, TO_EXPENSES, CLAIM]),
    "skills": (build_skilled, [LOAD[0], LEAVE, LOAD[1], CLAIM]),
    "to-do list": (build_listed, [TICK[0], LEAVE, TICK[1], CLAIM, todos("completed", "completed")]),
    "plan": (build_planned, [PLAN, LEAVE, SAID[0], CLAIM, SAID[1]]),
}


def request_sizes(design: str, desks: Desks) -> list[int]:
    build, script = DESIGNS[design]
    probe = ProbeModel(replies=[*script, " ".join(SAID)])
    run(build(probe, desks))
    assert done == ["leave: next Friday", "claim: 800"], "Every design must do the same work."
    requests = [[convert_to_openai_messages(call.messages), call.tools] for call in probe.calls]
    return [len(json.dumps(request)) for request in requests]


sizes = {design: request_sizes(design, DESKS) for design in DESIGNS}
show.table(
    {"design": design, "calls": len(each), "characters": sum(each), "largest request": max(each)}
    for design, each in sizes.items()
)

# %% [markdown]
# With two short sets of rules, one agent makes the fewest calls and sends the least. The plan comes
# close, in twice as many calls. The to-do list sends by far the most, since its default
# instructions travel in every request; `system_prompt` and `tool_description` can replace them.
#
# Real rules run to pages. Lengthen them below, and add desks that Mei does not need. Each block of
# a bar is one call. Where does one agent lose its lead?

# %% tags=["widget"]
from matplotlib.figure import Figure


def cost_chart(extra_rules: int = 2000, other_desks: int = 4) -> Figure:
    idle = {f"desk_{n}": Desk("Does other work.", "", []) for n in range(other_desks)}
    desks = {n: replace(d, rules=d.rules + "x" * extra_rules) for n, d in (DESKS | idle).items()}
    figure = Figure(figsize=(7.5, 3), layout="constrained")
    axes = figure.subplots()
    for design in DESIGNS:
        each = request_sizes(design, desks)
        starts = [sum(each[:call]) for call in range(len(each))]
        axes.barh(design, each, left=starts, color="C0", edgecolor="white")
    axes.invert_yaxis()
    axes.set(xlabel="characters sent for Mei's request (scripted replies)")
    return figure


show.explore(cost_chart, extra_rules=(0, 4000, 250), other_desks=(0, 8))

# %% [markdown]
# One agent pays for every desk's rules in every call. Sub-agents, handoffs and the plan send one
# desk's at a time, so they take the lead once the rules are long. Skills gain only when some go
# unused: set `other_desks` to 0 to see. No slider changes the number of calls.
#
# **What this shows** is the overhead of each design, on one request and one scripted path. **It does
# not show** which answers better: a probe cannot be confused by a long prompt, or write a poor
# brief. Nor is it a bill or a timing. Characters are not tokens, replies are not counted, providers
# often charge less for a repeated prefix, and calls can overlap. The script matters too: our
# handoffs start at the right desk, the extra desks have no tools, and our tool results are tiny,
# which hides the main gain of sub-agents. To compare quality you need a real model and the next
# lesson.
#
# Start with one agent, and change when you can name the problem:
#
# | Problem | Try | New risk |
# |---|---|---|
# | Long rules, mostly unused | Skills | A skill is not loaded |
# | Bulky work, or tools to keep apart | Sub-agents | A brief leaves something out |
# | A specialist must question the user | Handoffs | Transfers go in circles |
# | Long tasks are left half done | A to-do list | Ticks without work |
# | Jobs must be approved first | Plan and execute | The plan goes stale |
#
# ## Try it live (optional, not graded)
#
# With `COURSE_MODE=live`, run each design five times on: "Claim my hotel, 2 nights, 900 yuan. Only
# if it is repaid in full, request next Friday off." Read `done` each time: no leave should be
# requested. Which designs lose the condition, and in which message?
#
# ## Take-aways
#
# - Dividing the work means deciding what each model call sees, and costs extra calls.
# - A sub-agent sees its brief and reports back. A handoff passes on the history and the user.
# - Skills shorten a prompt without a second agent.
# - The model keeps a to-do list; your code runs a plan.
# - Guard every agent, and limit every loop between them.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | A sub-agent asks for what the user has already said | The brief left it out | Describe what a brief must hold |
# | A request is refused after a handoff | A tool call and its result were parted | Carry all the messages, and transfer alone |
# | `wrote to unknown channel branch:to:expenses`, and the same desk answers | No `graph=Command.PARENT` | Add it to the `Command` |
# | Every turn starts at the first desk | `active` is not saved | Give the outer graph a checkpointer |
# | `GraphRecursionError` | Endless transfers or plans, or a refused transfer retried for ever | Count transfers and plans in each turn, and give each desk a model call limit |
# | `KeyError: 'todos'` | The model wrote no list | Use `state.get("todos", [])` |
#
# **Next:** [22 Evaluation](../22-evaluation/22-evaluation.ipynb)
