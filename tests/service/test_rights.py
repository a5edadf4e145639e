"""The one way in refuses by itself, whatever has been checked on the way to it."""

from dataclasses import replace

import pytest

from bot.service.rights import Actor, authorise
from engine.events import Illegal
from engine.sheet import Sheet
from engine.table import absence, pace, seats, talk, timers
from engine.table.state import Game, Person, Seat

GM, HELPER, ANN, BOB, STRANGER = (Person(user, str(user)) for user in range(1, 6))
SEATS = tuple(Seat(f"c{each.user}", Sheet(each.name, ()), each, "p0") for each in (ANN, BOB))
GAME = Game("risus", "Test", "en", (GM, HELPER), seats=SEATS)


def admitted(command, game=GAME, *, admin=False):
    def may(person):
        try:
            authorise(game, Actor(person.user, admin), command)
        except Illegal:
            return False
        return True

    return set(filter(may, (GM, HELPER, ANN, BOB, STRANGER)))


@pytest.mark.parametrize(
    ("command", "people"),
    [
        (pace.pause(), {GM, HELPER}),
        (seats.add_gm(ANN), {GM}),
        (absence.pass_round("c3"), {GM, HELPER, ANN}),
        (talk.post(ANN.user, 0), {ANN}),
        (talk.post(STRANGER.user, 0), set()),
        (seats.apply(STRANGER, Sheet("New", ())), {STRANGER}),
        (timers.deadline("p0"), set()),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_each_command_is_for_those_whom_it_concerns(command, people):
    assert admitted(command) == people


def test_an_admin_may_end_a_game_and_not_run_it():
    assert STRANGER in admitted(pace.end_game(), admin=True) - admitted(pace.pause(), admin=True)


def test_a_muted_player_may_only_leave():
    muted = GAME.with_seat(replace(SEATS[0], muted=True))
    assert ANN in admitted(seats.vacate("c3", "leave"), muted) - admitted(absence.pass_round("c3"), muted)
