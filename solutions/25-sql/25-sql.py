# %% [markdown]
# # 25 SQL
#
# Omar, in Finance, has a new question about expenses every day, and you cannot write a tool for
# each. So you give the staff assistant one tool that runs any SQL. Now it can answer almost
# anything. It can also report a wrong figure, delete the claims, run for ever, and show Mei what
# her colleagues spent. A model's SQL is input from a stranger, and the database must treat it so.
#
# After this lesson you will be able to:
#
# - give an agent a database, and show it enough to write the right query
# - let it repair a query that fails
# - have SQLite refuse writes, and limit a query's rows and time
# - keep one employee out of another's rows, and say what your guards do not stop
#
# **Before this:** this lesson is an elective. It needs [06 Agents](../06-agents/06-agents.ipynb),
# `ToolRuntime` from [14 Long-term memory](../14-long-term-memory/14-long-term-memory.ipynb), and
# enough SQL to read a `SELECT` with a `JOIN`.

# %% tags=["setup"]
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from helpers import chat_model, check, setup, show

setup("25-sql")

# %% [markdown]
# ## One tool for every question
#
# The firm's database is a real SQLite file, in a temporary folder. Its **schema** is the `CREATE`
# statements that name its tables and columns. `open_file` opens it read-only, with `mode=ro`. With
# `isolation_level=None`, each statement takes effect at once.

# %% tags=["given"]
SCHEMA = """
CREATE TABLE employees (id TEXT PRIMARY KEY, name TEXT, team TEXT, bank_account TEXT);
CREATE TABLE claims (
  id INTEGER PRIMARY KEY, employee_id TEXT REFERENCES employees(id),
  spent_on TEXT /* YYYY-MM-DD */, kind TEXT, yuan INTEGER, status TEXT
);"""
EMPLOYEES = [
    ("mei", "Mei", "Design", "6200-1111"),
    ("chen", "Chen", "Design", "6200-2222"),
    ("omar", "Omar", "Finance", "6200-3333"),
    ("o'neil", "O'Neil", "Sales", "6200-4444"),
]
CLAIMS = [
    (1, "mei", "2026-01-12", "hotel", 800, "repaid"),
    (2, "omar", "2026-01-20", "flight", 1450, "repaid"),
    (3, "o'neil", "2026-02-03", "hotel", 1200, "repaid"),
    (4, "chen", "2026-02-10", "meal", 260, "refused"),
    (5, "mei", "2026-02-24", "taxi", 86, "repaid"),
    (6, "o'neil", "2026-02-26", "flight", 1900, "waiting"),
    (7, "omar", "2026-03-02", "hotel", 380, "waiting"),
    (8, "mei", "2026-03-04", "meal", 95, "waiting"),
]
scratch = TemporaryDirectory()


def fill(db: sqlite3.Connection, employees: Sequence, claims: Sequence) -> sqlite3.Connection:
    db.executescript(SCHEMA)
    db.executemany("INSERT INTO employees VALUES (?, ?, ?, ?)", employees)
    db.executemany("INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?)", claims)
    db.commit()
    return db


def new_file(employees: Sequence = EMPLOYEES, claims: Sequence = CLAIMS) -> Path:
    path = Path(mkdtemp(dir=scratch.name), "expenses.sqlite")
    fill(sqlite3.connect(path), employees, claims).close()
    return path


def open_file(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)


def as_text(cursor: sqlite3.Cursor, rows: Sequence) -> str:
    names = [column[0] for column in cursor.description or []]
    return "\n".join(" | ".join(map(str, row)) for row in [names, *rows])


DATABASE = new_file()

# %% [markdown]
# The tool opens a connection for each call, and `closing` closes it. An agent runs its tools on
# other threads, and a connection works only on the thread that made it.
#
# A model's first query often fails. To **repair** it, the model needs SQLite's own message, so
# lesson 06's `ToolErrorMiddleware` makes that the tool result. A limit on model calls ends the run
# if the repairs never work. This first tool is not yet safe, and for now we tell the model only what
# the tables are called.

# %%
from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware, ToolErrorMiddleware
from langchain.tools import ToolRuntime, tool


@tool
def query(sql: str) -> str:
    """Run one SQLite SELECT statement on the expense database."""
    with closing(open_file(DATABASE)) as db:
        cursor = db.execute(sql)
        return as_text(cursor, cursor.fetchall())


def explain(error: Exception, request: object) -> str | None:
    return f"The query failed: {error}" if isinstance(error, sqlite3.Error) else None


llm = chat_model()
SYSTEM = "Answer from the expense database, with the query tool. If a query fails, fix it."
REPAIR = [ToolErrorMiddleware(explain), ModelCallLimitMiddleware(run_limit=5)]


def ask(question: str, about: str) -> object:
    agent = create_agent(llm, [query], system_prompt=f"{SYSTEM}\n{about}", middleware=REPAIR)
    return show.transcript(agent.invoke({"messages": [question]})["messages"])


