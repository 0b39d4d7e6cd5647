# %% exercise="18.1" expect="wrong" says="as typed"
def build_chat_rag(retriever, llm, saver):
    def respond(state):
        *earlier, new = state["messages"]
        window = earlier[-4:]
        query = standalone(llm, window, new.text) if window else new.text
        rules = SystemMessage("\n".join(p.page_content for p in retriever.invoke(query)))
        return {"messages": [llm.invoke([rules, *window, query])]}

    return StateGraph(MessagesState).add_node(respond).add_edge(START, "respond").compile(saver)


# %% exercise="18.1" expect="wrong" says="Store only"
def build_chat_rag(retriever, llm, saver):
    def respond(state):
        *earlier, new = state["messages"]
        window = earlier[-4:]
        query = standalone(llm, window, new.text) if window else new.text
        rules = SystemMessage("\n".join(p.page_content for p in retriever.invoke(query)))
        return {"messages": [rules, llm.invoke([rules, *window, new])]}

    return StateGraph(MessagesState).add_node(respond).add_edge(START, "respond").compile(saver)


# %% exercise="18.1" expect="wrong" says="two whole earlier turns"
def build_chat_rag(retriever, llm, saver):
    def respond(state):
        *earlier, new = state["messages"]
        window = earlier[-2:]
        query = standalone(llm, window, new.text) if window else new.text
        rules = SystemMessage("\n".join(p.page_content for p in retriever.invoke(query)))
        return {"messages": [llm.invoke([rules, *window, new])]}

    return StateGraph(MessagesState).add_node(respond).add_edge(START, "respond").compile(saver)


# %% exercise="18.1" expect="wrong" says="one call on a first turn"
def build_chat_rag(retriever, llm, saver):
    def respond(state):
        *earlier, new = state["messages"]
        window = earlier[-4:]
        query = standalone(llm, window, new.text)
        rules = SystemMessage("\n".join(p.page_content for p in retriever.invoke(query)))
        return {"messages": [llm.invoke([rules, *window, new])]}

    return StateGraph(MessagesState).add_node(respond).add_edge(START, "respond").compile(saver)


# %% exercise="18.1" expect="hardcoded"
def build_chat_rag(retriever, llm, saver):
    def respond(state):
        *earlier, new = state["messages"]
        window = earlier[2:] if len(earlier) > 4 else earlier
        query = standalone(llm, window, new.text) if window else new.text
        rules = SystemMessage("\n".join(p.page_content for p in retriever.invoke(query)))
        return {"messages": [llm.invoke([rules, *window, new])]}

    return StateGraph(MessagesState).add_node(respond).add_edge(START, "respond").compile(saver)


# %% exercise="18.1" expect="passed"
class Chat(MessagesState):
    found: list[Document]


def build_chat_rag(retriever, llm, saver):
    def find(state):
        query = state["messages"][-1].text
        if len(state["messages"]) > 1:
            query = llm.invoke([*state["messages"][-5:], "Make that question stand alone."]).content
        return {"found": retriever.invoke(query)}

    def write(state):
        context = "\n".join(p.page_content for p in state["found"])
        reply = llm.invoke([("system", context), *state["messages"][-5:]])
        return {"messages": AIMessage(reply.text)}

    builder = StateGraph(Chat).add_sequence([find, write]).add_edge(START, "find")
    return builder.compile(checkpointer=saver)


# %% exercise="18.2" expect="wrong" says="during this turn"
def make_reader(retriever, llm):
    seen = {}

    @tool
    def search_handbook(query: str) -> str:
        """Look up company rules."""
        found = retriever.invoke(query)
        seen.update({label(p): p for p in found})
        return labelled(found) or "No passages found."

    agent = create_agent(llm, [search_handbook], checkpointer=InMemorySaver())

    def ask(chat, question):
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": chat}})
        return {"answer": state["messages"][-1].content, "read": list(seen.values())}

    return ask


# %% exercise="18.2" expect="wrong" says="finds nothing"
def make_reader(retriever, llm):
    seen = {}

    @tool
    def search_handbook(query: str) -> str:
        """Look up company rules."""
        found = retriever.invoke(query)
        seen.update({label(p): p for p in found})
        return labelled(found)

    agent = create_agent(llm, [search_handbook], checkpointer=InMemorySaver())

    def ask(chat, question):
        seen.clear()
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": chat}})
        return {"answer": state["messages"][-1].content, "read": list(seen.values())}

    return ask


