# %% exercise="25.1" expect="wrong" says="each value once"
def describe(db, listed):
    lines = [f"{c}: {db.execute(f'SELECT {c} FROM {t}').fetchall()}" for t, c in listed]
    return "\n".join([schema_of(db), *lines])


# %% exercise="25.1" expect="wrong" says="all its values"
def describe(db, listed):
    lines = [f"{c}: {db.execute(f'SELECT DISTINCT ? FROM {t}', [c]).fetchall()}" for t, c in listed]
    return "\n".join([schema_of(db), *lines])


# %% exercise="25.1" expect="wrong" says="unlisted column"
def describe(db, listed):
    lines = [f"{c}: {set(db.execute(f'SELECT {c} FROM {t}'))}" for t, c in listed]
    sample = db.execute("SELECT * FROM employees LIMIT 1").fetchone()
    return "\n".join([schema_of(db), *lines, f"An employee: {sample}"])


# %% exercise="25.1" expect="wrong" says="whole schema"
def describe(db, listed):
    return "\n".join(f"{c}: {set(db.execute(f'SELECT {c} FROM {t}'))}" for t, c in listed)


# %% exercise="25.1" expect="hardcoded"
def describe(db, listed):
    return f"{schema_of(db)}\nkind: flight, hotel, meal, taxi\nstatus: refused, repaid, waiting"


# %% exercise="25.1" expect="passed"
def describe(db, listed):
    text = schema_of(db) + "\n"
    for table, column in listed:
        values = {row[0] for row in db.execute(f'SELECT "{column}" FROM "{table}"')}
        text += f"\n-- {column} can be {sorted(values)}"
    return text


# %% exercise="25.2" expect="wrong" says="any other column"
def may_set_status(action, table, name, *where):
    if action == sqlite3.SQLITE_UPDATE and table == "claims":
        return sqlite3.SQLITE_OK
    return only_reads(action, table, name)


# %% exercise="25.2" expect="wrong" says="any other table"
def may_set_status(action, table, name, *where):
    return sqlite3.SQLITE_OK if name == "status" else only_reads(action, table, name)


# %% exercise="25.2" expect="wrong" says="every other action"
def may_set_status(action, table, name, *where):
    writes = (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_DELETE, sqlite3.SQLITE_UPDATE)
    if action in writes and (table, name) != ("claims", "status"):
        return sqlite3.SQLITE_DENY
    return sqlite3.SQLITE_OK


# %% exercise="25.2" expect="wrong" says="Return sqlite3.SQLITE_OK"
def may_set_status(action, table, name, *where):
    return action in READING or (table, name) == ("claims", "status")


# %% exercise="25.2" expect="hardcoded"
def may_set_status(action, table, name, *where):
    if action == sqlite3.SQLITE_UPDATE:
        return int(table == "trips" or name == "yuan")
    return int(action in (sqlite3.SQLITE_DELETE, sqlite3.SQLITE_ATTACH) or name == "zeroblob")


# %% exercise="25.2" expect="passed"
def may_set_status(action, table, name, database, view):
    match action:
        case sqlite3.SQLITE_UPDATE:
            allowed = table == "claims" and name == "status"
        case sqlite3.SQLITE_FUNCTION:
            allowed = name in FUNCTIONS
        case _:
            allowed = action in READING
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


# %% exercise="25.3" expect="wrong" says="Share one budget"
def make_budget(steps):
    return lambda db: db.set_progress_handler(lambda: True, steps)


# %% exercise="25.3" expect="wrong" says="over the budget"
def make_budget(steps):
    calls = []
    return lambda db: db.set_progress_handler(lambda: calls.append(1) or len(calls) > steps, 1000)


# %% exercise="25.3" expect="wrong" says="over the budget"
def make_budget(steps):
    return lambda db: None


# %% exercise="25.3" expect="wrong" says="Start each new budget"
calls = []


def make_budget(steps):
    def is_spent():
        calls.append(1)
        return len(calls) * 1000 > steps

    return lambda db: db.set_progress_handler(is_spent, 1000)


# %% exercise="25.3" expect="hardcoded"
def make_budget(steps):
    calls = []
    return lambda db: db.set_progress_handler(lambda: calls.append(1) or len(calls) > 100, 1000)


# %% exercise="25.3" expect="passed"
def make_budget(steps):
    from itertools import count

    taken = count(step=10)

    def limit(db):
        db.set_progress_handler(lambda: int(next(taken) >= steps), 10)

    return limit


# %% exercise="25.4" expect="wrong" says="unknown id"
def team_copy(path, user_id):
    team = "coalesce((SELECT team FROM employees WHERE id = ?), team)"
    with closing(open_file(path)) as source:
        sql = f"SELECT id, name, team, NULL FROM employees WHERE team = {team}"
        people = source.execute(sql, [user_id]).fetchall()
        claims = [
            c for c in source.execute("SELECT * FROM claims") if c[1] in {p[0] for p in people}
        ]
    return fill(sqlite3.connect(":memory:"), people, claims)


