# %% [markdown]
# # 01 Models and messages
#
# A colleague at Future Tech asks the new staff assistant, "When is pay day?" The answer should be
# short, right for this company, and on the screen at once. The assistant should also cope when the
# provider is busy, and understand a follow-up question. A bare call to a model does none of this.
# This lesson shows what a call really consists of, and so what you can control.
#
# After this lesson you will be able to:
#
# - steer a model with system, human and AI messages
# - choose a temperature, and stream a reply as it is written
# - reach models through five clients, and handle their two commonest errors
# - hold a conversation with a model that remembers nothing
#
# **Before this:** [00 Start here](../00-start/00-start.ipynb).

# %% tags=["setup"]
import math
import os
from collections.abc import Callable

import openai
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from helpers import chat_model, check, setup, show
from helpers.checks import ProbeModel, raises

setup("01-models", replies="recorded")

# %% [markdown]
# ## A call is a list of messages
#
# Start with the colleague's question, just as they typed it.

# %%
llm = chat_model()

print(llm.invoke("When is pay day?").text)

# %% [markdown]
# That is polite, long and useless. The model does not know who is asking, or where they work. It
# knows what it learned in training and what is in this one request, and nothing else.
#
# A request to a chat model is a list of **messages**, each with a **role**. A string is shorthand for
# a list that holds one human message.
#
# | Class | Role | Written by | Holds |
# |---|---|---|---|
# | `SystemMessage` | `system` | You, the developer | Standing instructions and facts: the **system prompt** |
# | `HumanMessage` | `human` (or `user`) | The person asking | What they typed |
# | `AIMessage` | `ai` (or `assistant`) | The model | A reply, new or earlier |
#
# Put a system message in front of the same question.

# %%
messages = [
    SystemMessage(
        "You are the staff assistant at Future Tech Ltd. Answer in one sentence.\n"
        "Salaries are paid on the 10th of each month."
    ),
    HumanMessage("When is pay day?"),
]
reply = llm.invoke(messages)
show.transcript([*messages, reply])

# %% [markdown]
# The system prompt gave the model a job, a format and a fact. Keep your instructions there and the
# colleague's words in the human message: models are trained to give the system role more weight, and
# your code stays clear about who said what. A `(role, text)` pair such as `("system", "Be brief.")`
# can take the place of any message object in the list.
#
# Older tutorials use **completion models**, which LangChain calls plain "LLMs". These take one string
# and return the text most likely to follow it. To make one chat, you had to write out a script and
# let it continue:

# %%
from langchain_core.messages import get_buffer_string

print(get_buffer_string(messages) + "\nAI:")

# %% [markdown]
# Here the roles are only words, so the model may well go on to write the human's next line too. A
# chat model is a completion model trained further on conversations with marked roles, so that it
# writes one reply and stops. This course uses chat models throughout.
#
# ### Exercise 01.1
#
# Write `ask_with_facts(llm, facts, question)`. It makes one call with exactly two messages: a system
# message that contains every fact, each on a line of its own, and then a human message that is the
# question, unchanged. You may add instructions of your own to the system message, and bullets before
# the facts. Return the reply's text.
#
# ```python
# model = ProbeModel(replies=["One hour."])
# ask_with_facts(model, ["Work starts at 9:00.", "Lunch is one hour."], "How long is lunch?")
# # "One hour."
# ```
#
# <details><summary>Hint 1</summary>
#
# What does a list look like when you put it straight into an f-string? Which string method turns a
# list into lines?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Add `"\n".join(facts)` to your instructions, wrap that in a `SystemMessage`, and pass `invoke` a
# list of that message and a `HumanMessage`.
#
# </details>


# %% tags=["answer"]
# Exercise 01.1: brief the assistant
def ask_with_facts(llm: BaseChatModel, facts: list[str], question: str) -> str:
    """Answer a question with the facts in the system prompt."""
    ### BEGIN SOLUTION
    briefing = "Answer from these facts alone.\n" + "\n".join(facts)
    return llm.invoke([SystemMessage(briefing), HumanMessage(question)]).text
    ### END SOLUTION


