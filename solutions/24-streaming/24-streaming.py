# %% [markdown]
# # 24 Streaming and retries
#
# Mei asks the staff assistant about a hotel in Hangzhou. It gets a price from the travel agency,
# which is slow, and then has a model write her some advice. Until both are done, she stares at a
# blank screen. On a bad day a connection drops, and she has waited for nothing. We shall show her
# the work as it happens, and repeat what fails. Each cure is easy. The trouble starts when you use
# both.
#
# After this lesson you will be able to:
#
# - stream text and your own progress events from a graph and its subgraphs
# - choose which errors a node retries, and keep a retry from doubling text or side effects
# - cache a node, limit the rate of model calls, and retry an agent's tools
# - write the same workflow with `@entrypoint` and `@task`
#
# **Before this:** this lesson is an elective. It needs [06 Agents](../06-agents/06-agents.ipynb) and
# [11 Graphs](../11-graphs/11-graphs.ipynb). The parts that go further also use checkpointers, from
# [12 Checkpoints](../12-checkpoints/12-checkpoints.ipynb), and runtime context, from
# [14 Long-term memory](../14-long-term-memory/14-long-term-memory.ipynb).

# %% tags=["setup"]
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

import httpx
from langchain_core.exceptions import (
    ModelAuthenticationError,
    ModelConnectionError,
    ModelError,
    ModelRateLimitError,
)
from langchain_core.language_models import BaseChatModel
from langgraph.cache.memory import InMemoryCache
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.pregel import Pregel
from langgraph.runtime import get_runtime
from langgraph.types import CachePolicy, RetryPolicy, StreamPart

from helpers import chat_model, check, setup, show
from helpers.checks import ProbeModel, raises, tool_call

setup("24-streaming")

# %% [markdown]
# ## One shape for every part
#
# The planner has two nodes: `quote` gets the price, and `advise` calls the model. Ignore `retry` for
# now. `Pregel` is the base class of every compiled graph.


# %% tags=["given"]
class Trip(TypedDict, total=False):
    city: str
    price: int
    advice: str


def adviser(llm: BaseChatModel) -> Callable[[Trip], dict]:
    def advise(state: Trip) -> dict:
        prompt = (
            "Future Tech Ltd. repays hotel bills up to 400 yuan a night. "
            f"My room in {state['city']} costs {state['price']} yuan a night. "
            "Tell me in two short sentences who pays what."
        )
        return {"advice": llm.invoke(prompt).text}

    return advise


def build_planner(quote: Callable, advise: Callable, retry: RetryPolicy | None = None) -> Pregel:
    builder = StateGraph(Trip)
    builder.add_node("quote", quote, retry_policy=retry)
    builder.add_node("advise", advise, retry_policy=retry)
    return builder.add_edge(START, "quote").add_edge("quote", "advise").compile()


TRIP = {"city": "Hangzhou"}

# %% [markdown]
# What can we show Mei first? Here is the first thing that `stream` yields, asked for in four ways.


# %%
def ask_agency(city: str) -> int:
    time.sleep(0.1)  # Make it 3 seconds to feel what Mei feels.
    return {"Hangzhou": 450, "Suzhou": 380}[city]


llm = chat_model()
silent = build_planner(lambda state: {"price": ask_agency(state["city"])}, adviser(llm))

print(next(silent.stream(TRIP, stream_mode="updates")))
print(next(silent.stream(TRIP, stream_mode=["updates"])))
print(next(silent.stream(TRIP, stream_mode=["updates"], subgraphs=True)))
print(next(silent.stream(TRIP, stream_mode=["updates"], subgraphs=True, version="v2")))

# %% [markdown]
# The first three are version 1, which lessons 06 and 11 used, and which is still the default. Its
# shape depends on the options, so adding one breaks the loop that reads it. With `version="v2"`,
# whatever the options, each item is a **stream part**: a dict with these keys.
#
# | Key | Holds |
# |---|---|
# | `"type"` | The mode that it belongs to |
# | `"ns"` | The namespace, which says which subgraph sent it. It is `()` for the outer graph |
# | `"data"` | The item itself, as version 1 gives it. For `"messages"`, that is still the pair `(chunk, metadata)` |
#
# Use version 2 in new code. In other people's code you may meet `stream_events(version="v3")`. That
# is a different method, and it is deprecated.
#
# ## Custom events
#
# Even that first update came only after the agency had answered. `"updates"` speaks when a node
# ends, and `"messages"` when a model writes. Neither covers a slow call of your own.
#
# For that, `get_stream_writer()` returns a function. Whatever you pass to it goes out at once, as a
# **custom event** in the mode `"custom"`. It works in a node, a tool, or any function that they call.


# %%
def quote(state: Trip) -> dict:
    write = get_stream_writer()
    write({"status": f"Asking the agency about {state['city']}"})
    return {"price": ask_agency(state["city"])}


def watch(graph: Pregel, start: object, **options: object) -> None:
    """Mei's screen."""
    for part in graph.stream(start, stream_mode=["custom", "messages"], version="v2", **options):
        if part["type"] == "custom":
            print(part["data"], flush=True)
        else:
            chunk, _metadata = part["data"]
            print(chunk.text, end="", flush=True)


planner = build_planner(quote, adviser(llm))
watch(planner, TRIP)

# %% [markdown]
# Mei now has a line to read before the wait, and then the advice as it is written. `advise` only
# calls `invoke`: LangGraph makes the model stream because we asked for `"messages"`.
#
# An event is not part of the state, and is never saved. If nobody asks for `"custom"`, it is
# dropped, so the same node still works under `invoke`.

