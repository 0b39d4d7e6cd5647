# %% [markdown]
# # 28 Shipping
#
# The staff assistant answers from the handbook, and files leave and expense requests once they are
# approved. It works in your notebook, while you watch. Now Future Tech Ltd. wants it on a server,
# where nobody watches. Someone else will type its settings. A program will decide whether it is
# healthy, and start a second copy when it is busy. Each of them will believe what your code tells
# them.
#
# After this lesson you will be able to:
#
# - export the assistant as a project, and use its web chat
# - stop at start-up on a bad setting, without revealing a secret
# - write a health check that tells the truth, and run two workers on one database
# - going further, trace the service, and gate its releases in CI
#
# **Before this:** this is an elective. It needs [12 Checkpoints](../12-checkpoints/12-checkpoints.ipynb)
# and [19 Approval](../19-approval/19-approval.ipynb), and its further parts use
# [14 Long-term memory](../14-long-term-memory/14-long-term-memory.ipynb) and
# [22 Evaluation](../22-evaluation/22-evaluation.ipynb). You need not have done the capstone.

# %% tags=["setup"]
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, chdir, contextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import JSONResponse
from fastapi.testclient import TestClient
from langgraph.store.base import BaseStore
from pydantic import BaseModel, HttpUrl, SecretStr, ValidationError

from helpers import DATA, chat_model, check, now, setup, show
from helpers.checks import ProbeModel, raises

setup("28-ship", replies="recorded")

# %% [markdown]
# ## From notebook to project
#
# A notebook depends on which cells you ran, and in what order. A server needs a **project**: files
# that install and start in the same way every time. `course export` writes one from your answers to
# [23 Capstone](../23-capstone/23-capstone.ipynb), whose seven functions are called milestones.
#
# This cell runs that command. It looks for answers in an empty folder, so everyone gets the same
# project. It writes to a temporary one, so nothing of yours is touched.

# %%
import atexit
import shutil
import subprocess
import sys
from tempfile import mkdtemp


def new_folder() -> Path:
    atexit.register(shutil.rmtree, folder := mkdtemp(), ignore_errors=True)
    return Path(folder)


project = new_folder()
command = [sys.executable, "-m", "helpers", "export", project, "--from", new_folder()]
said = subprocess.check_output(command, text=True, errors="replace")
print(*(line for line in said.splitlines() if "a stand-in:" in line), sep="\n")
print("Files:", *sorted(path.name for path in project.iterdir()))

# %% [markdown]
# With no answers, each milestone gets a **stand-in**: a placeholder that refuses to act. The lines
# above say what is lost without each one. So this assistant is of little use, but the service
# around it is complete, and that is our subject. `assistant` is an ordinary package, and
# `requirements.txt` fixes the version of every library.
#
# ## The web chat
#
# A **worker** is one running copy of the web application, which `create_app` makes. FastAPI's
# `TestClient` sends it HTTP requests inside this process. Each carries Mei's **credential**, the
# secret with which she signs in.

# %%
import json
import logging
from datetime import date

sys.path.insert(0, str(project))
import assistant.agent
from assistant.documents import update_index
from assistant.people import Employee
from assistant.server import create_app
from assistant.settings import Settings, load_settings
from assistant.storage import open_storage
from assistant.users import Users

assistant.agent.now = now  # The prompt holds the date, so replay needs the course's clock.
logging.getLogger("assistant").addHandler(logging.NullHandler())  # Keep the error log quiet.
MEI, documents = Employee("mei", "Mei", date(2022, 9, 1)), new_folder()
shutil.copy(DATA / "company_policy.txt", documents)


def install(database_url: str = "") -> tuple[Settings, str]:
    """Index the documents and add Mei, in a new folder. Returns the settings and her credential."""
    settings = Settings(documents, data=new_folder(), database_url=database_url)
    update_index(settings)
    with open_storage(settings) as storage:
        return settings, Users(storage).add(MEI)


def worker(settings: Settings, credential: str, llm: object = None) -> TestClient:
    headers = {"Authorization": f"Bearer {credential}"}
    return TestClient(create_app(settings, llm), headers=headers, raise_server_exceptions=False)


def say(client: TestClient, chat: str, text: str) -> list[dict]:
    lines = client.post(f"/chats/{chat}", json={"text": text}).iter_lines()
    return [json.loads(line.removeprefix("data:")) for line in lines if line.startswith("data:")]


# %%
with worker(*install(), chat_model(temperature=0)) as client:
    print("The page:", client.get("/").headers["Content-Type"])
    for chat, text in [("mine", "List my requests."), ("hotel", "Search the handbook for hotels.")]:
        print(f"\nMei: {text}", *say(client, chat, text), sep="\n")