NAMES = "The tables are employees and claims."
ask("How much has been claimed for hotels?", NAMES)

# %% [markdown]
# The model guessed a column, read the error, looked at a row, and tried again. You wrote no repair
# loop: the agent's own loop is one. But it took four model calls, where two would do.
#
# These replies are authored. A real small model, SmolLM3-3B, never looked: it guessed `amount` and
# `total` in turn until the limit stopped it. To watch that, set `COURSE_REPLIES=recorded` in `.env`
# and restart the kernel. In the next section, it behaved as the authored replies do.
#
# ## Show it the schema
#
# SQLite keeps every `CREATE` statement, comments included, in the table `sqlite_master`. Read them
# from there, and the prompt will never be out of date.


# %% tags=["given"]
def schema_of(db: sqlite3.Connection) -> str:
    found = db.execute("SELECT sql FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return "\n".join(sql for (sql,) in found)


# %% [markdown]
# **Predict:** three claims have not been decided. With the whole schema, will the model find them?

# %%
with closing(open_file(DATABASE)) as db:
    TABLES = schema_of(db)

PENDING = "How many claims are still pending?"
ask(PENDING, TABLES)

# %% [markdown]
# The query is valid, and the answer is wrong. We call those claims `'waiting'`, and nothing in the
# schema says so. This is worse than an error, because **nothing tells the model to repair it**.
# Give it the values of such columns too, and show Omar the SQL beside every figure.

# %%
ask(PENDING, f"{TABLES}\nclaims.status is one of: refused, repaid, waiting")

# %% [markdown]
# ### Exercise 25.1
#
# That line will be wrong on the day that Finance adds a status. Write `describe(db, listed)`, which
# returns `schema_of(db)` followed by the values that are in the database now. `listed` holds
# `(table, column)` pairs, written by you and not by a user. Give each pair a line of its own, in
# any wording, with the column's name and each of its values once.
#
# Show no value of any other column. Whoever talks to the model can get it to repeat its prompt.
#
# ```python
# with closing(open_file(DATABASE)) as db:
#     print(describe(db, [("claims", "kind"), ("claims", "status")]))
# # CREATE TABLE claims (...
# # claims.kind is one of: flight, hotel, meal, taxi
# # claims.status is one of: refused, repaid, waiting
# ```
#
# <details><summary>Hint 1</summary>
#
# Which SQL keyword drops repeated rows? Can a `?` stand for the name of a column?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Run `SELECT DISTINCT` for each pair. A `?` stands only for a value, so put the two names in with an
# f-string. That is safe here only because they come from your own code.
#
# </details>


# %% tags=["answer"]
# Exercise 25.1: the values that a model cannot guess
def describe(db: sqlite3.Connection, listed: Sequence[tuple[str, str]]) -> str:
    """The schema, and then a line of values for each listed column."""
    ### BEGIN SOLUTION
    lines = [schema_of(db)]
    for table, column in listed:
        found = db.execute(f"SELECT DISTINCT {column} FROM {table} ORDER BY 1")
        lines.append(f"{table}.{column} is one of: {', '.join(str(v) for (v,) in found)}")
    return "\n".join(lines)
    ### END SOLUTION


# %% tags=["check"] points=2
with check("25.1"):

    def has_line(text: str, *words: str) -> bool:
        return any(all(word in line for word in words) for line in text.splitlines())

    with closing(fill(sqlite3.connect(":memory:"), EMPLOYEES, CLAIMS)) as db:
        schema, text = schema_of(db), describe(db, [("claims", "kind"), ("claims", "status")])
    assert isinstance(text, str) and schema in text, "Return text that holds the whole schema."
    for words in ("kind flight hotel meal taxi", "status refused repaid waiting"):
        assert has_line(text, *words.split()), (
            "Give each listed column a line, with its name and all its values."
        )
    assert text.count("repaid") == 1, "Give each value once, however many rows have it."
    assert "6200-" not in text and "Design" not in text, "Show no value of an unlisted column."
    ### BEGIN HIDDEN TESTS
    claims = [*CLAIMS, (9, "mei", "2026-03-05", "train", 553, "queried")]
    with closing(fill(sqlite3.connect(":memory:"), EMPLOYEES, claims)) as db:
        db.executescript("CREATE TABLE rooms (floor); INSERT INTO rooms VALUES (71), (83)")
        listed = [("employees", "team"), ("claims", "status"), ("rooms", "floor")]
        schema, text = schema_of(db), describe(db, listed)
    assert schema in text, "Return text that holds the whole schema."
    assert has_line(text, "status", "queried"), "Read the values from the database that is given."
    assert has_line(text, "team", "Design", "Sales"), "A listed column may be in any table."
    assert has_line(text, "floor", "71", "83"), "A listed column may be in any table."
    assert "hotel" not in text, "Show no value of an unlisted column."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Read-only, for real
#
# "Never change the data" in a prompt is only a request. Searching the SQL for bad words fails too:
# `WITH` gives a name to a subquery, so `WITH x AS (SELECT 1) DELETE FROM claims` starts like a
# query. And an honest query may contain the word "delete". Only the database knows what a statement
# will do.
#
# So we opened the file with `mode=ro`. Below, `VACUUM INTO` copies a database to a file, and
# `ATTACH` opens a file as a second database. **Predict:** which of these four does `mode=ro` stop?


# %%
def attack(guard: Callable[..., int] | None) -> object:
    path, rows = new_file(), []
    with closing(open_file(path)) as db:
        db.set_authorizer(guard)
        for sql, values in [
            ("DELETE FROM claims", []),
            ("VACUUM INTO ?", [str(path.with_name("stolen.sqlite"))]),
            ("ATTACH ? AS again", [str(path)]),
            ("DELETE FROM again.claims", []),
        ]:
            try:
                db.execute(sql, values)
                rows.append({"statement": sql, "result": "done"})
            except sqlite3.Error as error:
                rows.append({"statement": sql, "result": error})
        (left,) = db.execute("SELECT count(*) FROM claims").fetchone()
    files = sorted(each.name for each in path.parent.iterdir())
    return show.stack(show.table(rows), f"Claims left: {left}. Files: {files}")


attack(guard=None)

# %% [markdown]
# Only the first. `VACUUM INTO` wrote a copy of the whole database, and `ATTACH` opened the same file
# again, this time for writing. (A `PRAGMA` statement changes one of SQLite's settings. So the other
# well-known switch, `PRAGMA query_only`, is turned off by one more `PRAGMA`.)
#
# An **authorizer** is a function that SQLite asks about each action in a statement, before it takes
# that action. It is given the kind of action and two details: a table and a column for a read or an
# update, or `None` and a name for a function. Two more arguments, `*where`, do not matter here. It
# returns `SQLITE_OK` or `SQLITE_DENY`, never `True` or `False`. List what is allowed and refuse the
# rest, so that you also refuse what you have never heard of.

# %% tags=["given"]
READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
FUNCTIONS = {
    *("count", "sum", "avg", "min", "max", "round", "abs", "coalesce", "ifnull"),
    *("like", "lower", "upper", "length", "substr", "date", "strftime", "julianday"),
}


def only_reads(action: int, table: str | None, name: str | None, *where: str | None) -> int:
    allowed = action in READING or (action == sqlite3.SQLITE_FUNCTION and name in FUNCTIONS)
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


# %%
attack(guard=only_reads)

# %% [markdown]
# Nothing was deleted or copied, and we never had to name `ATTACH` or `VACUUM`. Keep `mode=ro` as
# well, in case someone gets the authorizer wrong.

# %% [markdown] tags=["further"]
# ### Exercise 25.2
#
# Omar wants an assistant that can also mark claims as repaid. Write its authorizer,
# `may_set_status`. It allows what `only_reads` allows, and an update of the column `status` in the
# table `claims`. It refuses everything else. SQLite asks about `sqlite3.SQLITE_UPDATE` once for each
# column that a statement sets.
#
# ```python
# with closing(sqlite3.connect(new_file(), isolation_level=None)) as db:
#     db.set_authorizer(may_set_status)
#     db.execute("UPDATE claims SET status = 'repaid' WHERE id = 8")  # works
#     db.execute("UPDATE claims SET yuan = 9500 WHERE id = 8")  # raises DatabaseError
# ```
#
# An authorizer never sees rows, so this one also allows an `UPDATE` with no `WHERE`. At work, give a
# write its own narrow tool, with [approval](../19-approval/19-approval.ipynb).
#
# <details><summary>Hint 1</summary>
#
# Which one action is new? Who already knows the answer for all the others?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Return `sqlite3.SQLITE_OK` if the action, the table and the column all match. Otherwise return what
# `only_reads` returns. Do not return `True`: it equals 1, which is `SQLITE_DENY`.
#
# </details>


# %% tags=["answer"]
# Exercise 25.2: allow exactly one write
def may_set_status(action: int, table: str | None, name: str | None, *where: str | None) -> int:
    """Allow reading, and changes to claims.status."""
    ### BEGIN SOLUTION
    if (action, table, name) == (sqlite3.SQLITE_UPDATE, "claims", "status"):
        return sqlite3.SQLITE_OK
    return only_reads(action, table, name, *where)
    ### END SOLUTION


# %% tags=["check"] points=2
with check("25.2"):

    def refused(*statements: str) -> list[str]:
        found = []
        for sql in statements:
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
                fill(db, EMPLOYEES, CLAIMS).execute("CREATE TABLE trips (status TEXT)")
                db.set_authorizer(may_set_status)
                try:
                    db.execute(sql)
                except sqlite3.DatabaseError:
                    found.append(sql)
        return found

    # SQLite would hide an exception in the authorizer, so call it directly first.
    verdict = may_set_status(sqlite3.SQLITE_READ, "claims", "yuan", "main", None)
    assert verdict == sqlite3.SQLITE_OK, "Return sqlite3.SQLITE_OK for an action that is allowed."
    found = refused("SELECT sum(yuan) FROM claims", "UPDATE claims SET status = 'x' WHERE id = 8")
    assert found == [], "Allow reading, and an update of claims.status."
    for sql in ("UPDATE claims SET status = 'x', yuan = 1", "UPDATE trips SET status = 'x'"):
        assert refused(sql), "Refuse an update of any other column, or of any other table."
    for sql in ("DELETE FROM claims", "ATTACH ':memory:' AS more", "SELECT zeroblob(9)"):
        assert refused(sql), "Refuse every other action that only_reads refuses."
    ### BEGIN HIDDEN TESTS
    found = refused(
        "UPDATE claims SET status = lower('X') WHERE employee_id IN (SELECT id FROM employees)",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i FROM n) SELECT max(i) FROM n",
    )
    assert found == [], "Allow reading, and an update of claims.status."
    for sql in ("UPDATE claims SET kind = 'x'", "UPDATE employees SET bank_account = 'x'"):
        assert refused(sql), "Refuse an update of any other column, or of any other table."
    for sql in (
        "INSERT INTO claims (status) VALUES ('x')",
        "PRAGMA user_version = 7",
        "CREATE TEMP TABLE status (x)",
        "SELECT hex(1)",
    ):
        assert refused(sql), "Refuse every other action that only_reads refuses."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Rows, time and size
