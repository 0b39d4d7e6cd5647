"""Conversations, passages, tables and graphs."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path, PurePath
from typing import Any

from langchain_core.documents import Document
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue

from helpers.checks.evidence import call_heading
from helpers.checks.probes import ProbeModel
from helpers.language import is_translated, translatable, translate
from helpers.runtime.kernel import is_outside_a_check
from helpers.runtime.printed import reading_html
from helpers.runtime.progress import next_step, read_progress
from helpers.runtime.readings import (
    holds_its_english,
    key_of,
    reading_of,
    readings_of,
    readings_of_reply,
)
from helpers.show.charts import image_of

# Mid-tones for borders only: text keeps the theme's colour, so both themes stay readable.
_COLOURS = {"system": "#8a8f98", "human": "#3b82f6", "ai": "#22a06b", "tool": "#d97706"}
_ROLES = (translatable("system"), translatable("human"), translatable("ai"), translatable("tool"))
_TEXT = "white-space:pre-wrap;overflow-wrap:anywhere;line-height:1.45;text-align:left"


@dataclass(frozen=True)
class View:
    """Readings are in the HTML only, so that code which uses the text works in any edition."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # The classes keep MathJax from reading two dollar signs as a formula.
        style = "color:var(--jp-content-font-color1);max-width:60em"
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{self.html}</div>'


@dataclass(frozen=True)
class Diagram:
    mermaid: str

    def _repr_mimebundle_(self, **options: Any) -> dict[str, str]:
        return {"text/vnd.mermaid": self.mermaid, "text/plain": self.mermaid}


def stack(*parts: Any) -> View:
    """Views, matplotlib figures and text, one below the other."""
    views = [_as_view(part) for part in parts]
    return View("\n".join(view.text for view in views), "".join(view.html for view in views))


def _as_view(part: Any) -> View:
    if isinstance(part, View):
        return part
    if hasattr(part, "savefig"):
        name, source = escape(translate("chart")), image_of(part)
        return View("[chart]", f'<img alt="{name}" style="max-width:100%" src="{source}">')
    text = str(part)
    return View(text, f'<div style="{_TEXT};margin:.4em 0">{escape(text)}{_reading(text)}</div>')


def _reading(text: str, read: Callable[[str], list[str]] = readings_of) -> str:
    return reading_html(read(text)) if is_outside_a_check() else ""


def _card(label: str, body: str, colour: str, title: str = "", reading: str = "") -> View:
    style = f"border-left:4px solid {colour};background:#8881;margin:.35em 0;padding:.3em .7em"
    title = escape(title or label)
    heading = f'<div style="font-size:.85em;font-weight:600;line-height:1.6">{title}</div>'
    html = f'<div style="{style}">{heading}<div style="{_TEXT}">{escape(body)}{reading}</div></div>'
    return View(f"[{label}] {body}", html)


def transcript(messages: Iterable[Any] | PromptValue) -> View:
    """A conversation, with its tool calls and their results."""
    return stack(*map(_message_card, convert_to_messages(messages)))


def _message_card(message: BaseMessage) -> View:
    role = "ai" if isinstance(message, AIMessage) else message.type
    label, lines = role, [str(message.text)] if message.text else []
    if isinstance(message, AIMessage):
        for call in message.tool_calls:
            lines.append(
                translate(
                    "calls {tool} {args}",
                    tool=call["name"],
                    args=json.dumps(call["args"], ensure_ascii=False),
                )
            )
        for broken in message.invalid_tool_calls:
            lines.append(
                translate(
                    "calls {tool} with malformed arguments: {args}",
                    tool=broken["name"],
                    args=broken["args"],
                )
            )
    if isinstance(message, ToolMessage):
        label = f"tool {message.name}" if message.name else "tool"
        label += translate(" (error)") if message.status == "error" else ""
    title = translate(role) + label.removeprefix(role) if role in _ROLES else label
    reading = _reading(str(message.text), lambda text: _read_message(text, message))
    return _card(label, "\n".join(lines), _COLOURS.get(role, _COLOURS["system"]), title, reading)


def _read_message(text: str, message: BaseMessage) -> list[str]:
    if not isinstance(message, AIMessage):
        return readings_of(text, gaps=True)
    reply = text.partition(f"\n\n{translate('Sources:')}\n")[0]  # The chat box adds those.
    arguments = (json.dumps(call["args"], ensure_ascii=False) for call in message.tool_calls)
    return [*readings_of_reply(reply), *readings_of("\n".join(arguments))]


def calls(probe: ProbeModel) -> View:
    """Every request that a probe received."""
    parts: list[Any] = []
    for number, call in enumerate(probe.calls, start=1):
        parts += [str(call_heading(number, call)), transcript(call.messages)]
    return stack(*parts) if parts else stack(translate("The model was not called."))


