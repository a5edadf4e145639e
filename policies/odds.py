"""How a fight is likely to go, if everyone plays by their standing orders."""

from collections.abc import Mapping
from statistics import fmean

from engine.fight import SomeFight
from engine.orders import Orders
from policies.choice import generator
from policies.clock import Clock
from policies.endings import Ending
from policies.heuristic import chances
from policies.request import Odds
from policies.search import undisturbed
from policies.systems import policy_for

ENOUGH = 3000  # fights: the sampling error is then under a point
GLANCE_WORTH = 10  # fights: how far the estimate at a glance is trusted beside those played out
SEARCHING = 0.4  # of the time, where a search can tell the chances better than playouts do


def odds(fight: SomeFight, orders: Mapping[str, Orders], seconds: float, seed: int | None = None) -> Odds:
    clock, rough = Clock(seconds), rough_odds(fight)
    if rough.exact:
        return rough
    batch = policy_for(fight).playouts(fight, orders, clock, generator(seed))
    endings: list[Ending] = []
    with undisturbed():
        searched = _searched(fight, orders, Clock(SEARCHING * seconds))
        while batch and clock.running() and len(endings) < ENOUGH:
            endings += batch()
    return _from_endings(fight, endings, rough, searched) if endings else rough


def rough_odds(fight: SomeFight) -> Odds:
    """With no thought. Only for a finished fight is it exact."""
    sides, over = chances(fight), fight.outcome() is not None
    risks = {fighter.id: float(fighter.status == "out") for fighter in fight.fighters}
    turns = dict.fromkeys(risks, 0.0)
    for fighter in [] if over else fight.standing():
        risks[fighter.id] = 1 - sides[fighter.side] ** (1.5 if len(fight.standing()) > 2 else 1)
        turns[fighter.id] = policy_for(fight).turns_a_die * sum(a.current for a in fighter.sheet.abilities)
    length = max(turns.values(), default=0) if fight.simultaneous else sum(turns.values())
    return Odds(sides, risks, length, turns, over)


def _searched(fight: SomeFight, orders: Mapping[str, Orders], clock: Clock) -> dict[str, float]:
    """The two sides' chances in a small fight from which nobody would flee. Otherwise empty."""
    first, *others = standing = fight.standing()
    rivals = {fighter.side for fighter in others} - {first.side}
    wishes = [orders.get(fighter.id, Orders()) for fighter in standing]
    if len(rivals) > 1 or any(wish.stance != "bold" or wish.flee_at for wish in wishes):
        return {}
    won = policy_for(fight).bold_chance(fight, first.id, clock)
    return {} if won is None else {first.side: won, rivals.pop(): 1 - won}


def _from_endings(
    fight: SomeFight, endings: list[Ending], rough: Odds, searched: Mapping[str, float]
) -> Odds:
    contenders = {fighter.side for fighter in fight.standing()}
    winners = [{fight.fighter(who).side for who in ending.standing} or contenders for ending in endings]
    count = len(endings) + GLANCE_WORTH
    played = {
        side: (GLANCE_WORTH * chance + sum((side in won) / len(won) for won in winners)) / count
        for side, chance in rough.chances.items()
    }
    sides = {**played, **searched}
    # Where the search knows better, each side's wins are reweighted, so that the risks agree with it.
    weights = [fmean(sides[side] / played[side] for side in won) for won in winners]
    risks = {
        who: (GLANCE_WORTH * risk + sum(w for w, end in zip(weights, endings, strict=True) if who in end.out))
        / (GLANCE_WORTH + sum(weights))
        for who, risk in rough.risks.items()
    }
    return Odds(
        sides,
        risks | {fighter.id: 1.0 for fighter in fight.fighters if fighter.status == "out"},
        fmean(ending.turns for ending in endings),
        {who: fmean(ending.turns_of.get(who, 0) for ending in endings) for who in risks},
        exact=False,
    )
