"""What a fighter can do on their turn. A die is named by its face."""

from dataclasses import dataclass
from typing import Literal

from engine.dice import Faces


@dataclass(frozen=True, slots=True)
class Enter:
    trait: str
    kind: Literal["enter"] = "enter"


@dataclass(frozen=True, slots=True)
class Attack:
    die: int
    target: str
    take: Faces = ()  # in rising order, like every set of faces
    take_defence: Faces = ()
    kind: Literal["attack"] = "attack"


@dataclass(frozen=True, slots=True)
class Support:
    die: int
    target: str
    kind: Literal["support"] = "support"


@dataclass(frozen=True, slots=True)
class Reroll:
    sacrifice: int
    die: int | None = None  # None only when the sacrifice is the last die
    kind: Literal["reroll"] = "reroll"


@dataclass(frozen=True, slots=True)
class Switch:
    trait: str
    kind: Literal["switch"] = "switch"


@dataclass(frozen=True, slots=True)
class Flee:
    trait: str
    kind: Literal["flee"] = "flee"


@dataclass(frozen=True, slots=True)
class Go:
    zone: int
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Cover:
    kind: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class Equip:
    """Take a carried weapon in hand."""

    item: str
    kind: Literal["equip"] = "equip"


@dataclass(frozen=True, slots=True)
class PickUp:
    item: str
    owner: str | None = None  # one of the fallen, or None for the ground
    kind: Literal["pick_up"] = "pick_up"


@dataclass(frozen=True, slots=True)
class Use:
    item: str
    target: str
    kind: Literal["use"] = "use"


RwMove = Enter | Attack | Support | Reroll | Switch | Flee | Go | Cover | Equip | PickUp | Use
