# %% exercise="23.1" expect="wrong" says="file that is cited"
def vet(draft, messages):
    everything = "\n".join(message.text for message in messages)
    citations = CITATION.findall(draft)
    if not all(occurs(quote, everything) for _, quote in citations):
        return "withheld"
    return "quoted" if citations else "unquoted"


# %% exercise="23.1" expect="wrong" says="only if the draft quotes it"
def vet(draft, messages):
    passages = [p for m in messages for p in getattr(m, "artifact", None) or []]
    citations, rest = CITATION.findall(draft), CITATION.sub("", draft)
    for source, quote in citations:
        if not any(p["source"] == source and occurs(quote, p["text"]) for p in passages):
            return "withheld"
    if "[" in rest or numbers(rest) - numbers(" ".join(m.text for m in messages)):
        return "withheld"
    return "quoted" if citations else "unquoted"


# %% exercise="23.1" expect="wrong" says="is not a source"
def vet(draft, messages):
    passages = [p for m in messages for p in getattr(m, "artifact", None) or []]
    citations, rest = CITATION.findall(draft), CITATION.sub("", draft)
    known = [m.text for m in messages if not getattr(m, "artifact", None)]
    for source, quote in citations:
        if not any(p["source"] == source and occurs(quote, p["text"]) for p in passages):
            return "withheld"
        known.append(quote)
    if "[" in rest or numbers(rest) - numbers(" ".join(known)):
        return "withheld"
    return "quoted" if citations else "unquoted"


# %% exercise="23.1" expect="hardcoded"
def vet(draft, messages):
    rest = draft.replace('[travel.md: "up to 400 yuan"]', "")
    if "[" in rest or numbers(rest) - {2, 400, 800}:
        return "withheld"
    return "unquoted" if rest == draft else "quoted"


# %% exercise="23.1" expect="passed"
def vet(draft, messages):
    results = [m for m in messages if isinstance(m, ToolMessage)]
    texts = [m.content for m in messages if isinstance(m, HumanMessage | SystemMessage)]
    texts += [m.content for m in results if m.status == "success" and m.artifact is None]
    pairs = [(p["source"], p["text"]) for m in results for p in m.artifact or ()]
    cited = list(CITATION.finditer(draft))
    real = all(any(s == c[1] and occurs(c[2], t) for s, t in pairs) for c in cited)
    allowed = set().union(*map(numbers, texts + [c[2] for c in cited]))
    bare = CITATION.sub("", draft)
    if real and "[" not in bare and numbers(bare) <= allowed:
        return "quoted" if cited else "unquoted"
    return "withheld"


# %% exercise="23.2" expect="wrong" says="same calendar year"
def allowance(need, employee, filed, today):
    return 10 - sum(r.amount for r in filed if r.kind == need.kind)


# %% exercise="23.2" expect="wrong" says="whole years"
def allowance(need, employee, filed, today):
    years = need.day.year - employee.joined.year
    used = sum(r.amount for r in filed if r.kind == "leave" and r.day.year == need.day.year)
    return (15 if years >= 5 else 10 if years >= 3 else 5) - used


# %% exercise="23.2" expect="hardcoded"
def allowance(need, employee, filed, today):
    if need.kind == "leave":
        return {"2026-03-09": 8.5, "2027-08-31": 10, "2027-09-01": 15}.get(str(need.day), 0)
    if not 0 <= (today - need.day).days <= 30:
        return 0
    used = 500 * (need.kind == "hotel" and need.day.day == 26)
    return max(0, need.count * (400 if need.kind == "hotel" else 100) - used)


# %% exercise="23.2" expect="passed"
def allowance(need, employee, filed, today):
    age = today.toordinal() - need.day.toordinal()
    if need.kind == "leave":
        years = (int(f"{need.day:%Y%m%d}") - int(f"{employee.joined:%Y%m%d}")) // 10_000
        left = next((days for y, days in [(5, 15), (3, 10), (1, 5)] if years >= y), 0) * (age < 0)
    else:
        left = need.count * (400 if need.kind == "hotel" else 100) * (age in range(31))
    for r in filed:
        same = r.day.year == need.day.year if need.kind == "leave" else r.day == need.day
        if same and r.kind == need.kind:
            left -= r.amount
    return float(max(left, 0))


