"""Users' text files, in whatever encoding they were saved."""

import chardet

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5"]
ENCODINGS += ["cp1251", "cp1252"]
# Other common encodings. A file with only a few Chinese words is often mistaken for these.
FOR_LONGER_TEXT = ["cp874", "cp932", "cp949", "cp866", "koi8-r"]
FOR_LONGER_TEXT += [f"cp{number}" for number in (1250, *range(1253, 1259))]
LONGER = 24  # Bytes outside ASCII.


def decode(data: bytes) -> str:
    """Raises UnicodeError if the bytes are not text."""
    longer = len(data.translate(None, bytes(range(128)))) >= LONGER
    offered = ENCODINGS + FOR_LONGER_TEXT if longer else ENCODINGS
    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=offered)
    if not found["encoding"] or "\x00" in (text := data.decode(found["encoding"])):
        raise UnicodeError("not text")
    return text
