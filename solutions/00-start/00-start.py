# %% [markdown]
# # 00 Start here
#
# The office manager at Future Tech Ltd. answers the same questions every day. How much leave do I
# have? What may I spend on a hotel? When is pay day? You have been asked to build a **staff
# assistant** that answers them instead. That is the one project of this course: it begins today as
# a single call to a language model, and grows a little in every lesson.
#
# You need to know Python. You need no experience with language models, and no account or key (a
# password for programs) from a company that runs them.
#
# After this lesson you will be able to:
#
# - call a chat model from Python and read its reply
# - say where a reply came from, and what to do when replay has none
# - solve an exercise and read its verdict
# - connect the course to a real model when you want to
#
# **Before this:** nothing.

# %% [markdown]
# ## Run your first cell
#
# A notebook is a column of **cells**. Click the grey one below and press **Shift+Enter** to run it
# and move on. Every lesson opens with a set-up cell like this one. Run it first, and again whenever
# you restart the **kernel**, the Python process behind the page.

# %% tags=["setup"]
from langchain_core.language_models import BaseChatModel

from helpers import chat_model, check, setup, show
from helpers.checks import ProbeModel, raises

setup("00-start", replies="recorded")

# %% [markdown]
# `helpers` is the course's own small package. It connects you to a model, checks your answers and
# draws things. Everything else that you will use is the same library code you would use at work.
#
# ## The road ahead
#
# A language model takes text and returns text. It cannot look anything up, it cannot act, and it
# does not remember your last question. Each of those abilities is ordinary code that you write
# around the model. **LangChain** supplies the parts for that code, and **LangGraph** runs the parts
# in loops and saves their progress.
#
# ```mermaid
# flowchart LR
#     A["Ask<br>01 models<br>02 prompts<br>03 chains"] --> B["Remember<br>04 memory"]
#     B --> C["Act<br>05 tools<br>06 agents"]
#     C --> D["Look up<br>07 retrieval"]
# ```
#
# That is Part 1. At its end, the assistant answers questions from the company's policy and shows
# its sources. Part 2 (lessons 08 to 15) connects it to the web and to other teams' tools, and gives
# it a memory that survives a restart. Part 3 (16 to 18) has it answer from a whole folder of PDF and
# Word files, your own included. Part 4 (19 to 23) makes it ready for real use: a person's approval
# before it acts, guardrails, several agents that work together, and evaluation. It ends with a
# capstone project, in which you put the whole assistant together. Part 5 (24 to 28) has five
# electives, which you can take in any order.
#
# The list of lessons is in `docs/syllabus.md`, in the course folder. Each has a **core path**,
# which takes at most 90 minutes with its exercises and holds what later lessons build on. Other
# sections and exercises are marked *Going further*. You can skip those, and come back to them at
# any time. The times are estimates, and the syllabus gives the rule behind them.
#
# ## A first call
#
# `chat_model()` returns a LangChain **chat model**: a client for a model that runs on a server
# somewhere else. The text that you send is the **prompt**. `invoke` sends it and waits for the reply.

# %%
llm = chat_model()

reply = llm.invoke("In one sentence, what could a staff assistant do for a small company?")
print(type(reply).__name__)
print(reply.text)

# %% [markdown]
# The reply is not a string. It is an `AIMessage`, an object with room for more than words, and the
# words are in `.text`. The variable is called `llm`, for *large language model*, as it is in most
# LangChain code.
#
# ## Where that reply came from
#
# You gave no key, and that cell works with the network unplugged. The client is real and it sent a
# real HTTP request, but to a small server inside this kernel, which looked the request up in a
# **recording**. One setting, `COURSE_MODE`, decides where requests go:
#
# ```mermaid
# flowchart LR
#     C["Your cell"] --> M{"COURSE_MODE"}
#     M -- replay --> R["The recording"]
#     M -- auto --> A["The recording,<br>or else a real model"]
#     M -- live --> P["A real model"]
#     M -- record --> S["A real model,<br>and the reply is saved"]
# ```
#
# | Mode | Needs a model | Answers |
# |---|---|---|
# | `replay` (the default) | No | Only the requests in the recording, the same way each time |
# | `auto` | Yes | Anything. Recorded requests replay at once, and your own go to the model |
# | `live` | Yes | Anything, always from the model. Wording may vary |
# | `record` | Yes | Anything, and keeps each reply beside your notebook for later replay |
#
# Look again at what the set-up cell printed. This lesson's replies are **recorded**: they are the
# first try of the model that is named, mistakes and all. That model is small enough for a laptop,
# and fails at some later tasks. There the replies are **authored**, which means that a language
# model wrote them for this course, as a plausible answer to that exact request. Authored replies
# show faithfully how the *code* behaves. They are no evidence of how well any *model* performs.
#
# These three questions are in the recording. Pick one from the menu.


