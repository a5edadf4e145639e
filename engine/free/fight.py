"""A fight that is only a turn order. A post ends a turn, and the GM judges what happens."""

import re
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from typing import Literal, Self

from engine import told
from engine.dice import Dice
from engine.events import Event, Illegal
from engine.fight import Entrant, Fight, Fighter
from engine.formula import Formula, Throw
from engine.free import told as free
from engine.names import fold

D20 = Formula(Throw(1, 20))
_INITIATIVE = re.compile(r"init(iative)?|иниц(иатива)?")


@dataclass(frozen=True, slots=True)
class Done:
    kind: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class FreeFighter(Fighter):
    npc: bool = False
    initiative: int | None = None

    @property
    def initiative_roll(self) -> Formula | None:
        return next((a.formula for a in self.sheet.abilities if _INITIATIVE.fullmatch(fold(a.name))), None)


@dataclass(frozen=True)
class FreeFight(Fight[FreeFighter, Done]):
    fighters: tuple[FreeFighter, ...] = ()  # in the order of their turns
    system: Literal["free"] = "free"
    round: int = 1
    acted: tuple[str, ...] = ()  # in this round
    base_roll: Formula = D20
    newcomers: tuple[str, ...] = ()  # added, and not yet given their place in the order

    def to_move(self) -> tuple[str, ...]:
        """A whole side, if it goes by sides. The GM's fighters who come in a row share a turn too."""
        waiting = [fighter for fighter in self.standing() if fighter.id not in self.acted]
        if self.outcome() or not waiting:
            return ()
        first = waiting[0]
        if self.terms.order == "sides":
            return tuple(fighter.id for fighter in waiting if fighter.side == first.side)
        return tuple(fighter.id for fighter in takewhile(lambda fighter: fighter.npc, waiting)) or (first.id,)

    def sharing_the_turn(self) -> tuple[str, ...]:
        movers, by_sides = self.to_move(), self.terms.order == "sides"
        runs = groupby(self.standing(), lambda each: each.side if by_sides else each.npc or each.id)
        turns = (tuple(fighter.id for fighter in run) for _, run in runs)
        return tuple(who for turn in turns if {*turn} & {*movers} for who in turn)

    def legal_moves(self, who: str) -> list[Done]:
        return [Done()] if who in self.to_move() else []

    def post_move(self, who: str) -> Done | None:
        return Done() if who in self.to_move() else None

    def ahead_of_turn(self, who: str) -> Self | None:
        return None if who in (*self.acted, *self.to_move()) else replace(self, acted=(*self.acted, who))

    def play(self, who: str, move: Done, dice: Dice) -> tuple[Self, list[Event]]:
        movers = self.to_move()
        if who not in movers:
            raise Illegal("not-your-turn", names=[self.fighter(each).name for each in movers])
        fight = replace(self, acted=(*self.acted, who), turn=self.turn + (movers == (who,)))
        return fight._next_round_if_due(), [told.turn_ended(who=self.fighter(who).name)]

    def adding(self, entrant: Entrant) -> Self:
        fighter = FreeFighter(entrant.id, entrant.side, entrant.sheet, npc=entrant.npc)
        return replace(self, fighters=(*self.fighters, fighter), newcomers=(*self.newcomers, fighter.id))

    def begun(self, dice: Dice) -> tuple[Self, list[Event]]:
        """Unless the GM says how, initiative is rolled if a sheet has it, and otherwise it goes by sides."""
        rolled = any(fighter.initiative_roll for fighter in self.fighters)
        terms = replace(self.terms, order=self.terms.order or ("rolled" if rolled else "sides"))
        return replace(self, terms=terms, newcomers=()).mended(dice)

    def mended(self, dice: Dice) -> tuple[Self, list[Event]]:
        fight, events = self, []
        for fighter in self.fighters if self.terms.order == "rolled" else ():
            if fighter.initiative is None:
                rolled = (fighter.initiative_roll or self.base_roll).on(self.base_roll).roll(dice)
                events.append(free.initiative(who=fighter.name, **rolled.facts()))
                fight = fight.with_fighter(replace(fighter, initiative=rolled.total))
        order, movers = sorted(fight.fighters, key=fight._place), set(self.to_move()) - set(self.newcomers)
        # Nobody loses a turn that they have been called to: a newcomer whose place has gone by waits.
        gone_by = takewhile(lambda fighter: fighter.id not in movers, order) if movers else ()
        waiting = [fighter for fighter in gone_by if fighter.id in self.newcomers]
        acted = (*self.acted, *(fighter.id for fighter in waiting))
        events += [free.waits(who=fighter.name) for fighter in waiting]
        return replace(fight, fighters=tuple(order), acted=acted, newcomers=())._next_round_if_due(), events

    def corrected(self, who: str, what: str, values: tuple[int, ...]) -> Self:
        if what != "out":
            raise Illegal("not-in-this-system")
        return self.with_fighter(replace(self.fighter(who), status="out" if values[0] else "standing"))

    def _place(self, fighter: FreeFighter) -> int:
        """Equals stay as the GM has listed them."""
        if self.terms.order == "rolled":
            return -(fighter.initiative or 0)
        if self.terms.order == "sides":
            return int(fighter.side)
        # A name stands for its lettered copies too, and whoever is not named comes last.
        names = (fold(fighter.name), fold(fighter.name.rpartition(" ")[0]))
        given = [fold(name) for name in self.terms.sequence]
        return next((given.index(name) for name in names if name in given), len(given))

    def _next_round_if_due(self) -> Self:
        if self.outcome() or any(fighter.id not in self.acted for fighter in self.standing()):
            return self
        return replace(self, acted=(), round=self.round + 1)