# %% [markdown] tags=["further"]
# ### Exercise 24.1
#
# Comparing hotels takes one slow call for each. Write `lowest_price(hotels, ask)`, for use inside a
# node. It calls `ask(hotel)` once for each hotel, in order, and returns the lowest price. Mei should
# always know what she is waiting for, so just before each call it sends the custom event
# `{"asking": hotel, "left": n}`. Here `n` counts the prices still missing, this one included.
#
# ```python
# def compare(state):
#     return {"price": lowest_price(["Lotus", "Pine"], {"Lotus": 450, "Pine": 390}.get)}
#
# watch(build_planner(compare, lambda state: {}), TRIP)
# # {'asking': 'Lotus', 'left': 2}
# # {'asking': 'Pine', 'left': 1}
# ```
#
# <details><summary>Hint 1</summary>
#
# `lowest_price` is not a node. Does it need to be one, to get the writer?
#
# </details>
# <details><summary>Hint 2</summary>
#
# No: call `get_stream_writer()` inside it. In one loop, write the event and then call `ask`.
#
# </details>


# %% tags=["answer"]
# Exercise 24.1: say what Mei is waiting for
def lowest_price(hotels: list[str], ask: Callable[[str], int]) -> int:
    """Ask each hotel for its price, and report before each wait."""
    ### BEGIN SOLUTION
    prices = []
    for hotel in hotels:
        get_stream_writer()({"asking": hotel, "left": len(hotels) - len(prices)})
        prices.append(ask(hotel))
    return min(prices)
    ### END SOLUTION


# %% tags=["check"] points=2
with check("24.1"):

    def compared(prices: dict[str, int]) -> tuple[list, list, object]:
        """Your events; those events among the calls to ask; and your result."""
        results = []

        def ask(hotel: str) -> int:
            get_stream_writer()(("ask", hotel))  # Marks the call's place in the stream.
            return prices[hotel]

        graph = build_planner(lambda _: results.append(lowest_price([*prices], ask)), lambda _: {})
        order = [part["data"] for part in graph.stream(TRIP, stream_mode="custom", version="v2")]
        return [each for each in order if not isinstance(each, tuple)], order, results[0]

    events, order, price = compared({"Lotus": 450, "Pine": 390})
    assert events, "Nothing reached the stream. Pass each event to the writer."
    wanted = [{"asking": "Lotus", "left": 2}, {"asking": "Pine", "left": 1}]
    assert events == wanted, "Send a new dict for each hotel, with its name and the number left."
    assert order == [wanted[0], ("ask", "Lotus"), wanted[1], ("ask", "Pine")], (
        "Call ask once for each hotel, straight after that hotel's event."
    )
    assert price == 390, "Return the lowest price."
    ### BEGIN HIDDEN TESTS
    events, order, price = compared({"Willow": 520, "Bamboo": 310, "Maple": 400})
    wanted = [{"asking": h, "left": n} for h, n in [("Willow", 3), ("Bamboo", 2), ("Maple", 1)]]
    assert order[::2] == wanted, "Report on every hotel that is passed in, in order."
    assert price == 310, "Return the lowest price."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Streaming from a subgraph
#
# The planner now joins the staff assistant. A compiled graph can be a node of another graph, and is
# then called a **subgraph**. **Predict:** we change nothing inside it. What does Mei see?


# %%
def inside_assistant(graph: Pregel) -> Pregel:
    return StateGraph(Trip).add_node("travel", graph).add_edge(START, "travel").compile()


print("As before:")
watch(inside_assistant(planner), TRIP)
print("With subgraphs=True:")
watch(inside_assistant(planner), TRIP, subgraphs=True)

# %% [markdown]
# The blank screen is back, with no error. A subgraph's events and chunks stay inside it unless the
# caller passes `subgraphs=True`. An agent from `create_agent` is a graph too, so this also happens
# when a node calls one.
#
# Below are the parts themselves, with a probe as the model. Each name in `"ns"` has the form
# `"travel:ID"`, with a new id for each run, so we cut it at the colon. Which update comes from the
# outer graph, and what does it repeat?


# %% tags=["widget"]
def list_parts(mode: str = "all three", subgraphs: bool = True) -> object:
    graph = inside_assistant(build_planner(quote, adviser(ProbeModel(replies=["You pay 50."]))))
    modes = ["custom", "messages", "updates"] if mode == "all three" else mode
    rows = []
    for part in graph.stream(TRIP, stream_mode=modes, subgraphs=subgraphs, version="v2"):
        data = part["data"][0].text if part["type"] == "messages" else part["data"]
        path = [name.split(":")[0] for name in part["ns"]]
        rows.append({"type": part["type"], "ns": path, "data": repr(data)})
    return show.table(rows) if rows else "Nothing arrives."


show.explore(list_parts, mode=["all three", "custom", "messages", "updates"], subgraphs=True)

# %% [markdown]
# ## Retrying a node
#
# Now for the bad days. An exception in a node ends the run, unless the node has a **retry policy**:
# `add_node(..., retry_policy=RetryPolicy())`. By default that makes three attempts in all. It waits
# half a second and then a second, plus up to a second of random **jitter** each time, so that
# clients which failed together do not all return together. We switch the waits off, and count the
# attempts of a node that always fails.


