# %% exercise="20.1" expect="wrong" says="can_jump_to"
def length_gate(limit):
    @before_agent
    def gate(state, runtime):
        if len(state["messages"][-1].text) > limit:
            return {"messages": [AIMessage("too long")], "jump_to": "end"}

    return gate


# %% exercise="20.1" expect="wrong" says="Remove the refused message"
def length_gate(limit):
    @before_agent(can_jump_to=["end"])
    def gate(state, runtime):
        if len(state["messages"][-1].text) > limit:
            return {"messages": [AIMessage("too long")], "jump_to": "end"}

    return gate


# %% exercise="20.1" expect="hardcoded"
def length_gate(limit):
    @before_agent(can_jump_to=["end"])
    def gate(state, runtime):
        last = state["messages"][-1]
        if len(last.text) > 10:
            return {"messages": [AIMessage("too long", id=last.id)], "jump_to": "end"}

    return gate


# %% exercise="20.1" expect="passed"
def length_gate(limit):
    from langchain.agents.middleware import before_model

    @before_model(can_jump_to=["end"])
    def gate(state, runtime):
        last = state["messages"][-1]
        if last.type == "human" and len(last.content) > limit:
            return {"messages": [AIMessage("Far too long.", id=last.id)], "jump_to": "end"}

    return gate


# %% exercise="20.2" expect="wrong" says="needs no text"
def second_opinion(backup):
    @wrap_model_call
    def consult(request, handler):
        response = handler(request)
        return response if response.result[0].text else handler(request.override(model=backup))

    return consult


# %% exercise="20.2" expect="wrong" says="same tools"
def second_opinion(backup):
    @wrap_model_call
    def consult(request, handler):
        reply = handler(request).result[0]
        return reply if reply.text or reply.tool_calls else backup.invoke(request.messages)

    return consult


# %% exercise="20.2" expect="hardcoded"
def second_opinion(backup):
    @wrap_model_call
    def consult(request, handler):
        for model in (request.model, backup):
            reply = handler(request.override(model=model)).result[0]
            if reply.text or reply.tool_calls:
                return reply
        return AIMessage(SORRY)

    return consult


