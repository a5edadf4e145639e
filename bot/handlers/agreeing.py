"""A typed answer to a move that the bot has put forward: yes, no, or a correction."""

from dataclasses import replace

from bot.handlers.context import Context
from bot.handlers.hearing import found_no_move
from bot.handlers.proposals import as_hinted, drop_offer, keep_offer, last_offer, offered
from bot.handlers.scenes import scene_for
from bot.reading.message import Heard
from bot.reading.prose.deeds import (
    ANSWER,
    read_amendment,
    read_deed,
)
from bot.reading.text import pattern
from bot.views.moves import Turn, heard_moves
from engine.fight import SomeFight
from engine.orders import Intent
from engine.table import battles
from engine.table.state import Game

_NO = pattern(r"(?:нет|неа?|не то|no|nope)[.!]*")
# Said of anything, so it counts only just after an offer.
_OK = pattern(r"(?:ок|оке|окей|ok|okay|\+|👍|го)[.!)]*(?P<more>)")
_YES = pattern(r"(?:да|ага|угу|давай|верно|именно|do it|yes|yeah|yep|yup)\b[,.! ]*(?P<more>.*)")


async def confirmed(context: Context, heard: Heard) -> str | None:
    """The command that "yes", "yes, as a Viking" or "no" stands for, after the offer of a move."""
    game, reply = context.game, context.origin.replied
    seat, to_a_person = game.seat_of(context.user), reply and reply.from_user and not reply.from_user.is_bot
    if not seat or to_a_person:
        return None
    words = heard.prose or heard.asides
    if mended := _mended_order(game, seat.id, heard.prose):
        return mended
    brief = _NO.fullmatch(words) or _OK.fullmatch(words)
    just_offered = brief and await last_offer(context, seat.id)
    if just_offered and _NO.fullmatch(words):
        return "unhear" if await offered(context, seat.id) else None
    if not (yes := brief if just_offered else _YES.fullmatch(words)):
        return None
    if not yes["more"] and (one := await last_offer(context, seat.id)) and "command" in one:
        drop_offer(context, seat.id)
        return str(one["command"])
    party, intent, scene = game.fighting(seat.id), await offered(context, seat.id), scene_for(game, seat.id)
    if party and scene and not (intent or yes["more"]) and await found_no_move(context, seat.id):
        return "act me"  # they think that the bot has understood
    if not (party and intent and scene):
        return None
    turn = Turn(battles.battle_of(party).fight, seat.id, party.ticket)
    if yes["more"]:
        intent = read_amendment(yes["more"], scene, intent)
        if not (intent and turn.fight.meant(seat.id, intent)):
            return None
        keep_offer(context, seat.id, battles.battle_of(party), intent)
    intent = as_hinted(turn.fight, seat.id, intent)
    if turn.fight.order_of(seat.id) in turn.fight.meant(seat.id, intent):
        return None
    ways = [each.tap for row in heard_moves(context.say, game, turn, intent) for each in row if each.tap]
    unaimed = intent.kind == "attack" and not (intent.target or intent.among)
    if (
        unaimed
        and len(turn.fight.enemies(turn.fight.fighter(seat.id))) > 1
        and turn.fight.meant(seat.id, intent)
    ):
        return "act me attack"  # a yes does not say at whom
    # The first way is the plainest: the best cliché, with no pump.
    settled = len(ways) == 1 or bool(ways and intent.target)
    return ways[0].command if settled and turn.fight.simultaneous else "as_heard"  # a yes is no plan


def _mended_order(game: Game, who: str, text: str) -> str | None:
    """«Нет, фельдшерицей» changes an order at once: the round may be played before any tap."""
    party, scene = game.fighting(who), scene_for(game, who)
    order = party.battle.fight.order_of(who) if party and party.battle and party.open else None
    if not (party and scene and order and 0 < len(text.split()) <= ANSWER):
        return None
    fight: SomeFight = battles.battle_of(party).fight
    given = Intent(order.kind, getattr(order, "target", None), fight.picked(order))
    deed = read_deed(text, scene)
    again = deed.intent if deed and deed.intent.kind == order.kind and not deed.intent.among else None
    if again and again.ability and again.target in (None, given.target):  # «охотником бью»
        intent: Intent | None = replace(given, ability=again.ability, pump=again.pump)
    else:
        intent = read_amendment(text, scene, given)
    meant = fight.meant(who, intent) if intent else ()
    return (
        f"act {who} do {Turn(fight, who, party.ticket).stamp(meant[0])}"
        if meant and meant[0] != order
        else None
    )