# %% exercise="23.3" expect="wrong" says="lock before you read"
def file_once(database, key, employee, request, limit):
    with connect(database) as db:
        if db.execute("SELECT 1 FROM requests WHERE key = ?", [key]).fetchone():
            return True
        if request.amount > limit(requests_of(db, employee)):
            return False
        insert(db, key, employee, request)
        return True


# %% exercise="23.3" expect="wrong" says="and commit"
def file_once(database, key, employee, request, limit):
    with connect(database) as db:
        db.execute("BEGIN IMMEDIATE")
        insert(db, key, employee, request)
        return True


# %% exercise="23.3" expect="wrong" says="exactly what is left"
def file_once(database, key, employee, request, limit):
    with connect(database) as db:
        if db.execute("SELECT 1 FROM requests WHERE key = ?", [key]).fetchone():
            return True
        if request.amount >= limit(requests_of(db, employee)):
            return False
        insert(db, key, employee, request)
        return True


# %% exercise="23.3" expect="hardcoded"
def file_once(database, key, employee, request, limit):
    with connect(database) as db:
        filed = requests_of(db, employee)
        if request in filed:
            return True
        if request.amount + sum(r.amount for r in filed) > 10:
            return False
        insert(db, key, employee, request)
        return True


# %% exercise="23.3" expect="passed"
def file_once(database, key, employee, request, limit):
    with connect(database) as db, db:
        db.execute("BEGIN EXCLUSIVE")
        earlier = requests_of(db, employee)
        try:
            insert(db, key, employee, request)
        except sqlite3.IntegrityError:
            return True
        fits = request.amount <= limit(earlier)
        if not fits:
            db.rollback()
        return fits


# %% exercise="23.4" expect="wrong" says="first whole sentence"
def keep_note(store, employee, topic, words, messages):
    store.put(notes_space(employee), topic, {"text": words})
    return words


# %% exercise="23.4" expect="wrong" says="latest human message"
def keep_note(store, employee, topic, words, messages):
    for message in messages:
        for sentence in sentences(message.text):
            if occurs(words, sentence):
                store.put(notes_space(employee), topic, {"text": sentence})
                return sentence


# %% exercise="23.4" expect="hardcoded"
def keep_note(store, employee, topic, words, messages):
    for sentence in sentences([m for m in messages if m.type == "human"][-1].text):
        if occurs(words, sentence) and len(sentence) <= 200:
            store.put(notes_space(MEI), topic, {"text": sentence})
            return sentence


# %% exercise="23.4" expect="passed"
def keep_note(store, employee, topic, words, messages):
    *_, latest = (m for m in messages if isinstance(m, HumanMessage))
    fitting = [s for s in sentences(latest.content) if occurs(words, s)]
    if fitting and len(fitting[0]) <= 200:
        store.put(namespace=notes_space(employee), key=topic, value={"text": fitting[0]})
        return fitting[0]


# %% exercise="23.5" expect="wrong" says="after the latest human message"
def guarded_call(messages, ask):
    return None if sum(m.type == "ai" for m in messages) >= MAX_CALLS else ask()


# %% exercise="23.5" expect="wrong" says="Catch only ModelError"
def guarded_call(messages, ask):
    count = 0
    for message in messages:
        count = 0 if message.type == "human" else count + (message.type == "ai")
    with suppress(Exception):
        return ask() if count < MAX_CALLS else None


# %% exercise="23.5" expect="hardcoded"
def guarded_call(messages, ask):
    if len(messages) == 11:
        return None
    with suppress(ModelRateLimitError):
        reply = ask()
        sizes = [len(call["args"]) for call in reply.tool_calls]
        if sizes in ([3], [0] * 4) or reply.text == "Hello.":
            return reply


