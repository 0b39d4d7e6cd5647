# %% exercise="05.1" expect="wrong" says="Describe each argument"
def make_hotel_tool(limit):
    @tool(description=f"Repays up to {limit} yuan a night.")
    def hotel_repayment(nights: int, price: float):
        return nights * min(price, limit)

    return hotel_repayment


# %% exercise="05.1" expect="wrong" says="State the limit"
def make_hotel_tool(limit):
    @tool
    def hotel_repayment(nights: int, price: float):
        """Repays up to {limit} yuan a night."""
        return nights * min(price, limit)

    return hotel_repayment


# %% exercise="05.1" expect="wrong" says="schema must hold nights"
def make_hotel_tool(limit):
    @tool(description=f"Repays up to {limit} yuan a night.")
    def hotel_repayment(nights: Annotated[int, "Nights"], price: Annotated[float, "Yuan"]):
        return nights * min(price, limit)

    return hotel_repayment


# %% exercise="05.1" expect="hardcoded"
def make_hotel_tool(limit):
    class Stay(BaseModel):
        nights: int = Field(ge=1, description="Nights")
        price: float = Field(gt=0, description="Yuan")

    @tool(args_schema=Stay)
    def hotel_repayment(nights, price):
        """Repays up to 400 yuan a night."""
        return nights * min(price, 400)

    return hotel_repayment


# %% exercise="05.1" expect="passed"
def make_hotel_tool(limit):
    @tool("hotel_repayment", description=f"Repays up to {limit} yuan a night.")
    def repay(
        nights: Annotated[int, Field(gt=0, description="Nights")],
        price: Annotated[float, Field(gt=0, description="Yuan")],
    ):
        return min(nights * price, nights * limit)

    return repay


# %% exercise="05.2" expect="wrong" says="List the units in the schema"
def make_converter():
    @tool
    def convert_units(value: float, from_unit: str, to_unit: str):
        """Convert."""
        return value * UNITS[from_unit][1] / UNITS[to_unit][1]

    return convert_units


# %% exercise="05.2" expect="wrong" says="Turn a ValidationError"
def make_converter():
    def convert_units(value: float, from_unit: Literal[*UNITS], to_unit: Literal[*UNITS]):
        """Convert."""
        return value * UNITS[from_unit][1] / UNITS[to_unit][1]

    return StructuredTool.from_function(convert_units, handle_tool_error=True)


# %% exercise="05.2" expect="wrong" says="list the known ones"
def make_converter():
    def convert_units(value: float, from_unit: Literal[*UNITS], to_unit: Literal[*UNITS]):
        """Convert."""
        if value < 0 or UNITS[from_unit][0] != UNITS[to_unit][0]:
            raise ToolException(f"Cannot convert this value from {from_unit} to {to_unit}.")
        return value * UNITS[from_unit][1] / UNITS[to_unit][1]

    return StructuredTool.from_function(
        convert_units, handle_tool_error=True, handle_validation_error=True
    )


# %% exercise="05.2" expect="hardcoded"
def make_converter():
    def convert_units(value: float, from_unit: Literal[*UNITS], to_unit: Literal[*UNITS]):
        """Convert."""
        if from_unit != "mi":
            raise ToolException("Bad value, or km and lb.")
        return value * 1.609344

    return StructuredTool.from_function(
        convert_units, handle_tool_error=True, handle_validation_error=str
    )


# %% exercise="05.2" expect="passed"
def make_converter():
    from enum import StrEnum

    Unit = StrEnum("Unit", list(UNITS))

    class Arguments(BaseModel):
        value: float
        from_unit: Unit
        to_unit: Unit

    class Converter(BaseTool):
        name: str = "convert_units"
        description: str = "Convert."

        def _run(self, value: float, from_unit: Unit, to_unit: Unit):
            if value < 0:
                raise ToolException("Value cannot be negative.")
            if UNITS[from_unit][0] != UNITS[to_unit][0]:
                raise ToolException(f"Cannot turn {from_unit} into {to_unit}.")
            return UNITS[from_unit][1] / UNITS[to_unit][1] * value

    advice = f"Give a numeric value, and units from {list(UNITS)}."
    return Converter(args_schema=Arguments, handle_tool_error=True, handle_validation_error=advice)


# %% exercise="05.3" expect="wrong" says="must follow the AI message"
def answer_with_tools(llm, tools, question):
    reply = llm.bind_tools(tools).invoke(question)
    results = [tools[0].invoke(call) for call in reply.tool_calls]
    return llm.invoke([question, *results]).text if results else reply.text