# %% tags=["widget"]
def first_conversation(question: str) -> object:
    return show.transcript([("human", question), llm.invoke(question)])


show.explore(
    first_conversation,
    question=[
        "Write a one-line welcome for a new colleague.",
        "Put this politely: your report is late.",
        "How many days of annual leave do I get at Future Tech?",
    ],
)

# %% [markdown]
# The first two need only skill with language. The third needs a fact about one small company, which
# no model has read, so you get a long reply about companies in general. Closing that gap is what
# much of this course is about.
#
# ## When replay has no answer
#
# The next cell repeats your very first call, with one word changed. **Predict:** will you get the
# same reply as before, a new one, or an error?

# %%
from openai import BadRequestError

try:
    print(llm.invoke("In one sentence, what could a staff assistant do for a large company?").text)
except BadRequestError as error:
    print(error.body["message"])

# %% [markdown]
# This is a **replay miss**. A recording cannot think, and handing you the reply to a *similar*
# question would teach you something false. So replay shows where your request differs from the
# nearest one it knows. Nothing is broken. To have your own prompts answered, get a model, as the
# end of this lesson explains.
#
# There is still plenty to change offline. A **probe** is a stand-in model that accepts any prompt,
# gives the replies that you script for it, and remembers what it was sent. Edit any of the four
# strings below and run the cell again.

# %%
probe = ProbeModel(replies=["On the 10th.", "You are welcome."])

print(probe.invoke("When is pay day?").text)
print(probe.invoke("Thanks!").text)
show.calls(probe)

# %% [markdown]
# `show.calls` lists what the probe received. Whenever you wonder what your code really sends to a
# model, put a probe in the model's place and look.
#
# ## How exercises work
#
# An exercise has three parts: a statement, an **answer cell** that you edit, and a **check cell**
# that you only run. Your function takes the model as an argument, typed `BaseChatModel`, the parent
# class of all chat models, and the check passes it a probe. So a check judges what your code *does*,
# and you may word your prompts as you like. It needs no key, and works the same in every mode.
#
# You can read a check. In it, `model.calls` lists the requests that the probe received, and
# `with raises(ValueError, ...)` says that the lines below it must raise that error.
#
# | Verdict | Means | You are shown |
# |---|---|---|
# | not started | The placeholder is still there, or a cell above was not run | What to do next |
# | wrong | Your code ran, and broke a promise in the statement | Which promise, and the values involved |
# | crashed | Your code raised an exception | The exception, and your line |
# | passed | It does what was asked | One green line |
#
# After each edit, run the answer cell *and then* the check. Keep the answer cell's first line and
# the function's name. If an instructor grades your notebook, further hidden checks try other inputs
# against the same statement, so an answer that just returns the expected value will not score.
#
# Run the check below once before you write anything, to see the first verdict.

# %% [markdown]
# ### Exercise 00.1
#
# Write `welcome(llm, name, team)`. It calls the model once, asking for a short welcome note. The
# prompt must contain the colleague's name and their team. Return the reply's text as a plain string,
# without spaces or line breaks at either end.
#
# ```python
# welcome(ProbeModel(replies=["Welcome, Mei!\n"]), "Mei", "Design")  # "Welcome, Mei!"
# ```
#
# <details><summary>Hint 1</summary>
#
# What type does `llm.invoke(...)` return, and where in it are the words?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Build the prompt with an f-string, pass it to `llm.invoke`, and call `.strip()` on the reply's
# `.text`.
#
# </details>


