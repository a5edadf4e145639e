"""The events that only this system has."""

from collections.abc import Sequence
from typing import Unpack

from engine.events import Shown, kind


@kind("rw-shielded")
def shielded(*, who: str, trait: str) -> None: ...


@kind("rw-wounded")
def wounded(*, who: str, wounds: int, health: int) -> None: ...


@kind("rw-new-hand")
def new_hand(*, who: str, trait: str, hand: Sequence[int]) -> None: ...


@kind("rw-attack")
def attack(*, who: str, target: str, die: str, take: Sequence[str]) -> None: ...


@kind("rw-support")
def support(*, who: str, target: str, die: int, new: int) -> None: ...


@kind("rw-reroll")
def reroll(*, who: str, sacrifice: int, die: int, new: int) -> None: ...


@kind("rw-switch")
def switch(*, who: str, trait: str, hand: Sequence[int], paid: int) -> None: ...


@kind("rw-flee")
def flee(*, who: str, trait: str, target: int, away: int, **roll: Unpack[Shown]) -> None: ...


@kind("rw-use")
def use(*, who: str, item: str, target: str, health: int) -> None: ...


@kind("rw-move")
def move(*, who: str, zone: int) -> None: ...


@kind("rw-cover")
def cover(*, who: str, faces: Sequence[int]) -> None: ...


@kind("rw-give-up")
def give_up(*, who: str, die: int) -> None: ...


@kind("wounds-healed")
def wounds_healed(*, who: str, left: int) -> None: ...


@kind("breach-trait-dice")
def breach_trait_dice(*, spent: int, most: int) -> None: ...


@kind("breach-health")
def breach_health(*, health: int, usual: int) -> None: ...


@kind("rw-enter")
def enter(*, who: str, trait: str, hand: Sequence[int], defence: Sequence[int], armoured: int) -> None: ...


@kind("rw-tie")
def tie(*, who: str, total: int, hand: Sequence[int]) -> None: ...