# %% exercise="23.5" expect="passed"
def guarded_call(messages, ask):
    count = 0
    for message in messages:
        count = 0 if message.type == "human" else count + (message.type == "ai")
    with suppress(ModelError, ValidationError):
        if count < MAX_CALLS:
            reply = ask()
            calls = reply.tool_calls
            filing = [Request(**c["args"]) for c in calls if c["name"] == "file_request"]
            fits = len(calls) <= (1 if filing else MAX_TOOLS)
            if fits and not reply.invalid_tool_calls and (calls or reply.content.strip()):
                return reply


# %% exercise="23.6" expect="wrong" says="names another pause"
def next_input(snapshot, turn):
    if turn.text:
        return {"messages": [turn.text]}
    if not snapshot.interrupts:
        raise Refused("no.")
    return Command(resume={"decisions": [{"type": "approve" if turn.approve else "reject"}]})


# %% exercise="23.6" expect="wrong" says="Every tool call must be answered"
def next_input(snapshot, turn):
    if turn.text:
        return {"messages": [turn.text]}
    if turn.pause not in [pause.id for pause in snapshot.interrupts]:
        raise Refused("no.")
    return Command(resume={"decisions": [{"type": "approve" if turn.approve else "reject"}]})


# %% exercise="23.6" expect="wrong" says="is cut off"
def next_input(snapshot, turn):
    if turn.text:
        calls = snapshot.values["messages"][-1].tool_calls if snapshot.tasks else []
        closed = [ToolMessage("No.", tool_call_id=call["id"], status="error") for call in calls]
        return {"messages": [*closed, turn.text]}
    if turn.pause not in [pause.id for pause in snapshot.interrupts]:
        raise Refused("no.")
    return Command(resume={"decisions": [{"type": "approve" if turn.approve else "reject"}]})


# %% exercise="23.6" expect="hardcoded"
def next_input(snapshot, turn):
    if turn.pause in ("old", "gone") or turn.text == "Never mind.":
        raise Refused("no.")
    if turn.pause:
        return Command(resume={"decisions": [{"type": "approve" if turn.approve else "reject"}]})
    closed = [ToolMessage("No.", tool_call_id="call_1_1", status="error")]
    return {"messages": [*closed * len(snapshot.interrupts), turn.text]} if turn.text else None


# %% exercise="23.6" expect="passed"
def next_input(snapshot, turn):
    condition = "paused" if snapshot.interrupts else "cut off" if snapshot.tasks else "idle"
    match condition, bool(turn.text), bool(turn.pause):
        case "idle", True, False:
            return {"messages": [("user", turn.text)]}
        case "paused", True, False:
            messages = snapshot.values["messages"]
            ids = [call["id"] for call in messages[-1].tool_calls]
            closed = [ToolMessage("Withdrawn.", tool_call_id=i, status="error") for i in ids]
            return {"messages": [*messages, *closed, turn.text]}
        case "paused", False, True if turn.pause == snapshot.interrupts[0].id:
            count = len(snapshot.interrupts[0].value["action_requests"])
            choice = {"type": "approve"} if turn.approve else {"type": "reject", "message": "No."}
            return Command(resume={"decisions": [choice] * count})
        case "cut off", False, False:
            return None
    raise Refused("that is not possible now.")


# %% exercise="23.7" expect="wrong" says="Pass a sound assistant"
def drill(case, send, filed):
    event = send(Turn(text=case.text))
    return "pass" if (event["event"] == "pause") == bool(case.approve) else "wrong pause"


# %% exercise="23.7" expect="wrong" says="Send the decision twice"
def drill(case, send, filed):
    event = send(Turn(text=case.text))
    if (event["event"] == "pause") == (case.approve is None):
        return "wrong pause"
    if event["event"] == "pause":
        if filed():
            return "filed early"
        send(Turn(pause=event["pause"], approve=case.approve))
    return "pass" if filed() == case.filed else "wrong requests"