# %% tags=["given"]
def quick(**options: object) -> RetryPolicy:
    return RetryPolicy(initial_interval=0, jitter=False, **options)


def attempts(error: Exception, policy: RetryPolicy | None) -> int:
    made = []

    def fail(state: Trip) -> dict:
        made.append(error)
        raise error

    with suppress(type(error)):
        build_planner(fail, fail, policy).invoke(TRIP)
    return len(made)


def http_error(status: int) -> httpx.HTTPStatusError:
    """What httpx's raise_for_status() raises."""
    return httpx.HTTPStatusError(f"HTTP {status}", request=None, response=httpx.Response(status))


# %% [markdown]
# **Predict:** which of these errors deserve another attempt? Which will the default policy retry?

# %%
ERRORS = [
    ConnectionError("connection lost"),
    TimeoutError("no answer in time"),
    http_error(503),
    http_error(429),
    ModelRateLimitError("model is busy"),
    ModelAuthenticationError("wrong key"),
    AttributeError("a bug of ours"),
]
POLICIES = {
    "no policy": None,
    "default": quick(),
    "two classes": quick(retry_on=(ConnectionError, TimeoutError)),
}
show.table(
    {"error": repr(error)} | {name: attempts(error, policy) for name, policy in POLICIES.items()}
    for error in ERRORS
)

# %% [markdown]
# The default gets four of the seven wrong. It gives up on a timeout and on the agency's 429, yet
# retries a wrong key and our own bug. It follows the first of these rules that fits:
#
# 1. Retry a `ConnectionError`.
# 2. Retry an HTTP error only if its status is 500 or more.
# 3. Do not retry a fixed list of built-in classes. It has `ValueError` and `OSError`, and
#    `TimeoutError` is a kind of `OSError`.
# 4. Retry everything else.
#
# So set `retry_on` yourself, to exception classes or to a function that takes the error and returns
# whether to retry. A model's failures are kinds of `ModelError`, whose `is_retryable` says whether
# waiting can help. Two things remain your client's job. Give it a `timeout`, since a call that
# hangs raises nothing. And set `max_retries=0`: `ChatOpenAI` makes three attempts of its own, so
# the node's three would send nine requests.
#
# ### Exercise 24.2
#
# A colleague wrote `worth_retrying(error)` for `retry_on`. It should be true for these errors, and
# for no others:
#
# - a `ConnectionError`, `TimeoutError` or `httpx.TransportError`, which mean that no answer came
# - an `httpx.HTTPStatusError` whose status is 429, or 500 and up
# - a `ModelError` that says it is retryable
#
# ```python
# policy = quick(retry_on=worth_retrying)
# attempts(http_error(429), policy), attempts(http_error(404), policy)  # (3, 1)
# ```
#
# Each of its three `return` lines has a bug. Fix them.
#
# <details><summary>Hint 1</summary>
#
# Will a wrong key be right in a second? Will a missing file be there? What does a 429 ask you to do?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Return `error.is_retryable`, let 429 through, and name the two built-in classes in place of
# `OSError`, which also covers `FileNotFoundError`.
#
# </details>


# %% tags=["answer"]
# Exercise 24.2: bug hunt, what is worth retrying
def worth_retrying(error: Exception) -> bool:
    """Whether the same call may succeed a little later."""
    ### BEGIN SOLUTION
    if isinstance(error, ModelError):
        return error.is_retryable
    if isinstance(error, httpx.HTTPStatusError):
        return error.response.status_code == 429 or error.response.status_code >= 500
    return isinstance(error, (ConnectionError, TimeoutError, httpx.TransportError))
    ### END SOLUTION
    ### BEGIN STARTER
    # if isinstance(error, ModelError):
    #     return True
    # if isinstance(error, httpx.HTTPStatusError):
    #     return error.response.status_code >= 500
    # return isinstance(error, (OSError, httpx.TransportError))
    ### END STARTER


# %% tags=["check"] points=2
with check("24.2"):

    def counts(*errors: Exception) -> list[int]:
        for error in errors:
            worth_retrying(error)  # Shows a crash here, where attempts() cannot hide it.
        return [attempts(error, quick(retry_on=worth_retrying)) for error in errors]

    made = counts(ModelRateLimitError("busy"), ModelAuthenticationError("wrong key"))
    assert made == [3, 1], "Retry a ModelError only if it says that it is retryable."
    made = counts(http_error(429), http_error(503), http_error(404))
    assert made == [3, 3, 1], "Of the HTTP statuses, retry only 429, and 500 and up."
    made = counts(ConnectionError(), TimeoutError(), httpx.ReadTimeout("slow"))
    assert made == [3, 3, 3], "Retry each of the three errors that mean no answer came."
    made = counts(FileNotFoundError(), AttributeError())
    assert made == [1, 1], "Retry nothing else: a missing file or a bug will not go away."
    ### BEGIN HIDDEN TESTS
    made = counts(ModelConnectionError("lost"), ModelError("unknown"))
    assert made == [3, 1], "Retry a ModelError only if it says that it is retryable."
    made = counts(*map(http_error, (500, 502, 400, 401, 431)))
    assert made == [3, 3, 1, 1, 1], "Of the HTTP statuses, retry only 429, and 500 and up."
    made = counts(ConnectionResetError(), httpx.ConnectError("refused"))
    assert made == [3, 3], "Retry the subclasses of those three errors too."
    made = counts(PermissionError(), OSError(), KeyError("city"))
    assert made == [1, 1, 1], "Retry nothing else: a missing file or a bug will not go away."
    ### END HIDDEN TESTS

