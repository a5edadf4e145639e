"""A Risus fight's chances at a glance, and played out many times."""

from collections.abc import Mapping
from math import log

import numpy as np

from engine.orders import Orders
from engine.risus.fight import RisusFight
from policies.clock import Clock
from policies.endings import Ending
from policies.risus.instinct import Instinct
from policies.risus.ring import Ring, State
from policies.score import CAUTION

SEATS_AT_ONCE = 400
MOST_ROUNDS = 200


def leads(fight: RisusFight) -> dict[str, float]:
    """Each standing side's logit, give or take the same amount for all."""
    ring = Ring(fight)
    seats = {fighter.side: seat for seat, fighter in enumerate(ring.fighters)}
    return {side: log(ring.forecast(seat) + 1e-9) for side, seat in seats.items()}


def play_out(
    fight: RisusFight, orders: Mapping[str, Orders], clock: Clock, random: np.random.Generator
) -> list[Ending]:
    """A batch of fights by the heuristic, or none if time runs out first."""
    ring = Ring(fight)
    wishes = [orders.get(fighter.id, Orders()) for fighter in ring.fighters]
    caution = np.array([CAUTION[wish.stance] for wish in wishes])
    flee_at = np.array([wish.flee_at or 0 for wish in wishes])
    games = SEATS_AT_ONCE // len(wishes)
    state = State._make(array.repeat(games, 0) for array in ring.start)
    fled, rounds = np.zeros_like(state.standing), np.zeros(state.standing.shape, int)
    for _ in range(MOST_ROUNDS):
        live = np.flatnonzero(((state.standing @ ~ring.allied) & state.standing).any(1))
        if not len(live):
            break
        if not clock.running():
            return []
        now = State(state.dice[live], state.advantage[live], state.standing[live])
        rounds[live] += now.standing
        given = Instinct(ring, now).orders(caution, now.dice.max(-1) <= flee_at, random)
        (state.dice[live], state.advantage[live], state.standing[live]), away = ring.after(now, given, random)
        fled[live] |= away
    ids = np.array([fighter.id for fighter in ring.fighters], object)
    return [
        Ending(set(ids[up]), set(ids[~up & ~away]), int(own.max()), dict(zip(ids, own.tolist(), strict=True)))
        for up, away, own in zip(state.standing, fled, rounds, strict=True)
    ]
