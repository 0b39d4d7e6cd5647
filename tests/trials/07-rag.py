# %% exercise="07.1" expect="wrong" says="without its folder"
def load_chunks(path, size):
    splitter = RecursiveCharacterTextSplitter(chunk_size=size, chunk_overlap=0)
    return splitter.split_documents(TextLoader(path, encoding="utf-8").load())


# %% exercise="07.1" expect="wrong" says="with its own sentence"
def load_chunks(path, size):
    marks = ["。", "？", "！", ". ", "? ", "! ", ""]
    splitter = RecursiveCharacterTextSplitter(marks, chunk_size=size, chunk_overlap=0)
    return splitter.create_documents([path.read_text("utf-8")], [{"source": path.name}])


# %% exercise="07.1" expect="wrong" says="The point in 1.5"
def load_chunks(path, size):
    marks = [*"。？！.?!", ""]
    splitter = RecursiveCharacterTextSplitter(marks, "end", chunk_size=size, chunk_overlap=0)
    return splitter.create_documents([path.read_text("utf-8")], [{"source": path.name}])


# %% exercise="07.1" expect="hardcoded"
def load_chunks(path, size):
    marks = ["。", "？", ". ", ""]
    splitter = RecursiveCharacterTextSplitter(marks, "end", chunk_size=size, chunk_overlap=0)
    return splitter.create_documents([path.read_text("utf-8")], [{"source": path.name}])


# %% exercise="07.1" expect="passed"
def load_chunks(path, size):
    texts = [""]
    for sentence in re.split(r"(?<=[。？！])|(?<=[.?!]\s)", path.read_text("utf-8")):
        if len(texts[-1] + sentence) <= size:
            texts[-1] += sentence
        else:
            texts += [sentence[start : start + size] for start in range(0, len(sentence), size)]
    return [Document(text, metadata={"source": path.name}) for text in texts if text]


# %% exercise="07.1" expect="passed"
def load_chunks(path, size):
    marks = ["! ", "? ", ". ", "！", "？", "。", "\n", " ", ""]
    splitter = RecursiveCharacterTextSplitter(marks, "end", chunk_size=size, chunk_overlap=0)
    return splitter.create_documents([path.read_text("utf-8")], [{"source": path.name}])


# %% exercise="07.2" expect="wrong" says="best first"
def make_search(embedder, texts):
    vectors = np.array(embedder.embed_documents(texts))

    def search(question, k):
        scores = vectors @ embedder.embed_query(question)
        return [(texts[i], scores[i]) for i in np.argsort(scores)[:k]]

    return search


# %% exercise="07.2" expect="wrong" says="not for each search"
def make_search(embedder, texts):
    def search(question, k):
        scores = np.array(embedder.embed_documents(texts)) @ embedder.embed_query(question)
        return [(texts[i], scores[i]) for i in np.argsort(-scores)[:k]]

    return search


# %% exercise="07.2" expect="hardcoded"
def make_search(embedder, texts):
    embedder.embed_documents(texts)

    def search(question, k):
        embedder.embed_query(question)
        return [("hotel limit", 1.0), ("hotel breakfast", 0.5)]

    return search


# %% exercise="07.2" expect="passed"
def make_search(embedder, texts):
    vectors = {text: embedder.embed_documents([text])[0] for text in texts}

    def search(question, k):
        asked = embedder.embed_query(question)
        scores = {text: round(np.dot(vector, asked), 2) for text, vector in vectors.items()}
        return [(text, scores[text]) for text in sorted(scores, key=scores.get)[::-1][:k]]

    return search


# %% exercise="07.3" expect="wrong" says="again must change nothing"
def index_file(store, source, texts):
    store.add_texts(texts, [{"source": source} for _ in texts])


# %% exercise="07.3" expect="wrong" says="no longer has"
def index_file(store, source, texts):
    ids = [f"{source}:{n}" for n in range(len(texts))]
    store.add_texts(texts, [{"source": source} for _ in texts], ids=ids)


