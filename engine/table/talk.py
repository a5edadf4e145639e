"""Posts, narration, whispers, free rolls and moderation. The text of a post is not the engine's business."""

from collections.abc import Sequence
from dataclasses import replace

from engine import told
from engine.dice import Pool
from engine.events import Illegal
from engine.formula import Formula
from engine.table import absence, checks, ladder, rounds
from engine.table.command import Act, action, aside, sequel
from engine.table.state import Game, Person
from engine.table.waiting import player_facts


@aside("post")
def post(game: Game, act: Act, user: int, sent: int, narrating: bool = False) -> Game:
    """A post is judged by when it was sent, however late it is handled.

    A GM who is `narrating` does not speak for a character of their own.
    """
    if game.stage != "playing":
        return game
    if game.is_gm(user):
        game = rounds.seen_gm(game, act, posting=narrating or not game.seat_of(user))
    seat = game.seat_of(user)
    if seat is None or narrating:
        return game
    if seat.missed_at is not None and sent < seat.missed_at:
        act.tell(told.excused(who=seat.name, step=max(0, seat.step - 1), user=user))
        return ladder.forgiven(game, act, seat)
    if seat.benched or seat.away:
        game = absence.returned(game, act, seat.id)
    if game.paused:
        game = rounds.seen_player(game.with_seat(replace(game.seat(seat.id), missed_running=0)), act)
    party = game.party(seat.party)
    if party.battle and seat.id not in party.battle.fight.to_move():
        game = attempt(seat.id).run(game, act)  # they have written the day's post, whenever their turn comes
    return ladder.heard(game, act, seat.id)


@aside("post_for")
def post_for(game: Game, act: Act, who: str) -> Game:
    """The GM or a deputy has posted for a character. That answers the round, and ends nobody's absence."""
    return ladder.heard(game, act, who)


@sequel("stand_in")
def stand_in(game: Game, act: Act, who: str, by: str) -> Game:
    act.tell(told.stands_in(who=game.seat(who).name, by=by))
    return game


@action("name_deputy")
def name_deputy(game: Game, act: Act, who: str, deputy: Person | None) -> Game:
    seat = game.seat(who)
    act.tell(told.deputy_named(who=seat.name, deputy=deputy.name if deputy else "", named=int(bool(deputy))))
    return game.with_seat(replace(seat, deputy=deputy.user if deputy else None))


@aside("attempt")
def attempt(game: Game, act: Act, who: str) -> Game:
    """A player has rolled, or tried a move that was refused. They are here, so the round is no miss."""
    seat = game.seat(who)
    party = game.party(seat.party)
    if game.stage != "playing" or who in party.tried + party.answered or (not party.open and not seat.owes):
        return game
    return game.with_seat(replace(seat, owes=None)).with_party(replace(party, tried=(*party.tried, who)))


@sequel("remark")
def remark(game: Game, act: Act, words: str) -> Game:
    """The reason that the GM gives for what they have just done."""
    act.tell(told.remark(words=words))
    return game


@action("set_scene")
def set_scene(game: Game, act: Act, title: str) -> Game:
    act.tell(told.scene(title=title))
    if game.ground:
        act.tell(told.left_behind(items=[item.label for item in game.ground]))
    return rounds.seen_gm(replace(game, scene=title, ground=()), act)


@aside("whisper")
def whisper(game: Game, act: Act, sender: Person, to: str | None, text: str) -> Game:
    """To the player of `to`, or else to the GM, who reads them all."""
    if to is None:
        seat = game.seat_of(sender.user)
        act.confide((sender.user,), told.whisper_to_gm(who=seat.name if seat else sender.name, text=text))
        return game
    seat = game.seat(to)
    if seat.player is None:
        raise Illegal("no-player", who=seat.name)
    own = None if game.is_gm(sender.user) else game.seat_of(sender.user)
    if own:
        act.confide(
            (sender.user, seat.player.user), told.whisper_between(who=own.name, to=seat.name, text=text)
        )
    else:
        act.confide((seat.player.user,), told.whisper_from_gm(who=seat.name, text=text))
    return game


