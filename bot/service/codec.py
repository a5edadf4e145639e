"""Games, commands and events as JSON.

A field added to the state needs a default, so that everything stored before it still opens.
"""

from functools import lru_cache

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from bot.store.documents import Json, unpack
from bot.store.records import LogRow, StoredGame
from engine.events import Event
from engine.table.command import Command
from engine.table.state import Game

_GAME = TypeAdapter(Game)


def game_json(game: Game) -> Json:
    return _GAME.dump_python(game, mode="json")


def game_from(state: Json) -> Game:
    return _GAME.validate_python(state)


def game_of(stored: StoredGame) -> Game:
    return _decoded(stored.sound_state())


@lru_cache(maxsize=512)
def _decoded(packed: str) -> Game:
    return game_from(unpack(packed))


def command_json(command: Command) -> Json:
    return {"name": command.name, "role": command.role, "arguments": to_jsonable_python(command.arguments)}


def events_json(events: list[Event]) -> Json:
    return to_jsonable_python(events)


def events_of(row: LogRow) -> list[Event]:
    return [
        Event(each["kind"], each["facts"], None if each["secret_to"] is None else tuple(each["secret_to"]))
        for each in row.events
    ]
