"""Export the project, and say what it was made from."""

from collections.abc import Iterator
from pathlib import Path

from helpers.catalog.lessons import Lesson, student_lessons
from helpers.errors import CourseError
from helpers.export import folder
from helpers.export.files import first_files, moved, project_files
from helpers.export.milestones import ORIGINS, Milestone, choose
from helpers.language import translatable, translate
from helpers.paths import PACKAGE, course_root
from helpers.runtime.saved_notebook import Damaged

CAPSTONE = "23-capstone"
_WITHOUT = {  # In the order of the lesson's exercises.
    "vet": translatable("every answer from the documents is withheld"),
    "allowance": translatable("no limit is given, and nothing is filed"),
    "file_once": translatable("nothing is filed"),
    "keep_note": translatable("no note is saved"),
    "guarded_call": translatable("a chat ends at its eighth message"),
    "next_input": translatable("a chat has one turn, and nothing can be approved"),
    "drill": translatable("the tests of the gate are skipped"),
}


def export(target: Path, workspace: Path, with_solutions: bool = False) -> str:
    """Returns what to tell the learner."""
    lesson = _capstone(with_solutions)
    owned = [PACKAGE, course_root() / "notebooks", course_root() / "solutions"]
    if any(target.resolve().is_relative_to(each) for each in owned):
        raise CourseError(translate("That folder is the course's own: choose another."))
    record = folder.read_record(target)
    source, milestones = _read(lesson, workspace, with_solutions)
    # Resetting the notebook, or a half-made change in it, must not take a working part away.
    earlier = [each for each in milestones if _is_worse(each, record.origins.get(each.function))]
    for each in (each for each in milestones if each not in earlier):
        record.origins[each.function], record.needs[each.function] = each.origin, [*each.needs]
    fresh = project_files({name for names in record.needs.values() for name in names})
    files: dict[str, bytes | None] = dict(fresh)
    files |= {_path(each): moved(each.code).encode() for each in milestones if each.code}
    files |= {_path(each): None for each in earlier}
    if is_new := not record.files:
        first = first_files(fresh[".env.example"])
        folder.write_record(target, folder.Record())  # So that an interrupted export can go on.
        folder.add_missing(target, first)
        (target / ".env").chmod(0o600)
    changes = folder.update(target, files, record.files)
    folder.write_record(target, record)

    lines = [source]
    for each in milestones:
        lines += _about(each, each in earlier, _path(each) in changes.kept)
    standing_in = [m for m in milestones if record.origins[m.function] == "stand-in"]
    if lesson and any(_path(each) not in changes.kept for each in standing_in):
        lines.append(translate("To replace a stand-in, pass its check, save, and export again."))
        if lesson.solution.exists():
            lines.append(translate("Or add --with-solutions, to use the course's worked solution."))
    lines += ["", *(_first_steps(target) if is_new else _what_changed(target, changes))]
    return "\n".join(lines)


def _capstone(with_solutions: bool) -> Lesson | None:
    """A class's handout may have lesson 28, which exports a project, and not this one."""
    lesson = next((each for each in student_lessons() if each.id == CAPSTONE), None)
    if with_solutions and not (lesson and lesson.solution.exists()):
        raise CourseError(
            translate("This copy of the course has no solutions: leave out --with-solutions.")
        )
    return lesson


def _read(
    lesson: Lesson | None, workspace: Path, with_solutions: bool
) -> tuple[str, list[Milestone]]:
    """A line that says where the answers were looked for, and the milestones."""
    if not lesson:
        source = translate("Lesson 23 is not in this handout, so there are no answers to read.")
        return source, [Milestone(f"23.{n}", name) for n, name in enumerate(_WITHOUT, start=1)]
    notebook = lesson.in_workspace(workspace)
    try:
        milestones = choose(lesson, notebook, with_solutions)
    except Damaged:
        advice = translate("damaged: run course reset {lesson}", lesson=lesson.id)
        raise CourseError(f"{notebook}: {advice}") from None
    source = (
        translate("From {path}, as you last saved it:", path=notebook)
        if notebook.exists()
        else translate("There is no {path}. If your work is elsewhere, add --from.", path=notebook)
    )
    return source, milestones


def _is_worse(milestone: Milestone, before: str | None) -> bool:
    return before in ORIGINS[ORIGINS.index(milestone.origin) + 1 :]


def _path(milestone: Milestone) -> str:
    return f"assistant/milestones/{milestone.function}.py"


def _about(milestone: Milestone, is_earlier: bool, is_changed: bool) -> Iterator[str]:
    if is_changed:
        origin = translate("as you changed it in the project")
    elif is_earlier:
        origin = translate("as exported before: no answer in the notebook passes now")
    elif milestone.origin == "yours":
        origin = translate("your answer")
    elif milestone.origin == "solution":
        origin = translate("the course's worked solution")
    else:
        origin = translate("a stand-in: {effect}", effect=translate(_WITHOUT[milestone.function]))
    yield f"  {milestone.exercise}  {milestone.function:12}  {origin}"
    if milestone.problem:
        why = translate("Your answer passed, but {problem}.", problem=milestone.problem)
        yield f"{'':8}{why}"


def _first_steps(target: Path) -> list[str]:
    return [
        translate("The project is in {path}. In that folder, run:", path=target),
        "  python -m venv .venv",
        "  source .venv/bin/activate     # Windows: .venv\\Scripts\\activate",
        "  pip install -r requirements.txt -e .",
        '  assistant user add mei --name "Mei" --joined 2022-09-01',
        "  assistant serve",
        translate("Its settings are in its own .env. No key was copied there. See README.md."),
    ]


def _what_changed(target: Path, changes: folder.Changes) -> Iterator[str]:
    if not (changes.written or changes.removed or changes.offered):
        yield translate("There is nothing new for {path}.", path=target)
    yield from (translate("Updated {name}.", name=name) for name in changes.written)
    yield from (translate("Removed {name}.", name=name) for name in changes.removed)
    for name in changes.kept:
        if name in changes.offered:
            yield translate(
                "You changed or deleted {name}, so it stays so. The new version is {offer}.",
                name=name,
                offer=target / folder.OFFERED / name,
            )
        else:
            yield translate("You changed or deleted {name}, so it stays so.", name=name)
    if "requirements.txt" in changes.written:
        yield translate("Install again, with: pip install -r requirements.txt -e .")
