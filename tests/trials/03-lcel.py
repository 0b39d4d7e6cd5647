# %% exercise="03.1" expect="wrong" says="Parse the first reply"
def build_translator(llm):
    english = ChatPromptTemplate.from_template("In English: {chinese}") | llm
    japanese = ChatPromptTemplate.from_template("In Japanese: {english}") | llm | StrOutputParser()
    start = RunnableParallel(chinese=RunnablePassthrough())
    return start.assign(english=english).assign(japanese=japanese)


# %% exercise="03.1" expect="wrong" says="Translate the English"
def build_translator(llm):
    english = ChatPromptTemplate.from_template("In English: {chinese}") | llm | StrOutputParser()
    japanese = ChatPromptTemplate.from_template("In Japanese: {chinese}") | llm | StrOutputParser()
    start = RunnableParallel(chinese=RunnablePassthrough())
    return start.assign(english=english).assign(japanese=japanese)


# %% exercise="03.1" expect="wrong" says="dict of the three"
def build_translator(llm):
    english = ChatPromptTemplate.from_template("In English: {chinese}") | llm | StrOutputParser()
    japanese = ChatPromptTemplate.from_template("In Japanese: {english}") | llm | StrOutputParser()
    start = RunnableParallel(chinese=RunnablePassthrough())
    return start | english | japanese


# %% exercise="03.1" expect="crashed" says="missing variables"
def build_translator(llm):
    english = ChatPromptTemplate.from_template("In English: {chinese}") | llm | StrOutputParser()
    japanese = ChatPromptTemplate.from_template("In Japanese: {english}") | llm | StrOutputParser()
    start = RunnableParallel(chinese=RunnablePassthrough())
    return start.assign(english=english, japanese=japanese)


# %% exercise="03.1" expect="hardcoded"
def build_translator(llm):
    english = ChatPromptTemplate.from_template("In English: {chinese}") | llm | StrOutputParser()
    japanese = ChatPromptTemplate.from_template("In Japanese: {english}") | llm | StrOutputParser()
    start = RunnableParallel(chinese=lambda _: "样品很好。")
    return start.assign(english=english).assign(japanese=japanese)


# %% exercise="03.1" expect="passed"
def build_translator(llm):
    def translate(text):
        english = llm.invoke([SystemMessage("译成英文。"), HumanMessage(text)]).text
        japanese = llm.invoke([SystemMessage("译成日文。"), HumanMessage(english)]).text
        return {"japanese": japanese, "english": english, "chinese": text}

    return RunnableLambda(translate)


# %% exercise="03.2" expect="wrong" says="Tidy the label"
def build_router(llm):
    def route(question):
        label = llm.invoke(f"One of {list(DESKS)}: {question}").text
        if label not in DESKS:
            return HANDOVER
        return llm.invoke([("system", DESKS[label]), ("human", question)]).text

    return RunnableLambda(route)


# %% exercise="03.2" expect="wrong" says="never saw"
def build_router(llm):
    def route(question):
        label = llm.invoke(f"One of {list(DESKS)}: {question}").text.lower().strip(" .\n")
        if label not in DESKS:
            return HANDOVER
        return llm.invoke([("system", DESKS[label]), ("human", label)]).text

    return RunnableLambda(route)


# %% exercise="03.2" expect="wrong" says="all three labels"
def build_router(llm):
    def route(question):
        label = llm.invoke(f"Classify: {question}").text.lower().strip(" .\n")
        if label not in DESKS:
            return HANDOVER
        return llm.invoke([("system", DESKS[label]), ("human", question)]).text

    return RunnableLambda(route)


# %% exercise="03.2" expect="wrong" says="exactly one of the labels"
def build_router(llm):
    def route(question):
        label = llm.invoke(f"One of {list(DESKS)}: {question}").text.lower().strip(" .\n")
        label = next((name for name in DESKS if name in label), None)
        if label not in DESKS:
            return HANDOVER
        return llm.invoke([("system", DESKS[label]), ("human", question)]).text

    return RunnableLambda(route)


# %% exercise="03.2" expect="wrong" says="Classify only once"
def build_router(llm):
    def route(desk):
        return (
            lambda text: llm.invoke(f"One of {list(DESKS)}: {text}").text == desk,
            lambda text: llm.invoke([("system", DESKS[desk]), ("human", text)]).text,
        )

    return RunnableBranch(*map(route, DESKS), lambda _: HANDOVER)


# %% exercise="03.2" expect="hardcoded"
def build_router(llm):
    def route(question):
        label = llm.invoke(f"One of {list(DESKS)}: {question}").text.lower().strip(" .\n")
        if label not in ("orders", "after-sales"):
            return HANDOVER
        return llm.invoke([("system", DESKS[label]), ("human", question)]).text

    return RunnableLambda(route)


