"""Who may see what. The chat, the recap and the export all read through this."""

from dataclasses import replace

from bot.service.codec import events_of
from bot.store.records import LogRow
from engine.events import Event
from engine.table.state import Game


def is_screened(game: Game, user: int | None, version: int) -> bool:
    """Whether the secrets of a log row are an earlier GM's, and not this user's."""
    screen = next((screen for screen in game.screens if version <= screen.version), None)
    return screen is not None and user not in screen.keepers


def may_see(game: Game, user: int | None, event: Event, version: int | None = None) -> bool:
    """`version` is of the event's log row. With none, it is happening now."""
    if event.secret_to is None or user in event.secret_to:
        return True
    return game.is_gm(user) and not (version is not None and is_screened(game, user, version))


def events_for(game: Game, user: int | None, row: LogRow) -> list[Event]:
    """With no user, those that everyone may see."""
    return [event for event in events_of(row) if may_see(game, user, event, row.version)]


def view_for(game: Game, user: int | None) -> Game:
    """The game without the prepared characters, notes and hidden targets that this user may not know.

    A fight's orders stay, since that one has been given is public: `may_see_order` says who may read it.
    """
    if (game.is_gm(user) and not game.screens) or not (game.npcs or game.calls or game.notes):
        return game

    def hidden(thing: str) -> bool:
        screen = next((screen for screen in game.screens if int(thing[1:]) <= screen.serial), None)
        return not game.is_gm(user) or (screen is not None and user not in screen.keepers)

    calls = (replace(call, target=None) if call.secret and hidden(call.id) else call for call in game.calls)
    notes = tuple(note for note in game.notes if not note.secret or note.by == user or not hidden(note.id))
    return replace(
        game, notes=notes, npcs=tuple(npc for npc in game.npcs if not hidden(npc.id)), calls=tuple(calls)
    )
