"""The engine's score, for many positions at once.

A stance goes by its caution: what being out takes off a win.
"""

import numpy as np

from engine.fight import GOT_AWAY, WIN_WEIGHT, Stance
from policies.arrays import Floats

CAUTION: dict[Stance, float] = {stance: 1 - weight for stance, weight in WIN_WEIGHT.items()}


def got_away(caution: Floats) -> Floats:
    worth: Floats = np.interp(caution, list(CAUTION.values()), [GOT_AWAY[stance] for stance in CAUTION])
    return worth


def expected_score(won: Floats, lasts: Floats, escapes: Floats | float, caution: Floats) -> Floats:
    """From three chances: of a win, of standing at the end of one, and of getting away if that is better."""
    staying = won * (1 - caution * (1 - lasts))
    score: Floats = staying + escapes * np.maximum(got_away(caution) - staying, 0)
    return score