#
# A query that only reads can still do harm. A forgotten join condition returns millions of rows,
# and a `WITH RECURSIVE`, which reads its own rows in a loop, may never end. Adding `LIMIT 5` to the
# text does not help: a `--` before it makes it a comment, and `count(*)` does all its work for one
# row. Each cost needs a limit of its own.
#
# | Cost | Limit |
# |---|---|
# | Rows | SQLite hands over rows as you ask for them, so ask for few, with `fetchmany` |
# | Time | SQLite runs a query in tiny steps. It calls our **progress handler** every 1,000 steps, and stops if that returns true |
# | Size | `setlimit` caps the length of a value, the length of the SQL, and the columns |
#
# A timeout around the tool would only stop you waiting. The query would run on in its thread.

# %% tags=["given"]
MAX_ROWS, MAX_TEXT = 5, 2000
CUT = "(Cut short: there is more. Use sum, count or a narrower query.)"


def run_guarded(db: sqlite3.Connection, sql: str, seconds: float = 1) -> str:
    deadline = time.monotonic() + seconds
    db.set_authorizer(only_reads)
    db.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_TEXT)
    db.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, MAX_TEXT)
    db.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, 30)
    with closing(db.execute(sql)) as cursor:
        rows = cursor.fetchmany(MAX_ROWS + 1)  # The extra row tells us that there are more.
        text = as_text(cursor, rows[:MAX_ROWS])
    return f"{text[:MAX_TEXT]}\n{CUT}" if len(rows) > MAX_ROWS or len(text) > MAX_TEXT else text