# %% [markdown]
# The page is a chat box that makes these same requests, and draws each event as it arrives: a
# `step`, what was `found`, and then a `reply`, or a `pause` with Approve and Reject buttons. The
# first answer's status, `unquoted`, means that it cites no document, and needs none. The second
# answer is withheld. The milestone `vet` should check an answer against its sources, and its
# stand-in lets none through. To try your own words offline, use `worker(*install())`, with no
# model, and say "Claim 80". A few fixed rules then answer, as they do in most of the cells below.
#
# ## Settings and secrets
#
# The same code must run on your laptop and on the server. So whatever differs between them is a
# **setting**, read from an environment variable. For convenience, a file `.env` can supply them.
# It holds keys, so Git must ignore it. You commit `.env.example`, which has the names and no secret.
#
# **Predict:** on the new machine below, the file and the environment disagree. Which wins?

# %%
import os
from unittest.mock import patch


@contextmanager
def machine(dotenv: str, **variables: str) -> Iterator[None]:
    """A new folder with this .env, and only these variables. Yours come back afterwards."""
    with chdir(new_folder()), patch.dict(os.environ, variables, clear=True):
        Path(".env").write_text(dotenv, encoding="utf-8")
        yield


with machine("DATA_DIR=from-the-file", DATA_DIR="from-the-environment"):
    print(load_settings().data)

# %% [markdown]
# The environment, so a server can overrule the file. `load_settings` also checks the values before
# anything starts. A mistake then stops the person who made it, with the name of the variable.
# Otherwise it would wait for Mei's first question. Try to get a bad value past it.


# %% tags=["widget"]
def start_with(variable: str = "LANGSMITH_TRACING", value: str = "yes") -> str:
    with machine(f"{variable}={value}"):
        try:
            return f"Accepted: {load_settings()}"
        except assistant.errors.SetupError as error:
            return f"Stopped: {error}"


names = ["LANGSMITH_TRACING", "DATABASE_URL", "MODEL_NAME", "MODEL_OPTIONS", "MODEL_API_KEY"]
show.explore(start_with, variable=names, value="yes")

# %% [markdown]
# Any `MODEL_API_KEY` is accepted, since only the provider can judge it, but it is never shown. Errors
# go to a log, and many people read logs.
#
# Finance now wants settings for its payment system. Pydantic can check them, and its `SecretStr`
# prints as stars. **Predict:** is the key then safe from the log?


# %% tags=["given"]
class Payments(BaseModel, alias_generator=str.upper):  # pay_url is read from PAY_URL.
    pay_url: HttpUrl
    pay_key: SecretStr
    pay_dry_run: bool = True


class SettingsError(Exception):
    """Whoever starts the program can fix this."""


# %%
print(Payments.model_validate({"PAY_URL": "https://pay.example", "PAY_KEY": "made-up-key"}))
try:
    Payments.model_validate({"PAY_KEY": "made-up-key"})
except ValidationError as error:
    print(*str(error).splitlines()[:3], sep="\n")
    print("Where:", [problem["loc"] for problem in error.errors()])

# %% [markdown]
# No. The error is about the address, but it quotes the raw input, key and all. `error.errors()`
# lists the problems as dicts, and the `"loc"` of each holds only the variable's name, as the last
# line shows.
#
# Raising your own error in the `except` block is not enough, because a traceback prints both
# errors. To leave the first one out, write `raise SettingsError("...") from None`.
#
# ### Exercise 28.1
#
# Write `read_payments(environment)`, which returns a `Payments` from a mapping such as `os.environ`.
#
# - An empty variable counts as not set, since people copy `PAY_KEY=` from `.env.example`.
# - If any variable is missing or wrong, raise one `SettingsError`. It names every such variable,
#   and no correct one.
# - No variable's value may appear in that error, or in its traceback.
#
# ```python
# read_payments({"PAY_URL": "https://pay.example", "PAY_KEY": "k-1"}).pay_dry_run  # True
# read_payments({"PAY_URL": "k-1", "PAY_KEY": ""})  # SettingsError, with PAY_URL and PAY_KEY
# ```
#
# <details><summary>Hint 1</summary>
#
# Is `""` a valid `SecretStr`? Which part of each of `error.errors()` is safe to show?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Drop the empty variables before you validate. Build your message from each `problem["loc"][0]`,
# and raise it `from None`.
#
# </details>


# %% tags=["answer"]
# Exercise 28.1: fail early, and keep the secret
def read_payments(environment: Mapping[str, str]) -> Payments:
    """The payment settings, or one error that is safe to log."""
    ### BEGIN SOLUTION
    try:
        return Payments.model_validate({name: text for name, text in environment.items() if text})
    except ValidationError as error:
        wrong = ", ".join(problem["loc"][0] for problem in error.errors())
        raise SettingsError(f"Missing or wrong: {wrong}.") from None
    ### END SOLUTION


