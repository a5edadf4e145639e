"""A side's Risus orders: solved in a small fight, searched in a bigger one, or by the heuristic."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.fight import GOT_AWAY
from engine.risus import gear
from engine.risus.fight import RisusFight
from engine.risus.moves import Attack, Flee, RisusMove, Use
from policies.arrays import Floats, drawn
from policies.clock import Clock
from policies.conduct import sensible
from policies.request import Decision, Option, Request
from policies.risus import duel, siege
from policies.risus.instinct import Instinct
from policies.risus.matrix import equilibrium
from policies.risus.reasons import reason
from policies.risus.ring import Ring
from policies.risus.seating import Seating
from policies.risus.sense import senses
from policies.risus.shortlist import shortlist, uses
from policies.score import CAUTION
from policies.verdict import with_verdict

NEVER = 1e-7  # a smaller share of a mix is the arithmetic's dust
LEAST_SEARCH = 0.3  # of the time, which a search gets even when a solver has used it all up in vain
SEARCHING = 0.75  # of the time; the rest is for weighing each actor's alternatives
HURRIED_SAMPLES = 32
DOUBT = 0.01  # of a score that was not solved
REPLIES = 6  # the enemy's likeliest joint orders, against which each actor's alternatives are weighed


class Weighed(NamedTuple):
    moves: Sequence[RisusMove]
    values: Floats  # against the enemy's mix
    mix: Floats
    picked: int
    exact: bool = False
    value: float | None = None  # the best that could be had, where the mix gives up a little for conduct


class Council:
    """The actors of one request, and what they may do."""

    def __init__(self, request: Request, fight: RisusFight, random: np.random.Generator) -> None:
        for who in request.actors:
            fight = fight.with_fighter(replace(fight.fighter(who), order=None))
        self._spenders = [who for who in request.actors if request.orders_of(who).spend_charges]
        self._request, self._fight, self._random = request, fight, random
        self._ring = Ring(fight, spenders=self._spenders)
        self._seating = Seating(fight, self._ring)
        self._instinct = Instinct(self._ring, self._ring.start)
        seats, self._ids = self._seating.seats, list(self._seating.seats)
        self._orders = {seats[who]: request.orders_of(who) for who in request.actors}
        self._cautions = {seat: CAUTION[orders.stance] for seat, orders in self._orders.items()}
        self._lists = {
            seat: shortlist(fight, self._ring, seat, orders, request.plan_of(self._ids[seat]))
            for seat, orders in self._orders.items()
        }

    def decide(self, clock: Clock | None) -> tuple[Decision, ...]:
        """With no clock, by the heuristic."""
        weighed = self._search(clock) if clock else {seat: self._by_instinct(seat) for seat in self._lists}
        picks = {seat: each.moves[each.picked] for seat, each in weighed.items()}
        ordered, won = self._with_orders(picks), self._ring.forecast(next(iter(self._lists)))
        return tuple(self._decision(seat, weighed[seat], ordered, won) for seat in self._lists)

    def _with_orders(self, picks: dict[int, RisusMove]) -> RisusFight:
        fight = self._fight
        for seat, move in picks.items():
            fight = fight.with_fighter(replace(self._ring.fighters[seat], order=move))
        return fight

    def _decision(self, seat: int, weighed: Weighed, ordered: RisusFight, won: float) -> Decision:
        moves, values, shares, picked, exact, value = weighed
        me, move, values = self._ring.fighters[seat], moves[picked], values.clip(0, 1)
        # Of equals the one that was drawn comes first.
        ranks = sorted(range(len(moves)), key=lambda rank: (-values[rank].round(6), rank != picked))
        options = tuple(Option(moves[rank], float(values[rank])) for rank in ranks)
        mix = tuple((moves[rank], float(shares[rank])) for rank in ranks if shares[rank])
        found = self._lists[seat]
        why = found.deciding(move) or reason(ordered, me, move, options, self._request.habit_of(me.id))
        why = with_verdict(why, move, options, found.within, exact=exact)
        value = float(np.clip(values @ shares if value is None else value, 0, 1))
        won = value if exact and not self._cautions[seat] else won
        return Decision(me.id, move, why, value, exact, options, mix, won)

    def _sensible(
        self, seat: int, moves: Sequence[RisusMove], payoffs: Floats, mix: Floats, doubt: float
    ) -> list[int]:
        me, request = self._ring.fighters[seat], self._request
        wits, score = request.wits_of(me.id), float((mix @ payoffs).min())
        found = senses(self._fight, me, moves, request.habit_of(me.id), wits, score)
        return sensible(payoffs, mix, found, wits, doubt)

    def _drawn(
        self, seat: int, moves: Sequence[RisusMove], payoffs: Floats, doubt: float, *, exact: bool = False
    ) -> Weighed:
        """`moves` has the seat's own part in each row of joint orders."""
        (value,), (mix,), (replies,) = equilibrium(payoffs[None])
        mix, own = _dusted(mix), list(dict.fromkeys(moves))
        played = np.array([own.index(moves[row]) for row in self._sensible(seat, moves, payoffs, mix, doubt)])
        shares, values = np.bincount(played, mix, len(own)).astype(float), np.zeros(len(own))
        np.maximum.at(values, [own.index(move) for move in moves], payoffs @ replies)
        picked = self._request.keeping_its_word(self._ids[seat], own, int(drawn(shares, self._random)))
        return Weighed(own, values, shares, picked, exact, float(value))

    def _by_instinct(self, seat: int) -> Weighed:
        found, seats, caution = self._lists[seat], self._seating.seats, self._cautions[seat]
        moves = [move for move in found.moves if not isinstance(move, Use)]
        promised = self._request.promised.get(self._ids[seat])
        # The rule of thumb ranks the orders, but only the net can say how the fight stands.
        if (score := self._ring.forecast(seat, caution)) > GOT_AWAY[self._orders[seat].stance]:
            moves = [move for move in moves if not isinstance(move, Flee) or move == promised] or moves
        aimed = [promised] if promised in moves and isinstance(promised, Attack) else moves
        targets = {seats[move.target] for move in aimed if isinstance(move, Attack)}
        enemy = max(
            sorted(targets or seats.values()), key=lambda other: self._instinct.appeal[0, seat, other]
        )
        moves = [move for move in moves if not isinstance(move, Attack) or seats[move.target] == enemy]
        meeting = (np.array([0]), np.array([seat]), np.array([enemy]), np.array([caution]))
        payoffs = {
            kind: self._instinct.payoffs(*meeting, fleeing=kind == "flee")[0]
            for kind in {m.kind for m in moves}
        }
        rows = [payoffs[move.kind][self._seating.option(seat, move)] for move in moves]
        rough = self._drawn(seat, moves, np.array(rows), DOUBT)
        return rough._replace(values=rough.values + score - rough.values.max(), value=score)

    def _search(self, clock: Clock) -> dict[int, Weighed]:
        for seat, found in self._lists.items():
            if self._orders[seat].spend_charges and any(isinstance(move, Attack) for move in found.moves):
                found.moves += uses(self._fight, self._ring.fighters[seat])
        # Only the net looks ahead through items.
        solved = {} if any(map(self._has_items, self._spenders)) else self._solved(clock)
        return solved or self._in_melee(Clock(max(clock.left, LEAST_SEARCH * clock.seconds)))

    def _has_items(self, who: str) -> bool:
        sheet = self._fight.fighter(who).sheet
        return any(gear.can_use(sheet, item) for item in sheet.items)

    def _solved(self, clock: Clock) -> dict[int, Weighed]:
        """Each actor for their own score, knowing the orders chosen so far and counting on the rest."""
        weighed: dict[int, Weighed] = {}
        for done, seat in enumerate(self._lists):
            fight = self._with_orders({other: each.moves[each.picked] for other, each in weighed.items()})
            solution = self._solution(fight, seat, Clock(clock.left / (len(self._lists) - done)))
            if solution is None:
                return {}
            found, (moves, payoffs, exact) = self._lists[seat], solution
            kinds = {move.kind for move in found.moves}
            rows = [
                row
                for row, move in enumerate(moves)
                if (move in found.moves if kinds == {"flee"} else move.kind in kinds)
            ]
            if rows:
                exact &= not any(self._has_items(f.id) for f in fight.enemies(self._ring.fighters[seat]))
                aimed = [self._aimed(seat, moves[row]) for row in rows]
                weighed[seat] = self._drawn(seat, aimed, payoffs[rows], 0, exact=exact)
            else:  # a bold fighter under orders to flee
                weighed[seat] = self._by_instinct(seat)
        return weighed

    def _solution(self, fight: RisusFight, seat: int, clock: Clock) -> duel.Solution | None:
        me, stance = self._ring.fighters[seat], self._orders[seat].stance
        return (duel.solve if len(self._ring.seats) == 2 else siege.solve)(fight, me, stance, clock)

    def _aimed(self, seat: int, move: RisusMove) -> RisusMove:
        """A loner meets every enemy whomever they name, so they name one whom their orders allow."""
        allowed = [other.target for other in self._lists[seat].moves if isinstance(other, Attack)]
        return replace(move, target=allowed[0]) if isinstance(move, Attack) else move

    def _in_melee(self, clock: Clock) -> dict[int, Weighed]:
        own = {seat: found.moves for seat, found in self._lists.items()}
        melee, guess = self._seating.melee(own, self._cautions, self._instinct, self._random)
        joints, mix, _ = melee.solve(guess, Clock(SEARCHING * clock.left))
        mix = _dusted(mix)
        joint = joints[drawn(mix, self._random)].copy()
        # The replies that are not played count too: they are what a swap for conduct's sake could walk into.
        likeliest = np.lexsort((np.arange(len(melee.replies)), melee.reply_mix))[-REPLIES:]
        replies, chances = melee.replies[likeliest], _dusted(melee.reply_mix[likeliest])
        samples, weighed = melee.samples(clock.seconds), {}
        for seat, moves in own.items():
            table = melee.table(joint, seat, replies, samples if clock.running() else HURRIED_SAMPLES)
            shares = np.bincount(joints[:, seat], mix, len(moves)).astype(float)
            instead = self._sensible(seat, moves, table, shares, DOUBT)
            # An order that got into the mix by lucky samples falls well behind when it is weighed afresh.
            values = table @ chances
            best = int(values.argmax())
            best = self._sensible(seat, moves, values[:, None], np.eye(len(moves))[best], DOUBT)[best]
            instead = [best if values[each] < values[best] - 2 * DOUBT else each for each in instead]
            joint[seat] = self._request.keeping_its_word(self._ids[seat], moves, instead[joint[seat]])
            shares = np.bincount(instead, shares, len(moves)).astype(float)
            weighed[seat] = Weighed(moves, values, shares, int(joint[seat]))
        return weighed


def _dusted(mix: Floats) -> Floats:
    kept = np.where(mix > NEVER, mix, 0)
    shares: Floats = kept / kept.sum()
    return shares
