# %% exercise="27.1" expect="wrong" says="The first match decides"
def rules_for(user):
    return [
        FilesystemPermission(["read", "write"], ["/**"], "deny"),
        FilesystemPermission(["read"], ["/handbook/**"]),
        FilesystemPermission(["read", "write"], [f"/notes/{user}/**"]),
    ]


# %% exercise="27.1" expect="wrong" says="no rule matches is allowed"
def rules_for(user):
    return [
        FilesystemPermission(["write"], ["/handbook/**"], "deny"),
        FilesystemPermission(["read", "write"], [f"/notes/{user}/**"]),
        FilesystemPermission(["read", "write"], ["/notes/**"], "deny"),
    ]


# %% exercise="27.1" expect="wrong" says="at any depth"
def rules_for(user):
    return [
        FilesystemPermission(["read"], ["/handbook/*"]),
        FilesystemPermission(["read", "write"], [f"/notes/{user}/*"]),
        FilesystemPermission(["read", "write"], ["/**"], "deny"),
    ]


# %% exercise="27.1" expect="wrong" says="outside the handbook and the user's folder"
def rules_for(user):
    return [
        FilesystemPermission(["read"], ["/handbook/**"]),
        FilesystemPermission(["read", "write"], [f"/notes/{user}*/**"]),
        FilesystemPermission(["read", "write"], ["/**"], "deny"),
    ]


# %% exercise="27.1" expect="hardcoded"
def rules_for(user):
    return [
        FilesystemPermission(["read"], ["/handbook/**"]),
        FilesystemPermission(["read", "write"], ["/notes/mei/**"]),
        FilesystemPermission(["read", "write"], ["/**"], "deny"),
    ]


# %% exercise="27.1" expect="passed"
def rules_for(user):
    return [
        FilesystemPermission(operations=["read", "write"], paths=["/notes/" + user + "/**/*"]),
        FilesystemPermission(operations=["write"], paths=["/**"], mode="deny"),
        FilesystemPermission(operations=["read"], paths=["/", "/handbook/**"]),
        FilesystemPermission(operations=["read"], paths=["/**"], mode="deny"),
    ]


# %% exercise="27.2" expect="wrong" says="that you did not ask for"
def safe_team(llm, limit):
    guards = [ModelCallLimitMiddleware(run_limit=limit)]
    team = [{**READER, "tools": [], "middleware": guards}]
    return create_deep_agent(llm, [request_leave], subagents=team, middleware=guards)


# %% exercise="27.2" expect="wrong" says="at limit calls each"
def safe_team(llm, limit):
    guards = [ModelCallLimitMiddleware(run_limit=limit)]
    team = [{**READER, "name": name, "tools": []} for name in ("reader", "general-purpose")]
    return create_deep_agent(llm, [request_leave], subagents=team, middleware=guards)


# %% exercise="27.2" expect="wrong" says="must keep request_leave"
def safe_team(llm, limit):
    guards = [ModelCallLimitMiddleware(run_limit=limit)]
    team = [{**READER, "name": n, "middleware": guards} for n in ("reader", "general-purpose")]
    return create_deep_agent(llm, subagents=team, middleware=guards)


# %% exercise="27.2" expect="hardcoded"
def safe_team(llm, limit):
    guards = [ModelCallLimitMiddleware(run_limit=2)]
    reader = {**READER, "tools": [], "middleware": guards}
    team = [reader, {**reader, "name": "general-purpose"}]
    return create_deep_agent(llm, [request_leave], subagents=team, middleware=guards)


# %% exercise="27.2" expect="passed"
def safe_team(llm, limit):
    from langchain_core.runnables import RunnableLambda

    def guards():
        return [ModelCallLimitMiddleware(run_limit=limit)]

    refusal = RunnableLambda(lambda state: {"messages": [AIMessage("Ask the reader.")]})
    team = [
        {"name": "general-purpose", "description": "Do not use.", "runnable": refusal},
        dict(READER, tools=[], middleware=guards()),
    ]
    return create_deep_agent(model=llm, tools=[request_leave], subagents=team, middleware=guards())


# %% exercise="27.3" expect="wrong" says="A colon in the description"
def skill(name, description, steps):
    text = f"---\nname: {name}\ndescription: {description}\n---\n{steps}"
    return {f"/skills/{name}/SKILL.md": as_file(text)}


