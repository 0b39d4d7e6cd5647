"""Users' text files, in whatever encoding they were saved."""

import chardet

# Offered every encoding, the detector mistakes short Chinese files for Korean or Cyrillic.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252"]


def decode(data: bytes) -> str:
    """Raises UnicodeError if the bytes are not text."""
    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=ENCODINGS)
    if not found["encoding"] or "\x00" in (text := data.decode(found["encoding"])):
        raise UnicodeError("not text")
    return text
