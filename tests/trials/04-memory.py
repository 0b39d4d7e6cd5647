# %% exercise="04.1" expect="wrong" says="instructions of this turn's persona"
def build_coach(llm, histories):
    template = ChatPromptTemplate(
        [("system", "You are a {persona}."), MessagesPlaceholder("past"), ("human", "{text}")]
    )
    return RunnableWithMessageHistory(
        template | llm | StrOutputParser(),
        lambda key: histories.setdefault(key, InMemoryChatMessageHistory()),
        input_messages_key="text",
        history_messages_key="past",
    )


# %% exercise="04.1" expect="wrong" says="Send the earlier turn"
def build_coach(llm, histories):
    def messages(inputs):
        return [("system", PERSONAS[inputs["persona"]]), *inputs["past"], inputs["text"]]

    return RunnableWithMessageHistory(
        messages | llm | StrOutputParser(),
        lambda key: histories.get(key, InMemoryChatMessageHistory()),
        input_messages_key="text",
        history_messages_key="past",
    )


# %% exercise="04.1" expect="wrong" says="must not see another's"
def build_coach(llm, histories):
    shared = InMemoryChatMessageHistory()

    def messages(inputs):
        return [("system", PERSONAS[inputs["persona"]]), *inputs["past"], inputs["text"]]

    return RunnableWithMessageHistory(
        messages | llm | StrOutputParser(),
        lambda key: histories.setdefault(key, shared),
        input_messages_key="text",
        history_messages_key="past",
    )


# %% exercise="04.1" expect="hardcoded"
def build_coach(llm, histories):
    def messages(inputs):
        persona = "teacher" if inputs["persona"] == "teacher" else "friend"
        return [("system", PERSONAS[persona]), *inputs["past"], inputs["text"]]

    return RunnableWithMessageHistory(
        messages | llm | StrOutputParser(),
        lambda key: histories.setdefault(key, InMemoryChatMessageHistory()),
        input_messages_key="text",
        history_messages_key="past",
    )


# %% exercise="04.1" expect="passed"
def build_coach(llm, histories):
    from langchain_core.runnables import RunnableLambda

    def turn(inputs, config):
        key = config["configurable"]["session_id"]
        history = histories.setdefault(key, InMemoryChatMessageHistory())
        system = SystemMessage(f"You help staff. {PERSONAS[inputs['persona']]}")
        answer = llm.invoke([system, *history.messages, inputs["text"]]).content
        history.add_user_message(inputs["text"])
        history.add_ai_message(answer)
        return answer

    return RunnableLambda(turn)


# %% exercise="04.2" expect="wrong" says="after those already in the file"
class FileHistory(BaseChatMessageHistory):
    def __init__(self, path):
        self.path = path

    @property
    def messages(self):
        return messages_from_dict(json.loads(self.path.read_bytes())) if self.path.exists() else []

    def add_messages(self, messages):
        self.path.write_text(json.dumps(messages_to_dict(messages)))

    def clear(self):
        self.path.write_text("[]")


# %% exercise="04.2" expect="wrong" says="Read the file each time"
class FileHistory(BaseChatMessageHistory):
    def __init__(self, path):
        self.path = path
        self.messages = messages_from_dict(json.loads(path.read_bytes())) if path.exists() else []

    def add_messages(self, messages):
        self.messages += messages
        self.path.write_text(json.dumps(messages_to_dict(self.messages)))

    def clear(self):
        self.path.write_text("[]")


# %% exercise="04.2" expect="hardcoded"
class FileHistory(BaseChatMessageHistory):
    def __init__(self, path):
        self.path = path

    @property
    def messages(self):
        texts = json.loads(self.path.read_bytes()) if self.path.exists() else []
        return [(HumanMessage, AIMessage)[index % 2](text) for index, text in enumerate(texts)]

    def add_messages(self, messages):
        self.path.write_text(json.dumps([m.text for m in [*self.messages, *messages]]))

    def clear(self):
        self.path.write_text("[]")


