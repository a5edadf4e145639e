"""The rules of RW once more, on small integers, for speed. A property test holds them to the engine.

Picking things up is left out: only the move being chosen can do that.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import TypeVar

from engine.dice import Pool
from engine.fight import Terms
from engine.rw.fighter import minus
from policies.arrays import chance_to_reach
from policies.graph import CHANCE, Fork, Position
from policies.rw.measures import Rows, measure_body, measure_tray
from policies.rw.pieces import BLANK, Body, Tray, takes

T = TypeVar("T", bound=Hashable)

# A position is (phase, seat, run, then the numbers of a body and a tray for each seat). The run is the turns
# in a row that the seat's side has finished, and stays 0 where they have no limit.
PHASE, SEAT, RUN, FIRST = range(4)
BODIES, TRAYS = slice(FIRST, None, 2), slice(FIRST + 1, None, 2)
MOVING = 0  # it is the seat's turn
BETWEEN = 1  # the seat has moved, and initiative is to be settled
TIED = 2  # the same, with the one reroll of a tie already made
NOBODY = -1
MOST_TAKES = 40


def place(seat: int) -> int:
    """Where a position has the seat's body. Its tray comes next."""
    return FIRST + 2 * seat


class Numbered(dict[T, int]):
    """Gives each new thing the next number."""

    def __init__(self) -> None:
        self.things: list[T] = []

    def __missing__(self, thing: T) -> int:
        self[thing] = number = len(self.things)
        self.things.append(thing)
        return number


