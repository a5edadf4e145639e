"""What is asked of a game system's policy. A system's own is a subclass, in `policies/NAME/system.py`."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Generic, TypeVar

import numpy as np

from engine.events import event
from engine.fight import SomeFight
from engine.orders import Orders
from engine.sheet import Sheet
from policies.clock import Clock
from policies.endings import Ending
from policies.request import Decision, Request

F = TypeVar("F", bound=SomeFight)


class Policy(Generic[F]):
    """By default it makes the first legal move, and takes the sides to be even."""

    turns_a_die = 1.0  # of a fighter's own, for each die on their sheet

    def prepare(self) -> None:
        """Load what thinking will need."""

    def decide(
        self, request: Request, fight: F, clock: Clock | None, random: np.random.Generator
    ) -> tuple[Decision, ...]:
        """A decision for each actor. With no clock, at once."""
        moves = {who: fight.legal_moves(who)[0] for who in request.actors}
        return tuple(
            Decision(who, move, event("why-plain"), 0.5, False, (), ((move, 1.0),), 0.5)
            for who, move in moves.items()
        )

    def leads(self, fight: F) -> dict[str, float]:
        """Each standing side's logit, give or take the same amount for all."""
        return {fighter.side: 0.0 for fighter in fight.standing()}

    def playouts(
        self, fight: F, orders: Mapping[str, Orders], clock: Clock, random: np.random.Generator
    ) -> Callable[[], list[Ending]] | None:
        """Something that plays the fight out, a batch at a call."""
        return None

    def bold_chance(self, fight: F, who: str, clock: Clock) -> float | None:
        """Of this fighter's side winning where nobody flees, if a search tells it better than playouts do."""
        return None

    def new_sheet(self, random: Random, *, armed: bool) -> Sheet:
        """A character for the arena."""
        raise NotImplementedError
