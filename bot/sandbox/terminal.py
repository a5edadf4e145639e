"""A table's chat, printed for a terminal."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from babel.dates import format_date
from rich.console import Console
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from bot.sandbox.api import Message, User
from bot.sandbox.record import Happening, Tapped
from bot.sandbox.table import Table

BOT_COLOUR = "bright_blue"
COLOURS = ("dark_orange", "hot_pink", "green3", "dark_cyan")
STYLES = {
    "bold": "bold",
    "italic": "italic",
    "underline": "underline",
    "strikethrough": "strike",
    **dict.fromkeys(("code", "pre", "bot_command", "mention", "text_mention"), "cyan"),
    **dict.fromkeys(("blockquote", "expandable_blockquote", "spoiler"), "dim"),
}
TIME_WIDTH, NAME_WIDTH = 5, 10


def print_chat(console: Console, table: Table) -> None:
    zone = ZoneInfo(table.script.zone)
    shown = filter(_is_public, table.stage.happenings)
    for day, happenings in groupby(shown, lambda h: datetime.fromtimestamp(h.at, zone).date()):
        heading = format_date(day, "EEEE, d MMMM", locale=table.script.language)
        console.print(Padding(Rule(Text(heading, "bold"), style="dim"), (0, 0, 1, 0)))
        for at, user, body in _entries(table, happenings):
            grid = Grid.grid(padding=(0, 1))
            grid.add_column(width=TIME_WIDTH, style="dim")
            grid.add_column(width=NAME_WIDTH, justify="right", style=f"bold {_colour(table, user)}")
            grid.add_column(overflow="fold")
            grid.add_row(f"{datetime.fromtimestamp(at, zone):%H:%M}", Text(user.name), body)
            console.print(grid)
            console.line()


def styled(message: Message) -> Text:
    text, encoded = Text(message.text), message.text.encode("utf-16-le")
    for entity in message.entities:
        if style := STYLES.get(entity["type"]):
            ends = entity["offset"], entity["offset"] + entity["length"]
            text.stylize(style, *(len(encoded[: 2 * end].decode("utf-16-le")) for end in ends))
    return text


def _is_public(happening: Happening) -> bool:
    """The board's many edits are left out, and so are the menus between one tap and the next."""
    if isinstance(happening, Tapped):
        return True
    message = happening.then
    return (
        happening.change == "sent" and bool(message.text) and not (message.receiver or message.chat.private)
    )


def _entries(table: Table, happenings: Iterable[Happening]) -> Iterator[tuple[float, User, Text]]:
    for tapper, run in groupby(happenings, lambda h: h.tap.user if isinstance(h, Tapped) else None):
        taps = []
        for happening in run:
            if isinstance(happening, Tapped):
                taps.append(happening)
            else:
                yield happening.at, happening.then.sender, _body(happening.then)
        if tapper:
            path = " › ".join(f"[{tapped.label}]" for tapped in taps)
            yield taps[0].at, tapper, Text(f"{table.script.terminal['taps']} {path}", "dim italic")


def _body(message: Message) -> Text:
    file = [Text(f"📎 {message.file.name}", "cyan")] if message.file else []
    keys = [Text(" ".join(f"[{button.label}]" for button in row), "dim") for row in message.keyboard]
    return Text("\n").join([styled(message), *file, *keys])


def _colour(table: Table, user: User) -> str:
    colours = {person.user: colour for person, colour in zip(table.people, COLOURS, strict=True)}
    return colours.get(user, BOT_COLOUR)