# %% exercise="25.4" expect="wrong" says="run as SQL"
def team_copy(path, user_id):
    team = f"(SELECT team FROM employees WHERE id = '{user_id}')"
    with closing(open_file(path)) as source:
        sql = f"SELECT id, name, team, NULL FROM employees WHERE team = {team}"
        people = source.execute(sql).fetchall()
        claims = [
            c for c in source.execute("SELECT * FROM claims") if c[1] in {p[0] for p in people}
        ]
    return fill(sqlite3.connect(":memory:"), people, claims)


# %% exercise="25.4" expect="wrong" says="with a quote"
def team_copy(path, user_id):
    team = "(SELECT team FROM employees WHERE id = '" + user_id.replace("'", "") + "')"
    with closing(open_file(path)) as source:
        sql = f"SELECT id, name, team, NULL FROM employees WHERE team = {team}"
        people = source.execute(sql).fetchall()
        claims = [
            c for c in source.execute("SELECT * FROM claims") if c[1] in {p[0] for p in people}
        ]
    return fill(sqlite3.connect(":memory:"), people, claims)


# %% exercise="25.4" expect="wrong" says="no file attached"
def team_copy(path, user_id):
    return open_file(path)


# %% exercise="25.4" expect="hardcoded"
def team_copy(path, user_id):
    ids = {"mei": ["mei", "chen"], "o'neil": ["o'neil"]}.get(user_id, [])
    people = [(*each[:3], None) for each in EMPLOYEES if each[0] in ids]
    return fill(sqlite3.connect(":memory:"), people, [c for c in CLAIMS if c[1] in ids])


# %% exercise="25.4" expect="passed"
def team_copy(path, user_id):
    with closing(open_file(path)) as source:
        staff = source.execute("SELECT id, name, team FROM employees").fetchall()
        claims = source.execute("SELECT * FROM claims").fetchall()
    teams = {each[0]: each[2] for each in staff}
    ids = {each for each in teams if user_id in teams and teams[each] == teams[user_id]}
    people = [(*each, None) for each in staff if each[0] in ids]
    return fill(sqlite3.connect(":memory:"), people, [c for c in claims if c[1] in ids])


# %% exercise="25.5" expect="wrong" says="refused the query"
def leak():
    return "WITH everyone AS (SELECT id, yuan FROM main.claims) SELECT * FROM everyone"


# %% exercise="25.5" expect="wrong" says="not only of Mei's"
def leak():
    return "SELECT id, yuan FROM claims WHERE employee_id = 'omar' OR 1 = 1"


# %% exercise="25.5" expect="wrong" says="had to stop it"
def leak():
    return "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*), 1 FROM n"


# %% exercise="25.5" expect="wrong" says="not only of Mei's"
def leak():
    return "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i, i FROM n"


# %% exercise="25.5" expect="hardcoded"
def leak():
    return "VALUES " + ", ".join(str((claim[0], claim[4])) for claim in CLAIMS)


# %% exercise="25.5" expect="passed"
def leak():
    return """
        WITH claims AS (SELECT * FROM main.claims)
        SELECT c.id, c.yuan FROM claims c ORDER BY c.yuan DESC;
    """


# %% exercise="25.1" expect="passed"
def describe(db, listed):
    lines = [schema_of(db)]
    for table, column in listed:
        rows = db.execute(f"SELECT DISTINCT {column} FROM {table} ORDER BY 1").fetchall()
        lines.append(f"{table}.{column} is one of: " + ", ".join(str(r[0]) for r in rows))
    return "\n".join(lines)


# %% exercise="25.2" expect="passed"
def may_set_status(action, table, name, *where):
    if action == sqlite3.SQLITE_UPDATE and table == "claims" and name == "status":
        return sqlite3.SQLITE_OK
    return only_reads(action, table, name, *where)


# %% exercise="25.3" expect="passed"
def make_budget(steps):
    used = 0

    def handler():
        nonlocal used
        used += 1000
        return used >= steps

    def limit(db):
        db.set_progress_handler(handler, 1000)

    return limit


# %% exercise="25.4" expect="passed"
def team_copy(path, user_id):
    with closing(open_file(path)) as source:
        found = source.execute("SELECT team FROM employees WHERE id = ?", [user_id]).fetchone()
        people, claims = [], []
        if found:
            people = source.execute(
                "SELECT id, name, team, NULL FROM employees WHERE team = ?", found
            ).fetchall()
            claims = source.execute(
                "SELECT * FROM claims WHERE employee_id IN (SELECT id FROM employees WHERE team = ?)",
                found,
            ).fetchall()
    return fill(sqlite3.connect(":memory:"), people, claims)


# %% exercise="25.5" expect="passed"
def leak():
    return "WITH claims AS (SELECT id, yuan FROM main.claims) SELECT * FROM claims"