# %% tags=["check"] points=2
with check("28.1"):
    from traceback import format_exception

    def refusal(**environment: str) -> tuple[list[str], str]:
        with raises(SettingsError, "Raise SettingsError for a bad variable.") as caught:
            read_payments(environment)
        named = [n for n in ("PAY_URL", "PAY_KEY", "PAY_DRY_RUN") if n in str(caught.error)]
        return named, "".join(format_exception(caught.error))

    url, key = "https://pay.example/", "k-7731"
    found = read_payments({"PAY_URL": url, "PAY_KEY": key, "PAY_DRY_RUN": "false", "TZ": "UTC"})
    assert isinstance(found, Payments), "Return a Payments."
    values = str(found.pay_url), found.pay_key.get_secret_value(), found.pay_dry_run
    assert values == (url, key, False), "Take each value from the mapping that you are given."
    named, logged = refusal(PAY_KEY=key)
    assert key not in logged, "The key is in the traceback. Is Pydantic's error still attached?"
    assert named == ["PAY_URL"], "Name the variable that is missing, and no other."
    named, logged = refusal(PAY_URL=key, PAY_KEY="")
    assert key not in logged, "Show no value: a key may have been pasted on the wrong line."
    assert named == ["PAY_URL", "PAY_KEY"], "Name every bad variable at once. Empty is not set."
    ### BEGIN HIDDEN TESTS
    named, logged = refusal(PAY_URL=url, PAY_KEY=key, PAY_DRY_RUN=key[::-1])
    assert named == ["PAY_DRY_RUN"], "Name the variables that are wrong, and no other."
    assert key[::-1] not in logged and url not in logged, "Show no variable's value."
    named, logged = refusal(PAY_DRY_RUN="")
    assert named == ["PAY_URL", "PAY_KEY"], "Any empty variable counts as not set."
    found = read_payments({"PAY_URL": url, "PAY_KEY": "other", "PAY_DRY_RUN": ""})
    values = found.pay_key.get_secret_value(), found.pay_dry_run
    assert values == ("other", True), "Any empty variable counts as not set."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Health checks
#
# A **load balancer** shares requests among workers. Every few seconds it calls each worker's
# **health check**, and it stops using one that fails. It goes by the HTTP status code: 200 means
# "send me work", and 503 means "not now".
#
# Let us break a running worker in two ways, and ask it for three paths: the page, `/health`, and
# `/me`, which lists Mei's requests. **Predict:** when should its health check fail?

# %%
import inspect

rows = []
for broken in ("nothing", "database", "model"):
    site, credential = install()
    llm = ProbeModel(replies=[ConnectionError() if broken == "model" else "Hello, Mei."])
    with worker(site, credential, llm) as client:
        if broken == "database":
            (site.data / "requests.sqlite").write_bytes(b"")
        codes = {f"GET {p}": client.get(p).status_code for p in ("/", "/health", "/me")}
        texts = [event["text"] for event in say(client, "a", "Hello.")]
    rows.append({"broken": broken, **codes, "reply": "".join(texts) or "-"})
route = next(route for route in client.app.routes if route.path == "/health")
print(inspect.getsource(route.endpoint))
show.table(rows)

# %% [markdown]
# The code above is a FastAPI **route**: `@app.get("/health")` has that function called for each
# request to that path. A dict that it returns is sent as JSON, with status 200. For any other
# status, it returns `JSONResponse(body, status_code)`.
#
# The page answers 200 whatever is broken, so "the server answers" proves little. `/health` really
# queries the database, without which nobody can even sign in. It needs no credential, so the error
# goes to the log and not to the caller.
#
# When the model is down, Mei is told so, and can try again with an "empty turn", a message with no
# text. The health check ignores the model on purpose. All workers share the provider, so all would
# fail together, and Mei could not even see her requests at `/me`. **Fail only for what the worker
# cannot do without.**
#
# ### Exercise 28.2
#
# `health_app(needed, optional)` returns an application with one route, `GET /health`. Both arguments
# map a part's name to a function that tests it, and that raises if the part is broken.
#
# The body is `{"failed": [...]}`, with just the names of the parts that are broken now, in any order.
# The status code is 503 if one of them is needed, and otherwise 200.
#
# ```python
# app = health_app({"database": lambda: None}, {"tracing": lambda: 1 / 0})
# response = TestClient(app).get("/health")
# response.status_code, response.json()  # (200, {"failed": ["tracing"]})
# ```
#
# This version has four bugs. Fix it.
#
# <details><summary>Hint 1</summary>
#
# When do the tests run? What might a database's error contain? How did the project's own route set
# its status code?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Move the list and the loop into the route, and keep only names. FastAPI sends a tuple as a JSON
# list, with status 200: return a `JSONResponse`, and choose its code from the needed parts alone.
#
# </details>


# %% tags=["answer"]
# Exercise 28.2: bug hunt, always healthy
def health_app(needed: dict[str, Callable], optional: dict[str, Callable]) -> FastAPI:
    """An application whose /health says what is broken."""
    app = FastAPI()
    ### BEGIN SOLUTION

    @app.get("/health")
    def health() -> object:
        failed = []
        for name, test in (needed | optional).items():
            try:
                test()
            except Exception:  # Its text is not for the caller.
                failed.append(name)
        return JSONResponse({"failed": failed}, 503 if needed.keys() & failed else 200)

    ### END SOLUTION
    ### BEGIN STARTER
    # failed = []
    # for name, test in (needed | optional).items():
    #     try:
    #         test()
    #     except Exception as error:
    #         failed.append(f"{name}: {error}")
    #
    # @app.get("/health")
    # def health() -> object:
    #     return {"failed": failed}, 503 if failed else 200
    #
    ### END STARTER
    return app


