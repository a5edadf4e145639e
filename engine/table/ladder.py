"""The absence ladder: unexplained misses climb it, and rounds posted on time step back down."""

from dataclasses import replace
from functools import partial

from engine import told
from engine.table.command import Act
from engine.table.state import Game, Seat
from engine.table.waiting import player_facts


def on_step(game: Game, act: Act, seat: Seat, step: int) -> Game:
    """Put a seat on a step, with what that step does to the character."""
    ladder = game.settings.absence_ladder
    step = max(0, min(step, len(ladder)))
    mood = ladder[step - 1] if step else "move"
    wasting = ladder[:step].count("wasting")
    sheet = game.sheet(seat.id)
    still_bored = mood == "bored" and step < seat.step  # or its player would think that a post did nothing
    if (mood, wasting) != (seat.mood, sheet.wasting) or still_bored:
        gms = game.gms if mood == "benched" else ()
        change = (
            partial(told.mood, then="".join(ladder[step : step + 1])) if step > seat.step else told.mood_lifts
        )
        act.tell(
            change(
                mood=mood,
                penalty=wasting,
                system=game.system,
                users=[gm.user for gm in gms],
                names=[gm.name for gm in gms],
                **player_facts(seat),
            )
        )
    game = game.with_seat(replace(seat, step=step, mood=mood))
    return game.with_sheet(seat.id, replace(sheet, wasting=wasting))


def missed(game: Game, act: Act, who: str, deadline: int) -> Game:
    """Count a miss: at most one a deadline, and no step if the bot may simply not have seen the post."""
    seat = game.seat(who)
    if seat.missed_at == deadline or not seat.present:
        return game
    owes = seat.owes if seat.owes and seat.owes > deadline else None
    seat = replace(seat, missed_at=deadline, missed_running=seat.missed_running + 1, owes=owes)
    return game.with_seat(seat) if game.deaf else on_step(game, act, seat, seat.step + 1)


def forgiven(game: Game, act: Act, seat: Seat, misses: int = 1) -> Game:
    seat = replace(seat, missed_running=max(0, seat.missed_running - misses), missed_at=None)
    return on_step(game, act, seat, seat.step - misses)


def heard(game: Game, act: Act, who: str) -> Game:
    """A player has posted or moved. It is worth a step down once a round, if the round asked it of them."""
    seat = game.seat(who)
    party = game.party(seat.party)
    asked = (
        party.open and who not in party.answered and (not party.battle or who in party.battle.fight.to_move())
    )
    if asked:
        game = game.with_party(replace(party, answered=(*party.answered, who)))
    early = not party.open and party.gm_seen and who not in party.early
    if early:
        game = game.with_party(replace(party, early=(*party.early, who)))
    on_time = asked or early or seat.owes is not None or seat.benched
    seat = replace(seat, missed_running=0, owes=None)
    return on_step(game, act, seat, seat.step - 1) if on_time and seat.step else game.with_seat(seat)


def owing(game: Game, who: str, deadline: int | None) -> Game:
    """The table went on without this player; they still have until the deadline to post."""
    seat = game.seat(who)
    return game if seat.owes else game.with_seat(replace(seat, owes=deadline))
