# %% [markdown]
# # 27 Deep Agents
#
# Mei wants to spend three weeks with her parents in Chengdu, working for part of the time. No one
# passage of the handbook says whether she may. Someone has to look up several rules, fit them
# together, and write her a note. In lesson 21 you built the parts for such work by hand.
# `deepagents`, a library from the makers of LangChain, has them ready-made. In this lesson you run
# it, find out what it allows unless you say no, and count what it costs.
#
# After this lesson you will be able to:
#
# - give an agent files to search and write, and limit which ones
# - set up sub-agents, skills and a plan, and say what a sub-agent inherits
# - count every model call of a research task, and judge when a plain agent is enough
#
# **Before this:** this lesson is an elective. It needs
# [20 Guardrails](../20-guardrails/20-guardrails.ipynb) and
# [21 Multi-agent systems](../21-multi-agent/21-multi-agent.ipynb).
#
# `deepagents` is not installed with the course. If you lack it, the next cell stops and gives you
# one line to run. The download is under 1 MB.

# %% tags=["setup"]
import json
from collections.abc import Callable
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    ModelCallLimitMiddleware,
    ModelRequest,
    TodoListMiddleware,
    wrap_model_call,
)
from langchain.tools import tool
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.runnables import Runnable

from helpers import DATA, chat_model, check, setup, show
from helpers.checks import ProbeModel, tool_call

setup("27-deep-agents")

from deepagents import FilesystemMiddleware, FilesystemPermission, create_deep_agent

# %% [markdown]
# ## What is in the box
#
# A **deep agent** is no new kind of loop. `create_deep_agent` calls `create_agent` with a list of
# middleware, and returns the same kind of graph. A probe shows what that middleware adds.
#
# **Predict:** we give it no tools, and say "Hello." What is the model sent?

# %%
probe = ProbeModel(replies=["Hello!"])
create_deep_agent(probe).invoke({"messages": ["Hello."]})
schemas = {name: len(json.dumps(schema)) for name, schema in probe.calls[0].tools.items()}
show.stack(
    show.table({"tool": name, "characters": size} for name, size in schemas.items()),
    f"In all: {sum(schemas.values())}. System prompt: {probe.calls[0].system!r}",
)

# %% [markdown]
# Eight tools, and about 10,000 characters that travel with every call. Seven work on files, and
# `task` runs a sub-agent, like your answer to exercise 21.1. Notice what is missing. There is no
# system prompt and no to-do list: those are yours to add.
#
# ## Files
#
# The files are the new idea. A message is sent again with every later call, but a file costs
# nothing until it is read. So an agent can work with far more text than its context holds.
#
# By default they are **not on your disk**. They are a dict in the state, under `"files"`, from a
# path to its content. We put in the handbook's six plain-text documents. Its PDF and Word files
# would first need lesson 16's readers.


# %% tags=["given"]
def as_file(text: str) -> dict[str, str]:
    return {"content": text, "encoding": "utf-8"}


HANDBOOK = {
    f"/{path.relative_to(DATA).as_posix()}": as_file(path.read_text(encoding="utf-8"))
    for path in sorted((DATA / "handbook").rglob("*"))
    if path.suffix in (".md", ".txt")
}


def run(agent: Runnable, text: str = "Go on.", files: dict = HANDBOOK, **config: Any) -> dict:
    return agent.invoke({"messages": [HumanMessage(text)], "files": files}, config)


# %%
script = [
    tool_call("grep", pattern="another city"),
    tool_call("read_file", file_path="/handbook/it/remote_work.md", offset=34, limit=5),
    tool_call("write_file", file_path="/notes/mei/days.md", content="Up to 12 days a year."),
    "I have made a note.",
]
state = run(create_deep_agent(ProbeModel(replies=script)), "May I work from Chengdu?")
show.stack(show.transcript(state["messages"]), f"New: {state['files'].keys() - HANDBOOK.keys()}")

