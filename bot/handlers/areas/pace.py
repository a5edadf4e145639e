"""The GM's commands for rounds, scenes and the party."""

from bot.handlers import deputies, naming, offers, posts, unconfirmed
from bot.handlers.context import Context
from bot.handlers.publishing import to_group
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.away import read_absence, read_day
from bot.reading.durations import DAY, read_duration
from bot.reading.morphology import nominative
from bot.views.buttons import button
from bot.views.wording import excerpt
from engine import limits
from engine.events import Invalid
from engine.table import departures, pace, parties, seats, talk
from engine.table.state import Party
from engine.table.waiting import awaited
from scheduler.calendar import local_day

JUST_NOW = 3600  # seconds
ROUND_REACH = 100  # log rows


@command("begin", Who.GM, "gm-pace", reach="page")
async def begin(context: Context) -> None:
    game = context.game
    everyone = keywords.meaning(context.text.partition("\n")[0], "all")
    context.text = keywords.keyword(context.text, "all")[1] if everyone else context.text
    opening = context.text if len(context.text.split()) > posts.LEAST_PROSE else ""
    naming.no_more("" if opening else context.text)
    applicants = game.applicants if everyone else ()
    for each in applicants:
        context.do(seats.approve(each.player.user))
    if game.stage == "setup" or not applicants:
        context.do(pace.begin())
    if opening:
        await posts.make(context, opening)


@command("next", Who.GM, "gm-pace", reach="page")
async def next_round(context: Context) -> None:
    game = context.game
    party, text = naming.party(game, context.text)
    party = party or naming.party_here(context)
    if await unconfirmed.carry_on(context) and any(each.battle for each in context.game.parties):
        if text:
            posts.record(context, text)
        return
    ends_a_turn = "routines" in game.rules.has and any(each.battle for each in context.game.parties)
    if text and (ends_a_turn or game.paused):
        rounds = [each.ticket for each in game.parties if each.open]
        await posts.make(context, text)
        if any(each.open and each.ticket not in rounds for each in context.game.parties):
            return  # the GM's word has itself woken the game or ended a turn, and opened the next
        text = ""
    if len(game.parties) == 1 and await _has_only_just_begun(context, game.parties[0]):
        context.do(pace.call_anew(game.parties[0].id))
    else:
        context.do(pace.next_round(party.id if party else None))
    if text:  # it belongs to the round that it opens
        await posts.make(context, text)


async def _has_only_just_begun(context: Context, party: Party) -> bool:
    """The round opened by itself, and the GM, who has only now told what happens in it, means to open it."""
    now, stored = context.work.now, context.table.stored
    if party.battle or party.answered or not party.open or context.game.paused:
        return False
    recent = await context.work.posts_since(stored.id, max(0, stored.version - ROUND_REACH))
    first = next((post for post in recent if post.at >= party.opened_at), None)
    key = f"begun:{stored.id}"
    if (
        not first
        or not party.opened_at < now - JUST_NOW <= first.at
        or await context.work.memo(key) == party.ticket
    ):
        return False
    context.work.set_memo(key, party.ticket, game_id=stored.id)  # a second /next is meant
    return True


@command("scene", Who.GM, "gm-story")
async def scene(context: Context) -> None:
    if not context.text:
        raise Invalid("usage")
    await unconfirmed.take_as_ended(context)
    context.do(talk.set_scene(keywords.title(context.text)))


@command("automove", Who.GM, "gm-pace")
async def automove(context: Context) -> None:
    written = naming.leading(context.text, naming.seats(context.game), prose=True)
    if written and len(written[1].split()) > 1:
        await deputies.act_for(context, *written)
        return
    named = (context.text and not keywords.meaning(context.text, "all")) or naming.replied_to(context)
    who = await naming.only_character(context, context.text, naming.in_sight(context.game)) if named else None
    context.do(pace.automove(who))
    party = context.game.fighting(who) if who else None
    at_once = party and party.battle and party.battle.fight.simultaneous
    if who and party and at_once and (waiting := awaited(context.game, party)):
        names = [context.game.sheet(each).name for each in waiting]
        context.note(context.say("moved-with-the-round", who=context.game.sheet(who).name, names=names))


@command("extend", Who.GM, "gm-pace")
async def extend(context: Context) -> None:
    party, text = naming.party(context.game, context.text)
    zone = context.game.schedule.zone
    if day := read_day(text, local_day(context.work.now, zone)):
        for each in pace.chosen_parties(context.game, party.id if party else None):
            days = (day - local_day(max(each.deadline or 0, context.work.now), zone)).days
            if days < 1:
                raise Invalid("not-later", text=text)
            context.do(pace.extend(days * DAY, each.id))
        return
    if text:
        context.do(pace.extend(read_duration(text), party.id if party else None))
        return
    prefix = f"#{party.id} " if party else ""
    buttons = [
        button(f"+{context.say.duration(hours * 3600)}", f"extend {prefix}{hours}h") for hours in (3, 24, 72)
    ]
    context.menu(context.say("menu-extend"), [buttons])


@command("nudge", Who.GM, "gm-pace", bare=True)
async def nudge(context: Context) -> None:
    context.do(pace.nudge())


@command("pause", Who.GM, "gm-pace")
async def pause(context: Context) -> None:
    dates = read_absence(context.text, context.work.now, context.game.schedule.zone)
    context.do(pace.pause(dates) if context.text else pace.pause())


@command("resume", Who.GM, "gm-pace", bare=True)
async def resume(context: Context) -> None:
    context.do(pace.resume())


@command("split", Who.GM, "gm-pace", reach="paragraph")
async def split(context: Context) -> None:
    name, colon, cast = context.text.partition(":")
    if not name.strip() or (colon and not cast.strip()):
        raise Invalid("usage")
    options = naming.seats(context.game)
    members, rest = await naming.characters(context, cast if colon else name, options)
    if (colon and rest) or not members:
        raise naming.unknown(rest, options)
    if not colon:  # "Ann and Bob go down to the cellar" is named for its last word
        whither = keywords.last_word(rest.rstrip(".!"))[1]
        name = nominative(whither).capitalize() if rest else ", ".join(options[who] for who in members)
        naming.no_more(" ".join(word for word in rest.split() if not word.rstrip(".!,").isalpha()))
    context.do(
        parties.split(keywords.title(excerpt(name, limits.NAME)), members, context.say.label("the-rest"))
    )
    if context.origin.message and context.origin.message.chat.is_forum:
        offers.offer(context, context.say("topic-hint"), [])


@command("merge", Who.GM, "gm-pace", bare=True)
async def merge(context: Context) -> None:
    topics = {party.topic for party in context.game.parties if party.topic}
    context.do(parties.merge())
    for topic in topics:
        for outgoing in to_group(context.table, context.say("topic-closed"), topic=topic):
            context.work.send(outgoing)


@command("endgame", Who.GM, "gm-pace", admins=True, bare=True)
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