# %% exercise="03.2" expect="passed"
def build_router(llm):
    def route(question):
        label = llm.invoke(f"One of {list(DESKS)}: {question}").text.lower().strip(" .\n")
        if label not in DESKS:
            return HANDOVER
        return llm.invoke([("system", DESKS[label]), ("human", question)]).text

    return RunnableLambda(route)


# %% exercise="03.2" expect="passed"
def build_router(llm):
    label = ChatPromptTemplate.from_template("Orders, after-sales or enquiries? {q}") | llm
    desk = ChatPromptTemplate.from_messages([("system", "{brief} Be kind."), ("human", "Q: {q}")])

    def choose(data):
        brief = DESKS.get(data["label"].text.strip().removesuffix(".").casefold())
        return desk.partial(brief=brief) | llm | StrOutputParser() if brief else HANDOVER

    return RunnableParallel(q=RunnablePassthrough(), label=label) | choose


# %% exercise="03.3" expect="wrong" says="not its object"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    def sign(chunks):
        for chunk in chunks:
            yield chunk.text
        yield SIGNATURE

    reply = ChatPromptTemplate.from_messages([("system", "Reply."), ("human", "{request}\n{rule}")])
    request = itemgetter("email") | llm
    return {"request": request} | reply.partial(rule=LENGTH_RULE) | llm | RunnableGenerator(sign)


# %% exercise="03.3" expect="wrong" says="Keep LENGTH_RULE"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    def sign(chunks):
        for chunk in chunks:
            yield chunk.text
        yield SIGNATURE

    reply = ChatPromptTemplate.from_messages([("system", "Reply."), ("human", "{request}\n{rule}")])
    request = itemgetter("email") | llm | StrOutputParser()
    return {"request": request} | reply.partial(rule="") | llm | RunnableGenerator(sign)


# %% exercise="03.3" expect="wrong" says="chunks through"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    reply = ChatPromptTemplate.from_messages([("system", "Reply."), ("human", "{request}\n{rule}")])
    request = itemgetter("email") | llm | StrOutputParser()
    return (
        {"request": request}
        | reply.partial(rule=LENGTH_RULE)
        | llm
        | (lambda m: m.text + SIGNATURE)
    )


# %% exercise="03.3" expect="wrong" says="SIGNATURE, once"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    def sign(chunks):
        for chunk in chunks:
            yield chunk.text + SIGNATURE

    reply = ChatPromptTemplate.from_messages([("system", "Reply."), ("human", "{request}\n{rule}")])
    request = itemgetter("email") | llm | StrOutputParser()
    return {"request": request} | reply.partial(rule=LENGTH_RULE) | llm | RunnableGenerator(sign)


# %% exercise="03.3" expect="hardcoded"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    def sign(chunks):
        for chunk in chunks:
            yield chunk.text
        yield SIGNATURE

    reply = ChatPromptTemplate.from_messages([("system", "Reply."), ("human", "{request}\n{rule}")])
    request = (lambda _: "I lost my badge.") | llm | StrOutputParser()
    return {"request": request} | reply.partial(rule=LENGTH_RULE) | llm | RunnableGenerator(sign)


# %% exercise="03.3" expect="passed"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    def sign(chunks):
        for chunk in chunks:
            yield chunk.text
        yield SIGNATURE

    reply = ChatPromptTemplate.from_messages([("system", "Reply."), ("human", "{request}\n{rule}")])
    request = itemgetter("email") | llm | StrOutputParser()
    return {"request": request} | reply.partial(rule=LENGTH_RULE) | llm | RunnableGenerator(sign)


# %% exercise="03.4" expect="wrong" says="at the same time"
def build_writer(llm):
    write = llm | StrOutputParser()
    return (
        RunnablePassthrough.assign(outline=OUTLINE | write)
        .assign(title=TITLE | write)
        .assign(draft=DRAFT | write)
        .assign(article=POLISH | write)
        .pick(["title", "article"])
    )


# %% exercise="03.4" expect="wrong" says="as plain text"
def build_writer(llm):
    write = llm | StrOutputParser()
    return (
        RunnablePassthrough.assign(outline=OUTLINE | llm)
        .assign(title=TITLE | write, draft=DRAFT | write)
        .assign(article=POLISH | write)
        .pick(["title", "article"])
    )


