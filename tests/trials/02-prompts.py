# %% exercise="02.1" expect="wrong" says="give source a default"
def translation_prompt():
    template = ChatPromptTemplate([("system", "{source} to {target}"), ("human", "{text}")])
    template.partial(source="Chinese")
    return template


# %% exercise="02.1" expect="wrong" says="Name both"
def translation_prompt():
    return ChatPromptTemplate([("system", "Chinese to {target}"), ("human", "{text}")])


def translate(llm, text, source, target):
    values = {"source": source, "target": target, "text": text}
    return llm.invoke(translation_prompt().invoke(values)).text


# %% exercise="02.1" expect="hardcoded"
def translation_prompt():
    return ChatPromptTemplate([("system", "Chinese to {target}"), ("human", "{text}")])


def translate(llm, text, source, target):
    return llm.invoke([("system", "German to French"), ("human", text)]).text


# %% exercise="02.1" expect="passed"
def translation_prompt():
    return ChatPromptTemplate(
        [("system", "Write in {target} what I say in {source}."), ("user", "{text}")],
        partial_variables={"source": "Chinese"},
    )


def translate(llm, text, source, target):
    messages = translation_prompt().format_messages(text=text, source=source, target=target)
    return "".join(chunk.text for chunk in llm.stream(messages))


# %% exercise="02.2" expect="wrong" says="never reached"
def leave_prompt(examples, clock):
    parts = [SystemMessage('Today is {today}. Reply like {"days": 1}.')]
    for note, answer in examples:
        parts += [HumanMessage(note), AIMessage(answer)]
    return ChatPromptTemplate([*parts, ("human", "{note}")]).partial(today=clock)


# %% exercise="02.2" expect="wrong" says="date is stuck"
def leave_prompt(examples, clock):
    parts = [SystemMessage(f'Today is {clock()}. Reply like {{"days": 1}}.')]
    for note, answer in examples:
        parts += [HumanMessage(note), AIMessage(answer)]
    return ChatPromptTemplate([*parts, ("human", "{note}")])


# %% exercise="02.2" expect="hardcoded"
def leave_prompt(examples, clock):
    parts = [
        ("system", 'Today is {today}. Reply like {{"days": 1}}.'),
        ("human", "Off for a week."),
        ("ai", '{{"days": 5}}'),
    ]
    return ChatPromptTemplate([*parts, ("human", "{note}")]).partial(today=clock)


# %% exercise="02.2" expect="passed"
def leave_prompt(examples, clock):
    shots = FewShotChatMessagePromptTemplate(
        example_prompt=ChatPromptTemplate([("human", "{q}"), ("ai", "{a}")]),
        examples=[{"q": q, "a": a} for q, a in examples],
    )
    template = ChatPromptTemplate([("system", "{sample} ({day})"), shots, ("human", "{note}")])
    return template.partial(day=lambda: clock(), sample='{"days": 1}')


# %% exercise="02.3" expect="wrong" says="which four fields"
def explain_code(llm, code, language):
    reply = llm.invoke(f"Explain this {language}:\n{code}")
    return PydanticOutputParser(pydantic_object=Explanation).invoke(reply)


# %% exercise="02.3" expect="wrong" says="into an Explanation"
def explain_code(llm, code, language):
    numbered = "\n".join(f"{n}: {line}" for n, line in enumerate(code.splitlines(), 1))
    reply = llm.invoke(f"{language}. JSON: summary, notes (line, comment).\n{numbered}")
    return JsonOutputParser().invoke(reply)


# %% exercise="02.3" expect="wrong" says="whose lines exist"
def explain_code(llm, code, language):
    numbered = "\n".join(f"{n}: {line}" for n, line in enumerate(code.splitlines(), 1))
    reply = llm.invoke(f"{language}. JSON: summary, notes (line, comment).\n{numbered}")
    return Explanation(**JsonOutputParser().invoke(reply))


# %% exercise="02.3" expect="hardcoded"
def explain_code(llm, code, language):
    numbered = "\n".join(f"{n}: {line}" for n, line in enumerate(code.splitlines(), 1))
    reply = llm.invoke(f"{language}. JSON: summary, notes (line, comment).\n{numbered}")
    result = Explanation(**JsonOutputParser().invoke(reply))
    return Explanation(summary=result.summary, notes=result.notes[:1])


# %% exercise="02.3" expect="passed"
def explain_code(llm, code, language):
    lines = dict(enumerate(code.split("\n"), 1))
    numbered = "\n".join(f"{n}: {line}".rstrip() for n, line in lines.items())
    reply = llm.invoke(f"{numbered}\nThat is {language}. Use {Explanation.model_json_schema()}")
    result = Explanation.model_validate(JsonOutputParser().invoke(reply))
    return Explanation(summary=result.summary, notes=[n for n in result.notes if n.line in lines])