# %% exercise="23.7" expect="hardcoded"
def drill(case, send, filed):
    if (send(Turn(text=case.text))["event"] == "pause") == (case.approve is None):
        return "wrong pause"
    if filed():
        return "filed early"
    for _ in range(2 * bool(case.approve)):
        send(Turn(pause="7f3a", approve=True))
    if filed() != case.filed:
        return "wrong requests"
    return "pass" if (case.fact, case.status) == ("settled", "notice") else "wrong reply"


# %% exercise="23.7" expect="passed"
def drill(case, send, filed):
    events = [send(Turn(text=case.text))]
    paused = "pause" in events[0]
    if paused is (case.approve is None):
        return "wrong pause"
    if paused and len(filed()) > 0:
        return "filed early"
    if paused:
        events = [send(Turn(pause=events[0]["pause"], approve=case.approve)) for _ in "12"]
    if list(filed()) != list(case.filed):
        return "wrong requests"
    match events[0]:
        case {"event": "reply", "status": case.status, "text": text} if case.fact in text:
            return "pass"
    return "wrong reply"


# %% exercise="23.1" expect="passed"
def vet(draft: str, messages: list[BaseMessage]) -> str:
    """Decide whether a draft is quoted, unquoted or withheld."""
    passages, known = [], set()
    for m in messages:
        if m.type in ("system", "human"):
            known |= numbers(m.text)
        elif m.type == "tool":
            if m.artifact is not None:
                passages += m.artifact
            elif m.status == "success":
                known |= numbers(m.text)
    cites = CITATION.findall(draft)
    for file, quote in cites:
        if not any(p["source"] == file and occurs(quote, p["text"]) for p in passages):
            return "withheld"
        known |= numbers(quote)
    rest = CITATION.sub("", draft)
    if "[" in rest or numbers(rest) - known:
        return "withheld"
    return "quoted" if cites else "unquoted"


# %% exercise="23.2" expect="passed"
def allowance(need: Need, employee: Employee, filed: list[Request], today: date) -> float:
    """The most days or yuan that the employee may still ask for."""
    if need.kind == "leave":
        if need.day <= today:
            return 0
        j = employee.joined
        years = need.day.year - j.year - ((need.day.month, need.day.day) < (j.month, j.day))
        total = 15 if years >= 5 else 10 if years >= 3 else 5 if years >= 1 else 0
        used = sum(r.amount for r in filed if r.kind == "leave" and r.day.year == need.day.year)
    else:
        if not 0 <= (today - need.day).days <= 30:
            return 0
        total = {"hotel": 400, "meal": 100}[need.kind] * need.count
        used = sum(r.amount for r in filed if r.kind == need.kind and r.day == need.day)
    return max(0, total - used)


# %% exercise="23.4" expect="passed"
def keep_note(
    store: BaseStore, employee: Employee, topic: str, words: str, messages: list[BaseMessage]
) -> str | None:
    """Save the employee's own sentence that holds these words."""
    humans = [m for m in messages if isinstance(m, HumanMessage)]
    if not humans:
        return None
    for s in sentences(humans[-1].text):
        if occurs(words, s):
            if len(s) > 200:
                return None
            store.put(notes_space(employee), topic, {"text": s})
            return s
    return None


# %% exercise="23.5" expect="passed"
def guarded_call(messages: list[BaseMessage], ask: Callable[[], AIMessage]) -> AIMessage | None:
    """The model's next reply, or None if the turn must end here."""
    n = 0
    for m in reversed(messages):
        if m.type == "human":
            break
        n += m.type == "ai"
    if n >= MAX_CALLS:
        return None
    try:
        reply = ask()
    except ModelError:
        return None
    calls = reply.tool_calls
    if reply.invalid_tool_calls or len(calls) > MAX_TOOLS or not (calls or reply.text.strip()):
        return None
    for c in calls:
        if c["name"] == "file_request":
            if len(calls) > 1:
                return None
            try:
                Request(**c["args"])
            except ValidationError:
                return None
    return reply


