# %% exercise="00.1" expect="wrong" says="as a string"
def welcome(llm, name, team):
    return llm.invoke(f"Welcome {name} to {team}.")


# %% exercise="00.1" expect="wrong" says="name and the team"
def welcome(llm, name, team):
    return llm.invoke("Welcome {name} to {team}.").text.strip()


# %% exercise="00.1" expect="wrong" says="no white space"
def welcome(llm, name, team):
    return llm.invoke(f"Welcome {name} to {team}.").text


# %% exercise="00.1" expect="hardcoded"
def welcome(llm, name, team):
    llm.invoke("Mei, Design")
    return "Welcome, Mei!"


# %% exercise="00.2" expect="wrong" says="each distinct question"
def answer_all(llm, questions):
    return {question: llm.invoke(question).text for question in questions}


# %% exercise="00.2" expect="wrong" says="before you make the first call"
def answer_all(llm, questions):
    answers = {}
    for question in dict.fromkeys(questions):
        if not question.strip():
            raise ValueError("blank")
        answers[question] = llm.invoke(question).text
    return answers


# %% exercise="00.2" expect="hardcoded"
def answer_all(llm, questions):
    if "  " in questions:
        raise ValueError("blank")
    return {question: llm.invoke(question).text for question in questions[:2]}


# %% exercise="00.1" expect="passed"
def welcome(llm, name, team):
    messages = [("system", f"You write for the {team} team."), ("human", f"Greet {name}.")]
    return llm.invoke(messages).content.strip()


# %% exercise="00.2" expect="passed"
def answer_all(llm, questions):
    if not all(map(str.strip, questions)):
        raise ValueError("blank")
    return {question: llm.invoke(question).content for question in dict.fromkeys(questions)}


# %% exercise="00.1" expect="passed"
def welcome(llm: BaseChatModel, name: str, team: str) -> str:
    reply = llm.invoke(f"Write a short welcome note for {name}, who joins the {team} team.")
    return reply.text.strip()


# %% exercise="00.2" expect="passed"
def answer_all(llm: BaseChatModel, questions: list[str]) -> dict[str, str]:
    if any(not q.strip() for q in questions):
        raise ValueError("A question is blank.")
    return {q: llm.invoke(f"Answer briefly: {q}").text for q in dict.fromkeys(questions)}


# %% exercise="00.2" expect="wrong" says="in the order"
def answer_all(llm: BaseChatModel, questions: list[str]) -> dict[str, str]:
    if any(not q.strip() for q in questions):
        raise ValueError("A question is blank.")
    return {q: llm.invoke(f"Answer briefly: {q}").text for q in sorted(set(questions))}


# %% exercise="00.2" expect="wrong" says="call of its own"
def answer_all(llm, questions):
    if not all(map(str.strip, questions)):
        raise ValueError("blank")
    prompt, answers = "Answer briefly:", {}
    for question in dict.fromkeys(questions):
        prompt += f" {question}"
        answers[question] = llm.invoke(prompt).text
    return answers