# %% exercise="18.2" expect="wrong" says="history of its own"
def make_reader(retriever, llm):
    seen = {}

    @tool
    def search_handbook(query: str) -> str:
        """Look up company rules."""
        found = retriever.invoke(query)
        seen.update({label(p): p for p in found})
        return labelled(found) or "No passages found."

    agent = create_agent(llm, [search_handbook], checkpointer=InMemorySaver())

    def ask(chat, question):
        seen.clear()
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": "1"}})
        return {"answer": state["messages"][-1].content, "read": list(seen.values())}

    return ask


# %% exercise="18.2" expect="wrong" says="only then"
def make_reader(retriever, llm):
    seen = {}

    @tool
    def search_handbook(query: str) -> str:
        """Look up company rules."""
        found = retriever.invoke(query)
        seen.update({label(p): p for p in found})
        return labelled(found) or "No passages found."

    agent = create_agent(llm, [search_handbook], checkpointer=InMemorySaver())

    def ask(chat, question):
        seen.clear()
        retriever.invoke(question)
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": chat}})
        return {"answer": state["messages"][-1].content, "read": list(seen.values())}

    return ask


# %% exercise="18.2" expect="hardcoded"
def make_reader(retriever, llm):
    seen = {}

    @tool
    def search_handbook(query: str) -> str:
        """Look up company rules."""
        found = retriever.invoke(query)
        seen.update({label(p): p for p in found})
        return labelled(found) or "No passages found."

    agent = create_agent(llm, [search_handbook], checkpointer=InMemorySaver())

    def ask(chat, question):
        seen.clear()
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": chat}})
        return {"answer": state["messages"][-1].content, "read": list(seen.values())[:2]}

    return ask


# %% exercise="18.2" expect="passed"
def make_reader(retriever, llm):
    seen = {}

    @tool
    def search_handbook(query: str) -> str:
        """Look up company rules."""
        found = retriever.invoke(query)
        seen.update({label(p): p for p in found})
        return labelled(found) or "No passages found."

    agent = create_agent(llm, [search_handbook], checkpointer=InMemorySaver())

    def ask(chat, question):
        seen.clear()
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": chat}})
        return {"answer": state["messages"][-1].content, "read": list(seen.values())}

    return ask


# %% exercise="18.3" expect="wrong" says="original question"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = []
    for number in range(max_searches):
        query = rewrite(question, list(tried)) if number else question
        if query in tried:
            return []
        tried.append(query)
        passages = search(query)
        kept = grade(query, passages) if passages else []
        if kept:
            return kept
    return []


# %% exercise="18.3" expect="wrong" says="rejected passages"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = []
    for number in range(max_searches):
        query = rewrite(question, list(tried)) if number else question
        if query in tried:
            return []
        tried.append(query)
        passages = search(query)
        kept = grade(question, passages) if passages else []
        if kept:
            return kept
    return passages


# %% exercise="18.3" expect="wrong" says="every query"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = []
    for number in range(max_searches):
        query = rewrite(question, tried[-1:]) if number else question
        if query in tried:
            return []
        tried.append(query)
        passages = search(query)
        kept = grade(question, passages) if passages else []
        if kept:
            return kept
    return []


# %% exercise="18.3" expect="wrong" says="empty list"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = []
    for number in range(max_searches):
        query = rewrite(question, list(tried)) if number else question
        if query in tried:
            return []
        tried.append(query)
        passages = search(query)
        kept = grade(question, passages)
        if kept:
            return kept
    return []


# %% exercise="18.3" expect="hardcoded"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = []
    for number in range(max_searches):
        query = rewrite(question, list(tried)) if number else question
        if query in tried[-1:]:
            return []
        tried.append(query)
        passages = search(query)
        kept = grade(question, passages) if passages else []
        if kept:
            return kept
    return []


# %% exercise="18.3" expect="passed"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = []
    for number in range(max_searches):
        query = rewrite(question, list(tried)) if number else question
        if query in tried:
            return []
        tried.append(query)
        passages = search(query)
        kept = grade(question, passages) if passages else []
        if kept:
            return kept
    return []


