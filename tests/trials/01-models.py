# %% exercise="01.1" expect="wrong" says="system message, then a human"
def ask_with_facts(llm, facts, question):
    return llm.invoke("\n".join([*facts, question])).text


# %% exercise="01.1" expect="wrong" says="line of its own"
def ask_with_facts(llm, facts, question):
    return llm.invoke([("system", f"Facts: {facts}"), ("human", question)]).text


# %% exercise="01.1" expect="hardcoded"
def ask_with_facts(llm, facts, question):
    return llm.invoke([("system", f"{facts[0]}\n{facts[1]}"), ("human", question)]).text


# %% exercise="01.1" expect="passed"
def ask_with_facts(llm, facts, question):
    bullets = "".join(f"- {fact}\n" for fact in facts)
    return llm.invoke([{"role": "system", "content": bullets}, question]).content


# %% exercise="01.2" expect="wrong" says="Use stream"
def preview(llm, question, on_text, limit):
    text = llm.invoke(question).text[:limit]
    on_text(text)
    return text


# %% exercise="01.2" expect="wrong" says="Skip chunks"
def preview(llm, question, on_text, limit):
    shown = ""
    for chunk in llm.stream(question):
        on_text(chunk.text)
        shown += chunk.text
        if len(shown) >= limit:
            break
    return shown


# %% exercise="01.2" expect="hardcoded"
def preview(llm, question, on_text, limit):
    pieces = []
    for chunk in llm.stream(question):
        if chunk.text and len(pieces) < 3:
            on_text(chunk.text)
            pieces.append(chunk.text)
    return "".join(pieces)


# %% exercise="01.2" expect="passed"
def preview(llm, question, on_text, limit):
    pieces = []
    for piece in filter(None, (chunk.content for chunk in llm.stream([HumanMessage(question)]))):
        pieces.append(piece)
        on_text(piece)
        if sum(map(len, pieces)) >= limit:
            break
    return "".join(pieces)


# %% exercise="01.3" expect="wrong" says="Retry only a rate limit"
def ask_patiently(llm, question, wait, attempts):
    for attempt in range(attempts):
        try:
            return llm.invoke(question).text
        except Exception:
            if attempt == attempts - 1:
                raise
            wait(2**attempt)


# %% exercise="01.3" expect="wrong" says="let the error out"
def ask_patiently(llm, question, wait, attempts):
    for attempt in range(attempts):
        try:
            return llm.invoke(question).text
        except openai.RateLimitError:
            wait(2**attempt)


# %% exercise="01.3" expect="hardcoded"
def ask_patiently(llm, question, wait, attempts):
    for seconds in [1, 2, 4][: attempts - 1]:
        try:
            return llm.invoke(question).text
        except openai.RateLimitError:
            wait(seconds)
    return llm.invoke(question).text


# %% exercise="01.3" expect="passed"
def ask_patiently(llm, question, wait, attempts, delay=1.0):
    try:
        return llm.invoke(question).content
    except openai.RateLimitError:
        if attempts == 1:
            raise
    wait(delay)
    return ask_patiently(llm, question, wait, attempts - 1, delay * 2)


# %% exercise="01.4" expect="wrong" says="in its own roles"
def chat_turn(llm, history, text):
    reply = llm.invoke([SystemMessage("Help."), *history, text])
    history += [text, reply.text]
    return reply.text


# %% exercise="01.4" expect="wrong" says="leave the history as it was"
def chat_turn(llm, history, text):
    history.append(HumanMessage(text))
    history.append(llm.invoke([SystemMessage("Help."), *history]))
    return history[-1].text


# %% exercise="01.4" expect="hardcoded"
def chat_turn(llm, history, text):
    llm.invoke([SystemMessage("Help."), *history, text])
    history += [HumanMessage(text), AIMessage("Mei.")]
    return "Mei."


# %% exercise="01.4" expect="passed"
def chat_turn(llm, history, text):
    history.append(HumanMessage(text))
    try:
        answer = llm.invoke([("system", "Help."), *history]).content
    except Exception:
        history.pop()
        raise
    history.append(AIMessage(answer))
    return answer


# %% exercise="01.1" expect="passed"
def ask_with_facts(llm: BaseChatModel, facts: list[str], question: str) -> str:
    system = "Answer from these facts:\n" + "\n".join(f"- {fact}" for fact in facts)
    return llm.invoke([("system", system), ("user", question)]).text


# %% exercise="01.2" expect="passed"
def preview(llm: BaseChatModel, question: str, on_text: Callable[[str], None], limit: int) -> str:
    parts = []
    for chunk in llm.stream(question):
        if not chunk.text:
            continue
        on_text(chunk.text)
        parts.append(chunk.text)
        if sum(map(len, parts)) >= limit:
            break
    return "".join(parts)


# %% exercise="01.3" expect="passed"
def ask_patiently(llm, question, wait, attempts):
    delay = 1
    for _ in range(attempts - 1):
        try:
            return llm.invoke(question).text
        except openai.RateLimitError:
            wait(delay)
            delay *= 2
    return llm.invoke(question).text


# %% exercise="01.4" expect="passed"
def chat_turn(llm: BaseChatModel, history: list[BaseMessage], text: str) -> str:
    human = HumanMessage(text)
    reply = llm.invoke([SystemMessage("You are the staff assistant.")] + history + [human])
    history += [human, AIMessage(reply.text)]
    return reply.text


# %% exercise="01.4" expect="wrong" says="caller's list"
def chat_turn(llm: BaseChatModel, history: list[BaseMessage], text: str) -> str:
    human = HumanMessage(text)
    reply = llm.invoke([SystemMessage("You are the staff assistant.")] + history + [human])
    history = history + [human, AIMessage(reply.text)]
    return reply.text


# %% exercise="01.2" expect="wrong" says="as it arrives"
def preview(llm, question, on_text, limit):
    shown = ""
    for piece in [chunk.text for chunk in llm.stream(question) if chunk.text]:
        on_text(piece)
        shown += piece
        if len(shown) >= limit:
            break
    return shown


# %% exercise="01.2" expect="passed"
from langchain_core.output_parsers import StrOutputParser


def preview(llm, question, on_text, limit):
    shown = ""
    for piece in filter(None, (llm | StrOutputParser()).stream(question)):
        on_text(piece)
        shown += piece
        if len(shown) >= limit:
            break
    return shown


# %% exercise="01.3" expect="wrong" says="any error but a rate limit"
def ask_patiently(llm, question, wait, attempts):
    for attempt in range(attempts):
        try:
            return llm.invoke(question).text
        except Exception as error:
            if isinstance(error, openai.AuthenticationError) or attempt == attempts - 1:
                raise
            wait(2**attempt)