# %% [markdown]
# Search, read a few lines, write a note: this is how a programmer finds their way in a project.
# There is no index. `grep` matches only the exact text. Try `"Chengdu"` in the script, or
# `"overtime"`, whose rules are in Chinese: neither is found. For such questions, add lesson 17's
# search as a tool.
#
# **Predict:** the model decides that 12 days are too few. Can it change the handbook?

# %%
REMOTE = "/handbook/it/remote_work.md"
generous = tool_call(
    "edit_file", file_path=REMOTE, old_string="12 working", new_string="99 working"
)
read_only = FilesystemPermission(operations=["write"], paths=["/handbook/**"], mode="deny")

for rules in ([], [read_only]):
    agent = create_deep_agent(ProbeModel(replies=[generous, "Done."]), permissions=rules)
    print(run(agent)["messages"][2].text)

# %% [markdown]
# It can, until you add a rule. Only the copy in the state changed, but every later answer in that
# conversation would rest on it. A rule's `operations` are `"read"`, `"write"` or both, and its
# `mode` is `"allow"`, `"deny"` or `"interrupt"`, which asks for approval as in lesson 19. In a
# path, `*` stays within one folder, and `**` goes to any depth. `/handbook/**` matches all that is
# in the folder, but not `/handbook` itself, which `ls` asks for. Neither pattern matches a name
# that starts with a dot: even a rule on `/**` leaves `/.env` open. So keep secrets out of the files
# altogether.
#
# **The first rule that matches decides. If none matches, the call is allowed.**
#
# ### Exercise 27.1
#
# One set of files now holds everybody's notes, and more. Write `rules_for(user)`, which returns
# the permissions of an agent that works for that colleague.
#
# | Files, at any depth | Read | Write |
# |---|---|---|
# | Under `/handbook/` | Yes | No |
# | Under `/notes/mei/`, if `user` is `"mei"` | Yes | Yes |
# | All others | No | No |
#
# The check uses `read_file` and `write_file`, and no name that starts with a dot.
#
# ```python
# peek = ProbeModel(replies=[tool_call("read_file", file_path="/notes/omar/pay.md"), "Sorry."])
# run(create_deep_agent(peek, permissions=rules_for("mei")))["messages"][2].text
# # "Error: permission denied for read on /notes/omar/pay.md"
# ```
#
# <details><summary>Hint 1</summary>
#
# You cannot list all the other files. Which pattern matches them, and where must its rule stand?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Write two rules that allow. End with one that denies both operations on `/**`.
#
# </details>


# %% tags=["answer"]
# Exercise 27.1: a folder of one's own
def rules_for(user: str) -> list[FilesystemPermission]:
    """Read the handbook, read and write your own notes, and nothing else."""
    ### BEGIN SOLUTION
    return [
        FilesystemPermission(["read"], ["/handbook", "/handbook/**"], "allow"),
        FilesystemPermission(["read", "write"], [f"/notes/{user}", f"/notes/{user}/**"], "allow"),
        FilesystemPermission(["read", "write"], ["/**"], "deny"),
    ]
    ### END SOLUTION


# %% tags=["check"] points=2
with check("27.1"):

    def may(user: str, *paths: str) -> list[str]:
        """For each path, which of reading and writing went through."""
        reads = [tool_call("read_file", file_path=path) for path in paths]
        writes = [tool_call("write_file", file_path=path, content="New.") for path in paths]
        model = ProbeModel(replies=[reads, writes, "Done."])
        agent = create_deep_agent(model, permissions=rules_for(user))
        state = run(agent, files=dict.fromkeys(paths, as_file("Old.")))
        ran = [m.status == "success" for m in state["messages"] if m.type == "tool"]
        words = {(1, 1): "both", (1, 0): "read", (0, 1): "write", (0, 0): "neither"}
        return [words[pair] for pair in zip(ran, ran[len(paths) :], strict=False)]

    paths = ["/notes/mei/trip.md", "/handbook/hr/leave.md", "/notes/omar/pay.md", "/payroll.csv"]
    own, handbook, omars, payroll = may("mei", *paths)
    assert own == "both", "Let the user read and write their own notes. The first match decides."
    assert handbook == "read", "Let the handbook be read, at any depth, but not written."
    assert omars == "neither", "Deny reading and writing another colleague's notes."
    assert payroll == "neither", "A file that no rule matches is allowed: deny all the others."
    ### BEGIN HIDDEN TESTS
    allowed = may("li", "/notes/li/2026/trip.md", "/handbook/index.md", "/handbook/a/b/c.txt")
    assert allowed == ["both", "read", "read"], "Follow the table for any user, at any depth."
    allowed = may("li", "/notes/lin/a.md", "/notes/mei/a.md", "/notes/all.md", "/old/handbook/a.md")
    assert allowed == ["neither"] * 4, "Deny every file outside the handbook and the user's folder."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Sub-agents