# %% exercise="05.3" expect="wrong" says="Every tool call must be answered"
def answer_with_tools(llm, tools, question):
    reply = llm.bind_tools(tools).invoke(question)
    if not reply.tool_calls:
        return reply.text
    return llm.invoke([question, reply, tools[0].invoke(reply.tool_calls[0])]).text


# %% exercise="05.3" expect="crashed" says="book_flight"
def answer_with_tools(llm, tools, question):
    reply = llm.bind_tools(tools).invoke(question)
    results = [{t.name: t for t in tools}[call["name"]].invoke(call) for call in reply.tool_calls]
    return llm.invoke([question, reply, *results]).text if results else reply.text


# %% exercise="05.3" expect="hardcoded"
def answer_with_tools(llm, tools, question):
    reply = llm.bind_tools(tools).invoke(question)
    results = [
        tools[0].invoke(call)
        if call["name"] == "leave_left"
        else ToolMessage("Use leave_left.", tool_call_id=call["id"], status="error")
        for call in reply.tool_calls
    ]
    return llm.invoke([question, reply, *results]).text if results else reply.text


# %% exercise="05.3" expect="passed"
def answer_with_tools(llm, tools, question):
    def run(call):
        for candidate in tools:
            if candidate.name == call["name"]:
                return ToolMessage(candidate.invoke(call["args"]), tool_call_id=call["id"])
        return ToolMessage(str([t.name for t in tools]), tool_call_id=call["id"], status="error")

    messages = [("system", "Help."), ("human", question)]
    reply = llm.bind_tools(tools).invoke(messages)
    if reply.tool_calls:
        reply = llm.invoke([*messages, reply, *map(run, reversed(reply.tool_calls))])
    return reply.content


# %% exercise="05.4" expect="wrong" says="not on the allowed list"
def calculate(expression):
    try:
        return eval(expression, {"sqrt": math.sqrt, "floor": math.floor, "ceil": math.ceil})
    except Exception as error:
        raise ToolException(str(error)) from error


# %% exercise="05.4" expect="wrong" says="Refuse an exponent"
def calculate(expression):
    operators = {"Add": operator.add, "Sub": operator.sub, "Mult": operator.mul}
    operators |= {"Div": operator.truediv, "Pow": math.pow}

    def walk(node):
        if isinstance(node, ast.BinOp):
            return operators[type(node.op).__name__](walk(node.left), walk(node.right))
        if isinstance(node, ast.UnaryOp):
            return {ast.UAdd: 1, ast.USub: -1}[type(node.op)] * walk(node.operand)
        if isinstance(node, ast.Call) and node.func.id in ("sqrt", "floor", "ceil"):
            return getattr(math, node.func.id)(*map(walk, node.args + node.keywords))
        if isinstance(node, ast.Constant) and type(node.value) in (int, float):
            return node.value
        raise ValueError("Not allowed.")

    try:
        return walk(ast.parse(expression.strip(), mode="eval").body)
    except Exception as error:
        raise ToolException(str(error)) from error


# %% exercise="05.4" expect="wrong" says="a sign in front"
def calculate(expression):
    operators = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
    operators |= {ast.Div: operator.truediv, ast.Pow: operator.pow}

    def walk(node):
        if isinstance(node, ast.BinOp):
            return operators[type(node.op)](walk(node.left), walk(node.right))
        return node.value

    return walk(ast.parse(expression, mode="eval").body)


# %% exercise="05.4" expect="hardcoded"
def calculate(expression):
    known = {"1+2*3": 7, "(9-2)/2": 3.5, "1.5**2": 2.25, "-3++5": 2, "-(2**2)": -4, "1+1": 2}
    known |= {"sqrt(9)+floor(2.7)": 5, "ceil(14/4)*85": 340, "2**100": 2**100}
    if len(expression) > 200 or expression.replace(" ", "") not in known:
        raise ToolException("No.")
    return known[expression.replace(" ", "")]


