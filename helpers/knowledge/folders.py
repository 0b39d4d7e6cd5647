"""Bring the catalog into line with a folder."""

import hashlib
import os
import unicodedata
from pathlib import Path

from tqdm import tqdm

from helpers.errors import CourseError
from helpers.knowledge import readers
from helpers.knowledge.catalog import FILE_NAME, Catalog
from helpers.knowledge.chunks import read_chunks
from helpers.knowledge.readers.blocks import Unreadable
from helpers.knowledge.report import Report
from helpers.language import Message, translate

MAX_FILES = 20_000
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")


def sync_folder(catalog: Catalog, folder: Path, chunk_size: int) -> Report:
    if not folder.is_dir():
        hint = translate(
            "{path} is not a folder: give the folder that holds your documents.", path=folder
        )
        raise CourseError(hint)
    folder, report = folder.resolve(), Report()
    key = _printable(str(folder))
    files = _list_files(folder, report)
    _follow_move(catalog, key, files)
    known = catalog.files(key)
    # What cannot be opened just now, such as a file that Word has locked, keeps its old chunks.
    unreachable = tuple(report.skipped)
    kept = {source for source in known if source.startswith(unreachable)}
    long_job = len(files) >= 50 or sum(map(_size, files.values())) > 2_000_000
    for source, path in tqdm(
        files.items(), translate("Reading"), unit="file", disable=not long_job
    ):
        try:
            data, suffix = _contents(path)
            digest = f"{hashlib.sha256(data).hexdigest()}/{chunk_size}/{readers.VERSION}"
            old_digest, warnings = known.get(source, ("", []))
            changed = False
            if digest != old_digest:
                chunks, warnings = read_chunks(data, suffix, chunk_size)
                # A file that only a newer reader has read again may come out just the same.
                edited = digest.split("/")[:2] != old_digest.split("/")[:2]
                changed = edited or chunks != catalog.chunks_of(key, source)
                catalog.put(key, source, digest, warnings, chunks)
            listing = report.updated if changed else report.unchanged
            (listing if old_digest else report.added).append(source)
            if warnings:
                report.warnings[source] = "; ".join(map(str, warnings))
        except Unreadable as reason:
            report.skipped[source] = str(reason)
            continue
        except OSError as error:
            report.skipped[source] = _not_opened(error)
        kept.add(source)
    for source in sorted(known.keys() - kept):
        catalog.remove(key, source)
        report.removed.append(source)
    return report


def _contents(path: str) -> tuple[bytes, str]:
    if not os.path.isfile(path):
        raise Unreadable(Message("it is a broken link, or not an ordinary file"))
    suffix = os.path.splitext(path)[1].lower()
    readers.check_kind_and_size(suffix, os.path.getsize(path))
    return Path(path).read_bytes(), suffix


def _not_opened(error: OSError) -> str:
    return translate("it could not be opened ({reason})", reason=error.strerror)


def _list_files(folder: Path, report: Report) -> dict[str, str]:
    """Each file's path, by its name in the index. In a large folder, Path objects are too slow."""
    start = len(os.path.join(folder, ""))

    def name_of(path: str) -> str:
        return _printable(path[start:].replace(os.sep, "/"))

    def is_document(name: str) -> bool:
        return not name.startswith((".", "~$", FILE_NAME)) and name.lower() not in _LITTER

    def on_error(error: OSError) -> None:
        if Path(error.filename) == folder:
            raise CourseError(f"{folder}: {_not_opened(error)}.")
        report.skipped[f"{name_of(error.filename)}/"] = _not_opened(error)

    files: dict[str, str] = {}
    for parent, subfolders, names in os.walk(folder, onerror=on_error):
        # An index may be kept beside the documents, or among them.
        subfolders[:] = [
            name
            for name in filter(is_document, subfolders)
            if not os.path.exists(Path(parent, name, FILE_NAME))
            and not (name == "chroma" and FILE_NAME in names)
        ]
        for path in (os.path.join(parent, name) for name in subfolders):
            if os.path.islink(path):
                report.skipped[f"{name_of(path)}/"] = translate(
                    "it is a link; add that folder itself"
                )
        paths = (os.path.join(parent, name) for name in filter(is_document, names))
        files |= {name_of(path): path for path in paths}
        if len(files) > MAX_FILES:
            raise CourseError(
                translate(
                    "{path} holds over {count} files: add smaller folders.",
                    path=folder,
                    count=format(MAX_FILES, ","),
                )
            )
    return dict(sorted(files.items()))


def _follow_move(catalog: Catalog, key: str, files: dict[str, str]) -> None:
    """A folder that is gone, and most of whose files are here, has been moved or renamed."""
    folders = catalog.folders()
    for old in [] if key in folders else folders:
        sources = catalog.files(old).keys()
        if not os.path.exists(old) and len(sources & files.keys()) > len(sources) / 2:
            catalog.move(old, key)
            return


def _printable(name: str) -> str:
    """macOS decomposes accents, and on Linux a name need not be valid text at all."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="backslashreplace"))


def _size(path: str) -> int:
    return os.path.getsize(path) if os.path.isfile(path) else 0