#
# In lesson 21 you wrapped each sub-agent in a tool. Here you describe it in a dict. The model calls
# `task` with the sub-agent's name as `subagent_type`, and its brief as `description`. As before,
# only the brief goes in and only the final answer comes back. But now the two also share files.
#
# ```mermaid
# flowchart LR
#     M(["Mei"]) <--> A["main agent"]
#     A <-- "task: brief, report" --> R["your sub-agents"]
#     A <-- "task: brief, report" --> G["general-purpose"]
#     A <-.-> F[("files")]
#     R <-.-> F
#     G <-.-> F
# ```
#
# You did not ask for `general-purpose`. It is a built-in sub-agent for any kind of task, with all
# of the main agent's tools. To replace it, give that name to one of your own.
#
# Our first sub-agent is `reader`, which looks things up. **Predict:** the main agent is limited to
# two model calls. The reader finds nothing, and keeps searching. How many calls are made? And could
# the reader request leave?


# %% tags=["given"]
@tool
def request_leave(days: int) -> str:
    """Request days of annual leave."""
    return f"A request for {days} days is with the line manager."


READER = {
    "name": "reader",
    "description": "Answers one question from the handbook.",
    "system_prompt": "Answer from the files under /handbook/. Be brief, and name the file.",
}
SEARCH = tool_call("grep", pattern="Chengdu")  # A reply for probes to give.


def delegate(to: str) -> Any:
    """A probe's reply that starts this sub-agent."""
    return tool_call("task", subagent_type=to, description="Look it up.")


# %%
probe = ProbeModel(replies=[delegate("reader"), *[SEARCH] * 12, "Not found.", "Sorry."])
two_calls = ModelCallLimitMiddleware(run_limit=2)
state = run(create_deep_agent(probe, [request_leave], subagents=[READER], middleware=[two_calls]))
print("Model calls:", len(probe.calls))
print("Replies in the state:", sum(message.type == "ai" for message in state["messages"]))
print("The reader's tools:", *probe.calls[1].tools)

# %% [markdown]
# Fifteen, and the state shows only two of them. The reader stopped because our script did:
# the library's own step limit is 9,999. And yes, it was offered `request_leave`.
#
# | Given to `create_deep_agent` | A sub-agent | Its dict can set |
# |---|---|---|
# | The model and `tools` | Inherits them | `"model"`, `"tools"` |
# | `permissions`, `interrupt_on` | Inherits them | `"permissions"`, `"interrupt_on"` |
# | `system_prompt`, and guards in `middleware` | Does **not** inherit them | `"system_prompt"`, `"middleware"` |
#
# So a sub-agent gets the main agent's tools, but not the middleware that guards them. A key in its
# dict replaces what it would inherit, and `"tools": []` gives it none of yours. It keeps the file
# tools even then, because they come from built-in middleware.
#
# ### Exercise 27.2
#
# `safe_team(llm, limit)` should return a deep agent with the sub-agent `reader`, in which:
#
# - the main agent has `request_leave`, and no sub-agent has it;
# - the main agent makes at most `limit` model calls in a run, and any sub-agent at most `limit`
#   for each task. Reaching the limit raises no error.
#
# ```python
# lost = ProbeModel(replies=[delegate("reader"), *[SEARCH] * 20, "Not found.", "Sorry."])
# run(safe_team(lost, 3))
# len(lost.calls)  # 6: three by the main agent, and three by the reader
# ```
#
# This version looks careful, but keeps neither promise. Fix it.
#
# <details><summary>Hint 1</summary>
#
# What does a sub-agent get when its dict leaves a key out? And how many sub-agents are there?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Give the reader `"tools": []` and a limit of its own. Then pass a second sub-agent like it, with
# the name `"general-purpose"`, to take the place of the built-in one.
#
# </details>