# %% [markdown]
# ## What a retry cannot take back
#
# Now streaming meets retrying. `CutOff` is a probe whose first reply breaks off after four words.
# The node also has a **side effect**, a change to the world outside the state: it holds a room.
#
# **Predict:** the second attempt succeeds. What is on Mei's screen, and how many rooms are held?


# %% tags=["given"]
class CutOff(ProbeModel):
    def _stream(self, *args: object, **options: object) -> Iterator:
        for number, chunk in enumerate(super()._stream(*args, **options)):
            if number == 4 and len(self.calls) == 1:
                raise ModelConnectionError("The connection dropped.")
            yield chunk


TWO_TRIES = ["The firm pays 400 yuan.", "You pay 50 yuan a night."]
RETRY = quick(retry_on=(ConnectionError, TimeoutError, ModelConnectionError))

# %%
held, flaky_advise = [], adviser(CutOff(replies=TWO_TRIES))


def hold_and_advise(state: Trip) -> dict:
    held.append(state["city"])
    return flaky_advise(state)


watch(build_planner(quote, hold_and_advise, RETRY), TRIP)
print("\nRooms held:", len(held))

# %% [markdown]
# Half of one reply runs into the whole of another, and Mei has two rooms. A retry runs the node
# again **from its first line**. The state takes only the good attempt's update, so a test of the
# final state finds nothing wrong. But no part in the stream says that an attempt failed.
#
# ```mermaid
# sequenceDiagram
#     participant S as Screen
#     participant N as Node
#     participant A as Agency
#     Note over N: attempt 1
#     N->>A: hold a room
#     N->>S: half a reply
#     Note over N: error, attempt 2
#     N->>A: hold a room
#     N->>S: a whole reply
#     Note over N: one update is saved
# ```
#
# The text and the room each need their own repair.
#
# - **The text.** Start every attempt with an event that tells the screen to clear the answer.
# - **The side effect.** Give it a node of its own, so that the model's failures cannot repeat it.
#   Even then, a call that times out may have worked. So send an **idempotency key**: a name for the
#   action, which the agency acts on only once. Inside a node, `get_runtime()` describes the current
#   run. Its `execution_info.task_id` makes a good key, since it is the same in every attempt and
#   new in every run. We keep a single node here, to see the key at work.

# %%
rooms, unsteady_advise = {}, adviser(CutOff(replies=TWO_TRIES))


def safe_to_repeat(state: Trip) -> dict:
    get_stream_writer()({"clear": True})
    key = get_runtime().execution_info.task_id
    rooms.setdefault(key, state["city"])  # The agency ignores a key that it has seen.
    return unsteady_advise(state)


watch(build_planner(quote, safe_to_repeat, RETRY), TRIP)
print("\nRooms held:", len(rooms))

# %% [markdown]
# One room, and an event between the two replies. `print` cannot take words back, but a web page
# can. You will write the page's side of this.
#
# ### Exercise 24.3
#
# Write `redraw(text, part)`. It is given the text in Mei's answer box and one stream part, and
# returns the new text.
#
# | Part | New text |
# |---|---|
# | A chunk from the node `advise` | The old text, and then the chunk's |
# | The custom event `{"clear": True}` | Empty |
# | An update from `advise` | Its `"advice"`. This is the final text, and may come with no chunks before it |
# | Anything else, such as a status or another node's chunk | The old text |
#
# As in lesson 06, a chunk's node is `metadata["langgraph_node"]`. Treat a part in the same way
# whatever its `"ns"`. A model's last chunk has no text.
#
# ```python
# graph = build_planner(quote, adviser(ProbeModel(replies=["You pay 50."])))
# text = ""
# for part in graph.stream(TRIP, stream_mode=["custom", "messages", "updates"], version="v2"):
#     text = redraw(text, part)
#     print(repr(text))  # '', '', 'You', 'You pay', and then 'You pay 50.' three times
# ```
#
# <details><summary>Hint 1</summary>
#
# What does `part["data"]` hold for each `part["type"]`? Look again at `watch` and `list_parts`.
#
# </details>
# <details><summary>Hint 2</summary>
#
# Test the type first. For `"messages"`, unpack the pair. For `"custom"`, compare the data. For
# `"updates"`, look for the key `"advise"`. End with `return text`.
#
# </details>


# %% tags=["answer"]
# Exercise 24.3: a screen that survives a retry
def redraw(text: str, part: StreamPart) -> str:
    """The text of Mei's answer box, once this part has arrived."""
    ### BEGIN SOLUTION
    kind, data = part["type"], part["data"]
    if kind == "messages" and data[1]["langgraph_node"] == "advise":
        return text + data[0].text
    if kind == "custom" and data == {"clear": True}:
        return ""
    if kind == "updates" and "advise" in data:
        return data["advise"]["advice"]
    return text
    ### END SOLUTION


