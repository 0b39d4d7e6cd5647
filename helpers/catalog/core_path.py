"""Which cells of a lesson are on its core path, and which go further.

An author puts the tag `further` on one Markdown cell. On a cell that starts with a `## ` heading,
it covers that whole section. On a statement, it covers that exercise or written question.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

FURTHER = "further"
# A project takes weeks, not one class. It states its own time, and has no limit.
PROJECTS = frozenset({"23-capstone"})
# Each has a core path of its own, but none is on the course's.
ELECTIVES = frozenset({"24-streaming", "25-sql", "26-receipts", "27-deep-agents", "28-ship"})
_FENCED = re.compile(r"(?ms)^ *```.*?^ *```")
_SECTION = re.compile(r"(?m)^## (.+)$")


def going_further(cells: Sequence[Mapping[str, Any]]) -> list[bool]:
    """For each cell, whether a learner on the core path skips it."""
    skipped: list[bool] = []
    in_section = False
    for cell in cells:
        is_tagged = FURTHER in cell["metadata"].get("tags", [])
        if sections_in(cell):
            in_section = is_tagged
        follows_statement = cell["id"].startswith(("answer-", "check-", "written-"))
        skipped.append(in_section or is_tagged or (follows_statement and any(skipped[-1:])))
    return skipped


def sections_in(cell: Mapping[str, Any]) -> list[str]:
    """The titles of the sections that begin in a cell."""
    if cell["cell_type"] != "markdown":
        return []
    return _SECTION.findall(_FENCED.sub("", "".join(cell["source"])))
