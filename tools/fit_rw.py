"""Remake policies/rw/net.npz by self-play: python -m tools.fit_rw [MINUTES]

The net plays random fights against itself, one move ahead. Each position is fitted to what the next step
promised, plus what later steps added to that apart from luck (temporal differences, with the luck taken out).
"""

import gc
import time
from collections import deque
from pathlib import Path
from random import Random

import numpy as np
import typer
from threadpoolctl import threadpool_limits

from engine.fight import GOT_AWAY
from policies.graph import CHANCE
from policies.rw.board import BODIES, NOBODY, Board, place
from policies.rw.judge import Judge, as_rows
from policies.rw.seating import Seating
from policies.score import CAUTION
from tests.policies import fights
from tools.learning import Optimiser, gradients, new_net, save

WIDTHS = (128, 128, 64)
SIZES = {2: 32, 3: 14, 4: 15, 5: 6, 6: 12, 7: 6, 8: 12, 11: 2, 16: 1}  # fighters, and how often
TRACE = 0.75  # how much of what is learnt later is passed back at each step
EXPLORING = 0.12
OUTCOMES = 21  # of a roll with more, a sample is looked at
KEPT_BATCHES = 200
REUSE = 6  # times that each position is fitted, on average
RATE = 3e-3


def openings(random, boards):
    """One of the boards, and the position, hero and stance of each game to be played on it."""
    (size,) = random.choices(list(SIZES), SIZES.values())
    zones = random.random() < (0.5 if size > 4 else 0.15)
    terms, games = fights.rw_terms(random, zones), []
    # What a board has worked out serves the next games too, until it grows too big.
    rules = terms.attack, terms.side_turns
    if rules not in boards or len(boards[rules].bodies) > 100_000:
        boards[rules] = Board(terms)
    board = boards[rules]
    for _ in range(max(2, 600 // size**2)):
        (grade,) = random.choices(
            range(4), (3, 2, 6, 1) if size == 2 else (16, 3, 2, 0.3) if size < 5 else (2, 3, 5, 0.5)
        )
        armed, packed = zones or random.random() < 0.1, random.random() < (0.25 if zones else 0.06)
        fight = fights.rw_fight(random, size, terms, grade, armed=armed, packed=packed)
        spenders = [fighter.id for fighter in fight.fighters if random.random() < 0.4]
        for _ in range((6, 4, 3, 2)[grade]):
            start = fights.under_way(random, fight) if random.random() < 0.7 else fight
            (stance,) = random.choices(list(CAUTION), (4, 4, 2))
            games.append((Seating(start, board, spenders).position, random.randrange(size), stance))
    return board, games


def play(judge, games, random):
    """Each game's steps: (position, what its next step promised, the guess at the one taken, on course)."""
    board, steps = judge.board, [[] for _ in games]
    playing = {number: position for number, (position, _, _) in enumerate(games)}
    heroes, cautions = np.array([game[1] for game in games]), np.array([CAUTION[game[2]] for game in games])
    while playing:
        forks = [sampled(next_step(board, at, *games[n][1:]), random) for n, at in playing.items()]
        owners = np.repeat(list(playing), [len(fork.ends) for fork in forks])
        scores, over = judge.scores(
            [end for fork in forks for end in fork.ends], heroes[owners], cautions[owners]
        )
        scores, start = scores.tolist(), 0
        for (number, position), fork in zip(list(playing.items()), forks, strict=True):
            mover, ends, chances, ceiling = fork
            values = scores[start : start + len(ends)]
            if mover == CHANCE:
                promised = sum(value * chance for value, chance in zip(values, chances, strict=True))
                (taken,), on_course = random.choices(range(len(ends)), chances), promised <= ceiling
                promised = min(promised, ceiling)
            else:
                mine, heros = (board.bodies[position[place(seat)]].side for seat in (mover, games[number][1]))
                promised = max(values) if mine == heros else min(values)
                taken = random.randrange(len(ends)) if random.random() < EXPLORING else values.index(promised)
                on_course = abs(values[taken] - promised) < 0.01
            steps[number].append((position, promised, values[taken], on_course))
            playing[number] = ends[taken]
            if over[start + taken] or abs(promised - 0.5) > 0.498:
                del playing[number]
            start += len(ends)
    return steps


def next_step(board, position, hero, stance):
    return board.fork(position, NOBODY if stance == "bold" else hero, GOT_AWAY[stance])


def sampled(fork, random):
    if fork.mover != CHANCE or len(fork.ends) <= OUTCOMES:
        return fork
    return fork._replace(
        ends=random.choices(fork.ends, fork.chances, k=OUTCOMES), chances=[1 / OUTCOMES] * OUTCOMES
    )


def lessons(judge, games, steps):
    """Features, pools, leads and targets, all from the side that moved last."""
    found = []
    for (_, hero, stance), game in zip(games, steps, strict=True):
        target = game[-1][2]
        for position, promised, guess, on_course in reversed(game):
            target = promised + TRACE * on_course * (target - guess)
            if not any(judge.board.bodies[body].fleeing for body in position[BODIES]):
                found.append((position, hero, CAUTION[stance], target))
    positions, heroes, caution, targets = zip(*found, strict=True)
    scene, caution, targets = (
        judge.scene(as_rows(positions), np.array(heroes)),
        np.array(caution),
        np.array(targets),
    )
    in_play = (scene.hero & scene.standing).any(0)
    targets = np.where(in_play, targets, targets / (1 - caution)).clip(0, 1)
    features, pools = scene.inputs((caution * in_play).astype(np.float32))
    leads, targets = np.where(scene.we_moved, (scene.lead, targets), (-scene.lead, 1 - targets)).astype(
        np.float32
    )
    return features, pools, leads, targets


def main(minutes: float = typer.Argument(60), out: Path = Path("policies/rw/net.npz"), seed: int = 1):
    threadpool_limits(1)
    gc.set_threshold(100_000)
    random, picks = Random(seed), np.random.default_rng(seed)
    boards = {}
    kept, net, seen, reported, errors = deque(maxlen=KEPT_BATCHES), None, 0, 0, []
    while (done := time.process_time() / 60 / minutes) < 1:
        board, games = openings(random, boards)
        judge = Judge(board, net)
        kept.append(lessons(judge, games, play(judge, games, random)))
        seen += len(kept[-1][0])
        if len(kept) < 20:
            continue
        if net is None:
            net = new_net(picks, kept[0][0].shape[-1], kept[0][1].shape[1], WIDTHS)
            optimiser = Optimiser(net)
        sizes = [len(batch[0]) for batch in kept]
        for _ in range(REUSE * sizes[-1] // 1024):
            parts = []
            for batch in random.choices(kept, sizes, k=8):
                rows = picks.integers(len(batch[0]), size=128)
                slopes, error = gradients(net, *(array[rows] for array in batch))
                parts.append(slopes)
                errors.append(error)
            optimiser.step(
                [sum(slopes) / 8 for slopes in zip(*parts, strict=True)], RATE * (1.01 - done) ** 1.5
            )
        if done * minutes >= reported + 1:
            reported += 1
            print(f"{reported} min: {seen} positions, error {100 * np.mean(errors) ** 0.5:.2f}", flush=True)
            errors.clear()
            save(net, out)
    save(net, out)


if __name__ == "__main__":
    typer.run(main)
