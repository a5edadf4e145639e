"""Telegram's HTML, read as its server reads it: plain text, and entities counted in UTF-16 units."""

import re
from collections.abc import Mapping

from bot.sandbox.api.errors import ApiError, mistake
from bot.sandbox.api.model import Json, User

STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    "tg-spoiler": "spoiler",
    "code": "code",
    "pre": "pre",
}
TAGS = {*STYLES, "a", "span", "blockquote", "tg-time", "tg-emoji"}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(rf"<(/?)([^\s<>]*)((?:{_ATTRIBUTE.pattern})*)\s*>")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_MENTION_LINK = re.compile(r"tg://user\?id=(\d+)")
_RECOGNISED = re.compile(
    r"(?<![\w/<>])(?P<bot_command>/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?)(?![\w/<>])"
    r"|(?<![\w@])(?P<mention>@[A-Za-z0-9_]{3,32})(?!\w)"
)


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def covered(text: str, entity: Json) -> str:
    start = 2 * entity["offset"]
    return text.encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


def parse_html(source: str, users: Mapping[int, User]) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, int, Json | None]] = []
    position = offset = 0
    while True:
        start = source.find("<", position)
        pieces.append(_unescape(source[position : start if start >= 0 else None]))
        offset += units(pieces[-1])
        if start < 0:
            break
        tag = _TAG.match(source, start)
        if tag is None:
            raise _broken("Unclosed start tag", source, start)
        position, name = tag.end(), tag[2].lower()
        if not tag[1]:
            if name not in TAGS:
                raise _broken(f'Unsupported start tag "{name}"', source, start)
            opened.append((name, offset, _entity(name, _attributes(tag[3]), users)))
            continue
        if not opened:
            raise _broken("Unexpected end tag", source, start)
        expected, begin, entity = opened.pop()
        if name not in (expected, ""):
            raise _broken(f'Unmatched end tag, expected "</{expected}>", found "</{name}>"', source, start)
        if entity and offset > begin:
            entities.append({**entity, "offset": begin, "length": offset - begin})
    if opened:
        raise mistake(
            f"can't parse entities: Can't find end tag corresponding to start tag \"{opened[-1][0]}\""
        )
    return "".join(pieces), entities


def finish(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Trim the text, and mark the commands and @usernames that Telegram finds by itself."""
    cut = units(text) - units(text.lstrip())
    text = text.strip()
    size = units(text)
    kept = []
    for entity in entities:
        begin, end = max(entity["offset"] - cut, 0), min(entity["offset"] + entity["length"] - cut, size)
        if end > begin:
            kept.append({**entity, "offset": begin, "length": end - begin})
    opaque = [e for e in kept if e["type"] in ("code", "pre", "text_link", "text_mention")]
    for found in _RECOGNISED.finditer(text):
        offset = units(text[: found.start()])
        if not any(0 <= offset - e["offset"] < e["length"] for e in opaque):
            kept.append({"type": found.lastgroup, "offset": offset, "length": len(found[0])})
    return text, sorted(kept, key=lambda entity: (entity["offset"], -entity["length"]))


def _entity(tag: str, attributes: dict[str, str], users: Mapping[int, User]) -> Json | None:
    match tag:
        case "a":
            return _link(attributes.get("href", ""), users)
        case "blockquote":
            return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
        case "span":
            if attributes.get("class") != "tg-spoiler":
                raise mistake('can\'t parse entities: Tag "span" must have class "tg-spoiler"')
            return {"type": "spoiler"}
        case "tg-emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise mistake("can't parse entities: Invalid custom emoji identifier specified")
            return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
        case "tg-time":
            unix, form = attributes.get("unix", ""), attributes.get("format", "")
            if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(form):
                raise mistake("can't parse entities: Invalid date or date format specified")
            return {"type": "date_time", "unix_time": int(unix), "date_time_format": form}
    return {"type": STYLES[tag]}


def _link(url: str, users: Mapping[int, User]) -> Json | None:
    """A link that leads nowhere is no error: it stays plain text."""
    if mention := _MENTION_LINK.fullmatch(url):
        user = users.get(int(mention[1]))
        return {"type": "text_mention", "user": user.json()} if user else None
    return {"type": "text_link", "url": url} if url.startswith(("http://", "https://", "tg://")) else None


def _attributes(source: str) -> dict[str, str]:
    return {name.lower(): _unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(source)}


def _unescape(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        if found[1]:
            return NAMED[found[1]]
        code = int(found[2]) if found[2] else int(found[3], 16)
        if 0xD800 <= code <= 0xDFFF:
            raise mistake("can't parse entities: Text contains invalid Unicode characters")
        return chr(code) if 0 < code < 0x10FFFF else found[0]

    return _ESCAPE.sub(character, text)


def _broken(cause: str, source: str, position: int) -> ApiError:
    return mistake(f"can't parse entities: {cause} at byte offset {len(source[:position].encode())}")