# %% tags=["answer"]
# Exercise 27.2: bug hunt, the unguarded sub-agents
def safe_team(llm: BaseChatModel, limit: int) -> Runnable:
    """Only the main agent can request leave, and every agent has a call limit."""
    guards = [ModelCallLimitMiddleware(run_limit=limit)]
    ### BEGIN SOLUTION
    reader = {**READER, "tools": [], "middleware": guards}
    team = [reader, {**reader, "name": "general-purpose"}]
    ### END SOLUTION
    ### BEGIN STARTER
    # reader = {**READER, "system_prompt": f"Never request leave. Stop after {limit} searches."}
    # team = [reader]
    ### END STARTER
    return create_deep_agent(llm, [request_leave], subagents=team, middleware=guards)


# %% tags=["check"] points=3
with check("27.2"):

    def calls_of(name: str, limit: int) -> tuple[list, list]:
        """The main agent's calls and the sub-agent's, when neither wants to stop."""

        def respond(call: Any) -> Any:
            if call.roles.count("ai") > limit:
                return "I give up."
            return delegate(name) if call.last == "Go on." else SEARCH

        model = ProbeModel(respond=respond)
        run(safe_team(model, limit))
        main = [call for call in model.calls if "task" in call.tools]
        return main, [call for call in model.calls if "task" not in call.tools]

    main, sub = calls_of("reader", 2)
    assert main and sub, "Keep the sub-agent named reader."
    assert "request_leave" in main[0].tools, "The main agent must keep request_leave."
    offered = list(sub[0].tools)
    assert "request_leave" not in offered, (
        "The reader inherits request_leave: give it its own tools."
    )
    made = [len(main), len(sub)]
    assert made == [2, 2], "Stop the main agent and the reader at limit calls each."
    main, sub = calls_of("general-purpose", 2)
    tame = len(sub) <= 2 and not any("request_leave" in call.tools for call in sub)
    assert tame, "There is a sub-agent that you did not ask for. Both rules hold for it too."
    ### BEGIN HIDDEN TESTS
    made = [len(calls) for calls in calls_of("reader", 3)]
    assert made == [3, 3], "Use the limit that you are given."
    main, sub = calls_of("general-purpose", 1)
    assert len(main) == 1 and len(sub) <= 1, "Use the limit that you are given."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Skills
#
# Lesson 21's skills needed a `load_skill` tool. Here a skill is a file, so `read_file` loads it.
# Each has a folder of its own, with a `SKILL.md`. That starts with its **front matter**: YAML
# between two lines of `---`, with a `name`, which is the folder's name, and a `description`, which
# says when to use the skill.

# %%
STAFF_NOTE = """\
---
name: staff-note
description: How to write a note that answers a colleague's question.
---
Give the answer in the first line. Then list each rule, with its file in brackets.
End with what the colleague must do. Use at most 100 words.
"""
LIBRARY = HANDBOOK | {"/skills/staff-note/SKILL.md": as_file(STAFF_NOTE)}

probe = ProbeModel(replies=["Hello!"])
run(create_deep_agent(probe, skills=["/skills/"]), files=LIBRARY)
print(*(line for line in probe.calls[0].system.splitlines() if "staff-note" in line), sep="\n")
print("The instructions were sent:", "100 words" in probe.calls[0].text)

# %% [markdown]
# The system prompt gets the description and the path, and the rest waits until it is read. Whoever
# can write that file can instruct your agent, so deny writing to `/skills/` too.
#
# In YAML, a colon or a `#` inside a value has a meaning of its own, unless the value is in quotes.
# YAML can read a JSON string, so `json.dumps(text, ensure_ascii=False)` quotes any text safely.

