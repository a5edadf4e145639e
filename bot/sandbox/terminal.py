"""A table's chat, printed for a terminal."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from babel.dates import format_date
from rich.console import Console, RenderableType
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
    """Messages as first sent, and taps. The board's many edits are left out."""
    zone = ZoneInfo(table.script.zone)
    shown = [h for h in table.stage.happenings if isinstance(h, Tapped) or h.change == "sent"]
    for day, happenings in groupby(shown, lambda h: datetime.fromtimestamp(h.at, zone).date()):
        heading = format_date(day, "EEEE, d MMMM", locale=table.script.language)
        console.print(Padding(Rule(Text(heading, "bold"), style="dim"), (0, 0, 1, 0)))
        for at, user, body in _entries(table, list(happenings)):
            grid = Grid.grid(padding=(0, 1))
            grid.add_column(width=TIME_WIDTH, style="dim")
            grid.add_column(width=NAME_WIDTH, justify="right", style=f"bold {_colour(table, user)}")
            grid.add_column(overflow="fold")
            grid.add_row(f"{datetime.fromtimestamp(at, zone):%H:%M}", Text(user.name), body)
            console.print(grid, "")


def styled(message: Message) -> Text:
    text, encoded = Text(message.text), message.text.encode("utf-16-le")
    for entity in message.entities:
        if style := STYLES.get(entity["type"]):
            ends = entity["offset"], entity["offset"] + entity["length"]
            text.stylize(style, *(len(encoded[: 2 * end].decode("utf-16-le")) for end in ends))
    return text


def _entries(table: Table, happenings: list[Happening]) -> Iterator[tuple[float, User, RenderableType]]:
    words = table.script.terminal
    for happening in happenings:
        if isinstance(happening, Tapped):
            tap = happening.tap
            toast = f" → {tap.toast}" if tap.toast else ""
            yield happening.at, tap.user, Text(f"{words['taps']} [{happening.label}]{toast}", "dim")
        elif (message := happening.then).text:
            reader = message.receiver or table.stage.telegram.users.get(message.chat.id)
            lines = [
                *([Text(f"({words['only_for']} {reader.name})", "dim italic")] if reader else []),
                styled(message),
                *(
                    [Text(" ".join(f"[{b.label}]" for b in message.buttons), "dim")]
                    if message.buttons
                    else []
                ),
            ]
            yield happening.at, message.sender, Text("\n").join(lines)


def _colour(table: Table, user: User) -> str:
    colours = {person.user: colour for person, colour in zip(table.people, COLOURS, strict=True)}
    return colours.get(user, BOT_COLOUR)
