"""Buttons. Each one is a command, so a tap goes through the same rights and rules as typing it would."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from bot.store.documents import Json
from bot.views.wording import excerpt

MOST_BUTTONS = 90  # Telegram allows 100
LABEL_LENGTH = 48


@dataclass(frozen=True, slots=True)
class Tap:
    """What a button carries, in at most 64 bytes. It can be forged, so none of it grants anything."""

    command: str
    game: int = 0
    owner: int = 0  # whose menu it is part of
    ticket: int | None = None  # the round or turn that it is good for
    confirms: bool = False

    def packed(self) -> str:
        ticket = "" if self.ticket is None else self.ticket
        return f"{self.game:x}:{self.owner:x}:{ticket}:{'!' * self.confirms}{self.command}"

    @classmethod
    def unpacked(cls, data: str) -> "Tap | None":
        try:
            game, owner, ticket, command = data.split(":", 3)
            number = int(ticket) if ticket else None
            return cls(
                command.removeprefix("!"), int(game, 16), int(owner, 16), number, command.startswith("!")
            )
        except ValueError:
            return None


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    tap: Tap | None = None
    url: str | None = None


Rows = Sequence[Sequence[Button]]


def button(label: str, command: str, *, ticket: int | None = None, confirms: bool = False) -> Button:
    return Button(label, Tap(command, ticket=ticket, confirms=confirms))


def grid(buttons: Iterable[Button], width: int = 2) -> list[list[Button]]:
    """Rows of up to `width`, with a long label on a row of its own so that a phone shows all of it."""
    rows: list[list[Button]] = []
    for each in islice(buttons, MOST_BUTTONS):
        row = [*rows[-1], each] if rows else []
        if row and len(row) <= width and max(len(b.label) for b in row) * len(row) <= 40:
            rows[-1] = row
        else:
            rows.append([each])
    return rows


def keyboard(rows: Rows, game: int, owner: int = 0) -> Json:
    def key(each: Button) -> Json:
        label = excerpt(each.label, LABEL_LENGTH)
        if each.tap is None:
            return {"text": label, "url": each.url}
        return {
            "text": label,
            "callback_data": replace(each.tap, game=each.tap.game or game, owner=owner).packed(),
        }

    kept, count = [], 0
    for row in rows:
        count += len(row)
        if row and count <= MOST_BUTTONS:
            kept.append([key(each) for each in row])
    return {"inline_keyboard": kept} if kept else None
