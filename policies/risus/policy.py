"""A side's Risus orders: solved in a duel, searched in a bigger fight, or by the heuristic."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.fight import WIN_WEIGHT, Move
from engine.risus import gear
from engine.risus.fight import RisusFight
from engine.risus.moves import Attack, Flee, RisusMove, Use
from policies.arrays import Floats, drawn
from policies.clock import Clock
from policies.request import Decision, Option, Request
from policies.risus import duel
from policies.risus.instinct import Instinct
from policies.risus.matrix import equilibrium
from policies.risus.melee import Choice, Melee
from policies.risus.reasons import achievement
from policies.risus.ring import DEFEND, FLEE, FORECAST, Ring
from policies.risus.shortlist import shortlist, uses
from policies.verdict import with_verdict

NEVER = 1e-7  # a smaller share of a mix is the arithmetic's dust
SEARCHING = 0.8  # of the time; the rest is for weighing each actor's alternatives
HURRIED_SAMPLES = 32


class Weighed(NamedTuple):
    moves: Sequence[RisusMove]
    values: Floats  # against the enemy's mix
    mix: Floats
    picked: int
    exact: bool = False


class Council:
    """The actors of one request, and what they may do."""

    def __init__(self, request: Request, fight: RisusFight, random: np.random.Generator) -> None:
        for who in request.actors:
            fight = fight.with_fighter(replace(fight.fighter(who), order=None))
        self._request, self._fight, self._random, self._ring = request, fight, random, Ring(fight)
        self._seats = {fighter.id: seat for seat, fighter in enumerate(self._ring.fighters)}
        self._instinct = Instinct(self._ring, self._ring.start)
        self._orders = {self._seats[who]: request.orders_of(who) for who in request.actors}
        self._cautions = {seat: 1 - WIN_WEIGHT[orders.stance] for seat, orders in self._orders.items()}
        self._lists = {
            seat: shortlist(fight, self._ring, seat, orders, request.plan_of(self._ring.fighters[seat].id))
            for seat, orders in self._orders.items()
        }
        self._gains: dict[Move, float] = {}

    def decide(self, clock: Clock | None) -> tuple[Decision, ...]:
        """With no clock, by the heuristic."""
        weighed = self._search(clock) if clock else None
        weighed = weighed or {seat: self._by_instinct(seat) for seat in self._lists}
        won = Ring(self._fight, FORECAST).forecast(next(iter(self._lists)))
        return tuple(self._decision(seat, weighed[seat], won) for seat in self._lists)

    def _decision(self, seat: int, weighed: Weighed, won: float) -> Decision:
        moves, values, shares, picked, exact = weighed
        values = values.clip(0, 1)
        # Of equals the one that was drawn comes first.
        ranks = sorted(range(len(moves)), key=lambda rank: (-values[rank].round(6), rank != picked))
        options = tuple(Option(moves[rank], float(values[rank])) for rank in ranks)
        mix = tuple((moves[rank], float(shares[rank])) for rank in ranks if shares[rank])
        why = with_verdict(
            achievement(self._fight, moves[picked]),
            moves[picked],
            options,
            self._lists[seat].within,
            exact=exact,
        )
        value = float(values @ shares)
        won = value if exact and not self._cautions[seat] else won
        return Decision(self._ring.fighters[seat].id, moves[picked], why, value, exact, options, mix, won)

    def _drawn(self, moves: Sequence[RisusMove], payoffs: Floats, *, exact: bool = False) -> Weighed:
        _, (mix,), (replies,) = equilibrium(payoffs[None])
        mix = _dusted(mix)
        return Weighed(moves, payoffs @ replies, mix, int(drawn(mix, self._random)), exact)

    def _by_instinct(self, seat: int) -> Weighed:
        moves = self._lists[seat].moves
        targets = {self._seats[move.target] for move in moves if isinstance(move, Attack)}
        enemy = max(
            sorted(targets or self._seats.values()), key=lambda other: self._instinct.appeal[0, seat, other]
        )
        target = self._ring.fighters[enemy].id
        moves = [move for move in moves if not isinstance(move, Attack) or move.target == target]
        meeting = (np.array([0]), np.array([seat]), np.array([enemy]), np.array([self._cautions[seat]]))
        payoffs = {
            kind: self._instinct.payoffs(*meeting, fleeing=kind == "flee")[0]
            for kind in {m.kind for m in moves}
        }
        return self._drawn(moves, np.array([payoffs[move.kind][self._option(seat, move)] for move in moves]))

    def _search(self, clock: Clock) -> dict[int, Weighed] | None:
        for seat, found in self._lists.items():
            if self._orders[seat].spend_charges and any(isinstance(move, Attack) for move in found.moves):
                gains = uses(self._fight, self._ring.fighters[seat])
                self._gains.update(gains.items())
                found.moves += gains
        if len(self._seats) == 2 and not self._gains:
            (seat,) = self._lists
            if solution := duel.solve(
                self._fight, self._ring.fighters[seat], self._orders[seat].stance, clock
            ):
                return {seat: self._from_solution(seat, solution)}
            if clock.spent > clock.seconds / 2:
                return None
        return self._in_melee(clock)

    def _from_solution(self, seat: int, solution: duel.Solution) -> Weighed:
        found, (enemy,) = self._lists[seat], self._fight.enemies(self._ring.fighters[seat])
        kinds = {move.kind for move in found.moves}
        rows = [
            row
            for row, move in enumerate(solution.moves)
            if (move in found.moves if kinds == {"flee"} else move.kind in kinds)
        ]
        if not rows:  # a bold fighter under orders to flee
            return self._by_instinct(seat)
        surprises = any(gear.can_use(enemy.sheet, item) for item in enemy.sheet.items)
        moves = [solution.moves[row] for row in rows]
        return self._drawn(moves, solution.payoffs[rows], exact=solution.exact and not surprises)

    def _in_melee(self, clock: Clock) -> dict[int, Weighed]:
        choices = [self._choices(seat) for seat in range(len(self._seats))]
        nobody = np.zeros_like(self._ring.start.standing)
        (options,), (targets,) = self._instinct.orders(np.zeros(len(choices)), nobody, self._random)
        guess = [
            max(range(len(own)), key=lambda at: (own[at].target == target, own[at].option == option))
            for own, option, target in zip(choices, options, targets, strict=True)
        ]
        melee = Melee(self._ring, choices, self._cautions, self._random)
        joints, mix, replies = melee.solve(guess, Clock(SEARCHING * clock.left))
        mix = _dusted(mix)
        joint = joints[drawn(mix, self._random)]
        return {
            seat: Weighed(
                found.moves,
                melee.values(joint, seat, replies if clock.running() else replies[:HURRIED_SAMPLES]),
                np.bincount(joints[:, seat], mix, len(found.moves)).astype(float),
                int(joint[seat]),
            )
            for seat, found in self._lists.items()
        }

    def _choices(self, seat: int) -> list[Choice]:
        if seat in self._lists:
            return [self._choice(seat, move) for move in self._lists[seat].moves]
        order = self._ring.fighters[seat].order
        if order and (isinstance(order, Flee) or order.target in self._seats):
            return [self._choice(seat, order)]
        enemies = np.flatnonzero(~self._ring.allied[seat]).tolist()
        return [Choice(option, enemy) for enemy in enemies for option in range(len(self._ring.options[seat]))]

    def _choice(self, seat: int, move: RisusMove) -> Choice:
        option = self._option(seat, move)
        if isinstance(move, Use):
            return Choice(option, DEFEND, self._seats[move.target], self._gains.get(move, 0))
        return Choice(option, FLEE if isinstance(move, Flee) else self._seats[move.target])

    def _option(self, seat: int, move: RisusMove) -> int:
        names = [cliche.name for cliche in self._ring.cliches[seat]]
        return self._ring.options[seat].index((names.index(move.cliche), move.pump))


def _dusted(mix: Floats) -> Floats:
    kept = np.where(mix > NEVER, mix, 0)
    shares: Floats = kept / kept.sum()
    return shares