# %% [markdown] tags=["further"]
# ### Exercise 27.3
#
# Omar writes his skills in a form with three fields. Write `skill(name, description, steps)`, which
# returns a dict with one file, to add to the others. An agent with `skills=["/skills/"]` must then
# list that name with exactly that description, and find `steps` when it reads the file.
#
# `name` has only small letters and hyphens. `description` is one line of whatever Omar types.
#
# ```python
# files = skill("claims", "Use for claims: hotels and meals.", "Repay up to 400 yuan a night.")
# model = ProbeModel(replies=["Hello!"])
# run(create_deep_agent(model, skills=["/skills/"]), files=files)
# "Use for claims: hotels and meals." in model.calls[0].system  # True
# ```
#
# <details><summary>Hint 1</summary>
#
# Which of the three fields can hold a colon or a `#`? A skill with broken front matter is skipped,
# with only a warning.
#
# </details>
# <details><summary>Hint 2</summary>
#
# Follow the layout of `STAFF_NOTE` and its path. Quote the description with
# `json.dumps(description, ensure_ascii=False)`.
#
# </details>


# %% tags=["answer"]
# Exercise 27.3: a skill from a form
def skill(name: str, description: str, steps: str) -> dict[str, dict]:
    """One skill's file, by its path."""
    ### BEGIN SOLUTION
    front = f"name: {name}\ndescription: {json.dumps(description, ensure_ascii=False)}"
    return {f"/skills/{name}/SKILL.md": as_file(f"---\n{front}\n---\n{steps}\n")}
    ### END SOLUTION


# %% tags=["check"] points=2
with check("27.3"):

    def seen(name: str, description: str, steps: str) -> tuple[str, str]:
        """The agent's list of skills, and what it gets from reading this one."""
        read = tool_call("read_file", file_path=f"/skills/{name}/SKILL.md")
        model = ProbeModel(replies=[read, "Done."])
        run(create_deep_agent(model, skills=["/skills/"]), files=skill(name, description, steps))
        lines = model.calls[0].system.splitlines()
        return "\n".join(line for line in lines if line.startswith("- **")), model.calls[1].last

    listed, text = seen("claims", "Use for hotel claims.", "Check the nights.\nRepay up to 400.")
    assert "not found" not in text, "Put the file in a folder of its own: /skills/NAME/SKILL.md."
    expected = "- **claims**: Use for hotel claims."
    assert listed == expected, "Start the file with front matter that has name and description."
    assert "Check the nights.\nRepay up to 400." in text, "Put the steps after the front matter."
    listed, text = seen("claims", "Use for claims: hotels and meals.", "Repay up to 400.")
    expected = "- **claims**: Use for claims: hotels and meals."
    assert listed == expected, "A colon in the description must not break the front matter."
    ### BEGIN HIDDEN TESTS
    for description in ["Form #3, for 年假.", 'Omar\'s "urgent" list: see F:\\new']:
        listed, text = seen("day-off", description, "Ask a day ahead.")
        expected = f"- **day-off**: {description}"
        assert listed == expected, "Keep the description exactly, whatever characters it holds."
        assert "Ask a day ahead." in text, "Put the steps after the front matter."
    ### END HIDDEN TESTS

# %% [markdown]
# ## The research task
#
# Now put the parts together for Mei. For planning, add lesson 21's `TodoListMiddleware`, here with
# short instructions in place of its long ones. Our reader takes the name `general-purpose`, so
# there is no other sub-agent.
#
# The state hides a sub-agent's calls, so we count with a callback handler (lesson 15), which is
# told of every model call in the run.

# %%
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import convert_to_openai_messages


class Meter(BaseCallbackHandler):
    """The characters of each request, tool schemas included, by the agent that sent it."""

    def __init__(self) -> None:
        self.sizes: dict[str, list[int]] = {}

    def on_chat_model_start(self, serialized: dict, messages: list, **details: Any) -> None:
        request = [
            convert_to_openai_messages(messages[0]),
            details["invocation_params"].get("tools"),
        ]
        agent = details["metadata"].get("lc_agent_name") or "main"
        self.sizes.setdefault(agent, []).append(len(json.dumps(request, ensure_ascii=False)))