# %% tags=["check"] points=2
with check("01.1"):
    model = ProbeModel(replies=["One hour."])
    facts = ["Work starts at 9:00.", "Lunch is one hour."]
    answer = ask_with_facts(model, facts, "How long is lunch?")
    assert len(model.calls) == 1, "Call the model exactly once."
    call = model.calls[0]
    assert call.roles == ["system", "human"], "Send a system message, then a human message."
    assert all(fact in call.system for fact in facts), "Put every fact in the system message."
    lines = [line for line in call.system.splitlines() if any(fact in line for fact in facts)]
    assert len(lines) == 2, "Give each fact a line of its own."
    assert call.last == "How long is lunch?", "The human message must be the question, unchanged."
    assert answer == "One hour.", "Return the text of the model's reply."
    ### BEGIN HIDDEN TESTS
    model = ProbeModel(replies=["400 yuan."])
    facts = ["Fly economy.", "Hotels: 400 yuan {per night}.", "Receipts are due in 30 days."]
    answer = ask_with_facts(model, facts, "What's the hotel limit?")
    call = model.calls[0]
    lines = [line for line in call.system.splitlines() if any(fact in line for fact in facts)]
    assert len(lines) == 3, "Put every fact in the system message, each on a line of its own."
    assert call.last == "What's the hotel limit?", "The human message must be the question."
    assert answer == "400 yuan.", "Return the text of the model's reply."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Temperature
#
# A model writes one **token** at a time. A token is a word or a piece of one, and it is also the unit
# in which providers bill you. At each step the model gives every possible token a score, the scores
# become probabilities, and one token is drawn at random.
#
# The scores are divided by the **temperature** before they become probabilities. The mechanism fits in
# three lines. The scores here are made up, for the word after "Let's name the assistant ...".

# %%
scores = {"Helper": 3.0, "Buddy": 2.2, "Compass": 1.5, "Pixel": 0.8, "Turnip": -1.0}


def probabilities(scores: dict[str, float], temperature: float) -> dict[str, float]:
    weights = {token: math.exp(score / temperature) for token, score in scores.items()}
    total = sum(weights.values())
    return {token: weight / total for token, weight in weights.items()}


show.table({"temperature": t, **probabilities(scores, t)} for t in (0.2, 1.0, 1.9))

# %% [markdown]
# **Predict:** is there a temperature at which "Turnip" becomes more likely than "Helper"? Move the
# slider to find out. You can also edit `scores` and run both cells again.

# %% tags=["widget"]
from matplotlib.figure import Figure


def next_token_chart(temperature: float = 1.0) -> Figure:
    chances = probabilities(scores, temperature)
    figure = Figure(figsize=(6, 2.4))
    axes = figure.subplots()
    axes.bar_label(axes.bar(list(chances), list(chances.values())), fmt="%.2f")
    axes.set(ylim=(0, 1.12), ylabel="chance of being drawn")
    return figure


show.explore(next_token_chart, temperature=(0.1, 1.9, 0.1))

# %% [markdown]
# There is none. Temperature never changes the order; it changes how much the favourite dominates. At
# 0 the provider simply takes the top token. It is an option of the client, as is `seed`, which fixes
# the random draws as far as the provider is able to.

# %%
request = "Suggest one name for our staff assistant. Reply with the name only."

for temperature in (0.0, 1.3):
    names = [
        chat_model(temperature=temperature, seed=seed).invoke(request).text for seed in (1, 2, 3)
    ]
    print(temperature, names)

# %% [markdown]
# At 0 the seed makes no difference, and at 1.3 each seed gives another name. Use a low temperature
# when there is one right answer, and a higher one when you want ideas. Low does not mean *correct*:
# a model at 0 that lacks a fact gives the same wrong answer each time.
#
# ## Streaming
#
# Because tokens come one by one, a long reply takes seconds, and `invoke` shows nothing until the
# last one. `stream` hands over **chunks** as they arrive. The bars below mark where each one ends.

# %%
chunks = []
for chunk in llm.stream("Write a two-sentence reminder to hand in receipts."):
    print(chunk.text, end="|", flush=True)
    chunks.append(chunk)

print("\n\nA chunk is an", type(chunks[0]).__name__)

