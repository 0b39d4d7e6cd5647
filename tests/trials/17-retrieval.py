# %% exercise="17.1" expect="wrong" says="another file"
def score(search, questions, k):
    values = []
    for q in questions:
        if q["answer"] is not None:
            found = [q["answer"] in c.page_content for c in search(q["question"])[:k]]
            values.append(1 / (found.index(True) + 1) if any(found) else 0)
    return mean(v > 0 for v in values), mean(values)


# %% exercise="17.1" expect="wrong" says="A miss counts as 0"
def score(search, questions, k):
    ranks = [first_hit(search(q["question"]), q) for q in questions if q["answer"]]
    return mean(r <= k for r in ranks), mean(1 / r for r in ranks if r <= k)


# %% exercise="17.1" expect="wrong" says="beyond the first k"
def score(search, questions, k):
    ranks = [first_hit(search(q["question"]), q) for q in questions if q["answer"]]
    return mean(r <= k for r in ranks), mean(1 / r for r in ranks)


# %% exercise="17.1" expect="hardcoded"
def score(search, questions, k):
    ranks = [first_hit(search(q["question"])[:3], q) for q in questions if q["answer"]]
    return mean(r <= 3 for r in ranks), mean(1 / r for r in ranks)


# %% exercise="17.1" expect="passed"
def score(search, questions, k):
    answerable = [q for q in questions if q["answer"] is not None]
    hits = total = 0
    for q in answerable:
        for position, chunk in enumerate(search(q["question"])[:k]):
            if is_hit(chunk, q):
                hits, total = hits + 1, total + 1 / (position + 1)
                break
    return hits / len(answerable), total / len(answerable)


# %% exercise="17.2" expect="wrong" says="not a code"
def code_terms(text):
    return terms(unicodedata.normalize("NFKC", text).replace("-", ""))


# %% exercise="17.2" expect="wrong" says="between Chinese words"
def code_terms(text):
    return terms(re.sub(r"\b([A-Za-z]{2,3})-(\d+)", r"\1\2", unicodedata.normalize("NFKC", text)))


# %% exercise="17.2" expect="wrong" says="full-width"
def code_terms(text):
    return terms(re.sub(r"(?<![a-z])([a-z]{2,3})-(\d+)", r"\1\2", text.lower()))


# %% exercise="17.2" expect="hardcoded"
def code_terms(text):
    return terms(unicodedata.normalize("NFKC", text).replace("TR-08", "tr08"))


# %% exercise="17.2" expect="passed"
def code_terms(text):
    text = unicodedata.normalize("NFKC", text)
    code = re.compile(r"(?<![A-Za-z])([A-Za-z]{2,3})-?([0-9]+)")
    codes = [f"{letters.upper()}-{digits}" for letters, digits in code.findall(text)]
    return codes + terms(code.sub(" ", text))


# %% exercise="17.3" expect="wrong" says="both hit"
def compare(old, new, questions, k):
    ranks = {q["id"]: [first_hit(s(q["question"]), q) for s in (old, new)] for q in questions}
    won = [i for i, (a, b) in ranks.items() if b < a]
    lost = [i for i, (a, b) in ranks.items() if a < b]
    n, m = len(won + lost), min(len(won), len(lost))
    return won, lost, min(1, 2 * sum(math.comb(n, i) / 2**n for i in range(m + 1)))


# %% exercise="17.3" expect="wrong" says="never more than 1"
def compare(old, new, questions, k):
    ranks = {q["id"]: [first_hit(s(q["question"]), q) for s in (old, new)] for q in questions}
    won = [i for i, (a, b) in ranks.items() if b <= k < a]
    lost = [i for i, (a, b) in ranks.items() if a <= k < b]
    n, m = len(won + lost), min(len(won), len(lost))
    return won, lost, 2 * sum(math.comb(n, i) / 2**n for i in range(m + 1))


# %% exercise="17.3" expect="hardcoded"
def compare(old, new, questions, k):
    ranks = {q["id"]: [first_hit(s(q["question"]), q) for s in (old, new)] for q in questions}
    won = [i for i, (a, b) in ranks.items() if b <= 3 < a]
    lost = [i for i, (a, b) in ranks.items() if a <= 3 < b]
    return won, lost, {4: 0.375, 2: 0.5}.get(len(won), 1)