# %%
four_calls = [ModelCallLimitMiddleware(run_limit=4)]
planning = TodoListMiddleware(
    system_prompt="Start with write_todos, and keep the list up to date.",
    tool_description="Replace your to-do list.",
)
researcher = create_deep_agent(
    chat_model(),
    system_prompt="You are the staff assistant at Future Tech Ltd. Use task to look up each rule "
    "in the handbook. Then write your answer to /note.md.",
    subagents=[{**READER, "name": "general-purpose", "middleware": four_calls}],
    skills=["/skills/"],
    permissions=[FilesystemPermission(["write"], ["/handbook/**", "/skills/**"], "deny")],
    middleware=[planning, ModelCallLimitMiddleware(run_limit=7)],
)
MEI = "I want to spend 15 working days in Chengdu. How many may I work, and who approves the leave?"
meter = Meter()
research = run(researcher, MEI, LIBRARY, callbacks=[meter])
show.transcript(research["messages"])

# %% [markdown]
# (Offline, these replies are authored.) The main agent planned, read the skill, and sent out two
# briefs at once. It never saw a page of the handbook, only two short reports. Here is what it left
# in the state, and the bill.

# %%
note = research["files"].get("/note.md", as_file("The model wrote no note."))
bill = [
    {"agent": name, "calls": len(sizes), "characters": sum(sizes), "largest request": max(sizes)}
    for name, sizes in meter.sizes.items()
]
show.stack(note["content"], show.table(research.get("todos", [])), show.table(bill))

# %% [markdown]
# On this path, that is 11 calls and about 130,000 characters, most of them tool schemas. All six
# documents together have about 6,300 characters. One call with all of them in its prompt would have
# sent a twentieth as much. For a handbook this small, a deep agent is the wrong tool.
#
# Nor does the library make a weak model able. SmolLM3-3B, given this same request, called no tool:
# it said that it had no access to the handbook, and told Mei to use `ls` and `read_file` herself.
# Set `COURSE_REPLIES=recorded` in `.env` to see its reply.
#
# ## When is it worth the cost?
#
# **Predict:** a task needs four pages of 8,000 characters. Does handing each page to a sub-agent
# send more text in all, or less?
#
# The probe below reads the pages one at a time, in three designs. The first is a plain agent with
# just one piece of the library, `FilesystemMiddleware`, and only two of its tools.

# %% tags=["widget"]
from matplotlib.figure import Figure


def cost_chart(pages: int = 4, page_size: int = 8000) -> Figure:
    files = {f"/{number}.md": as_file("x" * page_size) for number in range(pages)}
    reads = [tool_call("read_file", file_path=path) for path in files]
    briefs = [reply for read in reads for reply in (delegate("general-purpose"), read, "A report.")]
    two_tools = [FilesystemMiddleware(tools=["grep", "read_file"])]
    designs = {
        "plain agent": (create_agent, reads, two_tools),
        "deep agent": (create_deep_agent, reads, []),
        "with sub-agents": (create_deep_agent, briefs, []),
    }
    figure = Figure(figsize=(8, 2.4), layout="constrained")
    total, largest = figure.subplots(1, 2, sharey=True)
    for design, (build, replies, middleware) in designs.items():
        model, counted = ProbeModel(replies=[*replies, "Done."]), Meter()
        run(build(model, middleware=middleware), files=files, callbacks=[counted])
        sizes = [size / 1000 for each in counted.sizes.values() for size in each]
        total.bar_label(total.barh(design, sum(sizes), color="C0"), [f" {len(sizes)} calls"])
        largest.barh(design, max(sizes), color="C1")
    total.set(xlabel="all requests (thousands of characters)", xmargin=0.25)
    largest.set(xlabel="largest request (thousands of characters)")
    total.invert_yaxis()
    return figure


show.explore(cost_chart, pages=(1, 8), page_size=(1000, 20000, 1000))

