"""The GM's commands for rounds, scenes and the party."""

from bot.handlers import naming, posts
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.durations import read_duration
from bot.views.buttons import button
from engine.events import Invalid
from engine.table import departures, pace, parties, seats, talk


@command("begin", Who.GM, "gm-pace")
async def begin(context: Context) -> None:
    game = context.game
    applicants = game.applicants if keywords.meaning(context.text, "all") else ()
    for each in applicants:
        context.do(seats.approve(each.player.user))
    if game.stage == "setup" or not applicants:
        context.do(pace.begin())


@command("next", Who.GM, "gm-pace")
async def next_round(context: Context) -> None:
    party, text = naming.party(context.game, context.text)
    if text:
        rounds = [each.ticket for each in context.game.parties if each.open]
        await posts.make(context, text)
        if any(each.open and each.ticket not in rounds for each in context.game.parties):
            return  # the GM's word has itself woken the game or ended a turn, and opened the next
    context.do(pace.next_round(party.id if party else None))


@command("scene", Who.GM, "gm-story")
async def scene(context: Context) -> None:
    if not context.text:
        raise Invalid("usage")
    context.do(talk.set_scene(keywords.title(context.text)))


@command("automove", Who.GM, "gm-pace")
async def automove(context: Context) -> None:
    named = (context.text and not keywords.meaning(context.text, "all")) or naming.replied_to(context)
    context.do(
        pace.automove(
            await naming.only_character(context, context.text, naming.in_sight(context.game))
            if named
            else None
        )
    )


@command("extend", Who.GM, "gm-pace")
async def extend(context: Context) -> None:
    party, text = naming.party(context.game, context.text)
    if text:
        context.do(pace.extend(read_duration(text), party.id if party else None))
        return
    prefix = f"#{party.id} " if party else ""
    buttons = [
        button(f"+{context.say.duration(hours * 3600)}", f"extend {prefix}{hours}h") for hours in (3, 24, 72)
    ]
    context.menu(context.say("menu-extend"), [buttons])


@command("nudge", Who.GM, "gm-pace")
async def nudge(context: Context) -> None:
    context.do(pace.nudge())


@command("pause", Who.GM, "gm-pace")
async def pause(context: Context) -> None:
    context.do(pace.pause())


@command("resume", Who.GM, "gm-pace")
async def resume(context: Context) -> None:
    context.do(pace.resume())


@command("split", Who.GM, "gm-pace")
async def split(context: Context) -> None:
    name, _, cast = context.text.partition(":")
    if not name.strip() or not cast.strip():
        raise Invalid("usage")
    options = naming.seats(context.game)
    members, rest = await naming.characters(context, cast, options)
    if rest or not members:
        raise naming.unknown(rest, options)
    context.do(parties.split(keywords.title(name), members, context.say.label("the-rest")))


@command("merge", Who.GM, "gm-pace")
async def merge(context: Context) -> None:
    context.do(parties.merge())


@command("endgame", Who.GM, "gm-pace", admins=True)
async def end_game(context: Context) -> None:
    if context.confirmed:
        if not context.is_gm:
            context.do(departures.step_in(context.origin.person, context.table.stored.version, False))
        context.do(pace.end_game())
    else:
        context.ask(
            context.say("ask-endgame", title=context.game.title),
            "endgame",
            ticket=context.game.parties[0].ticket,
        )