# %% [markdown]
# Each chunk holds only the new text, spaces included, so joining them gives the whole reply. Notice
# the bars with nothing between them at the end: some chunks carry only bookkeeping, such as the
# reason the model stopped. Replay delivers the chunks at once; live, you would watch them appear.
#
# ### Exercise 01.2
#
# The assistant's pop-up has room for only the start of a reply. Write
# `preview(llm, question, on_text, limit)`. It streams the reply to `question`, and passes the text of
# each chunk to `on_text` as it arrives, skipping chunks whose text is empty. As soon as the text
# passed on totals `limit` characters or more, it stops. Do not cut a chunk. Return all the text that
# was passed on, as one string.
#
# ```python
# model = ProbeModel(replies=["Pay day is the 10th."])  # Its chunks are "Pay", " day", " is"...
# preview(model, "When is pay day?", print, limit=9)  # prints three pieces, returns "Pay day is"
# ```
#
# <details><summary>Hint 1</summary>
#
# What do you need to keep between one chunk and the next, in order to know when to stop?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Loop over `llm.stream(question)`. For a chunk with text, call `on_text(chunk.text)` and add the text
# to a string. Then `break` if that string has reached the limit.
#
# </details>


# %% tags=["answer"]
# Exercise 01.2: a preview that stops early
def preview(llm: BaseChatModel, question: str, on_text: Callable[[str], None], limit: int) -> str:
    """Pass on the start of a reply, piece by piece, and return it."""
    ### BEGIN SOLUTION
    shown = ""
    for chunk in llm.stream(question):
        if chunk.text:
            on_text(chunk.text)
            shown += chunk.text
        if len(shown) >= limit:
            break
    return shown
    ### END SOLUTION


# %% tags=["check"] points=2
with check("01.2"):
    model, pieces = ProbeModel(replies=["Pay day is the 10th."]), []
    text = preview(model, "When is pay day?", pieces.append, 9)
    assert model.calls and "When is pay day?" in model.calls[0].text, "Send the question."
    assert all(isinstance(piece, str) for piece in pieces), "Pass on each chunk's text, a string."
    assert pieces[:2] == ["Pay", " day"], "Use stream, and pass on only each chunk's new text."
    assert pieces == ["Pay", " day", " is"], "Stop after the chunk that reaches the limit."
    assert text == "Pay day is", "Return the pieces that you passed on, joined."

    pieces = []
    text = preview(ProbeModel(replies=["At nine."]), "When do we start?", pieces.append, 80)
    assert pieces == ["At", " nine."], "Skip chunks whose text is empty."
    assert text == "At nine.", "When the reply is shorter than the limit, return all of it."

    from langchain_core.callbacks import BaseCallbackHandler

    watcher, written, progress = BaseCallbackHandler(), [], []  # Sees each chunk being written.
    watcher.on_llm_new_token = lambda token, **_: written.append(token)
    model = ProbeModel(replies=["Hand them in within 30 days."], callbacks=[watcher])
    preview(model, "Receipts?", lambda _: progress.append(len(written)), 80)
    assert progress[:2] == [1, 2], "Pass each chunk on as it arrives, before you read the next."
    ### BEGIN HIDDEN TESTS
    pieces = []
    text = preview(ProbeModel(replies=["Fly economy class only."]), "Flights?", pieces.append, 11)
    assert pieces == ["Fly", " economy"], "Stop when the total is exactly the limit, too."
    assert text == "Fly economy", "Return the pieces that you passed on, joined."
    ### END HIDDEN TESTS

# %% [markdown]
# ## One question, five clients
#
# `chat_model()` only reads your settings and builds an ordinary client. At work you will build one
# yourself, and other people's code will use any of these:
#
# ```mermaid
# flowchart LR
#     T["ChatTongyi"] --> S["dashscope SDK"] --> N["DashScope,<br>native API"]
#     O["ChatOpenAI"] --> K["openai SDK"]
#     I["init_chat_model"] -. builds .-> O
#     I -. builds .-> D["ChatDeepSeek"] --> K
#     K --> C["DashScope,<br>compatible API"]
#     K --> E["DeepSeek, Ollama<br>and many more"]
# ```
#
# First comes the provider's own library, its **SDK**, with no LangChain at all. Each client reads its
# key from an environment variable. Offline, `setup` has filled those with a placeholder; live, the
# `if` lines skip a provider for which you have no key.

# %%
import dashscope

question = "In one sentence, what is an expense claim?"

if os.getenv("DASHSCOPE_API_KEY"):
    response = dashscope.Generation.call(
        model="qwen-plus",
        messages=[{"role": "user", "content": question}],
        result_format="message",
    )
    if response.status_code == 200:
        print(response.output.choices[0].message.content)
    else:  # This SDK reports a failure in its result, and raises nothing.
        print(response.message)

