"""A Risus fight: everyone gives an order, and then the round resolves at once."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from engine import told
from engine.dice import FREE_DICE, Dice, Pool, Roll
from engine.events import Event, Illegal, Refusal
from engine.fight import Entrant, Fight, Fighter
from engine.items import Item
from engine.names import fold
from engine.orders import Habit, Intent
from engine.risus import gear
from engine.risus import told as risus
from engine.risus.clash import Clash, Harm, clashes, harms
from engine.risus.moves import Attack, Defend, Flee, RisusMove, Strike, Use
from engine.sheet import Ability

# What someone with no fitting cliché fights with. Its name is a sign, so that it needs no translation.
FREE_CLICHE = Ability("🎲", 2, 6, source="spell")


@dataclass(frozen=True, slots=True)
class RisusFighter(Fighter):
    advantage: bool = False
    order: RisusMove | None = None

    @property
    def beaten(self) -> bool:
        return any(cliche.current <= 0 for cliche in self.sheet.abilities)


@dataclass(frozen=True)
class RisusFight(Fight[RisusFighter, RisusMove]):
    fighters: tuple[RisusFighter, ...] = ()
    system: Literal["risus"] = "risus"

    @property
    def simultaneous(self) -> bool:
        return True

    def to_move(self) -> tuple[str, ...]:
        return () if self.outcome() else tuple(f.id for f in self.standing() if f.order is None)

    def seen_by(self, side: str) -> Self:
        return replace(
            self, fighters=tuple(f if f.side == side else replace(f, order=None) for f in self.fighters)
        )

    def habit_after(self, habit: Habit, who: str, move: RisusMove) -> Habit:
        return replace(habit, target=move.target) if isinstance(move, Attack) else habit

    def order_of(self, who: str) -> RisusMove | None:
        return self.fighter(who).order

    def meant(self, who: str, intent: Intent) -> list[RisusMove]:
        fighter = self.fighter(who)
        target = intent.target or (who if intent.kind == "use" else None)

        def agrees(move: RisusMove) -> bool:
            aimed = isinstance(move, Flee | Defend) or target in (None, move.target)
            item = move.item if isinstance(move, Use | Strike) else None
            with_it = item == intent.item or (intent.item is None and isinstance(move, Use))
            return (
                aimed
                and with_it
                and intent.ability in (None, move.cliche)
                and intent.pump in (None, move.pump)
            )

        def promise(move: RisusMove) -> tuple[int, float]:
            return move.pump, -self.pool(fighter, fighter.sheet.ability(move.cliche), move.pump).mean

        return sorted(filter(agrees, super().meant(who, intent)), key=promise)

    def picked(self, move: RisusMove) -> str | None:
        return move.cliche if isinstance(move, Attack) else None

    def cliches(self, fighter: RisusFighter) -> list[Ability]:
        """Those that fit this fight and can be rolled."""
        fitting = {fold(name) for name in self.terms.fitting}
        return [
            cliche
            for cliche in fighter.sheet.abilities
            if gear.usable_dice(cliche)
            and (not fitting or fold(cliche.name) in fitting or cliche.source == "spell")
        ]

    def pool(self, fighter: RisusFighter, cliche: Ability, pump: int, wand: Item | None = None) -> Pool:
        count = gear.usable_dice(cliche) + pump * (2 if cliche.double_pump else 1)
        sheet = gear.counting(fighter.sheet, self.terms.kind)
        bonus = gear.strike_bonus(sheet, cliche.name, wand) if wand else gear.fight_bonus(sheet, cliche.name)
        pool = Pool.of(count, cliche.sides, bonus)
        return pool + FREE_DICE if self.terms.free_dice and cliche.name != FREE_CLICHE.name else pool

    def legal_moves(self, who: str) -> list[RisusMove]:
        fighter = self.fighter(who)
        if self.outcome() or not fighter.standing:
            return []
        cliches = self.cliches(fighter)
        pumps = [(cliche.name, pump) for cliche in cliches for pump in range(cliche.current)]
        items = [item for item in fighter.sheet.items if gear.can_use(fighter.sheet, item)]
        return [
            *(Attack(enemy.id, *pumped) for enemy in self.enemies(fighter) for pumped in pumps),
            *(
                Strike(enemy.id, *pumped, item=item.name)
                for item in items
                for enemy in self.enemies(fighter)
                for pumped in pumps
                if item.strikes and fighter.sheet.ability(pumped[0]).magic
            ),
            *(Flee(*pumped) for pumped in pumps),
            *(
                Use(item.name, f.id, cliche.name)
                for item in items
                for f in self.standing()
                for cliche in cliches
                if f.side == fighter.side or not item.strikes
            ),
        ]

    def choices(self, who: str) -> list[RisusMove]:
        legal = self.legal_moves(who)
        return [*legal, *(Defend(cliche.name) for cliche in self.cliches(self.fighter(who)) if legal)]

    def play(self, who: str, move: RisusMove, dice: Dice) -> tuple[Self, list[Event]]:
        """File an order, or change it. The last order missing resolves the round."""
        fighter = self.fighter(who)
        self._check(fighter, move)
        fight = self.with_fighter(replace(fighter, order=move))
        return (fight, []) if fight.to_move() else fight._resolve(dice)

    def adding(self, entrant: Entrant) -> Self:
        fighter = RisusFighter(entrant.id, entrant.side, entrant.sheet, advantage=entrant.advantage)
        if fighter.beaten:
            raise Illegal("unfit-to-fight", who=fighter.name)
        return replace(self, fighters=(*self.fighters, self._armed(fighter)))

    def mended(self, dice: Dice) -> tuple[Self, list[Event]]:
        fight, events = self._counting_the_beaten()
        if fight.outcome():
            return fight, events
        for fighter in fight.standing():
            fighter = fight._armed(fighter)
            if fighter.order is not None and not fight._still_stands(fighter, fighter.order):
                events.append(told.order_cancelled(who=fighter.name, fighter=fighter.id))
                fighter = replace(fighter, order=None)
            fight = fight.with_fighter(fighter)
        if fight.to_move():
            return fight, events
        fight, resolved = fight._resolve(dice)
        return fight, events + resolved

    def corrected(self, who: str, what: str, values: tuple[int, ...]) -> Self:
        if what != "advantage":
            raise Illegal("not-in-this-system")
        return self.with_fighter(replace(self.fighter(who), advantage=bool(values[0])))

    def _armed(self, fighter: RisusFighter) -> RisusFighter:
        if self.cliches(fighter):
            return fighter
        if not self.terms.free_dice:
            raise Illegal("nothing-fits", who=fighter.name)
        return replace(fighter, sheet=fighter.sheet.with_ability(FREE_CLICHE))

    def _check(self, fighter: RisusFighter, move: RisusMove) -> None:
        if self.outcome() or not fighter.standing:
            raise Illegal("not-fighting", who=fighter.name)
        usable = self.cliches(fighter)
        cliche = next((cliche for cliche in usable if cliche.name == move.cliche), None)
        if cliche is None:
            if usable == [FREE_CLICHE]:
                raise Illegal("only-free-dice", cliche=move.cliche)
            raise Illegal("cliche-unfit", cliche=move.cliche, names=[cliche.name for cliche in usable])
        if not 0 <= move.pump < cliche.current:
            raise Illegal("pump-too-high", cliche=cliche.name, most=cliche.current - 1)
        if isinstance(move, Attack):
            self.enemy(fighter, move.target)
        if isinstance(move, Use | Strike):
            gear.check_usable(fighter.sheet, fighter.sheet.item(move.item))
        if isinstance(move, Strike) and not (fighter.sheet.item(move.item).strikes and cliche.magic):
            raise Illegal("no-magic-cliche", who=fighter.name, item=move.item)
        if isinstance(move, Use):
            harmful = fighter.sheet.item(move.item).strikes
            if all(
                other.id != move.target
                for other in self.standing()
                if other.side == fighter.side or not harmful
            ):
                raise Illegal("target-gone")

    def _still_stands(self, fighter: RisusFighter, order: RisusMove) -> bool:
        try:
            self._check(fighter, self._aimed(fighter, order))
        except Refusal:
            return False
        return True

    def _aimed(self, fighter: RisusFighter, order: RisusMove) -> RisusMove:
        """An attack on someone who has gone turns to the enemy who is nearest to being out."""
        enemies = self.enemies(fighter)
        if isinstance(order, Use) and any(enemy.id == order.target for enemy in enemies):
            strikes = self.meant(fighter.id, Intent("attack", order.target, item=order.item))
            order = strikes[0] if strikes else order  # as release 1.0 filed it
        if not isinstance(order, Attack) or any(enemy.id == order.target for enemy in enemies):
            return order
        weakest = min(enemies, key=lambda enemy: max(cliche.current for cliche in enemy.sheet.abilities))
        return replace(order, target=weakest.id)

    def _resolve(self, dice: Dice) -> tuple[Self, list[Event]]:
        orders = {f.id: self._aimed(f, f.order) for f in self.standing() if f.order}
        rolls = {who: self._pool_for(who, order).roll(dice) for who, order in orders.items()}
        events = [told for who, order in orders.items() for told in self._announce(who, order, rolls[who])]
        pairs = clashes(orders, rolls)
        events += [self._report(pair) for pair in pairs]
        fight = self
        for who, harm in harms(orders, rolls, pairs).items():
            fighter, news = _suffer(self.fighter(who), orders[who], harm, self.terms.kind)
            fight = fight.with_fighter(fighter)
            events += news
        lost_any = any(
            fight.fighter(who).sheet.abilities != self.fighter(who).sheet.abilities for who in orders
        )
        fight, fallen = fight._counting_the_beaten()
        events += fallen
        for who, order in orders.items():
            if isinstance(order, Use):
                fight, told = fight._use(who, order)
                events += told
        return replace(fight, turn=self.turn + 1, quiet=0 if lost_any else self.quiet + 1), events

    def _pool_for(self, who: str, order: RisusMove) -> Pool:
        fighter = self.fighter(who)
        wand = fighter.sheet.item(order.item) if isinstance(order, Strike) else None
        return self.pool(fighter, fighter.sheet.ability(order.cliche), order.pump, wand)

    def _announce(self, who: str, order: RisusMove, roll: Roll) -> list[Event]:
        fighter = self.fighter(who)
        facts: risus.Order = {"who": fighter.name, "cliche": order.cliche, "pump": order.pump, **roll.facts()}
        if isinstance(order, Flee):
            return [risus.flee(**facts)]
        if isinstance(order, Defend):
            return [risus.stand(**facts)]
        if isinstance(order, Use):
            return [risus.defend(item=order.item, **facts)]
        target = self.fighter(order.target).name
        turned = [] if order == fighter.order else [risus.retargeted(who=fighter.name, target=target)]
        return [
            *turned,
            risus.attack(target=target, sole=len(fighter.sheet.abilities) == 1, **facts),
        ]

    def _report(self, pair: Clash) -> Event:
        higher, lower = self.fighter(pair.higher).name, self.fighter(pair.lower).name
        result = (
            "tie" if not pair.margin else "harmless" if not pair.dice else "critical" if pair.wear else "hit"
        )
        return risus.clash(higher=higher, lower=lower, margin=pair.margin, result=result)

    def _counting_the_beaten(self) -> tuple[Self, list[Event]]:
        fight, events = self, []
        for fighter in self.standing():
            if fighter.beaten:
                fight = fight.with_fighter(replace(fighter, status="out", order=None))
                events.append(told.out(who=fighter.name, group=int(fighter.sheet.group)))
        return fight, events

    def _use(self, who: str, order: Use) -> tuple[Self, list[Event]]:
        user = self.fighter(who)
        if not user.standing or not self.fighter(order.target).standing:
            return self, [risus.use_too_late(who=user.name, item=order.item)]
        item = user.sheet.item(order.item)
        fight = self.with_fighter(replace(user, sheet=user.sheet.spending(item)))
        target = fight.fighter(order.target)
        sheet, effects = gear.affected(target.sheet, item)
        used = told.used(who=user.name, item=item.name, left=item.uses - 1)
        return fight.with_fighter(replace(target, sheet=sheet)), [used, *effects]


def _suffer(
    fighter: RisusFighter, order: RisusMove, harm: Harm, kind: str
) -> tuple[RisusFighter, list[Event]]:
    events = []
    dice, wear = harm.dice, harm.wear
    if dice and fighter.advantage:
        fighter, dice, wear = replace(fighter, advantage=False), 0, 0
        events.append(risus.advantage_spent(who=fighter.name))
    cliche = fighter.sheet.ability(order.cliche).losing(dice + order.pump)
    if dice + order.pump:
        events.append(
            risus.drops(
                who=fighter.name, cliche=cliche.name, dice=cliche.notation, lost=dice, pump=order.pump
            )
        )
    sheet, dents = gear.worn(fighter.sheet.with_ability(cliche), wear + harm.critical_wear, kind)
    if isinstance(order, Strike):
        wand = sheet.item(order.item)
        sheet = sheet.spending(wand)
        events.append(told.used(who=fighter.name, item=wand.name, left=wand.charges - 1))
    fighter = replace(fighter, sheet=sheet, order=None)
    if isinstance(order, Flee) and not harm.dice:
        return replace(fighter, status="fled"), [*events, *dents, told.fled(who=fighter.name)]
    return fighter, events + dents
