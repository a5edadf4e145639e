"""Attending to a game that is due: its deadlines, its reminders and its automatic moves.

Thinking takes seconds, so it is done first, on a copy, outside the chat's queue. The dice are fixed by the
game's seed, so the copy runs through the whole chain of automatic moves just as the game will. A thought is
used only if the fight still is the one that it was thought for.
"""

import time
import zlib
from dataclasses import dataclass

from bot.service import codec
from bot.service.figures import choice
from bot.service.table import CALENDAR, Table, step
from bot.store.records import StoredGame
from engine.table import timers
from engine.table.battles import temper_of
from engine.table.command import Command
from engine.table.moves import automatic_move, promised
from engine.table.state import Game, Party
from engine.table.waiting import habit, played_by_bot, standing_orders
from policies.request import Decision, Request
from policies.thinker import Thinker

STEPS = 40  # in one sitting, and so in one message
SITTING_SECONDS = 4  # after which what has been thought of is played, and other games get their turn
RUSH_SECONDS = 5  # for one move in each of the games that are waiting
LEAST_SECONDS = 0.07  # at which one worker keeps up with the 30 results a second that Telegram takes
SEARCHES_IN_A_RUSH = 3  # in one sitting; the heuristic plays the rest of a long run of turns
UPDATES_KEPT = 24 * 3600  # by Telegram, for a bot that is down


@dataclass(frozen=True, slots=True)
class Thought:
    request: Request
    decisions: tuple[Decision, ...]


def seconds_to_think(usual: float, waiting: int) -> float:
    return usual if waiting <= 1 else min(usual, max(LEAST_SECONDS, RUSH_SECONDS / waiting))


def takes_thought(game: Game, now: int) -> bool:
    """Whether the bot has moves to make in a fight, or will have once what is due is done."""
    if not any(party.battle for party in game.parties):
        return False
    due = {command.name for at, command in timers.timers(game, CALENDAR) if at <= now}
    return due != {"remind"}


def request_for(game: Game, party: Party, actors: tuple[str, ...]) -> Request:
    """What a policy is told: the fight as the actors' side sees it, and their players' wishes."""
    battle = party.battle
    assert battle is not None
    return Request(
        battle.fight.seen_by(battle.fight.fighter(actors[0]).side),
        actors,
        {who: standing_orders(game, battle, who) for who in actors},
        {who: battle.plans[who] for who in actors if who in battle.plans},
        {who: habit(game, battle, who) for who in actors},
        {who: temper_of(game, who) for who in actors if not game.find_seat(who)},
        {who: move for who in actors if (move := promised(game, battle, who))},
        {who: battle.heard[who] for who in actors if who in battle.heard},
    )


async def think(stored: StoredGame, thinker: Thinker, seconds: float, now: int) -> list[Thought]:
    game = codec.game_of(stored)
    thoughts: list[Thought] = []
    ends_at = time.monotonic() + SITTING_SECONDS
    for _ in range(STEPS if any(party.battle for party in game.parties) else 0):
        if thoughts and time.monotonic() > ends_at:
            break
        for request in _wanted(game)[1]:
            seed = zlib.crc32(f"{stored.seed}/policy/{game.throws}/{request.actors}".encode())
            rushed = seconds == LEAST_SECONDS and len(thoughts) >= SEARCHES_IN_A_RUSH
            # A host may give a player's move a minute, but nobody would wait that long for each enemy's.
            enemies_only = len(request.tempers) == len(request.actors)
            allowed = 0 if rushed else min(seconds, SITTING_SECONDS / 2) if enemies_only else seconds
            thoughts.append(Thought(request, await thinker.decide(request, allowed, seed)))
        command = _due(game, thoughts, now)
        if command is None:
            break
        game = step(stored, game, command, now)[0]
    return thoughts


def attend(table: Table, thoughts: list[Thought]) -> None:
    version = table.stored.version
    if _cut_off(table):
        table.do(timers.after_outage())
    for _ in range(STEPS):
        command = _due(table.game, thoughts, table.work.now)
        if command is None:
            break
        table.do(command)
    if table.stored.version == version:
        # The fight changed while it was being thought about. Saved as it is, it comes due again.
        table.do(timers.wake(), always_log=True)


def _cut_off(table: Table) -> bool:
    """Whether the bot was down across a deadline that is now due, or for so long that posts were lost."""
    game, work = table.game, table.work
    periods = [(party.opened_at, party.deadline) for party in game.parties if party.open and party.deadline]
    periods += [(seat.owes - 1, seat.owes) for seat in game.seats if seat.owes]
    return any(
        outage.since < deadline and (outage.until >= deadline or outage.until - outage.since > UPDATES_KEPT)
        for opened, deadline in periods
        if deadline <= work.now
        for outage in work.outages(opened, work.now)
    )


def _wanted(game: Game) -> tuple[str, list[Request]]:
    """The first party that needs automatic moves, and what to ask the policy."""
    for party in game.parties:
        if party.battle and (fighters := list(played_by_bot(game, party))):
            fight = party.battle.fight
            if not fight.simultaneous:
                return party.id, [request_for(game, party, (fighters[0],))]
            sides: dict[str, list[str]] = {}
            for who in fighters:
                sides.setdefault(fight.fighter(who).side, []).append(who)
            return party.id, [request_for(game, party, tuple(actors)) for actors in sides.values()]
    return "", []


def _due(game: Game, thoughts: list[Thought], now: int) -> Command | None:
    party, requests = _wanted(game)
    if not requests:
        return next((command for at, command in timers.timers(game, CALENDAR) if at <= now), None)
    found = [next((each for each in thoughts if each.request == request), None) for request in requests]
    if None in found:
        return None
    choices = [choice(each.request.fight, decision) for each in found if each for decision in each.decisions]
    return automatic_move(party, choices)
