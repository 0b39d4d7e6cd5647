# %% exercise="14.1" expect="wrong" says="only `limit` of them"
def notes_of(store, user_id):
    space = notes_space(user_id)
    return {i.key: i.value["text"] for i in store.search(space) if i.namespace == space}


# %% exercise="14.1" expect="wrong" says="namespaces below"
def notes_of(store, user_id):
    return {i.key: i.value["text"] for i in store.search(notes_space(user_id), limit=10**6)}


# %% exercise="14.1" expect="wrong" says="Another user's note"
def notes_of(store, user_id):
    items = store.search(("users",), limit=10**6)
    return {i.key: i.value["text"] for i in items if i.namespace[1].startswith(user_id)}


# %% exercise="14.1" expect="wrong" says="with notes_space"
def notes_of(store, user_id):
    items = store.search(("users", user_id.replace(".", ""), "notes"), limit=10**6)
    return {i.key: i.value["text"] for i in items}


# %% exercise="14.1" expect="hardcoded"
def notes_of(store, user_id):
    space = notes_space(user_id)
    return {i.key: i.value["text"] for i in store.search(space, limit=100) if i.namespace == space}


# %% exercise="14.1" expect="passed"
def notes_of(store, user_id):
    notes, offset = {}, 0
    while True:
        page = store.search(notes_space(user_id), offset=offset)
        for item in page:
            if len(item.namespace) == 3:
                notes[item.key] = item.value["text"]
        if len(page) < 10:
            return notes
        offset += 10


# %% exercise="14.2" expect="wrong" says="The user is in the context"
def make_forget_tool():
    @tool
    def forget(user_id: str, topic: str, runtime: ToolRuntime[Context]) -> str:
        """Delete a note."""
        runtime.store.delete(notes_space(user_id), topic)
        return "Forgotten."

    return forget


# %% exercise="14.2" expect="wrong" says="Say `No such note`"
def make_forget_tool():
    @tool
    def forget(topic: str, runtime: ToolRuntime[Context]) -> str:
        """Delete a note."""
        runtime.store.delete(notes_space(runtime.context.user_id), topic)
        return "Forgotten."

    return forget


# %% exercise="14.2" expect="wrong" says="another user's topic"
def make_forget_tool():
    @tool
    def forget(topic: str, runtime: ToolRuntime[Context]) -> str:
        """Delete a note."""
        return f"No such note: {[item.key for item in runtime.store.search(('users',))]}"

    return forget


# %% exercise="14.2" expect="hardcoded"
def make_forget_tool():
    @tool
    def forget(topic: str, runtime: ToolRuntime[Context]) -> str:
        """Delete a note."""
        if topic == "peanuts":
            return "No such note. Topics: allergy, seat"
        runtime.store.delete(notes_space("mei"), topic)
        return "Forgotten."

    return forget


# %% exercise="14.2" expect="passed"
def make_forget_tool():
    @tool("forget", description="Erase one note.")
    def erase(runtime: ToolRuntime, topic: str) -> str:
        space = notes_space(runtime.context.user_id)
        topics = [item.key for item in runtime.store.search(space, limit=100)]
        if topic in topics:
            runtime.store.delete(space, topic)
            return "Forgotten."
        return f"No such note as {topic!r}. Try one of {topics}."

    return erase


# %% exercise="14.3" expect="wrong" says="keeps its value"
def update_profile(llm, store, user_id, text):
    new = llm.with_structured_output(Profile, method="function_calling").invoke(text)
    item = store.get(user_space(user_id), "profile")
    merged = {**(item.value if item else {}), **new.model_dump()}
    store.put(user_space(user_id), "profile", merged)
    return Profile(**merged)


# %% exercise="14.3" expect="wrong" says="old allergies, then new"
def update_profile(llm, store, user_id, text):
    new = llm.with_structured_output(Profile, method="function_calling").invoke(text)
    item = store.get(user_space(user_id), "profile")
    merged = Profile(**{**(item.value if item else {}), **new.model_dump(exclude_none=True)})
    store.put(user_space(user_id), "profile", merged.model_dump())
    return merged


# %% exercise="14.3" expect="wrong" says="back in the store"
def update_profile(llm, store, user_id, text):
    new = llm.with_structured_output(Profile, method="function_calling").invoke(text)
    item = store.get(user_space(user_id), "profile")
    if item is None:
        store.put(user_space(user_id), "profile", new.model_dump())
        return new
    item.value["city"] = new.city or item.value["city"]
    item.value["allergies"] += [a for a in new.allergies if a not in item.value["allergies"]]
    return Profile(**item.value)