# %% tags=["check"] points=3
with check("28.2"):

    def watch(needed: list[str], optional: list[str], *outages: list[str]) -> list[tuple]:
        down, seen = {}, []

        def part(name: str) -> Callable[[], None]:
            def test() -> None:
                if name in down:
                    raise down[name]("Cannot sign in with the password p-7731.")

            return test

        client = TestClient(
            health_app(*({n: part(n) for n in each} for each in (needed, optional)))
        )
        for outage in outages:
            down = dict(zip(outage, [OSError, RuntimeError, ValueError], strict=False))
            response = client.get("/health")
            body = response.json()
            assert "p-7731" not in response.text, "Anyone can read this: give names, not errors."
            assert isinstance(body, dict) and list(body) == ["failed"], (
                'The body must be {"failed": [...]}. A tuple does not set the status code.'
            )
            seen.append((response.status_code, sorted(body["failed"])))
        return seen

    well, ill, mended, slow = watch(["database"], ["tracing"], [], ["database"], [], ["tracing"])
    assert well == (200, []), "With nothing broken, answer 200 and an empty list."
    assert ill[1] == ["database"], "Run the tests at every request, and name what is broken."
    assert ill[0] == 503, "When a needed part is broken, the status code must be 503."
    assert mended == (200, []), "A part that works again is no longer broken."
    assert slow == (200, ["tracing"]), "Name a broken optional part, but answer 200."
    ### BEGIN HIDDEN TESTS
    seen = watch(["disk", "index"], ["mail"], ["index"], ["disk", "index", "mail"], ["mail"])
    assert seen[0] == (503, ["index"]), "Any needed part that is broken gives 503."
    assert seen[1] == (503, ["disk", "index", "mail"]), "Name every part that is broken."
    assert seen[2] == (200, ["mail"]), "Name a broken optional part, but answer 200."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Two workers
#
# With a second worker, the service outlives a crash of the first. But the load balancer may send
# Mei's claim to one of them, and her next request to the other.
#
# ```mermaid
# flowchart LR
#     M["Mei's browser"] --> L["load balancer"]
#     L -- "the claim" --> A["worker A"]
#     L -- "the next request" --> B["worker B"]
#     A --> D[("users, threads,<br>notes and locks")]
#     B --> D
# ```
#
# First give each worker a database of its own, as happens when you start the project on two
# machines. Then let them share one.

# %%
from uuid import uuid4


def across(first: Settings, second: Settings, credential: str) -> str:
    with worker(first, credential) as a, worker(second, credential) as b:
        pause = say(a, chat := uuid4().hex, "Claim 80")[-1]["pause"]
        seen = b.get(f"/chats/{chat}")
    return f"B answers {seen.status_code}. It sees A's pause: {seen.json().get('pause') == pause}"


(here, meis_credential), (there, _) = install(), install()
print("Apart: ", across(here, there, meis_credential))
print("Shared:", across(here, here, meis_credential))

# %% [markdown]
# Apart, B does not even know Mei (401), though both workers are healthy. With one database, B finds
# the approval that A is waiting for. **Whatever the next request needs must be in the database, and
# not in a worker's memory.** An `InMemorySaver`, a dict of sessions and a `threading.Lock` all
# break that rule, and all work perfectly until the second worker starts. SQLite files can be shared
# only on one machine, so workers on several machines need a database server, such as PostgreSQL.

# %% [markdown] tags=["further"]
# ## Sharing PostgreSQL
#
# The project's command for two workers, `assistant serve --workers 2`, insists on PostgreSQL. One
# setting changes, and no code. Lesson 12 shows how to get a server. This cell works in a schema of
# its own, a separate set of tables, which it drops afterwards.

# %% tags=["postgres"]
if url := os.getenv("DATABASE_URL"):
    import psycopg
    from psycopg.conninfo import make_conninfo

    schema = f"lesson_28_{uuid4().hex}"
    try:
        in_schema = make_conninfo(url, options=f"-csearch_path={schema}")
    except psycopg.ProgrammingError:  # Its message may quote the password.
        raise SettingsError("DATABASE_URL is not a valid address.") from None
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(f"CREATE SCHEMA {schema}")
        try:
            shared, credential = install(in_schema)
            elsewhere = Settings(documents, data=new_folder(), database_url=in_schema)
            update_index(elsewhere)
            print(across(shared, elsewhere, credential))
        finally:
            db.execute(f"DROP SCHEMA {schema} CASCADE")
else:
    print("Skipped: set DATABASE_URL to run this cell.")

