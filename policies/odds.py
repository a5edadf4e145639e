"""How a fight is likely to go."""

from collections.abc import Mapping

from engine.fight import SomeFight
from engine.orders import Orders
from policies.heuristic import chances
from policies.request import Odds


def odds(fight: SomeFight, orders: Mapping[str, Orders], seconds: float, seed: int | None = None) -> Odds:
    return rough_odds(fight)


def rough_odds(fight: SomeFight) -> Odds:
    sides = chances(fight)
    turns = {f.id: float(f.standing * sum(a.current for a in f.sheet.abilities)) for f in fight.fighters}
    return Odds(sides, {f.id: 1 - sides[f.side] for f in fight.fighters}, sum(turns.values()), turns, False)
