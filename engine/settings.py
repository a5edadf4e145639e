"""The house-rule settings that a patch can change."""

from dataclasses import dataclass
from typing import Literal

from engine.formula import Formula

Step = Literal["move", "bored", "wasting", "benched"]


@dataclass(frozen=True, slots=True)
class Band:
    """What a range of totals means, such as 7-9 mixed. None is no bound."""

    low: int | None
    high: int | None
    name: str

    def holds(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


@dataclass(frozen=True, slots=True)
class Settings:
    next_round: Literal["deadline", "gm", "at_once"] = "deadline"
    min_notice: int = 12 * 3600  # seconds
    # What each unexplained miss leads to. Each "wasting" step reached is one more -1.
    absence_ladder: tuple[Step, ...] = ("move", "bored", "wasting", "wasting", "benched")
    hints: bool = False

    points: int = 54
    hook_points: int = 6
    max_dice: int = 5
    die_sizes: tuple[int, ...] = (6, 8, 10)

    trait_dice: int = 10
    max_trait: int = 4  # at creation
    trait_cap: int = 6  # ever
    health: int = 3
    perks: bool = False
    attack: Literal["sum", "each"] = "sum"
    planned_turns: int = 3
    # 0 is off. So is None, in a game saved before there was such a setting, until its GM has been offered it.
    side_turns: int | None = None

    base_roll: Formula | None = None  # what a bonus on a sheet is added to
    bands: tuple[Band, ...] = ()  # for a check with no target
    least_words: int = 0  # in a post that answers a round
    roll_under: bool = False  # a check passes at or below its target, or else the sheet's score


SIDE_TURNS = 3
NEW_GAME = Settings(side_turns=SIDE_TURNS)
TABLE_SETTINGS = ("next_round", "min_notice", "absence_ladder", "least_words", "hints")
GENTLE_LADDER: tuple[Step, ...] = ("move", "move", "bored", "bored", "benched")
