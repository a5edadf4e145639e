"""Each game system's policy."""

from typing import Any

from engine.fight import SomeFight
from policies.policy import Policy
from policies.risus.system import RisusPolicy
from policies.rw.system import RwPolicy

POLICIES: dict[str, Policy[Any]] = {"risus": RisusPolicy(), "rw": RwPolicy()}


def policy_for(fight: SomeFight) -> Policy[Any]:
    return POLICIES.get(fight.system) or Policy()
