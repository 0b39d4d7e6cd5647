"""Pictures and files in a message, as the short labels that are matched and stored."""

import base64
import hashlib
import io
import json
import re
from functools import lru_cache

# As `block_text` writes such a block, on a line of its own.
_BLOCK = re.compile(r'(?m)^\{"(?:image_url|file)": \{.*\}$')
_DATA_URL = re.compile(r"data:([\w.+-]+/[\w.+-]+);base64,(.*)")


def labelled(content: str) -> str:
    """A message's text, with a label in the place of each block that holds a file's bytes."""
    return _BLOCK.sub(lambda line: _label(line[0]), content)


@lru_cache(maxsize=8)  # One request is labelled several times, and decoding is slow.
def _label(line: str) -> str:
    try:
        block = json.loads(line)
        part = block[block["type"]]
        address = _DATA_URL.fullmatch(part.get("url") or part["file_data"])
        if not address:
            return line
        kind, data = address[1], base64.b64decode(address[2], validate=True)
    except (AttributeError, KeyError, TypeError, ValueError):
        return line
    facts = [kind, _pixels(data) or f"{len(data)} bytes {_digest(data)}", part.get("detail")]
    return f"[{' '.join(map(str, filter(None, facts)))}]"


def _pixels(data: bytes) -> str | None:
    """A PNG's size and what it shows. Its bytes depend on the machine's compressor."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            return f"{image.width}x{image.height} {_digest(image.convert('RGBA').tobytes())}"
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