# %% [markdown]
# That works, but the arguments, the shape of the result and the handling of errors all belong to one
# provider. LangChain's clients hide those differences behind the `invoke` and `stream` that you know.

# %%
from langchain.chat_models import init_chat_model
from langchain_community.chat_models import ChatTongyi
from langchain_deepseek import ChatDeepSeek
from langchain_openai import ChatOpenAI

clients = {}
if os.getenv("DASHSCOPE_API_KEY"):
    clients["ChatTongyi"] = ChatTongyi(model="qwen-plus")
    clients["ChatOpenAI"] = ChatOpenAI(
        model="qwen-plus",
        api_key=os.environ["DASHSCOPE_API_KEY"],
        # setup() sets this. For Beijing: https://dashscope.aliyuncs.com/compatible-mode/v1
        base_url=os.environ["DASHSCOPE_COMPATIBLE_BASE_URL"],
    )
if os.getenv("DEEPSEEK_API_KEY"):
    clients["ChatDeepSeek"] = ChatDeepSeek(model="deepseek-flash")
    clients["init_chat_model"] = init_chat_model("deepseek:deepseek-flash")

show.table(
    {"built with": name, "class": type(client).__name__, "reply": client.invoke(question).text}
    for name, client in clients.items()
)

# %% [markdown]
# One line of code called all four. Offline their replies match the SDK's, because all five clients
# sent the same messages to the same recording.
#
# `ChatOpenAI` is not only for OpenAI. Most providers offer an **OpenAI-compatible** address, and
# `base_url` points the client at it; this is what `chat_model()` does by default. `init_chat_model`
# picks the class from a string, which suits a configuration file. Prefer either to `ChatTongyi`: its
# package, `langchain-community`, is no longer maintained, and it silently ignores `temperature=`
# unless you write `model_kwargs={"temperature": ...}`.
#
# ## When the provider says no
#
# A call is an HTTP request, and it fails with an HTTP status. You will meet two in your first week.
# The first call below has a wrong key. The second is staged in the recording as one request too many,
# so live it will probably just succeed. The exception classes belong to the `openai` SDK, so they
# serve for every client above that is built on it, but not for `ChatTongyi`.

# %%
attempts = [
    (chat_model(api_key="not-a-real-key", max_retries=0), "Hello"),
    (chat_model(max_retries=0), "Hello again"),
]
for client, prompt in attempts:
    try:
        print(client.invoke(prompt).text)
    except openai.AuthenticationError as error:
        print(error.status_code, "AuthenticationError:", error.body["message"])
    except openai.RateLimitError as error:
        print(error.status_code, "RateLimitError:", error.body["message"])

# %% [markdown]
# They call for opposite responses. **401** says that the key is wrong, or belongs to another region,
# and it will be just as wrong the next time. **429** says that you are calling too fast, and waiting
# cures it. The usual policy is **exponential backoff**: double the wait after each refusal.
# `ChatOpenAI` retries twice by itself, which `max_retries=0` switched off. Write the policy once, and
# you will know what that option does.
#
# A probe raises any exception that you put in its script. Run this cell, which makes the two errors
# for the check. (`httpx2` is no typing mistake: it is a package of its own, beside `httpx`.)

# %% tags=["given"]
import httpx2  # The HTTP library under the openai SDK.


def provider_error(status: int) -> openai.APIStatusError:
    """The exception that the openai SDK raises for a 401 or a 429."""
    kind = {401: openai.AuthenticationError, 429: openai.RateLimitError}[status]
    response = httpx2.Response(status, request=httpx2.Request("POST", "http://127.0.0.1"))
    return kind(f"Error code: {status}", response=response, body=None)


# %% [markdown]
# ### Exercise 01.3
#
# Write `ask_patiently(llm, question, wait, attempts)`. It returns the text of the model's reply to
# `question`, and makes at most `attempts` calls (always 1 or more).
#
# - After an `openai.RateLimitError`, call `wait(seconds)` and try again. Wait 1 second the first
#   time, then 2, then 4, and so on.
# - If the last attempt is refused too, let that error out, without waiting again.
# - Let any other error out at once.
#
# In real use `wait` is `time.sleep`. Passing it in lets a test run without sleeping.
#
# ```python
# busy = ProbeModel(replies=[provider_error(429), provider_error(429), "The 10th."])
# ask_patiently(busy, "Pay day?", print, attempts=3)  # prints 1 and 2, returns "The 10th."
# ```
#
# <details><summary>Hint 1</summary>
#
# Which one exception should your `except` name? Inside it, how can you tell that no attempt is left?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Loop over `range(attempts)` and `return` from inside the `try`. In the `except`, use a bare `raise`
# on the last round. Otherwise the wait is 2 to the power of the round's number.
#
# </details>