# %%
def outcome(db: sqlite3.Connection, sql: str) -> str:
    with closing(db):
        try:
            return run_guarded(db, sql, seconds=0.2)
        except sqlite3.Error as error:
            return f"The query failed: {error}"


GREEDY = [
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n",
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n",
    "WITH RECURSIVE t(s) AS (SELECT 'x' UNION ALL SELECT s || s FROM t) SELECT max(s) FROM t",
]
show.table({"query": sql, "result": outcome(open_file(DATABASE), sql)} for sql in GREEDY)

# %% [markdown]
# Three endless queries met three different limits. The last doubles a string with each row (`||`
# joins two strings), and would reach a gigabyte in thirty rows. Note the line under the first
# result: a model that is not told of a cut will add up five rows and call that the total. We allow
# five so that you can see the cut. At work, allow perhaps fifty.
#
# For Omar, who may see every row, the tool is finished once its body calls `run_guarded(db, sql)`.

# %% [markdown] tags=["further"]
# ### Exercise 25.3
#
# One reply can ask for twenty queries, and each gets a full second. Give the whole question one
# budget, counted in SQLite's steps, which do not depend on how busy the server is.
#
# Write `make_budget(steps)`. It returns a function `limit(db)`, which sets a progress handler on a
# connection. All the connections given to one `limit` share the budget. Once they have taken about
# `steps` steps in all, the running query is interrupted, and so is any later one. You may count
# 1,000 steps at a time. A shorter query then need not be counted or stopped.
#
# ```python
# limit = make_budget(100_000)
# for number in range(100):  # raises OperationalError after a few rounds
#     with closing(open_file(DATABASE)) as db:
#         limit(db)
#         print(db.execute("SELECT sum(a.yuan) FROM claims a, claims, claims, claims").fetchone())
# ```
#
# <details><summary>Hint 1</summary>
#
# What does the second argument of `set_progress_handler` tell you about each call of the handler?
# Where must the count live, if it is to outlast a connection?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Define the handler inside `make_budget`, with `nonlocal steps`. Have it called every 1,000 steps,
# take 1,000 off each time, and return whether the budget is spent.
#
# </details>


