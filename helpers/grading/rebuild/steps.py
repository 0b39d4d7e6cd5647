"""Put a student's code into the instructor's notebook, and leave out what it does not need."""

import builtins
from dataclasses import dataclass, replace

from helpers.catalog.exercises import exercise_of
from helpers.grading.assignment import Assignment
from helpers.grading.rebuild.extract import Piece
from helpers.grading.rebuild.names import names_in

_LOOKS_UP_NAMES = {"globals", "eval", "exec", "get_ipython", "vars", "locals"}


@dataclass(frozen=True)
class Step:
    kind: str  # setup, given, demonstration, helper, answer or check
    source: str
    exercise: str = ""

    @property
    def is_optional(self) -> bool:
        return self.kind in ("demonstration", "helper")


def lesson_steps(assignment: Assignment) -> list[Step]:
    """The code cells of the instructor's notebook."""
    steps = []
    for cell in assignment.solution.cells:
        tag = [*cell.metadata.get("tags", []), ""][0]
        if tag in ("answer", "check"):
            steps.append(Step(tag, cell.source, exercise_of(cell.id)))
        elif cell.cell_type == "code":
            steps.append(Step(tag if tag in ("setup", "given") else "demonstration", cell.source))
    return steps


def rebuild(pieces: list[Piece], assignment: Assignment) -> list[Step]:
    steps = []
    for step in lesson_steps(assignment):
        if step.kind == "answer":
            own = [piece for piece in pieces if piece.exercise == step.exercise]
            steps += [
                Step("answer" if p.is_answer else "helper", p.source, p.exercise) for p in own
            ]
        else:
            steps.append(step)
    return _needed(_with_helpers_in_time(steps))


def _with_helpers_in_time(steps: list[Step]) -> list[Step]:
    """Where cells were reordered, run a later helper before the code that needs it too."""
    ordered: list[Step] = []
    bound = set(vars(builtins))

    def add(step: Step, later: list[Step]) -> None:
        names = names_in(step.source)
        bound.update(names.binds)
        for name in sorted(names.reads - bound) if step.kind in ("answer", "helper") else []:
            sources = (s for s in later if s.kind == "helper" and name in names_in(s.source).binds)
            if name not in bound and (helper := next(sources, None)):
                add(replace(helper, exercise=step.exercise), later)
        ordered.append(step)

    for index, step in enumerate(steps):
        add(step, steps[index + 1 :])
    return ordered


def _needed(steps: list[Step]) -> list[Step]:
    """Demonstrations and helpers run only if an answer reads, at any remove, what they make."""
    names = [names_in(step.source) for step in steps]
    kept = {i for i, s in enumerate(steps) if not s.is_optional}
    checks = {step.exercise: i for i, step in enumerate(steps) if step.kind == "check"}
    # Each item is a step, and the check for whose sake it runs.
    pending = [(i, checks[step.exercise]) for i, step in enumerate(steps) if step.kind == "answer"]
    seen = set(pending)
    while pending:
        index, check = pending.pop()
        kept.add(index)
        wanted = set()
        if steps[index].kind != "demonstration" and names[index].reads & _LOOKS_UP_NAMES:
            wanted |= set(range(check))
        for name in names[index].reads:
            # A name is read when the step runs, or later, when the check calls its function.
            for moment in {index, index if steps[index].kind == "demonstration" else check}:
                maker = next((i for i in range(moment - 1, -1, -1) if name in names[i].binds), None)
                if maker is None or not steps[maker].is_optional:
                    continue
                wanted.add(maker)
                if name not in names[maker].imports:  # Whatever used it since may have changed it.
                    wanted |= {i for i in range(maker, moment) if name in names[i].reads}
        new = {(i, check) for i in wanted if steps[i].is_optional} - seen
        seen |= new
        pending += new
    return [step for index, step in enumerate(steps) if index in kept]