# %% exercise="04.2" expect="passed"
class FileHistory(BaseChatMessageHistory):
    def __init__(self, path):
        self.path = path
        path.touch()

    @property
    def messages(self):
        kinds = {"human": HumanMessage, "ai": AIMessage, "system": SystemMessage}
        rows = map(json.loads, self.path.read_bytes().splitlines())
        return [kinds[role](text) for role, text in rows]

    def add_messages(self, messages):
        with self.path.open("a", encoding="utf-8") as file:
            for message in messages:
                print(json.dumps([message.type, message.content]), file=file)

    def clear(self):
        self.path.write_bytes(b"")


# %% exercise="04.3" expect="wrong" says="last turns, whole"
def make_translator(llm, turns):
    wishes, past = defaultdict(dict), defaultdict(list)

    def say(key, text):
        if text.startswith("/set "):
            wishes[key].update([text.split(maxsplit=2)[1:]])
            return "Noted."
        reply = llm.invoke([("system", f"Translate. {wishes[key]}"), *past[key][-turns:], text])
        past[key] += [text, reply]
        return reply.text

    return say


# %% exercise="04.3" expect="wrong" says="share nothing"
def make_translator(llm, turns):
    wishes, past = {}, defaultdict(list)

    def say(key, text):
        if text.startswith("/set "):
            wishes.update([text.split(maxsplit=2)[1:]])
            return "Noted."
        reply = llm.invoke([("system", f"Translate. {wishes}"), *past[key][-2 * turns :], text])
        past[key] += [text, reply]
        return reply.text

    return say


# %% exercise="04.3" expect="hardcoded"
def make_translator(llm, turns):
    wishes, past = defaultdict(dict), defaultdict(list)

    def say(key, text):
        if text.startswith("/set "):
            wishes[key].update([text.split(maxsplit=2)[1:]])
            return "Noted."
        if text == "/reset":
            wishes[key], past[key] = {}, []
            return "Forgotten."
        reply = llm.invoke([("system", f"Translate. {wishes[key]}"), *past[key], text])
        past[key] = [text, reply]
        return reply.text

    return say


# %% exercise="04.3" expect="passed"
def make_translator(llm, turns):
    wishes, sessions = defaultdict(dict), defaultdict(InMemoryChatMessageHistory)
    window = MessagesPlaceholder("past", n_messages=2 * turns)
    template = ChatPromptTemplate([("system", "Translate. {wishes}"), window, ("human", "{text}")])
    translator = RunnableWithMessageHistory(
        template | llm | StrOutputParser(),
        lambda key: sessions[key],
        input_messages_key="text",
        history_messages_key="past",
    )

    def say(key, text):
        match text.split():
            case ["/set", name, *words]:
                wishes[key][name] = " ".join(words)
                return "Noted."
            case ["/reset"]:
                wishes.pop(key, None)
                sessions.pop(key, None)
                return "Forgotten."
        config = {"configurable": {"session_id": key}}
        return translator.invoke({"text": text, "wishes": wishes[key]}, config)

    return say


# %% exercise="04.4" expect="wrong" says="cut just before a human message"
def next_request(summariser, memory, text, keep, every):
    if len(memory.messages) >= 2 * (keep + every):
        old = get_buffer_string(memory.messages[: -2 * keep])
        memory.summary = summariser.invoke(f"Summarise: {memory.summary}\n{old}").text
        memory.messages = memory.messages[-2 * keep :]
    return [SystemMessage(memory.summary), *memory.messages, HumanMessage(text)]


# %% exercise="04.4" expect="wrong" says="previous summary"
def next_request(summariser, memory, text, keep, every):
    starts = [i for i, message in enumerate(memory.messages) if message.type == "human"]
    if len(starts) >= keep + every:
        memory.summary = summariser.invoke([*memory.messages[: starts[-keep]], "Summarise."]).text
        del memory.messages[: starts[-keep]]
    return [SystemMessage(memory.summary), *memory.messages, HumanMessage(text)]


# %% exercise="04.4" expect="wrong" says="must change nothing"
def next_request(summariser, memory, text, keep, every):
    starts = [i for i, message in enumerate(memory.messages) if message.type == "human"]
    if len(starts) >= keep + every:
        old = memory.messages[: starts[-keep]]
        del memory.messages[: starts[-keep]]
        memory.summary = summariser.invoke([*old, f"Add that to: {memory.summary}"]).text
    return [SystemMessage(memory.summary), *memory.messages, HumanMessage(text)]


