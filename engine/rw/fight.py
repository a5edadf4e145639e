"""An RW fight: one turn at a time, by initiative."""

from dataclasses import dataclass, replace
from typing import Self

from engine import limits, told
from engine.dice import Dice
from engine.events import Event, Illegal, Invalid
from engine.fight import Entrant
from engine.items import Item
from engine.orders import Habit, Intent
from engine.rw import actions, legal
from engine.rw import told as rw
from engine.rw.field import Dropped as Dropped
from engine.rw.field import Field
from engine.rw.fighter import RwFighter, rolled
from engine.rw.moves import Attack, Enter, Flee, Go, RwMove, Support, Switch, Use
from engine.sheet import Sheet


@dataclass(frozen=True)
class RwFight(Field):
    def to_move(self) -> tuple[str, ...]:
        if self.outcome():
            return ()
        entering = tuple(fighter.id for fighter in self.standing() if fighter.active is None)
        return entering or ((self.mover,) if self.mover else ())

    def legal_moves(self, who: str) -> list[RwMove]:
        return legal.moves(self, self.fighter(who)) if who in self.to_move() else []

    @property
    def under_way(self) -> bool:
        return all(fighter.active is not None for fighter in self.standing())

    def with_sheet(self, who: str, sheet: Sheet) -> Self:
        fighter = self.fighter(who)
        gained = (sheet.health or 0) - (fighter.sheet.health or 0)
        return self.with_fighter(replace(fighter, sheet=sheet, max_health=fighter.max_health + gained))

    def corrected(self, who: str, what: str, values: tuple[int, ...]) -> Self:
        fighter, faces = self.fighter(who), tuple(sorted(values))
        if what == "zone":
            cover = fighter.cover if values[0] == fighter.zone else ()
            return self.with_fighter(replace(fighter, zone=values[0], cover=cover))
        if what not in ("hand", "defence"):
            raise Illegal("not-in-this-system")
        if not fighter.standing or fighter.active is None:
            raise Illegal("not-fighting", who=fighter.name)
        if not set(faces) <= set(range(1, 7)) or len(faces) > limits.TRAIT_DICE:
            raise Invalid("not-faces", most=limits.TRAIT_DICE)
        if what == "hand":
            return self.with_fighter(replace(fighter, own=faces, received=()))
        return self.with_fighter(replace(fighter, armour=faces, cover=()))

    def dropping(self, item: Item, zone: int) -> Self:
        if not 0 <= zone < len(self.terms.cover):
            raise Illegal("no-such-zone", most=len(self.terms.cover) - 1)
        if len(self.ground) >= limits.ITEMS:
            raise Illegal("too-many-items", limit=limits.ITEMS)
        return replace(self, ground=(*self.ground, Dropped(zone, item)))

    def loot(self) -> tuple[Item, ...]:
        return tuple(dropped.item for dropped in self.ground)

    def play(self, who: str, move: RwMove, dice: Dice) -> tuple[Self, list[Event]]:
        fighter = self.fighter(who)
        if self.outcome() or not fighter.standing:
            raise Illegal("not-fighting", who=fighter.name)
        if who not in self.to_move():
            raise Illegal("not-your-turn", names=[self.fighter(other).name for other in self.to_move()])
        if fighter.active is None:
            return self._enter(fighter, move, dice)
        done = actions.perform(self, fighter, move, dice)
        fight = replace(self, ground=self.ground if done.ground is None else done.ground)
        for changed in done.fighters:
            fight = fight.with_fighter(changed)
        if not done.ends_turn:
            return fight, [done.event]
        fight, settled = fight._settle(who, done.damage, dice)
        fight, initiative = fight._turn_over(fighter, dice, quiet=0 if done.die_lost else self.quiet + 1)
        return fight, [done.event, *settled, *initiative]

    def yielding(self, who: str, dice: Dice) -> tuple[Self, list[Event]]:
        """It takes the fighter's turn."""
        fighter = self.fighter(who)
        fight, initiative = self.with_fighter(fighter.leaving(fled=False))._turn_over(fighter, dice, quiet=0)
        return fight, [told.yields(who=fighter.name), *initiative]

    def meant(self, who: str, intent: Intent) -> list[RwMove]:
        target = intent.target or (who if intent.kind == "use" else None)

        def agrees(move: RwMove) -> bool:
            if isinstance(move, Use):
                return move.target == target and intent.item in (None, move.item)
            if isinstance(move, Flee | Enter | Switch):
                return intent.ability in (None, move.trait)
            if isinstance(move, Go):
                return move.zone == intent.zone
            return not isinstance(move, Attack | Support) or target in (None, move.target)

        agreeing = list(filter(agrees, super().meant(who, intent)))
        return [
            move for move in agreeing if intent.die and getattr(move, "die", None) == intent.die
        ] or agreeing

    def habit_after(self, habit: Habit, who: str, move: RwMove) -> Habit:
        if isinstance(move, Support):  # it does not end the turn
            return habit
        target = move.target if isinstance(move, Attack) else habit.target
        return replace(
            habit, target=target, came_from=self.fighter(who).zone if isinstance(move, Go) else None
        )

    def picked(self, move: RwMove) -> str | None:
        return move.trait if isinstance(move, Enter) else None

    def bonus(self, who: str, move: RwMove) -> int:
        if not isinstance(move, Attack):
            return 0
        return legal.best_bonus(self.fighter(who), self.fighter(move.target)) or 0

    def run_of(self, side: str) -> int:
        """The turns in a row that the side has just had."""
        return self.run if side == self.last_side else 0

    def adding(self, entrant: Entrant) -> Self:
        if not 0 <= entrant.zone < len(self.terms.cover):
            raise Illegal("no-such-zone", most=len(self.terms.cover) - 1)
        sheet = entrant.sheet
        assert sheet.health is not None
        left = max(1, sheet.health + sheet.perk("health")) - sheet.wounds
        if left <= 0 or not any(trait.current for trait in sheet.abilities):
            raise Illegal("unfit-to-fight", who=sheet.name)
        max_health = sheet.wounds + max(1, left - sheet.wasting)
        fighter = RwFighter(entrant.id, entrant.side, sheet, max_health=max_health, zone=entrant.zone)
        return replace(self, fighters=(*self.fighters, fighter))

    def mended(self, dice: Dice) -> tuple[Self, list[Event]]:
        fight, events = self, []
        for fighter in self.standing():
            if not 0 <= fighter.zone < len(self.terms.cover):
                raise Illegal("no-such-zone", most=len(self.terms.cover) - 1)
            traits = [trait.name for trait in fighter.sheet.abilities]
            disarmed = fighter.active is not None and (not fighter.hand or fighter.active not in traits)
            spent = fighter.active is None and not any(trait.current for trait in fighter.sheet.abilities)
            if disarmed or spent or not fighter.health:
                fighter, result = fighter.rearmed(dice)
                fight = fight.with_fighter(fighter)
                events.append(result)
        if all(fighter.id != fight.mover for fighter in fight.standing()):
            fight, initiative = replace(fight, mover=None)._initiative(dice)
            events += initiative
        return fight, events

    def _enter(self, fighter: RwFighter, move: RwMove, dice: Dice) -> tuple[Self, list[Event]]:
        if not isinstance(move, Enter):
            raise Illegal(
                "enter-first", names=[trait.name for trait in fighter.sheet.abilities if trait.current]
            )
        trait = fighter.sheet.ability(move.trait)
        if not trait.current:
            raise Illegal("trait-spent", trait=trait.name)
        armour = fighter.sheet.held("armour")
        defence = max(0, (armour.bonus if armour else 0) + fighter.sheet.perk("defence"))
        fighter = replace(fighter.rolling(trait, dice), armour=rolled(dice, defence))
        entered = rw.enter(
            who=fighter.name, trait=trait.name, hand=fighter.hand, defence=fighter.armour, armoured=defence
        )
        fight, initiative = self.with_fighter(fighter)._initiative(dice)
        return fight, [entered, *initiative]

    def _settle(self, mover: str, damage: int, dice: Dice) -> tuple[Self, list[Event]]:
        """Settle each emptied hand. Only an enemy's weapon deals more than one Wound."""
        fight, events = self, []
        for fighter in self.standing():
            if not fighter.hand:
                fighter, told = fighter.settled(1 if fighter.id == mover else damage, dice)
                fight = fight.with_fighter(fighter)
                events += told
        return fight, events

    def _turn_over(self, mover: RwFighter, dice: Dice, quiet: int) -> tuple[Self, list[Event]]:
        fight = replace(self, turn=self.turn + 1, quiet=quiet, mover=None, last_mover=mover.id)
        return replace(fight, last_side=mover.side, run=self.run_of(mover.side) + 1)._initiative(dice)

    def _initiative(self, dice: Dice) -> tuple[Self, list[Event]]:
        if self.outcome() or self.mover or not self.under_way:
            return self, []
        fight, events = self, []
        lead = max(fighter.total for fighter in self._may_move())
        tied = [fighter for fighter in self._may_move() if fighter.total == lead]
        for fighter in tied if len(tied) > 1 else ():
            own, received = rolled(dice, len(fighter.own)), rolled(dice, len(fighter.received))
            fighter = replace(fighter, own=own, received=received)
            fight = fight.with_fighter(fighter)
            events.append(rw.tie(who=fighter.name, total=lead, hand=fighter.hand))
        return replace(fight, mover=max(fight._may_move(), key=lambda fighter: fighter.total).id), events

    def _may_move(self) -> list[RwFighter]:
        resting = self.last_side if 0 < self.terms.side_turns <= self.run else None
        return [f for f in self.standing() if f.id != self.last_mover and f.side != resting]
