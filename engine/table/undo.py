"""Taking back the last action, while keeping what people have said and arranged since."""

from collections.abc import Set
from dataclasses import replace

from engine.table import absence, ladder, rounds, seats
from engine.table.command import Act, Command
from engine.table.state import Game


def undo(earlier: Game, first: int, last: int, *, posters: Set[int], returned: Set[int]) -> Command:
    """Go back to `earlier`, the game before log rows `first` to `last`.

    The users who have posted since, or come back, still have.
    """

    def run(game: Game, act: Act) -> Game:
        act.tell("undone", first=first, last=last)
        game = _keeping_asides(earlier, game)
        for party in game.parties if game.stage == "playing" else ():
            game, ticket = game.numbered()
            battle = party.battle and replace(party.battle, handed_over={})
            game = rounds.renewed(
                game, act, replace(party, ticket=ticket, battle=battle), announce=party.open
            )
        for seat in game.seats:
            if seat.player and seat.player.user in returned and seat.benched:
                game = absence.returned(game, act, seat.id)
            if seat.player and seat.player.user in posters:
                game = ladder.heard(game, act, seat.id)
        return rounds.seen_gm(game, act)

    # Only the range is logged: the earlier state is in the log already.
    return Command("undo", "aside", {"first": first, "last": last}, run)


def _keeping_asides(earlier: Game, now: Game) -> Game:
    for seat in earlier.seats:
        current = now.find_seat(seat.id)
        if current and current.player == seat.player:
            seat = replace(
                seat,
                away=current.away,
                auto=current.auto,
                orders=current.orders,
                chose_stance=current.chose_stance,
            )
        earlier = earlier.with_seat(replace(seat, owes=None))
        if seat.player and seat.player.user in now.departed:
            earlier = seats.with_player(earlier, seat.id, None)
    applicants = {each.player.user: each for each in (*earlier.applicants, *now.applicants)}
    waiting = tuple(
        each for user, each in applicants.items() if not earlier.seat_of(user) and user not in now.departed
    )
    return replace(
        earlier,
        applicants=waiting,
        gms=now.gms,
        deaf=now.deaf,
        language=now.language,
        serial=now.serial,
        departed=now.departed,
        screens=now.screens,
    )