# %% exercise="07.3" expect="wrong" says="the others alone"
def index_file(store, source, texts):
    store.reset_collection()
    store.add_texts(texts, [{"source": source} for _ in texts])


# %% exercise="07.3" expect="wrong" says="keep it for both"
def index_file(store, source, texts):
    store.delete(where={"source": source})
    store.add_texts(texts, [{"source": source} for _ in texts], ids=texts)


# %% exercise="07.3" expect="hardcoded"
def index_file(store, source, texts):
    store.delete([f"{source}:{n}" for n in range(3)])
    ids = [f"{source}:{n}" for n in range(len(texts))]
    store.add_texts(texts, [{"source": source} for _ in texts], ids=ids)


# %% exercise="07.3" expect="passed"
def index_file(store, source, texts):
    old = store.get(where={"source": source})["ids"]
    store.add_texts(texts, [{"source": source} for _ in texts])
    if old:
        store.delete(old)


# %% exercise="07.4" expect="wrong" says="small is near"
def near_enough(store, question, k, max_distance, sources=None):
    scored = store.similarity_search_with_score(question, k)
    return [chunk for chunk, score in scored if score >= max_distance]


# %% exercise="07.4" expect="wrong" says="Filter in the search"
def near_enough(store, question, k, max_distance, sources=None):
    scored = store.similarity_search_with_score(question, k)
    near = [chunk for chunk, score in scored if score <= max_distance]
    return [chunk for chunk in near if sources is None or chunk.metadata["source"] in sources]


# %% exercise="07.4" expect="wrong" says="permits no file"
def near_enough(store, question, k, max_distance, sources=None):
    where = {"source": {"$in": sources}} if sources else None
    scored = store.similarity_search_with_score(question, k, where)
    return [chunk for chunk, score in scored if score <= max_distance]


# %% exercise="07.4" expect="hardcoded"
def near_enough(store, question, k, max_distance, sources=None):
    if sources == []:
        return []
    return store.similarity_search(question, min(k, 2), sources and {"source": {"$in": sources}})


# %% exercise="07.4" expect="passed"
def near_enough(store, question, k, max_distance, sources=None):
    filters = [None] if sources is None else [{"source": name} for name in sources]
    scored = [
        p for where in filters for p in store.similarity_search_with_score(question, k, where)
    ]
    scored.sort(key=lambda pair: pair[1])
    return [chunk for chunk, distance in scored[:k] if not distance > max_distance]


# %% exercise="07.5" expect="wrong" says="not its repr"
def build_rag(retriever, llm):
    prompt = ChatPromptTemplate.from_template("{sources}\n{question}")
    start = RunnableParallel(question=RunnablePassthrough(), sources=retriever)
    return start.assign(answer=prompt | llm | StrOutputParser())


# %% exercise="07.5" expect="wrong" says="belongs to no passage"
def build_rag(retriever, llm):
    def answer(question):
        found = retriever.invoke(question)
        context = "\n".join(f"[{n}] {p.page_content}" for n, p in enumerate(found, 1))
        reply = llm.invoke(f"Cite like [1].\n{context}\n{question}").text
        numbers = map(int, re.findall(r"\[(\d+)\]", reply))
        return {"answer": reply, "sources": {n: found[n - 1] for n in numbers if n <= len(found)}}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="wrong" says="do not call the model"
def build_rag(retriever, llm):
    def answer(question):
        found = list(enumerate(retriever.invoke(question), 1))
        context = "\n".join(f"[{n}] {p.page_content}" for n, p in found)
        reply = llm.invoke(f"Cite like [1].\n{context}\n{question}").text
        return {"answer": reply, "sources": {n: p for n, p in found if f"[{n}]" in reply}}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="hardcoded"
