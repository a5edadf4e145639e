"""Table talk that bears no mark: telling it from a post, and what its author needs to hear."""

import re

from bot.handlers import hearing, naming
from bot.handlers.context import Context
from bot.handlers.offers import absences, as_a_post, call_in, offer, once, rolls_in
from bot.reading import keywords, names
from bot.reading.chatter import Chatter, chatter_in, is_weighed
from bot.reading.message import Heard
from bot.reading.talk import (
    LAUGHING,
    MISSED_WHAT,
    MOST_LIKELY,
    absent_name,
    hints_at_absence,
    only_answers,
    only_asks,
    only_exclaims,
    states_no_deed,
)
from bot.reading.text import pattern
from bot.views.buttons import button
from engine.table import absence, talk
from engine.table.state import Game, Seat
from engine.table.waiting import awaited, called, lagging

SHORTEST_NAME = 3  # letters, as in «Лен»
_IF_A_FIGHT = pattern(r"\bесли (?:\w+ )?(?:драка|бой)\b|\bif (?:there'?s|there is|it comes to) a fight\b")
_NUDGE = pattern(r"^ты где\b|^[^.!]{0,60}\b(?:плз|плиз|pls|plz)\W*$")
_WROTE = pattern(r"писал|\b(?:уже|already|wrote|posted)\b")
_OH = pattern(r"^(?:oh|aw+|omg|hey|ой|ох|эй),? ")


def weighed(context: Context, said: Heard) -> Chatter:
    """By its words, and by what the game knows: who is who, and what would be a move."""
    game, text, message = context.game, said.prose, context.origin.message
    seat = game.seat_of(context.user)
    if seat and _asks_a_person(game, text):
        return Chatter.SURELY
    # Under privacy mode, whatever reaches the bot was meant for it.
    meant = game.deaf or said.commands or said.whisper or (message and message.photo)
    if meant or not is_weighed(text):
        return Chatter.NO
    if seat and only_exclaims(text, lambda word: _is_another(game, seat, word)):
        return Chatter.SURELY
    ends_a_turn = bool(seat and _would_end_a_turn(game, seat, text))
    level = _by_its_words(game, seat, text, ends_a_turn=ends_a_turn)
    in_a_fight = any(party.battle for party in game.parties)
    ruling = in_a_fight and only_answers(text) and "/" not in text
    if level and (
        (context.is_gm and (ruling or call_in(game, text)[0]))
        or (seat and hearing.is_about_the_move(game, seat.id, text, plainly=level == Chatter.SURELY))
    ):
        return Chatter.NO
    if level == Chatter.MAYBE and (ends_a_turn or _names_a_person(game, text)):
        level = Chatter.LIKELY
    # A guess needs a private way to put it right.
    if level < Chatter.SURELY and not context.voice.can_confide:
        return Chatter.NO
    named = seat and level < Chatter.SURELY and _names_the_character(text, seat)
    return Chatter(max(level - 1, 0)) if named else level


def _by_its_words(game: Game, seat: Seat | None, text: str, *, ends_a_turn: bool) -> Chatter:
    level = chatter_in(text)
    if seat and names.is_called(keywords.first_word(text)[0], seat.name) and not only_asks(text):
        return min(level, Chatter.LIKELY)  # people tell of their character by name, and of themselves as "I"
    if LAUGHING.match(text) and _names_a_person(game, text):
        return max(level, Chatter.LIKELY)
    return max(level, Chatter.MAYBE) if ends_a_turn and text.islower() and states_no_deed(text) else level


def _would_end_a_turn(game: Game, seat: Seat, text: str) -> bool:
    """Or a round. One that chatter has ended cannot be given back by a tap."""
    party = game.fighting(seat.id) or game.party(seat.party)
    if party.battle:
        return bool(party.battle.fight.post_move(seat.id)) and not only_asks(text)
    return awaited(game, party) == [seat.id]


def offer_to_withdraw(context: Context) -> None:
    withdraw = button(context.say.label("button-it-is-talk"), context.stashed("strike"))
    offer(context, context.say("taken-for-a-post"), [[withdraw]])


