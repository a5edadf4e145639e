"""What a player wants from moves made in their name."""

from dataclasses import dataclass

from engine.fight import Stance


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