def build_rag(retriever, llm):
    def answer(question):
        found = list(enumerate(retriever.invoke(question), 1))
        if not found:
            return {"answer": "Not in the policy.", "sources": {}}
        context = "\n".join(f"[{n}] {p.page_content}" for n, p in found)
        reply = llm.invoke(f"Cite like [1].\n{context}\n{question}").text
        return {"answer": reply, "sources": {n: p for n, p in found[:2] if f"[{n}]" in reply}}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="passed"
def build_rag(retriever, llm):
    def context(state):
        return "\n".join(f"[{n + 1}]\n{p.page_content}" for n, p in enumerate(state["found"]))

    def sources(state):
        numbers = map(int, re.findall(r"\[(\d+)\]", state["answer"]))
        return {n: state["found"][n - 1] for n in numbers if 0 < n <= len(state["found"])}

    prompt = ChatPromptTemplate.from_template("{question}\nCite like [2].\n{context}")
    answer = (
        RunnablePassthrough.assign(context=context)
        .assign(answer=prompt | llm | StrOutputParser())
        .assign(sources=sources)
    )
    return {"question": RunnablePassthrough(), "found": retriever} | RunnableBranch(
        (lambda state: bool(state["found"]), answer),
        lambda _: {"answer": "Not in the policy.", "sources": {}},
    )


# %% exercise="07.1" expect="passed"
def load_chunks(path: Path, size: int) -> list[Document]:
    document = Document(path.read_text(encoding="utf-8"), metadata={"source": path.name})
    splitter = RecursiveCharacterTextSplitter(
        chunk_size=size,
        chunk_overlap=0,
        separators=["\n\n", "\n", "。", "？", "！", ". ", "? ", "! ", " ", ""],
        keep_separator="end",
    )
    return splitter.split_documents([document])


# %% exercise="07.2" expect="passed"
def make_search(embedder, texts):
    vectors = np.array(embedder.embed_documents(texts))

    def search(question, k):
        scores = vectors @ embedder.embed_query(question)
        return [(texts[i], scores[i]) for i in np.argsort(-scores)[:k]]

    return search


# %% exercise="07.3" expect="passed"
def index_file(store: Chroma, source: str, texts: list[str]) -> None:
    store.delete(where={"source": source})
    documents = [Document(text, metadata={"source": source}) for text in texts]
    store.add_documents(documents, ids=[f"{source}:{n}" for n in range(len(texts))])


# %% exercise="07.4" expect="passed"
def near_enough(store, question, k, max_distance, sources=None):
    if sources == []:
        return []
    where = {"source": {"$in": sources}} if sources else None
    found = store.similarity_search_with_score(question, k=k, filter=where)
    return [chunk for chunk, distance in found if distance <= max_distance]


# %% exercise="07.5" expect="passed"
def build_rag(retriever, llm):
    template = ChatPromptTemplate.from_messages(
        [
            ("system", "Answer from the passages, and cite them like [1].\n\n{context}"),
            ("human", "{question}"),
        ]
    )

    def finish(state):
        numbers = [int(n) for n in re.findall(r"\[(\d+)\]", state["answer"])]
        passages = state["passages"]
        sources = {n: passages[n - 1] for n in numbers if 1 <= n <= len(passages)}
        return {"answer": state["answer"], "sources": sources}

    answering = (
        RunnablePassthrough.assign(context=lambda state: numbered(state["passages"]))
        | RunnablePassthrough.assign(answer=template | llm | StrOutputParser())
        | finish
    )
    return RunnableParallel(question=RunnablePassthrough(), passages=retriever) | RunnableBranch(
        (lambda state: state["passages"], answering),
        lambda _: {"answer": "Not in the policy.", "sources": {}},
    )


# %% exercise="07.4" expect="wrong" says="search every file"
def near_enough(store, question, k, max_distance, sources=None):
    if not sources:
        return []
    where = {"source": {"$in": sources}} if sources else None
    found = store.similarity_search_with_score(question, k=k, filter=where)
    return [chunk for chunk, distance in found if distance <= max_distance]