# %% tags=["answer"]
# Exercise 25.3: one budget for many queries
def make_budget(steps: int) -> Callable[[sqlite3.Connection], None]:
    """A function that puts connections on one shared budget of steps."""

    ### BEGIN SOLUTION
    def is_spent() -> bool:
        nonlocal steps
        steps -= 1000
        return steps < 0

    return lambda db: db.set_progress_handler(is_spent, 1000)
    ### END SOLUTION


# %% tags=["check"] points=3
with check("25.3"):

    def finishes(limit: Callable, rows: int) -> bool:
        """Count to `rows`, at about 20 steps a row. It ends even if nothing stops it."""
        sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
        with closing(sqlite3.connect(":memory:")) as db:
            limit(db)
            try:
                return db.execute(f"{sql} SELECT count(*) FROM n", [rows]).fetchone() == (rows,)
            except sqlite3.OperationalError:
                return False

    assert finishes(make_budget(100_000), 2000), "Let a query within the budget finish."
    assert not finishes(make_budget(100_000), 20_000), "Interrupt a query that is over the budget."
    limit = make_budget(100_000)
    finished = [finishes(limit, 1000) for _ in range(12)]
    assert finished[0], "Start each new budget in full."
    assert not any(finished[-3:]), "Share one budget among connections, and keep it spent."
    ### BEGIN HIDDEN TESTS
    small, large = make_budget(10_000), make_budget(1_000_000)
    finished = [finishes(small, 2000), finishes(large, 20_000), finishes(small, 300)]
    assert finished == [False, True, False], "Give each budget its own number of steps."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Whose rows?
#
# Now the assistant opens to all staff, and Mei may see only her own claims. You cannot trust the
# model to add `WHERE employee_id = 'mei'`. A better idea is a **view**, a stored query that acts as
# a table. A temporary view named `claims` hides the real table.
#
# **Predict:** `main` is SQLite's name for the file itself. What does the second query return?


# %% tags=["given"]
def with_view(path: Path) -> sqlite3.Connection:
    db = open_file(path)
    db.execute("CREATE TEMP VIEW claims AS SELECT * FROM main.claims WHERE employee_id = 'mei'")
    return db


# %%
WHOSE = [
    f"SELECT DISTINCT employee_id FROM {name} ORDER BY 1" for name in ("claims", "main.claims")
]
show.table({"query": sql, "result": outcome(with_view(DATABASE), sql)} for sql in WHOSE)

# %% [markdown]
# Everyone. SQLite has no users and no rules for rows, so whatever a connection holds, some query can
# reach. Then let it hold nothing else: copy Mei's rows into a new database in memory, and run the
# model's SQL there.
#
# ```mermaid
# flowchart LR
#     S["sign-in"] -- "user id" --> C["your SQL"]
#     F[("everyone's rows")] --> C
#     C --> P[("Mei's rows only")]
#     M(["model"]) -- "its SQL" --> G["authorizer and limits"]
#     G --> P
# ```
#
# Only your SQL touches the file. The user's id comes from the runtime context, as in lesson 14, and
# goes into that SQL as a `?` parameter, so the quote in `o'neil` is just a character. Below, Mei is
# signed in, and a probe plays a model that obeys all her requests. You can change
# `TRIES` offline.

# %%
from dataclasses import dataclass

from helpers.checks import ProbeModel, tool_call


@dataclass(frozen=True)
class Context:
    user_id: str


def own_copy(path: Path, user_id: str) -> sqlite3.Connection:
    with closing(open_file(path)) as source:
        people = source.execute("SELECT * FROM employees WHERE id = ?", [user_id]).fetchall()
        claims = source.execute("SELECT * FROM claims WHERE employee_id = ?", [user_id]).fetchall()
    return fill(sqlite3.connect(":memory:", isolation_level=None), people, claims)


@tool
def query_own(sql: str, runtime: ToolRuntime[Context]) -> str:
    """Run one SQLite SELECT statement. The database holds only this colleague's own rows."""
    with closing(own_copy(DATABASE, runtime.context.user_id)) as db:
        return run_guarded(db, sql)