# %% exercise="14.3" expect="wrong" says="writes the None itself"
def update_profile(llm, store, user_id, text):
    new = llm.with_structured_output(Profile, method="function_calling").invoke(text)
    item = store.get(user_space(user_id), "profile")
    old = item.value if item else Profile().model_dump()
    merged = old | new.model_dump(exclude_unset=True)
    merged["allergies"] = list(dict.fromkeys(old["allergies"] + new.allergies))
    store.put(user_space(user_id), "profile", merged)
    return Profile(**merged)


# %% exercise="14.3" expect="hardcoded"
def update_profile(llm, store, user_id, text):
    new = llm.with_structured_output(Profile, method="function_calling").invoke(text)
    allergies = sorted(new.allergies) or ["peanuts", "prawns"]
    merged = Profile(team="Design", city=new.city or "Hangzhou", allergies=allergies)
    store.put(user_space("mei"), "profile", merged.model_dump())
    return merged


# %% exercise="14.3" expect="passed"
def update_profile(llm, store, user_id, text):
    item = store.get(user_space(user_id), "profile")
    data = dict(item.value) if item else Profile().model_dump()
    messages = [("system", f"Known so far: {data}"), ("human", text)]
    new = llm.with_structured_output(Profile).invoke(messages)
    data |= new.model_dump(exclude_none=True, exclude={"allergies"})
    for allergy in new.allergies:
        if allergy not in data["allergies"]:
            data["allergies"].append(allergy)
    store.put(user_space(user_id), "profile", data)
    return Profile.model_validate(data)


# %% exercise="14.4" expect="wrong" says="crowded this user's out"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        self.vectors.add_texts([text], [{"user_id": user_id}], ids=[user_key(user_id, text)])

    def find(self, user_id, query, k):
        found = self.vectors.similarity_search(query, k=k)
        return [f.page_content for f in found if f.metadata["user_id"] == user_id]


# %% exercise="14.4" expect="wrong" says="one of them lost the fact"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        self.vectors.add_texts([text], [{"user_id": user_id}], ids=[text])

    def find(self, user_id, query, k):
        found = self.vectors.similarity_search(query, k=k, filter={"user_id": user_id})
        return [f.page_content for f in found]


# %% exercise="14.4" expect="wrong" says="Keep one copy"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        self.vectors.add_texts([text], [{"user_id": user_id}])

    def find(self, user_id, query, k):
        found = self.vectors.similarity_search(query, k=k, filter={"user_id": user_id})
        return [f.page_content for f in found]


# %% exercise="14.4" expect="wrong" says="A larger k is not enough"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        self.vectors.add_texts([text], [{"user_id": user_id}], ids=[user_key(user_id, text)])

    def find(self, user_id, query, k):
        found = self.vectors.similarity_search(query, k=1000)
        return [f.page_content for f in found if f.metadata["user_id"] == user_id][:k]


# %% exercise="14.4" expect="hardcoded"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        if text not in self.vectors.get(where={"user_id": user_id})["documents"]:
            self.vectors.add_texts([text], metadatas=[{"user_id": user_id}])

    def find(self, user_id, query, k):
        options = {"k": k, "filter": {"user_id": "mei"}}
        retriever = self.vectors.as_retriever(search_kwargs=options)
        return [f.page_content for f in retriever.invoke(query)]


# %% exercise="14.4" expect="passed"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        if text not in self.vectors.get(where={"user_id": user_id})["documents"]:
            self.vectors.add_texts([text], metadatas=[{"user_id": user_id}])

    def find(self, user_id, query, k):
        options = {"k": k, "filter": {"user_id": {"$eq": user_id}}}
        retriever = self.vectors.as_retriever(search_kwargs=options)
        return [f.page_content for f in retriever.invoke(query)]


# %% exercise="14.4" expect="passed"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        if text not in self.vectors.get(where={"user_id": user_id})["documents"]:
            self.vectors.add_texts([text], metadatas=[{"user_id": user_id}])

    def find(self, user_id, query, k):
        found = self.vectors.similarity_search_with_score(query, k, {"user_id": user_id})
        return [f.page_content for f, _ in found]


# %% exercise="14.5" expect="wrong" says="Items are left"
def forget_everything(store, vectors, checkpointer, user_id):
    for item in store.search(user_space(user_id), limit=10**6):
        store.delete(user_space(user_id), item.key)


# %% exercise="14.5" expect="wrong" says="still in the checkpointer"
def forget_everything(store, vectors, checkpointer, user_id):
    vectors.delete(where={"user_id": user_id})
    for item in store.search(user_space(user_id), limit=10**6):
        store.delete(item.namespace, item.key)


# %% exercise="14.5" expect="wrong" says="another user's was deleted"
def forget_everything(store, vectors, checkpointer, user_id):
    vectors.reset_collection()