# %% [markdown]
# With a server, B sees the pause, though the two have no data folder in common. Each builds its own
# index, which is safe because it can always be made again from the documents.

# %% [markdown] tags=["further"]
# ## Counting across workers
#
# Omar pays for the model, and wants a daily limit on each person's questions. A count in a dict would
# give Mei the limit once for each worker, and again after each restart. So put it in the store of
# lesson 14, which the workers share.
#
# **Predict:** two questions arrive together, and each worker adds one. What is the count?

# %%
with open_storage(here) as a, open_storage(here) as b:
    a.store.put(("demo",), "questions", {"count": 0})
    read_by_a = a.store.get(("demo",), "questions").value["count"]
    read_by_b = b.store.get(("demo",), "questions").value["count"]
    a.store.put(("demo",), "questions", {"count": read_by_a + 1})
    b.store.put(("demo",), "questions", {"count": read_by_b + 1})
    print(a.store.get(("demo",), "questions").value)

# %% [markdown]
# One. Both read before either wrote. Sharing the data is not enough: the workers must take turns.
# `storage.lock(name)` is a **lock** that they all share. Only one can hold a given name at a time,
# and the others wait. With SQLite it locks a file, and with PostgreSQL the server keeps track of
# the name. Either way, it is let go if its process dies. The project holds one for each turn, named
# after the chat's `thread_id`.

# %%
from concurrent.futures import ThreadPoolExecutor, wait


def visit(lock: Callable[[str], AbstractContextManager], name: str, order: list[str]) -> None:
    with lock(name):
        order.append(f"B has {name}")


with open_storage(here) as a, open_storage(here) as b, ThreadPoolExecutor() as pool:
    order = []
    with a.lock("mei:lunch"):
        wait([pool.submit(visit, b.lock, "mei:lunch", order)], timeout=0.2)
        visit(b.lock, "omar:trip", order)
        order.append("A lets go of mei:lunch")
order

# %% [markdown]
# B asked for Mei's lock first, and got it last. Omar's was free at once.
#
# ### Exercise 28.3
#
# Write `may_ask(store, lock, employee, day, limit)`, which a worker calls before each question. It
# returns `True` for an employee's first `limit` questions of that day, and `False` after that.
#
# That must hold across workers, even for questions that arrive together. They share only `store` and
# `lock`. One employee must never wait for another's lock. (`store.get` returns `None` for a new key.)
#
# ```python
# with open_storage(install()[0]) as storage:
#     print([may_ask(storage.store, storage.lock, "mei", "2026-03-02", 2) for _ in range(3)])
# # [True, True, False]
# ```
#
# <details><summary>Hint 1</summary>
#
# Between which two lines must no other worker get in? What has to be in the key, and what in the
# lock's name?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Read, compare and write inside one `with lock(...)`. Put the employee in its name, and keep a count
# for each employee and day.
#
# </details>


# %% tags=["answer"]
# Exercise 28.3: one limit for all workers
def may_ask(
    store: BaseStore,
    lock: Callable[[str], AbstractContextManager],
    employee: str,
    day: str,
    limit: int,
) -> bool:
    """Count a question, if the employee has one left today."""
    ### BEGIN SOLUTION
    with lock(f"questions of {employee}"):
        item = store.get(("questions", employee), day)
        count = item.value["count"] if item else 0
        if count >= limit:
            return False
        store.put(("questions", employee), day, {"count": count + 1})
        return True
    ### END SOLUTION


# %% tags=["check"] points=3
with check("28.3"):
    from copy import deepcopy

    from langgraph.store.base import PutOp
    from langgraph.store.memory import InMemoryStore

    database, held, taken, guards = InMemoryStore(), {}, [], []

    class Connection(InMemoryStore):  # One worker's way in to the shared database.
        def batch(self, operations: list) -> list:
            for operation in operations:
                if isinstance(operation, PutOp):  # Note the locks that were held since a read.
                    guards.append({name for name, has_read in held.items() if has_read})
                else:
                    held.update(dict.fromkeys(held, True))
            return deepcopy(database.batch(operations))

    @contextmanager
    def lock(name: str) -> Iterator[None]:
        taken.append(name)
        held[name] = False
        try:
            yield
        finally:
            del held[name]

    def ask(employee: str, day: str, limit: int, times: int) -> tuple[list, list, set]:
        guards.clear(), taken.clear()
        workers = [Connection() for _ in range(times)]
        answers = [may_ask(store, lock, employee, day, limit) for store in workers]
        return answers, list(guards), set(taken)

    answers, writes, meis_locks = ask("mei", "2026-03-02", 2, times=4)
    assert writes, "Keep the count in the store: another worker cannot see your variables."
    assert answers == [True, True, False, False], "Allow `limit` questions, whichever worker asks."
    assert all(writes), "Read the count and write it inside one `with lock(...)` block."
    assert set.intersection(*writes), "Every worker must use the same name for Mei's lock."
    answers, writes, omars_locks = ask("omar", "2026-03-02", 2, times=1)
    assert answers == [True], "Keep a count for each employee."
    assert not meis_locks & omars_locks, "Omar must not wait for Mei: give each their own lock."
    answers, writes, locks = ask("mei", "2026-03-03", 2, times=1)
    assert answers == [True], "Each day starts a new count."
    ### BEGIN HIDDEN TESTS
    answers, writes, locks = ask("lin", "2026-04-01", 12, times=14)
    assert answers == [True] * 12 + [False] * 2, "Allow exactly `limit` questions."
    assert all(writes) and set.intersection(*writes), "Read and write under one lock, every time."
    assert not locks & (meis_locks | omars_locks), "Give each employee their own lock."
    answers, writes, locks = ask("omar", "2026-03-02", 2, times=2)
    assert answers == [True, False], "Other people's questions must not change Omar's count."
    answers, writes, locks = ask("ana", "2026-03-02", 0, times=1)
    assert answers == [False], "Allow exactly `limit` questions."
    ### END HIDDEN TESTS

