"""The score that a position promises, by rules of thumb or by the net."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from policies.arrays import Flags, Floats, Ints, sigmoid
from policies.graph import Position
from policies.net import Net
from policies.rw.board import BODIES, Board
from policies.rw.measures import BodyIs
from policies.rw.scene import Scene
from policies.score import expected_score, got_away

SEATS_AT_ONCE = 2048  # so that a batch stays in the processor's cache
LATER_ESCAPE = 0.7  # how much of today's chance to flee is likely to be of use when things go badly


@cache
def shipped_net() -> Net:
    return Net.shipped("policies.rw", "net.npz")


class Judge:
    """`caution` stands for a hero's stance: see `policies.score`."""

    def __init__(self, board: Board, net: Net | None) -> None:
        self.board, self._net = board, net

    def scene(self, rows: Ints, heroes: Ints) -> Scene:
        board = self.board
        tables = board.body_rows.table(), board.tray_rows.table()
        return Scene(rows, heroes, *tables, each=board.each, side_turns=board.terms.side_turns)

    def scores(
        self, positions: Sequence[Position], heroes: Ints | int, caution: Floats | float
    ) -> tuple[Floats, Flags]:
        """Also says where the fight is over for the hero."""
        rows = as_rows(positions)
        heroes, caution = np.full(len(rows), heroes), np.full(len(rows), caution, np.float64)
        scores, over = np.empty(len(rows)), np.zeros(len(rows), bool)
        fleeing = self.board.body_rows.table()[rows[:, BODIES], BodyIs.FLEEING].any(1)
        staying, size = np.flatnonzero(~fleeing), SEATS_AT_ONCE * 2 // rows.shape[1]
        for batch in (staying[start : start + size] for start in range(0, len(staying), size)):
            scores[batch], over[batch] = self._scores(self.scene(rows[batch], heroes[batch]), caution[batch])
        if fleeing.any():
            flights = [self.board.fork(positions[at]) for at in np.flatnonzero(fleeing).tolist()]
            ends = [end for flight in flights for end in flight.ends]
            after, _ = self.scores(ends, heroes[fleeing].repeat(2), caution[fleeing].repeat(2))
            hoped = (after.reshape(-1, 2) * [flight.chances for flight in flights]).sum(1)
            scores[fleeing] = np.minimum(hoped, got_away(caution[fleeing]))
        return scores, over

    def _scores(self, scene: Scene, caution: Floats) -> tuple[Floats, Flags]:
        we_stand, they_stand = scene.ours.any(0), scene.theirs.any(0)
        over = ~(we_stand & they_stand)
        stands, out = (scene.hero & scene.standing).any(0), (scene.hero * scene.body[BodyIs.OUT]).any(0)
        # Once the hero is out, only the side's fate is left to guess.
        guess = self._guess(scene, (caution * stands).astype(np.float32))
        scores = np.where(over, 0.5 + 0.5 * we_stand - 0.5 * they_stand, guess) * (1 - caution * out)
        fled = ~stands & ~out
        return np.where(fled, got_away(caution), scores), over | fled

    def _guess(self, scene: Scene, caution: Floats) -> Floats:
        if self._net:
            correction = self._net.layers(*scene.inputs(caution))[-1]
            return sigmoid(scene.lead + np.where(scene.we_moved, correction, -correction))
        won = sigmoid(scene.lead)
        if not caution.any():
            return won
        share = (scene.strengths * scene.hero).sum(0) / ((scene.strengths * scene.ours).sum(0) + 1e-9)
        escapes = LATER_ESCAPE * (scene.flee_chances * scene.hero).sum(0)
        return expected_score(won, won ** np.maximum(1 - share, 0), escapes, caution)


def as_rows(positions: Sequence[Position]) -> Ints:
    width = len(positions[0])
    return np.fromiter(chain.from_iterable(positions), np.intp, len(positions) * width).reshape(-1, width)