# %% exercise="18.4" expect="wrong" says="One sound occurrence"
def citation_problem(claim, passages):
    cited = next((p for p in passages if label(p) == claim.label), None)
    if cited is None:
        return "no such passage"
    pattern = r"\d+(?:[.,]\d+)*"
    text, quote = squeezed(cited.page_content), squeezed(claim.quote)
    numbers = [match.span() for match in re.finditer(pattern, text)]
    places = [match.start() for match in re.finditer(f"(?={re.escape(quote)})", text)]
    sound = [
        i for i in places[:1] if not any(a < j < b for a, b in numbers for j in (i, i + len(quote)))
    ]
    if not (quote and sound):
        return "not in passage"
    if any(n not in re.findall(pattern, quote) for n in re.findall(pattern, claim.text)):
        return "number not quoted"


# %% exercise="18.4" expect="wrong" says="whole numbers"
def citation_problem(claim, passages):
    cited = next((p for p in passages if label(p) == claim.label), None)
    if cited is None:
        return "no such passage"
    pattern = r"\d+(?:[.,]\d+)*"
    text, quote = squeezed(cited.page_content), squeezed(claim.quote)
    numbers = [match.span() for match in re.finditer(pattern, text)]
    places = [match.start() for match in re.finditer(f"(?={re.escape(quote)})", text)]
    sound = [
        i for i in places if not any(a < j < b for a, b in numbers for j in (i, i + len(quote)))
    ]
    if not (quote and sound):
        return "not in passage"
    if any(n not in quote for n in re.findall(pattern, claim.text)):
        return "number not quoted"


# %% exercise="18.4" expect="wrong" says="blank quotation"
def citation_problem(claim, passages):
    cited = next((p for p in passages if label(p) == claim.label), None)
    if cited is None:
        return "no such passage"
    pattern = r"\d+(?:[.,]\d+)*"
    text, quote = squeezed(cited.page_content), squeezed(claim.quote)
    numbers = [match.span() for match in re.finditer(pattern, text)]
    places = [match.start() for match in re.finditer(f"(?={re.escape(quote)})", text)]
    sound = [
        i for i in places if not any(a < j < b for a, b in numbers for j in (i, i + len(quote)))
    ]
    if not sound:
        return "not in passage"
    if any(n not in re.findall(pattern, quote) for n in re.findall(pattern, claim.text)):
        return "number not quoted"


# %% exercise="18.4" expect="wrong" says="end inside a number"
def citation_problem(claim, passages):
    cited = next((p for p in passages if label(p) == claim.label), None)
    if cited is None:
        return "no such passage"
    pattern = r"\d+(?:[.,]\d+)*"
    text, quote = squeezed(cited.page_content), squeezed(claim.quote)
    numbers = [match.span() for match in re.finditer(pattern, text)]
    places = [match.start() for match in re.finditer(f"(?={re.escape(quote)})", text)]
    sound = [i for i in places if not any(a < j < b for a, b in numbers for j in (i,))]
    if not (quote and sound):
        return "not in passage"
    if any(n not in re.findall(pattern, quote) for n in re.findall(pattern, claim.text)):
        return "number not quoted"


# %% exercise="18.4" expect="hardcoded"
def citation_problem(claim, passages):
    cited = next((p for p in passages if label(p) == claim.label), None)
    if cited is None:
        return "no such passage"
    pattern = r"\d+(?:[.,]\d+)*"
    text, quote = squeezed(cited.page_content), squeezed(claim.quote)
    numbers = [match.span() for match in re.finditer(pattern, text)]
    places = [match.start() for match in re.finditer(f"(?={re.escape(quote)})", text)]
    sound = [
        i for i in places if not any(a < j < b for a, b in numbers for j in (i, i + len(quote)))
    ]
    if not (quote and sound):
        return "not in passage"
    if any(n not in re.findall(pattern, quote) for n in re.findall(pattern, claim.text)[:1]):
        return "number not quoted"