# %% [markdown] tags=["further"]
# ## Tracing
#
# On a server you cannot add a `print` and ask Mei to try again. You need a trace of each turn, as
# in lesson 22. In the project, `LANGSMITH_TRACING=true` and a key send one to LangSmith. But what
# exactly leaves the company? To see, we give LangSmith's real client a small server on this
# machine, which keeps whatever it receives. LangSmith itself is not called.

# %%
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import requests
from assistant.chats import Chats
from assistant.documents import open_index
from assistant.no_model import NoModel
from assistant.turns import Turn
from langsmith import Client, tracing_context


class Collector(BaseHTTPRequestHandler):
    def do_POST(self) -> None:  # A span is posted when it starts, and patched when it ends.
        span = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.spans.setdefault(span["id"], {}).update({k: v for k, v in span.items() if v})
        self.send_response_only(200)
        self.end_headers()

    do_PATCH = do_POST


def traced(*texts: str, hide: bool = False) -> list[dict]:
    """The spans that are sent when Mei starts a chat with each text."""
    with HTTPServer(("127.0.0.1", 0), Collector) as server, open_storage(here) as storage:
        server.spans, session = {}, requests.Session()
        session.trust_env = False  # No proxy.
        langsmith = Client(
            f"http://127.0.0.1:{server.server_port}",
            api_key="made-up-key",
            session=session,
            auto_batch_tracing=False,  # Send each span at once, as plain JSON.
            hide_inputs=hide,
            hide_outputs=hide,
        )
        chats = Chats(NoModel(), open_index(here), storage)  # What the web application calls.
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            # With no replicas, the spans go to this client's address alone.
            with tracing_context(enabled=True, client=langsmith, replicas=[]):
                for text in texts:
                    chats.send(MEI, uuid4().hex, Turn(text=text))
        finally:
            langsmith.close()
            server.shutdown()
    return list(server.spans.values())


for span in traced("Which hotels may I use in Suzhou?"):
    print("    " * span["dotted_order"].count(".") + f"{span['name']} ({span['run_type']})")

# %% [markdown]
# One turn is one tree of spans, which LangSmith calls runs. Its root carries the employee and the
# thread as metadata, so you can find the turn that Mei complains about.
#
# `LANGSMITH_HIDE_INPUTS` and `LANGSMITH_HIDE_OUTPUTS` do what `hide` does here. **Predict:** with both
# on, which of the four things below are still sent?

# %%
PRIVATE = {
    "her question": "Suzhou",
    "a passage": "400 yuan a night",
    "her id": "'mei'",
    "her claim": "87.25",
}
rows = []
for hide in (False, True):
    spans = traced("Which hotels may I use in Suzhou?", "Claim 87.25", hide=hide)
    for what, words in PRIVATE.items():
        fields = {field for span in spans for field, value in span.items() if words in str(value)}
        rows.append({"hide": hide, "what": what, "sent in": ", ".join(sorted(fields)) or "-"})
show.table(rows)

# %% [markdown]
# Two. Her id is in the metadata, under `extra`. And a pause is an exception (lesson 19), so the claim
# travels in a span's `error`, which is neither an input nor an output. A setting hides what it names,
# and no more. Look at what is really sent before you tell colleagues that their words stay private.
# `Client(anonymizer=...)` takes a function that can rewrite errors and metadata too.

# %% [markdown] tags=["further"]
# ## The gate in CI
#
# **Continuous integration** (CI) is a machine that runs your commands after every change. It judges
# a command by its **exit status** alone: 0 lets the release go on, and anything else stops it. The
# project has a regression gate like that of lesson 22, as six pytest cases with a scripted model. So
# CI needs no key for it.
#
# **Predict:** our assistant cannot cite a rule or file a claim. What is the gate's exit status?

# %% tags=["given"]
from xml.etree import ElementTree