# %% tags=["answer"]
# Exercise 00.1: welcome a colleague
def welcome(llm: BaseChatModel, name: str, team: str) -> str:
    """Ask the model for a note that welcomes this person to this team."""
    ### BEGIN SOLUTION
    reply = llm.invoke(f"Write a short note that welcomes {name} to the {team} team.")
    return reply.text.strip()
    ### END SOLUTION


# %% tags=["check"] points=1
with check("00.1"):
    model = ProbeModel(replies=["Welcome, Mei!\n"])
    note = welcome(model, "Mei", "Design")
    assert len(model.calls) == 1, "Call the model that is passed in, exactly once."
    sent = model.calls[0].text
    assert "Mei" in sent and "Design" in sent, "Put the name and the team in the prompt."
    assert isinstance(note, str), "Return the reply's text, as a string."
    assert note == "Welcome, Mei!", "Return the model's words, with no white space at either end."
    ### BEGIN HIDDEN TESTS
    model = ProbeModel(replies=["  Hello, Omar.\nYour desk is ready. "])
    note = welcome(model, "Omar", "Finance")
    sent = "\n".join(call.text for call in model.calls)
    assert "Omar" in sent and "Finance" in sent, "Put the name and the team in the prompt."
    assert note == "Hello, Omar.\nYour desk is ready.", "Strip both ends, and keep the rest."
    ### END HIDDEN TESTS

# %% [markdown]
# Each lesson also has a **bug hunt**: code that looks reasonable and is not. Its first verdict is
# "wrong". Read the verdict before you read the code, fix one thing, and run both cells again.
#
# ### Exercise 00.2
#
# `answer_all(llm, questions)` should send each question to the model in a call of its own, in order,
# and return a dict from each question to the text of its reply. Calls cost money, so a question that
# appears more than once is asked only once. If any question is blank (empty, or only white space),
# it should raise `ValueError` before making any call at all.
#
# ```python
# answer_all(ProbeModel(replies=["The 10th."]), ["Pay day?", "Pay day?"])  # {"Pay day?": "The 10th."}
# ```
#
# The version below has three bugs. Fix it.
#
# <details><summary>Hint 1</summary>
#
# Compare what the model was sent with what it should have been sent. What does Python do with braces
# in an ordinary string? And by the time the blank question is noticed, what has already happened?
#
# </details>
# <details><summary>Hint 2</summary>
#
# The prompt lacks the `f` of an f-string. Skip a question that is already in `answers`. Look for
# blank questions in a loop of their own, before the loop that calls the model.
#
# </details>


# %% tags=["answer"]
# Exercise 00.2: bug hunt, the morning's questions
def answer_all(llm: BaseChatModel, questions: list[str]) -> dict[str, str]:
    """Map each distinct question to the model's answer."""
    ### BEGIN SOLUTION
    if any(not question.strip() for question in questions):
        raise ValueError("A question is blank.")
    answers = {}
    for question in questions:
        if question not in answers:
            answers[question] = llm.invoke(f"Answer briefly: {question}").text
    return answers
    ### END SOLUTION
    ### BEGIN STARTER
    # answers = {}
    # for question in questions:
    #     if not question.strip():
    #         raise ValueError("A question is blank.")
    #     answers[question] = llm.invoke("Answer briefly: {question}").text
    # return answers
    ### END STARTER


# %% tags=["check"] points=2
with check("00.2"):
    model = ProbeModel(replies=["The 10th.", "One hour.", "(a third reply)"])
    answers = answer_all(model, ["Pay day?", "Lunch break?", "Pay day?"])
    assert any("Pay day?" in call.text for call in model.calls), "The model never saw the question."
    assert len(model.calls) == 2, "Make one call for each distinct question."
    assert "Pay day?" in model.calls[0].text, "Ask the questions in the order in which they came."
    expected = {"Pay day?": "The 10th.", "Lunch break?": "One hour."}
    assert answers == expected, "Map each question to the text of its own reply."

    model = ProbeModel(replies=["The 10th.", "(a second reply)"])
    with raises(ValueError, "Raise ValueError when a question is blank."):
        answer_all(model, ["Pay day?", "  "])
    assert not model.calls, "Look for blank questions before you make the first call."
    ### BEGIN HIDDEN TESTS
    model = ProbeModel(replies=["Nine.", "Economy.", "Thirty days."])
    questions = ["Start time?", "Start time?", "Which class?", "Receipts?", "Which class?"]
    answers = answer_all(model, questions)
    expected = {"Start time?": "Nine.", "Which class?": "Economy.", "Receipts?": "Thirty days."}
    assert answers == expected, "Map each question to the text of its own reply."
    assert "Receipts?" in model.calls[-1].text, "The model never saw the question."
    assert "Start time?" not in model.calls[-1].text, "Send each question in a call of its own."
    assert answer_all(ProbeModel(), []) == {}, "With no questions, return an empty dict."
    with raises(ValueError, "Raise ValueError when a question is blank."):
        answer_all(ProbeModel(), ["Start time?", "Receipts?", ""])
    ### END HIDDEN TESTS

