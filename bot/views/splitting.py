"""Splitting a long text into messages that Telegram accepts, between lines and never inside markup."""

import re
from collections.abc import Iterator

from bot.views.wording import escaped, plain

LENGTH = 4096  # UTF-16 units, after parsing
ENTITIES = 90  # of 100, since Telegram adds some of its own
MENTIONS = 5  # only so many in one message notify

_OPENING = re.compile(r"<[a-z]")
_MENTION = re.compile(r'<a href="tg://user\?id=(\d+)">([^<]*)</a>')
_CLOSING = re.compile(r"</")


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def messages(markup: str) -> list[str]:
    limits = (LENGTH, ENTITIES, MENTIONS)
    parts: list[list[str]] = [[]]
    used = (0, 0, 0)
    for line in _lines(_mentioning_once(markup)):
        size = (units(plain(line)) + 1, len(_OPENING.findall(line)), line.count('href="tg://user'))
        used = (used[0] + size[0], used[1] + size[1], used[2] + size[2])
        if parts[-1] and any(count > limit for count, limit in zip(used, limits, strict=True)):
            parts.append([])
            used = size
        parts[-1].append(line)
    return [text for part in parts if plain(text := "\n".join(part).strip()).strip()]


def first_message(markup: str, if_cut: str) -> str:
    """For a text that must be one message. Its lines come first that matter most."""
    parts = messages(markup)
    return parts[0] if len(parts) == 1 else messages(f"{if_cut}\n{markup}")[0]


def _mentioning_once(markup: str) -> str:
    """Only a person's last mention stays one, since each uses up one of the few that notify."""
    last = {found[1]: found.start() for found in _MENTION.finditer(markup)}
    return _MENTION.sub(lambda found: found[0] if last[found[1]] == found.start() else found[2], markup)


def _lines(markup: str) -> Iterator[str]:
    """Lines, kept together while a tag is open. One that no message could hold is cut, as plain text."""
    block = ""
    for line in markup.split("\n"):
        block = f"{block}\n{line}" if block else line
        if len(_OPENING.findall(block)) > len(_CLOSING.findall(block)):
            continue
        text = plain(block)
        if units(text) < LENGTH and len(_OPENING.findall(block)) <= ENTITIES:
            yield block
        else:
            half = LENGTH // 2 - 1  # a character is at most two units
            yield from (escaped(text[at : at + half]) for at in range(0, len(text), half))
        block = ""