# %% exercise="17.3" expect="passed"
def compare(old, new, questions, k):
    def hits(search):
        return [q["id"] for q in questions if any(is_hit(c, q) for c in search(q["question"])[:k])]

    before, after = hits(old), hits(new)
    won, lost = [i for i in after if i not in before], [i for i in before if i not in after]
    n = len(won) + len(lost)
    uneven = [i for i in range(n + 1) if abs(2 * i - n) >= abs(len(won) - len(lost))]
    return won, lost, sum(math.comb(n, i) for i in uneven) / 2**n


# %% exercise="17.4" expect="wrong" says="Fill up"
def rerank(llm, question, candidates, k):
    reply = llm.with_structured_output(Ranking).invoke(f"{question}\n{numbered(candidates)}")
    return [candidates[n - 1] for n in reply.numbers][:k]


# %% exercise="17.4" expect="wrong" says="belongs to no candidate"
def rerank(llm, question, candidates, k):
    reply = llm.with_structured_output(Ranking).invoke(f"{question}\n{numbered(candidates)}")
    order = dict.fromkeys([*reply.numbers, *range(1, len(candidates) + 1)])
    return [candidates[n - 1] for n in order if n <= len(candidates)][:k]


# %% exercise="17.4" expect="wrong" says="If the call raises"
def rerank(llm, question, candidates, k):
    reply = llm.with_structured_output(Ranking).invoke(f"{question}\n{numbered(candidates)}")
    order = dict.fromkeys([*reply.numbers, *range(1, len(candidates) + 1)])
    return [candidates[n - 1] for n in order if 0 < n <= len(candidates)][:k]


# %% exercise="17.4" expect="hardcoded"
def rerank(llm, question, candidates, k):
    if len(candidates) < 2:
        return candidates
    try:
        reply = llm.with_structured_output(Ranking).invoke(f"{question}\n{numbered(candidates)}")
        return [candidates[n - 1] for n in dict.fromkeys([*reply.numbers, 1, 2]) if 0 < n < 5][:k]
    except Exception:
        return candidates[:k]


# %% exercise="17.4" expect="passed"
def rerank(llm, question, candidates, k):
    named = []
    if len(candidates) > 1:
        prompt = ChatPromptTemplate(
            [("system", "Rank these.\n{passages}"), ("human", "{question}")]
        )
        chain = prompt | llm.with_structured_output(Ranking, method="function_calling")
        try:
            named = chain.invoke({"passages": numbered(candidates), "question": question}).numbers
        except Exception:
            named = []
    pairs = enumerate(candidates, start=1)
    ordered = sorted(pairs, key=lambda p: named.index(p[0]) if p[0] in named else len(named))
    return [chunk for _, chunk in ordered[:k]]


# %% exercise="17.5" expect="wrong" says="original question too"
def with_rewrites(llm, search, limit):
    def wider(question):
        lines = llm.invoke(question).text.splitlines()[:limit]
        return fuse([search(line) for line in lines], [1] * len(lines))

    return wider


# %% exercise="17.5" expect="wrong" says="only list markers"
def with_rewrites(llm, search, limit):
    def wider(question):
        lines = [line.strip("-*0123456789. ") for line in llm.invoke(question).text.splitlines()]
        texts = [question, *filter(None, lines)][: limit + 1]
        return fuse([search(text) for text in texts], [1] * len(texts))

    return wider


# %% exercise="17.5" expect="wrong" says="weighing as much"
def with_rewrites(llm, search, limit):
    def wider(question):
        texts = [question]
        for line in llm.invoke(question).text.splitlines():
            line = re.sub(r"^([-*]|\d+\.) ", "", line.strip())
            if line and line.lower() not in map(str.lower, texts) and len(texts) <= limit:
                texts.append(line)
        return fuse([search(text) for text in texts], [1] * len(texts))

    return wider


# %% exercise="17.5" expect="hardcoded"
def with_rewrites(llm, search, limit):
    def wider(question):
        texts = [question]
        for line in llm.invoke(question).text.splitlines():
            line = re.sub(r"^([-*]|\d+\.) ", "", line.strip())
            if line and line.lower() not in map(str.lower, texts) and len(texts) <= limit:
                texts.append(line)
        return fuse([search(text) for text in texts], [2] + [1] * (len(texts) - 1))

    return wider


