"""How a played-out fight ended."""

from collections.abc import Mapping, Set
from typing import NamedTuple


class Ending(NamedTuple):
    """Fighters go by id."""

    standing: Set[str]
    out: Set[str]
    turns: int
    turns_of: Mapping[str, int]
