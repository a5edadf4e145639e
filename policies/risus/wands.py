"""The search knows neither wands nor kinds of fight. It is given a plain fight that plays the same."""

from dataclasses import replace

from engine.fight import Move
from engine.items import Item
from engine.risus import gear
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Strike
from policies.request import Decision, Option, Request

SURE = 0.97  # with such a chance to win, a charge is kept


def plain_fight(fight: RisusFight, spenders: frozenset[str] = frozenset()) -> RisusFight:
    """A wand that will be used is a weapon in it."""
    fighters = []
    for fighter in fight.fighters:
        sheet, order = gear.counting(fighter.sheet, fight.terms.kind), fighter.order
        wand = _best_wand(fighter) if fighter.id in spenders else None
        if isinstance(order, Strike):
            wand, order = sheet.item(order.item), Attack(order.target, order.cliche, order.pump)
        if wand:
            sheet = gear.wielding(
                sheet, wand, tuple(cliche.name for cliche in sheet.abilities if cliche.magic)
            )
        fighters.append(replace(fighter, sheet=sheet, order=order))
    return replace(fight, fighters=tuple(fighters), terms=replace(fight.terms, kind=""))


def plain_request(request: Request) -> Request:
    def plain(move: Move) -> Move:
        return Attack(move.target, move.cliche, move.pump) if isinstance(move, Strike) else move

    return replace(request, promised={who: plain(move) for who, move in request.promised.items()})


def with_strikes(fight: RisusFight, decision: Decision) -> Decision:
    """Each attack that the search made with the wand becomes a strike."""
    me = fight.fighter(decision.who)
    wand = _best_wand(me)
    if wand is None or decision.win_chance >= SURE:
        return decision

    def struck(move: Move) -> Move:
        if not isinstance(move, Attack) or not (cliche := me.sheet.ability(move.cliche)).magic:
            return move
        better = fight.pool(me, cliche, 0, wand).bonus > fight.pool(me, cliche, 0).bonus
        return Strike(move.target, move.cliche, move.pump, item=wand.name) if better else move

    return replace(
        decision,
        move=struck(decision.move),
        exact=False,
        alternatives=tuple(Option(struck(move), value) for move, value in decision.alternatives),
        mix=tuple((struck(move), share) for move, share in decision.mix),
    )


def _best_wand(fighter: RisusFighter) -> Item | None:
    wands = [item for item in fighter.sheet.items if item.strikes and gear.can_use(fighter.sheet, item)]
    return max(wands, key=lambda wand: wand.bonus or gear.STRIKE_BONUS, default=None)
