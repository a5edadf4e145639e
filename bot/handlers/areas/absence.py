"""Being away, and what the bot does meanwhile."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.handlers import choosing, naming, offers, posts, questions
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.away import read_absence
from bot.reading.routines import AT_EASE, read_routines
from bot.reading.text import pattern
from bot.service.rights import Actor
from bot.service.table import Table
from bot.views.board import wording
from bot.views.buttons import button
from bot.views.events import events_text
from bot.views.orders import orders_buttons, orders_text
from bot.views.wording import bold, lines, mention
from engine.events import Illegal, Invalid
from engine.fight import WIN_WEIGHT
from engine.orders import Orders
from engine.table import absence, pace
from engine.table.command import Command
from engine.table.state import Away, Seat

ORDERS = (*WIN_WEIGHT, "stance", "target", "protect", "spare", "flee", "charges")
_DO_NOT_HIT = pattern(
    r"\b(?:(?:никогда )?не (?:атак\w+|трога\w+|бить|бей|стреля\w+(?: в)?)"
    r"|(?:don['’]?t|do not|never) (?:attack|hit|shoot))(?= \w)"
)
_WHEN_SILENT = pattern(
    r"(?:(?:when|if) (?:i am |i'm )?(?:silent|quiet)|if i don't post|on a silent day"
    r"|(?:когда|если) (?:я )?(?:молчу|не пишу|поста нет|нет поста))[:,]? "
)


async def _seats(context: Context) -> list[tuple[Table, Seat]]:
    """In a group, the asker's seat there; in the private chat, their seats in all their games."""
    if context.origin.private:
        tables = await choosing.running_tables(context)
    elif context.opened is None:
        raise Illegal("no-game", private=False)
    else:
        tables = [context.table] if context.game.stage != "ended" else []
    found = [(table, seat) for table in tables if (seat := table.game.seat_of(context.user))]
    if not found:
        raise Illegal("not-player")
    context.others = [table for table, _ in found if table is not context.opened]
    return found


def _everywhere(context: Context, commands: list[tuple[Table, Command]]) -> None:
    told = []
    for table, each in commands:
        events = [
            event for event in table.act(Actor(context.user), each) if event.kind.startswith(("away", "back"))
        ]
        told += [bold(table.game.title), events_text(wording(table.game), events)]
    if context.origin.private:
        context.note(lines(told))


@command("away", Who.ANYONE, "absence")
async def away(context: Context) -> None:
    if context.is_gm and context.game.stage != "ended" and await _by_the_gm(context):
        return
    found = await _seats(context)
    _everywhere(context, [(table, absence.go_away(seat.id, _dates(context, table))) for table, seat in found])


def _dates(context: Context, table: Table, text: str | None = None) -> Away:
    return read_absence(context.text if text is None else text, context.work.now, table.game.schedule.zone)


async def _named_by_the_gm(context: Context) -> tuple[str, str] | None:
    options = naming.seats(context.game)
    with suppress(Invalid):
        return await naming.character(context, context.text, options, prose=True)
    return None


async def _by_the_gm(context: Context) -> bool:
    """For a player; or the GM's own, which pauses a game that has no other GM."""
    game = context.game
    if named := await _named_by_the_gm(context):
        context.do(absence.go_away(named[0], _dates(context, context.table, named[1])))
    elif sum(game.is_gm(gm.user) for gm in game.gms) == 1:
        context.do(pace.pause(_dates(context, context.table)))
    elif not game.seat_of(context.user):
        raise Illegal("other-gms")
    else:
        return False
    return True


@command("back", Who.ANYONE, "absence")
async def back(context: Context) -> None:
    named = await _named_by_the_gm(context) if context.is_gm else None
    context.text = named[1] if named else context.text
    await posts.spare_words(context)
    if named:
        context.do(absence.come_back(named[0]))
        return
    if context.is_gm and (context.game.paused == "gm" or context.game.hiatus):
        context.do(pace.resume())
        return
    seats = [] if context.is_gm and not context.game.seat_of(context.user) else await _seats(context)
    gone = [(table, seat) for table, seat in seats if _is_gone(seat)]
    if not gone:
        raise Illegal("not-away")
    _everywhere(context, [(table, absence.come_back(seat.id)) for table, seat in gone])


def _is_gone(seat: Seat) -> bool:
    return bool(seat.away or seat.leave or seat.benched or seat.missed_running)


@command("pass", Who.PLAYER, "absence", bare=True)
async def pass_round(context: Context) -> None:
    tap = context.origin.tap
    if tap and tap.ticket not in (None, context.game.party(context.seat.party).ticket):
        raise Illegal("not-awaited")
    context.do(absence.pass_round(context.seat.id))
    if context.game.fighting(context.seat.id) and "routines" not in context.game.rules.has:
        context.note(context.say("left-to-the-bot", defend=not tap and "defend" in context.game.rules.MOVES))