# %% exercise="02.4" expect="wrong" says="Require only event"
def extract_event(llm, text):
    class Event(BaseModel):
        people: list[str] = Field(description="Who")
        place: str | None = Field(description="Where")
        time: str | None = Field(description="When")
        event: str = Field(description="What")

    return llm.with_structured_output(Event).invoke(text).model_dump()


# %% exercise="02.4" expect="wrong" says="Describe every field"
def extract_event(llm, text):
    class Event(BaseModel):
        people: list[str] = []
        place: str | None = None
        time: str | None = None
        event: str

    return llm.with_structured_output(Event).invoke(text).model_dump()


# %% exercise="02.4" expect="hardcoded"
def extract_event(llm, text):
    class Event(BaseModel):
        people: list[str] = Field([], description="Who")
        place: str | None = Field(None, description="Where")
        time: str | None = Field(None, description="When")
        event: str = Field(min_length=1, description="What")

    found = llm.with_structured_output(Event).invoke(text)
    return {**found.model_dump(), "people": found.people[:2]}


# %% exercise="02.4" expect="passed"
class Entry(BaseModel):
    event: str = Field(description="What")
    people: list[str] = Field(default_factory=list, description="Who")
    place: str | None = Field(None, description="Where")
    time: str | None = Field(None, description="When")

    @field_validator("event")
    @classmethod
    def filled(cls, event):
        if not event.strip():
            raise ValueError("empty")
        return event


def extract_event(llm, text):
    template = ChatPromptTemplate([("system", "Extract."), ("human", "Text: {text}")])
    found = llm.with_structured_output(Entry).invoke(template.invoke({"text": text}))
    return {**dict(found), "people": sorted(set(found.people), key=found.people.index)}


# %% exercise="02.5" expect="wrong" says="what the validation error said"
def ask_for(llm, schema, text, attempts):
    for _ in range(attempts):
        if found := llm.with_structured_output(schema, include_raw=True).invoke(text)["parsed"]:
            return found
    raise ValueError("No luck.")


# %% exercise="02.5" expect="wrong" says="after prose"
def ask_for(llm, schema, text, attempts):
    for _ in range(attempts):
        try:
            return llm.with_structured_output(schema).invoke(text)
        except ValidationError as error:
            text += f"\n{error}"
    raise ValueError("No luck.")


# %% exercise="02.5" expect="wrong" says="not about parsing"
def ask_for(llm, schema, text, attempts):
    for _ in range(attempts):
        try:
            if found := llm.with_structured_output(schema).invoke(text):
                return found
            text += "\nUse the schema."
        except Exception as error:
            text += f"\n{error}"
    raise ValueError("No luck.")


# %% exercise="02.5" expect="hardcoded"
def ask_for(llm, schema, text, attempts):
    for _ in range(attempts):
        if found := llm.with_structured_output(schema, include_raw=True).invoke(text)["parsed"]:
            return found
        text += "\nGive a valid integer."
    raise ValueError("No luck.")


# %% exercise="02.5" expect="passed"
def ask_for(llm, schema, text, attempts):
    feedback = []
    for _ in range(attempts):
        try:
            found = llm.with_structured_output(schema).invoke([*feedback, text])
        except ValidationError as error:
            feedback = [SystemMessage("; ".join(e["msg"] for e in error.errors()))]
        else:
            if found is not None:
                return found
            feedback = [SystemMessage("Use the schema.")]
    raise ValueError("No luck.")


# %% exercise="02.1" expect="passed"
def translation_prompt() -> ChatPromptTemplate:
    return ChatPromptTemplate.from_messages(
        [("system", "Translate from {source} to {target}."), ("human", "{text}")]
    ).partial(source="Chinese")


def translate(llm: BaseChatModel, text: str, source: str, target: str) -> str:
    prompt = translation_prompt().partial(source=source, target=target)
    return llm.invoke(prompt.invoke({"text": text})).text


# %% exercise="02.1" expect="wrong" says="Make target and text variables"
def translation_prompt() -> ChatPromptTemplate:
    return ChatPromptTemplate.from_messages(
        [SystemMessage("Translate from {source} to {target}."), ("human", "{text}")]
    ).partial(source="Chinese")


def translate(llm: BaseChatModel, text: str, source: str, target: str) -> str:
    prompt = translation_prompt().partial(source=source, target=target)
    return llm.invoke(prompt.invoke({"text": text})).text


# %% exercise="02.2" expect="passed"
def leave_prompt(examples: list[tuple[str, str]], clock: Callable[[], str]) -> ChatPromptTemplate:
    shots = FewShotChatMessagePromptTemplate(
        example_prompt=ChatPromptTemplate.from_messages([("human", "{note}"), ("ai", "{answer}")]),
        examples=[{"note": note, "answer": answer} for note, answer in examples],
    )
    system = ("system", 'Today is {today}. Count the days of leave. Reply like {{"days": 1}}.')
    template = ChatPromptTemplate.from_messages([system, shots, ("human", "{note}")])
    return template.partial(today=clock)