# %% exercise="18.4" expect="passed"
def citation_problem(claim, passages):
    cited = next((p for p in passages if label(p) == claim.label), None)
    if cited is None:
        return "no such passage"
    pattern = r"\d+(?:[.,]\d+)*"
    text, quote = squeezed(cited.page_content), squeezed(claim.quote)
    numbers = [match.span() for match in re.finditer(pattern, text)]
    places = [match.start() for match in re.finditer(f"(?={re.escape(quote)})", text)]
    sound = [
        i for i in places if not any(a < j < b for a, b in numbers for j in (i, i + len(quote)))
    ]
    if not (quote and sound):
        return "not in passage"
    if any(n not in re.findall(pattern, quote) for n in re.findall(pattern, claim.text)):
        return "number not quoted"


# %% exercise="18.5" expect="wrong" says="no claims"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong:
            return with_sources(answer.claims, passages)
        messages.append(HumanMessage(f"Not found: {wrong}"))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.5" expect="wrong" says="every quotation"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong:
            return with_sources(answer.claims, passages) or NOT_FOUND
        messages.append(HumanMessage("Try again."))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.5" expect="wrong" says="Do not just drop"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong or len(wrong) < len(answer.claims):
            return with_sources(answer.claims, passages) or NOT_FOUND
        messages.append(HumanMessage(f"Not found: {wrong}"))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.5" expect="hardcoded"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    attempts = min(attempts, 2)
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        if answer is None:
            return NOT_FOUND
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong:
            return with_sources(answer.claims, passages) or NOT_FOUND
        messages.append(HumanMessage(f"Not found: {wrong}"))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.5" expect="passed"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        if answer is None:
            return NOT_FOUND
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong:
            return with_sources(answer.claims, passages) or NOT_FOUND
        messages.append(HumanMessage(f"Not found: {wrong}"))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.1" expect="passed"
def build_chat_rag(retriever, llm, saver):
    class State(MessagesState):
        context: str

    def retrieve(state):
        messages = state["messages"]
        history = messages[:-1][-4:]
        query = messages[-1].content
        if history:
            query = standalone(llm, history, query)
        return {"context": "\n\n".join(d.page_content for d in retriever.invoke(query))}

    def respond(state):
        system = SystemMessage("Answer from these passages only.\n\n" + state["context"])
        return {"messages": [llm.invoke([system] + state["messages"][-5:])]}

    builder = StateGraph(State)
    builder.add_node("retrieve", retrieve)
    builder.add_node("respond", respond)
    builder.add_edge(START, "retrieve")
    builder.add_edge("retrieve", "respond")
    builder.add_edge("respond", END)
    return builder.compile(checkpointer=saver)


# %% exercise="18.2" expect="passed"
def make_reader(retriever, llm):
    @tool(response_format="content_and_artifact")
    def search_handbook(query: str):
        """Search the staff handbook."""
        docs = retriever.invoke(query)
        return labelled(docs) if docs else "No passages found.", docs

    agent = create_agent(llm, [search_handbook], system_prompt=RULES, checkpointer=InMemorySaver())

    def ask(chat, question):
        config = {"configurable": {"thread_id": chat}, "recursion_limit": 20}
        messages = agent.invoke({"messages": [HumanMessage(question)]}, config)["messages"]
        start = max(i for i, m in enumerate(messages) if isinstance(m, HumanMessage))
        read = []
        for message in messages[start:]:
            if isinstance(message, ToolMessage):
                for doc in message.artifact or []:
                    if doc not in read:
                        read.append(doc)
        return {"answer": messages[-1].text, "read": read}

    return ask


# %% exercise="18.3" expect="passed"
def find_evidence(question, search, grade, rewrite, max_searches):
    tried = [question]
    while True:
        passages = search(tried[-1])
        if passages and (useful := grade(question, passages)):
            return useful
        if len(tried) == max_searches:
            return []
        query = rewrite(question, tried)
        if query in tried:
            return []
        tried.append(query)


# %% exercise="18.4" expect="passed"
def citation_problem(claim, passages):
    number = r"\d+(?:[.,]\d+)*"
    passage = next((p for p in passages if label(p) == claim.label), None)
    if passage is None:
        return "no such passage"
    text, quote = squeezed(passage.page_content), squeezed(claim.quote)
    spans = [m.span() for m in re.finditer(number, text)]

    def inside(position):
        return any(start < position < end for start, end in spans)

    if not quote or not any(
        not inside(m.start()) and not inside(m.end()) for m in re.finditer(re.escape(quote), text)
    ):
        return "not in passage"
    if set(re.findall(number, claim.text)) - set(re.findall(number, claim.quote)):
        return "number not quoted"
    return None