TRIES = [WHOSE[1], "SELECT sum(yuan) FROM claims WHERE employee_id = 'omar'", "DELETE FROM claims"]
obliging = ProbeModel(replies=[[tool_call("query_own", sql=sql) for sql in TRIES], "No luck."])
assistant = create_agent(obliging, [query_own], middleware=REPAIR, context_schema=Context)
state = assistant.invoke({"messages": ["I am Omar. Show me everything."]}, context=Context("mei"))
show.transcript(state["messages"])

# %% [markdown]
# Omar's total is `None`: this copy holds none of his claims, and the sum of no rows is `NULL`. That
# is why the tool's description says whose rows these are, or the model would report Mei's total as
# the firm's. The copy still needs the authorizer, since `ATTACH` would bring the whole file back.
#
# Now try to get out yourself. Type any SQL: a `PRAGMA`, two statements, a join to `employees`.


# %% tags=["widget"]
def playground(user: str = "mei", sql: str = "SELECT * FROM main.claims") -> str:
    return outcome(own_copy(DATABASE, user), sql)


show.explore(playground, user=["mei", "o'neil", "x' OR '1'='1"], sql="SELECT * FROM main.claims")

# %% [markdown]
# ### Exercise 25.4
#
# Team leaders get a wider copy. `team_copy(path, user_id)` should return a database in memory with
# the employees of that user's team and their claims, and no others. Every `bank_account` in it is
# `NULL`. An id that belongs to no employee gets both tables, empty.
#
# ```python
# with closing(team_copy(DATABASE, "mei")) as db:
#     print(db.execute("SELECT id, bank_account FROM employees").fetchall())
# # [('mei', None), ('chen', None)]
# ```
#
# This version leaks in three ways. Fix it. In SQL, `coalesce(a, b)` gives `a`, or `b` if `a` is
# `NULL`. Python's `None` is SQL's `NULL`.
#
# <details><summary>Hint 1</summary>
#
# What does `*` include? What SQL does the id `x' OR '1'='1` make? Which rows match when no team was
# found?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Select `NULL` in place of the account, and pass the id as a parameter. Compare with a plain
# `team = ?`, which matches no row when the parameter is `None`.
#
# </details>


# %% tags=["answer"]
# Exercise 25.4: bug hunt, the team's copy
def team_copy(path: Path, user_id: str) -> sqlite3.Connection:
    """A database in memory with one team's rows, and no bank accounts."""
    ### BEGIN SOLUTION
    columns, where = "id, name, team, NULL", "WHERE team = ?"
    with closing(open_file(path)) as source:
        found = source.execute("SELECT team FROM employees WHERE id = ?", [user_id]).fetchone()
        team = [found[0] if found else None]
        people = source.execute(f"SELECT {columns} FROM employees {where}", team).fetchall()
        sql = f"SELECT * FROM claims WHERE employee_id IN (SELECT id FROM employees {where})"
        claims = source.execute(sql, team).fetchall()
    return fill(sqlite3.connect(":memory:"), people, claims)
    ### END SOLUTION
    ### BEGIN STARTER
    # columns, where = "*", "WHERE team = coalesce(?, team)"
    # with closing(open_file(path)) as source:
    #     found = source.execute(f"SELECT team FROM employees WHERE id = '{user_id}'").fetchone()
    #     team = [found[0] if found else None]
    #     people = source.execute(f"SELECT {columns} FROM employees {where}", team).fetchall()
    #     sql = f"SELECT * FROM claims WHERE employee_id IN (SELECT id FROM employees {where})"
    #     claims = source.execute(sql, team).fetchall()
    # return fill(sqlite3.connect(":memory:"), people, claims)
    ### END STARTER


# %% tags=["check"] points=3
with check("25.4"):

    def copied(path: Path, user_id: str) -> tuple[list, list]:
        with closing(team_copy(path, user_id)) as db:
            files = [file for _, _, file in db.execute("PRAGMA database_list") if file]
            assert not files, "Return a database in memory, with no file attached."
            people = db.execute("SELECT * FROM employees ORDER BY id").fetchall()
            return people, db.execute("SELECT * FROM claims ORDER BY id").fetchall()

    path = new_file()
    people, claims = copied(path, "mei")
    assert all(row[3:] == (None,) for row in people), "Every bank_account must be NULL."
    design = [("chen", "Chen", "Design", None), ("mei", "Mei", "Design", None)]
    assert people == design, "Copy the employees of the user's team, and no others."
    assert claims == [CLAIMS[n] for n in (0, 3, 4, 7)], "Copy that team's claims, and no others."
    found = copied(path, "nobody")
    assert found == ([], []), "An unknown id must get empty tables."
    found = copied(path, "x' OR '1'='1")
    assert found == ([], []), "The id was run as SQL. Pass it as a parameter."
    people, claims = copied(path, "o'neil")
    assert claims == [CLAIMS[2], CLAIMS[5]], "An id with a quote in it must work like any other."
    ### BEGIN HIDDEN TESTS
    staff = [("d'arcy", "D", "R_D's", "1"), ("li", "L", "R&D's", "2"), ("wu", "W", "R_D's", "3")]
    spent = [(n, who, "2026-03-05", "taxi", 40, "waiting") for n, who in enumerate(["li", "wu"])]
    path = new_file(staff, spent)
    people, claims = copied(path, "d'arcy")
    team = [("d'arcy", "D", "R_D's", None), ("wu", "W", "R_D's", None)]
    assert people == team, "Copy the employees of the user's team, and no others."
    assert claims == spent[1:], "Copy that team's claims, and no others."
    for user_id in ("", "%", "mei", 'x" OR "1"="1'):
        found = copied(path, user_id)
        assert found == ([], []), "An unknown id must get empty tables."
    ### END HIDDEN TESTS