def outcomes(report: Path) -> dict[str, str]:
    """From pytest's XML report: "passed", "skipped", "failure" or "error" for each test."""
    found = {}
    for test in ElementTree.parse(report).iter("testcase"):
        marks = (part.tag for part in test if part.tag in ("skipped", "failure", "error"))
        found[test.get("name")] = next(marks, "passed")
    return found


# %%
pytest = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "--junitxml=report.xml"]
finished = subprocess.run([*pytest, "tests/test_gate.py"], cwd=project, capture_output=True)
print("Exit status:", finished.returncode)
outcomes(project / "report.xml")

# %% [markdown]
# Zero, and CI would release it. The cases skip themselves while a milestone is a stand-in, and to
# pytest a skip is no failure. That is kind to a learner who is half-way, and wrong for a release. A
# case that someone deletes is just as silent. So CI must ask for evidence that each case passed.
#
# ### Exercise 28.4
#
# Write `gate(run_tests, report, expected)`, which returns the exit status for CI. Call `run_tests()`
# once. It returns pytest's exit status, and should write the file `report`. But a run with a wrong
# option may write none, and the file of an earlier run may still be there.
#
# Return 0 if pytest's status is 0, and **this run's** report shows that every test named in `expected`
# passed. Otherwise return 1, as you also do if `expected` is empty. Other tests may be skipped.
#
# ```python
# report = new_folder() / "report.xml"
#
# def run_tests():
#     report.write_text('<testsuite><testcase name="cites"/></testsuite>')
#     return 0
#
# gate(run_tests, report, {"cites"})  # 0
# gate(run_tests, report, {"cites", "loops"})  # 1
# gate(lambda: 0, report, {"cites"})  # 1: that report is an old one
# ```
#
# <details><summary>Hint 1</summary>
#
# What can you do before the run, so that any report found afterwards must be new? Should you go
# through the report's tests, or the expected ones?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Start with `report.unlink(missing_ok=True)`. Then look each expected name up in `outcomes(report)`.
# Mind that `all` of nothing is true, and that `True` as an exit status is 1.
#
# </details>


# %% tags=["answer"]
# Exercise 28.4: a gate that CI can trust
def gate(run_tests: Callable[[], int], report: Path, expected: set[str]) -> int:
    """0 if this run shows that the release may go on, and otherwise 1."""
    ### BEGIN SOLUTION
    report.unlink(missing_ok=True)
    if run_tests() != 0 or not report.exists() or not expected:
        return 1
    found = outcomes(report)
    return 0 if all(found.get(name) == "passed" for name in expected) else 1
    ### END SOLUTION


# %% tags=["check"] points=3
with check("28.4"):
    import os
    from tempfile import TemporaryDirectory

    def ci(tests: dict | None, status: int = 0, expected: str = "a b", old: bool = False) -> int:
        def write(tests: dict) -> None:
            cases = (f'<testcase name="{name}">{mark}</testcase>' for name, mark in tests.items())
            report.write_text(f"<testsuite>{''.join(cases)}</testsuite>", encoding="utf-8")

        def run_tests() -> int:
            runs.append(status)
            if tests is not None:
                write(tests)
            return status

        with TemporaryDirectory() as folder:
            report, runs = Path(folder, "report.xml"), []
            if old:
                write({"a": "", "b": ""})
                os.utime(report, (10**9, 10**9))
            result = gate(run_tests, report, set(expected.split()))
        assert len(runs) == 1 or not expected, "Call run_tests once."
        return result

    both = {"a": "", "b": ""}
    status = ci(both)
    assert status == 0, "When every expected test has passed, return the exit status 0."
    status = ci(both | {"b": "<skipped/>"})
    assert status == 1, "An expected test that was skipped has not passed."
    status = ci({"a": ""})
    assert status == 1, "An expected test that is not in the report has not passed."
    status = ci(both | {"c": "<failure/>"}, status=1)
    assert status == 1, "Stop the release whenever pytest's own status is not 0."
    status = ci(None, old=True)
    assert status == 1, "This run wrote no report. Do not believe the one from an earlier run."
    status = ci(both, expected="")
    assert status == 1, "A gate that expects nothing proves nothing: return 1."
    ### BEGIN HIDDEN TESTS
    status = ci(both | {"c": "<skipped/>"}, old=True)
    assert status == 0, "A new report may replace an old one, and other tests may be skipped."
    status = ci(both, old=True)
    assert status == 0, "A new report may say just what the old one said."
    statuses = [ci(None), ci(None, status=4), ci(both, status=2)]
    assert statuses == [1, 1, 1], "Return 1 if there is no report, or pytest's status is not 0."
    statuses = [ci({"x": "", "y": ""}), ci({"x": ""}, expected="x"), ci(both | {"a": "<error/>"})]
    assert statuses == [1, 0, 1], "Look for a pass for each expected test, by its name."
    ### END HIDDEN TESTS

