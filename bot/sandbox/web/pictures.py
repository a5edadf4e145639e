"""The pictures that the page takes: the kinds that both a browser and the chronicle can show."""

import re

MEGABYTES = 10  # as for a photo in Telegram
LARGEST = MEGABYTES * 1024 * 1024
SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF.{4}WEBP",
}


def media_type(content: bytes) -> str | None:
    """By the first bytes, since a file's name proves nothing. None if it is not a picture."""
    return next((kind for kind, start in SIGNATURES.items() if re.match(start, content)), None)
