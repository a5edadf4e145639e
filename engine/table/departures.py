"""Access follows the group: what becomes of a game when people leave it, and when its admins step in."""

from dataclasses import replace

from engine import told
from engine.table import rounds, seats
from engine.table.command import Act, aside, game_fields
from engine.table.state import Game, Person, Screen
from engine.table.waiting import player_facts

REMEMBERED = 100  # players who have left, so that no undo seats one again
MOST_SCREENS = 20


def _departures(earlier: Game, now: Game) -> Game:
    for seat in earlier.seats:
        if seat.player and seat.player.user in now.departed:
            earlier = seats.with_player(earlier, seat.id, None)
    return replace(earlier, departed=now.departed)


@aside("depart", _departures)
def depart(game: Game, act: Act, user: int) -> Game:
    """A player's seat falls vacant. An only GM keeps the title, and has it back on returning."""
    screens = (replace(s, keepers=tuple(each for each in s.keepers if each != user)) for s in game.screens)
    applicants = tuple(each for each in game.applicants if each.player.user != user)
    game = replace(game, screens=tuple(screen for screen in screens if screen.keepers), applicants=applicants)
    seat, was_gm = game.seat_of(user), game.is_gm(user)
    if user in game.departed or not (seat or was_gm):
        return game
    older = (each for each in game.departed[:-REMEMBERED] if each == game.gms[0].user)
    game = replace(game, departed=(*older, *game.departed[-REMEMBERED:], user))
    if game.stage == "ended":
        return game
    staying = tuple(gm for gm in game.gms if game.is_gm(gm.user))
    if was_gm:
        name = next(gm.name for gm in game.gms if gm.user == user)
        act.tell(told.gm_left(who=name, staying=len(staying), names=[gm.name for gm in staying]))
        game = replace(game, gms=staying or game.gms)
    if seat:
        users, names = [gm.user for gm in staying], [gm.name for gm in staying]
        facts = player_facts(seat)
        facts["user"] = 0  # a mention could not reach them
        act.tell(told.player_left(seat=seat.id, gms=len(staying), users=users, names=names, **facts))
        game = seats.with_player(game, seat.id, None)
    return game


@aside("come_again")
def come_again(game: Game, act: Act, user: int) -> Game:
    if user not in game.departed:
        return game
    game = replace(game, departed=tuple(each for each in game.departed if each != user))
    if not game.is_gm(user) or game.stage == "ended":
        return game
    act.tell(told.gm_back(who=game.gms[0].name))
    return rounds.seen_gm(game, act)


@aside("step_in", game_fields("screens"))
def step_in(game: Game, act: Act, admin: Person, version: int, appointing: bool) -> Game:
    """An admin of the group acts for the GM, in the open. A GM whom they appoint starts with no secrets."""
    keepers = tuple(gm.user for gm in game.gms if game.is_gm(gm.user)) if appointing else ()
    act.tell(told.admin_steps_in(who=admin.name, screened=int(bool(keepers))))
    if not keepers:
        return game
    if len(game.screens) < MOST_SCREENS:
        return replace(game, screens=(*game.screens, Screen(version, game.serial, keepers)))
    *earlier, last = game.screens
    return replace(game, screens=(*earlier, Screen(version, game.serial, last.keepers)))


@aside("share_secrets")
def share_secrets(game: Game, act: Act, by: int, to: int) -> Game:
    """A GM who is chosen by another may see what that one may."""
    screens = (
        replace(s, keepers=(*s.keepers, to)) if by in s.keepers and to not in s.keepers else s
        for s in game.screens
    )
    return replace(game, screens=tuple(screens))
