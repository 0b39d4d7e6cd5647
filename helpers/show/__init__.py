"""Views for notebooks. Each has a plain-text form too, and treats model text as text."""

from helpers.show.views import calls, chunks, graph, stack, table, transcript
from helpers.show.widgets import explore

__all__ = ["calls", "chunks", "explore", "graph", "stack", "table", "transcript"]