# %% tags=["answer"]
# Exercise 01.3: wait and try again
def ask_patiently(
    llm: BaseChatModel, question: str, wait: Callable[[float], None], attempts: int
) -> str:
    """Ask, and back off when the provider is busy."""
    ### BEGIN SOLUTION
    for attempt in range(attempts - 1):
        try:
            return llm.invoke(question).text
        except openai.RateLimitError:
            wait(2**attempt)
    return llm.invoke(question).text
    ### END SOLUTION


# %% tags=["check"] points=3
with check("01.3"):
    model, waits = ProbeModel(replies=[*map(provider_error, [429, 429, 429]), "The 10th."]), []
    answer = ask_patiently(model, "Pay day?", waits.append, 4)
    assert answer == "The 10th.", "Return the text of the first reply that succeeds."
    assert waits == [1, 2, 4], "Wait 1 second, and double the wait after each refusal."

    model, waits = ProbeModel(replies=[*map(provider_error, [429, 429]), "(too late)"]), []
    with raises(openai.RateLimitError, "When the attempts are used up, let the error out."):
        ask_patiently(model, "Pay day?", waits.append, 2)
    assert waits == [1], "Do not wait after the last attempt."

    model, waits = ProbeModel(replies=[provider_error(401), "(a retry)"]), []
    with raises(openai.AuthenticationError, "Retry only a rate limit: a wrong key stays wrong."):
        ask_patiently(model, "Pay day?", waits.append, 3)
    ### BEGIN HIDDEN TESTS
    model, waits = ProbeModel(replies=[*map(provider_error, [429] * 4), "Nine."]), []
    answer = ask_patiently(model, "Start time?", waits.append, 7)
    assert answer == "Nine.", "Return the text of the first reply that succeeds."
    assert waits == [1, 2, 4, 8], "Wait 1 second, and double the wait after each refusal."
    assert all("Start time?" in call.text for call in model.calls), "Send the question each time."
    model, waits = ProbeModel(replies=[provider_error(429), "(too late)"]), []
    with raises(openai.RateLimitError, "When the attempts are used up, let the error out."):
        ask_patiently(model, "Start time?", waits.append, 1)
    assert waits == [], "Do not wait after the last attempt."
    model, waits = ProbeModel(replies=[provider_error(429), OSError(), "(a retry)"]), []
    with raises(OSError, "Let any error but a rate limit out at once."):
        ask_patiently(model, "Start time?", waits.append, 5)
    assert waits == [1], "Wait only after a rate limit."
    ### END HIDDEN TESTS

# %% [markdown]
# ## A model remembers nothing
#
# **Predict:** these two calls use the same `llm` object, a moment apart. What will the second say?

# %%
introduction = "Hello, I'm Mei from the design team."
greeting = llm.invoke(introduction)

print(greeting.text)
print(llm.invoke("Which team am I on?").text)

# %% [markdown]
# The client keeps no conversation, and neither does the server behind it: each request stands alone.
# Chat applications seem to remember because they send the earlier messages, the **history**, again
# on every **turn**: a human message and what follows it, up to the next one. That is what
# `AIMessage` is for as an *input*.

# %%
conversation = [HumanMessage(introduction), greeting, HumanMessage("Which team am I on?")]
show.transcript([*conversation, llm.invoke(conversation)])

# %% [markdown]
# The model did not recall the team. It read it, in the first message of this request, even if it is
# oddly unsure of it. Every kind of "memory" in this course is a way of deciding what to put in that
# list.
#
# ### Exercise 01.4
#
# `chat_turn(llm, history, text)` handles one turn of a conversation. It should send one system
# message (in any wording), then the `history`, then `text` as a human message, and return the
# reply's text. Afterwards the caller's `history` list must have grown by two message objects: the
# `HumanMessage` and the model's `AIMessage`. It never holds the system message. If the call fails,
# the error comes out and `history` is left as it was, so that the turn can be tried again.
#
# ```python
# history = []
# chat_turn(ProbeModel(replies=["Hello, Mei."]), history, "I'm Mei.")  # "Hello, Mei."
# # history is now [HumanMessage("I'm Mei."), AIMessage("Hello, Mei.")]
# ```
#
# This version seems to work for one turn. Fix it.
#
# <details><summary>Hint 1</summary>
#
# Read the verdict's list of what the model was sent. How many system messages are there on the
# second turn? Who does the model think said "Hello, Mei."? What is in `history` if `invoke` raises?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Build a new list for the request, and leave `history` alone until `invoke` has returned. Then add
# the human message and the reply itself: a bare string in a message list counts as a human message.
#
# </details>


