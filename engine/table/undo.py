"""Taking back the last action, while keeping what people have said and arranged since."""

from collections.abc import Set
from dataclasses import replace

from engine import told
from engine.table import absence, departures, ladder, rounds  # noqa: F401 - for what its asides keep
from engine.table.command import KEPT, Act, Command
from engine.table.state import Battle, Game


def undo(earlier: Game, first: int, last: int, *, posters: Set[int], returned: Set[int]) -> Command:
    """Go back to `earlier`, the game before log rows `first` to `last`.

    The users who have posted since, or come back, still have.
    """

    def run(game: Game, act: Act) -> Game:
        act.tell(told.undone(first=first, last=last))
        game = _keeping_asides(earlier, game)
        for party in game.parties if game.stage == "playing" else ():
            game, ticket = game.numbered()
            battle = party.battle and _given_back(party.battle)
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


def _given_back(battle: Battle) -> Battle:
    """A move that was left to the bot, or confirmed, would be made again at once."""
    for who in battle.fight.to_move():
        if stated := battle.heard.get(who):
            battle = battle.hearing(who, replace(stated, confirmed=False))
    return replace(battle, handed_over={})


def _keeping_asides(earlier: Game, now: Game) -> Game:
    for keep in KEPT:
        earlier = keep(earlier, now)
    return replace(
        earlier, seats=tuple(replace(seat, owes=None) for seat in earlier.seats), serial=now.serial
    )
