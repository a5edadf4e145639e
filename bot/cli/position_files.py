"""Reading a file of positions: JSON Lines, or indented JSON, in UTF-8 or UTF-16."""

import json
import re
from collections.abc import Iterator
from io import BufferedReader, RawIOBase, TextIOWrapper
from typing import Any, BinaryIO, cast

from pydantic import ValidationError

from bot.cli.positions import BadPosition, adapter, advised_systems
from policies.request import Request

LONGEST = 4_000_000  # characters in a line, or in an indented file
FAULTS_SHOWN = 3
_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")
_UNDECODED = re.compile("\ufffd")

Found = tuple[int, Request | BadPosition]


def read_positions(source: BinaryIO) -> Iterator[Found]:
    """Each position with its line number, or what is wrong with it. Lines are read as they come."""
    file = source if isinstance(source, BufferedReader) else BufferedReader(cast(RawIOBase, source))
    text = TextIOWrapper(file, json.detect_encoding(file.peek(4)), "replace")
    first = True
    for number, line in enumerate(iter(lambda: text.readline(LONGEST + 1), ""), 1):
        if not line.strip():
            continue
        if first and line.rstrip().endswith(("{", "[")):
            line += text.read(LONGEST)
        if len(line) > LONGEST:
            yield number, BadPosition(f"it is longer than {LONGEST:,} characters, so reading stops here")
            return
        first = False
        yield from _positions(line.rstrip(), number)


def _positions(text: str, first_line: int) -> Iterator[Found]:
    decoder, at, line, counted = json.JSONDecoder(object_pairs_hook=_without_repeats), 0, first_line, 0
    while (gap := _BETWEEN.match(text, at)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            data, at = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            fault = error.msg.lower().removesuffix(" at")
            yield first_line + error.lineno - 1, BadPosition(f"not JSON: {fault} at column {error.colno}")
            return
        except (ValueError, RecursionError) as error:
            yield (
                line,
                error if isinstance(error, BadPosition) else BadPosition("a number or a nesting is too big"),
            )
            return
        if _UNDECODED.search(text, start, at):
            yield line, BadPosition("it is not UTF-8: save the file as UTF-8")
        else:
            yield line, _request(data)


def _request(data: object) -> Request | BadPosition:
    if isinstance(data, dict) and "system" not in data:
        data = data.get("position", data)  # a solved position carries its own under this key
    if not isinstance(data, dict) or data.get("system") not in advised_systems():
        return BadPosition(
            f'a position is an object whose "system" is {" or ".join(map(json.dumps, advised_systems()))}'
        )
    try:
        return cast(Request, adapter().validate_python(data).request())
    except ValidationError as error:
        return BadPosition("; ".join(map(_fault, error.errors()[:FAULTS_SHOWN])))
    except BadPosition as error:
        return error


def _fault(error: Any) -> str:
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in error["loc"][1:]).lstrip(".")
    path = repr(path[:80])[1:-1]
    if error["type"] in ("missing", "extra_forbidden"):
        return f"{path} is {'missing' if error['type'] == 'missing' else 'not a known key'}"
    cause = error["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return f"{path} is {repr(error['input'])[:40]}: {cause[:1].lower()}{cause[1:]}"


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BadPosition(f"the key {key[:40]!r} stands twice in one object")
        found[key] = value
    return found