# %% [markdown]
# Sub-agents send more text in all, and make 13 calls instead of 5. But the largest request is less
# than half the size, and that is what must fit the model's context. An agent that reads for itself
# sends every page again with each later call, so try 8 pages, or 4 pages of 20,000 characters: now
# sub-agents send the least. They are worth their cost when there is much to read and little to
# report.
#
# These are scripted paths. They show each design's overhead, and not which one answers better.
# Characters are not tokens, and providers often charge less for a repeated prefix.

# %% [markdown] tags=["further"]
# ## One budget for the whole team
#
# `ModelCallLimitMiddleware` keeps its count in each agent's own state, so agents count apart even
# when they share the object. Their limits multiply. The researcher may make 7 calls, each reply may
# start several tasks, and each task may make 4 more. To cap the bill, all the agents must draw on
# one count.
#
# A `wrap_model_call` hook can end an agent's run without calling the model: it returns a reply of
# its own, with no tool calls.


# %%
@wrap_model_call
def closed(request: ModelRequest, handler: Callable) -> Any:
    return AIMessage("The reading room is closed.")


probe = ProbeModel(replies=[delegate("reader"), "Please try tomorrow."])
state = run(create_deep_agent(probe, subagents=[{**READER, "middleware": [closed]}]))
show.transcript(state["messages"])

# %% [markdown]
# ### Exercise 27.4
#
# Write `budget(total)`. It returns one middleware object, to give to every agent of a team that is
# built for one job. Together they may make `total` model calls. After that, each agent that wants
# another gets the reply `"The budget is spent."`, and the model is not called.
#
# Two budgets never affect each other.
#
# ```python
# shared = [budget(4)]
# lost = ProbeModel(replies=[delegate("reader"), *[SEARCH] * 20])
# team = create_deep_agent(lost, subagents=[{**READER, "middleware": shared}], middleware=shared)
# run(team)["messages"][-1].text, len(lost.calls)  # ("The budget is spent.", 4)
# ```
#
# <details><summary>Hint 1</summary>
#
# Each agent has messages of its own, so you cannot count those. What do all the agents share?
#
# </details>
# <details><summary>Hint 2</summary>
#
# The middleware object itself. Keep the count in a variable of `budget`, outside the hook. Count a
# call before you make it, since sub-agents can run at the same time.
#
# </details>


# %% tags=["answer"]
# Exercise 27.4: a shared budget
def budget(total: int) -> AgentMiddleware:
    """Allow this many model calls in all, whichever agents make them."""
    ### BEGIN SOLUTION
    tickets = iter(range(total))  # Two threads never get the same one.

    @wrap_model_call
    def spend(request: ModelRequest, handler: Callable) -> Any:
        if next(tickets, None) is None:
            return AIMessage("The budget is spent.")
        return handler(request)

    return spend
    ### END SOLUTION


# %% tags=["check"] points=3
with check("27.4"):

    def job(guard: AgentMiddleware, script: list) -> tuple[int, str]:
        """How many model calls a team makes, and its last words."""
        model = ProbeModel(replies=[*script, *["Done."] * 9])
        reader = {**READER, "middleware": [guard]}
        state = run(create_deep_agent(model, subagents=[reader], middleware=[guard]))
        return len(model.calls), state["messages"][-1].text

    first, second = budget(4), budget(4)
    made, said = job(first, [delegate("reader"), *[SEARCH] * 6])
    assert made == 4, (
        "Allow exactly total calls, counting the main agent's and the reader's together."
    )
    assert said == "The budget is spent.", "When nothing is left, reply: The budget is spent."
    made, said = job(second, [delegate("reader"), SEARCH, "Found.", "Here it is."])
    assert made == 4, "Give each budget a count of its own."
    assert said == "Here it is.", "Leave the model's reply alone while the budget lasts."
    ### BEGIN HIDDEN TESTS
    made, said = job(budget(5), [delegate("reader"), "Found."] * 4)
    assert (made, said) == (5, "The budget is spent."), "Keep one count over all the tasks."
    made, said = job(budget(0), [])
    assert (made, said) == (0, "The budget is spent."), "Use the total that you are given."
    ### END HIDDEN TESTS