def chunks(
    passages: Iterable[str | Document | tuple[Document, float]], score: str = translatable("score")
) -> View:
    """Numbered passages, with their sources and, under the name `score`, any scores."""
    cards = []
    for number, passage in enumerate(passages, start=1):
        found, value = passage if isinstance(passage, tuple) else (passage, None)
        document = Document(found) if isinstance(found, str) else found
        facts = [str(number), translate("{count} characters", count=len(document.page_content))]
        if source := document.metadata.get("source"):
            path = PurePath(source)
            facts.append(path.name if path.is_absolute() else str(source))
        if page := document.metadata.get("page"):
            facts.append(translate("page {number}", number=page))
        if slide := document.metadata.get("slide"):
            facts.append(translate("slide {number}", number=slide))
        if sheet := document.metadata.get("sheet"):
            facts.append(translate("sheet {name}", name=sheet))
        if value is not None:
            facts.append(f"{translate(score)} {value:.2f}")
        cards.append(_card(" | ".join(facts), document.page_content, _COLOURS["human"]))
    return stack(*cards) if cards else stack(translate("No passages."))


def table(rows: Iterable[Mapping[str, Any]]) -> View:
    """One row for each dict. Floats show two decimals."""
    records = list(rows)
    columns = list(dict.fromkeys(name for record in records for name in record))
    grid = [columns, *([_cell(record.get(name, "")) for name in columns] for record in records)]
    html = ""
    for number, row in enumerate(grid):
        tag, style = "td" if number else "th", f"{_TEXT};padding:.25em .8em;overflow-wrap:normal"
        cells = "".join(
            f'<{tag} style="{style}">{_cell_html(str(cell), tag)}</{tag}>' for cell in row
        )
        html += f'<tr style="border-bottom:1px solid #8884">{cells}</tr>'
    text = "\n".join(" | ".join(map(str, row)) for row in grid)
    style = "border-collapse:collapse;table-layout:auto;margin:.4em 0"
    return View(text, f'<table style="{style}">{html}</table>')


def _cell(value: Any) -> str:
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def _cell_html(text: str, tag: str) -> str:
    """A heading or a word or two has its reading close by, and needs no mark."""
    if not (is_translated() and is_outside_a_check()):
        return escape(text)
    if share := re.fullmatch(r"(\d+) of (\d+)", text):
        return escape(translate("{part} of {whole}", part=share[1], whole=share[2]))
    if tag == "td" and not re.fullmatch(r"[\w'-]+(?: [\w'-]+){0,2}", key_of(text)):
        return escape(text) + _reading(text, readings_of_reply)
    if not (reading := reading_of(text)) or holds_its_english(reading, text):
        return escape(reading or text)
    first, second = (reading, text) if tag == "th" else (text, reading)
    quiet = "font-weight:normal;color:var(--jp-content-font-color2)"
    return f'{escape(first)}<div style="{quiet}">{escape(second)}</div>'


def progress(by: str = "lesson") -> View:
    """The exercises passed in the saved notebooks beside this one, by "lesson" or "exercise"."""
    lessons = read_progress(Path.cwd().parent)
    further = translate("going further")
    if by == "exercise":
        rows = [
            {
                translate("exercise"): f"{key} {lesson.title(key)}",
                translate("passed"): translate("yes") if key in lesson.passed else "",
                further: translate("yes") if key in lesson.further else "",
            }
            for lesson in lessons
            for key in lesson.titles
        ]
    else:
        rows = [
            {
                translate("lesson"): p.lesson,
                translate("passed"): f"{p.core_count()} {p.problem}",
                further: p.count(p.further) if p.further else "",
            }
            for p in lessons
        ]
    if not any(lesson.further for lesson in lessons):
        rows = [{name: text for name, text in row.items() if name != further} for row in rows]
    return stack(next_step(lessons), table(rows))


def graph(runnable: Any, xray: bool = False) -> Diagram:
    """An agent's or a graph's nodes and edges, drawn by JupyterLab itself."""
    drawable = runnable.get_graph(xray=True) if xray else runnable.get_graph()
    names = {key: f"n{number}" for number, key in enumerate(drawable.nodes)}
    lines = ["flowchart LR"]
    # LangGraph names a node inside a subgraph "subgraph:node".
    by_subgraph = groupby(drawable.nodes.items(), lambda item: item[0].rpartition(":")[0])
    for number, (subgraph, nodes) in enumerate(by_subgraph):
        shapes = []
        for key, node in nodes:
            label = _quoted(node.name.strip("_"))
            terminal = node.name in ("__start__", "__end__")
            shapes.append(f"  {names[key]}([{label}])" if terminal else f"  {names[key]}[{label}]")
        if subgraph:
            shapes = [f"  subgraph s{number}[{_quoted(subgraph)}]", *shapes, "  end"]
        lines += shapes
    edges = [
        f"  {names[edge.source]} {'-.->' if edge.conditional else '-->'}"
        f"{f'|{_quoted(str(edge.data))}|' if edge.data else ''} {names[edge.target]}"
        for edge in drawable.edges
    ]
    return Diagram("\n".join([*lines, *sorted(edges)]))


def _quoted(label: str) -> str:
    return '"' + "".join(f"#{ord(c)};" if c in '"<>&#`' else c for c in label) + '"'