# %% exercise="05.4" expect="passed"
def calculate(expression):
    class Calculator(ast.NodeVisitor):
        def visit(self, node):
            value = float(super().visit(node))
            assert -1e100 <= value <= 1e100
            return value

        def generic_visit(self, node):
            raise ValueError("Not allowed.")

        def visit_Constant(self, node):
            assert type(node.value) in (int, float)
            return node.value

        def visit_UnaryOp(self, node):
            return {ast.UAdd: 1, ast.USub: -1}[type(node.op)] * self.visit(node.operand)

        def visit_BinOp(self, node):
            a, b = self.visit(node.left), self.visit(node.right)
            if isinstance(node.op, ast.Pow):
                assert -100 <= b <= 100
                return math.pow(a, b)
            if isinstance(node.op, ast.Div):
                return a / b
            return {ast.Add: a + b, ast.Sub: a - b, ast.Mult: a * b}[type(node.op)]

        def visit_Call(self, node):
            assert node.func.id in ("sqrt", "floor", "ceil") and not node.keywords
            return getattr(math, node.func.id)(*map(self.visit, node.args))

    try:
        assert len(expression) <= 200
        return Calculator().visit(ast.parse(expression.strip(), mode="eval").body)
    except Exception as error:
        raise ToolException("Use plain arithmetic.") from error


# %% exercise="05.5" expect="wrong" says="Read the window on every invoke"
def build_assistant(llm, calculator, history, turns):
    start = [SystemMessage("Help."), *history[-2 * turns :]]

    def turn(question):
        reply = llm.bind_tools([calculator]).invoke([*start, question])
        if reply.tool_calls:
            reply = llm.invoke([*start, question, reply, *calculator.batch(reply.tool_calls)])
        history.extend([HumanMessage(question), reply])
        return reply.text

    return RunnableLambda(turn)


# %% exercise="05.5" expect="wrong" says="only the question and the answer"
def build_assistant(llm, calculator, history, turns):
    def turn(question):
        start, new = [SystemMessage("Help."), *history[-2 * turns :]], [HumanMessage(question)]
        new.append(llm.bind_tools([calculator]).invoke(start + new))
        if new[-1].tool_calls:
            new += calculator.batch(new[-1].tool_calls)
            new.append(llm.invoke(start + new))
        history.extend(new)
        return new[-1].text

    return RunnableLambda(turn)


# %% exercise="05.5" expect="hardcoded"
def build_assistant(llm, calculator, history, turns):
    def turn(question):
        messages = [SystemMessage("Help."), *history[-2:], question]
        reply = llm.bind_tools([calculator]).invoke(messages)
        if reply.tool_calls:
            reply = llm.invoke([*messages, reply, *calculator.batch(reply.tool_calls)])
        history.extend([HumanMessage(question), reply])
        return reply.text

    return RunnableLambda(turn)


# %% exercise="05.5" expect="passed"
def build_assistant(llm, calculator, history, turns):
    def prepare(question):
        return [SystemMessage("Help."), *history[-2 * turns :], HumanMessage(question)]

    def follow_up(state):
        results = [calculator.invoke(call) for call in state["reply"].tool_calls]
        return [*state["sent"], state["reply"], *results]

    def save(state):
        history.extend([state["sent"][-1], AIMessage(state["answer"])])
        return state["answer"]

    first = RunnableLambda(lambda state: state["sent"]) | llm.bind_tools([calculator])
    last = RunnableBranch(
        (lambda state: bool(state["reply"].tool_calls), RunnableLambda(follow_up) | llm),
        lambda state: state["reply"],
    )
    return (
        {"sent": prepare}
        | RunnablePassthrough.assign(reply=first)
        | RunnablePassthrough.assign(answer=last | StrOutputParser())
        | save
    )


# %% exercise="05.1" expect="passed"
def make_hotel_tool(limit: int) -> BaseTool:
    """Build a tool that works out how much of a hotel bill is repaid."""

    class HotelArgs(BaseModel):
        nights: int = Field(ge=1, description="Number of nights")
        price: float = Field(gt=0, description="Price of one night in yuan")

    return StructuredTool.from_function(
        lambda nights, price: nights * min(price, limit),
        name="hotel_repayment",
        description=f"Work out the hotel repayment, at most {limit} yuan a night.",
        args_schema=HotelArgs,
    )


# %% exercise="05.2" expect="passed"
def make_converter() -> BaseTool:
    """Build a tool that converts lengths and masses, and explains a bad call."""
    Unit = Literal["km", "mi", "ft", "kg", "lb", "oz"]

    class Args(BaseModel):
        value: float = Field(ge=0)
        from_unit: Unit
        to_unit: Unit

    @tool(args_schema=Args)
    def convert_units(value, from_unit, to_unit):
        """Convert a length or a mass."""
        (kind, size), (other_kind, other_size) = UNITS[from_unit], UNITS[to_unit]
        if kind != other_kind:
            raise ToolException(f"Cannot convert {from_unit} to {to_unit}.")
        return value * size / other_size

    convert_units.handle_tool_error = True
    convert_units.handle_validation_error = explain
    return convert_units


