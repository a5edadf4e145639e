"""JSON as the store keeps it: text with a format version, the same on both databases.

Postgres's own JSON type reorders keys and refuses NUL, and neither driver takes a lone surrogate.
"""

import json
from typing import Any, TypeAlias

import pydantic_core

Json: TypeAlias = Any

FORMAT = 1


class Damaged(Exception):
    """Stored data cannot be read."""


def dumps(value: Json) -> str:
    # pydantic's JSON is several times as fast as the standard library's, but takes no lone surrogate.
    try:
        return pydantic_core.to_json(value).decode()
    except ValueError:
        return json.dumps(value, separators=(",", ":"))


def _loads(text: str) -> Json:
    try:
        return pydantic_core.from_json(text)
    except ValueError:
        return json.loads(text)


def pack(value: Json) -> str:
    return dumps({"format": FORMAT, "data": value})


def unpack(text: str) -> Json:
    try:
        document = _loads(text)
        if document["format"] != FORMAT:
            raise Damaged(f"a stored document has format {document['format']!r}, not {FORMAT}")
        return document["data"]
    except (ValueError, KeyError, TypeError) as error:
        raise Damaged("a stored document is not the JSON that was written") from error


def searchable(text: str) -> str:
    """Any text, in a form that is safe to keep in a column and to compare there."""
    return dumps(text)[1:-1]
