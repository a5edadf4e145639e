"""What a player, or the GM, wants from moves made in a character's name."""

from dataclasses import dataclass
from typing import Literal

from engine.fight import Stance

Wits = Literal["dull", "plain", "cunning"]


@dataclass(frozen=True, slots=True)
class Orders:
    """Standing orders: they hold in every fight until changed."""

    stance: Stance = "steady"
    target: str | None = None  # a name, since it outlasts any one fight
    protect: str | None = None  # a name
    flee_at: int | None = None  # flee with this much left: Health in RW, the best cliché's dice in Risus
    spend_charges: bool = False


@dataclass(frozen=True, slots=True)
class Plan:
    """What a player's next turns in this fight should aim at. An empty plan says "do what is best"."""

    target: str | None = None  # a fighter's id
    support: str | None = None  # a fighter's id
    zone: int | None = None
    cover: bool = False
    switch_to: str | None = None  # a trait to enter with, and to switch to once the hand is down to...
    switch_at: int | None = None  # ...this many dice; with no trait named, to the best one
    flee_at: int | None = None  # Health left


@dataclass(frozen=True, slots=True)
class Habit:
    """What a fighter has been doing, which decides between moves that are about as good."""

    ability: str | None = None  # the cliché or trait that their player usually picks
    target: str | None = None  # the id of whom they last attacked
    came_from: int | None = None  # a zone, if their last turn was a step


@dataclass(frozen=True, slots=True)
class Temper:
    """How the bot plays a non-player character. One saved with no temper has always had the full search."""

    wits: Wits = "cunning"
    fearless: bool = False  # it neither yields nor runs when cornered