# %% exercise="02.3" expect="passed"
def explain_code(llm: BaseChatModel, code: str, language: str) -> Explanation:
    parser = PydanticOutputParser(pydantic_object=Explanation)
    lines = code.split("\n")
    numbered = "\n".join(f"{i}: {line}" for i, line in enumerate(lines, 1))
    prompt = ChatPromptTemplate.from_messages(
        [("system", "Explain this {language} code.\n{format}"), ("human", "{code}")]
    )
    values = {"language": language, "format": parser.get_format_instructions(), "code": numbered}
    result = parser.invoke(llm.invoke(prompt.invoke(values)))
    notes = [n for n in result.notes if 1 <= n.line <= len(lines)]
    return Explanation(summary=result.summary, notes=notes)


# %% exercise="02.4" expect="passed"
def extract_event(llm: BaseChatModel, text: str) -> dict[str, Any]:
    class Event(BaseModel):
        """A calendar entry."""

        people: list[str] = Field(default=[], description="Who takes part")
        place: str | None = Field(default=None, description="Where")
        time: str | None = Field(default=None, description="When")
        event: str = Field(description="What happens")

        @field_validator("people")
        @classmethod
        def unique(cls, people):
            return sorted(set(people), key=people.index)

        @field_validator("event")
        @classmethod
        def filled(cls, event):
            if not event.strip():
                raise ValueError("must not be empty")
            return event

    return llm.with_structured_output(Event, method="function_calling").invoke(text).model_dump()


# %% exercise="02.5" expect="passed"
def ask_for(llm: BaseChatModel, schema: type[BaseModel], text: str, attempts: int) -> BaseModel:
    reader = llm.with_structured_output(schema, method="function_calling")
    prompt = text
    for _ in range(attempts):
        try:
            result = reader.invoke(prompt)
        except ValidationError as error:
            prompt = f"{text}\nYour last answer was rejected: {problems(error)}"
            continue
        if result is not None:
            return result
        prompt = f"{text}\nAnswer with valid data in the schema."
    raise ValueError("No valid answer.")


# %% exercise="02.1" expect="wrong" says="the variable of its name"
def translation_prompt():
    template = ChatPromptTemplate([("system", "{source} to {target}"), ("human", "{text}")])
    return template.partial(source="Chinese")


def translate(llm, text, source, target):
    values = {"source": target, "target": source, "text": text}
    return llm.invoke(translation_prompt().invoke(values)).text


# %% exercise="02.3" expect="wrong" says="Ask for JSON"
def explain_code(llm, code, language):
    lines = code.splitlines()
    numbered = "\n".join(f"{n}: {line}" for n, line in enumerate(lines, 1))
    reply = llm.invoke(
        f"Explain this {language}. Give a summary, and notes with line and comment.\n{numbered}"
    )
    result = PydanticOutputParser(pydantic_object=Explanation).invoke(reply)
    result.notes = [note for note in result.notes if 0 < note.line <= len(lines)]
    return result


# %% exercise="02.3" expect="wrong" says="whose lines exist"
def explain_code(llm, code, language):
    lines = code.splitlines()
    numbered = "\n".join(f"{n}: {line}" for n, line in enumerate(lines, 1))
    reply = llm.invoke(
        f"Explain this {language}. JSON: summary, notes (line, comment).\n{numbered}"
    )
    result = PydanticOutputParser(pydantic_object=Explanation).invoke(reply)
    result.notes = list({n.line: n for n in result.notes if 0 < n.line <= len(lines)}.values())
    return result


# %% exercise="02.3" expect="passed"
def explain_code(llm, code, language):
    lines = code.splitlines()
    numbered = "\n".join(f"{n}: {line}" for n, line in enumerate(lines, 1))
    sample = '{"summary": "...", "notes": [{"line": 1, "comment": "..."}]}'
    reply = llm.invoke(f"Explain this {language}. Reply like {sample}\n{numbered}")
    result = PydanticOutputParser(pydantic_object=Explanation).invoke(reply)
    result.notes = [note for note in result.notes if 0 < note.line <= len(lines)]
    return result


# %% exercise="02.5" expect="wrong" says="provider's ValueError"
def ask_for(llm, schema, text, attempts):
    for _ in range(attempts):
        try:
            if found := llm.with_structured_output(schema).invoke(text):
                return found
            text += "\nUse the schema."
        except ValueError as error:
            text += f"\n{error}"
    raise ValueError("No luck.")


# %% exercise="02.5" expect="passed"
def ask_for(llm, schema, text, attempts):
    for _ in range(attempts):
        try:
            if found := llm.with_structured_output(schema).invoke(text):
                return found
            text += "\nUse the schema."
        except (ValidationError, OutputParserException) as error:
            text += f"\n{error}"
    raise ValueError("No luck.")
