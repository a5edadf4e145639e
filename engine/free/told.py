"""The events that only this system has."""

from typing import Unpack

from engine.events import Shown, kind


@kind("free-initiative")
def initiative(*, who: str, **roll: Unpack[Shown]) -> None: ...


@kind("free-waits")
def waits(*, who: str) -> None: ...