async def after_a_players(context: Context, heard: Heard, seat: Seat, *, doubtful: bool) -> None:
    """An awaited player learns that it did not count: once for plain talk, always for a guess.

    So does one whom a post would bring back, and anyone if the guess is `doubtful`.
    """
    say, game = context.say, context.game
    leaving = hints_at_absence(heard.asides) and not seat.away and not _another_absent(context, heard.asides)
    rows = [absences(context, heard.asides)] if leaving else []
    if rows:
        context.do(talk.attempt(seat.id))  # whoever has given notice does not miss this round
    if MISSED_WHAT.search(heard.asides):
        back = [button(say.label("button-i-am-back"), "back")] if seat.away or seat.benched else []
        rows = [[button(say.label("button-recap"), "recap"), *back]]
    if _IF_A_FIGHT.search(heard.asides):
        rows += [[button(say.label("button-orders"), "orders")]]
    rows += [rolls] if (rolls := rolls_in(context, heard.asides, seat)) else []
    party = game.party(seat.party)
    asked = party.open and seat.id in called(game, party) and seat.id not in party.answered
    guessed = heard.talk == "likely" and context.voice.can_confide
    doubtful = guessed and (doubtful or _names_the_character(heard.asides, seat))
    if guessed and not rows and _WROTE.search(heard.asides) and hearing.recall_the_move(context, seat.id):
        return
    if asked and heard.talk != "marked" and (guessed or await once(context, "talk")):
        if lagging(game, party, seat):  # they are about to be told that they are awaited
            context.do(absence.turn_up(seat.id))
        if doubtful:  # a wrong guess must not cost a miss
            context.do(talk.attempt(seat.id))
        offer(context, say("taken-for-talk"), [*rows, [as_a_post(context, heard.asides)]])
    elif doubtful or (guessed and (seat.benched or seat.away)):
        offer(context, say("taken-for-talk-unasked"), [*rows, [as_a_post(context, heard.asides)]])
    elif rows:
        offer(context, say("did-you-mean"), rows)


async def after_the_gms(context: Context, heard: Heard, *, plain: bool) -> None:
    """A GM answers many questions, so of `plain` talk they are told only once."""
    say, game = context.say, context.game
    alone = sum(game.is_gm(gm.user) for gm in game.gms) == 1
    if not context.voice.can_confide:
        return
    if absent := _another_absent(context, heard.asides):
        if hints_at_absence(heard.asides) and not absent.away:
            days = absences(context, heard.asides, f"away #{absent.id}")
            offer(context, say("player-may-be-away", who=absent.name), [days])
    elif alone and hints_at_absence(heard.asides) and not (game.paused or game.hiatus):
        post = [[as_a_post(context, heard.asides)]] if heard.talk == "likely" else []
        offer(context, say("gm-may-be-away"), [absences(context, heard.asides), *post])
    elif heard.talk == "likely" and (not plain or await once(context, "talk")):
        offer(context, say("taken-for-talk-unasked"), [[as_a_post(context, heard.asides)]])


def _asks_a_person(game: Game, text: str) -> bool:
    """By their own name, as in «Майя, а портфель заперт?» or "tom where are you"."""
    first, request = keywords.first_word(_OH.sub("", text))
    first = first.strip(",:")
    players = [seat.player.name for seat in game.seats if seat.player and not game.is_gm(seat.player.user)]
    # A deed may be addressed to the GM, but hardly to another player.
    addressed = f"{first}," in text and len(text.split()) <= MOST_LIKELY
    to_a_player = addressed and any(names.is_called(first, name) for name in players)
    return bool(_is_a_person(game, first) and (to_a_player or only_asks(request) or _NUDGE.search(request)))


def _is_a_person(game: Game, word: str) -> bool:
    people = [*(gm.name for gm in game.gms), *(seat.player.name for seat in game.seats if seat.player)]
    cast = [*game.met, *(sheet.name for sheet in game.sheets().values())]
    return (
        len(word) >= SHORTEST_NAME
        and bool(names.matches(word, people, str))
        and not names.matches(word, cast, str)
    )


def _is_another(game: Game, seat: Seat, word: str) -> bool:
    others = (each.name for each in game.seats if each != seat)
    return _is_a_person(game, word) or any(names.is_called(word, name) for name in others)


def _names_a_person(game: Game, text: str) -> bool:
    return any(_is_a_person(game, word) for word in re.findall(r"\w+", text))


def _another_absent(context: Context, text: str) -> Seat | None:
    name = absent_name(text)
    seats = naming.seats_called(name, context.game.seats) if len(name) >= SHORTEST_NAME else []
    return next((seat for seat in seats if seat != context.game.seat_of(context.user)), None)


def _names_the_character(text: str, seat: Seat) -> bool:
    return any(names.is_called(word, seat.name) for word in re.findall(r"\w{3,}", text))
