"""What a failed check shows beside its message: values, the crash site and the model's view."""

import ast
import dis
import inspect
import linecache
from collections.abc import Iterable
from traceback import walk_tb
from types import CodeType, FrameType, ModuleType

from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.runnables import Runnable

from helpers.catalog.exercises import HEADER
from helpers.checks.probes import Call, ProbeEmbeddings, recent_probes
from helpers.language import Message


def shorten(text: str, limit: int = 300) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-limit // 2 :]}"


def describe(error: BaseException) -> str:
    # A syntax error's own text names a temporary file.
    text = f"{error.msg} (line {error.lineno})" if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {shorten(text, 600)}"


def globals_read_by(code: CodeType) -> set[str]:
    inner = (globals_read_by(each) for each in code.co_consts if isinstance(each, CodeType))
    loads = ("LOAD_GLOBAL", "LOAD_NAME")
    return {step.argval for step in dis.get_instructions(code) if step.opname in loads}.union(
        *inner
    )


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


def _lines(frame: FrameType) -> list[str]:
    return linecache.getlines(frame.f_code.co_filename)


def _line_reached(error: BaseException, cell: FrameType) -> int:
    return next((line for frame, line in _frames(error) if frame is cell), 0)


def hidden_notice(error: BaseException, cell: FrameType) -> list[Message]:
    above = "".join(_lines(cell)[: _line_reached(error, cell)])
    if above.count("BEGIN HIDDEN TESTS") > above.count("END HIDDEN TESTS"):
        return [Message("This was a hidden check, which tries other inputs than the one you ran.")]
    return []


def _statements_up_to(frame: FrameType, line: int) -> list[ast.stmt]:
    """The simple statements of a frame's cell. The last one is running."""
    nodes = ast.walk(ast.parse("".join(_lines(frame))))
    simple = (node for node in nodes if isinstance(node, ast.stmt) and not hasattr(node, "body"))
    return sorted((node for node in simple if node.lineno <= line), key=lambda node: node.lineno)


def _names(node: ast.AST, use: type[ast.expr_context]) -> list[str]:
    found = [n for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)]
    return [n.id for n in sorted(found, key=lambda n: (n.lineno, n.col_offset))]


def _variables(nodes: Iterable[ast.AST], frame: FrameType) -> list[Message]:
    """The data that the code reads, apart from its own loop variables. Nothing is run again."""
    known = {**frame.f_globals, **frame.f_locals}
    read = (n for node in nodes for n in _names(node, ast.Load) if n not in _names(node, ast.Store))
    return _shown({name: known[name] for name in read if name in known})


def _shown(variables: dict[str, object]) -> list[Message]:
    data = {name: value for name, value in variables.items() if _is_data(value)}
    return [_verbatim(f"{name} = {_plain(value)}") for name, value in data.items()]


def _verbatim(text: str) -> Message:
    indented = f"  {shorten(text)}"  # In a variable, so that it is not offered for translation.
    return Message(indented)


def values(error: AssertionError) -> list[Message]:
    """The variables that the failed `assert` mentions."""
    frame, line = _frames(error)[-1]
    return _variables(_statements_up_to(frame, line)[-1:], frame)


def statements_run(error: BaseException, cell: FrameType) -> list[Message]:
    """The statement of the check that failed, after the one that made what it looked at."""
    statements = _statements_up_to(cell, _line_reached(error, cell))
    if not statements:
        return []
    last = statements[-1].test if isinstance(statements[-1], ast.Assert) else statements[-1]
    read = set(_names(last, ast.Load))
    assignments = (node for node in statements[:-1] if isinstance(node, ast.Assign))
    makers = [node for node in assignments if read & set(_names(node, ast.Store))]
    nodes = [*makers[-1:], last]
    code = [_verbatim(ast.unparse(node)) for node in nodes]
    return [Message("The check tried:"), *code, *_variables(nodes, cell)]


def _is_data(value: object) -> bool:
    if isinstance(value, str):  # What `.text` returns is a string that can also be called.
        return True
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
    if isinstance(value, dict) and "messages" in value:  # A graph's state.
        return f"{{{', '.join(f'{key!r}: {_plain(each)}' for key, each in value.items())}}}"
    return repr(value)


def _learners_frames(error: BaseException, cell: FrameType) -> list[tuple[FrameType, int]]:
    return [
        (frame, line)
        for frame, line in _frames(error)
        if frame.f_globals is cell.f_globals and frame.f_code.co_filename != cell.f_code.co_filename
    ]


def crash_site(error: BaseException, cell: FrameType) -> list[Message]:
    """The deepest line of the learner's answer, or else of their notebook, in the traceback."""
    places = [(_lines(frame), line) for frame, line in _learners_frames(error, cell)]
    in_answer = [place for place in places if place[0] and HEADER.match(place[0][0])]
    if not places:
        return []
    source, line = (in_answer or places)[-1]
    code = _verbatim("".join(source[line - 1 : line]).strip())
    if in_answer:
        return [Message("At line {line} of your answer:", {"line": str(line)}), code]
    return [Message("At this line of your notebook:"), code]


def arguments(error: BaseException, cell: FrameType) -> tuple[list[Message], list[Message]]:
    """The kinds of input that the learner's function had when it failed, and their values."""
    for frame, _ in _learners_frames(error, cell)[:1]:
        info = inspect.getargvalues(frame)
        given = {name: info.locals[name] for name in info.args if name in info.locals}
        kinds = ", ".join(f"{name}: {_kind(value)}" for name, value in given.items())
        call = {"call": f"{frame.f_code.co_name}({kinds})"}
        return [Message("The kind of input: {call}", call)], _shown(given)
    return [], []


def _kind(value: object) -> str:
    if value is None or (isinstance(value, str | list | tuple | dict | set) and not value):
        return repr(value)
    if isinstance(value, list | tuple | set):
        return f"{type(value).__name__}[{' | '.join(sorted({_kind(item) for item in value}))}]"
    return "str" if isinstance(value, str) else type(value).__name__


def call_heading(number: int, call: Call) -> Message:
    if call.tools:
        values = {"n": str(number), "tools": ", ".join(call.tools)}
        return Message("Call {n}, offering {tools}", values)
    return Message("Call {n}", {"n": str(number)})


def seen() -> list[Message]:
    """The last few requests of the probe that was called last."""
    lines = []
    for probe in recent_probes:
        count = len(probe.calls)
        several = Message("The model was called {count} times.", {"count": str(count)})
        lines.append(Message("The model was called 1 time.") if count == 1 else several)
        for number, call in list(enumerate(probe.calls, start=1))[-3:]:
            lines.append(call_heading(number, call))
            if (earlier := len(call.messages) - 8) > 0:
                lines.append(Message("({count} earlier messages)", {"count": str(earlier)}))
            lines += [_verbatim(_plain(message)) for message in call.messages[-8:]]
    return lines