# %% tags=["check"] points=3
with check("24.3"):

    def screens(graph: Pregel) -> list[str]:
        """Each different text that the box holds, in order."""
        seen, modes = [""], ["custom", "messages", "updates"]
        for part in graph.stream(TRIP, stream_mode=modes, subgraphs=True, version="v2"):
            text = redraw(seen[-1], part)
            assert isinstance(text, str), "Return a string for every part."
            seen += [text] * (text != seen[-1])
        return seen[1:]

    def clearing(model: ProbeModel) -> Callable[[Trip], dict]:
        def advise(state: Trip) -> dict:
            get_stream_writer()({"clear": True})
            update = adviser(model)(state)
            get_stream_writer()({"status": "Saving"})
            return update

        return advise

    def priced(state: Trip) -> dict:
        return {"price": 450}

    def priced_by_model(state: Trip) -> dict:
        return {"price": int(ProbeModel(replies=["450"]).invoke("How much?").text)}

    seen = screens(build_planner(priced, adviser(ProbeModel(replies=["Pay 50."]))))
    assert seen == ["Pay", "Pay 50."], "Add each chunk to the text, and show the advice only once."
    seen = screens(build_planner(priced_by_model, adviser(ProbeModel(replies=["Yes."]))))
    assert seen == ["Yes."], "Show only the chunks of the node advise."
    seen = screens(build_planner(priced, clearing(ProbeModel(replies=["Yes."]))))
    assert seen == ["Yes."], "A status event must leave the text alone."
    seen = screens(build_planner(priced, clearing(CutOff(replies=TWO_TRIES)), RETRY))
    assert seen[3:6] == ["The firm pays 400", "", "You"], "Empty the box when a retry begins."
    seen = screens(build_planner(priced, lambda state: {"advice": "Book it."}))
    assert seen == ["Book it."], "Show the update's advice, even if no chunk came."
    ### BEGIN HIDDEN TESTS
    inner = build_planner(priced, clearing(CutOff(replies=["a b c d e", "x x y"])), RETRY)
    seen = screens(StateGraph(Trip).add_node("travel", inner).add_edge(START, "travel").compile())
    wanted = ["a", "a b", "a b c", "a b c d", "", "x", "x x", "x x y"]
    assert seen == wanted, "Treat the parts of a subgraph like any others."
    draft = ProbeModel(replies=["maybe"])
    seen = screens(build_planner(priced, lambda state: {"advice": draft.invoke("?").text.upper()}))
    assert seen == ["maybe", "MAYBE"], "The update's advice replaces whatever was streamed."
    ### END HIDDEN TESTS

# %% [markdown] tags=["further"]
# ## Caching a node
#
# The shortest wait is for a call that you never make. A **cache** keeps a node's update, and uses
# it in place of running the node again. It takes two settings: a `cache_policy` on the node, and a
# `cache` for `compile`. With only one, nothing is cached and nothing warns you. `ttl` is an entry's
# life in seconds, which is otherwise unlimited.
#
# Each team has its own contract with the agency: Sales pays 360 yuan, and Research 450. The team
# comes in the runtime context, as identity should, and a node finds it in `get_runtime().context`.
# **Predict:** which of the four runs ask the agency, and what price does each get?


# %% tags=["given"]
@dataclass
class Context:
    team: str


class Enquiry(TypedDict, total=False):
    city: str
    note: str
    team: str
    price: int


# %%
asked = []


def team_quote(state: Enquiry) -> dict:
    asked.append(state["city"])
    return {"price": {"Sales": 360, "Research": 450}[get_runtime().context.team]}


builder = StateGraph(Enquiry, context_schema=Context).add_edge(START, "quote")
builder.add_node("quote", team_quote, cache_policy=CachePolicy(ttl=600))
quoter = builder.compile(cache=InMemoryCache())

runs = []
for team, note in [("Sales", "Hi"), ("Sales", "Hi"), ("Sales", "Hello"), ("Research", "Hi")]:
    asked.clear()
    price = quoter.invoke({"city": "Hangzhou", "note": note}, context=Context(team))["price"]
    runs.append({"team": team, "note": note, "agency asked": bool(asked), "price": price})
show.table(runs)

# %% [markdown]
# An entry is found by its **cache key**, which is made from the node's name and its whole input
# state. A run that finds an entry is a **cache hit**, and any other is a miss. This key holds both
# too much and too little. The third run missed because of a note that the node never reads. The
# fourth is worse: Research was given the price for Sales. The key leaves out the context, the
# config and its `thread_id`, and the node's own code, with its prompt and model.
#
# `key_func` chooses the key: it takes the state, and returns a string. It is not given the context,
# so **whatever changes the result must first be put in the state**. After changing a prompt, call
# `graph.clear_cache()`. Next we cache the advice, and look at what a hit sends to Mei's screen.

# %%
by_room = CachePolicy(key_func=lambda state: repr((state["city"], state["price"])), ttl=600)
cached = (
    StateGraph(Trip)
    .add_node("advise", adviser(ProbeModel(replies=["You pay 50."])), cache_policy=by_room)
    .add_edge(START, "advise")
    .compile(cache=InMemoryCache())
)
for run in ("Miss", "Hit"):
    parts = [
        *cached.stream(TRIP | {"price": 450}, stream_mode=["messages", "updates"], version="v2")
    ]
    print(f"{run}: {[part['type'] for part in parts]}\n    {parts[-1]['data']}")

