"""A batch of positions at a glance: who is strong, who moves next, and who can hit whom.

Arrays are [seat, position], or [seat, other seat, position], so that numpy works along the long axis.
"""

from functools import cached_property

import numpy as np

from policies.arrays import Flags, Floats, Ints, chance_above_zero
from policies.rw.board import BODIES, MOVING, PHASE, RUN, SEAT, TIED, TRAYS
from policies.rw.measures import FACE_VARIANCE, MEAN_FACE, OUT_OF_REACH, BodyIs, TrayIs

# Rules of thumb, as shares of a fighter's strength.
BONUS_WORTH = 0.07
DAMAGE_WORTH = 0.2
STEP_COST = 0.1  # for each step that it takes to bring an enemy within reach
COMPANY_WORTH = 0.5  # in dice, for being one more to be dealt with
STEEPNESS = 1.7


class Scene:
    """Positions as `heroes` see them: one seat for each, whose side is "ours"."""

    def __init__(
        self, rows: Ints, heroes: Ints, bodies: Floats, trays: Floats, *, each: bool, side_turns: int = 0
    ) -> None:
        self._side_turns = side_turns
        self._rows, self._bodies, self._trays, self._each = rows, bodies, trays, each
        self.body = np.ascontiguousarray(bodies[rows[:, BODIES], : BodyIs.NAMED].T)
        self.tray = np.ascontiguousarray(trays[rows[:, TRAYS], : TrayIs.NAMED].T)
        seats = np.arange(self.body.shape[1])[:, None]
        self.hero, self.named = seats == heroes, seats == rows[:, SEAT]
        self.standing: Flags = self.body[BodyIs.STANDING] > 0
        side = self.body[BodyIs.SIDE]
        with_hero = side == (side * self.hero).sum(0)
        self.ours, self.theirs = self.standing & with_hero, self.standing & ~with_hero
        self.we_moved: Flags = (self.named & with_hero).any(0)
        self._others = self.standing[None] & (seats != seats.T)[..., None]
        self._foes = self._others & self.standing[:, None] & (side[:, None] != side[None])

    @cached_property
    def _distances(self) -> Floats:
        distances: Floats = np.abs(self.body[BodyIs.ZONE][:, None] - self.body[BodyIs.ZONE][None])
        return distances

    @cached_property
    def _bonuses(self) -> Floats:
        """Of each fighter against each other."""
        bonuses = self.body[BodyIs.BONUS][:, None]
        for far in range(1, int(self._distances.max()) + 1):
            bonuses = np.where(self._distances == far, self.body[BodyIs.BONUS + far][:, None], bonuses)
        return np.where(self._foes, bonuses, np.float32(OUT_OF_REACH))

    @cached_property
    def _steps_to_go(self) -> Floats:
        ranges = (self.body[BodyIs.BONUS + 1 :] > OUT_OF_REACH) * np.arange(1, 4, dtype=np.float32)[
            :, None, None
        ]
        nearest = np.where(self._foes, self._distances, np.float32(3)).min(1)
        steps: Floats = np.maximum(nearest - ranges.max(0), 0)
        return steps

    @cached_property
    def _best_bonus(self) -> Floats:
        best = self._bonuses.max(1)
        return np.clip(np.where(best > OUT_OF_REACH, best, 0), -6, 6)

    @cached_property
    def strengths(self) -> Floats:
        dice = self.tray[TrayIs.WORTH] + self.body[BodyIs.RESERVE] + COMPANY_WORTH
        arms = BONUS_WORTH * self._best_bonus + DAMAGE_WORTH * np.log(np.maximum(self.body[BodyIs.DAMAGE], 1))
        strengths: Floats = self.standing * dice * (1 + arms) * (1 - STEP_COST * self._steps_to_go)
        return strengths

    @cached_property
    def lead(self) -> Floats:
        """Our side's chance by the rules of thumb, as a logit."""
        ours, theirs = (self.strengths * self.ours).sum(0), (self.strengths * self.theirs).sum(0)
        lead: Floats = STEEPNESS * (ours - theirs) / np.sqrt(ours + theirs + 1)
        return lead

    @cached_property
    def flee_chances(self) -> Floats:
        target = (self._foes * self.tray[TrayIs.TOTAL][None]).max(1)
        dice = self.body[BodyIs.FLEE_DICE]
        margin = MEAN_FACE * dice + self.body[BodyIs.FLEE_BONUS] - target + 0.5
        return chance_above_zero(margin, FACE_VARIANCE * dice + 1)

    def inputs(self, caution: Floats) -> tuple[Floats, Floats]:
        """The net's features and pools. It takes the side of whoever moved last, which halves its task."""
        mid_turn = self._rows[:, PHASE] == MOVING
        movers = np.where(self.we_moved, self.ours, self.theirs)
        # How many more turns in a row their side may have, after this one.
        to_go = self._side_turns - self._rows[:, RUN] - mid_turn if self._side_turns else np.full(1, 9)
        may_move = self.standing & ~self.named & ~(movers & (to_go <= 0))
        total, variance = self.tray[TrayIs.TOTAL], self.tray[TrayIs.VARIANCE]
        above = chance_above_zero(total[None] - total[:, None], variance[None] + variance[:, None] + 0.02)
        above *= self._others
        moves_next = (1 - above * may_move[None]).prod(1) * may_move
        moves_next = np.where(mid_turn, self.named, moves_next / (moves_next.sum(0) + 1e-9))
        rank = above.sum(1)

        power = self.tray[TrayIs.TOP][:, None] + self._bonuses
        reaches = self._bonuses > OUT_OF_REACH
        empties = power >= (self.tray[TrayIs.TOP] if self._each else total)[None]
        hurts = power >= self.tray[TrayIs.LOW][None]
        foes = np.maximum(self._foes.sum(1, dtype=np.float32), 1)
        count = np.maximum(self.standing.sum(0, dtype=np.float32), 1)
        careful = self.hero * caution
        context = [
            *(self.named, self.named & mid_turn, self._rows[:, PHASE] == TIED, self._each),
            *(self._side_turns > 0, may_move, *(movers & (to_go <= turns) for turns in (0, 1))),
            *(moves_next, 4 * moves_next * (1 - moves_next) * (variance == 0)),
            *(np.clip(place - rank, 0, 1) for place in (1, 2, 3)),
            np.tanh((total - (total * moves_next).sum(0)) / 4),
            np.tanh((total - (total * self.named).sum(0)) / 4),
            *(2 * careful, careful > 0, 2 * careful * self.flee_chances, 2 * caution),
            *(empties.any(1), empties.any(0), (empties * moves_next[:, None]).sum(0), hurts.any(1)),
            *(reaches.sum(1, dtype=np.float32) / foes, reaches.sum(0, dtype=np.float32) / foes),
            *(self._steps_to_go / 2, (self._steps_to_go * moves_next).sum(0) / 2, self._best_bonus / 2),
            *(np.log(foes), np.log(np.maximum(count - foes, 1)), count == 2),
            np.tanh(np.where(self.ours, self.lead, -self.lead) / 3),
        ]
        related = np.empty((len(context), *total.shape), np.float32)
        for row, numbers in zip(related, context, strict=True):
            row[:] = numbers
        bodies, trays = self._bodies[self._rows[:, BODIES]], self._trays[self._rows[:, TRAYS]]
        features = np.concatenate((bodies[..., BodyIs.NAMED :], trays[..., TrayIs.NAMED :], related.T), -1)
        scale = np.sqrt(2 / count)
        pools = np.stack((movers * scale, (self.standing & ~movers) * scale, moves_next))
        return features, np.ascontiguousarray(pools.transpose(2, 0, 1), np.float32)
