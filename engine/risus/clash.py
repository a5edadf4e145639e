"""Comparing a round's rolls, pair by pair."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.dice import Roll
from engine.risus.moves import Attack, RisusMove

CRITICAL_MARGIN = 15
MOST_DICE_LOST = 4


@dataclass(frozen=True, slots=True)
class Clash:
    higher: str
    lower: str
    margin: int
    dice: int  # that the lower one loses

    @property
    def wear(self) -> int:
        return max(0, self.dice - 1)


@dataclass(frozen=True, slots=True)
class Harm:
    dice: int
    wear: int
    critical_wear: int  # kept apart, since advantage does not spare it


def dice_lost(margin: int) -> int:
    return min(MOST_DICE_LOST, 1 + margin // CRITICAL_MARGIN) if margin > 0 else 0


def clashes(orders: Mapping[str, RisusMove], rolls: Mapping[str, Roll]) -> list[Clash]:
    """One for each pair in which at least one attacks the other."""
    pairs = {frozenset((who, order.target)): (who, order.target) for who, order in _attacks(orders)}
    found = []
    for pair in pairs.values():
        higher, lower = sorted(pair, key=lambda who: -rolls[who].total)
        margin = rolls[higher].total - rolls[lower].total
        # Someone who flees, defends or uses an item deals no loss.
        found.append(
            Clash(higher, lower, margin, dice_lost(margin) if isinstance(orders[higher], Attack) else 0)
        )
    return found


def harms(orders: Mapping[str, RisusMove], rolls: Mapping[str, Roll], pairs: list[Clash]) -> dict[str, Harm]:
    struck_true = {order.target for who, order in _attacks(orders) if rolls[who].critical == "success"}
    return {
        who: Harm(
            dice=sum(pair.dice for pair in pairs if pair.lower == who),
            wear=sum(pair.wear for pair in pairs if pair.lower == who),
            critical_wear=int(rolls[who].critical == "failure" or who in struck_true),
        )
        for who in orders
    }


def _attacks(orders: Mapping[str, RisusMove]) -> list[tuple[str, Attack]]:
    return [(who, order) for who, order in orders.items() if isinstance(order, Attack)]
