"""Bring the catalog into line with a folder."""

import hashlib
import os
import unicodedata
from pathlib import Path

from tqdm import tqdm

from helpers.errors import CourseError
from helpers.knowledge.blocks import Unreadable
from helpers.knowledge.catalog import FILE_NAME, Catalog
from helpers.knowledge.chunks import check_kind_and_size, read_chunks
from helpers.knowledge.report import Report

MAX_FILES = 20_000
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")


def sync_folder(catalog: Catalog, folder: Path, chunk_size: int) -> Report:
    if not folder.is_dir():
        raise CourseError(f"{folder} is not a folder: give the folder that holds your documents.")
    folder, report = folder.resolve(), Report()
    key = _printable(str(folder))
    files = _list_files(folder, report)
    _follow_move(catalog, key, files)
    known = catalog.files(key)
    # What cannot be opened just now, such as a file that Word has locked, keeps its old chunks.
    unreachable = tuple(report.skipped)
    kept = {source for source in known if source.startswith(unreachable)}
    long_job = len(files) >= 50 or sum(map(_size, files.values())) > 2_000_000
    for source, path in tqdm(files.items(), "Reading", unit="file", disable=not long_job):
        try:
            if not path.is_file():
                raise Unreadable("it is a broken link, or not an ordinary file")
            check_kind_and_size(path.suffix.lower(), path.stat().st_size)
            data = path.read_bytes()
            digest = f"{hashlib.sha256(data).hexdigest()}/{chunk_size}"
            old_digest, warning = known.get(source, ("", ""))
            if digest == old_digest:
                report.unchanged.append(source)
            else:
                chunks, warning = read_chunks(data, path.suffix.lower(), chunk_size)
                catalog.put(key, source, digest, warning, chunks)
                (report.updated if old_digest else report.added).append(source)
            if warning:
                report.warnings[source] = warning
        except Unreadable as reason:
            report.skipped[source] = str(reason)
            continue
        except OSError as error:
            report.skipped[source] = f"it could not be opened ({error.strerror})"
        kept.add(source)
    for source in sorted(known.keys() - kept):
        catalog.remove(key, source)
        report.removed.append(source)
    return report


def _list_files(folder: Path, report: Report) -> dict[str, Path]:
    def name_of(path: Path) -> str:
        return _printable(path.relative_to(folder).as_posix())

    def is_document(name: str) -> bool:
        return not name.startswith((".", "~$")) and name.lower() not in _LITTER

    def on_error(error: OSError) -> None:
        if Path(error.filename) == folder:
            raise CourseError(f"{folder} could not be opened ({error.strerror}).")
        name = name_of(Path(error.filename))
        report.skipped[f"{name}/"] = f"it could not be opened ({error.strerror})"

    files: dict[str, Path] = {}
    for parent, subfolders, names in os.walk(folder, onerror=on_error):
        # An index may be kept beside the documents, or among them.
        subfolders[:] = [
            name
            for name in filter(is_document, subfolders)
            if not os.path.exists(Path(parent, name, FILE_NAME))
            and not (name == "chroma" and FILE_NAME in names)
        ]
        for path in (Path(parent, name) for name in subfolders):
            if path.is_symlink():
                report.skipped[f"{name_of(path)}/"] = "it is a link; add that folder itself"
        paths = (Path(parent, name) for name in names if is_document(name) and name != FILE_NAME)
        files |= {name_of(path): path for path in paths}
        if len(files) > MAX_FILES:
            raise CourseError(f"{folder} holds over {MAX_FILES:,} files: add smaller folders.")
    return dict(sorted(files.items()))


def _follow_move(catalog: Catalog, key: str, files: dict[str, Path]) -> None:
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


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0
