"""Which names a cell failed to define, so that a check does not judge older code in their place."""

import re
from types import CodeType
from typing import Any

from helpers.catalog.exercises import DEFINITION
from helpers.checks.evidence import describe, globals_read_by
from helpers.language import Message

# Not a syntax tree, because the cell may have none.
_OTHER_BINDING = re.compile(r"(?m)^(?:from +\S+ +)?import +(\([^)]*|.*)|^(\w+) *(?::.*)?=")

_identities: dict[str, int] = {}  # Of the notebook's values, after the cell that ran last.
_errors: dict[str, str] = {}  # For each name that is still missing or old, what stopped its cell.


def after_cell(names: dict[str, Any], result: Any) -> None:
    now = {name: id(value) for name, value in list(names.items())}
    changed = {name for name in now.keys() | _identities if now.get(name) != _identities.get(name)}
    _identities.clear()
    _identities.update(now)
    for name in changed:
        _errors.pop(name, None)
    if error := result and (result.error_before_exec or result.error_in_exec):
        source = result.info.raw_cell
        others = re.findall(r"\w+", " ".join(map(" ".join, _OTHER_BINDING.findall(source))))
        # Running an import or `LIMIT = 3` again changes nothing, so those count only if missing.
        undefined = (set(DEFINITION.findall(source)) - changed) | (set(others) - now.keys())
        _errors.update(dict.fromkeys(undefined, describe(error)))


def why_undefined(name: str | None) -> Message:
    if name not in _errors:
        return Message()
    return Message(
        "The cell that defines {name} did not run. {error}", {"name": name, "error": _errors[name]}
    )


def why_out_of_date(code: CodeType) -> Message:
    """For the first of the names that this code reads, if any."""
    stale = _errors and _errors.keys() & globals_read_by(code)
    return why_undefined(min(stale) if stale else None)
