"""The orders that are weighed for a Risus fighter: the legal ones that their player would allow."""

from dataclasses import replace

from engine.orders import Orders, Plan
from engine.risus import gear
from engine.risus.fight import RisusFight, RisusFighter
from engine.risus.moves import Attack, Flee, RisusMove, Use
from policies.risus.ring import Ring
from policies.wishes import Shortlist, Wish, named, spare, spared_by

USES = 3  # the most useful ones are weighed
LOOKED_AT = 4  # items, and targets for each


def shortlist(fight: RisusFight, ring: Ring, seat: int, orders: Orders, plan: Plan) -> Shortlist[RisusMove]:
    me, enemies = ring.fighters[seat], fight.enemies(ring.fighters[seat])
    pumps = [(ring.cliches[seat][at].name, pump) for at, pump in ring.options[seat]]
    found = Shortlist[RisusMove](Attack(enemy.id, *pumped) for enemy in enemies for pumped in pumps)
    if must_flee(me, orders):
        found.moves += [Flee(*pumped) for pumped in pumps]
        surest = max(pumps, key=lambda pumped: fight.pool(me, me.sheet.ability(pumped[0]), pumped[1]).mean)
        found.prefer(lambda move: move == Flee(*surest), "orders", "flee")
        return found
    if orders.stance != "bold":
        found.moves += [Flee(*pumped) for pumped in pumps]
    if any(enemy.id == plan.target for enemy in enemies):
        found.prefer(lambda move: isinstance(move, Attack) and move.target == plan.target, "plan", "target")
    # With nobody else to attack, only flight would be left. `choice` makes that attack a defence instead.
    if len(spared := spared_by(orders, plan, enemies)) < len(enemies):
        spare(found, spared)
    targets = {target.id for target in named(orders.target, enemies)}
    wish: Wish = "target" if targets else "protect"
    if named(orders.protect, fight.allies(me)):
        # Nobody can see whom the enemy will attack, so protecting is staying, and facing the worst of them.
        found.prefer(lambda move: not isinstance(move, Flee), "orders")
        strengths = ring.strengths(ring.start)[0] * ~ring.allied[seat]
        targets = targets or {ring.fighters[strengths.argmax()].id}
    if targets:
        found.prefer(lambda move: not isinstance(move, Attack) or move.target in targets, "orders", wish)
    return found


def must_flee(me: RisusFighter, orders: Orders) -> bool:
    return orders.flee_at is not None and max(c.current for c in me.sheet.abilities) <= orders.flee_at


def uses(fight: RisusFight, me: RisusFighter) -> dict[Use, float]:
    """The best uses of items, each with the strength that it adds to its target."""
    defence = max(fight.cliches(me), key=lambda c: (c.current > 1, fight.pool(me, c, 0).mean)).name
    items = [item for item in me.sheet.items if gear.can_use(me.sheet, item)]
    hurt = sorted(fight.allies(me), key=lambda ally: -sum(cliche.lost for cliche in ally.sheet.abilities))
    gains = {}
    for item in [item for item in items if (item.heals or item.bonus or item.grants) and not item.strikes][
        :LOOKED_AT
    ]:
        cursed = item.bonus < 0 and not item.heals and not item.grants
        for target in (fight.enemies(me) if cursed else [me, *hurt])[:LOOKED_AT]:
            changed = replace(target, sheet=gear.affected(target.sheet, item)[0])
            ring = Ring(replace(fight, fighters=(target, changed)))
            before, after = ring.strengths(ring.start)[0]
            if after != before:
                gains[Use(item.name, target.id, defence)] = float(after - before)
    return {use: gains[use] for use in sorted(gains, key=lambda use: -abs(gains[use]))[:USES]}
