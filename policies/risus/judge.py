"""The score that a Risus position promises: a rule of thumb, corrected by a small net."""

from functools import cache

import numpy as np

from policies.arrays import Flags, Floats, Ints
from policies.net import Net

CLICHES = 3  # the best ones, which the net reads
STEEPNESS = 2.5
FURTHEST_LEAD = 12
OURS, THEIRS, HERO = range(3)  # the net's pools


@cache
def shipped_net() -> Net:
    return Net.shipped("policies.risus", "net.npz")


def features(
    dice: Ints,
    mean: Floats,
    variance: Floats,
    pump: Floats,
    advantage: Flags,
    supplies: Ints,
    strength: Floats,
) -> Floats:
    """[game, seat, feature], from each [game, seat, cliché]'s dice, its roll, and what a pumped die adds."""
    real = variance > 0  # a fighter with few clichés has blanks for the rest
    spare, mean = (dice - 1) * real, np.clip(mean, 0, 80)
    most = np.minimum(mean + spare * pump, 160)
    columns = np.stack(
        [
            *(real, mean / 15, np.log1p(mean) / 2, np.sqrt(variance).clip(0, 20) / 4),
            *(most / 30, np.log1p(most) / 2, (spare > 0) * np.minimum(pump, 20) / 6),
            *(spare >= 1, spare >= 2, spare >= 3, np.minimum(spare, 10) / 4),
        ],
        -1,
    )
    ranks = np.argsort(-(mean + most) - real, -1)[..., :CLICHES, None]
    best = np.zeros((*dice.shape[:2], CLICHES, columns.shape[-1]))
    best[:, :, : ranks.shape[2]] = np.take_along_axis(columns, ranks, 2)
    heals, lost = np.minimum(supplies, 6).T
    whole = (advantage, heals > 0, heals / 3, np.minimum(heals, lost) / 3, np.log1p(strength) / 3)
    rest = np.stack(np.broadcast_arrays(*whole, mean.max(-1) / 15, most.max(-1) / 30), -1)
    return np.concatenate((best.reshape(*dice.shape[:2], -1), rest), -1, dtype=np.float32)


def lead(ours: Floats, theirs: Floats) -> Floats:
    """From the sides' strengths, the logit that the net corrects."""
    logit: Floats = np.clip(
        STEEPNESS * np.log((ours + 1e-9) / (theirs + 1e-9)), -FURTHEST_LEAD, FURTHEST_LEAD
    )
    return logit


def scale(standing: Floats) -> Floats:
    """Of the sides' pools, so that a crowd's do not outgrow what the net has seen."""
    factor: Floats = np.sqrt(2 / np.maximum(standing, 1))
    return factor


def inputs(strengths: Floats, ours: Flags, cautions: Floats) -> tuple[Floats, Floats]:
    """The pools and the lead of each [game, seat] of strengths. Only the hero has a caution."""
    standing = strengths > 0
    weights = standing * scale(standing.sum(-1, keepdims=True))
    pools = np.stack((weights * ours, weights * ~ours, standing * cautions), 1, dtype=np.float32)
    return pools, lead((strengths * ours).sum(-1), (strengths * ~ours).sum(-1))
