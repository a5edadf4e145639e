"""Remake policies/risus/net.npz: python -m tools.fit_risus [MINUTES]

Half of the lessons are exact, from solved fights of one against some. For the others one round of a random
fight is searched, with the net judging what it leaves, so that each pass carries the ends of fights one round
further back (fitted value iteration).
"""

import time
from pathlib import Path
from random import Random

import numpy as np
import typer
from threadpoolctl import threadpool_limits

from engine.fight import Entrant
from engine.items import Item
from engine.orders import Orders, Plan
from engine.risus.fight import RisusFight
from engine.sheet import Ability, Sheet
from policies.clock import Clock
from policies.risus import judge
from policies.risus.corner import Corner
from policies.risus.instinct import Instinct
from policies.risus.ring import Ring, State
from policies.risus.seating import Seating
from policies.risus.shortlist import shortlist, uses
from policies.risus.siege import Siege, affordable
from policies.score import CAUTION
from tests.policies.fights import NAMES, sides_of
from tools.learning import Optimiser, gradients, new_net, save

WIDTHS = (64, 32, 24)
SIZES = {2: 3, 3: 5, 4: 28, 5: 22, 6: 20, 7: 12, 8: 8, 12: 2}  # fighters, and how often
SEATS = max(SIZES)
SECONDS_A_FIGHTER = 0.01
STATES = 24  # taken from each solved fight
SEARCHED, SOLVED = 24, 8  # fights between two fittings
KEPT = 0.7  # of the lessons so far: the oldest were judged by a worse net
STEPS = 24
RATE = 4e-3


def sheet_of(random, name, might):
    sides = random.choice((6, 6, 6, 8, 8, 10, 10, 12) if might > 3 else (6, 6, 8, 10))
    cliches, wear = [], random.choice((0, 0.3, 0.6))
    for cliche in NAMES[: random.choice((1, 1, 1, 2, 2, 3))]:
        dice = max(1, round(random.gauss(might - 0.7 * len(cliches), 0.7)))
        lost = sum(random.random() < wear for _ in range(dice - 1))
        cliches.append(Ability(cliche, dice, sides, lost, double_pump=random.random() < 0.15))
        sides = random.choice((6, sides))
    items = [Item("Sword", "weapon", bonus=random.choice((-1, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 5)))]
    items += [Item("Potion", heals=random.randint(1, 4))] * (random.random() < 0.12)
    return Sheet(name, tuple(cliches), tuple(items))


def fight_of(random, sides):
    """The fewer a side are, the better they tend to be."""
    fight, might = RisusFight(), random.choice((2, 3, 3, 3, 3.5, 4, 5))
    for seat, side in enumerate(sides):
        sheet = sheet_of(
            random, f"F{seat}", might + random.uniform(0, 2) * (2 * sides.count(side) < len(sides))
        )
        fight = fight.adding(Entrant(f"f{seat}", side, sheet, advantage=random.random() < 0.08))
    return fight


def any_stance(random):
    return random.choices(list(CAUTION), (4, 4, 2))[0]


def lessons(ring, state, seat, stance, scores):
    """Features, pools, lead and target: for the hero, and for a bold one from the other side too."""
    views = [(ring.allied[seat], (ring.seats == seat) * CAUTION[stance], scores)]
    views += [(~ring.allied[seat], 0, 1 - scores)] * (stance == "bold")
    blanks = ((0, 0), (0, SEATS - len(ring.seats)), (0, 0))
    features = np.pad(ring.features(state), blanks)
    for ours, cautions, targets in views:
        pools, leads = judge.inputs(ring.strengths(state), ours, cautions)
        yield from zip(
            features, np.pad(pools, (blanks[0], blanks[2], blanks[1])), leads, targets, strict=True
        )


def searched(random, picks, net):
    fight = fight_of(random, sides_of(random, *random.choices(list(SIZES), SIZES.values())))
    hero, stance = random.choice(fight.fighters), any_stance(random)
    ring, seat = Ring(fight, spenders=[hero.id]), fight.fighters.index(hero)
    moves = [*shortlist(fight, ring, seat, Orders(stance), Plan()).moves, *uses(fight, hero)]
    instinct, cautions = Instinct(ring, ring.start), {seat: CAUTION[stance]}
    melee, guess = Seating(fight, ring, net).melee({seat: moves}, cautions, instinct, picks)
    # On fresh rolls, since those that the orders were picked on flatter them.
    score = melee.worth(*melee.solve(guess, Clock(SECONDS_A_FIGHTER * len(ring.seats))))
    return lessons(ring, ring.start, seat, stance, np.array([score]))


def solved(random, picks):
    fight = fight_of(random, ["party"] * random.choice((1, 2, 2, 3, 3, 3, 4)) + ["enemy"])
    alone, stance = random.random() < 0.35, any_stance(random)
    hero = fight.fighters[-1 if alone else 0]
    if not affordable(fight, fight.fighters[:-1], fight.fighters[-1], Clock(0.1)):
        return []
    corners = [Corner(fight, f, 0, may_flee=f is hero and stance != "bold") for f in fight.fighters]
    siege, ring = Siege(corners[:-1], corners[-1], stance, alone=alone), Ring(fight)
    siege.first_round(Clock(60))
    # The later of two states, since most of those near the last die are foregone.
    states = [picks.integers(corner.out, size=(2, STATES)).max(0) for corner in corners]
    state = State._make(array.repeat(STATES, 0) for array in ring.start)
    for seat, corner in enumerate(corners):
        *spare, _, state.advantage[:, seat] = np.unravel_index(states[seat], corner.shape)
        state.dice[:, seat, : len(spare)] = 1 + np.transpose(spare)
    return lessons(ring, state, fight.fighters.index(hero), stance, siege.values[*states])


def main(minutes: float = typer.Argument(45), out: Path = Path("policies/risus/net.npz"), seed: int = 1):
    threadpool_limits(1)
    random, picks = Random(seed), np.random.default_rng(seed)
    ring = Ring(fight_of(random, ["party", "enemy"]))
    net = new_net(picks, ring.features(ring.start).shape[-1], 3, WIDTHS)
    optimiser, guessed, known, reported, errors = Optimiser(net), [], [], 0, []
    while (done := time.process_time() / 60 / minutes) < 1:
        exact = [lesson for _ in range(SOLVED) for lesson in solved(random, picks)]
        rough = [lesson for _ in range(SEARCHED) for lesson in searched(random, picks, net)]
        known, guessed = known + exact, guessed + rough
        errors.append([gradients(net, *stacked(fresh or known))[1] for fresh in (exact, rough)])
        recent = guessed[-int(KEPT * len(guessed)) :]
        for _ in range(STEPS):
            batch = random.choices(known, k=160) + random.choices(recent, k=96)
            optimiser.step(gradients(net, *stacked(batch))[0], RATE * (1.01 - done))
        if done * minutes >= reported + 1:
            reported += 1
            off = (100 * np.mean(errors, 0) ** 0.5).round(2)
            print(
                f"{reported} min: {len(known)} solved and {len(guessed)} searched, off by {off}", flush=True
            )
            errors.clear()
            save(net, out)
    save(net, out)


def stacked(lessons):
    return (np.array(column, np.float32) for column in zip(*lessons, strict=True))


if __name__ == "__main__":
    typer.run(main)