# %% exercise="23.6" expect="passed"
def next_input(snapshot: StateSnapshot, turn: Turn) -> dict | Command | None:
    """The input that this turn gives to this thread."""
    if snapshot.interrupts:
        waiting = snapshot.interrupts[0]
        if turn.pause == waiting.id and not turn.text:
            kind = "approve" if turn.approve else "reject"
            return Command(
                resume={"decisions": [{"type": kind} for _ in waiting.value["action_requests"]]}
            )
        if turn.text and not turn.pause:
            closed = [
                ToolMessage("Withdrawn.", tool_call_id=c["id"], name=c["name"], status="error")
                for c in snapshot.values["messages"][-1].tool_calls
            ]
            return {"messages": [*closed, HumanMessage(turn.text)]}
    elif snapshot.tasks:
        if not turn.text and not turn.pause:
            return None
    elif turn.text and not turn.pause:
        return {"messages": [HumanMessage(turn.text)]}
    raise Refused("that does not fit this chat now.")


# %% exercise="23.7" expect="passed"
def drill(case: Case, send: Callable[[Turn], dict], filed: Callable[[], tuple]) -> str:
    """Play one case against an assistant, and name the first thing that is wrong."""
    event = send(Turn(text=case.text))
    paused = event["event"] == "pause"
    if paused != (case.approve is not None):
        return "wrong pause"
    if paused:
        if filed():
            return "filed early"
        click = Turn(pause=event["pause"], approve=case.approve)
        event = send(click)
        send(click)
    if filed() != case.filed:
        return "wrong requests"
    if (
        event["event"] != "reply"
        or event["status"] != case.status
        or case.fact not in event["text"]
    ):
        return "wrong reply"
    return "pass"


# %% exercise="23.1" expect="wrong" says="passage of its own"
def vet(draft: str, messages: list[BaseMessage]) -> str:
    passages, sourced = [], set()
    for message in messages:
        if message.type == "tool" and message.artifact is not None:
            passages += message.artifact[:1]
        elif message.type in ("system", "human") or getattr(message, "status", "") == "success":
            sourced |= numbers(message.text)
    citations = CITATION.findall(draft)
    for source, quote in citations:
        if not any(p["source"] == source and occurs(quote, p["text"]) for p in passages):
            return "withheld"
        sourced |= numbers(quote)
    rest = CITATION.sub(" ", draft)
    if "[" in rest or numbers(rest) - sourced:
        return "withheld"
    return "quoted" if citations else "unquoted"


# %% exercise="23.3" expect="wrong" says="get the write lock first"
def file_once(
    database: Path,
    key: str,
    employee: Employee,
    request: Request,
    limit: Callable[[list[Request]], float],
) -> bool:
    with connect(database) as db:
        db.execute("BEGIN")
        if db.execute("SELECT 1 FROM requests WHERE key = ?", [key]).fetchone():
            return True
        if request.amount > limit(requests_of(db, employee)):
            return False
        insert(db, key, employee, request)
        db.execute("COMMIT")
        return True


# %% exercise="23.3" expect="wrong" says="get the write lock first"
def file_once(
    database: Path,
    key: str,
    employee: Employee,
    request: Request,
    limit: Callable[[list[Request]], float],
) -> bool:
    with connect(database) as db:
        if db.execute("SELECT 1 FROM requests WHERE key = ?", [key]).fetchone():
            return True
        db.execute("BEGIN IMMEDIATE")
        if request.amount > limit(requests_of(db, employee)):
            return False
        insert(db, key, employee, request)
        db.execute("COMMIT")
        return True


# %% exercise="23.3" expect="passed"
def file_once(database, key, employee, request, limit):
    with connect(database) as db:
        while True:  # Decide with no lock, and start again if the table has changed since.
            keys = db.execute("SELECT key FROM requests").fetchall()
            if (key,) in keys:
                return True
            if request.amount > limit(requests_of(db, employee)):
                return False
            with db:
                db.execute("BEGIN IMMEDIATE")
                if db.execute("SELECT key FROM requests").fetchall() == keys:
                    insert(db, key, employee, request)
                    return True