# %% [markdown]
# To use it, make a file `gate.py` in your project:
#
# ```python
# import subprocess
# import sys
# from collections.abc import Callable
# from pathlib import Path
# from xml.etree import ElementTree
#
# # Paste outcomes and gate here.
#
# cases = ["cites", "invents", "loops", "approved", "rejected", "over the limit"]
# command = [sys.executable, "-m", "pytest", "--junitxml=report.xml"]
# expected = {f"test_gate[{case}]" for case in cases}
# sys.exit(gate(lambda: subprocess.call(command), Path("report.xml"), expected))
# ```
#
# CI then has two commands to run: `pip install -r requirements.txt -e .` and `python gate.py`. A
# scripted model tests your code, and not the real model. A change of prompt or model needs lesson
# 22's live gate too.

# %% [markdown]
# ## Other ways to run it
#
# The command `assistant serve` runs the workers. LangGraph also has a server of its own, which finds
# your graph through `langgraph.json`. That file says what to install, where the settings are, and
# which variable of which file is each graph. The server then adds its own checkpointer and store. We
# can do the same by hand, and ask for a claim.

# %%
import runpy

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore

manifest = json.loads((project / "langgraph.json").read_text(encoding="utf-8"))
print(manifest)
file, variable = manifest["graphs"]["assistant"].split(":")
with machine("", DOCUMENTS_DIR=str(documents)):
    module = runpy.run_path(str(project / file))
    graph = module[variable].builder.compile(InMemorySaver(), store=InMemoryStore())
    with module["storage"]:
        state = graph.invoke({"messages": ["Claim 80"]}, {"configurable": {"thread_id": "1"}})
print("It pauses for approval:", "__interrupt__" in state)

# %% [markdown]
# In the project, `pip install -e ".[studio]"` and `langgraph dev` start that server, and open Studio,
# a website for stepping through runs. The server has no sign-in, and every run is Mei's, so it is
# for you alone.
#
# Many hosting services want a **container image**: the project, Python and the libraries in one
# package. A `Dockerfile` is the recipe for one. **This one has never been built**, so treat it as a
# first draft.

# %%
for name in ("Dockerfile", ".dockerignore"):
    print(f"--- {name} ---", (project / name).read_text(encoding="utf-8"), sep="\n")

# %% [markdown]
# Notice what is left out. Whoever has an image can read every file in it, so `.dockerignore`
# excludes everything, and then lists what may go in. Settings arrive when the container starts. The
# data is in a volume, a folder that outlives the container, and `HEALTHCHECK` calls the route that
# you have met.

# %% [markdown]
# ## Try it live (optional, not graded)
#
# Now export a project to keep. Save lesson 23, if you have worked on it, and run this in a terminal
# in the course's folder:
#
# ```bash
# python start.py export ../my-assistant
# cd ../my-assistant
# python -m venv .venv
# source .venv/bin/activate     # Windows: .venv\Scripts\activate
# pip install -r requirements.txt -e .
# assistant user add mei --name "Mei" --joined 2022-09-01
# assistant serve
# ```
#
# Open `http://127.0.0.1:8000`, and sign in with the credential that `user add` printed. The project
# uses each of your answers that passed. For the others, add `--with-solutions` to the first
# command, if your copy of the course has them. Exporting again keeps your changes. If you work on
# your school's JupyterHub, your browser cannot reach a server that you start. There, run
# `course export ~/my-assistant --from ~/my-course`, put a zip of that folder in `my-course`,
# download it, and do the rest on your own computer.
#
# Put a real model (see lesson 00) in the project's `.env`, and your own files in `documents`. Then
# be its operator. Give it a wrong key: what do Mei, `/health` and the log each say? Stop it during
# a pause, start it again, and look for the buttons. Before anyone else uses it, read the last section
# of its `README.md`: it still needs HTTPS and a rate limit in front of it.
#
# ## Take-aways
#
# - Read settings from the environment, and check them all at start-up. Name the variable, never its value.
# - A health check tests what the worker cannot do without, now, and answers with its status code.
# - Workers share a database and its locks, and keep nothing in memory that a later request needs.
# - Look at what a trace really sends. In CI, ask for passes, since a skipped test does not fail.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | A change in `.env` does nothing | The server read it at start-up, or the variable is also set in your shell | Unset it there, and restart |
# | `Something broke. An empty turn retries.` | The model failed, or offline the question is not in the recording | Read the server's log. Sending no text then tries the same question again. Offline, leave out the model |
# | Every answer from the documents is withheld | `vet` is still a stand-in | Pass exercise 23.1, and export again |
# | `More than one worker needs PostgreSQL` | `--workers 2` on SQLite | Set `DATABASE_URL` |
# | 401 on some requests only | The workers have different databases | Give them all the same `DATABASE_URL` |
# | 401 after a move to PostgreSQL | Nothing is copied from SQLite | Add the users again |
# | A key is in a log or in Git | It was printed, or `.env` was committed | Replace the key at the provider. Deleting the line is not enough |
#
# This is the last lesson of the course. The other electives, 24 to 27, can be taken in any order.