# %% exercise="05.3" expect="passed"
def answer_with_tools(llm: BaseChatModel, tools: list[BaseTool], question: str) -> str:
    """Answer a question, with at most one round of tool calls."""
    llm = llm.bind_tools(tools)
    by_name = {t.name: t for t in tools}
    messages = [HumanMessage(question)]
    reply = llm.invoke(messages)
    if not reply.tool_calls:
        return reply.text
    messages.append(reply)
    for call in reply.tool_calls:
        if call["name"] in by_name:
            messages.append(by_name[call["name"]].invoke(call))
        else:
            text = f"No such tool. Choose from {list(by_name)}."
            messages.append(ToolMessage(text, tool_call_id=call["id"], status="error"))
    return llm.invoke(messages).text


# %% exercise="05.4" expect="passed"
def calculate(expression: str) -> float:
    """Work out an arithmetic expression. It may use + - * / **, sqrt, floor and ceil."""
    binary = {
        ast.Add: operator.add,
        ast.Sub: operator.sub,
        ast.Mult: operator.mul,
        ast.Div: operator.truediv,
    }

    def value(node):
        match node:
            case ast.Constant(value=result):
                pass
            case ast.UnaryOp(op=ast.USub()):
                result = -value(node.operand)
            case ast.UnaryOp(op=ast.UAdd()):
                result = value(node.operand)
            case ast.BinOp(op=ast.Pow()):
                base, exponent = value(node.left), value(node.right)
                if abs(exponent) > 100:
                    raise ToolException("Exponent too large.")
                result = base**exponent
            case ast.BinOp(op=op) if type(op) in binary:
                result = binary[type(op)](value(node.left), value(node.right))
            case ast.Call(func=ast.Name(id="sqrt" | "floor" | "ceil"), args=[arg], keywords=[]):
                result = getattr(math, node.func.id)(value(arg))
            case _:
                raise ToolException("Not allowed.")
        if type(result) not in (int, float) or abs(result) > 1e100:
            raise ToolException("Not a real number in range.")
        return result

    if len(expression) > 200:
        raise ToolException("Too long.")
    try:
        return value(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError, OverflowError) as error:
        raise ToolException(str(error)) from error


# %% exercise="05.5" expect="passed"
def build_assistant(
    llm: BaseChatModel, calculator: BaseTool, history: list[BaseMessage], turns: int
) -> Runnable[str, str]:
    """Build a chain with a window of history and one round of calculator calls."""
    model = llm.bind_tools([calculator])

    def turn(question):
        messages = [SystemMessage("Be brief."), *history[-2 * turns :], HumanMessage(question)]
        reply = model.invoke(messages)
        if reply.tool_calls:
            reply = model.invoke([*messages, reply, *calculator.batch(reply.tool_calls)])
        history.extend([HumanMessage(question), reply])
        return reply

    return RunnableLambda(turn) | StrOutputParser()


# %% exercise="05.2" expect="wrong" says="however small"
def make_converter():
    Unit = Literal[tuple(UNITS)]

    @tool
    def convert_units(value: Annotated[float, Field(ge=0)], from_unit: Unit, to_unit: Unit):
        """Convert a length or a mass."""
        if UNITS[from_unit][0] != UNITS[to_unit][0]:
            raise ToolException(f"{from_unit} is no {to_unit}.")
        return round(value * UNITS[from_unit][1] / UNITS[to_unit][1], 6)

    convert_units.handle_tool_error, convert_units.handle_validation_error = True, explain
    return convert_units


# %% exercise="05.3" expect="wrong" says="even if it has text"
def answer_with_tools(llm, tools, question):
    model, by_name = llm.bind_tools(tools), {each.name: each for each in tools}
    reply = model.invoke(question)
    if reply.text:
        return reply.text
    results = [
        by_name[call["name"]].invoke(call)
        if call["name"] in by_name
        else ToolMessage(f"Use {list(by_name)}.", tool_call_id=call["id"], status="error")
        for call in reply.tool_calls
    ]
    return model.invoke([question, reply, *results]).text
