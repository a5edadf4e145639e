"""What fighters have been doing and mean to do, so that the bot can keep to their ways."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.fight import Move

PICKS_KEPT = 5  # of a player's own, from which their usual cliché or trait is told


@dataclass(frozen=True, slots=True)
class Habit:
    """What a fighter has been doing, which decides between moves that are about as good."""

    ability: str | None = None  # the cliché or trait that their player usually picks
    target: str | None = None  # the id of whom they last attacked
    came_from: int | None = None  # a zone, if their last turn was a step
    spoken_of: str | None = None  # the id of the enemy in a post that states no clear move
    hinted: str | None = None  # the cliché that such a post hints at, or the trait to enter with
    holds_fire: bool = False  # their last post says that they do not attack


@dataclass(frozen=True, slots=True)
class Intent:
    """The move that a player's words have stated, as far as they did."""

    kind: str
    target: str | None = None  # a fighter's id
    ability: str | None = None
    item: str | None = None
    pump: int | None = None
    cover: bool = False
    likely: str | None = field(default=None, compare=False)  # an ability that the words only hint at
    among: tuple[str, ...] = ()  # the enemies that "the orc" may be, when it does not say which
    confirmed: bool = False  # so no turn waits for them until it is made, or found impossible
    zone: int | None = None  # where they go first
    die: int | None = None  # the face to spend, where a move spends one

    def is_done_by(self, move: "Move") -> bool:
        """A walk of several zones is done by its last step."""
        return move.kind == self.kind and getattr(move, "zone", self.zone) == self.zone


def picks_after(picks: tuple[str, ...], picked: str | None) -> tuple[str, ...]:
    return (*picks, picked)[-PICKS_KEPT:] if picked else picks


def usual(picks: tuple[str, ...]) -> str | None:
    """The most frequent; of equals, the latest."""
    return max(reversed(picks), key=picks.count, default=None)
