"""The events that only this system has."""

from collections.abc import Sequence
from typing import Unpack

from engine.events import Shown, kind


class Order(Shown):
    who: str
    cliche: str
    pump: int


@kind("dice-healed")
def dice_healed(*, who: str, dice: int) -> None: ...


@kind("boosted")
def boosted(*, who: str, bonus: str) -> None: ...


@kind("armour-ruined")
def armour_ruined(*, who: str, item: str) -> None: ...


@kind("armour-worn")
def armour_worn(*, who: str, item: str, bonus: str) -> None: ...


@kind("cliche-granted")
def cliche_granted(*, who: str, cliche: str, dice: str) -> None: ...


@kind("breach-points")
def breach_points(*, spent: int, most: int, hook: int) -> None: ...


@kind("breach-sides")
def breach_sides(*, cliche: str, sides: int, allowed: Sequence[str]) -> None: ...


@kind("risus-clash")
def clash(*, higher: str, lower: str, margin: int, result: str) -> None: ...


@kind("risus-attack")
def attack(*, target: str, sole: bool, **order: Unpack[Order]) -> None: ...


@kind("advantage-spent")
def advantage_spent(*, who: str) -> None: ...


@kind("risus-drops")
def drops(*, who: str, cliche: str, dice: str, lost: int, pump: int) -> None: ...


@kind("risus-flee")
def flee(**order: Unpack[Order]) -> None: ...


@kind("risus-stand")
def stand(**order: Unpack[Order]) -> None: ...


@kind("risus-defend")
def defend(*, item: str, **order: Unpack[Order]) -> None: ...


@kind("retargeted")
def retargeted(*, who: str, target: str) -> None: ...


@kind("use-too-late")
def use_too_late(*, who: str, item: str) -> None: ...