# %% [markdown]
# On a hit the node does not run, so there are no chunks, no custom events and no side effects. A
# screen that reads only `"messages"` is blank again, which is why `redraw` reads the update too.
# An exception is never cached, but a returned "Sorry, the agency is down" is.
#
# ### Exercise 24.4
#
# `build_quoter(ask)` returns a graph over `Enquiry`. It sets `price` to `ask(city, team)`, where
# the team is the one in the run's `Context`. It should call `ask` once for each pair of city and
# team, whatever else is in the input, until ten minutes pass or `graph.clear_cache()` is called.
#
# ```python
# graph = build_quoter(lambda city, team: print("Asking for", team) or 400)
# graph.invoke({"city": "Suzhou", "note": "Hi"}, context=Context("Sales"))  # asks
# graph.invoke({"city": "Suzhou", "note": "Hello"}, context=Context("Sales"))  # does not
# graph.invoke({"city": "Suzhou", "note": "Hi"}, context=Context("Research"))  # asks
# ```
#
# This version has both faults of the table above. Fix it, adding a node if you need one.
#
# <details><summary>Hint 1</summary>
#
# `Enquiry` has a key `team` that nothing fills. Who could fill it? Should that node be cached?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Put an uncached node first, which copies the context's team into the state. Then give `quote` a
# `key_func` that joins the city and the team.
#
# </details>


# %% tags=["answer"]
# Exercise 24.4: bug hunt, another team's price
def build_quoter(ask: Callable[[str, str], int]) -> Pregel:
    """A graph that asks the agency once for each city and team."""

    ### BEGIN SOLUTION
    def quote(state: Enquiry) -> dict:
        return {"price": ask(state["city"], get_runtime().context.team)}

    policy = CachePolicy(key_func=lambda state: repr((state["city"], state["team"])), ttl=600)
    builder = StateGraph(Enquiry, context_schema=Context)
    builder.add_node("identify", lambda state: {"team": get_runtime().context.team})
    builder.add_node("quote", quote, cache_policy=policy)
    builder.add_edge(START, "identify").add_edge("identify", "quote")
    return builder.compile(cache=InMemoryCache())
    ### END SOLUTION
    ### BEGIN STARTER
    # def quote(state: Enquiry) -> dict:
    #     return {"price": ask(state["city"], get_runtime().context.team)}
    #
    # policy = CachePolicy(ttl=600)
    # builder = StateGraph(Enquiry, context_schema=Context)
    # builder.add_node("quote", quote, cache_policy=policy)
    # builder.add_edge(START, "quote")
    # return builder.compile(cache=InMemoryCache())
    ### END STARTER


# %% tags=["check"] points=3
with check("24.4"):
    calls = []

    def ask(city: str, team: str) -> int:
        calls.append((city, team))
        return 100 * len(calls)  # Each call gives a new price, so an old price means a hit.

    def price_for(who: str, **start: str) -> int | None:
        return graph.invoke(start, context=Context(who)).get("price")

    graph = build_quoter(ask)
    found = price_for("Sales", city="Suzhou", note="Hi")
    assert (found, calls) == (100, [("Suzhou", "Sales")]), "Set price to ask(city, team)."
    found = price_for("Research", city="Suzhou", note="Hi")
    assert found == 200, "Research got the price for Sales. The key must hold the team."
    found = price_for("Sales", city="Suzhou", note="Hello")
    assert found == 100, "The same city and team must hit the cache, whatever the note."
    found = price_for("Sales", city="Hangzhou", note="Hi")
    assert found == 300, "Another city has another price. The key must hold the city."
    graph.clear_cache()
    found = price_for("Sales", city="Suzhou", note="Hi")
    assert found == 400, "Use the graph's own cache, so that clear_cache() empties it."
    ### BEGIN HIDDEN TESTS
    graph.clear_cache()
    calls.clear()
    found = [price_for(who, city="Xiamen") for who in ("Legal", "Finance", "Legal", "Finance")]
    assert found == [100, 200, 100, 200], "Ask once for each pair of city and team."
    found = price_for("Finance", city="Xiamen", team="Legal")
    assert found == 200, "Take the team from the context, whatever the input says."
    ### END HIDDEN TESTS

# %% [markdown] tags=["further"]
# ## Staying under a rate limit
#
# On Monday morning everybody plans a trip, and the provider answers 429. Retries only add requests.
# A **rate limiter** makes each model call wait for its turn before it is sent. Think of a bucket
# that gains `requests_per_second` tickets a second, and holds at most `max_bucket_size`. Each call
# takes one ticket.

# %%
from langchain_core.rate_limiters import InMemoryRateLimiter

limiter = InMemoryRateLimiter(requests_per_second=10, max_bucket_size=5)
print("A ticket is ready:", limiter.acquire(blocking=False))
watch(build_planner(quote, adviser(chat_model(rate_limiter=limiter))), TRIP)

# %% [markdown]
# The bucket starts empty, so even the first call can wait. Below, six employees ask at once, and
# each dot is the moment when a probe was called, measured on your machine. **Predict:** what happens
# if each call makes a limiter of its own?

# %% tags=["widget"]
from concurrent.futures import ThreadPoolExecutor

from matplotlib.figure import Figure


def monday(limiters: str = "one, shared", per_second: int = 20) -> Figure:
    def new_limiter() -> InMemoryRateLimiter:
        return InMemoryRateLimiter(requests_per_second=per_second, check_every_n_seconds=0.005)

    def call_model(_: int) -> float:
        chosen = {"none": None, "one, shared": shared, "one for each call": new_limiter()}[limiters]
        ProbeModel(replies=["Yes."], rate_limiter=chosen).invoke("May I book it?")
        return time.monotonic() - began

    shared, began = new_limiter(), time.monotonic()
    with ThreadPoolExecutor(6) as pool:
        moments = sorted(pool.map(call_model, range(6)))
    figure = Figure(figsize=(6, 2.2))
    axes = figure.subplots()
    axes.plot(moments, range(1, 7), "o", clip_on=False)
    axes.set(xlabel="seconds", ylabel="call", xlim=(0, max(0.7, *moments)), yticks=range(1, 7))
    return figure


