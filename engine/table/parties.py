"""Splitting the party into groups, each with its own round, deadline and fight."""

from collections.abc import Sequence
from dataclasses import replace

from engine import limits, names, told
from engine.events import Illegal
from engine.table import pace, rounds
from engine.table.command import Act, action
from engine.table.state import Game, Party


def _regrouped(game: Game, act: Act, party: Party, members: Sequence[str]) -> Game:
    """Move seats into a party. Whoever has answered their round, or had none open, is not asked again."""
    moving = [seat for seat in game.seats if seat.id in members and seat.party != party.id]
    done = [
        s.id for s in moving if not (old := game.party(s.party)).open or s.id in old.answered + old.spared
    ]
    for seat in moving:
        game = game.with_seat(replace(seat, party=party.id))
    game = rounds.renewed(game, act, replace(party, spared=(*party.spared, *done)), announce=party.open)
    return replace(game, parties=tuple(each for each in game.parties if game.members(each) or each.battle))


@action("split")
def split(game: Game, act: Act, name: str, members: Sequence[str], the_rest: str) -> Game:
    """`the_rest` names those who stay behind, if they have no name yet."""
    pace.check_playing(game)
    if any(game.fighting(who) for who in members):
        raise Illegal("not-in-a-fight")
    game = replace(game, parties=tuple(replace(party, name=party.name or the_rest) for party in game.parties))
    party = next((party for party in game.parties if names.fold(party.name) == names.fold(name)), None)
    if party is None:
        if len(game.parties) >= limits.PARTIES:
            raise Illegal("too-many-parties", limit=limits.PARTIES)
        old = game.party(game.seat(members[0]).party)
        game, number = game.numbered()
        party = Party(
            f"p{number}", name, old.round, open=True, ticket=number, opened_at=act.now, gm_seen=True
        )
        game = replace(game, parties=(*game.parties, party))
    act.tell(told.split(group=party.name, who=[game.seat(who).name for who in members]))
    return _regrouped(game, act, party, members)


@action("set_topic")
def set_topic(game: Game, act: Act, party_id: str, topic: int | None) -> Game:
    party = game.party(party_id)
    act.tell(told.topic_set(party=party.id, group=party.name))
    return game.with_party(replace(party, topic=topic))


@action("merge")
def merge(game: Game, act: Act) -> Game:
    if len(game.parties) == 1:
        raise Illegal("not-split")
    fighting = [party for party in game.parties if party.battle]
    if len(fighting) > 1:
        raise Illegal("two-fights")
    base = (fighting or [party for party in game.parties if party.open] or game.parties)[0]
    base = replace(base, name="", topic=None, round=max(party.round for party in game.parties))
    act.tell(told.merged())
    return _regrouped(game, act, base, [seat.id for seat in game.seats])
