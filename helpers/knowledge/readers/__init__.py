"""A reader for each kind of file. Each reads it as a person would, or says what it left out."""

import logging
from importlib import import_module

from helpers.knowledge.readers.blocks import Content, Unreadable, too_large
from helpers.language import Message, translatable

# It logs a warning for each oddity of each font, which no user can act on. Lessons that open a PDF
# for themselves count on this too.
logging.getLogger("pdfminer").setLevel(logging.ERROR)

# Raise this when a reader gives other text for the same file. Indexed files are then read again.
VERSION = 2

# The module, its function, and the most megabytes. Modules load on first use: some are slow to.
_READERS = {
    ".txt": ("text", "read_text", 10),
    ".md": ("text", "read_markdown", 10),
    ".markdown": ("text", "read_markdown", 10),
    ".html": ("web_page", "read_html", 10),
    ".htm": ("web_page", "read_html", 10),
    ".csv": ("separated", "read_csv", 10),
    ".tsv": ("separated", "read_csv", 10),
    ".pdf": ("pdf", "read_pdf", 50),
    ".docx": ("word", "read_word", 50),
    ".xlsx": ("workbook", "read_workbook", 50),
    ".pptx": ("slides", "read_slides", 50),
}
_OLD_FORMATS = (".doc", ".xls", ".ppt")


def check_kind_and_size(suffix: str, size: int) -> None:
    """Refuse what can be refused without opening the file."""
    if suffix in _OLD_FORMATS:
        raise Unreadable.old_format(f"{suffix}x")
    if suffix not in _READERS:
        types = ".txt, .md, .html, .csv, .pdf, .docx, .xlsx, .pptx"
        raise Unreadable(Message("its type is not supported; use one of {types}", {"types": types}))
    if size > (megabytes := _READERS[suffix][2]) * 1_000_000:
        raise too_large(megabytes, translatable("{count} MB"))
    if size == 0:
        raise Unreadable(Message("it is empty"))


def read(data: bytes, suffix: str) -> Content:
    module, function, _ = _READERS[suffix]
    reader = getattr(import_module(f"{__name__}.{module}"), function)
    try:
        content: Content = reader(data)
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can make a parser raise nearly anything.
        reason = Message("it is corrupt, or not really a {type} file", {"type": suffix})
        raise Unreadable(reason) from error
    return content
