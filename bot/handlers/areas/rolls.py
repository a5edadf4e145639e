"""Dice that people roll for themselves."""

from bot.handlers import naming
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.dice import looks_like_dice, read_roll
from bot.service.dice import SeededDice
from bot.views.buttons import button, grid
from bot.views.events import event_text
from engine.dice import Pool
from engine.events import Illegal, Invalid, event
from engine.table import calls, checks, talk
from engine.table.waiting import open_call


@command("roll", Who.ANYONE, "basics", in_a_game=True, nameless=True)
async def roll(context: Context) -> None:
    await _roll(context, secret=False)


@command("secret", Who.ANYONE, "basics", in_a_game=True, unseen=True, secret=True)
async def secret_roll(context: Context) -> None:
    await _roll(context, secret=True)


async def _roll(context: Context, *, secret: bool) -> None:
    playing = context.opened is not None and context.game.stage != "ended"
    seat = context.game.seat_of(context.user) if playing else None
    if not context.text:
        own = (
            [
                button(f"{a.name} {a.notation}", f"{context.name} #{n}")
                for n, a in enumerate(context.game.sheet(seat.id).abilities)
            ]
            if seat
            else []
        )
        if not own:
            raise Invalid("usage")
        context.menu(context.say("menu-roll"), grid(own))
        return
    found = None if not playing or looks_like_dice(context.text) else await _ability(context)
    if found and not secret and open_call(context.game, found[0]) and not (seat and seat.muted):
        context.do(calls.answer_call(found[0], found[1]))
        return
    pool, why = _ability_roll(context, *found) if found else read_roll(context.text)
    # An outsider's roll, and dice rolled idly in the private chat, are no part of the game.
    in_the_game = playing and (seat or context.is_gm) and (found or secret or not context.origin.private)
    if in_the_game:
        context.do(talk.roll(context.origin.person, pool, keywords.short(why), secret))
        return
    facts = pool.roll(SeededDice(context.work.new_seed())).facts()
    text = event_text(
        context.say, event("rolled", who=context.origin.person.name, why=f" — {why}" * bool(why), **facts)
    )
    (context.confide if secret else context.reply)(text)


async def _ability(context: Context) -> tuple[str, str, str] | None:
    """Whose ability the text names, which, and why it is rolled. A GM names the character first."""
    game, text = context.game, context.text
    seat = game.seat_of(context.user)
    own = {a.name: a.name for a in game.sheet(seat.id).abilities} if seat else {}
    if seat and (not context.is_gm or text.startswith("#") or naming.leading(text, own)):
        who = seat.id
    elif context.is_gm:
        who, text = await naming.character(context, text, naming.everyone(game))
    else:
        return None
    abilities = {str(number): ability.name for number, ability in enumerate(game.sheet(who).abilities)}
    found = naming.leading(text, abilities) or (("0", "") if len(abilities) == 1 and not text else None)
    if found is None:
        raise naming.unknown(text, abilities)
    if found[1][:1] in ("+", "-", "−") and found[1][1:].strip()[:1].isdigit():
        raise Illegal("no-modifiers")
    return who, abilities[found[0]], found[1]


def _ability_roll(context: Context, who: str, ability: str, why: str) -> tuple[Pool, str]:
    sheet = context.game.sheet(who)
    whose = "" if (seat := context.game.seat_of(context.user)) and seat.id == who else sheet.name
    return checks.pool_of(context.game, sheet, sheet.ability(ability)), ", ".join(
        filter(None, (whose, ability, why))
    )
