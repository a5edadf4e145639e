"""Messages from the locales, as Telegram's HTML. Fluent escapes nothing, so that is done here."""

import html
import re
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib.resources import files

from babel.dates import format_datetime
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message, Resource, VariableReference
from fluent.syntax.visitor import Visitor

from bot.systems import PACKAGES
from engine.events import Fact, Refusal
from scheduler.calendar import zone_of

LANGUAGES = ("en", "ru")
_TAG = re.compile(r"<[^>]*>")
_SLOT = re.compile("\0([^\0]+)\0")
_LONGEST_PLACEABLE = 1000  # Fluent cuts one of 2500 characters short


class MissingFact(UserWarning):
    """A message wants a fact that it was not given."""


class Html(str):
    """Markup that is ours. Any other string is somebody's text, and is escaped."""


def escaped(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text.replace("\0", ""), quote=False))


def plain(markup: str) -> str:
    """For toasts, buttons and menus, which show no markup."""
    return html.unescape(_TAG.sub("", markup))


def joined(parts: Iterable[str], separator: str = ", ") -> Html:
    return Html(separator.join(escaped(part) for part in parts if part))


def lines(parts: Iterable[str]) -> Html:
    return joined(parts, "\n")


def bold(text: str) -> Html:
    return Html(f"<b>{escaped(text)}</b>")


def mention(user: int, name: str) -> Html:
    """By id, since many people have no @username."""
    return Html(f'<a href="tg://user?id={user}">{escaped(name)}</a>') if user else bold(name)


def excerpt(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"


def language_of(code: str | None) -> str:
    language = (code or "").lower().partition("-")[0]
    return language if language in LANGUAGES else "en"


@cache
def resources(language: str) -> list[Resource]:
    """The table's own words, and then each game system's. A system with no translation speaks English."""
    own = sorted((files("bot.views") / "locales" / language).iterdir(), key=lambda file: file.name)
    folders = [files(package) / "locales" for package in PACKAGES.values()]
    theirs = [
        file if (file := folder / f"{language}.ftl").is_file() else folder / "en.ftl" for folder in folders
    ]
    return [FluentResource(file.read_text("utf-8")) for file in (*own, *theirs)]


class _Borrowed(Visitor):
    """The words that a message takes from its game system: `$its-title` is `words-SYSTEM.title`."""

    def __init__(self, message: Message) -> None:
        self.words: set[str] = set()
        self.visit(message)

    def visit_VariableReference(self, node: VariableReference) -> None:
        if node.id.name.startswith("its-"):
            self.words.add(node.id.name.removeprefix("its-"))


@cache
def _borrowed(language: str) -> dict[str, set[str]]:
    entries = (entry for resource in resources(language) for entry in resource.body)
    return {entry.id.name: _Borrowed(entry).words for entry in entries if isinstance(entry, Message)}


@cache
def message_names(language: str) -> list[str]:
    return [
        entry.id.name
        for resource in resources(language)
        for entry in resource.body
        if isinstance(entry, Message)
    ]


@cache
def bundle(language: str) -> FluentBundle:
    messages = FluentBundle([language], use_isolating=False)
    for resource in resources(language):
        messages.add_resource(resource)
    return messages


def reload() -> None:
    """Read the locales again, as after a game system has been added."""
    for known in (resources, _borrowed, message_names, bundle):
        known.cache_clear()


@dataclass(frozen=True, slots=True)
class Wording:
    language: str
    zone: str = "UTC"

    def __call__(self, key: str, /, **facts: Fact) -> Html:
        """A message, or with `message.attribute` one of its attributes."""
        name, _, attribute = key.partition(".")
        message = bundle(self.language).get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        for word in _borrowed(self.language).get(name, ()):
            own = f"words-{facts['system']}.{word}"
            facts[f"its-{word}"] = self(own if self.has(own) else f"words.{word}", **facts)
        values = {fact: _placeable(value) for fact, value in facts.items()}
        long = {fact: v for fact, v in values.items() if isinstance(v, str) and len(v) > _LONGEST_PLACEABLE}
        text, errors = bundle(self.language).format_pattern(
            pattern, values | {fact: f"\0{fact}\0" for fact in long}
        )
        if errors:
            # A gap in a sentence must not stop a game. In the tests this warning is an error.
            warnings.warn(f"{self.language}/{key}: {errors}", MissingFact, stacklevel=2)
        return Html(_SLOT.sub(lambda slot: long[slot[1]], str(text)))

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        messages = bundle(self.language)
        return messages.has_message(name) and (
            not attribute or attribute in messages.get_message(name).attributes
        )

    def label(self, key: str, /, **facts: Fact) -> str:
        return plain(self(key, **facts))

    def refusal(self, refusal: Refusal) -> Html:
        # A refusal quotes what was typed, which can be of any length.
        facts = {key: excerpt(v, 200) if type(v) is str else v for key, v in refusal.facts.items()}
        return self(f"refusal-{refusal.reason}", **facts)

    def date(self, instant: int, *, soon: bool = False) -> str:
        """In words, in the game's time zone. Within the week, its day is enough."""
        moment = datetime.fromtimestamp(instant, zone_of(self.zone)).replace(tzinfo=None)
        return str(
            format_datetime(moment, "EEE HH:mm" if soon else "EEE, d MMMM, HH:mm", locale=self.language)
        )

    def time(self, instant: int, *, soon: bool = False) -> Html:
        """Telegram shows it in each reader's own time zone."""
        form = "wt" if soon else "wDt"
        return Html(f'<tg-time unix="{instant}" format="{form}">{self.date(instant, soon=soon)}</tg-time>')

    def duration(self, seconds: int) -> Html:
        units = (("days", 86400), ("hours", 3600), ("minutes", 60))
        unit, size = next((unit for unit in units if seconds and seconds % unit[1] == 0), units[-1])
        return self(f"duration-{unit}", count=seconds // size)


def _placeable(value: Fact) -> str | int | float:
    if isinstance(value, str):
        return str(escaped(value))
    if isinstance(value, Sequence):
        faces = all(isinstance(each, int) for each in value)
        return (
            str(
                joined(
                    (each if isinstance(each, str) else str(each) for each in value), " " if faces else ", "
                )
            )
            or "—"
        )
    return int(value) if isinstance(value, bool) else value