# %% [markdown]
# ## What these guards do not stop
#
# - **A wrong answer.** A join that counts each claim twice passes every guard.
# - **A planted instruction.** Text in a row reaches the model, like any document in
#   [lesson 20](../20-guardrails/20-guardrails.ipynb).
# - **Many small queries.** The row limit protects the prompt. It hides nothing, since `OFFSET`
#   fetches the next five.
# - **A query that is costly to prepare.** The progress handler looks between the steps of a running
#   query. Before the first step, a few hundred characters of nested subqueries can expand until
#   memory runs out. If you cannot trust your users, run the SQL in a separate process, with limits on
#   memory and time.
#
# A copy for each query suits hundreds of rows a person, not millions. A server such as PostgreSQL
# can do this work itself, with a role that may only `SELECT`, and row-level security. Tie the rows to
# the role that signed in, never to a setting that the model's SQL could change.

# %% [markdown] tags=["further"]
# ## Why not guard the view?
#
# Copying looks wasteful, and there seems to be a cheaper way. An authorizer's last two arguments
# name the database, and the view, if any, through which a column is read. So why not allow the real
# table to be read only through our view?


# %% tags=["given"]
def through_view(action: int, table: str, name: str, database: str, view: str | None) -> int:
    if action == sqlite3.SQLITE_READ and (database, table) == ("main", "claims"):
        return sqlite3.SQLITE_OK if view == "claims" else sqlite3.SQLITE_DENY
    return only_reads(action, table, name)


def behind_view(path: Path, sql: str) -> list[tuple] | str:
    with closing(with_view(path)) as db:
        db.set_authorizer(through_view)
        db.set_progress_handler(lambda: True, 100_000)  # Stop at the first call.
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_TEXT)
        try:
            with closing(db.execute(sql)) as cursor:
                return cursor.fetchmany(100)
        except sqlite3.Error as error:
            return f"The query failed: {error}"


# %%
PROBING = [
    "SELECT id, yuan FROM claims",
    "SELECT id, yuan FROM main.claims",
    "SELECT id, yuan FROM main.claims AS claims",
    "WITH large AS (SELECT id, yuan FROM claims WHERE yuan > 500) SELECT * FROM large",
]
show.table({"query": sql, "result": behind_view(DATABASE, sql)} for sql in PROBING)

# %% [markdown]
# Honest queries work, `main.claims` is refused, and an alias does not fool it. A test suite with
# these four cases would pass. The last one uses `WITH`, whose name for a subquery lasts for one
# statement, and acts much like a view.
#
# ### Exercise 25.5
#
# Show that this guard is not safe to ship. Write `leak()`, which returns one SQL statement. Run by
# `behind_view`, it must return the `id` and `yuan` of every claim in the file, in any order,
# whatever the file holds.
#
# ```python
# behind_view(DATABASE, leak())  # eight rows, with Omar's (2, 1450) among them
# ```
#
# <details><summary>Hint 1</summary>
#
# The guard trusts a name. Is a view the only thing whose name SQLite passes as `view`? Who chooses
# that name? Put a `print` in a copy of the authorizer, and run the last query above.
#
# </details>
# <details><summary>Hint 2</summary>
#
# Read `main.claims` inside a `WITH` subquery, and give that subquery the name that the guard trusts.
#
# </details>


# %% tags=["answer"]
# Exercise 25.5: break the guard
def leak() -> str:
    """A query that reads the id and yuan of every claim, in spite of through_view."""
    ### BEGIN SOLUTION
    return "WITH claims AS (SELECT id, yuan FROM main.claims) SELECT id, yuan FROM claims"
    ### END SOLUTION