# %% exercise="20.2" expect="passed"
def second_opinion(backup):
    def unusable(reply):
        return reply.invalid_tool_calls or not (reply.tool_calls or reply.content.strip())

    class Consult(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            reply = handler(request).result[-1]
            if unusable(reply):
                reply = handler(request.override(model=backup)).result[-1]
            return ModelResponse(result=[AIMessage(SORRY) if unusable(reply) else reply])

    return Consult()


# %% exercise="20.3" expect="wrong" says="tool results too"
def hide_ids():
    return PIIMiddleware("id_number", detector=r"(?<!\d)\d{17}[\dXx](?!\d)")


# %% exercise="20.3" expect="wrong" says="touches Chinese"
def hide_ids():
    return PIIMiddleware("id_number", detector=r"\b\d{17}[\dXx]\b", apply_to_tool_results=True)


# %% exercise="20.3" expect="wrong" says="kind's name"
def hide_ids():
    return PIIMiddleware("id", detector=r"(?<!\d)\d{17}[\dXx](?!\d)", apply_to_tool_results=True)


# %% exercise="20.3" expect="hardcoded"
def hide_ids():
    return PIIMiddleware("id_number", detector="00000019900101000.", apply_to_tool_results=True)


# %% exercise="20.3" expect="passed"
def hide_ids():
    def clean(message):
        text = re.sub(
            r"(?i)(?<![0-9])[0-9]{17}[0-9x](?![0-9])", "[REDACTED_ID_NUMBER]", message.text
        )
        return message.model_copy(update={"content": text})

    @wrap_model_call
    def hide(request, handler):
        return handler(request.override(messages=[clean(m) for m in request.messages]))

    return hide


# %% exercise="20.4" expect="wrong" says="not an int"
def claim_rule(per_night):
    @wrap_tool_call
    def rule(request, handler):
        nights, yuan = map(request.tool_call["args"].get, ("nights", "yuan"))
        if type(nights) is int and type(yuan) is int and yuan > per_night * nights:
            return refuse(request, "too much.")
        return handler(request)

    return rule


# %% exercise="20.4" expect="wrong" says="other tools"
def claim_rule(per_night):
    @wrap_tool_call
    def rule(request, handler):
        nights, yuan = map(request.tool_call["args"].get, ("nights", "yuan"))
        if type(nights) is int and type(yuan) is int and yuan <= per_night * nights:
            return handler(request)
        return refuse(request, "too much.")

    return rule


# %% exercise="20.4" expect="hardcoded"
def claim_rule(per_night):
    @wrap_tool_call
    def rule(request, handler):
        if request.tool_call["args"].get("yuan") in (900, "900"):
            return refuse(request, "too much.")
        return handler(request)

    return rule


# %% exercise="20.4" expect="passed"
def claim_rule(per_night):
    @wrap_tool_call
    def rule(request, handler):
        match request.tool_call:
            case {"args": {"nights": int(nights), "yuan": int(yuan)}} if yuan <= nights * per_night:
                return handler(request)
            case {"name": "file_claim"}:
                return refuse(request, "no.")
        return handler(request)

    return rule


# %% exercise="20.4" expect="passed"
def claim_rule(per_night):
    @wrap_tool_call
    def within_limit(request, handler):
        if request.tool_call["name"] != "file_claim":
            return handler(request)
        args = request.tool_call["args"]
        nights, yuan = args.get("nights"), args.get("yuan")
        if type(nights) is int and type(yuan) is int and yuan <= per_night * nights:
            return handler(request)
        return refuse(request, f"hotels are repaid up to {per_night} yuan a night.")

    return within_limit


# %% exercise="20.5" expect="wrong" says="even if it is called"
def hands_off(sources, actions):
    @wrap_model_call
    def hide(request, handler):
        if any(m.name in sources for m in request.messages):
            request = request.override(tools=[t for t in request.tools if t.name not in actions])
        return handler(request)

    return hide


# %% exercise="20.5" expect="wrong" says="keep no flag"
def hands_off(sources, actions):
    class Flag(AgentMiddleware):
        barred = ()

        def wrap_model_call(self, request, handler):
            tools = [t for t in request.tools if t.name not in self.barred]
            return handler(request.override(tools=tools))

        def wrap_tool_call(self, request, handler):
            name = request.tool_call["name"]
            if name in sources:
                self.barred = actions
            return refuse(request, "no.") if name in self.barred else handler(request)

    return Flag()


# %% exercise="20.5" expect="hardcoded"
def hands_off(sources, actions):
    def barred(request, name):
        read = any(m.name == "read_page" for m in request.state["messages"])
        return read and name == "send_email"

    class Fixed(AgentMiddleware):
        def wrap_model_call(self, request, handler):
            tools = [t for t in request.tools if not barred(request, t.name)]
            return handler(request.override(tools=tools))

        def wrap_tool_call(self, request, handler):
            if barred(request, request.tool_call["name"]):
                return refuse(request, "no.")
            return handler(request)

    return Fixed()


# %% exercise="20.5" expect="passed"
class ReadOnly(AgentMiddleware):
    def __init__(self, sources, actions):
        self.sources, self.actions = sources, actions

    def has_read(self, messages):
        return self.sources & {m.name for m in messages if isinstance(m, ToolMessage)}

    def wrap_model_call(self, request, handler):
        if self.has_read(request.messages):
            kept = [t for t in request.tools if t.name not in self.actions]
            request = request.override(tools=kept)
        return handler(request)

    def wrap_tool_call(self, request, handler):
        if request.tool_call["name"] in self.actions and self.has_read(request.state["messages"]):
            return refuse(request, "read only.")
        return handler(request)


def hands_off(sources, actions):
    return ReadOnly(sources, actions)


# %% exercise="20.2" expect="wrong" says="same system prompt"
def second_opinion(backup):
    def usable(reply):
        return not reply.invalid_tool_calls and (reply.tool_calls or reply.text.strip())

    @wrap_model_call
    def consult(request, handler):
        reply = handler(request).result[0]
        if not usable(reply):
            reply = backup.bind_tools(request.tools).invoke(request.messages)
        return reply if usable(reply) else AIMessage(SORRY)

    return consult


# %% exercise="20.3" expect="wrong" says="not only the last"
def hide_ids():
    @wrap_model_call
    def hide(request, handler):
        *earlier, last = request.messages
        text = re.sub(r"(?<!\d)\d{17}[\dXx](?!\d)", "[REDACTED_ID_NUMBER]", last.text)
        clean = last.model_copy(update={"content": text})
        return handler(request.override(messages=[*earlier, clean]))

    return hide
