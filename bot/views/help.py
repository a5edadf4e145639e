"""`/help`, and the command reference in the docs. Both are made from the table of commands."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from bot.reading.search import MOST_WORDS, snippet, words_of
from bot.views.buttons import Button, button, grid
from bot.views.house import system_text
from bot.views.wording import Html, Wording, bold, joined, lines, message_names, plain
from engine.systems import SYSTEMS

MOST_FOUND = 4
SECTIONS = (
    "basics",
    "fights",
    "absence",
    "character",
    "gm-seats",
    "gm-pace",
    "gm-story",
    "gm-sheets",
    "gm-rules",
)


class Listed(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def section(self) -> str | None: ...


L = TypeVar("L", bound=Listed)


def by_section(commands: Iterable[L]) -> dict[str, list[L]]:
    """In the order in which the English help describes them."""
    order = message_names("en")
    commands = sorted(
        (each for each in commands if each.section), key=lambda c: order.index(f"command-{c.name}")
    )
    sections = {section: [each for each in commands if each.section == section] for section in SECTIONS}
    return {section: listed for section, listed in sections.items() if listed}


def system_buttons(say: Wording) -> list[list[Button]]:
    return grid((button(say.label(f"system-{system}"), f"newgame {system}") for system in SYSTEMS), 1)


def attributes(say: Wording, name: str, attribute: str, system: str | None) -> list[Html]:
    """A command's `example` or `more`: the general one, and that of this system, or else of every system."""
    prefixes = ["", *(f"{each}-" for each in SYSTEMS if system in (None, each))]
    keys = [f"{prefix}command-{name}.{attribute}" for prefix in prefixes]
    if system is None or "policy" in SYSTEMS[system].has:  # what holds wherever the bot plays by the rules
        keys.insert(1, f"command-{name}.{attribute}-policy")
    return [say(key) for key in keys if say.has(key)]


def command_text(say: Wording, name: str, system: str | None) -> Html:
    title = joined(f"/{each}" for each in (name, *attributes(say, name, "alias", None)))
    examples = [say("example", example=example) for example in attributes(say, name, "example", system)]
    return lines(
        [joined([title, say(f"command-{name}")], " — "), *examples, *attributes(say, name, "more", system)]
    )


def section_text(say: Wording, section: str, commands: Iterable[Listed], system: str | None) -> Html:
    return joined(
        [bold(say(f"section-{section}")), *(command_text(say, each.name, system) for each in commands)],
        "\n\n",
    )


def about_a_word(say: Wording, typed: str, commands: Iterable[Listed], system: str | None) -> Html:
    """The lines of the rules, and the commands, that speak of it."""
    rules = [Html(line) for line in system_text(say, system).splitlines()] if system else []
    texts = [*rules, *(command_text(say, each.name, system) for each in commands if each.section)]
    words = words_of(typed)[:MOST_WORDS]
    return joined([text for text in texts if words and snippet(plain(text), words)][:MOST_FOUND], "\n\n")


def overview(
    say: Wording, role: str, system: str | None, sections: dict[str, list[L]]
) -> tuple[Html, list[list[Button]]]:
    listing = [
        joined([bold(say(f"section-{section}")), " ".join(f"/{each.name}" for each in commands)], ": ")
        for section, commands in sections.items()
    ]
    text = joined(
        [
            say(f"help-{role}", system=system or ""),
            Html(f"<blockquote expandable>{lines(listing)}</blockquote>"),
            say("help-more"),
        ],
        "\n\n",
    )
    return text, grid(button(say.label(f"section-{section}"), f"help {section}") for section in sections)