@command("auto", Who.PLAYER, "absence", needs="combat")
async def auto(context: Context) -> None:
    if context.text:
        context.do(absence.set_auto(context.seat.id, keywords.switch(context.text)))
        return
    buttons = [
        button(context.say.label("setting-value", value=value), f"auto {value}") for value in ("on", "off")
    ]
    context.menu(context.say("menu-auto", on=context.seat.auto), [buttons])


@command("orders", Who.PLAYER, "absence", unseen=True, reach="page")
async def orders(context: Context) -> None:
    if "routines" in context.game.rules.has:
        _write_routines(context)
        return
    if context.origin.query and context.text == "ask":
        asker = mention(context.user, context.origin.person.name)
        questions.ask(context, context.say("ask-silent-day", player=asker), "orders", "outside a fight:")
        return
    if not (_WHEN_SILENT.match(context.text) or AT_EASE.match(context.text)):
        context.text = _DO_NOT_HIT.sub("spare", context.text)
    if silent := _WHEN_SILENT.match(context.text):
        context.text = f"outside a fight: {context.text[silent.end() :]}"
    if AT_EASE.match(context.text):
        written = read_routines(context.text, context.game.sheet(context.seat.id))
        routines = tuple(each for each in written if not keywords.meaning(each.text, "clear"))
        context.do(
            absence.set_orders(context.seat.id, replace(context.seat.orders, routines=routines), False)
        )
        context.reply(orders_text(context.say, context.game, context.seat))
        return
    if len(context.text.split()) >= posts.LEAST_PROSE and not keywords.keyword(context.text, *ORDERS)[0]:
        meant = button(
            context.say.label("button-silent-day"), context.stashed(f"orders when silent: {context.text}")
        )
        context.menu(
            context.say("is-it-a-silent-day"),
            [[meant], [button(context.say.label("button-orders"), "orders")]],
        )
        return
    wanted, chose_stance = context.seat.orders, False
    for key, value in keywords.clauses(await naming.with_names(context, context.text), *ORDERS):
        if key is None and keywords.meaning(value, "clear"):
            wanted = Orders()
        elif key != "stance" or value:
            wanted = replace(wanted, **_order(context, key, value))
        chose_stance |= key in WIN_WEIGHT
    context.do(absence.set_orders(context.seat.id, wanted, chose_stance))
    text = orders_text(context.say, context.game, context.seat)
    if context.text and not context.origin.query:
        context.reply(text)
    else:
        context.menu(text, orders_buttons(context.say, context.game, context.seat))


def _write_routines(context: Context) -> None:
    seat = context.seat
    if context.text:
        cleared = keywords.meaning(context.text, "clear")
        routines = () if cleared else read_routines(context.text, context.game.sheet(seat.id))
        context.do(absence.set_orders(seat.id, replace(seat.orders, routines=routines), False))
    context.reply(orders_text(context.say, context.game, context.seat))


def _order(context: Context, key: str | None, value: str) -> dict[str, Any]:
    none = keywords.meaning(value, "off", "none")
    if key in WIN_WEIGHT and not value:
        return {"stance": key}
    if key == "charges":
        return {"spend_charges": keywords.switch(value)}
    if key == "flee":
        return {"flee_at": None if none else keywords.only_number(value, 1, 100)}
    if key is None:
        naming.no_more(value)
    if key not in ("target", "protect", "spare") or not value:
        raise Invalid("usage")
    known, value = naming.in_sight(context.game), value.removeprefix("the ")
    found = None if none else naming.leading(value, known)
    if key == "protect" and not none and not found:
        raise naming.unknown(value, known)
    naming.no_more(found[1] if found else "")
    # A target may be someone who has not appeared yet.
    return {key: None if none else known[found[0]] if found else keywords.title(value)}


@command("excuse", Who.GM, "gm-seats")
async def excuse(context: Context) -> None:
    everyone, reason = keywords.keyword(context.text, "all")
    if everyone:
        for seat in [seat for seat in context.game.seats if seat.step] or context.game.seats[:1]:
            context.do(absence.excuse(seat.id))
        naming.give_reason(context, reason)
    elif found := await naming.seat_or_menu(context):
        every, reason = keywords.keyword(found[1], "all") if context.origin.query else (None, found[1])
        context.do(absence.excuse(found[0], bool(every)))
        naming.give_reason(context, reason)
        if (seat := context.game.seat(found[0])).step:
            more = button(context.say.label("button-excuse-more"), f"excuse #{seat.id}")
            rest = button(context.say.label("button-excuse-every"), f"excuse #{seat.id} all")
            offers.offer(context, context.say("more-to-excuse", who=seat.name), [[more, rest]])
