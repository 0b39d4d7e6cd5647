"""Find a student's own code, whatever has happened to the cells around it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from helpers.catalog.exercises import CHECK, DEFINITION, HEADER, Exercise, exercise_of
from helpers.grading.assignment import Assignment
from helpers.grading.rebuild import locked
from helpers.grading.rebuild.editions import in_english
from helpers.grading.rebuild.names import names_in, normalised, parse, unparse

WHOLE_CHECK = re.compile(CHECK.pattern + r".*(?:\n(?:[ \t#].*)?)*")
_STUB = re.compile(r"(?m)^[^#\n]*raise NotImplementedError")
_PROSE = re.compile(r"(?m)^#{2,3} (?!BEGIN|END)|^```")


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool
    id: str
    passed: tuple[str, ...] = ()  # The exercises that its saved outputs show as passed.


@dataclass(frozen=True)
class Piece:
    source: str
    exercise: str  # The one that it answers, or that it comes before.
    is_answer: bool


def extract(cells: list[Cell], assignment: Assignment) -> list[Piece]:
    """Answers, and the definitions in any other cells that the student added or edited."""
    exercises = assignment.exercises
    theirs = [c for c in assignment.handout.cells if "answer" not in c.metadata.get("tags", [])]
    unchanged = {cell.source.strip() for cell in theirs}

    pieces: list[Piece] = []
    waiting: list[str] = []  # Helpers, until the next answer or check says where they belong.

    def place_helpers(exercise: str) -> None:
        pieces.extend(Piece(source, exercise, False) for source in waiting)
        waiting.clear()

    for cell in _rejoined(cells):
        checks = [found for found in WHOLE_CHECK.findall(cell.source) if found in exercises]
        if in_english(cell.source, assignment).strip() not in unchanged:
            for source in segments(WHOLE_CHECK.sub("", cell.source), assignment):
                if exercise := answered(source, cell, assignment):
                    place_helpers(exercise)
                    pieces.append(Piece(source, exercise, True))
                elif cell.is_code and (kept := _definitions(source, assignment)):
                    waiting.append(kept)
        if checks:
            place_helpers(checks[0])
    place_helpers(list(exercises)[-1])

    def is_blank(piece: Piece) -> bool:
        untouched = is_unchanged(piece.source, exercises[piece.exercise])
        return piece.is_answer and (untouched or bool(_STUB.search(piece.source)))

    # An unfinished copy of an answer cell must not replace the one that was worked in.
    answers = [piece for piece in pieces if piece.is_answer and not is_blank(piece)]
    written = {name for piece in answers for name in DEFINITION.findall(piece.source)}

    def is_leftover(piece: Piece) -> bool:
        defined = set(DEFINITION.findall(piece.source))
        return is_blank(piece) and bool(defined) and defined <= written

    return [piece for piece in pieces if not is_leftover(piece)]


def is_unchanged(answer: str, exercise: Exercise) -> bool:
    """Whether it is the starter, or only comments, such as the exercise's first line."""
    return normalised(answer) in ("", normalised(exercise.answer))


def _rejoined(cells: list[Cell]) -> list[Cell]:
    """A cell that was split in the middle of a block or a bracket is put together again."""
    joined: list[Cell] = []
    for cell in (cell for cell in cells if cell.source.strip()):
        if joined and cell.is_code and joined[-1].is_code and not HEADER.match(cell.source):
            last = joined[-1]
            both = f"{last.source}\n{cell.source}"
            indented = cell.source.lstrip("\n")[0] in " \t)]}"
            if (indented or HEADER.match(last.source) and not parse(last.source)) and (
                indented or parse(both)
            ):
                joined[-1] = Cell(both, True, last.id)
                continue
        joined.append(cell)
    return joined


def segments(source: str, assignment: Assignment) -> Iterator[str]:
    """Merged cells are parted again at each exercise's first line."""
    starts = [0, *(found.start() for found in HEADER.finditer(source))]
    for start, end in zip(starts, [*starts[1:], len(source)], strict=True):
        if source[start:end].strip():
            yield in_english(source[start:end].strip("\n"), assignment)


def answered(source: str, cell: Cell, assignment: Assignment) -> str | None:
    """What the code defines is the best evidence, then its first line, and last its id."""
    header = HEADER.match(source)
    if not cell.is_code and not header and (_PROSE.search(source) or not parse(source)):
        return None  # Prose, and not an answer whose cell was turned into Markdown.
    defined = {*DEFINITION.findall(source), *names_in(source).binds}
    by_name = [key for key, exercise in assignment.exercises.items() if exercise.names & defined]
    if header and header["exercise"] in (by_name or assignment.exercises):
        return header["exercise"]
    if by_name and (DEFINITION.search(source) or "lambda" in source):
        return by_name[0]
    by_id = exercise_of(cell.id, "answer")
    return by_id if cell.is_code and by_id in assignment.exercises else None


def _definitions(source: str, assignment: Assignment) -> str:
    """A cell without its try-outs, and without any change that it makes to a locked cell."""
    if not (tree := parse(source)):
        return ""
    protected = locked.names_made_by(locked.originals_of(source, assignment))
    kept = (s for s in tree.body if not _is_try_out(s) and not locked.changes(s, protected))
    return "\n".join(map(unparse, kept))


def _is_try_out(statement: ast.stmt) -> bool:
    """A bare expression, except `name.method(...)`, which often builds a helper up."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name()))):
            return False
    return isinstance(statement, ast.Expr)
