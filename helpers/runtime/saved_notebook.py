"""Read a learner's notebook, whichever program saved it last."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from helpers.decoding import decode


class Damaged(ValueError):
    """The file is not a whole notebook."""


@dataclass(frozen=True)
class SavedCell:
    id: str  # Empty if the editor dropped it.
    kind: str  # "code", "markdown" or "raw".
    source: str
    marks: dict[str, Any]  # nbgrader's metadata.
    attachments: dict[str, Any]  # Pasted images.
    verdicts: list[dict[str, Any]]  # The course's metadata on its outputs.
    errors: list[str]  # The names of its error outputs.


@dataclass(frozen=True)
class SavedNotebook:
    cells: list[SavedCell]
    course: dict[str, Any]  # The course's metadata. Empty if the editor dropped it.

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]


def read_notebook(path: Path) -> SavedNotebook:
    """Raises OSError or Damaged."""
    try:
        notebook = json.loads(decode(path.read_bytes()))
        cells = list(map(_cell, notebook["cells"]))
        return SavedNotebook(cells, _metadata(notebook, "course"))
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise Damaged(path) from None


def _cell(cell: dict[str, Any]) -> SavedCell:
    outputs = cell.get("outputs") or []
    return SavedCell(
        id=str(cell.get("id") or ""),
        kind=str(cell["cell_type"]),
        source="".join(cell["source"]).replace("\r\n", "\n"),
        marks=_metadata(cell, "nbgrader"),
        attachments=dict(cell.get("attachments") or {}),
        verdicts=[found for output in outputs if (found := _metadata(output, "course"))],
        errors=[str(output["ename"]) for output in outputs if "ename" in output],
    )


def _metadata(part: dict[str, Any], owner: str) -> dict[str, Any]:
    return dict((part.get("metadata") or {}).get(owner) or {})
