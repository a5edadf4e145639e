"""Snowballs: fighters throw in turn, and a roll of 7 or more takes a die from its target."""

from dataclasses import dataclass, replace

from engine.dice import Pool
from engine.events import Illegal, event
from engine.fight import Fight, Fighter
from engine.system import System

HIT = 7


@dataclass(frozen=True)
class Throw:
    target: str
    kind: str = "attack"


@dataclass(frozen=True)
class Snowfight(Fight[Fighter, Throw]):
    fighters: tuple[Fighter, ...] = ()
    system: str = "snow"

    def to_move(self):
        standing = self.standing()
        return () if self.outcome() else (standing[(self.turn - 1) % len(standing)].id,)

    def legal_moves(self, who):
        return [Throw(enemy.id) for enemy in self.enemies(self.fighter(who)) if who in self.to_move()]

    def adding(self, entrant):
        return replace(self, fighters=(*self.fighters, Fighter(entrant.id, entrant.side, entrant.sheet)))

    def play(self, who, move, dice):
        if move not in self.legal_moves(who):
            raise Illegal("not-awaited")
        thrower, target = self.fighter(who), self.fighter(move.target)
        total = Pool.of(thrower.sheet.abilities[0].current).roll(dice).total
        events = [event("snow-throw", who=thrower.name, target=target.name, hit=int(total >= HIT))]
        arm = target.sheet.abilities[0].losing(total >= HIT)
        target = replace(target, sheet=target.sheet.with_ability(arm))
        if not arm.current:
            target = replace(target, status="out")
            events.append(event("out", who=target.name, group=0))
        return replace(self.with_fighter(target), turn=self.turn + 1), events


class Snowballs(System):
    name = "snow"
    aliases = ("snowballs",)
    has = frozenset({"combat"})
    fight = Snowfight
    MOVES = ("attack",)
