"""Logging that holds neither the token nor anything that a user wrote."""

import logging
import re
import traceback
from typing import Any

# The token travels in every Bot API address, and a database's password in its URL.
_SECRETS = re.compile(r"(?<=\d:)[\w-]{20,}|(?<=/bot)\d+(?::|%3A)[\w-]+|(?<=://)[^\s/]+(?=@)")


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left the full text there
        return _SECRETS.sub("***", super().format(record))

    def formatException(self, ei: Any) -> str:
        """Where it happened and its type, but not its message: any library may quote its input there."""
        parts, error, seen = [], ei[1], set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.append(f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to:\n".join(reversed(parts))


def set_up(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z"))
    # Below WARNING the libraries log whole queries and requests, so LOG_LEVEL does not reach them.
    logging.basicConfig(level=max(logging.WARNING, getattr(logging, level)), handlers=[handler], force=True)
    for package in ("bot", "policies"):
        logging.getLogger(package).setLevel(level)