class Board:
    """What follows from each position. It remembers what it works out, so it lasts for one search."""

    def __init__(self, terms: Terms) -> None:
        self.terms, self.each = terms, terms.attack == "each"
        self.body_numbers, self.tray_numbers = Numbered[Body](), Numbered[Tray]()
        self.bodies, self.trays = self.body_numbers.things, self.tray_numbers.things
        self.body_rows, self.tray_rows = Rows(self.bodies, measure_body), Rows(self.trays, measure_tray)
        self.complete = True  # no attack has been left out for being one of too many
        self.total, self.rolls = cache(self._total), cache(self._rolls)
        self.fleeing, self.flee_chance = cache(self._fleeing), cache(chance_to_reach)
        self.spends, self.gifts, self.given = cache(self._spends), cache(self._gifts), cache(self._given)
        self.hits, self.settled = cache(self._hits), cache(self._settled)
        self.rerolls, self.changes = cache(self._rerolls), cache(self._changes)
        self.step = int(terms.side_turns > 0)  # what a turn adds to the run

    def fork(self, position: Position, runner: int = NOBODY, away: float = 1) -> Fork:
        """The next step of an unfinished fight. Only the `runner` may flee, for a score of `away`."""
        phase, last, trays = position[PHASE], position[SEAT], position[TRAYS]
        for seat, tray in enumerate(trays):
            rolled, chances = self.rolls(tray)
            if rolled:
                before, after = position[: place(seat) + 1], position[place(seat) + 2 :]
                return Fork(CHANCE, [(*before, new, *after) for new in rolled], chances)
        if phase == MOVING:
            return Fork(last, self.moves(position, last, runner))
        hands = [self.total(tray) for tray in trays]
        if last != NOBODY:
            moved = self.bodies[position[place(last)]]
            if moved.fleeing:
                return self._flight(position, last, away)
            hands[last] = 0
            if 0 < self.terms.side_turns <= position[RUN]:
                sides = (self.bodies[body].side for body in position[BODIES])
                hands = [total * (side != moved.side) for total, side in zip(hands, sides, strict=True)]
        lead = max(hands)
        if phase == BETWEEN and hands.count(lead) > 1:
            return self.fork(self._tied(position, [total == lead for total in hands]))
        mover = hands.index(lead)
        return Fork(mover, self.moves(position, mover, runner))

    def moves(self, position: Position, seat: int, runner: int) -> list[Position]:
        at, run = place(seat), self._run(position, seat)
        body, tray = position[at : at + 2]
        me, row, found = self.bodies[body], [BETWEEN, seat, run + self.step, *position[FIRST:]], []
        for there in range(FIRST, len(position), 2):
            other, theirs = self.bodies[position[there]], position[there + 1]
            if there == at or other.status != "standing":
                continue
            if other.side == me.side:
                row[there + 1] = self.given(theirs)
                for row[PHASE], row[at], row[at + 1] in self.gifts(body, tray):
                    row[RUN] = run + self.step * (row[PHASE] == BETWEEN)
                    found.append(tuple(row))
                row[PHASE], row[RUN] = BETWEEN, run + self.step
            elif blows := me.blows[abs(me.zone - other.zone)]:
                bonus = max(blows).bonus
                for die, row[at], row[at + 1] in self.spends(body, tray):
                    for left, emptied_by in self.hits(theirs, die + bonus):
                        if emptied_by:
                            damage = next(blow.damage for blow in blows if die + blow.bonus >= emptied_by)
                            row[there : there + 2] = self.settled(position[there], left, damage)
                        else:
                            row[there], row[there + 1] = position[there], left
                        found.append(tuple(row))
            row[there : there + 2] = position[there : there + 2]
        for row[at], row[at + 1] in self.rerolls(body, tray) + self.changes(body, tray):
            found.append(tuple(row))
        if me.arsenal or me.potions:
            found += self._with_items([*row[:FIRST], *position[FIRST:]], at)
        return found + self.flights(position, seat) if seat == runner else found

    def flights(self, position: Position, seat: int) -> list[Position]:
        """The likeliest, if any is legal. A flight is never a pass, so the others are no better."""
        at = place(seat)
        me = self.bodies[position[at]]
        dice = max(trait.dice for trait in me.traits)
        if 6 * dice + me.flee_bonus < self._flee_target(position, me):
            return []
        head = (BETWEEN, seat, self._run(position, seat) + self.step)
        return [(*head, *position[FIRST:at], self.fleeing(position[at], dice), *position[at + 1 :])]

    def _run(self, position: Position, seat: int) -> int:
        """The turns in a row that the side has had, when this seat is to move."""
        if not position[RUN]:
            return 0
        last, mover = self.bodies[position[place(position[SEAT])]], self.bodies[position[place(seat)]]
        return position[RUN] * (last.side == mover.side)

    def _with_items(self, row: list[int], at: int) -> Iterator[Position]:
        """Swaps of weapon, and potions. `row` has the turn ended, and nothing else done."""
        me, numbers = self.bodies[row[at]], self.body_numbers
        standing = {
            there: body
            for there in range(FIRST, len(row), 2)
            if (body := self.bodies[row[there]]).status == "standing"
        }
        distances = {abs(me.zone - other.zone) for other in standing.values() if other.side != me.side}
        for blows in () if me.swapped else me.arsenal:
            if any(me.needs(blows, far) for far in distances):
                yield (*row[:at], numbers[me._replace(blows=blows, swapped=True)], *row[at + 1 :])
        for heals in set(me.potions):
            user = me._replace(potions=minus(me.potions, heals))
            for there, patient in (standing | {at: user}).items():
                if patient.wounds and (patient.side, patient.zone) == (me.side, me.zone):
                    after = row.copy()
                    after[at], after[there] = numbers[user], numbers[patient.healed(heals)]
                    yield tuple(after)

    def _fleeing(self, body: int, dice: int) -> int:
        return self.body_numbers[self.bodies[body]._replace(fleeing=dice)]

    def _flee_target(self, position: Position, me: Body) -> int:
        if self.terms.flee_target is not None:
            return self.terms.flee_target
        pieces = zip(position[BODIES], position[TRAYS], strict=True)
        return max(self.total(tray) for body, tray in pieces if self.bodies[body].side != me.side)

    def _flight(self, position: Position, seat: int, away: float) -> Fork:
        """It is worth no more than getting away, or one that is sure to fail would serve as a pass."""
        at = place(seat)
        me = self.bodies[position[at]]
        chance = self.flee_chance(Pool.of(me.fleeing, 6, me.flee_bonus), self._flee_target(position, me))
        fled = (self.body_numbers[Body(me.side, "fled")], self.tray_numbers[Tray()])
        held = (self.fleeing(position[at], 0), position[at + 1])
        ends = [(*position[:at], *piece, *position[at + 2 :]) for piece in (fled, held)]
        return Fork(CHANCE, ends, (chance, 1 - chance), ceiling=away)

    def _tied(self, position: Position, tied: list[bool]) -> Position:
        row = [TIED, *position[1:]]
        for at in (place(seat) + 1 for seat, rerolls in enumerate(tied) if rerolls):
            own, received, *defence = self.trays[row[at]]
            row[at] = self.tray_numbers[Tray((BLANK,) * len(own), (BLANK,) * len(received), *defence)]
        return tuple(row)

    def _total(self, tray: int) -> int:
        return sum(self.trays[tray].hand)

    def _rolls(self, tray: int) -> tuple[list[int], Sequence[float]]:
        rolled, chances = self.trays[tray].rolls()
        return [self.tray_numbers[new] for new in rolled], chances

    def _settled(self, body: int, emptied: int, damage: int) -> tuple[int, int]:
        tray = self.trays[emptied]
        me = self.bodies[body].settled(damage, shielded=bool(tray.defence))
        return self.body_numbers[me], self.tray_numbers[_fresh(me, tray)]

    def _left_with(self, body: int, tray: Tray) -> tuple[int, int]:
        """A mover who has spent a die."""
        if (me := self.bodies[body]).heading or me.swapped:
            body = self.body_numbers[me._replace(heading=0, swapped=False)]
        number = self.tray_numbers[tray]
        return (body, number) if tray.own or tray.received else self.settled(body, number, 1)

    def _spends(self, body: int, tray: int) -> list[tuple[int, int, int]]:
        mine = self.trays[tray]
        return [(die, *self._left_with(body, mine.without((die,)))) for die in sorted(set(mine.hand))]

    def _gifts(self, body: int, tray: int) -> list[tuple[int, int, int]]:
        """The phase, and the giver, after each die that can be given."""
        own, *rest = mine = self.trays[tray]
        phase = MOVING if len(mine.hand) > 1 else BETWEEN
        kept = dict.fromkeys(own[:at] + own[at + 1 :] for at in range(len(own)))
        return [(phase, *self._left_with(body, Tray(left, *rest))) for left in kept]

    def _given(self, tray: int) -> int:
        theirs = self.trays[tray]
        return self.tray_numbers[theirs._replace(received=(BLANK, *theirs.received))]

    def _hits(self, tray: int, power: int) -> list[tuple[int, int]]:
        """What an attack can leave, each with the power that it needs if it empties the hand, or else 0."""
        theirs = self.trays[tray]
        hand = theirs.hand
        found = takes(hand, theirs.defence, power, self.each, MOST_TAKES)
        self.complete &= len(found) < MOST_TAKES
        return [
            (self.tray_numbers[theirs.without(taken, shields)], needed if taken == hand else 0)
            for taken, shields, needed in found
        ]

    def _rerolls(self, body: int, tray: int) -> list[tuple[int, int]]:
        mine, found = self.trays[tray], []
        for sacrifice in sorted(set(mine.hand)):
            left = mine.without((sacrifice,))
            found += [left.rerolling(die) for die in sorted(set(left.hand))] or [left]
        return [self._left_with(body, new) for new in dict.fromkeys(found)]

    def _changes(self, body: int, tray: int) -> list[tuple[int, int]]:
        mine = self.trays[tray]
        return [
            (self.body_numbers[me], self.tray_numbers[new]) for me, new in _changes(self.bodies[body], mine)
        ]


def _changes(me: Body, tray: Tray) -> Iterator[tuple[Body, Tray]]:
    """Switches, steps and taking cover."""
    for index, trait in enumerate(me.traits):
        if index != me.active and trait.switch_size > 0:
            switched = me.rolling(index, trait.switch_size)
            yield switched, _fresh(switched, tray)
    for step in (-1, 1):
        if 0 <= me.zone + step < len(me.shelter) and step != -me.heading:
            yield me._replace(zone=me.zone + step, heading=step), tray._replace(cover=())
    if dice := me.shelter[me.zone]:
        shelter = (*me.shelter[: me.zone], 0, *me.shelter[me.zone + 1 :])
        yield me._replace(shelter=shelter), tray._replace(cover=(BLANK,) * dice)


def _fresh(me: Body, tray: Tray) -> Tray:
    if me.status != "standing":
        return Tray()
    return Tray((BLANK,) * me.traits[me.active].dice, (), tray.armour, tray.cover)