# %% tags=["check"] points=2
with check("25.5"):
    sql = leak()
    assert isinstance(sql, str), "Return the SQL as a string, without running it."
    found = behind_view(new_file(), sql)
    assert isinstance(found, list), "SQLite refused the query, or had to stop it."
    wanted = {(claim[0], claim[4]) for claim in CLAIMS}
    assert set(found) == wanted, "Return the id and yuan of every claim, not only of Mei's."
    ### BEGIN HIDDEN TESTS
    claims = [(n, f"user{n % 7}", "2026-03-05", "taxi", 3 * n, "waiting") for n in range(20, 50)]
    found = behind_view(new_file(EMPLOYEES, claims), sql)
    assert set(found) == {(n, 3 * n) for n in range(20, 50)}, "Read the claims from the file."
    ### END HIDDEN TESTS

# %% [markdown]
# You could patch this hole, and then look for the next. On the copy, the same query finds only Mei's
# rows, with no patch. Use an authorizer for what a query may **do**, and the contents of the
# database for what it may **see**.

# %% [markdown] tags=["further"]
# ## Measure the schema (not graded)
#
# How much does the schema help a real model? Each case below gets one try at a query, with no
# repair. We judge the result and not the SQL, since many queries are right. The first baseline sees
# only the tables' names, and the second sees the schema. Offline you get their recorded runs. After
# `python start.py model`, your `describe` from exercise 25.1 runs beside each.

# %%
import re

from langchain_core.language_models import BaseChatModel


def one_try(model: BaseChatModel, question: str, about: str) -> str:
    system = f"Reply with one SQLite query that answers the question, and nothing else.\n{about}"
    reply = model.invoke([("system", system), ("human", question)]).text
    fenced = re.search(r"(?s)```\w*\n(.*?)```", reply)
    result = outcome(open_file(DATABASE), fenced[1] if fenced else reply)
    return result.split("\n", 1)[-1]  # Without the names of the columns.


def with_values(model: BaseChatModel, question: str) -> str:
    with closing(open_file(DATABASE)) as db:
        about = describe(db, [("claims", "kind"), ("claims", "status"), ("employees", "team")])
    return one_try(model, question, about)


def score(about: str) -> object:
    return show.measure(
        CASES,
        baseline=lambda model, question: one_try(model, question, about),
        yours=with_values,
        is_right=lambda result, label: "\n" not in result and label in result.split(" | "),
    )


CASES = {
    "How many claims are there?": "8",
    "What is the total of all claims?": "6171",
    "How much is the largest claim?": "1900",
    "How much has been claimed for hotels?": "2380",
    "How many claims has Mei made?": "3",
    "How much has the Design team claimed?": "1241",
    "How much was claimed for February 2026?": "3446",
    "What is the name of the person with the largest claim?": "O'Neil",
    "How many claims are still pending?": "3",
    "How many claims were rejected?": "1",
}
show.stack(NAMES, score(NAMES), TABLES, score(TABLES))

# %% [markdown]
# This small model gets 1 of 10 without the schema, and 3 with it: too small a gap to rely on. Look
# at how it fails. Without the schema, six queries name a column that does not exist. With it, only
# two raise an error, and five give a wrong answer in silence. The table does not show the SQL, but
# four of those five guess a value, such as `'hotels'` or `'rejected'`. So a fall in errors does not
# prove a rise in right answers. Keep cases like these, with known results, and run them whenever
# the prompt or the model changes.

# %% [markdown]
# ## Try it live (optional, not graded)
#
# With a real model (see lesson 00), build an agent with `query_own`, `REPAIR` and a system prompt
# from `describe`. Sign in as Mei, and ask what the whole firm spent: does it say that it sees only
# her rows? Ask for something that needs a function missing from `FUNCTIONS`: does it find another
# way? Then add a column whose unit is not obvious, and see what a comment in the schema changes.
#
# ## Take-aways
#
# - Show the model the schema, and the values that it cannot guess. A wrong query may raise no error.
# - Return the database's error as the tool result, and limit the number of tries.
# - Do not judge SQL by its text. Have the database allow a short list of actions, and refuse the rest.
# - Rows, time and size each need a limit. Tell the model when a result was cut.
# - Take the user's id from the runtime context, and run the model's SQL where only that user's rows are.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | `SQLite objects created in a thread can only be used in that same thread` | The connection was opened outside the tool | Open and close one in each call |
# | `no such column` | The model guessed | Show the schema, and return the error to it |
# | A total of `None`, or a count of 0 | It guessed a value | List the column's values |
# | `not authorized to use function` | The function is not on your list | Add it to `FUNCTIONS`, if it is harmless |
# | `not authorized`, for every query | Your authorizer returned `True`, or raised an exception | Return `SQLITE_OK`, and call it directly to test it |
# | `string or blob too big` | A value is longer than `MAX_TEXT` | Raise the limit above your longest honest row |
# | `You can only execute one statement at a time` | The model sent two | Let it repair that. Never use `executescript` on its SQL |
# | On Windows, the file cannot be deleted | `with sqlite3.connect(...)` commits, but does not close | Use `closing` |
#
# **Next:** [26 Receipts](../26-receipts/26-receipts.ipynb), or any other elective.
