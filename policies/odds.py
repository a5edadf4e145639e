"""How a fight is likely to go, if everyone plays by their standing orders."""

from collections.abc import Mapping
from functools import partial
from statistics import fmean

from engine.fight import SomeFight
from engine.orders import Orders
from engine.risus.fight import RisusFight
from engine.rw.fight import RwFight
from policies.choice import generator
from policies.clock import Clock
from policies.endings import Ending
from policies.heuristic import chances
from policies.request import Odds
from policies.risus.odds import play_out
from policies.rw.odds import Playouts
from policies.search import undisturbed

ENOUGH = 3000  # fights: the sampling error is then under a point
GLANCE_WORTH = 10  # fights: how far the estimate at a glance is trusted beside those played out
TURNS_A_DIE = {"risus": 0.75, "rw": 1.0}  # of a fighter's own, for each die on their sheet


def odds(fight: SomeFight, orders: Mapping[str, Orders], seconds: float, seed: int | None = None) -> Odds:
    clock, rough = Clock(seconds), rough_odds(fight)
    if rough.exact:
        return rough
    if isinstance(fight, RisusFight):
        batch = partial(play_out, fight, orders, clock, generator(seed))
    else:
        assert isinstance(fight, RwFight)
        batch = partial(Playouts(fight, orders, generator(seed)).batch, clock)
    endings: list[Ending] = []
    with undisturbed():
        while clock.running() and len(endings) < ENOUGH:
            endings += batch()
    return _from_endings(fight, endings, rough) if endings else rough


def rough_odds(fight: SomeFight) -> Odds:
    """With no thought. Only for a finished fight is it exact."""
    assert isinstance(fight, RisusFight | RwFight)
    sides, over = chances(fight), fight.outcome() is not None
    risks = {fighter.id: float(fighter.status == "out") for fighter in fight.fighters}
    turns = dict.fromkeys(risks, 0.0)
    for fighter in [] if over else fight.standing():
        risks[fighter.id] = 1 - sides[fighter.side] ** (1.5 if len(fight.standing()) > 2 else 1)
        turns[fighter.id] = TURNS_A_DIE[fight.system] * sum(a.current for a in fighter.sheet.abilities)
    length = max(turns.values(), default=0) if fight.simultaneous else sum(turns.values())
    return Odds(sides, risks, length, turns, over)


def _from_endings(fight: SomeFight, endings: list[Ending], rough: Odds) -> Odds:
    contenders = {fighter.side for fighter in fight.standing()}
    wins = {side: GLANCE_WORTH * chance for side, chance in rough.chances.items()}
    outs = {who: GLANCE_WORTH * risk for who, risk in rough.risks.items()}
    for ending in endings:
        winners = {fight.fighter(who).side for who in ending.standing} or contenders
        for side in winners:
            wins[side] += 1 / len(winners)
        for fighter in fight.fighters:
            outs[fighter.id] += fighter.status == "out" or fighter.id in ending.out
    count = len(endings) + GLANCE_WORTH
    return Odds(
        {side: won / count for side, won in wins.items()},
        {who: times / count for who, times in outs.items()},
        fmean(ending.turns for ending in endings),
        {who: fmean(ending.turns_of.get(who, 0) for ending in endings) for who in outs},
        exact=False,
    )
