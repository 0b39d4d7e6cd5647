"""Whose file is this? The layout of the download says, or nobody guesses."""

import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

Parts = tuple[str, ...]
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_")
_CANVAS = re.compile(r"(?P<name>[^_]+)_(?:late_)?(?P<number>\d+)_\d{3,}_", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![A-Za-z\d])[A-Za-z]{0,3}\d{5,}[Xx]?(?![A-Za-z\d])|\d{5,}")
_EXTENSION = re.compile(r"(\.(zip|ipynb|json|txt|rar|7z|tar|gz|tgz|pdf|html|docx?|py))+$", re.I)
_CONTAINERS = {"submitted", "submissions", "submission", "download", "downloads", "作业", "提交"}
_CONTAINERS |= {"desktop", "documents", "下载", "桌面", "文档"}
_NOT_A_NAME = re.compile(
    r"(?i)\b(lesson|homework|hw|assignment|final|late|copy|v|untitled)\d*\b|第.{1,3}[课次]|作业|副本"
)


@dataclass(frozen=True)
class Owner:
    student: str = ""  # Empty when it is unclear.
    name: str = ""
    note: str = ""


class Owners:
    def __init__(self, roster: dict[str, str], lessons: Collection[str], download: str) -> None:
        self._roster = roster
        self._containers = _CONTAINERS | {*lessons, download.lower()}
        self._lesson_name = re.compile("|".join(map(re.escape, lessons)), re.IGNORECASE)
        self._by_id: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        for student, name in roster.items():
            self._by_id[_id_key(student)].add(student)
            words = re.findall(r"\w+", name)
            for order in itertools.permutations(words) if len(words) < 5 else [tuple(words)]:
                self._by_name[_name_key("".join(order))].add(student)  # Canvas writes "doejane".
        self._by_name.pop("", None)

    def assign(self, paths: Collection[Parts]) -> dict[Parts, Owner]:
        owners = dict(self._below(paths, 0, at_top=True))
        # Moodle's number changes with each assignment, so it serves only to part namesakes.
        numbers: dict[str, set[str]] = defaultdict(set)
        moodle = {
            p: m for p in owners for m in [next(filter(None, map(_MOODLE.match, p)), None)] if m
        }
        for path, found in moodle.items():
            numbers[owners[path].student].add(found["number"])
        for path, found in moodle.items():
            owner = owners[path]
            if owner.student and len(numbers[owner.student]) > 1:
                note = f"Moodle has more than one {found['name']}."
                apart = replace(owner, student=f"{owner.student}_{found['number']}", note=note)
                owners[path] = Owner(note=note) if owner.student in self._roster else apart
        return owners

    def of_lone_file(self, parts: Parts) -> Owner:
        """Its folder may be the student's, or only the place where it was saved."""
        by_name, folder = self._owner(parts[-1], is_folder=False), parts[0]
        if len(parts) == 1 or folder.lower() in self._containers:
            return by_name
        by_folder = self._owner(folder, is_folder=True)
        if by_folder.student in self._roster or _MOODLE.match(folder):
            return by_folder
        if by_name != Owner() or self._roster:
            return by_name
        return replace(by_folder, note="The student is named after the notebook's folder.")

    def of_known(self, owner: Owner) -> Owner:
        """Who an owner that was found without this roster is on it."""
        if not self._roster or not owner.student:
            return owner
        if (found := self._owner(owner.student, is_folder=True)).student not in self._roster:
            found = self._on_roster([owner.student], [owner.name], owner)
        is_namesake = re.fullmatch(rf"{re.escape(owner.name)}_\d+", owner.student)
        if is_namesake and found.student and found.student not in owner.student:
            return Owner(note=f"Moodle has more than one {owner.name}.")
        return found

    def _below(
        self, paths: Collection[Parts], level: int, at_top: bool
    ) -> Iterator[tuple[Parts, Owner]]:
        groups: dict[str, list[Parts]] = defaultdict(list)
        for path in paths:
            groups[path[level]].append(path)
        folders = [part for part, group in groups.items() if max(map(len, group)) > level + 1]
        for part, group in groups.items():
            inner = [path for path in group if len(path) > level + 1]
            alone = at_top and folders == [part]
            if inner and self._holds_students(part, inner, level + 1, alone):
                yield from self._below(inner, level + 1, alone)
            else:
                owner = self._owner(part, is_folder=bool(inner))
                yield from ((path, owner) for path in group)

    def _holds_students(self, part: str, paths: list[Parts], level: int, alone: bool) -> bool:
        if _MOODLE.match(part) or self._owner(part, True).student in self._roster:
            return False
        if _stem(part).lower() in self._containers:
            return True
        people = {self._owner(path[level], is_folder=False) for path in paths} - {Owner()}
        known = {p for p in people if p.student and (p.name or p.student in self._roster)}
        if len({p.student for p in known}) > 1 and len({p.name or p.student for p in known}) > 1:
            return True  # A class's or a group's folder.
        subfolders = {path[level].lower() for path in paths if len(path) > level + 1}
        wraps_all = (
            bool(known) or len(subfolders - self._containers) > 1 or "submitted" in subfolders
        )
        return alone and wraps_all and not (self._owner(part, False).name and len(known) == 1)

    def _owner(self, part: str, is_folder: bool) -> Owner:
        stem = unicodedata.normalize("NFKC", _stem(part)).strip()
        if lms := _MOODLE.match(stem):
            numbers, names = (
                _NUMBER.findall(lms["name"]),
                [_NUMBER.sub("", lms["name"]).strip(" _-")],
            )
            default = Owner(numbers[0] if numbers else names[0], names[0])
        elif lms := _CANVAS.match(stem):
            numbers, names = [lms["number"]], [lms["name"]]
            default = Owner(numbers[0], names[0])
        else:
            rest = self._lesson_name.sub(" ", stem)
            numbers = list(dict.fromkeys(_NUMBER.findall(rest)))
            words = _NOT_A_NAME.sub(" ", _NUMBER.sub(" ", rest).replace("_", " "))
            name = " ".join(re.findall(r"[^\W\d_]+(?:['’·][^\W\d_]+)*", words))
            default = Owner(numbers[0], name) if len(numbers) == 1 else Owner()
            if is_folder and (stem == part or not default.student):
                default = Owner(stem, default.name)
            names = [stem, name, *re.findall(r"[\u3400-\u9fff]+", name)]
            numbers = [stem, *numbers, *([] if stem == part else re.split(r"[_\s]+", rest.strip()))]
        return self._on_roster(numbers, names, default) if self._roster else default

    def _on_roster(self, numbers: list[str], names: list[str], default: Owner) -> Owner:
        exact = {number for number in numbers if number in self._roster}
        by_id = exact or set().union(*(self._by_id.get(_id_key(n), ()) for n in numbers))
        by_name = set[str]().union(*(self._by_name.get(_name_key(name), ()) for name in names))
        matches = by_id & by_name if by_id and by_name else by_id or by_name
        if len(matches) == 1:
            (student,) = matches
            unlisted = not by_id and _NUMBER.fullmatch(default.student) and default.name
            note = f"Matched by name: {default.student} is not on the roster." if unlisted else ""
            return Owner(student, self._roster[student], note)
        if by_id or by_name:
            return Owner(note=f"It could belong to {' or '.join(sorted(by_id | by_name))}.")
        return replace(default, note="Not on the roster.") if default.student else default


def _stem(part: str) -> str:
    return _EXTENSION.sub("", part)


def _id_key(student: str) -> str:
    return student.casefold().lstrip("0")  # Spreadsheets drop leading zeros.


def _name_key(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())