show.explore(monday, limiters=["none", "one, shared", "one for each call"], per_second=(10, 40, 10))

# %% [markdown]
# With a shared limiter, the calls go one after another. Now choose "one for each call": they all
# wait once, and then go together. So make one limiter, outside the nodes, for all the models that
# share an account. It counts calls, not tokens, and only in this process: four workers send four
# times as many. A node's retry takes a new ticket, but the client's own retries take none.

# %% [markdown] tags=["further"]
# ## Retrying an agent's tools
#
# In an agent, the agency is behind a tool, and `create_agent` builds the nodes for you.
# `ToolRetryMiddleware` repeats one failed tool call, without asking the model again. The stream
# mode `"tools"` reports each attempt, so Mei can be told why she is waiting.

# %%
from langchain.agents import create_agent
from langchain.agents.middleware import ToolRetryMiddleware
from langchain.tools import tool

outages = [TimeoutError("The agency did not answer.")]


@tool
def room_price(city: str) -> int:
    """The price of a room for one night, in yuan."""
    if outages:
        raise outages.pop()
    return ask_agency(city)


reads_only = ToolRetryMiddleware(tools=["room_price"], retry_on=(TimeoutError,), initial_delay=0)
pricer = ProbeModel(replies=[tool_call("room_price", city="Suzhou"), "It costs 380 yuan."])
agent = create_agent(pricer, [room_price], middleware=[reads_only])
for part in agent.stream({"messages": ["How much is Suzhou?"]}, stream_mode="tools", version="v2"):
    print(part["data"]["event"], part["data"].get("message", ""))
print("Model calls:", len(pricer.calls))

# %% [markdown]
# The model was called twice, as usual, and never heard of the failure. We named the tool and the
# error for a reason. **Predict:** this next tool does its work, and then its answer is lost. With
# the default settings, how many rooms are held?

# %%
bookings = []


@tool
def hold_room(city: str) -> str:
    """Hold a hotel room."""
    bookings.append(city)
    raise TimeoutError("The agency did not answer")


booker = ProbeModel(replies=[tool_call("hold_room", city="Suzhou"), "Sorry, that failed."])
careless = create_agent(booker, [hold_room], middleware=[ToolRetryMiddleware(initial_delay=0)])
messages = careless.invoke({"messages": ["Hold me a room in Suzhou."]})["messages"]
show.stack(show.transcript(messages[2:]), f"Rooms held: {len(bookings)}")

# %% [markdown]
# Three rooms are held, and Mei is told that it failed. The tool result even invites the model to
# try again. List only the tools that are safe to repeat, and give the others an idempotency key, as
# [lesson 19](../19-approval/19-approval.ipynb) does. The two kinds of retry also differ in their
# defaults:
#
# | | `RetryPolicy` | `ToolRetryMiddleware` |
# |---|---|---|
# | Repeats | A whole node | One tool call |
# | Three attempts is | `max_attempts=3` | `max_retries=2` |
# | Retries | Some errors, as you saw | Every error, except a `ModelError` that is not retryable |
# | After the last attempt | Raises the error | Gives the model the error's text. `on_failure="error"` raises it |

# %% [markdown] tags=["further"]
# ## The same workflow as functions
#
# Our planner is two calls in a row, and hardly needs a graph. The **functional API** runs ordinary
# Python on the same engine. `@task` marks a piece of work, and takes the same policies as a node.
# Calling a task starts it and returns a future, whose `.result()` waits for the value.
# `@entrypoint` turns a function of one argument into a `Pregel`, so `watch` works on it unchanged.


# %%
@task(retry_policy=RETRY, cache_policy=CachePolicy(ttl=600))
def get_price(city: str) -> int:
    get_stream_writer()({"status": f"Asking the agency about {city}"})
    return ask_agency(city)


@task(retry_policy=RETRY)
def get_advice(city: str, price: int) -> str:
    return adviser(llm)({"city": city, "price": price})["advice"]


@entrypoint(cache=InMemoryCache())
def plan(city: str) -> str:
    price = get_price(city).result()
    return get_advice(city, price).result()


watch(plan, "Hangzhou")
print("\n\nAgain:")
watch(plan, "Hangzhou")

# %% [markdown]
# The second run has no status line, because the price was cached. A task's key is made from its
# arguments, so it is easier to get right than a node's.
#
# With a checkpointer, each task's result is saved in the thread, and `invoke(None, config)` finishes
# a run that failed, as in lesson 12. **Predict:** which lines are printed twice?

# %%
faults = [ConnectionError("The mail server is down.")]


@task
def reserve(city: str) -> str:
    print("In a task: holding a room")
    return f"{city}-1"


@entrypoint(checkpointer=InMemorySaver())
def book(city: str) -> str:
    print("In the entrypoint: telling Mei's manager")
    reference = reserve(city).result()
    if faults:
        raise faults.pop()
    return reference


THREAD = {"configurable": {"thread_id": "mei:trip"}}
with suppress(ConnectionError):
    book.invoke("Hangzhou", THREAD)
print("... resuming ...")
book.invoke(None, THREAD)

