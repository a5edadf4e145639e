"""The orders that a fighter can give for a round."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Attack:
    target: str
    cliche: str
    pump: int = 0
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True, kw_only=True)
class Strike(Attack):
    """An attack that spends a charge, made with a cliché that works magic."""

    item: str


@dataclass(frozen=True, slots=True)
class Flee:
    cliche: str
    pump: int = 0
    kind: Literal["flee"] = "flee"


@dataclass(frozen=True, slots=True)
class Use:
    item: str
    target: str
    cliche: str  # to defend with
    kind: Literal["use"] = "use"

    @property
    def pump(self) -> int:
        return 0


@dataclass(frozen=True, slots=True)
class Defend:
    """For a fighter who does something else this round. It is a person's choice, and no policy weighs it."""

    cliche: str
    kind: Literal["defend"] = "defend"

    @property
    def pump(self) -> int:
        return 0


RisusMove = Attack | Strike | Flee | Use | Defend
