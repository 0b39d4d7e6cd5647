"""Views for notebooks. Each has a plain-text form too, and treats model text as text."""

from helpers.show.chatting import chat
from helpers.show.measuring import measure
from helpers.show.views import calls, chunks, graph, progress, stack, table, transcript
from helpers.show.widgets import explore, steps

__all__ = [
    "calls",
    "chat",
    "chunks",
    "explore",
    "graph",
    "measure",
    "progress",
    "stack",
    "steps",
    "table",
    "transcript",
]
