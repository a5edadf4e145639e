"""Real dice, drawn from a secret seed that came from the operating system."""

from dataclasses import dataclass, field
from random import Random

from engine.dice import Faces, RandomDice


@dataclass(slots=True)
class SeededDice:
    """The same seed gives the same dice for the same rolls. Every roll is kept for the log."""

    seed: str
    rolled: list[tuple[int, Faces]] = field(default_factory=list)  # (sides, faces)

    def roll(self, count: int, sides: int) -> Faces:
        # Each roll is seeded afresh, through SHA-512, so the dice shown say nothing of those to come.
        random = Random(f"{self.seed}/{len(self.rolled)}/{count}d{sides}")
        faces = RandomDice(random).roll(count, sides)
        self.rolled.append((sides, faces))
        return faces
