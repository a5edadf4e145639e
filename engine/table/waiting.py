"""Whom a party is waiting for, and whom the bot plays."""

from dataclasses import replace

from engine import told
from engine.events import Event
from engine.habits import usual
from engine.orders import Habit, Orders
from engine.table.command import Act
from engine.table.state import Battle, Call, Cause, Game, Party, Person, Seat


def running(game: Game, party: Party) -> bool:
    return (
        game.stage == "playing"
        and not game.paused
        and party.open
        and not (party.battle and party.battle.halted)
    )


def emptied(game: Game, party: Party) -> bool:
    """A group of a split party that has nobody to answer. It has no rounds until it has."""
    return len(game.parties) > 1 and not party.battle and not any(s.present for s in game.members(party))


def lagging(game: Game, party: Party, seat: Seat) -> bool:
    """A bored character's player is not waited for until they post, unless nobody else is left."""
    fighters = {fighter.id for fighter in party.battle.fight.standing()} if party.battle else None
    others = [s for s in game.members(party) if fighters is None or (s.id in fighters and not s.auto)]
    return _drifting(seat) and any(other.present and not _drifting(other) for other in others)


def _drifting(seat: Seat) -> bool:
    return seat.mood != "move" and seat.missed_running > 0


def called(game: Game, party: Party) -> list[str]:
    """The awaited, and those whom nobody waits for but who can still post in time."""
    behind = [seat for seat in game.members(party) if seat.present and lagging(game, party, seat)]
    if not party.open:
        return [seat.id for seat in behind if seat.owes]
    fight = party.battle and party.battle.fight
    asked = [
        s.id
        for s in behind
        if (s.id in fight.to_move() if fight else s.id not in party.answered + party.spared)
    ]
    return list(dict.fromkeys([*awaited(game, party), *asked]))


def open_call(game: Game, who: str) -> Call | None:
    """The oldest check or contest that this character has not answered."""
    return next((c for c in game.calls if any(e.who == who and e.chosen is None for e in c.entries)), None)


def planned_turns_left(game: Game, battle: Battle, who: str, day: int) -> int:
    counted_day, turns = battle.planned.get(who, (day, 0))
    return game.settings.planned_turns - (turns if counted_day == day else 0)


def cause(game: Game, party: Party, who: str) -> Cause | None:
    """Why the bot is to move for this fighter, or None if a person is."""
    battle = party.battle
    assert battle is not None
    if who in battle.handed_over:
        return battle.handed_over[who]
    seat = game.find_seat(who)
    if seat is None:
        return None if who in battle.taken_over and not battle.played_out else "npc"
    if battle.played_out:
        return "finish"
    if not seat.present:
        return "away" if seat.away else "vacant"
    if seat.auto:
        return "auto"
    return "lagging" if lagging(game, party, seat) else None


def awaited(game: Game, party: Party) -> list[str]:
    """The characters that the round, or the turn, is waiting for."""
    if not running(game, party):
        return []
    if party.battle:
        return [who for who in party.battle.fight.to_move() if cause(game, party, who) is None]
    waited_for = [seat for seat in game.members(party) if seat.present and not lagging(game, party, seat)]
    done = party.answered + party.spared
    return [seat.id for seat in waited_for if seat.id not in done or open_call(game, seat.id)]


def played_by_bot(game: Game, party: Party) -> dict[str, Cause]:
    """The fighters that the bot should move now. Simultaneous orders wait for the people's."""
    if not party.battle or not running(game, party):
        return {}
    fight = party.battle.fight
    if fight.simultaneous and awaited(game, party):
        return {}
    return {who: why for who in fight.to_move() if (why := cause(game, party, who))}


def controller(game: Game, who: str) -> Person:
    """The person who answers for a character: its player, or else the GM."""
    seat = game.find_seat(who)
    return seat.player if seat and seat.player else game.gms[0]


def standing_orders(game: Game, battle: Battle, who: str) -> Orders:
    seat = game.find_seat(who)
    if seat is None:
        return Orders(battle.stances[who])
    orders = replace(seat.orders, stance="careful") if seat.away and not seat.chose_stance else seat.orders
    enemy = battle.habits.get(who, Habit()).spoken_of
    return (
        replace(orders, target=battle.fight.fighter(enemy).name)
        if enemy and battle.fight.has(enemy)
        else orders
    )


def habit(game: Game, battle: Battle, who: str) -> Habit:
    seat = game.find_seat(who)
    return replace(battle.habits.get(who, Habit()), ability=usual(seat.picks) if seat else None)


def summon(game: Game, act: Act, kind: str, party: Party) -> None:
    """Call on those awaited by name, so that they are notified."""
    stated = party.battle.stated if party.battle and kind == "reminder" else set()
    waiting = [who for who in called(game, party) if who not in stated] or called(game, party)
    call = told.reminder if kind == "reminder" else told.awaiting
    act.tell(
        call(
            party=party.id,
            group=party.name,
            mode=_mode(party, waiting),
            round=party.round,
            turn=party.battle.fight.turn if party.battle else 0,
            users=[controller(game, who).user for who in waiting],
            names=[game.sheet(who).name for who in waiting],
            deadline=party.deadline or act.now,
        )
    )


def last_call(game: Game, party: Party, who: str, deadline: int) -> Event:
    users, called = [controller(game, who).user], [game.seat(who).name]
    return told.last_call(group=party.name, users=users, names=called, deadline=deadline)


def _mode(party: Party, waiting: list[str]) -> str:
    if party.battle is None:
        return "roll" if waiting and set(waiting) <= set(party.answered) else "story"
    return (
        "orders" if party.battle.fight.simultaneous else "turn" if party.battle.fight.under_way else "entry"
    )


def player_facts(seat: Seat) -> told.Player:
    """For an event about a character and their player."""
    player = seat.player
    return {
        "who": seat.name,
        "player": player.name if player else seat.name,
        "user": player.user if player else 0,
    }