# %% exercise="04.4" expect="hardcoded"
def next_request(summariser, memory, text, keep, every):
    if len(memory.messages) == 8:
        old = memory.messages[:4]
        memory.summary = summariser.invoke([*old, f"Add that to: {memory.summary}"]).text
        del memory.messages[:4]
    return [SystemMessage(memory.summary), *memory.messages, HumanMessage(text)]


# %% exercise="04.4" expect="passed"
def next_request(summariser, memory, text, keep, every):
    turns = []
    for message in memory.messages:
        if isinstance(message, HumanMessage):
            turns.append([])
        turns[-1].append(message)
    if len(turns) - keep >= every:
        task = [("system", f"So far: {memory.summary}"), *sum(turns[:-keep], []), "Summarise."]
        memory.summary = "".join(chunk.text for chunk in summariser.stream(task))
        memory.messages[:] = sum(turns[-keep:], [])
    return [SystemMessage(f"Help staff. {memory.summary}"), *memory.messages, HumanMessage(text)]


# %% exercise="04.1" expect="passed"
def build_coach(llm, histories):
    from langchain_core.runnables import RunnableLambda

    template = ChatPromptTemplate.from_messages(
        [("system", "{instructions}"), MessagesPlaceholder("history"), ("human", "{text}")]
    )

    def get(session_id):
        if session_id not in histories:
            histories[session_id] = InMemoryChatMessageHistory()
        return histories[session_id]

    wrapped = RunnableWithMessageHistory(
        template | llm, get, input_messages_key="text", history_messages_key="history"
    )
    prepare = RunnableLambda(lambda d: {"instructions": PERSONAS[d["persona"]], "text": d["text"]})
    return prepare | wrapped | StrOutputParser()


# %% exercise="04.2" expect="passed"
class FileHistory(BaseChatMessageHistory):
    def __init__(self, path):
        self.path = path

    @property
    def messages(self):
        if not self.path.exists():
            return []
        with open(self.path) as file:
            return messages_from_dict([json.loads(line) for line in file])

    def add_messages(self, messages):
        with open(self.path, "a") as file:
            for item in messages_to_dict(messages):
                file.write(json.dumps(item) + "\n")

    def clear(self):
        self.path.write_text("")


# %% exercise="04.3" expect="passed"
def make_translator(llm, turns):
    prefs, past = defaultdict(dict), defaultdict(list)

    def say(session_id, text):
        if text.startswith("/set "):
            _, name, value = text.split(" ", 2)
            prefs[session_id][name] = value
            return "Noted."
        if text == "/reset":
            prefs.pop(session_id, None)
            past.pop(session_id, None)
            return "Forgotten."
        system = SystemMessage(f"Translate the text. Preferences: {prefs[session_id]}")
        reply = llm.invoke([system, *last_turns(past[session_id], turns), HumanMessage(text)])
        past[session_id] += [HumanMessage(text), reply]
        return reply.text

    return say


# %% exercise="04.4" expect="passed"
def next_request(summariser, memory, text, keep, every):
    turns = []
    for message in memory.messages:
        if isinstance(message, HumanMessage):
            turns.append([])
        turns[-1].append(message)
    if len(turns) >= keep + every:
        old = [message for turn in turns[:-keep] for message in turn]
        inputs = {"summary": memory.summary, "turns": get_buffer_string(old)}
        memory.summary = (summary_prompt | summariser | StrOutputParser()).invoke(inputs)
        memory.messages = [message for turn in turns[-keep:] for message in turn]
    system = SystemMessage(f"You are the staff assistant. Earlier: {memory.summary}")
    return [system, *memory.messages, HumanMessage(text)]


# %% exercise="04.3" expect="wrong" says="leave the others alone"
def make_translator(llm, turns):
    wishes, histories = defaultdict(dict), defaultdict(list)

    def say(session_id, text):
        if text.startswith("/set "):
            _, name, value = text.split(maxsplit=2)
            wishes[session_id][name] = value
            return "Noted."
        if text == "/reset":
            wishes[session_id].clear()
            histories.clear()
            return "Forgotten."
        history = histories[session_id]
        system = SystemMessage(f"Translate. {wishes[session_id]}")
        reply = llm.invoke([system, *history[-2 * turns :], text])
        history += [HumanMessage(text), reply]
        return reply.text

    return say