@aside("roll")
def roll(
    game: Game, act: Act, roller: Person, pool: Pool | Formula, why: str, secret: bool, banded: bool = False
) -> Game:
    """A roll that is `banded` is one on the game's base roll, which the game's bands are for."""
    seat, rolled = game.seat_of(roller.user), pool.roll(act.dice)
    facts = rolled.facts()
    if "criticals" not in game.rules.has:
        facts["critical"] = "none"
    if secret and banded and (band := checks.band_of(game, rolled.total)):
        why = f"{why} ({band})".strip()  # a secret is delivered as one event
    news = told.rolled(who=seat.name if seat else roller.name, why=f" — {why}" if why else "", **facts)
    if secret:
        act.confide((roller.user,), news)
        return game
    act.tell(news)
    if seat and banded:
        checks.banded(game, act, seat.id, rolled.total)
    party = game.fighting(seat.id) if seat else None
    # Where a post is all that a turn takes, dice with no words are no miss.
    answers = seat and party and party.battle and party.battle.fight.post_move(seat.id)
    return ladder.heard(game, act, seat.id) if seat and answers else game


@action("roll_pumped")
def roll_pumped(game: Game, act: Act, who: str, ability: str, pump: int, why: str) -> Game:
    if game.fighting(who):
        raise Illegal("not-in-a-fight")
    sheet = game.sheet(who)
    pool, paid = game.rules.pumped(sheet, sheet.ability(ability), pump)
    about = ", ".join(filter(None, (checks.how_pumped(ability, pump, paid), why)))
    act.tell(told.rolled(who=sheet.name, why=f" — {about}", **pool.roll(act.dice).facts()))
    return game.with_sheet(who, paid)


@action("warn")
def warn(game: Game, act: Act, who: str, reason: str) -> Game:
    seat = game.seat(who)
    act.tell(
        told.warned(count=seat.warnings + 1, reason=f": {reason}" if reason else ".", **player_facts(seat))
    )
    return game.with_seat(replace(seat, warnings=seat.warnings + 1))


@action("mute")
def mute(game: Game, act: Act, who: str, seconds: int | None) -> Game:
    """A muted player's posts and commands do not count, and the bot plays for them at no cost."""
    seat = game.seat(who)
    until = act.now + seconds if seconds else None
    act.tell(told.muted(until=until or 0, dated=int(bool(until)), **player_facts(seat)))
    return game.with_seat(replace(seat, muted=True, muted_until=until, owes=None))


@action("unmute")
def unmute(game: Game, act: Act, who: str) -> Game:
    if not game.seat(who).muted:
        raise Illegal("not-muted", who=game.seat(who).name)
    return _unmuted(game, act, who)


@aside("mute_ends")
def mute_ends(game: Game, act: Act, who: str) -> Game:
    return _unmuted(game, act, who)


@action("strike")
def strike(game: Game, act: Act, author: str, post: Sequence[int] = (), words: str = "") -> Game:
    """`post` is its chat and its message, by which an undo puts it back."""
    act.tell(told.struck(who=author, words=words))
    return game


@aside("withdraw")
def withdraw(game: Game, act: Act, who: str, words: str, only: bool) -> Game:
    """A player takes back a post of their own.

    If it was their `only` one this round, they are awaited again.
    """
    seat = game.seat(who)
    party = game.party(seat.party)
    act.tell(told.struck(who=seat.name, words=words))
    if only and party.open:
        party = replace(party, answered=tuple(each for each in party.answered if each != who))
    return game.with_party(party).with_battle(party, party.battle and party.battle.hearing(who, None))


def _unmuted(game: Game, act: Act, who: str) -> Game:
    seat = game.seat(who)
    act.tell(told.unmuted(**player_facts(seat)))
    game = game.with_seat(replace(seat, muted=False, muted_until=None))
    return rounds.seen_player(absence.spared(game, who), act)
