"""Tiny positions and loaded dice, so that a test can read like its rule."""

from dataclasses import replace

import pytest

from engine.events import Refusal
from engine.fight import Entrant, Terms
from engine.risus.fight import RisusFight
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.sheet import Ability, Sheet


class Loaded:
    """Dice that show these faces in turn, and no more."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, count, sides):
        rolled, self.faces = tuple(self.faces[:count]), self.faces[count:]
        assert len(rolled) == count and all(1 <= face <= sides for face in rolled)
        return rolled


def play(fight, who, move, *faces):
    """The fight after a move that rolls exactly these faces."""
    dice = Loaded(*faces)
    fight, _ = fight.play(who, move, dice)
    assert not dice.faces
    return fight


def refused(act, *arguments):
    with pytest.raises(Refusal) as raised:
        act(*arguments)
    return raised.value.reason


def sheet(*abilities, items=(), **more):
    built = Sheet("Hero", abilities, **more)
    for item in items:
        built = built.gaining(item)
    return built


def warrior(dice=3, sides=6, *items, **more):
    return sheet(Ability("Warrior", dice, sides, **more), items=items)


def risus(terms=None, advantage="", **sheets):
    """A fighter's side is the first letter of their id."""
    fight = RisusFight(terms=terms or Terms())
    for who, their_sheet in sheets.items():
        fight = fight.adding(Entrant(who, who[0], replace(their_sheet, name=who), advantage=who == advantage))
    return fight


def resolve(fight, **orders):
    """Play a round from each fighter's (order, faces), given in the order of the fight's list."""
    *early, last = orders
    for who in early:
        fight = play(fight, who, orders[who][0])
    return play(fight, last, orders[last][0], *(face for _, faces in orders.values() for face in faces))


def hunter(*hand, dice=3, traits=(), items=(), health=3, perks=(), **more):
    their_sheet = sheet(Ability("Hunter", dice, used=True), *traits, items=items, health=health, perks=perks)
    return RwFighter("", "", their_sheet, max_health=health, active="Hunter", own=hand, **more)


def rw(terms=None, **fighters):
    """A fighter's side is the first letter of their id, and the first fighter is to move."""
    named = [replace(f, id=who, side=who[0], sheet=replace(f.sheet, name=who)) for who, f in fighters.items()]
    return RwFight(tuple(named), terms or Terms(), mover=named[0].id)


def dice_left(fight, who):
    return [ability.current for ability in fight.fighter(who).sheet.abilities]
