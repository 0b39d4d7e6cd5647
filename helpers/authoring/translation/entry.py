"""One piece of English for a catalog, and where it stands."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Text:
    english: str
    kind: str
    line: int
    file: str = ""