# %% [markdown]
# ## Your progress
#
# Save the notebook now (Ctrl+S, or Cmd+S on a Mac), and run the next cell. It counts the answers in
# your saved notebooks that have passed. So does `python start.py`, which opens the first lesson
# whose core exercises you have not finished.

# %% tags=["widget"]
show.explore(show.progress, by=["lesson", "exercise"])

# %% [markdown]
# A few commands help along the way. Run them in a second terminal, in the course folder.
#
# | Command | Does |
# |---|---|
# | `python start.py progress` | Prints the same table |
# | `python start.py reset 00` | Gives you a new copy of a lesson, and keeps the old one |
# | `python start.py doctor` | Looks for faults in your installation and settings |
# | `python start.py --help` | Lists the other commands |
#
# If you take this course in a class, hand a lesson in by saving it and uploading its notebook, such
# as `my-course/00-start/00-start.ipynb`. When your instructor sends a newer handout, keep your
# course folder, and run `python start.py update` in it, followed by the path of the new zip.
#
# ## Try it live (optional, not graded)
#
# You can run a model on your own machine, for free and with no key. It takes a download of about 3
# GB, and a computer with 8 GB of memory. In a terminal, in the course folder, run:
#
# ```sh
# python start.py model
# ```
#
# The command uses a program called Ollama, and tells you how to install that if you need to. It
# gets a model, tests it, and turns on `auto` mode in a settings file named `.env`. Now run this
# notebook again from the top. The cell that missed will answer, and say which model did. Then add a
# cell with `print(welcome(llm, "Mei", "Design"))` to try your own function.
#
# Each lesson ends with a task like this one. Where it says `COURSE_MODE=live`, change that line of
# `.env`, so that even the lesson's own requests go to your model. Use a text editor, because
# JupyterLab hides files whose names start with a dot.
#
# For a larger and faster model, use a **provider**: a company that runs models and sells calls to
# them. An **API key** is the password that tells the provider whose account to charge. The course's
# default is Alibaba Cloud's Model Studio (Bailian in mainland China), whose API is called DashScope
# and whose models are called Qwen. `docs/providers.md` says what to put in `.env` for it, for
# DeepSeek and for others.
#
# Never type a key into a cell. Notebooks get shared, with everything in them; `.env` stays on your
# machine, and git ignores it.
#
# ## Take-aways
#
# - `llm.invoke(prompt)` returns an `AIMessage`, and its words are in `.text`.
# - Replay answers exact requests only. A miss tells you what changed.
# - A probe accepts any prompt and shows what was sent. The checks use probes, and so can you.
# - `python start.py model` gets you a real model for free. A provider's key belongs in `.env`.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | `NameError: name 'llm' is not defined` | The kernel restarted, or a cell was skipped | Choose *Run > Run All Above Selected Cell* |
# | `No module named 'helpers'` | This Jupyter is not the course's | Start it with `python start.py` |
# | `No recorded reply for this request` | The prompt is not one of the lesson's own | Run `python start.py model`, or use a probe |
# | The same verdict after an edit | The answer cell was not run again | Run it, then the check |
# | Still `replay` after editing `.env` | The file was saved as `.env.txt`, or the shell sets `COURSE_MODE` | Rename the file, or unset the variable |
#
# **Next:** [01 Models and messages](../01-models/01-models.ipynb)
