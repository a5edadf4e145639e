"""Facts that come together in many events."""

from collections.abc import Sequence
from typing import TypedDict


class Player(TypedDict):
    who: str  # the character
    player: str
    user: int


class People(TypedDict):
    """Those to be mentioned."""

    users: Sequence[int]
    names: Sequence[str]


class Holder(TypedDict):
    place: str
    holder: str


class Dates(TypedDict):
    since: int
    until: int
    dated: int  # whether it has an end
