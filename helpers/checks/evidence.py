"""What a failed check shows beside its message: values, the crash site and the model's view."""

import ast
import dis
import linecache
from traceback import walk_tb
from types import CodeType, FrameType, ModuleType

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import Runnable

from helpers.catalog.exercises import HEADER
from helpers.checks.probes import Call, ProbeEmbeddings, recent_probes
from helpers.language import translate


def shorten(text: str, limit: int = 300) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-limit // 2 :]}"


def names_bound_by(code: CodeType) -> set[str]:
    stores = ("STORE_NAME", "STORE_GLOBAL")
    return {step.argval for step in dis.get_instructions(code) if step.opname in stores}


def _frames(error: BaseException) -> list[tuple[FrameType, int]]:
    return list(walk_tb(error.__traceback__))


def raised_in(error: BaseException, cell: FrameType) -> bool:
    return _frames(error)[-1][0].f_code.co_filename == cell.f_code.co_filename


def comes_from_stub(error: BaseException | None, cell: FrameType) -> bool:
    """Whether notebook code raised NotImplementedError, even if a library wrapped it since."""
    for _ in range(20):  # Causes can form a ring.
        if error is None:
            break
        frames = _frames(error)
        in_notebook = bool(frames) and frames[-1][0].f_globals is cell.f_globals
        if isinstance(error, NotImplementedError) and in_notebook:
            return True
        error = error.__cause__ or error.__context__
    return False


def values(error: AssertionError) -> list[str]:
    """The variables that the failed `assert` mentions. Nothing is run a second time."""
    frame, line = _frames(error)[-1]
    source = ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))
    variables = {**frame.f_globals, **frame.f_locals}
    shown = {}
    for node in ast.walk(source):
        if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or 0):
            names = [name for name in ast.walk(node.test) if isinstance(name, ast.Name)]
            loop_variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            for name in sorted(names, key=lambda name: (name.lineno, name.col_offset)):
                if name.id in variables.keys() - loop_variables and _is_data(variables[name.id]):
                    shown[name.id] = shorten(_plain(variables[name.id]))
    return [f"  {name} = {value}" for name, value in shown.items()]


def _is_data(value: object) -> bool:
    return not (callable(value) or isinstance(value, ModuleType | Runnable | ProbeEmbeddings))


def _plain(value: object) -> str:
    """A repr without the ids and metadata that make a message hard to read."""
    if isinstance(value, Call):
        return _plain(value.messages)
    if isinstance(value, BaseMessage):
        calls = value.tool_calls if isinstance(value, AIMessage) else []
        asked = "".join(f", calls {call['name']}({call['args']})" for call in calls)
        return f"{type(value).__name__}({value.content!r}{asked})"
    if isinstance(value, list) and any(isinstance(item, BaseMessage | Call) for item in value):
        return f"[{', '.join(map(_plain, value))}]"
    return repr(value)


def crash_site(error: BaseException, cell: FrameType) -> list[str]:
    """The deepest line of the learner's answer, or else of the notebook, in the traceback."""
    places = [
        (linecache.getlines(frame.f_code.co_filename), line)
        for frame, line in _frames(error)
        if frame.f_globals is cell.f_globals
    ]
    in_answer = [place for place in places if place[0] and HEADER.match(place[0][0])]
    source, line = (in_answer or places)[-1]
    code = "".join(source[line - 1 : line]).strip()
    if in_answer:
        return [translate("At line {line} of your answer:", line=line), f"  {code}"]
    return [translate("While your answer was used here:"), f"  {code}"]


def call_heading(number: int, call: Call) -> str:
    if call.tools:
        return translate("Call {n}, offering {tools}", n=number, tools=", ".join(call.tools))
    return translate("Call {n}", n=number)


def seen() -> list[str]:
    """The last few requests of the probe that was called last."""
    lines = []
    for probe in recent_probes:
        count = len(probe.calls)
        several = translate("The model was called {count} times.", count=count)
        lines.append(translate("The model was called 1 time.") if count == 1 else several)
        for number, call in list(enumerate(probe.calls, start=1))[-3:]:
            lines.append(f"{call_heading(number, call)}:")
            if len(call.messages) > 8:
                lines.append(
                    "  " + translate("({count} earlier messages)", count=len(call.messages) - 8)
                )
            lines += [f"  {shorten(_plain(message))}" for message in call.messages[-8:]]
    return lines
