"""What a player, or the GM, wants from moves made in a character's name."""

from dataclasses import dataclass
from typing import Literal

from engine import limits
from engine.fight import Stance
from engine.formula import Formula, Test
from engine.habits import Habit as Habit
from engine.habits import Intent as Intent

Wits = Literal["dull", "plain", "cunning"]


@dataclass(frozen=True, slots=True)
class Routine:
    """One line of what a player has written for their character to do when they are silent."""

    text: str
    rolls: tuple[str | Formula, ...] = ()  # the names of the sheet's own, and dice
    condition: str = ""  # as it was written
    fighting: bool | None = None  # None is in a fight and out of one
    counter: str | None = None
    test: Test | None = None
    percent: bool = False  # the test is of the counter's share of its most


@dataclass(frozen=True, slots=True)
class Orders:
    """Standing orders: they hold in every fight until changed."""

    stance: Stance = "steady"
    target: str | None = None  # a name, since it outlasts any one fight
    protect: str | None = None  # a name
    flee_at: int | None = None  # flee with this much left: Health in RW, the best cliché's dice in Risus
    spend_charges: bool = False
    routines: tuple[Routine, ...] = ()  # the first that applies is used
    spare: str | None = None  # the name of an enemy who is not to be attacked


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


def plan_for(intent: Intent) -> Plan:
    return Plan(
        target=intent.target or next(iter(intent.among), None) if intent.kind == "attack" else None,
        support=intent.target if intent.kind == "support" else None,
        zone=intent.zone,
        cover=intent.cover,
        switch_to=intent.ability if intent.kind in ("enter", "switch") else None,
        flee_at=limits.BONUS if intent.kind == "flee" else None,
    )


@dataclass(frozen=True, slots=True)
class Temper:
    """How the bot plays a non-player character. One saved with no temper has always had the full search."""

    wits: Wits = "cunning"
    fearless: bool = False  # it neither yields nor runs when cornered
