"""Who may see what."""

from dataclasses import replace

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


def view_for(game: Game, user: int | None) -> Game:
    """The game without what earlier GMs have prepared and this user may not know."""
    if not game.screens:
        return game

    def hidden(thing: str) -> bool:
        screen = next((screen for screen in game.screens if int(thing[1:]) <= screen.serial), None)
        return screen is not None and user not in screen.keepers

    calls = (replace(call, target=None) if call.secret and hidden(call.id) else call for call in game.calls)
    return replace(game, npcs=tuple(npc for npc in game.npcs if not hidden(npc.id)), calls=tuple(calls))