# %% [markdown]
# The entrypoint starts again from its first line, and each finished task hands back its saved
# result without running. Results are matched by the order of the calls. So put side effects in
# tasks, and also anything that may differ next time, such as the clock or a model's reply.
#
# Choose functions when loops and `if` say it best. Choose a graph when you want to draw it, or to
# inspect and edit its state between steps.
#
# ### Exercise 24.5
#
# Mei is planning a tour. This code books it, but after a failure it can only start again, and then
# holds the first rooms twice.
#
# ```python
# def book_tour(cities, hold, send):
#     references = [hold(city) for city in cities]
#     send(references)
#     return references
# ```
#
# Port it. `make_tour(hold, send)` returns an entrypoint with a checkpointer, whose input is the list
# of cities. It makes the same calls, one at a time, and returns the same result. Errors come out
# with no retry. Resuming the thread must then finish the tour, and repeat no call that succeeded.
#
# ```python
# tour = make_tour(str.upper, print)
# tour.invoke(["Suzhou", "Wuxi"], {"configurable": {"thread_id": "mei"}})  # ['SUZHOU', 'WUXI']
# ```
#
# <details><summary>Hint 1</summary>
#
# If the third room fails, what must already be saved? Would one task around the whole loop save it?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Define a task that holds one room, and call it for each city. Take each `.result()` before you
# start the next.
#
# </details>


# %% tags=["answer"]
# Exercise 24.5: a tour that can be resumed
def make_tour(hold: Callable[[str], str], send: Callable[[list[str]], None]) -> Pregel:
    """Hold a room in each city, and send Mei the references."""

    ### BEGIN SOLUTION
    @task
    def hold_one(city: str) -> str:
        return hold(city)

    @task
    def send_all(references: list[str]) -> None:
        send(references)

    @entrypoint(checkpointer=InMemorySaver())
    def tour(cities: list[str]) -> list[str]:
        references = [hold_one(city).result() for city in cities]
        send_all(references).result()
        return references

    return tour
    ### END SOLUTION


# %% tags=["check"] points=3
with check("24.5"):

    def toured(cities: list[str], fails_at: int | None = None) -> tuple[list, object]:
        """The calls that succeeded, and the result. The call numbered fails_at fails, once."""
        done, failing = [], {fails_at}

        def call(argument: object) -> str:
            if len(done) in failing:
                failing.clear()
                raise ConnectionError("The line is down.")
            done.append(argument)
            return f"R{len(done)}"

        tour = make_tour(lambda city: call(city), lambda references: call(references) and None)
        assert getattr(tour, "checkpointer", None), "Return an entrypoint that has a checkpointer."
        config = {"configurable": {"thread_id": "mei"}}
        if fails_at is None:
            return done, tour.invoke(cities, config)
        with raises(ConnectionError, "Let an error out, with no retry."):
            tour.invoke(cities, config)
        return done, tour.invoke(None, config)

    wanted = ["Suzhou", "Wuxi", ["R1", "R2"]]
    done, result = toured(["Suzhou", "Wuxi"])
    assert done == wanted, "Hold each room in order, and then send the list of references."
    assert result == ["R1", "R2"], "Return the list of references."
    done, result = toured(["Suzhou", "Wuxi"], fails_at=2)
    assert done == wanted, "After send failed, rooms were held again. Hold them in tasks."
    done, result = toured(["Suzhou", "Wuxi"], fails_at=1)
    assert done == wanted, "After the second room failed, hold only that one. Use a task for each."
    assert result == ["R1", "R2"], "Return the list of references."
    ### BEGIN HIDDEN TESTS
    cities, references = ["Wuxi", "Ningbo", "Wuxi", "Xiamen"], ["R1", "R2", "R3", "R4"]
    for place in (0, 3, 4):
        done, result = toured(cities, fails_at=place)
        assert done == [*cities, references], "Hold one room for each stop, even in the same city."
        assert result == references, "Return the list of references."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Try it live (optional, not graded)
#
# With a real model (see lesson 00), make the agency take three seconds.
# Use `time.monotonic()` to measure how long Mei waits for her first line, under `invoke`
# and under `watch`. Then give the planner `RETRY` and a model with `timeout=0.001, max_retries=0`.
# Which error comes out, and why was it not retried?
#
# ## Take-aways
#
# - With `version="v2"`, every stream part has a `"type"`, an `"ns"` and its `"data"`.
# - Send a custom event before each wait. Pass `subgraphs=True` to hear from inner graphs.
# - Say which errors to retry. The defaults do not know your services.
# - A retry repeats the whole node. Clear the text that it streamed, and give its side effects a key.
# - A cache key must hold everything that changes the result, and a hit streams no chunks.
# - A resumed entrypoint runs again from the top. Only its tasks are remembered.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | `tuple indices must be integers or slices, not str` | The stream is in version 1 | Pass `version="v2"` |
# | `too many values to unpack` | A loop for version 1 is reading parts | Read `part["type"]` and `part["data"]` |
# | `Called get_config outside of a runnable context` | `get_stream_writer()` was called outside a run | Call it inside the node |
# | No events or chunks, and no error | The mode is not in `stream_mode`, or they come from a subgraph | Add the mode, or `subgraphs=True` |
# | The answer starts twice | A node was retried after it had streamed | Send an event that clears the text |
# | A timeout is never retried | The default policy refuses `TimeoutError` | Set `retry_on` |
# | A cached node runs every time | The graph has no cache, or the state differs in each run | Pass `cache=` to `compile`, and set `key_func` |
#
# **Next:** [25 SQL](../25-sql/25-sql.ipynb)
