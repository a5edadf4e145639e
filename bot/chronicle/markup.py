"""Formatted text, from Telegram's entities or from the bot's own messages, as HTML or as BBCode.

The only tags ever written are those in a dialect's table. Whatever a person typed is escaped.
"""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from urllib.parse import quote

from bot.store.records import Post
from bot.views.wording import Html

_SAFE_LINK = re.compile(r"(?:https?://|mailto:)\S+", re.IGNORECASE)
_OWN_TAG = re.compile(r"<(/?)([\w-]+)[^>]*>")
_OWN_STYLES = {"b": "bold", "i": "italic", "code": "code"}
_SAME_AS = {"expandable_blockquote": "blockquote", "url": "text_link"}
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


@dataclass(frozen=True, slots=True)
class _Span:
    start: int
    end: int
    tags: tuple[str, str]


@dataclass(frozen=True, slots=True)
class Dialect:
    escape: Callable[[str], str]
    tags: Mapping[str, tuple[str, str]]  # by Telegram's type of entity; {} stands for a link's address

    def text(self, text: str) -> str:
        return self.escape(printable(text))

    def post(self, post: Post) -> str:
        """Entities count UTF-16 units. They may overlap, where tags may only nest."""
        units = post.text.encode("utf-16-le", "surrogatepass")

        def between(start: int, end: int) -> str:
            return units[2 * start : 2 * end].decode("utf-16-le", "surrogatepass")

        spans = []
        for entity in post.entities:
            start, end = max(0, entity["offset"]), min(len(units) // 2, entity["offset"] + entity["length"])
            if start < end and (tags := self._tags(entity["type"], entity.get("url") or between(start, end))):
                spans.append(_Span(start, end, tags))
        spans.sort(key=lambda span: (span.start, -span.end))
        cuts = sorted({0, len(units) // 2, *(edge for span in spans for edge in (span.start, span.end))})
        written: list[str] = []
        opened: list[_Span] = []
        for start, end in pairwise(cuts):
            wanted = [span for span in spans if span.start <= start < span.end]
            while opened != wanted[: len(opened)]:
                written.append(opened.pop().tags[1])
            written += [span.tags[0] for span in wanted[len(opened) :]]
            written.append(self.text(between(start, end)))
            opened = wanted
        return "".join(written + [span.tags[1] for span in reversed(opened)])

    def own(self, markup: Html) -> str:
        """One of the bot's messages, without its mentions and other tags that work only in Telegram."""
        written, at = [], 0
        for tag in _OWN_TAG.finditer(markup):
            written.append(self.text(html.unescape(markup[at : tag.start()])))
            if style := _OWN_STYLES.get(tag[2]):
                written.append(self.tags[style][bool(tag[1])])
            at = tag.end()
        return "".join([*written, self.text(html.unescape(markup[at:]))])

    def _tags(self, kind: str, address: str) -> tuple[str, str] | None:
        if kind == "url" and "://" not in address:
            address = f"https://{address}"
        tags = self.tags.get(_SAME_AS.get(kind, kind))
        if not tags or "{}" not in tags[0]:
            return tags
        if not _SAFE_LINK.fullmatch(address):
            return None
        return tags[0].format(self.escape(quote(address, safe="%/:?#&=@+,;!$*~", errors="replace"))), tags[1]


def _without_bbcode(text: str) -> str:
    # Forums share no escape. A zero-width space after the bracket is unseen, and starts no tag anywhere.
    return re.sub(r"\[(?!\d)", "[\u200b", text)


HTML = Dialect(
    html.escape,
    {
        "bold": ("<b>", "</b>"),
        "italic": ("<i>", "</i>"),
        "underline": ("<u>", "</u>"),
        "strikethrough": ("<s>", "</s>"),
        "code": ("<code>", "</code>"),
        "pre": ('<code class="block">', "</code>"),
        "blockquote": ("<blockquote>", "</blockquote>"),
        "spoiler": ('<span class="spoiler" tabindex="0">', "</span>"),
        "text_link": ('<a href="{}" rel="noreferrer">', "</a>"),
    },
)
BBCODE = Dialect(
    _without_bbcode,
    {
        "bold": ("[b]", "[/b]"),
        "italic": ("[i]", "[/i]"),
        "underline": ("[u]", "[/u]"),
        "strikethrough": ("[s]", "[/s]"),
        "code": ("", ""),  # a forum's [code] is a block, and would break the line
        "pre": ("[code]", "[/code]"),
        "blockquote": ("[quote]", "[/quote]"),
        "spoiler": ("[spoiler]", "[/spoiler]"),
        "text_link": ("[url={}]", "[/url]"),
    },
)