# %% tags=["answer"]
# Exercise 01.4: bug hunt, the forgetful chat
def chat_turn(llm: BaseChatModel, history: list[BaseMessage], text: str) -> str:
    """Send one turn with its history, and add that turn to the history."""
    ### BEGIN SOLUTION
    question = HumanMessage(text)
    reply = llm.invoke([SystemMessage("You are the staff assistant."), *history, question])
    history.extend([question, reply])
    return reply.text
    ### END SOLUTION
    ### BEGIN STARTER
    # history.insert(0, SystemMessage("You are the staff assistant."))
    # history.append(HumanMessage(text))
    # reply = llm.invoke(history)
    # history.append(reply.text)
    # return reply.text
    ### END STARTER


# %% tags=["check"] points=3
with check("01.4"):
    model, history = ProbeModel(replies=["Hello, Mei.", "Mei.", provider_error(429)]), []
    chat_turn(model, history, "I'm Mei.")
    assert history, "Add the turn to the caller's list. `history = ...` only makes a new one."
    answer = chat_turn(model, history, "Who am I?")
    assert len(model.calls) == 2, "Call the model once for each turn."
    roles = model.calls[1].roles
    assert roles.count("system") == 1, "Send exactly one system message on every turn."
    assert roles == ["system", "human", "ai", "human"], "Send the earlier turn, in its own roles."
    assert answer == "Mei.", "Return the text of the model's reply."
    kinds = [type(message) for message in history]
    assert kinds == [HumanMessage, AIMessage] * 2, "Add one human and one AI message each turn."
    with raises(openai.RateLimitError, "Let the error out when the call fails."):
        chat_turn(model, history, "Are you there?")
    assert len(history) == 4, "A failed call must leave the history as it was."
    ### BEGIN HIDDEN TESTS
    model = ProbeModel(replies=["Finance."])
    history = [HumanMessage("I work in Finance."), AIMessage("Noted.")]
    answer = chat_turn(model, history, "Where do I work?")
    sent = [message.text for message in model.calls[0].messages[1:]]
    expected = ["I work in Finance.", "Noted.", "Where do I work?"]
    assert sent == expected, "Send the history, then the new text."
    assert answer == "Finance.", "Return the text of the model's reply."
    kept = [message.text for message in history]
    assert kept == [*expected, "Finance."], "Add the new text and its reply to the history."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Try it live (optional, not graded)
#
# With a real model (see lesson 00), give `ask_with_facts` two facts and a question that they do not
# answer. Does the model admit it, or make something up? Change your system prompt until it admits
# it for five such questions out of five. Then print `reply.usage_metadata` to see how many tokens
# the pay day call used. That works offline too, because the counts were recorded with the reply.
#
# ## Take-aways
#
# - A call is a list of messages with roles. Instructions and facts go in the system message.
# - Temperature sets how much the likeliest token dominates. It adds no knowledge.
# - `stream` yields the same reply as `invoke`, in chunks, some of them empty.
# - LangChain's clients share one interface, so changing provider changes one line.
# - Retry a 429 with growing waits. Never retry a 401.
# - A model sees one request at a time. To continue a conversation, send it again.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | `Unexpected message type: 'system_prompt'` | No such role | Use `system`, `human` or `ai` |
# | The model is sent the word `human` as a message | A `(role, text)` pair on its own is read as two messages | Put the pair in a list |
# | `content='...' additional_kwargs={}` in your output | The message was printed | Print its `.text` |
# | 401 with a key that you have just made | The key is for another region | Set `COURSE_BASE_URL` in `.env` |
# | 429 in a classroom | Limits are per account, and the class shares one | Back off, or use separate accounts |
#
# **Next:** [02 Prompts and structured output](../02-prompts/02-prompts.ipynb)