# %% exercise="07.1" expect="wrong" says="followed by a line break"
def load_chunks(path, size):
    marks = ["。", "？", "！", ". ", "? ", "! ", " ", ""]
    splitter = RecursiveCharacterTextSplitter(marks, "end", chunk_size=size, chunk_overlap=0)
    return splitter.create_documents([path.read_text("utf-8")], [{"source": path.name}])


# %% exercise="07.4" expect="wrong" says="Fetching extra chunks"
def near_enough(store, question, k, max_distance, sources=None):
    scored = store.similarity_search_with_score(question, k * 5)
    near = [chunk for chunk, distance in scored if distance <= max_distance]
    return [chunk for chunk in near if sources is None or chunk.metadata["source"] in sources][:k]


# %% exercise="07.4" expect="wrong" says="Fetching extra chunks"
def near_enough(store, question, k, max_distance, sources=None):
    scored = store.similarity_search_with_score(question, 100)
    near = [chunk for chunk, distance in scored if distance <= max_distance]
    return [chunk for chunk in near if sources is None or chunk.metadata["source"] in sources][:k]


# %% exercise="07.4" expect="passed"
def near_enough(store, question, k, max_distance, sources=None):
    scored = store.similarity_search_with_score(question, len(store.get()["ids"]))
    near = [chunk for chunk, distance in scored if distance <= max_distance]
    return [chunk for chunk in near if sources is None or chunk.metadata["source"] in sources][:k]


# %% exercise="07.5" expect="wrong" says="Ask the model to cite"
def build_rag(retriever, llm):
    def answer(question):
        found = retriever.invoke(question)
        if not found:
            return {"answer": "Not in the policy.", "sources": {}}
        reply = llm.invoke(f"Answer from these passages alone.\n{numbered(found)}\n{question}").text
        cited = {n: p for n, p in enumerate(found, 1) if f"[{n}]" in reply}
        return {"answer": reply, "sources": cited}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="wrong" says="with their metadata"
def build_rag(retriever, llm):
    def answer(question):
        found = retriever.invoke(question)
        if not found:
            return {"answer": "Not in the policy.", "sources": {}}
        reply = llm.invoke(f"Cite like [1].\n{numbered(found)}\n{question}").text
        cited = {n: Document(p.page_content) for n, p in enumerate(found, 1) if f"[{n}]" in reply}
        return {"answer": reply, "sources": cited}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="passed"
def build_rag(retriever, llm):
    def answer(question):
        found = retriever.invoke(question)
        if not found:
            return {"answer": "Not in the policy.", "sources": {}}
        reply = llm.invoke(
            f"Cite the passages that you use by number.\n{numbered(found)}\n{question}"
        ).text
        cited = {n: p for n, p in enumerate(found, 1) if f"[{n}]" in reply}
        return {"answer": reply, "sources": cited}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="passed"
def build_rag(retriever, llm):
    def answer(question):
        found = retriever.invoke(question)
        if not found:
            return {"answer": "Not in the policy.", "sources": {}}
        reply = llm.invoke(
            f"After each claim, write its passage as [n].\n{numbered(found)}\n{question}"
        ).text
        cited = {n: p for n, p in enumerate(found, 1) if f"[{n}]" in reply}
        return {"answer": reply, "sources": cited}

    return RunnableLambda(answer)


# %% exercise="07.5" expect="passed"
def build_rag(retriever, llm):
    def answer(question):
        found = retriever.invoke(question)
        if not found:
            return {"answer": "Not in the policy.", "sources": {}}
        reply = llm.invoke(f"请用方括号标出所用片段的编号。\n{numbered(found)}\n{question}").text
        cited = {n: p for n, p in enumerate(found, 1) if f"[{n}]" in reply}
        return {"answer": reply, "sources": cited}

    return RunnableLambda(answer)