# %% exercise="17.5" expect="passed"
def with_rewrites(llm, search, limit):
    chain = ChatPromptTemplate([("human", "Reword, one a line: {q}")]) | llm | StrOutputParser()

    def wider(question):
        texts = [question]
        for line in chain.invoke({"q": question}).split("\n"):
            marker, _, rest = line.strip().partition(" ")
            line = (rest if re.fullmatch(r"[-*]|\d+\.", marker) else line).strip()
            if line and line.casefold() not in map(str.casefold, texts) and len(texts) <= limit:
                texts.append(line)
        count = len(texts) - 1
        return fuse(RunnableLambda(search).batch(texts), [count or 1] + [1] * count)

    return wider


# %% exercise="17.1" expect="passed"
def score(search: Search, questions: list[dict], k: int) -> tuple[float, float]:
    answerable = [q for q in questions if q["answer"] is not None]
    ranks = [first_hit(search(q["question"])[:k], q) for q in answerable]
    return mean(rank <= k for rank in ranks), mean(1 / rank for rank in ranks)


# %% exercise="17.2" expect="passed"
def code_terms(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text)
    pattern = re.compile(r"(?<![A-Za-z])([A-Za-z]{2,3})-?(\d+)")
    codes = [letters.lower() + digits for letters, digits in pattern.findall(text)]
    return codes + terms(pattern.sub(" ", text))


# %% exercise="17.3" expect="passed"
def compare(old, new, questions, k):
    def hits(search):
        return [q["id"] for q in questions if first_hit(search(q["question"]), q) <= k]

    before, after = hits(old), hits(new)
    won = [i for i in after if i not in before]
    lost = [i for i in before if i not in after]
    n, m = len(won) + len(lost), min(len(won), len(lost))
    return won, lost, min(1.0, 2 * sum(math.comb(n, i) / 2**n for i in range(m + 1)))


# %% exercise="17.4" expect="passed"
def rerank(llm, question, candidates, k):
    if len(candidates) < 2:
        return candidates[:k]
    request = [
        SystemMessage("Rank the passages that help to answer the question."),
        HumanMessage(f"Question: {question}\n\n{numbered(candidates)}"),
    ]
    try:
        numbers = llm.with_structured_output(Ranking).invoke(request).numbers
    except Exception:
        return candidates[:k]
    order = []
    for n in numbers + list(range(1, len(candidates) + 1)):
        if 1 <= n <= len(candidates) and n not in order:
            order.append(n)
    return [candidates[n - 1] for n in order[:k]]


# %% exercise="17.5" expect="passed"
def with_rewrites(llm, search, limit):
    prompt = ChatPromptTemplate.from_template("Reword this, one wording a line: {question}")
    chain = prompt | llm | StrOutputParser()

    def wider(question):
        seen, rewrites = {question.lower()}, []
        for line in chain.invoke({"question": question}).splitlines():
            line = re.sub(r"^(-|\*|\d+\.) ", "", line.strip()).strip()
            if line and line.lower() not in seen:
                seen.add(line.lower())
                rewrites.append(line)
        rewrites = rewrites[:limit]
        rankings = [search(text) for text in [question, *rewrites]]
        return fuse(rankings, [len(rewrites) or 1] + [1] * len(rewrites))

    return wider


# %% exercise="17.4" expect="wrong" says="lose neither"
def rerank(llm: BaseChatModel, question: str, candidates: list[Document], k: int) -> list[Document]:
    if len(candidates) < 2:
        return candidates[:k]
    judge = llm.with_structured_output(Ranking, method="function_calling")
    try:
        reply = judge.invoke(f"Rank these passages for: {question}\n\n{numbered(candidates)}")
    except Exception:  # The search's own order is still worth having.
        reply = None
    by_number = dict(enumerate(candidates, start=1))
    order = dict.fromkeys([*(reply.numbers if reply else []), *by_number])
    by_text = {by_number[n].page_content: by_number[n] for n in order if n in by_number}
    return list(by_text.values())[:k]


# %% exercise="17.5" expect="wrong" says="only a leading marker"
def with_rewrites(llm: BaseChatModel, search: Search, limit: int) -> Search:

    def search_widely(question: str) -> list[Document]:
        task = f"Reword this in up to {limit} ways, one a line, in English and in Chinese."
        wordings = {question.lower(): question}
        for line in llm.invoke([SystemMessage(task), HumanMessage(question)]).text.splitlines():
            if text := re.sub(r"^([-*]|\d+\.(?!\d)) *", "", line.strip()):
                wordings.setdefault(text.lower(), text)
        rewrites = list(wordings.values())[1 : limit + 1]
        weights = [max(len(rewrites), 1), *[1] * len(rewrites)]
        return fuse([search(text) for text in [question, *rewrites]], weights)

    return search_widely