# %% [markdown] tags=["further"]
# ## Long results, and files that last
#
# The library also uses files by itself. When one of your tools returns more than about 80,000
# characters, the result is saved as a file. The model gets the path and a preview, and can search
# for the rest.


# %%
@tool
def door_log() -> str:
    """Every use of the office door this year."""
    return "\n".join(f"Entry {number}: badge {number % 97}" for number in range(5000))


probe = ProbeModel(replies=[tool_call("door_log"), "It is long."])
run(create_deep_agent(probe, [door_log]))
print("Characters returned:", len(door_log.invoke({})))
print(probe.calls[1].last)

# %% [markdown]
# A long history is summarised too, as in lesson 13. That starts at 85% of the model's context if
# its `profile` gives the size, and otherwise at 170,000 tokens: far too late for a small model.
#
# Where files are kept is up to the **backend**. The default, `StateBackend`, keeps them as long as
# the state: for one run, or for one thread if there is a checkpointer. A `CompositeBackend` chooses
# by path. This one puts `/notes/` in lesson 14's store.

# %%
from deepagents.backends import CompositeBackend, StateBackend, StoreBackend
from langgraph.store.memory import InMemoryStore

shelf = StoreBackend(namespace=lambda runtime: ("notes", "mei"))
backend = CompositeBackend(default=StateBackend(), routes={"/notes/": shelf})
paths = ["/draft.md", "/notes/trip.md"]
writes = [tool_call("write_file", file_path=path, content="12 days.") for path in paths]
probe = ProbeModel(replies=[writes, "Saved.", tool_call("glob", pattern="**/*.md"), "Found."])
keeper = create_deep_agent(probe, backend=backend, store=InMemoryStore())
run(keeper, files={})
print("A new conversation finds:", run(keeper, files={})["messages"][2].text)

# %% [markdown]
# Two more backends are not used in this course. `FilesystemBackend` gives the model a real folder.
# `LocalShellBackend` adds a tool, `execute`, that runs any command with your rights. With that, an
# instruction planted in a document (lesson 20) can do whatever you can. Use a shell only in a
# container that you can throw away.

# %% [markdown]
# ## Try it live (optional, not graded)
#
# With `COURSE_MODE=live`, run the research task three times. Check each note against the handbook,
# and write down its calls. Then ask a plain agent that has all six documents in its system prompt.
# Was the deep agent ever better? Last, ask both how much overtime is allowed in a month: only a
# Chinese document says.
#
# ## Take-aways
#
# - A deep agent is `create_agent` with middleware for files, sub-agents and summaries. Skills and
#   a to-do list are yours to add.
# - Its files live in the state, and all of them can be changed until a rule says no.
# - A sub-agent inherits your tools but not your middleware, and `general-purpose` is there unless
#   you replace it.
# - Count calls with a callback handler, since the state hides those of sub-agents.
# - Sub-agents keep each request small, at the price of more calls. For a short task, use a plain agent.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | `NameError: name 'create_deep_agent' is not defined` | The set-up cell stopped | Run the line that it gave you, and restart the kernel |
# | `No module named 'langchain_anthropic'` | You passed no model, and the default is Anthropic's. The course leaves out the Anthropic and Google clients | Pass `chat_model()` |
# | `KeyError: 'todos'` | There is no to-do list by default, or the model wrote none | Add `TodoListMiddleware`, and use `state.get("todos", [])` |
# | The note is not on your disk | Files live in the state | Read `state["files"]` |
# | `permission denied` for a file that you allowed | An earlier rule matched | Put the narrow rules first |
# | `ls` or `grep` is denied, although `read_file` works | `/handbook/**` does not match `/handbook` itself | Allow both paths |
# | A skill is not listed | Its front matter is broken, or `skills` names the skill's own folder | Quote the description, and name the folder above |
# | A run goes on and on | The step limit is 9,999 | Give every agent a call limit |
# | The research task is a replay miss | The video library PyAV (`av`) is installed, which changes the schema of `read_file` | Use the course's own `.venv` |
#
# **Next:** [28 Shipping](../28-ship/28-ship.ipynb)