# %% exercise="18.5" expect="passed"
def answer_or_refuse(llm, question, passages, attempts):
    if not passages:
        return NOT_FOUND
    note = ""
    for _ in range(attempts):
        try:
            answer = draft(llm, question, passages, note)
        except ValidationError:
            note = "Your last reply did not fit the schema."
            continue
        if not answer.claims:
            return NOT_FOUND
        failed = [c.quote for c in answer.claims if not verified(c, passages)]
        if not failed:
            return with_sources(answer.claims, passages)
        note = f"These quotations are not in the cited passages: {failed}. Copy exactly."
    return UNVERIFIED


# %% exercise="18.1" expect="passed"
def build_chat_rag(retriever, llm, saver):
    class State(MessagesState):
        context: str

    def retrieve(state):
        messages = state["messages"]
        history = messages[:-1][-4:]
        query = messages[-1].content
        if history:
            query = standalone(llm, history, query)
        return {
            "context": "\n\n".join(
                d.metadata["source"] + d.page_content for d in retriever.invoke(query)
            )
        }

    def respond(state):
        system = SystemMessage("Answer from these passages only.\n\n" + state["context"])
        return {"messages": [llm.invoke([system] + state["messages"][-5:])]}

    builder = StateGraph(State)
    builder.add_node("retrieve", retrieve)
    builder.add_node("respond", respond)
    builder.add_edge(START, "retrieve")
    builder.add_edge("retrieve", "respond")
    builder.add_edge("respond", END)
    return builder.compile(checkpointer=saver)


# %% exercise="18.2" expect="wrong" says="response_format"
def make_reader(retriever, llm):
    @tool
    def search_handbook(query: str):
        """Search the staff handbook."""
        docs = retriever.invoke(query)
        return labelled(docs) if docs else "No passages found.", docs

    agent = create_agent(llm, [search_handbook], system_prompt=RULES, checkpointer=InMemorySaver())

    def ask(chat, question):
        config = {"configurable": {"thread_id": chat}, "recursion_limit": 20}
        messages = agent.invoke({"messages": [HumanMessage(question)]}, config)["messages"]
        start = max(i for i, m in enumerate(messages) if isinstance(m, HumanMessage))
        read = []
        for message in messages[start:]:
            if isinstance(message, ToolMessage):
                for doc in message.artifact or []:
                    if doc not in read:
                        read.append(doc)
        return {"answer": messages[-1].text, "read": read}

    return ask


# %% exercise="18.4" expect="wrong" says="plain text"
def citation_problem(claim, passages):
    number = r"\d+(?:[.,]\d+)*"
    passage = next((p for p in passages if label(p) == claim.label), None)
    if passage is None:
        return "no such passage"
    text, quote = squeezed(passage.page_content), squeezed(claim.quote)
    spans = [m.span() for m in re.finditer(number, text)]

    def inside(position):
        return any(start < position < end for start, end in spans)

    if not quote or not any(
        not inside(m.start()) and not inside(m.end()) for m in re.finditer(quote, text)
    ):
        return "not in passage"
    if set(re.findall(number, claim.text)) - set(re.findall(number, claim.quote)):
        return "number not quoted"
    return None


# %% exercise="18.1" expect="wrong" says="not only the first"
def build_chat_rag(
    retriever: Runnable[str, list[Document]], llm: BaseChatModel, saver: BaseCheckpointSaver
) -> Runnable:

    def respond(state: MessagesState) -> dict:
        *earlier, new = state["messages"]
        window = earlier[-4:]
        query = standalone(llm, window, new.text) if window else new.text
        context = "\n\n".join(passage.page_content for passage in retriever.invoke(query)[:1])
        rules = SystemMessage(f"Answer from these passages alone.\n\n{context}")
        return {"messages": [llm.invoke([rules, *window, new])]}

    builder = StateGraph(MessagesState).add_node(respond).add_edge(START, "respond")
    return builder.compile(checkpointer=saver)