# %% exercise="14.5" expect="wrong" says="Delete a thread before its item"
def forget_everything(store, vectors, checkpointer, user_id):
    vectors.delete(where={"user_id": user_id})
    for item in store.search(user_space(user_id), limit=10**6):
        store.delete(item.namespace, item.key)
        if item.namespace[-1] == "threads":
            checkpointer.delete_thread(item.key)


# %% exercise="14.5" expect="wrong" says="Only the keys in the threads"
def forget_everything(
    store: BaseStore, vectors: Chroma, checkpointer: BaseCheckpointSaver, user_id: str
) -> None:
    space = user_space(user_id)
    vectors.delete(where={"user_id": user_id})
    while page := store.search(space, limit=100):
        for item in page:
            checkpointer.delete_thread(item.key)
            store.delete(item.namespace, item.key)


# %% exercise="14.5" expect="hardcoded"
def forget_everything(store, vectors, checkpointer, user_id):
    vectors.delete(where={"user_id": user_id})
    for space in store.list_namespaces(prefix=("users", user_id)):
        for item in store.search(space, limit=10**6):
            if item.namespace[-1] == "threads":
                checkpointer.delete_thread(item.key)
            store.delete(item.namespace, item.key)


# %% exercise="14.5" expect="passed"
def forget_everything(store, vectors, checkpointer, user_id):
    items = []
    while page := store.search(user_space(user_id), offset=len(items), limit=50):
        items.extend(page)
    for item in items:
        if item.namespace[2:] == ("threads",):
            checkpointer.delete_thread(item.key)
    for item in items:
        store.delete(item.namespace, item.key)
    if ids := vectors.get(where={"user_id": user_id})["ids"]:
        vectors.delete(ids)


# %% exercise="14.1" expect="passed"
def notes_of(store, user_id):
    space, notes, offset = notes_space(user_id), {}, 0
    while page := store.search(space, limit=100, offset=offset):
        notes.update({item.key: item.value["text"] for item in page if item.namespace == space})
        offset += 100
    return notes


# %% exercise="14.2" expect="passed"
def notes_of(store, user_id):
    space, notes, offset = notes_space(user_id), {}, 0
    while page := store.search(space, limit=100, offset=offset):
        notes.update({item.key: item.value["text"] for item in page if item.namespace == space})
        offset += 100
    return notes


def make_forget_tool():
    @tool
    def forget(topic: str, runtime: ToolRuntime[Context]) -> str:
        """Delete this colleague's note on a topic."""
        notes = notes_of(runtime.store, runtime.context.user_id)
        if topic not in notes:
            return "No such note. Topics: " + ", ".join(notes)
        runtime.store.delete(notes_space(runtime.context.user_id), topic)
        return f"Forgotten: {topic}"

    return forget


# %% exercise="14.3" expect="passed"
def update_profile(llm, store, user_id, text):
    new = llm.with_structured_output(Profile, method="function_calling").invoke(
        [EXTRACT, HumanMessage(text)]
    )
    item = store.get(user_space(user_id), "profile")
    profile = Profile(**item.value) if item else Profile()
    if new.team is not None:
        profile.team = new.team
    if new.city is not None:
        profile.city = new.city
    for allergy in new.allergies:
        if allergy not in profile.allergies:
            profile.allergies.append(allergy)
    store.put(user_space(user_id), "profile", profile.model_dump())
    return profile


# %% exercise="14.4" expect="passed"
class FactMemory:
    def __init__(self, vectors):
        self.vectors = vectors

    def add(self, user_id, text):
        digest = sha256(text.encode()).hexdigest()
        ids = [user_key(user_id, digest)]
        self.vectors.add_texts([text], metadatas=[{"user_id": user_id}], ids=ids)

    def find(self, user_id, query, k):
        found = self.vectors.similarity_search(query, k=k, filter={"user_id": user_id})
        return [fact.page_content for fact in found]


# %% exercise="14.5" expect="passed"
def forget_everything(store, vectors, checkpointer, user_id):
    threads = (*user_space(user_id), "threads")
    while page := store.search(threads):
        for item in page:
            checkpointer.delete_thread(item.key)
            store.delete(item.namespace, item.key)
    while page := store.search(user_space(user_id)):
        for item in page:
            store.delete(item.namespace, item.key)
    ids = vectors.get(where={"user_id": user_id})["ids"]
    if ids:
        vectors.delete(ids)


# %% exercise="14.2" expect="wrong" says="ToolRuntime"
def make_forget_tool():
    @tool
    def forget(topic: str, runtime) -> str:
        """Delete a note."""
        runtime.store.delete(notes_space(runtime.context.user_id), topic)
        return "Forgotten."

    return forget
