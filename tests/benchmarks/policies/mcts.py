"""The search against OpenSpiel's MCTS in RW, at equal time: python -m tests.benchmarks.policies.mcts

It needs `pip install open_spiel`. MCTS plays on the search's own fast rules, with random rollouts.
"""

from random import Random

import numpy as np
import pyspiel
import typer
from open_spiel.python.algorithms import mcts

from policies.arena import WinRate, by_search, mirrored, paired
from policies.clock import Clock
from policies.graph import CHANCE, Fork
from policies.rw.board import Board
from policies.rw.seating import Seating
from policies.search import prepare

EXPLORATION = 1.4


class State:
    """What MCTS asks of a state. Its first step is one of the engine's legal moves."""

    def __init__(self, board, position, fork):
        self._board, self._position, self._fork = board, position, fork

    def clone(self):
        return State(self._board, self._position, self._fork)

    def apply_action(self, action):
        self._position = self._fork.ends[action]
        self._fork = self._board.fork(self._position) if len(self._sides()) > 1 else None

    def _sides(self):
        bodies = (self._board.bodies[body] for body in self._position[2::2])
        return {body.side for body in bodies if body.status == "standing"}

    def is_terminal(self):
        return self._fork is None

    def is_chance_node(self):
        return self._fork is not None and self._fork.mover == CHANCE

    def current_player(self):
        if self.is_terminal() or self.is_chance_node():
            return pyspiel.PlayerId.TERMINAL if self.is_terminal() else pyspiel.PlayerId.CHANCE
        return self._board.bodies[self._position[2 + 2 * self._fork.mover]].side

    def legal_actions(self, player=None):
        return range(len(self._fork.ends))

    def chance_outcomes(self):
        return list(enumerate(self._fork.chances))

    def returns(self):
        return [(side in self._sides()) - (1 - side in self._sides()) for side in (0, 1)]


class Timed(mcts.RandomRolloutEvaluator):
    """MCTS counts simulations, not seconds, so its count is set from the pace of its last decision."""

    def __init__(self, seconds):
        super().__init__()
        self.seconds, self.simulations, self.spent, self.decisions = seconds, 20, 0.0, 0

    def __call__(self, request, random):
        clock, fight, (who,) = Clock(self.seconds), request.fight, request.actors
        seating = Seating(fight, Board(fight.terms))
        moves = [move for move in fight.legal_moves(who) if move.kind not in ("flee", "pick_up")]
        root = Fork(seating.seats[who], [seating.after(who, move) for move in moves])
        # The game is only asked for its type and its highest return, which backgammon shares with RW.
        bot = mcts.MCTSBot(pyspiel.load_game("backgammon"), EXPLORATION, self.simulations, self, solve=False)
        best = bot.mcts_search(State(seating.board, seating.position, root)).best_child().action
        self.simulations = int(
            np.clip(self.simulations * self.seconds / clock.spent, 5, 2 * self.simulations)
        )
        self.spent, self.decisions = self.spent + clock.spent, self.decisions + 1
        return [moves[best]]


def main(size: int = 3, pairs: int = 10, seconds: float = 0.05):
    prepare()
    random, opponent = Random(1), Timed(seconds)
    shares = [
        paired(mirrored("rw", size, random), by_search(seconds), opponent, seed) for seed in range(pairs)
    ]
    print(f"{WinRate.of(shares)}; MCTS took {opponent.spent / opponent.decisions:.3f} s a decision")


if __name__ == "__main__":
    typer.run(main)