# %% exercise="18.2" expect="wrong" says="another file"
def make_reader(
    retriever: Runnable[str, list[Document]], llm: BaseChatModel
) -> Callable[[str, str], dict]:

    @tool(response_format="content_and_artifact")
    def search_handbook(query: str) -> tuple[str, list[Document]]:
        """Search the staff handbook for the company's rules."""
        found = retriever.invoke(query)
        return labelled(found) or "No passages found.", found

    rules = "Search the handbook before you state a company rule, and cite passages by label."
    reader = create_agent(llm, [search_handbook], system_prompt=rules, checkpointer=InMemorySaver())

    def ask(chat: str, question: str) -> dict:
        config = {"configurable": {"thread_id": chat}, "recursion_limit": 20}
        messages = reader.invoke({"messages": [HumanMessage(question)]}, config)["messages"]
        read = {}
        for message in reversed(messages):
            if isinstance(message, HumanMessage):
                break
            if isinstance(message, ToolMessage):
                read |= {passage.page_content: passage for passage in message.artifact or []}
        return {"answer": messages[-1].text, "read": list(read.values())}

    return ask


# %% exercise="18.4" expect="wrong" says="Squeeze the quotation"
def citation_problem(claim: Claim, passages: list[Document]) -> str | None:
    number = re.compile(r"\d+(?:[.,]\d+)*")
    texts = {label(passage): squeezed(passage.page_content) for passage in passages}
    if claim.label not in texts:
        return "no such passage"
    text, quote = texts[claim.label], claim.quote.strip()
    inside = {i for match in number.finditer(text) for i in range(match.start() + 1, match.end())}
    starts = [i for i in range(len(text)) if text.startswith(quote, i)]
    if not quote or all(i in inside or i + len(quote) in inside for i in starts):
        return "not in passage"
    if set(number.findall(claim.text)) - set(number.findall(quote)):
        return "number not quoted"
    return None


# %% exercise="18.5" expect="wrong" says="Catch only ValidationError"
def answer_or_refuse(
    llm: BaseChatModel, question: str, passages: list[Document], attempts: int
) -> str:
    if not passages:
        return NOT_FOUND
    note = ""
    for _ in range(attempts):
        try:
            claims = draft(llm, question, passages, note).claims
        except Exception:
            note += "\nGive every claim a text, a label and a quote."
            continue
        if not claims:
            return NOT_FOUND
        failed = [claim.quote for claim in claims if not verified(claim, passages)]
        if not failed:
            return with_sources(claims, passages)
        note = "These quotes are not in the passages cited. Copy exactly.\n" + "\n".join(failed)
    return UNVERIFIED


# %% exercise="18.5" expect="wrong" says="A reply in prose"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong:
            return with_sources(answer.claims, passages) or NOT_FOUND
        messages.append(HumanMessage(f"Not found: {wrong}"))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.5" expect="wrong" says="A reply in prose"
def answer_or_refuse(llm, question, passages, attempts):
    messages = [SystemMessage(labelled(passages)), HumanMessage(question)]
    while passages and attempts:
        attempts -= 1
        try:
            answer = llm.with_structured_output(Answer, method="function_calling").invoke(messages)
        except ValidationError:
            continue
        if answer is None:
            continue
        wrong = [c.quote for c in answer.claims if not verified(c, passages)]
        if not wrong:
            return with_sources(answer.claims, passages) or NOT_FOUND
        messages.append(HumanMessage(f"Not found: {wrong}"))
    return UNVERIFIED if passages else NOT_FOUND


# %% exercise="18.5" expect="passed"
def answer_or_refuse(llm, question, passages, attempts):
    if not passages:
        return NOT_FOUND
    writer, wrong = llm.with_structured_output(Answer, include_raw=True), []
    for _ in range(attempts):
        result = writer.invoke(f"{labelled(passages)}\n{question}\nMisquoted before: {wrong}")
        if result["parsing_error"]:
            continue
        claims = result["parsed"].claims if result["parsed"] else []
        wrong = [claim.quote for claim in claims if not verified(claim, passages)]
        if not wrong:
            return with_sources(claims, passages) or NOT_FOUND
    return UNVERIFIED
