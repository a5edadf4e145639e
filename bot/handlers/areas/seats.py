"""Joining, approving, leaving, and who the GMs are."""

import re
from dataclasses import replace

from bot.handlers import builder, edits, naming, offers, questions
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.sheets import read_sheet_fully
from bot.views.buttons import button
from bot.views.wording import mention
from engine.events import Illegal, Invalid
from engine.names import fold
from engine.table import departures, seats, sheets


@command("join", Who.VIEWER, "basics", reach="page")
async def join(context: Context) -> None:
    game, person = context.game, context.origin.person
    if seat := game.seat_of(context.user):
        raise Illegal("already-seated", who=seat.name)
    vacant = [s.id for s in game.seats if fold(context.text) in (f"#{s.id}", fold(s.name))]
    if vacant:
        context.do(seats.ask_for(person, vacant[0]))
    elif context.text:
        _apply(context)
    elif "builder" in game.rules.has:
        await builder.step(context, "")
    else:
        question = context.say("ask-sheet", player=mention(context.user, person.name), system=game.system)
        questions.ask(context, question, "join", "")


def _apply(context: Context) -> None:
    try:
        read = read_sheet_fully(context.text, context.game.system)
    except Invalid as refusal:
        # In «жора вышибала 4», the first word may be a name or half a cliché.
        name, rest = keywords.first_word(context.text)
        if not (
            refusal.reason in ("sheet-no-name", "free-name")
            and re.search(r"\d", rest)
            and name.isalpha()
            and rest[:1].isalpha()
        ):
            raise
        second, after = keywords.first_word(rest)
        splits = [
            (name, rest),
            *([(f"{name} {second}", after)] if second.isalpha() and after[:1].isalpha() else []),
        ]
        called = [
            button(context.say.label("button-name-is", name=name), context.stashed(f"join {name}: {rest}"))
            for name, rest in splits
        ]
        offers.offer(context, context.say.refusal(refusal), [[each] for each in called])
        return
    questions.drop(context)
    context.do(seats.apply(context.origin.person, *read))
    if message := context.origin.message:
        context.work.set_memo(
            edits.application_key(context), message.message_id, game_id=context.table.stored.id
        )


@command("build", Who.VIEWER, None, needs="builder")
async def build(context: Context) -> None:
    await builder.step(context, context.text)


async def _asking(context: Context) -> tuple[str, str]:
    """An applicant's user id, or the seat that wishes for a new ability; and the rest of the text."""
    game, text = context.game, context.text
    waiting = {str(each.player.user): each.sheet.name for each in game.applicants}
    waiting |= {seat.id: seat.name for seat in game.seats if seat.wish}
    if not waiting:
        raise Illegal("no-application")
    if context.origin.query and (found := naming.leading(text, waiting)):
        numbers = {str(each.player.user): str(each.number) for each in game.applicants}
        if numbers.get(found[0], "") != found[1]:
            raise Illegal("stale")
        return found[0], ""
    if context.origin.query and text.startswith("#"):
        raise Illegal("no-application")
    mention = await naming.mentioned(context, text)
    person, rest = mention or (naming.replied_to(context), text)
    if person:
        seat = game.seat_of(person.user)
        return seat.id if seat else str(person.user), rest
    if not text and len(waiting) == 1:
        return next(iter(waiting)), ""
    players = {str(each.player.user): each.player.name for each in game.applicants}
    if named := naming.leading(text, waiting) or naming.leading(text, players):
        return named
    raise Invalid("which-applicant", names=list(waiting.values()))


@command("approve", Who.GM, "gm-seats")
async def approve(context: Context) -> None:
    if keywords.meaning(context.text, "all") and context.game.applicants:
        for each in context.game.applicants:
            context.do(seats.approve(each.player.user))
        return
    rest = context.text
    while True:
        who, rest = await _asking(replace(context, text=rest))
        context.do(seats.approve(int(who)) if who.isdigit() else sheets.rule_on_wish(who, True))
        if not (rest := keywords.keyword(rest.removeprefix(","), "and")[1]) or naming.replied_to(context):
            return


@command("reject", Who.GM, "gm-seats", reach="paragraph")
async def reject(context: Context) -> None:
    who, reason = await _asking(context)
    context.do(
        seats.reject(int(who), keywords.short(reason)) if who.isdigit() else sheets.rule_on_wish(who, False)
    )


@command("kick", Who.GM, "gm-seats")
async def kick(context: Context) -> None:
    if found := await naming.seat_or_menu(context):
        seat = context.game.seat(found[0])
        if seat.player is None:
            raise Illegal("no-player", who=seat.name)
        if not context.confirmed:
            naming.no_more(found[1])
            question = context.say("ask-kick", who=seat.name, player=seat.player.name)
            context.ask(question, f"kick #{seat.id} {seat.player.user}")
        elif found[1] != str(seat.player.user):
            raise Illegal("stale")
        else:
            context.do(seats.vacate(seat.id, "kick"))


@command("replace", Who.GM, "gm-seats")
async def replace_player(context: Context) -> None:
    if found := await naming.seat_or_menu(context):
        newcomer = await naming.person(context, found[1]) if found[1] else naming.replied_to(context)
        if newcomer is None or context.game.seat(found[0]).player == newcomer:
            context.do(seats.vacate(found[0], "replace"))
        else:
            context.do(seats.replace_player(found[0], newcomer))


@command("leave", Who.PLAYER, "absence", bare=True)
async def leave(context: Context) -> None:
    if context.confirmed:
        context.do(seats.give_up(context.seat.id))
    else:
        context.ask(context.say("ask-leave", who=context.seat.name), "leave")


@command("gm", Who.OWNER, "gm-seats", after_end=True, admins=True)
async def gm(context: Context) -> None:
    key, rest = keywords.keyword(context.text, "add", "remove", "transfer")
    if key is None:
        raise Invalid("usage")
    if (
        context.origin.query
        and context.origin.message is None
        and context.game.is_gm(context.game.gms[0].user)
    ):
        raise Illegal("stale")  # the button is for a game whose GM has left
    person = await naming.person(context, rest)
    if not context.is_gm:
        context.do(departures.step_in(context.origin.person, context.table.stored.version, key != "remove"))
    elif key != "remove":
        context.do(departures.share_secrets(context.user, person.user))
    context.do({"add": seats.add_gm, "remove": seats.remove_gm, "transfer": seats.transfer}[key](person))
