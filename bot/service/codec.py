"""Games, commands and events as JSON.

A field added to the state needs a default, so that everything stored before it still opens.
"""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from bot.store.bounded import Bounded
from bot.store.documents import Json, unpack
from bot.store.records import LogRow, StoredGame
from engine.events import Event
from engine.systems import SYSTEMS
from engine.table.command import Command
from engine.table.state import Game

DECODED_BYTES = 10 << 20
_GAME = TypeAdapter(Game)
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
# By the game's id. As objects a state takes up to twice the room of its text, which is kept as well.
_decoded: Bounded[int, tuple[str, Game]] = Bounded(DECODED_BYTES, lambda known: 3 * sys.getsizeof(known[0]))


def game_json(game: Game) -> Json:
    return _GAME.dump_python(game, mode="json")


def game_from(state: Json) -> Game:
    return _GAME.validate_python(
        {**state, "parties": [_with_fight(state["system"], p) for p in state["parties"]]}
    )


def _with_fight(system: str, party: Json) -> Json:
    if not (battle := party.get("battle")):
        return party
    fight = _adapter(SYSTEMS[system].fight).validate_python(battle["fight"])
    return {**party, "battle": {**battle, "fight": fight}}


def game_of(stored: StoredGame) -> Game:
    packed = stored.sound_state()
    known = _decoded.get(stored.id)
    return known[1] if known and known[0] == packed else remember(stored, game_from(unpack(packed)))


def remember(stored: StoredGame, game: Game) -> Game:
    """Spare the next command the decoding of this state."""
    _decoded[stored.id] = stored.sound_state(), game
    return game


def command_json(command: Command) -> Json:
    return {"name": command.name, "role": command.role, "arguments": to_jsonable_python(command.arguments)}


def events_json(events: list[Event]) -> Json:
    return to_jsonable_python(events)


def events_of(row: LogRow) -> list[Event]:
    return [
        Event(each["kind"], each["facts"], None if each["secret_to"] is None else tuple(each["secret_to"]))
        for each in row.events
    ]
