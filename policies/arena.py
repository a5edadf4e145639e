"""Matches between policies, in mirrored fights too big to solve."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean

from engine.dice import Dice, RandomDice
from engine.fight import Entrant, Move, SomeFight, Terms
from engine.orders import Orders
from engine.systems import SYSTEMS
from policies.heuristic import heuristic
from policies.request import Request
from policies.search import search
from policies.systems import POLICIES

Player = Callable[[Request, Random], Sequence[Move]]

SIDES = ("left", "right")
Z_95 = 1.96


def at_random(request: Request, random: Random) -> list[Move]:
    """Any legal move but a flee, which no bold fighter makes."""
    return [
        random.choice([move for move in request.fight.legal_moves(who) if move.kind != "flee"])
        for who in request.actors
    ]


def by_heuristic(request: Request, random: Random) -> list[Move]:
    return [decision.move for decision in heuristic(request, random.getrandbits(32))]


def by_search(seconds: float) -> Player:
    if not seconds:
        return by_heuristic
    return lambda request, random: [d.move for d in search(request, seconds, random.getrandbits(32))]


def mirrored(system: str, size: int, random: Random, *, zones: bool = False) -> SomeFight:
    """New characters against their doubles. With zones they have guns, and start at the two ends."""
    end, middle = random.choice((0, 0, 1)), random.choice((0, 1, 2))
    cover = (end, middle, middle, end) if zones else (0,)
    sheets = [POLICIES[system].new_sheet(random, armed=zones) for _ in range(size)]
    fight = SYSTEMS[system].new_fight(Terms(cover=cover))
    for side, zone in zip(SIDES, (0, len(cover) - 1), strict=True):
        for number, sheet in enumerate(sheets, 1):
            fight = fight.adding(
                Entrant(f"{side}{number}", side, replace(sheet, name=f"{side} {number}"), zone)
            )
    return fight


def course(
    fight: SomeFight, players: Mapping[str, Player], orders: Mapping[str, Orders], dice: Dice, random: Random
) -> Iterator[SomeFight]:
    """The fight after each side's move, until it ends or would stop for the GM."""
    while not fight.outcome() and not fight.stalled():
        awaited = fight.to_move()
        side = fight.fighter(awaited[0]).side
        actors = (
            tuple(who for who in awaited if fight.fighter(who).side == side)
            if fight.simultaneous
            else awaited[:1]
        )
        moves = players[side](Request(fight.seen_by(side), actors, orders), random)
        for who, move in zip(actors, moves, strict=True):
            fight, _ = fight.play(who, move, dice)
        yield fight


def paired(fight: SomeFight, player: Player, opponent: Player, seed: int) -> float:
    """The player's share of two bold fights with the same dice, one from each side. A draw is half."""
    orders, points = {fighter.id: Orders("bold") for fighter in fight.fighters}, 0.0
    for side, other in (SIDES, SIDES[::-1]):
        *_, last = course(
            fight,
            {side: player, other: opponent},
            orders,
            RandomDice(Random(seed)),
            Random(f"choices {seed}"),
        )
        outcome = last.outcome()
        points += outcome.winner == side if outcome and outcome.winner else 0.5
    return points / 2


@dataclass(frozen=True, slots=True)
class WinRate:
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, pairs: Sequence[float]) -> "WinRate":
        """With Wilson's 95% interval. A pair counts as two fights, or as less if its two tend to agree."""
        rate = fmean(pairs)
        variance = fmean((pair - rate) ** 2 for pair in pairs)
        fights = len(pairs) * (min(2, rate * (1 - rate) / variance) if variance else 2)
        pull = Z_95**2 / fights
        centre, reach = rate + pull / 2, sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        return cls(rate, max(0, (centre - reach) / (1 + pull)), min(1, (centre + reach) / (1 + pull)))