# %% exercise="03.4" expect="wrong" says="Return only"
def build_writer(llm):
    write = llm | StrOutputParser()
    return (
        RunnablePassthrough.assign(outline=OUTLINE | write)
        .assign(title=TITLE | write, draft=DRAFT | write)
        .assign(article=POLISH | write)
    )


# %% exercise="03.4" expect="wrong" says="exactly once"
def build_writer(llm):
    write = llm | StrOutputParser()
    outlined = RunnablePassthrough.assign(outline=OUTLINE | write)
    article = outlined.assign(draft=DRAFT | write) | POLISH | write
    return RunnableParallel(title=outlined | TITLE | write, article=article)


# %% exercise="03.4" expect="hardcoded"
def build_writer(llm):
    write = llm | StrOutputParser()
    return (
        RunnablePassthrough.assign(outline=OUTLINE | write, audience=lambda _: "new staff")
        .assign(title=TITLE | write, draft=DRAFT | write)
        .assign(article=POLISH | write)
        .pick(["title", "article"])
    )


# %% exercise="03.4" expect="passed"
def build_writer(llm):
    write = llm | StrOutputParser()
    return (
        RunnablePassthrough.assign(outline=OUTLINE | write)
        .assign(title=TITLE | write, draft=DRAFT | write)
        .assign(article=POLISH | write)
        .pick(["title", "article"])
    )


# %% exercise="03.4" expect="passed"
def build_writer(llm):
    def write(data):
        data = {**data, "outline": llm.invoke(OUTLINE.invoke(data)).text}
        title, draft = llm.batch([TITLE.invoke(data), DRAFT.invoke(data)])
        article = llm.invoke(POLISH.invoke({**data, "draft": draft.text}))
        return {"title": title.text, "article": article.text}

    return RunnableLambda(write)


# %% exercise="03.5" expect="wrong" says="Retry only a rate limit"
def build_dependable(main, backup, attempts, apology):
    errors = (openai.APIError,)
    retried = main.with_retry(stop_after_attempt=attempts, wait_exponential_jitter=False)
    models = retried.with_fallbacks([backup], exceptions_to_handle=errors) | StrOutputParser()
    return models.with_fallbacks([RunnableLambda(lambda _: apology)], exceptions_to_handle=errors)


# %% exercise="03.5" expect="wrong" says="let a bug out"
def build_dependable(main, backup, attempts, apology):
    errors = (Exception,)
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=errors) | StrOutputParser()
    return models.with_fallbacks([RunnableLambda(lambda _: apology)], exceptions_to_handle=errors)


# %% exercise="03.5" expect="wrong" says="the first included"
def build_dependable(main, backup, attempts, apology):
    errors = (openai.APIError,)
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts + 1,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=errors) | StrOutputParser()
    return models.with_fallbacks([RunnableLambda(lambda _: apology)], exceptions_to_handle=errors)


# %% exercise="03.5" expect="wrong" says="before you turn"
def build_dependable(main, backup, attempts, apology):
    errors = (openai.APIError,)
    retried = main.with_fallbacks([backup]).with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=errors) | StrOutputParser()
    return models.with_fallbacks([RunnableLambda(lambda _: apology)], exceptions_to_handle=errors)


# %% exercise="03.5" expect="hardcoded"
def build_dependable(main, backup, attempts, apology):
    errors = (openai.APIError,)
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=2,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=errors) | StrOutputParser()
    return models.with_fallbacks([RunnableLambda(lambda _: apology)], exceptions_to_handle=errors)


# %% exercise="03.5" expect="passed"
def build_dependable(main, backup, attempts, apology):
    errors = (openai.APIError,)
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=errors) | StrOutputParser()
    return models.with_fallbacks([RunnableLambda(lambda _: apology)], exceptions_to_handle=errors)


# %% exercise="03.1" expect="passed"
def build_translator(llm: BaseChatModel) -> Runnable[str, dict]:
    to_english = ChatPromptTemplate.from_template("Translate into English: {chinese}")
    to_japanese = ChatPromptTemplate.from_template("Translate into Japanese: {english}")
    return (
        RunnableLambda(lambda text: {"chinese": text})
        | RunnablePassthrough.assign(english=to_english | llm | parser)
        | RunnablePassthrough.assign(japanese=to_japanese | llm | parser)
    )


# %% exercise="03.2" expect="passed"
def build_router(llm: BaseChatModel) -> Runnable[str, str]:
    def ask(system):
        messages = [("system", system), ("human", "{question}")]
        return ChatPromptTemplate.from_messages(messages) | llm | parser

    label = ask("Reply with one of: " + ", ".join(DESKS)) | tidy
    routes = [(lambda d, name=name: d["label"] == name, ask(text)) for name, text in DESKS.items()]
    return (
        {"question": RunnablePassthrough()}
        | RunnablePassthrough.assign(label=label)
        | RunnableBranch(*routes, lambda _: HANDOVER)
    )