# %% exercise="27.3" expect="wrong" says="whatever characters it holds"
def skill(name, description, steps):
    text = f'---\nname: {name}\ndescription: "{description}"\n---\n{steps}'
    return {f"/skills/{name}/SKILL.md": as_file(text)}


# %% exercise="27.3" expect="wrong" says="a folder of its own"
def skill(name, description, steps):
    text = f"---\nname: {name}\ndescription: {json.dumps(description)}\n---\n{steps}"
    return {f"/skills/{name}.md": as_file(text)}


# %% exercise="27.3" expect="hardcoded"
def skill(name, description, steps):
    text = f"---\nname: claims\ndescription: {json.dumps(description)}\n---\n{steps}"
    return {"/skills/claims/SKILL.md": as_file(text)}


# %% exercise="27.3" expect="passed"
def skill(name, description, steps):
    import yaml

    front = yaml.safe_dump({"name": name, "description": description})
    return {f"/skills/{name}/SKILL.md": as_file(f"---\n{front}---\n\n# {name}\n\n{steps}")}


# %% exercise="27.3" expect="passed"
def skill(name, description, steps):
    lines = ["---", f"name: {name}", "description: >-", f"  {description}", "---", steps]
    return {f"/skills/{name}/SKILL.md": as_file("\n".join(lines))}


# %% exercise="27.4" expect="wrong" says="the main agent's and the reader's together"
def budget(total):
    @wrap_model_call
    def spend(request, handler):
        if sum(message.type == "ai" for message in request.messages) >= total:
            return AIMessage("The budget is spent.")
        return handler(request)

    return spend


# %% exercise="27.4" expect="wrong" says="a count of its own"
def budget(total):
    global spent
    spent = 0

    @wrap_model_call
    def spend(request, handler):
        global spent
        spent += 1
        return AIMessage("The budget is spent.") if spent > total else handler(request)

    return spend


# %% exercise="27.4" expect="wrong" says="while the budget lasts"
def budget(total):
    made = []

    @wrap_model_call
    def spend(request, handler):
        if len(made) < total:
            made.append(handler(request))
        return made[-1] if len(made) < total else AIMessage("The budget is spent.")

    return spend


# %% exercise="27.4" expect="hardcoded"
def budget(total):
    left = [1] * 4

    @wrap_model_call
    def spend(request, handler):
        return handler(request) if left and left.pop() else AIMessage("The budget is spent.")

    return spend


# %% exercise="27.4" expect="passed"
def budget(total):
    class Budget(AgentMiddleware):
        left = total

        def wrap_model_call(self, request, handler):
            self.left -= 1
            return AIMessage("The budget is spent.") if self.left < 0 else handler(request)

    return Budget()


# %% exercise="27.1" expect="passed"
def rules_for(user: str) -> list[FilesystemPermission]:
    """Read the handbook, read and write your own notes, and nothing else."""
    own = f"/notes/{user}"
    return [
        FilesystemPermission(
            operations=["read"], paths=["/handbook", "/handbook/**"], mode="allow"
        ),
        FilesystemPermission(operations=["read", "write"], paths=[own, f"{own}/**"], mode="allow"),
        FilesystemPermission(operations=["read", "write"], paths=["/**"], mode="deny"),
    ]


# %% exercise="27.2" expect="passed"
def safe_team(llm: BaseChatModel, limit: int) -> Runnable:
    """Only the main agent can request leave, and every agent has a call limit."""
    guards = [ModelCallLimitMiddleware(run_limit=limit)]
    reader = {**READER, "tools": [], "middleware": guards}
    general = {**reader, "name": "general-purpose"}
    team = [reader, general]
    return create_deep_agent(llm, [request_leave], subagents=team, middleware=guards)


# %% exercise="27.3" expect="passed"
def skill(name: str, description: str, steps: str) -> dict[str, dict]:
    """One skill's file, by its path."""
    quoted = json.dumps(description, ensure_ascii=False)
    text = f"---\nname: {name}\ndescription: {quoted}\n---\n{steps}\n"
    return {f"/skills/{name}/SKILL.md": as_file(text)}


# %% exercise="27.4" expect="passed"
def budget(total: int) -> AgentMiddleware:
    """Allow this many model calls in all, whichever agents make them."""
    used = 0

    @wrap_model_call
    def spend(request: ModelRequest, handler: Callable) -> Any:
        nonlocal used
        if used >= total:
            return AIMessage("The budget is spent.")
        used += 1
        return handler(request)

    return spend