# %% exercise="03.3" expect="passed"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm: BaseChatModel) -> Runnable[dict, str]:
    extract = ChatPromptTemplate.from_template("In one line, what does this ask for?\n{email}")
    reply = ChatPromptTemplate.from_messages(
        [("system", "Reply to a colleague's request."), ("human", "{request}\n" + LENGTH_RULE)]
    )

    def sign(chunks):
        yield from chunks
        yield SIGNATURE

    return {"request": extract | llm | StrOutputParser()} | reply | llm | StrOutputParser() | sign


# %% exercise="03.4" expect="passed"
def build_writer(llm: BaseChatModel) -> Runnable[dict, dict]:
    text = llm | StrOutputParser()
    return (
        RunnablePassthrough.assign(outline=OUTLINE | text)
        | RunnablePassthrough.assign(title=TITLE | text, draft=DRAFT | text)
        | {"title": itemgetter("title"), "article": POLISH | text}
    )


# %% exercise="03.5" expect="passed"
def build_dependable(main, backup, attempts, apology):
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=(openai.APIError,))
    return (models | StrOutputParser()).with_fallbacks(
        [RunnableLambda(lambda _: apology)], exceptions_to_handle=(openai.APIError,)
    )


# %% exercise="03.5" expect="crashed" says="instance of Runnable"
def build_dependable(main, backup, attempts, apology):
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts,
        wait_exponential_jitter=False,
    )
    models = retried.with_fallbacks([backup], exceptions_to_handle=(openai.APIError,))
    return (models | StrOutputParser()).with_fallbacks(
        [lambda _: apology], exceptions_to_handle=(openai.APIError,)
    )


# %% exercise="03.3" expect="wrong" says="before the model has finished"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    extract = ChatPromptTemplate.from_template("What does this ask for?\n{email}")
    reply = ChatPromptTemplate([("system", LENGTH_RULE), ("human", "{request}")])

    def sign(chunks):
        yield from [*chunks, SIGNATURE]

    return {"request": extract | llm | StrOutputParser()} | reply | llm | StrOutputParser() | sign


# %% exercise="03.3" expect="passed"
LENGTH_RULE = "Use fewer than 50 words."
SIGNATURE = "\n\nThe staff assistant"


def build_replier(llm):
    extract = ChatPromptTemplate.from_template("What does this ask for?\n{email}")
    reply = ChatPromptTemplate([("system", LENGTH_RULE), ("human", "{request}")])

    def write(data):
        request = llm.invoke(extract.invoke(data)).text
        for chunk in llm.stream(reply.invoke({"request": request})):
            yield chunk.text
        yield SIGNATURE

    return RunnableLambda(write)


# %% exercise="03.4" expect="wrong" says="write the role into the text"
def build_writer(llm):
    def write(template):
        return RunnableLambda(lambda data: llm.invoke(template.format(**data)).text)

    return (
        RunnablePassthrough.assign(outline=write(OUTLINE))
        .assign(title=write(TITLE), draft=write(DRAFT))
        .assign(article=write(POLISH))
        .pick(["title", "article"])
    )


# %% exercise="03.4" expect="wrong" says="with nothing added"
def build_writer(llm):
    def write(template):
        return RunnableLambda(lambda data: llm.invoke(str(template.invoke(data))).text)

    return (
        RunnablePassthrough.assign(outline=write(OUTLINE))
        .assign(title=write(TITLE), draft=write(DRAFT))
        .assign(article=write(POLISH))
        .pick(["title", "article"])
    )


# %% exercise="03.4" expect="passed"
def build_writer(llm):
    def write(template):
        return RunnableLambda(lambda data: llm.invoke(template.format_messages(**data)).text)

    return (
        RunnablePassthrough.assign(outline=write(OUTLINE))
        .assign(title=write(TITLE), draft=write(DRAFT))
        .assign(article=write(POLISH))
        .pick(["title", "article"])
    )


# %% exercise="03.5" expect="wrong" says="such as a timeout"
def build_dependable(main, backup, attempts, apology):
    retried = main.with_retry(
        retry_if_exception_type=(openai.RateLimitError,),
        stop_after_attempt=attempts,
        wait_exponential_jitter=False,
    )
    return (retried | StrOutputParser()).with_fallbacks(
        [backup | StrOutputParser(), RunnableLambda(lambda _: apology)],
        exceptions_to_handle=(openai.RateLimitError, openai.AuthenticationError),
    )
